"""Wildwood by touch and by buttons, and a power cut in the middle of free spins."""

import devices
import pytest
from harness import wait_until
from test_games import plug, touch, wait_for_saved, wait_for_screen

ALWAYS_FREE = """
[machine]
rows = 2
[strips]
1 = moon, fox
2 = moon, fox
3 = moon, fox
[symbol fox]
glyph = 🦊
[symbol moon]
glyph = 🌙
role = scatter
pays = 0, 0, 2
free_spins = 0, 0, 3
[free-spins]
multiplier = 5
retrigger = no
"""


def plays(vm):
    return vm.query("SELECT kind, stake, payout FROM history ORDER BY sequence")


def expect_a_spin(vm, number, stake):
    """Returns the free spins owed after it, which change what the next spin is."""
    wait_until(lambda: len(plays(vm)) == number, f"spin {number}")
    assert plays(vm)[-1][:2] == (["spin", stake] if stake else ["free-spin", 0])
    return vm.replay().dump["game"]["free_spins"]


def test_wildwood_by_touch_and_by_buttons(vm):
    vm.reload("[attract]\nafter = 0\n")
    panel = plug(vm, devices.MULTITOUCH)
    touch(vm, panel, wait_for_screen(vm, "lobby"), "wildwood")
    game = wait_for_screen(vm, "reels")
    vm.wait_for_replay("tap 0 0")  # A touch hides the focus ring.
    touch(vm, panel, game, "rules")
    pages = vm.wait_for_replay("tap {} {}".format(*game.centre("rules")))
    touch(vm, panel, pages, "back")
    vm.wait_for_replay("tap 0 0")
    touch(vm, panel, game, "spin")
    owed = expect_a_spin(vm, 1, 20)
    vm.wait_for_replay("tap 0 0")

    board = plug(vm, devices.ZERO_DELAY)
    board.press("BTN_THUMB2" if owed else "BTN_BASE2")  # Spin, or Max Bet
    expect_a_spin(vm, 2, 0 if owed else 100)
    vm.wait_for_replay("buttons panel")
    board.press("BTN_THUMB")
    wait_for_screen(vm, "lobby")


@pytest.mark.slow
def test_free_spins_outlast_a_power_cut(vm):
    vm.write_machine("free", ALWAYS_FREE)
    vm.reset("[cabinet]\ngames = free\n[attract]\nafter = 0\n")
    vm.run("sync")
    for owed in (3, 2):
        vm.wait_for_replay()
        vm.press("spc")
        wait_for_saved(vm, lambda dump: dump["game"]["free_spins"] == owed, "a spin")
    vm.wait_for_replay()
    vm.kill()
    vm.boot()
    for owed in (1, 0):
        vm.wait_for_replay()
        vm.press("spc")
        wait_for_saved(vm, lambda dump: dump["game"]["free_spins"] == owed, "a free spin")
    assert vm.wait_for_replay().dump["game"]["balance"] == 100 - 1 + 2 + 3 * 10
    assert plays(vm) == [["spin", 1, 2]] + [["free-spin", 0, 10]] * 3

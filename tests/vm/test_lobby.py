"""Five games in one lobby, by buttons and by touch, and then a power cut."""

import devices
import state_disk
import pytest
from harness import snapshot, wait_until
from test_games import plug, touch

INI = "[cabinet]\ngames = shapes, reels, fruit, party, crosssum\n[attract]\nafter = 0\n"
PARTY = """
[machine]
name = Party
start_balance = 777
[symbol cake]
glyph = 🎂
[symbol gift]
glyph = 🎁
[win cakes]
match = cake, cake, cake
pays = 7
"""
SLOTS = {"shapes": "shapes", "reels": "reels-orbit", "fruit": "reels-fruit", "party": "reels-party"}
RIGHT, DOWN, LEFT = ("ABS_X", 255), ("ABS_Y", 255), ("ABS_X", 0)
SELECT, BACK, SPIN, HINT, START = "BTN_TRIGGER", "BTN_THUMB", "BTN_THUMB2", "BTN_BASE", "BTN_BASE4"


def start(vm, disk):
    vm.write_machine("party", PARTY)
    state_disk.start_on(vm, disk, INI)


def saved(vm, key):
    return dict(vm.query("SELECT key, value FROM ledger")).get(key)


def wait_for_place(vm, place):
    wait_until(lambda: saved(vm, "cabinet.place") == place, f"the cabinet to be in {place}")


def wait_for_spins(vm, name, count):
    wait_until(lambda: saved(vm, f"meter.{SLOTS[name]}.plays") == count, f"a spin of {name}")


def wait_for_hints(vm, count):
    wait_until(lambda: vm.replay("open crosssum").dump["game"]["hints"] == count, "a hint")


def play_by_buttons(vm, board):
    def open_game(name, *pushes):
        for push in pushes:
            board.press(*push, rest=127)
        board.press(SELECT)
        wait_for_place(vm, name)

    for name, pushes in (("shapes", ()), ("reels", [RIGHT]), ("fruit", [RIGHT]),
                         ("party", [DOWN, LEFT])):
        open_game(name, *pushes)
        board.press(SPIN)
        wait_for_spins(vm, name, 1)
        board.press(BACK)
        wait_for_place(vm, "lobby")
    open_game("crosssum", RIGHT)
    board.press(START)
    wait_until(lambda: saved(vm, "meter.crosssum.games"), "a game of CrossSum")
    hints = vm.replay().dump["game"]["hints"]
    board.press(HINT)
    wait_for_hints(vm, hints - 1)
    board.press(BACK)
    board.press(BACK)
    wait_for_place(vm, "lobby")


def play_by_touch(vm, panel):
    def open_game(name):
        touch(vm, panel, vm.replay(), name)
        wait_for_place(vm, name)
        return vm.replay()

    for name in SLOTS:
        game = open_game(name)
        touch(vm, panel, game, "spin")
        wait_for_spins(vm, name, 2)
        touch(vm, panel, game, "back")
        wait_for_place(vm, "lobby")
    paused = open_game("crosssum")
    vm.wait_for_replay("buttons panel\ntap 0 0")
    touch(vm, panel, paused, "pause")
    board = vm.replay("press pause")
    touch(vm, panel, board, "skip")
    wait_until(lambda: vm.replay().dump["game"]["skips"] < board.dump["game"]["skips"], "a skip")


@pytest.mark.slow
def test_five_games_share_a_lobby_and_each_is_back_after_a_power_cut(vm, payload, run_folder):
    disk = state_disk.make(vm)
    start(vm, disk)
    board, panel = plug(vm, devices.ZERO_DELAY), plug(vm, devices.MULTITOUCH)
    lobby = vm.wait_for_replay("buttons panel")
    assert [control["id"] for control in lobby.dump["controls"]] == [*SLOTS, "crosssum"]
    play_by_buttons(vm, board)
    play_by_touch(vm, panel)
    balances = dict(vm.query("SELECT game, balance FROM history WHERE kind = 'spin' "
                             "ORDER BY sequence"))
    puzzle = vm.replay().dump["game"]
    vm.kill()

    vm.restore(snapshot.installed(vm.image, payload, vm.hardware, run_folder))
    start(vm, disk)
    status = vm.status()
    assert status["warnings"] == [] and len(balances) == len(SLOTS)
    assert {game: status["games"][game]["balance"] for game in SLOTS.values()} == balances
    found = vm.wait_for_replay().dump["game"]
    assert {**found, "ms_left": 0} == {**puzzle, "ms_left": 0}
    vm.press("esc")
    wait_for_place(vm, "lobby")
    vm.wait_for_replay("open crosssum\npress back")

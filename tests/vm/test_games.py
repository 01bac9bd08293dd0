"""From the lobby into each game, with real devices."""

import time

import devices
import pytest
from devices import HOLD, SETTLE, Device
from harness import wait_until
from solver import answer


def plug(vm, model):
    device = Device(vm, model)
    wait_until(lambda: f"({device.node}," in vm.journal(), f"the daemon to open {device.node}")
    time.sleep(SETTLE)
    return device


def place(vm, replay, control):
    """Its middle, as fractions of the panel."""
    x, y = replay.centre(control)
    width, height = vm.hardware.size
    return (x + 0.5) / width, (y + 0.5) / height


def touch(vm, panel, replay, control):
    panel.finger_down(*place(vm, replay, control))
    time.sleep(HOLD)
    panel.finger_up()


def service_menu(vm, panel=None, script=""):
    """Opens it, and returns a function that touches its controls, on the panel or else QEMU's."""
    vm.press("f2")
    lines = [script + "press service"]

    def work(*controls):
        for control in controls:
            page = vm.replay("\n".join(lines))
            if panel:
                touch(vm, panel, page, control)
            else:
                vm.tap(*page.centre(control))
            lines.append("tap {} {}".format(*page.centre(control)))

    return work


def wait_for_saved(vm, condition, what):
    """Returns the first replay of the saved state whose dump meets the condition."""
    return wait_until(lambda: condition((now := vm.replay()).dump) and now, what, timeout=30)


def wait_for_screen(vm, name):
    return wait_for_saved(vm, lambda dump: dump["screen"] == name, f"the screen {name}")


def expect_one_spin_of_reels(vm, before, bet):
    query = "SELECT game, stake, payout, balance FROM history WHERE stake > 0"
    ((game, stake, payout, balance),) = wait_until(lambda: vm.query(query), "a spin")
    assert game.startswith("reels") and stake == bet
    assert balance == before["balance"] - bet + payout == vm.replay().dump["game"]["balance"]


def wait_for_new_bet(vm, before):
    changed = wait_for_saved(vm, lambda dump: dump["game"]["bet"] != before["bet"], "a new bet")
    return changed.dump["game"]["bet"]


@pytest.mark.slow
def test_reels_by_touch(vm):
    panel = plug(vm, devices.MULTITOUCH)
    touch(vm, panel, wait_for_screen(vm, "lobby"), "reels")
    reels = wait_for_screen(vm, "reels")
    vm.wait_for_replay("tap 0 0")  # A touch hides the focus ring.
    touch(vm, panel, reels, "bet")
    bet = wait_for_new_bet(vm, reels.dump["game"])
    touch(vm, panel, reels, "spin")
    expect_one_spin_of_reels(vm, reels.dump["game"], bet)
    vm.wait_for_replay("tap 0 0")
    touch(vm, panel, reels, "back")
    wait_for_screen(vm, "lobby")


@pytest.mark.slow
def test_reels_by_buttons(vm):
    board = plug(vm, devices.ZERO_DELAY)
    wait_for_screen(vm, "lobby")
    board.press("ABS_X", 255, rest=127)
    board.press("BTN_TRIGGER")
    before = wait_for_screen(vm, "reels").dump["game"]
    vm.wait_for_replay("buttons panel")
    board.press("BTN_TOP")
    bet = wait_for_new_bet(vm, before)
    board.press("BTN_THUMB2")
    expect_one_spin_of_reels(vm, before, bet)
    vm.wait_for_replay("buttons panel")
    board.press("BTN_THUMB")
    wait_for_screen(vm, "lobby")


def test_a_drag_scores_in_crosssum_on_a_turned_screen(vm):
    vm.reload("[display]\nrotation = 90\n")
    panel = plug(vm, devices.MULTITOUCH)
    touch(vm, panel, vm.wait_for_replay(), "crosssum")
    welcome = wait_for_screen(vm, "crosssum")
    vm.wait_for_replay("tap 0 0")
    touch(vm, panel, welcome, "start")
    wait_for_saved(vm, lambda dump: dump["game"]["state"] == "paused", "a game to be saved")
    board = vm.replay("press pause")  # A saved game opens paused, with its grid hidden.
    assert board.dump["game"]["score"] == 0

    (x0, y0), (x1, y1) = (place(vm, board, cell) for cell in answer(board.dump["game"]))
    panel.finger_down(x0, y0)
    for part in 0.25, 0.5, 0.75, 1:
        time.sleep(HOLD)
        panel.move_finger(x0 + (x1 - x0) * part, y0 + (y1 - y0) * part)
    panel.finger_up()
    wait_for_saved(vm, lambda dump: dump["game"]["score"] > 0, "the drag to score")

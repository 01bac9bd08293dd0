"""An operator mends a cabinet's controls from the menu, with no keyboard."""

import time

import pytest
from devices import MULTITOUCH, Model
from harness import SHAPES_ONLY, wait_until
from test_input import plug, spins

PIN = "2580"
BUTTONS = {
    action: f"BTN_TRIGGER_HAPPY{number}"
    for number, action in enumerate("up down left right select back start spin".split(), 1)
}
UNKNOWN_BOARD = Model("Unheard-of board", " ".join(BUTTONS.values()))
PAUSE = 1.2  # more than the half second for which binding ignores a bouncing switch


def tap_mirrored(vm, panel, place):
    width, height = vm.hardware.size
    panel.finger_down(1 - (place[0] + 0.5) / width, (place[1] + 0.5) / height)
    panel.finger_up()
    time.sleep(0.2)


def plan_touches(vm):
    """Where the crosses and the controls will be, found in replay with a panel that is right."""
    script, places = "on BTN_0\nwait 5000\ntouch 9 9\nwait 3000\nlift\n", []
    for control in [None] * 4 + ["keep", *(f"key-{digit}" for digit in PIN), "enter", "buttons",
                                 "all"]:
        seen = vm.replay(script)
        places.append(seen.centre(control) if control else seen.dump["game"]["target"])
        script += "tap {} {}\n".format(*places[-1])
    return places


@pytest.mark.slow
def test_an_unknown_board_and_a_mirrored_panel_are_mended_for_good(vm):
    vm.reset(f"{SHAPES_ONLY}[service]\npin = {PIN}\n[attract]\nafter = 0\n")
    panel, board = plug(vm, MULTITOUCH), plug(vm, UNKNOWN_BOARD)
    places, spin = plan_touches(vm), vm.replay().centre("spin")
    board.press(BUTTONS["spin"])
    tap_mirrored(vm, panel, spin)
    assert spins(vm) == 0

    board.send(**{BUTTONS["start"]: 1})
    time.sleep(5 + PAUSE)
    board.send(**{BUTTONS["start"]: 0})
    panel.finger_down(0.3, 0.3)
    time.sleep(3 + PAUSE)
    panel.finger_up()
    for place in places:
        tap_mirrored(vm, panel, place)
    skips = [BUTTONS["up"]] * 8
    for button in [*BUTTONS.values(), *skips, BUTTONS["right"], BUTTONS["select"]]:
        time.sleep(PAUSE)
        board.press(button)
    wait_until(lambda: f"buttons.spin = {BUTTONS['spin']}," in
               vm.run("kioskade check-config").stdout, "the buttons to be saved")
    assert PIN not in vm.journal()

    vm.kill()
    vm.boot()

    panel, board = plug(vm, MULTITOUCH), plug(vm, UNKNOWN_BOARD)
    tap_mirrored(vm, panel, spin)
    wait_until(lambda: spins(vm) == 1, "a spin by touch")
    time.sleep(6)  # for the reels to stop
    board.press(BUTTONS["spin"])
    wait_until(lambda: spins(vm) == 2, "a spin by the board")

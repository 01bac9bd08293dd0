"""The service menu's lamp test, on a board's LEDs."""

import devices
import pytest
from harness import SHAPES_ONLY, wait_until
from test_games import plug, service_menu
from test_sound import lit, wait_for_health

BOARD = devices.Model("Test lamp board", "KEY_SPACE LED_MUTE LED_MISC LED_MAIL")
MUTE, MISC, MAIL = 7, 8, 9
WATCH = """
import evdev
board = evdev.InputDevice("{}")
print("watching", flush=True)
for event in board.read_loop():
    if event.type == evdev.ecodes.EV_LED and event.code == 9:
        print("prize", event.value, flush=True)
"""


@pytest.mark.slow
def test_lamps_light_together_and_in_turn_and_the_prize_only_when_asked(vm):
    panel, board = plug(vm, devices.MULTITOUCH), plug(vm, BOARD)
    # A grab would keep the board's events from the watcher.
    vm.reload(f"{SHAPES_ONLY}[attract]\nafter = 0\n[input]\ngrab = no\n"
              "[lamps]\nskip = LED_MISC\nservice = LED_MUTE\nprize = LED_MAIL\n")
    wait_for_health(vm, "lamps", "3 connected")
    vm.put("/tmp/watch.py", WATCH.format(board.node))
    watcher = vm.spawn("python3 /tmp/watch.py | tee /tmp/prize")
    watcher.expect("watching")
    assert lit(vm, board) == set()

    choose = service_menu(vm, panel)
    choose("lamps")
    wait_until(lambda: lit(vm, board) == {MUTE, MISC}, "both buttons' lamps")
    choose("each")
    for lamp in (MISC, MUTE):
        wait_until(lambda: lit(vm, board) == {lamp}, "one lamp alone", 60)
    assert "prize" not in vm.run("cat /tmp/prize").stdout
    choose("pulse")
    watcher.expect("prize 1")
    watcher.expect("prize 0")
    choose("back")
    wait_until(lambda: lit(vm, board) == set(), "the lamps to go out")
    assert vm.run("cat /tmp/prize").stdout.count("prize 1") == 1

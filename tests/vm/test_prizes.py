"""A visitor wins by touch, a relay closes, and staff hand the prize over."""

import json

import devices
from harness import wait_until
from test_games import plug, service_menu, touch
from test_sound import LAMP_BOARD, lit

STAND = """
[machine]
next_turn = staff
[symbol cup]
glyph = ☕
[win coffee]
match = cup, cup, cup
prize = Free coffee
stock = 2
pulse = 8000
"""
MAIL = 9


def test_a_visitor_wins_by_touch_staff_hand_it_over_and_the_report_agrees(vm):
    def report():
        rows = json.loads(vm.run("kioskade report --json").stdout)["prizes"]
        return [(row["prize"], row["given"], row["handed_over"]) for row in rows]

    panel, board = plug(vm, devices.MULTITOUCH), plug(vm, LAMP_BOARD)
    vm.write_machine("stand", STAND)
    vm.reload("[cabinet]\ngames = stand\n[attract]\nafter = 0\n[lamps]\nprize = LED_MAIL\n")
    wait_until(lambda: vm.status()["prizes"], "the stock")
    touch(vm, panel, vm.replay(), "spin")
    wait_until(lambda: lit(vm, board) == {MAIL}, "the relay to close", 20)
    script = "tap 0 0\n"  # A touch hides the focus ring.
    code = vm.wait_for_replay(script).dump["game"]["claim"]
    assert report() == [("Free coffee", 1, 0)]

    service_menu(vm, panel, script)("prizes", f"claim-{code}", "confirm")
    wait_until(lambda: report() == [("Free coffee", 1, 1)], "the prize to be handed over")
    vm.press("f2")
    assert "HANDED OVER" in vm.wait_for_replay("tap 0 0").dump["texts"]
    wait_until(lambda: lit(vm, board) == set(), "the relay to open", 20)
    assert vm.status()["prizes"]["reels-stand"][0]["left"] == 1

"""A duel by two fingers at once, and by two boards; and a class's names kept private."""

import json
import time

import devices
import pytest
from devices import HOLD
from harness import wait_until
from solver import pair, stick_moves
from test_games import place, plug, touch

DUEL = ("[cabinet]\ngames = crosssum\n[attract]\nafter = 0\n"
        "[crosssum]\ntables = 7\npractice = yes\nduel = yes\nround = 2\n")
STICK = {"up": ("ABS_Y", 0, 127), "down": ("ABS_Y", 255, 127), "left": ("ABS_X", 0, 127),
         "right": ("ABS_X", 255, 127), "select": ("BTN_TRIGGER",)}


def saved_turn(vm):
    rows = vm.query("SELECT value FROM ledger WHERE key = 'game.crosssum.state'")
    return json.loads(rows[0][0])["turn"] if rows else {}


def wait_for_target(vm, done):
    """Returns a replay of the board. A saved duel opens paused, and waits for both again."""
    wait_until(lambda: saved_turn(vm).get("done") == done, f"{done} targets to be done")
    time.sleep(2 * done)
    return vm.replay("press pause\npress select\nplayer 2\npress select")


def wait_for_end(vm):
    wait_until(lambda: not saved_turn(vm), "the duel to end")
    rows = vm.query("SELECT kind, misses FROM history")
    assert [tuple(row) for row in rows] == [("found", 0)] * 2


def test_two_fingers_at_once(vm):
    vm.reload(DUEL)
    panel = plug(vm, devices.MULTITOUCH)
    welcome = vm.replay()
    touch(vm, panel, welcome, "duel")
    ready = vm.wait_for_replay("tap {} {}\nwait 2000".format(*welcome.centre("duel")))
    for slot in 0, 1:
        panel.finger_down(*place(vm, ready, f"ready-{slot + 1}"), slot)
    time.sleep(HOLD)
    for slot in 0, 1:
        panel.finger_up(slot)
    for done, winner in enumerate((1, 0)):
        board = wait_for_target(vm, done)
        assert board.dump["game"]["round"]["wins"] == [0, done]
        ends, _ = pair(board.dump["game"])
        strokes = [[place(vm, board, f"{grid}-{row}-{column}") for row, column in ends]
                   for grid in ("cell", "cell-b")]
        for slot in 1 - winner, winner:
            panel.finger_down(*strokes[slot][0], slot)
            time.sleep(HOLD)
        panel.move_finger(*strokes[winner][1])
        time.sleep(HOLD)
        for slot in winner, 1 - winner:
            panel.finger_up(slot)
            time.sleep(0.3)
    wait_for_end(vm)


@pytest.mark.slow
def test_two_boards(vm):
    vm.reload(DUEL)
    boards = [plug(vm, devices.ZERO_DELAY) for _ in range(2)]
    for move in "left", "select":
        boards[0].press(*STICK[move])
    time.sleep(1)
    for board in boards:
        board.press(*STICK["select"])
    for done, winner in enumerate((1, 0)):
        game = wait_for_target(vm, done).dump["game"]
        assert game["round"]["wins"] == [0, done]
        for move in stick_moves((2, 2), pair(game)[0]):
            boards[winner].press(*STICK[move])
    wait_for_end(vm)


def test_another_account_has_status_but_no_names(vm):
    path = vm.config_file.replace("kioskade.ini", "class.csv")
    vm.put(path, "Quillon Example\n")
    vm.run(f"chgrp kioskade {path} && chmod 640 {path}")
    vm.reload(DUEL + "pupils = class.csv\n")
    board = plug(vm, devices.ZERO_DELAY)
    for _ in range(2):
        board.press(*STICK["select"])
        time.sleep(1.2)
    board.press("BTN_BASE2")
    wait_until(lambda: "Quillon" in vm.run("kioskade history --csv").stdout, "a skipped target")
    assert "Quillon" in vm.run("kioskade report").stdout and "Quillon" not in vm.journal()
    other = "setpriv --reuid=nobody --regid=nogroup --clear-groups"
    assert json.loads(vm.run(f"{other} kioskade status --json").stdout)["running"]
    assert "skipped" in vm.run(f"{other} kioskade history --csv").stdout
    seen = vm.run(f"{other} sh -c 'kioskade history --csv; kioskade report; kioskade check-config;"
                  " grep -ra Quillon /var/lib/kioskade /etc/kioskade' 2>&1", check=False).stdout
    assert "Quillon" not in seen and "sudo" in seen

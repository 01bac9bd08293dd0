"""Two players race for the same targets."""

import pytest
from pupils import drag
from solver import pair, stick_moves

DUEL = "[cabinet]\ngames = crosssum\n{}[crosssum]\ntables = 7\nduel = yes\nround = 3\n"
IPAC = {"up": "R", "down": "F", "left": "D", "right": "G", "select": "A"}


def start_by_touch(session):
    session.tap("duel", "wait 1100")
    return session.do(f"touch {session.centre('ready-1')}", "player 2",
                      f"touch {session.centre('ready-2')}", "lift", "player 1", "lift", "wait 1100")


@pytest.mark.parametrize("ini", ["", "[display]\nrotation = 90\n"])
def test_two_fingers_are_down_at_once_and_the_first_to_finish_scores(play, ini):
    session = play(DUEL.format("") + ini)
    ends, _ = pair(start_by_touch(session)["game"])
    (a, b), (c, d) = ([session.centre(f"{grid}-{row}-{column}") for row, column in ends]
                      for grid in ("cell", "cell-b"))
    game = session.game("player 1", f"touch {a}", "player 2", f"touch {c}", "player 1", f"move {b}",
                        "player 2", f"move {d}", "lift", "player 1", "lift")
    assert game["round"] == {"length": 3, "done": 1, "wins": [0, 1]}


def test_a_miss_holds_up_only_whoever_made_it(play):
    session = play(DUEL.format(""))
    now = start_by_touch(session)
    right, wrong = (pair(now["game"], right)[0] for right in (True, False))
    game = session.game(drag(now, wrong, "cell-b"), "wait 1000", drag(now, right, "cell-b"))
    assert game["round"]["wins"] == [0, 0]
    assert session.game(drag(now, right))["round"]["wins"] == [1, 0]


@pytest.mark.parametrize("second", [
    lambda move: ["player 2", f"press {move}", "player 1"],
    lambda move: [f"on KEY_{IPAC[move]}", "wait 60", f"off KEY_{IPAC[move]}", "wait 60"],
], ids=["twin boards", "I-PAC"])
def test_two_sticks_play_to_the_end(play, second):
    session = play(DUEL.format(""), saved=True)
    presses, cursors = [lambda move: [f"press {move}"], second], [(2, 2), (2, 2)]
    session.choose("duel", "wait 1100")
    assert session.game("press select", "press select")["state"] == "ready"
    game = session.game(*second("select"))
    for seat in 1, 0, 1:
        ends, _ = pair(game)
        moves, cursors[seat] = stick_moves(cursors[seat], ends), ends[1]
        game = session.game(*(line for move in moves for line in presses[seat](move)), "wait 1500")
    assert game["round"]["wins"] == [1, 2] and "Player 2 wins" in session.texts("wait 1000")
    assert session.scores("crosssum") == []


def test_it_costs_two_credits_once_both_are_ready(play):
    session = play(DUEL.format("play = coin\n"))
    assert not session.controls("press coin", "wait 1100")["duel"]["enabled"]
    session.do("press coin", "press coin", "wait 1100")
    assert session.tap("duel", "wait 1100")["credits"] == 3
    session.tap("back", "wait 1100")
    now = start_by_touch(session)
    assert (now["credits"], now["game"]["state"]) == (1, "playing")


def test_the_default_game_offers_none(play):
    assert "duel" not in play("[cabinet]\ngames = crosssum\n").controls()

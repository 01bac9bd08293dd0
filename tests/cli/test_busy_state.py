"""A backup in format 2 of a cabinet that has used all that 1.1.0 added. Never remake it.

It was written by replay, with this INI and class list. A visitor won on the stand, Wildwood was
left with free spins owed, a pupil played a round of a lesson, the menu chose German, and a game of
CrossSum that had more time was left paused.
"""

import json

import pytest
from saved_state import STATE, status
from test_old_states import STATES, assert_holds

INI = """\
[cabinet]
games = giveaway, wildwood, crosssum
[access]
menu = on
[crosssum]
pupils = class.txt
round = none
[lesson Sevens]
tables = 7
round = 2
"""
CLASS = "Zoë Example\nOmar Sample\n"


@pytest.fixture
def cabinet(play, kioskade, tmp_path):
    (tmp_path / "class.txt").write_text(CLASS)
    kioskade("restore", STATES / "1.1.0-busy.db", *STATE)
    return play(INI, saved=True)


def test_its_books_are_whole(cabinet, kioskade):
    cabinet.close()
    saved = status(kioskade)
    assert_holds(saved["games"]["reels-wildwood"], {"balance": 2047, "free_spins": 10})
    assert_holds(saved["meters"]["reels-wildwood"], {"plays": 9, "wagered": 180, "won": 227})
    assert_holds(saved["meters"]["crosssum"], {"found": 3, "games": 2, "points": 186})
    assert {each["name"]: each["left"] for each in saved["prizes"]["reels-giveaway"]} == {
        "Teddy bear": 3, "Slice of cake": 12, "Free coffee": 30, "Balloon": 59}
    report = json.loads(kioskade("report", "--json", "--config", "kioskade.ini", *STATE).stdout)
    assert_holds(report["prizes"][0], {"prize": "Balloon", "given": 1, "visitors_that_day": 3})
    omar = report["pupils"][0]
    assert (omar["name"], omar["stars"]) == ("Omar", {"Sevens": 3})
    assert {each["fact"]: each["right"] for each in omar["facts"]} == {"6 * 7": 1, "7 * 10": 1}


def test_it_plays_on(cabinet):
    dump = cabinet.do()
    assert dump["language"] == "de"
    assert_holds(dump["game"], {"state": "paused", "target": "7", "score": 49})
    assert cabinet.walk("quit quit")["game"]["game_over"] == {"score": 49, "place": 0}
    game = cabinet.game("open wildwood", "press spin", "wait 12000")
    assert game["balance"] == 2047 + game["win"]
    cabinet.do("press service")
    assert "claim-XH001" in {each["id"] for each in cabinet.walk("prizes")["controls"]}

"""State files as releases wrote them. Never remake one: cabinets in the field hold its like.

1.0.0.db was written by replay, with this INI. Twenty coins went in, the service menu turned the
volume down to 60, each slot had a game of six spins, ZOE signed a game of CrossSum, and another
was left paused after two answers and a hint.
"""

import csv
import shutil
from pathlib import Path

import pytest
from saved_state import SPIN, STATE, status
from test_crosssum_play import answer, by_drag

INI = "[cabinet]\nplay = coin\ncoins_per_credit = 3\n"
GAMES = {
    "shapes": {"balance": 1000, "bet": 5, "win": 30,
               "symbols": ["shaded purple up", "filled blue down", "shaded blue up"]},
    "reels-orbit": {"balance": 82, "bet": 3, "win": 0,
                    "symbols": ["black-hole", "saucer", "black-hole"]},
}
METERS = {
    "cabinet": {"coins": 20, "credits_bought": 6, "credits_spent": 4},
    "shapes": {"games": 1, "granted": 100, "plays": 6, "wagered": 30, "won": 930},
    "reels-orbit": {"games": 1, "granted": 100, "plays": 6, "wagered": 18, "won": 0},
    "crosssum": {"found": 3, "games": 2, "plays": 4, "points": 148, "timed_out": 1},
}
CROSSSUM = {"state": "paused", "target": "2", "score": 98, "stage": 1, "hints": 4, "skips": 3,
            "ms_left": 115500,
            "grid": [list(row) for row in ("5+3+2", "+1+1+", "1+4+1", "+4+5+", "1+1+1")]}


@pytest.fixture(autouse=True)
def old_state(tmp_path):
    (tmp_path / "state").mkdir()
    shutil.copyfile(Path(__file__).parent / "states/1.0.0.db", tmp_path / "state/state.db")


def assert_holds(found, expected):
    """A later release may say more."""
    assert {key: found.get(key) for key in expected} == expected


def test_it_opens_whole(play, kioskade):
    play(INI, saved=True).close()
    saved = status(kioskade)
    assert_holds(saved, {"credits": 2, "coin_part": 2})
    for section, expected in (("games", GAMES), ("meters", METERS)):
        for name, values in expected.items():
            assert_holds(saved[section][name], values)
    [score] = saved["scores"]["crosssum"]
    assert_holds(score, {"initials": "ZOE", "score": 50, "stage": 1})
    settings = kioskade("check-config", "--config", "kioskade.ini", *STATE).stdout
    assert "sound.volume = 60" in settings.splitlines()
    history = csv.DictReader(kioskade("history", "--csv", *STATE).stdout.splitlines())
    assert sum(int(row["stake"]) for row in history if row["game"] in GAMES) == 30 + 18


def test_it_plays_on(play, kioskade):
    cabinet = play(INI, saved=True)
    assert_holds(cabinet.game(), CROSSSUM)
    assert by_drag(cabinet, answer(cabinet.game("press pause")))["score"] > CROSSSUM["score"]
    assert cabinet.do("press coin")["credits"] == 3
    for screen, name in (("shapes", "shapes"), ("reels", "reels-orbit")):
        before, after = GAMES[name], cabinet.game(f"open {screen}", *SPIN)
        assert after["balance"] == before["balance"] - before["bet"] + after["win"]
        assert status(kioskade)["meters"][name]["plays"] == 7

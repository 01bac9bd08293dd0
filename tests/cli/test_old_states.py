"""State files as releases wrote them. Never remake one: cabinets in the field hold its like.

1.0.0.db was written by replay, with this INI. Twenty coins went in, the service menu turned the
volume down to 60, each slot had a game of six spins, ZOE signed a game of CrossSum, and another
was left paused after two answers and a hint. 1.1.0.db is that state upgraded to format 2, after
one spin of Fruit. 1.0.0.ini is the settings file as that release shipped it.
"""

import csv
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import sample
from saved_state import SPIN, STATE, TRACED, sql, status
from session import PROGRAM
from solver import answer
from test_crosssum_play import by_drag

STATES = Path(__file__).parent / "states"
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


@pytest.fixture(params=["1.0.0", "1.1.0"])
def old_state(request, tmp_path):
    (tmp_path / "state").mkdir()
    return shutil.copyfile(STATES / f"{request.param}.db", tmp_path / "state/state.db")


def assert_holds(found, expected):
    """A later release may say more."""
    assert {key: found.get(key) for key in expected} == expected


def assert_whole(kioskade, folder="state"):
    state = ("--state-dir", folder)
    saved = status(kioskade, folder)
    assert [each for each in saved["warnings"] if "on tmpfs" not in each] == []
    assert_holds(saved, {"credits": 2, "coin_part": 2})
    for section, expected in (("games", GAMES), ("meters", METERS)):
        for name, values in expected.items():
            assert_holds(saved[section][name], values)
    [score] = saved["scores"]["crosssum"]
    assert_holds(score, {"initials": "ZOE", "score": 50, "stage": 1})
    settings = kioskade("check-config", "--config", "kioskade.ini", *state).stdout
    assert "sound.volume = 60" in settings.splitlines()
    history = csv.DictReader(kioskade("history", "--csv", *state).stdout.splitlines())
    assert sum(int(row["stake"]) for row in history if row["game"] in GAMES) == 30 + 18


def test_it_opens_whole(old_state, play, kioskade):
    play(INI, saved=True).close()
    assert_whole(kioskade)


def test_reading_it_changes_nothing(old_state, kioskade, tmp_path):
    (tmp_path / "kioskade.ini").write_text(INI)
    before = old_state.read_bytes()
    assert_whole(kioskade)
    assert old_state.read_bytes() == before


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_it_restores_over_a_newer_cabinet(release, play, kioskade):
    cabinet = play(INI, saved=True)
    cabinet.do("press coin")
    cabinet.close()
    kioskade("restore", STATES / f"{release}.db", *STATE)
    play(INI, saved=True).close()
    assert_whole(kioskade)


@pytest.mark.parametrize("calls", ["/^p?write", "/sync$", "/^rename", "/^unlink", "/^ftruncate"])
def test_an_upgrade_killed_at_any_step_is_finished_by_the_next_start(calls, kioskade, tmp_path):
    (tmp_path / "kioskade.ini").write_text(INI)
    for step in sample(range(1, 200)):
        folder = tmp_path / f"cut-{step}"
        folder.mkdir()
        shutil.copyfile(STATES / "1.0.0.db", folder / "state.db")
        start = ["replay", "-", "--size", "64x64", "--config", "kioskade.ini",
                 "--state-dir", folder]
        cut = subprocess.run(["strace", "-f", "-o", "trace", "-e",
                              f"inject={calls}:signal=KILL:when={step}", PROGRAM, *start],
                             cwd=tmp_path, env=TRACED, input=b"", capture_output=True)
        kioskade(*start, stdin="")
        assert_whole(kioskade, folder)
        assert [sql(folder / name, "PRAGMA user_version") for name in ("format-1.db", "state.db")
                ] == [[(1,)], [(2,)]]
        if cut.returncode == 0:
            break
    assert step > 1 and cut.returncode == 0


def test_the_shipped_settings_mean_what_they_did(kioskade, tmp_path):
    (tmp_path / "plain.ini").write_text("[cabinet]\ngames = shapes, reels, crosssum\n")
    old, new = (kioskade("check-config", file, *STATE)
                for file in (STATES / "1.0.0.ini", "plain.ini"))
    assert (old.stdout, old.stderr) == (new.stdout, "")


def test_it_plays_on(old_state, play, kioskade):
    cabinet = play(INI, saved=True)
    assert_holds(cabinet.game(), CROSSSUM)
    assert by_drag(cabinet, answer(cabinet.game("press pause")))["score"] > CROSSSUM["score"]
    assert cabinet.do("press coin")["credits"] == 3
    for screen, name in (("shapes", "shapes"), ("reels", "reels-orbit")):
        before, after = GAMES[name], cabinet.game(f"open {screen}", *SPIN)
        assert after["balance"] == before["balance"] - before["bet"] + after["win"]
        assert status(kioskade)["meters"][name]["plays"] == 7

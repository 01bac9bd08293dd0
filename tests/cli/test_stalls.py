"""A disk that stops answering, and a clock that is set."""

import csv
import json
import time

import pytest
from saved_state import SHAPES, SPIN, STATE, status

STALLED = "The disk is not answering"
COIN = ("press coin", "wait 100")


def assert_books_balance(report, game):
    meters = report["meters"][game]
    paid_in = sum(meters.get(name, 0) for name in ("granted", "won", "cheat_won"))
    paid_out = sum(meters.get(name, 0) for name in ("wagered", "discarded"))
    assert report["games"][game]["balance"] == paid_in - paid_out


def state_health(kioskade, is_stalled):
    """Another thread publishes it."""
    deadline = time.monotonic() + 60
    while (STALLED in (part := status(kioskade)["health"]["state"])["text"]) != is_stalled:
        assert time.monotonic() < deadline, part
        time.sleep(0.02)
    return part


@pytest.mark.parametrize("held", [2500, 3900, 30000])
@pytest.mark.parametrize("name, game", [("shapes", "shapes"), ("reels", "reels-orbit")])
def test_a_demo_during_a_slow_sync_wins_nothing_real(play, name, game, held):
    cabinet = play(f"[cabinet]\ngames = {name}\n[attract]\nafter = 2\n", "320x240", saved=True)
    cabinet.do("disk stall", "press spin", *["wait 100"] * (held // 100), "press up",
               "disk resume", "wait 100", "press up", "wait 1500", "press up", "wait 1500")
    shown = cabinet.game("press up", *SPIN, "press up")["balance"]
    report = cabinet.status()
    assert report["meters"][game]["plays"] == 2 and report["games"][game]["balance"] == shown
    assert_books_balance(report, game)


@pytest.mark.parametrize("after", ["wait 0", "wait 20000"])
def test_the_service_menu_during_a_slow_sync_gives_no_hint_or_time_back(play, after):
    ini = "[cabinet]\ngames = crosssum\n"
    cabinet = play(ini, saved=True)
    start = cabinet.game("press start")
    hinted = cabinet.game("wait 9000", "disk stall", "press hint")
    assert hinted["ms_left"] == start["ms_left"] - 9000
    expected = {"hints": start["hints"] - 1, "ms_left": hinted["ms_left"], "state": "paused"}
    game = cabinet.game("press service", "press service", after, "disk resume", "wait 100")
    assert game.items() >= expected.items()
    cabinet.kill()
    assert play(ini, saved=True).game().items() >= expected.items()


def test_a_stall_is_told_everywhere_and_clears_by_itself(play, kioskade):
    cabinet = play(SHAPES, saved=True)
    assert cabinet.do("disk stall", "press spin", "wait 3999")["screen"] == "shapes"
    assert cabinet.do("wait 1")["screen"] == "out-of-order"
    assert not state_health(kioskade, True)["ok"]
    assert STALLED in kioskade("status", *STATE).stdout
    assert 'health_ok{part="state"} 0' in kioskade("status", "--prometheus", *STATE).stdout
    assert cabinet.do("wait 600000", "press spin")["screen"] == "out-of-order"

    assert cabinet.do("disk resume", "wait 7000")["screen"] == "shapes"
    health = state_health(kioskade, False)
    assert health["ok"] or "on tmpfs" in health["text"]
    assert cabinet.status()["meters"]["shapes"]["plays"] == 1
    assert_books_balance(cabinet.status(), "shapes")


def test_the_log_has_the_stall_its_coins_and_its_end(kioskade):
    script = "\n".join(("disk stall", *COIN * 3, "wait 5000", "disk resume", "dump"))
    result = kioskade("replay", "-", stdin=script)
    assert json.loads(result.stdout)["credits"] == 3
    stalled, cleared = (line for line in result.stderr.splitlines() if "state: " in line)
    assert STALLED in stalled and "3 coins" in stalled and cleared.endswith("saving")


def test_no_coin_is_lost_in_a_stall(play):
    cabinet = play(SHAPES + "play = coin\n", saved=True)
    assert cabinet.do("disk stall", "hold spin", "wait 22000", *COIN * 10)["credits"] == 0
    assert cabinet.do("disk resume")["credits"] == 10
    assert cabinet.status()["meters"]["cabinet"]["coins"] == 10


def test_a_reset_waits_for_the_spin_before_it(play):
    cabinet = play(SHAPES, saved=True)
    cabinet.do(*SPIN, "disk stall", "press spin", "press service")
    for control in ("resets", "balances"):
        cabinet.choose(control)
    cabinet.do("wait 2000")
    cabinet.choose("confirm")
    assert cabinet.game("wait 30000", "disk resume", "press service")["balance"] == 100
    assert cabinet.game(*SPIN)["balance"] == cabinet.status()["games"]["shapes"]["balance"]
    assert cabinet.status()["meters"]["shapes"]["plays"] == 3
    assert_books_balance(cabinet.status(), "shapes")


def test_the_clock_is_local_and_moves_on_with_wait(play, kioskade, monkeypatch):
    monkeypatch.setenv("TZ", "EAST-2")
    cabinet = play(SHAPES, saved=True)
    cabinet.do("clock 2027-01-04 07:59", "wait 90000", *SPIN, "clock 1999-12-31 23:59:30", *SPIN)
    monkeypatch.setenv("TZ", "UTC0")
    rows = csv.DictReader(kioskade("history", "--csv", *STATE).stdout.splitlines())
    assert [row["time"][:19].replace("T", " ") for row in rows] == [
        "2027-01-04 06:00:30", "1999-12-31 21:59:30"]


@pytest.mark.parametrize("line", ["disk", "disk slow", "clock", "clock 2027-02-30 07:59",
                                  "clock 2027-01-04", "clock 2027-01-04 24:00", "open nothing"])
def test_a_wrong_line_is_named(kioskade, line):
    assert ":2:" in kioskade("replay", "-", stdin=f"wait 1\n{line}\n", status=1).stderr

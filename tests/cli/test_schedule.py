"""Opening hours."""

import pytest
from PIL import Image

# 2027-01-04 is a Monday.
HOURS = ("[schedule]\nopen = mon-fri 08:00-18:00, sat 20:00-02:00\n[service]\npin = 2580\n"
         "[cabinet]\ntime_zone = Europe/Berlin\n")


@pytest.mark.parametrize("before, screens", [
    ("2027-01-04 07:59", ["closed", "lobby"]),
    ("2027-01-08 17:59", ["lobby", "closed"]),
    ("2027-01-09 19:59", ["closed", "lobby"]),
    ("2027-01-09 23:59", ["lobby", "lobby"]),
    ("2027-01-10 01:59", ["lobby", "closed"]),
    ("2027-01-10 07:59", ["closed", "closed"]),
])
def test_it_opens_and_closes_on_the_minute(play, before, screens):
    cabinet = play(HOURS)
    assert [cabinet.do(*lines)["screen"] for lines in
            [(f"clock {before}", "wait 59000"), ("wait 1000",)]] == screens


def test_hours_are_local_across_summer_time(play):
    cabinet = play(HOURS)
    assert cabinet.do("clock 2027-03-28 01:00", f"wait {30 * 3600000 - 1000}")["screen"] == "closed"
    assert cabinet.do("wait 1000")["screen"] == "lobby"


def test_closed_is_dark_and_deaf_but_counts_coins(play, tmp_path):
    cabinet = play(HOURS + "play = coin\n")
    dump = cabinet.do("clock 2027-01-04 03:00", "press coin", "press start", "tap 100 100",
                      "open shapes", "press spin", "wait 600000", "shot night.png")
    assert (dump["screen"], dump["credits"], dump["lamps"], dump["controls"]) == (
        "closed", 1, [], [])
    assert Image.open(tmp_path / "night.png").convert("RGB").getbbox() is None


@pytest.mark.parametrize("way, page", [
    (["press service"], "home"), (["touch 400 240", "wait 5100", "lift"], "pin")])
def test_the_menu_opens_after_hours(play, way, page):
    cabinet = play(HOURS)
    assert cabinet.game("clock 2027-01-04 03:00", *way)["page"] == page
    assert cabinet.do("wait 1000", "press back")["screen"] == "closed"


def test_a_game_in_hand_goes_on_until_its_player_leaves(play):
    cabinet = play(HOURS)
    cabinet.do("clock 2027-01-04 17:59", "open shapes")
    balances = {cabinet.game("press spin", "wait 30000")["balance"] for _ in range(6)}
    assert len(balances) == 6
    assert cabinet.do("wait 30000")["screen"] == "closed"
    assert cabinet.do("clock 2027-01-05 08:00")["screen"] == "lobby"
    assert cabinet.game("open shapes")["balance"] == max(balances)


def test_an_endless_game_gets_a_quarter_of_an_hour(play):
    cabinet = play(HOURS)
    cabinet.do("clock 2027-01-04 17:59", "open shapes")
    assert cabinet.do(*["press spin", "wait 30000"] * 31)["screen"] == "shapes"
    assert cabinet.do(*["press spin", "wait 30000"] * 2)["screen"] == "closed"


def test_the_end_of_a_game_is_seen_but_no_other_begins(play):
    cabinet = play(HOURS + "play = coin\n[crosssum]\nseconds = 100\n")
    cabinet.do("clock 2027-01-04 17:59", "press coin", "press coin", "open crosssum", "press start")
    while "start" not in cabinet.controls() or cabinet.game()["state"] != "over":
        assert cabinet.do("wait 1000")["screen"] == "crosssum"
    dump = cabinet.do("wait 1500", "press start")
    assert (dump["screen"], dump["credits"]) == ("crosssum", 1)
    assert cabinet.do("wait 5000")["screen"] == "closed"


@pytest.mark.parametrize("lines, screen", [(["open shapes", "press spin"], "shapes"),
                                           ([], "closed")])
def test_a_coin_just_before_closing_has_a_minute_to_be_played(play, lines, screen):
    cabinet = play(HOURS + "play = coin\n")
    assert cabinet.do("clock 2027-01-04 17:59:50", "press coin", "wait 30000")["screen"] == "lobby"
    assert cabinet.do(*lines, "wait 31000")["screen"] == screen


def test_leaving_a_game_after_hours_closes(play):
    cabinet = play(HOURS)
    cabinet.do("clock 2027-01-04 17:59", "wait 50000", "open shapes", "press spin", "wait 20000")
    assert cabinet.do("press back")["screen"] == "closed"


def test_an_unset_clock_stays_open_and_warns(play):
    cabinet = play(HOURS)
    assert cabinet.do("clock 1970-01-04 03:00")["screen"] == "lobby"
    assert cabinet.game("press service")["warnings"] == 1
    assert "stays open" in " ".join(cabinet.walk("health")["texts"])


@pytest.mark.parametrize("written, read", [
    ("Mon - Fri 8:00 - 18:00", "mon-fri 08:00-18:00"),
    ("saturday, sunday 10.00–16.30", "sat-sun 10:00-16:30"),
    ("fri-mon 09:00-12:00, 13:00-17:00", "mon fri-sun 09:00-12:00, mon fri-sun 13:00-17:00"),
    ("22:00 to 00:00", "mon-sun 22:00-24:00"),
])
def test_hours_are_read_as_people_write_them(kioskade, tmp_path, written, read):
    (tmp_path / "k.ini").write_text(f"[schedule]\nopen = {written}\n")
    assert f"schedule.open = {read}\n" in kioskade("check-config", "k.ini").stdout


@pytest.mark.parametrize("line", [
    "schedule.open = mon-fri 9-5", "schedule.open = mon", "schedule.open = mon 08:00-25:00",
    "schedule.open = mon 08:00-08:00", "schedule.open = mun 08:00-09:00", "schedule.open =",
    "schedule.open = mon 08:00-06:00pm", "cabinet.time_zone = Berlin", "cabinet.time_zone = UTC+1",
])
def test_unclear_hours_and_zones_are_refused_with_an_example(kioskade, tmp_path, line):
    (tmp_path / "k.ini").write_text(line)
    said = kioskade("check-config", "k.ini", status=1).stderr
    assert "k.ini:1: " in said and "like" in said

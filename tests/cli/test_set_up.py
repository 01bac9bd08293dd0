"""Settings that are changed in the service menu."""

import json

import pytest

PIN = "key-2 key-5 key-8 key-0 enter"


def set_up(cabinet, path, by="tap"):
    cabinet.do("press service")
    return cabinet.walk("set-up " + path, by)


@pytest.fixture
def setting(kioskade):
    def read(key):
        lines = kioskade("check-config", "kioskade.ini", "--state-dir", "state").stdout
        return dict(line.split(" = ") for line in lines.splitlines() if " = " in line)[key]

    return read


@pytest.mark.parametrize("by", ["tap", "choose"])
def test_games_come_and_go_and_keep_their_balance(play, by):
    with play(saved=True) as cabinet:
        balance = cabinet.game("open shapes", "press spin", "wait 20000")["balance"]
        assert set_up(cabinet, "games game-shapes game-fruit", by)["game"]["page"] == "games"
        assert "shapes" not in cabinet.controls("press service")
    cabinet = play(saved=True)
    assert {"fruit", "reels"} <= cabinet.controls("open lobby").keys() - {"shapes"}
    set_up(cabinet, "games game-shapes", by)
    assert cabinet.game("open shapes")["balance"] == balance != 100


def test_the_last_game_stays(play):
    cabinet = play("cabinet.games = shapes")
    assert "must stay" in set_up(cabinet, "games game-shapes")["game"]["notice"]


@pytest.mark.parametrize("ini, path, cause", [
    ("cabinet.play = coin", "games game-giveaway", "never played for with coins"),
    ("cabinet.games = giveaway", "price choice-1", "never played for with coins"),
    ("", "games game-broken", "broken.ini:1"),
])
def test_what_cannot_be_played_is_refused_whole(play, setting, tmp_path, ini, path, cause):
    (tmp_path / "machines").mkdir()
    (tmp_path / "machines/broken.ini").write_text("[machine]\nreels = 99\n")
    cabinet = play(ini, saved=True)
    before = setting("cabinet.games"), setting("cabinet.play")
    assert cause in set_up(cabinet, path)["game"]["notice"]
    assert (setting("cabinet.games"), setting("cabinet.play")) == before


def test_a_missing_machine_keeps_nothing_else_from_changing(play):
    cabinet = play("cabinet.games = shapes, reels, gone")
    assert set_up(cabinet, "price choice-2")["game"]["notice"].startswith("Saved. Balances")
    assert "Left out: see Health" in cabinet.walk("games")["texts"]
    assert cabinet.walk("game-gone back back")["game"]["warnings"] == 0


def test_the_price_takes_effect_and_the_odds_follow(play, kioskade):
    with play(saved=True) as cabinet:
        assert "2 coins" in set_up(cabinet, "price choice-2")["texts"]
        assert cabinet.do("press service", "press coin")["credits"] == 0
    assert play(saved=True).do("press coin")["credits"] == 1
    odds = kioskade("odds", "shapes", "--json", "--config", "kioskade.ini", "--state-dir", "state")
    assert json.loads(odds.stdout)["return"] == pytest.approx(0.9103, abs=1e-4)


def test_a_later_edit_of_the_file_wins(play):
    with play("cabinet.games = shapes, reels", saved=True) as cabinet:
        set_up(cabinet, "games game-fruit")
    assert play("cabinet.games = crosssum", saved=True).do()["screen"] == "crosssum"


def test_amounts_that_followed_a_paytable_give_way_with_it(play, setting):
    with play(saved=True) as cabinet:
        set_up(cabinet, "paytable choice-arcade")
    assert setting("shapes.pay_three") == "30"
    play("shapes.paytable = classic", saved=True).close()
    assert setting("shapes.pay_three") == "1000"


def test_a_change_waits_for_a_stalled_disk(play):
    cabinet = play()
    set_up(cabinet, "price")
    cabinet.do("disk stall")
    assert cabinet.tap("choice-2", "wait 1000")["game"]["page"] == "price"
    assert "still being saved" in cabinet.tap("choice-3")["game"]["notice"]
    assert "2 coins" in cabinet.texts("disk resume")


def test_a_new_pin_is_typed_twice_and_kept_from_other_accounts(play, tmp_path):
    with play("service.pin = 1111", saved=True) as cabinet:
        assert "too short" in set_up(cabinet, "new-pin key-1 enter")["game"]["notice"]
        assert "not the same" in cabinet.walk(f"{PIN} key-1 {PIN}")["game"]["notice"]
        long_pin = "key-9 key-7 key-3 key-1 " + PIN
        assert cabinet.walk(f"{long_pin} {long_pin}")["game"]["notice"] == "Saved."
    for file in (tmp_path / "state").iterdir():
        if file.is_file() and b"97312580" in file.read_bytes():
            assert file.stat().st_mode & 0o077 == 0
    cabinet = play("service.pin = 1111", saved=True)
    cabinet.do("hold back", "wait 5100", "release back")
    assert cabinet.walk(long_pin)["game"]["page"] == "home"
    cabinet.walk("set-up new-pin")
    assert "no-pin" not in cabinet.controls()


def test_a_forgotten_pin_gives_way_to_the_file_for_good(play, setting):
    with play(saved=True) as cabinet:
        set_up(cabinet, f"new-pin {PIN} {PIN}")
    with play("service.pin = 1111", saved=True) as cabinet:
        cabinet.do("hold back", "wait 5100", "release back")
        assert cabinet.walk("key-1 key-1 key-1 key-1 enter")["game"]["page"] == "home"
    play(saved=True).close()
    assert setting("service.pin") == "none"


def test_forgetting_the_settings_brings_the_games_back_and_spares_the_pin(play, setting):
    cabinet = play(saved=True)
    set_up(cabinet, f"games game-shapes back new-pin {PIN} {PIN} back resets settings confirm")
    assert cabinet.game()["notice"] == "The menu's settings were forgotten."
    assert "shapes" in cabinet.controls("press service")
    assert setting("service.pin") == "hidden"


def test_a_set_lesson_is_played_without_asking(play):
    cabinet = play("[cabinet]\ngames = crosssum\n[lesson Sevens]\ntables = 7\n")
    set_up(cabinet, "lesson choice-Sevens")
    game = cabinet.game("press service", "wait 1500", "press start")
    assert game["state"] != "lessons" and int(game["target"]) % 7 == 0


def test_a_lesson_that_is_not_there_is_named(kioskade, tmp_path):
    (tmp_path / "k.ini").write_text("[crosssum]\nlesson = Sums to 11\n")
    said = kioskade("check-config", "k.ini", status=1).stderr
    assert "k.ini:2: lesson" in said and "did you mean Sums to 10?" in said


def test_hours_are_set_by_the_day(play, setting):
    cabinet = play(saved=True)
    set_up(cabinet, "hours day-1 day-6 day-7 opens-60 closes+15 save")
    assert setting("schedule.open") == "mon-fri 08:00-18:15"
    cabinet.walk("day-6 " + "opens-60 " * 13 + "closes+60 " * 8 + "save day-3 closed")
    assert setting("schedule.open") == "mon-tue thu-fri 08:00-18:15, sat 20:00-02:00"
    refused = cabinet.walk("day-1 day-2 day-4 day-5 day-6 closed")
    assert "At least one day" in refused["game"]["notice"]
    cabinet.walk("back always back always confirm")
    assert setting("schedule.open") == "always"


def test_one_day_is_closed_and_a_break_is_not_lost_unawares(play, setting):
    with play(saved=True) as cabinet:
        set_up(cabinet, "hours day-7 closed")
    assert setting("schedule.open") == "mon-sat 00:00-24:00"
    texts = set_up(play("schedule.open = 08:00-12:00, 13:00-18:00"), "hours day-1")["texts"]
    assert "This day has a break, which saving takes away." in texts


def test_an_export_leaves_out_what_follows_from_a_paytable(play, kioskade, tmp_path):
    with play(saved=True) as cabinet:
        set_up(cabinet, f"paytable choice-arcade new-pin {PIN} {PIN} back")
        assert "pupils" not in cabinet.controls()
    (tmp_path / "stick").mkdir()
    kioskade("export", "stick", "--config", "kioskade.ini", "--state-dir", "state")
    ini = next((tmp_path / "stick").glob("*/settings/kioskade.ini")).read_text()
    assert "paytable = arcade" in ini and "pin = 2580" in ini and "pay_three" not in ini


def test_the_clock_and_zone_are_set(play):
    cabinet = play("cabinet.time_zone = UTC")
    cabinet.do("clock 2027-01-31 23:55")
    assert set_up(cabinet, "clock month+1 minute+10")["game"]["time"] == "2027-02-28 23:05"
    assert "2027-02-28 23:05" in cabinet.walk("set")["texts"]
    assert "2027-03-01 08:05" in cabinet.walk("zone choice-Asia choice-Asia/Tokyo")["texts"]


def test_the_name_and_version_are_on_the_first_page(play, kioskade):
    cabinet = play()
    texts = set_up(cabinet, "name key-B key-A key-Y erase key-R space key-2 enter back")["texts"]
    assert {"BAR 2", "Version " + kioskade("--version").stdout.split()[1]} <= set(texts)

"""What helps a player, other than the scan: as the operator sets it, and as a player does."""

import pytest
from solver import answer
from test_crosssum_play import by_drag

MENU = "[access]\nmenu = on\n"
TALL = "480x800"


def highest(dump):
    return min(control["rect"][1] for control in dump["controls"])


def test_the_default_cabinet_shows_none_of_it(play):
    assert set(play().controls()) == {"shapes", "reels", "wildwood", "crosssum"}
    assert "back" not in play("[cabinet]\ngames = shapes\n").controls()


@pytest.mark.parametrize("line", ["scan = yes", "reduced_motion = yes", "more_time = 2",
                                  "low_layout = yes", "double_press = 100", "switch = KEY_F9"])
def test_any_setting_brings_the_menu_unless_that_is_off(play, line):
    assert "access-menu" in play(f"[access]\n{line}\n").controls()
    assert "access-menu" not in play(f"[access]\n{line}\nmenu = off\n").controls()


@pytest.mark.parametrize("game", ["shapes", "reels", "giveaway", "crosssum"])
def test_with_one_game_back_leads_to_it(play, game):
    cabinet = play(MENU + f"[cabinet]\ngames = {game}\n", TALL)
    screen = cabinet.do()["screen"]
    assert cabinet.controls()["back"]["rect"][1] >= 400, "it is within reach"
    assert cabinet.tap("back")["game"] == {"page": "access"}
    assert cabinet.walk("low-layout back")["screen"] == screen
    assert highest(cabinet.do()) >= 400


def test_a_players_choices_last_until_they_leave(play):
    cabinet = play(MENU + "[attract]\nafter = 0\n", TALL)
    assert highest(cabinet.walk("access-menu low-layout back")) >= 400
    assert highest(cabinet.do("wait 119000")) >= 400
    assert highest(cabinet.do("wait 2000")) < 400


def test_the_low_layout_is_played_by_touch_and_spares_the_service_menu(play):
    cabinet = play("[access]\nlow_layout = yes\n[display]\nrotation = 180\n", TALL)
    cabinet.walk("crosssum start")
    assert max(each["rect"][1] + each["rect"][3] for each in cabinet.controls().values()) <= 400
    assert by_drag(cabinet, answer(cabinet.game()))["score"] > 0
    assert max(each["rect"][1] for each in cabinet.controls("press service").values()) > 400


@pytest.mark.parametrize("size", ["800x480", "240x320"])
def test_only_a_tall_kiosk_is_lowered(play, size):
    cabinet = play("[access]\nlow_layout = yes\n", size)
    assert highest(cabinet.do()) < 100
    assert "low-layout" not in {each["id"] for each in cabinet.tap("access-menu")["controls"]}


@pytest.mark.parametrize("factor", [3, 10])
def test_more_time_slows_the_clock_and_enters_no_table(play, factor):
    cabinet = play(f"[access]\nmore_time = {factor}\n", saved=True)
    game = cabinet.game("open crosssum", "press start", *["wait 7"] * 100)
    assert game["ms_left"] == 60000 * factor - 700
    left = by_drag(cabinet, answer(game, right=False))["ms_left"]
    assert 3000 <= game["ms_left"] - left < 3000 + factor
    game = by_drag(cabinet, answer(game))
    assert game["score"] > 0 and "MORE TIME" in cabinet.texts()
    assert cabinet.game(f"wait {game['ms_left'] - 1}")["state"] == "playing"
    assert cabinet.game("wait 1", "wait 40000")["game_over"]["place"] == 0
    assert cabinet.scores("crosssum") == []


def test_a_game_that_once_had_more_time_stays_out_after_a_restart(play):
    cabinet = play(MENU, saved=True)
    by_drag(cabinet, answer(cabinet.game("open crosssum", "press start")))
    cabinet.walk("pause back access-menu more-time back crosssum pause pause")
    cabinet.close()
    cabinet = play(saved=True)
    assert cabinet.walk("quit quit")["game"]["game_over"]["place"] == 0
    assert "With more time, it earns no place" in cabinet.texts()


def test_more_time_holds_off_attract_mode_for_the_player_who_asked(play):
    cabinet = play(MENU)
    cabinet.walk("access-menu more-time back shapes")
    assert cabinet.do("wait 239000")["screen"] == "shapes"
    assert cabinet.do("wait 2000")["screen"] == "attract"
    assert play("[access]\nmore_time = 5\n").do("wait 121000")["screen"] == "attract"


@pytest.mark.parametrize("by", ["press", "tap"])
def test_a_doubled_press_counts_once(play, by):
    cabinet = play("[access]\ndouble_press = 500\n")
    first = cabinet.game("open reels")["bet"]
    line = "press bet" if by == "press" else f"tap {cabinet.centre('bet')}"
    second = cabinet.game(line)["bet"]
    assert cabinet.game("wait 200", line, "wait 299", line)["bet"] == second != first
    assert cabinet.game("wait 1", line)["bet"] != second


def test_the_filter_passes_coins_other_buttons_and_the_operator(play):
    cabinet = play("[access]\ndouble_press = 500\n[cabinet]\nplay = coin\n")
    assert cabinet.do("press coin", "press coin")["credits"] == 2
    assert cabinet.do("press right", "press select")["screen"] == "reels"
    cabinet.do("press service")
    assert cabinet.walk("credit add add")["credits"] == 4


@pytest.mark.parametrize("line, limits", [("more_time = 11", "from 1 to 10"),
                                          ("double_press = 501", "from 0 to 500"),
                                          ("scan_step = 1", "from 300 to 10,000")])
def test_limits_are_named(kioskade, tmp_path, line, limits):
    (tmp_path / "k.ini").write_text(f"[access]\n{line}\n")
    assert limits in kioskade("check-config", "k.ini", status=1).stderr


def test_the_service_menu_offers_it_with_no_keyboard(play):
    cabinet = play(saved=True)
    cabinet.do("press service")
    cabinet.walk("set-up menu choice-on languages choice-all")
    assert {"access-menu", "language-menu"} <= set(cabinet.controls("press service"))

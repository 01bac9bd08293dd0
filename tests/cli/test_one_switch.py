"""[access] scan: the focus moves by itself, and Select alone plays."""

import pytest
from one_switch import Bot
from solver import answer
from test_crosssum_play import by_drag

SCAN = "[access]\nscan = yes\n"


def focus(dump):
    return [control["id"] for control in dump["controls"] if control["focused"]]


def table(cabinet, game):
    return [(each["initials"], each["score"]) for each in cabinet.scores(game)]


def row(number, columns):
    return [f"cell-{number}-{column}" for column in columns]


@pytest.mark.parametrize("language, size", [("en", "800x480"), ("ar", "240x320")])
def test_a_bot_plays_every_game_from_the_lobby_to_a_signed_score(play, language, size):
    cabinet = play(SCAN + f"[cabinet]\nlanguage = {language}\n", size, seed=3, saved=True)
    bot = Bot(cabinet)
    for name, key in ("shapes", "shapes"), ("reels", "reels-orbit"), ("wildwood", "reels-wildwood"):
        best = bot.spin_until_ahead(bot.pick(name)["game"]["balance"])
        bot.end_slot_game()
        bot.sign("ZOE")
        assert bot.walk("back back")["screen"] == "lobby"
        assert table(cabinet, key) == [("ZOE", best)]
    bot.walk("crosssum start")
    score = bot.solve()["score"]
    bot.end_crosssum()
    bot.sign("AL")
    assert table(cabinet, "crosssum") == [("AL", score)]


def test_a_bot_takes_a_lesson_and_a_turn_at_a_stand(play, tmp_path):
    (tmp_path / "class.txt").write_text("".join(f"Pupil {number}\n" for number in range(30)))
    cabinet = play(SCAN + "[cabinet]\ngames = crosssum, giveaway\n[crosssum]\npupils = class.txt\n"
                   "ladder = yes\nround = 2\nduel = yes\n")
    bot = Bot(cabinet)
    bot.walk("crosssum start pupil-11 lesson-6")
    bot.solve()
    bot.solve()
    assert cabinet.game("wait 3000")["round"] == {"length": 2, "done": 2, "right": 2}
    bot.walk("next-pupil back")
    with pytest.raises(AssertionError, match="does not reach duel"):
        bot.pick("duel")
    cabinet.do("open giveaway")
    assert bot.pick("spin")["game"]["spinning"]


def test_it_steps_once_a_second_and_goes_round(play):
    cabinet = play(SCAN)
    assert focus(cabinet.do("wait 999")) == ["shapes"]
    assert [focus(cabinet.do("wait 1000"))[0] for _ in range(5)] == [
        "reels", "wildwood", "crosssum", "access-menu", "shapes"]
    assert focus(play(SCAN + "scan_step = 2500\n").do("wait 2499")) == ["shapes"]


def test_a_grid_goes_by_rows_and_then_by_cells(play):
    cabinet = play(SCAN + "[crosssum]\noperators = +\n")
    assert focus(cabinet.do("open crosssum", "press select")) == row(0, (0, 2, 4))
    assert focus(cabinet.do("wait 1000")) == row(1, (1, 3))
    assert focus(cabinet.do("press select")) == row(1, (1,))
    assert focus(cabinet.do("wait 1000")) == row(1, (3,))
    assert focus(cabinet.do("wait 1000")) == row(1, (1, 3)), "the row is offered again"


def test_it_waits_on_spin_while_the_reels_turn(play):
    dump = play(SCAN).do("open reels", "press select", "wait 1900")
    assert dump["game"]["spinning"] and focus(dump) == ["spin"]


def test_a_finger_or_the_stick_rests_it(play):
    cabinet = play(SCAN)
    assert focus(cabinet.do("press right", "wait 4900")) == ["reels"]
    assert focus(cabinet.do("wait 1200")) == ["wildwood"]


def test_it_leaves_the_service_menu_alone_but_not_its_keypad(play):
    cabinet = play(SCAN + "[service]\npin = 2580\n")
    before = focus(cabinet.do("press service"))
    assert focus(cabinet.do("wait 3000")) == before
    cabinet.do("press service")
    assert cabinet.do("hold back", "wait 5100", "release back")["screen"] == "service"
    assert Bot(cabinet).pick("back")["screen"] == "lobby"


def test_the_clock_allows_for_it(play):
    cabinet = play(SCAN)
    game = cabinet.game("open crosssum", "press select", "wait 17000")
    assert (len(game["grid"]), game["ms_left"]) == (5, 60000)
    assert cabinet.game("wait 1000")["ms_left"] == 59000


@pytest.mark.parametrize("seed", range(4))
def test_the_allowance_covers_any_answer_on_the_largest_grid(play, seed):
    cabinet = play(SCAN + "[crosssum]\nstart_stage = 30\nseconds = 3\n", seed=seed)
    assert len(cabinet.game("open crosssum", "press select")["grid"]) == 9
    score = 0
    for _ in range(3):
        game = Bot(cabinet).solve()
        assert game["score"] > score
        score = game["score"]


def test_a_finger_forfeits_the_allowance(play):
    scores = []
    for ini in SCAN, "":
        cabinet = play(ini)
        game = cabinet.game("open crosssum", "press start", "wait 10000")
        scores.append(by_drag(cabinet, answer(game))["score"])
    assert scores[0] == scores[1] > 0


def test_a_players_own_switch_starts_the_scan_and_then_selects(play):
    cabinet = play("[access]\nswitch = KEY_F9\n")
    press = ("on KEY_F9", "wait 50", "off KEY_F9")
    assert focus(cabinet.do("wait 3000")) == ["shapes"]
    assert focus(cabinet.do(*press, "wait 1000")) == ["reels"]
    assert cabinet.do(*press)["screen"] == "reels"
    assert cabinet.do("wait 400000")["screen"] == "attract"
    assert focus(cabinet.do(*press, "wait 1000")) == ["reels"]


def test_the_switch_may_not_be_another_button(kioskade, tmp_path):
    (tmp_path / "k.ini").write_text("[access]\nswitch = KEY_ENTER\n")
    assert "k.ini:2: switch: KEY_ENTER is the select button too" in kioskade(
        "check-config", "k.ini", status=1).stderr

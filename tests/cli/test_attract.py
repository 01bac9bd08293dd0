"""Attract mode, and the slot machines' score tables."""

import pytest
from conftest import sample
from PIL import Image

SPIN = ("press spin", "wait 7000")


def test_it_starts_after_two_idle_minutes_and_shows_every_game(play):
    cabinet = play()
    assert cabinet.do("wait 119000", "press right", "wait 119999")["screen"] == "lobby"
    assert cabinet.do("wait 1")["screen"] == "attract"
    seen = {tuple(cabinet.game("wait 4000").values()) for _ in range(32)}
    assert seen == {("demo", game) for game in ("shapes", "reels", "wildwood", "crosssum")}


@pytest.mark.parametrize("name", ["shapes", "reels", "wildwood"])
def test_a_demo_shows_off_a_big_win_and_says_that_it_is_one(play, name):
    cabinet = play(f"[cabinet]\ngames = {name}\n[attract]\nafter = 1\n")
    frames = [cabinet.texts("wait 1000") for _ in range(24)]
    assert any({"BIG WIN", "JACKPOT"} & texts for texts in frames)
    assert all("DEMO" in texts for texts in frames)


@pytest.mark.parametrize("ini, lines, words", [
    ("", ["buttons none"], "Touch to play"),
    ("", ["buttons panel"], "Press any button to play"),
    ("", ["buttons panel", "tap 1 1"], "Touch or press to play"),
    ("play = coin\n", [], "Insert 1 coin to play"),
    ("play = coin\ncoins_per_credit = 3\n", ["press coin"], "Insert 2 coins to play"),
    ("play = coin\ncoins_per_credit = 2\n[coins]\nvalue = £0.50\n", [], "Insert £1.00 to play"),
    ("play = coin\n", ["buttons none", "press coin"], "Touch to play"),
])
def test_the_invitation_fits_the_cabinet(play, ini, lines, words):
    assert words in play("[cabinet]\n" + ini).texts(*lines, "wait 121000")


def test_hours_of_it_move_nothing(play):
    cabinet = play("[cabinet]\nplay = coin\n", "320x240", saved=True)
    cabinet.do(*["press coin"] * 5, "open reels", "press new-game", *SPIN,
               "open crosssum", "press start", "press pause",
               "open shapes", "press new-game", *SPIN, *["press new-game"] * 2, *SPIN)
    before, game = cabinet.status(), cabinet.game()
    assert cabinet.scores("shapes")
    assert cabinet.do(*sample(["wait 3600000"] * 4))["screen"] == "attract"
    assert cabinet.status() == before
    assert cabinet.do("press spin")["screen"] == "lobby"
    assert cabinet.game("open shapes") == game
    assert cabinet.game("open crosssum")["state"] == "paused"


@pytest.mark.parametrize("how", ["press spin", "press select", "press new-game", "tap",
                                 "press coin"])
def test_any_input_leaves_it_without_a_bet(play, how):
    cabinet = play()
    game = cabinet.game("open shapes", *SPIN)
    line = f"tap {cabinet.centre('spin')}" if how == "tap" else how
    assert cabinet.do("wait 125000")["screen"] == "attract"
    dump = cabinet.do(line, "wait 5000")
    assert (dump["screen"], dump["game"]) == ("shapes", game)
    assert dump["credits"] == (how == "press coin")


def test_a_running_clock_is_not_idle(play):
    cabinet = play("[attract]\nafter = 10\n")
    assert cabinet.game("open crosssum", "press start", "wait 65000")["state"] == "over"


def test_the_picture_drifts_and_later_goes_dark(play, tmp_path):
    cabinet = play("[cabinet]\ngames = shapes\ntitle = Still\n"
                   "[attract]\nafter = 1\nscreen_off_after = 100\n")
    cabinet.do("wait 26000", "shot a.png", "wait 32000", "shot b.png", "wait 50000", "shot c.png")
    a, b, c = (Image.open(tmp_path / f"{name}.png") for name in "abc")
    assert a.tobytes() != b.tobytes() and c.getbbox() is None
    assert cabinet.do("press up")["screen"] == "shapes"


@pytest.mark.parametrize("mode, fresh", [("free", 100), ("coin", 0)])
def test_abandoned_games_are_reset_if_the_operator_says_so(play, mode, fresh):
    cabinet = play(f"[cabinet]\nplay = {mode}\n[attract]\nreset_games = yes\n", saved=True)
    cabinet.do("press coin", "press coin", "open crosssum", "press start", "open shapes")
    best = cabinet.game(*["press new-game"] * (mode == "coin"), *SPIN)["balance"]
    assert cabinet.game("wait 130000", "press up")["balance"] == fresh
    assert cabinet.game("open crosssum")["state"] == "welcome"
    assert [row["score"] for row in cabinet.scores("shapes")] == [best]


def test_a_slot_game_is_ranked_by_its_best_balance(play):
    cabinet = play("[shapes]\npaytable = arcade\nstart_balance = 10\n", seed=4, saved=True)
    cabinet.do("open shapes")
    best = 0
    while best <= 10:
        balances = [cabinet.game("press new-game")["balance"]]
        cabinet.do("press back" if "spin" not in cabinet.controls() else "wait 0")
        while balances[-1] >= 5:
            balances.append(cabinet.game(*SPIN)["balance"])
        best = max(balances)
    for control in ("sign", "letter-a", "letter-l", "start", "back", "new-game"):
        cabinet.choose(control)
    assert [(row["initials"], row["score"]) for row in cabinet.scores("shapes")] == [("AL", best)]


def test_a_game_that_cheated_is_not_ranked(play):
    cabinet = play(saved=True)
    assert cabinet.game("open reels", "press cheat", "wait 9000")["balance"] > 100
    assert "sign" not in cabinet.controls("press new-game", "press new-game")
    assert cabinet.scores("reels-orbit") == []
    meters = cabinet.status()["meters"]["reels-orbit"]
    assert meters["cheats"] == 1 and meters.get("won", 0) == 0

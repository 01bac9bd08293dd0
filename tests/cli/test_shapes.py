"""Shapes, played through replay."""

import json

import pytest

SPIN = ("press spin", "wait 6000")
ONLY = "[cabinet]\ngames = shapes\n"
LOSING = ONLY + "[shapes]\nstart_balance = 12\npaytable = arcade\npay_three = 0\npay_two = 0\n"


def scoring(cards):
    return sum(len({card[attribute] for card in cards}) != 2
               for attribute in ("shape", "color", "shading"))


@pytest.mark.parametrize("paytable, pays", [("classic", (30, 120, 510, 1000)),
                                            ("arcade", (0, 0, 5, 30))])
def test_each_spin_pays_for_the_cards_it_shows(play, paytable, pays):
    cabinet = play(ONLY + f"[shapes]\npaytable = {paytable}\nstart_balance = 1000\n")
    balance, seen = 1000, set()
    for _ in range(100):
        game = cabinet.game(*SPIN)
        seen.add(scoring(game["reels"]))
        balance += pays[scoring(game["reels"])] - 5
        assert (game["win"], game["balance"]) == (pays[scoring(game["reels"])], balance)
    assert seen == {0, 1, 2, 3}


def test_spin_is_disabled_below_the_cost_and_new_game_then_does_not_ask(play):
    cabinet = play(LOSING)
    assert cabinet.game(*SPIN * 3)["balance"] == 2
    controls = cabinet.controls()
    assert not controls["spin"]["enabled"] and controls["new-game"]["focused"]
    assert cabinet.game("press select")["balance"] == 12
    assert cabinet.controls()["spin"]["focused"]


def test_new_game_asks_before_throwing_money_away(play):
    cabinet = play(ONLY)
    won = cabinet.game(*SPIN)["balance"]
    assert cabinet.game("press new-game", "press select")["balance"] == won
    cabinet.tap("new-game")
    assert cabinet.tap("new-game")["game"]["balance"] == 100


def test_a_second_press_stops_the_reels_and_bets_nothing(play):
    cabinet = play(ONLY)
    assert cabinet.game("press spin", "wait 1500")["spinning"]
    first = cabinet.game("wait 6000", "press spin", "wait 100")
    assert cabinet.game("press spin", "wait 900") == {**first, "spinning": False}


@pytest.mark.parametrize("size", ["320x240", "480x800"])
def test_a_stick_and_one_button_reach_everything(play, size):
    cabinet = play(ONLY, size)
    assert [control["id"] for control in cabinet.choose("hint")["controls"]] == ["back"]
    cabinet.choose("back")
    assert cabinet.choose("spin", "wait 6000")["game"]["balance"] > 100
    cabinet.choose("new-game")
    assert cabinet.choose("new-game")["game"]["balance"] == 100


def test_a_finger_that_slides_off_or_is_cancelled_bets_nothing(play):
    cabinet = play(ONLY)
    spin = cabinet.centre("spin")
    game = cabinet.game(f"drag {spin} 5 5", f"drag 5 5 {spin}", f"touch {spin}", "cancel", "lift")
    assert game["balance"] == 100


def test_a_held_or_bouncing_button_spins_once(play):
    cabinet = play(ONLY)
    first = cabinet.game("hold spin", "wait 10000")
    assert first["balance"] == 95 + first["win"]
    assert cabinet.game("release spin", "wait 3", "hold spin", "release spin") == first


def test_a_kill_in_mid_spin_keeps_the_spin(play):
    cabinet = play(ONLY, saved=True)
    game = cabinet.game("press spin", "wait 300")
    cabinet.kill()
    assert play(ONLY, saved=True, seed=2).game() == {**game, "spinning": False}


def test_odds(kioskade):
    sheet = json.loads(kioskade("odds", "shapes", "--json").stdout)
    assert (sheet["outcomes"], sheet["hits"]) == (592704, 592704)
    assert round(sheet["return"], 4) == 65.5825
    assert "6558.25%" in kioskade("odds", "shapes").stdout

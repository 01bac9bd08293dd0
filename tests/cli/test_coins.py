"""Coin play: pulses, credits, and what they buy."""

import random

import pytest

COIN = "[cabinet]\nplay = coin\n"


def pulse(length, gap=100):
    return ("hold coin", f"wait {length}", "release coin", f"wait {gap}")


@pytest.mark.parametrize("lines, coins", [
    (pulse(20), 1),
    (pulse(500), 1),
    (pulse(14), 0),
    (pulse(30, 9) + pulse(30), 1),
    (pulse(30, 10) + pulse(30), 2),
    (pulse(1, 2) * 2 + pulse(12, 1) + pulse(1), 1),
    (pulse(1000), 0),
])
def test_pulses_are_filtered(play, lines, coins):
    assert play(COIN).do(*lines)["credits"] == coins


def test_every_bouncing_coin_counts_once_on_every_screen(play):
    cabinet, dice, screens = play(COIN + "[attract]\nafter = 2\n"), random.Random(1), set()
    for _ in range(200):
        before = dice.choice(["open shapes", "open reels", "open lobby", "open crosssum",
                              "wait 3000"])
        screens.add(cabinet.do(before)["screen"])
        cabinet.do(*pulse(1, 1) * dice.randrange(3), *pulse(dice.randint(20, 100), 2),
                   *pulse(1, 30))
    assert cabinet.do()["credits"] == 200 and "attract" in screens


def test_part_of_a_credit_outlasts_a_power_cut(play):
    ini = COIN + "coins_per_credit = 3\n"
    cabinet = play(ini, saved=True)
    assert cabinet.do(*["press coin"] * 5)["credits"] == 1
    cabinet.kill()
    assert play(ini, saved=True).do("press coin")["credits"] == 2


@pytest.mark.parametrize("name", ["shapes", "reels"])
def test_a_slot_starts_empty_and_a_game_costs_a_credit(play, name):
    cabinet = play(COIN)
    dump = cabinet.do(f"open {name}", "press spin", "press new-game", "press cheat")
    assert (dump["credits"], dump["game"]["balance"]) == (0, 0)
    dump = cabinet.do("press coin", "press coin", "press select")
    assert (dump["credits"], dump["game"]["balance"]) == (1, 100)
    assert cabinet.do("press new-game", "press back")["credits"] == 1
    assert cabinet.do("press new-game", "press new-game")["credits"] == 0


def test_crosssum_costs_a_credit_and_resuming_is_free(play):
    cabinet = play(COIN)
    assert cabinet.game("open crosssum", "press start")["state"] == "welcome"
    dump = cabinet.do("press coin", "press select", "open lobby", "open crosssum", "press pause")
    assert (dump["credits"], dump["game"]["state"]) == (0, "playing")


LAST_SPIN = "[shapes]\npaytable = arcade\nstart_balance = 5\n"


def test_pressing_away_as_the_money_runs_out_spends_no_credit(play):
    cabinet = play(COIN + LAST_SPIN + "pay_three = 0\npay_two = 0\n")
    cabinet.do("press coin", "press coin", "open shapes", "press new-game")
    while cabinet.game("press select", "wait 300")["spinning"]:
        pass
    assert cabinet.controls()["new-game"]["focused"]
    assert cabinet.do("press select", "wait 300", "press select")["credits"] == 1
    assert cabinet.do("wait 700", "press select")["credits"] == 0


@pytest.mark.parametrize("by_touch", [False, True])
def test_pressing_away_at_game_over_starts_no_paid_game(play, by_touch):
    cabinet = play(COIN)
    dump = cabinet.do("press coin", "press coin", "open crosssum", "press start", "wait 62000")
    assert dump["game"]["state"] == "over"

    def press_start():
        return cabinet.tap("start") if by_touch else cabinet.do("press start")

    assert press_start()["game"]["state"] == "welcome"
    assert press_start()["credits"] == 1
    cabinet.do("wait 1000")
    assert press_start()["credits"] == 0


@pytest.mark.parametrize("detour", [(), ("open lobby", "open shapes"), ("press new-game",)])
def test_the_offer_to_sign_stands_until_the_next_spin(play, detour):
    cabinet = play(COIN + LAST_SPIN)
    cabinet.do("open shapes")
    while "sign" not in cabinet.controls():
        balance = cabinet.game("press coin", "press new-game")["balance"]
        while balance > 0:
            balance = cabinet.game("press spin", "wait 6000")["balance"]
    assert cabinet.controls()["sign"]["focused"]
    assert "sign" in cabinet.controls("press coin", *detour)
    cabinet.do("press new-game" if cabinet.game()["balance"] == 0 else "wait 0")
    assert "sign" not in cabinet.controls("press spin", "wait 6000")


@pytest.mark.parametrize("action, wait", [("coin", 1000), ("spin", 20000)])
def test_a_stuck_switch_is_reported_and_gives_nothing_more(play, action, wait):
    cabinet = play(COIN, saved=True)
    cabinet.do("press coin", "open shapes", "press new-game", f"hold {action}", f"wait {wait}")
    health = cabinet.status()["health"]["switches"]
    assert not health["ok"] and action in health["text"]
    assert cabinet.do("wait 60000", f"release {action}")["credits"] == 0
    status = cabinet.status()
    assert status["health"]["switches"]["ok"]
    assert status["meters"]["shapes"].get("plays", 0) == (action == "spin")

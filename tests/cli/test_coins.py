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
    dump = cabinet.do("press coin", "press coin", "press new-game")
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
    assert cabinet.controls()["spin"]["focused"]
    dump = cabinet.do(*["press select", "wait 300"] * 5)
    assert dump["credits"] == 1 and dump["game"]["game_over"]
    assert cabinet.do("wait 1000", "press select")["credits"] == 0


@pytest.mark.parametrize("by_touch", [False, True])
def test_pressing_away_at_game_over_starts_no_paid_game(play, by_touch):
    cabinet = play(COIN)
    dump = cabinet.do("press coin", "press coin", "open crosssum", "press start", "wait 62000")
    assert dump["game"]["state"] == "over"

    def press_start():
        return cabinet.tap("start") if by_touch else cabinet.do("press start")

    assert press_start()["game"]["game_over"]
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


@pytest.mark.parametrize("name", ["shapes", "reels", "wildwood"])
@pytest.mark.parametrize("how", ["press spin", "press select", "press start", "tap"])
def test_a_coin_and_the_big_button_play(play, name, how):
    cabinet = play(COIN, saved=True)
    waiting = cabinet.controls(f"open {name}")["spin"]
    assert waiting["focused"] and not waiting["enabled"]
    dump = cabinet.do("press coin", f"tap {cabinet.centre('spin')}" if how == "tap" else how)
    assert dump["credits"] == 0 and dump["game"]["spinning"]
    [meters] = [each for key, each in cabinet.status()["meters"].items() if key != "cabinet"]
    assert (meters["games"], meters["plays"]) == (1, 1)


@pytest.mark.parametrize("name, button", [("shapes", "spin"), ("crosssum", "start")])
def test_the_focus_waits_on_the_way_to_play_when_the_money_runs_out(play, name, button):
    cabinet = play(COIN + LAST_SPIN + "pay_three = 0\npay_two = 0\n")
    controls = cabinet.controls(f"open {name}", "press coin", "press select", "wait 70000")
    assert controls[button]["focused"] and not controls[button]["enabled"]
    assert cabinet.do("press select")["screen"] == name


def test_a_top_up_adds_to_the_balance_and_not_to_the_score(play, kioskade):
    cabinet = play(COIN + "[coins]\ntop_up = yes\n[shapes]\npaytable = arcade\nstart_balance = 7\n"
                   "pay_three = 0\npay_two = 0\n", saved=True)
    cabinet.do("open shapes", *["press coin"] * 3, "press new-game")
    assert cabinet.controls()["new-game"]["label"] == "ADD $7"
    dump = cabinet.do("press new-game")
    assert (dump["credits"], dump["game"]["balance"]) == (1, 14)
    game = cabinet.game(*["press spin", "wait 6000"] * 2)
    assert (game["balance"], game["game_over"]) == (4, {"score": 7, "place": 0})
    assert cabinet.game("press new-game")["balance"] == 11
    meters = cabinet.status()["meters"]["shapes"]
    assert [meters[name] for name in ("games", "top_ups", "granted", "discarded")] == [2, 1, 21, 0]
    assert ",top-up," in kioskade("history", "--csv", "--state-dir", "state").stdout


def test_four_coins_in_a_row_buy_five_credits(play):
    ini = COIN + "[coins]\nbonus_every = 4\n"
    cabinet = play(ini, saved=True)
    assert "4 COINS = 5 CREDITS" in cabinet.texts()
    assert cabinet.do(*["press coin"] * 3)["credits"] == 3
    cabinet.kill()
    cabinet = play(ini, saved=True)
    assert cabinet.do("press coin")["credits"] == 5
    cabinet.do(*["press coin"] * 3, "open shapes", "press spin")
    assert cabinet.do("press coin")["credits"] == 8
    meters = cabinet.status()["meters"]["cabinet"]
    assert (meters["credits_bought"], meters["bonus_credits"]) == (8, 1)


@pytest.mark.parametrize("value, one, two, four", [("€0.50", "€0.50", "€1.00", "€2.00"),
                                                   ("0,5 €", "0,5 €", "1,0 €", "2,0 €"),
                                                   ("20p", "20p", "40p", "80p")])
def test_prices_are_shown_in_real_coins(play, value, one, two, four):
    cabinet = play(COIN + f"coins_per_credit = 2\n[coins]\nvalue = {value}\nbonus_every = 4\n")
    assert {f"INSERT {two}", f"{four} = 3 CREDITS"} <= cabinet.texts()
    assert {f"INSERT {one} MORE", f"INSERT {one}"} <= cabinet.texts("open shapes", "press coin")


@pytest.mark.parametrize("line, cure", [
    *[(f"value = {bad}", "like €0.50") for bad in ("a pound", "0", "1.000", ".50", "-1", "1 or 2")],
    ("bonus_every = 3", "use a multiple of that, like 8")])
def test_a_bad_price_is_refused_with_its_line(kioskade, tmp_path, line, cure):
    (tmp_path / "k.ini").write_text(f"[cabinet]\ncoins_per_credit = 2\n[coins]\n{line}\n")
    said = kioskade("check-config", "k.ini", status=1).stderr
    assert "k.ini:4:" in said and cure in said


@pytest.mark.parametrize("name", ["shapes", "crosssum"])
def test_holding_select_for_the_pin_spends_no_credit(play, name):
    cabinet = play(COIN + "[service]\npin = 1234\n")
    dump = cabinet.do("press coin", f"open {name}", "hold select", "wait 5000", "release select")
    assert (dump["screen"], dump["credits"]) == ("service", 1)
    assert cabinet.do("press back", "wait 50", "hold select", "wait 100")["credits"] == 1
    assert cabinet.do("release select")["credits"] == 0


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

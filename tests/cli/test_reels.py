"""Reels and the lobby, played through replay."""

import pytest

SPIN = ("press spin", "wait 8000")
ORBIT = "[cabinet]\ngames = reels\n"
OWN = ORBIT + "[reels]\nmachine = own.ini\n"


def machine(weights, balance=10, bets="1, 3, 5"):
    """Three symbols, and wins that overlap: three bells are also a pair, and one bell."""
    return f"""
[machine]
name = Own
reels = 3
bets = {bets}
start_balance = {balance}
[symbol bell]
weight = {weights[0]}
[symbol plum]
weight = {weights[1]}
[symbol dud]
weight = {weights[2]}
role = loser
[win one-bell]
match = bell, any, any
order = any
pays = 2
[win three-bells]
match = bell, bell, bell
pays = 50
[win pair]
match = same, same, any
order = any
pays = 7
"""


@pytest.fixture
def own(play, tmp_path):
    def start(weights, saved=False, ini="", **options):
        (tmp_path / "own.ini").write_text(machine(weights, **options))
        return play(OWN + ini, saved=saved)

    return start


def orbit_pays(line):
    stars = line.count("star")
    most = max((line.count(name) for name in line if name != "black-hole"), default=0)
    return max((0, 2, 20, 1000)[stars], (0, 0, 6, 150)[most])


def test_orbit_opens_on_three_stars_and_pays_each_bet(play):
    cabinet = play(ORBIT)
    game = cabinet.game()
    assert (game["balance"], game["bet"], game["reels"]) == (100, 1, ["star"] * 3)
    balance = cabinet.game("press cheat", "wait 9000")["balance"]
    wins = 0
    for bet in (3, 5, 1):
        assert cabinet.game("press bet")["bet"] == bet
        for _ in range(20):
            game = cabinet.game(*SPIN)
            balance += bet * (orbit_pays(game["reels"]) - 1)
            assert (game["balance"], game["win"]) == (balance, bet * orbit_pays(game["reels"]))
            wins += game["win"] > 0
    assert wins > 3


@pytest.mark.parametrize("weights, win", [
    ((1, 0, 0), 50),
    (("1, 0, 1", 0, "0, 1, 0"), 7),
    (("0, 1, 0", 0, "1, 0, 1"), 2),
    ((0, 0, 1), 0),
])
def test_only_the_best_win_is_paid_and_the_loser_spoils_nothing(own, weights, win):
    assert own(weights).game(*SPIN)["balance"] == 9 + win


def test_a_bet_above_the_balance_cannot_be_played_and_an_empty_purse_does_nothing(own):
    cabinet = own((0, 0, 1), balance=4)
    assert cabinet.game("press bet", *SPIN, *SPIN)["balance"] == 1
    controls = cabinet.controls()
    assert not controls["spin"]["enabled"] and controls["bet"]["focused"]
    game = cabinet.game("press select", "press select", *SPIN, *SPIN)
    assert (game["bet"], game["balance"]) == (1, 0)
    assert cabinet.game("press new-game")["balance"] == 4


def test_cheat_works_with_no_money_and_takes_no_stake(own):
    cabinet = own((0, 1, 20), balance=3)
    assert cabinet.game("press bet", *SPIN)["balance"] == 0
    assert cabinet.game("press cheat", "wait 300")["spinning"]
    game = cabinet.game("wait 4000")
    assert (game["reels"], game["balance"], game["spinning"]) == (["plum"] * 3, 21, False)


@pytest.mark.parametrize("weights, ini", [
    (("1, 0, 1", "0, 1, 0", 1), ""),
    ((1, 1, 1000), ""),
    ((1, 1, 1), "cheat = off\n"),
    ((1, 1, 1), "[cabinet]\nplay = coin\n"),
])
def test_cheat_is_off_where_it_is_unwanted_or_would_not_end(own, weights, ini):
    cabinet = own(weights, ini=ini)
    assert "cheat" not in cabinet.controls()
    assert not cabinet.game("press cheat")["spinning"]


def test_a_restart_in_mid_spin_keeps_the_spin_the_bet_and_the_place(play):
    cabinet = play(saved=True)
    game = cabinet.game("open reels", "press bet", "press spin", "wait 400")
    cabinet.kill()
    after = play(saved=True, seed=9).do()
    assert (after["screen"], after["game"]) == ("reels", {**game, "spinning": False})


def test_an_edited_machine_keeps_its_balance(own, play, tmp_path):
    cabinet = own((1, 0, 0), saved=True)
    assert cabinet.game("press bet", "press bet", *SPIN)["balance"] == 255
    cabinet.close()
    (tmp_path / "own.ini").write_text(machine((1, 1, 1), bets="2, 9").replace("bell", "gong"))
    game = play(OWN, saved=True).game()
    assert (game["balance"], game["bet"]) == (255, 2) and "bell" not in game["reels"]


def test_a_broken_machine_leaves_the_other_games(play):
    gone = "[reels]\nmachine = gone\n"
    assert play("[cabinet]\ngames = reels, shapes\n" + gone).do()["screen"] == "shapes"
    assert play(ORBIT + gone).do()["screen"] == "out-of-order"


@pytest.mark.parametrize("name", ["shapes", "reels"])
@pytest.mark.parametrize("size", ["320x240", "480x800"])
def test_leaving_in_mid_spin_loses_nothing(play, name, size):
    cabinet = play(size=size)
    assert cabinet.choose(name)["screen"] == name
    game = cabinet.choose("spin", "wait 200")["game"]
    assert cabinet.choose("back")["screen"] == "lobby"
    assert cabinet.tap(name)["game"] == {**game, "spinning": False}
    assert cabinet.tap("back")["screen"] == "lobby"

"""A video slot in play: its bets, its pay table, and rounds of free spins."""

import csv
import io

import pytest
from conftest import sample

ONLY = "[cabinet]\ngames = m.ini\n[attract]\nafter = 0\n"
SPIN = ("press spin", "wait 8000")

# Every spin is the same: two lines of 5 times the bet, and three scatters that pay the stake.
SURE = """\
[machine]
rows = 3
bets = 1, 3, 10
start_balance = 1000
[strips]
1 = s, a, a
2 = s, a, a
3 = s, a, a
[lines]
1 = 1, 1, 1
2 = 2, 2, 2
[symbol a]
[symbol s]
role = scatter
pays = 0, 0, 1
free_spins = 0, 0, 4
[win anything]
match = any, any, any
pays = 5
[free-spins]
multiplier = 2
retrigger = no
"""


@pytest.fixture
def sure(play, tmp_path):
    def start(text=SURE, ini=""):
        (tmp_path / "m.ini").write_text(text)
        return play(ONLY + ini, saved=True)

    return start


@pytest.fixture
def plays(kioskade):
    def read():
        text = kioskade("history", "--csv", "--state-dir", "state").stdout
        return [(row["kind"], int(row["stake"]), int(row["payout"]))
                for row in csv.DictReader(io.StringIO(text))]

    return read


def assert_books_balance(session, balance):
    status = session.status()
    meters = status["meters"]["reels-m"]
    assert status["games"]["reels-m"]["balance"] == balance == (
        meters["granted"] + meters["won"] - meters["wagered"])


def test_a_round_takes_no_stake_multiplies_and_locks_the_bet(sure, plays):
    session = sure()
    assert session.game("press bet", *SPIN)["free_spins"] == 4
    controls = session.controls()
    assert controls["spin"]["label"] == "FREE SPIN"
    assert [name for name in controls if controls[name]["enabled"]] == ["spin", "rules"]
    game = session.game("press bet", "press new-game", "press max-bet", *SPIN * 4)
    assert (game["free_spins"], game["bet"], game["balance"]) == (0, 3, 1000 - 6 + 36 + 4 * 72)
    assert plays() == [("spin", 6, 36)] + [("free-spin", 0, 72)] * 4
    assert session.status()["meters"]["reels-m"]["free_spins"] == 4
    assert_books_balance(session, game["balance"])


def test_pressing_away_stakes_nothing_until_the_total_has_been_seen(sure, plays):
    session = sure()
    session.do(*SPIN * 4, "press spin")
    while session.game("wait 100")["spinning"]:
        pass
    session.do(*["press spin", "wait 100"] * 11)
    assert len(plays()) == 5
    session.do("wait 200", "press spin")
    assert plays()[5:] == [("spin", 2, 12)]


def test_free_spins_are_played_with_an_empty_purse(sure):
    penniless = SURE.replace("1000", "2").replace("pays = 0, 0, 1\n", "").replace(
        "any, any, any", "s, a, s").replace("1 = s, a, a", "1 = s, s, s").replace(
        "3 = s, a, a", "3 = a, a, a")
    session = sure(penniless)
    assert session.game(*SPIN)["balance"] == 0
    assert session.controls()["spin"]["enabled"]
    assert session.game(*SPIN * 4)["free_spins"] == 0
    controls = session.controls()
    assert not controls["spin"]["enabled"] and controls["new-game"]["focused"]


@pytest.mark.parametrize("moment", ["disk stall", "wait 0", "wait 500", "wait 2500", "wait 9000"])
def test_a_kill_at_every_step_of_a_round_loses_nothing(sure, plays, moment):
    saved = 0
    for step in range(5):
        session = sure()
        if moment == "disk stall":
            session.do(moment, "press spin", "wait 500")
            session.kill()
            session = sure()
            assert len(plays()) == saved
        session.do("press spin", *[moment] * (moment != "disk stall"))
        session.kill()
        saved += 1
        session = sure()
        game = session.game()
        assert (game["free_spins"], game["balance"]) == (4 - step, 1000 - 2 + 12 + 24 * step)
        assert_books_balance(session, game["balance"])
        session.kill()
    assert plays() == [("spin", 2, 12)] + [("free-spin", 0, 24)] * 4


@pytest.mark.parametrize("edit, each", [
    (lambda text: text.replace("1, 3, 10", "100, 500"), 72),
    (lambda text: text.replace("1, 3, 10", "1"), 72),
    (lambda text: text.replace("rows = 3", "rows = 3\ncost = 50"), 72),
    (lambda text: text.replace("multiplier = 2", "multiplier = 50"), 72),
    (lambda text: text.replace("free_spins = 0, 0, 4\n", "").split("[free-spins]")[0], 72),
    (lambda text: text.replace("1, 3, 10", "2, 4").replace("pays = 5", "pays = 10, 400"), 72),
    (lambda text: "[machine]\nreels = 4\n[symbol z]\npays = 0, 0, 0, 7\n", 42)])
def test_an_edit_keeps_the_spins_owed_on_their_own_terms(sure, plays, edit, each):
    session = sure()
    before = session.game("press bet", *SPIN * 2)
    session.close()
    session = sure(edit(SURE))
    game = session.game()
    assert (game["balance"], game["free_spins"]) == (before["balance"], 3)
    game = session.game(*SPIN * 3)
    assert plays()[2:] == [("free-spin", 0, each)] * 3 and game["free_spins"] == 0
    assert_books_balance(session, before["balance"] + 3 * each)


def test_the_screen_comes_back_from_a_kill_as_it_was(play, tmp_path):
    ini = "[cabinet]\ngames = wildwood\n[attract]\nafter = 0\n"
    for seed in sample(range(1, 13)):
        session = play(ini, saved=True, seed=seed)
        session.do("press spin", "wait 60000", "shot before.png")
        session.kill()
        session = play(ini, saved=True)
        session.do("shot after.png")
        session.kill()
        assert (tmp_path / "before.png").read_bytes() == (tmp_path / "after.png").read_bytes()
    assert session.status()["meters"]["reels-wildwood"]["won"] > 0


@pytest.mark.parametrize("balance, bet", [(1000, 10), (19, 3), (2, 1)])
@pytest.mark.parametrize("button", ["max-bet", "skip"])
def test_max_bet_spins_at_the_most_that_the_balance_covers(sure, plays, balance, bet, button):
    assert sure(SURE.replace("1000", str(balance))).game(f"press {button}")["bet"] == bet
    assert plays() == [("spin", 2 * bet, 12 * bet)]


def test_cheat_is_for_one_line_and_gives_no_free_spins(sure):
    session = sure()
    assert "cheat" not in session.controls()
    session.close()
    game = sure(SURE.replace("2 = 2, 2, 2\n", "")).game("press cheat", "wait 9000")
    assert (game["grid"][0], game["win"], game["free_spins"]) == (["a"] * 3, 6, 0)


@pytest.mark.parametrize("name", ["reels", "wildwood"])
def test_the_pay_table_goes_round_its_pages_by_one_button_and_by_touch(play, tmp_path, name):
    session = play(size="320x240")
    session.do(f"open {name}", "press hint", "wait 500")
    seen = []
    while len(seen) < 2 or seen[-1] != seen[0]:
        session.do("shot page.png", "press select", "wait 500")
        seen.append((tmp_path / "page.png").read_bytes())
        assert len(seen) < 12
    assert len(set(seen)) == len(seen) - 1 > 1
    assert not session.game("press spin")["spinning"]
    session.tap("back")
    assert "spin" in session.controls() and session.do()["screen"] == "reels"


@pytest.mark.parametrize("ini, games", [
    ("", ["shapes", "reels", "wildwood", "crosssum"]),
    ("[cabinet]\ngames = shapes, reels, crosssum", ["shapes", "reels", "crosssum"]),
    ("[reels]\nmachine = wildwood", ["shapes", "reels", "crosssum"])])
def test_the_showpiece_is_only_in_the_default_lobby(play, kioskade, ini, games):
    assert list(play(ini, size="320x240").controls()) == games
    assert kioskade("check-config", "kioskade.ini").stderr == ""

"""A prize machine, as its visitors, its staff and its operator meet it."""

import csv
import io
import json
import os
import re
import subprocess

import pytest
from session import ROOT

SYMBOLS = "[symbol cup]\nglyph = ☕\n[symbol cake]\nglyph = 🍰\n"
COFFEE = "[win coffee]\nmatch = cup, cup, cup\nprize = Free coffee\n"
CAKE = "[win cake]\nmatch = cake, cake, cake\nprize = Cake\n"
SWEET = "[win sweet]\nmatch = any, any, any\nprize = Sweet\n"
SPIN = ("press spin", "wait 4000")
STATE = ("--state-dir", "state")


@pytest.fixture
def stand(play, tmp_path):
    def start(wins=SWEET, turn=10, ini="", **options):
        (tmp_path / "fair.ini").write_text(f"[machine]\nnext_turn = {turn}\n{SYMBOLS}{wins}")
        return play("[cabinet]\ngames = fair.ini\n" + ini, saved=True, **options)

    return start


def visit(session, times):
    """What so many visitors win."""
    return [session.game("wait 20000", *SPIN)["prize"] for _ in range(times)]


def stock(session):
    rows = session.status()["prizes"]["reels-fair"]
    return {row["name"]: (row["given"], row["left"]) for row in rows}


def table(kioskade, *arguments):
    return list(csv.DictReader(io.StringIO(kioskade(*arguments, "--csv", *STATE).stdout)))


def test_there_is_one_button_and_no_money(stand):
    session = stand(COFFEE + "stock = 7\n", ini="title = Corner Café\n", size="1920x1080")
    now = session.do("press cheat", "press new-game", "press bet", "press max-bet", "wait 5000")
    assert [each["id"] for each in now["controls"] if each["enabled"]] == ["spin"]
    assert {"Corner Café", "Free coffee", "7 left"} <= set(now["texts"])
    assert not any("$" in text for text in now["texts"]) and "balance" not in now["game"]
    assert session.status()["meters"] == {} and stock(session) == {"Free coffee": (0, 7)}
    assert len(set(now["game"]["reels"])) > 1


def test_a_win_stays_up_with_its_code_and_time_until_the_next_turn(stand):
    session = stand(turn=30, ini="[attract]\nafter = 10\n")
    won = session.do("clock 2027-01-04 14:30", *SPIN)
    code = won["game"]["claim"]
    assert re.fullmatch(r"[A-Z]{2}001", code)
    assert {"YOU WON", "Sweet", code, "Jan 04 14:30"} <= set(won["texts"])
    assert code in session.texts("press spin", "press select", "tap 700 300", "wait 27000")
    assert stock(session) == {"Sweet": (1, None)}
    assert code not in session.texts("wait 1500")
    assert session.game(*SPIN)["claim"][2:] == "002"


def test_a_short_turn_still_shows_a_win_and_a_loss(stand):
    session = stand(COFFEE, turn=0)
    while not (game := session.game("press spin", "wait 2500"))["prize"]:
        assert "No prize this time" in session.texts()
    assert not session.controls()["spin"]["enabled"]
    assert game["claim"] in session.texts("wait 12000")
    assert session.controls()["spin"]["enabled"]


def test_staff_allow_a_turn_by_their_button_even_from_attract_mode(stand):
    session = stand(COFFEE + "[symbol dud]\nweight = 9999\n", turn="staff")
    assert "Ask our staff for a turn" in session.texts(*SPIN, *SPIN)
    idle = session.do("wait 600000")
    assert idle["screen"] == "attract" and "Ask our staff for a turn" in idle["texts"]
    assert session.controls("on KEY_T", "off KEY_T")["spin"]["enabled"]
    session.do("press spin", "press next-turn", "wait 4000", *SPIN)
    assert session.status()["meters"]["reels-fair"]["plays"] == 2


@pytest.mark.parametrize("pin, allowed", [("2580", True), ("1111", False)])
def test_staff_allow_a_turn_by_the_pin(stand, pin, allowed):
    session = stand(turn="staff", ini="[service]\npin = 2580\n")
    session.do(*SPIN, "wait 3600000")
    for control in ("staff", *(f"key-{digit}" for digit in pin), "enter"):
        session.tap(control)
    now = session.do("wait 40000")
    assert now["screen"] == "reels" and (now["game"]["prize"] is None) == allowed
    assert session.controls()["spin"]["enabled"] == allowed


def test_a_restart_shows_the_win_again_and_gives_no_turn_or_pulse(stand):
    session = stand(turn="staff")
    code = session.game(*SPIN)["claim"]
    session.kill()
    again = stand(turn="staff")
    assert not any("prize" in again.do("wait 100")["lamps"] for _ in range(30))
    assert again.game(*SPIN)["claim"] == code and stock(again) == {"Sweet": (1, None)}


@pytest.mark.parametrize("keys, tenths", [("", 5), ("pulse = 3000\n", 30), ("pulse = 0\n", 0)])
def test_a_win_pulses_once_and_only_after_it_is_saved(stand, keys, tenths):
    session = stand(SWEET + keys, turn=0)

    def lamp(steps):
        return "".join(str(int("prize" in session.do("wait 100")["lamps"])) for _ in range(steps))

    session.do("disk stall", "press spin")
    assert "1" not in lamp(35) and session.game()["spinning"]
    session.do("disk resume")
    assert lamp(80).strip("0") == "1" * tenths


def test_the_prize_lamp_cannot_be_a_buttons(kioskade, tmp_path):
    (tmp_path / "k.ini").write_text("[lamps]\nspin = bell, LED_NUML\nprize = led_numl\n")
    errors = kioskade("check-config", "k.ini", status=1).stderr
    assert "k.ini:3: prize: LED_NUML is the lamp of spin too" in errors


def test_a_demo_never_stops_on_a_line_and_gives_nothing(stand):
    session = stand(SWEET + "stock = 5\n", ini="[attract]\nafter = 10\n")
    session.do("wait 11000")
    for _ in range(60):
        now = session.do("wait 700")
        assert "DEMO" in now["texts"] and "YOU WON" not in now["texts"]
        assert "prize" not in now["lamps"]
    assert stock(session) == {"Sweet": (0, 5)}
    assert not session.game("tap 700 300")["spinning"]


def test_when_all_is_gone_the_screen_says_so_and_nothing_spins(stand):
    session = stand(COFFEE + "stock = 1\n" + SWEET + "stock = 3\n")
    assert sorted(visit(session, 4)) == ["Free coffee", "Sweet", "Sweet", "Sweet"]
    now = session.do("wait 20000", *SPIN)
    assert "THANK YOU" in now["texts"] and now["game"]["prizes"] == []
    assert session.status()["meters"]["reels-fair"] == {"plays": 4, "prizes": 4}
    assert "Thank you for playing" in session.texts("wait 130000")


def test_a_daily_limit_holds_until_midnight(stand):
    session = stand(SWEET + "stock = 3\nper_day = 2\n", ini="[attract]\nafter = 0\n")
    session.do("clock 2027-01-04 23:00")
    assert visit(session, 3) == ["Sweet", "Sweet", None]
    assert any("more tomorrow" in text for text in session.texts())
    assert session.game("wait 3600000")["prizes"] == ["Sweet"]
    assert visit(session, 2) == ["Sweet", None]
    assert not any("tomorrow" in text for text in session.texts())


def test_the_rarest_win_is_given_in_whatever_order_they_stand(stand):
    session = stand(SWEET + COFFEE)
    for _ in range(25):
        game = session.game("wait 20000", *SPIN)
        assert game["prize"] == ("Free coffee" if set(game["reels"]) == {"cup"} else "Sweet")
    assert stock(session)["Free coffee"][0] > 0


@pytest.mark.parametrize("edited, name, left", [
    (SWEET + "stock = 4\n", "Sweet", 1),
    (SWEET + "stock = 2\n", "Sweet", 0),
    (CAKE + "stock = 9\n" + SWEET + "stock = 5\n", "Sweet", 2),
    (SWEET.replace("win sweet", "win thanks") + "stock = 5\n", "Sweet", 2),
    (SWEET.replace("Sweet", "A sweet") + "stock = 5\n", "A sweet", 2),
    (SWEET.replace("Sweet", "Sweat") + "stock = 5\n", "Sweat", 2),
    (SWEET.replace("Sweet", "SWEET").replace("sweet", "x") + "stock = 5\n", "SWEET", 2),
])
def test_no_edit_brings_back_what_was_given(stand, edited, name, left):
    session = stand(SWEET + "stock = 5\n")
    visit(session, 3)
    session.close()
    for wins in (COFFEE, edited):
        session = stand(wins)
        session.do()
        session.close()
    assert stock(session)[name] == (3, left)


def test_a_new_prize_in_an_old_ones_place_has_its_own_stock(stand):
    session = stand(SWEET + "stock = 1\n")
    visit(session, 1)
    session.close()
    session = stand(SWEET.replace("Sweet", "Keyring") + "stock = 1\n")
    assert visit(session, 2) == ["Keyring", None]
    assert stock(session) == {"Keyring": (1, 0), "Sweet": (1, 0)}


def test_a_trial_win_is_put_back_for_the_same_day(stand):
    session = stand(SWEET + "stock = 2\nper_day = 1\n")
    code = session.game("clock 2027-01-04 09:00", *SPIN)["claim"]
    session.do("press service")
    for control in ("prizes", f"claim-{code}", "put-back", f"claim-{code}"):
        session.tap(control)
    assert list(session.controls()) == ["back"] and stock(session) == {"Sweet": (1, 2)}
    assert "PUT BACK" in session.texts("press service")
    assert visit(session, 2) == ["Sweet", None]


@pytest.mark.parametrize("file, games, words", [
    ("machines/Giveaway.ini", "giveaway", "rename it to giveaway.ini"),
    ("giveaway.ini", "giveaway", "move it into machines/"),
    ("machines/fair.ini", "fair", "they would need a keyboard"),
])
def test_a_stand_that_would_surprise_its_owner_gets_a_warning(kioskade, tmp_path, file, games,
                                                              words):
    (tmp_path / "machines").mkdir()
    (tmp_path / file).write_text(f"[machine]\nnext_turn = staff\n{SYMBOLS}{COFFEE}")
    (tmp_path / "k.ini").write_text(f"[cabinet]\ngames = {games}\n")
    assert words in kioskade("check-config", "k.ini", *STATE).stderr


def test_wins_with_one_prize_share_its_stock(stand):
    session = stand(COFFEE + "stock = 2\n" + SWEET.replace("Sweet", "Free coffee"))
    assert visit(session, 3) == ["Free coffee", "Free coffee", None]


@pytest.mark.parametrize("work", ["tap", "choose"])
def test_staff_hand_a_win_over_and_change_the_stock(stand, kioskade, work):
    session = stand(SWEET + "stock = 12\n", turn="staff")
    work = getattr(session, work)
    session.do("clock 2027-01-04 10:00")
    codes = [session.game("press next-turn", *SPIN)["claim"] for _ in range(10)]
    session.do("press service")
    work("prizes")
    work(f"claim-{codes[-1]}")
    work("confirm")
    work("next")
    for control in (f"claim-{codes[0]}", "confirm", f"claim-{codes[0]}", "undo"):
        work(control)
    for control in ("stock", "prize-1", "plus-10", "minus-1", "save", "prize-1", "none", "back"):
        work(control)
    assert stock(session) == {"Sweet": (10, 11)}
    assert "HANDED OVER" in session.texts("press service")
    session.do("press service")
    work("prizes")
    assert work("next-turn")["screen"] == "reels" and session.controls()["spin"]["enabled"]
    assert table(kioskade, "report") == [
        {"date": "2027-01-04", "game": "reels-fair", "prize": "Sweet", "given": "10",
         "handed_over": "1", "put_back": "0", "visitors_that_day": "10"}]
    session.close()
    again = stand(SWEET + "stock = 12\n")
    again.do()
    assert stock(again) == {"Sweet": (10, 11)}


def test_a_cabinet_with_no_prizes_has_no_page_for_them(play):
    assert "prizes" not in play().controls("press service")


def test_history_report_status_and_metrics_agree(stand, kioskade):
    name = '=Tea, "hot" \\ 100%s'
    session = stand(COFFEE.replace("Free coffee", name) + "stock = 50\n" + CAKE)
    wins = {}
    for day in ("2027-01-04", "2027-01-05"):
        session.do(f"clock {day} 10:00")
        wins[day] = visit(session, 20)
    teas = sum(won.count(name) for won in wins.values())

    report = json.loads(kioskade("report", "--json", *STATE).stdout)["prizes"]
    assert {(row["date"], row["prize"]): (row["given"], row["visitors_that_day"])
            for row in report} == {(day, prize): (won.count(prize), 20)
                                   for day, won in wins.items() for prize in won if prize}
    assert {row["prize"] for row in table(kioskade, "report")} == {"'" + name, "Cake"}
    assert name in kioskade("report", *STATE).stdout and name in kioskade("status", *STATE).stdout

    rows = table(kioskade, "history")
    assert [row["prize"].lstrip("'") or None for row in rows] == sum(wins.values(), [])
    assert [int(row["stock_left"]) for row in rows if row["win"] == "coffee"] == \
        list(range(49, 49 - teas, -1))
    assert {(row["kind"], row["stake"], row["payout"]) for row in rows} == {("spin", "0", "0")}
    assert "$" not in kioskade("history", *STATE).stdout
    session.do("press service")
    assert "$" not in str(session.tap("plays")["game"]["lines"])

    metrics = kioskade("status", "--prometheus", *STATE).stdout
    labels = f'{{game="reels-fair",prize={json.dumps(name)}}}'
    assert f"kioskade_prizes_given_total{labels} {teas}\n" in metrics
    assert f"kioskade_prizes_left{labels} {50 - teas}\n" in metrics
    if "PROMTOOL" in os.environ:
        subprocess.run([os.environ["PROMTOOL"], "check", "metrics"], input=metrics, text=True,
                       check=True)


def test_the_odds_are_for_the_stock_in_hand(stand, kioskade):
    def odds():
        sheet = json.loads(kioskade("odds", "fair.ini", "--json", *STATE).stdout)
        return sheet["outcomes"], sheet["visitors"], [win["ways"] for win in sheet["wins"]]

    session = stand(COFFEE + "stock = 1\n" + CAKE + "stock = 100\n")
    assert odds() == (8, 701, [1, 1])
    while visit(session, 1) != ["Free coffee"]:
        pass
    cakes = stock(session)["Cake"][1]
    assert odds() == (7, 7 * cakes, [0, 1])
    text = kioskade("odds", "fair.ini", *STATE).stdout
    assert "none left" in text and f"about {7 * cakes} visitors" in text and "$" not in text


@pytest.mark.parametrize("text, line, words", [
    (COFFEE + "pays = 5\n", 8, "pays: this is for play money, and line 7 gives a prize"),
    (COFFEE + "[win cake]\nmatch = cake, any, any\npays = 5\n", 10, "one or the other"),
    ("pays = 0, 0, 5\n" + COFFEE, 5, "pays: this is for play money"),
    (COFFEE + "[win cake]\nmatch = cake, any, any\n", 8, "like prize = Free coffee"),
    ("[win cake]\nmatch = cake, any, any\npays = 5\nstock = 3\n", 8, "for a win with a prize"),
    (COFFEE + "stock = -1\n", 8, "stock:"),
    (COFFEE + "per_day = 0\n", 8, "per_day:"),
    (COFFEE + "image = lost.png\n", 8, "lost.png"),
    (COFFEE.replace("Free coffee", ""), 7, "prize:"),
    (COFFEE + "stock = 1\n" + CAKE.replace("Cake", "Free coffee") + "stock = 2\n", 12, "share it"),
    (COFFEE + "[machine]\nnext_turn = soon\n", 9, "staff, or a number of seconds"),
    (COFFEE + "[machine]\nrows = 3\n", 9, "a prize machine has one row"),
    (COFFEE.replace("cup\n", "cup, cup, cup, cup\n") + "[machine]\nreels = 6\n"
     + "".join(f"[symbol s{i}]\n" for i in range(7)), 7, "6 reels may have 8 symbols"),
])
def test_a_mistake_is_named_with_its_line(kioskade, tmp_path, text, line, words):
    (tmp_path / "fair.ini").write_text(SYMBOLS + text)
    (error,) = kioskade("odds", "fair.ini", *STATE, status=1).stderr.splitlines()
    assert f"fair.ini:{line}: " in error and words in error


def test_prizes_are_refused_in_coin_play(kioskade, tmp_path):
    (tmp_path / "k.ini").write_text("[cabinet]\ngames = shapes, giveaway\nplay = coin\n")
    errors = kioskade("check-config", "k.ini", status=1).stderr
    assert "k.ini:3: play: " in errors and "giveaway.ini gives prizes" in errors
    kioskade("replay", "-", "--config", "k.ini", stdin="open giveaway\n", status=1)


def test_the_example_gives_prizes_as_shipped(play):
    session = play((ROOT / "config/examples/prize-stand.ini").read_text())
    assert session.game()["prizes"] == ["Teddy bear", "Slice of cake", "Free coffee", "Balloon"]
    assert any(visit(session, 30))

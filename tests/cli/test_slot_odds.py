"""The odds and the payouts of machines with rows, lines, ways, wilds and free spins."""

import csv
import io
import json
import math
import re
from pathlib import Path

import brute_force
import pytest
from conftest import sample

ROOT = Path(__file__).resolve().parents[2]
PUBLISHED = ROOT.parent / "shared/data/machines"
ONLY = "[cabinet]\ngames = m.ini\n"


@pytest.fixture
def odds(kioskade):
    return lambda *arguments: json.loads(kioskade("odds", *arguments, "--json").stdout)


def with_free_spins(machine, screens):
    """The mean and mean square of a paid spin, by letting rounds run one level deeper at a time."""
    def moments(times, mean, square):
        pairs = [(float(chance), times * (won + scattered), spins)
                 for chance, won, scattered, spins in screens]
        return (sum(p * (w + n * mean) for p, w, n in pairs),
                sum(p * ((w + n * mean) ** 2 + n * (square - mean ** 2)) for p, w, n in pairs))

    before, free = None, moments(machine.multiplier, 0, 0)
    while machine.retrigger and free != pytest.approx(before, rel=1e-13):
        before, free = free, moments(machine.multiplier, *free)
    return moments(1, *free)


@pytest.mark.parametrize("seed", sample(range(120)))
def test_a_small_machine_agrees_with_brute_force(kioskade, odds, tmp_path, seed):
    machine, bet = brute_force.make_up(seed), brute_force.BETS[seed // 4 % 2]
    (tmp_path / "m.ini").write_text(machine.text())
    screens, stake = machine.screens(bet), bet * machine.cost
    lines, scatters, awarded = (sum(screen[0] * screen[i] for screen in screens) for i in (1, 2, 3))
    if machine.retrigger and awarded >= 1:
        assert "they would never end" in kioskade("odds", "m.ini", status=1).stderr
        return
    sheet = odds("m.ini", "--bet", bet)
    mean, square = with_free_spins(machine, screens)
    parts = {"lines": lines / stake, "scatters": scatters / stake,
             "free_spins": (mean - lines - scatters) / stake}
    assert sheet["parts"] == pytest.approx({k: float(v) for k, v in parts.items()}, abs=1e-9)
    assert sheet["return"] == pytest.approx(sum(sheet["parts"].values()), rel=1e-15)
    assert sheet["stake"] == stake and "simulated" not in sheet
    assert sheet["standard_deviation"] == pytest.approx(
        math.sqrt(max(0, square - mean ** 2)) / stake, rel=1e-8, abs=1e-4)
    hit_rate = sum(chance for chance, won, scattered, _ in screens if won + scattered)
    assert sheet["hit_rate"] == pytest.approx(float(hit_rate))
    assert abs(sheet["hits"] - hit_rate * sheet["outcomes"]) <= 0.5
    starts = sum(chance for chance, _, _, spins in screens if spins)
    assert sheet.get("free_spins", {}).get("probability", 0) == pytest.approx(float(starts))
    assert sum(win["share"] for win in sheet["wins"]) == pytest.approx(float(mean > 0))


@pytest.mark.parametrize("seed", sample(range(200, 240)))
def test_each_spin_is_paid_as_brute_force_pays_it(kioskade, tmp_path, seed):
    machine, bet = brute_force.make_up(seed), brute_force.BETS[1]
    machine.retrigger = machine.retrigger and sum(s[0] * s[3] for s in machine.screens(1)) < 1
    (tmp_path / "m.ini").write_text(machine.text())
    (tmp_path / "k.ini").write_text(ONLY + "[attract]\nafter = 0\n")
    kioskade("replay", "-", "--config", "k.ini", "--state-dir", "state", "--seed", seed, "--size",
             "320x240", stdin="press bet\n" + "press spin\nwait 8000\n" * 40)
    plays = list(csv.DictReader(io.StringIO(
        kioskade("history", "--csv", "--state-dir", "state").stdout)))
    balance, owed = 100000, 0
    for play in plays:
        rows = [row.split(", ") for row in play["outcome"].split(" / ")]
        won, scattered, spins = machine.judge(list(zip(*rows)), bet)
        stake, times = (0, machine.multiplier) if owed else (bet * machine.cost, 1)
        balance += times * (won + scattered) - stake
        assert (play["kind"], int(play["stake"]), int(play["payout"]), int(play["balance"])) == (
            "free-spin" if owed else "spin", stake, times * (won + scattered), balance)
        owed = owed - 1 + spins * machine.retrigger if owed else spins
    assert len(plays) == 40


def percent(fraction, places):
    return f"{100 * fraction:.{places}f}"


@pytest.mark.skipif(not PUBLISHED.is_dir(), reason="the published machines are not in the project")
def test_published_machines_to_the_last_digit(odds):
    sheet = odds(PUBLISHED / "twenty-lines.ini")
    assert [percent(part, 3) for part in (sheet["return"], *sheet["parts"].values())] == [
        "97.046", "63.460", "6.976", "26.610"]
    assert [f"{figure:.6f}" for figure in sheet["free_spins"].values()] == ["0.011185", "11.259335"]
    sheet = odds(PUBLISHED / "ways.ini")
    assert [percent(part, 6) for part in (sheet["return"], sheet["parts"]["lines"])] == [
        "95.589483", "85.088469"]
    assert percent(odds(PUBLISHED / "doubling-wilds.ini")["return"], 6) == "95.546355"


def test_the_shipped_machines_are_fair_and_have_nothing_to_warn_of(kioskade, odds, tmp_path):
    assert 0.94 <= odds("wildwood")["return"] <= 0.96
    low, high = (odds("classic", "--bet", bet)["return"] for bet in (1, 3))
    assert 0.90 < low < high < 0.97
    (tmp_path / "k.ini").write_text("[cabinet]\nplay = coin\ngames = wildwood, classic\n")
    assert kioskade("check-config", "k.ini").stderr == ""


def test_six_reels_and_fifty_lines_have_an_exact_return_and_a_marked_spread(odds, tmp_path):
    lines = "".join(f"{n + 1} = {n % 5 + 1}, {n // 5 % 5 + 1}, {n // 25 + 1}, 3, 3, 3\n"
                    for n in range(50))
    (tmp_path / "m.ini").write_text(f"[machine]\nreels = 6\nrows = 5\n[lines]\n{lines}" + "".join(
        f"[symbol s{n}]\npays = 0, 0, 100, 0, 0, 100000\n" for n in range(12)))
    sheet = odds("m.ini")
    assert sheet["return"] == pytest.approx(100 * 11 / 12 ** 3 + 100000 / 12 ** 5, rel=1e-15)
    assert sheet["stake"] == 50 and sheet["simulated"]["spins"] == 10 ** 6
    assert 0 < sheet["simulated"]["hit_rate_margin"] < 0.001 < sheet["hit_rate"]


def test_a_typical_game_is_the_median_number_of_spins(odds, tmp_path):
    (tmp_path / "m.ini").write_text("[machine]\nbets = 5, 10\nstart_balance = 1000\n[symbol a]\n"
                                    "pays = 1, 1, 1\n[symbol b]\n")
    assert odds("m.ini")["typical_game"] == pytest.approx(400, abs=8)
    assert odds("m.ini", "--bet", 10)["typical_game"] == pytest.approx(200, abs=6)


def test_a_bet_that_the_machine_lacks_is_refused(kioskade):
    assert "the bets are $1, $3, $5" in kioskade("odds", "orbit", "--bet", 2, status=1).stderr
    assert "only the bet $5" in kioskade("odds", "shapes", "--bet", 2, status=1).stderr
    assert "--bet" in kioskade("odds", "orbit", "--bet", "x", status=2).stderr


def test_prizes_follow_the_bets_as_they_are_written(odds, tmp_path):
    (tmp_path / "m.ini").write_text("[machine]\nbets = 3, 1\n[symbol a]\n"
                                    "[win w]\nmatch = a, a, a\npays = $2,500, $800\n")
    assert [odds("m.ini", "--bet", bet)["wins"][0]["pays"] for bet in (1, 3)] == [800, 2500]


def test_over_a_hundred_percent_is_warned_of_in_coin_play_only(kioskade, tmp_path):
    (tmp_path / "m.ini").write_text("[machine]\nbets = 1, 2\n[symbol a]\n"
                                    "[win w]\nmatch = a, a, a\npays = 1, 3\n")
    for play, warns in (("free", False), ("coin", True)):
        (tmp_path / "k.ini").write_text(f"{ONLY}play = {play}\n")
        for command in (["check-config"], ["odds", "m.ini"]):
            said = kioskade(*command, "--config", "k.ini").stderr
            assert ("warning: it returns 150.00%" in said) == warns


GRID = """\
[machine]
reels = 3
rows = 2
bets = 1, 2
[strips]
1 = a, w, s, b, b, b
2 = a, w, s, b, b, b
3 = b, s, a, b, b, b
[lines]
1 = 1, 1, 1
2 = 2, 1, 2
[symbol a]
pays = 0, 2, 5
[symbol b]
[symbol w]
role = wild
multiplier = 2
[symbol s]
role = scatter
free_spins = 0, 0, 5
[win top]
match = b, b, b
pays = 10, 25
[free-spins]
multiplier = 3
"""
MISTAKES = [
    ("2 = a, w, s", "2 = a, ww, s", 7, 'strip 2: unknown symbol "ww"; the choices are a, b'),
    ("2 = a, w, s", "2 = a w s", 7, "Put a comma between stops"),
    ("2 = a, w, s", "2 = a, , s", 7, "stop 2 has no name; for a gap"),
    ("2 = a, w, s, b, b, b", "2 =", 7, "strip 2 is empty"),
    ("2 = a, w, s", "2 = " + "a, " * 1000 + "s", 7, "the limit is 1000 stops"),
    ("2 = a, w, s, b, b, b\n", "", 5, "reel 2 has no strip"),
    ("3 = b, s", "4 = b, s", 8, "number them from 1 to 3"),
    ("2 = 2, 1, 2", "2 = 2, 3, 2", 11, 'line 2 leaves the grid at reel 2, with "3"'),
    ("2 = 2, 1, 2", "2 = 0, 1, 2", 11, "rows count from 1 at the top"),
    ("2 = 2, 1, 2", "2 = 2, 1", 11, "2 rows for 3 reels"),
    ("2 = 2, 1, 2", "3 = 2, 1, 2", 9, "there is no line 2"),
    ("2 = 2, 1, 2", "101 = 2, 1, 2", 11, "from 1 to 100"),
    ("[symbol b]", "[symbol b]\nweight = 2", 15, "keep the strips or the weights"),
    ("0, 2, 5", "2, 5", 13, "2 amounts for 3 reels"),
    ("0, 2, 5", "0, -2, 5", 13, "from $0 to"),
    ("10, 25", "10, 25, 40", 23, "3 amounts for 2 bets"),
    ("10, 25", "10, lots", 23, "lots"),
    ("0, 0, 5", "0, 0, 5, 5, 5, 5, 5", 20, "7 amounts for a grid of 6"),
    ("0, 0, 5", "0, 0, 27", 20, "they would never end"),
    ("role = wild\n", "", 16, "add role = wild"),
    ("role = scatter\n", "", 19, "add role = scatter"),
    ("[symbol b]", "[symbol b]\nrole = blank\npays = 1, 1, 1", 16, "a blank has no run"),
    ("multiplier = 3", "multiplier = 0", 25, "from 1 to 50"),
    ("rows = 2", "rows = 6", 3, "from 1 to 5"),
    ("rows = 2", "rows = 2\ncost = 0", 4, "cost: "),
    ("[free-spins]", "[freespin]", 24, "did you mean [free-spins]?"),
    ("[free-spins]", "".join(f"[symbol x{n}]\nrole = wild\n" for n in range(4)) + "[free-spins]",
     30, "this wild is one too many; the limit is 4"),
]


@pytest.mark.parametrize("old, new, line, message", MISTAKES, ids=[m[3] for m in MISTAKES])
def test_a_mistake_is_refused_once_at_its_line(kioskade, tmp_path, old, new, line, message):
    assert old in GRID
    (tmp_path / "m.ini").write_text(GRID.replace(old, new, 1))
    [said] = kioskade("odds", "m.ini", status=1).stderr.splitlines()
    assert said.startswith(f"m.ini:{line}: ") and message in said


def test_a_prize_that_is_outbid_at_one_bet_is_warned_of(kioskade, tmp_path):
    (tmp_path / "m.ini").write_text(GRID + "[win flat]\nmatch = b, b, b\npays = 11\n")
    said = kioskade("odds", "m.ini").stderr
    assert re.findall(r"(\w+) is never paid at a bet of (..)", said) == [
        ("top", "$1"), ("flat", "$2")]


def test_ways_take_neither_lines_nor_wins(kioskade, tmp_path):
    (tmp_path / "m.ini").write_text(GRID.replace("rows = 2", "rows = 2\npay = ways"))
    said = kioskade("odds", "m.ini", status=1).stderr
    assert re.findall(r"m.ini:(\d+): .*pay = ways", said) == ["10", "22"]


@pytest.mark.parametrize("old, new, message", [
    ("2 = 2, 1, 2", "2 = 1, 1, 1", "line 2 is the same as line 1"),
    ("10, 25", "100,250", "this is one amount, $100,250"),
    ("free_spins = 0, 0, 5", "", "nothing gives free spins"),
    ("0, 2, 5", "5, 2, 0", "list them from the fewest up"),
    ("0, 0, 5", "0, 0, 0, 0, 5", "s can never pay")])
def test_warnings(kioskade, tmp_path, old, new, message):
    (tmp_path / "m.ini").write_text(GRID.replace(old, new))
    [said] = kioskade("odds", "m.ini").stderr.splitlines()
    assert "warning" in said and message in said


@pytest.mark.parametrize("old, new", [
    ("[free-spins]", "[Free Spins]"), ("a, w, s, b, b, b", "A,W,S,B,B,B,"), ("0, 2, 5", "0,2,5"),
    ("1 = 1, 1, 1\n2 = 2, 1, 2", "02 = 2,1,2\n01 = 1,1,1"), ("free_spins", "Free Spins"),
    ("0, 0, 5", "0, 0, 5, 5"), ("a, w, s, b, b, b", "a\tw\ts\tb\tb\tb\t"),
    ("a, w, s, b, b, b", "a  w s b b b"), ("2, 1, 2", "2\t1\t2"), ("2, 1, 2", "2 1 2")])
def test_as_people_write_them(odds, tmp_path, old, new):
    sheets = []
    for text in (GRID, GRID.replace(old, new)):
        (tmp_path / "m.ini").write_text(text)
        sheets.append(odds("m.ini"))
    assert sheets[0]["parts"] == sheets[1]["parts"] and sheets[0]["hits"] == sheets[1]["hits"]


def test_the_manuals_sheet_gives_what_the_manual_says(kioskade, tmp_path):
    sheet = (ROOT / "docs/machines.md").read_text().split("## From a published sheet")[1]
    machine, figures = re.findall(r"```\w*\n(.*?)```", sheet, re.DOTALL)
    (tmp_path / "harbour.ini").write_text(machine)
    result = kioskade("odds", "harbour.ini")
    assert result.stdout.endswith(figures) and result.stderr == ""

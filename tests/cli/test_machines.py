"""Machine files, as an operator writes and checks them."""

import json
import math
import os
import re
import struct
import zlib
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]

SMALL = """\
[machine]
name = Café
reels = 3
bets = 1, 3, 5
[symbol bell]
weight = 2
[symbol bar]
weight = 1, 2, 3
[symbol dud]
role = loser
[win bells]
match = bell, bell|bar, any
order = any
pays = 1000
"""


def machine(weights, wins, reels=3):
    """Weights by symbol, and (name, match, order, pays) for each win."""
    return (f"[machine]\nreels = {reels}\n"
            + "".join(f"[symbol {name}]\nweight = {weight}\n" for name, weight in weights.items())
            + "".join("[win {}]\nmatch = {}\norder = {}\npays = {}\n".format(*w) for w in wins))


def rows(sheet):
    return [(win["pays"], win["ways"]) for win in sheet["wins"]]


@pytest.fixture
def write(tmp_path):
    def save(name, content):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)

    return save


@pytest.fixture
def odds(kioskade):
    return lambda *arguments: json.loads(kioskade("odds", *arguments, "--json").stdout)


@pytest.fixture
def sheet_of(write, odds):
    def count(content):
        write("m.ini", content)
        return odds("m.ini")

    return count


def test_orbit(odds):
    sheet = odds("orbit")
    assert rows(sheet) == [(1000, 1), (150, 10), (20, 63), (6, 630), (2, 1293)]
    assert (sheet["outcomes"], sheet["hits"], sheet["return"]) == (10648, 1997, 10126 / 10648)
    squares = sum(pays * pays * ways for pays, ways in rows(sheet)) / 10648
    assert sheet["standard_deviation"] == pytest.approx(math.sqrt(squares - sheet["return"] ** 2))


def test_fruit_is_fair_and_has_nothing_to_warn_of(kioskade, odds):
    assert 0.90 <= odds("fruit")["return"] <= 0.97
    assert kioskade("odds", "fruit").stderr == ""


def test_shacklefords_fruit_slot(sheet_of):
    weights = dict(cherry="5, 2, 3", orange="4, 4, 4", bell="3, 4, 4", globe="1, 1, 1",
                   plum="3, 3, 1", lemon="3, 5, 6", bar="1, 1, 1")
    threes = dict(globe=500, bar=100, plum=50, bell=20, orange=15, cherry=10)
    sheet = sheet_of(machine(weights, [
        ("one", "cherry, any, any", "fixed", 2), ("two", "cherry, cherry, any", "fixed", 5),
        *((name, f"{name}, {name}, {name}", "fixed", pays) for name, pays in threes.items())]))
    assert rows(sheet) == [(500, 1), (100, 1), (50, 9), (20, 48), (15, 64), (10, 30), (5, 170),
                           (2, 1800)]
    assert (sheet["outcomes"], sheet["return"]) == (8000, 7720 / 8000)


@pytest.mark.parametrize("n", [24, 32])
def test_five_reels_against_the_closed_forms(sheet_of, n):
    wins = [(k, ", ".join(["same"] * k + ["any"] * (5 - k)), "any", k) for k in (5, 4, 3, 2)]
    wins.append(("rest", ", ".join(["|".join(f"symbol-{i}" for i in range(n))] * 5), "fixed", 1))
    sheet = sheet_of(machine({f"symbol-{i}": 1 for i in range(n)}, wins, reels=5))
    exactly = [n * math.comb(5, k) * (n - 1) ** (5 - k) for k in (5, 4, 3)]
    pairs = n ** 5 - sum(exactly) - math.perm(n, 5)
    assert [ways for _, ways in rows(sheet)] == [*exactly, pairs, math.perm(n, 5)]


def test_a_million_stops_a_reel(sheet_of, kioskade, write):
    weights = dict(a="1", b="999,999")
    sheet = sheet_of(machine(weights, [("a", "a, any, any", "any", 10 ** 9),
                                       ("b", "b, b, b", "fixed", 1)]))
    assert sheet["outcomes"] == sheet["hits"] == 10 ** 18
    assert rows(sheet) == [(10 ** 9, 10 ** 18 - 999999 ** 3), (1, 999999 ** 3)]
    assert sheet["return"] == pytest.approx(sum(p * w for p, w in rows(sheet)) / 10 ** 18, 1e-14)
    write("m.ini", machine(weights, [("a", "a, a, a, a", "any", 1)], reels=4))
    assert re.match(r"m.ini:6: .* limit of 9,000,000,000,000,000,000 outcomes",
                    kioskade("odds", "m.ini", status=1).stderr)


@pytest.mark.parametrize("weight, outcomes", [
    ("1,000", 1000 ** 3), ("1,500", 1500 ** 3), ("1,000,000", 10 ** 18), ("5,2,3", 30),
    ("1,500, 2, 1,000", 3 * 10 ** 6), ("100,200,300", 6 * 10 ** 6), ("1, 500, 200", 10 ** 5)])
def test_commas_in_weights(sheet_of, weight, outcomes):
    assert sheet_of(machine({"a": weight}, [("a", "a, a, a", "any", 1)]))["outcomes"] == outcomes


@pytest.mark.parametrize("content", [
    SMALL.replace("bell, bell|bar, any", 'Bell, "BELL | Bar", ANY,').replace("symbol", "Symbol"),
    SMALL.replace("bell, bell|bar, any", '"bell", "bell|bar", "any"'),
    SMALL.replace("bell, bell|bar, any", "“bell”, bell|bar, any"),
    SMALL.replace("1000", "$1,000").replace("1, 3, 5", "$1,$3,$5"),
    SMALL[SMALL.index("[win"):] + SMALL[:SMALL.index("[win")]])
def test_lists_and_sections_as_people_write_them(sheet_of, content):
    assert sheet_of(content) == sheet_of(SMALL)


MISTAKES = [
    ("bell|bar", "bell|baar", 12, 'unknown symbol "baar"; did you mean bar?'),
    ("bell, bell|bar, any", "bell bell bell", 12, "Put a comma between reels"),
    ("1000\n", "1000\n[gift]\nglyph = G\n", 15, "did you mean [symbol gift]?"),
    ("bell|bar, any", "any", 12, "2 entries for 3 reels"),
    ("bar, any", "bar" + ", any" * 5, 12, "7 entries for 3 reels"),
    ("bell|bar", "bell|dud", 12, "dud is the loser"),
    ("bell|bar", "bell|any", 12, "any cannot be joined"),
    ("bell|bar", "bell|", 12, "a name is missing"),
    ("match = bell, bell|bar, any\n", "", 11, "bells has no match"),
    ("pays = 1000\n", "", 11, "bells has no prize"),
    ("1000", "-5", 14, "from $1 to $1,000,000,000"),
    ("order = any", "order = left", 13, "fixed or any"),
    ("2\n[symbol bar]\nweight = 1, 2, 3\n[symbol dud]",
     "0\n[symbol bar]\nweight = 1, 0, 3\n[symbol dud]\nweight = 0", 10, "on reel 2 is zero"),
    ("1, 2, 3", "1, 2", 8, "2 numbers for 3 reels"),
    ("1, 2, 3", "1,200,300", 8, "one number or several"),
    ("weight = 2", "weight = 10000001", 6, "from 0 to 10,000,000"),
    ("weight = 2", "wieght = 2", 6, "did you mean weight?"),
    ("weight = 2", "weight = 2\nweight = 3", 7, "6"),
    ("weight = 2", "image = gone.png", 6, "gone.png: there is no such file"),
    ("weight = 2", "image = k.ini", 6, "PNG"),
    ("weight = 2", "image = /dev/zero", 6, "image: /dev/zero"),
    ("weight = 2", "image = " + "x" * 2000, 6, "the path is too long"),
    ("weight = 2", "glyph = \U0010fffd", 6, "no font has"),
    ("weight = 2", "glyph = " + "x" * 64, 6, "at most 63 bytes"),
    ("weight = 2", "image = a.png\nglyph = A", 7, "both an image and a glyph"),
    ("loser", "looser", 10, "scatter or blank"),
    ("[symbol dud]", "[symbol]", 9, "has no name"),
    ("[symbol dud]", "[symbol any]", 9, "cannot be named in a win"),
    ("[symbol dud]", "[symbol a,b]", 9, "cannot be named in a win"),
    ("[symbol dud]", f"[symbol {'x' * 48}]", 9, "the limit is 47 bytes"),
    ("[symbol dud]\nrole = loser", "[symbol Bell]", 9, "on line 5 already"),
    ("[symbol dud]", "[symbl dud]", 9, "did you mean [symbol NAME]?"),
    ("[machine]", "[machine Café]", 1, "takes no name"),
    ("[machine]", "stars = no\n[machine]", 1, "above the first heading"),
    ("reels = 3", "reels = 7", 3, "from 3 to 6"),
    ("1, 3, 5", "1, 3, 1", 4, "$1 is listed twice"),
    ("1, 3, 5", "0", 4, "from $1 to $1,000,000"),
    ("1, 3, 5", "1,500", 4, "one number or several"),
    ("1, 3, 5", "1, 2, 3, 4, 5, 6, 7, 8, 9", 4, "from 1 to 8"),
    ("Café", "x" * 192, 2, "at most 191 bytes"),
    ("name = Café", "rim = gold", 2, "#rrggbb"),
    ("name = Café", "stars = many", 2, "yes or no"),
    ("name = Café", "font = k.ini", 2, "as a font"),
    ("name = Café", "picture = gone.png", 2, "no such file"),
    ("1000\n", "1\n" + "".join(f"[symbol s{i}]\n" for i in range(99)), 44, "the limit is 32"),
    ("1000\n", "1\n" + "".join(f"[win w{i}]\n" for i in range(99)), 46, "the limit is 32"),
    (SMALL[SMALL.index("[win"):], "", 1, "no wins"),
    (SMALL, "", 1, "no symbols"),
]


@pytest.fixture
def faults(kioskade, write):
    """What odds says of a machine, having seen that check-config says the same."""

    def check(content, status):
        write("m.ini", content)
        write("k.ini", "[cabinet]\ngames = shapes, reels\n[reels]\nmachine = m.ini\n")
        said = kioskade("odds", "m.ini", status=status).stderr
        assert kioskade("check-config", "k.ini", status=status).stderr == said
        return said.splitlines()

    return check


@pytest.mark.parametrize("old, new, line, message", MISTAKES, ids=[m[3] for m in MISTAKES])
def test_a_mistake_is_reported_once_at_its_line(faults, old, new, line, message):
    assert old in SMALL
    [said] = faults(SMALL.replace(old, new), status=1)
    assert said.startswith(f"m.ini:{line}: ") and message in said


def test_a_picture_cut_short(faults, kioskade, write, tmp_path):
    kioskade("replay", "-", "--size", "320x240", stdin="shot bell.png\n")
    content = SMALL.replace("weight = 2", "image = bell.png")
    assert faults(content, status=0) == []
    write("bell.png", (tmp_path / "bell.png").read_bytes()[:-100])
    assert faults(content, status=1)[0].startswith("m.ini:6: image: bell.png: ")


def test_a_picture_too_large(faults, kioskade, write, tmp_path):
    kioskade("replay", "-", "--size", "320x240", stdin="shot bell.png\n")
    png = (tmp_path / "bell.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 60000, 60000) + png[24:29]
    write("bell.png", png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    [said] = faults(SMALL.replace("weight = 2", "image = bell.png"), status=1)
    assert said.startswith("m.ini:6: ") and "the limit is 65 megapixels" in said


@pytest.mark.parametrize("extra, line, message", [
    ("[win hidden]\nmatch = bell, bell, bell\npays = 5", 15, "hidden can never pay"),
    ("[win rare]\nmatch = x, any, any\npays = 5000\n[symbol x]\nweight = 0, 1, 1", 15,
     "rare can never pay"),
    ("[symbol cake]\nglyph = cake.png", 16, "write image = cake.png"),
    ("[machine]\nstart_balance = 0", 16, "cannot afford a spin")])
def test_warnings(faults, extra, line, message):
    [said] = faults(SMALL + extra, status=0)
    assert said.startswith(f"m.ini:{line}: ") and message in said


def test_a_glyph_in_a_win_suggests_its_symbol(faults):
    [said] = faults(SMALL.replace("bell|bar", "7") + "[symbol seven]\nglyph = 7", status=1)
    assert "did you mean seven?" in said


def test_only_ordinary_files_are_read(kioskade, tmp_path):
    os.mkfifo(tmp_path / "pipe.ini")
    for path in ("pipe.ini", "/dev/zero", tmp_path):
        assert "ordinary text file" in kioskade("odds", path, status=1).stderr


@pytest.mark.parametrize("choice, path", [
    ("mine", "machines/mine.ini"), ("Mine", "machines/mine/mine.ini"), ("m.ini", "m.ini"),
    ("orbit", "machines/orbit.ini"), ("../other/m", "../other/m")])
def test_where_a_machine_is_found(odds, write, choice, path):
    write("etc/k.ini", f"[reels]\nmachine = {choice}\n")
    write(f"etc/{path}", SMALL)
    assert odds("reels", "--config", "etc/k.ini")["name"] == "Café"


@pytest.mark.parametrize("choice", ["gone", "gone.ini"])
def test_a_missing_machine_matters_only_with_reels_on(kioskade, write, choice):
    write("k.ini", f"[reels]\nmachine = {choice}\n[cabinet]\ngames = reels\n")
    assert kioskade("check-config", "k.ini", status=1).stderr.startswith("k.ini:2: machine: ")
    assert choice in kioskade("odds", choice, status=1).stderr
    write("k.ini", f"[reels]\nmachine = {choice}\n[cabinet]\ngames = shapes\n")
    kioskade("check-config", "k.ini")


@pytest.mark.parametrize("written, meant", [("Yes", "on"), ("0", "off"), ("AUTO", "auto")])
def test_cheat_is_a_switch(kioskade, write, written, meant):
    write("k.ini", f"[reels]\ncheat = {written}\n")
    assert f"reels.cheat = {meant}\n" in kioskade("check-config", "k.ini").stdout


def test_the_manuals_example(kioskade, write):
    page = (ROOT / "docs/machines.md").read_text()
    party, session, settings = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)[:3]
    write("machines/party.ini", party)
    write("kioskade.ini", settings)
    result = kioskade("odds", "party", "--config", "kioskade.ini")
    assert (f"$ kioskade odds party\n{result.stdout}", result.stderr) == (session, "")
    assert "reels, party, crosssum\n" in kioskade("check-config", "kioskade.ini").stdout
    pays, percent = re.search(r"`(pays = \d+)`, and it returns (\S+%)", page).groups()
    write("machines/party.ini", party.replace("pays = 10\n", pays + "\n"))
    assert percent in kioskade("odds", "party", "--config", "kioskade.ini").stdout


def test_a_wrong_machine_leaves_the_other_games_running(play, write):
    write("m.ini", SMALL.replace("bell|bar", "bell|dud"))
    session = play("[cabinet]\ngames = reels, shapes\n[reels]\nmachine = m.ini\n")
    assert session.do()["screen"] == "shapes"

"""Settings and machine files read the same, and are refused alike, however people save them."""

import os
import re

import pytest
from conftest import sample

LIMIT = 2 ** 20

SETTINGS = """\
; Café cabinet
[display]
rotation = 90
force = yes
mode = 1280x720@60
[input]
grab = no
[buttons]
spin = KEY_ENTER, 288
[labels]
spin = Grün
[lamps]
spin = LED_NUML
[cabinet]
play = coin
games = reels, shapes
[attract]
after = 1000
[shapes]
paytable = arcade
start_balance = 2500
cost = 7
[reels]
machine = fruit
[crosssum]
operators = plus, times
"""

MACHINE = """\
; Café machine
[machine]
name = Grün
reels = 4
bets = 7, 20, 1000
start_balance = 2500
background = #ff0000
stars = no
[symbol Grün]
weight = 1000
role = winner
[symbol 2]
weight = 1, 2, 3, 4
[symbol 3]
role = loser
[win Grün]
match = same, same, Grün|2, any
order = any
pays = 2500
"""


def values(change):
    return lambda text: re.sub(r"(?<== ).*", lambda value: change(value[0]), text)


def amounts(change):
    return lambda text: re.sub(r"\b(7|2500)\b", lambda amount: change(int(amount[0])), text)


def switches(yes, no):
    return values(lambda value: {"yes": yes, "no": no}.get(value, value))


def recased(change):
    return lambda text: re.sub("Grün|(.)", lambda m: change(m[1]) if m[1] else m[0], text)


FORMS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "BOM before a heading": lambda text: text.split("\n", 1)[1].encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "UTF-16": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 without a BOM": lambda text: text.encode("utf-16-le"),
    "Latin-1": lambda text: text.encode("latin-1"),
    "Latin-1 in comments only": lambda text: text.encode().replace(b"\n", b" ; caf\xe9\n"),
    "indented": lambda text: text.replace("\n", "\n\t  "),
    "no spaces": lambda text: text.replace(" = ", "="),
    "capitals": recased(str.upper),
    "small letters": recased(str.lower),
    "double quotes": values('"{}"'.format),
    "single quotes": values("'{}'".format),
    "curly quotes": values("“{}”".format),
    "quoted items": values(lambda value: '"' + value.replace(", ", '", "') + '"'),
    "quotes and a comment": values('"{}" # it\'s "so"'.format),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").replace("\n", "\xa0\n\xa0"),
    "; comments": lambda text: text.replace("\n", " ; why # not\n"),
    "# comments": lambda text: text.replace("\n", " # why ; not\n"),
    "comments like colours": lambda text: text.replace("\n", " #00ff00\n"),
    "comments close up": lambda text: text.replace("\n", "; why\n"),
    "long comments": lambda text: text.replace("\n", " ; " + "cost = 1 " * 999 + "\n"),
    "long gaps": lambda text: text.replace(" ", " " * 999),
    "the largest file": lambda text: text.encode().ljust(LIMIT),
    "on": switches("On", "Off"),
    "true": switches("TRUE", "false"),
    "1": switches("1", "0"),
    "$5": amounts("${}".format),
    "1,000": lambda text: amounts("{:,}".format)(text).replace("1000", "1,000"),
    "$1,000.00": amounts("${:,.2f}".format),
}


@pytest.fixture
def save(tmp_path):
    def write(content):
        (tmp_path / "f.ini").write_bytes(content.encode() if isinstance(content, str) else content)

    return write


def test_settings_read_the_same(kioskade, save):
    def meaning(content):
        save(content)
        result = kioskade("check-config", "f.ini")
        # A machine's name is printed as it was typed, and found in any letter case.
        return result.stdout.replace("FRUIT", "fruit"), result.stderr

    clean = meaning(SETTINGS)[0]
    assert [form for form in FORMS if meaning(FORMS[form](SETTINGS)) != (clean, "")] == []


@pytest.fixture
def machine_meaning(kioskade, save, tmp_path):
    """A machine's odds, and its state and picture at the highest bet."""
    (tmp_path / "k.ini").write_text("[reels]\nmachine = f.ini\n")

    def meaning(content):
        save(content)
        odds = kioskade("odds", "f.ini", "--json")
        assert odds.stderr == ""
        played = kioskade("replay", "-", "--config", "k.ini", "--size", "320x240", "--seed", 1,
                          stdin="open reels\ndump\npress bet\npress bet\ndump\nshot f.png\n")
        return odds.stdout, played.stdout, (tmp_path / "f.png").read_bytes()

    return meaning


def test_a_machine_reads_the_same(machine_meaning):
    clean = machine_meaning(MACHINE)
    assert [form for form in sample(list(FORMS))
            if machine_meaning(FORMS[form](MACHINE)) != clean] == []


@pytest.mark.parametrize("old, new", [("#ff0000", "#00ff00"), ("= no", "= yes"),
                                      ("20, 1000", "20, 99"), ("balance = 25", "balance = 20")])
def test_a_machine_that_differs_is_seen_to(machine_meaning, old, new):
    assert machine_meaning(MACHINE.replace(old, new)) != machine_meaning(MACHINE)


@pytest.mark.parametrize("bets", ["$1,500", "$1,500.00"])
def test_one_dollar_sign_makes_one_bet(machine_meaning, bets):
    written, meant = (MACHINE.replace("7, 20, 1000", value) for value in (bets, "1500"))
    assert machine_meaning(written) == machine_meaning(meant)


@pytest.mark.parametrize("command, text, line", [("check-config", SETTINGS, 21),
                                                 ("odds", MACHINE, 6)], ids=["settings", "machine"])
class TestRefusals:
    @pytest.fixture
    def refusal(self, kioskade, save, command):
        def said(content, path="f.ini"):
            save(content)
            lines = kioskade(command, path, status=1).stderr.splitlines()
            return next(line for line in lines if ": warning: " not in line)

        return said

    def test_an_unknown_key_suggests_the_nearest(self, refusal, text, line):
        said = refusal(FORMS["UTF-16"](text.replace("start_balance", "Strat_Balance")))
        assert said.startswith(f"f.ini:{line}: ") and said.endswith("did you mean start_balance?")

    def test_a_repeated_key_names_both_lines(self, refusal, text, line):
        said = refusal(text.replace("start_balance", "START-BALANCE = 1\n\nstart_balance"))
        assert f"on line {line} and again on line {line + 2}" in said

    def test_what_is_too_large_or_no_file(self, refusal, text, line, tmp_path):
        assert "the limit is 1024 KiB" in refusal(text.encode().ljust(LIMIT + 1))
        os.mkfifo(tmp_path / "pipe")
        for path, cause in (("./", "directory"), ("/dev/zero", "device"), ("./pipe", "pipe")):
            assert re.match(f"{path}: this is a .*{cause}", refusal("", path))

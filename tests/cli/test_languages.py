"""Thirteen languages, and a player's choice among them. test_layout.c sees that each fits."""

import os
import re
import subprocess

import pytest
from PIL import Image
from session import PROGRAM, ROOT
from solver import answer
from test_crosssum_play import by_drag

CODES = "es de fr it pt nl pl uk ar hi zh ja".split()
THREE = "[cabinet]\nlanguages = en, de, ar\n"
MACHINE = """[machine]
name = Lucky
name[de] = Glücklich
tagline = Have a go
tagline[de_AT] = Probier's
[symbol cup]
glyph = ☕
[win three-cups]
Name[DE] = Drei Tassen
match = cup, cup, cup
"""


def shot(cabinet, control):
    x, y, w, h = cabinet.controls("shot shot.png")[control]["rect"]
    with Image.open(cabinet.folder / "shot.png") as picture:
        return picture.crop((x, y, x + w, y + h)).tobytes()


def messages(path):
    text = subprocess.check_output(["msgcat", "--no-wrap", path], text=True).replace('"\n"', "")
    return set(re.findall(r"^(?:msgctxt (.*)\n)?msgid (.*)", text, re.MULTILINE))


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_has_every_message_and_no_other(code):
    catalogue, template = ROOT / f"po/{code}.po", PROGRAM.parent / "po/kioskade.pot"
    subprocess.run(["msgcmp", catalogue, template], check=True)
    assert messages(catalogue) == messages(template)
    assert not re.search(r"^msgstr.*%[bBaA]", catalogue.read_text(), re.MULTILINE), "it is English"


@pytest.mark.parametrize("locale", [{}, {"LC_ALL": "C"}, {"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr"}])
def test_the_machines_locale_changes_nothing(tmp_path, locale):
    (tmp_path / "k.ini").write_text("[cabinet]\nlanguage = de\n")
    bare = {key: value for key, value in os.environ.items() if not key.startswith(("LANG", "LC_"))}
    dump = subprocess.run([PROGRAM, "replay", "-", "--config", tmp_path / "k.ini"], text=True,
                          input="dump", capture_output=True, env=bare | locale, check=True).stdout
    assert "SPIEL" in dump and "CHOOSE" not in dump


def test_commands_stay_english(play, kioskade):
    cabinet = play("[cabinet]\nlanguage = de\n", saved=True)
    cabinet.do("open reels", "press spin", "wait 5000")
    history = kioskade("history", "--config", "kioskade.ini", "--state-dir", "state").stdout
    assert "bet $1, won $" in history


def test_a_player_switches_and_the_cabinet_returns_to_its_own(play):
    cabinet = play(THREE)
    assert "CHOOSE A GAME" not in cabinet.tap("language-de")["texts"]
    assert cabinet.tap("shapes", "wait 119000")["language"] == "de"
    dump = cabinet.do("wait 2000")
    assert (dump["screen"], dump["language"]) == ("attract", "en")
    assert "BALANCE" in cabinet.texts("press select")


def test_the_service_menu_keeps_to_the_cabinets_language(play):
    cabinet = play(THREE)
    cabinet.tap("language-ar")
    assert "SERVICE MENU" in cabinet.texts("press service")
    assert cabinet.do("press service")["language"] == "ar"


def test_many_have_a_page_and_one_game_has_a_button(play):
    cabinet = play("[cabinet]\nlanguages = all\n")
    page = {each["id"] for each in cabinet.tap("language-menu")["controls"]}
    assert page == {"back"} | {f"language-{code}" for code in ["en", *CODES]}
    dump = cabinet.choose("language-ja")
    assert (dump["screen"], dump["language"]) == ("lobby", "ja")
    dump = play("[cabinet]\ngames = giveaway\nlanguages = uk\n").walk("back language-uk")
    assert (dump["screen"], dump["language"]) == ("reels", "uk")


def test_a_language_with_no_font_is_left_out_and_named(play, kioskade, tmp_path, monkeypatch):
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><cachedir>{tmp_path}</cachedir>"
        "<dir>/usr/share/fonts/truetype/dejavu</dir></fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    cabinet = play("[cabinet]\ngames = shapes, crosssum\nlanguage = ja\nlanguages = zh, de\n")
    assert cabinet.do()["language"] == "en"
    assert {each for each in cabinet.controls() if "-" in each} == {"language-en", "language-de"}
    result = subprocess.run([PROGRAM, "check-config", "kioskade.ini"], cwd=tmp_path, text=True,
                            capture_output=True)
    assert re.search(r"ini:3: warning: language: .* install fonts-noto-cjk", result.stderr)


def test_arabic_mirrors_the_layout(play):
    english, arabic = (play(f"[cabinet]\nlanguage = {code}\n").controls("open reels")
                       for code in ("en", "ar"))
    for name, control in english.items():
        x, y, w, h = control["rect"]
        assert arabic[name]["rect"] == [800 - x - w, y, w, h]


def test_but_not_arithmetic_or_initials(play):
    cabinet = play("[cabinet]\nlanguage = ar\n")
    cells = cabinet.controls("open crosssum", "press start")
    assert cells["hint"]["rect"][0] < cells["cell-0-0"]["rect"][0] < cells["cell-0-4"]["rect"][0]
    assert by_drag(cabinet, answer(cabinet.game()))["score"] > 0
    keys = {each["id"]: each["rect"] for each in cabinet.walk("quit quit start")["controls"]}
    assert keys["letter-a"][0] < keys["letter-b"][0]


@pytest.mark.parametrize("game", ["reels", "wildwood"])
def test_nor_reels(play, tmp_path, game):
    def line(code, left, right):
        cabinet = play(f"[cabinet]\nlanguage = {code}\n[reels]\nmachine = classic\n")
        cabinet.do(f"open {game}", "press spin", "wait 20000", "shot s.png")
        with Image.open(tmp_path / "s.png") as picture:
            return picture.crop((left, 140, right, 141)).tobytes()

    assert line("en", 70, 520) in line("ar", 0, 800)


@pytest.mark.parametrize("sign", "*/")
def test_signs_follow_the_language_unless_they_are_set(play, sign):
    def cell(lines):
        cabinet = play(f"[cabinet]\n{lines}\n[crosssum]\noperators = {sign}\n")
        cabinet.do("open crosssum", "press start")
        return shot(cabinet, "cell-0-1")

    english, german = cell("language = en"), cell("language = de")
    assert english != german
    assert cell("language = de\nsigns = ×, ÷") == english
    assert cell("language = en\nsigns = . :") == german


@pytest.mark.parametrize("line, printed", [
    ("languages = DE, en_GB, de", "languages = de, en"), ("languages = all", "languages = all"),
    ("signs = x/", "signs = ×, /")])
def test_values_as_people_write_them(kioskade, tmp_path, line, printed):
    (tmp_path / "k.ini").write_text(f"[cabinet]\n{line}\n")
    assert f"cabinet.{printed}" in kioskade("check-config", "k.ini").stdout.splitlines()


@pytest.mark.parametrize("line, cure", [("languages = en, klingon", "en, es, de"),
                                        ("signs = ×", "like ×, ÷")])
def test_a_wrong_value_names_the_choices(kioskade, tmp_path, line, cure):
    (tmp_path / "k.ini").write_text(f"[cabinet]\n{line}\n")
    assert cure in kioskade("check-config", "k.ini", status=1).stderr


def test_a_machine_gives_its_words_in_several_languages(play, tmp_path):
    (tmp_path / "m.ini").write_text(MACHINE + "pays = 1\n")
    cabinet = play(THREE + "games = m.ini, shapes\n", "1024x768")
    assert {"Lucky", "Have a go"} <= cabinet.texts()
    assert {"Glücklich", "Probier's"} <= set(cabinet.tap("language-de")["texts"])
    assert "Drei Tassen" in cabinet.tap("m.ini")["texts"]
    assert "Three cups" in cabinet.walk("back language-ar m.ini")["texts"]


def test_a_prize_is_shown_translated_and_booked_as_written(play, kioskade, tmp_path):
    (tmp_path / "m.ini").write_text(MACHINE + "prize = Tea\nprize[de] = Tee\n")
    cabinet = play("[cabinet]\nlanguage = de\ngames = m.ini\n", saved=True)
    dump = cabinet.do("press spin", "wait 6000")
    assert "Tee" in dump["texts"] and dump["game"]["prize"] == "Tea"
    cabinet.do("press service")
    assert "Tee" in cabinet.walk("prizes")["texts"] and "Tee" in cabinet.walk("stock")["texts"]
    assert "Tea" in kioskade("history", "--state-dir", "state").stdout


@pytest.mark.parametrize("line, message", [
    ("name[xx] = A", "m.ini:12: name[xx]: "), ("prize[de] = A", "there is nothing to translate"),
    ("pays[de] = 2", 'unknown key "pays[de]"'), ("name[fr] =", "m.ini:12: name[fr]: ")])
def test_a_wrong_translation_is_named(kioskade, tmp_path, line, message):
    (tmp_path / "m.ini").write_text(f"{MACHINE}pays = 1\n{line}\n")
    assert message in kioskade("odds", "m.ini", status=1).stderr

"""The help, the man pages, the shipped settings and the code agree."""

import json
import re

import pytest
from session import PROGRAM, ROOT

EXAMPLES = ROOT / "config/examples"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    """The built page as plain text, one line a paragraph."""
    text = (PROGRAM.parent / "man" / name).read_text()
    text = re.sub(r"\\f[BIRP]|\\&", "", text).replace("\\-", "-").replace("\\(aq", "'")
    return re.sub(r"^\.(?!S[HS]).*\n", "", text, flags=re.MULTILINE)


def listed_keys(text, heading):
    keys, section = {}, None
    for line in text.splitlines():
        if found := re.match(heading, line):
            section = found[1]
        elif section and (found := re.fullmatch(r"([\w-]+) = (.*)", line)):
            keys[f"{section}.{found[1]}"] = found[2]
    return keys


def effective(kioskade, tmp_path, ini):
    (tmp_path / "try.ini").write_text(ini)
    return kioskade("check-config", "try.ini", "--state-dir", "state").stdout


def test_the_ini_the_man_page_and_the_code_have_the_same_defaults(kioskade, tmp_path):
    shipped = listed_keys((PROGRAM.parent / "config/kioskade.ini").read_text(), r"\[(\w+)\]")
    keys_section = page("kioskade.ini.5").split(".SH KEYS")[1].split(".SH")[0]
    documented = listed_keys(keys_section, r"\.SS \[(\w+)\]")
    assert documented == shipped

    defaults = effective(kioskade, tmp_path, "")
    assert list(documented) == [line.split(" = ")[0] for line in defaults.splitlines()]
    written_out = "".join(f"{key} = {value}\n" for key, value in documented.items())
    assert effective(kioskade, tmp_path, written_out) == defaults


def test_every_command_and_flag_in_the_help_is_in_the_man_page(kioskade):
    manual, overview = page("kioskade.1"), kioskade("--help").stdout
    synopses = re.findall(r"^  ([a-z].*?)  +[A-Z]", overview, re.MULTILINE)
    assert "doctor" in synopses and "history [FILE] [--csv]" in synopses
    options = manual.split(".SH OPTIONS")[1].split(".SH")[0]
    for synopsis in synopses:
        assert synopsis in manual.splitlines()
        command = synopsis.split()[0]
        own = kioskade(command, "--help").stdout
        assert own.startswith(f"usage: kioskade {synopsis}\n")
        assert own == kioskade("help", command).stdout
        explained = set(re.findall(r"^  (--[a-z-]+)", own, re.MULTILINE))
        assert explained == {"--config", "--state-dir", *re.findall(r"--[a-z-]+", synopsis)}
    for flag in re.findall(r"--[a-z-]+", overview):
        assert flag in options


def test_the_machine_in_the_man_page_pays(kioskade, tmp_path):
    example = page("kioskade-machine.5").split(".SH EXAMPLE")[1].split(".SH")[0]
    (tmp_path / "sevens.ini").write_text(example)
    odds = json.loads(kioskade("odds", "sevens.ini", "--json").stdout)
    assert (odds["outcomes"], odds["return"]) == (64, pytest.approx(57 / 64))


def test_the_settings_in_the_man_page_pass_with_no_warning(kioskade, tmp_path):
    example = page("kioskade.ini.5").split(".SH EXAMPLE")[1].split("There are more")[0]
    (tmp_path / "own.ini").write_text(example[example.index("["):])
    assert kioskade("check-config", "own.ini", "--state-dir", "state").stderr == ""


def test_every_line_of_the_replay_language_is_documented(kioskade):
    verbs = kioskade("replay", "-", stdin="what\n", status=1).stderr.split("choices are")[1].split()
    manual = (ROOT / "docs/replay.md").read_text()
    assert "dump" in verbs
    assert [verb for verb in verbs if not re.search(rf"`{verb}[ `]", manual)] == []


def prose(path):
    return re.sub(r"```.*?```", "", path.read_text(), flags=re.DOTALL)


def anchors(path):
    headings = re.findall(r"^#+ (.*)", prose(path), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_to_a_file_and_a_heading(path):
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose(path)):
        target = path.parent / name if name else path
        assert target.exists(), name
        assert not anchor or anchors(target).count(anchor) == 1, f"{name}#{anchor}"


def test_the_readme_lists_every_page_and_alone_speaks_of_real_hardware():
    readme, *others = PAGES
    assert [path.name for path in others if f"(docs/{path.name})" not in prose(readme)] == []
    assert [path for path in PAGES if re.search(r"real\s+hardware", prose(path))] == [readme]


@pytest.mark.parametrize("name", ["upright-coin", "portrait-kiosk", "classroom", "prize-stand"])
def test_an_example_passes_with_no_warning_once_it_has_a_pin(kioskade, tmp_path, name):
    example = (EXAMPLES / f"{name}.ini").read_text()
    (tmp_path / "own.ini").write_text(example.replace("; pin", "pin"))
    assert kioskade("check-config", "own.ini", "--state-dir", "state").stderr == ""


def test_the_upright_cabinet_plays_for_a_coin(play):
    session = play((EXAMPLES / "upright-coin.ini").read_text(), saved=True)
    assert session.do("on KEY_6", "wait 50", "off KEY_6", "wait 200")["credits"] == 0
    assert session.do("on KEY_5", "wait 50", "off KEY_5", "wait 200")["credits"] == 1
    session.do("open shapes", "press start", "wait 1000", "press spin", "wait 5000")
    status = session.status()
    assert status["credits"] == 0 and status["meters"]["shapes"]["plays"] >= 1


def test_the_kiosk_plays_by_touch_on_end(play):
    session = play((EXAMPLES / "portrait-kiosk.ini").read_text(), saved=True)
    _, _, width, height = session.controls("open reels")["spin"]["rect"]
    assert height > width
    session.tap("spin", "wait 5000")
    assert sum(game.get("plays", 0) for game in session.status()["meters"].values()) == 1


def test_the_classroom_has_small_whole_numbers_and_no_clock(play):
    session = play((EXAMPLES / "classroom.ini").read_text())
    assert session.do()["screen"] == "crosssum"
    assert "Sums to 10" in session.texts("press start")
    game = session.tap("no-lesson", "wait 500000")["game"]
    assert game["state"] == "playing" and 0 <= int(game["target"]) <= 100
    cells = {cell for row in game["grid"] for cell in row}
    assert cells <= {*"+-*", *map(str, range(1, 13))}

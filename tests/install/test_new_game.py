"""A copy of the source gains a game: the folder tally/, and one line in the table."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
STATE = ("--state-dir", "state")


def build(source):
    return subprocess.run(["ninja", "-C", source / "build"], capture_output=True, text=True)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    for name in ("bench", "config", "include", "man", "po", "src", "systemd"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("meson.build", "meson_options.txt"):
        shutil.copy(ROOT / name, source)

    shutil.copytree(HERE / "tally", source / "src/games/tally")
    table = source / "src/games/meson.build"
    table.write_text(table.read_text().replace("\n]\n", "\n  'tally',\n]\n", 1))

    subprocess.run(["meson", "setup", "build", "--buildtype=plain", "-Dtests=false",
                    "-Dwindow=disabled"], cwd=source, check=True)
    result = build(source)
    assert result.returncode == 0, result.stdout
    return source


@pytest.fixture
def kioskade(source, tmp_path):
    def run(*arguments, ini="[tally]\nstep = 7\n", script="", status=0):
        (tmp_path / "kioskade.ini").write_text(ini)
        result = subprocess.run(
            [source / "build/kioskade", *arguments, "--config", "kioskade.ini", *STATE],
            cwd=tmp_path, input=script, capture_output=True, text=True)
        assert result.returncode == status, result.stderr
        return result.stderr if status else result.stdout

    return run


def dumps(kioskade, *lines):
    script = "".join(f"{line}\ndump\n" for line in lines)
    printed = kioskade("replay", "-", "--size", "320x480", script=script)
    return [json.loads(line) for line in printed.splitlines()]


def test_it_is_in_the_lobby_and_its_meter_in_status(kioskade):
    first, second = dumps(kioskade, "wait 0", "press left")
    assert "tally" in [control["id"] for control in first["controls"] + second["controls"]]
    assert dumps(kioskade, "open tally", "press spin", "press spin")[-1]["screen"] == "tally"
    assert json.loads(kioskade("status", "--json"))["meters"]["tally"] == {"counted": 14}
    assert "meters: tally\n  counted" in kioskade("status")
    assert 'kioskade_counted_total{game="tally"} 14\n' in kioskade("status", "--prometheus")


def test_its_setting_is_checked_shipped_and_in_the_manual(kioskade, source):
    printed = kioskade("check-config").splitlines()
    assert "tally.step = 7" in printed
    assert "cabinet.games = shapes, reels, wildwood, crosssum, tally" in printed
    assert "kioskade.ini:2" in kioskade("check-config", ini="[tally]\nstep = 0\n", status=1)
    for file in ("config/kioskade.ini", "man/kioskade.ini.5"):
        assert "What each press adds" in (source / "build" / file).read_text()


def test_attract_mode_plays_it_and_saves_nothing(kioskade):
    shown = dumps(kioskade, "wait 120000", *["wait 8000"] * 16)
    assert {"showing": "demo", "of": "tally"} in [dump["game"] for dump in shown]
    assert "tally" not in json.loads(kioskade("status", "--json"))["meters"]


@pytest.mark.parametrize("file, header, function", [
    ("games/tally/game.c", "store/store.h", "store_is_idle"),
    # The layer that it uses, app, does use this one.
    ("platform/replay/script.c", "cabinet/cabinet.h", "cabinet_coins_waiting"),
])
def test_a_call_to_an_undeclared_layer_fails_the_build(source, file, header, function):
    path = source / "src" / file
    sound = path.read_text()
    path.write_text(f"{sound}\n#include <kioskade/{header}>\nbool trespass(void);\n"
                    f"bool trespass(void) {{ return {function}(NULL) != 0; }}\n")
    result = build(source)
    path.write_text(sound)
    assert result.returncode != 0
    assert f"undefined reference to `{function}'" in result.stdout or (
        f"undefined reference to symbol '{function}'" in result.stdout), result.stdout
    assert build(source).returncode == 0

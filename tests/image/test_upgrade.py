"""Upgrading is export, flash, import."""

import os

import pytest
from cabinet import BUILD, PROGRAM
from card import run
from harness import wait_until
from operator_steps import PIN, play, set_up

INI = """[cabinet]
name = Corner Arcade
games = shapes, mine
[service]
pin = 2580
"""
SERIAL = 0.01  # the share of the screen that a folder's name may take up
HEALTH = 0.1  # and the home page's warnings and version


def set_up_by_file(cabinet):
    cabinet.card.settings.put("kioskade.ini", INI)
    cabinet.card.settings.put("machines/mine.ini",
                              (BUILD.parent / "config/machines/fruit.ini").read_text())
    assert cabinet.boot()["screen"] == "lobby"


def identity(cabinet):
    """What is saved on the card, and the settings that follow from all that is there."""
    status = cabinet.status()
    cabinet.start_twin()
    ini = cabinet.work / "twin-settings/kioskade.ini"
    ini.touch()
    settings = run(PROGRAM, "check-config", ini, "--state-dir", cabinet.work / "state", text=True)
    return [status[key] for key in ("credits", "games", "meters", "scores")], settings


@pytest.mark.parametrize("kind, begin", [("vfat", set_up), ("exfat", set_up_by_file)])
def test_a_fresh_card_becomes_the_cabinet_that_exported(flash, tmp_path, kind, begin):
    stick = tmp_path / "stick.img"
    stick.touch()
    os.truncate(stick, 64 << 20)
    run(f"/sbin/mkfs.{kind}", stick)

    old = flash(stick=stick)
    begin(old)
    meters = play(old)["meters"]
    old.start_twin()
    old.hold_corner()
    old.touch(*PIN[:-1])
    old.touch(PIN[-1], leeway=HEALTH)
    old.touch("stick")
    assert "Exported" in str(old.touch("export", leeway=SERIAL)["texts"])
    old.kill()

    new = flash(stick=stick)
    assert new.boot()["game"]["page"] == "language"
    new.touch("import", "import", "folder-1", "restore", leeway=SERIAL)
    new.tap(*new.place_of("confirm"))
    wait_until(lambda: new.status().get("meters") == meters and
               not (new.work / "state/import").exists(), "the import", timeout=300, interval=2)
    new.start_twin()
    assert new.wait_for_twin()["screen"] == "shapes"
    new.hold_corner()
    new.touch(*PIN[:-1])
    assert new.touch(PIN[-1], leeway=HEALTH)["game"]["page"] == "home"
    new.kill()
    assert identity(new) == identity(old)

"""What an operator is told must be true, and lead to the cure."""

import json
import os
import re
import shutil
import subprocess
import time

import pytest
from saved_state import STATE
from session import PROGRAM
from test_lobby import MACHINE
from test_recovery import daemon


@pytest.fixture
def said(kioskade, tmp_path):
    def check(ini, status=0):
        (tmp_path / "k.ini").write_text(ini)
        return kioskade("check-config", "k.ini", *STATE, status=status).stderr

    return check


@pytest.fixture
def machine(tmp_path):
    def write(file, text=MACHINE.format(balance=100)):
        (tmp_path / "machines" / file).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / "machines" / file).write_text(text)

    return write


@pytest.mark.parametrize("ini, warning", [
    ("[attract]\nafter = 0\nscreen_off_after = 60\n", "k.ini:3: warning: the screen will never"),
    ("[buttons]\nservice = none\n", "k.ini:2: warning: there is no way into the service menu"),
    ("[service]\nbutton_asks_pin = yes\n", "k.ini:2: warning: there is no way into the service"),
    ("[buttons]\nspin = BTN_TOUCH\n", "k.ini:2: warning: spin: BTN_TOUCH is part of a touch"),
    ("[labels]\nspin = No #1\n", 'k.ini:2: warning: spin: the # starts a comment, so the value'),
])
def test_a_setting_that_cannot_do_what_it_says_is_warned_of(said, ini, warning):
    assert said(ini).startswith(warning)


@pytest.mark.parametrize("ini", ["[attract]\nafter = 0\n", "[display]\nrotation = 90 #left\n",
                                 "[buttons]\nservice = none\n[service]\npin = 4711\n",
                                 '[labels]\nspin = "No #1" #red\nbet = B # blue\n'])
def test_and_one_that_can_is_not(said, ini):
    assert said(ini) == ""


def test_a_hash_that_cuts_a_machines_name_is_warned_of(said, machine):
    machine("dad.ini", MACHINE.format(balance=100).replace("]\n", "]\nname = Dad's #1 Slot\n", 1))
    assert re.search(r'dad.ini:2: warning: name: .* just "Dad\'s".* quotes',
                     said("[cabinet]\ngames = dad\n"))


@pytest.mark.parametrize("ini, guess", [
    ("[cabinet]\nwallpaper = x\n", None), ("[cabinet]\ngmaes = x\n", "games"),
    ("[cabinet]\ncoins = 2\n", "coins_per_credit"), ("[wifi]\nname = x\n", None),
    ("[suond]\nvolume = 1\n", "[sound]"), ("[buttons]\nspin = big red one\n", None),
])
def test_it_guesses_only_what_is_close(said, ini, guess):
    message = said(ini, 1)
    assert re.findall(r"did you mean (\S+)\?", message) == [guess] * bool(guess)
    assert guess or "the choices are" in message or "a name like" in message


def test_errors_come_in_line_order_from_the_top(said):
    faults = ["display.rotation = 45", "sound.volume = loud", "what", "display.mode = big"]
    ini = "".join(f"{line}\n" for line in faults + ["what"] * 30)
    assert re.findall(r"^k.ini:(\d+):", said(ini, 1), re.M) == [str(n) for n in range(1, 21)]


@pytest.mark.parametrize("name", ["party", "machines/party.ini"])
@pytest.mark.parametrize("file", ["Party.ini", "party.INI", "party.ini.txt", "party.ini.ini"])
def test_a_misnamed_machine_is_noticed(said, machine, name, file):
    machine(file)
    assert f"there is a file {file}; rename it to party.ini" in said(
        f"[cabinet]\ngames = {name}\n", 1)


def test_no_machine_lists_the_operators_own(said, machine):
    machine("wedding.ini")
    machine("zoo/zoo.ini")
    assert "try wedding, zoo, classic, fruit, giveaway" in said("[reels]\nmachine = party\n", 1)
    assert "did you mean wedding?" in said("[reels]\nmachine = weding\n", 1)


def test_a_coin_cabinets_file_must_say_how_it_plays(said, kioskade, tmp_path):
    (tmp_path / "state").mkdir()
    (tmp_path / "state/last-good.ini").write_text("[cabinet]\nplay = coin\n")
    assert "write play = coin or play = free" in said("[sound]\nvolume = 5\n", 1)
    report = kioskade("doctor", "--config", "k.ini", *STATE, status=1).stdout
    assert "write play = coin" in report and "running on the last good settings" in report
    assert said("[cabinet]\nplay = free\n") == ""


def test_a_clock_from_before_the_program_is_warned_of(tmp_path):
    """The program is given a later date, as only root could give the clock an earlier one."""
    if PROGRAM.read_bytes().startswith(b"#!"):
        pytest.skip("the program is behind a launcher")
    program = shutil.copy(PROGRAM, tmp_path)
    (tmp_path / "data").symlink_to(PROGRAM.parent / "data")
    (tmp_path / "k.ini").write_text("")

    def tellers():
        results = [subprocess.run([program, command, "--config", "k.ini", *STATE], cwd=tmp_path,
                                  capture_output=True, text=True)
                   for command in ("check-config", "doctor")]
        results.append(subprocess.run([program, "status", "--json", *STATE], cwd=tmp_path,
                                      capture_output=True, text=True))
        return sum("the clock is not set" in each.stdout + each.stderr for each in results)

    assert tellers() == 0
    os.utime(program, (time.time() + 3e7,) * 2)
    assert tellers() == 3


def test_every_part_of_health_has_words_and_a_set_clock_is_well(kioskade, tmp_path):
    (tmp_path / "kioskade.ini").write_text("")
    with daemon(tmp_path / "state") as wait_for:
        wait_for("saving|disk")
        assert kioskade("reload", *STATE).stderr == ""
        health = json.loads(kioskade("status", "--json", *STATE).stdout)["health"]
    assert health["clock"] == {"ok": True, "text": "set"}
    assert all(part["text"] for part in health.values()), health


def test_reload_gives_the_daemons_verdict(kioskade, tmp_path):
    assert "no cabinet is running" in kioskade("reload", *STATE, status=1).stderr
    ini = tmp_path / "kioskade.ini"
    ini.write_text("")
    with daemon(tmp_path / "state") as wait_for:
        wait_for("saving|disk")
        for _ in range(5):
            ini.write_text("[display]\nrotation = 45\n")
            assert "kioskade.ini:2: rotation" in kioskade("reload", *STATE, status=1).stderr
            ini.write_text("[display]\nrotation = 90\n")
            assert kioskade("reload", *STATE).stderr == ""

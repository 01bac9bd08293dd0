"""`kioskade doctor` on a computer with no cabinet hardware. tests/vm has the rest."""

import glob
import os
import subprocess
import tempfile

import pytest

NO_DEVICES = "[input]\nignore = :\n"  # every vendor:product has a colon


@pytest.fixture
def doctor(kioskade, tmp_path):
    """Returns the report's sections by title."""

    def run(ini="", state="state"):
        (tmp_path / "doctor.ini").write_text(NO_DEVICES + ini)
        out = kioskade("doctor", "--config", "doctor.ini", "--state-dir", state, status=1).stdout
        assert f"\n{out.count('PROBLEM: ')} problem" in out
        return {part.split("\n")[0]: part for part in out.split("\n\n")}

    return run


def test_a_new_cabinet_is_examined_and_nothing_is_made(doctor, tmp_path):
    report = doctor()
    assert "not running\n     cure: sudo systemctl" in report["Daemon"]
    assert "PROBLEM" not in report["Settings"] + report["Fonts"]
    assert "nothing can send up, down, left, right, select\n     cure: " in report["Input"]
    assert "no state yet" in report["State"]
    assert os.listdir(tmp_path) == ["doctor.ini"]


@pytest.mark.skipif(bool(glob.glob("/dev/dri/card*")), reason="this computer has a graphics card")
def test_no_graphics_card(doctor):
    assert "PROBLEM: there is no graphics card" in doctor()["Display"]


def test_only_a_coin_cabinet_needs_a_coin_switch(doctor):
    assert "nothing can send coin" not in doctor()["Input"]
    assert "nothing can send coin" in doctor("[cabinet]\nplay = coin\n")["Input"]


@pytest.mark.parametrize("ini, fault", [("[display]\nrotaton = 90\n", "did you mean rotation"),
                                        ("[reels]\nmachine = nowhere\n", "nowhere")])
def test_wrong_settings_are_named_and_the_rest_is_still_checked(doctor, ini, fault):
    report = doctor(ini)
    assert "PROBLEM: doctor.ini:4: " in report["Settings"] and fault in report["Settings"]
    assert "all installed" in report["Fonts"]


def test_a_wrong_sound_device_matters_unless_the_cabinet_is_silent(doctor):
    assert "PROBLEM: cannot play through nowhere" in doctor("[sound]\ndevice = nowhere\n")["Sound"]
    assert "PROBLEM" not in doctor("[sound]\ndevice = nowhere\nvolume = 0\n")["Sound"]


def test_the_pin_is_not_printed(doctor):
    assert "86420135" not in "".join(doctor("[service]\npin = 86420135\n").values())


def test_a_state_in_use_is_read_and_play_goes_on(doctor, play):
    session = play(saved=True)
    session.do("open shapes", "press spin", "wait 5000")
    report = doctor()
    assert "PROBLEM" not in report["Daemon"] and "holds a sound state" in report["State"]
    session.do("press spin", "wait 5000")
    assert session.status()["meters"]["shapes"]["plays"] == 2


def test_a_damaged_state_is_a_problem_and_is_left_alone(doctor, tmp_path):
    file = tmp_path / "state/state.db"
    file.parent.mkdir()
    file.write_text("not a database" * 100)
    assert "PROBLEM: state/state.db" in doctor()["State"]
    assert file.read_text() == "not a database" * 100


def test_a_state_in_memory_is_a_problem_before_it_is_made(doctor):
    if subprocess.getoutput("stat -fc %T /dev/shm") != "tmpfs":
        pytest.skip("/dev/shm is not a tmpfs")
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        assert "PROBLEM: the state is on tmpfs" in doctor(state=f"{folder}/new/state")["State"]

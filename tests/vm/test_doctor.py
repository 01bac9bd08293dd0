"""`kioskade doctor` beside the running daemon, as root and as anyone."""

import pytest
from devices import ZERO_DELAY
from harness import SHAPES_ONLY, on
from test_input import expect_spin, plug
from test_sound import CARD, UNMUTE

ANYONE = "setpriv --reuid=65534 --regid=65534 --clear-groups"


def doctor(vm, status, account=""):
    process = vm.run(f"{account} kioskade doctor", check=False)
    print(process.stdout)
    assert process.returncode == status, process
    return process.stdout


def inputs(report):
    return report.split("\nInput\n")[1].split("\n\n")[0]


@on(CARD)
@pytest.mark.slow
def test_it_finds_faults_and_disturbs_nothing(vm):
    vm.reset(SHAPES_ONLY)
    board = plug(vm, ZERO_DELAY)
    log = vm.journal()

    report = doctor(vm, 1)
    assert "PROBLEM: Master is muted" in report and "\n1 problem found" in report
    assert "Virtual-1: connected; modes {}x{}".format(*vm.hardware.size) in report
    assert f"held by kioskade (process {vm.unit('MainPID')})" in report
    joystick = report.split("joystick, read by libevdev\n")[1].split("\n  no button")[0]
    assert joystick.startswith("    up        ABS_Y-, ABS_HAT0Y-\n")
    assert "    spin      BTN_THUMB2\n" in joystick

    vm.run("python3 -", input=UNMUTE)
    assert "No problems found" in doctor(vm, 0)
    assert inputs(doctor(vm, 0, ANYONE)) == inputs(report)
    assert vm.journal() == log
    board.press("BTN_THUMB2")
    expect_spin(vm)

    vm.run("systemctl stop kioskade")
    vm.write_config("[display]\ncard = virtio_gpu\nmode = 777x555\n")
    report = doctor(vm, 1)
    assert "held by no program" in report and "has no mode 777x555" in report

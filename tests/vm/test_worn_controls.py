"""Controls that stick, tremble, rest at one end or are wired backwards, under the daemon."""

import re
import time
from dataclasses import replace

import devices
import pytest
from devices import FIELD, HOLD, SETTLE, Device, Model
from harness import SHAPES_ONLY, wait_until
from test_display import CONNECTOR
from test_games import plug
from test_input import expect_spin, spins
from test_input_layer import bench, trace  # noqa: F401
from test_sound import wait_for_health


def play(vm, name, ini=""):
    vm.reset(SHAPES_ONLY + ini)
    device = plug(vm, (FIELD / f"{name}.evemu").read_text())
    vm.run(f"evemu-play {device.node} </run/device.evemu")
    return device


def is_asleep(vm):
    return vm.run(f"cat {CONNECTOR}/dpms").stdout == "Off\n"


@pytest.mark.slow
def test_a_stuck_contact_yields_and_is_reported(vm):
    panel = play(vm, "stuck-contact")
    expect_spin(vm)
    assert "stuck contact, 0% across and 50% down" in wait_for_health(vm, "input", "stuck")["text"]
    assert "clean and dry the glass" in vm.run("kioskade doctor", check=False).stdout

    vm.reload(SHAPES_ONLY + "[attract]\nafter = 3\nscreen_off_after = 1\n")
    wait_until(lambda: is_asleep(vm), "standby")
    vm.tap(5, 5)
    wait_until(lambda: not is_asleep(vm), "another pointer to wake it")
    panel.finger_up()
    assert wait_for_health(vm, "input", "(touch panel)")["ok"] and spins(vm) == 1


@pytest.mark.slow
def test_a_trembling_trackball_lets_the_screen_sleep_and_a_push_wakes_it(vm):
    ball = play(vm, "trembling-trackball", "[attract]\nafter = 3\nscreen_off_after = 3\n")
    assert is_asleep(vm)
    ball.send_frames([{"REL_X": 10}] * 3)
    wait_until(lambda: not is_asleep(vm), "the screen to wake")


def test_a_spinners_buttons_work_by_themselves(vm):
    play(vm, "one-axis-spinner", "[buttons]\nspin = BTN_RIGHT\n")
    expect_spin(vm)
    assert vm.status()["health"]["input"]["ok"]


@pytest.mark.slow
@pytest.mark.parametrize("panel, reason", [
    (replace(devices.RESISTIVE, axes={"ABS_X": (0, 4095), "ABS_Y": (7, 7)}), "min == max on ABS_Y"),
    (Model("Test pen", "BTN_TOUCH BTN_TOOL_PEN", devices.PANEL_AXES), "resolution"),
], ids=["axis", "pen"])
@pytest.mark.slow
def test_a_refused_panel_gets_libinputs_reason_and_the_manual_mends_it(vm, panel, reason):
    device = Device(vm, panel)
    text = wait_for_health(vm, "input", "refused")["text"]
    assert reason in text and "libevdev" not in text
    assert reason in vm.run("kioskade doctor", check=False).stdout

    manual = (FIELD.parents[1] / "docs/input.md").read_text()
    rule = " ".join(re.search(r"after `(KERNEL.*?)`.*?`(ENV.EVDEV.*?)`", manual, re.S).groups())
    vm.put("/etc/udev/rules.d/90-touch.rules", rule.replace("NAME FROM THE LOG", panel.name) + "\n")
    vm.run("udevadm control --reload")
    device.unplug()
    Device(vm, panel)
    assert wait_for_health(vm, "input", f"{panel.name} (touch panel)")["ok"]


@pytest.mark.slow
def test_a_lever_spins_once_and_holds_nothing(vm):
    play(vm, "lever-on-y", "[buttons]\nspin = ABS_Y+\n")
    expect_spin(vm)
    vm.run("sleep 21")
    assert vm.status()["health"]["switches"]["ok"] and spins(vm) == 1


@pytest.mark.parametrize("model, key", [
    pytest.param(devices.IPAC, "KEY_5", id="keyboard"),
    pytest.param(devices.ZERO_DELAY, "BTN_BASE3", id="joystick", marks=pytest.mark.slow),
])
@pytest.mark.slow
def test_a_switch_closed_since_the_start_is_reported_and_can_be_inverted(vm, model, key):
    ini = SHAPES_ONLY + "play = coin\n[coins]\nstuck_after = 3000\n"
    board = Device(vm, model)
    board.send(**{key: 1})
    vm.reset(ini)
    assert "normally_closed" in wait_for_health(vm, "switches", "coin switch is stuck")["text"]

    vm.reload(f"{ini}[input]\nnormally_closed = {key}\n")
    wait_for_health(vm, "switches", "none is stuck")
    time.sleep(SETTLE)
    for _ in range(3):
        for value in (0, 1):
            board.send(**{key: value})
            vm.run("sleep 0.1")
    vm.wait_for_status(lambda now: now["credits"] == 3, "three credits")


@pytest.mark.slow
def test_a_trackballs_left_button_can_be_bound_and_a_panels_still_touches(vm):
    vm.reset(SHAPES_ONLY + "[buttons]\nspin = BTN_LEFT\n")
    ball = plug(vm, devices.MOUSE)
    ball.press("BTN_LEFT")
    expect_spin(vm)
    vm.wait_for_replay()
    vm.tap(*vm.replay().centre("spin"))
    wait_until(lambda: spins(vm) == 2, "a spin by touch")


@pytest.mark.parametrize("lets_go", [False, True], ids=["pressure", "tip"])
@pytest.mark.slow
def test_a_pen_whose_pressure_dips_taps_once(trace, lets_go):  # noqa: F811
    pen = trace.plug(devices.PEN)
    dip = [{"ABS_PRESSURE": 0, "BTN_TOUCH": int(not lets_go)}]
    firm = [{"ABS_PRESSURE": 200, "BTN_TOUCH": 1}]
    pen.send_frames([{"ABS_X": 2000, "ABS_Y": 2000, "BTN_TOOL_PEN": 1}] + firm)
    for _ in range(3):
        pen.send_frames(dip + firm * lets_go)
        time.sleep(4 * HOLD)
        pen.send_frames(firm + [{"ABS_PRESSURE": 190}])
    pen.send_frames([{"ABS_PRESSURE": 0, "BTN_TOUCH": 0}, {"BTN_TOOL_PEN": 0}])
    trace.process.expect("touch up")
    time.sleep(SETTLE)
    assert [phase for phase in trace.phases() if phase != "move"] == ["down", "up"]


@pytest.mark.slow
@pytest.mark.parametrize("ids, family", [("054c 09cc", "playstation"), ("057e 2009", "switch")])
def test_a_pad_is_named_by_its_own_marks(vm, ids, family):
    plug(vm, replace(devices.GAMEPAD, id=f"0003 {ids}"))
    assert vm.wait_for_replay(f"buttons {family}").picture != vm.replay("buttons gamepad").picture

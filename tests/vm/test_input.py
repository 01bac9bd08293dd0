"""Real devices play the installed daemon."""

import time

import devices
import pytest
from devices import HOLD, SETTLE, Device
from harness import BOCHS, SHAPES_ONLY, VIRTIO, on, wait_until
from PIL import ImageChops

MARGINS = "margin_top = 10\nmargin_right = 30\nmargin_bottom = 70\nmargin_left = 50\n"


@pytest.fixture(autouse=True)
def shapes_only(vm):
    vm.reset(SHAPES_ONLY)


def spins(vm):
    return vm.query("SELECT count(*) FROM history WHERE stake > 0")[0][0]


def expect_spin(vm):
    assert wait_until(lambda: spins(vm), "a spin", timeout=20) == 1


def wait_for_log(vm, text, count=1):
    wait_until(lambda: vm.journal().count(text) >= count, f"{text!r} in the log")
    time.sleep(SETTLE)


def plug(vm, model):
    device = Device(vm, model)
    wait_for_log(vm, f"input: {model.name.strip()} ({device.node},")
    return device


def spin_button(vm):
    """Its middle, as fractions of the panel."""
    x, y = vm.replay().centre("spin")
    width, height = vm.hardware.size
    return (x + 0.5) / width, (y + 0.5) / height


def by_key(vm):
    time.sleep(SETTLE)
    vm.press("spc")


def by_absolute_pointer(vm):
    vm.tap(*vm.replay().centre("spin"))


def by_multitouch(vm):
    panel = plug(vm, devices.MULTITOUCH)
    panel.finger_down(*spin_button(vm))
    panel.finger_up()


def by_zero_delay(vm):
    plug(vm, devices.ZERO_DELAY).press("BTN_THUMB2")


def by_gamepad(vm):
    plug(vm, devices.GAMEPAD).press("BTN_SOUTH")


def by_gpio_button(vm):
    plug(vm, devices.GPIO_BUTTONS).press("KEY_SPACE")


def by_mouse(vm):
    """Steers by the cursor on the screen, as a hand would."""
    mouse = plug(vm, devices.MOUSE)
    goal_x, goal_y = vm.replay().centre("spin")
    without_cursor = vm.screen()

    def has_arrived():
        cursor = ImageChops.difference(vm.screen(), without_cursor).getbbox() or (0, 0)
        dx, dy = goal_x - cursor[0], goal_y - cursor[1]
        if abs(dx) + abs(dy) < 20:
            return True
        mouse.send(REL_X=round(dx / 3), REL_Y=round(dy / 3))
        time.sleep(HOLD)
        return False

    wait_until(has_arrived, "the cursor to reach Spin")
    mouse.press("BTN_LEFT")


@on(VIRTIO, BOCHS)
@pytest.mark.parametrize("play", [by_key, by_absolute_pointer, by_multitouch, by_zero_delay])
def test_a_spin_on_each_card(vm, play):
    play(vm)
    expect_spin(vm)


@pytest.mark.parametrize("play", [by_gamepad, by_gpio_button,
                                  pytest.param(by_mouse, marks=pytest.mark.slow)])
def test_a_spin(vm, play):
    play(vm)
    expect_spin(vm)


def expect_pressed(vm, panel, control, unpressed):
    """That control alone must change, on QEMU's own screen, under a finger in its corner."""
    x, y, w, h = control["rect"]
    panel.finger_down((x + 6) / unpressed.width, (y + 6) / unpressed.height)
    changed = wait_until(
        lambda: ImageChops.difference(vm.screen(), unpressed).getbbox(),
        f"{control['id']} to look pressed",
        timeout=20,
    )
    assert changed == pytest.approx((x, y, x + w, y + h), abs=15), control
    panel.cancel_finger()
    vm.wait_for_picture(unpressed)


@pytest.mark.parametrize("margins", [pytest.param("", id="whole", marks=pytest.mark.slow),
                                     pytest.param(MARGINS, id="margins")])
def test_a_touch_lands_on_the_control_under_it_at_every_rotation(vm, margins):
    panel = plug(vm, devices.MULTITOUCH)
    panel.finger_down(0, 0)  # The first touch hides the focus ring.
    panel.finger_up()
    for rotation in (0, 90, 180, 270):
        vm.reload(f"{SHAPES_ONLY}[display]\nrotation = {rotation}\n{margins}")
        replay = vm.wait_for_replay("tap 0 0")
        controls = [each for each in replay.dump["controls"] if each["enabled"]]
        assert len(controls) > 1
        for control in controls:
            expect_pressed(vm, panel, control, replay.picture)
    assert spins(vm) == 0
    panel.finger_down(*spin_button(vm))
    panel.finger_up()
    expect_spin(vm)


def test_unplugging_places_no_bet_and_plugging_in_again_works(vm):
    panel = plug(vm, devices.MOUSE_PANEL)
    x, y = (int(fraction * devices.PANEL_MAX) for fraction in spin_button(vm))
    before = vm.screen()
    panel.send(ABS_X=x, ABS_Y=y, BTN_LEFT=1)
    wait_until(lambda: vm.screen() != before, "Spin to look pressed")
    panel.unplug()
    wait_for_log(vm, "is unplugged")
    assert spins(vm) == 0

    panel = Device(vm, devices.MOUSE_PANEL)
    wait_for_log(vm, f"input: {devices.MOUSE_PANEL.name} ({panel.node},", count=2)
    panel.send(ABS_X=x, ABS_Y=y)
    panel.press("BTN_LEFT")
    expect_spin(vm)


@pytest.mark.slow
def test_a_reload_changes_a_devices_owner(vm):
    board, ipac = plug(vm, devices.ZERO_DELAY), plug(vm, devices.IPAC)
    assert devices.grabbed(vm, [board.node, ipac.node]) == [True, True]
    vm.reload(f"{SHAPES_ONLY}[input]\nignore = 0079:0006\nlibevdev = i-pac\n")
    wait_for_log(vm, "keyboard, read by libevdev")
    assert devices.grabbed(vm, [board.node, ipac.node]) == [False, True]
    board.press("BTN_THUMB2")
    assert spins(vm) == 0
    ipac.press("KEY_SPACE")
    expect_spin(vm)


def test_no_chord_reaches_the_console_or_systemd(vm):
    time.sleep(SETTLE)
    console, pid = vm.run("fgconsole").stdout, vm.unit("MainPID")
    for chord in (["alt", "left"], ["ctrl", "c"], ["alt", "f2"], ["ctrl", "alt", "delete"]):
        vm.press(*chord)
        time.sleep(0.3)
    assert (vm.run("fgconsole").stdout, vm.unit("MainPID")) == (console, pid)
    assert vm.unit("ActiveState") == "active"

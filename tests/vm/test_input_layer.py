"""What the input layer tells the application, from a real kernel, libinput and libevdev."""

import signal
import time
from contextlib import contextmanager
from pathlib import Path

import devices
import pytest
from devices import SETTLE, Device

RECORDINGS = Path(__file__).resolve().parents[3] / "shared/data/recordings"
UNPLUGS = 2
TRACER = "/usr/local/bin/input-trace"


class Trace:
    """input_trace.c, running in place of the daemon."""

    def __init__(self, vm, prefix=""):
        self.vm = vm
        self.process = vm.spawn(f"exec {prefix} {TRACER}").expect("health")
        time.sleep(SETTLE)

    def plug(self, model):
        reports = len(self.lines("health"))
        device = Device(self.vm, model)
        self.process.expect("health", reports + 1)
        time.sleep(SETTLE)
        return device

    def lines(self, kind):
        rows = [line.split() for line in self.process.poll().stdout.splitlines()]
        return [row[1:] for row in rows if row[:1] == [kind]]

    def edges(self, last):
        """Every edge up to and with this one."""
        self.process.expect(f"signal {last}")
        return [" ".join(row[:2]) for row in self.lines("signal")]

    def touches(self, width=1, height=1):
        rows = self.lines("touch")
        return [(phase, round(float(x) * width), round(float(y) * height)) for phase, x, y in rows]

    def phases(self):
        return [row[0] for row in self.lines("touch")]

    @contextmanager
    def paused(self):
        self.process.kill(signal.SIGSTOP)
        yield
        time.sleep(0.7)
        self.process.kill(signal.SIGCONT)

    def stop(self):
        """In a sanitized build, this also looks for leaks."""
        assert self.process.kill(signal.SIGTERM).wait().returncode == 0, self.process


@pytest.fixture
def bench(vm):
    """A cabinet with the tracer installed and the daemon stopped."""
    if vm.run(f"systemctl stop kioskade; test -x {TRACER}", check=False).returncode != 0:
        vm.put(TRACER, (vm.program.parent / "tests/vm/input-trace").read_bytes())
        vm.run(f"chmod 755 {TRACER}")
    return vm


@pytest.fixture
def trace(bench):
    running = Trace(bench)
    yield running
    if bench.qemu:
        running.stop()


def presses(*names):
    return [f"{name} {edge}" for name in names for edge in ("down", "up")]


def test_each_device_has_one_owner_and_only_the_players_are_grabbed(bench):
    expected = [
        (devices.IPAC, "keyboard, libinput", True),
        (devices.MULTITOUCH, "touch panel, libinput", True),
        (devices.ZERO_DELAY, "joystick, libevdev", True),
        (devices.GPIO_BUTTONS, "buttons, libevdev", True),
        (devices.POWER_BUTTON, "system device, nobody", False),
        (devices.LID, "lid switch, libevdev", False),
    ]
    nodes = [Device(bench, model).node for model, _, _ in expected]
    bench.run("udevadm settle")
    trace = Trace(bench)
    for model, reading, _ in expected:
        assert f"listed {model.name.strip()}: {reading}\n" in trace.process.stdout
    assert devices.grabbed(bench, nodes) == [grabbed for _, _, grabbed in expected]
    trace.stop()
    assert not any(devices.grabbed(bench, nodes))


def test_what_is_held_or_off_centre_at_plug_in_is_no_press(bench):
    pad = Device(bench, devices.GAMEPAD)
    pad.send(BTN_SOUTH=1, ABS_X=16000, ABS_HAT0Y=-1)
    bench.run("udevadm settle")
    trace = Trace(bench)
    pad.send(BTN_SOUTH=0, ABS_X=17500, ABS_HAT0Y=0)
    pad.send_frames([{"ABS_Z": value} for value in (30, 128, 255, 128, 0)])
    pad.press("ABS_X", -32768, rest=17000)
    pad.press("ABS_HAT0Y", -1)
    pad.press("BTN_EAST")
    assert trace.edges("BTN_EAST up") == ["BTN_SOUTH up"] + presses(
        "ABS_Z+", "ABS_X-", "ABS_HAT0Y-", "BTN_EAST")
    assert [row[:2] for row in trace.lines("found")] == [["BTN_SOUTH", "down"]]


def test_twin_boards_are_two_devices_and_an_unplugged_one_is_forgotten(trace):
    first, second = trace.plug(devices.ZERO_DELAY), trace.plug(devices.ZERO_DELAY)
    first.send(BTN_TRIGGER=1)
    trace.edges("BTN_TRIGGER down")
    second.press("BTN_TRIGGER")
    trace.edges("BTN_TRIGGER up")
    held, pressed, released = [row[2] for row in trace.lines("signal")]
    assert held != pressed == released
    first.unplug()
    trace.process.expect(f"gone {held}\n")
    second.press("ABS_Y", 255, rest=127)
    assert trace.edges("ABS_Y+ up")[-2:] == presses("ABS_Y+")


@pytest.mark.parametrize(
    "model, held, noisy, last",
    [
        (devices.ZERO_DELAY, "BTN_TRIGGER", "BTN_BASE", "BTN_TOP"),
        (devices.IPAC, "KEY_SPACE", "KEY_Z", "KEY_X"),
    ],
    ids=["libevdev", "libinput"],
)
def test_lost_events_leave_no_key_stuck_and_times_are_the_kernels(trace, model, held, noisy, last):
    board = trace.plug(model)
    with trace.paused():
        board.send(**{held: 1})
    trace.edges(f"{held} down")
    age = int(trace.lines("signal")[0][3])
    assert 100 < age < 60_000

    flood = 600
    with trace.paused():
        board.send_frames([{held: 0}] + [{noisy: 1}, {noisy: 0}] * flood)
    trace.edges(f"{held} up")
    board.press(last)
    edges = trace.edges(f"{last} up")
    assert edges.count(f"{noisy} down") == edges.count(f"{noisy} up") < flood
    assert [edge for edge in edges if noisy not in edge] == presses(held, last)


@pytest.mark.parametrize(
    "model, button",
    [
        (devices.MULTITOUCH, None),
        pytest.param(devices.RESISTIVE, "BTN_TOUCH", marks=pytest.mark.slow),
        pytest.param(devices.MOUSE_PANEL, "BTN_LEFT", marks=pytest.mark.slow),
    ],
    ids=["multitouch", "resistive", "mouse"],
)
def test_unplugging_a_touched_panel_does_not_click(trace, model, button):
    # Code that the emulator has never run is slower than any real machine.
    trace.plug(model).unplug()
    trace.process.expect("gone")
    for number in range(1, UNPLUGS + 1):
        time.sleep(SETTLE)
        panel = trace.plug(model)
        if button:
            panel.send(ABS_X=1024, ABS_Y=3072, **{button: 1})
        else:
            panel.finger_down(0.25, 0.75)
        trace.process.expect("touch down", number)
        panel.unplug()
        trace.process.expect("gone", number + 1)
    assert trace.touches(100, 100) == [("down", 25, 75), ("cancel", 25, 75)] * UNPLUGS


def test_a_palm_does_not_click(trace):
    panel = trace.plug(devices.MULTITOUCH)
    panel.finger_down(0.5, 0.5)
    panel.cancel_finger()
    panel.finger_down(0.1, 0.1)
    panel.finger_up()
    trace.process.expect("touch up")
    assert trace.phases() == ["down", "cancel", "down", "up"]


def test_a_device_that_cannot_be_had_is_reported_with_the_cure(bench):
    outsider = Trace(bench, "setpriv --reuid=nobody --regid=nogroup --clear-groups")
    assert "health bad" in outsider.process.stdout and "group input" in outsider.process.stdout
    outsider.stop()

    first, second = Trace(bench), Trace(bench)
    assert "grabbed by another program" in second.process.stdout
    first.stop()
    second.process.expect("health ok")
    time.sleep(SETTLE)
    bench.press("spc")
    assert second.edges("KEY_SPACE up") == presses("KEY_SPACE")
    second.stop()


def play(trace, name):
    path = RECORDINGS / f"{name}.evemu"
    if not path.exists():
        pytest.skip(f"the recording {path.name} is not here")
    device = trace.plug(path.read_text())
    trace.vm.run(f"evemu-play {device.node} </run/device.evemu")
    return device


@pytest.mark.slow
def test_recording_of_fast_taps(trace):
    play(trace, "atmel-800x480-fast-taps")
    trace.process.expect("touch up", 9)
    taps = [(x, y) for phase, x, y in trace.touches(800, 480) if phase == "down"]
    assert (len(taps), taps[0], taps[-1]) == (9, (340, 242), (373, 252))


@pytest.mark.slow
def test_recording_of_two_fingers(trace):
    play(trace, "ep0430m09-two-fingers").unplug()
    trace.process.expect("gone")
    down, *moves, _ = trace.touches(1280, 768)
    assert down == ("down", 404, 409)
    assert moves and all(phase == "move" and x < 640 for phase, x, _ in moves)


@pytest.mark.slow
def test_recording_of_a_gamepad(trace):
    play(trace, "madcatz-xbox360-pad").press("BTN_MODE")
    expected = presses("ABS_HAT0Y+", "ABS_HAT0Y-", "ABS_HAT0Y-", "BTN_EAST", "BTN_MODE")
    assert trace.edges("BTN_MODE up") == expected
    assert trace.lines("buttons")[-1] == ["gamepad"]


@pytest.mark.slow
def test_recording_of_a_hovering_tablet(trace):
    play(trace, "qemu-tablet-abs-mouse").press("BTN_RIGHT")
    assert trace.edges("BTN_RIGHT up") == presses("BTN_RIGHT")
    assert trace.phases() == []

"""KMS on a real kernel: what QEMU's monitor shows must be what replay draws."""

import pytest
from harness import BOCHS, VIRTIO, Hardware, on, wait_until
from harness.machine import KERNEL_LINE

CONNECTOR = "/sys/class/drm/card*-Virtual-1"
LEGACY = "[Service]\nEnvironment=KIOSKADE_LEGACY_KMS=1\n"
ON_ITS_SIDE = Hardware(
    qemu_args=("-append", f"{KERNEL_LINE} video=Virtual-1:panel_orientation=right_side_up")
)


def wait_for_notice(vm, text):
    wait_until(lambda: text in vm.unit("StatusText"), f"{text!r} in the unit's status")


def plays(vm):
    return len(vm.query("SELECT sequence FROM history"))


def is_in_a_game(vm):
    return vm.query("SELECT value FROM ledger WHERE key = 'cabinet.place'")


def spin(vm):
    if not is_in_a_game(vm):
        vm.press("spc")
        wait_until(lambda: is_in_a_game(vm), "the lobby to open Shapes")
    before = plays(vm)
    vm.press("spc")
    wait_until(lambda: plays(vm) > before, "a spin to be saved")


def set_monitor(vm, status):
    vm.run(f"echo {status} | tee {CONNECTOR}/status; udevadm trigger -c change -s drm")


def ioctls_during(vm, action, options=""):
    pid = vm.unit("MainPID")
    trace = vm.spawn(f"exec strace -e trace=ioctl {options} -p {pid} 2>&1").expect("attached")
    action()
    return trace.kill().wait().stdout


@pytest.fixture
def unplugged(vm):
    set_monitor(vm, "off")
    yield
    if vm.qemu:
        set_monitor(vm, "detect")


@on(VIRTIO, BOCHS)
@pytest.mark.parametrize("api", ["atomic", pytest.param("legacy", marks=pytest.mark.slow)])
def test_the_screen_matches_replay_before_and_after_spins(vm, api):
    if api == "legacy":
        vm.reset(unit=LEGACY)
    assert f"800x480@75, XRGB8888, {api}" in vm.unit("StatusText")
    vm.wait_for_replay()

    def play():
        spin(vm)
        vm.wait_for_replay()

    calls = ioctls_during(vm, play)
    assert ("MODE_ATOMIC" in calls) == (api == "atomic")
    assert ("MODE_PAGE_FLIP" in calls) == (api == "legacy")
    play()
    play()


@pytest.mark.slow
def test_a_still_screen_wakes_no_thread_of_the_daemon(vm):
    vm.reset("[attract]\nafter = 3600\n", unit="[Service]\nWatchdogSec=0\n")
    switches = f"grep ctxt_switches /proc/{vm.unit('MainPID')}/task/*/status"
    for action in (lambda vm: None, spin):
        action(vm)
        vm.wait_for_replay()
        wait_until(
            lambda: vm.run(switches).stdout == vm.run(f"sleep 5; {switches}").stdout,
            "five seconds without a wake-up",
        )


@on(VIRTIO, BOCHS)
@pytest.mark.slow
def test_a_named_connector_and_mode(vm):
    vm.reset("[display]\ncard = card0\nconnector = virtual-1\nmode = 640x480\n")
    assert "Virtual-1, 640x480" in vm.unit("StatusText")
    vm.wait_for_replay(size=(640, 480))


@pytest.mark.slow
def test_a_card_named_by_driver_or_path(vm):
    for card in "virtio_gpu", vm.run("ls /dev/dri/by-path/*-card").stdout.strip():
        vm.reset(f"[display]\ncard = {card}\n")
        assert vm.unit("StatusText").startswith("Playing on card0")


@pytest.mark.slow
def test_wrong_names_are_explained_and_cured_by_a_reload(vm):
    vm.reset("[display]\nconnector = HDMI-A-2\n")
    pid = vm.unit("MainPID")
    assert "card0 has no connector HDMI-A-2, only Virtual-1" in vm.unit("StatusText")
    vm.reload("[display]\ncard = vc4\n")
    wait_for_notice(vm, "card0 (virtio_gpu) is not the card named, vc4")
    vm.reload("")
    vm.wait_for_replay()
    assert vm.unit("MainPID") == pid


@pytest.mark.slow
def test_an_unlisted_mode_falls_back_unless_forced(vm):
    vm.reset("[display]\nmode = 700x500\n")
    assert "display.mode is not available" in vm.unit("StatusText")
    vm.wait_for_replay()
    vm.reload("[display]\nmode = 700x500\nforce = yes\n")
    vm.wait_for_replay(size=(700, 500))


@on(BOCHS)
@pytest.mark.slow
def test_a_card_short_of_memory_gets_a_smaller_picture(vm):
    vm.reset("[display]\nmode = 2560x1600\nforce = yes\n")  # two buffers of 16 MB, in 16 MB
    assert "display.mode is not available" in vm.unit("StatusText")
    spin(vm)
    vm.wait_for_replay()


def test_a_reload_turns_the_picture_without_setting_the_mode_again(vm):
    before = vm.wait_for_replay().picture

    def turn():
        vm.reload("[display]\nrotation = 90\n")
        assert vm.wait_for_replay().picture != before

    calls = ioctls_during(vm, turn)
    assert "MODE_ATOMIC" in calls
    assert "CREATE_DUMB" not in calls and "EVIOCGRAB" not in calls


@pytest.mark.slow
def test_a_refused_reload_keeps_the_running_settings(vm):
    good = "[display]\nmode = 640x480\nrotation = 180\n"
    vm.reset(good)
    pid = vm.unit("MainPID")
    vm.reload("[display]\nmode = 800x600\nrotation = 45\n", check=False)
    wait_until(lambda: "the running ones stay" in vm.journal(), "the refusal")
    assert f"{vm.config_file}:3: " in vm.journal()
    wait_until(lambda: vm.unit("ActiveState") == "active", "the daemon to be ready again")
    vm.write_config(good)  # for replay only: the daemon is not told
    spin(vm)
    vm.wait_for_replay(size=(640, 480))
    assert vm.unit("MainPID") == pid


def test_a_monitor_that_goes_and_comes_back(vm, unplugged):
    pid = vm.unit("MainPID")
    wait_for_notice(vm, "no monitor on card0 Virtual-1")
    set_monitor(vm, "detect")
    vm.wait_for_replay()
    assert vm.unit("MainPID") == pid


@pytest.mark.slow
def test_force_lights_a_connector_that_reads_disconnected(vm, unplugged):
    vm.reset("[display]\nmode = 1024x600\nforce = yes\n")
    vm.wait_for_replay(size=(1024, 600))


@pytest.mark.slow
def test_it_takes_over_when_another_master_lets_go(vm):
    vm.run("systemctl stop kioskade")
    other = vm.spawn("exec 3<>/dev/dri/card0; echo holding; exec sleep 600").expect("holding")
    vm.reset()
    pid = vm.unit("MainPID")
    assert "another program" in vm.unit("StatusText")
    other.kill()
    vm.wait_for_replay()
    assert vm.unit("MainPID") == pid


@pytest.mark.parametrize(
    "fault, complaint",
    [("retval=0", "never showed the last frame"), ("error=EIO", "refused a frame")],
)
@pytest.mark.slow
def test_a_flip_that_is_lost_or_refused_sets_the_mode_again(vm, fault, complaint):
    pid = vm.unit("MainPID")
    vm.wait_for_replay()

    def play():
        spin(vm)
        wait_until(lambda: complaint in vm.journal(), "the daemon to notice")

    # A frame's first call makes its damage list, and the second is the commit.
    calls = ioctls_during(vm, play, f"-P /dev/dri/card0 -e inject=ioctl:{fault}:when=2")
    assert "MODE_ATOMIC" in next(line for line in calls.splitlines() if "INJECTED" in line)
    vm.wait_for_replay()
    assert vm.unit("MainPID") == pid


@on(ON_ITS_SIDE)
@pytest.mark.slow
def test_auto_rotation_follows_the_panel_orientation(vm):
    vm.write_config("[display]\nrotation = 90\n")  # for replay only: the daemon is not told
    vm.wait_for_replay()


def test_a_card_that_goes_and_comes_back(vm):
    pid = vm.unit("MainPID")
    driver = "/sys/bus/virtio/drivers/virtio_gpu"
    device = vm.run(f"basename {driver}/virtio*").stdout.strip()
    vm.run(f"echo {device} >{driver}/unbind")
    wait_for_notice(vm, "there is no graphics card")
    vm.run(f"echo {device} >{driver}/bind")
    vm.wait_for_replay()
    assert vm.unit("MainPID") == pid
    vm.kill()  # the card may have another number now

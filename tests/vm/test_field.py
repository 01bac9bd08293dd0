"""Odd cards, changing monitors, stray chords and repeated kills. See docs/testing.md."""

import lzma
import socket
import struct
import time

import devices
import pytest
from devices import HOLD, SETTLE, Device
from harness import SHAPES_ONLY, Hardware, on, wait_until
from PIL import Image
from test_display import CONNECTOR, ioctls_during, set_monitor, wait_for_notice

pytestmark = pytest.mark.slow

# Through VNC a test can give the virtio card another monitor. The Cirrus card can show RGB565.
TWO_CARDS = Hardware(
    devices=("virtio-keyboard-pci", "cirrus-vga,id=cirrus"), qemu_args=("-vnc", "unix:vnc")
)
COIN_PLAY = f"{SHAPES_ONLY}play = coin\n"
VIRTIO_CARD = "/sys/bus/virtio/drivers/virtio_gpu/virtio*"
CIRRUS_CARD = "/sys/bus/pci/drivers/cirrus*/0000:*"
RGB565_STEP = 7


def meter(vm, name):
    return vm.query(f"SELECT total(value) FROM ledger WHERE key = 'meter.{name}'")[0][0]


def press_until(vm, key, name):
    """Presses again, as a player would, if the game was still busy."""
    before = meter(vm, name)
    wait_until(lambda: meter(vm, name) > before or vm.press(key), f"more {name}", interval=0.5)


def insert_coins(vm, count):
    before = meter(vm, "cabinet.coins")
    for number in range(1, count + 1):
        vm.key("5", True)
        time.sleep(2 * HOLD)
        vm.key("5", False)
        wait_until(lambda: meter(vm, "cabinet.coins") == before + number, "the coin to count")


def remove_card(vm, card):
    """Returns the command that puts it back."""
    driver, device = vm.run(f"echo {card}").stdout.strip().rsplit("/", 1)
    vm.run(f"echo {device} | tee {driver}/unbind")
    return f"echo {device} | tee {driver}/bind"


def watch_cirrus(vm):
    def screen():
        vm.qmp("screendump", filename="screen.ppm", device="cirrus")
        with Image.open(vm.work / "screen.ppm") as picture:
            return picture.convert("RGB")

    vm.screen = screen


def offer_monitor(vm, width, height):
    """Asks as a VNC viewer does when its window is resized; the guest gets a new EDID."""
    with socket.socket(socket.AF_UNIX) as viewer:
        viewer.settimeout(60)
        viewer.connect(str(vm.work / "vnc"))
        replies = viewer.makefile("rb")
        for length, answer in (12, b"RFB 003.003\n"), (4, b"\1"):
            replies.read(length)
            viewer.sendall(answer)
        replies.read(struct.unpack(">20xI", replies.read(24))[0])
        set_desktop_size = 251, width, height, 1, 0, 0, 0, width, height, 0
        viewer.sendall(struct.pack(">BxHHBxIHHHHI", *set_desktop_size))
        replies.read(1)


def test_with_no_card_at_the_start_it_waits_and_counts_coins(vm):
    put_back = remove_card(vm, VIRTIO_CARD)
    vm.reset(COIN_PLAY)
    pid = vm.unit("MainPID")
    assert "there is no graphics card" in vm.unit("StatusText")
    insert_coins(vm, 2)
    vm.run(put_back)
    vm.wait_for_replay()
    assert vm.unit("MainPID") == pid


@on(TWO_CARDS)
def test_cards_with_no_outputs_or_no_monitor_are_passed_over(vm):
    vm.run("systemctl stop kioskade")
    virtio, cirrus = remove_card(vm, VIRTIO_CARD), remove_card(vm, CIRRUS_CARD)
    vm.run(f"modprobe vgem; {cirrus}; echo off | tee /sys/class/drm/card1-*/status; udevadm settle")
    vm.reset()
    pid = vm.unit("MainPID")
    assert "card0 (vgem) has no outputs; no monitor on card1" in vm.unit("StatusText")
    vm.run(virtio)
    vm.wait_for_replay()
    assert vm.unit("StatusText").startswith("Playing on card2")
    assert vm.unit("MainPID") == pid


def lose_card(vm):
    put_back = remove_card(vm, VIRTIO_CARD)
    wait_for_notice(vm, "there is no graphics card")
    return lambda: vm.run(put_back)


def lose_monitor(vm):
    set_monitor(vm, "off")
    wait_for_notice(vm, "no monitor")
    return lambda: vm.run(f"echo detect | tee {CONNECTOR}/status")  # udev is not even told


def lose_master(vm):
    vm.run("systemctl stop kioskade")
    other = vm.spawn("exec 3<>/dev/dri/card0; echo holding; exec sleep 600").expect("holding")
    vm.run("systemctl start kioskade")
    wait_for_notice(vm, "another program")
    return other.kill


@pytest.mark.parametrize("lose", [lose_card, lose_monitor, lose_master])
def test_the_picture_is_back_within_3_s(vm, lose):
    """A busy host can stall the guest for longer than that, so there are five tries."""
    picture = vm.wait_for_replay().picture
    for _ in range(5):
        give_back = lose(vm)
        wait_until(lambda: vm.screen() != picture, "the picture to go")
        began = time.monotonic()
        give_back()
        wait_until(lambda: vm.screen() == picture, "the picture")
        seconds = time.monotonic() - began
        print(f"{lose.__name__}: {seconds:.1f} s")
        if seconds < 3:
            break
    assert seconds < 3


@on(TWO_CARDS)
def test_no_monitor_at_the_start_and_another_mid_spin(vm):
    remove_card(vm, CIRRUS_CARD)
    set_monitor(vm, "off")
    vm.reset(COIN_PLAY)
    pid = vm.unit("MainPID")
    assert "no monitor" in vm.unit("StatusText")
    insert_coins(vm, 2)
    offer_monitor(vm, 1024, 600)
    set_monitor(vm, "detect")
    vm.wait_for_replay(size=(1024, 600))

    press_until(vm, "z", "cabinet.credits_spent")
    still = vm.wait_for_replay(size=(1024, 600)).picture
    press_until(vm, "spc", "shapes.plays")
    wait_until(lambda: vm.screen() != still, "the cards to move")
    offer_monitor(vm, 600, 800)
    insert_coins(vm, 3)
    vm.wait_for_replay(size=(600, 800))
    status = vm.status()
    assert (status["credits"], status["meters"]["shapes"]["plays"]) == (4, 1)
    assert vm.unit("MainPID") == pid


def leave_cirrus_only_rgb565(vm):
    """No driver for QEMU's cards is so poor, so this one is loaded with a shorter list."""
    path = vm.run("modinfo -n cirrus").stdout.strip()
    module = lzma.decompress(vm.get(path)) if path.endswith(".xz") else vm.get(path)
    formats = b"RG16RG24XR24"
    assert module.count(formats) == 1
    unsigned = module.removesuffix(b"~Module signature appended~\n")
    vm.put("/run/cirrus.ko", unsigned.replace(formats, b"RG16" * 3))
    vm.run("systemctl stop kioskade")
    remove_card(vm, CIRRUS_CARD)
    vm.run("rmmod cirrus; insmod /run/cirrus.ko; udevadm settle")


def on_cirrus(mode):
    return f"{SHAPES_ONLY}[display]\ncard = cirrus\nforce = yes\nmode = {mode}\n"


@on(TWO_CARDS)
def test_an_rgb565_only_plane(vm):
    leave_cirrus_only_rgb565(vm)
    watch_cirrus(vm)
    vm.reset(on_cirrus("640x480"))
    pid = vm.unit("MainPID")
    assert "RGB565" in vm.unit("StatusText")
    vm.wait_for_replay(size=(640, 480), tolerance=RGB565_STEP)
    press_until(vm, "spc", "shapes.plays")
    vm.wait_for_replay(size=(640, 480), tolerance=RGB565_STEP)

    # Rows that are no multiple of four bytes, as on a 135x240 SPI panel. This card takes them but
    # shows them askew, so their pixels are left to the painter's unit test.
    vm.reload(on_cirrus("641x480"))
    wait_for_notice(vm, "641x480")
    press_until(vm, "spc", "shapes.plays")
    assert vm.unit("MainPID") == pid


@on(TWO_CARDS)
@pytest.mark.parametrize("pixel_bytes", [4, 2], ids=["XRGB8888", "RGB565"])
def test_a_pitch_wider_than_the_row(vm, pixel_bytes):
    """No driver here pads its rows, so strace widens each buffer on its way to the kernel."""
    if pixel_bytes == 2:
        leave_cirrus_only_rgb565(vm)
    tolerance, padded = (RGB565_STEP if pixel_bytes == 2 else 0), 704
    watch_cirrus(vm)
    vm.reset(on_cirrus("800x600"))

    def change_to(width, height):
        vm.reload(on_cirrus(f"{width}x{height}"))
        wait_for_notice(vm, f"{width}x{height}")
        vm.wait_for_replay(size=(width, height), tolerance=tolerance)

    def calls_to_make_buffers(options=""):
        change_to(800, 600)
        trace = ioctls_during(vm, lambda: change_to(640, 480), options)
        calls = [line for line in trace.splitlines() if line.startswith("ioctl")]
        return [number for number, call in enumerate(calls, 1) if "CREATE_DUMB" in call]

    first, second = calls_to_make_buffers()
    size = struct.pack("<II", 480, padded).hex()
    when = f"{first}..{second}+{second - first}"
    calls_to_make_buffers(f"-e inject=ioctl:poke_enter=@arg3={size}:when={when}")
    buffers = vm.run("cat /sys/kernel/debug/dri/[0-9]/framebuffer").stdout
    assert buffers.count(f"pitch[0]={padded * pixel_bytes}\n") == 2
    press_until(vm, "spc", "shapes.plays")
    vm.wait_for_replay(size=(640, 480), tolerance=tolerance)


CHORDS = ["LEFTALT LEFT", "LEFTALT F2", "LEFTCTRL LEFTALT DELETE", "LEFTCTRL C"]
# Graphics mode is part of the muting: in it, the kernel does not switch consoles.
UNMUTE = """python3 -Sc '
import fcntl
KDSETMODE, KD_TEXT, KDSKBMODE, K_UNICODE = 0x4B3A, 0, 0x4B45, 3
fcntl.ioctl(0, KDSETMODE, KD_TEXT)
fcntl.ioctl(0, KDSKBMODE, K_UNICODE)' </dev/tty1"""


@pytest.mark.parametrize(
    "grab, muted", [(True, False), (False, True), (False, False)], ids=["grab", "mute", "neither"]
)
def test_either_defence_alone_stops_all_four_chords(vm, grab, muted):
    """And with neither, each of the four gets through."""
    vm.reset(f"{SHAPES_ONLY}[input]\ngrab = {grab}\n")
    pid = vm.unit("MainPID")
    vm.spawn("exec sleep 600 </dev/tty2")  # a console must be open to switch to
    # The kernel's word of Ctrl+Alt+Del goes to this process in place of systemd.
    init = vm.spawn("echo $$ >/proc/sys/kernel/cad_pid; echo ready; exec sleep 600").expect("ready")
    board = Device(vm, devices.IPAC)
    wait_until(lambda: devices.IPAC.name in vm.journal(), "the board")
    time.sleep(SETTLE)
    if not muted:
        vm.run(UNMUTE)

    got_through = []
    for chord in CHORDS:
        keys = [f"KEY_{name}" for name in chord.split()]
        board.send_frames([{key: 1} for key in keys] + [{key: 0} for key in reversed(keys)])
        console = vm.run("sleep 1; fgconsole; chvt 1").stdout
        if init and init.poll().returncode is not None:
            init = None
            got_through.append(chord)
        elif console != "1\n" or (vm.unit("MainPID"), vm.unit("ActiveState")) != (pid, "active"):
            got_through.append(chord)
    assert got_through == ([] if grab or muted else CHORDS)


KILL_AT_EVERY_STAGE = """
for wait in 0 0 0 0 0 0 0.1 0.2 0.4 0.8 1.6 3.2; do
    until read -r pid </sys/fs/cgroup/system.slice/kioskade.service/cgroup.procs &&
        [ "$pid" != "${last-}" ]; do sleep 0.02; done 2>/dev/null
    sleep $wait; kill -KILL $pid; last=$pid
done
"""


def test_it_comes_back_from_twelve_kills_in_a_row(vm):
    # An emulated guest is too slow to meet systemd's usual limit, of five starts in ten seconds.
    vm.put("/run/systemd/system.conf.d/test.conf", "[Manager]\nDefaultStartLimitIntervalSec=1h\n")
    vm.reset(SHAPES_ONLY, unit="[Service]\nRestartSec=0\n")
    press_until(vm, "spc", "shapes.plays")
    saved = vm.status()
    vm.run(KILL_AT_EVERY_STAGE, timeout=180)
    wait_until(lambda: vm.unit("NRestarts") == "12" and vm.unit("SubState") == "running", "a start")
    status = vm.status()
    assert (status["games"], status["meters"]) == (saved["games"], saved["meters"])
    vm.wait_for_replay()
    press_until(vm, "spc", "shapes.plays")

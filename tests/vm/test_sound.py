"""Sound, as QEMU records it, and lamps, under the shipped unit."""

import array
import re
import time

import pytest
from devices import SETTLE, Device, Model
from harness import Hardware, on, wait_until
from test_input import SHAPES_ONLY, expect_spin, spins

CARD = Hardware(
    devices=("virtio-keyboard-pci", "intel-hda", "hda-output,audiodev=tape"),
    qemu_args=("-audiodev", "wav,id=tape,path=sound.wav,out.frequency=48000"),
)
BYTES_A_SECOND = 48000 * 4
DRIVER = "/sys/bus/pci/drivers/snd_hda_intel"
LAMP_BOARD = Model("Test lamp board", "KEY_SPACE KEY_F2 LED_MISC LED_MAIL")
LED_BOARD = Model("Test LED board", "LED_MUTE")

# A new card is muted. alsa-utils, which the guest lacks, turns it up on a cabinet.
UNMUTE = """
from ctypes import CDLL, byref, c_long, c_void_p
alsa, mixer = CDLL("libasound.so.2"), c_void_p()
alsa.snd_mixer_first_elem.restype = c_void_p
assert alsa.snd_mixer_open(byref(mixer), 0) == alsa.snd_mixer_attach(mixer, b"hw:0") == 0
assert alsa.snd_mixer_selem_register(mixer, None, None) == alsa.snd_mixer_load(mixer) == 0
master = c_void_p(alsa.snd_mixer_first_elem(mixer))
assert alsa.snd_mixer_selem_set_playback_dB_all(master, c_long(0), 0) == 0
assert alsa.snd_mixer_selem_set_playback_switch_all(master, 1) == 0
"""


def wait_for_health(vm, part, text):
    status = vm.wait_for_status(lambda now: text in now["health"][part]["text"], f"{part}: {text}")
    return status["health"][part]


def start(vm, ini=""):
    vm.reset(SHAPES_ONLY + ini)
    wait_for_health(vm, "display", "x")
    time.sleep(SETTLE)


def start_with_card(vm, ini=""):
    start(vm, ini)
    wait_for_health(vm, "sound", "playing through")
    vm.run("python3 -IS -", input=UNMUTE)


def card_is_free(vm):
    return vm.get("/proc/asound/card0/pcm0p/sub0/status") == b"closed\n"


def loud_seconds(vm, since):
    """How much of the recording after that byte is sound, in slices of 10 ms."""
    data = (vm.work / "sound.wav").read_bytes()[max(since, 44):]
    samples = array.array("h", data[: len(data) // 2 * 2])
    step = BYTES_A_SECOND // 200
    return sum(max(samples[i:i + step]) > 300 for i in range(0, len(samples), step)) / 100


def spin(vm):
    """Returns how long the recording was before it."""
    recorded, before = (vm.work / "sound.wav").stat().st_size, spins(vm)
    # While reels turn, a press only hurries them.
    wait_until(lambda: vm.press("spc") or time.sleep(0.5) or spins(vm) > before, "a spin")
    return recorded


def expect_a_spin_to_be_heard(vm):
    since = spin(vm)
    wait_until(lambda: loud_seconds(vm, since) > 0.4, "sound in the recording", 20)


def wake_ups(vm):
    task = f"$(dirname $(grep -lx sound /proc/{vm.unit('MainPID')}/task/*/comm))"
    return vm.run(f"grep ctxt_switches {task}/status").stdout


@on(CARD)
def test_a_spin_is_heard_and_then_the_card_is_let_go(vm):
    start_with_card(vm)
    expect_a_spin_to_be_heard(vm)
    wait_until(lambda: card_is_free(vm), "the card to be let go")
    before = wake_ups(vm)
    time.sleep(2)
    assert wake_ups(vm) == before

    vm.reload(SHAPES_ONLY + "[sound]\nvolume = 0\n")
    wait_until(lambda: "settings reloaded" in vm.journal(), "the reload")
    since = spin(vm)
    time.sleep(2)
    assert loud_seconds(vm, since) == 0


@on(CARD)
@pytest.mark.slow
def test_sound_returns_after_a_busy_card_and_an_unplugged_one(vm):
    start_with_card(vm)
    rival = vm.spawn("exec 3>/dev/snd/pcmC0D0p; echo open; exec sleep 600").expect("open")
    spin(vm)
    spin(vm)
    assert not wait_for_health(vm, "sound", "is busy")["ok"]
    assert vm.journal().count("is busy") == 1
    rival.kill().wait()
    expect_a_spin_to_be_heard(vm)

    address = vm.run(f"basename {DRIVER}/0000:*").stdout.strip()
    spin(vm)
    assert not card_is_free(vm)
    vm.run(f"echo {address} >{DRIVER}/unbind")
    wait_for_health(vm, "sound", "no sound card")
    spin(vm)
    vm.run(f"echo {address} >{DRIVER}/bind")
    wait_for_health(vm, "sound", "playing through")
    vm.run("python3 -IS -", input=UNMUTE)
    expect_a_spin_to_be_heard(vm)
    assert vm.unit("NRestarts") == "0"
    assert "ALSA" not in vm.journal()


@on(CARD)
@pytest.mark.slow
def test_an_output_is_chosen_and_heard_in_the_service_menu(vm):
    start_with_card(vm)
    name = "sysdefault:CARD=Intel"
    assert f"device = {name} " in vm.run("kioskade doctor", check=False).stdout
    since = (vm.work / "sound.wav").stat().st_size
    # From Set-up to Sound, and from Quieter to Change.
    for key in "f2 down right right ret right right ret".split():
        vm.press(key)
        time.sleep(SETTLE)
    assert wait_for_health(vm, "sound", f"playing through {name}")["ok"]
    wait_until(lambda: loud_seconds(vm, since) > 1.2, "the test sound", 20)
    assert f"sound.device = {name}" in vm.run("kioskade check-config").stdout


def test_the_game_plays_with_no_card(vm):
    start(vm)
    vm.press("spc")
    expect_spin(vm)
    assert vm.status()["health"]["sound"] == {"ok": True, "text": "no sound card"}
    assert vm.journal().count("no sound card") == 1


def lit(vm, device):
    """The codes of the device's LEDs that are on."""
    script = f"import evdev; print(*evdev.InputDevice('{device.node}').leds())"
    return {int(code) for code in vm.run(f'python3 -c "{script}"').stdout.split()}


def test_lamps_follow_the_buttons_through_hotplug_and_go_out_at_a_stop(vm):
    mute, misc, mail = 7, 8, 9
    # The kernel numbers input devices in order, and names their class LEDs after them.
    first = Device(vm, LED_BOARD)
    number = int(re.search(r"input(\d+)::mute", vm.run("ls /sys/class/leds").stdout)[1])
    first.unplug()
    start(vm, f"[lamps]\nspin = LED_MISC, input{number + 1}::mute\nskip = LED_MAIL\n")
    assert not wait_for_health(vm, "lamps", "not found")["ok"]

    leds, board = Device(vm, LED_BOARD), Device(vm, LAMP_BOARD)
    assert wait_for_health(vm, "lamps", "3 connected")["ok"]
    assert (lit(vm, leds), lit(vm, board)) == ({mute}, {misc})

    vm.reload("[cabinet]\ngames = crosssum\n[lamps]\nskip = LED_MAIL\n")
    wait_for_health(vm, "lamps", "1 connected")
    assert (lit(vm, leds), lit(vm, board)) == (set(), set())
    vm.press("1")
    wait_until(lambda: lit(vm, board) == {mail}, "Skip to light as a game begins")
    vm.run("systemctl stop kioskade")
    assert lit(vm, board) == set()

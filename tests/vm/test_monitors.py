"""Televisions, tubes, laptops and second monitors."""

import devices
import pytest
from devices import FIELD, Device
from harness import BOCHS, SHAPES_ONLY, Hardware, on, vkms, wait_until
from harness.machine import KERNEL_LINE
from PIL import Image
from test_display import CONNECTOR, LEGACY, wait_for_notice
from test_field import VIRTIO_CARD, remove_card

TWO_SOCKETS = Hardware(gpu="virtio-gpu-pci,max_outputs=2",
                       qemu_args=("-append", f"{KERNEL_LINE} video=Virtual-2:e"))
ROOMY_BOCHS = Hardware(gpu="bochs-display,vgamem=134217728")  # The usual 16 MB rule 4K out.
BOCHS_CARD = "/sys/bus/pci/drivers/bochs*/0000:*"


def plug_monitor(vm, edid):
    vm.put(f"/lib/firmware/{edid}", (FIELD / edid).read_bytes())
    vm.run(f"systemctl stop kioskade; echo -n {edid} >/sys/module/drm/parameters/edid_firmware")
    vm.run(remove_card(vm, BOCHS_CARD) + "; udevadm settle")


def switch(vm, number, status):
    vm.run(f"echo {status} | tee /sys/class/drm/card*-Virtual-{number}/status\n"
           "udevadm trigger -c change -s drm")


def is_lit(vm, number):
    return vm.run(f"cat /sys/class/drm/card*-Virtual-{number}/enabled").stdout == "enabled\n"


@on(ROOMY_BOCHS)
@pytest.mark.slow
def test_a_set_that_prefers_4k_at_30_hz_gets_1080p_at_60(vm):
    plug_monitor(vm, "tv-prefers-4k30.edid")
    vm.reset(SHAPES_ONLY)
    assert "3840x2160" in vm.run(f"cat {CONNECTOR}/modes").stdout
    assert "1920x1080@60" in vm.unit("StatusText")


@on(BOCHS)
def test_a_tube_at_1920x240_gets_true_proportions_with_no_setting(vm):
    plug_monitor(vm, "crt-1920x240-4to3.edid")
    vm.reset(SHAPES_ONLY)
    vm.wait_for_picture(vm.replay(size=(320, 240)).picture.resize((1920, 240), Image.NEAREST))
    vm.reload(f"{SHAPES_ONLY}[display]\naspect = square\n")
    vm.wait_for_replay(size=(1920, 240))


@on(TWO_SOCKETS)
@pytest.mark.slow
def test_the_game_returns_to_the_main_monitor(vm):
    vm.reset(SHAPES_ONLY)
    assert "Virtual-1" in vm.unit("StatusText")
    switch(vm, 1, "off")
    wait_for_notice(vm, "Playing on card0 (virtio_gpu) Virtual-2")
    switch(vm, 1, "detect")
    wait_for_notice(vm, "Playing on card0 (virtio_gpu) Virtual-1")
    vm.wait_for_replay()
    assert not is_lit(vm, 2)
    assert "like connector = Virtual-1" in vm.run("kioskade doctor", check=False).stdout


@on(TWO_SOCKETS)
@pytest.mark.slow
def test_without_atomic_commits_the_other_monitor_is_off(vm):
    vm.run("systemctl stop kioskade")
    wait_until(lambda: is_lit(vm, 2), "the console on both")
    vm.reset(SHAPES_ONLY, unit=LEGACY)
    assert "legacy" in vm.unit("StatusText")
    assert is_lit(vm, 1) and not is_lit(vm, 2)


def test_waking_and_a_change_of_monitor_never_let_the_console_have_the_card(vm):
    vm.reset(SHAPES_ONLY + "[attract]\nafter = 4\nscreen_off_after = 1\n")
    wait_until(lambda: vm.run(f"cat {CONNECTOR}/dpms").stdout == "Off\n", "standby")
    # With no other file open on the card, each opening of it follows a last close.
    trace = vm.spawn("exec strace -e trace=openat -P /dev/dri/card0 "
                     f"-p {vm.unit('MainPID')} 2>&1").expect("attached")
    vm.press("spc")
    vm.reload(SHAPES_ONLY)
    vm.wait_for_replay()
    switch(vm, 1, "off")
    wait_for_notice(vm, "no monitor")
    switch(vm, 1, "detect")
    wait_for_notice(vm, "Playing on")
    vm.wait_for_replay()
    assert "openat" not in trace.kill().wait().stdout


@pytest.mark.slow
def test_a_shut_laptop_plays_on_its_monitor(vm):
    """The panel is a stand-in: vkms, made to call its connector eDP, as the first card."""
    vm.run("systemctl stop kioskade")
    put_back = remove_card(vm, VIRTIO_CARD)
    vkms.load(vm, "laptop")
    vm.run(f"{put_back}; udevadm settle")
    vm.reset(SHAPES_ONLY)
    assert "card0 (vkms) eDP-1" in vm.unit("StatusText")
    lid = Device(vm, devices.LID)
    wait_until(lambda: "Test lid" in vm.journal(), "the lid")
    lid.send(SW_LID=1)
    wait_for_notice(vm, "Virtual-1")
    vm.wait_for_replay()
    lid.send(SW_LID=0)
    wait_for_notice(vm, "eDP-1")


@pytest.mark.slow
def test_a_shut_lid_does_not_suspend_a_running_cabinet(vm):
    def logind():
        return vm.run("journalctl -o cat -u systemd-logind").stdout

    # Masked, the attempt is logged and the guest stays awake.
    vm.run("systemctl mask --runtime suspend.target")
    lid = Device(vm, devices.LID)
    wait_until(lambda: "Test lid" in logind(), "logind to watch the lid")
    lid.send(SW_LID=1)
    wait_until(lambda: "Lid closed" in logind(), "logind to see it shut")
    vm.run("sleep 2")
    assert "uspend" not in logind()
    vm.run("systemctl stop kioskade")
    lid.press("SW_LID", 0, rest=1)
    wait_until(lambda: "uspend" in logind(), "logind to suspend a stopped one")

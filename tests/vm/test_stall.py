"""A disk that stops answering for twice the watchdog's time, under the shipped unit."""

import os
import time

import devices
import pytest
import state_disk
from harness import wait_until
from harness.cabinet import STATE_DIR
from test_disk import insert_coin, wait_for_credits
from test_games import plug

INI = "[cabinet]\nplay = coin\ngames = %s\n[coins]\nstuck_after = 10000\n[attract]\nafter = 0\n"
STALLED = "The disk is not answering"
STALL_SECONDS, HOLD_SECONDS, COINS = 60, 22, 10


class Frozen:
    """Every write waits."""

    mount = f"mount -t ext4 {state_disk.DEVICE} {STATE_DIR}"
    stall, resume = f"fsfreeze -f {STATE_DIR}", f"fsfreeze -u {STATE_DIR}"
    reload = "systemctl reload kioskade"


class Suspended:
    """The device itself stops, so that reading the settings, out of the cache, waits too."""

    mount = (f"modprobe dm-mod; dmsetup create --noudevsync state --table "
             f"'0 131072 linear {state_disk.DEVICE} 0'\n"
             f"mount -t ext4 /dev/dm-0 {STATE_DIR}")
    stall = (f"sync; dd if={STATE_DIR}/settings/kioskade.ini iflag=nocache count=0\n"
             "dmsetup suspend --nolockfs --noflush state")
    resume = "dmsetup resume --noudevsync state"
    # systemctl reload would itself wait, as systemd looks through the state's folder first.
    reload = "systemctl kill --kill-who=main --signal=HUP kioskade"


def start(vm, trouble):
    """The settings lie on the same disk, as on a Pi's one card."""
    folder = os.path.dirname(vm.config_file)
    state_disk.start_on(vm, state_disk.make(vm), INI % "reels",
                        f"{trouble.mount}\ncp -r {folder} {STATE_DIR}/settings\n"
                        f"mount --bind {STATE_DIR}/settings {folder}")
    insert_coin(vm)
    wait_for_credits(vm, 1)
    vm.press("z")
    wait_for_credits(vm, 0)
    vm.wait_for_replay()
    vm.write_config(INI % "reels, fruit")


def sleep_in_guest_until(vm, uptime):
    while float(vm.get("/proc/uptime").split()[0]) < uptime:
        time.sleep(0.5)


@pytest.mark.slow
@pytest.mark.parametrize("trouble", [Frozen, Suspended])
def test_a_stall_is_reported_costs_no_coin_and_clears_by_itself(vm, trouble):
    start(vm, trouble)
    pid = vm.unit("MainPID")
    notice = vm.replay("disk stall\n" + "press coin\n" * COINS + "wait 5000").picture
    vm.run(trouble.stall)
    began = float(vm.get("/proc/uptime").split()[0])

    vm.key("spc", True)
    wait_until(lambda: STALLED in vm.unit("StatusText"), "the news of the stall")
    plug(vm, devices.GAMEPAD)
    vm.run(trouble.reload)
    sleep_in_guest_until(vm, began + HOLD_SECONDS + 4)
    vm.key("spc", False)
    for _ in range(COINS):
        insert_coin(vm)
        vm.run("sleep 0.1")
    sleep_in_guest_until(vm, began + STALL_SECONDS)

    vm.wait_for_picture(notice)
    assert f"{STALLED}; {COINS} coins are waiting" in vm.journal()
    status = vm.status()
    assert status["credits"] == 0 and not status["health"]["state"]["ok"]
    assert STALLED in status["health"]["state"]["text"]
    assert "Test gamepad" in status["health"]["input"]["text"]
    assert 'kioskade_health_ok{part="state"} 0' in vm.run("kioskade status --prometheus").stdout

    vm.run(trouble.resume)
    status = vm.wait_for_status(
        lambda now: now["credits"] == COINS and now["health"]["state"]["ok"], "the coins")
    assert status["meters"]["cabinet"]["coins"] == 1 + COINS
    assert status["meters"]["reels-orbit"]["plays"] == 1
    assert (vm.unit("MainPID"), vm.unit("NRestarts")) == (pid, "0")
    assert vm.wait_for_replay().dump["screen"] == "lobby"  # Only the new settings have one.

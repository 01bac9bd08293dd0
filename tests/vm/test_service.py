"""The daemon under the shipped unit: power on, play, pull the plug, and carry on."""

import pytest
from harness import BOCHS, SHAPES_ONLY, VIRTIO, on, wait_until
from harness.cabinet import STATE_DIR

# Every spin loses, so a balance that was reset cannot pass for one that was kept.
ALWAYS_LOSES = "[shapes]\npay_three = 0\npay_two = 0\npay_one = 0\npay_pair = 0\n"


def plays(status):
    return status["meters"].get("shapes", {}).get("plays", 0)


def spin(vm):
    """Returns the status once one more spin is saved."""
    before = plays(vm.status())
    vm.tap(*vm.replay().centre("spin"))
    return vm.wait_for_status(lambda now: plays(now) == before + 1, "the spin to be saved")


def wait_for_restart(vm, old_pid):
    wait_until(lambda: vm.unit("MainPID") not in (old_pid, "0"), "a new daemon")
    wait_until(lambda: vm.unit("ActiveState") == "active", "the new daemon to be ready")


def wait_for_prompt(vm):
    wait_until(lambda: b"login:" in vm.get("/dev/vcs1"), "a login prompt on tty1")


def prompt_state(vm):
    return vm.run("systemctl is-active getty@tty1", check=False).stdout.strip()


@on(VIRTIO, BOCHS)
@pytest.mark.slow
def test_a_power_cut_keeps_the_balance_and_the_cards(vm):
    vm.reset(SHAPES_ONLY + ALWAYS_LOSES)
    fresh = vm.wait_for_replay().dump["game"]
    saved = spin(vm)["games"]
    played = vm.replay()
    assert played.dump["game"]["balance"] == fresh["balance"] - fresh["bet"]

    vm.kill()
    vm.boot()

    assert (vm.unit("ActiveState"), vm.unit("NRestarts")) == ("active", "0")
    assert prompt_state(vm) == "inactive"
    assert vm.status()["games"] == saved
    vm.wait_for_picture(played.picture)
    assert spin(vm)["games"]["shapes"]["balance"] == fresh["balance"] - 2 * fresh["bet"]


@on(VIRTIO, BOCHS)
def test_it_is_ready_without_root(vm):
    assert (vm.unit("Type"), vm.unit("ActiveState")) == ("notify", "active")
    lines = vm.get(f"/proc/{vm.unit('MainPID')}/status").decode().splitlines()
    process = {name.rstrip(":"): values for name, *values in map(str.split, lines)}
    account = vm.run("id -u kioskade").stdout.strip()
    assert account != "0" and process["Uid"] == [account] * 4
    assert int(process["CapPrm"][0], 16) == 0

    health = vm.wait_for_status(lambda now: now["health"]["display"]["ok"], "a screen")["health"]
    assert all(part["ok"] for part in health.values()), health
    assert health["display"]["text"] in vm.journal()


def test_a_second_daemon_is_locked_out(vm):
    vm.reset(SHAPES_ONLY)
    pid = vm.unit("MainPID")
    second = vm.run("runuser -u kioskade -- kioskade run", check=False)
    assert second.returncode == 1
    assert STATE_DIR in second.stderr and "another" in second.stderr.lower()
    spin(vm)
    assert vm.unit("MainPID") == pid


@pytest.mark.slow
def test_a_killed_daemon_comes_back_with_its_state(vm):
    vm.reset(SHAPES_ONLY)
    saved = spin(vm)["games"]
    pid = vm.unit("MainPID")
    vm.run(f"kill -KILL {pid}")
    wait_for_restart(vm, pid)
    assert vm.status()["games"] == saved
    vm.wait_for_replay()
    assert vm.unit("StartLimitIntervalUSec") == "0"


def test_the_watchdog_is_fed_and_ends_a_hang(vm):
    assert vm.unit("WatchdogUSec") == "30s"
    # On a busy host, the emulated guest's first frame alone can take over 6 s.
    vm.reset(unit="[Service]\nWatchdogSec=12\n")
    pid, fed = vm.unit("MainPID"), vm.unit("WatchdogTimestampMonotonic")
    wait_until(lambda: vm.unit("WatchdogTimestampMonotonic") != fed, "the watchdog to be fed")
    assert vm.unit("MainPID") == pid

    vm.run(f"kill -STOP {pid}")
    wait_for_restart(vm, pid)
    vm.wait_for_replay()


def test_reload_applies_the_ini_in_the_same_process(vm):
    upright, pid = vm.wait_for_replay(), vm.unit("MainPID")
    vm.reload("[display]\nrotation = 180\n")
    assert vm.wait_for_replay().picture != upright.picture
    assert vm.unit("MainPID") == pid


def test_a_stop_brings_the_login_prompt_and_a_start_takes_it_away(vm):
    vm.run(r"printf '\033[2J' >/dev/tty1")
    assert b"login:" not in vm.get("/dev/vcs1")
    vm.run("systemctl stop kioskade")
    wait_for_prompt(vm)
    vm.run("systemctl start kioskade")
    assert prompt_state(vm) == "inactive"
    vm.wait_for_replay()


@pytest.mark.slow
def test_the_login_prompt_never_displaces_the_cabinet(vm):
    pid = vm.unit("MainPID")
    vm.run("systemctl start getty@tty1; systemctl restart getty@tty1 getty.target")
    vm.run("systemctl start multi-user.target")
    assert (vm.unit("MainPID"), prompt_state(vm)) == (pid, "inactive")
    for command in "restart", "kill -s TERM", "kill -s KILL", "stop kioskade; systemctl start":
        pid = vm.unit("MainPID")
        vm.run(f"systemctl {command} kioskade")
        wait_for_restart(vm, pid)
        assert prompt_state(vm) == "inactive", command
    vm.wait_for_replay()


@pytest.mark.slow
def test_a_reboot_comes_back_to_the_cabinet(vm):
    vm.spawn("systemctl reboot")
    vm.qemu.wait(timeout=60)
    vm.kill()
    vm.boot()
    assert (vm.unit("ActiveState"), vm.unit("NRestarts")) == ("active", "0")
    assert prompt_state(vm) == "inactive"
    vm.wait_for_replay()


def test_systemd_finds_the_unit_sound_and_well_confined(vm):
    units = "kioskade.service kioskade-console.service kioskade-errand.socket"
    units += " kioskade-import.service"
    assert vm.run(f"systemd-analyze verify {units}").stderr == ""
    vm.run("systemd-analyze security --threshold=20 kioskade.service")

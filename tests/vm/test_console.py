"""The text console: taken while the daemon runs, and given back however it ends."""

import signal

import pytest
from harness import wait_until

TEXT, GRAPHICS = 0, 1
UNICODE, MUTED = 3, 4
READ_MODES = """python3 -Sc '
import fcntl, os
tty = os.open("/dev/tty1", os.O_RDONLY | os.O_NOCTTY)
KDGETMODE, KDGKBMODE = 0x4B3B, 0x4B44
print(*(fcntl.ioctl(tty, request, bytes(4))[0] for request in (KDGETMODE, KDGKBMODE)))'"""
NO_HELP_FROM_SYSTEMD = "[Service]\nTTYReset=no\n"


def modes(vm):
    return tuple(map(int, vm.run(READ_MODES).stdout.split()))


def wait_for_text_console(vm):
    wait_until(lambda: modes(vm) == (TEXT, UNICODE), "text mode and a live keyboard")
    vm.run(r"printf '\033[42m\033[2J\033[0m' >/dev/tty1")
    wait_until(lambda: vm.screen().getpixel((400, 240)) == (0, 170, 0), "the console's green")
    vm.run(r"printf '\033[2J' >/dev/tty1")


def without_a_prompt(vm, unit):
    """A login prompt would put the console right by itself."""
    vm.run("systemctl mask --runtime --no-reload getty@tty1")
    vm.reset(unit=unit)


def test_a_reload_is_done_once_and_leaves_the_console_muted(vm):
    vm.reload("")
    wait_until(lambda: "settings reloaded" in vm.journal(), "the reload")
    assert modes(vm) == (GRAPHICS, MUTED)
    assert vm.journal().count("settings reloaded") == 1


def test_a_clean_stop_gives_the_console_back(vm):
    without_a_prompt(vm, NO_HELP_FROM_SYSTEMD)
    assert modes(vm) == (GRAPHICS, MUTED)
    vm.run("systemctl stop kioskade")
    assert (vm.unit("Result"), vm.unit("ExecMainStatus")) == ("success", "0")
    wait_for_text_console(vm)


@pytest.mark.slow
def test_the_unit_gives_it_back_after_a_crash(vm):
    without_a_prompt(vm, "[Service]\nRestart=no\n")
    vm.run("systemctl kill -s KILL kioskade")
    wait_for_text_console(vm)


@pytest.mark.slow
def test_a_console_left_muted_by_a_crash_is_not_given_back_muted(vm):
    without_a_prompt(vm, NO_HELP_FROM_SYSTEMD + "Restart=no\n")
    vm.run("systemctl kill -s KILL kioskade")
    assert modes(vm) == (GRAPHICS, MUTED)
    vm.run("systemctl stop kioskade; systemctl start kioskade; systemctl stop kioskade")
    wait_for_text_console(vm)


@pytest.mark.slow
def test_ctrl_c_does_not_stop_a_cabinet(vm):
    vm.reset("[input]\ngrab = no\n")
    pid = vm.unit("MainPID")
    vm.press("ctrl", "c")
    vm.press("alt", "f2")
    assert vm.run("sleep 2; fgconsole").stdout == "1\n"
    assert vm.unit("MainPID") == pid


@pytest.fixture
def by_hand(vm):
    """A shell on the console that has run the daemon, and then waits for a command."""
    vm.run("systemctl stop kioskade kioskade-console; systemctl stop getty@tty1")
    script = 'trap : INT; kioskade run; echo "status $?"; read -r line; echo "typed [$line]"'
    shell = vm.spawn(f"setsid -wc sh -c '{script}' <>/dev/tty1 2>&1").expect("Ctrl+C")
    wait_until(lambda: vm.screen().getpixel((400, 470)) != (0, 0, 0), "a picture")
    yield shell
    if vm.qemu and shell.poll().returncode is None:
        vm.press("ret")
        shell.wait()


def test_by_hand_game_keys_stay_in_the_game_and_ctrl_c_stops_it(vm, by_hand):
    for keys in ["x"], ["ret"], ["ctrl", "z"], ["alt", "right"]:
        vm.press(*keys)
    assert vm.run("sleep 2; fgconsole").stdout == "1\n"
    vm.press("ctrl", "c")
    by_hand.expect("status 0")
    wait_for_text_console(vm)
    vm.press("q")
    vm.press("ret")
    by_hand.expect("typed [q]")


@pytest.mark.slow
def test_by_hand_a_crash_gives_the_console_back(vm, by_hand):
    vm.run("kill -ABRT $(pidof kioskade)")
    by_hand.expect(f"status {128 + signal.SIGABRT}")
    wait_for_text_console(vm)


@pytest.mark.slow
def test_by_hand_a_kill_gives_the_console_back(vm, by_hand):
    vm.run("kill -KILL $(pidof kioskade)")
    by_hand.expect(f"status {128 + signal.SIGKILL}")
    wait_for_text_console(vm)

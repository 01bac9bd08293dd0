"""What the service menu has root do: the clock, restarting and shutting down."""

import pytest
from harness import SHAPES_ONLY, wait_until
from test_games import service_menu

SET_CLOCK = 0
DONE, FAILED, NETWORK_TIME = 2, 4, 7
JANUARY_2031 = 1925078400
ASK = """
import socket, struct, sys
link = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
link.connect("/run/kioskade-errand.socket")
link.send(struct.pack("Iq256s", int(sys.argv[1]), int(sys.argv[2]), sys.argv[3].encode()))
print(*struct.unpack_from("II", link.recv(1 << 16) or bytes(8))[1:])
"""
SYNCHRONISE = """
import ctypes, struct
ADJ_MAXERROR = 4
assert ctypes.CDLL(None).adjtimex(struct.pack("Illl176x", ADJ_MAXERROR, 0, 0, 1000)) >= 0
"""


def ask(vm, kind, seconds=0, folder="", account="kioskade", check=True):
    """As the daemon does. Prints the outcome, or 0 if there is no answer."""
    return vm.run(f"setpriv --reuid {account} python3 - {kind} {seconds} '{folder}'", input=ASK,
                  check=check)


def test_both_clocks_are_set_unless_the_network_sets_them(vm):
    assert int(ask(vm, SET_CLOCK, JANUARY_2031).stdout) == DONE
    for clock in ("date +%s", "cat /sys/class/rtc/rtc0/since_epoch"):
        assert 0 <= int(vm.run(clock).stdout) - JANUARY_2031 < 600
    assert int(ask(vm, SET_CLOCK, -1).stdout) == FAILED
    vm.run("python3", input=SYNCHRONISE)
    assert int(ask(vm, SET_CLOCK, JANUARY_2031 - 86400).stdout) == NETWORK_TIME
    assert int(vm.run("date +%s").stdout) >= JANUARY_2031


@pytest.mark.slow
def test_only_the_service_may_ask_and_only_for_what_is_listed(vm):
    assert "Permission denied" in ask(vm, SET_CLOCK, account="nobody", check=False).stderr
    for kind, folder in ((99, ""), (6, ".."), (6, "a/b")):
        assert int(ask(vm, kind, folder=folder).stdout) == 0
    vm.run("systemctl stop kioskade")
    wait_until(lambda: vm.run("test -e /run/kioskade-errand.socket", check=False).returncode,
               "the socket to go with the service")


@pytest.mark.slow
@pytest.mark.parametrize("choice, farewell", [("restart", "Restarting system"),
                                              ("shut-down", "Power down")])
def test_the_power_page_stops_the_machine_with_its_coins_saved(vm, choice, farewell):
    vm.reset(f"{SHAPES_ONLY}play = coin\n")
    vm.run("sync")
    vm.press("5")
    service_menu(vm)("power", choice, "confirm")
    vm.qemu.wait(timeout=180)
    assert farewell in (vm.work / "console.log").read_text(errors="replace")
    vm.kill()
    vm.boot()
    assert vm.status()["credits"] == 1

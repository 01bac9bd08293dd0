"""The running system, seen from a shell that a word on the kernel's line asks systemd for."""

import re


def test_it_is_closed_confined_and_watched(flash):
    cabinet = flash()
    cabinet.card.add_to_kernel_line("systemd.debug_shell=ttyS0")
    cabinet.boot()
    ask = cabinet.ask

    assert ask("systemctl is-system-running --wait") == "running", ask("systemctl --failed")
    assert ask("cd /proc/net; tail -qn +2 tcp tcp6 udp udp6 raw raw6 packet") == ""
    assert ask("ls /sys/class/net; find /lib/modules -path '*/drivers/net/*.ko*'") == "lo"
    assert ask("grep -lE 'getty|login$' /proc/[0-9]*/comm") == ""
    assert ask("systemctl start getty@tty1 getty@tty2; systemctl is-active getty@tty1 getty@tty2"
               ).split() == ["inactive", "inactive"]
    assert ask("busctl get-property org.freedesktop.login1 /org/freedesktop/login1 "
               "org.freedesktop.login1.Manager HandleLidSwitch") == 's "ignore"'
    assert ask("cat /sys/class/watchdog/watchdog0/state") == "active"
    for folder, mode in ("/", "ro"), ("/etc/kioskade", "ro"), ("/var/lib/kioskade", "rw"):
        assert ask(f"findmnt -no OPTIONS {folder}").startswith(f"{mode},")
    assert "state: " in ask("journalctl -o cat -u kioskade-partitions")
    # A stale cache would have every font read at every start.
    assert not re.search("invalid cache|failed", ask("fc-cache -v"))

    verdict = ask("systemd-analyze security kioskade.service | tail -n 1")
    print(verdict)
    assert float(re.search(r": (\d+\.\d)", verdict)[1]) <= 2.0

"""The .deb's whole life, on a Debian that has none of what it needs."""

import os
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from conftest import GUEST, SOURCE
from harness import VIRTIO, snapshot, wait_until
from harness.cabinet import DATABASE, Cabinet
from harness.image import ensure_image
from harness.payload import Payload, pack
from harness.repository import make_repository, offer_repository

INI = "/etc/kioskade/kioskade.ini"
EDITED = "[cabinet]\ngames = shapes\n"
APT = "DEBIAN_FRONTEND=noninteractive apt-get -y"
PATIENCE = 1200
FIRST_RELEASE = "a63e964"
# What boots the guest and drives it. Everything else in the image is purged.
BARE = "apt linux-image-amd64 tiny-initramfs systemd-sysv udev kmod dbus python3 procps e2fsprogs"
NEEDED = ("libdrm", "libinput", "libevdev", "libcairo", "libfreetype", "libasound", "fonts-")
AUTOLOGIN = "[Service]\nExecStart=\nExecStart=-/sbin/agetty --autologin root --noclear - linux\n"


@pytest.fixture
def deb():
    ready = os.environ.get("KIOSKADE_DEB")
    path = ready or subprocess.check_output([SOURCE / "scripts/package"], text=True).strip()
    return Path(path).resolve()


@pytest.fixture
def first_deb(tmp_path_factory):
    """As the first release's own script makes it."""
    source = tmp_path_factory.mktemp("first-release")
    archive = subprocess.run(["git", "-C", SOURCE, "archive", FIRST_RELEASE], capture_output=True)
    if archive.returncode != 0:
        pytest.skip("this copy of the source has no history")
    subprocess.run(["tar", "-xC", source], input=archive.stdout, check=True)
    return Path(subprocess.check_output([source / "scripts/package"], text=True).strip())


def next_version(deb, target):
    tree = target.with_suffix("")
    subprocess.run(["dpkg-deb", "--raw-extract", deb, tree], check=True)
    subprocess.run(["sed", "-i", "/^Version:/s/$/+1/", tree / "DEBIAN/control"], check=True)
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Znone", "-b", tree, target], check=True)
    shutil.rmtree(tree)


def installed(vm):
    listing = vm.run("dpkg-query -W -f '${db:Status-Status} ${Package}\\n'").stdout
    return [line.split()[1] for line in listing.splitlines() if line.startswith("installed")]


@pytest.fixture
def bare(request, deb, payload, tmp_path):
    """A guest with /srv/this.deb, /srv/next.deb and, if the test has one, /srv/first.deb, and apt
    ready to fetch what they ask for."""
    first = request.getfixturevalue("first_deb") if "first_deb" in request.fixturenames else None
    image = ensure_image()
    (tmp_path / "root").mkdir()
    disk = Payload(payload.program, pack(tmp_path / "root"), INI)
    with closing(Cabinet(image, disk, VIRTIO, tmp_path)) as vm:
        vm.restore(snapshot.booted(image, VIRTIO))
        request.node.stash[GUEST] = vm
        vm.run(
            "apt-mark auto $(apt-mark showmanual) >/dev/null\n"
            f"apt-mark manual {BARE}\n"
            f"{APT} autopurge -o APT::AutoRemove::RecommendsImportant=no "
            "-o APT::AutoRemove::SuggestsImportant=no",
            timeout=PATIENCE,
        )
        status = vm.get("/var/lib/dpkg/status")
        root = make_repository(tmp_path, status, [deb, "libpam-systemd"])
        if first:
            make_repository(tmp_path, status, [first])
            shutil.copy(first, root / "srv/first.deb")
        shutil.copy(deb, root / "srv/this.deb")
        next_version(deb, root / "srv/next.deb")
        offer_repository(vm, root)
        # Logins get sessions of their own, as on any installed Debian.
        vm.run(f"{APT} install libpam-systemd; systemctl start systemd-logind", timeout=PATIENCE)
        assert not [name for name in installed(vm) if name.startswith(NEEDED)]
        yield vm


def install_at_the_console(vm):
    """The service takes the very terminal that apt runs on, and apt must finish regardless."""
    login = "/run/systemd/system/getty@tty1.service.d/login.conf"
    vm.put(login, AUTOLOGIN)
    vm.put("/root/.bash_profile", "rm .bash_profile; apt-get install -y /srv/this.deb\n")
    vm.run("systemctl daemon-reload; systemctl restart getty@tty1")
    vm.run("until pidof apt-get; do sleep 1; done; while pidof apt-get dpkg; do sleep 2; done",
           timeout=PATIENCE)
    vm.run(f"rm {login}")


def balance(vm):
    return vm.status()["games"]["shapes"]["balance"]


def assert_playing_with(vm, expected):
    wait_until(lambda: vm.unit("ActiveState") == "active", "the service", PATIENCE)
    assert vm.get(INI).decode() == EDITED
    dump = vm.wait_for_replay().dump
    assert (dump["screen"], dump["game"]["balance"]) == ("shapes", expected)


@pytest.mark.slow
def test_install_reboot_upgrade_and_remove(bare):
    vm = bare
    install_at_the_console(vm)
    assert vm.run("dpkg --audit").stdout == ""
    packages = installed(vm)
    assert "kioskade" in packages and not [name for name in packages if "sdl" in name]
    assert vm.wait_for_replay().dump["screen"] == "lobby"
    assert vm.run(f"ps -o user= -p {vm.unit('MainPID')}").stdout == "kioskade\n"

    vm.reload(EDITED)
    before = vm.wait_for_replay()
    vm.tap(*before.centre("spin"))
    wait_until(lambda: vm.query("SELECT * FROM history WHERE stake > 0"), "a spin")
    played = balance(vm)

    vm.run("systemd-run --on-active=1 systemctl reboot")
    vm.qemu.wait(300)
    vm.kill()
    vm.boot()
    assert_playing_with(vm, played)
    history = vm.query("SELECT * FROM history")
    assert history

    old_daemon = vm.unit("MainPID")
    vm.run(f"{APT} install /srv/next.deb", timeout=PATIENCE)
    assert vm.unit("MainPID") != old_daemon
    assert_playing_with(vm, played)

    vm.run(f"{APT} remove kioskade", timeout=PATIENCE)
    assert vm.run("pidof kioskade", check=False).returncode == 1
    wait_until(lambda: vm.run("pgrep -t tty1 agetty", check=False).stdout, "the login prompt")
    vm.run(r"printf '\033[42m\033[2J\033[0m' >/dev/tty1")
    wait_until(lambda: vm.screen().getpixel((400, 240)) == (0, 170, 0), "the console's green")
    assert vm.get(INI).decode() == EDITED

    saved = vm.get(DATABASE)
    vm.run(f"{APT} purge kioskade; test ! -e {INI}", timeout=PATIENCE)
    assert vm.get(DATABASE) == saved

    vm.run(f"{APT} install /srv/this.deb", timeout=PATIENCE)
    assert vm.wait_for_replay().dump["screen"] == "lobby"
    assert (balance(vm), vm.query("SELECT * FROM history")) == (played, history)


@pytest.mark.slow
def test_the_first_release_upgrades_with_its_settings_and_state(first_deb, bare):
    vm = bare
    vm.run(f"{APT} install /srv/first.deb", timeout=PATIENCE)
    assert "1.0.0" in vm.run("kioskade --version").stdout
    vm.run(f"sed -i 's/^;* *play = free/play = coin/' {INI}; systemctl reload kioskade")
    ini = vm.get(INI)
    assert b"\nplay = coin" in ini
    for key, saved in ("5", 1), ("5", 2):
        vm.press(key)
        vm.wait_for_status(lambda status: status["credits"] == saved, "the coin")
    vm.press("ret")
    wait_until(lambda: vm.query("SELECT * FROM history WHERE stake > 0") or vm.press("ret"),
               "Select to start a game and spin")
    vm.run("systemctl stop kioskade")
    before, history = vm.status(), vm.run("kioskade history --csv").stdout.splitlines()
    assert vm.query("PRAGMA user_version") == [[1]]

    # The shipped INI changed too, so dpkg asks which to keep: take its default, as Enter does.
    vm.run(f"systemctl start kioskade; {APT} -o Dpkg::Options::=--force-confdef "
           "install /srv/this.deb", timeout=PATIENCE)
    assert "1.0.0" not in vm.run("kioskade --version").stdout
    wait_until(lambda: vm.query("PRAGMA user_version") != [[1]], "the state's upgrade", PATIENCE)
    assert vm.get(INI) == ini
    after = vm.status()
    assert after["running"] and after["credits"] == before["credits"]
    for section in "games", "meters":
        for name, values in before[section].items():
            assert {key: after[section][name][key] for key in values} == values
    now = vm.run("kioskade history --csv").stdout.splitlines()
    assert len(now) == len(history) and all(map(str.startswith, now, history))
    assert vm.wait_for_replay().dump["screen"] == "shapes"

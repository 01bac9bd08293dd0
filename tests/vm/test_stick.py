"""Export and import from the service menu, on QEMU's USB sticks."""

import json
import os
import subprocess

import pytest
from conftest import SOURCE
from harness import SHAPES_ONLY, wait_until

MIB = 1 << 20
INI = f"{SHAPES_ONLY}name = Café: left/2\n[attract]\nafter = 0\n[service]\npin = 2580\n"
TOOLS = {**os.environ, "PATH": os.environ["PATH"] + ":/usr/sbin", "LC_ALL": "C.UTF-8"}
EXPORTED = "Exported. It is safe to pull the stick out."


def tool(*command, **options):
    return subprocess.run([*map(str, command)], check=True, capture_output=True, text=True,
                          env=TOOLS, **options).stdout


def make_stick(vm, name, kind="vfat", is_partitioned=False, mib=40):
    file = vm.work / name
    file.write_bytes(b"")
    os.truncate(file, mib * MIB)
    if kind:
        tool(f"mkfs.{kind}", file)
    if is_partitioned:
        file.write_bytes(bytes(MIB) + file.read_bytes())
        tool("sfdisk", file, input=f"start=2048, type={'c' if kind == 'vfat' else 7}\n")
    return file


class Operator:
    def __init__(self, vm):
        self.vm, self.plugged = vm, 0
        vm.qmp("device_add", driver="qemu-xhci", id="xhci")
        self.places = self.find_places()

    def find_places(self):
        """Of the page's controls, from a replay with an export on its stick."""
        folder = self.vm.work / "rehearsal"
        (folder / "stick").mkdir(parents=True, exist_ok=True)
        files = ["--config", "own/kioskade.ini", "--state-dir", "state"]
        (folder / "own").mkdir(exist_ok=True)
        (folder / "own/kioskade.ini").write_text("[sound]\nvolume = 1\n")
        tool(self.vm.program, "replay", "-", *files, input="", cwd=folder)
        tool(self.vm.program, "export", "stick", *files, cwd=folder)
        (folder / "own/kioskade.ini").write_text("")
        script, places = "buttons keyboard\npress service\n", {}
        for control in ("stick", "import", "folder-1", "restore", "confirm"):
            dump = tool(self.vm.program, "replay", "-", "--size", "800x480", "--stick", "stick",
                        *files, input=f"{script}dump\n", cwd=folder)
            for each in json.loads(dump)["controls"]:
                x, y, w, h = each["rect"]
                places[each["id"]] = x + w // 2, y + h // 2
            script += "tap {} {}\n".format(*places[control])
        return places

    def disks(self):
        return int(self.vm.run("ls /dev/disk/by-path | grep -c 'usb.*0$' || true").stdout)

    def plug(self, file, read_only=False, bytes_a_second=None):
        count, self.plugged = self.disks(), self.plugged + 1
        name = f"stick{self.plugged}"
        drive = {"driver": "file", "filename": str(file), "locking": "off"}
        if bytes_a_second:
            self.vm.qmp("object-add", **{"qom-type": "throttle-group", "id": f"slow{name}",
                                         "limits": {"bps-write": bytes_a_second}})
            drive = {"driver": "throttle", "throttle-group": f"slow{name}", "file": drive}
        self.vm.qmp("blockdev-add", **drive, **{"node-name": name, "read-only": read_only})
        self.vm.qmp("device_add", driver="usb-storage", id=name, drive=name, removable=True)
        wait_until(lambda: self.disks() > count, "the stick to be seen")
        return name

    def pull(self, name):
        count = self.disks()
        self.vm.qmp("device_del", id=name)
        wait_until(lambda: self.disks() < count, "the stick to be missed")

    def news(self):
        lines = self.vm.run("journalctl -b -o cat -t kioskade").stdout.splitlines()
        return [line.split(": ", 1)[1] for line in lines if line.startswith("service menu: ")]

    def open_page(self):
        self.vm.press("f2")
        self.tap("stick")

    def tap(self, control):
        self.vm.tap(*self.places[control])

    def ask(self, control, meanwhile=lambda: None):
        """Taps a control that begins an errand, and returns how that ended."""
        count = len(self.news())
        self.tap(control)
        meanwhile()
        return wait_until(lambda: self.news()[count:], "the errand", timeout=300, interval=1)[0]

    def try_export(self, **options):
        self.open_page()
        words = self.ask("export", **options)
        self.vm.screen().save(self.vm.work / f"export-{len(self.news())}.png")
        self.vm.press("f2")
        return words

    def import_all(self):
        self.open_page()
        assert self.ask("import") == "Choose what to import."
        assert self.ask("folder-1") == "All of it passed the checks."
        self.tap("restore")
        assert "safe to pull" in self.ask("confirm")

    def put_settings_on_fat(self):
        """Read-only, as the disk image has them, and on a USB disk, as it may."""
        self.plug(make_stick(self.vm, "system.img"))
        folder = os.path.dirname(self.vm.config_file)
        self.vm.run(f"""systemctl stop kioskade; rm -rf /var/lib/kioskade
            mount -o ro,utf8,fmask=133 /dev/sda {folder}; systemctl start kioskade""")


def cabinet(vm):
    status = vm.status()
    settings = vm.run("kioskade check-config").stdout
    return [status[key] for key in ("credits", "games", "meters", "scores")], settings


def play(vm):
    vm.write_machine("mine", (SOURCE / "config/machines/fruit.ini").read_text())
    vm.reset(INI)
    vm.tap(*vm.replay().centre("spin"))
    wait_until(lambda: vm.query("SELECT * FROM history WHERE stake > 0"), "a spin")


@pytest.mark.slow
@pytest.mark.parametrize("kind, is_partitioned", [("vfat", True), ("exfat", False),
                                                  ("vfat", False), ("exfat", True)])
def test_a_fresh_cabinet_becomes_the_one_that_exported(vm, kind, is_partitioned):
    play(vm)
    operator, before = Operator(vm), cabinet(vm)
    stick = make_stick(vm, "stick.img", kind, is_partitioned)
    name = operator.plug(stick)
    assert operator.try_export() == EXPORTED
    operator.pull(name)
    (vm.work / "volume.img").write_bytes(stick.read_bytes()[MIB * is_partitioned:])
    assert "Dirty" not in tool(f"fsck.{kind}", "-n", vm.work / "volume.img")

    operator.put_settings_on_fat()
    operator.plug(stick, read_only=True)
    started = vm.unit("InvocationID")
    operator.import_all()
    wait_until(lambda: vm.unit("InvocationID") != started and vm.unit("ActiveState") == "active",
               "the cabinet to start again", timeout=120)
    assert cabinet(vm) == before
    assert b"pin = 2580" in vm.get(vm.config_file)
    assert vm.status()["health"]["config"]["ok"]
    vm.run("kioskade odds mine; grep ' vfat /dev/sda ro,' /proc/self/mountinfo")


@pytest.mark.slow
def test_a_bad_stick_is_named_and_harms_nothing(vm):
    play(vm)
    operator, before = Operator(vm), cabinet(vm)

    def try_with(*files, **options):
        names = [operator.plug(file, **options) for file in files]
        words = operator.try_export()
        for name in names:
            operator.pull(name)
        return words

    def exported(stick):
        name = "::Café- left-2-" + vm.get("/var/lib/kioskade/serial.txt").decode()
        return tool("mtype", "-i", stick, f"{name}/status.json"), tool("mdir", "-bai", stick)

    assert try_with().startswith("No USB stick was found. ")
    assert "not formatted" in try_with(make_stick(vm, "blank.img", None))
    assert "not formatted" in try_with(make_stick(vm, "linux.img", "ext4"))
    with open(make_stick(vm, "spoilt.img", "exfat"), "r+b") as spoilt:
        spoilt.seek(MIB)
        spoilt.write(bytes(4 * MIB))
    assert "has errors" in try_with(spoilt.name)
    stick = make_stick(vm, "stick.img", mib=8)
    assert "more than one" in try_with(stick, make_stick(vm, "other.img"))
    assert "read-only" in try_with(stick, read_only=True)
    assert try_with(stick) == EXPORTED
    good = exported(stick)

    large = os.path.dirname(vm.config_file) + "/large.ogg"
    vm.run(f"head -c {9 * MIB} /dev/urandom >{large}")
    assert "is full" in try_with(stick)
    assert exported(stick) == good

    def pull_mid_write():
        wait_until(lambda: b"MID-WRITE" in stick.read_bytes(), "the writing to begin", timeout=200)
        mounts = vm.run("grep -h /tmp/stick /proc/[0-9]*/mounts || true").stdout
        assert "nosuid,nodev,noexec" in mounts
        operator.pull(name)

    vm.run(f"yes MID-WRITE | head -c {6 * MIB} >{large}")
    name = operator.plug(stick, bytes_a_second=MIB // 8)
    assert "pulled out" in operator.try_export(meanwhile=pull_mid_write)
    assert exported(stick)[0] == good[0]
    vm.run(f"rm {large}")
    assert try_with(stick) == EXPORTED
    assert exported(stick)[1] == good[1]
    assert cabinet(vm) == before and vm.unit("NRestarts") == "0"

    operator.plug(stick)
    vm.run("mount -o ro /dev/sd? /mnt")
    assert "the system uses" in operator.try_export()


@pytest.mark.slow
def test_an_import_that_the_power_cuts_short_is_finished_at_the_next_boot(vm):
    play(vm)
    operator, before = Operator(vm), cabinet(vm)
    operator.plug(make_stick(vm, "stick.img"))
    assert operator.try_export() == EXPORTED
    vm.run(f"rm -r {os.path.dirname(vm.config_file)}/machines")
    vm.reset("[cabinet]\nplay = coin\n")
    vm.run("sync; systemctl mask --runtime kioskade-import.service")
    operator.import_all()
    assert vm.query("SELECT * FROM history") == []
    vm.kill()
    vm.boot()
    assert cabinet(vm) == before
    vm.run("kioskade odds mine; test ! -e /var/lib/kioskade/import")


@pytest.mark.slow
def test_an_import_that_cannot_be_finished_shows_in_health(vm):
    vm.put("/var/lib/kioskade/import/backup.db", "spoilt since it was checked")
    vm.put("/var/lib/kioskade/import/settings/kioskade.ini", INI)
    vm.run("systemctl restart kioskade", timeout=120)
    assert vm.status()["health"]["config"]["text"].startswith("nothing was imported: ")
    assert vm.run(f"ls -A {os.path.dirname(vm.config_file)}").stdout == "kioskade.ini\n"
    assert vm.get(vm.config_file) == b""
    vm.run("systemctl restart kioskade", timeout=120)
    assert vm.status()["health"]["config"]["ok"]

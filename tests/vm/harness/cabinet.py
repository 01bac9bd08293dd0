"""A guest with Kioskade installed under its own unit."""

import base64
import json
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops

from .channel import wait_until
from .machine import Machine

STATE_DIR = "/var/lib/kioskade"
DATABASE = f"{STATE_DIR}/state.db"
OVERRIDES = "/run/systemd/system/kioskade.service.d"


@dataclass
class Replay:
    picture: Image.Image
    dump: dict

    def centre(self, control):
        """The panel pixel in the middle of the control with this id."""
        x, y, w, h = next(each["rect"] for each in self.dump["controls"] if each["id"] == control)
        return x + w // 2, y + h // 2


class Cabinet(Machine):
    def __init__(self, image, payload, hardware, work):
        super().__init__(image, payload.archive, hardware, work)
        self.program, self.config_file = payload.program, payload.config_file
        self.drop_in, self.machines = "", {}

    def install(self):
        """As an operator would; then waits until the daemon has drawn all that it draws ahead."""
        # A cached guest has the time of its first boot.
        self.run(f"date -s @{int(time.time())}")
        self.run("tar -xf /dev/vdb -C / --no-overwrite-dir; systemd-sysusers", timeout=300)
        self.write_config("")
        self.run("systemctl enable --now kioskade; kioskade status; journalctl -n 1", check=False,
                 timeout=300)
        assert self.unit("ActiveState") == "active", self.logs()["guest journal"]
        stat = f"/proc/{self.unit('MainPID')}/stat"

        def is_idle():
            before = self.get(stat)
            time.sleep(0.3)
            return self.get(stat) == before and before.split()[2] == b"S"

        wait_until(is_idle, "the daemon to rest", timeout=300)

    def write_config(self, ini):
        self.put(self.config_file, ini)

    def write_machine(self, name, text):
        self.machines[f"{name}.ini"] = text
        self.put(str(Path(self.config_file).parent / f"machines/{name}.ini"), text)

    def reload(self, ini, check=True):
        """Writes the INI and waits for the daemon's verdict."""
        self.write_config(ini)
        return self.run("systemctl reload kioskade", check=check)

    def reset(self, ini="", unit=""):
        """Starts the daemon afresh: no state, this INI, and `unit` as a drop-in to its unit."""
        self.write_config(ini)
        steps = ["systemctl stop kioskade", f"rm -rf {STATE_DIR}", "systemctl start kioskade"]
        if unit != self.drop_in:
            self.put(f"{OVERRIDES}/test.conf", unit)
            self.drop_in = unit
            steps.insert(1, "systemctl daemon-reload")
        self.run("\n".join(steps))

    def unit(self, name):
        """A property of the service, such as "MainPID", "NRestarts" or "StatusText"."""
        return self.run(f"systemctl show kioskade --value -p {name}").stdout.strip()

    def journal(self):
        """What the daemon has logged since it last started."""
        link = {"path": "/run/systemd/units/invocation:kioskade.service"}
        invocation = self.agent.call("read_link", link) or self.unit("InvocationID")
        return self.run(f"journalctl -o cat _SYSTEMD_INVOCATION_ID={invocation}").stdout

    def query(self, sql):
        """Rows from the saved state. This is far cheaper to poll than status()."""
        return self.agent.call("query", {"path": DATABASE, "sql": sql})

    def status(self):
        return json.loads(self.run("kioskade status --json").stdout)

    def wait_for_status(self, condition, what):
        """Returns the first status that meets the condition."""
        return wait_until(lambda: condition(status := self.status()) and status, what)

    def replay(self, script="", size=None):
        """Runs the lines in replay, on the host, from a copy of the guest's INI and state.

        Controls name the keyboard's keys, unless the script begins "buttons panel" or the like.
        """
        buttons = "keyboard" if "virtio-keyboard-pci" in self.hardware.devices else "none"
        width, height = size or self.hardware.size
        state = base64.b64decode(self.agent.call("copy_database", {"path": DATABASE}))
        with tempfile.TemporaryDirectory(dir=self.work) as name:
            folder = Path(name)
            (folder / "state.db").write_bytes(state)
            (folder / "kioskade.ini").write_bytes(self.get(self.config_file))
            (folder / "machines").mkdir()
            for file, text in self.machines.items():
                (folder / "machines" / file).write_text(text)
            files = ["--config", "kioskade.ini", "--state-dir", "."]
            dumps = subprocess.run(
                [self.program, "replay", "-", "--size", f"{width}x{height}", *files],
                input=f"buttons {buttons}\n{script}\nshot shot.png\ndump\n".encode(),
                stdout=subprocess.PIPE,
                cwd=folder,
                check=True,
            ).stdout.splitlines()
            with Image.open(folder / "shot.png") as picture:
                return Replay(picture.convert("RGB"), json.loads(dumps[-1]))

    def wait_for_picture(self, expected, tolerance=0, timeout=60):
        """Waits until no channel of any pixel is further than the tolerance from the picture's."""

        def matches():
            screen = self.screen()
            if screen.size != expected.size:
                return False
            extremes = ImageChops.difference(screen, expected).getextrema()
            return max(high for _, high in extremes) <= tolerance

        expected.save(self.work / "expected.png")
        wait_until(matches, f"the screen to show {self.work}/expected.png", timeout)

    def wait_for_replay(self, script="", size=None, tolerance=0):
        """Waits until the screen is replay's picture of the saved state; returns the replay."""
        replay = self.replay(script, size)
        self.wait_for_picture(replay.picture, tolerance)
        return replay

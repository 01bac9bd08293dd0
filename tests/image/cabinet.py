"""A computer that runs the image, beside a replay that says what its screen should show."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from card import run
from computer import BOOT_TIMEOUT, SIZE, Computer
from harness.cabinet import Replay
from harness.channel import wait_until
from PIL import Image, ImageChops

BUILD = Path(__file__).resolve().parents[2] / "build"
PROGRAM = Path(os.environ.get("KIOSKADE", BUILD / "kioskade")).resolve()


def image_for(arch):
    return BUILD / f"kioskade-{arch}.img"


def share_that_differs(one, other):
    """ARM's blending may round the other way."""
    if one.size != other.size:
        return 1
    levels = ImageChops.difference(one, other).convert("L").histogram()
    return sum(levels[3:]) / sum(levels)


class Cabinet(Computer):
    def __init__(self, model, card, work, stick=None):
        super().__init__(model, card, work, stick)
        self.twin, self.twin_stick = None, work.parent / "twin-stick"
        self.twin_stick.mkdir(exist_ok=True)

    def kill(self):
        super().kill()
        self.end_twin()

    close = kill

    def end_twin(self):
        if self.twin:
            self.twin.communicate()
            self.twin = None

    def start_twin(self, has_settings=True):
        """Starts the replay afresh, from what is on the card."""
        self.end_twin()
        state, settings = self.work / "twin-state", self.work / "twin-settings"
        self.card.copy_state(state)
        shutil.rmtree(settings, ignore_errors=True)
        settings.mkdir()
        if has_settings:
            run("mcopy", "-s", "-i", self.card.settings.drive, "::*", settings)
        ini = settings / "kioskade.ini" if has_settings else state / "last-good.ini"
        self.twin = subprocess.Popen(
            [PROGRAM, "replay", "-", "--first-boot", "--size", "{}x{}".format(*SIZE),
             "--config", ini, "--state-dir", state, "--stick", self.twin_stick],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=self.work, text=True,
            env={**os.environ, "TZ": "UTC"})
        return self.tell_twin("buttons none")

    def tell_twin(self, lines):
        print(lines, "wait 1000", "shot expected.png", "dump", sep="\n", file=self.twin.stdin,
              flush=True)
        dump = json.loads(self.twin.stdout.readline())
        with Image.open(self.work / "expected.png") as picture:
            self.expected = Replay(picture.convert("RGB"), dump)
        return self.expected

    def shows_expected(self, leeway=0):
        return share_that_differs(self.screen(), self.expected.picture) <= leeway

    def wait_for_twin(self, leeway=0, timeout=120):
        """The leeway is the share of the pixels that may differ, for a clock or the like."""
        wait_until(lambda: self.shows_expected(leeway),
                   f"the screen to show {self.work}/expected.png", timeout, interval=0.25)
        return self.expected.dump

    def boot(self, has_settings=True):
        """Returns the dump of the first screen, once that is on the monitor."""
        self.start_twin(has_settings)
        self.power_on()
        return self.wait_for_twin(timeout=BOOT_TIMEOUT)

    def place_of(self, control):
        """The middle of the control with this id or label."""
        controls = self.expected.dump["controls"]
        found = [each["id"] for each in controls if control in (each["id"], each["label"])]
        assert found, f"no {control!r} in {controls}"
        return self.expected.centre(found[0])

    def touch(self, *controls, leeway=0):
        """Taps each on both, and sees that they still agree."""
        for control in controls:
            x, y = self.place_of(control)
            before = self.screen() if leeway else None
            self.tap(x, y)
            # The leeway may hide the change, and libinput takes two quick clicks for a bounce.
            if leeway:
                wait_until(lambda: self.screen() != before, f"{control} to change the screen")
            self.tell_twin(f"tap {x} {y}")
            self.wait_for_twin(leeway)
        return self.expected.dump

    def hold_corner(self):
        """A touch panel's way into the service menu."""
        self.point(2, 2)
        self.button(True)
        self.tell_twin("touch 2 2\nwait 5100")
        self.wait_for_twin()
        self.button(False)
        self.tell_twin("lift")

    def status(self):
        """Of what is on the card now; empty if that was caught in the middle of a write."""
        state = self.work / "state"
        self.card.copy_state(state)
        answer = subprocess.run([PROGRAM, "status", "--json", "--state-dir", state],
                                capture_output=True)
        return json.loads(answer.stdout) if answer.returncode == 0 else {}

    def ask(self, command):
        """For a card whose kernel line has systemd.debug_shell=ttyS0."""
        start = len(self.console())
        self.agent.socket.sendall(f"echo BE''GIN; ({command}) 2>&1 | cat; echo E''ND\n".encode())
        found = wait_until(lambda: re.search(r"BEGIN\n(.*)END\n", self.console()[start:], re.S),
                           f"an answer to {command}", 300)
        return found[1].strip()

"""The program, and a replay of it that answers line by line."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("KIOSKADE", ROOT / "build/kioskade")).resolve()


class Session:
    """A running `kioskade replay -`."""

    def __init__(self, arguments, folder):
        self.folder = folder
        self.process = subprocess.Popen([PROGRAM, "replay", "-", *map(str, arguments)],
                                        cwd=folder, stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, text=True)

    def do(self, *lines):
        """Sends the lines and returns the dump that follows them."""
        self.process.stdin.write("".join(f"{line}\n" for line in (*lines, "dump")))
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())

    def game(self, *lines):
        return self.do(*lines)["game"]

    def controls(self, *lines):
        return {control["id"]: control for control in self.do(*lines)["controls"]}

    def texts(self, *lines):
        return set(self.do(*lines)["texts"])

    def centre(self, control):
        x, y, w, h = self.controls()[control]["rect"]
        return f"{x + w // 2} {y + h // 2}"

    def tap(self, control, *lines):
        return self.do(f"tap {self.centre(control)}", *lines)

    def steer(self, target):
        """Moves the focus to a control with the stick alone."""
        for attempt in range(60):
            controls = self.controls()
            here = next(control for control in controls.values() if control["focused"])
            if here["id"] == target:
                return
            (ax, ay, aw, ah), (bx, by, bw, bh) = here["rect"], controls[target]["rect"]
            ways = [way for way, needed in (("right", bx >= ax + aw), ("left", bx + bw <= ax),
                                            ("down", by >= ay + ah), ("up", by + bh <= ay))
                    if needed]
            self.do(f"press {ways[attempt % len(ways)]}")
        raise AssertionError(f"the stick does not reach {target}")

    def choose(self, control, *lines):
        self.steer(control)
        return self.do("press select", *lines)

    def walk(self, path, by="tap"):
        """Works each control in turn, by "tap" or "choose", turning leaves to find it."""
        for control in path.split():
            for _ in range(20):
                if control in self.controls():
                    break
                getattr(self, by)("next")
            dump = getattr(self, by)(control)
        return dump

    def status(self):
        """For a session whose state is saved."""
        return json.loads(subprocess.check_output(
            [PROGRAM, "status", "--json", "--state-dir", self.folder / "state"]))

    def scores(self, game):
        return self.status()["scores"].get(game, [])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def close(self):
        if self.process.returncode is None:
            self.process.communicate()
            assert self.process.returncode == 0

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

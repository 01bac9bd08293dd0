"""The desktop window, on a real X server."""

import json
import os
import shutil
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image, ImageGrab
from session import PROGRAM

WINDOW = PROGRAM.with_name("kioskade-window")
pytestmark = pytest.mark.skipif(not WINDOW.exists(), reason="built without the window")


def wait_until(condition, what):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, f"waited a minute for {what}"
        time.sleep(0.1)


class Desktop:
    """The window, in the top left corner of an X server of its own."""

    def __init__(self, display, folder):
        self.display, self.folder, self.size = display, folder, (800, 480)
        self.env = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        self.process = subprocess.Popen(
            [WINDOW, "--state-dir", folder / "state", "--size", "800x480"], env=self.env
        )

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True, timeout=60)

    def on_window(self, *words):
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Kioskade$", *words)

    def picture(self):
        return ImageGrab.grab((0, 0, *self.size), xdisplay=self.display).convert("RGB")

    def state(self):
        return closing(sqlite3.connect(f"file:{self.folder}/state/state.db?mode=ro", uri=True))

    def wait_for_plays(self, count):
        with self.state() as state:
            query = "SELECT count(*) FROM history"
            wait_until(lambda: state.execute(query).fetchall() == [(count,)], f"play {count}")

    def wait_for_replay(self, script=""):
        """Waits until the window shows replay's picture of its state; returns replay's dump."""
        copy = Path(tempfile.mkdtemp(dir=self.folder))
        with self.state() as state, closing(sqlite3.connect(copy / "state.db")) as target:
            state.backup(target)
        dump = subprocess.run(
            [PROGRAM, "replay", "-", "--state-dir", ".", "--size", "{}x{}".format(*self.size)],
            input=f"buttons keyboard\n{script}\nshot shot.png\ndump\n".encode(),
            stdout=subprocess.PIPE,
            cwd=copy,
            check=True,
        ).stdout
        expected = Image.open(copy / "shot.png").convert("RGB").tobytes()
        wait_until(lambda: self.picture().tobytes() == expected, f"the picture in {copy}")
        return json.loads(dump)


@pytest.fixture
def desktop(tmp_path):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1024x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        desktop = Desktop(f":{server.stdout.readline().strip()}", tmp_path)
        try:
            desktop.on_window("windowmove", "%1", 0, 0, "windowfocus", "--sync", "%1")
            yield desktop
            desktop.process.terminate()
            assert desktop.process.wait(60) == 0
        finally:
            desktop.process.kill()
            server.terminate()


def test_a_key_and_a_click_each_spin_and_the_window_can_be_resized(desktop):
    desktop.wait_for_replay()
    desktop.xdotool("key", "Return")
    with desktop.state() as state:
        query = "SELECT value FROM ledger WHERE key = 'cabinet.place'"
        wait_until(lambda: state.execute(query).fetchall() == [("shapes",)], "Shapes to open")
    desktop.wait_for_replay()
    desktop.xdotool("key", "space")
    desktop.wait_for_plays(1)
    desktop.wait_for_replay()

    desktop.size = (480, 800)
    desktop.on_window("windowsize", "%1", *desktop.size)
    controls = {control["id"]: control for control in desktop.wait_for_replay()["controls"]}
    x, y, w, h = controls["spin"]["rect"]
    desktop.xdotool("mousemove", x + w // 2, y + h // 2, "click", 1)
    desktop.wait_for_plays(2)
    desktop.wait_for_replay("tap 0 0")  # a touch hides the focus ring


@pytest.mark.parametrize(
    "arguments, status, message",
    [
        (["--size", "800"], 2, "give one like 800x480"),
        (["--size", "0x480"], 2, "give one like 800x480"),
        (["--speed"], 2, "usage:"),
        (["stray"], 2, "unexpected argument 'stray'"),
        (["--config", "missing.ini"], 1, "missing.ini: "),
        ([], 1, "cannot show a window"),
    ],
)
def test_a_wrong_call_or_no_desktop_is_explained(arguments, status, message, tmp_path):
    env = {**os.environ, "SDL_VIDEODRIVER": "dummy"}
    result = subprocess.run(
        [WINDOW, *arguments], env=env, cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    assert result.returncode == status
    assert message in result.stderr

"""This machine's build against those of scripts/check-ports, which runs this file."""

import json
import os
import platform
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

ROOT = Path(__file__).resolve().parents[2]
PORTS = os.environ.get("KIOSKADE_PORTS", "").split()
HERE = "here"
RELEASE = platform.freedesktop_os_release()["VERSION_CODENAME"]
TOUR = (ROOT / "scripts/tour.replay").read_text()
STATE = ("--state-dir", "state")
pytestmark = pytest.mark.skipif(not PORTS, reason="scripts/check-ports runs it")


def run(port, folder, *arguments, stdin=""):
    program = [ROOT / "scripts/lib/in-port", port, f"/kioskade/build-ports/{port}/kioskade"]
    folder.mkdir(exist_ok=True)
    return subprocess.run([*([ROOT / "build/kioskade"] if port == HERE else program), *arguments],
                          cwd=folder, input=stdin, text=True, stdout=subprocess.PIPE,
                          check=True).stdout


def replay(port, folder, script, *options, size="800x480"):
    return run(port, folder, "replay", "-", "--seed", "1", "--size", size, *options, stdin=script)


@pytest.mark.parametrize("size", ["800x480", "483x801"])  # the odd one leaves partial vectors
@pytest.mark.parametrize("port", PORTS)
def test_a_port_plays_and_draws_the_same_tour(port, size, tmp_path):
    ours, theirs = tmp_path / HERE, tmp_path / port
    assert replay(port, theirs, TOUR, size=size) == replay(HERE, ours, TOUR, size=size)
    pictures = sorted(ours.glob("*.png"))
    assert pictures
    for path in pictures:
        with Image.open(path) as one, Image.open(theirs / path.name) as other:
            difference = ImageChops.difference(one.convert("RGB"), other.convert("RGB"))
        worst = max(high for _, high in difference.getextrema())
        mean = max(ImageStat.Stat(difference).mean)
        print(f"{port} {size} {path.name}: worst {worst}, mean {mean:.4f}")
        # Another release has another librsvg, which smooths the symbols' edges differently.
        assert worst <= 2 if port.startswith(f"{RELEASE}-") else mean < 0.25, path.name


@pytest.mark.parametrize("writer", [HERE, *PORTS])
def test_a_state_opens_on_every_other_port_and_plays_on(writer, tmp_path):
    def saved(port, folder):
        status = json.loads(run(port, folder, "status", "--json", *STATE))
        parts = {key: status[key] for key in ("credits", "games", "meters", "scores")}
        return parts, run(port, folder, "history", "--csv", *STATE)

    first = tmp_path / "first"
    replay(writer, first, "".join(line for line in TOUR.splitlines(True) if "shot" not in line),
           *STATE)
    written = saved(writer, first)
    assert written[0]["meters"]["shapes"]["plays"] > 0
    onward = set()
    for reader in [HERE, *PORTS]:
        folder = shutil.copytree(first, tmp_path / reader)
        assert saved(reader, folder) == written
        script = "open crosssum\ndump\nopen shapes\npress spin\nwait 7000\ndump\n"
        onward.add(replay(reader, folder, script, *STATE))
        plays = saved(writer, folder)[0]["meters"]["shapes"]["plays"]
        assert plays == written[0]["meters"]["shapes"]["plays"] + 1
    [dumps] = onward
    assert json.loads(dumps.splitlines()[0])["game"]["state"] == "paused"

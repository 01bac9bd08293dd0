"""The last commit, cloned and installed to a prefix, with nothing else left of it."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
NOBODY = 65534
PLAY = """
open shapes\npress spin\nwait 7000\nshot shapes.png\ndump
open reels\npress spin\nwait 7000\nshot reels.png\ndump
open crosssum\npress start\nwait 8000\npress hint\nshot crosssum.png\ndump
"""


@pytest.fixture
def folder():
    """Unlike tmp_path, another account can reach it."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


def files_under(folder):
    return {path for path in folder.rglob("*") if not path.is_dir()}


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_it_plays_from_a_prefix_with_the_source_gone(folder):
    source, build, home = folder / "source", folder / "build", folder / "home"
    prefix = folder / "a prefix"
    subprocess.run(["git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), source], check=True)
    home.mkdir()
    # Without root, a write to /etc, /usr or /var fails the install.
    account = {}
    if os.geteuid() == 0:
        subprocess.run(["chown", "-R", f"{NOBODY}:{NOBODY}", folder], check=True)
        account = {"user": NOBODY, "group": NOBODY, "extra_groups": []}

    def run(*command, stdin=""):
        environment = {"PATH": os.defpath, "HOME": home, "LANG": "C.UTF-8"}
        result = subprocess.run(command, cwd=home, env=environment, input=stdin, text=True,
                                capture_output=True, **account)
        assert result.returncode == 0, result.stdout + result.stderr
        return result

    setup = run("meson", "setup", build, source, "--prefix", prefix, "--buildtype=plain",
                "-Dtests=false", "--fatal-meson-warnings")
    assert "DEPRECATION" not in setup.stdout
    run("ninja", "-C", build)
    before = files_under(folder)
    run("meson", "install", "-C", build)
    added = {path for path in files_under(folder) - before if build not in path.parents}
    assert added == files_under(prefix) and prefix / "etc/kioskade/kioskade.ini" in added
    shutil.rmtree(source)
    shutil.rmtree(build)

    program = prefix / "bin/kioskade"
    played = run(program, "replay", "-", "--size", "800x480", "--state-dir", "state", stdin=PLAY)
    assert played.stderr == ""
    shapes, reels, crosssum = map(json.loads, played.stdout.splitlines())
    assert [dump["screen"] for dump in (shapes, reels, crosssum)] == ["shapes", "reels", "crosssum"]
    assert crosssum["game"]["state"] == "playing"
    meters = json.loads(run(program, "status", "--json", "--state-dir", "state").stdout)["meters"]
    assert meters["shapes"]["plays"] == meters["reels-orbit"]["plays"] == 1

    (prefix / "etc/kioskade/kioskade.ini").write_text("[reels]\nmachine = fruit\n")
    assert "reels.machine = fruit" in run(program, "check-config", "--state-dir", "state").stdout

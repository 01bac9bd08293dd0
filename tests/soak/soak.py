"""Plays through the whole application, and fails if anything grows after the first tenth."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAM = Path(os.environ.get("KIOSKADE", "build/kioskade")).resolve()
INI = "[cabinet]\nplay = coin\n[shapes]\nstart_balance = 100000\n[crosssum]\nstart_stage = 30\n"
SPIN = "press spin\nwait 4000\n"
NEW_GAME = "press coin\npress start\nwait 1000\n"
ROUND = ("open shapes\n" + NEW_GAME + SPIN * 400 + "shot screen.png\n"
         + "open reels\n" + (NEW_GAME + SPIN * 50) * 8 + "shot screen.png\n"
         + "open crosssum\n" + NEW_GAME + "press hint\npress skip\nwait 300000\n"
         + "shot screen.png\npress select\nopen lobby\ndump\n")
# Each solution shown is a new sprite. These fill the cache to its bound, so that only a leak grows.
FILL_CACHE = ("open crosssum\n" + NEW_GAME + "press skip\nshot screen.png\nwait 3100\n" * 3
              + "wait 60000\nshot screen.png\n") * 700

# How many times its figure at the first tenth each may be at the end.
LIMITS = {"memory, KiB": 1.05, "descriptors": 1, "state, KiB": 1.05, "start, ms of CPU": 1.5}


def replay(state):
    return [PROGRAM, "replay", "-", "--size", "320x240", "--seed", "1", "--config",
            state.parent / "kioskade.ini", "--state-dir", state]


def plays(state):
    command = [PROGRAM, "status", "--json", "--state-dir", state]
    report = json.loads(subprocess.check_output(command))
    return {game: meters["plays"] for game, meters in report["meters"].items() if "plays" in meters}


def start_time(state):
    """Of a start and stop on a copy of the folder, as after a power cut."""
    copy = shutil.copytree(state, state.parent / "copy")
    process = subprocess.Popen(replay(copy), stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    shutil.rmtree(copy)
    return round((usage.ru_utime + usage.ru_stime) * 1000)


def measure(pid, state):
    process = Path(f"/proc/{pid}")
    memory = (process / "status").read_text().split("RssAnon:")[1].split()[0]
    # Backups come by the hour, not by the play; each is a copy of state.db.
    size = sum(file.stat().st_size for file in state.glob("state.db*"))
    assert len(list(state.glob("automatic-*"))) <= 3
    return dict(zip(LIMITS, (int(memory), len(list((process / "fd").iterdir())), size // 1024)))


def play_until(cabinet, state, wanted):
    done = sum(plays(state).values())
    while done < wanted:
        for _ in range(min(20, (wanted - done) // 800 + 1)):
            cabinet.stdin.write(ROUND)
            cabinet.stdin.flush()
            assert cabinet.stdout.readline(), "the cabinet has stopped"
        before, done = done, sum(plays(state).values())
        assert done > before, "the cabinet takes no more plays"
    print(f"{done:,} plays: {plays(state)}", flush=True)
    return measure(cabinet.pid, state)


def main(wanted):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        state = Path(folder, "state")
        Path(folder, "kioskade.ini").write_text(INI)
        with subprocess.Popen(replay(state), cwd=folder, stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, text=True) as cabinet:
            cabinet.stdin.write(FILL_CACHE)
            early = play_until(cabinet, state, wanted // 10)
            early_state = shutil.copytree(state, Path(folder, "early"))
            late = play_until(cabinet, state, wanted)
            # In turns, so that a busy machine slows both alike.
            starts = [(start_time(early_state), start_time(state)) for _ in range(9)]
            early["start, ms of CPU"], late["start, ms of CPU"] = map(min, zip(*starts))
    grown = [name for name, limit in LIMITS.items() if late[name] > early[name] * limit]
    print(f"{'':18}{'first tenth':>12}{'end':>12}")
    for name in LIMITS:
        print(f"{name:18}{early[name]:12,}{late[name]:12,}{'  GREW' * (name in grown)}")
    return 1 if grown or cabinet.returncode else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))

"""Plays through the whole application, and fails if anything grows after the first tenth."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAM = Path(os.environ.get("KIOSKADE", "build/kioskade")).resolve()
INI = "[cabinet]\nplay = coin\n[shapes]\nstart_balance = 100000\n"
SPIN = "press spin\nwait 4000\n"
NEW_GAME = "press coin\npress start\nwait 1000\n"
ROUND = ("open shapes\n" + NEW_GAME + SPIN * 400 + "shot screen.png\n"
         + "open reels\n" + (NEW_GAME + SPIN * 50) * 8 + "shot screen.png\n"
         + "open crosssum\n" + NEW_GAME + "press hint\npress skip\nwait 300000\n"
         + "shot screen.png\npress select\nopen lobby\ndump\n")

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
    """Of a start and stop on a copy of the folder, as after a power cut; the least of five."""
    times = []
    for _ in range(5):
        copy = shutil.copytree(state, state.parent / "copy")
        process = subprocess.Popen(replay(copy), stdin=subprocess.DEVNULL,
                                   stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        times.append(usage.ru_utime + usage.ru_stime)
        shutil.rmtree(copy)
    return round(min(times) * 1000)


def measure(pid, state):
    process = Path(f"/proc/{pid}")
    memory = (process / "status").read_text().split("RssAnon:")[1].split()[0]
    # Backups come by the hour, not by the play; each is a copy of state.db.
    size = sum(file.stat().st_size for file in state.glob("state.db*"))
    assert len(list(state.glob("automatic-*"))) <= 3
    return dict(zip(LIMITS, (int(memory), len(list((process / "fd").iterdir())), size // 1024,
                             start_time(state))))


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
            early, late = (play_until(cabinet, state, count) for count in (wanted // 10, wanted))
    grown = [name for name, limit in LIMITS.items() if late[name] > early[name] * limit]
    print(f"{'':18}{'first tenth':>12}{'end':>12}")
    for name in LIMITS:
        print(f"{name:18}{early[name]:12,}{late[name]:12,}{'  GREW' * (name in grown)}")
    return 1 if grown or cabinet.returncode else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))

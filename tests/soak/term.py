"""200 pupils play a term through the whole application. Prints its figures beside their bounds."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from pupils import TERM_INI, TERM_ROUNDS, judge_term, play_term
from session import Session
from soak import PROGRAM, start_time

NAMES = [f"Pupil {number}" for number in range(1, 201)]


def main(folder):
    state = folder / "state"
    files = ["--config", folder / "kioskade.ini", "--state-dir", state]
    (folder / "kioskade.ini").write_text(TERM_INI)
    (folder / "class.csv").write_text("\n".join(NAMES))
    Session(files, folder).close()
    unplayed = shutil.copytree(state, folder / "unplayed")
    session = Session([*files, "--size", "800x480", "--seed", 1], folder)
    planted = play_term(session, NAMES, TERM_ROUNDS)
    session.close()
    report = json.loads(subprocess.check_output([PROGRAM, "report", "--json", *files]))
    (found, accused), (weak, others) = judge_term(report, planted)
    before, after = map(min, zip(*((start_time(unplayed), start_time(state)) for _ in range(9))))
    figures = [("planted facts called weak, %", 100 * found, 90, 100),
               ("other facts called weak, %", 100 * accused, 0, 5),
               (f"times a planted fact was asked, against {others:.1f}", weak, 2 * others, 100),
               ("state.db, KiB", (state / "state.db").stat().st_size / 1024, 0, 4096),
               (f"start, ms of CPU, against {before} unplayed", after, 0, before + 100)]
    for name, figure, least, most in figures:
        print(f"{name:48}{figure:9,.1f}   {least:.0f} to {most:.0f}")
    return 0 if all(least <= figure <= most for _, figure, least, most in figures) else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir="/dev/shm") as name:
        sys.exit(main(Path(name)))

"""A damaged state, and a state that will not outlast the power."""

import json
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from conftest import sample
from saved_state import SHAPES, SPIN, STATE, TRACED, contents, plays, sql, status
from session import PROGRAM


def flip(file, at):
    data = bytearray(file.read_bytes())
    data[at] ^= 4
    file.write_bytes(data)


DAMAGE = {
    "empty": lambda file: file.write_bytes(b""),
    "short": lambda file: file.write_bytes(file.read_bytes()[:6000]),
    "deleted": lambda file: file.unlink(),
    "magic": lambda file: flip(file, 3),
    "mode": lambda file: flip(file, 18),
    "balance": lambda file: flip(file, file.read_bytes().index(b"shapes.balance") + 14),
}
LOG_DAMAGE = {
    "emptied": DAMAGE["empty"],
    "deleted": DAMAGE["deleted"],
    "header only": lambda file: file.write_bytes(file.read_bytes()[:32]),
    "magic": lambda file: flip(file, 1),
    "page size": lambda file: flip(file, 11),
    "salt": lambda file: flip(file, 17),
    "middle": lambda file: flip(file, file.stat().st_size * 3 // 4),
    "end": lambda file: flip(file, -100),
}


@pytest.fixture
def spin(play):
    def run(count, end="close"):
        cabinet = play(SHAPES, saved=True)
        cabinet.do(*SPIN * count)
        getattr(cabinet, end)()

    return run


@pytest.fixture
def state(spin, tmp_path):
    """Stopped after two plays, and again after three."""
    spin(2)
    spin(1)
    return tmp_path / "state"


def start(kioskade, folder="state", **options):
    return kioskade("replay", "-", "--state-dir", folder, stdin="", **options).stderr


def is_told(kioskade, folder="state"):
    return any("restored from" in text for text in status(kioskade, folder)["warnings"])


def backups(state):
    return sorted(state.glob("automatic-*.db"), key=lambda file: int(file.stem.split("-")[1]))


@contextmanager
def daemon(folder):
    """Yields a function that waits for the state's health to hold some words."""
    def wait_for(words):
        for _ in range(1200):
            assert process.poll() is None
            report = folder / "health.json"
            health = json.loads(report.read_text())["state"] if report.exists() else {"text": ""}
            if re.search(words, health["text"]):
                return health
            time.sleep(0.05)
        raise AssertionError(health)

    (folder / "health.json").unlink(missing_ok=True)
    process = subprocess.Popen([PROGRAM, "run", "--state-dir", folder, "--config",
                                folder.parent / "kioskade.ini"], stdin=subprocess.DEVNULL)
    try:
        yield wait_for
    finally:
        process.terminate()
        assert process.wait() == 0


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_kept_and_the_newest_backup_restored(state, kioskade, damage):
    before = status(kioskade)["games"]
    DAMAGE[damage](state / "state.db")
    damaged = contents(state).get(state / "state.db")
    log = start(kioskade)
    assert "state.db: is" in log and "restored from" in log
    assert (plays(kioskade), status(kioskade)["games"]) == (3, before)
    assert contents(state).get(state / "damaged-1.db") == damaged
    assert is_told(kioskade)


def test_the_notice_outlasts_restarts_until_it_is_deleted(state, kioskade):
    assert not is_told(kioskade)
    DAMAGE["empty"](state / "state.db")
    start(kioskade)
    with daemon(state) as wait_for:
        assert not wait_for("restored from")["ok"]
    assert "delete state/notice.txt" in kioskade("status", *STATE).stdout
    (state / "notice.txt").unlink()
    assert "restored" not in start(kioskade) and not is_told(kioskade)


def test_a_damaged_backup_is_passed_over(state, kioskade):
    DAMAGE["balance"](backups(state)[-1])
    DAMAGE["short"](state / "state.db")
    start(kioskade)
    assert plays(kioskade) == 2


def test_backups_and_damaged_files_are_bounded(state, kioskade, spin):
    for _ in range(11):
        DAMAGE["short"](state / "state.db")
        spin(1)
    assert plays(kioskade) == 14
    assert len(backups(state)) == 3
    assert {file.name for file in state.glob("damaged-*.db")} == {
        f"damaged-{number}.db" for number in range(7, 12)}


@pytest.mark.parametrize("damage", LOG_DAMAGE)
def test_plays_lost_from_the_log_are_noticed(state, kioskade, spin, damage):
    spin(6, "kill")
    LOG_DAMAGE[damage](state / "state.db-wal")
    damaged, left = contents(state).get(state / "state.db-wal"), plays(kioskade)
    assert "confirmed plays are missing" in start(kioskade)
    assert is_told(kioskade) and plays(kioskade) == max(left, 4) < 9
    assert contents(state).get(state / "damaged-1.db-wal") == damaged


def test_a_kill_or_a_restore_is_not_taken_for_damage(state, kioskade, spin):
    kioskade("backup", "old.db", *STATE)
    spin(3, "kill")
    spin(3, "kill")
    kioskade("restore", "old.db", *STATE)
    start(kioskade)
    assert plays(kioskade) == 3 and not is_told(kioskade)


@pytest.mark.parametrize("file, spoil", [("state.db", DAMAGE["empty"]),
                                         ("state.db-wal", LOG_DAMAGE["end"])], ids=["file", "log"])
@pytest.mark.parametrize("calls", ["/^rename", "/^unlink", "/^link"])
def test_a_recovery_cut_at_any_step_is_finished_and_told(state, kioskade, spin, tmp_path, calls,
                                                         file, spoil):
    spin(4, "kill")
    spoil(state / file)
    start(kioskade, shutil.copytree(state, tmp_path / "uncut"))
    for step in sample(range(1, 100)):
        folder = shutil.copytree(state, tmp_path / f"cut-{step}")
        result = subprocess.run(["strace", "-o", "trace", "-e",
                                 f"inject={calls}:signal=KILL:when={step}", PROGRAM, "replay", "-",
                                 "--state-dir", folder], cwd=tmp_path, env=TRACED, input=b"",
                                capture_output=True)
        start(kioskade, folder)
        assert plays(kioskade, folder) == plays(kioskade, "uncut") and is_told(kioskade, folder)
        assert (state / file).read_bytes() in map(contents(folder).get, folder.glob("damaged-*"))
        if result.returncode == 0:
            break
    assert step > 1 and result.returncode == 0


def test_with_no_good_backup_the_daemon_waits_and_replay_fails(state, kioskade, tmp_path):
    good = shutil.copy(backups(state)[-1], tmp_path)
    for file in (state / "state.db", *backups(state)):
        DAMAGE["short"](file)
    damaged = (state / "state.db").read_bytes()
    assert "kioskade restore" in start(kioskade, status=1)
    with daemon(state) as wait_for:
        assert not wait_for("no good backup.*kioskade restore")["ok"]
        assert "already running" in kioskade("run", *STATE, status=1).stderr
        assert (state / "state.db").read_bytes() == damaged
        shutil.copy(good, state)
        wait_for("^the state was damaged")
    assert plays(kioskade) == 3


def test_a_newer_state_is_not_replaced_by_a_backup(state, kioskade):
    sql(state / "state.db", "PRAGMA user_version = 3")
    (state / "health.json").unlink()
    before = contents(state)
    assert "newer" in kioskade("run", *STATE, status=1).stderr
    assert contents(state) == before


def test_a_state_in_memory_is_warned_of(kioskade):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        assert "on tmpfs" in start(kioskade, folder)
        assert "on tmpfs" in kioskade("status", "--state-dir", folder).stdout
        assert "on tmpfs" in Path(folder, "health.json").read_text()

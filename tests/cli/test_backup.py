"""backup and restore."""

import os
import re
import shutil
import subprocess

import pytest
from conftest import sample
from saved_state import SHAPES, SPIN, STATE, TRACED, contents, plays, sql, status
from session import PROGRAM


@pytest.fixture
def state(play, kioskade, tmp_path):
    """A killed cabinet with five plays, all in its -wal file, and good.db made after two."""
    cabinet = play(SHAPES, saved=True)
    cabinet.do(*SPIN * 2)
    kioskade("backup", "good.db", *STATE)
    cabinet.do(*SPIN * 3)
    cabinet.kill()
    assert (tmp_path / "state/state.db-wal").stat().st_size > 0
    return tmp_path / "state"


DAMAGE = {
    "empty": lambda file: file.write_bytes(b""),
    "text": lambda file: file.write_text("Dear diary\n" * 500),
    "short": lambda file: file.write_bytes(file.read_bytes()[:6000]),
    "missing": lambda file: file.unlink(),
    "edited": lambda file: sql(file, "UPDATE ledger SET value = 7"),
    "foreign": lambda file: sql(file, "PRAGMA application_id = 7"),
}


def make_newer(file):
    sql(file, "PRAGMA user_version = 99")


def test_a_restore_plays_on_and_can_be_undone(state, kioskade, play):
    before = status(kioskade)
    assert "state/replaced-1.db" in kioskade("restore", "good.db", *STATE).stdout
    assert plays(kioskade) == 2
    cabinet = play(SHAPES, saved=True)
    cabinet.do(*SPIN)
    cabinet.close()
    assert plays(kioskade) == 3
    assert "replaced-2.db" in kioskade("restore", "state/replaced-1.db", *STATE).stdout
    assert status(kioskade) == before


def test_a_backup_is_one_file_and_replaces_an_earlier_one(state, kioskade, tmp_path):
    before = contents(tmp_path)
    kioskade("backup", "good.db", *STATE)
    assert sql(tmp_path / "good.db", "PRAGMA journal_mode") == [("delete",)]
    after = contents(tmp_path)
    assert [path.name for path in after if after[path] != before.get(path)] == ["good.db"]
    assert "kept" not in kioskade("restore", "good.db", "--state-dir", "new/one").stdout
    # Where /tmp is in memory, as on Debian 13, a warning names each folder.
    assert status(kioskade, "new/one") | {"warnings": []} == status(kioskade) | {"warnings": []}


def test_backups_made_during_play_each_hold_whole_plays(play, kioskade, tmp_path):
    cabinet = play(SHAPES + "[shapes]\nstart_balance = 100000\n", saved=True)
    cabinet.do(*SPIN)
    for _ in range(10):
        cabinet.process.stdin.write("press spin\nwait 6000\n" * 100)
        cabinet.process.stdin.flush()
        kioskade("backup", "copy.db", *STATE)
        ledger = dict(sql(tmp_path / "copy.db", "SELECT key, value FROM ledger"))
        assert sql(tmp_path / "copy.db", "SELECT count(*) FROM history WHERE kind = 'spin'") == [
            (ledger["meter.shapes.plays"],)]
    cabinet.close()
    assert plays(kioskade) == 1001


@pytest.mark.parametrize("target", [
    "state/state.db", "state/../state/state.db-wal", "state/state.db-journal", "state/health.json",
    "state", "kioskade.ini", "link", "hard", "other/state.db", "pipe", "nowhere/copy.db", ""])
def test_a_backup_overwrites_nothing_else(state, kioskade, tmp_path, target):
    (tmp_path / "link").symlink_to(state / "state.db")
    os.link(state / "state.db", tmp_path / "hard")
    os.mkfifo(tmp_path / "pipe")
    shutil.copytree(state, tmp_path / "other")
    before = contents(tmp_path)
    assert "; name a" in kioskade("backup", target, *STATE, status=1).stderr
    assert contents(tmp_path) == before


def test_a_damaged_or_absent_state_does_not_replace_a_backup(state, kioskade, tmp_path):
    DAMAGE["edited"](state / "state.db")
    before = contents(tmp_path)
    assert "damaged" in kioskade("backup", "good.db", *STATE, status=1).stderr
    assert "no state" in kioskade("backup", "good.db", "--state-dir", "none", status=1).stderr
    assert contents(tmp_path) == before


@pytest.mark.parametrize("spoil", [*DAMAGE.values(), make_newer], ids=[*DAMAGE, "newer"])
def test_a_bad_backup_is_refused_with_nothing_changed(state, kioskade, tmp_path, spoil):
    spoil(tmp_path / "good.db")
    before = contents(tmp_path)
    for folder in ("state", "new"):
        error = kioskade("restore", "good.db", "--state-dir", folder, status=1).stderr
        assert "good.db: " in error and "state.db" not in error
    assert contents(tmp_path) == before and not (tmp_path / "new").exists()


def test_a_running_or_newer_cabinet_is_not_restored(state, kioskade, play, tmp_path):
    cabinet = play(SHAPES, saved=True)
    cabinet.do()
    before = contents(tmp_path)
    assert "running" in kioskade("restore", "good.db", *STATE, status=1).stderr
    assert contents(tmp_path) == before
    cabinet.close()
    make_newer(state / "state.db")
    before = contents(tmp_path)
    assert "newer" in kioskade("restore", "good.db", *STATE, status=1).stderr
    assert contents(tmp_path) == before


@pytest.mark.parametrize("damage", ["empty", "missing", "edited", "foreign"])
def test_a_damaged_state_is_replaced_and_kept_as_it_was(state, kioskade, damage):
    DAMAGE[damage](state / "state.db")
    before = contents(state)
    assert "damaged-1.db" in kioskade("restore", "good.db", *STATE).stdout
    assert plays(kioskade) == 2
    for suffix in ("", "-wal"):
        assert (contents(state).get(state / f"damaged-1.db{suffix}")
                == before.get(state / f"state.db{suffix}"))


def traced(folder, options, *arguments):
    return subprocess.run(["strace", "-y", "-o", "trace", *options, PROGRAM, *arguments],
                          cwd=folder, env=TRACED, capture_output=True).returncode


@pytest.mark.parametrize("fault", ["signal=KILL", "error=EIO"])
@pytest.mark.parametrize("calls", ["/^rename", "/^unlink", "fsync", "write"])
def test_a_restore_cut_at_any_step_leaves_the_old_state_or_the_new(state, kioskade, tmp_path,
                                                                   calls, fault):
    seen = set()
    for step in sample(range(1, 100)):
        folder = shutil.copytree(state, tmp_path / f"cut-{step}")
        result = traced(tmp_path, ["-e", f"inject={calls}:{fault}:when={step}"],
                        "restore", "good.db", "--state-dir", folder)
        seen.add(plays(kioskade, folder))
        if result == 0:
            assert plays(kioskade, folder) == 2
        if not re.search("INJECTED|killed by SIGKILL", (tmp_path / "trace").read_text()):
            break
    else:
        pytest.fail("the restore never ran to its end")
    assert seen == {5, 2} and step < 99


def test_each_step_is_synced_before_the_next(state, tmp_path):
    def steps(*arguments):
        assert traced(tmp_path, ["-z"], *arguments, *STATE) == 0
        calls = re.findall(r"^(fsync|rename|unlink)(.*)", (tmp_path / "trace").read_text(), re.M)
        return " ".join("folder" if re.search(f"<({state}|{tmp_path})>\\)", rest) else call
                        for call, rest in calls)

    put = "fsync rename folder "
    assert steps("backup", "copy.db") == put.strip()
    assert steps("restore", "good.db") == put * 3 + "unlink unlink unlink folder rename folder"


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_root_leaves_files_to_the_folders_owner(state, kioskade):
    for path in (state, *state.iterdir()):
        os.chown(path, 4321, 4322)
    kioskade("restore", "good.db", *STATE)
    kioskade("backup", "state/mine.db", *STATE)
    assert {(info.st_uid, info.st_gid, info.st_mode & 0o600)
            for info in map(os.stat, state.iterdir())} == {(4321, 4322, 0o600)}

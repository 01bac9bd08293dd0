"""Fixtures for tests that run the program as an operator or a script would."""

import sqlite3
import subprocess
from contextlib import closing

import pytest
from service_menu import CABINET, by_stick, by_touch
from session import PROGRAM, Session

IS_SANITIZED = b"libasan" in PROGRAM.read_bytes()


def sample(cases):
    """The plain build has them all. Under the sanitizers a part goes through the same code."""
    return cases[::5] if IS_SANITIZED else cases


@pytest.fixture
def kioskade(tmp_path):
    """Runs the program in tmp_path and checks its exit status."""

    def run(*arguments, status=0, stdin=None):
        result = subprocess.run([PROGRAM, *map(str, arguments)], cwd=tmp_path, input=stdin,
                                capture_output=True, text=True, errors="replace", timeout=240)
        assert result.returncode == status, result.stderr
        return result

    return run


@pytest.fixture
def play(tmp_path):
    """Starts a session; with saved=True its state is kept in tmp_path/state."""
    sessions = []

    def start(ini="", size="800x480", seed=1, saved=False, first_boot=False):
        if ini is not None:
            (tmp_path / "kioskade.ini").write_text(ini)
        arguments = ["--config", "kioskade.ini", "--size", size, "--seed", seed]
        arguments += ["--first-boot"] * first_boot
        sessions.append(Session(arguments + ["--state-dir", "state"] * saved, tmp_path))
        return sessions[-1]

    yield start
    for session in sessions:
        session.close()


@pytest.fixture(params=[by_touch, by_stick])
def work(request):
    """Works the controls one after another, and returns the last dump."""

    def run(session, *controls):
        return [request.param(session, control) for control in controls][-1]

    return run


@pytest.fixture
def settings(kioskade):
    """Those in force in a saved session."""

    def read():
        lines = kioskade("check-config", *CABINET).stdout.splitlines()
        return dict(line.split(" = ") for line in lines)

    return read


@pytest.fixture
def ledger(tmp_path):
    def read():
        with closing(sqlite3.connect(tmp_path / "state/state.db")) as database:
            return dict(database.execute("SELECT key, value FROM ledger"))

    return read

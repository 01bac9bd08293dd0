"""Fixtures for tests that run the program as an operator or a script would."""

import subprocess

import pytest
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

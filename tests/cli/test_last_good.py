"""The daemon with a broken INI. It runs here without a screen."""

import json
import signal
import subprocess
import time

import pytest
from session import PROGRAM

# No input device of the machine that runs the tests may be taken.
APART = "[input]\nignore = /dev/\n[display]\ncard = none-such\n"
COIN = APART + "[cabinet]\nplay = coin\ncoins_per_credit = 2\n"
FREE = APART + "[cabinet]\nplay = free\n"
TYPO = "[shapes]\ncots = 5\n"


class Daemon:
    def __init__(self, folder):
        self.folder, self.process = folder, None

    def write(self, ini):
        (self.folder / "k.ini").unlink(missing_ok=True)
        if ini is not None:
            (self.folder / "k.ini").write_text(ini)

    def health(self, unlike=None):
        for _ in range(600):
            assert self.process.poll() is None
            status = subprocess.run([PROGRAM, "status", "--json", "--state-dir", "state"],
                                    cwd=self.folder, capture_output=True).stdout
            health = json.loads(status or "{}").get("health") or {}
            if health.get("display", {}).get("text") and health["config"] != unlike:
                return health["config"]
            time.sleep(0.05)
        raise AssertionError("the daemon never reported")

    def boot(self, ini):
        self.stop()
        self.write(ini)
        self.process = subprocess.Popen(
            [PROGRAM, "run", "--config", "k.ini", "--state-dir", "state"],
            cwd=self.folder, stdin=subprocess.DEVNULL)
        return self.health()

    def reload(self, ini):
        before = self.health()
        self.write(ini)
        self.process.send_signal(signal.SIGHUP)
        return self.health(unlike=before)

    def stop(self):
        if self.process:
            self.process.terminate()
            assert self.process.wait() == 0


@pytest.fixture
def daemon(tmp_path):
    daemon = Daemon(tmp_path)
    yield daemon
    daemon.stop()


@pytest.mark.parametrize("good, broken", [
    (FREE, FREE + TYPO), (COIN, COIN + TYPO), (COIN, FREE + TYPO), (COIN, APART),
    (COIN, ""), (COIN, None),
], ids=["free", "coin", "half-freed", "cut short", "emptied", "gone"])
def test_it_runs_on_the_last_good_settings_and_says_so(daemon, good, broken):
    assert daemon.boot(good)["ok"]
    for _ in range(2):
        health = daemon.boot(broken)
        assert not health["ok"]
        assert health["text"].startswith("running on the last good settings: k.ini")
    assert daemon.reload(FREE)["ok"]


@pytest.mark.parametrize("broken", [COIN + TYPO, APART + "[cabinet]\nplay = cion\n"],
                         ids=["typo", "in play"])
def test_a_file_that_asks_for_coins_never_falls_back_to_free_play(daemon, broken):
    daemon.boot(FREE)
    assert daemon.boot(broken)["text"].startswith("no settings to run on: k.ini:")


def test_the_kept_copy_hides_the_pin_from_other_accounts(daemon):
    daemon.boot(FREE + "[service]\npin = 2580\n")
    assert (daemon.folder / "state/last-good.ini").stat().st_mode & 0o077 == 0


def test_a_reload_with_a_wrong_machine_is_refused(daemon):
    daemon.boot(FREE)
    assert daemon.reload(FREE + "[reels]\nmachine = gone\n")["text"].startswith("reload refused")
    assert daemon.boot(FREE + "[reels]\nmachine = gone\n")["text"].startswith("a game is left out")

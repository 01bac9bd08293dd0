"""status and history of a backup, on a computer that is not its cabinet."""

import csv
import json
import os
import re
import shutil
import subprocess

import pytest
from saved_state import SHAPES, SPIN, STATE, TRACED, contents, put, sql, status
from session import PROGRAM, ROOT
from test_backup import DAMAGE, make_newer
from test_old_states import METERS, STATES
from test_service_books import reset_period

PIER = SHAPES + "name = Pier 🍒\ntime_zone = Asia/Tokyo\n"
RESET_AT = 1927825500  # 2031-02-03 04:05 in Tokyo


@pytest.fixture
def backup(play, kioskade, tmp_path, monkeypatch):
    """Two spins, a reset, a spin and a coin."""
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    with play(PIER, saved=True) as cabinet:
        reset_period(cabinet, *SPIN * 2, "clock 2031-02-03 04:05")
        cabinet.do(*SPIN, "press coin")
    kioskade("backup", "pier.db", *STATE)
    monkeypatch.setenv("TZ", "America/Lima")
    return tmp_path / "pier.db"


def commits(tmp_path):
    return sql(tmp_path / "state/state.db", "SELECT commits FROM seal")[0][0]


def test_a_backup_reads_as_its_own_cabinet_did(backup, play, kioskade, tmp_path):
    live = status(kioskade)
    histories = [kioskade("history", *flags, *STATE).stdout for flags in ([], ["--csv"])]
    shutil.rmtree(tmp_path / "state")
    play("[cabinet]\nname = Office\ngames = reels\n", saved=True).do(*SPIN)
    here = (*STATE, "--config", "kioskade.ini")

    report = json.loads(kioskade("status", backup, "--json", *here).stdout)
    assert report == live | {"warnings": []}
    assert (report["name"], list(report["games"])) == ("Pier 🍒", ["shapes"])
    assert (report["period"]["began"], report["period"]["is_lifetime"]) == (RESET_AT, False)
    assert [part["meters"]["shapes"]["plays"] for part in (report, report["period"])] == [3, 1]
    assert [kioskade("history", backup, *flags, *here).stdout
            for flags in ([], ["--csv"])] == histories
    assert histories[0].splitlines()[2].startswith("2031-02-03 04:05")

    text = kioskade("status", backup, *here).stdout
    assert text.startswith("This is a backup.\nCredits: 1\nName: Pier 🍒\n")
    assert "The period began on 2031-02-03 04:05:00.\n" in text
    assert re.search(r"Period meters: shapes\n +games +0\n +plays +1\n", text)
    assert '"granted": Play money given to new games' in text
    assert 'kioskade_cabinet_info{name="Pier 🍒"} 1\n' in kioskade(
        "status", backup, "--prometheus", *here).stdout


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_an_old_backup_is_read_and_claims_no_name_or_date(release, kioskade, tmp_path):
    file = shutil.copyfile(STATES / f"{release}.db", tmp_path / "old.db")
    before = contents(tmp_path)
    report = json.loads(kioskade("status", file, "--json").stdout)
    assert report["name"] is None and report["meters"]["cabinet"] == METERS["cabinet"]
    assert report["period"] == {"began": None, "is_lifetime": True, "meters": report["meters"]}
    assert "began when the cabinet was new" in kioskade("status", file).stdout
    rows = csv.DictReader(kioskade("history", file, "--csv").stdout.splitlines())
    assert sum(int(row["stake"]) for row in rows if row["game"] == "shapes") == 30
    assert contents(tmp_path) == before
    put(file, {b"mark.cabinet.coins": 15})
    text = kioskade("status", file).stdout
    assert re.search(r"not recorded\.\n\nPeriod meters: cabinet\n +coins +5\n", text)


@pytest.mark.parametrize("harm", [*DAMAGE, "newer"])
def test_a_bad_file_is_refused_and_untouched(harm, kioskade, tmp_path):
    file = shutil.copyfile(STATES / "1.1.0.db", tmp_path / "bad.db")
    DAMAGE.get(harm, make_newer)(file)
    before = contents(tmp_path)
    for call in (["status"], ["status", "--json"], ["status", "--prometheus"], ["history"]):
        result = kioskade(*call, "bad.db", status=1)
        words = {"newer": "newer Kioskade", "missing": "No such file"}.get(harm, "damaged")
        assert "bad.db: " in result.stderr and words in result.stderr and not result.stdout
    assert contents(tmp_path) == before


@pytest.mark.parametrize("command", ["status", "history"])
def test_reading_needs_no_right_to_write(backup, command, tmp_path):
    """Root may write in any folder, so this looks at what is asked for."""
    file = backup.rename(tmp_path / "a?b #1%.db")
    subprocess.run(["strace", "-f", "-o", "trace", "-e", "trace=%file", PROGRAM, command, file],
                   cwd=tmp_path, env=TRACED, check=True, stdout=subprocess.DEVNULL)
    trace = (tmp_path / "trace").read_text()
    assert re.search(r'a\?b #1%\.db", O_RDONLY', trace)
    assert not re.search(r"O_RDWR|O_WRONLY|O_CREAT|\b(unlink|rename|mkdir)", trace)


def test_the_name_is_saved_once_and_follows_the_settings(play, kioskade, tmp_path):
    play(SHAPES, saved=True).close()
    assert (commits(tmp_path), status(kioskade)["name"]) == (0, None)
    with play(SHAPES, saved=True) as cabinet:
        cabinet.do("press coin")
    assert (commits(tmp_path), status(kioskade)["name"]) == (1, "Kioskade")
    for _ in range(2):
        with play(SHAPES + "title = Corner Arcade\n", saved=True) as cabinet:
            cabinet.do("wait 3600000")
        assert (commits(tmp_path), status(kioskade)["name"]) == (2, "Corner Arcade")
    put(tmp_path / "state/state.db", {b"setting.cabinet.name": b"00000000 From the menu"})
    play(SHAPES, saved=True).close()
    assert status(kioskade)["name"] == "From the menu"


def test_the_manuals_recipe_adds_up_ten_exports(play, kioskade, tmp_path):
    stick = tmp_path / "stick"
    for number in range(10):
        with play(f"{SHAPES}name = Pier, no. {number}\n", size="64x64", saved=True) as cabinet:
            cabinet.do(*["press coin"] * number, *SPIN * (number % 3))
        (stick / f"Kiosk {number}").mkdir(parents=True)
        kioskade("backup", stick / f"Kiosk {number}/backup.db", *STATE)
        shutil.rmtree(tmp_path / "state")
    put(stick / "Kiosk 9/backup.db", {b"mark.cabinet.coins": 5})
    manual = (ROOT / "docs/monitoring.md").read_text()
    recipe = manual.split("### Adding up")[1].split("```sh\n")[1].split("```")[0]

    def add_up():
        path = f"{PROGRAM.parent}:{os.environ['PATH']}"
        return subprocess.run(["sh", "-c", recipe], cwd=stick, env=os.environ | {"PATH": path},
                              capture_output=True, text=True)

    rows = list(csv.reader(add_up().stdout.splitlines()))
    assert (len(rows), rows[3], rows[-1]) == (12, ["Pier, no. 2", "2", "2"], ["total", "40", "9"])
    DAMAGE["short"](stick / "Kiosk 4/backup.db")
    refused = add_up()
    assert refused.returncode == 1 and "Kiosk 4" in refused.stderr and not refused.stdout

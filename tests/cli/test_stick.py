"""Export and import, on folders. tests/vm/test_stick.py has real sticks."""

import json
import os
import shutil
import subprocess

import pytest
from conftest import sample
from pupils import pick, play_round
from saved_state import TRACED
from session import PROGRAM, ROOT, Session

FRUIT = (ROOT / "config/machines/fruit.ini").read_text()
LOGO = (ROOT / "config/machines/orbit/star.svg").read_text()
STAND = "[symbol cup]\nglyph = ☕\n[win coffee]\nmatch = cup, cup, cup\nprize = Coffee\nstock = 5\n"
SHAPES = "[cabinet]\ngames = shapes\n"  # the quickest to check
BUSY = {
    "kioskade.ini": "[cabinet]\nname = Hall\ngames = shapes, mine, stand, crosssum\n"
                    "logo = art/logo.svg\n[service]\npin = 2580\n"
                    "[crosssum]\npupils = class.csv\npractice = yes\nround = 2\n"
                    "[lesson Sevens]\ntables = 7\n",
    "machines/mine.ini": FRUIT, "machines/stand.ini": STAND, "art/logo.svg": LOGO,
    "class.csv": "Zoë Example\nOmar Sample\n",
}


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


class Cabinet:
    def __init__(self, folder, files):
        self.folder, self.etc, self.state = folder, write(folder / "etc", files), folder / "state"
        self.flags = ["--config", self.etc / "kioskade.ini", "--state-dir", self.state]

    def run(self, *arguments, status=0):
        result = subprocess.run([PROGRAM, *arguments, *self.flags], capture_output=True, text=True)
        assert result.returncode == status, result.stderr
        return result

    def session(self, *flags):
        return Session([*self.flags, "--size", "800x480", *flags], self.folder)

    def spin(self):
        with self.session() as session:
            session.do("open shapes", "press spin", "wait 9000")
        return self

    def lower_volume(self):
        with self.session() as session:
            session.do("press service")
            session.tap("volume")
            session.tap("quieter")
        return self

    def export(self, stick):
        said = self.run("export", stick).stdout
        return stick / said.removesuffix(".\n").rsplit("/", 1)[1]

    def settings(self):
        return dict(line.partition(" = ")[::2]
                    for line in self.run("check-config").stdout.splitlines())

    def books(self):
        status = json.loads(self.run("status", "--json").stdout)
        return ([status[key] for key in ("credits", "games", "meters", "scores", "prizes")],
                self.run("history", "--csv").stdout)


@pytest.fixture
def cabinet(tmp_path):
    made = []

    def make(files=None):
        made.append(Cabinet(tmp_path / f"cabinet-{len(made)}",
                            {"kioskade.ini": SHAPES} if files is None else files))
        return made[-1]

    return make


@pytest.fixture
def stick(tmp_path):
    return write(tmp_path / "stick", {})


def test_export_flash_import_gives_the_same_cabinet(cabinet, stick):
    old = cabinet(BUSY).spin().lower_volume()
    with old.session() as session:
        session.do("open stand", "press spin", "wait 9000", "open crosssum", "press start")
        pick(session, "Omar")
        session.tap("no-lesson")
        play_round(session)
    export = old.export(stick)
    assert export.name.startswith("Hall-") and export.stat().st_mode & 0o77 == 0
    assert set(contents(export)) == {
        "backup.db", "doctor.txt", "history.csv", "status.json", "status.txt", "prizes.csv",
        "prizes.html", "pupils.csv", "pupils.html", *(f"settings/{name}" for name in BUSY)}
    assert (export / "history.csv").read_text() == old.books()[1]
    assert "Omar" in (export / "pupils.csv").read_text()

    new = cabinet({})
    new.run("import", export, "--restore")
    assert new.settings() == old.settings() and new.books() == old.books()
    assert new.run("report", "--json").stdout == old.run("report", "--json").stdout
    assert "pin = 2580" in (new.etc / "kioskade.ini").read_text()
    assert {(new.etc / name).stat().st_mode & 0o7 for name in ("kioskade.ini", "class.csv")} == {0}


def test_settings_alone_leave_the_meters_and_beat_the_menu(cabinet, stick):
    plain = cabinet().spin()
    other = cabinet({"kioskade.ini": "[sound]\nvolume = 90\n"}).spin().spin().lower_volume()
    books = other.books()
    (other.state / "private.txt").write_text("setting.service.pin 00000000 1357\n")
    (other.state / "last-good.ini").write_text("[cabinet]\nplay = coin\n")
    assert "The PIN is taken away" in other.run("import", plain.export(stick)).stdout
    assert other.settings() == plain.settings() and other.books() == books
    assert "1357" not in (other.state / "private.txt").read_text()


@pytest.mark.parametrize("ini, volume", [("[sound]\nvolume = 90\n", "90"), ("", "85")])
def test_an_ini_made_by_hand_beats_the_menu_only_where_it_speaks(cabinet, stick, ini, volume):
    own = cabinet({"kioskade.ini": "[sound]\nvolume = 90\n"}).lower_volume()
    own.run("import", write(stick, {"kioskade.ini": SHAPES + ini}))
    assert own.settings()["sound.volume"] == volume


def test_a_calibration_goes_with_the_backup_and_not_with_the_settings(cabinet, stick):
    def calibrated(offset):
        one = cabinet()
        with one.session() as session:
            session.do("press service")
            session.tap("calibrate")
            for _ in range(4):
                x, y = session.game()["target"]
                session.do(f"tap {x + offset} {y}")
            session.tap("keep")
        return one, one.settings()["input.calibration"]

    (first, its), (second, own) = calibrated(6), calibrated(-6)
    assert len({its, own, "none"}) == 3
    export = first.export(stick)
    second.run("import", export)
    assert second.settings()["input.calibration"] == own
    second.run("import", export, "--restore")
    assert second.settings()["input.calibration"] == its


def test_only_what_the_cabinet_will_use_is_taken(cabinet, stick):
    own = cabinet({"kioskade.ini": "", "machines/old.ini": FRUIT})
    wanted = {"kioskade.ini": "[cabinet]\ngames = old, new\nlogo = art/logo.svg\n",
              "machines/new.ini": FRUIT, "art/logo.svg": LOGO}
    write(stick, {**wanted, "art/holiday.jpg": "", "run-me.sh": "", "machines/._new.ini": "\0"})
    before = contents(own.folder)
    plan = own.run("import", stick, "--check").stdout
    assert "cabinet.games" in plan and "2 new, 0 replaced" in plan and "Machines: new\n" in plan
    assert contents(own.folder) == before
    own.run("import", stick)
    assert set(contents(own.etc)) == {*wanted, "machines/old.ini"}


def test_a_class_list_that_comes_alone_is_put_to_use(cabinet, stick):
    own = cabinet({"kioskade.ini": "cabinet.games = crosssum"})
    said = own.run("import", write(stick, {"Year 4.CSV": "Zoë Example\nOmar Sample\n"}))
    assert "Pupils: 2" in said.stdout and not said.stderr
    assert own.settings()["crosssum.pupils"] == "Year 4.CSV"
    said = own.run("import", write(stick, {"machines/mine.ini": FRUIT, "Year 5.csv": "Ann\n"}))
    assert "Year 5.csv: warning: is left out" in said.stderr


@pytest.mark.parametrize("files, complaint", [
    ({}, "has no export"),
    ({"kioskade.ini": "[sound]\nvolume = loud\n", "machines/a.ini": FRUIT}, "kioskade.ini:2: "),
    ({"kioskade.ini": "[cabinet]\ngames = absent\n"}, 'no machine "absent"'),
    ({"kioskade.ini": "[cabinet]\nlogo = .a.svg\n", ".a.svg": LOGO}, "no such file"),
    ({"kioskade.ini": "[crosssum]\npupils = a.csv\n", "a.csv": "%PDF"}, "a.csv:1: "),
    ({"machines/a.ini": FRUIT, "machines/b.ini": "[machine]\nreels = 99\n"}, "machines/b.ini:1: "),
    ({"machines/mine/mine.ini": FRUIT}, "would be played in its stead"),
    ({"machines/mine.ini/a.svg": LOGO}, "a folder where this has a file"),
    ({"machines/" + "a/" * 9 + "b": ""}, "8 folders deep"),
    ({f"machines/{number}": "" for number in range(2001)}, "2000 files"),
    ({"kioskade.ini.txt": "[sound]\n"}, "rename it kioskade.ini"),
    ({"a.csv": "Ann\n", "b.csv": "Bo\n"}, "a folder of its own"),
    ({"backup.db": "not one"}, "backup.db: is not a Kioskade state"),
])
def test_a_refused_import_names_the_fault_and_changes_nothing(cabinet, stick, files, complaint):
    own = cabinet({"kioskade.ini": "", "machines/mine.ini": FRUIT})
    before = contents(own.folder)
    said = own.run("import", write(stick, files), status=1).stderr
    assert complaint in said and "kioskade-import-" not in said
    assert contents(own.folder) == before


def test_links_and_huge_files_are_refused(cabinet, stick):
    own, file = cabinet(), write(stick / "machines", {}) / "a"
    file.symlink_to(own.etc / "kioskade.ini")
    assert "is a link" in own.run("import", stick, status=1).stderr
    file.unlink()
    file.touch()
    os.truncate(file, (256 << 20) + 1)
    assert "256 MiB" in own.run("import", stick, status=1).stderr


def test_a_coin_cabinet_is_not_made_free_by_silence(cabinet, stick):
    own = cabinet().spin()
    (own.state / "last-good.ini").write_text("[cabinet]\nplay = coin\n")
    write(stick, {"kioskade.ini": "[sound]\nvolume = 10\n"})
    assert "was a coin cabinet" in own.run("import", stick, status=1).stderr


def test_a_damaged_backup_stops_only_its_own_restoring(cabinet, stick):
    export = cabinet({"kioskade.ini": f"{SHAPES}sound.volume = 10"}).spin().export(stick)
    own = cabinet()
    os.truncate(export / "backup.db", 5000)
    own.run("import", export, "--restore", status=1)
    assert own.settings()["sound.volume"] != "10"
    assert "backup.db" in own.run("import", export).stderr
    assert own.settings()["sound.volume"] == "10"


def test_a_running_cabinet_exports_but_does_not_import(cabinet, stick):
    own = cabinet()
    with own.session() as session:
        session.do()
        assert "stop it first" in own.run("import", own.export(stick), status=1).stderr


@pytest.mark.parametrize("name, start", [("auto", "Kioskade-"), ("../..", "Kioskade-"),
                                         ("a/b:c?  Ünï", "a-b-c-  Ünï-"), ("漢" * 30, "漢" * 21)])
def test_cabinets_of_one_name_each_keep_one_folder(cabinet, stick, name, start):
    twins = [cabinet({"kioskade.ini": f"{SHAPES}name = {name}\n"}).spin() for _ in range(2)]
    exports = [twin.export(stick) for twin in twins * 2]
    assert sorted(stick.iterdir()) == sorted(exports[:2]) == sorted(exports[2:])
    assert all(export.name.startswith(start) for export in exports)
    twins[1].run("import", exports[0], "--restore")
    assert twins[1].export(stick) not in exports


def test_a_damaged_state_gives_findings_and_spares_the_last_backup(cabinet, stick):
    own = cabinet().spin()
    good = own.export(stick)
    before = contents(good)
    (own.state / "state.db").write_text("spoilt")
    assert "state.db" in (own.export(stick) / "doctor.txt").read_text()
    assert contents(good) == before


def test_a_file_that_cannot_be_exported_is_named(cabinet, stick, tmp_path):
    write(tmp_path, {"far.svg": LOGO})
    own = cabinet({"kioskade.ini": f"{SHAPES}logo = {tmp_path}/far.svg\n"}).spin()
    assert "far.svg: warning: is left out" in own.run("export", stick).stderr


SPOILERS = pytest.mark.parametrize("call, effect", [("sendfile", "error=ENOSPC"),
                                                    ("/^rename", "signal=KILL")])


def spoil_each(call, effect, attempt):
    """Gives `attempt` a prefix that spoils the first such system call, then the second..."""
    for step in sample(range(1, 200)):
        if attempt(["strace", "-fo", os.devnull, "-e", f"inject={call}:{effect}:when={step}"]):
            break
    else:
        pytest.fail("no attempt ran to its end")
    assert 2 < step < 199


@SPOILERS
def test_a_failed_export_leaves_a_whole_one(cabinet, stick, tmp_path, call, effect):
    own = cabinet().spin()
    names = set(contents(own.export(stick)))

    def attempt(prefix):
        result = subprocess.run([*prefix, PROGRAM, "export", stick, *own.flags],
                                env={**TRACED, "TMPDIR": tmp_path}, capture_output=True)
        in_sight = [set(contents(each)) for each in stick.glob("[!.]*")]
        assert in_sight and all(each == names for each in in_sight)
        return result.returncode == 0

    spoil_each(call, effect, attempt)
    assert len(list(stick.iterdir())) == 1


@SPOILERS
def test_an_import_cut_at_any_step_ends_as_all_or_nothing(cabinet, stick, tmp_path, call, effect):
    def whole(one):
        return contents(one.etc), one.books()

    files = {"kioskade.ini": SHAPES, "a.txt": "new", "b/c.txt": "new"}
    export = cabinet(files).spin().spin().export(stick)
    old = cabinet({"kioskade.ini": "", "a.txt": "old"}).spin()

    def copy():
        one = cabinet({})
        shutil.copytree(old.folder, one.folder, dirs_exist_ok=True)
        return one

    new = copy()
    new.run("import", export, "--restore")
    ends = whole(old), whole(new)

    def attempt(prefix):
        one = copy()
        # The state's part is a process of its own, which a power cut would not single out.
        prefix[1] = "-o"
        result = subprocess.run([*prefix, PROGRAM, "import", export, "--restore", *one.flags],
                                env={**TRACED, "TMPDIR": tmp_path}, capture_output=True)
        one.run("import")
        assert whole(one) in ends
        return result.returncode == 0

    spoil_each(call, effect, attempt)


@pytest.mark.parametrize("work", [Session.tap, Session.choose])
def test_the_page_exports_and_asks_before_it_imports(cabinet, stick, work):
    old, new = cabinet({"kioskade.ini": f"{SHAPES}name = Hall"}).spin(), cabinet()
    with old.session("--stick", stick) as session:
        session.do("press service")
        work(session, "stick")
        assert "has no export" in " ".join(work(session, "import")["texts"])
        work(session, "back")
        assert "safe to pull" in " ".join(work(session, "export")["texts"])
    write(stick / "Bad", {"kioskade.ini": "sound.volume = loud"})
    with new.session("--stick", stick) as session:
        session.do("press service")
        for control in ("stick", "import"):
            work(session, control)
        assert "kioskade.ini:1: volume" in " ".join(work(session, "folder-1")["texts"])
        for control in ("back", "import"):
            work(session, control)
        assert "1 setting changes: cabinet.name" in work(session, "folder-2")["texts"]
        assert "Restore the backup too?" in work(session, "restore")["texts"]
        assert work(session, "back")["game"]["step"] == "plan"
        assert not (new.state / "import").exists()
        work(session, "restore")
        assert "safe to pull" in " ".join(work(session, "confirm")["texts"])
    new.run("import", write(stick / "Later", {"machines/mine.ini": FRUIT}))
    assert new.settings() == old.settings() and new.books() == old.books()


@pytest.mark.parametrize("ini, is_warned", [("", True), ("service.pin = 2580", False)])
def test_a_new_cabinet_is_warned_of_an_import_that_would_lock_it(cabinet, stick, ini, is_warned):
    write(stick, {"kioskade.ini": SHAPES + ini, "machines/mine.ini": FRUIT})
    with cabinet({}).session("--first-boot", "--stick", stick) as session:
        session.choose("import")
        offered = session.texts("press select")
        assert "Top of the stick" in offered and "machines" not in offered
        assert ("leaves no PIN" in " ".join(session.tap("folder-1")["texts"])) == is_warned


def test_with_no_service_the_page_says_so(play):
    session = play()
    session.do("press service")
    session.tap("stick")
    assert "installed service" in " ".join(session.tap("export")["texts"])
    session.tap("back")
    assert session.tap("back")["game"]["page"] == "home"


def test_an_export_under_an_old_name_is_pointed_out(cabinet, stick):
    one = cabinet().spin()
    old = one.export(stick)
    write(one.etc, {"kioskade.ini": SHAPES + "name = Pier\n"})
    assert f"{old.name}: warning: is an earlier export" in one.run("export", stick).stderr
    assert old.exists()

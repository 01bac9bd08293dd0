"""CrossSum for a class, as its pupils and its teacher meet it."""

import csv
import html.parser
import io
import json

import pytest
from pupils import TERM_INI, TERM_ROUNDS, drag, judge_term, pick, play_round, play_term
from saved_state import sql
from solver import pair

ONLY = "[cabinet]\ngames = crosssum\n[crosssum]\n"
SEVENS = "practice = yes\ntables = 7\n"
NAMES = "Zoë Example\nOmar Sample\nOmar Test\n"
FILES = ("--config", "kioskade.ini", "--state-dir", "state")


@pytest.fixture
def room(play, tmp_path):
    def start(names=NAMES, keys=SEVENS, **options):
        (tmp_path / "class.csv").write_text(names)
        return play(ONLY + "pupils = class.csv\n" + keys, saved=True, **options)

    return start


def take_turn(session, name, **habits):
    session.do("press start")
    pick(session, name)
    asked = play_round(session, **habits)
    session.do("wait 1100")
    return asked


def report(kioskade, key="pupils", files=FILES):
    rows = json.loads(kioskade("report", "--json", *files).stdout)[key]
    return {row["name"]: {fact.pop("fact"): fact for fact in row["facts"]} for row in rows}


def table(kioskade, *arguments):
    return list(csv.DictReader(io.StringIO(kioskade(*arguments, "--csv").stdout)))


def files_with(folder, text):
    return {file.name for file in folder.iterdir()
            if file.is_file() and text.encode() in file.read_bytes()}


def test_a_pupil_plays_a_round_sees_how_it_went_and_hands_over(room, kioskade):
    session, seen = room(), []
    asked = take_turn(session, "Omar T.", misses=lambda fact: seen.append(fact) or len(seen) == 9)
    assert len(asked) == 10 and all("7" in fact.split() for fact in asked)
    assert {"Omar T.", "9 of 10", "Work on"} <= session.texts("wait 60000")
    assert session.game("press start")["state"] == "pupils"
    facts = report(kioskade)
    assert facts["Zoë"] == facts["Omar S."] == {} and set(facts["Omar T."]) == set(asked)
    assert facts["Omar T."][asked[8]] == {"asked": 1, "right": 0, "hinted": 0, "median_ms": 3000,
                                          "standing": "weak"}
    row = table(kioskade, "history", "--state-dir", "state")[8]
    assert (row["player"], row["stage"], row["hints"], row["misses"]) == ("Omar T.", "2", "0", "1")
    assert " * " in row["wrong_runs"] and session.scores("crosssum") == []


def test_the_stick_reaches_the_last_of_200_and_a_guest_is_nobody(room, kioskade):
    session = room("".join(f"Pupil {n}\n" for n in range(1, 201)))
    session.do("press start", "wait 1100")
    session.choose("previous")
    assert "Pupil 200" in session.choose("pupil-200")["texts"]
    play_round(session)
    session.do("wait 1100", "press start", "wait 1100")
    session.choose("guest")
    assert len(play_round(session)) == 10
    assert [name for name, facts in report(kioskade).items() if facts] == ["Pupil 200"]


def test_in_practice_a_miss_teaches_and_nothing_passes_by_itself(play):
    session = play(ONLY + SEVENS + "[attract]\nafter = 0\n")
    now = session.do("press start")
    ends, fact = pair(now["game"], right=False)
    left, _, right = fact.split()
    said = "".join(session.texts(drag(now, ends), "wait 60000"))
    assert str(int(left) * int(right)) in said and "not" in said
    assert session.game("press skip", "wait 60000")["state"] == "between"


def test_a_hinted_answer_is_not_right(room, kioskade):
    session = room()
    session.do("press start")
    now = pick(session, "Zoë")
    ends, fact = pair(now["game"])
    session.do("press hint", drag(now, ends))
    assert [report(kioskade)["Zoë"][fact][key] for key in ("asked", "right", "hinted")] == [1, 0, 1]


def test_a_round_against_the_clock_goes_on_after_a_target_is_lost(play):
    session = play(ONLY + "tables = 7\nseconds = 8\nround = 2\n")
    assert session.game("press start")["ms_left"] == 8000
    game = session.game("wait 8000", "wait 3000")
    assert (game["state"], game["ms_left"], game["round"]["done"]) == ("playing", 8000, 1)
    play_round(session)
    assert "1 of 2" in session.texts("wait 3000")


@pytest.mark.parametrize("keys, done", [("tables = 7\nseconds = 15\n", 1), (SEVENS, 0)])
def test_a_round_waits_for_a_pupil_who_walked_away(room, kioskade, keys, done):
    session = room(keys=keys + "[attract]\nafter = 600\nreset_games = yes\n")
    session.do("clock 2027-01-04 09:00", "press start")
    pick(session, "Zoë")
    now = session.do("wait 200000")
    assert (now["game"]["state"], now["game"]["round"]["done"]) == ("paused", done)
    assert "Zoë" in now["texts"]
    session.do("wait 500000")
    last = table(kioskade, "history", "--state-dir", "state")[-1]
    assert last["kind"] == "quit" and last["time"].startswith("2027-01-04")
    assert len(report(kioskade)["Zoë"]) == done


def test_a_newcomer_with_a_like_name_inherits_nothing(room, kioskade):
    with room("Mia Khan\n") as session:
        take_turn(session, "Mia")
    room("Zia Khan\n").close()
    assert report(kioskade) == {"Zia": {}} and report(kioskade, "former_pupils")["Mia"]


def test_a_round_outlasts_a_power_cut(room, kioskade):
    session = room()
    session.do("press start")
    now = pick(session, "Zoë")
    session.do(drag(now, pair(now["game"])[0]))
    session.kill()
    assert len(play_round(room())) == 9
    assert sum(fact["asked"] for fact in report(kioskade)["Zoë"].values()) == 10


def test_lessons_are_chosen_on_screen_and_keep_their_best_stars(room, kioskade):
    session = room(keys="practice = yes\nladder = yes\n[lesson Eights]\ntables = 8\nround = 4\n")
    session.do("press start")
    pick(session, "Zoë")
    assert {"Eights", "Sums to 10"} <= session.texts()
    pick(session, "Eights")
    asked = play_round(session)
    assert len(asked) == 4 and all("8" in fact.split() for fact in asked)
    session.do("wait 1100")
    session.tap("again")
    play_round(session, misses=lambda fact: True)
    pupils = json.loads(kioskade("report", "--json", *FILES).stdout)["pupils"]
    assert [pupil["stars"] for pupil in pupils] == [{}, {}, {"Eights": 3}]


def test_the_report_finds_planted_weak_facts_and_they_come_up_more(play, kioskade, tmp_path):
    names = ["Ada", "Ben", "Cy"]
    (tmp_path / "class.csv").write_text("\n".join(names))
    planted = play_term(play(TERM_INI, size="320x240", saved=True), names, TERM_ROUNDS)
    (found, accused), (weak, others) = judge_term(
        json.loads(kioskade("report", "--json", *FILES).stdout), planted)
    assert found > 0.85 and accused < 0.05 and weak > 2 * others
    assert all(len(facts) == 77 for facts in report(kioskade).values())
    text = kioskade("report", *FILES).stdout
    assert "include searching the grid" in text
    assert all(fact.replace("*", "×") in text.split("Cy:")[1] for fact in planted["Cy"])
    [(size,)] = sql(tmp_path / "state/state.db",
                    "SELECT sum(length(value)) FROM ledger WHERE key LIKE 'pupil.%'")
    assert size < 4096 * len(names)


@pytest.mark.parametrize("edited, shown", [
    ("Omar Test\nAda New\nZoë Example\n", "Zoë"),
    ("ZOE EXAMPLE\n", "ZOE"),
    ("Zoë\n", "Zoë"),
    ("Zoë Exampel\nZoë Other\n", "Zoë E."),
    ("Surname;First name\nExample;Zoë\n", "Zoë"),
])
def test_progress_follows_a_pupil_through_an_edit(room, kioskade, edited, shown):
    with room() as session:
        asked = take_turn(session, "Zoë")
    room(edited).close()
    assert {name: set(facts) for name, facts in report(kioskade).items() if facts} == {
        shown: set(asked)}


def test_a_pupil_taken_off_the_list_is_kept_and_comes_back(room, kioskade):
    with room() as session:
        take_turn(session, "Zoë")
    before = report(kioskade)["Zoë"]
    with room("Omar Test\nZack Other\n") as session:
        assert "Zoë" not in session.texts("press start")
    assert report(kioskade, "former_pupils") == {"Zoë": before}
    room().close()
    assert report(kioskade)["Zoë"] == before


def test_names_are_only_in_one_private_file(room, kioskade, tmp_path):
    with room() as session:
        take_turn(session, "Zoë")
        session.do("press start")
        pick(session, "Zoë")
        shows = [session.do("wait 5000") for _ in range(100)]
    attract = [" ".join(now["texts"]) for now in shows if now["screen"] == "attract"]
    outputs = [kioskade("status", *form, "--state-dir", "state").stdout
               for form in ([], ["--json"], ["--prometheus"])]
    log = kioskade("replay", "-", *FILES, stdin="press start\n").stderr
    assert attract and not any("Zoë" in text for text in [*attract, *outputs, log])
    assert files_with(tmp_path / "state", "Zoë") == {"private.txt"}
    assert (tmp_path / "state/private.txt").stat().st_mode & 0o077 == 0
    assert "any account can read" in kioskade("check-config", *FILES).stderr


def test_forgetting_leaves_no_trace_even_in_the_automatic_backups(room, kioskade, tmp_path):
    state = tmp_path / "state"
    for name in "Zoë", "Omar S.", "Zoë":
        with room() as session:
            take_turn(session, name)
    key = next(row["key"] for row in map(json.loads, (state / "private.txt").open())
               if row["first"] == "Zoë")
    kept = report(kioskade)["Omar S."]
    assert len(files_with(state, key)) >= 4
    session = room()
    session.do("press service")
    for control in "pupils", "pupil-3", "forget", "confirm":
        session.tap(control, "wait 1100")
    assert files_with(state, key) == files_with(state, "Zoë") == set()
    session.close()
    assert files_with(state, key) == set() and list(state.glob("automatic-*"))
    assert report(kioskade) == {"Omar S.": kept, "Omar T.": {}, "Zoë": {}}
    assert len(table(kioskade, "history", "--state-dir", "state")) == 30


def test_a_backup_takes_the_class_to_another_cabinet(room, kioskade, tmp_path):
    with room() as session:
        take_turn(session, "Zoë")
    kioskade("backup", "class.db", "--state-dir", "state")
    kioskade("restore", "class.db", "--state-dir", "new")
    assert (tmp_path / "class.db").stat().st_mode & 0o077 == 0
    assert report(kioskade, files=(*FILES[:3], "new")) == report(kioskade)
    assert report(kioskade)["Zoë"]
    assert {row["player"] for row in table(kioskade, "history", "class.db")} == {"Zoë"}


def test_names_stay_text(room, kioskade):
    names = ["=1+1", "<script>x</script>", 'A&amp;"B']
    session = room('Name\n=1+1\n<script>x</script>\n"A&amp;""B"\n')
    for name in names:
        take_turn(session, name)
    assert {row["pupil"] for row in table(kioskade, "report", *FILES)} == {
        "'=1+1", "'<script>x</script>", 'A&amp;"B'}
    tags, words = [], []
    parser = html.parser.HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.extend([tag, *dict(attributes)])
    parser.handle_data = words.append
    parser.feed(kioskade("report", "--html", *FILES).stdout)
    assert set(names) <= set(words) and not {"script", "src", "href"} & set(tags)

"""Any number of machines beside the built-in games."""

import csv

import pytest
from saved_state import SPIN, STATE, status
from service_menu import meters

LIMIT = 32
MACHINE = """[machine]
start_balance = {balance}
[symbol sun]
[symbol moon]
[win three-suns]
match = sun, sun, sun
pays = 40
"""


@pytest.fixture
def machines(tmp_path):
    """Writes one machine a name, each starting $100 above the last, and returns their INI."""

    def write(*names):
        for number, name in enumerate(names, 1):
            file = tmp_path / (name if "/" in name else f"machines/{name}.ini")
            file.parent.mkdir(exist_ok=True)
            file.write_text(MACHINE.format(balance=100 * number))
        return f"[cabinet]\ngames = {', '.join(names)}\n"

    return write


def numbered(count):
    return [f"m{number}" for number in range(count)]


def tiles(dump):
    return [control["id"] for control in dump["controls"] if not control["id"].endswith("-page")]


def refusal(kioskade, tmp_path, ini):
    (tmp_path / "kioskade.ini").write_text(ini)
    return kioskade("check-config", "kioskade.ini", *STATE, status=1).stderr


def spin_until_ahead(cabinet):
    start = cabinet.game()["balance"]
    return next(balance for _ in range(200) if (balance := cabinet.game(*SPIN)["balance"]) > start)


def test_each_has_its_own_tile_balance_and_meters(play, machines):
    machines("party")
    ini = "[cabinet]\ngames = shapes, reels, fruit, party, crosssum\n"
    cabinet = play(ini, saved=True)
    assert tiles(cabinet.do()) == ["shapes", "reels", "fruit", "party", "crosssum"]
    spins, left = {"reels": 1, "fruit": 2, "party": 3}, {}
    for name, count in spins.items():
        assert cabinet.tap(name)["screen"] == "reels"
        left[name] = cabinet.game(*SPIN * count)
        cabinet.do("press back")
    cabinet.kill()

    cabinet = play(ini, saved=True)
    assert {name: cabinet.game(f"open {name}") for name in spins} == left
    books = cabinet.status()["meters"]
    assert [books[f"reels-{name}"]["plays"] for name in ("orbit", "fruit", "party")] == [1, 2, 3]


def test_a_machine_keeps_its_balance_under_either_name(play):
    cabinet = play(saved=True)
    left = cabinet.game("open reels", *SPIN * 3)
    cabinet.close()
    assert play("[cabinet]\ngames = fruit, Orbit\n", saved=True).game("open orbit") == left


def test_each_has_its_own_scores_and_demo(play, machines):
    cabinet = play(machines("one", "two"), "320x240", saved=True)
    cabinet.do("open two")
    best = spin_until_ahead(cabinet)
    cabinet.do("press new-game", "press new-game", "open lobby", "wait 120000")
    assert [row["score"] for row in cabinet.scores("reels-two")] == [best]
    assert cabinet.scores("reels-one") == []
    seen = {tuple(cabinet.game("wait 4000").values()) for _ in range(16)}
    assert seen == {("demo", "one"), ("demo", "two"), ("scores", "two")}


@pytest.mark.parametrize("size", ["320x240", "800x480", "480x800"])
def test_the_pages_reach_every_machine_by_touch_and_by_stick(play, machines, size):
    names = numbered(LIMIT)
    cabinet = play(machines(*names), size)
    pages = [tiles(cabinet.do())]
    while (page := tiles(cabinet.tap("next-page"))) != pages[0]:
        pages.append(page)
    assert sum(pages, []) == names
    assert max(map(len, pages)) - min(map(len, pages)) <= 1
    assert tiles(cabinet.tap("previous-page")) == pages[-1]
    assert cabinet.tap(names[-1])["game"]["balance"] == 100 * LIMIT
    assert tiles(cabinet.do("press back")) == pages[-1]

    seen = {tuple(tiles(cabinet.do("press right"))) for _ in range(4 * len(pages))}
    assert seen == set(map(tuple, pages))
    wanted = tiles(cabinet.do())[1]
    assert cabinet.choose(wanted)["game"]["balance"] == 100 * (names.index(wanted) + 1)


def test_after_a_restart_it_is_in_the_same_machine(play, machines):
    ini = machines(*numbered(9))
    cabinet = play(ini, saved=True)
    cabinet.do("open m7")
    cabinet.kill()
    cabinet = play(ini, saved=True)
    assert cabinet.game()["balance"] == 800
    assert "m7" in tiles(cabinet.do("press back"))


def test_a_name_may_be_a_path_or_have_spaces(play, machines, kioskade, tmp_path):
    cabinet = play(machines("my party", "own/Café.ini"))
    assert tiles(cabinet.do()) == ["my party", "own/Café.ini"]
    assert cabinet.game("open my party")["balance"] == 100
    assert cabinet.game("open own/Café.ini")["balance"] == 200
    printed = kioskade("check-config", "kioskade.ini", *STATE).stdout
    (tmp_path / "printed.ini").write_text(printed)
    assert kioskade("check-config", "printed.ini", *STATE).stdout == printed


def test_a_machine_that_is_taken_out_keeps_its_meters_on_view(play, machines, kioskade):
    ini = machines("one", "two")
    cabinet = play(ini, saved=True)
    left = cabinet.game("open two", *SPIN * 2)
    cabinet.close()

    cabinet = play(machines("one"), saved=True)
    assert status(kioskade)["meters"]["reels-two"]["plays"] == 2
    assert 'plays_total{game="reels-two"} 2' in kioskade("status", "--prometheus", *STATE).stdout
    cabinet.do("press service")
    assert meters(cabinet, lambda session, control: session.tap(control))["reels-two"][
        "Wagered"] == ["$2", "$2"]
    cabinet.close()
    assert play(ini, saved=True).game("open two") == left


def test_history_names_the_machine_and_its_win(play, machines, kioskade):
    cabinet = play(machines("one", "two"), saved=True)
    cabinet.do("open two")
    spin_until_ahead(cabinet)
    rows = list(csv.DictReader(kioskade("history", "--csv", *STATE).stdout.splitlines()))
    assert {(row["game"], row["payout"], row["win"], row["player"]) for row in rows} == {
        ("reels-two", "0", "", ""), ("reels-two", "40", "three-suns", "")}


@pytest.mark.parametrize("first, second", [("machines/UP.ini", "machines/up.ini"),
                                           ("a/up.ini", "b/up.ini")])
def test_two_files_that_would_share_a_balance_are_refused_together(machines, kioskade, tmp_path,
                                                                   first, second):
    message = refusal(kioskade, tmp_path, machines(first, second))
    assert "kioskade.ini:2" in message and first in message and second in message
    assert "rename" in message


def test_one_machine_under_two_names_is_refused(kioskade, tmp_path):
    assert "keep one" in refusal(kioskade, tmp_path, "[cabinet]\ngames = reels, orbit\n")


def test_a_name_that_is_no_game_is_told_its_choices(kioskade, tmp_path):
    message = refusal(kioskade, tmp_path, "[cabinet]\n\ngames = shapes, crossum\n")
    assert "kioskade.ini:3" in message and '"crossum"' in message and "crosssum" in message


def test_more_than_the_limit_are_refused(machines, kioskade, tmp_path):
    assert str(LIMIT) in refusal(kioskade, tmp_path, machines(*numbered(LIMIT + 1)))

"""The service menu's meters and last plays."""

import json
import shutil

import pytest
from PIL import Image
from service_menu import all_lines, by_touch, menu, meters, spin
from test_old_states import STATES
from test_own_files import BLUE, GREEN, RED, where


def test_meters_run_for_the_period_and_for_life(play, work, kioskade):
    session = play()
    won = sum(game["win"] for game in spin(session, 4))
    session.do("press service")
    work(session, "resets", "meters", "confirm", "back", "back")
    last = spin(session, 1)[0]["win"]
    session.do("press service")
    shapes = meters(session, work)["Shapes"]
    theory = json.loads(kioskade("odds", "shapes", "--json").stdout)["return"]
    assert shapes["Plays"] == ["1", "5"]
    assert shapes["Won"] == [f"${last:,}", f"${won + last:,}"]
    assert shapes["Actual return"] == [f"{last / 5:.2%}", f"{(won + last) / 25:.2%}"]
    assert shapes["In theory"] == [f"{theory:.2%}"] * 2


def period(session):
    """As the Meters page has it. The menu must be closed."""
    session.do("press service")
    words = session.tap("meters")["game"]["lines"][1][0]
    session.do("press service")
    return words


def reset_period(session, *lines):
    session.do(*lines, "press service")
    for control in ("resets", "meters", "confirm"):
        session.tap(control)
    session.do("press service")


def test_meters_say_when_the_period_began(play):
    session = play(saved=True)
    session.do("clock 2031-02-03 04:05", "press coin", "wait 60000", "press coin")
    assert period(session) == "Counting since 2031-02-03 04:05."
    reset_period(session, "clock 2031-03-04 05:06")
    session.close()
    session = play(saved=True)
    assert period(session) == "Last reset on 2031-03-04 05:06."
    reset_period(session, "clock 1970-01-02 00:00")
    assert period(session) == "Last reset on a date that was not recorded."


def test_an_older_state_is_given_no_date_that_it_never_had(play, tmp_path):
    (tmp_path / "state").mkdir()
    shutil.copyfile(STATES / "1.1.0.db", tmp_path / "state/state.db")
    session = play(saved=True)
    session.do("press coin")
    assert period(session) == "Never reset: counting since the cabinet was new."


def test_meters_explain_themselves_and_keep_their_heading(play):
    session = menu(play, "[cabinet]\ngames = shapes\n")
    leaves = [session.tap("meters")] + [session.tap("next") for _ in range(2)]
    assert all({"Shapes", "Since reset", "Lifetime"} <= set(leaf["texts"]) for leaf in leaves[1:])
    lines = [line[0] for leaf in leaves for line in leaf["game"]["lines"]]
    assert lines[lines.index("Granted") + 1] == "Play money given to new games and top-ups."


def test_last_plays_call_no_loss_a_gain(play, tmp_path):
    (tmp_path / "m.ini").write_text(
        "[machine]\nbets = 1\ncost = 2\n[symbol a]\n[symbol b]\n"
        "[win all]\nmatch = a, a, any\npays = 5\n[win some]\nmatch = a, b, any\npays = 1\n")
    session = play("[cabinet]\ngames = m.ini, crosssum\n")
    session.do("open crosssum", "press start", "press skip", "open lobby")
    session.tap(next(iter(session.controls())))
    wins = [session.game("press spin", "wait 9000")["win"] for _ in range(12)]
    session.do("press new-game", "press new-game", "wait 3000", "press service")
    session.tap("plays")
    gains = [line[2] for line in all_lines(session, by_touch) if len(line) > 1]
    words = {0: "no win", 1: "$1 back", 5: "+$5"}
    assert set(wins) == set(words)
    assert gains == ["", *(words[win] for win in reversed(wins)), ""]


COLOURS = {"red": RED, "green": GREEN, "blue": BLUE}


@pytest.mark.parametrize("size", ["800x480", "480x800"])
@pytest.mark.parametrize("rows, pays", [(1, "pays = 1"), (3, "pays = 1"), (1, "prize = Tea")])
def test_last_plays_show_the_pictures_themselves(play, tmp_path, size, rows, pays):
    def write_machine(names):
        (tmp_path / "m.ini").write_text(
            f"[machine]\nrows = {rows}\n[win three]\nmatch = same, same, same\n{pays}\n"
            + "".join(f"[symbol {name}]\nimage = {colour}.png\n"
                      for name, colour in zip(names, COLOURS)))

    for name, colour in COLOURS.items():
        Image.new("RGB", (64, 64), colour).save(tmp_path / f"{name}.png")
    write_machine(COLOURS)
    session = play("[cabinet]\ngames = m.ini\n", size=size, seed=5, saved=True)
    grid = session.game("press spin", "wait 9000")["grid"]
    assert len({name for row in grid for name in row}) > 1
    session.do("press service")
    assert grid[0][0] + "," not in str(session.tap("plays", "shot plays.png")["texts"])
    shot = Image.open(tmp_path / "plays.png").convert("RGB")
    boxes = [box for colour in COLOURS.values() if (box := where(shot, colour, 4).getbbox())]
    left, top, right, bottom = (pick(side) for pick, side in zip((min, min, max, max), zip(*boxes)))
    assert [[shot.getpixel((left + (right - left) * (2 * x + 1) // 6,
                            top + (bottom - top) * (2 * y + 1) // (2 * rows))) for x in range(3)]
            for y in range(rows)] == [[COLOURS[name] for name in row] for row in grid]

    session.close()
    write_machine(["one", "two", "three"])
    session = menu(play, "[cabinet]\ngames = m.ini\n", size=size, saved=True)
    assert grid[0][0] + "," in str(session.tap("plays")["texts"])


def test_last_plays_show_the_cards_of_shapes(play):
    session = play(size="1920x1080")
    cards = spin(session, 1)[0]["reels"]
    session.do("press service")
    texts = session.tap("plays")["texts"]
    hues = {"RED", "BLUE", "GREEN", "PURPLE"}
    assert {card["color"].upper() for card in cards} == hues & set(texts)
    assert cards[0]["shading"] not in str(texts)


@pytest.mark.parametrize("saved", [False, True])
def test_the_last_hundred_plays_have_their_symbols(play, work, saved):
    ini = "[cabinet]\ngames = reels\n"
    session = play(ini, saved=saved)
    games = []
    while len(games) < 103:
        games.append(session.game("press cheat", "wait 20000"))
    if saved:
        session.close()
        session = play(ini, saved=True)
    session.do("press service")
    work(session, "plays")
    lines = all_lines(session, work)
    shown = [lines[i + 1][0] for i, line in enumerate(lines) if len(line) > 1]
    assert shown == [", ".join(game["reels"]) for game in games[:2:-1]]

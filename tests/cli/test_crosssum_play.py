"""CrossSum, played through replay by a bot that reads only the dump."""

from fractions import Fraction

import pytest
from PIL import Image
from solver import answer, runs

ONLY = "[cabinet]\ngames = crosssum\n[attract]\nafter = 0\n"


def by_drag(cabinet, ends):
    return cabinet.game(f"drag {cabinet.centre(ends[0])} {cabinet.centre(ends[1])}")


def by_taps(cabinet, ends):
    cabinet.tap(ends[0])
    return cabinet.tap(ends[1])["game"]


def by_stick(cabinet, ends):
    cabinet.choose(ends[0])
    return cabinet.choose(ends[1])["game"]


def cells_between(ends):
    (r0, c0), (r1, c1) = (map(int, end.split("-")[1:]) for end in ends)
    length = max(abs(r1 - r0), abs(c1 - c0))
    return [f"cell-{r0 + (r1 - r0) * i // length}-{c0 + (c1 - c0) * i // length}"
            for i in range(length + 1)]


def longest_answer(game):
    """The longest that no shorter answer begins."""
    right = [cells_between(ends) for ends, value in runs(game["grid"])
             if value == Fraction(game["target"])]
    return max((cells for cells in right
                if not any(cells[:n] in right for n in range(len(cells)))), key=len)


@pytest.mark.parametrize("how", ["each cell", "each number", "stick"])
def test_a_run_picked_step_by_step_scores_with_no_miss(play, how):
    cabinet = play(ONLY + "[crosssum]\nstart_stage = 9\n", saved=True)
    game, longest = cabinet.game("press start"), 0
    for _ in range(15):
        cells = longest_answer(game)
        longest = max(longest, len(cells))
        numbers = [cells[0], *cells[2 - (len(cells) + 1) % 2::2]]
        for cell in cells if how == "each cell" else numbers:
            (cabinet.choose if how == "stick" else cabinet.tap)(cell)
        assert cabinet.game()["score"] > game["score"]
        game = cabinet.game("wait 4500")
    assert longest >= 5 and cabinet.status()["meters"]["crosssum"]["misses"] == 0


def test_the_stick_stops_only_on_numbers_and_reaches_them_all(play):
    cabinet = play(ONLY)

    def path(*ways):
        return [next(name for name, each in cabinet.controls(f"press {way}").items()
                     if each["focused"])[5:] for way in ways]

    cabinet.do("press start")
    assert path("left", "up", "up", "right", "down", "down", "right", "left") == [
        "2-0", "1-1", "0-0", "0-2", "1-3", "2-2", "2-4", "2-2"]
    assert path("select", "down", "up", "up") == ["2-2", "4-2", "2-2", "0-2"]


def bright(cabinet, box, *lines):
    """Which pixels are white, as digits are."""
    cabinet.do(*lines, "shot s.png")
    return [min(pixel) > 235 for pixel in
            Image.open(cabinet.folder / "s.png").convert("RGB").crop(box).getdata()]


def test_the_points_hide_no_digit_and_the_old_answer_leaves_with_its_target(play):
    cabinet = play(ONLY)
    game = cabinet.game("buttons none", "press start", "tap 1 1")
    controls = cabinet.controls()
    (left, top, _, _), (x, y, w, h) = controls["cell-0-0"]["rect"], controls["cell-4-4"]["rect"]
    digits = bright(cabinet, (left, top, x + w, y + h))
    points = by_drag(cabinet, answer(game))["score"]
    assert f"+{points}" in cabinet.texts("wait 100")
    after = bright(cabinet, (left, top, x + w, y + h))
    assert any(digits) and all(now for was, now in zip(digits, after) if was)
    assert not any(bright(cabinet, (left, 0, x + w, top - 35)))


def test_the_last_seconds_are_red_and_the_end_shows_a_solution_and_then_the_score(play):
    cabinet = play(ONLY)

    def red(*lines):
        cabinet.do(*lines, "shot s.png")
        return sum(count for count, (r, g, b) in Image.open(cabinet.folder / "s.png").convert("RGB")
                   .getcolors(1 << 20) if r > 150 and g < 80 and b < 100)

    assert red("press start", "wait 49000") == 0 and red("wait 1050") > 8000
    assert "Time is up" in cabinet.texts("wait 10000")
    assert {"Game over", "Play again"} <= cabinet.texts("wait 3000")
    assert cabinet.game("press select")["state"] == "playing"


def test_passing_the_record_is_told_with_flashing_lamps(play):
    cabinet = play(ONLY)
    record = by_drag(cabinet, answer(cabinet.game("press start", "wait 50000")))["score"]
    game = cabinet.game("wait 80000", "press new-game")
    assert game["to_beat"] == record and f"TO BEAT {record}" in cabinet.texts()
    by_drag(cabinet, answer(game))
    assert "NEW RECORD!" in cabinet.texts()
    assert ("pause" in cabinet.do()["lamps"]) != ("pause" in cabinet.do("wait 250")["lamps"])


@pytest.mark.parametrize("method, ini, size", [(by_drag, "[display]\nrotation = 90\n", "800x480"),
                                               (by_taps, "", "320x240"),
                                               (by_stick, "", "1024x768")])
def test_a_bot_plays_ten_stages(play, method, ini, size):
    cabinet = play(ONLY + ini, size)
    game = cabinet.game("press start")
    while game["stage"] <= 10:
        assert game["state"] == "playing"
        after = method(cabinet, answer(game))
        assert after["score"] > game["score"]
        assert after["state"] == ("between" if after["stage"] > game["stage"] else "playing")
        game = cabinet.game("wait 4500")


def test_a_slower_answer_scores_less_and_a_miss_costs_three_seconds(play):
    scores = []
    for delay in (0, 30000):
        cabinet = play(ONLY)
        game = cabinet.game("press start", f"wait {delay}")
        assert by_taps(cabinet, answer(game, right=False))["ms_left"] == 57000 - delay
        scores.append(by_taps(cabinet, answer(game))["score"])
    assert scores[0] > scores[1] > 0


def test_a_wobbly_drag_snaps_to_its_line(play):
    cabinet = play(ONLY)
    game = cabinet.game("press start")
    (x0, y0, w, h), (x1, y1, _, _) = (cabinet.controls()[end]["rect"] for end in answer(game))
    aside = (0, h * 3 // 4) if y0 == y1 else (w * 3 // 4, 0)
    x, y = x1 + w // 2 + aside[0], y1 + h // 2 + aside[1]
    assert cabinet.game(f"drag {x0 + 3} {y0 + 3} {x} {min(y, 470)}")["score"] > 0


def test_a_cancelled_or_abandoned_drag_submits_nothing(play):
    cabinet = play(ONLY)
    game = cabinet.game("press start")
    start, end = (cabinet.centre(cell) for cell in ("cell-2-2", "cell-2-0"))
    y = end.split()[1]
    for lines in ([f"move {end}", "cancel"], [f"move {end}", f"move {start}", "lift"],
                  [f"move {end}", f"move 0 {y}", "lift"], [f"move -50 {y}", "lift"]):
        assert cabinet.game(f"touch {start}", *lines) == game


def test_a_number_and_its_operator_are_no_answer(play):
    cabinet = play(ONLY)
    game = cabinet.game("press start")
    assert by_drag(cabinet, ["cell-0-0", "cell-0-1"]) == game


@pytest.mark.parametrize("control", ["pause", "quit"])
def test_a_dialog_hides_the_grid_and_stops_the_clock(play, control):
    cabinet = play(ONLY)
    cabinet.do("press start", "wait 5000")
    dump = cabinet.tap(control, "wait 100000")
    assert (dump["game"]["state"], dump["game"]["ms_left"]) == ("paused", 55000)
    assert not any(each["id"].startswith("cell-") for each in dump["controls"])
    game = cabinet.game("press select", "wait 1000")
    assert (game["state"], game["ms_left"]) == ("playing", 54000)


def test_skip_outlasts_the_hints(play):
    cabinet = play(ONLY)
    game = cabinet.game("press start")
    for left in (4, 3, 2, 1, 0):
        game = cabinet.game("press hint", "press hint")
        assert game["hints"] == left
        by_taps(cabinet, answer(game))
        game = cabinet.game("wait 4500")
    controls = cabinet.controls()
    assert not controls["hint"]["enabled"] and controls["skip"]["enabled"]
    after = cabinet.game("press skip")
    assert (after["skips"], after["score"]) == (game["skips"] - 1, game["score"])


def test_after_a_power_cut_the_game_is_paused_and_whole(play):
    cabinet = play(ONLY, saved=True)
    game = by_drag(cabinet, answer(cabinet.game("press start")))
    cabinet.kill()
    assert play(ONLY, saved=True, seed=5).game() == {**game, "state": "paused"}


@pytest.mark.parametrize("how", ["tap", "choose"])
def test_a_finished_game_is_signed_and_kept(play, kioskade, how):
    cabinet = play(ONLY, saved=True)
    score = by_drag(cabinet, answer(cabinet.game("press start")))["score"]
    assert cabinet.game("wait 121000")["state"] == "over"
    for control in ("start", "letter-z", "letter-x", "back", "letter-o", "letter-e", "start"):
        dump = getattr(cabinet, how)(control)
    assert dump["game"]["state"] == "welcome"
    [row] = cabinet.scores("crosssum")
    assert (row["initials"], row["score"]) == ("ZOE", score)


def test_practice_has_no_clock_and_enters_no_score(play):
    cabinet = play(ONLY + "[crosssum]\npractice = yes\n", saved=True)
    game = cabinet.game("press start", "wait 3600000")
    assert game["state"] == "playing" and by_drag(cabinet, answer(game))["score"] > 0
    cabinet.tap("quit")
    assert cabinet.tap("quit")["game"]["game_over"]["place"] == 0
    assert "That was practice" in cabinet.texts()
    assert cabinet.scores("crosssum") == []


def test_a_diagonal_drag_costs_nothing_and_is_explained(play):
    cabinet = play(ONLY)
    game = cabinet.game("press start")
    assert by_drag(cabinet, ["cell-0-0", "cell-2-2"]) == game
    assert "Only straight across or down" in cabinet.texts()


@pytest.mark.parametrize("size", ["800x480", "480x800"])
def test_the_stick_stays_in_the_grid_while_a_run_is_open(play, size):
    cabinet = play(ONLY, size=size)
    cabinet.do("press start", "press left", "press select")
    for way in ("right", "down", "down", "right", "right", "left", "left", "down", "down", "right"):
        assert any(name.startswith("cell-") and control["focused"]
                   for name, control in cabinet.controls(f"press {way}").items())

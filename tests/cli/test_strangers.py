"""One player walks away and another comes; and what either may put in a score table."""

import pytest
from solver import answer
from test_crosssum_play import by_drag

SPIN = ("press spin", "wait 12000")
A_DEMO, A_LONG_TIME = ("wait 130000", "press up"), ("wait 400000", "press up")


def score(cabinet, name):
    cabinet.do(f"open {name}")
    if name == "shapes":
        return cabinet.game(*SPIN)["balance"]
    return by_drag(cabinet, answer(cabinet.game("press start")))["score"]


def finish(cabinet, name):
    if name == "shapes":
        return cabinet.do("press new-game", "press new-game")
    cabinet.tap("quit")
    return cabinet.tap("quit")


def offer(cabinet):
    return next((each["id"] for each in cabinet.do()["controls"]
                 if each["label"].upper() == "SIGN IT"), None)


def sign(cabinet, letters):
    for control in (offer(cabinet), *[f"letter-{letter}" for letter in letters]):
        cabinet.tap(control)
    return cabinet.texts()


@pytest.mark.parametrize("name", ["shapes", "crosssum"])
@pytest.mark.parametrize("ini", ["", "[attract]\nreset_games = yes\n"])
def test_the_offer_to_sign_outlasts_a_demo(play, name, ini):
    cabinet = play(ini, saved=True)
    points = score(cabinet, name)
    assert finish(cabinet, name)["game"]["game_over"] == {"score": points, "place": 1}
    assert cabinet.do(A_DEMO[0])["screen"] == "attract"
    cabinet.do(A_DEMO[1])
    sign(cabinet, "zoe")
    cabinet.tap("start")
    assert [(row["initials"], row["score"]) for row in cabinet.scores(name)] == [("ZOE", points)]


@pytest.mark.parametrize("name", ["shapes", "crosssum"])
@pytest.mark.parametrize("ini", ["", "[attract]\nafter = 0\n"])
def test_the_offer_is_not_left_for_a_stranger(play, name, ini):
    cabinet = play(ini)
    score(cabinet, name)
    finish(cabinet, name)
    assert cabinet.game(*A_LONG_TIME, f"open {name}")["game_over"] is None
    assert offer(cabinet) is None


@pytest.mark.parametrize("name, fresh", [("shapes", "fresh"), ("crosssum", "new-game")])
@pytest.mark.parametrize("absence", [A_DEMO, A_LONG_TIME])
def test_a_newcomer_may_start_fresh_and_signs_nothing(play, name, fresh, absence):
    cabinet = play("[cabinet]\nplay = coin\n", saved=True)
    cabinet.do("press coin", "press coin")
    points = score(cabinet, name)
    controls = cabinet.controls("press pause", *absence, f"open {name}")
    assert [each["label"].upper() for each in controls.values() if each["focused"]] == ["RESUME"]
    dump = cabinet.choose(fresh)
    assert dump["credits"] == 0 and dump["game"]["game_over"] is None and offer(cabinet) is None
    assert dump["game"].get("balance", 100) == 100 and dump["game"].get("score", 0) == 0
    assert [(row["initials"], row["score"]) for row in cabinet.scores(name)] == [("---", points)]


@pytest.mark.parametrize("name, resume", [("shapes", "resume"), ("crosssum", "pause")])
@pytest.mark.parametrize("absence, resumes, may_sign", [
    (A_DEMO, True, True), (A_DEMO, False, False), (A_LONG_TIME, True, False)])
def test_only_whoever_scored_is_asked_to_sign(play, name, resume, absence, resumes, may_sign):
    cabinet = play()
    score(cabinet, name)
    cabinet.do("press pause", *absence, f"open {name}")
    if resumes:
        cabinet.tap(resume)
    finish(cabinet, name)
    assert (offer(cabinet) is not None) == may_sign


def test_reset_games_ends_an_abandoned_practice_game(play):
    cabinet = play("[attract]\nreset_games = yes\n[crosssum]\npractice = yes\n")
    assert score(cabinet, "crosssum") > 0
    assert cabinet.game(*A_DEMO)["state"] == "welcome"


@pytest.mark.parametrize("letters", ["ass", "fu", "bob"])
def test_rude_initials_are_refused_and_others_may_follow(play, letters):
    cabinet = play("[scores]\nrefuse = xyz, Bob\n", saved=True)
    score(cabinet, "shapes")
    finish(cabinet, "shapes")
    sign(cabinet, letters)
    if len(letters) < 3:
        cabinet.tap("start")
    assert "Not those, please. Try others" in cabinet.texts()
    for control in ("letter-f", "letter-u", "letter-n", "start"):
        cabinet.tap(control)
    assert [row["initials"] for row in cabinet.scores("shapes")] == ["FUN"]


def test_initials_that_are_refused_later_leave_the_lobby(play):
    cabinet = play(saved=True)
    points = score(cabinet, "crosssum")
    finish(cabinet, "crosssum")
    sign(cabinet, "bob")
    assert f"BEST {points} BY BOB" in cabinet.texts("press start", "open lobby")
    cabinet.close()
    cabinet = play("[scores]\nrefuse = BOB\n", saved=True)
    assert f"BEST {points}" in cabinet.texts()
    assert "BOB" not in cabinet.texts("open crosssum")


@pytest.mark.parametrize("bad", ["BOBS", "A B", "B0B", "ÄSS"])
def test_a_list_of_what_cannot_be_typed_is_refused(kioskade, tmp_path, bad):
    (tmp_path / "k.ini").write_text(f"[scores]\nrefuse = abc, {bad}\n")
    said = kioskade("check-config", "k.ini", status=1).stderr
    assert "k.ini:2:" in said and bad in said and "one to three letters" in said


@pytest.mark.parametrize("how", ["tap", "choose"])
def test_one_score_is_deleted_in_the_service_menu(play, how):
    cabinet = play("[cabinet]\ngames = crosssum, shapes\n", saved=True)
    for _ in range(3):
        score(cabinet, "shapes")
        finish(cabinet, "shapes")
    first, _, third = cabinet.scores("shapes")
    cabinet.do("press service")
    for control in ("scores", "next", "score-2", "back", "score-2", "confirm"):
        dump = getattr(cabinet, how)(control)
    assert dump["game"]["notice"] == "The score was deleted."
    assert cabinet.scores("shapes") == [first, third]

"""A new cabinet's questions."""

import pytest

PIN = "key-2 key-5 key-8 key-0 enter"


def answers(purpose):
    return f"choice-de keep {purpose} choice-Europe choice-Europe/Berlin set {PIN} {PIN} finish"


def new_cabinet(play, **more):
    return play(None, first_boot=True, saved=True, **more)


def settings(kioskade, tmp_path):
    (tmp_path / "empty.ini").write_text("")
    lines = kioskade("check-config", "empty.ini", "--state-dir", "state").stdout.splitlines()
    return dict(line.split(" = ") for line in lines)


@pytest.mark.parametrize("purpose, by, screen, expected", [
    ("arcade", "tap", "lobby", {"cabinet.play": "free"}),
    ("coins", "choose", "lobby", {"cabinet.play": "coin", "shapes.paytable": "arcade"}),
    ("prizes", "tap", "reels", {"cabinet.games": "giveaway"}),
    ("classroom", "tap", "crosssum", {"crosssum.ladder": "yes", "crosssum.practice": "yes"}),
])
def test_the_answers_set_it_up_for_good(play, kioskade, tmp_path, purpose, by, screen, expected):
    with new_cabinet(play) as cabinet:
        assert cabinet.walk(answers(purpose), by)["screen"] == screen
    expected |= {"cabinet.language": "de", "cabinet.time_zone": "Europe/Berlin",
                 "service.pin": "hidden"}
    assert expected.items() <= settings(kioskade, tmp_path).items()

    cabinet = new_cabinet(play)
    assert cabinet.do()["screen"] == screen
    assert cabinet.game("touch 2 2", "wait 5100", "lift")["page"] == "pin"
    assert cabinet.walk(PIN)["game"]["page"] == "home"


def test_a_turned_picture_is_kept(play):
    with new_cabinet(play) as cabinet:
        cabinet.walk("choice-en turn " + answers("arcade").removeprefix("choice-de "))
        turned = cabinet.controls()
    assert new_cabinet(play).controls().keys() == turned.keys()
    assert turned["shapes"]["rect"] == play("display.rotation = 90").controls()["shapes"]["rect"]


def test_an_answer_that_is_taken_back_leaves_nothing(play, kioskade, tmp_path):
    with new_cabinet(play) as cabinet:
        cabinet.walk("choice-en keep coins back classroom back prizes back arcade")
    kept = settings(kioskade, tmp_path)
    defaults = kioskade("check-config", "empty.ini", "--state-dir", "none").stdout.splitlines()
    assert [f"{key} = {value}" for key, value in kept.items()] == defaults


def test_it_waits_and_cannot_be_left_half_done(play):
    cabinet = new_cabinet(play)
    assert cabinet.game("press back", "press service", "press back")["page"] == "language"
    cabinet.walk("choice-en keep coins")
    assert cabinet.game("wait 86400000", "press service")["page"] == "zone"
    cabinet.kill()
    assert new_cabinet(play).game()["page"] == "language"


def test_the_first_page_leads_to_the_stick_and_back(play):
    cabinet = new_cabinet(play)
    assert cabinet.walk("import")["game"]["page"] == "stick"
    assert cabinet.walk("back")["game"]["page"] == "language"


def test_a_clock_that_is_not_set_is_set(play):
    cabinet = new_cabinet(play)
    cabinet.do("clock 1970-01-02 00:00")
    assert "The clock is not set. What is the time here?" in cabinet.walk(
        "choice-en keep arcade choice-UTC")["texts"]
    shown = cabinet.game()["time"]
    assert shown > "2020"
    assert cabinet.walk("set back")["game"]["time"] == shown
    assert "Is this the time here?" in cabinet.texts()


def test_a_file_skips_the_questions_even_once_it_is_lost(play, tmp_path):
    with play("", first_boot=True, saved=True) as cabinet:
        assert cabinet.do()["screen"] == "lobby"
    (tmp_path / "kioskade.ini").unlink()
    assert new_cabinet(play).do()["screen"] == "lobby"


def test_machines_and_class_lists_are_found_with_no_file(play, tmp_path):
    (tmp_path / "machines").mkdir()
    (tmp_path / "machines/party.ini").write_text(
        "[symbol a]\n[symbol b]\n[win three]\nmatch = a, a, a\npays = 5\n")
    (tmp_path / "class.csv").write_text("Ada Sample\nOmar Sample\n")
    cabinet = new_cabinet(play)
    cabinet.walk(answers("classroom"))
    cabinet.do("press service")
    cabinet.walk(f"{PIN} set-up games game-party back pupils choice-class.csv back back")
    assert cabinet.do("open party")["screen"] == "reels"
    assert {"Ada", "Omar"} <= cabinet.texts("open crosssum", "press start")

"""The service menu's pages for buttons, lamps and touch."""

import pytest
from service_menu import ACTIONS, BOARD, COIN, LAMPS, PIN, keys, menu, push


def test_the_input_test_shows_buttons_and_touches(play, work):
    session = menu(play, COIN)
    work(session, "input")
    assert session.game("hold back", "hold service", "wait 500")["lit"] == ["back", "service"]
    assert session.game("release back", "release service")["lit"] == []
    assert session.game(*push("BTN_0"))["latest"] == "BTN_0 is not bound"
    assert session.game("tap 30 40")["latest"] == "Touch at 30, 40"
    assert session.game(*push("KEY_ENTER", held=3000))["page"] == "home"


def test_a_coin_in_the_input_test_shows_and_is_not_counted(play, work):
    session = menu(play, COIN, saved=True)
    work(session, "input")
    assert session.game("on KEY_5", "wait 50")["lit"] == ["coin"]
    now = session.do("off KEY_5", "wait 600", "press coin", *push("KEY_5", held=5))
    assert "2 coins" in now["texts"] and now["credits"] == 0
    jammed = session.game(*push("KEY_5", held=4000))
    assert (jammed["page"], jammed["coins"]) == ("input", 2)
    assert session.status()["meters"] == {}
    session.tap("back")
    assert session.do(*push("KEY_5"))["credits"] == 1
    session.tap("input")
    assert session.do("wait 180000", *push("KEY_5"))["credits"] == 2


def test_no_page_has_two_controls_or_lights_of_one_name(play):
    session = menu(play, LAMPS)
    for page in ("buttons", "input", "lamps"):
        labels = [control["label"] for control in session.tap(page)["controls"]]
        assert len(set(labels)) == len(labels)
        assert session.controls()["back"]["label"] == "DONE"
        session.tap("back")
    session.tap("buttons")
    assert "SKIP" not in [control["label"] for control in session.tap("all")["controls"]]


def test_bind_buttons_shows_what_is_bound(play):
    session = menu(play, "[buttons]\nspin = KEY_F5, ABS_Z+\nbet = BTN_TRIGGER_HAPPY12\n"
                         "cheat = none\n")
    assert session.texts(f"tap {session.centre('buttons')}") >= {
        "F5 +1", "HAPPY12", "NO BUTTON", "AS HINT"}
    session.steer("bind-spin")
    assert "SPIN: KEY_F5, ABS_Z+" in session.texts()
    assert "SPIN: KEY_F5, ABS_Z+" in session.tap("bind-spin")["texts"]
    session.do("wait 200", *push("BTN_0"))
    session.tap("keep")
    assert "BTN_0 +2" in session.tap("buttons")["texts"]


def test_lamps_light_together_and_in_turn_but_never_the_prize(play, work):
    session = menu(play, LAMPS)
    assert work(session, "lamps")["lamps"] == ["back", "spin", "service"]
    work(session, "each")
    turns = [session.do(f"wait {ms}") for ms in (300, 1500, 1500, 1500)]
    assert [turn["lamps"] for turn in turns] == [["back"], ["spin"], ["service"], ["back"]]
    assert {"SPIN", "LED_NUML"} <= set(turns[1]["texts"])
    work(session, "all")
    assert session.do("wait 300")["lamps"] == ["back", "spin", "service"]
    assert "service" not in work(session, "back")["lamps"]


def test_lamps_flash_within_three_a_second_however_fast_the_presses(play):
    session = menu(play, LAMPS)
    session.tap("lamps")
    places = [session.centre(control) for control in ("each", "all")]
    lit = ["spin" in session.do(f"tap {places[step % 2]}", "wait 50")["lamps"]
           for step in range(100)]
    flashes = [step for step in range(1, 100) if lit[step] and not lit[step - 1]]
    assert flashes and all(b - a > 20 / 3 for a, b in zip(flashes, flashes[1:]))


def test_the_prize_lamp_is_pulsed_once_for_a_press(play, work):
    session = menu(play, LAMPS)
    work(session, "lamps", "pulse")
    press = f"tap {session.centre('pulse')}"
    lit = ["prize" in session.do(*[press] * (step < 8), "wait 99")["lamps"] for step in range(20)]
    assert lit == [True] * 5 + [False] * 15
    assert "prize" in session.do(press)["lamps"]


@pytest.mark.parametrize("ini, words, controls", [
    ("", "No lamp is set up", {"back"}),
    ("[lamps]\nprize = LED_MAIL\n", "Only the prize lamp", {"back", "pulse"}),
    ("[lamps]\nspin = LED_MAIL\n", "ALL LAMPS", {"back", "all", "each"})])
def test_the_lamp_test_offers_only_what_is_set_up(play, ini, words, controls):
    session = menu(play, ini)
    assert words in str(session.tap("lamps")["texts"])
    assert set(session.controls()) == controls


def test_one_button_is_bound_and_undone_unless_kept(play, work, settings):
    session = menu(play, saved=True)
    for ending in ("wait", "keep"):
        work(session, "buttons", "bind-spin")
        session.do("wait 200", *push("BTN_0"))
        assert "BTN_0" not in settings()["buttons.spin"]
        done = session.do("wait 15000") if ending == "wait" else work(session, "keep")
        assert done["game"]["page"] == "home"
        assert (session.game("press service", "open shapes", *push("BTN_0"), "wait 9000")
                ["balance"] != 100) == (ending == "keep")
        session.do("press service")
    assert settings()["buttons.spin"].startswith("BTN_0, KEY_SPACE")


def test_an_unknown_board_is_bound_with_nothing_but_itself(play, settings):
    session = play(PIN, saved=True)

    def choose(*controls):
        for control in controls:
            for _ in range(20):
                if session.controls()[control]["focused"]:
                    break
                session.do(*push(BOARD["start"]))
            session.do(*push(BOARD["start"], held=900))

    session.do(*push(BOARD["start"], held=5000))
    choose(*keys("739184"), "buttons", "all")
    for action in ACTIONS:
        assert session.game()["asking"] == action
        if action == "cheat":
            session.do("wait 8000")
        else:
            session.do(*push(BOARD["up" if action == "hint" else action]))
    assert session.game(*push(BOARD["right"]), *push(BOARD["select"]))["page"] == "home"
    saved = settings()
    for action in ACTIONS:
        is_bound = saved[f"buttons.{action}"].startswith(BOARD[action] + ",")
        assert is_bound == (action not in ("cheat", "hint"))


def test_the_coin_being_bound_buys_nothing(play, work):
    session = menu(play, COIN)
    work(session, "buttons", "bind-coin")
    session.do("wait 200", *["on KEY_6", "wait 50", "off KEY_6", "wait 100"] * 8, "wait 600")
    assert session.do(*push("KEY_6"))["credits"] == 0
    assert work(session, "keep")["credits"] == 0
    assert session.do(*push("KEY_6"))["credits"] == 1


@pytest.mark.parametrize("signal, action", [("KEY_ENTER", "SELECT"), ("KEY_F2", "SERVICE")])
def test_binding_cannot_lock_the_operator_out(play, signal, action):
    session = play("[buttons]\nselect = KEY_ENTER\n")
    session.do(*push("KEY_F2"))
    session.tap("buttons")
    notice = session.tap("bind-spin", "wait 200", *push(signal))["game"]["notice"]
    assert f"{action} would have no button" in notice


PANELS = {
    "mirrored": lambda x, y: (799 - x, y),
    "upside down": lambda x, y: (799 - x, 479 - y),
    "swapped": lambda x, y: (y * 800 // 480, x * 480 // 800),
    "shrunken": lambda x, y: (60 + x * 4 // 5, 10 + y * 9 // 10),
}


def tap_through(panel, session, control=None):
    place = map(int, session.centre(control).split()) if control else session.game()["target"]
    return session.do("tap {} {}".format(*PANELS[panel](*place)))


@pytest.mark.parametrize("rotation", [0, 90])
@pytest.mark.parametrize("panel", PANELS)
def test_a_wrong_panel_is_calibrated_by_touch_alone(play, panel, rotation):
    ini = f"{PIN}[display]\nrotation = {rotation}\nmargin_left = 20\n"
    session = play(ini, saved=True)
    session.do("touch 2 2", "wait 5000", "lift", "touch 400 240", "wait 3000", "lift")
    for control in [None] * 4 + ["keep", *keys("739184")]:
        done = tap_through(panel, session, control)
    assert done["game"]["page"] == "home"
    session.close()
    assert tap_through(panel, play(ini, saved=True), "shapes")["screen"] == "shapes"


def test_calibration_is_undone_unless_it_is_kept_and_unlocked(play, work, settings):
    session = menu(play, PIN, saved=True)
    work(session, "calibrate")
    assert "did not agree" in session.game(*["tap 400 100"] * 4)["notice"]
    for _ in range(4):
        tap_through("mirrored", session)
    assert "keep" in session.controls("wait 14000")
    assert session.game("wait 1000")["page"] == "home"
    assert session.tap("health")["game"]["page"] == "health"

    session.do("press service", "touch 2 2", "wait 5000", "lift", "touch 2 2", "wait 3000", "lift")
    for control in [None] * 4 + ["keep", "back"]:
        tap_through("mirrored", session, control)
    assert session.tap("shapes")["screen"] == "shapes"
    assert settings()["input.calibration"] == "none"

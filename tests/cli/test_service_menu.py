"""The service menu, worked by touch alone and by stick and one button alone."""

import json
import random
import sqlite3
from contextlib import closing

import pytest

PIN = "[service]\npin = 739184\n"
COIN = "[cabinet]\nplay = coin\n"
CABINET = ["--config", "kioskade.ini", "--state-dir", "state"]
ACTIONS = ("up down left right select back start spin bet new-game cheat hint skip pause coin "
           "service").split()
BOARD = {action: f"BTN_TRIGGER_HAPPY{number}" for number, action in enumerate(ACTIONS, 1)}


def by_touch(session, control):
    return session.tap(control)


def by_stick(session, control):
    """Wanders there, which needs no knowledge of how the picture is turned."""
    ways = random.Random(1)
    controls = session.controls()
    for _ in range(2000):
        if controls[control]["focused"]:
            return session.do("press select")
        controls = session.controls(f"press {ways.choice(ACTIONS[:4])}")
    raise AssertionError(f"the stick does not reach {control}")


@pytest.fixture(params=[by_touch, by_stick])
def work(request):
    """Works the controls one after another, and returns the last dump."""

    def run(session, *controls):
        return [request.param(session, control) for control in controls][-1]

    return run


@pytest.fixture
def settings(kioskade):
    def read():
        lines = kioskade("check-config", *CABINET).stdout.splitlines()
        return dict(line.split(" = ") for line in lines)

    return read


@pytest.fixture
def ledger(tmp_path):
    def read():
        with closing(sqlite3.connect(tmp_path / "state/state.db")) as database:
            return dict(database.execute("SELECT key, value FROM ledger"))

    return read


def menu(play, *arguments, **options):
    session = play(*arguments, **options)
    assert session.do("press service")["screen"] == "service"
    return session


def keys(pin):
    return [*(f"key-{digit}" for digit in pin), "enter"]


def push(signal, held=60):
    return f"on {signal}", f"wait {held}", f"off {signal}", "wait 600"


def all_lines(session, work):
    lines = list((game := session.game())["lines"])
    for _ in range(game["leaves"] - 1):
        lines += work(session, "next")["game"]["lines"]
    return lines


def meters(session, work):
    """{heading: {name: [since reset, lifetime]}}"""
    work(session, "meters")
    sheets = {}
    for name, *cells in all_lines(session, work):
        if cells[1] == "Lifetime":
            sheet = sheets[name] = {}
        else:
            sheet[name] = cells
    work(session, "back")
    return sheets


def spin(session, times, game="shapes"):
    session.do(f"open {game}")
    return [session.game("press spin", "wait 9000") for _ in range(times)]


@pytest.mark.parametrize("hold", ["touch 2 2", "hold back", "hold select", "on BTN_0"])
def test_a_long_hold_asks_for_the_pin_only_if_there_is_one(play, hold):
    assert play().do(hold, "wait 9000")["screen"] != "service"
    session = play(PIN)
    assert session.do(hold, "wait 4900")["screen"] != "service"
    assert session.game("wait 200")["page"] == "pin"
    assert session.do("wait 31000")["screen"] != "service"


def test_holds_that_end_wander_or_are_on_a_control_open_nothing(play):
    session = play(PIN)
    for lines in (["touch 2 2", "wait 4000", "lift"], ["touch 2 2", "move 300 2"],
                  [f"touch {session.centre('shapes')}"],
                  ["hold back", "wait 4000", "release back"]):
        assert session.do(*lines, "wait 6000", "cancel")["screen"] == "lobby"


def test_wrong_pins_are_slowed_down_across_restarts(play, work):
    session = play(PIN, saved=True)
    session.do("touch 2 2", "wait 5000", "lift")
    for delay in (2000, 4000, 8000):
        assert work(session, *keys("7391"))["game"]["page"] == "pin"
        assert not session.controls(f"wait {delay - 1}")["enter"]["enabled"]
        assert session.controls("wait 1")["enter"]["enabled"]
    session.close()
    session = play(PIN, saved=True)
    assert not session.controls("touch 2 2", "wait 5000", "lift")["enter"]["enabled"]
    session.do("wait 3000")
    assert work(session, "key-1", "erase", *keys("739184"))["game"]["page"] == "home"


def test_the_pin_is_never_shown(play, work, kioskade, tmp_path):
    session = menu(play, PIN, saved=True)
    work(session, "volume", "louder", "back", "settings")
    shown = json.dumps(all_lines(session, work))
    assert "hidden" in shown
    for command in (["check-config"], ["status"], ["status", "--json"]):
        result = kioskade(*command, *CABINET)
        shown += result.stdout + result.stderr
    for slip in ("pin = 739184x", "pin = 7391840000", "pin 739184", "pin 739184 =", "pim = 739184",
                 "739184 = pin", "pin = 739184\npin = 739184"):
        (tmp_path / "slip.ini").write_text(f"[service]\n{slip}\n")
        shown += kioskade("check-config", "slip.ini", status=1).stderr
    assert "739184" not in shown


def test_every_page_leads_back_and_the_menu_closes_when_idle(play, work):
    session = menu(play, "[attract]\nafter = 0\n")
    for page in set(session.controls()) - {"back"}:
        assert work(session, page)["game"]["page"] == page
        assert work(session, "back")["game"]["page"] == "home"
    assert work(session, "back")["screen"] == "lobby"
    assert session.do("press service", "wait 179000")["screen"] == "service"
    assert session.do("on ABS_Z+", "wait 1000")["screen"] == "lobby"


@pytest.mark.parametrize("size", [(320, 240), (800, 480), (1024, 768), (1920, 1080)])
@pytest.mark.parametrize("order", [1, -1])
def test_every_control_is_large_enough_and_on_the_screen(play, size, order):
    width, height = size[::order]
    session = play(PIN + COIN, size=f"{width}x{height}")
    dumps = [session.do("touch 1 1", "wait 5000", "lift"), session.do("press service")]
    for page in set(session.controls()) - {"back"}:
        dumps.append(session.tap(page))
        session.do("press back")
    for x, y, w, h in (control["rect"] for dump in dumps for control in dump["controls"]):
        assert min(w, h) >= min(size) / 10
        assert 0 <= x <= width - w and 0 <= y <= height - h


def test_health_reports_a_stuck_coin_switch(play, work):
    session = menu(play, COIN)
    assert session.game()["warnings"] == 0
    assert session.game("hold coin", "wait 3000")["warnings"] == 1
    assert work(session, "health")["game"]["lines"][0] == ["Switches", "", "WARNING"]


def test_the_input_test_shows_buttons_and_still_counts_coins(play, work):
    session = menu(play, COIN)
    work(session, "input")
    assert session.game("hold back", "hold service", "wait 500")["lit"] == ["back", "service"]
    assert session.game("release back", "release service")["lit"] == []
    assert session.game(*push("BTN_0"))["latest"] == "BTN_0 is not bound"
    assert session.do(*push("KEY_5"))["credits"] == 1
    assert session.game("tap 30 40")["latest"] == "Touch at 30, 40"
    assert session.game(*push("KEY_ENTER", held=3000))["page"] == "home"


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


def test_the_picture_turns_and_shrinks_only_for_good_if_kept(play, work, settings):
    session = menu(play, saved=True)
    upright = session.centre("health")
    work(session, "picture", "turn", "in")
    assert session.game("wait 15000")["page"] == "home"
    assert session.centre("health") == upright
    work(session, "picture", "turn", "in", "in", "edge", "out", "keep")
    assert session.centre("health") != upright
    assert [settings()[f"display.{key}"] for key in ("rotation", "margin_top", "margin_left")] == [
        "90", "2", "4"]


def test_a_later_edit_wins_for_good_and_only_for_its_key(play, work, settings, kioskade):
    first = "[sound]\nvolume = 50\n[attract]\nafter = 600\n"
    session = menu(play, first, saved=True)
    assert work(session, "volume", "louder", "louder", "quieter")["game"]["volume"] == 55
    lines = work(session, "back", "picture", "turn", "keep", "settings")["game"]["lines"]
    assert lines[:4] == [["display.rotation = 90", "", "this menu"],
                         ["sound.volume = 55", "", "this menu"],
                         ["attract.after = 600", "", "INI file"],
                         ["display.card = auto", "", "default"]]
    assert ("sound.volume comes from the service menu; kioskade.ini has 50"
            in kioskade("check-config", *CABINET).stderr)
    session.close()
    for ini, volume in ((first, "55"), ("[sound]\nvolume = 20\n", "20"), (first, "50")):
        play(ini, saved=True).close()
        assert (settings()["sound.volume"], settings()["display.rotation"]) == (volume, "90")


def test_a_later_edit_takes_a_button_back(play, settings):
    session = menu(play, saved=True)
    session.tap("buttons")
    session.tap("bind-spin", "wait 200", *push("BTN_0"))
    session.tap("keep")
    session.close()
    play("[buttons]\nbet = BTN_0\n", saved=True).close()
    assert settings()["buttons.bet"] == "BTN_0"
    assert "BTN_0" not in settings()["buttons.spin"]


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


def test_each_reset_asks_and_takes_only_its_own(play, work, ledger):
    session = menu(play, COIN, saved=True)
    assert work(session, "credit", "add", "add", "add")["credits"] == 3
    work(session, "back", "volume", "quieter", "back", "back")
    session.do("press coin", "open shapes", "press new-game", "wait 3000")
    spin(session, 3)
    session.do("press new-game", "press new-game", "wait 3000")
    balance = spin(session, 1)[0]["balance"]
    session.do("press service")
    work(session, "resets")

    def reset(name):
        before = ledger()
        work(session, name, "back")
        assert ledger() == before
        work(session, name, "confirm")
        after = ledger()
        assert all(after[key] >= value for key, value in before.items() if key.startswith("meter"))
        return {key: after.get(key) for key in before | after if before.get(key) != after.get(key)}

    assert reset("scores") == {"scores.shapes": None}
    assert reset("credits") == {"credits": 0, "meter.cabinet.credits_cleared": 2}
    assert reset("settings") == {"setting.sound.volume": None}
    discarded = ledger()["meter.shapes.discarded"]
    changed = reset("balances")
    assert changed.pop("meter.shapes.discarded") == discarded + balance
    assert all(key.startswith("game.shapes.") for key in changed)
    assert work(session, "back", "back")["game"]["balance"] == 0

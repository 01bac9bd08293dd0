"""The service menu, worked by touch alone and by stick and one button alone."""

import json
import random
import shutil
import sqlite3
from contextlib import closing

import pytest
from PIL import Image
from test_old_states import STATES
from test_own_files import BLUE, GREEN, RED, where

PIN = "[service]\npin = 739184\n"
COIN = "[cabinet]\nplay = coin\n"
LAMPS = "[lamps]\nspin = LED_NUML\nback = LED_MISC\nservice = ACT\nprize = LED_MAIL\n"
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
        if cells[1:] == ["Lifetime"]:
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

"""The service menu, worked by touch alone and by stick and one button alone."""

import json

import pytest
from service_menu import CABINET, COIN, PIN, all_lines, keys, menu, push, spin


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

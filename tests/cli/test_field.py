"""Builders' own screens and controls, as far as replay can act them out."""

import json

import pytest
from PIL import Image, ImageChops, ImageStat
from saved_state import SHAPES, STATE, status
from session import ROOT

FIELD, EXAMPLES = ROOT / "tests/field", ROOT / "config/examples"
COIN_PLAY = "[cabinet]\ngames = reels\nplay = coin\n"
ASKS = "[service]\nbutton_asks_pin = yes\n"
NINE = ("on KEY_9", "off KEY_9", "wait 100")


def run(kioskade, tmp_path, script, ini):
    (tmp_path / "k.ini").write_text(ini)
    printed = kioskade("replay", FIELD / script, "--config", "k.ini", *STATE)
    return json.loads(printed.stdout.splitlines()[-1]), printed.stderr


def test_a_normally_closed_coin_switch_counts_every_pulse(kioskade, tmp_path):
    dump, log = run(kioskade, tmp_path, "nc-five-pulses.replay",
                    COIN_PLAY + "[input]\nnormally_closed = KEY_5\n")
    assert dump["credits"] == 5 and "stuck" not in log


def test_without_the_setting_it_is_reported_with_its_cure(kioskade, tmp_path):
    assert "normally_closed" in run(kioskade, tmp_path, "nc-five-pulses.replay", COIN_PLAY)[1]


def test_a_normally_closed_button_presses_as_it_opens(play):
    cabinet = play(SHAPES + "[input]\nnormally_closed = space\n")
    assert not cabinet.game("on KEY_SPACE", "wait 100")["spinning"]
    assert cabinet.game("off KEY_SPACE", "wait 100")["spinning"]


def test_a_pupil_who_types_9_stays_in_crosssum(kioskade, tmp_path):
    example = (EXAMPLES / "classroom.ini").read_text()
    for ini in (example, example.replace("; pin", "pin")):
        assert run(kioskade, tmp_path, "pupil-types-9.replay", ini)[0]["screen"] == "crosssum"


@pytest.mark.parametrize("name", ["classroom", "portrait-kiosk"])
def test_no_key_opens_an_examples_menu_without_the_pin(play, name):
    example = (EXAMPLES / f"{name}.ini").read_text()
    assert play(example).do("on KEY_F2", "off KEY_F2", *NINE)["screen"] != "service"
    assert play(example.replace("; pin", "pin")).game("on KEY_F2")["page"] == "pin"


def test_the_service_button_can_ask_for_the_pin(play):
    cabinet = play(ASKS + "pin = 4711\n")
    assert cabinet.game(*NINE, *NINE, *NINE)["page"] == "pin"
    for key in ("key-4", "key-7", "key-1", "key-1"):
        cabinet.tap(key)
    assert cabinet.tap("enter")["game"]["page"] == "home"
    assert cabinet.do(*NINE)["screen"] == "lobby"
    assert cabinet.game(*NINE)["page"] == "pin"


def picture(play, tmp_path, ini, size):
    cabinet = play(SHAPES + ini, size)
    cabinet.do("shot a.png", "press spin", "wait 500", "shot a.png", "wait 9000", "shot a.png")
    return Image.open(tmp_path / "a.png").convert("RGB")


@pytest.mark.parametrize("rotation", [0, 90])
def test_a_tube_shows_a_4_to_3_picture_six_dots_to_a_pixel(play, tmp_path, rotation):
    ini = f"[display]\nrotation = {rotation}\n"
    square = picture(play, tmp_path, ini, "320x240")
    tube = picture(play, tmp_path, ini + "aspect = 4:3\n", "1920x240")
    assert tube == square.resize(tube.size, Image.NEAREST)


@pytest.mark.parametrize("size, aspect, square", [("720x480", "4:3", "640x480"),
                                                  ("1024x768", "16:9", "1024x576")])
def test_any_other_proportion_is_blended(play, tmp_path, size, aspect, square):
    true = picture(play, tmp_path, "", square)
    shown = picture(play, tmp_path, f"[display]\naspect = {aspect}\n", size)
    difference = ImageChops.difference(shown, true.resize(shown.size, Image.BILINEAR))
    assert max(ImageStat.Stat(difference).mean) < 1.5
    assert max(high for _, high in difference.getextrema()) < 24


def test_touch_and_the_dump_are_in_the_tubes_own_dots(play):
    x, y, w, h = play(SHAPES, "320x240").controls()["spin"]["rect"]
    cabinet = play(SHAPES + "[display]\naspect = 4:3\n", "1920x240")
    assert cabinet.controls()["spin"]["rect"] == [6 * x, y, 6 * w, h]
    assert cabinet.tap("spin", "wait 100")["game"]["spinning"]


def test_the_test_sound_changes_nothing_and_output_leads_back_to_auto(play, kioskade):
    cabinet = play("[sound]\ndevice = plughw:CARD=Gone\n", saved=True)
    cabinet.do("press service")
    cabinet.tap("volume")
    assert cabinet.tap("test")["game"]["device"] == "plughw:CARD=Gone"
    assert cabinet.tap("output")["game"]["device"] == ""
    settings = kioskade("check-config", "--config", "kioskade.ini", *STATE).stdout
    assert "sound.device = auto\n" in settings and status(kioskade)["running"]

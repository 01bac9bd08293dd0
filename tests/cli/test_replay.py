"""The command line, the replay language, and the transform that pictures and touches share."""

import pytest
from PIL import Image, ImageChops


@pytest.mark.parametrize("arguments, cure", [
    ([], "usage"),
    (["stauts"], "did you mean status"),
    (["--config", "x", "run"], "command first"),
    (["replay"], "SCRIPT is missing"),
    (["replay", "-", "--sise", "1x1"], "did you mean --size"),
    (["replay", "-", "--size", "99999x2"], "1920x1080"),
    (["replay", "-", "--seed", "-1"], "whole number"),
    (["replay", "-", "--seed"], "--seed N"),
    (["run", "--seed", "1"], "no flag --seed"),
    (["doctor", "now"], "too many"),
])
def test_a_wrong_call_names_its_cure(kioskade, arguments, cure):
    result = kioskade(*arguments, status=2)
    assert cure in result.stderr and not result.stdout


@pytest.mark.parametrize("line, cure", [
    ("pres spin", "did you mean press"),
    ("press spinn", "did you mean spin"),
    ("tap 5", "tap X Y"),
    ("tap 1920 5", "0 to 1919"),
    ("wait -1", "whole number"),
    ("wait 99999999999999999999", "whole number"),
    ("dump now", "too much"),
    ("open pong", "crosssum"),
    ("shot", "FILE.png"),
    pytest.param("x" * 5000, "4096", id="long"),
])
def test_a_wrong_line_is_placed_and_nothing_is_played(kioskade, tmp_path, line, cure):
    (tmp_path / "script").write_text(f"open shapes\npress spin\n{line}\n")
    result = kioskade("replay", "script", "--state-dir", "state", status=1)
    assert result.stderr.startswith("script:3: ") and cure in result.stderr
    assert not (tmp_path / "state").exists()


def test_a_script_saved_on_windows_plays_the_same(kioskade):
    clean = kioskade("replay", "-", "--seed", 3, stdin="open shapes\npress spin\ndump\n").stdout
    saved = "\ufeff# a spin\r\nopen shapes\r\n\r\n  Press SPIN  # go\r\ndump"
    assert kioskade("replay", "-", "--seed", 3, stdin=saved).stdout == clean


def test_only_a_seed_repeats_play(kioskade):
    script = "open shapes\n" + "press spin\nwait 9000\ndump\n" * 4
    assert len({kioskade("replay", "-", stdin=script).stdout for _ in range(2)}) == 2


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_the_picture_turns_clockwise_and_touch_follows(play, tmp_path, rotation):
    margins = "[display]\nmargin_left = 30\nmargin_top = 10\n"
    play(margins, "480x320" if rotation == 180 else "320x480").do("open shapes", "shot a.png")
    turned = play(margins + f"rotation = {rotation}\n", "480x320")
    turned.do("open shapes", "shot b.png")
    upright = Image.open(tmp_path / "a.png")
    assert upright.crop((0, 0, 30, 320)).getbbox() is None
    difference = ImageChops.difference(upright.rotate(-rotation, expand=True),
                                       Image.open(tmp_path / "b.png"))
    # Edges are anti-aliased a little differently when they are drawn on their side.
    assert max(high for _, high in difference.getextrema()) < 64
    assert turned.tap("spin")["game"]["spinning"]

"""An operator's own words, pictures and sounds, as they come out on screen and in reports."""

import os
import re
import shutil
import wave
from pathlib import Path

import pytest
from PIL import Image, ImageChops

FILES = Path(__file__).resolve().parents[1] / "files"
RED, GREEN, BLUE = (230, 0, 0), (0, 200, 0), (0, 0, 230)
SVG = ('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10">'
       '<path d="M1 1h8v8H1zM11 1h8v8h-8zM21 1h8v8h-8z" fill="{}"/></svg>')
ONLY = "[cabinet]\ngames = m.ini\n"


def machine(symbol="", look="", more=""):
    return (f"[machine]\n{look}\n[symbol a]\n{symbol}\n"
            f"[win three]\nmatch = a, a, a\npays = 1\n{more}")


def where(picture, colour, tolerance=30):
    """A mask of the pixels that are about that colour."""
    bands = ImageChops.difference(picture, Image.new("RGB", picture.size, colour)).split()
    furthest = ImageChops.lighter(ImageChops.lighter(*bands[:2]), bands[2])
    return furthest.point(lambda distance: 255 * (distance <= tolerance))


def count(picture, colour, tolerance=30):
    return where(picture, colour, tolerance).histogram()[255]


def first_window(picture):
    """Around the symbol on the first reel's pay line, at 800x480."""
    return picture.crop((30, 60, 190, 230))


def legend(picture):
    return picture.crop((0, 330, 560, 400))


def write_sound(path, seconds=1):
    with wave.open(str(path), "wb") as out:
        out.setparams((1, 2, 8000, 0, "NONE", ""))
        out.writeframes(bytes(16000 * seconds))


@pytest.fixture
def shot(play, tmp_path):
    def take(content=None, ini=ONLY, session=None):
        if content:
            (tmp_path / "m.ini").write_text(content)
        (session or play(ini)).do("shot shot.png")
        with Image.open(tmp_path / "shot.png") as picture:
            return picture.convert("RGB")

    return take


@pytest.fixture
def said(kioskade, tmp_path):
    def check(ini, content=machine(), status=1):
        (tmp_path / "k.ini").write_text(ini)
        (tmp_path / "m.ini").write_text(content)
        return kioskade("check-config", "k.ini", status=status).stderr

    return check


@pytest.mark.parametrize("name", ["arrow.jpg", "arrow.png"])
def test_the_arrow_points_up(shot, name):
    mask = where(first_window(shot(machine(f"image = {FILES / name}"))), (255, 0, 0), 40)
    arrow = mask.crop(mask.getbbox())
    rows = [arrow.crop((0, y, arrow.width, y + 1)).histogram()[255]
            for y in (arrow.height // 10, arrow.height * 9 // 10)]
    assert rows[1] > 5 * rows[0] > 0


@pytest.mark.parametrize("name", ["jpeg-named.png", "6000x4000.png"])
def test_files_as_operators_bring_them_are_drawn(shot, said, name):
    content = machine(f"image = {FILES / name}")
    assert said(ONLY, content, status=0) == ""
    assert count(first_window(shot(content)), (255, 0, 0), 40) > 1000


@pytest.mark.parametrize("mode, name, options", [
    ("CMYK", "a.jpg", {}), ("RGB", "a.jpg", {"progressive": True}), ("P", "a.png", {}),
    ("RGB", "Our Photo (1).JPG", {})])
def test_pictures_as_editors_save_them(shot, tmp_path, mode, name, options):
    Image.new("RGB", (300, 200), GREEN).convert(mode).save(tmp_path / name, **options)
    assert count(first_window(shot(machine(f"image = {name}"))), GREEN) > 5000


@pytest.mark.parametrize("crop, seen", [
    ("auto", [RED, GREEN]), ("top", [RED, GREEN]), ("bottom", [GREEN, BLUE]),
    ("Centre", [RED, GREEN, BLUE]), ("no", [RED, GREEN, BLUE])])
def test_a_tall_photo_is_cropped_square_and_no_line_crosses_it(shot, tmp_path, crop, seen):
    photo = Image.new("RGB", (500, 1000), GREEN)
    photo.paste(RED, (0, 0, 500, 320))
    photo.paste(BLUE, (0, 680, 500, 1000))
    photo.save(tmp_path / "a.jpg")
    window = first_window(shot(machine(f"image = a.jpg\ncrop = {crop}")))
    assert [colour for colour in (RED, GREEN, BLUE) if count(window, colour) > 300] == seen
    left, top, right, bottom = where(window, GREEN).getbbox()
    assert (right - left < 90) == (crop == "no")
    middle = window.crop(((left + right) // 2, top + 4, (left + right) // 2 + 1, bottom - 4))
    assert count(middle, GREEN) == middle.height


@pytest.mark.parametrize("ink, has_plate", [("#101018", True), ("#ffb020", False)])
def test_a_dark_logo_stays_visible_in_the_legend(shot, tmp_path, ink, has_plate):
    (tmp_path / "a.svg").write_text(SVG.format(ink))
    assert (count(legend(shot(machine("image = a.svg"))), (248, 245, 238), 3) > 300) == has_plate


def test_a_glyph_has_its_colour_on_the_drum_and_in_the_legend(shot):
    picture = shot(machine("glyph = 7\ncolor = #e60000"))
    assert count(first_window(picture), RED, 2) > 1000 and count(legend(picture), RED, 2) > 100


def test_a_light_background_gets_dark_text(shot, play):
    rect = play("[cabinet]\ngames = reels\n").controls()["new-game"]["rect"]
    picture = shot(machine(look="background = #ffffff"))
    button = picture.crop((rect[0] + 10, rect[1] + 10, rect[0] + 400, rect[1] + rect[3] - 12))
    assert count(button, (0, 0, 0), 70) > 200 and count(button, (255, 255, 255), 60) > 5000


def test_a_titles_letter_case_is_as_written(shot):
    pictures = [shot(machine(look=f"name = {name}")).tobytes() for name in ("Party", "PARTY")]
    assert pictures[0] != pictures[1]


def test_emoji_keep_their_colours_in_any_text(shot):
    lobby = "[cabinet]\ngames = m.ini, crosssum\n"
    for look in ("name = Go {}", "tagline = Go {}"):
        plain, emoji = (count(shot(machine(look=look.format(end)), ini=lobby), (25, 118, 210), 25)
                        for end in ("", "🟦"))
        assert emoji > plain + 50


def test_the_brand_is_in_the_lobby_and_slides_take_turns(shot, play, tmp_path):
    (tmp_path / "logo.svg").write_text(SVG.format("#0000e6"))
    Image.new("RGB", (160, 90), RED).save(tmp_path / "one.png")
    Image.new("RGB", (90, 160), GREEN).save(tmp_path / "two.jpg")
    session = play("[cabinet]\ntitle = Corner Arcade\nlogo = logo.svg\nbackground = #ffffff\n"
                   "[attract]\nafter = 10\nslides = one.png, two.jpg\nslide_seconds = 5\n")
    header = shot(session=session).crop((0, 0, 800, 100))
    assert count(header, BLUE) > 1000 and count(header, (255, 255, 255), 5) > 40000
    session.do("wait 10000")
    for game, colour in (("shapes", BLUE), ("reels", RED), ("wildwood", GREEN), ("crosssum", BLUE)):
        assert session.game() == {"showing": "demo", "of": game}
        assert session.game("wait 23999")["showing"] == "demo"
        assert session.game("wait 1")["showing"] == "slide"
        assert count(shot(session=session), colour) > 10000
        session.do("wait 5000")
    assert session.do("press select")["screen"] == "lobby"


BAD_FILES = [
    ("gone.png", "there is no such file; "), ("empty", "the file is empty; "),
    (".", "it is a folder; "), ("pipe", "it is a device, pipe or socket; "),
    ("k.ini", "; export the|; name a .ttf"), ("huge", "the file is over the limit of ")]
KEYS = [("cabinet", "logo"), ("cabinet", "font"), ("attract", "slides"), ("sounds", "coin")]


@pytest.mark.parametrize("section, key", KEYS)
def test_a_bad_file_is_named_with_its_line_and_cure(said, tmp_path, section, key):
    (tmp_path / "empty").touch()
    (tmp_path / "huge").touch()
    os.truncate(tmp_path / "huge", 401 << 20)
    os.mkfifo(tmp_path / "pipe")
    for name, cures in BAD_FILES:
        [line] = said(f"; mine\n[{section}]\n{key} = {name}\n").splitlines()
        assert line.startswith(f"k.ini:3: {key}: {name}: ")
        assert any(cure in line for cure in cures.split("|")), line


@pytest.mark.parametrize("ini, content, message", [
    (ONLY, machine(look="logo = broken.svg"), "m.ini:2: logo: broken.svg: the file is damaged; "),
    (ONLY, machine(more="[sounds]\nReel Stop = long.wav"),
     "m.ini:9: reel-stop: long.wav: it lasts 31 seconds, and the limit is 30; shorten it"),
    (ONLY, machine(more="[sounds]\nspinn = long.wav"), "did you mean spin?"),
    (ONLY, machine(more="[sound]\nspin = long.wav"), "did you mean [sounds]?"),
    (ONLY, machine("crop = middle"), "m.ini:4: crop: "),
    (ONLY, machine(look="tagline = " + "x" * 256), "at most 255 bytes"),
    ("[cabinet]\nlogo = Fine.SVG", "", "did you mean fine.svg?"),
    ("[cabinet]\nlogo = fine", "", "did you mean fine.svg?"),
    ("[cabinet]\nlogo = C:\\Users\\fine.svg", "", "copy it beside this file"),
    ("[cabinet]\nlogo = linking.svg", "", "it draws nothing; embed"),
    ("[cabinet]\nfont = Arial", "", "not a font's name"),
    ("[sounds]\npress = off", "", "write none for silence"),
    ("[cabinet]\naccent = pink", "", "k.ini:2: accent: \"pink\" is not a colour"),
    ("[sound]\nmusic = long.wav", "", "put it under [sounds]"),
    ("[attract]\nslides = " + "fine.svg, " * 17, "", "there are 17, and the limit is 16")])
def test_mistakes(said, tmp_path, ini, content, message):
    (tmp_path / "broken.svg").write_text("<svg><path></svg>")
    (tmp_path / "fine.svg").write_text(SVG.format("red"))
    (tmp_path / "linking.svg").write_text(
        SVG.split("<path")[0] + f'<image href="{FILES}/arrow.png" width="9" height="9"/></svg>')
    write_sound(tmp_path / "long.wav", 31)
    [line] = said(ini, content).splitlines()
    assert message in line


@pytest.mark.parametrize("ini, content, place", [
    ("[cabinet]\ntitle = {}", "", "k.ini:2: warning: title"),
    ("[cabinet]\ncurrency = {}", "", "k.ini:2: warning: currency"),
    ("[labels]\nspin = {}", "", "k.ini:2: warning: spin"),
    (ONLY, machine(look="name = {}"), "m.ini:2: warning: name"),
    (ONLY, machine(look="tagline = {}"), "m.ini:2: warning: tagline"),
    (ONLY, machine().replace("three", "{}"), "m.ini:5: warning: win")])
def test_text_that_no_font_has_is_reported_with_a_package(said, ini, content, place):
    unassigned_han = "\U0003fffd"
    assert said(ini.format("עברית"), content.format("हिन्दी 🎉"), status=0) == ""
    [line] = said(ini.format(unassigned_han), content.format(unassigned_han), status=0).splitlines()
    assert line.startswith(place) and line.endswith("sudo apt install fonts-noto-cjk")


def test_a_text_colour_that_cannot_be_read_is_warned_of(said):
    colours = "background = #ffd1dc\ntext = #ffffff"
    assert said(f"[cabinet]\n{colours}", status=0).startswith("k.ini:3: warning: text: ")
    assert said(ONLY, machine(look=colours), status=0).startswith("m.ini:3: warning: text: ")
    assert said(ONLY, machine(look=colours.replace("#ffffff", "#400020")), status=0) == ""


def test_the_manuals_example_passes_and_its_table_has_every_sound(said, kioskade, tmp_path):
    page = (FILES.parents[1] / "docs/settings.md").read_text().split("## Your own look")[1]
    for name in ("logo.svg", "prizes.jpg", "sponsor.png"):
        shutil.copy(FILES / "arrow.png", tmp_path / name)
    for name in ("tune.ogg", "clink.wav"):
        write_sound(tmp_path / name)
    assert said(page.split("```")[1].removeprefix("ini"), status=0) == ""
    sounds = re.findall(r"^sounds\.(\S+)", kioskade("check-config", "k.ini").stdout, re.MULTILINE)
    assert len(sounds) > 10 and [name for name in sounds if f"`{name}`" not in page] == []


def test_a_broken_logo_leaves_every_game_running(play):
    session = play("[cabinet]\nlogo = gone.svg\n", saved=True)
    assert list(session.controls()) == ["shapes", "reels", "wildwood", "crosssum"]
    report = session.status()["health"]["config"]
    assert not report["ok"] and report["text"].startswith("a file is left out: kioskade.ini:2: ")


def test_a_picture_that_cannot_be_decoded_shows_its_name_and_is_a_warning(shot, play, tmp_path):
    (tmp_path / "a.svg").write_text("<svg><path></svg>")
    named = shot(machine())
    (tmp_path / "m.ini").write_text(machine("image = a.svg"))
    session = play(ONLY, saved=True)
    assert shot(session=session).tobytes() == named.tobytes()
    report = session.status()["health"]["files"]
    assert not report["ok"] and report["text"].startswith("m.ini:4: image: a.svg: ")


def test_a_folder_that_goes_missing_is_a_warning_until_it_is_back(play, tmp_path):
    (tmp_path / "sounds").mkdir()
    write_sound(tmp_path / "sounds/coin.wav")
    session = play("[sounds]\ncoin = sounds/coin.wav\n", saved=True)
    session.do()
    assert session.status()["health"]["files"]["ok"]
    shutil.rmtree(tmp_path / "sounds")
    session.do("wait 1")
    assert "kioskade.ini:2: coin: sounds/coin.wav: it has gone missing; " in (
        session.status()["health"]["files"]["text"])
    (tmp_path / "sounds").mkdir()
    write_sound(tmp_path / "sounds/coin.wav")
    session.do("wait 1")
    assert session.status()["health"]["files"]["ok"]

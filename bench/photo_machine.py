"""Usage: photo_machine.py FOLDER

Makes an operator's heaviest likely cabinet: a machine of 32 twelve-megapixel photos, with an SVG
logo, an Arabic title and sounds of its own.
"""

import colorsys
import math
import random
import struct
import sys
import wave
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw  # type: ignore

PHOTOS = 32
SENSOR = (4032, 3024)
ORIENTATION_TAG, TURN_CLOCKWISE = 0x112, 6
SPIN_HZ, MUSIC_HZ = 1250, 220
TITLE = "عيد ميلاد 2025"

LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 100">
<path d="M14 92V58q0-8 8-8h76q8 0 8 8v34z" fill="#14183c"/>
<path d="M14 70q12 12 23 0t23 0 23 0 23 0" fill="none" stroke="#e8467c" stroke-width="6"/>
<path d="M36 50V30M60 50V26M84 50V30" stroke="#14183c" stroke-width="7"/>
<path d="M36 10q9 12 0 16-9-4 0-16M60 5q9 12 0 16-9-4 0-16M84 10q9 12 0 16-9-4 0-16"
 fill="#ff9d1e"/>
</svg>
"""


def tint(hue: float, lightness: float) -> tuple[int, int, int]:
    red, green, blue = colorsys.hls_to_rgb(hue % 1, lightness, 0.55)
    return round(red * 255), round(green * 255), round(blue * 255)


def portrait(number: int, size: tuple[int, int]) -> Image.Image:
    """Somebody in a field, with the head in the upper part, as people frame one."""
    w, h = size
    hue, r = number * 0.381, min(size) / 5
    x, y = w / 2, h * 0.36
    photo = Image.new("RGB", size, tint(hue, 0.72))
    pen = ImageDraw.Draw(photo)
    pen.ellipse((-w / 2, h * 0.62, w * 1.2, h * 2), fill=tint(hue + 0.2, 0.4))
    pen.ellipse((x - r * 1.7, y + r, x + r * 1.7, y + r * 7), fill=tint(hue + 0.5, 0.45))
    pen.ellipse((x - r * 1.05, y - r * 1.3, x + r * 1.05, y + r / 2), fill=tint(0.07, 0.15))
    pen.ellipse((x - r * 0.9, y - r, x + r * 0.9, y + r * 1.2),
                fill=tint(0.07, 0.35 + number % 4 * 0.15))
    for eye in (x - r * 0.35, x + r * 0.35):
        pen.ellipse((eye - r / 10, y - r / 6, eye + r / 10, y + r / 12), fill="#201818")
    pen.arc((x - r / 2, y, x + r / 2, y + r * 0.75), 25, 155, "#701c24", round(r / 12))
    return photo


def write_photos(folder: Path) -> None:
    """The grain makes them as long, and as slow to decode, as a phone's."""
    noise = Image.frombytes("L", SENSOR, random.Random(1).randbytes(SENSOR[0] * SENSOR[1]))
    grain = noise.point(lambda value: value // 16).convert("RGB")
    for number in range(PHOTOS):
        exif = Image.Exif()
        if number % 2:
            photo = portrait(number, SENSOR)
        else:
            photo = portrait(number, (SENSOR[1], SENSOR[0])).rotate(90, expand=True)
            exif[ORIENTATION_TAG] = TURN_CLOCKWISE
        ImageChops.add(photo, grain).save(folder / f"{number}.jpg", quality=90, exif=exif)


def write_tone(path: Path, hz: int, seconds: float) -> None:
    rate = 44100
    second = b"".join(struct.pack("<h", round(24000 * math.sin(math.tau * hz * i / rate))) * 2
                      for i in range(rate))
    with wave.open(str(path), "wb") as out:
        out.setparams((2, 2, rate, 0, "NONE", ""))
        out.writeframes((second * math.ceil(seconds))[:round(rate * seconds) * 4])


def make(folder: Path) -> None:
    """The INI comes last, so a folder that has it is complete."""
    home = folder / "machines/party"
    home.mkdir(parents=True, exist_ok=True)
    write_photos(home)
    write_tone(home / "spin.wav", SPIN_HZ, 0.8)
    write_tone(home / "music.wav", MUSIC_HZ, 60)
    (home / "logo.svg").write_text(LOGO)
    (home / "party.ini").write_text(
        f"[machine]\nname = {TITLE}\nlogo = logo.svg\ntagline = Find three of us 🎉\n"
        "background = #2a1245\naccent = #ff7ac8\n"
        "[sounds]\nspin = spin.wav\nmusic = music.wav\n"
        + "".join(f"[symbol guest-{n}]\nimage = {n}.jpg\n" + "role = winner\n" * (n == 0)
                  for n in range(PHOTOS))
        + "[win birthday]\nmatch = guest-0, guest-0, guest-0\npays = 1000\n"
        "[win three]\nmatch = same, same, same\npays = 200\n"
        "[win pair]\nmatch = same, same, any\norder = any\npays = 8\n", encoding="utf-8")
    (folder / "kioskade.ini").write_text("[cabinet]\ngames = shapes, party, crosssum\n")


if __name__ == "__main__":
    make(Path(sys.argv[1]))

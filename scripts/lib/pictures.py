"""Takes pictures through replay and sets them side by side."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

from PIL import Image  # type: ignore

SIZES = [(320, 240), (800, 480), (1024, 768), (1920, 1080), (3840, 2160)]
MOST_LEAVES = 4
MANY_LINES_SEED = 59
STAND_WIN_SEED = 21
STAND = Path("config/examples/prize-stand.ini").read_text()
LATE = "[crosssum]\nstart_stage = 24\n"
COIN = "[cabinet]\nplay = coin\ncoins_per_credit = 2\n[reels]\nmachine = fruit\n"
OPTIONS = "[cabinet]\nlanguages = all\n[access]\nmenu = on\n"
CLASS = "[cabinet]\ngames = crosssum\n[crosssum]\npractice = yes\nladder = yes\n"
SERVICE_PAGES = ("health meters plays credit volume input buttons calibrate picture settings "
                 "resets").split()

# Each is an INI and a script. Among replay's lines, `@ID` taps a control and `!` takes a shot.
SCREENS = [
    ("", "!; open shapes; !; press spin; wait 1150; !; wait 1700; !; press hint; !; press back;"
         "wait 5000; press new-game; !; press new-game; wait 200; !; @sign; @letter-k; !;"
         "press start; wait 200; !; open reels; press spin; wait 1150; !; wait 5000; press cheat;"
         "wait 1500; !; wait 3000; !; open crosssum; wait 3800; !; press start; press hint;"
         "@cell-2-2; wait 200; !; press skip; wait 200; !; wait 3000; press skip; wait 3100;"
         "press skip; wait 3600; !; wait 3000; press pause; wait 200; !; @quit; !; @quit; !"),
    (LATE, "open crosssum; press start; wait 4000; !; open lobby; wait 124000; !; wait 24000; !"),
    ("", "open wildwood; !; press spin; wait 1150; !; wait 9000; press rules; wait 200; !;"
         "press select; wait 200; !; press select; wait 200; !"),
    (COIN, "press coin; open reels; !; press coin; press new-game; press spin; wait 5000; !"),
    (STAND, "!; press spin; wait 4600; !; press service; @prizes; !; @stock; !; @prize-1; !"),
    (OPTIONS, "!; @language-menu; !; @access-menu; @more-time; wait 200; !"),
    (CLASS, "press start; wait 200; !; @lesson-12; wait 200; !; press skip; wait 200; !"),
    ("", "press service; wait 200; !; @set-up; !; @hours; !; @day-1; !"),
    *(("", f"open reels; press spin; press service; @{page}; wait 200; !")
      for page in SERVICE_PAGES),
]


def take(size: tuple[int, int], ini: str, script: str, seed: int = 1) -> list[Image.Image]:
    shots = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "k.ini").write_text(ini)
        command = ["build/kioskade", "replay", "-", "--size", "%dx%d" % size, "--seed", str(seed),
                   "--config", str(folder / "k.ini")]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              text=True) as replay:
            def send(line: str) -> dict[str, list[int]]:
                assert replay.stdin and replay.stdout
                print(line, "dump", sep="\n", file=replay.stdin, flush=True)
                dump = json.loads(replay.stdout.readline())
                return {control["id"]: control["rect"] for control in dump["controls"]}

            def tap(control: str) -> None:
                x, y, w, h = send("")[control]
                send(f"tap {x + w // 2} {y + h // 2}")

            for step in map(str.strip, script.split(";")):
                if step == "!":
                    send(f"shot {folder}/shot.png")
                    shots.append(Image.open(folder / "shot.png").copy())
                elif step.startswith("@"):
                    for _ in range(MOST_LEAVES):
                        if step[1:] not in send(""):
                            tap("next")
                    tap(step[1:])
                else:
                    send(step)
    return shots


def arrange(shots: list[Image.Image], columns: int, width: int) -> Image.Image:
    gap = 8
    height = shots[0].height * width // shots[0].width
    rows = -(-len(shots) // columns)
    sheet = Image.new("RGB", (columns * (width + gap) + gap, rows * (height + gap) + gap), "#555")
    for index, shot in enumerate(shots):
        place = (gap + index % columns * (width + gap), gap + index // columns * (height + gap))
        sheet.paste(shot.resize((width, height), Image.LANCZOS), place)
    return sheet


def make_readme_pictures() -> None:
    wide = take((1920, 1080), "", "!; open shapes; press spin; wait 7000; !")
    wide.insert(1, *take((1920, 1080), "", "open reels; press cheat; wait 12000; !"))
    wide += take((1920, 1080), "[crosssum]\nstart_stage = 9\n",
                 "open crosssum; press start; wait 6000; press select; press right; press right; !")
    line, pays = take((1920, 1080), "", "open wildwood; press spin; wait 4900; !; press rules;"
                                        "wait 200; !", seed=MANY_LINES_SEED)
    arrange([wide[0], line, *wide[1:], pays], 2, 800).save("docs/pictures/games.png", optimize=True)
    tall = take((1080, 1920), "", "!; open reels; press spin; wait 1150; !; open shapes;"
                                  "press spin; wait 7000; !; open crosssum; wait 3800; !")
    tall[1:1] = take((1080, 1920), "", "open wildwood; press spin; wait 4900; !", MANY_LINES_SEED)
    arrange(tall, 5, 300).save("docs/pictures/portrait.png", optimize=True)
    stand = take((1920, 1080), STAND, "!; press spin; wait 4600; !", STAND_WIN_SEED)
    arrange(stand, 2, 600).save("docs/pictures/stand.png", optimize=True)


def make_sheet(folder: Path, size: tuple[int, int], settings: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    lines = "".join(f"{line}\n" for line in settings)
    shots = [shot for ini, script in SCREENS for shot in take(size, lines + ini, script)]
    columns, width = (5, 400) if size[0] > size[1] else (9, 240)
    path = folder / ("%dx%d.png" % size)
    arrange(shots, columns, min(width, size[0])).save(path)
    print(path)


def parse_size(text: str) -> tuple[int, int]:
    width, height = text.split("x")
    return int(width), int(height)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheet", type=Path, metavar="FOLDER")
    parser.add_argument("--size", type=parse_size, metavar="WxH", help="of the one sheet to make")
    parser.add_argument("--set", action="append", default=[], metavar="SECTION.KEY=VALUE")
    options = parser.parse_args()
    if options.sheet:
        for size in [options.size] if options.size else SIZES + [(h, w) for w, h in SIZES]:
            make_sheet(options.sheet, size, options.set)
    else:
        make_readme_pictures()

"""Times power-on to the lobby, and to a login prompt on the same image without the daemon."""

import argparse
import os
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from cabinet import BUILD, Cabinet, image_for
from card import Card
from computer import BOOT_TIMEOUT, arm_virt, pc
from harness import wait_until

MODELS = {"amd64": pc, "arm64": arm_virt}
LINE_HEIGHT = 16
STUCK = BUILD / "stuck-boot.png"


def shows_login(cabinet):
    """Debian's greeting and the prompt are the console's second and fourth lines, and all of it."""
    screen = cabinet.screen()
    lit = [line for line, top in enumerate(range(0, screen.height, LINE_HEIGHT))
           if screen.crop((0, top, screen.width, top + LINE_HEIGHT)).getbbox()]
    return lit == [1, 3]


def time_boot(cabinet, has_arrived):
    """In seconds by the clock, and of QEMU's processor time, which other work disturbs less."""
    with closing(cabinet):
        start = time.monotonic()
        cabinet.power_on()
        try:
            wait_until(lambda: has_arrived(cabinet), f"the boot; see {STUCK}", BOOT_TIMEOUT,
                       interval=0.25)
        except AssertionError:
            cabinet.screen().save(STUCK)
            raise
        ticks = Path(f"/proc/{cabinet.qemu.pid}/stat").read_text().split()[13:15]
        return time.monotonic() - start, sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def flash(arch, cores, work):
    work.mkdir()
    card = Card(image_for(arch), arch, work / "card.img")
    card.settings.put("kioskade.ini", "")
    return Cabinet(lambda *parts: [*MODELS[arch](*parts), "-smp", str(cores)], card, work)


def main():
    parser = argparse.ArgumentParser(prog="scripts/bench-image")
    parser.add_argument("arch", nargs="?", choices=MODELS, default="amd64")
    parser.add_argument("runs", nargs="?", type=int, choices=range(1, 100), default=9,
                        metavar="RUNS")
    parser.add_argument("--cores", type=int, choices=range(1, 5), default=2)
    arguments = parser.parse_args()
    image = image_for(arguments.arch)
    if not image.exists():
        parser.error(f"there is no {image}; run scripts/image {arguments.arch}")
    size = image.stat()
    print(f"{image.name}: {size.st_size >> 20} MiB, of which {size.st_blocks >> 11} MiB are data")

    with tempfile.TemporaryDirectory() as work:
        bare, ours = (flash(arguments.arch, arguments.cores, Path(work) / name)
                      for name in ("bare", "ours"))
        bare.card.add_to_kernel_line("systemd.mask=kioskade.service")
        ours.start_twin()
        pairs = []
        for _ in range(arguments.runs):
            pairs.append((time_boot(bare, shows_login), time_boot(ours, Cabinet.shows_expected)))
            print("login {:.1f} s ({:.1f} s of processor), lobby {:.1f} s ({:.1f} s)".format(
                *pairs[-1][0], *pairs[-1][1]), flush=True)

    for index, measure in enumerate(("by the clock", "of processor")):
        login, lobby = (statistics.median(each[index] for each in side) for side in zip(*pairs))
        print(f"median {measure}: login {login:.1f} s, lobby {lobby:.1f} s, "
              f"{lobby / login - 1:+.0%}")


if __name__ == "__main__":
    main()

"""An operator's own words, pictures, sounds and fonts, under the shipped unit."""

import array
import cmath
import math
import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from harness import on, snapshot, wait_until
from harness.cabinet import Cabinet
from harness.image import ensure_image
from harness.payload import pack
from PIL import Image, ImageChops
from test_sound import BYTES_A_SECOND, CARD, UNMUTE, card_is_free, wait_for_health

sys.path.append(str(Path(__file__).resolve().parents[2] / "bench"))
import photo_machine  # noqa: E402

FONTS = "/usr/share/fonts/truetype/dejavu"
IN_PLACE = "is in place"
MACHINE = f"""
[machine]
name = {photo_machine.TITLE} 🎉
logo = logo.svg
font = mine.ttf
[sounds]
spin = spin.wav
music = music.wav
[symbol friend]
image = friend.jpg
[win three]
match = friend, friend, friend
pays = 1
"""


def heard(vm, hz, since):
    """Whether any twentieth of a second after that byte has the tone in it."""
    data = (vm.work / "sound.wav").read_bytes()[max(since, 44) // 4 * 4:]
    left = array.array("h", data[: len(data) // 4 * 4])[::8]
    rate = BYTES_A_SECOND // 16
    turns = [cmath.exp(1j * math.tau * hz * i / rate) for i in range(rate // 20)]
    return any(abs(sum(map(complex.__mul__, turns, left[at:at + len(turns)]))) > 300 * len(turns)
               for at in range(0, len(left), len(turns)))


def expect_own_sounds(vm):
    vm.run("python3 -IS -", input=UNMUTE)
    since = (vm.work / "sound.wav").stat().st_size
    wait_until(lambda: heard(vm, photo_machine.MUSIC_HZ, since), "the music")
    assert not heard(vm, photo_machine.SPIN_HZ, since)
    vm.press("spc")
    wait_until(lambda: heard(vm, photo_machine.SPIN_HZ, since), "the machine's own spin")


def picture_of(vm, folder, size):
    """Replay's picture of the guest's files, from copies in the folder."""
    subprocess.run([vm.program, "replay", "-", "--config", "kioskade.ini", "--size",
                    "{}x{}".format(*size)], input=b"buttons keyboard\nshot shot.png\n", cwd=folder,
                   check=True)
    with Image.open(folder / "shot.png") as picture:
        return picture.convert("RGB")


@on(CARD)
@pytest.mark.slow
def test_own_files_are_seen_heard_reloaded_and_missed(vm, tmp_path):
    ini = "[cabinet]\ngames = party\n[attract]\nafter = 0\n"
    home, there = tmp_path / "machines", Path(vm.config_file).parent / "machines"
    home.mkdir()
    (tmp_path / "kioskade.ini").write_text(ini)
    (home / "party.ini").write_text(MACHINE)
    (home / "logo.svg").write_text(photo_machine.LOGO)
    photo_machine.portrait(1, (600, 800)).save(home / "friend.jpg")
    photo_machine.write_tone(home / "spin.wav", photo_machine.SPIN_HZ, 0.8)
    photo_machine.write_tone(home / "music.wav", photo_machine.MUSIC_HZ, 1)
    for file in home.iterdir():
        vm.put(str(there / file.name), file.read_bytes())
    vm.run(f"cp {FONTS}/DejaVuSans-Bold.ttf {there}/mine.ttf")
    shutil.copy(f"{FONTS}/DejaVuSans-Bold.ttf", home / "mine.ttf")
    vm.reload(ini)
    pid = vm.unit("MainPID")
    before = picture_of(vm, tmp_path, vm.hardware.size)
    vm.wait_for_picture(before)

    vm.run(f"cp {FONTS}/DejaVuSerif.ttf {there}/mine.ttf")
    shutil.copy(f"{FONTS}/DejaVuSerif.ttf", home / "mine.ttf")
    photo_machine.portrait(2, (800, 600)).save(home / "friend.jpg")
    vm.put(f"{there}/friend.jpg", (home / "friend.jpg").read_bytes())
    vm.reload(ini)
    after = picture_of(vm, tmp_path, vm.hardware.size)
    assert ImageChops.difference(before, after).getbbox()
    vm.wait_for_picture(after)

    vm.run(f"mv {there}/spin.wav {there}/gone")
    report = wait_for_health(vm, "files", "gone missing")
    assert not report["ok"] and report["text"].startswith(f"{there}/party.ini:7: spin: ")
    expect_own_sounds(vm)
    vm.run(f"mv {there}/gone {there}/spin.wav")
    assert wait_for_health(vm, "files", IN_PLACE)["ok"]

    vm.reload(ini + "[sound]\nmusic_volume = 0\n")
    wait_until(lambda: card_is_free(vm), "the music to end")
    assert vm.unit("MainPID") == pid
    assert "ontconfig" not in vm.journal() and "WARNING **" not in vm.journal()


@pytest.fixture
def small_guest(payload, tmp_path):
    """With 512 MiB, a full-HD monitor, and the photos installed beside the build."""
    root = tmp_path / "root"
    shutil.copytree(payload.archive.with_suffix(""), root)
    photo_machine.make(root / Path(payload.config_file).parent.relative_to("/"))
    image, hardware = ensure_image(), replace(CARD, memory="512M", size=(1920, 1080))
    with closing(Cabinet(image, replace(payload, archive=pack(root)), hardware, tmp_path)) as guest:
        guest.restore(snapshot.booted(image, hardware))
        guest.install()
        yield guest


@pytest.mark.slow
def test_32_photos_play_in_512_mib_and_coins_count_while_they_load(small_guest):
    vm = small_guest
    assert int(vm.get("/proc/meminfo").split()[1]) < 512 << 10
    vm.reset("[cabinet]\ngames = party\nplay = coin\n[attract]\nafter = 0\n")
    pid = vm.unit("MainPID")
    for credits in (1, 2, 3):
        vm.press("5")
        wait_until(lambda: vm.query("SELECT value FROM ledger WHERE key = 'credits'")
                   == [[credits]], "a coin to count")
    assert vm.status()["health"]["files"]["text"] == "loading"

    wait_until(lambda: IN_PLACE in vm.status()["health"]["files"]["text"], "the photos", 600)
    vm.press("n")
    vm.wait_for_status(lambda now: now["credits"] == 2, "a new game")
    expect_own_sounds(vm)
    status = vm.wait_for_status(lambda now: now["meters"]["reels-party"].get("plays"), "a spin")
    vm.screen().save(vm.work / "screen.png")
    assert all(part["ok"] for part in status["health"].values()), status["health"]
    assert (vm.unit("MainPID"), vm.unit("NRestarts")) == (pid, "0")
    print(next(line for line in vm.get(f"/proc/{pid}/status").splitlines() if b"VmHWM" in line))

"""One switch and other languages, on the real daemon."""

import base64

import pytest
from harness import wait_until
from harness.cabinet import DATABASE
from one_switch import Bot
from PIL import Image
from session import Session

STEP_MS = 2500
# Confetti would fall on the controls that are compared.
SCAN = f"[access]\nreduced_motion = yes\nscan = yes\nscan_step = {STEP_MS}\n"


class Twin(Bot):
    """Plays a replay, and presses the guest's switch once its screen shows the same focus."""

    def __init__(self, vm, *lines):
        self.vm, folder = vm, vm.work / "twin"
        self.has_pressed = False
        folder.mkdir(exist_ok=True)
        for old in folder.glob("state.db*"):
            old.unlink()
        (folder / "state.db").write_bytes(
            base64.b64decode(vm.agent.call("copy_database", {"path": DATABASE})))
        (folder / "k.ini").write_text(SCAN)
        session = Session(["--config", "k.ini", "--state-dir", ".", "--seed", 1,
                           "--size", "%dx%d" % vm.hardware.size], folder)
        session.do("buttons keyboard", *lines)
        super().__init__(session, STEP_MS, self.press_too)

    def press_too(self, control):
        x, y, w, h = control["rect"]
        ring = x - 5, y - 5, x + w + 5, y + h + 5
        self.session.do("shot twin.png")
        with Image.open(self.session.folder / "twin.png") as picture:
            focused = picture.convert("RGB").crop(ring).tobytes()

        def is_focused():
            return self.vm.screen().crop(ring).tobytes() == focused

        # Each press starts a step afresh, but the first might come at the end of one.
        if not self.has_pressed:
            wait_until(lambda: not is_focused(), "the focus to be elsewhere", timeout=60)
        self.has_pressed = True
        wait_until(is_focused, f"the focus on {control['id']}", timeout=120)
        self.vm.press("ret")


def signed(vm, game):
    return wait_until(lambda: [(each["initials"], each["score"]) for each in
                               vm.status()["scores"].get(game, []) if each["initials"] == "BC"],
                      "the signature")


@pytest.mark.slow
def test_a_bot_with_one_switch_plays_from_the_lobby_to_a_signed_score(vm):
    vm.reset(SCAN + "[crosssum]\nseconds = 600\n")
    bot = Twin(vm)
    bot.walk("crosssum start")
    bot.session.close()
    wait_until(lambda: vm.replay().dump["game"]["state"] == "paused", "a game to be saved")
    bot = Twin(vm, "press pause")
    bot.solve()
    bot.end_crosssum()
    bot.sign("BC")
    bot.session.close()
    [(_, score)] = signed(vm, "crosssum")
    assert score > 0


def test_the_installed_catalogues_need_no_locale(vm):
    assert set(vm.run("locale -a").stdout.split()) <= {"C", "C.utf8", "POSIX"}
    vm.reload("[cabinet]\nlanguages = de, ar\n")
    english = vm.wait_for_replay()
    arabic = english.centre("language-ar")
    vm.tap(*arabic)
    assert "CHOOSE A GAME" not in vm.wait_for_replay("tap %d %d" % arabic).dump["texts"]

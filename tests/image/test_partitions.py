"""Settings from the FAT partition, and what happens when a partition is damaged."""

import pytest
from card import SETTINGS, STATE
from computer import BOOT_TIMEOUT, SIZE
from harness import wait_until

COIN_CABINET = "[cabinet]\ngames = shapes\nplay = coin\n[display]\nrotation = 90\n"


def test_an_ini_takes_effect_and_outlasts_its_partition(flash):
    cabinet = flash()
    cabinet.card.settings.put("kioskade.ini", COIN_CABINET)
    first = cabinet.boot()
    assert first["screen"] == "shapes" and first["game"]["balance"] == 0
    wait_until(lambda: cabinet.status() and (cabinet.work / "state/last-good.ini").exists(),
               "the settings to be kept")

    for spoil in cabinet.card.wipe, cabinet.card.drop:
        cabinet.kill()
        spoil(SETTINGS)
        assert cabinet.boot(has_settings=False) == first


def wipe(card):
    card.wipe(STATE)


def lose_the_top_folder(card):
    """A full repair would make a new one, which is empty."""
    card.debugfs(STATE, "clri <2>", "-w")


@pytest.mark.parametrize("spoil", [wipe, lose_the_top_folder])
def test_a_damaged_state_partition_is_out_of_order(flash, spoil):
    cabinet = flash()
    # Replay does not wait out a bad disk, but a stall shows the same screen with another cause.
    cabinet.card.settings.put("kioskade.ini", "")
    cabinet.start_twin()
    stalled = cabinet.tell_twin("open shapes\ndisk stall\npress spin\nwait 6000")
    assert stalled.dump["screen"] == "out-of-order"
    cabinet.card.settings.remove("kioskade.ini")

    spoil(cabinet.card)
    cabinet.power_on()
    heading = 0, 0, SIZE[0], SIZE[1] * 2 // 5
    wait_until(lambda: cabinet.screen().crop(heading) == stalled.picture.crop(heading),
               "Out of order", BOOT_TIMEOUT, interval=0.5)
    assert b"SQLite format" not in cabinet.card.read(STATE)

"""A cabinet with a touch panel and nothing else, from a fresh card to a power cut."""

import pytest
from computer import pc, secure_boot_pc_from_usb, uefi_pc
from operator_steps import play, set_up


@pytest.mark.parametrize("model", [pc, uefi_pc])
def test_it_is_set_up_by_touch_and_keeps_a_balance(flash, model):
    cabinet = flash(model)
    set_up(cabinet)
    saved = play(cabinet)["games"]["shapes"]

    cabinet.kill()
    assert cabinet.boot()["game"]["balance"] == saved["balance"]
    assert cabinet.status()["meters"]["shapes"]["plays"] == 1


def test_it_starts_from_a_usb_disk_under_secure_boot(flash):
    assert flash(secure_boot_pc_from_usb).boot()["game"]["page"] == "language"

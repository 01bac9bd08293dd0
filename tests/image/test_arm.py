"""The Pi's image, on the two machines that QEMU has for it. Neither runs the Pi's firmware."""

from computer import arm_virt, raspi3b


def test_it_shows_the_lobby(flash):
    cabinet = flash(arm_virt)
    cabinet.card.settings.put("kioskade.ini", "[attract]\nafter = 0\n")
    assert cabinet.boot()["screen"] == "lobby"


def test_a_pi_3_starts_the_daemon_from_its_sd_card(flash):
    cabinet = flash(raspi3b)
    cabinet.card.add_to_kernel_line("console=ttyAMA0 systemd.journald.forward_to_console")
    # QEMU's model of the watchdog has no timer, and resets the board as soon as it is armed.
    cabinet.card.add_to_kernel_line("module_blacklist=bcm2835_wdt")
    cabinet.power_on()
    cabinet.wait_for_console(r"state: \d+/\d+ files.*Started kioskade.service")


def test_each_board_has_its_firmware_and_device_tree(flash):
    boards = ["2837-rpi-3-b", "2837-rpi-3-b-plus", "2837-rpi-3-a-plus", "2837-rpi-zero-2-w",
              "2711-rpi-4-b", "2711-rpi-400"]
    firmware = ["bootcode.bin", "start.elf", "fixup.dat", "start4.elf", "fixup4.dat"]
    needed = {*firmware, *(f"bcm{board}.dtb" for board in boards)}
    assert needed <= set(flash(raspi3b).card.boot.names())

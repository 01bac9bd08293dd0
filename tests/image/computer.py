"""A computer in QEMU that starts from a card. Nothing of the tests is inside it."""

import re
import shutil
import subprocess
import threading
from contextlib import suppress
from pathlib import Path

from harness.channel import Channel, wait_until
from harness.machine import Machine

SIZE = (800, 480)
SCREEN = f"xres={SIZE[0]},yres={SIZE[1]}"
# Emulation stretches a boot of seconds into minutes.
BOOT_TIMEOUT = 600
OVMF = Path("/usr/share/OVMF")

# A touch panel, and no keyboard.
USB = ["-device", "qemu-xhci", "-device", "usb-tablet"]
PC = ["qemu-system-x86_64", "-machine", "q35,i8042=off,vmport=off", "-m", "1G", *USB,
      "-device", f"VGA,{SCREEN}", "-device", "i6300esb"]


def pc(card, work, disk="ide-hd"):
    return [*PC, "-device", f"{disk},drive=card,bootindex=0"]


def uefi_pc(card, work, disk="ide-hd", kind=""):
    shutil.copy(OVMF / f"OVMF_VARS_4M{kind}.fd", work / "uefi.fd")
    return [*pc(card, work, disk), "-drive",
            f"if=pflash,format=raw,readonly=on,file={OVMF}/OVMF_CODE_4M{kind}.fd",
            "-drive", "if=pflash,format=raw,file=uefi.fd"]


def secure_boot_pc_from_usb(card, work):
    return [*uefi_pc(card, work, "usb-storage", ".ms"), "-machine", "smm=on",
            "-global", "driver=cfi.pflash01,property=secure,value=on"]


def as_pi_firmware(card, work):
    """QEMU cannot run the Pi's firmware, so it is given the files that config.txt names."""
    config = card.boot.get("config.txt").decode()
    for name, line in ("kernel", r"^kernel=(\S+)"), ("initrd", r"^initramfs (\S+)"):
        (work / name).write_bytes(card.boot.get(re.search(line, config, re.M)[1]))
    return ["-kernel", "kernel", "-initrd", "initrd",
            "-append", card.boot.get("cmdline.txt").decode().strip()]


def arm_virt(card, work):
    return ["qemu-system-aarch64", "-machine", "virt", "-cpu", "cortex-a53", "-m", "512M", *USB,
            "-device", f"virtio-gpu-pci,{SCREEN}", "-device", "virtio-blk-pci,drive=card",
            *as_pi_firmware(card, work)]


def raspi3b(card, work):
    (work / "dtb").write_bytes(card.boot.get("bcm2837-rpi-3-b.dtb"))
    with open(card.file, "r+b") as disk:
        disk.truncate(2 << 30)  # QEMU's SD cards come in powers of two.
    return ["qemu-system-aarch64", "-machine", "raspi3b", "-dtb", "dtb",
            "-device", "sd-card,drive=card", *as_pi_firmware(card, work)]


class Computer(Machine):
    """Of a Machine it has the screen, the pointer and the plug."""

    def __init__(self, model, card, work, stick=None):
        self.model, self.card, self.work, self.stick = model, card, work, stick
        self.qemu = None

    def power_on(self):
        assert self.qemu is None, "the computer is already on"
        self.monitor, self.agent = Channel("QEMU"), Channel("the serial port")
        ends = [self.monitor.far_end.fileno(), self.agent.far_end.fileno()]
        command = [
            *("setpriv", "--pdeathsig", "KILL", *self.model(self.card, self.work)),
            *("-accel", "tcg", "-nodefaults", "-display", "none"),
            *("-drive", f"id=card,if=none,format=raw,cache=unsafe,file={self.card.file}"),
            *("-chardev", f"socket,id=monitor,fd={ends[0]}", "-mon", "monitor,mode=control"),
            *("-chardev", f"socket,id=serial,fd={ends[1]}"),
            *("-serial", "chardev:serial"),
        ]
        if self.stick:
            command += ["-drive", f"id=stick,if=none,format=raw,file={self.stick}",
                        "-device", "usb-storage,drive=stick,removable=on"]
        self.qemu = subprocess.Popen(command, cwd=self.work, pass_fds=ends,
                                     stdin=subprocess.DEVNULL)
        self.monitor.far_end.close()
        self.agent.far_end.close()
        log = open(self.work / "console.log", "wb", buffering=0)
        threading.Thread(target=record, args=[self.agent.socket, log], daemon=True).start()
        self.monitor.receive(timeout=60)
        self.qmp("qmp_capabilities")

    def console(self):
        return (self.work / "console.log").read_text(errors="replace").replace("\r", "")

    def wait_for_console(self, pattern):
        return wait_until(lambda: re.search(pattern, self.console(), re.S),
                          f"{pattern!r} in {self.work}/console.log", BOOT_TIMEOUT, interval=0.5)


def record(port, log):
    with log, suppress(OSError):
        while data := port.recv(1 << 16):
            log.write(data)

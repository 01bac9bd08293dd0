"""A flashed copy of an image, as a computer with a card reader sees it."""

import shutil
import struct
import subprocess
import tempfile
from pathlib import Path

BOOT, SETTINGS, SYSTEM, STATE = range(4)
KERNEL_LINES = {"amd64": "EFI/debian/grub.cfg", "arm64": "cmdline.txt"}


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


class Fat:
    def __init__(self, file, offset=0):
        self.drive = f"{file}@@{offset}"

    def put(self, name, text):
        run("mcopy", "-o", "-i", self.drive, "-", f"::{name}", input=text.encode())

    def get(self, name):
        return run("mcopy", "-i", self.drive, f"::{name}", "-")

    def remove(self, name):
        run("mdel", "-i", self.drive, f"::{name}")

    def names(self):
        listing = run("mdir", "-i", self.drive, "-b", "-/", "::", text=True)
        return sorted(line.removeprefix("::/") for line in listing.splitlines())

    def label(self):
        return run("mlabel", "-i", self.drive, "-s", "::", text=True).split()[-1]


class Card:
    def __init__(self, image, arch, file):
        run("cp", "--sparse=always", image, file)
        self.arch, self.file = arch, Path(file)
        with open(file, "rb") as disk:
            table = list(struct.iter_unpack("<4xB3xII", disk.read(510)[446:]))
        self.types = [kind for kind, _, _ in table]
        self.spans = [(start * 512, count * 512) for _, start, count in table]
        self.boot, self.settings = (Fat(file, self.spans[each][0]) for each in (BOOT, SETTINGS))

    def read(self, partition):
        start, size = self.spans[partition]
        with open(self.file, "rb") as disk:
            disk.seek(start)
            return disk.read(size)

    def write(self, offset, data):
        with open(self.file, "r+b") as disk:
            disk.seek(offset)
            disk.write(data)

    def wipe(self, partition):
        start, size = self.spans[partition]
        self.write(start, bytes(size))

    def drop(self, partition):
        """Takes it out of the partition table."""
        self.write(446 + 16 * partition, bytes(16))

    def debugfs(self, partition, request, *options):
        device = f"{self.file}?offset={self.spans[partition][0]}"
        return run("/sbin/debugfs", *options, "-R", request, device, stderr=subprocess.DEVNULL)

    def add_to_kernel_line(self, words):
        name = KERNEL_LINES[self.arch]
        first, rest = self.boot.get(name).decode().split("\n", 1)
        self.boot.put(name, f"{first} {words}\n{rest}")

    def copy_state(self, folder):
        """Fills the folder anew with what a start would find if the power went now."""
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        with tempfile.NamedTemporaryFile(dir=folder.parent) as copy:
            copy.write(self.read(STATE))
            copy.flush()
            subprocess.run(["/sbin/e2fsck", "-y", "-E", "journal_only", copy.name],
                           capture_output=True)
            run("/sbin/debugfs", "-R", f"rdump / {folder}", copy.name, stderr=subprocess.DEVNULL)
        shutil.chown(folder, folder.parent.stat().st_uid)

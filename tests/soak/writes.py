"""What the real daemon writes to an ext4 disk for each spin of Orbit, by the kernel's count for the
block device. The history is full, as it is for most of a cabinet's life.

Usage: writes.py SPINS, for each of three stretches; 60 is one turn of the log.
"""

import subprocess
import sys
import time
from pathlib import Path

import state_disk
from guest import cabinet_on
from harness import VIRTIO
from harness.cabinet import STATE_DIR

INI = "[cabinet]\ngames = reels\n[attract]\nafter = 0\n"
PAST = ("press spin\nwait 20000\n" * 20 + "press new-game\nwait 2000\n" * 2) * 520
SPIN_SECONDS = 4  # ext4 commits its journal every five, so the pace matters
MOUNT = (f"mount -t ext4 -o noatime {state_disk.DEVICE} {STATE_DIR}\n"
         f"chown -R kioskade: {STATE_DIR}")


def make_used_disk(vm):
    state, ini, disk = vm.work / "state", vm.work / "past.ini", vm.work / "state.img"
    ini.write_text(INI)
    subprocess.run([vm.program, "replay", "-", "--size", "320x240", "--seed", "1", "--config", ini,
                    "--state-dir", state], input=PAST.encode(), check=True)
    # A card's blocks. Left to itself, mke2fs would give so small a disk smaller ones.
    subprocess.run(["/sbin/mke2fs", "-q", "-t", "ext4", "-b", "4096", "-E",
                    "lazy_itable_init=0,lazy_journal_init=0", "-d", state, disk, "256M"],
                   check=True, stdout=subprocess.DEVNULL)
    return disk


def plays(vm):
    return vm.query("SELECT last_sequence FROM seal")[0][0]


def commits(vm):
    """Opening the database as root would touch its files, and add to what is being counted."""
    return int.from_bytes(vm.get(f"{STATE_DIR}/state.db-tally")[:8], "little")


def written(vm):
    """Bytes and flushes, with nothing left waiting in memory."""
    vm.run(f"sync -f {STATE_DIR}")
    stat = vm.get(f"/sys/block/{Path(state_disk.DEVICE).name}/stat").split()
    return int(stat[6]) * 512, int(stat[15])


def spin(vm, count):
    """A press that only skips a celebration is no spin."""
    wanted = commits(vm) + count
    for _ in range(count * 3):
        vm.press("spc")
        time.sleep(SPIN_SECONDS)
        if commits(vm) >= wanted:
            return
    sys.exit("the cabinet takes no more spins")


def measure(vm, spins, stretch):
    earlier_plays, before = plays(vm), written(vm)
    spin(vm, spins)
    after, played = written(vm), plays(vm) - earlier_plays
    size, flushes = ((now - then) / played for now, then in zip(after, before))
    print(f"{stretch:32}{size / 1000:5.1f} KB and {flushes:.1f} flushes a spin", flush=True)


def main(spins):
    with cabinet_on(VIRTIO) as vm:
        state_disk.start_on(vm, make_used_disk(vm), INI, MOUNT)
        assert plays(vm) >= 10000, "the history is not full"
        spin(vm, 1)  # a run's first commit brings a backup
        backup = int(vm.run(f"stat -c %s {STATE_DIR}/state.db").stdout)
        print(f"{'a backup, at most hourly':32}{backup / 1000:5.0f} KB", flush=True)
        measure(vm, spins, "after a start, as the log grows")
        measure(vm, spins, "from then on")
        vm.run(f"mount -o remount,lazytime {STATE_DIR}")
        measure(vm, spins, "the same, mounted lazytime")


if __name__ == "__main__":
    main(int(sys.argv[1]))

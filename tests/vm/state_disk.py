"""A disk for the state alone, which outlasts its guest and can be stalled while the rest runs."""

import subprocess
import time

from devices import SETTLE
from harness.cabinet import STATE_DIR

DEVICE = "/dev/vdc"


def make(vm):
    disk = vm.work / "state.img"
    subprocess.run(["/sbin/mke2fs", "-q", "-t", "ext4", disk, "64M"], check=True)
    return disk


def start_on(vm, disk, ini, mount=f"mount -t ext4 {DEVICE} {STATE_DIR}"):
    file = {"driver": "file", "filename": str(disk), "cache": {"no-flush": True}}
    vm.qmp("blockdev-add", driver="raw", file=file, **{"node-name": "state"})
    vm.qmp("device_add", driver="virtio-blk-pci", drive="state")
    vm.write_config(ini)
    vm.run(f"systemctl stop kioskade; until [ -b {DEVICE} ]; do sleep 0.1; done\n"
           f"{mount}\nsystemctl start kioskade")
    time.sleep(SETTLE)

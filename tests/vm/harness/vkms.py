"""A virtual card with a true vblank, for the guest's kernel."""

import subprocess
from pathlib import Path

from .cache import cache_dir, digest, made_once

RECIPE = Path(__file__).resolve().parent / "build-vkms"


def load(vm, module="vkms"):
    release = vm.run("uname -r").stdout.strip()
    folder = made_once(cache_dir() / f"vkms-{release}-{digest(RECIPE)}",
                       lambda out: subprocess.run([RECIPE, out, release], check=True))
    vm.put("/run/vkms.ko", (folder / f"{module}.ko").read_bytes())
    vm.run("modprobe drm_shmem_helper; insmod /run/vkms.ko; udevadm settle")

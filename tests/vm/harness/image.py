"""The guest's Debian image, built once for each recipe and shared by every checkout."""

import os
import platform
import subprocess
from pathlib import Path

from .cache import cache_dir, digest, made_once

HERE = Path(__file__).resolve().parent
RECIPE = [HERE / "build-image", HERE / "init", HERE.parents[2] / "scripts/lib/debian-root"]


def build_image(folder):
    print(f"Building the VM image in {cache_dir()}", flush=True)
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    subprocess.run([*sudo, HERE / "build-image", folder], check=True)


def ensure_image():
    """Returns the folder that holds kernel, initrd and disk.img. Never write to them."""
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    return made_once(cache_dir() / f"vm-{release}-{digest(*RECIPE)}", build_image)

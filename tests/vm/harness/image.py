"""The guest's Debian image, built once for each recipe and shared by every checkout."""

import fcntl
import hashlib
import os
import platform
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
RECIPE = [HERE / "build-image", HERE / "init", HERE.parents[2] / "scripts/lib/debian-root"]


def cache_dir():
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "kioskade"


def ensure_image():
    """Returns the folder that holds kernel, initrd and disk.img. Never write to them."""
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in RECIPE)).hexdigest()
    image = cache_dir() / f"vm-{release}-{digest[:12]}"
    if image.exists():
        return image

    cache_dir().mkdir(parents=True, exist_ok=True)
    with open(cache_dir() / "vm.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not image.exists():
            print(f"Building the VM image in {image}", flush=True)
            with tempfile.TemporaryDirectory(dir=cache_dir(), prefix="unfinished-") as work:
                parts = Path(work) / "image"
                parts.mkdir()
                sudo = [] if os.geteuid() == 0 else ["sudo"]
                subprocess.run([*sudo, HERE / "build-image", parts], check=True)
                parts.rename(image)
    return image


if __name__ == "__main__":
    ensure_image()

"""Folders that are costly to make, and that several test runs may want at once."""

import fcntl
import hashlib
import os
import tempfile
from pathlib import Path


def cache_dir():
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "kioskade"


def digest(*parts):
    """A short name for these files' contents and these other values."""
    data = (part.read_bytes() if isinstance(part, Path) else repr(part).encode() for part in parts)
    return hashlib.sha256(b"".join(data)).hexdigest()[:12]


def made_once(folder, fill):
    """Returns the folder. The first to ask has fill(empty folder) make it; the others wait."""
    if folder.exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with open(f"{folder}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            with tempfile.TemporaryDirectory(dir=folder.parent, prefix="unfinished-") as work:
                parts = Path(work) / "parts"
                parts.mkdir()
                fill(parts)
                parts.rename(folder)
    return folder

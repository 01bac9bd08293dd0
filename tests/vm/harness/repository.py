"""An apt repository for a guest, which has no network."""

import subprocess

from .payload import pack

IN_GUEST = "/srv/repository"


def make_repository(work, status, wanted):
    """Adds what apt would fetch for `wanted`, given the guest's dpkg status. Returns its root."""
    root = work / "root"
    folder = root / IN_GUEST.lstrip("/")
    (folder / "partial").mkdir(parents=True, exist_ok=True)
    (work / "status").write_bytes(status)
    options = {
        "Dir::State::status": work / "status",
        "Dir::State::extended_states": work / "extended_states",
        "Dir::Cache": work,
        "Dir::Cache::archives": folder,
        "Debug::NoLocking": "yes",
    }
    fetch = ["apt-get", "install", "-qq", "--download-only", "--no-install-recommends"]
    subprocess.run([*fetch, *(f"-o{k}={v}" for k, v in options.items()), *wanted], check=True)
    index = subprocess.check_output(["dpkg-scanpackages", "."], cwd=folder)
    (folder / "Packages").write_bytes(index)
    return root


def offer_repository(guest, root):
    """Makes it the guest's only source. The second disk is read afresh, so it may be rewritten."""
    pack(root)
    guest.run(
        "blockdev --flushbufs /dev/vdb; tar -xf /dev/vdb -C / --no-overwrite-dir\n"
        "rm -f /etc/apt/sources.list.d/*\n"
        f"echo 'deb [trusted=yes] file:{IN_GUEST} ./' >/etc/apt/sources.list\n"
        "apt-get update -qq",
        timeout=300,
    )

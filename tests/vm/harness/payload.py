"""What a guest unpacks from its second disk: first the agent, and later the installed build."""

import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
AGENT_FILES = [HERE / "agent.py", HERE / "agent.service"]
ARCHIVE_BYTES = 256 << 20  # a guest is restored with another archive, on a disk of the same size


@dataclass(frozen=True)
class Payload:
    program: Path  # on the host
    archive: Path
    config_file: str  # in the guest


def pack(root):
    archive = root.with_suffix(".tar")
    as_root = ["--owner=0", "--group=0", "--mode=go=u,go-w"]
    subprocess.run(["tar", "-cf", archive, *as_root, "-C", root, "."], check=True)
    assert archive.stat().st_size <= ARCHIVE_BYTES, f"{archive} is too big for its disk"
    os.truncate(archive, ARCHIVE_BYTES)
    return archive


def make_agent_archive(work):
    root = work / "root"
    (root / "opt/harness").mkdir(parents=True)
    shutil.copy(HERE / "agent.py", root / "opt/harness")
    units = root / "etc/systemd/system"
    wanted = units / "multi-user.target.wants"
    wanted.mkdir(parents=True)
    shutil.copy(HERE / "agent.service", units)
    (wanted / "agent.service").symlink_to("../agent.service")
    return pack(root)


def make_payload(program, work):
    build = program.parent
    options = json.loads((build / "meson-info/intro-buildoptions.json").read_text())
    option = {each["name"]: each["value"] for each in options}
    prefix = Path(option["prefix"])
    assert str(prefix) in ("/usr", "/usr/local"), f"systemd does not search the prefix {prefix}"

    root = work / "root"
    install = ["meson", "install", "--quiet", "--no-rebuild", "-C", build, "--destdir", root]
    subprocess.run(install, check=True)
    config_file = prefix / option["sysconfdir"] / "kioskade/kioskade.ini"
    return Payload(program, pack(root), str(config_file))

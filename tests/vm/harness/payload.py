"""What a new disk unpacks on its first boot: the installed build, enabled, and the agent."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Payload:
    program: Path  # on the host
    archive: Path
    config_file: str  # in the guest


def make_payload(program, work):
    build = program.parent
    options = json.loads((build / "meson-info/intro-buildoptions.json").read_text())
    option = {each["name"]: each["value"] for each in options}
    prefix = Path(option["prefix"])
    assert str(prefix) in ("/usr", "/usr/local"), f"systemd does not search the prefix {prefix}"

    root = work / "root"
    install = ["meson", "install", "--quiet", "--no-rebuild", "-C", build, "--destdir", root]
    subprocess.run(install, check=True)

    (root / "opt/harness").mkdir(parents=True)
    shutil.copy(HERE / "agent.py", root / "opt/harness")
    units = root / "etc/systemd/system"
    wanted = units / "multi-user.target.wants"
    wanted.mkdir(parents=True)
    shutil.copy(HERE / "agent.service", units)
    (wanted / "agent.service").symlink_to("../agent.service")
    (wanted / "kioskade.service").symlink_to(prefix / "lib/systemd/system/kioskade.service")

    archive = work / "payload.tar"
    as_root = ["--owner=0", "--group=0", "--mode=go=u,go-w"]
    subprocess.run(["tar", "-cf", archive, *as_root, "-C", root, "."], check=True)
    return Payload(program, archive, str(prefix / option["sysconfdir"] / "kioskade/kioskade.ini"))

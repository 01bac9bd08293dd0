"""What a flashed card holds, before any computer starts from it."""

import re
import subprocess
from urllib.parse import urlsplit

import pytest
from cabinet import BUILD, PROGRAM
from card import SETTINGS, SYSTEM, run
from computer import pc, raspi3b

pytestmark = pytest.mark.parametrize("model", [pc, raspi3b], ids=["amd64", "arm64"])
FAT32_WITH_LBA = 0x0C


def test_any_computer_finds_a_readme_and_an_example_but_no_settings(flash, model, tmp_path):
    card = flash(model).card
    assert (card.types[SETTINGS], card.settings.label()) == (FAT32_WITH_LBA, "KIOSKADE")
    assert card.settings.names() == ["README.txt", "example.ini", "machines/"]
    (tmp_path / "partition").write_bytes(card.read(SETTINGS))
    run("/sbin/fsck.fat", "-n", tmp_path / "partition")
    (tmp_path / "kioskade.ini").write_bytes(card.settings.get("example.ini"))
    run(PROGRAM, "check-config", "--config", tmp_path / "kioskade.ini")


def test_no_password_works(flash, model):
    card = flash(model).card
    shadow, passwd = (
        [line.split(":")[1] for line in card.debugfs(SYSTEM, f"cat {file}").decode().splitlines()]
        for file in ("/etc/shadow", "/etc/passwd"))
    assert set(passwd) == {"x"} and len(shadow) == len(passwd)
    assert all(re.fullmatch(r"[!*]+", each) for each in shadow), shadow


def test_nothing_of_the_machine_that_built_it_stays(flash, model, tmp_path):
    card = flash(model).card
    (root := tmp_path / "root").mkdir()
    card.debugfs(SYSTEM, f"rdump /etc /var /root /usr/bin/kioskade {root}")
    archives = run("apt-get", "indextargets", "--format", "$(REPO_URI)", text=True).split()
    traces = {str(BUILD.parent), ".cache/kioskade", *(urlsplit(uri).hostname for uri in archives)}
    found = subprocess.run(["grep", "-rlF", "-f", "-", root], text=True, capture_output=True,
                           input="\n".join(filter(None, traces)))
    assert found.stdout == ""
    assert (root / "etc/hostname").read_text() == "kioskade\n"
    assert (root / "etc/machine-id").read_text() == ""
    assert not (root / "etc/resolv.conf").exists()

"""What root is told about the service is what the service finds."""

import os
import re

import pytest
from harness import SHAPES_ONLY
from test_lobby import PARTY


def test_a_refused_reload_fails_with_its_reason(vm):
    pid = vm.unit("MainPID")
    assert vm.reload("[display]\nrotation = 45\n", check=False).returncode != 0
    reason = f"{vm.config_file}:2: rotation"
    assert reason in vm.run("systemctl status kioskade").stdout
    direct = vm.run("kioskade reload", check=False)
    assert direct.returncode == 1 and reason in direct.stderr
    vm.reload(SHAPES_ONLY)
    assert (vm.unit("MainPID"), vm.unit("ActiveState")) == (pid, "active")


@pytest.mark.slow
def test_root_is_told_what_the_service_cannot_read(vm):
    def complaint(ini):
        assert vm.reload(ini, check=False).returncode != 0
        checked = vm.run("kioskade check-config", check=False)
        assert checked.returncode == 1
        assert checked.stderr.strip() in vm.run("kioskade doctor", check=False).stdout
        return checked.stderr

    vm.put("/home/pi/party.ini", PARTY)
    assert "anything under /home" in complaint("[reels]\nmachine = /home/pi/party.ini\n")

    machines = os.path.dirname(vm.config_file) + "/machines"
    vm.write_machine("party", PARTY.replace("glyph = 🎂", "image = star.png"))
    vm.run(f"cp /usr/local/share/kioskade/machines/orbit/star.png {machines}")
    for shut in (f"600 {machines}/star.png", f"700 {machines}", f"600 {vm.config_file}"):
        vm.run(f"chmod {shut}")
        cure = re.search("run: (.*)", complaint("[reels]\nmachine = party\n"))[1]
        vm.run(cure.replace("sudo ", "") + " && kioskade check-config && kioskade reload")

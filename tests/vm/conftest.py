import os
from pathlib import Path

import pytest
from harness import VIRTIO
from harness.cabinet import Cabinet
from harness.image import ensure_image
from harness.payload import make_payload

SOURCE = Path(__file__).resolve().parents[2]
running = []  # at most one guest, kept for the next test


def power_off():
    while running:
        guest = running.pop()
        guest.kill()
        (guest.work / "disk.qcow2").unlink()


def hardware_of(item):
    return item.callspec.params.get("vm", VIRTIO) if hasattr(item, "callspec") else VIRTIO


@pytest.fixture(scope="session")
def payload(tmp_path_factory):
    program = Path(os.environ.get("KIOSKADE", SOURCE / "build/kioskade")).resolve()
    yield make_payload(program, tmp_path_factory.mktemp("payload"))
    power_off()


@pytest.fixture
def vm(request, payload, tmp_path_factory):
    """A cabinet whose daemon has just started, with no state and the default settings.

    The guest goes on to the next test, so undo any other change to it, or call vm.kill().
    """
    hardware = hardware_of(request.node)
    if not (running and running[0].qemu and running[0].hardware == hardware):
        power_off()
        running.append(Cabinet(ensure_image(), payload, hardware, tmp_path_factory.mktemp("vm")))
        running[0].boot()
    running[0].kill_spawned()
    running[0].reset()
    return running[0]


def pytest_collection_modifyitems(items):
    """Puts tests on equal hardware together, so that they share a boot."""
    order = list(dict.fromkeys(map(hardware_of, items)))
    items.sort(key=lambda item: order.index(hardware_of(item)))


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    """Reports a failure with the guest's logs and screen, and trusts that guest no further."""
    report = (yield).get_result()
    if report.failed and running and "vm" in item.fixturenames:
        guest = running[0]
        report.sections.extend(guest.logs().items())
        if guest.qemu and guest.qemu.poll() is None and guest.hardware.gpu:
            guest.screen().save(guest.work / "screen.png")
            report.sections.append(("guest screen", str(guest.work / "screen.png")))
        guest.kill()

import os
from contextlib import closing
from pathlib import Path

import pytest
from harness import VIRTIO, snapshot
from harness.cabinet import Cabinet
from harness.image import ensure_image
from harness.payload import make_payload

SOURCE = Path(__file__).resolve().parents[2]
GUEST = pytest.StashKey()


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: only scripts/test --vm --all runs it")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("slow") and not os.environ.get("KIOSKADE_VM_ALL"):
            item.add_marker(pytest.mark.skip(reason="slow; scripts/test --vm --all runs it"))


@pytest.fixture(scope="session")
def payload(tmp_path_factory):
    program = Path(os.environ.get("KIOSKADE", SOURCE / "build/kioskade")).resolve()
    return make_payload(program, tmp_path_factory.mktemp("payload"))


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """One for all of a run's workers, so that they share its snapshots."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture
def vm(request, payload, run_folder, tmp_path_factory):
    """A guest of the test's own, whose daemon has just started with no state and an empty INI."""
    image, hardware = ensure_image(), getattr(request, "param", VIRTIO)
    start = snapshot.installed(image, payload, hardware, run_folder)
    with closing(Cabinet(image, payload, hardware, tmp_path_factory.mktemp("vm"))) as guest:
        guest.restore(start)
        request.node.stash[GUEST] = guest
        yield guest
    (guest.work / "disk.qcow2").unlink()


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    """Reports a failure with the guest's logs and screen."""
    report = (yield).get_result()
    guest = item.stash.get(GUEST, None)
    if report.failed and guest:
        report.sections.extend(guest.logs().items())
        if guest.qemu and guest.qemu.poll() is None and guest.hardware.gpu:
            guest.screen().save(guest.work / "screen.png")
            report.sections.append(("guest screen", str(guest.work / "screen.png")))
        guest.kill()

"""A guest of the VM tests' harness, for measurements that are too long to be tests."""

import os
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from harness import snapshot
from harness.cabinet import Cabinet
from harness.image import ensure_image
from harness.payload import make_payload

SOURCE = Path(__file__).resolve().parents[2]


@contextmanager
def cabinet_on(hardware):
    """The build is installed under its own unit, and has just started with an empty INI."""
    program = Path(os.environ.get("KIOSKADE", SOURCE / "build/kioskade")).resolve()
    with tempfile.TemporaryDirectory() as name:
        image, work = ensure_image(), Path(name)
        with closing(Cabinet(image, make_payload(program, work), hardware, work)) as vm:
            vm.restore(snapshot.booted(image, hardware))
            vm.install()
            yield vm

"""Makes what most tests start from, and is kept from run to run."""

from . import BOCHS, VIRTIO, snapshot
from .image import ensure_image

for hardware in VIRTIO, BOCHS:
    snapshot.booted(ensure_image(), hardware)

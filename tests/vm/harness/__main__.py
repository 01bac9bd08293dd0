"""Makes what most tests start from, and is kept from run to run."""

from . import VIRTIO, snapshot
from .image import ensure_image

snapshot.booted(ensure_image(), VIRTIO)

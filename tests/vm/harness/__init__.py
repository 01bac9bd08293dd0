"""Drives a real kernel, systemd and the installed daemon in QEMU. See docs/testing.md."""

import pytest

from .channel import wait_until
from .machine import Hardware

__all__ = ["BOCHS", "SHAPES_ONLY", "VIRTIO", "Hardware", "on", "wait_until"]

VIRTIO = Hardware()
BOCHS = Hardware(gpu="bochs-display")
SHAPES_ONLY = "[cabinet]\ngames = shapes\n"  # an INI with no lobby


def on(*hardware):
    """Runs a test once on each; without this, it runs on VIRTIO. A run on BOCHS is slow."""
    runs = [pytest.param(each, id=each.gpu, marks=[pytest.mark.slow] * (each == BOCHS))
            for each in hardware]
    return pytest.mark.parametrize("vm", runs, indirect=True)

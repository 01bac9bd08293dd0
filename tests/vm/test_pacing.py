"""Frames on vkms, whose timer is a true vblank at the mode's rate."""

import re
from collections import Counter

import pytest
from harness import SHAPES_ONLY, vkms, wait_until
from test_input import spins

pytestmark = pytest.mark.slow

TRACING = "/sys/kernel/tracing"
SPINS = 4


def flips_during_a_spin(vm):
    """The number of the refresh at which the kernel showed each frame, and its time."""
    vm.run(f"echo >{TRACING}/trace")
    before = spins(vm)
    wait_until(lambda: vm.press("spc") or vm.run("sleep 1.2") and spins(vm) > before, "a spin")
    trace = vm.get(f"{TRACING}/trace").decode()
    vm.run("sleep 6")
    found = re.findall(r"([\d.]+): drm_vblank_event_delivered: .* seq=(\d+)", trace)
    return [(int(sequence), float(time)) for time, sequence in found]


@pytest.mark.parametrize("hz, refreshes", [(60, 1), (75, 1), (120, 2), (144, 2)])
def test_flips_come_a_constant_number_of_refreshes_apart(vm, hz, refreshes):
    vkms.load(vm)
    # So small that even an emulated processor draws it in time.
    vm.reset(f"{SHAPES_ONLY}[display]\ncard = vkms\nmode = 320x240@{hz}\nforce = yes\n")
    assert f"320x240@{hz}" in vm.unit("StatusText")
    vm.run(f"mountpoint -q {TRACING} || mount -t tracefs none {TRACING}\n"
           f"echo 1 >{TRACING}/events/drm/drm_vblank_event_delivered/enable")
    flips_during_a_spin(vm)  # The emulator is slow the first time that it runs anything.

    gaps, seconds = Counter(), []
    for _ in range(SPINS):
        flips = flips_during_a_spin(vm)
        for (a, then), (b, now) in zip(flips, flips[1:]):
            gaps[b - a] += 1
            seconds.append(now - then)
    print(f"{hz} Hz: refreshes between flips {sorted(gaps.items())}")
    assert sorted(seconds)[len(seconds) // 2] == pytest.approx(refreshes / hz, rel=0.05)
    # The rest are stalls of the emulator, and frames in which nothing moved.
    assert min(gaps) == refreshes and gaps[refreshes] > 0.9 * gaps.total() > 150

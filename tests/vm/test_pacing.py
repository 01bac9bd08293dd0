"""Frames on vkms, whose timer is a true vblank at the mode's rate."""

import re
from collections import Counter, namedtuple

import pytest
from harness import SHAPES_ONLY, vkms, wait_until
from test_input import spins

pytestmark = pytest.mark.slow

TRACING = "/sys/kernel/tracing"
SPINS = 4

Flip = namedtuple("Flip", "refresh time lateness")


def flips_during_a_spin(vm):
    """The refresh at which the kernel showed each frame, and how late that refresh was."""
    vm.run(f"echo >{TRACING}/trace")
    before = spins(vm)
    wait_until(lambda: vm.press("spc") or vm.run("sleep 1.2") and spins(vm) > before, "a spin")
    trace = vm.get(f"{TRACING}/trace").decode()
    vm.run("sleep 6")
    due = dict(re.findall(r"drm_vblank_event: .* seq=(\d+), time=(\d+)", trace))
    found = re.findall(r"([\d.]+): drm_vblank_event_delivered: .* seq=(\d+)", trace)
    return [Flip(int(refresh), float(time), float(time) - int(due[refresh]) / 1e9)
            for time, refresh in found if refresh in due]


@pytest.mark.parametrize("hz, refreshes", [(60, 1), (75, 1), (120, 2), (144, 2)])
def test_flips_come_a_constant_number_of_refreshes_apart(vm, hz, refreshes):
    vkms.load(vm)
    # So small that even an emulated processor draws it in time.
    vm.reset(f"{SHAPES_ONLY}[display]\ncard = vkms\nmode = 320x240@{hz}\nforce = yes\n")
    assert f"320x240@{hz}" in vm.unit("StatusText")
    vm.run(f"mountpoint -q {TRACING} || mount -t tracefs none {TRACING}\n"
           f"cd {TRACING} && echo mono >trace_clock\n"
           "echo drm_vblank_event drm_vblank_event_delivered >set_event")
    flips_during_a_spin(vm)  # The emulator is slow the first time that it runs anything.

    gaps, seconds, early = Counter(), [], []
    for _ in range(SPINS):
        flips = flips_during_a_spin(vm)
        for before, flip in zip(flips, flips[1:]):
            gaps[flip.refresh - before.refresh] += 1
            seconds.append(flip.time - before.time)
            if flip.refresh - before.refresh < refreshes:
                early.append(flip)
    print(f"{hz} Hz: refreshes between flips {sorted(gaps.items())}; early: {early}")
    assert sorted(seconds)[len(seconds) // 2] == pytest.approx(refreshes / hz, rel=0.05)
    # The rest are stalls of the emulator, and frames in which nothing moved.
    assert gaps[refreshes] > 0.9 * gaps.total() > 150
    # The daemon hands a frame over an eighth of a period after the refresh that it must miss.
    # vkms refreshes when its interrupt comes, which a busy host can hold up for longer.
    assert all(flip.lateness > 1 / hz / 8 for flip in early)

"""The real daemon's memory, in QEMU at 1920x1080, while attract mode shows the default games.

Usage: memory.py MINUTES
"""

import sys
import time
from statistics import median

from guest import cabinet_on
from harness import Hardware

LIMIT_MIB = 48
LEVEL_MIB = 0.5  # the most that the last third's median may stand above the middle third's
SAMPLE_SECONDS = 5
LINES = 30
ATTRACT_AT_ONCE = "[attract]\nafter = 10\n"


def read_mib(vm, pid):
    lines = vm.get(f"/proc/{pid}/smaps_rollup").decode().splitlines()[1:]
    return {name.rstrip(":"): int(kib) / 1024 for name, kib, _ in map(str.split, lines)}


def watch(vm, seconds):
    """Prints the highest sample of each stretch, and returns every PSS."""
    pid, start, samples = vm.unit("MainPID"), time.monotonic(), []
    picture = vm.screen().tobytes()
    print("minute     PSS  anonymous   files     RSS  (MiB)")
    stretches = min(LINES, round(seconds / 20))
    for line in range(1, stretches + 1):
        stretch = []
        while not stretch or time.monotonic() < start + seconds * line / stretches:
            time.sleep(SAMPLE_SECONDS)
            stretch.append(read_mib(vm, pid))
        peak = max(stretch, key=lambda sample: sample["Pss"])
        print(f"{(time.monotonic() - start) / 60:6.1f} {peak['Pss']:7.1f} {peak['Pss_Anon']:10.1f} "
              f"{peak['Pss_File']:7.1f} {peak['Rss']:7.1f}", flush=True)
        samples += [sample["Pss"] for sample in stretch]
        before, picture = picture, vm.screen().tobytes()
        assert picture != before, "the screen stands still, so this is not attract mode"
    return samples


def main(minutes):
    with cabinet_on(Hardware(size=(1920, 1080))) as vm:
        vm.reset(ATTRACT_AT_ONCE)
        samples = watch(vm, minutes * 60)
    third = len(samples) // 3
    middle, last = median(samples[third:-third]), median(samples[-third:])
    is_level, is_under = last - middle <= LEVEL_MIB, max(samples) <= LIMIT_MIB
    print(f"Median PSS: {middle:.1f} MiB in the middle third and {last:.1f} MiB in the last, so "
          f"{'level' if is_level else 'STILL GROWING'}.\n"
          f"Highest: {max(samples):.1f} MiB, {'within' if is_under else 'OVER'} the limit of "
          f"{LIMIT_MIB} MiB.")
    return 0 if is_level and is_under else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))

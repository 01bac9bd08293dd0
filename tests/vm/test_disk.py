"""Full, read-only and volatile disks, and a clock that jumps, under the shipped unit."""

import pytest
from harness import SHAPES_ONLY, wait_until
from harness.cabinet import STATE_DIR

COIN_PLAY = SHAPES_ONLY + "play = coin\n[coins]\nstuck_after = 10000\n[attract]\nafter = 0\n"
FILL = f"cat /dev/zero >{STATE_DIR}/filler || true"


def start_on(vm, mount, ini=SHAPES_ONLY):
    vm.write_config(ini)
    vm.run(f"systemctl stop kioskade\n{mount}\nchown kioskade: {STATE_DIR}\n"
           "systemctl start kioskade")


def wait_for_news(vm, words, present=True):
    wait_until(lambda: (words in vm.unit("StatusText")) == present, f"the news of {words}")


def insert_coin(vm):
    """Waits out the pulse in the guest, whose clock may lag."""
    vm.key("5", True)
    vm.run("sleep 0.1")
    vm.key("5", False)


def wait_for_credits(vm, count):
    vm.wait_for_status(lambda now: now["credits"] == count, f"{count} credits")


def test_a_full_or_read_only_disk_is_waited_out_and_no_coin_is_lost(vm):
    start_on(vm, f"mount -t tmpfs -o size=8m none {STATE_DIR}", COIN_PLAY)
    wait_for_news(vm, "on tmpfs")
    insert_coin(vm)
    wait_for_credits(vm, 1)

    # By way of a second mount, the file system itself turns read-only, as it does after an error.
    vm.run(f"mount --bind {STATE_DIR} /mnt")
    remount = "mount -o remount,%s /mnt"
    troubles = [("is full", FILL, f"rm {STATE_DIR}/filler", False),
                ("is full", FILL, f"rm {STATE_DIR}/filler", True),
                ("is read-only", remount % "ro", remount % "rw", True)]
    for credits, (cause, spoil, mend, at_start) in enumerate(troubles, 2):
        vm.run(f"systemctl stop kioskade\n{spoil}\nsystemctl start kioskade" if at_start else spoil)
        pid = vm.unit("MainPID")
        if at_start:
            wait_for_news(vm, cause)
        insert_coin(vm)
        wait_for_news(vm, cause)
        assert cause in vm.run("kioskade status", check=False).stdout
        vm.run(mend)
        wait_for_news(vm, cause, present=False)
        wait_for_credits(vm, credits)
        assert vm.unit("MainPID") == pid
    vm.wait_for_replay()


@pytest.mark.slow
def test_only_an_overlay_that_forgets_is_warned_of(vm):
    assert vm.status()["warnings"] == []
    vm.run("modprobe overlay")
    for upper, extra, warned in (("/run/a", "", True), ("/var/b", "", False),
                                 ("/var/c", ",volatile", True)):
        vm.run(f"mkdir -p {upper}/upper {upper}/work {upper}/state\n"
               f"mount -t overlay -o lowerdir=/opt,upperdir={upper}/upper,workdir={upper}/work"
               f"{extra} none {upper}/state")
        log = vm.run(f"kioskade replay - --state-dir {upper}/state").stderr
        assert ("volatile overlay" in log) == warned


@pytest.mark.slow
def test_a_jumping_clock_disturbs_neither_a_spin_nor_the_order_of_plays(vm):
    vm.reset(SHAPES_ONLY)
    spin = vm.wait_for_replay().centre("spin")
    for count, jump in enumerate(("+1 year", "-2 years", "+1 hour"), 1):
        vm.tap(*spin)
        wait_until(lambda: len(vm.query("SELECT 1 FROM history WHERE kind = 'spin'")) == count,
                   "the spin to be saved")
        vm.run(f"date -s '{jump}'")
        vm.wait_for_replay("tap 0 0")
    times = [row[0] for row in
             vm.query("SELECT time FROM history WHERE kind = 'spin' ORDER BY sequence")]
    assert times[2] < times[0] < times[1]

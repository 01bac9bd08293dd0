"""QEMU is killed in the middle of play, and nothing that had been confirmed may be missing.

The state has a disk of its own. After each kill that disk goes into a guest fresh from the
snapshot, which has never seen it: as good as a boot, and far quicker.
"""

import random
import threading
import time
from collections import defaultdict

import pytest
import state_disk
from devices import HOLD
from harness import snapshot

# Games of three or four spins, so that credits are spent as well as bought.
COST = 5
INI = f"""
[cabinet]
games = shapes
play = coin
coins_per_credit = 2
[shapes]
start_balance = {3 * COST}
cost = {COST}
pay_three = 4
pay_two = 3
pay_one = 2
pay_pair = 0
"""


class Books:
    """What a reader sees, which SQLite allows only once it is committed."""

    def __init__(self, vm):
        self.plays = vm.query("SELECT * FROM history ORDER BY sequence")
        self.ledger = defaultdict(int, vm.query("SELECT key, value FROM ledger"))
        self.coins = self.ledger["meter.cabinet.coins"]
        self.spins = self.ledger["meter.shapes.plays"]
        self.balance = self.ledger["game.shapes.balance"]

    def total(self, owner, plus, minus=""):
        def add(names):
            return sum(self.ledger[f"meter.{owner}.{name}"] for name in names.split())

        return add(plus) - add(minus)

    def check_against(self, confirmed, coins_inserted):
        assert self.plays[:len(confirmed.plays)] == confirmed.plays
        assert confirmed.coins <= self.coins <= coins_inserted
        for key, value in confirmed.ledger.items():
            assert not key.startswith("meter.") or self.ledger[key] >= value, key
        assert self.spins == sum("spin" in play for play in self.plays)
        assert self.coins // 2 == self.total("cabinet", "credits_bought")
        assert self.ledger["credits"] == self.total(
            "cabinet", "credits_bought service_credits", "credits_spent credits_cleared"
        )
        assert self.balance == self.total("shapes", "granted won cheat_won", "wagered discarded")


def play_until_cut(vm, dice):
    """Returns the last books that were seen, and the most coins there can be."""
    first = books = Books(vm)
    coins, deadline = first.coins, time.monotonic() + 120
    cut = threading.Timer(dice.uniform(0, 1.5), vm.qemu.kill)
    try:
        while time.monotonic() < deadline:
            key = dice.choice(["5", "spc" if books.balance >= COST else "z"])
            coins += key == "5"
            vm.key(key, True)
            time.sleep(HOLD)
            vm.key(key, False)
            time.sleep(dice.uniform(0.02, 0.06))
            books = Books(vm)
            if not cut.ident and books.spins > first.spins and books.coins > first.coins:
                cut.start()
    except ConnectionError:
        assert cut.ident, "QEMU ended by itself"
        vm.kill()
        return books, coins
    pytest.fail(f"no spin and coin were saved: {books.ledger}")


@pytest.mark.parametrize("kills", [2, pytest.param(30, marks=pytest.mark.slow)])
def test_every_confirmed_play_and_coin_outlives_a_power_cut(vm, payload, run_folder, kills):
    start = snapshot.installed(vm.image, payload, vm.hardware, run_folder)
    disk, dice = state_disk.make(vm), random.Random(kills)
    state_disk.start_on(vm, disk, INI)
    for number in range(1, kills + 1):
        confirmed, coins_inserted = play_until_cut(vm, dice)
        vm.restore(start)
        state_disk.start_on(vm, disk, INI)
        books = Books(vm)
        print(f"kill {number}: {confirmed.spins} spins and {confirmed.coins} coins confirmed; "
              f"{books.spins} and {books.coins} found")
        books.check_against(confirmed, coins_inserted)
    print(dict(books.ledger))
    assert vm.status()["health"]["state"]["ok"]

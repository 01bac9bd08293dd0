"""Running unattended, on the real kernel: coins, standby and a broken INI."""

import pytest
from devices import IPAC, ZERO_DELAY, Device
from harness.channel import wait_until

# Runs in the guest, where the timing is. A bounce is one write, so that however long the guest
# stalls, no blip grows into a coin.
ACCEPTOR = """
import random, struct, sys, time
node, coin, spin, new_game, count = sys.argv[1], *map(int, sys.argv[2:])
dice, device = random.Random(count), open(node, "wb", buffering=0)

def send(code, *values):
    device.write(b"".join(struct.pack("16xHHi16xHHi", 1, code, v, 0, 0, 0) for v in values))

for number in range(count):
    if number % 25 == 12:
        time.sleep(5)
    for _ in range(dice.randrange(3)):
        send(coin, 1, 0)
        time.sleep(0.002)
    send(coin, 1, 0, 1)
    time.sleep(dice.uniform(0.02, 0.1))
    send(coin, 0, 1, 0)
    time.sleep(0.05)
    if number % 5 == 4:
        send(new_game if number == 4 else spin, 1, 0)
"""


@pytest.mark.slow
@pytest.mark.parametrize("model, codes", [
    pytest.param(ZERO_DELAY, "296 290 292", id="joystick"),
    pytest.param(IPAC, "6 57 44", id="keyboard"),
])
def test_200_bouncing_coins_during_spins_and_attract_mode_are_200(vm, model, codes):
    vm.reset("[cabinet]\ngames = shapes\nplay = coin\n[attract]\nafter = 1\n")
    board = Device(vm, model)
    vm.wait_for_status(lambda s: model.name.split()[0] in s["health"]["input"]["text"], "the board")
    vm.run(f"sleep 1.5; python3 -IS - {board.node} {codes} 200", input=ACCEPTOR, timeout=300)
    status = vm.wait_for_status(lambda s: s["meters"]["cabinet"]["coins"] >= 200, "200 coins")
    assert (status["meters"]["cabinet"]["coins"], status["credits"]) == (200, 199)
    assert status["meters"]["shapes"]["plays"] >= 10


def test_an_idle_screen_powers_down_and_a_key_brings_it_back(vm):
    def is_on():
        return vm.run("cat /sys/class/drm/card*-Virtual-1/dpms").stdout.strip() == "On"

    vm.reset("[attract]\nafter = 4\nscreen_off_after = 1\n")
    wait_until(lambda: not is_on(), "standby")
    vm.press("spc")
    wait_until(lambda: is_on() and vm.screen().getbbox(), "a picture")


def test_with_no_good_settings_the_screen_shows_the_error_and_coins_wait(vm):
    ini = "[cabinet]\nplay = coin\ncoins_per_credit = 2\n"
    vm.reset(ini + "gmaes = shapes\n")
    assert "no settings to run on" in vm.status()["health"]["config"]["text"]
    board = Device(vm, ZERO_DELAY)
    vm.wait_for_status(lambda s: "DragonRise" in s["health"]["input"]["text"], "the board")
    vm.run(f"sleep 0.5; python3 -IS - {board.node} 296 290 292 3", input=ACCEPTOR)
    assert vm.wait_for_status(lambda s: s["coin_part"] == 3, "three coins")["credits"] == 0
    vm.screen().save(vm.work / "error.png")
    assert vm.screen().getbbox()
    vm.reload(ini)
    assert vm.wait_for_status(lambda s: s["credits"] == 1, "a credit")["coin_part"] == 1

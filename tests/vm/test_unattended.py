"""Opening hours on a real screen and lamps, and settings that are changed at the cabinet."""

import devices
import pytest
from harness import SHAPES_ONLY, wait_until
from test_games import plug, service_menu
from test_sound import lit
from test_worn_controls import is_asleep

BOARD = devices.Model("Test coin board", "KEY_SPACE LED_MISC")


@pytest.mark.slow
def test_it_goes_dark_at_closing_time_counts_a_coin_and_opens_by_itself(vm):
    board = plug(vm, BOARD)
    vm.run("date -us '2031-01-06 16:59:40'")
    vm.reload("[cabinet]\nplay = coin\ntime_zone = Europe/Berlin\n[lamps]\ncoin = LED_MISC\n"
              "[coins]\nshortest_pulse = 1\n[schedule]\nopen = mon 08:00-18:00, 18:01-19:00\n")
    wait_until(lambda: lit(vm, board), "the coin lamp")
    wait_until(lambda: is_asleep(vm) and not lit(vm, board), "closing time", 60)
    vm.press("5")
    vm.wait_for_status(lambda status: status["credits"] == 1, "the coin")
    assert is_asleep(vm)
    vm.press("f2")
    wait_until(lambda: not is_asleep(vm) and vm.screen().getbbox(), "the service menu")
    vm.press("f2")
    wait_until(lambda: is_asleep(vm), "the screen to go off again")
    wait_until(lambda: not is_asleep(vm) and lit(vm, board), "opening time", 120)
    assert vm.run("date -u +%H:%M").stdout == "17:01\n"


@pytest.mark.slow
def test_an_unset_clock_keeps_it_open_until_the_menu_sets_it(vm):
    vm.run("date -us '2001-01-01 03:00'")
    vm.reload(SHAPES_ONLY + "[schedule]\nopen = sun 08:00-08:01\n")
    vm.wait_for_status(lambda now: "stays open" in now["health"]["clock"]["text"], "a warning")
    assert not is_asleep(vm)
    service_menu(vm)("set-up", "clock", "set")
    vm.wait_for_status(lambda status: status["health"]["clock"]["ok"], "the clock")
    vm.press("f2")
    wait_until(lambda: is_asleep(vm), "the screen to go off")


def test_a_price_that_is_set_by_touch_outlasts_a_restart(vm):
    service_menu(vm)("set-up", "price", "choice-2")
    wait_until(lambda: vm.query("SELECT * FROM ledger WHERE key = 'setting.cabinet.play'"),
               "a save")
    vm.run("systemctl restart kioskade")
    assert any("2 coins" in text.lower() for text in vm.wait_for_replay().dump["texts"])

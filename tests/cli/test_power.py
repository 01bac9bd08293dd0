"""The Power page where nothing has root. tests/vm/test_errands.py has the real thing."""

import pytest


@pytest.mark.parametrize("choice", ["restart", "shut-down"])
def test_it_asks_first_and_says_when_there_is_no_service(play, choice):
    session = play()
    session.do("press service")
    session.choose("power")
    assert "CANCEL" in session.choose(choice)["texts"]
    assert session.game("press select")["notice"] == ""
    session.tap(choice)
    assert "installed service" in session.tap("confirm")["game"]["notice"]
    assert session.tap("back")["game"]["page"] == "home"


def test_an_errand_run_by_hand_does_nothing(kioskade):
    assert "no request" in kioskade("errand", stdin="restart\n", status=1).stderr

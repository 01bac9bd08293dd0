"""What the tests do at a cabinet, all by touch."""

from harness import wait_until

PIN = "key-2", "key-5", "key-8", "key-0", "enter"
CLOCK = 0.01  # the share of the screen that the time of day may take up


def set_up(cabinet):
    assert cabinet.boot()["game"]["page"] == "language"
    cabinet.touch("choice-en", "keep", "arcade")
    cabinet.touch("choice-UTC", "year+1", leeway=CLOCK)
    year = int(cabinet.expected.dump["game"]["time"][:4])
    cabinet.touch("set", *PIN, *PIN)
    assert cabinet.qmp("qom-get", path="/machine", property="rtc-time")["tm_year"] + 1900 == year
    assert cabinet.touch("finish")["screen"] == "lobby"


def play(cabinet):
    """Spins Shapes once from the lobby, and returns the status that is then on the card."""
    cabinet.touch("shapes")
    cabinet.tap(*cabinet.place_of("spin"))

    def has_played():
        status = cabinet.status()
        return status.get("meters", {}).get("shapes", {}).get("plays") == 1 and status

    return wait_until(has_played, "a spin to be saved", timeout=120, interval=1)

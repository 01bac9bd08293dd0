"""Ways to work the service menu, and to read it."""

import random

PIN = "[service]\npin = 739184\n"
COIN = "[cabinet]\nplay = coin\n"
LAMPS = "[lamps]\nspin = LED_NUML\nback = LED_MISC\nservice = ACT\nprize = LED_MAIL\n"
CABINET = ["--config", "kioskade.ini", "--state-dir", "state"]
ACTIONS = ("up down left right select back start spin bet new-game cheat hint skip pause coin "
           "service").split()
BOARD = {action: f"BTN_TRIGGER_HAPPY{number}" for number, action in enumerate(ACTIONS, 1)}


def by_touch(session, control):
    return session.tap(control)


def by_stick(session, control):
    """Wanders there, which needs no knowledge of how the picture is turned."""
    ways = random.Random(1)
    controls = session.controls()
    for _ in range(2000):
        if controls[control]["focused"]:
            return session.do("press select")
        controls = session.controls(f"press {ways.choice(ACTIONS[:4])}")
    raise AssertionError(f"the stick does not reach {control}")


def menu(play, *arguments, **options):
    session = play(*arguments, **options)
    assert session.do("press service")["screen"] == "service"
    return session


def keys(pin):
    return [*(f"key-{digit}" for digit in pin), "enter"]


def push(signal, held=60):
    return f"on {signal}", f"wait {held}", f"off {signal}", "wait 600"


def all_lines(session, work):
    lines = list((game := session.game())["lines"])
    for _ in range(game["leaves"] - 1):
        lines += work(session, "next")["game"]["lines"]
    return lines


def meters(session, work):
    """{heading: {name: [since reset, lifetime]}}"""
    work(session, "meters")
    sheets = {}
    for name, *cells in all_lines(session, work):
        if cells[1:] == ["Lifetime"]:
            sheet = sheets[name] = {}
        else:
            sheet[name] = cells
    work(session, "back")
    return sheets


def spin(session, times, game="shapes"):
    session.do(f"open {game}")
    return [session.game("press spin", "wait 9000") for _ in range(times)]

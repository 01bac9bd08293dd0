"""Simulated pupils, who play through replay and read only the dump."""

import random

from solver import pair

TERM_INI = ("[cabinet]\ngames = crosssum\n[attract]\nafter = 0\n"
            "[crosssum]\npupils = class.csv\npractice = yes\ntables = 2 to 12\n")
TERM_ROUNDS = 36
TABLE_FACTS = [f"{a} * {b}" for b in range(2, 13) for a in range(1, b + 1)]


def drag(now, ends, prefix="cell"):
    rects = {control["id"]: control["rect"] for control in now["controls"]}
    boxes = [rects[f"{prefix}-{row}-{column}"] for row, column in ends]
    return "drag " + " ".join(f"{x + w // 2} {y + h // 2}" for x, y, w, h in boxes)


def pick(session, label):
    """Taps the tile with that label, on whichever page it is."""
    for _ in range(50):
        tiles = [each for each in session.controls("wait 1100").values() if each["label"] == label]
        if tiles:
            return session.tap(tiles[0]["id"])
        session.tap("next")
    raise AssertionError(f"there is no {label}")


def play_round(session, misses=lambda fact: False, thinks=lambda fact: 3000):
    """From its first target to its summary. Returns the facts that were asked."""
    now, asked = session.do(), []
    while (game := now["game"])["state"] != "over":
        if game["state"] != "playing":
            now = session.do("press start")
            continue
        ends, fact = pair(game)
        asked.append(fact)
        wrong = [drag(now, pair(game, right=False)[0])] if misses(fact) else []
        now = session.do(f"wait {thinks(fact)}", *wrong, drag(now, ends))
    return asked


def play_term(session, names, rounds):
    """Each pupil misses three facts four times in five, and slips on one in 30 of the rest."""
    dice = random.Random(1)
    planted = {name: dice.sample(TABLE_FACTS, 3) for name in names}
    session.do("press start")
    for _ in range(rounds):
        for name in names:
            pick(session, name)
            play_round(session,
                       lambda fact: dice.random() < (4 / 5 if fact in planted[name] else 1 / 30),
                       lambda fact: dice.randint(2000, 6000))
            session.do("wait 1100")
            session.tap("next-pupil")
    return planted


def judge_term(report, planted):
    """The shares of planted and of other facts that are called weak; how often each was asked."""
    groups = {True: [], False: []}
    for pupil in report["pupils"]:
        for fact in pupil["facts"]:
            groups[fact["fact"] in planted[pupil["name"]]].append(fact)
    sizes = {True: 3 * len(planted), False: (len(TABLE_FACTS) - 3) * len(planted)}
    return ([sum(row["standing"] == "weak" for row in groups[key]) / sizes[key] for key in groups],
            [sum(row["asked"] for row in groups[key]) / sizes[key] for key in groups])

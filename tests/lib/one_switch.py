"""A player who can only wait, and press one switch."""

from solver import answer

STEP_MS = 1000


class Bot:
    def __init__(self, session, step=STEP_MS, before_press=lambda control: None):
        self.session, self.step, self.before_press = session, step, before_press

    def pick(self, target):
        """Presses when the focus is on the control: first on its row, if it is in a grid."""
        for _ in range(80):
            focused = {each["id"]: each for each in self.session.do()["controls"]
                       if each["focused"]}
            if target not in focused:
                self.session.do(f"wait {self.step}")
                continue
            self.before_press(focused[target])
            dump = self.session.do("press select", f"wait {self.step // 2}")
            if len(focused) == 1:
                return dump
        raise AssertionError(f"the scan does not reach {target}")

    def walk(self, path):
        return [self.pick(control) for control in path.split()][-1]

    def solve(self):
        return self.walk(" ".join(answer(self.session.game())))["game"]

    def spin_until_ahead(self, start):
        for _ in range(300):
            game = self.session.game("wait 9000")
            if game["balance"] > start and not game["free_spins"]:
                return game["balance"]
            self.pick("spin")
        raise AssertionError("the machine never paid")

    def end_slot_game(self):
        self.walk("new-game new-game sign")

    def end_crosssum(self):
        self.walk("quit quit start")

    def sign(self, initials):
        self.walk(" ".join(f"letter-{letter}" for letter in initials.lower()) + " start")

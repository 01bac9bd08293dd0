"""Small machines made up at random, and their rules written a second time, as plainly as can be."""

import itertools
import math
import random
from dataclasses import dataclass, field
from fractions import Fraction

BETS = (1, 3)


@dataclass
class Symbol:
    role: str = "plain"
    pays: tuple = ()
    multiplier: int = 1
    each: bool = False
    free_spins: tuple = ()


@dataclass
class Win:
    match: list  # of "any", "same", or a tuple of names
    any_order: bool
    wild: bool
    pays: tuple  # one amount, or one for each bet


@dataclass
class Machine:
    reels: int
    rows: int
    ways: bool
    cost: int
    multiplier: int
    retrigger: bool
    symbols: dict = field(default_factory=dict)
    strips: list = field(default_factory=list)
    weights: dict = field(default_factory=dict)
    lines: list = field(default_factory=list)
    wins: list = field(default_factory=list)

    def stands_in(self, wild, name):
        return (self.symbols[wild].role == "wild" and wild != name
                and self.symbols[name].role in ("plain", "wild"))

    def times(self, standing_in):
        return math.prod(self.symbols[name].multiplier
                         ** (standing_in.count(name) if self.symbols[name].each else 1)
                         for name in set(standing_in))

    def run_pays(self, line, bet):
        for name, symbol in self.symbols.items():
            run = list(itertools.takewhile(lambda c: c == name or self.stands_in(c, name), line))
            if run and symbol.pays and symbol.role != "scatter":
                yield bet * symbol.pays[len(run) - 1] * self.times([c for c in run if c != name])

    def win_pays(self, line, win, bet):
        amount = win.pays[0] * bet if len(win.pays) == 1 else win.pays[BETS.index(bet)]
        sames = [name for name, symbol in self.symbols.items()
                 if symbol.role not in ("loser", "blank")] if "same" in win.match else [None]
        for cells in set(itertools.permutations(line)) if win.any_order else [line]:
            for same in sames:
                standing_in = []
                for cell, entry in zip(cells, win.match):
                    wanted = (same,) if entry == "same" else entry
                    if entry != "any" and win.wild and any(self.stands_in(cell, n) for n in wanted):
                        standing_in.append(cell)
                    elif entry != "any" and cell not in wanted:
                        break
                else:
                    yield amount * self.times(standing_in)

    def ways_pay(self, columns, bet):
        for name, symbol in self.symbols.items():
            if not symbol.pays or symbol.role == "scatter":
                continue
            fitting = [[c for c in column if c == name or self.stands_in(c, name)]
                       for column in columns]
            run = list(itertools.takewhile(bool, fitting))
            for way in itertools.product(*run) if run else ():
                yield bet * symbol.pays[len(run) - 1] * self.times([c for c in way if c != name])

    def judge(self, columns, bet):
        """What the lines or ways pay, what the scatters pay, and the free spins."""
        won = sum(self.ways_pay(columns, bet)) if self.ways else 0
        for rows in self.lines:
            line = tuple(column[row] for column, row in zip(columns, rows))
            won += max([0, *self.run_pays(line, bet),
                        *(pays for win in self.wins for pays in self.win_pays(line, win, bet))])
        scattered = spins = 0
        for name, symbol in self.symbols.items():
            count = sum(column.count(name) for column in columns)
            if symbol.role == "scatter" and count:
                scattered += bet * self.cost * symbol.pays[:count][-1]
                spins += symbol.free_spins[:count][-1]
        return won, scattered, spins

    def columns(self, reel):
        if self.strips:
            strip = self.strips[reel]
            return [(tuple((strip * 5)[stop:stop + self.rows]), Fraction(1, len(strip)))
                    for stop in range(len(strip))]
        stops = sum(weights[reel] for weights in self.weights.values())
        shown = [name for name, weights in self.weights.items() if weights[reel]]
        return [(cells, math.prod(Fraction(self.weights[c][reel], stops) for c in cells))
                for cells in itertools.product(shown, repeat=self.rows)]

    def screens(self, bet):
        """Each is its chance, and what judge gives."""
        return [(math.prod(chance for _, chance in screen),
                 *self.judge([cells for cells, _ in screen], bet))
                for screen in itertools.product(*map(self.columns, range(self.reels)))]

    def text(self):
        def listed(items):
            return ", ".join(map(str, items))

        out = ["[machine]", f"reels = {self.reels}", f"rows = {self.rows}", f"cost = {self.cost}",
               f"bets = {listed(BETS)}", f"pay = {'ways' if self.ways else 'lines'}",
               "start_balance = 100000", "[free-spins]", f"multiplier = {self.multiplier}",
               f"retrigger = {self.retrigger}"]
        for heading, rows in (("strips", self.strips),
                              ("lines", [[row + 1 for row in line] for line in self.lines])):
            out += [f"[{heading}]"] * bool(rows)
            out += [f"{number} = {listed(row)}" for number, row in enumerate(rows, 1)]
        for name, symbol in self.symbols.items():
            keys = {"role": symbol.role, "pays": listed(symbol.pays),
                    "free_spins": listed(symbol.free_spins),
                    "weight": listed(self.weights.get(name, ()))}
            if symbol.role == "wild":
                keys.update(multiplier=symbol.multiplier,
                            multiplies="each" if symbol.each else "once")
            out += [f"[symbol {name}]", *(f"{key} = {it}" for key, it in keys.items() if it)]
        for number, win in enumerate(self.wins):
            match = (entry if isinstance(entry, str) else "|".join(entry) for entry in win.match)
            out += [f"[win w{number}]", f"match = {listed(match)}", f"pays = {listed(win.pays)}",
                    f"order = {'any' if win.any_order else 'fixed'}", f"wild = {win.wild}"]
        return "\n".join(out) + "\n"


def make_up_symbols(dice, reels):
    def run():
        return tuple(dice.choice([0, 0, 1, 2, 5, 20]) for _ in range(reels))

    symbols = {"a": Symbol(pays=run()), "b": Symbol(pays=dice.choice([(), run()]))}
    for name in dice.sample(["w", "v", "s", "t", "gap", "dud"], dice.randint(2, 4)):
        if name in "wv":
            symbols[name] = Symbol("wild", dice.choice([(), run()]), dice.randint(1, 3),
                                   dice.random() < 0.5)
        elif name in "st":
            symbols[name] = Symbol("scatter", run()[:dice.randint(1, 3)],
                                   free_spins=dice.choice([(0,), (0, 0, 2), (0, 1, 3)]))
        else:
            symbols[name] = Symbol("blank" if name == "gap" else "loser")
    return symbols


def make_up(seed):
    """The seed goes round the kinds: lines or ways, on strips or by weights."""
    dice = random.Random(seed)
    ways, has_strips = seed % 2 == 1, seed % 4 < 2
    reels = dice.choice([3, 3, 4, 5, 6] if has_strips else [3, 3, 4])
    rows = dice.randint(1, 5) if has_strips else dice.randint(1, 2 if reels == 3 else 1)
    machine = Machine(reels, rows, ways, dice.randint(1, 5), dice.randint(1, 3),
                      dice.random() < 0.6, make_up_symbols(dice, reels))
    names = list(machine.symbols)
    if has_strips:
        machine.strips = [dice.choices(names, k=dice.randint(2, {3: 7, 4: 4}.get(reels, 3)))
                          for _ in range(reels)]
    else:
        shown = [dice.sample(names, 3 if rows > 1 else 4) for _ in range(reels)]
        machine.weights = {name: [dice.randint(1, 4) * (name in on) for on in shown]
                           for name in names}
    for _ in range(0 if ways else dice.randint(1, 4)):
        machine.lines.append([dice.randrange(rows) for _ in range(reels)])
    named = [name for name in names if name != "dud"]
    for _ in range(0 if ways else dice.randint(0, 3)):
        match = [dice.choice(["any", "same", tuple(dice.sample(named, dice.randint(1, 2)))])
                 for _ in range(reels)]
        machine.wins.append(Win(match, reels < 5 and dice.random() < 0.5, dice.random() < 0.7,
                                tuple(dice.randint(1, 30) for _ in range(dice.randint(1, 2)))))
    return machine

"""Finds CrossSum's answers from a dump alone."""

from fractions import Fraction


def value_of(terms):
    """Sums products, as school arithmetic does. None if it divides by zero."""
    terms = ["0", *terms] if terms[0] == "-" else terms
    products = [Fraction(terms[0])]
    for sign, number in zip(terms[1::2], map(Fraction, terms[2::2])):
        if sign in "+-":
            products.append(number if sign == "+" else -number)
        elif sign == "/" and number == 0:
            return None
        else:
            products[-1] *= number if sign == "*" else 1 / number
    return sum(products)


def runs(grid):
    size = len(grid)
    for row in range(size):
        for column in range(size):
            is_number = (row + column) % 2 == 0
            if not is_number and grid[row][column] != "-":
                continue
            for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                for length in range(3 if is_number else 4, size + 1, 2):
                    cells = [(row + down * i, column + across * i) for i in range(length)]
                    if all(0 <= n < size for n in cells[-1]):
                        yield (["cell-%d-%d" % cell for cell in (cells[0], cells[-1])],
                               value_of([grid[r][c] for r, c in cells]))


def answer(game, right=True):
    target = Fraction(game["target"])
    return next(ends for ends, value in runs(game["grid"]) if (value == target) == right)


def pair(game, right=True):
    """The ends of a run of two numbers, as (row, column), and its fact as the report writes it."""
    grid = game["grid"]
    for ends, value in runs(grid):
        (r0, c0), (r1, c1) = places = [tuple(map(int, end.split("-")[1:])) for end in ends]
        if abs(r1 - r0) + abs(c1 - c0) == 2 and (value == Fraction(game["target"])) == right:
            sign, numbers = grid[(r0 + r1) // 2][(c0 + c1) // 2], [grid[r0][c0], grid[r1][c1]]
            return places, f" {sign} ".join(sorted(numbers, key=Fraction) if sign in "+*"
                                            else numbers)
    raise AssertionError(f"no two numbers will do in {game}")


def stick_moves(cursor, ends):
    """A duellist's presses from the cursor, in a 5x5 grid with no minus."""
    (row, column), ((r0, c0), (r1, c1)), moves = cursor, ends, []
    while row != r0:
        moves.append("down" if row < r0 else "up")
        row, column = row + (1 if row < r0 else -1), 3 if column == 4 else column ^ 1
    moves += ["right" if column < c0 else "left"] * (abs(c0 - column) // 2)
    way = {(0, 2): "right", (0, -2): "left", (2, 0): "down", (-2, 0): "up"}[r1 - r0, c1 - c0]
    return [*moves, "select", way, "select"]

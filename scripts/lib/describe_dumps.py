"""Turns replay's dump lines, on standard input, into lines that a person can read."""

import json
import sys
from typing import Any


def describe_reel(reel: str | dict[str, str]) -> str:
    return reel if isinstance(reel, str) else "{shading} {color} {shape}".format(**reel)


def describe_game(game: dict[str, Any]) -> str:
    if "reels" in game:
        reels = " | ".join(map(describe_reel, game["reels"]))
        return f"balance ${game['balance']:<5,} won ${game['win']:<5,} {reels}"
    facts = (f"{name} {value}" for name, value in game.items() if isinstance(value, (str, int)))
    return ", ".join(facts)


def main() -> None:
    print()
    for line in sys.stdin:
        dump = json.loads(line)
        print(f"  {dump['screen']:<13} {describe_game(dump.get('game') or {})}".rstrip())


if __name__ == "__main__":
    main()

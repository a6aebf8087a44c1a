"""The two crowds' odds in icepool or dyce: `peer_odds.py LIBRARY CROWD.json` prints them as rite does."""

import json
import sys
from collections import Counter
from fractions import Fraction
from typing import Any


def summed(library: str, chances: list[Fraction]) -> dict[int, Fraction]:
    """How many of these independent things happen. Like ones are rolled together, as both libraries advise."""
    total: Any = None
    for chance, count in Counter(chances).items():
        ways = {hits: ways for hits, ways in enumerate([(1 - chance).numerator, chance.numerator]) if ways}
        group = count @ die(library, ways)
        total = group if total is None else total + group
    return as_fractions(total)


def die(library: str, ways: dict[int, int]) -> Any:
    if library == "icepool":
        import icepool  # type: ignore[import-untyped]

        return icepool.Die(ways)
    import dyce

    return dyce.H(ways)


def as_fractions(rolled: Any) -> dict[int, Fraction]:
    total = sum(ways for _, ways in rolled.items())
    return {int(result): Fraction(ways, total) for result, ways in rolled.items()}


def down(library: str, crowd: list[list[int]]) -> list[tuple[Fraction, dict[int, Fraction]]]:
    damage = as_fractions(3 @ die(library, dict.fromkeys(range(1, 7), 1)))

    def risk(save: int, hp: int) -> Fraction:
        saved = Fraction(21 - save, 20)
        full = sum((chance for dealt, chance in damage.items() if dealt >= hp), Fraction(0))
        half = sum((chance for dealt, chance in damage.items() if dealt // 2 >= hp), Fraction(0))
        return saved * half + (1 - saved) * full

    backlash = summed(library, [risk(save, hp) for save, hp in crowd])
    return [(Fraction(11, 20), {0: Fraction(1)}), (Fraction(9, 20), backlash)]


def affected(library: str, nerves: list[int]) -> list[tuple[Fraction, dict[int, Fraction]]]:
    def given(face: int) -> dict[int, Fraction]:
        return summed(library, [1 - Fraction(max(0, nerve - face + 1), 20) for nerve in nerves])

    return [(Fraction(9, 20), {0: Fraction(1)}), *((Fraction(1, 20), given(face)) for face in range(5, 16))]


def main(library: str, path: str) -> None:
    with open(path) as file:
        crowd = json.load(file)
    cases = down(library, crowd) if isinstance(crowd[0], list) else affected(library, crowd)
    counts = range(len(crowd) + 1)
    print(json.dumps([str(sum(chance * ways.get(count, 0) for chance, ways in cases)) for count in counts]))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])

"""Varied Python that ruff finds nothing wrong with."""

from random import Random

from rituals import WORDS, prose


def definition(dice: Random, number: int) -> str:
    a, b, c = dice.sample(WORDS, k=3)
    limit, words = dice.randint(1, 999), prose(dice, 3, 9)
    return dice.choice(
        [
            f'def {a}_{number}({b}, {c}={limit}):\n    """{words}."""\n    if {b} > {c}:\n        return {b} - {c}\n'
            f"    return [{a} * 2 for {a} in range({b})]\n",
            f"class {a.title()}{number}:\n    # {words}\n    def __init__(self, {b}):\n        self.{b} = {b}\n"
            f"        self.{c} = {limit}\n",
            f"def {a}_{number}({b}):\n    {c} = {{}}\n    for key, value in {b}.items():\n"
            f'        {c}[key] = f"{{value}} {words}"\n    return {c}\n',
            f'{a.upper()}_{number} = {{"{b}": {limit}, "{c}": "{words}"}}\n',
        ]
    )


def module(dice: Random, size: int) -> str:
    """Exactly `size` bytes: whole definitions, then a comment to make up the rest."""
    parts: list[str] = []
    while len(part := definition(dice, len(parts)) + "\n\n") + 4 <= size:
        parts.append(part)
        size -= len(part)
    return "".join(parts) + "# a".ljust(size - 1, "h") + "\n"

"""Campaigns that are large in one way each, as the text of each file."""

import re
from random import Random

import rituals

CAMPAIGN = "Campaign: Wide\nAudience: players\n"
HOLDER = rituals.numbered_name(0)


def roster(dice: Random, size: int) -> str:
    return "".join(rituals.character(dice, number) for number in range(size))


def many_files(dice: Random, size: int) -> dict[str, str]:
    scripts = {f"shelf{n % 100}/{n}.rite": rituals.ritual(dice, n, rituals.numbered_name(n % 6)) for n in range(size)}
    return scripts | {"roster.rite": roster(dice, 6)}


def many_entries(dice: Random, size: int) -> dict[str, str]:
    return {"all.rite": "\n".join(many_files(dice, size).values())}


def many_errors(dice: Random, size: int) -> dict[str, str]:
    slips = "Ritual: R{0}\nSytem: osr\nLabor: {1}\nColour: {1}\nCaster: {2}\n{1}\n\n"
    return {
        "all.rite": "".join(slips.format(n, rituals.prose(dice, 1, 3), rituals.name(dice)) for n in range(size // 5))
    }


def large_roster(dice: Random, size: int) -> dict[str, str]:
    strangers = "\n".join(rituals.ritual(dice, number) for number in range(size // 10))
    return {"roster.rite": roster(dice, size), "all.rite": strangers, "crowd.rite": rituals.resisting([11])}


def large_crowd(dice: Random, size: int) -> dict[str, str]:
    return {"crowd.rite": rituals.crowd([(dice.randint(5, 18), dice.randint(2, 18)) for _ in range(size)], "3d6")}


def many_variants(dice: Random, size: int) -> dict[str, str]:
    """Each ritual has nine others based on it."""

    def variant(number: int) -> str:
        return f"Ritual: Variant {number}\nBased on: Base {number // 10}\nBonus: 1, {rituals.prose(dice, 2, 4)}\n"

    def base(number: int) -> str:
        return "\n".join(rituals.heartbreaker(dice, f"Base {number // 10}", None)) + "\n"

    return {"all.rite": "\n".join((variant if number % 10 else base)(number) for number in range(size))}


def events(dice: Random, numbers: range) -> str:
    def event(number: int) -> str:
        who, when = rituals.numbered_name(dice.randrange(1, 6)), f"day {number}, 00:00"
        return (
            f"\nEvent: {number}, cast Ward\nWhen: {when}\nTakes: 1 day\nTotals: power 2, cost 1, needs 15\n"
            f"Roll: {who}, casting, {dice.randint(1, 15)}, at the table\nOutcome: success\n"
            f"Change: {who}, HP {dice.choice(['-1', '+2'])}\nBegins: Ward, lasts 8 hours\n"
        )

    return "".join(map(event, numbers))


def long_journal(dice: Random, size: int) -> dict[str, str]:
    """It starts with an item and a held spell, for the commands that need one."""
    first = (
        "Journal: format 1\n\nEvent: 1, cast Hush\nWhen: day 1, 00:00\nTakes: 1 day\nSystem: five by five\n"
        f"Item: Jar, charges +6\nBegins: Hush, lasts while concentrating\nHeld by: {HOLDER}, Nerve 12\n"
    )
    return {
        "roster.rite": roster(dice, 6),
        "crowd.rite": f"Spell: Crowd\nSystem: five by five\nCaster: {HOLDER}\nBase DN: 4\n",
        "journal.rite": first + events(dice, range(2, size + 1)),
    }


def parted_journal(dice: Random, size: int) -> dict[str, str]:
    """As git leaves it when two branches have each added a twentieth."""
    shared = size - size // 10
    files = long_journal(dice, shared)
    ours, theirs = (events(dice, range(shared + 1, shared + size // 20)) for _ in range(2))
    return files | {"journal.rite": f"{files['journal.rite']}<<<<<<< HEAD\n{ours}=======\n{theirs}>>>>>>> tuesday\n"}


def revised(files: dict[str, str]) -> dict[str, str]:
    """What changes between two games: one file in ten, and one character's level."""
    rituals_now = {name: text + "Bonus: 1, practice\n" for name, text in files.items() if name.endswith("0.rite")}
    return rituals_now | {
        "roster.rite": re.sub(r"(level|cleric|fighter|thief|user|druid) \d", r"\1 6", files["roster.rite"], count=1)
    }

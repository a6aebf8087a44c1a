"""Campaigns that are large in one way each, as the text of each file."""

import re
import subprocess
from pathlib import Path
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


def events(dice: Random, numbers: range, ritual: str = "Ward") -> str:
    def event(number: int) -> str:
        who, when = rituals.numbered_name(dice.randrange(1, 6)), f"day {number}, 00:00"
        return (
            f"\nEvent: {number}, cast {ritual}\nWhen: {when}\nTakes: 1 day\nTotals: power 2, cost 1, needs 15\n"
            f"Roll: {who}, casting, {dice.randint(1, 15)}, at the table\nOutcome: success\n"
            f"Change: {who}, HP {dice.choice(['-1', '+2'])}\nBegins: {ritual}, lasts 8 hours\n"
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


def git(folder: Path, *steps: str, status: int = 0) -> None:
    program = ["git", "-c", "user.name=GM", "-c", "user.email=gm@example.com", "-c", "gc.auto=0"]
    for step in steps:
        if subprocess.run([*program, *step.split()], cwd=folder, capture_output=True, check=False).returncode != status:
            raise SystemExit(f"`git {step}` didn't end with {status}")


COMMIT = ["add --all", "commit --message=Game"]


def revise(folder: Path, size: int) -> None:
    """A commit, and what changes between two games: one file in ten, and one character's level."""
    git(folder, "init", *COMMIT, "gc")
    for script in folder.glob("*/*0.rite"):
        script.write_text(script.read_text() + "Bonus: 1, practice\n")
    roster = folder / "roster.rite"
    roster.write_text(re.sub(r"(level|cleric|fighter|thief|user|druid) \d", r"\1 6", roster.read_text(), count=1))


def part_ways(folder: Path, size: int) -> None:
    """Two branches each add a twentieth to the journal, and git leaves them in conflict."""
    journal = folder / "journal.rite"
    shared = journal.read_text()
    git(folder, "init --initial-branch=main", *COMMIT, "branch tuesday")
    for seed, branch in enumerate(["tuesday", "main"]):
        git(folder, f"checkout {branch}")
        journal.write_text(shared + events(Random(seed), range(size + 1, size + size // 20), branch))
        git(folder, *COMMIT)
    git(folder, "merge tuesday", status=1)

"""Varied, sound scripts, the same for a given seed."""

from random import Random

WORDS = """ash barrow bell bone bread candle chalk cinder coal crow dawn dust ember fog frost gate grave harvest iron
lantern marsh midnight mill mist moon oak penny rail rain river rust salt shadow smoke stone storm thorn tide tin well
whistle wind winter wolf""".split()
SYLLABLES = "al an bar bel bro cor da dun el fen gar hal is jor ka lin ma mor ny os pe quil ra sa til ul ver wy".split()
CLASSES = ["cleric", "fighter", "thief", "magic-user", "druid"]
MONSTERS = ["goblins", "orcs", "wights", "bandits", "wolves", "skeletons", "marines"]


def prose(dice: Random, least: int, most: int) -> str:
    return " ".join(dice.choices(WORDS, k=dice.randint(least, most)))


def name(dice: Random) -> str:
    return "".join(dice.choices(SYLLABLES, k=dice.randint(4, 5))).title()


def numbered_name(number: int) -> str:
    """A name of its own for each number, no slip away from any other."""
    digits = [(number // len(SYLLABLES) ** place) % len(SYLLABLES) for place in range(4)]
    return "".join(SYLLABLES[digit] for digit in [*digits, sum(digits) % len(SYLLABLES)]).title() + "th"


def adventurer(dice: Random, who: str, wisdom: bool) -> str:
    level, calling, hp = dice.randint(1, 5), dice.choice(CLASSES), dice.randint(24, 40)
    score = dice.randint(11, 14)
    if dice.random() < 0.7:
        return f"{who}, level {level} {calling}, {f'Wisdom {score}, ' if wisdom else ''}{hp} HP"
    return f"{who} ({calling} {level}, {f'wis {score}, ' if wisdom else ''}hp {hp})"


def heartbreaker(dice: Random, title: str, caster: str | None) -> list[str]:
    lines = [f"Ritual: {title}", "System: heartbreaker", f"Intent: {prose(dice, 8, 16).capitalize()}."]
    lines.append(f"Caster: {caster or adventurer(dice, name(dice), wisdom=True)}")
    if dice.random() < 0.8:
        lines.append("Participants:")
        lines += [f"  - {adventurer(dice, name(dice), wisdom=False)}" for _ in range(dice.randint(1, 2))]
    workers = dice.choice(["an adventurer", "a party", "an army"])
    lines.append(f"Labor: {workers}, {dice.choice(['an encounter', 'an adventure'])}")
    if dice.random() < 0.7:
        lines.append("Preparations: " + dice.choice(["an hour's incantation", "a night's preparation", "hour"]))
    lines.append(f"Targets: {dice.randint(2, 10)} {dice.choice(MONSTERS)}, {dice.randint(1, 2)} HD each")
    if dice.random() < 0.3:
        lines.append("Sacrifice: a goat, 1 HD, against cost")
    lines.append(f"Lasts: {dice.randint(2, 12)} {dice.choice(['hours', 'days', 'rounds'])}")
    lines.append(f"Backlash: {prose(dice, 6, 14).capitalize()}.")
    if dice.random() < 0.5:
        lines.append(f"Backlash damage: {dice.randint(1, 3)}d6, half on save")
    return lines


def five_by_five(dice: Random, title: str, caster: str | None) -> list[str]:
    lines = [f"Spell: {title}", "System: five by five", f"Intent: {prose(dice, 8, 16).capitalize()}."]
    lines.append(f"Caster: {caster or f'{name(dice)}, Job {dice.randint(13, 16)}, Nerve {dice.randint(9, 14)}'}")
    for factor in ["Overtness", "Power", "Duration", "Reach", "Definition"]:
        reason = f", {prose(dice, 2, 5)}" if dice.random() < 0.5 else ""
        lines.append(f"{factor}: {dice.randint(1, 2)}{reason}")
    for element in dice.sample(["Symbolic", "Knowledge", "Material", "Setting", "Requirements"], k=2):
        lines.append(f"{element}: {dice.randint(1, 2)}, {prose(dice, 2, 6)}")
    if dice.random() < 0.5:
        lines.append(f"Target: {name(dice)}, resists with {dice.choice(['Body', 'Nerve'])} {dice.randint(8, 14)}")
    lines.append(f"Lasts: {dice.choice(['one night', 'until dawn', '3 days', 'degree hours', 'instant'])}")
    lines.append(f"Miscast: {prose(dice, 6, 14).capitalize()}.")
    return lines


def ritual(dice: Random, number: int, caster: str | None = None) -> str:
    """About 600 bytes."""
    title = f"{prose(dice, 2, 3).title()} {number}"
    lines = dice.choice([heartbreaker, five_by_five])(dice, title, caster)
    lines.insert(3, f"Effect: {prose(dice, 10, 24).capitalize()}.")
    if dice.random() < 0.5:
        lines.insert(0, f"# {prose(dice, 4, 12)}")
    return "\n".join(lines) + "\n"


def character(dice: Random, number: int) -> str:
    stats = f"Job {dice.randint(13, 16)}, Nerve {dice.randint(9, 14)}"
    return f"Character: {adventurer(dice, numbered_name(number), wisdom=True)}, {stats}\nAudience: players\n"


def crowd(saves_and_hp: list[tuple[int, int]], damage: str) -> str:
    """The first is the caster, who needs 11 or less."""
    people = [f"{numbered_name(at)}, {hp} HP, save {save}" for at, (save, hp) in enumerate(saves_and_hp)]
    lines = ["Ritual: Crowd", "System: heartbreaker", f"Caster: {people[0]}, level 4, Wisdom 14", "Base power: 6"]
    lines += [f"Backlash damage: {damage}, half on save", "Participants:", *(f"  - {one}" for one in people[1:])]
    return "\n".join(lines) + "\n"


def resisting(nerves: list[int]) -> str:
    """The caster's Number is 15, and the DN 4."""
    lines = ["Spell: Crowd", "System: five by five", "Caster: Annie, Job 15", "Base DN: 4", "Targets:"]
    lines += [f"  - {numbered_name(at)}, resists with Nerve {nerve}" for at, nerve in enumerate(nerves)]
    return "\n".join(lines) + "\n"

"""rite beside ruff, icepool and dyce."""

import json
import sys
import tempfile
from pathlib import Path
from random import Random

import python_code
import rituals
from timing import Call, medians

RUFF = Path(sys.executable).with_name("ruff")
FILES = 10_000


def row(work: str, target: int, rite: Call, peers: dict[str, Call], rounds: int) -> None:
    own, *others = medians([rite, *peers.values()], rounds)
    for (name, peer), time in zip(peers.items(), others, strict=True):
        print(
            f"| {work} | {own:.1f} ms, {rite.peak_mib():.0f} MiB | {name}: {time:.1f} ms, {peer.peak_mib():.0f} MiB "
            f"| {time / own:.1f}x | {target}x |",
            flush=True,
        )


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def checking(rite: Path, scratch: Path, dice: Random) -> None:
    scripts = [rituals.ritual(dice, number) for number in range(FILES)]
    for number, script in enumerate(scripts):
        place = f"shelf{number % 100}/spell{number}"
        write(scratch / "apart" / f"{place}.rite", script)
        write(scratch / "campaign" / f"{place}.rite", script)
        write(scratch / "python" / f"{place}.py", python_code.module(dice, len(script)))
    write(scratch / "campaign/campaign.rite", "Campaign: Many\n")
    whole = "\n".join(scripts)
    write(scratch / "one.rite", whole)
    write(scratch / "one.py", python_code.module(dice, len(whole)))
    size = f"{len(whole) / 1e6:.1f} MB"

    def ruff(path: str) -> dict[str, Call]:
        return {"ruff": Call([RUFF, "check", "--no-cache", "--isolated", path], scratch)}

    for work, path, peer in [
        (f"`check`, {FILES:,} files, {size}", "apart", "python"),
        ("`check`, the same as one campaign", "campaign", "python"),
        (f"`check`, one file of {size}", "one.rite", "one.py"),
    ]:
        row(work, 2, Call([rite, "check", "--strict", path], scratch), ruff(peer), 41)
    small = "shelf0/spell0"
    row("`run`, one ritual", 2, Call([rite, "run", f"apart/{small}.rite"], scratch), ruff(f"python/{small}.py"), 201)


def odds(rite: Path, scratch: Path, dice: Random) -> None:
    people = dice.sample([(save, hp) for save in range(5, 19) for hp in range(2, 19)], k=200)
    nerves = [dice.randint(6, 16) for _ in range(200)]
    for work, key, crowd, script in [
        ("`odds`, 200 participants under 3d6", "down", people, rituals.crowd(people, "3d6")),
        ("`odds`, 200 resisting targets", "affected", nerves, rituals.resisting(nerves)),
    ]:
        write(scratch / "crowd.rite", script)
        write(scratch / "crowd.json", json.dumps(crowd))
        own = Call([rite, "odds", "crowd.rite", "--format", "json"], scratch)
        program = Path(__file__).resolve().with_name("peer_odds.py")
        peers = {name: Call([sys.executable, program, name, "crowd.json"], scratch) for name in ["icepool", "dyce"]}
        for name, peer in peers.items():
            if json.loads(peer.output()) != json.loads(own.output())[key]:
                raise SystemExit(f"rite and {name} disagree on {work}")
        row(work, 20, own, peers, 61)


def main(rite: Path) -> None:
    print("| work | rite | peer | faster by | target |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        checking(rite, Path(scratch), Random(1))
        odds(rite, Path(scratch), Random(2))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())

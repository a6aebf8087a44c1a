"""Every command on an input and on one ten times its size, beside `rite check` on the same input."""

import json
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random

import rituals
from peers import write
from timing import Call, medians

CAMPAIGN = "Campaign: Wide\nAudience: players\n"
LISTS = ["list", "list --format json", "fmt --check", "book --for gm -o out.html", "book --for players -o out.html"]
ONE = ["run Crowd --seed 1", "odds Crowd", "plan Crowd --chance 90"]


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


def long_journal(dice: Random, size: int) -> dict[str, str]:
    def event(number: int) -> str:
        who, when = rituals.numbered_name(dice.randrange(6)), f"day {number}, 00:00"
        return (
            f"\nEvent: {number}, cast Ward\nWhen: {when}\nTakes: 1 day\nTotals: power 2, cost 1, needs 15\n"
            f"Roll: {who}, casting, {dice.randint(1, 15)}, at the table\nOutcome: success\n"
            f"Change: {who}, HP {dice.choice(['-1', '+2'])}\nBegins: Ward, lasts 8 hours\n"
        )

    return {
        "roster.rite": roster(dice, 6),
        "journal.rite": "Journal: format 1\n" + "".join(map(event, range(1, size + 1))),
    }


def keystrokes(folder: Path, count: int) -> Path:
    """An editor's side of a talk with the language server: open a script, then type and ask for hints."""
    document = {"uri": (folder / "shelf0/0.rite").as_uri()}
    text = (folder / "shelf0/0.rite").read_text()
    whole = {"start": {"line": 0, "character": 0}, "end": {"line": 99, "character": 0}}
    opened = document | {"languageId": "rite", "version": 0, "text": text}
    talk: list[dict[str, object]] = [
        {"id": 0, "method": "initialize", "params": {"capabilities": {}, "processId": None, "rootUri": None}},
        {"method": "initialized", "params": {}},
        {"method": "textDocument/didOpen", "params": {"textDocument": opened}},
    ]
    for key in range(1, count + 1):
        change = {"textDocument": document | {"version": key}, "contentChanges": [{"text": f"{text}Note: {'a' * key}"}]}
        talk.append({"method": "textDocument/didChange", "params": change})
        talk.append(
            {"id": key, "method": "textDocument/inlayHint", "params": {"textDocument": document, "range": whole}}
        )
    talk += [{"id": -1, "method": "shutdown"}, {"method": "exit"}]
    bodies = [json.dumps({"jsonrpc": "2.0"} | message) for message in talk]
    write(folder / ".talk", "".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies))
    return folder / ".talk"


Maker = Callable[[Random, int], dict[str, str]]
INPUTS: list[tuple[str, Maker, int, list[str]]] = [
    ("files", many_files, 1_000, [*LISTS, "diff . .", "lsp"]),
    ("entries in a file", many_entries, 1_000, [*LISTS, "diff . ."]),
    ("errors", many_errors, 5_000, ["check --format json", "check --diff"]),
    ("characters", large_roster, 2_000, ["list", "status", "book --for players -o out.html", *ONE]),
    ("participants", large_crowd, 9_000, ONE),
    ("events", long_journal, 10_000, ["status", "history", "pass 1round"]),
]


def call(rite: Path, command: str, folder: Path, status: int) -> Call:
    return Call([rite, *command.split()], folder, status, keystrokes(folder, 1) if command == "lsp" else None)


def main(rite: Path) -> None:
    print("| input | command | time | at ten times the size | growth | memory growth | against `check` |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for things, make, size, commands in INPUTS:
        with tempfile.TemporaryDirectory() as scratch:
            folders = [Path(scratch, "small"), Path(scratch, "large")]
            for folder, count in zip(folders, [size, size * 10], strict=True):
                for name, text in (make(Random(3), count) | {"campaign.rite": CAMPAIGN}).items():
                    write(folder / name, text)
            status = int(make is many_errors)
            for command in ["check", *commands]:
                small, large = (call(rite, command, folder, status) for folder in folders)
                before, after, check = medians([small, large, call(rite, "check", folders[1], status)], 5)
                print(
                    f"| {size:,} {things} | `{command.split(' -o')[0]}` | {before:.0f} ms | {after:.0f} ms "
                    f"| {after / before:.1f}x | {large.peak_mib() / small.peak_mib():.1f}x | {after / check:.1f}x |",
                    flush=True,
                )


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())

"""Every command on an input and on one ten times its size, beside `rite check` on the same input."""

import shlex
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

import campaigns
import editor
from peers import write
from timing import Call, medians

BOOKS = ["book --for gm -o out.html", "book --for players -o out.html", "book --for gm -o .book.md"]
WHOLE = ["list", "list --format json", "fmt --check", *BOOKS]
ONE = ["run Crowd --seed 1", "odds Crowd", "plan Crowd --chance 90"]
DIFFS = ["diff", "diff --for players"]
EVENTS = [
    *["status", "history", "run Crowd --seed 1 --record", "pass 1round", "log --note rain", "use Jar", "end Hush"],
    *[f"distract {campaigns.HOLDER} --by 3 --roll 9", "undo"],
]


@dataclass(frozen=True)
class Input:
    things: str
    make: Callable[[Random, int], dict[str, str]]
    size: int
    commands: list[str]
    # How `check` ends, with any options.
    status: int = 0
    # What an editor has open.
    script: str | None = None
    # What is done to the files in git.
    history: Callable[[Path, int], None] | None = None


INPUTS = [
    Input("files", campaigns.many_files, 1_000, [*WHOLE, *DIFFS], script="shelf0/0.rite", history=campaigns.revise),
    Input("entries in a file", campaigns.many_entries, 1_000, WHOLE, script="all.rite"),
    Input("variants", campaigns.many_variants, 1_000, ["list", "fmt --check", BOOKS[1]]),
    Input("errors", campaigns.many_errors, 5_000, ["check --format json", "check --diff"], status=1),
    Input("characters", campaigns.large_roster, 2_000, ["list", "status", BOOKS[1], *ONE], script="crowd.rite"),
    Input("participants", campaigns.large_crowd, 9_000, ONE),
    Input("events", campaigns.long_journal, 10_000, EVENTS, script="crowd.rite"),
    Input("conflicting events", campaigns.long_journal, 10_000, ["merge"], status=1, history=campaigns.part_ways),
]


def lay_out(given: Input, folder: Path, size: int) -> None:
    files = given.make(Random(3), size) | {"campaign.rite": campaigns.CAMPAIGN}
    for name, text in files.items():
        write(folder / name, text)
    if given.history:
        given.history(folder, size)


def call(rite: Path, given: Input, command: str, folder: Path) -> Call:
    journal = folder / "journal.rite"
    restored = {journal: journal.read_bytes()} if journal.exists() else {}
    typed = editor.whole_talk(folder / given.script) if command == "lsp" and given.script else b""
    status = given.status if command.startswith("check") else 0
    return Call([rite, *shlex.split(command)], folder, status, typed, restored)


def row(given: Input, command: str, times: list[float], memory_growth: str) -> None:
    before, after, check = times
    print(
        f"| {given.size:,} {given.things} | {command} | {before:.0f} ms | {after:.0f} ms | {after / before:.1f}x "
        f"| {memory_growth} | {after / check:.1f}x |",
        flush=True,
    )


def measure(rite: Path, given: Input, folders: list[Path]) -> None:
    for command in ["check", *given.commands, *(["lsp"] if given.script else [])]:
        small, large = (call(rite, given, command, folder) for folder in folders)
        times = medians([small, large, call(rite, given, "check", folders[1])], 7)
        shown = command.replace(" -o out.html", "").replace(".book", "book").replace(campaigns.HOLDER, "NAME")
        row(given, f"`{shown}`", times, f"{large.peak_mib() / small.peak_mib():.1f}x")
    if given.script:
        waits = [editor.keystroke_ms(rite, folder / given.script) for folder in folders]
        row(given, "a keystroke", [*waits, times[2]], "")


def main(rite: Path, wanted: list[str]) -> None:
    print("| input | command | time | at ten times the size | growth | memory growth | against `check` |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for given in INPUTS:
        if wanted and given.things.split()[0] not in wanted:
            continue
        with tempfile.TemporaryDirectory() as scratch:
            folders = [Path(scratch, "small"), Path(scratch, "large")]
            lay_out(given, folders[0], given.size)
            lay_out(given, folders[1], given.size * 10)
            measure(rite, given, folders)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])

"""Timing whole processes, side by side."""

import shutil
import statistics
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Call:
    arguments: Sequence[str | Path]
    folder: Path
    status: int = 0
    typed: bytes = b""
    # Files that it changes, as they must be before and after each run.
    restored: Mapping[Path, bytes] = field(default_factory=dict)

    def run(self, prefix: Sequence[str | Path] = ()) -> float:
        """Runs it once, with its output thrown away, and gives the milliseconds."""
        started = time.perf_counter()
        done = subprocess.run(
            [*prefix, *self.arguments],
            cwd=self.folder,
            input=self.typed or None,
            stdin=None if self.typed else subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=False,
        )
        elapsed = time.perf_counter() - started
        for path, content in self.restored.items():
            if path.read_bytes() != content:
                path.write_bytes(content)
        if done.returncode != self.status:
            raise SystemExit(f"{self.arguments} in {self.folder} ended with {done.returncode}")
        return elapsed * 1000

    def output(self) -> str:
        return subprocess.run(self.arguments, cwd=self.folder, capture_output=True, text=True, check=True).stdout

    def peak_mib(self) -> float:
        """Peak memory. A child of Python would count Python's own, so GNU time starts it."""
        gnu_time = shutil.which("time")
        if gnu_time is None:
            raise SystemExit("Measuring memory needs GNU time: install the `time` package.")
        report = self.folder / ".peak"
        self.run([gnu_time, "--format=%M", f"--output={report}"])
        return int(report.read_text().split()[-1]) / 1024


def medians(calls: Sequence[Call], rounds: int) -> list[float]:
    """Each call's median time. They take turns, so that a busy moment hits them alike."""
    for call in calls:
        call.run()
    times = [[call.run() for call in calls] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]

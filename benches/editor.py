"""An editor's side of a talk with the language server."""

import json
import statistics
import subprocess
import time
from pathlib import Path
from typing import IO

Message = dict[str, object]


def framed(messages: list[Message]) -> bytes:
    bodies = [json.dumps({"jsonrpc": "2.0"} | message) for message in messages]
    return "".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies).encode()


def opening(script: Path) -> list[Message]:
    opened = {"uri": script.as_uri(), "languageId": "rite", "version": 0, "text": script.read_text()}
    return [
        {"id": 0, "method": "initialize", "params": {"capabilities": {}, "processId": None, "rootUri": None}},
        {"method": "initialized", "params": {}},
        {"method": "textDocument/didOpen", "params": {"textDocument": opened}},
    ]


def keystroke(script: Path, key: int) -> list[Message]:
    """A letter is typed, and the editor asks for the hints on its screen."""
    document, text = {"uri": script.as_uri()}, f"{script.read_text()}# {'a' * key}"
    screen = {"start": {"line": 0, "character": 0}, "end": {"line": 99, "character": 0}}
    change = {"textDocument": document | {"version": key}, "contentChanges": [{"text": text}]}
    return [
        {"method": "textDocument/didChange", "params": change},
        {"id": key, "method": "textDocument/inlayHint", "params": {"textDocument": document, "range": screen}},
    ]


CLOSING: list[Message] = [{"id": -1, "method": "shutdown"}, {"method": "exit"}]


def whole_talk(script: Path) -> bytes:
    return framed(opening(script) + keystroke(script, 1) + CLOSING)


def wait_for(answers: IO[bytes], request: int) -> None:
    while True:
        length = int(answers.readline().split(b":")[1])
        answers.readline()
        if json.loads(answers.read(length)).get("id") == request:
            return


def keystroke_ms(rite: Path, script: Path, keys: int = 21) -> float:
    """The median wait for the hints after a keystroke, with the server already running."""
    with subprocess.Popen([rite, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=script.parent) as server:
        assert server.stdin and server.stdout
        server.stdin.write(framed(opening(script)))
        waits = []
        for key in range(1, keys + 1):
            typed = framed(keystroke(script, key))
            started = time.perf_counter()
            server.stdin.write(typed)
            server.stdin.flush()
            wait_for(server.stdout, key)
            waits.append((time.perf_counter() - started) * 1000)
        server.communicate(framed(CLOSING))
    return statistics.median(waits)

"""All that the command prints goes through here, so that text from a model or a server stays text.

Results go to stdout, and everything else to stderr.
"""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import typer

# Control characters but tab and newline, lone surrogates, and the marks that break or reorder a line.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LONGEST_LINE = 120


def _spelt(character: str) -> str:
    return character.encode("unicode_escape").decode()


def safe(text: str) -> str:
    """Text of any number of lines, with what a terminal would obey spelt out."""
    return _UNSAFE.sub(lambda found: _spelt(found[0]), text.replace("\r", ""))


def exact(text: str) -> str:
    """One line in which every character shows, the invisible ones too."""
    return "".join(character if character.isprintable() else _spelt(character) for character in text)


def brief(text: str) -> str:
    """The start of a text, on one line."""
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_LINE else line[: _LONGEST_LINE - 3] + "..."


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def write(text: str) -> None:
    sys.stdout.write(safe(text))
    sys.stdout.flush()


def line(text: str = "") -> None:
    write(text + "\n")


def write_json(value: Any, *, indent: int | None = None) -> None:
    """JSON that reads back exactly. A pipe gets ASCII, whatever its encoding."""
    text = json.dumps(value, indent=indent, ensure_ascii=not sys.stdout.isatty())
    line(_UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def note(text: str, *, end: str = "\n", **style: Any) -> None:
    text = safe(text)
    if style and sys.stderr.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
        text = typer.style(text, **style)
    typer.echo(text + end, nl=False, err=True)


def diff(text: str, *, most: int | None = None) -> None:
    """A unified diff, or its first lines, indented so that no line of it can pass for one of the command's own."""
    lines = text.removesuffix("\n").split("\n")
    for each in lines[:most]:
        colour = {"+": "green", "-": "red", "@": "cyan"}.get(each[:1])
        note("    " + "\t".join(map(exact, each.split("\t"))), **({"fg": colour} if colour else {}))
    if most is not None and len(lines) > most:
        note(f"    ... and {count(len(lines) - most, 'more line')}", dim=True)


def warn(text: str) -> None:
    note(f"warning: {text}", fg="yellow")


def error(text: str, hint: str = "") -> None:
    note(f"error: {text}", fg="red")
    if hint:
        note(hint)


@contextmanager
def bars() -> Iterator[Callable[[str, int, int], None]]:
    """Shows a progress bar for each label that it is given, with a count and a total, on a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TimeRemainingColumn

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        tasks: dict[str, TaskID] = {}

        def show(label: str, done: int, total: int) -> None:
            if label not in tasks:
                tasks[label] = progress.add_task(label)
            progress.update(tasks[label], completed=done, total=total)

        yield show


def is_attended() -> bool:
    """Whether somebody can see a question and answer it."""
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stderr.isatty()


def ask(prompt: str) -> str | None:
    """A line typed after the prompt has shown, or None at the end of input."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)
    note(prompt, end="", bold=True)
    # Not through sys.stdin: Python cannot exit while another thread waits inside it.
    typed = os.read(sys.stdin.fileno(), 65536)
    if not typed.endswith(b"\n"):
        note("")
        return None
    return typed.decode(sys.stdin.encoding, "replace").strip()

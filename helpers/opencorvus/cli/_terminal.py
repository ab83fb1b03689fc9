"""Prints all of the command's output, and escapes it so that a model or a server cannot control the terminal.

Results go to stdout, and everything else to stderr.
"""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

import typer

# This matches control characters other than tab and newline, lone surrogates, and marks that break or reorder a line.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LONGEST_LINE = 120
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")

_streams_in_mid_line: set[TextIO] = set()


def _escape_character(character: str) -> str:
    return character.encode("unicode_escape").decode()


def escape_controls(text: str) -> str:
    """Escape the characters that a terminal would interpret. Newlines and tabs are kept."""
    return _UNSAFE.sub(lambda found: _escape_character(found[0]), text.replace("\r", ""))


def escape_line(text: str) -> str:
    """Escape every unprintable character, including newlines, so that the text is one visible line."""
    return "".join(character if character.isprintable() else _escape_character(character) for character in text)


def shorten(text: str) -> str:
    """Put a text on one line, and cut it off if it is too long."""
    return _cut_off(" ".join(text.split()))


def _cut_off(line: str) -> str:
    return line if len(line) <= _LONGEST_LINE else line[: _LONGEST_LINE - 3] + "..."


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def write(text: str) -> None:
    sys.stdout.write(text := escape_controls(text))
    sys.stdout.flush()
    if text.endswith("\n"):
        _streams_in_mid_line.discard(sys.stdout)
    elif text:
        _streams_in_mid_line.add(sys.stdout)


def end_line() -> None:
    """End the last line on stdout, unless it has ended."""
    if sys.stdout in _streams_in_mid_line:
        line()


def _shares_destination() -> bool:
    """Return True if stdout and stderr go to the same terminal, pipe or file."""
    with suppress(OSError):  # A stream in memory has no file descriptor.
        return sys.stdout.isatty() or os.path.sameopenfile(sys.stdout.fileno(), sys.stderr.fileno())
    return False


def line(text: str = "") -> None:
    write(text + "\n")


def write_json(value: Any, *, indent: int | None = None) -> None:
    """Print a value as JSON without losing characters. A pipe gets ASCII, so its encoding does not matter."""
    text = json.dumps(value, indent=indent, ensure_ascii=not sys.stdout.isatty())
    line(_UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def note(text: str, *, end: str = "\n", **style: Any) -> None:
    """Print a text to stderr on a line of its own. An answer that goes somewhere else gets no extra line break."""
    if _shares_destination():
        end_line()
    text = escape_controls(text)
    if style and sys.stderr.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
        text = typer.style(text, **style)
    typer.echo(text + end, nl=False, err=True)


def diff(text: str, *, most: int | None = None) -> None:
    """Print a unified diff or its first lines, indented so that it cannot be mistaken for the command's own output."""
    lines = text.removesuffix("\n").split("\n")
    for each in lines[:most]:
        colour = {"+": "green", "-": "red", "@": "cyan"}.get(each[:1])
        note("    " + "\t".join(map(escape_line, each.split("\t"))), **({"fg": colour} if colour else {}))
    if most is not None and len(lines) > most:
        note(f"    ... and {count(len(lines) - most, 'more line')}", dim=True)


def output_end(text: str, *, most: int) -> None:
    """Print the last lines of a command's output, indented so that they cannot be mistaken for our own output."""
    lines = _COLOUR.sub("", text).rstrip().lstrip("\n").split("\n") if text.strip() else []
    if len(lines) > most:
        note(f"    ... {count(len(lines) - most, 'earlier line')}", dim=True)
    for each in lines[-most:]:
        # A progress bar redraws its line after a carriage return, so only the last state is shown.
        shown = each.rstrip().rpartition("\r")[2].expandtabs()
        note(f"    | {escape_line(_cut_off(shown))}".rstrip(), dim=True)


def warn(text: str) -> None:
    note(f"warning: {text}", fg="yellow")


def error(text: str, hint: str = "") -> None:
    note(f"error: {text}", fg="red")
    if hint:
        note(hint)


@contextmanager
def progress_bars() -> Iterator[Callable[[str, int, int], None]]:
    """Yield a function that takes a label, a count and a total, and shows a progress bar for each label."""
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


def is_interactive() -> bool:
    """Return True if the user can see a question and answer it, even if stdin is a pipe."""
    if not sys.stderr.isatty():
        return False
    try:
        with _keyboard():
            return True
    except OSError:  # The process has no controlling terminal.
        return False


@contextmanager
def _keyboard() -> Iterator[int]:
    """Yield the file descriptor from which typed lines are read. Piped input never answers a question."""
    if sys.stdin and sys.stdin.isatty():
        yield sys.stdin.fileno()
    else:
        with Path("CONIN$" if sys.platform == "win32" else "/dev/tty").open("rb", buffering=0) as device:
            yield device.fileno()


def ask(prompt: str) -> str | None:
    """Show the prompt and return the next typed line, or None at the end of input.

    Anything typed earlier is discarded.
    """
    with _keyboard() as keyboard:
        if sys.platform == "win32":
            import msvcrt

            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            import termios

            termios.tcflush(keyboard, termios.TCIFLUSH)
        note(prompt, end="", bold=True)
        # This bypasses sys.stdin, because Python cannot exit while another thread is blocked reading it.
        typed = os.read(keyboard, 65536)
    if not typed.endswith(b"\n"):
        note("")
        return None
    return typed.decode(sys.stderr.encoding, "replace").strip()

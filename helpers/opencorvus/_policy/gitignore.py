"""One line of a gitignore file, as a test of one path."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

# A path is matched with this behind it, so that each of its names ends in a slash. No file can have the last name.
END = "/\0"

_BRACKETS = r"\[[!^]?+\]?+(?:\[:\w+:\]|\\.|[^\]])*+\]"
_TOKEN = re.compile(rf"{_BRACKETS}|\\?.", re.DOTALL)
_MEMBER = re.compile(r"\[:(\w+):\]|\\?(.)(?:-\\?(.))?", re.DOTALL)
_CLASSES = {
    "alnum": "a-zA-Z0-9",
    "alpha": "a-zA-Z",
    "digit": "0-9",
    "lower": "a-z",
    "upper": "A-Z",
    "xdigit": "0-9a-fA-F",
    "blank": " \t",
    "space": " \t\n\r",
    "cntrl": "\x01-\x1f\x7f",
    "graph": "!-~",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
}


class Rule(NamedTuple):
    """A compiled line. `matches` takes a path, or unless `anchored` only its last name, with `END` behind it."""

    matches: Callable[[str], object]
    ignores: bool
    anchored: bool
    folders_only: bool

    def covers(self, path: str, is_folder: bool) -> bool:
        """Whether the line matches this very path, whatever it says of the folders above."""
        subject = path if self.anchored else path.rpartition("/")[2]
        return (is_folder or not self.folders_only) and bool(self.matches(subject + END))


@lru_cache(maxsize=1024)
def compile_rule(line: str) -> Rule | None:
    """The rule of a line, or None for one that matches nothing."""
    line = re.sub(r"(\\.| ++(?!$))| +$", r"\1", line.removesuffix("\r"))
    pattern = line.removeprefix("!").removesuffix("/")
    if not pattern.strip("/") or line.startswith("#"):
        return None
    try:
        regex = re.compile(_path_regex(pattern.removeprefix("/")))
    except ValueError:
        return None  # For git, too, a malformed pattern matches nothing.
    return Rule(regex.fullmatch, not line.startswith("!"), "/" in pattern, line.endswith("/"))


def covers(patterns: Iterable[str], file: str) -> bool:
    """Whether the last pattern that matches a file, or a folder above it, is one without a `!`."""
    names = file.split("/")
    lineage = [("/".join(names[:end]), end < len(names)) for end in range(1, len(names) + 1)]
    rules = filter(None, map(compile_rule, reversed([*patterns])))
    return next((rule.ignores for rule in rules if any(rule.covers(*each) for each in lineage)), False)


def _path_regex(pattern: str) -> str:
    names: list[list[str]] = [[]]
    for token in _TOKEN.findall(pattern):
        if token in ("/", r"\/"):
            names.append([])
        else:
            names[-1].append(token)
    if _is_any_folders(names[-1]):  # At the end, it stands for at least one name.
        names.append(["*"])
    parts = [""]
    for name in names:
        if _is_any_folders(name):
            parts.append("")
        else:
            parts[-1] += _name_regex(name)
    return _joined(parts, "(?:[^/]++/)") + "\0"


def _is_any_folders(tokens: list[str]) -> bool:
    return len(tokens) > 1 and set(tokens) == {"*"}


def _name_regex(tokens: list[str]) -> str:
    parts = [""]
    for token in tokens:
        if token == "*":
            parts.append("")
        else:
            parts[-1] += _character_regex(token)
    return f"(?>{_joined(parts, '[^/]')}/)"


def _joined(parts: list[str], filler: str) -> str:
    """A regular expression for these parts, with any number of `filler` between each two.

    An inner part is matched at the first place where it fits, and never tried again. That loses no match, and trying
    every place would take exponential time.
    """
    if len(parts) == 1:
        return parts[0]
    inner = "".join(f"(?>{filler}*?{part})" for part in parts[1:-1])
    return f"{parts[0]}{inner}{filler}*{parts[-1]}"


def _character_regex(token: str) -> str:
    if token in ("[", "\\"):
        raise ValueError("a bracket is not closed, or a backslash escapes nothing")
    if token == "?":
        return "[^/]"
    if not token.startswith("["):
        return re.escape(token[-1])
    is_negated, members = token[1] in "!^", ""
    for name, first, last in _MEMBER.findall(token[1 + is_negated : -1]):
        if name and name not in _CLASSES:
            raise ValueError(f"there is no class {name!r}")
        members += _CLASSES[name] if name else f"{re.escape(first)}-{re.escape(max(first, last))}"
    return f"(?!/)[{'^' * is_negated}{members}]"

"""One line of a gitignore file, as a test of one path."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

# pathspec lets a pattern match all that lies below a match, which would make `!folder/` bring back ignored files.
# Ending both the pattern and the path with a name that no file can have makes the match exact.
END = "/\0"

# pathspec does not know the named classes, as in `[[:digit:]]`.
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
    "graph": '"-.!0-~',
    "print": " -.0-~",
    "punct": '"-.!:-@[-`{-~',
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
    from pathspec import GitIgnoreSpec

    line = re.sub(r"(\\.)| +$", r"\1", line.removesuffix("\r"))
    pattern = line.removeprefix("!").removesuffix("/")
    if not pattern.strip("/") or line.startswith("#"):
        return None
    anchored = "/" in pattern
    pattern = re.sub(r"\[[!^]?\]?(?:\[:\w+:\]|[^\]])*\]", _spell_classes, pattern)
    if pattern == "**":
        pattern = "*"
    elif pattern.endswith("/**"):
        pattern += "/*"
    try:
        (compiled,) = GitIgnoreSpec.from_lines([f"/{pattern.removeprefix('/')}{END}"]).patterns
    except (ValueError, re.error):
        return None  # For git, too, a malformed pattern matches nothing.
    return Rule(compiled.match_file, not line.startswith("!"), anchored, line.endswith("/"))


def covers(patterns: Iterable[str], file: str) -> bool:
    """Whether the last pattern that matches a file, or a folder above it, is one without a `!`."""
    names = file.split("/")
    lineage = [("/".join(names[:end]), end < len(names)) for end in range(1, len(names) + 1)]
    rules = filter(None, map(compile_rule, reversed([*patterns])))
    return next((rule.ignores for rule in rules if any(rule.covers(*each) for each in lineage)), False)


def _spell_classes(brackets: re.Match[str]) -> str:
    return "[" + re.sub(r"\[:(\w+):\]", lambda name: _CLASSES.get(name[1], name[0]), brackets[0][1:])

"""One line of a gitignore file, as a test of one path."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

# pathspec lets a pattern match all that lies below a match, which would make `!folder/` bring back ignored files.
# Ending both the pattern and the path with a name that no file can have makes the match exact.
END = "/\0"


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


def compile_rule(line: str) -> Rule | None:
    """The rule of a line, or None for one that matches nothing."""
    from pathspec import GitIgnoreSpec

    line = re.sub(r"(\\.)| +$", r"\1", line.removesuffix("\r"))
    pattern = line.removeprefix("!").removesuffix("/")
    if not pattern.strip("/") or line.startswith("#"):
        return None
    anchored = "/" in pattern
    if pattern == "**":
        pattern = "*"
    elif pattern.endswith("/**"):
        pattern += "/*"
    try:
        (compiled,) = GitIgnoreSpec.from_lines([f"/{pattern.removeprefix('/')}{END}"]).patterns
    except (ValueError, re.error):
        return None  # for git, too, a malformed pattern matches nothing
    return Rule(compiled.match_file, not line.startswith("!"), anchored, line.endswith("/"))

"""Reads a shell line that is plainly simple, and refuses every other.

Simple means commands of literal words, joined by `&&`, `||`, `|`, `;` or a new line. Each character must be on a list
of those that mean the same to every POSIX shell, so nothing here depends on knowing all that a shell can do.
"""

from __future__ import annotations

import re
from typing import NamedTuple

_PIECE = r"""(?P<bare>[\w@%+=:,./~*?\[\]-]+)|'(?P<single>[^']*)'|"(?P<double>(?:[^"$`\\]|\\[^\n])*)\""""
_TOKEN = re.compile(rf"(?P<space>[ \t]+)|(?P<joint>&&|\|\||[|;\n])|{_PIECE}")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_EXPANDING = re.compile(r"[*?\[]|(^|[=:])~|^=")
_KEYWORDS = re.compile(
    "case|coproc|do|done|elif|else|end|esac|fi|for|foreach|function|if|in|nocorrect|noglob|repeat|select|then|time"
    r"|until|while|\]\]|-|%.*|.*=.*",  # The last two resume a job and set a variable.
    re.DOTALL,
)
# With `-v` these take a variable's name, and run any command that is written in its subscript.
_TAKE_VARIABLES = ("printf", "test", "[")


class Word(NamedTuple):
    """A word without its quotes. One that `expands` has a wildcard or a `~`, so it may become any other words."""

    text: str
    expands: bool


def simple_commands(line: str) -> list[list[Word]] | None:
    """The commands of a line, or None if it has anything else, such as a substitution or a redirection."""
    if _CONTROL.search(line):
        return None
    commands: list[list[Word]] = [[]]
    position, in_word, needs_command = 0, False, True
    while position < len(line):
        if not (token := _TOKEN.match(line, position)):
            return None
        position, kind = token.end(), token.lastgroup or ""
        text, words = token[kind], commands[-1]
        if kind == "joint" and words:
            commands.append([])
            needs_command = text not in ";\n"
        elif kind == "joint" and text != "\n":
            return None
        elif kind not in ("joint", "space"):
            start = words.pop() if in_word else Word("", False)
            expands = kind == "bare" and bool(_EXPANDING.search(text))
            text = re.sub(r'\\([$`"\\])', r"\1", text) if kind == "double" else text
            words.append(Word(start.text + text, start.expands or expands))
            needs_command = False
        in_word = kind not in ("joint", "space")
    commands = [words for words in commands if words]
    return commands if not needs_command and all(map(_is_plain, commands)) else None


def _is_plain(words: list[Word]) -> bool:
    program, *arguments = words
    if program.expands or _KEYWORDS.fullmatch(program.text):
        return False
    return program.text not in _TAKE_VARIABLES or not any(w.expands or w.text.startswith("-v") for w in arguments)

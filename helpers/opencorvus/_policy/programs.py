"""What a few well-known programs do with their arguments: which only filter a pipe, and which read whole folders."""

from __future__ import annotations

import getopt
import re
from collections.abc import Sequence
from typing import NamedTuple

_DIGITS = "0123456789"  # as in `tail -20`
_GREPS = ("grep", "egrep", "fgrep")
_GREP_SHORT = f"EFGPabchHiInoqsvwxe:m:A:B:C:{_DIGITS}"
_GREP_LONG = ("count", "extended-regexp", "fixed-strings", "ignore-case", "invert-match", "line-number")


class _Filter(NamedTuple):
    """The options that neither name a file nor run a program, as `getopt` takes them, and the most operands."""

    short: str
    long: tuple[str, ...] = ()
    operands: int = 0


FILTERS = {
    "cat": _Filter("AbEnsTv"),
    "cut": _Filter("sb:c:d:f:"),
    "grep": _Filter(_GREP_SHORT, (*_GREP_LONG, "line-buffered"), operands=1),
    "head": _Filter(f"qc:n:{_DIGITS}", ("bytes=", "lines=")),
    "sed": _Filter("n", operands=1),
    "sort": _Filter("bdfghMnrsuVk:t:", ("numeric-sort", "reverse", "unique")),
    "tail": _Filter(f"qc:n:{_DIGITS}", ("bytes=", "lines=")),
    "tr": _Filter("cds", operands=2),
    "uniq": _Filter("cdiu", ("count",)),
    "wc": _Filter("clLmw", ("bytes", "lines", "words")),
}
_PRINTS_LINES = re.compile(r"[0-9]+(,([0-9]+|\$))?p")  # Other scripts of sed can write files and run commands.


def only_filters(program: str, arguments: Sequence[str]) -> bool:
    """Whether a command does nothing but read its standard input and write its standard output."""
    if (known := FILTERS.get(program)) is None:
        return False
    try:
        options, operands = getopt.gnu_getopt(list(arguments), known.short, known.long)
    except getopt.GetoptError:
        return False
    if program == "sed" and not all(map(_PRINTS_LINES.fullmatch, operands)):
        return False
    return len(operands) <= (0 if "-e" in dict(options) else known.operands)


def is_unsafe_option(program: str, argument: str) -> bool:
    """Whether an option makes a command that usually only reads, such as `git diff`, write a file or run a program."""
    options = {"git": r"--ou(t(p(ut?)?)?)?(=|$)|--op(e|=|$)|-[a-zA-Z]*O", "rg": r"--pre(=|$)|--hostname-bin"}
    return program in options and bool(re.match(options[program], argument))


def _parse_search(program: str, arguments: Sequence[str]) -> tuple[list[tuple[str, str]], list[str]]:
    """The options and operands of grep or rg. It raises `GetoptError` for an option that is not known here."""
    long = (*_GREP_LONG, "recursive", "include=", "exclude=", "exclude-dir=", "glob=", "type=")
    short = "FiLlnoSsvwce:g:m:t:A:B:C:" if program == "rg" else f"{_GREP_SHORT}lLrR"
    return getopt.gnu_getopt(list(arguments), short, long)


def _ends_with_message(arguments: list[str]) -> bool:
    """Whether the last of these arguments of `git commit` is its message."""
    long = ("all", "allow-empty", "amend", "no-verify", "quiet", "signoff", "message=")
    try:
        options, operands = getopt.gnu_getopt(arguments, "anqsm:", long)
    except getopt.GetoptError:
        return False
    return not operands and any(name in ("-m", "--message") for name, _ in options[-1:])


def is_only_text(program: str, arguments: Sequence[str], index: int) -> bool:
    """Whether an argument is surely a commit message, or a pattern that looks like an absolute path.

    The program opens no file that such an argument seems to name.
    """
    before, argument = list(arguments[:index]), arguments[index]
    if program == "git" and before[:1] == ["commit"]:
        return _ends_with_message([*before[1:], argument])
    if not argument.startswith("/"):
        return False
    if program == "git" and before[:1] == ["grep"]:
        return is_only_text("grep", arguments[1:], index - 1)
    if program == "pytest" or (program in ("python", "python3") and before[:2] == ["-m", "pytest"]):
        return before[-1:] == ["-k"] and "--" not in before
    if program not in ("rg", *_GREPS):
        return False
    try:
        has_pattern_option = "-e" in dict(_parse_search(program, arguments)[0])
        options, operands = _parse_search(program, [*before, argument])
    except getopt.GetoptError:
        return False
    # Some versions of grep take everything after the first operand for a file, so only options may come before.
    return (not operands and options[-1:] == [("-e", argument)]) if has_pattern_option else operands == [argument]


def folders_read(program: str, arguments: Sequence[str]) -> Sequence[str]:
    """The arguments below which a command reads every file, if they are folders. "." is its working folder."""
    is_recursive = any(re.match(r"-[a-zA-Z0-9]*[rRd]|--(rec|der|dir)", each) for each in arguments)
    if program == "rg" or (program in _GREPS and is_recursive):
        try:
            options, operands = _parse_search(program, arguments)
        except getopt.GetoptError:
            return [".", *arguments]
        return (operands if "-e" in dict(options) else operands[1:]) or ["."]
    if program == "git" and any(each.startswith(("--no-ind", "--unt")) for each in arguments):
        return [".", *arguments] if "grep" in arguments else arguments
    if program in ("cp", "mv", "rsync"):
        has_target_option = any(re.match(r"-[a-zA-Z]*t|--t", each) for each in arguments)
        return arguments if has_target_option or "".join(arguments[-1:]).startswith("-") else arguments[:-1]
    return arguments if program in ("diff", "tar", "zip") else ()


def skips_dot_files(program: str, arguments: Sequence[str]) -> bool:
    """Whether a command that reads a folder leaves out the names that start with a dot."""
    return program == "rg" and not any(re.match(r"-[a-zA-Z]*[u.gt]|--", each) for each in arguments)

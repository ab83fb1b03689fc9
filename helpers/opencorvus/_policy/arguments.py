"""Finds the paths that a command's argument may stand for. What a program does with it is unknown, so all count."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase

from .shell import UnsupportedLineError

_MOST_FILES = 20_000
_SEPARATORS = re.compile(r"""[=:,;@\s'"()<>|]""")
_MOST_SEPARATORS = 200
_NAMES_NO_FILE = re.compile(r"--(exclude|exclude-dir|ignore)=\S*")
_URL = re.compile(r"(?:--[\w-]+=)?(https?://[^\s,;]*)")


def spelled_paths(argument: str) -> set[str]:
    """The argument itself, and each path inside it, as in `--out=path`, `-opath`, `a,path` and `HEAD:path`."""
    if _NAMES_NO_FILE.fullmatch(argument):
        return set()
    if url := _URL.fullmatch(argument):
        return {url[1]}
    found = {argument, *_SEPARATORS.split(argument)}
    # A file's name may itself have a separator.
    found |= {argument[each.end() :] for each in list(_SEPARATORS.finditer(argument))[:_MOST_SEPARATORS]}
    for text in list(found):
        if letters := re.match(r"-[a-zA-Z0-9]{1,50}", text):  # Any of these options may be the one that takes a value.
            found |= {text[start:] for start in range(2, letters.end() + 1)}
    return found - {""}


def wildcard_matches(pattern: str, folder: str) -> list[str]:
    """Every path that a shell may put in place of a word. Shells and locales differ, so this errs towards more."""
    found = ["/" if pattern.startswith("/") else ""]
    for part in filter(None, pattern.split("/")):
        if part == "**":  # In zsh, this stands for any number of folders.
            below = (_folders_below(os.path.join(folder, path)) for path in found)
            found = [os.path.join(path, name) for path, names in zip(found, below, strict=True) for name in names]
        elif re.search(r"[*?\[]", part):
            found = [os.path.join(path, name) for path in found for name in _matches(part, os.path.join(folder, path))]
        else:
            found = [os.path.join(path, part) for path in found]
        if len(found) > _MOST_FILES:
            raise UnsupportedLineError(f"a wildcard with too many matches, {pattern!r}")
    return found


def files_below(folder: str, *, dot_files: bool) -> Iterator[str]:
    """The files and folders in a folder, at any depth. The folder behind a link is read once."""
    seen = {os.path.realpath(folder)}
    for parent, folders, files in os.walk(folder, followlinks=True):
        paths = {name: os.path.join(parent, name) for name in (*folders, *files) if dot_files or name[0] != "."}
        yield from paths.values()
        folders[:] = [name for name in folders if name in paths and os.path.realpath(paths[name]) not in seen]
        seen.update(os.path.realpath(paths[name]) for name in folders)


def _folders_below(folder: str) -> list[str]:
    return ["", *(os.path.relpath(path, folder) for path in files_below(folder, dot_files=False))]


def _matches(part: str, folder: str) -> list[str]:
    wider = re.sub(r"\[.*\]|[?\[]", "*", part, flags=re.DOTALL)
    names = []
    with suppress(OSError):
        names = [*os.listdir(folder), ".."]  # Before bash 5.2, `.*` matches `..` too.
    return [name for name in names if fnmatchcase(name, wider) and (name[0] != "." or part[0] in ".[")]

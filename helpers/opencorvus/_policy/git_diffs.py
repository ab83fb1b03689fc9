"""Keeps git from printing a secret or hidden file that no argument names, as `git diff` and `git log -p` would.

The agent's commands get git attributes under which such a file is not shown. A policy then refuses the git commands
for which those attributes would not hold.
"""

from __future__ import annotations

import os
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from .._git import git, listed, names
from .gitignore import covers
from .secret_files import ORDINARY_FILES, SECRET_FILES, is_secret

_PARAMETERS = "GIT_CONFIG_PARAMETERS"
_DRIVER = "opencorvus-sdk-hidden"
# `git diff` prefers this command to any diff program of the user's. The other commands treat the file as binary.
DRIVER_SETTINGS = (
    (f"diff.{_DRIVER}.binary", "true"),
    (f"diff.{_DRIVER}.command", 'echo "The changes to this secret or hidden file are not shown: $1" #'),
)

_SHOWS_FILES = re.compile(r"(range-)?diff(-.*)?|show|grep|cat-file")
_SHOWS_FILES_ON_REQUEST = ("log", "whatchanged", "reflog", "stash show", "stash list")
# These commands print a diff beside their other work, if they are given `--verbose` or `--patch`.
_DIFF_OPTIONS = {
    "status": re.compile(r"-[a-z]*v|--v"),
    "commit": re.compile(r"-[a-z]*[vp]|--(ve|patc|int)"),
    **dict.fromkeys(("add", "checkout", "reset", "restore", "stash"), re.compile(r"-[a-z]*p|--(patc|inter)")),
}
_SHOWS_NO_TEXT = re.compile(
    r"-n?[0-9]*|--|--(oneline|stat|name-only|name-status|graph|all|reverse|no-merges)"
    r"|--(decorate|format|pretty|date|author|since|until|grep|max-count)(=.*)?"
)
_IGNORES_ATTRIBUTES = re.compile(r"-[^-SGLIOe]*a|--(text?|bin(a(ry?)?)?|stdin|submodule=diff)$|--batch(?!-check)")
_OBJECT_ID = re.compile(r"(^|\.\.)[0-9a-fA-F]{4,}($|:|\.\.|\^\{(?!commit))")
_EXPORTS_FILES = ("archive", "bundle", "fast-export", "format-patch", "difftool")


def attributes(hide: Iterable[Iterable[str]], read: Iterable[str] = ()) -> str:
    """The lines of a gitattributes file for the secret files, apart from those in `read`, and for the hidden ones.

    Each pattern applies at any depth, because the project may be a subfolder of its repository.
    """
    hidden, shown = f"diff={_DRIVER}", "!diff"
    lines = [
        _line(re.sub("[a-z]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", each), hidden)
        for each in SECRET_FILES
    ]
    lines += [_line(pattern, shown) for pattern in ORDINARY_FILES]
    rules = [(pattern.removeprefix("!"), hidden if pattern.startswith("!") else shown) for pattern in read]
    rules += [(pattern, hidden) for patterns in hide for pattern in patterns if not pattern.startswith("!")]
    for pattern, attribute in rules:
        name = pattern.strip("/")
        lines += [_line(name, attribute), _line(f"{name}/**", attribute)]
    return "".join(lines)


def _line(pattern: str, attribute: str) -> str:
    quoted = pattern.replace("\\", "\\\\").replace('"', '\\"')
    return f'"**/{quoted}" {attribute}\n'


def git_parameters(
    attributes_file: str, env: Mapping[str, str], exceptions: Iterable[tuple[str, str]] = ()
) -> dict[str, str]:
    """The variable that puts a file of `attributes` in force. It keeps the settings that it has in `env`.

    `exceptions` are further settings, which take precedence.
    """
    settings = [("core.attributesFile", attributes_file), *DRIVER_SETTINGS, *exceptions]
    quoted = ("'" + f"{key}={value}".replace("'", r"'\''") + "'" for key, value in settings)
    return {_PARAMETERS: " ".join([env.get(_PARAMETERS, ""), *quoted]).lstrip()}


class GitCheck(NamedTuple):
    """Judges the git commands of one project.

    Attributes:
        hide: The policy's `hide` lists.
        read: The policy's `read` list.
        is_unreadable: Whether an absolute path is that of a hidden file, or of a secret one that may not be read.
    """

    project: Path
    hide: Sequence[Sequence[str]]
    read: Sequence[str]
    is_unreadable: Callable[[str], bool]

    def objections(self, arguments: Sequence[str], spelled_out: int, folder: str) -> Iterator[str]:
        """Say why a command could show such a file. The user's pattern has the first `spelled_out` arguments."""
        start = 0
        while start < len(arguments) and (option := arguments[start]).startswith("-"):
            if option == "-C":
                folder = os.path.join(folder, *arguments[start + 1 : start + 2])
            elif start >= spelled_out and option not in ("--no-pager", "-P", "--version"):
                yield f"The option {option!r} could make git show hidden or secret files."
            start += 2 if option in ("-C", "-c") else 1
        command, *rest = arguments[start:] or [""]
        if command in _EXPORTS_FILES and start >= spelled_out:
            yield f"git {command} would include hidden or secret files."
        options = [each for each in rest if each.startswith("-")]
        shows_on_request = any(each in _SHOWS_FILES_ON_REQUEST for each in (command, " ".join([command, *rest[:1]])))
        asks_for_text = shows_on_request and not all(map(_SHOWS_NO_TEXT.fullmatch, options))
        if not (asks_for_text or _SHOWS_FILES.fullmatch(command)):
            prints_diff = command in _DIFF_OPTIONS and any(map(_DIFF_OPTIONS[command].match, options))
            if prints_diff and (top := self._repository(folder)):
                yield from self._attribute_objections(top, [top])
            return
        for option in filter(_IGNORES_ATTRIBUTES.match, arguments[max(start + 1, spelled_out) :]):
            yield f"The option {option!r} would make git show hidden or secret files."
        if not os.path.isdir(self.project):
            for each in filter(_OBJECT_ID.search, (each for each in rest if not each.startswith("-"))):
                yield f"Put ^{{commit}} after the id in {each!r}. On a remote server, it could be a secret file."
        elif top := self._repository(folder):
            yield from self._object_objections(command, rest, Path(folder), top)
            yield from self._attribute_objections(top, _only_paths(command, rest, folder) or [top])

    def _repository(self, folder: str) -> Path | None:
        """The top of the working tree that a folder is in, if it is in one on this machine."""
        if os.path.isdir(folder) and (top := git(Path(folder), "rev-parse", "--show-toplevel", ok=(0, 128))):
            return Path(os.fsdecode(top.removesuffix(b"\n")))
        return None

    def _attribute_objections(self, top: Path, shown: Sequence[Path]) -> Iterator[str]:
        """Object if a command shows the files below these paths, and git would print a hidden or secret one."""
        if any((top / name).is_relative_to(path) for name in self._exposed_files(top) for path in shown):
            yield (
                "The repository's own attributes would make git show a hidden or secret file. "
                "Use git diff, git log or git show, and name other files or folders after --."
            )

    def _object_objections(self, command: str, arguments: Sequence[str], folder: Path, top: Path) -> Iterator[str]:
        """Attributes go by a file's whole path, which git does not know for an object that is named by its id."""
        operands = [each for each in arguments if not each.startswith("-") and "\n" not in each]
        revisions = [side for each in operands for side in re.split(r"\.\.\.?(?!/)", each) if side]
        bases = [each.partition(":")[0].removesuffix("^{tree}") for each in revisions]
        query = os.fsencode("".join(f"{each}\n" for each in [*revisions, *(f"{base}^{{}}" for base in bases)]))
        kinds = git(folder, "cat-file", "--batch-check=%(objecttype)", input=query, ok=(0, 128)).splitlines()
        if len(kinds) < 2 * len(revisions):  # Git stops at a revision such as a missing upstream.
            yield "Git cannot resolve one of these revisions."
        for revision, kind, base_kind in zip(revisions, kinds, kinds[len(revisions) :], strict=False):
            path = re.sub(r"^[^:]*(:[0-3](?=:))?:?", "", revision)
            if base_kind in (b"blob", b"tree") or (path and kind == b"tree" and command not in ("show", "cat-file")):
                yield f"The argument {revision!r} hides which files git would show. Name a commit and a file's path."
            elif path and kind == b"blob" and self.is_unreadable(os.path.join(top, path)):
                yield f"The argument {revision!r} names a hidden or secret file."

    def _exposed_files(self, top: Path) -> list[str]:
        """The files that `attributes` fail to cover. Those in the repository itself take precedence over them."""
        tracked = names(git(top, "ls-files", "-z"))
        texts = [top / name for name in tracked if os.path.basename(name) == ".gitattributes"]
        # Reading the history is slow, so it is done only if the repository's attributes mention `diff`.
        if any(path.is_file() and b"diff" in path.read_bytes() for path in texts):
            tracked += _names_in_history(top, git(top, "rev-parse", "--all"))
        candidates = (
            name
            for name in set(tracked)
            if is_secret(name)
            or any(covers(each, os.path.relpath(f"{top}/{name}", self.project)) for each in self.hide)
        )
        if not (guarded := [name for name in candidates if self.is_unreadable(os.path.join(top, name))]):
            return []
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(os.fsencode(attributes(self.hide, self.read)))
            setting = f"core.attributesFile={file.name}"
            found = names(git(top, "-c", setting, "check-attr", "--stdin", "-z", "diff", input=listed(guarded)))
        return [name for name, value in zip(found[::3], found[2::3], strict=True) if value not in (_DRIVER, "unset")]


def _only_paths(command: str, arguments: Sequence[str], folder: str) -> list[Path]:
    """The paths after `--` to which a command keeps. The list is empty if it may show other files too."""
    if command not in ("diff", "log", "show") or "--" not in arguments or {"--follow", "--full-diff"} & {*arguments}:
        return []
    paths = arguments[arguments.index("--") + 1 :]
    if any(re.search(r"^[:/]|[*?\[\\]", path) for path in paths):  # Git gives these a meaning of its own.
        return []
    return [Path(os.path.normpath(os.path.join(os.path.realpath(folder), path))) for path in paths]


@lru_cache(maxsize=4)
def _names_in_history(top: Path, refs: bytes) -> frozenset[str]:
    """The path of every file that any commit has had. The result is kept until `refs` change."""
    options = ("--all", "--format=", "--name-only", "--no-renames", "--no-show-signature", "-z")
    return frozenset(names(git(top, "log", *options)))

"""Decides which paths git ignores. It asks git in a repository, and reads `.gitignore` files otherwise."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from .._git import GitError, git, listed, names
from .._policy.gitignore import END, Rule, compile_rule


class GitIgnoreQuery:
    """Asks git about a folder of a repository. `prefix` is that folder's path within the scanned folder.

    Only git knows every source: the user's and the worktree's exclude files, `core.ignoreCase`, and the index.
    """

    def __init__(self, folder: Path, prefix: str) -> None:
        self._folder, self._skip = folder, len(prefix)
        self.prefix = prefix
        files = names(self._git("ls-files", "-z"))
        self.tracked = {prefix + path for path in files}
        for parent in {path.rpartition("/")[0] for path in files}:
            while parent and prefix + parent not in self.tracked:
                self.tracked.add(prefix + parent)
                parent = parent.rpartition("/")[0]

    @classmethod
    def at(cls, folder: Path, prefix: str = "") -> GitIgnoreQuery | None:
        """Return None if git is missing, or if the folder is outside a repository or ignored by one.

        A user who names an ignored folder, such as a build folder, wants its files.
        """
        if not shutil.which("git") or not any((each / ".git").exists() for each in (folder, *folder.parents)):
            return None
        try:
            checkout = cls(folder, prefix)
        except GitError as error:
            if "not a git repository" in str(error) or "invalid gitfile" in str(error):
                return None
            raise
        is_folder_ignored = not (folder / ".git").exists() and not checkout.tracked and checkout.matched([prefix])
        return None if is_folder_ignored else checkout

    def matched(self, paths: Iterable[str]) -> set[str]:
        """Return the paths that a rule ignores, whether or not they are tracked."""
        # The leading "./" keeps git from reading a name as a special pathspec.
        asked = listed(f"./{path[self._skip :]}" for path in paths)
        output = self._git("check-ignore", "--no-index", "--stdin", "-z", input=asked) if asked else b""
        return {self.prefix + path[2:] for path in names(output)}

    def _git(self, *args: str, input: bytes = b"") -> bytes:
        # In a container the checkout often has another owner. These two commands run none of its programs.
        trusted = [part for each in (self._folder, *self._folder.parents) for part in ("-c", f"safe.directory={each}")]
        return git(self._folder, *trusted, *args, input=input, ok=(0, 1), GIT_LITERAL_PATHSPECS="0", LC_ALL="C")


def ignored_by(checkouts: list[GitIgnoreQuery], paths: list[str]) -> set[str]:
    """Return the paths that an enclosing repository ignores and that no repository tracks."""
    for checkout in checkouts:
        paths = [path for path in paths if path not in checkout.tracked]
    return {path for each in checkouts for path in each.matched(p for p in paths if p.startswith(each.prefix))}


class IgnoreFile:
    """One file of ignore rules. A scanned path is matched as `outer + path[len(inner):]`."""

    def __init__(self, file: Path, inner: str = "") -> None:
        self.text = file.read_bytes().decode("utf-8-sig", "surrogateescape")
        if "\0" in self.text:  # Misread rules would expose files that the user meant to exclude.
            raise ValueError(f"cannot read the ignore rules: {file} is not UTF-8 text. Save it as UTF-8")
        self._skip = len(inner)
        self.outer = ""

    @cached_property
    def _rules(self) -> list[Rule]:
        return [rule for line in reversed(self.text.split("\n")) if (rule := compile_rule(line))]

    def ignores_path(self, path: str, is_folder: bool) -> bool | None:
        """Return whether the last matching rule ignores the path, or None if no rule matches."""
        whole = self.outer + path[self._skip :] + END
        name = path.rpartition("/")[2] + END
        for matches, ignores, anchored, folders_only in self._rules:
            if (is_folder or not folders_only) and matches(whole if anchored else name):
                return ignores
        return None


def is_ignored(files: list[IgnoreFile], path: str, is_folder: bool) -> bool:
    """Let the deepest file with a matching rule decide. `files` are ordered from the outermost inwards."""
    for file in reversed(files):
        if (ignored := file.ignores_path(path, is_folder)) is not None:
            return ignored
    return False


def inherited(root: Path) -> list[IgnoreFile]:
    """Read the rules that `root` inherits from the repository around it, without running git.

    The list is empty if the rules ignore `root` itself, because a user who names such a folder wants its files.
    """
    top = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), None)
    if top is None:
        return []
    names = root.relative_to(top).parts
    sources = [(_common_folder(top) / "info/exclude", 0)]
    sources += [(top.joinpath(*names[:depth], ".gitignore"), depth) for depth in range(len(names))]
    found = [(IgnoreFile(file), depth) for file, depth in sources if file.is_file()]
    for end in range(1, len(names) + 1):
        answers = (
            file.ignores_path("/".join(names[depth:end]), True) for file, depth in reversed(found) if depth < end
        )
        if next((answer for answer in answers if answer is not None), False):
            return []
    for file, depth in found:
        file.outer = "".join(f"{name}/" for name in names[depth:])
    return [file for file, _ in found]


def _common_folder(top: Path) -> Path:
    """Return git's own folder. In a linked worktree or a submodule, `.git` is a file that points to it."""
    folder = top / ".git"
    for pointer, label in (("", "gitdir: "), ("commondir", "")):
        if (file := folder / pointer).is_file():
            folder = file.parent / os.fsdecode(file.read_bytes()).strip().removeprefix(label)
    return folder

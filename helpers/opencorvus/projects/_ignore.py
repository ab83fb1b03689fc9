"""What git ignores. In a repository git itself is asked. Elsewhere the `.gitignore` files are read here."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from .._files.git import GitError, git, listed, names
from .._policy.gitignore import END, Rule, compile_rule


class Checkout:
    """A folder of a repository, which is `prefix` in the scanned folder.

    Only git knows all that counts: the user's and the worktree's exclude files, `core.ignoreCase`, and the index.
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
    def at(cls, folder: Path, prefix: str = "") -> Checkout | None:
        """None if no repository has the folder, or if one ignores it: whoever names a build folder wants its files."""
        if not shutil.which("git") or not any((each / ".git").exists() for each in (folder, *folder.parents)):
            return None
        try:
            checkout = cls(folder, prefix)
        except GitError as error:
            if "not a git repository" in str(error) or "invalid gitfile" in str(error):
                return None
            raise
        is_left_out = not (folder / ".git").exists() and not checkout.tracked and checkout.matched([prefix])
        return None if is_left_out else checkout

    def matched(self, paths: Iterable[str]) -> set[str]:
        """Those of the paths that a rule ignores, whether or not they are tracked."""
        asked = listed(f"./{path[self._skip :]}" for path in paths)  # "./" keeps a name from being read as magic
        said = self._git("check-ignore", "--no-index", "--stdin", "-z", input=asked) if asked else b""
        return {self.prefix + path[2:] for path in names(said)}

    def _git(self, *args: str, input: bytes = b"") -> bytes:
        # In a container the checkout often has another owner. These two commands run none of its programs.
        owners = [part for each in (self._folder, *self._folder.parents) for part in ("-c", f"safe.directory={each}")]
        return git(self._folder, *owners, *args, input=input, ok=(0, 1), GIT_LITERAL_PATHSPECS="0", LC_ALL="C")


def ignored_by(checkouts: list[Checkout], paths: list[str]) -> set[str]:
    """The paths that one of the repositories around them ignores, and that none tracks."""
    for checkout in checkouts:
        paths = [path for path in paths if path not in checkout.tracked]
    return {path for each in checkouts for path in each.matched(p for p in paths if p.startswith(each.prefix))}


class IgnoreFile:
    """One file of rules. It sees a path of the synced folder as `outer + path[len(inner):]`."""

    def __init__(self, file: Path, inner: str = "") -> None:
        self.text = file.read_bytes().decode("utf-8-sig", "surrogateescape")
        if "\0" in self.text:  # reading on would send what the user meant to keep back
            raise ValueError(f"{file} is not UTF-8 text, so its rules cannot be read: save it as UTF-8")
        self._skip = len(inner)
        self.outer = ""

    @cached_property
    def _rules(self) -> list[Rule]:
        return [rule for line in reversed(self.text.split("\n")) if (rule := compile_rule(line))]

    def verdict(self, path: str, is_folder: bool) -> bool | None:
        """Whether the last rule that matches ignores the path, or None if none matches."""
        whole = self.outer + path[self._skip :] + END
        name = path.rpartition("/")[2] + END
        for matches, ignores, anchored, folders_only in self._rules:
            if (is_folder or not folders_only) and matches(whole if anchored else name):
                return ignores
        return None


def is_ignored(files: list[IgnoreFile], path: str, is_folder: bool) -> bool:
    """The verdict of the deepest file that has one. `files` run from the outermost inwards."""
    for file in reversed(files):
        if (verdict := file.verdict(path, is_folder)) is not None:
            return verdict
    return False


def inherited(root: Path) -> list[IgnoreFile]:
    """The rules that reach `root` from the repository that it lies in, for a machine without git.

    There are none if they ignore `root` itself, for whoever names a build folder wants its files.
    """
    top = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), None)
    if top is None:
        return []
    names = root.relative_to(top).parts
    sources = [(_common_folder(top) / "info/exclude", 0)]
    sources += [(top.joinpath(*names[:depth], ".gitignore"), depth) for depth in range(len(names))]
    found = [(IgnoreFile(file), depth) for file, depth in sources if file.is_file()]
    for end in range(1, len(names) + 1):
        verdicts = (file.verdict("/".join(names[depth:end]), True) for file, depth in reversed(found) if depth < end)
        if next((verdict for verdict in verdicts if verdict is not None), False):
            return []
    for file, depth in found:
        file.outer = "".join(f"{name}/" for name in names[depth:])
    return [file for file, _ in found]


def _common_folder(top: Path) -> Path:
    """Where git keeps the repository. In a linked worktree or a submodule, `.git` is a file that names it."""
    folder = top / ".git"
    for pointer, label in (("", "gitdir: "), ("commondir", "")):
        if (file := folder / pointer).is_file():
            folder = file.parent / os.fsdecode(file.read_bytes()).strip().removeprefix(label)
    return folder

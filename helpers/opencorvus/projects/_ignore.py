"""Git's ignore rules, across nested files. pathspec matches a pattern; which pattern decides is settled here."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

from .._base.gitignore import END, Rule, compile_rule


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
    """The rules that reach `root` from the repository that it lies in.

    There are none if they ignore `root` itself, for whoever names a build folder wants its files.
    """
    top = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), None)
    if top is None:
        return []
    names = root.relative_to(top).parts
    sources = [(top / ".git/info/exclude", 0)]
    sources += [(top.joinpath(*names[:depth], ".gitignore"), depth) for depth in range(len(names))]
    found = [(IgnoreFile(file), depth) for file, depth in sources if file.is_file()]
    for end in range(1, len(names) + 1):
        verdicts = (file.verdict("/".join(names[depth:end]), True) for file, depth in reversed(found) if depth < end)
        if next((verdict for verdict in verdicts if verdict is not None), False):
            return []
    for file, depth in found:
        file.outer = "".join(f"{name}/" for name in names[depth:])
    return [file for file, _ in found]

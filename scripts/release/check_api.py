"""`make check-api`: lists the breaks of the public API since the last release, and looks each up in the changelog."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

import griffe

from scripts.contract import ContractError

from .api_tree import PACKAGES, ApiTree
from .released import released_files


@dataclass
class Break:
    """One incompatible change.

    Attributes:
        description: What changed, in griffe's words.
        parameter: The parameter that changed, if the change concerns one.
        names: The public names of the changed object. A method has one for each class that inherits it.
    """

    description: str
    parameter: str | None
    names: set[str] = field(default_factory=set)

    def __str__(self) -> str:
        name = min(self.names, key=lambda name: (len(name), name))
        return f"`{name}({self.parameter})`: {self.description}" if self.parameter else f"`{name}`: {self.description}"

    def is_named_in(self, entry: str) -> bool:
        """Return whether the code spans of a changelog entry hold one of the names, and the parameter if any."""
        words = re.findall(r"\w+(?:\.\w+)*", " ".join(re.findall(r"`([^`]+)`", entry)))
        has_name = any(word == name or word.endswith(f".{name}") for word in words for name in self.names)
        return has_name and (self.parameter is None or self.parameter in words)


def check_api(repository: Path, commit: str) -> None:
    """Print the breaks between `commit` and the working tree. Raise `ContractError` if the changelog omits one."""
    entries = breaking_change_entries((repository / "CHANGELOG.md").read_text(encoding="utf-8"))
    with released_files(repository, commit, *PACKAGES.values()) as released:
        breaks = find_breaks(released, repository)
    print(f"Breaks of the public API since {commit[:7]}: {len(breaks)}")
    missing = []
    for item in breaks:
        print(f"  {item}")
        if not any(item.is_named_in(entry) for entry in entries):
            missing.append(f"\n  {item}")
    if missing:
        raise ContractError(
            'CHANGELOG.md does not name these breaks. Undo each one, or add it under "Breaking changes" with its '
            f"upgrade step:{''.join(missing)}"
        )


def breaking_change_entries(changelog: str) -> list[str]:
    """Return the list items under "Breaking changes" in the changelog's newest version."""
    versions = re.split(r"^## ", changelog, flags=re.MULTILINE)[1:]
    section = versions[0].partition("\n### Breaking changes\n")[2].partition("\n### ")[0] if versions else ""
    return re.split(r"^- ", section, flags=re.MULTILINE)[1:]


def find_breaks(old_checkout: Path, new_checkout: Path) -> list[Break]:
    """Return each break once, however many public names lead to the changed object."""
    old, new = ApiTree(old_checkout, skip_internal_constructors=True), ApiTree(new_checkout)
    breaks: dict[tuple[str, str, str | None], Break] = {}
    for found in griffe.find_breaking_changes(old.root, new.root):
        description = found.kind.value
        if found.kind is griffe.BreakageKind.CLASS_REMOVED_BASE:
            description += f" ({found.old_value[0]})"
        values = (found.old_value, found.new_value)
        parameter = next((value.name for value in values if isinstance(value, griffe.Parameter)), None)
        # An async class has the same members as its sync twin, so the two count as one.
        source = re.sub(r"\bAsync(?=[A-Z])", "", old.sources[found.obj.path])
        item = breaks.setdefault((source, description, parameter), Break(description, parameter))
        item.names.add(_name_for_users(found.obj))
    return sorted(breaks.values(), key=str)


def _name_for_users(obj: griffe.Object | griffe.Alias) -> str:
    """Return a name as the manual writes it, such as `Policy`, `Thread.run` or `client.session.get`."""
    if obj.is_module:
        return obj.path
    name = obj.path.removeprefix(f"{obj.module.path}.").removesuffix(".__init__").removesuffix(".__call__")
    return re.sub(r"^(Async)?OpenCorvus\.", "client.", name)

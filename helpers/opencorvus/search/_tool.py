"""Hides the files that a policy covers from the search tool, and formats hits for the agent."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path
from textwrap import dedent

from .._policy.policy import IN_FORCE
from ._results import CodeHit

_LINES, _WIDTH = 6, 160


def hidden_by_policy(root: Path) -> Callable[[str], bool]:
    """Return a function that says whether the calling run's policy hides a file of the index."""
    if (in_force := IN_FORCE.get()) is None:
        return lambda path: False
    projects = {in_force.project}
    if not root.is_relative_to(in_force.project.resolve()):
        # The run may be in a worktree or another copy, so its patterns hold for this one too.
        projects |= {root, next((each for each in (root, *root.parents) if (each / ".git").exists()), root)}
    return cache(lambda path: any(in_force.policy.hides(root / path, project) for project in projects))


def format_hits(hits: list[CodeHit], root: Path) -> str:
    """Format hits as locations with their first lines. The agent reads the rest itself."""
    return "\n\n".join([f"Paths are relative to {root}", *map(excerpt, hits)]) if hits else "Nothing found."


def excerpt(hit: CodeHit) -> str:
    """Format a hit's location and first lines. A definition starts at its name, since its comment may be long."""
    lines = [line.rstrip() for line in hit.text.split("\n") if line.strip()]
    start = next((number for number, line in enumerate(lines) if hit.name in line), 0)
    kept = dedent("\n".join(lines[start : start + _LINES])).split("\n") + ["..."] * (len(lines) > start + _LINES)
    return "\n    ".join([str(hit), *(line if len(line) <= _WIDTH else f"{line[:_WIDTH]}..." for line in kept)])

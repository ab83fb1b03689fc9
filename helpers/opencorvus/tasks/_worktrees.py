"""Finds the work that a task's agents left in their own git worktrees."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._backends.opencorvus.scripts import run_script
from .._backends.remote_folder import ScriptError
from .._backends.server_files import RUNTIME_FOLDER
from ._results import UnmergedWork

if TYPE_CHECKING:
    from .._backends.opencorvus.transcript import Transcript
    from .._runtime import Runtime

# For each worktree it prints the files that the project's history lacks, and then "//", which is no path.
_UNMERGED = r"""
need git
head=$(git rev-parse HEAD)
cat "$work"/folders.* | while IFS= read -r folder; do
    base=$(git -C "$folder" merge-base HEAD "$head")
    git -C "$folder" diff --name-only --no-renames -z "$base" -- . ':!.opencorvus'
    git -C "$folder" ls-files -z --others --exclude-standard -- . ':!.opencorvus'
    printf '//\0'
done
"""


async def unmerged(runtime: Runtime, transcript: Transcript) -> list[UnmergedWork]:
    # Defect: a task completes although a worker has not merged its worktree, as only the role `build` can.
    folders = transcript.agents_by_directory()
    agents = {folder: agent for folder, agent in folders.items() if f"/{RUNTIME_FOLDER}/" in folder.replace("\\", "/")}
    trees = (
        [tree for tree in await runtime.api.project.current.worktrees() if tree.directory in agents] if agents else []
    )
    if not trees:
        return []
    inside = "".join(f"{RUNTIME_FOLDER}{tree.directory.rpartition(RUNTIME_FOLDER)[2]}\n" for tree in trees)
    try:
        output = await run_script(runtime, "reading a worktree", _UNMERGED, {"folders": inside.encode()})
    except ScriptError:
        return [UnmergedWork(agents[tree.directory], tree.directory, None) for tree in trees]
    lists = [sorted(names.split("\0")[:-1]) for names in output.decode(errors="surrogateescape").split("//\0")[:-1]]
    found = zip(trees, lists, strict=True)
    return [UnmergedWork(agents[tree.directory], tree.directory, paths) for tree, paths in found if paths]

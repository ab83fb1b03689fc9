"""The environment of the processes that the SDK starts."""

from __future__ import annotations

import os
from collections.abc import Mapping

# Together these are what `git rev-parse --local-env-vars` lists. Git sets them for a hook, and a server that had them
# would write its snapshots to the index of the commit that is being made.
_GIT_SETTINGS = ("GIT_CONFIG", "GIT_CONFIG_COUNT", "GIT_CONFIG_PARAMETERS")
_GIT_REPOSITORY = (
    *("GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_IMPLICIT_WORK_TREE", "GIT_INDEX_FILE"),
    *("GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_GRAFT_FILE", "GIT_SHALLOW_FILE"),
    *("GIT_NO_REPLACE_OBJECTS", "GIT_REPLACE_REF_BASE", "GIT_PREFIX", "GIT_INTERNAL_SUPER_PREFIX"),
)


def environment_with(changes: Mapping[str, str | None] | None) -> dict[str, str]:
    """Return the environment for a process that the SDK starts. `changes` cannot point git at a repository."""
    env = {**os.environ, **dict.fromkeys(_GIT_SETTINGS), **(changes or {}), **dict.fromkeys(_GIT_REPOSITORY)}
    return {name: value for name, value in env.items() if value is not None}

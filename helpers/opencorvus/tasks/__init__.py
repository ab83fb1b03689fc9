"""Tasks: long work that OpenCorvus plans, hands to its agents and commits."""

from ._client import AsyncTasks, Tasks
from ._options import AttachOptions, FollowupOptions, Pillar, Status, TaskOptions
from ._results import Artifact, TaskResult, UnmergedWork
from ._task import AsyncTask, Task

__all__ = [
    "Artifact",
    "AsyncTask",
    "AsyncTasks",
    "AttachOptions",
    "FollowupOptions",
    "Pillar",
    "Status",
    "Task",
    "TaskOptions",
    "TaskResult",
    "Tasks",
    "UnmergedWork",
]

"""Folder sync, and finding and searching projects."""

from ._client import AsyncProjects, Projects
from ._folders import SyncOptions
from ._results import PullResult, SearchHit, SearchResult, SyncProgress, SyncResult, SyncState

__all__ = [
    "AsyncProjects",
    "Projects",
    "PullResult",
    "SearchHit",
    "SearchResult",
    "SyncOptions",
    "SyncProgress",
    "SyncResult",
    "SyncState",
]

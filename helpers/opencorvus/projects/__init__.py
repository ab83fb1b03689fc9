"""Opens and searches the server's projects, and syncs local folders with them."""

from ._client import AsyncProjects, Projects, SyncOptions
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

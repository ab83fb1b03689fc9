"""The result of a task, and the files that it delivered."""

from __future__ import annotations

from typing import Literal

from attrs import field, frozen

from .._values.approvals import Denial
from .._values.plain import Plain
from .._values.results import ToolCall, Usage, as_html
from .._values.wire import Json


@frozen
class UnmergedWork(Plain):
    """What an agent left in a git worktree of its own. It is not in the project, in `changes()` or in the archive.

    Attributes:
        directory: The worktree, on the server. It can be the `directory` of a client, to pull from.
        paths: The files that differ there, or None if the server could run no command to tell.
    """

    agent: str | None
    directory: str
    paths: list[str] | None


@frozen
class TaskResult(Plain):
    """How one execution of a task ended.

    Attributes:
        id: The task's id.
        execution: Counts from 1, and rises each time that the task is reopened.
        summary: The orchestrator's closing words, or the server's.
        error: Why it failed or was cancelled.
        usage: The sum of this execution's model calls, those of its workers included.
        unreported_steps: Calls that `usage` leaves out, since the server did not say what they used.
        denied: The requests that this client refused.
        unread: This client's follow-ups that the orchestrator never saw, because the task ended first.
        lost: Tool calls that have no result, approved ones included: the server crashed, or another client had it open
            a project meanwhile. Their work may be done.
        unmerged: Work that did not reach the project.
    """

    id: str
    execution: int
    status: Literal["completed", "failed", "cancelled"]
    summary: str
    error: str | None
    usage: Usage
    unreported_steps: int
    denied: list[Denial]
    unread: list[str]
    lost: list[ToolCall] = field(factory=list)
    unmerged: list[UnmergedWork] = field(factory=list)

    def _repr_html_(self) -> str:
        denied = [f"denied: {denial.tool} {denial.input}" for denial in self.denied]
        return as_html(self.error or self.summary, [self.status, *self.usage._facts()], denied)


@frozen
class Artifact(Plain):
    """A file that a task delivered, as it was at that moment.

    Attributes:
        path: Relative, with forward slashes. A deliverable that is a record and no file is `<its id>.json`.
        size: In bytes.
        locator: What `task.read_conversation_artifact` takes.
    """

    path: str
    media_type: str
    size: int
    sha256: str
    label: str
    locator: Json = field(repr=False, eq=False)

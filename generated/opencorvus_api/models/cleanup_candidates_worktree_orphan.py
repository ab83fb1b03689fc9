from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CleanupCandidatesWorktreeOrphan(Model):
    _wire: ClassVar = {
        "reason": "reason",
        "session_id": "sessionID",
        "task_id": "taskID",
        "worktree_dir": "worktreeDir",
    }

    reason: Literal["owner-process-dead", "target-missing", "marker-invalid"] | str
    session_id: str | None = None
    task_id: str | None = None
    worktree_dir: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CleanupCandidatesWorktreeOrphan")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "CleanupCandidatesWorktreeOrphan.reason")
        value = data.get("sessionID")
        self.session_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "CleanupCandidatesWorktreeOrphan.session_id")
        )
        value = data.get("taskID")
        self.task_id = (
            value if type(value) is str or value is None else mismatch(value, "CleanupCandidatesWorktreeOrphan.task_id")
        )
        value = data.get("worktreeDir")
        self.worktree_dir = (
            value
            if type(value) is str or value is None
            else mismatch(value, "CleanupCandidatesWorktreeOrphan.worktree_dir")
        )
        return self

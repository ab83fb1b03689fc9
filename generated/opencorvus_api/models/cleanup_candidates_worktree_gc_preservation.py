from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CleanupCandidatesWorktreeGCPreservation(Model):
    _wire: ClassVar = {"code": "code", "operation": "operation", "project_id": "projectID", "reason": "reason"}

    code: str
    operation: Literal["inspect-worktree-gc"] = "inspect-worktree-gc"
    project_id: str
    reason: (
        Literal[
            "primary-directory-unavailable",
            "managed-state-unavailable",
            "registry-unavailable",
            "durable-sandbox-owner",
        ]
        | str
    )

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CleanupCandidatesWorktreeGCPreservation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("code")
        self.code = value if type(value) is str else mismatch(value, "CleanupCandidatesWorktreeGCPreservation.code")
        value = data.get("operation")
        self.operation = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "CleanupCandidatesWorktreeGCPreservation.operation")
        )
        value = data.get("projectID")
        self.project_id = (
            value if type(value) is str else mismatch(value, "CleanupCandidatesWorktreeGCPreservation.project_id")
        )
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "CleanupCandidatesWorktreeGCPreservation.reason")
        return self

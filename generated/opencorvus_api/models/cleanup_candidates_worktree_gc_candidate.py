from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CleanupCandidatesWorktreeGCCandidate(Model):
    _wire: ClassVar = {"directory": "directory", "project_id": "projectID", "reason": "reason"}

    directory: str
    project_id: str
    reason: Literal["old-clean", "old-zombie", "registry-prunable"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CleanupCandidatesWorktreeGCCandidate")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("directory")
        self.directory = (
            value if type(value) is str else mismatch(value, "CleanupCandidatesWorktreeGCCandidate.directory")
        )
        value = data.get("projectID")
        self.project_id = (
            value if type(value) is str else mismatch(value, "CleanupCandidatesWorktreeGCCandidate.project_id")
        )
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "CleanupCandidatesWorktreeGCCandidate.reason")
        return self

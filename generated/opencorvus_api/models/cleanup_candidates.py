from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CleanupCandidates(Model):
    _wire: ClassVar = {
        "worktree_gc_candidates": "worktreeGCCandidates",
        "worktree_gc_preservations": "worktreeGCPreservations",
        "worktree_orphans": "worktreeOrphans",
    }

    worktree_gc_candidates: list[_models.CleanupCandidatesWorktreeGCCandidate]
    worktree_gc_preservations: list[_models.CleanupCandidatesWorktreeGCPreservation]
    worktree_orphans: list[_models.CleanupCandidatesWorktreeOrphan]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CleanupCandidates")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("worktreeGCCandidates")
        self.worktree_gc_candidates = (
            [_models.CleanupCandidatesWorktreeGCCandidate.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "CleanupCandidates.worktree_gc_candidates")
        )
        value = data.get("worktreeGCPreservations")
        self.worktree_gc_preservations = (
            [_models.CleanupCandidatesWorktreeGCPreservation.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "CleanupCandidates.worktree_gc_preservations")
        )
        value = data.get("worktreeOrphans")
        self.worktree_orphans = (
            [_models.CleanupCandidatesWorktreeOrphan.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "CleanupCandidates.worktree_orphans")
        )
        return self

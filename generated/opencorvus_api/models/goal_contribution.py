from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GoalContribution(Model):
    _wire: ClassVar = {
        "contribution_commit_refs": "contributionCommitRefs",
        "diff_refs": "diffRefs",
        "files": "files",
        "observation_artifact_ids": "observationArtifactIDs",
        "published_commit_refs": "publishedCommitRefs",
        "session_ids": "sessionIDs",
    }

    contribution_commit_refs: list[str]
    diff_refs: list[_models.GoalContributionDiffRef]
    files: list[_models.GoalContributionFile]
    observation_artifact_ids: list[str]
    published_commit_refs: list[str]
    session_ids: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GoalContribution")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("contributionCommitRefs")
        self.contribution_commit_refs = (
            [
                item if type(item) is str else mismatch(item, "GoalContribution.contribution_commit_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "GoalContribution.contribution_commit_refs")
        )
        value = data.get("diffRefs")
        self.diff_refs = (
            [_models.GoalContributionDiffRef.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GoalContribution.diff_refs")
        )
        value = data.get("files")
        self.files = (
            [_models.GoalContributionFile.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GoalContribution.files")
        )
        value = data.get("observationArtifactIDs")
        self.observation_artifact_ids = (
            [
                item if type(item) is str else mismatch(item, "GoalContribution.observation_artifact_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "GoalContribution.observation_artifact_ids")
        )
        value = data.get("publishedCommitRefs")
        self.published_commit_refs = (
            [item if type(item) is str else mismatch(item, "GoalContribution.published_commit_refs") for item in value]
            if type(value) is list
            else mismatch(value, "GoalContribution.published_commit_refs")
        )
        value = data.get("sessionIDs")
        self.session_ids = (
            [item if type(item) is str else mismatch(item, "GoalContribution.session_ids") for item in value]
            if type(value) is list
            else mismatch(value, "GoalContribution.session_ids")
        )
        return self

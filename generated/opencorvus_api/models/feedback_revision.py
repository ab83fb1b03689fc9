from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FeedbackRevision(Model):
    _wire: ClassVar = {
        "acceptance_intent": "acceptance_intent",
        "artifact": "artifact",
        "candidate_revision": "candidate_revision",
        "changed_paths": "changed_paths",
        "diff_sha256": "diff_sha256",
        "feedback": "feedback",
        "hypothesis": "hypothesis",
        "installed": "installed",
        "parent_revision": "parent_revision",
        "receipts": "receipts",
        "restoration_intents": "restoration_intents",
    }
    _required: ClassVar = ("acceptance_intent",)

    acceptance_intent: _models.FeedbackRevisionAcceptanceIntent | None
    artifact: _models.EvolutionArtifact
    candidate_revision: _models.PackageRevision
    changed_paths: list[str]
    diff_sha256: str
    feedback: str
    hypothesis: str
    installed: bool
    parent_revision: _models.PackageRevision
    receipts: list[_models.FeedbackRevisionReceipt]
    restoration_intents: list[_models.FeedbackRevisionRestorationIntent]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FeedbackRevision")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("acceptance_intent")
        self.acceptance_intent = (
            _models.FeedbackRevisionAcceptanceIntent.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "FeedbackRevision.acceptance_intent")
        )
        value = data.get("artifact")
        self.artifact = _models.EvolutionArtifact.from_dict(value)
        value = data.get("candidate_revision")
        self.candidate_revision = _models.PackageRevision.from_dict(value)
        value = data.get("changed_paths")
        self.changed_paths = (
            [item if type(item) is str else mismatch(item, "FeedbackRevision.changed_paths") for item in value]
            if type(value) is list
            else mismatch(value, "FeedbackRevision.changed_paths")
        )
        value = data.get("diff_sha256")
        self.diff_sha256 = value if type(value) is str else mismatch(value, "FeedbackRevision.diff_sha256")
        value = data.get("feedback")
        self.feedback = value if type(value) is str else mismatch(value, "FeedbackRevision.feedback")
        value = data.get("hypothesis")
        self.hypothesis = value if type(value) is str else mismatch(value, "FeedbackRevision.hypothesis")
        value = data.get("installed")
        self.installed = value if type(value) is bool else mismatch(value, "FeedbackRevision.installed")
        value = data.get("parent_revision")
        self.parent_revision = _models.PackageRevision.from_dict(value)
        value = data.get("receipts")
        self.receipts = (
            [_models.FeedbackRevisionReceipt.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "FeedbackRevision.receipts")
        )
        value = data.get("restoration_intents")
        self.restoration_intents = (
            [_models.FeedbackRevisionRestorationIntent.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "FeedbackRevision.restoration_intents")
        )
        return self

from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionMutationFeedbackRevision(Model):
    _wire: ClassVar = {
        "authorization": "authorization",
        "candidate_revision_locator": "candidateRevisionLocator",
        "expected_current_package_digest": "expectedCurrentPackageDigest",
        "operation": "operation",
    }

    authorization: _models.AuthorizingMessage
    candidate_revision_locator: _models.EngineArtifactLocator
    expected_current_package_digest: str
    operation: Literal["feedback_revision"] = "feedback_revision"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionMutationFeedbackRevision")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("authorization")
        self.authorization = _models.AuthorizingMessage.from_dict(value)
        value = data.get("candidateRevisionLocator")
        self.candidate_revision_locator = _models.EngineArtifactLocator.from_dict(value)
        value = data.get("expectedCurrentPackageDigest")
        self.expected_current_package_digest = (
            value
            if type(value) is str
            else mismatch(value, "EvolutionMutationFeedbackRevision.expected_current_package_digest")
        )
        value = data.get("operation")
        self.operation = (
            cast(Any, value) if type(value) is str else mismatch(value, "EvolutionMutationFeedbackRevision.operation")
        )
        return self

from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GraphIssueInvalidArtifactPayload(Model):
    _wire: ClassVar = {"artifact": "artifact", "code": "code", "diagnostic": "diagnostic"}

    artifact: _models.EvolutionArtifact
    code: Literal["INVALID_ARTIFACT_PAYLOAD"] = "INVALID_ARTIFACT_PAYLOAD"
    diagnostic: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GraphIssueInvalidArtifactPayload")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("artifact")
        self.artifact = _models.EvolutionArtifact.from_dict(value)
        value = data.get("code")
        self.code = cast(Any, value) if type(value) is str else mismatch(value, "GraphIssueInvalidArtifactPayload.code")
        value = data.get("diagnostic")
        self.diagnostic = (
            value if type(value) is str else mismatch(value, "GraphIssueInvalidArtifactPayload.diagnostic")
        )
        return self

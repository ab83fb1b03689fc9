from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GraphIssueRevisionIdentityMismatch(Model):
    _wire: ClassVar = {
        "code": "code",
        "diagnostic": "diagnostic",
        "owner": "owner",
        "related_locators": "related_locators",
    }

    code: Literal["REVISION_IDENTITY_MISMATCH"] = "REVISION_IDENTITY_MISMATCH"
    diagnostic: str
    owner: _models.EvolutionArtifact
    related_locators: list[_models.EngineArtifactLocator]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GraphIssueRevisionIdentityMismatch")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("code")
        self.code = (
            cast(Any, value) if type(value) is str else mismatch(value, "GraphIssueRevisionIdentityMismatch.code")
        )
        value = data.get("diagnostic")
        self.diagnostic = (
            value if type(value) is str else mismatch(value, "GraphIssueRevisionIdentityMismatch.diagnostic")
        )
        value = data.get("owner")
        self.owner = _models.EvolutionArtifact.from_dict(value)
        value = data.get("related_locators")
        self.related_locators = (
            [_models.EngineArtifactLocator.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GraphIssueRevisionIdentityMismatch.related_locators")
        )
        return self

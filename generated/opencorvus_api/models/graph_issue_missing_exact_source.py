from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GraphIssueMissingExactSource(Model):
    _wire: ClassVar = {"code": "code", "missing_locator": "missing_locator", "owner": "owner"}

    code: Literal["MISSING_EXACT_SOURCE"] = "MISSING_EXACT_SOURCE"
    missing_locator: _models.EngineArtifactLocator
    owner: _models.EvolutionArtifact

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GraphIssueMissingExactSource")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("code")
        self.code = cast(Any, value) if type(value) is str else mismatch(value, "GraphIssueMissingExactSource.code")
        value = data.get("missing_locator")
        self.missing_locator = _models.EngineArtifactLocator.from_dict(value)
        value = data.get("owner")
        self.owner = _models.EvolutionArtifact.from_dict(value)
        return self

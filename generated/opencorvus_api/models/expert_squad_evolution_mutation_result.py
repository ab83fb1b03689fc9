from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadEvolutionMutationResult(Model):
    _wire: ClassVar = {"locator": "locator", "receipt": "receipt"}

    locator: _models.EngineArtifactLocator
    receipt: _models.EvolutionReceipt

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadEvolutionMutationResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("locator")
        self.locator = _models.EngineArtifactLocator.from_dict(value)
        value = data.get("receipt")
        self.receipt = _models.EvolutionReceipt.from_dict(value)
        return self

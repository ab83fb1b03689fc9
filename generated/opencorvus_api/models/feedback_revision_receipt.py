from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FeedbackRevisionReceipt(Model):
    _wire: ClassVar = {"artifact": "artifact", "receipt": "receipt"}

    artifact: _models.EvolutionArtifact
    receipt: _models.EvolutionReceipt

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FeedbackRevisionReceipt")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("artifact")
        self.artifact = _models.EvolutionArtifact.from_dict(value)
        value = data.get("receipt")
        self.receipt = _models.EvolutionReceipt.from_dict(value)
        return self

from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadUpdateResult(Model):
    _wire: ClassVar = {"receipt": "receipt", "source": "source"}

    receipt: _models.ExpertSquadImport
    source: Literal["builtin", "server"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadUpdateResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("receipt")
        self.receipt = (
            _unions.expert_squad_import(value)
            if type(value) is dict
            else mismatch(value, "ExpertSquadUpdateResult.receipt")
        )
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "ExpertSquadUpdateResult.source")
        return self

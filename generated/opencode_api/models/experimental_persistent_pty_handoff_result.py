from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExperimentalPersistentPtyHandoffResult(Model):
    _wire: ClassVar = {"handoff": "handoff"}
    _required: ClassVar = ("handoff",)

    handoff: _models.PersistentPtyHandoff | None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExperimentalPersistentPtyHandoffResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("handoff")
        self.handoff = (
            _models.PersistentPtyHandoff.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ExperimentalPersistentPtyHandoffResult.handoff")
        )
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionConfigUpdateExpertSquadAgent(Model):
    _wire: ClassVar = {"runtime": "runtime"}

    runtime: _models.SessionConfigUpdateRuntimeTemplate | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionConfigUpdateExpertSquadAgent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("runtime")
        self.runtime = (
            _models.SessionConfigUpdateRuntimeTemplate.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "SessionConfigUpdateExpertSquadAgent.runtime")
        )
        return self

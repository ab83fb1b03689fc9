from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionModelSelectedData(Model):
    _wire: ClassVar = {"model": "model", "session_id": "sessionID", "previous": "previous"}

    model: _models.ModelRef
    session_id: str
    previous: _models.ModelRef | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionModelSelectedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("model")
        self.model = _models.ModelRef.from_dict(value)
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionModelSelectedData.session_id")
        value = data.get("previous")
        self.previous = None if value is None else _models.ModelRef.from_dict(value)
        return self

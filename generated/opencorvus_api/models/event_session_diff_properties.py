from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionDiffProperties(Model):
    _wire: ClassVar = {"diff": "diff", "session_id": "sessionID"}

    diff: list[_models.FileDiff]
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionDiffProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("diff")
        self.diff = (
            [_models.FileDiff.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "EventSessionDiffProperties.diff")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionDiffProperties.session_id")
        return self

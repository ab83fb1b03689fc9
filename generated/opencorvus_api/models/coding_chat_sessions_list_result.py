from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CodingChatSessionsListResult(Model):
    _wire: ClassVar = {"sessions": "sessions", "next_cursor": "nextCursor"}

    sessions: list[_models.Session]
    next_cursor: _models.CodingChatSessionsListNextCursor | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CodingChatSessionsListResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("sessions")
        self.sessions = (
            [_models.Session.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "CodingChatSessionsListResult.sessions")
        )
        value = data.get("nextCursor")
        self.next_cursor = None if value is None else _models.CodingChatSessionsListNextCursor.from_dict(value)
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionsResponse(Model):
    _wire: ClassVar = {"cursor": "cursor", "data": "data"}

    cursor: _models.SessionsResponseCursor
    data: list[_models.SessionInfo]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionsResponse")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cursor")
        self.cursor = _models.SessionsResponseCursor.from_dict(value)
        value = data.get("data")
        self.data = (
            [_models.SessionInfo.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "SessionsResponse.data")
        )
        return self

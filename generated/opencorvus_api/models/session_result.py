from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionResult(Model):
    _wire: ClassVar = {"session": "session"}

    session: _models.Session

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("session")
        self.session = _models.Session.from_dict(value)
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalEvent(Model):
    _wire: ClassVar = {"payload": "payload", "directory": "directory"}

    payload: _models.Event
    directory: str | None = None

    @property
    def type(self) -> str:
        """The type of `payload`."""
        return self.payload.type

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalEvent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("payload")
        self.payload = _unions.event(value) if type(value) is dict else mismatch(value, "GlobalEvent.payload")
        value = data.get("directory")
        self.directory = value if type(value) is str or value is None else mismatch(value, "GlobalEvent.directory")
        return self

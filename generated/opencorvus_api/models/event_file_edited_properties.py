from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventFileEditedProperties(Model):
    _wire: ClassVar = {"file": "file", "process_authority": "processAuthority"}

    file: str
    process_authority: _models.ProcessAuthority

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventFileEditedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("file")
        self.file = value if type(value) is str else mismatch(value, "EventFileEditedProperties.file")
        value = data.get("processAuthority")
        self.process_authority = (
            _unions.process_authority(value)
            if type(value) is dict
            else mismatch(value, "EventFileEditedProperties.process_authority")
        )
        return self

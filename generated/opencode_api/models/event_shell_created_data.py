from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventShellCreatedData(Model):
    _wire: ClassVar = {"info": "info"}

    info: _models.ShellInfo

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventShellCreatedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("info")
        self.info = _models.ShellInfo.from_dict(value)
        return self

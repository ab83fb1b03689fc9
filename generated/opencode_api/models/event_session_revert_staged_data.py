from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionRevertStagedData(Model):
    _wire: ClassVar = {"revert": "revert", "session_id": "sessionID"}

    revert: _models.SessionRevert
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionRevertStagedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("revert")
        self.revert = _models.SessionRevert.from_dict(value)
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionRevertStagedData.session_id")
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PersistentPtySnapshot(Model):
    _wire: ClassVar = {"checkpoint": "checkpoint", "cursor": "cursor", "info": "info", "text": "text"}

    checkpoint: str
    cursor: _models.PersistentPtySnapshotCursor
    info: _models.PersistentPtyInfo
    text: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PersistentPtySnapshot")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("checkpoint")
        self.checkpoint = value if type(value) is str else mismatch(value, "PersistentPtySnapshot.checkpoint")
        value = data.get("cursor")
        self.cursor = _models.PersistentPtySnapshotCursor.from_dict(value)
        value = data.get("info")
        self.info = _models.PersistentPtyInfo.from_dict(value)
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "PersistentPtySnapshot.text")
        return self

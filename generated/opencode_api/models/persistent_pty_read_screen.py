from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PersistentPtyReadScreen(Model):
    _wire: ClassVar = {"cols": "cols", "cursor": "cursor", "rows": "rows", "text": "text"}

    cols: int
    cursor: _models.PersistentPtySnapshotCursor
    rows: int
    text: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PersistentPtyReadScreen")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cols")
        self.cols = value if type(value) in NUMBER else mismatch(value, "PersistentPtyReadScreen.cols")
        value = data.get("cursor")
        self.cursor = _models.PersistentPtySnapshotCursor.from_dict(value)
        value = data.get("rows")
        self.rows = value if type(value) in NUMBER else mismatch(value, "PersistentPtyReadScreen.rows")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "PersistentPtyReadScreen.text")
        return self

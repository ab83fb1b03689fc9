from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionRevert(Model):
    _wire: ClassVar = {"message_id": "messageID", "files": "files", "part_id": "partID", "snapshot": "snapshot"}

    message_id: str
    files: list[_models.FileDiffInfo] | None = None
    part_id: str | None = None
    snapshot: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionRevert")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "SessionRevert.message_id")
        value = data.get("files")
        self.files = (
            [_models.FileDiffInfo.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SessionRevert.files")
        )
        value = data.get("partID")
        self.part_id = value if type(value) is str or value is None else mismatch(value, "SessionRevert.part_id")
        value = data.get("snapshot")
        self.snapshot = value if type(value) is str or value is None else mismatch(value, "SessionRevert.snapshot")
        return self

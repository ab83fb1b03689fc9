from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FileContentPatch(Model):
    _wire: ClassVar = {
        "hunks": "hunks",
        "new_file_name": "newFileName",
        "old_file_name": "oldFileName",
        "index": "index",
        "new_header": "newHeader",
        "old_header": "oldHeader",
    }

    hunks: list[_models.FileContentPatchHunk]
    new_file_name: str
    old_file_name: str
    index: str | None = None
    new_header: str | None = None
    old_header: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FileContentPatch")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("hunks")
        self.hunks = (
            [_models.FileContentPatchHunk.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "FileContentPatch.hunks")
        )
        value = data.get("newFileName")
        self.new_file_name = value if type(value) is str else mismatch(value, "FileContentPatch.new_file_name")
        value = data.get("oldFileName")
        self.old_file_name = value if type(value) is str else mismatch(value, "FileContentPatch.old_file_name")
        value = data.get("index")
        self.index = value if type(value) is str or value is None else mismatch(value, "FileContentPatch.index")
        value = data.get("newHeader")
        self.new_header = (
            value if type(value) is str or value is None else mismatch(value, "FileContentPatch.new_header")
        )
        value = data.get("oldHeader")
        self.old_header = (
            value if type(value) is str or value is None else mismatch(value, "FileContentPatch.old_header")
        )
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FileContentPatchHunk(Model):
    _wire: ClassVar = {
        "lines": "lines",
        "new_lines": "newLines",
        "new_start": "newStart",
        "old_lines": "oldLines",
        "old_start": "oldStart",
    }

    lines: list[str]
    new_lines: float
    new_start: float
    old_lines: float
    old_start: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FileContentPatchHunk")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("lines")
        self.lines = (
            [item if type(item) is str else mismatch(item, "FileContentPatchHunk.lines") for item in value]
            if type(value) is list
            else mismatch(value, "FileContentPatchHunk.lines")
        )
        value = data.get("newLines")
        self.new_lines = value if type(value) in NUMBER else mismatch(value, "FileContentPatchHunk.new_lines")
        value = data.get("newStart")
        self.new_start = value if type(value) in NUMBER else mismatch(value, "FileContentPatchHunk.new_start")
        value = data.get("oldLines")
        self.old_lines = value if type(value) in NUMBER else mismatch(value, "FileContentPatchHunk.old_lines")
        value = data.get("oldStart")
        self.old_start = value if type(value) in NUMBER else mismatch(value, "FileContentPatchHunk.old_start")
        return self

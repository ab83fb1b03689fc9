from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadSpreadsheet1SheetCellStyle(Model):
    _wire: ClassVar = {
        "align": "align",
        "background": "background",
        "bold": "bold",
        "color": "color",
        "italic": "italic",
    }

    align: Literal["left", "center", "right"] | str | None = None
    background: str | None = None
    bold: bool | None = None
    color: str | None = None
    italic: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadSpreadsheet1SheetCellStyle")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("align")
        self.align = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1SheetCellStyle.align")
        )
        value = data.get("background")
        self.background = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1SheetCellStyle.background")
        )
        value = data.get("bold")
        self.bold = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1SheetCellStyle.bold")
        )
        value = data.get("color")
        self.color = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1SheetCellStyle.color")
        )
        value = data.get("italic")
        self.italic = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1SheetCellStyle.italic")
        )
        return self

from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PreviewViewport(Model):
    _wire: ClassVar = {"id": "id", "height": "height", "label_key": "labelKey", "width": "width"}

    id: Literal["desktop", "tablet", "mobile"] | str
    height: int
    label_key: str
    width: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PreviewViewport")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PreviewViewport.id")
        value = data.get("height")
        self.height = value if type(value) in NUMBER else mismatch(value, "PreviewViewport.height")
        value = data.get("labelKey")
        self.label_key = value if type(value) is str else mismatch(value, "PreviewViewport.label_key")
        value = data.get("width")
        self.width = value if type(value) in NUMBER else mismatch(value, "PreviewViewport.width")
        return self

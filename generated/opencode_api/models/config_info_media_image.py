from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigInfoMediaImage(Model):
    _wire: ClassVar = {
        "auto_resize": "auto_resize",
        "max_base64_bytes": "max_base64_bytes",
        "max_height": "max_height",
        "max_width": "max_width",
    }

    auto_resize: bool | None = None
    max_base64_bytes: int | None = None
    max_height: int | None = None
    max_width: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigInfoMediaImage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("auto_resize")
        self.auto_resize = (
            value if type(value) is bool or value is None else mismatch(value, "ConfigInfoMediaImage.auto_resize")
        )
        value = data.get("max_base64_bytes")
        self.max_base64_bytes = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ConfigInfoMediaImage.max_base64_bytes")
        )
        value = data.get("max_height")
        self.max_height = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ConfigInfoMediaImage.max_height")
        )
        value = data.get("max_width")
        self.max_width = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ConfigInfoMediaImage.max_width")
        )
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpApp1ResourceMetadataPermissions(Model):
    _wire: ClassVar = {
        "camera": "camera",
        "clipboard_write": "clipboardWrite",
        "geolocation": "geolocation",
        "microphone": "microphone",
    }

    camera: dict[str, Any] | None = None
    clipboard_write: dict[str, Any] | None = None
    geolocation: dict[str, Any] | None = None
    microphone: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpApp1ResourceMetadataPermissions")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("camera")
        self.camera = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "McpApp1ResourceMetadataPermissions.camera")
        )
        value = data.get("clipboardWrite")
        self.clipboard_write = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "McpApp1ResourceMetadataPermissions.clipboard_write")
        )
        value = data.get("geolocation")
        self.geolocation = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "McpApp1ResourceMetadataPermissions.geolocation")
        )
        value = data.get("microphone")
        self.microphone = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "McpApp1ResourceMetadataPermissions.microphone")
        )
        return self

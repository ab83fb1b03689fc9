from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ToolFileContent(Model):
    _wire: ClassVar = {"type": "type", "mime": "mime", "uri": "uri", "name": "name"}

    type: Literal["file"] = "file"
    mime: str
    uri: str
    name: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ToolFileContent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "ToolFileContent.type")
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "ToolFileContent.mime")
        value = data.get("uri")
        self.uri = value if type(value) is str else mismatch(value, "ToolFileContent.uri")
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "ToolFileContent.name")
        return self

from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FormExternalField(Model):
    _wire: ClassVar = {"type": "type", "key": "key", "url": "url", "description": "description", "title": "title"}

    type: Literal["external"] = "external"
    key: str
    url: str
    description: str | None = None
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FormExternalField")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "FormExternalField.type")
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "FormExternalField.key")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "FormExternalField.url")
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "FormExternalField.description")
        )
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "FormExternalField.title")
        return self

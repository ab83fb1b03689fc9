from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ResourceSource(Model):
    _wire: ClassVar = {"type": "type", "client_name": "clientName", "text": "text", "uri": "uri"}

    type: Literal["resource"] = "resource"
    client_name: str
    text: _models.FilePartSourceText
    uri: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ResourceSource")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "ResourceSource.type")
        value = data.get("clientName")
        self.client_name = value if type(value) is str else mismatch(value, "ResourceSource.client_name")
        value = data.get("text")
        self.text = _models.FilePartSourceText.from_dict(value)
        value = data.get("uri")
        self.uri = value if type(value) is str else mismatch(value, "ResourceSource.uri")
        return self

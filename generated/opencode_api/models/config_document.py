from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigDocument(Model):
    _wire: ClassVar = {"type": "type", "info": "info", "path": "path"}

    type: Literal["document"] = "document"
    info: _models.ConfigInfo
    path: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigDocument")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "ConfigDocument.type")
        value = data.get("info")
        self.info = _models.ConfigInfo.from_dict(value)
        value = data.get("path")
        self.path = value if type(value) is str or value is None else mismatch(value, "ConfigDocument.path")
        return self

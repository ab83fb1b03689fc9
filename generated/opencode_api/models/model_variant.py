from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelVariant(Model):
    _wire: ClassVar = {"id": "id", "body": "body", "headers": "headers", "settings": "settings"}

    id: str
    body: dict[str, Any] | None = None
    headers: dict[str, str] | None = None
    settings: _models.ModelVariantSettings | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelVariant")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ModelVariant.id")
        value = data.get("body")
        self.body = value if type(value) is dict or value is None else mismatch(value, "ModelVariant.body")
        value = data.get("headers")
        self.headers = (
            {key: item if type(item) is str else mismatch(item, "ModelVariant.headers") for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ModelVariant.headers")
        )
        value = data.get("settings")
        self.settings = None if value is None else _models.ModelVariantSettings.from_dict(value)
        return self

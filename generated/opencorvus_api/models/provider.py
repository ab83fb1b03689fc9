from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Provider(Model):
    _wire: ClassVar = {
        "id": "id",
        "env": "env",
        "models": "models",
        "name": "name",
        "options": "options",
        "source": "source",
        "key": "key",
    }

    id: str
    env: list[str]
    models: dict[str, _models.ModelInfo]
    name: str
    options: dict[str, Any]
    source: Literal["env", "config", "custom", "api"] | str
    key: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Provider")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "Provider.id")
        value = data.get("env")
        self.env = (
            [item if type(item) is str else mismatch(item, "Provider.env") for item in value]
            if type(value) is list
            else mismatch(value, "Provider.env")
        )
        value = data.get("models")
        self.models = (
            {key: _models.ModelInfo.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else mismatch(value, "Provider.models")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "Provider.name")
        value = data.get("options")
        self.options = value if type(value) is dict else mismatch(value, "Provider.options")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "Provider.source")
        value = data.get("key")
        self.key = value if type(value) is str or value is None else mismatch(value, "Provider.key")
        return self

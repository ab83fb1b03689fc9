from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderConfig(Model):
    _wire: ClassVar = {
        "id": "id",
        "api": "api",
        "blacklist": "blacklist",
        "env": "env",
        "models": "models",
        "name": "name",
        "npm": "npm",
        "options": "options",
        "whitelist": "whitelist",
    }

    id: str | None = None
    api: str | None = None
    blacklist: list[str] | None = None
    env: list[str] | None = None
    models: dict[str, _models.ProviderConfigModel] | None = None
    name: str | None = None
    npm: str | None = None
    options: _models.ProviderConfigOptions | None = None
    whitelist: list[str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str or value is None else mismatch(value, "ProviderConfig.id")
        value = data.get("api")
        self.api = value if type(value) is str or value is None else mismatch(value, "ProviderConfig.api")
        value = data.get("blacklist")
        self.blacklist = (
            [item if type(item) is str else mismatch(item, "ProviderConfig.blacklist") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ProviderConfig.blacklist")
        )
        value = data.get("env")
        self.env = (
            [item if type(item) is str else mismatch(item, "ProviderConfig.env") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ProviderConfig.env")
        )
        value = data.get("models")
        self.models = (
            {key: _models.ProviderConfigModel.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ProviderConfig.models")
        )
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "ProviderConfig.name")
        value = data.get("npm")
        self.npm = value if type(value) is str or value is None else mismatch(value, "ProviderConfig.npm")
        value = data.get("options")
        self.options = None if value is None else _models.ProviderConfigOptions.from_dict(value)
        value = data.get("whitelist")
        self.whitelist = (
            [item if type(item) is str else mismatch(item, "ProviderConfig.whitelist") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ProviderConfig.whitelist")
        )
        return self

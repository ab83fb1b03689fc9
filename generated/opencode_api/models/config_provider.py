from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigProvider(Model):
    _wire: ClassVar = {
        "body": "body",
        "canonical": "canonical",
        "compatibility": "compatibility",
        "env": "env",
        "headers": "headers",
        "models": "models",
        "name": "name",
        "package": "package",
        "settings": "settings",
    }

    body: dict[str, Any] | None = None
    canonical: str | None = None
    compatibility: _models.ProviderCompatibility | None = None
    env: list[str] | None = None
    headers: dict[str, str] | None = None
    models: dict[str, _models.ConfigModel] | None = None
    name: str | None = None
    package: str | None = None
    settings: _models.ConfigProviderSettings | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigProvider")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("body")
        self.body = value if type(value) is dict or value is None else mismatch(value, "ConfigProvider.body")
        value = data.get("canonical")
        self.canonical = value if type(value) is str or value is None else mismatch(value, "ConfigProvider.canonical")
        value = data.get("compatibility")
        self.compatibility = None if value is None else _models.ProviderCompatibility.from_dict(value)
        value = data.get("env")
        self.env = (
            [item if type(item) is str else mismatch(item, "ConfigProvider.env") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigProvider.env")
        )
        value = data.get("headers")
        self.headers = (
            {
                key: item if type(item) is str else mismatch(item, "ConfigProvider.headers")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ConfigProvider.headers")
        )
        value = data.get("models")
        self.models = (
            {key: _models.ConfigModel.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ConfigProvider.models")
        )
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "ConfigProvider.name")
        value = data.get("package")
        self.package = value if type(value) is str or value is None else mismatch(value, "ConfigProvider.package")
        value = data.get("settings")
        self.settings = None if value is None else _models.ConfigProviderSettings.from_dict(value)
        return self

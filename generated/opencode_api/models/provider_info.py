from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderInfo(Model):
    _wire: ClassVar = {
        "id": "id",
        "activation": "activation",
        "name": "name",
        "package": "package",
        "body": "body",
        "canonical": "canonical",
        "compatibility": "compatibility",
        "headers": "headers",
        "integration_id": "integrationID",
        "settings": "settings",
    }

    id: str
    activation: Literal["auto", "enabled", "disabled"] | str
    name: str
    package: str
    body: dict[str, Any] | None = None
    canonical: str | None = None
    compatibility: _models.ProviderCompatibility | None = None
    headers: dict[str, str] | None = None
    integration_id: str | None = None
    settings: _models.ProviderSettings | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ProviderInfo.id")
        value = data.get("activation")
        self.activation = value if type(value) is str else mismatch(value, "ProviderInfo.activation")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ProviderInfo.name")
        value = data.get("package")
        self.package = value if type(value) is str else mismatch(value, "ProviderInfo.package")
        value = data.get("body")
        self.body = value if type(value) is dict or value is None else mismatch(value, "ProviderInfo.body")
        value = data.get("canonical")
        self.canonical = value if type(value) is str or value is None else mismatch(value, "ProviderInfo.canonical")
        value = data.get("compatibility")
        self.compatibility = None if value is None else _models.ProviderCompatibility.from_dict(value)
        value = data.get("headers")
        self.headers = (
            {key: item if type(item) is str else mismatch(item, "ProviderInfo.headers") for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ProviderInfo.headers")
        )
        value = data.get("integrationID")
        self.integration_id = (
            value if type(value) is str or value is None else mismatch(value, "ProviderInfo.integration_id")
        )
        value = data.get("settings")
        self.settings = None if value is None else _models.ProviderSettings.from_dict(value)
        return self

from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelInfo(Model):
    _wire: ClassVar = {
        "id": "id",
        "capabilities": "capabilities",
        "cost": "cost",
        "enabled": "enabled",
        "limit": "limit",
        "model_id": "modelID",
        "name": "name",
        "provider_id": "providerID",
        "status": "status",
        "time": "time",
        "variants": "variants",
        "type": "type",
        "body": "body",
        "canonical": "canonical",
        "compatibility": "compatibility",
        "family": "family",
        "headers": "headers",
        "package": "package",
        "settings": "settings",
    }

    id: str
    capabilities: _models.ModelCapabilities
    cost: list[_models.ModelCost]
    enabled: bool
    limit: _models.ModelInfoLimit
    model_id: str
    name: str
    provider_id: str
    status: Literal["alpha", "beta", "deprecated", "active"] | str
    time: _models.ModelInfoTime
    variants: list[_models.ModelVariant]
    type: Literal["chat", "decision", "image"] | str | None = None
    body: dict[str, Any] | None = None
    canonical: str | None = None
    compatibility: _models.ModelCompatibility | None = None
    family: str | None = None
    headers: dict[str, str] | None = None
    package: str | None = None
    settings: _models.ModelSettings | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ModelInfo.id")
        value = data.get("capabilities")
        self.capabilities = _models.ModelCapabilities.from_dict(value)
        value = data.get("cost")
        self.cost = (
            [_models.ModelCost.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ModelInfo.cost")
        )
        value = data.get("enabled")
        self.enabled = value if type(value) is bool else mismatch(value, "ModelInfo.enabled")
        value = data.get("limit")
        self.limit = _models.ModelInfoLimit.from_dict(value)
        value = data.get("modelID")
        self.model_id = value if type(value) is str else mismatch(value, "ModelInfo.model_id")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ModelInfo.name")
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "ModelInfo.provider_id")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "ModelInfo.status")
        value = data.get("time")
        self.time = _models.ModelInfoTime.from_dict(value)
        value = data.get("variants")
        self.variants = (
            [_models.ModelVariant.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ModelInfo.variants")
        )
        value = data.get("type")
        self.type = value if type(value) is str or value is None else mismatch(value, "ModelInfo.type")
        value = data.get("body")
        self.body = value if type(value) is dict or value is None else mismatch(value, "ModelInfo.body")
        value = data.get("canonical")
        self.canonical = value if type(value) is str or value is None else mismatch(value, "ModelInfo.canonical")
        value = data.get("compatibility")
        self.compatibility = None if value is None else _models.ModelCompatibility.from_dict(value)
        value = data.get("family")
        self.family = value if type(value) is str or value is None else mismatch(value, "ModelInfo.family")
        value = data.get("headers")
        self.headers = (
            {key: item if type(item) is str else mismatch(item, "ModelInfo.headers") for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ModelInfo.headers")
        )
        value = data.get("package")
        self.package = value if type(value) is str or value is None else mismatch(value, "ModelInfo.package")
        value = data.get("settings")
        self.settings = None if value is None else _models.ModelSettings.from_dict(value)
        return self

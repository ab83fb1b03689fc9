from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigModel(Model):
    _wire: ClassVar = {
        "type": "type",
        "body": "body",
        "capabilities": "capabilities",
        "compatibility": "compatibility",
        "cost": "cost",
        "disabled": "disabled",
        "family": "family",
        "headers": "headers",
        "limit": "limit",
        "model_id": "modelID",
        "name": "name",
        "package": "package",
        "release_date": "releaseDate",
        "settings": "settings",
        "variants": "variants",
    }

    type: Literal["chat", "decision", "image"] | str | None = None
    body: dict[str, Any] | None = None
    capabilities: _models.ConfigModelCapabilities | None = None
    compatibility: _models.ModelCompatibility | None = None
    cost: _models.ConfigModelCost | list[_models.ConfigModelCost] | None = None
    disabled: bool | None = None
    family: str | None = None
    headers: dict[str, str] | None = None
    limit: _models.ConfigModelLimit | None = None
    model_id: str | None = None
    name: str | None = None
    package: str | None = None
    release_date: str | None = None
    settings: _models.ConfigModelSettings | None = None
    variants: list[_models.ModelVariant] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigModel")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = value if type(value) is str or value is None else mismatch(value, "ConfigModel.type")
        value = data.get("body")
        self.body = value if type(value) is dict or value is None else mismatch(value, "ConfigModel.body")
        value = data.get("capabilities")
        self.capabilities = None if value is None else _models.ConfigModelCapabilities.from_dict(value)
        value = data.get("compatibility")
        self.compatibility = None if value is None else _models.ModelCompatibility.from_dict(value)
        value = data.get("cost")
        self.cost = (
            _models.ConfigModelCost.from_dict(value)
            if type(value) is dict
            else [_models.ConfigModelCost.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigModel.cost")
        )
        value = data.get("disabled")
        self.disabled = value if type(value) is bool or value is None else mismatch(value, "ConfigModel.disabled")
        value = data.get("family")
        self.family = value if type(value) is str or value is None else mismatch(value, "ConfigModel.family")
        value = data.get("headers")
        self.headers = (
            {key: item if type(item) is str else mismatch(item, "ConfigModel.headers") for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ConfigModel.headers")
        )
        value = data.get("limit")
        self.limit = None if value is None else _models.ConfigModelLimit.from_dict(value)
        value = data.get("modelID")
        self.model_id = value if type(value) is str or value is None else mismatch(value, "ConfigModel.model_id")
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "ConfigModel.name")
        value = data.get("package")
        self.package = value if type(value) is str or value is None else mismatch(value, "ConfigModel.package")
        value = data.get("releaseDate")
        self.release_date = (
            value if type(value) is str or value is None else mismatch(value, "ConfigModel.release_date")
        )
        value = data.get("settings")
        self.settings = None if value is None else _models.ConfigModelSettings.from_dict(value)
        value = data.get("variants")
        self.variants = (
            [_models.ModelVariant.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigModel.variants")
        )
        return self

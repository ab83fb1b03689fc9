from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelInfo(Model):
    _wire: ClassVar = {
        "id": "id",
        "api": "api",
        "capabilities": "capabilities",
        "cost": "cost",
        "headers": "headers",
        "limit": "limit",
        "name": "name",
        "options": "options",
        "provider_id": "providerID",
        "release_date": "release_date",
        "status": "status",
        "family": "family",
        "transform": "transform",
        "variants": "variants",
    }

    id: str
    api: _models.ModelInfoApi
    capabilities: _models.ModelInfoCapabilities
    cost: _models.ModelInfoCost
    headers: dict[str, str]
    limit: _models.ModelInfoLimit
    name: str
    options: dict[str, Any]
    provider_id: str
    release_date: str
    status: Literal["alpha", "beta", "active"] | str
    family: str | None = None
    transform: _models.ModelInfoTransform | None = None
    variants: dict[str, dict[str, Any]] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ModelInfo.id")
        value = data.get("api")
        self.api = _models.ModelInfoApi.from_dict(value)
        value = data.get("capabilities")
        self.capabilities = _models.ModelInfoCapabilities.from_dict(value)
        value = data.get("cost")
        self.cost = _models.ModelInfoCost.from_dict(value)
        value = data.get("headers")
        self.headers = (
            {key: item if type(item) is str else mismatch(item, "ModelInfo.headers") for key, item in value.items()}
            if type(value) is dict
            else mismatch(value, "ModelInfo.headers")
        )
        value = data.get("limit")
        self.limit = _models.ModelInfoLimit.from_dict(value)
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ModelInfo.name")
        value = data.get("options")
        self.options = value if type(value) is dict else mismatch(value, "ModelInfo.options")
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "ModelInfo.provider_id")
        value = data.get("release_date")
        self.release_date = value if type(value) is str else mismatch(value, "ModelInfo.release_date")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "ModelInfo.status")
        value = data.get("family")
        self.family = value if type(value) is str or value is None else mismatch(value, "ModelInfo.family")
        value = data.get("transform")
        self.transform = None if value is None else _models.ModelInfoTransform.from_dict(value)
        value = data.get("variants")
        self.variants = (
            {key: item if type(item) is dict else mismatch(item, "ModelInfo.variants") for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ModelInfo.variants")
        )
        return self

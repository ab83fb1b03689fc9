from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderConfigModel(Model):
    _wire: ClassVar = {
        "id": "id",
        "attachment": "attachment",
        "cost": "cost",
        "experimental": "experimental",
        "family": "family",
        "headers": "headers",
        "interleaved": "interleaved",
        "limit": "limit",
        "modalities": "modalities",
        "name": "name",
        "options": "options",
        "provider": "provider",
        "reasoning": "reasoning",
        "release_date": "release_date",
        "status": "status",
        "temperature": "temperature",
        "tool_call": "tool_call",
        "variants": "variants",
    }

    id: str | None = None
    attachment: bool | None = None
    cost: _models.ProviderConfigModelCost | None = None
    experimental: _models.ProviderConfigModelExperimental | None = None
    family: str | None = None
    headers: dict[str, str] | None = None
    interleaved: Literal[True] | _models.ProviderConfigModelInterleaved | None = None
    limit: _models.ModelInfoLimit | None = None
    modalities: _models.ProviderConfigModelModalities | None = None
    name: str | None = None
    options: dict[str, Any] | None = None
    provider: _models.ProviderConfigModelProvider | None = None
    reasoning: bool | None = None
    release_date: str | None = None
    status: Literal["alpha", "beta"] | str | None = None
    temperature: bool | None = None
    tool_call: bool | None = None
    variants: dict[str, _models.ProviderConfigModelVariant] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderConfigModel")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str or value is None else mismatch(value, "ProviderConfigModel.id")
        value = data.get("attachment")
        self.attachment = (
            value if type(value) is bool or value is None else mismatch(value, "ProviderConfigModel.attachment")
        )
        value = data.get("cost")
        self.cost = None if value is None else _models.ProviderConfigModelCost.from_dict(value)
        value = data.get("experimental")
        self.experimental = None if value is None else _models.ProviderConfigModelExperimental.from_dict(value)
        value = data.get("family")
        self.family = value if type(value) is str or value is None else mismatch(value, "ProviderConfigModel.family")
        value = data.get("headers")
        self.headers = (
            {
                key: item if type(item) is str else mismatch(item, "ProviderConfigModel.headers")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ProviderConfigModel.headers")
        )
        value = data.get("interleaved")
        self.interleaved = (
            cast(Any, value)
            if type(value) is bool
            else _models.ProviderConfigModelInterleaved.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ProviderConfigModel.interleaved")
        )
        value = data.get("limit")
        self.limit = None if value is None else _models.ModelInfoLimit.from_dict(value)
        value = data.get("modalities")
        self.modalities = None if value is None else _models.ProviderConfigModelModalities.from_dict(value)
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "ProviderConfigModel.name")
        value = data.get("options")
        self.options = value if type(value) is dict or value is None else mismatch(value, "ProviderConfigModel.options")
        value = data.get("provider")
        self.provider = None if value is None else _models.ProviderConfigModelProvider.from_dict(value)
        value = data.get("reasoning")
        self.reasoning = (
            value if type(value) is bool or value is None else mismatch(value, "ProviderConfigModel.reasoning")
        )
        value = data.get("release_date")
        self.release_date = (
            value if type(value) is str or value is None else mismatch(value, "ProviderConfigModel.release_date")
        )
        value = data.get("status")
        self.status = value if type(value) is str or value is None else mismatch(value, "ProviderConfigModel.status")
        value = data.get("temperature")
        self.temperature = (
            value if type(value) is bool or value is None else mismatch(value, "ProviderConfigModel.temperature")
        )
        value = data.get("tool_call")
        self.tool_call = (
            value if type(value) is bool or value is None else mismatch(value, "ProviderConfigModel.tool_call")
        )
        value = data.get("variants")
        self.variants = (
            {key: _models.ProviderConfigModelVariant.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ProviderConfigModel.variants")
        )
        return self

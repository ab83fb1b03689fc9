from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderListResult(Model):
    _wire: ClassVar = {
        "account_usage": "accountUsage",
        "all": "all",
        "connected": "connected",
        "default": "default",
        "issues": "issues",
    }

    account_usage: dict[str, Literal["monetary_balance", "rate_limits"] | str]
    all: list[_models.Provider]
    connected: list[str]
    default: dict[str, str]
    issues: list[_models.ProviderIssue]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderListResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("accountUsage")
        self.account_usage = (
            {
                key: item if type(item) is str else mismatch(item, "ProviderListResult.account_usage")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "ProviderListResult.account_usage")
        )
        value = data.get("all")
        self.all = (
            [_models.Provider.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ProviderListResult.all")
        )
        value = data.get("connected")
        self.connected = (
            [item if type(item) is str else mismatch(item, "ProviderListResult.connected") for item in value]
            if type(value) is list
            else mismatch(value, "ProviderListResult.connected")
        )
        value = data.get("default")
        self.default = (
            {
                key: item if type(item) is str else mismatch(item, "ProviderListResult.default")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "ProviderListResult.default")
        )
        value = data.get("issues")
        self.issues = (
            [_models.ProviderIssue.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ProviderListResult.issues")
        )
        return self

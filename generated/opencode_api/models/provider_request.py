from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderRequest(Model):
    _wire: ClassVar = {"body": "body", "headers": "headers", "settings": "settings"}

    body: dict[str, Any]
    headers: dict[str, str]
    settings: _models.ProviderSettings

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderRequest")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("body")
        self.body = value if type(value) is dict else mismatch(value, "ProviderRequest.body")
        value = data.get("headers")
        self.headers = (
            {
                key: item if type(item) is str else mismatch(item, "ProviderRequest.headers")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "ProviderRequest.headers")
        )
        value = data.get("settings")
        self.settings = _models.ProviderSettings.from_dict(value)
        return self

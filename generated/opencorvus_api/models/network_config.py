from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class NetworkConfig(Model):
    _wire: ClassVar = {"proxy": "proxy"}

    proxy: _models.NetworkProxyConfig | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "NetworkConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("proxy")
        self.proxy = None if value is None else _models.NetworkProxyConfig.from_dict(value)
        return self

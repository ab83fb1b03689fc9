from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigInfoEnterprise(Model):
    _wire: ClassVar = {"url": "url"}

    url: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigInfoEnterprise")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("url")
        self.url = value if type(value) is str or value is None else mismatch(value, "ConfigInfoEnterprise.url")
        return self

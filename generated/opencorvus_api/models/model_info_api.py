from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelInfoApi(Model):
    _wire: ClassVar = {"id": "id", "npm": "npm", "url": "url"}

    id: str
    npm: str
    url: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelInfoApi")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ModelInfoApi.id")
        value = data.get("npm")
        self.npm = value if type(value) is str else mismatch(value, "ModelInfoApi.npm")
        value = data.get("url")
        self.url = value if type(value) is str or value is None else mismatch(value, "ModelInfoApi.url")
        return self

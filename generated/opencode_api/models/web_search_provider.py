from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WebSearchProvider(Model):
    _wire: ClassVar = {"id": "id", "name": "name"}

    id: str
    name: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WebSearchProvider")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "WebSearchProvider.id")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "WebSearchProvider.name")
        return self

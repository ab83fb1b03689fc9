from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WebSearchTime(Model):
    _wire: ClassVar = {"published": "published"}

    published: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WebSearchTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("published")
        self.published = value if type(value) in NUMBER or value is None else mismatch(value, "WebSearchTime.published")
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UserMessageSummary(Model):
    _wire: ClassVar = {"body": "body", "title": "title"}

    body: str | None = None
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UserMessageSummary")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("body")
        self.body = value if type(value) is str or value is None else mismatch(value, "UserMessageSummary.body")
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "UserMessageSummary.title")
        return self

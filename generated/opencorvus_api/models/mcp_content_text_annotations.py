from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpContentTextAnnotations(Model):
    _wire: ClassVar = {"audience": "audience", "last_modified": "lastModified", "priority": "priority"}

    audience: list[Literal["user", "assistant"] | str] | None = None
    last_modified: str | None = None
    priority: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpContentTextAnnotations")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("audience")
        self.audience = (
            [item if type(item) is str else mismatch(item, "McpContentTextAnnotations.audience") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "McpContentTextAnnotations.audience")
        )
        value = data.get("lastModified")
        self.last_modified = (
            value if type(value) is str or value is None else mismatch(value, "McpContentTextAnnotations.last_modified")
        )
        value = data.get("priority")
        self.priority = (
            value if type(value) in NUMBER or value is None else mismatch(value, "McpContentTextAnnotations.priority")
        )
        return self

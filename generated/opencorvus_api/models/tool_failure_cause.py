from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ToolFailureCause(Model):
    _wire: ClassVar = {
        "classification": "classification",
        "kind": "kind",
        "message": "message",
        "name": "name",
        "origin_site": "originSite",
        "data": "data",
    }

    classification: Literal["tool-input-invalid", "tool-execution", "llm-activity", "processor-contract"] | str
    kind: str
    message: str
    name: str
    origin_site: str
    data: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ToolFailureCause")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("classification")
        self.classification = value if type(value) is str else mismatch(value, "ToolFailureCause.classification")
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "ToolFailureCause.kind")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ToolFailureCause.message")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ToolFailureCause.name")
        value = data.get("originSite")
        self.origin_site = value if type(value) is str else mismatch(value, "ToolFailureCause.origin_site")
        value = data.get("data")
        self.data = value if type(value) is dict or value is None else mismatch(value, "ToolFailureCause.data")
        return self

from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogSummaryReadme(Model):
    _wire: ClassVar = {"append_target": "append_target", "content": "content", "path": "path"}

    append_target: Literal["orchestrator"] = "orchestrator"
    content: str
    path: Literal["README.md"] = "README.md"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogSummaryReadme")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("append_target")
        self.append_target = (
            cast(Any, value) if type(value) is str else mismatch(value, "ExpertSquadCatalogSummaryReadme.append_target")
        )
        value = data.get("content")
        self.content = value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummaryReadme.content")
        value = data.get("path")
        self.path = cast(Any, value) if type(value) is str else mismatch(value, "ExpertSquadCatalogSummaryReadme.path")
        return self

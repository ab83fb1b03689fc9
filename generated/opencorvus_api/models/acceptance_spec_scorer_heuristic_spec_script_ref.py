from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AcceptanceSpecScorerHeuristicSpecScriptRef(Model):
    _wire: ClassVar = {"kind": "kind", "path": "path", "args": "args"}

    kind: Literal["script_ref"] = "script_ref"
    path: str
    args: list[str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AcceptanceSpecScorerHeuristicSpecScriptRef")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "AcceptanceSpecScorerHeuristicSpecScriptRef.kind")
        )
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "AcceptanceSpecScorerHeuristicSpecScriptRef.path")
        value = data.get("args")
        self.args = (
            [
                item if type(item) is str else mismatch(item, "AcceptanceSpecScorerHeuristicSpecScriptRef.args")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "AcceptanceSpecScorerHeuristicSpecScriptRef.args")
        )
        return self

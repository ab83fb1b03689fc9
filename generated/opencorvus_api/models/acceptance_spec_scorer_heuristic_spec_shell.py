from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AcceptanceSpecScorerHeuristicSpecShell(Model):
    _wire: ClassVar = {"cmd": "cmd", "kind": "kind", "cwd": "cwd"}

    cmd: str
    kind: Literal["shell"] = "shell"
    cwd: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AcceptanceSpecScorerHeuristicSpecShell")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cmd")
        self.cmd = value if type(value) is str else mismatch(value, "AcceptanceSpecScorerHeuristicSpecShell.cmd")
        value = data.get("kind")
        self.kind = (
            cast(Any, value) if type(value) is str else mismatch(value, "AcceptanceSpecScorerHeuristicSpecShell.kind")
        )
        value = data.get("cwd")
        self.cwd = (
            value
            if type(value) is str or value is None
            else mismatch(value, "AcceptanceSpecScorerHeuristicSpecShell.cwd")
        )
        return self

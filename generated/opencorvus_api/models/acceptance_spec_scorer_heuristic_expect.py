from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AcceptanceSpecScorerHeuristicExpect(Model):
    _wire: ClassVar = {"exit_code": "exit_code"}

    exit_code: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AcceptanceSpecScorerHeuristicExpect")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("exit_code")
        self.exit_code = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "AcceptanceSpecScorerHeuristicExpect.exit_code")
        )
        return self

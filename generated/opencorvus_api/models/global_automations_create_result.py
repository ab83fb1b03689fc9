from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalAutomationsCreateResult(Model):
    _wire: ClassVar = {"id": "id", "name": "name", "next_run": "nextRun", "revision_id": "revisionId"}
    _required: ClassVar = ("next_run",)

    id: str
    name: str
    next_run: float | None
    revision_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalAutomationsCreateResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "GlobalAutomationsCreateResult.id")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "GlobalAutomationsCreateResult.name")
        value = data.get("nextRun")
        self.next_run = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "GlobalAutomationsCreateResult.next_run")
        )
        value = data.get("revisionId")
        self.revision_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "GlobalAutomationsCreateResult.revision_id")
        )
        return self

from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorktreePreservation(Model):
    _wire: ClassVar = {"code": "code", "message": "message", "operation": "operation", "scope": "scope"}

    code: str
    message: str
    operation: str
    scope: Literal["worktree-cleanup"] = "worktree-cleanup"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorktreePreservation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("code")
        self.code = value if type(value) is str else mismatch(value, "WorktreePreservation.code")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "WorktreePreservation.message")
        value = data.get("operation")
        self.operation = value if type(value) is str else mismatch(value, "WorktreePreservation.operation")
        value = data.get("scope")
        self.scope = cast(Any, value) if type(value) is str else mismatch(value, "WorktreePreservation.scope")
        return self

from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PermissionRule(Model):
    _wire: ClassVar = {"action": "action", "pattern": "pattern", "permission": "permission"}

    action: Literal["allow", "ask", "deny"] | str
    pattern: str
    permission: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PermissionRule")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = value if type(value) is str else mismatch(value, "PermissionRule.action")
        value = data.get("pattern")
        self.pattern = value if type(value) is str else mismatch(value, "PermissionRule.pattern")
        value = data.get("permission")
        self.permission = value if type(value) is str else mismatch(value, "PermissionRule.permission")
        return self

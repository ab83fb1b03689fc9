from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigPermissionMigration(Model):
    _wire: ClassVar = {
        "permission_mode": "permission_mode",
        "reason": "reason",
        "source_fields": "source_fields",
        "version": "version",
    }

    permission_mode: Literal["full_access", "ask"] | str
    reason: Literal["all_allow", "restricted_or_mixed", "explicit_mode"] | str
    source_fields: list[Literal["permission", "tool_permissions"] | str]
    version: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigPermissionMigration")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("permission_mode")
        self.permission_mode = (
            value if type(value) is str else mismatch(value, "ConfigPermissionMigration.permission_mode")
        )
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "ConfigPermissionMigration.reason")
        value = data.get("source_fields")
        self.source_fields = (
            [item if type(item) is str else mismatch(item, "ConfigPermissionMigration.source_fields") for item in value]
            if type(value) is list
            else mismatch(value, "ConfigPermissionMigration.source_fields")
        )
        value = data.get("version")
        self.version = value if type(value) in NUMBER else mismatch(value, "ConfigPermissionMigration.version")
        return self

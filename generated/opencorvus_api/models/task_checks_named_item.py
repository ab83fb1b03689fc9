from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskChecksNamedItem(Model):
    _wire: ClassVar = {"commands": "commands", "cwd": "cwd", "enabled": "enabled", "family": "family", "label": "label"}

    commands: list[str]
    cwd: str | None = None
    enabled: bool | None = None
    family: Literal["build", "test", "lint", "verify_cmd"] | str | None = None
    label: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskChecksNamedItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("commands")
        self.commands = (
            [item if type(item) is str else mismatch(item, "TaskChecksNamedItem.commands") for item in value]
            if type(value) is list
            else mismatch(value, "TaskChecksNamedItem.commands")
        )
        value = data.get("cwd")
        self.cwd = value if type(value) is str or value is None else mismatch(value, "TaskChecksNamedItem.cwd")
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "TaskChecksNamedItem.enabled")
        value = data.get("family")
        self.family = value if type(value) is str or value is None else mismatch(value, "TaskChecksNamedItem.family")
        value = data.get("label")
        self.label = value if type(value) is str or value is None else mismatch(value, "TaskChecksNamedItem.label")
        return self

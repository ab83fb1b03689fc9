from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TerminalProfile(Model):
    _wire: ClassVar = {"id": "id", "icon": "icon", "label": "label"}

    id: str
    icon: Literal["terminal", "powershell", "command-prompt", "bash"] | str
    label: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TerminalProfile")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "TerminalProfile.id")
        value = data.get("icon")
        self.icon = value if type(value) is str else mismatch(value, "TerminalProfile.icon")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "TerminalProfile.label")
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionTaskArtifactsTerminalLifecycleReference(Model):
    _wire: ClassVar = {"terminal_event_id": "terminalEventID"}

    terminal_event_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionTaskArtifactsTerminalLifecycleReference")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("terminalEventID")
        self.terminal_event_id = (
            value
            if type(value) is str
            else mismatch(value, "ControlActionTaskArtifactsTerminalLifecycleReference.terminal_event_id")
        )
        return self

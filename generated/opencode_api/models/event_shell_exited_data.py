from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventShellExitedData(Model):
    _wire: ClassVar = {"id": "id", "status": "status", "exit": "exit"}

    id: str
    status: Literal["running", "exited", "timeout", "killed"] | str
    exit: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventShellExitedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "EventShellExitedData.id")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "EventShellExitedData.status")
        value = data.get("exit")
        self.exit = value if type(value) in NUMBER or value is None else mismatch(value, "EventShellExitedData.exit")
        return self

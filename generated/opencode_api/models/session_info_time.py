from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionInfoTime(Model):
    _wire: ClassVar = {
        "created": "created",
        "updated": "updated",
        "archived": "archived",
        "busy": "busy",
        "idle": "idle",
        "viewed": "viewed",
    }

    created: float
    updated: float
    archived: float | None = None
    busy: float | None = None
    idle: float | None = None
    viewed: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionInfoTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "SessionInfoTime.created")
        value = data.get("updated")
        self.updated = value if type(value) in NUMBER else mismatch(value, "SessionInfoTime.updated")
        value = data.get("archived")
        self.archived = value if type(value) in NUMBER or value is None else mismatch(value, "SessionInfoTime.archived")
        value = data.get("busy")
        self.busy = value if type(value) in NUMBER or value is None else mismatch(value, "SessionInfoTime.busy")
        value = data.get("idle")
        self.idle = value if type(value) in NUMBER or value is None else mismatch(value, "SessionInfoTime.idle")
        value = data.get("viewed")
        self.viewed = value if type(value) in NUMBER or value is None else mismatch(value, "SessionInfoTime.viewed")
        return self

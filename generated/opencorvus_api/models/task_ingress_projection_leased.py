from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskIngressProjectionLeased(Model):
    _wire: ClassVar = {
        "activation_id": "activationID",
        "expires_at": "expiresAt",
        "owner_occurrence_id": "ownerOccurrenceID",
        "state": "state",
    }

    activation_id: str
    expires_at: int
    owner_occurrence_id: str
    state: Literal["leased"] = "leased"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskIngressProjectionLeased")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("activationID")
        self.activation_id = (
            value if type(value) is str else mismatch(value, "TaskIngressProjectionLeased.activation_id")
        )
        value = data.get("expiresAt")
        self.expires_at = value if type(value) in NUMBER else mismatch(value, "TaskIngressProjectionLeased.expires_at")
        value = data.get("ownerOccurrenceID")
        self.owner_occurrence_id = (
            value if type(value) is str else mismatch(value, "TaskIngressProjectionLeased.owner_occurrence_id")
        )
        value = data.get("state")
        self.state = cast(Any, value) if type(value) is str else mismatch(value, "TaskIngressProjectionLeased.state")
        return self

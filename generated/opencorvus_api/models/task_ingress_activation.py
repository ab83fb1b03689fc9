from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskIngressActivation(Model):
    _wire: ClassVar = {
        "activated_at": "activatedAt",
        "activation_id": "activationID",
        "expires_at": "expiresAt",
        "owner_occurrence_id": "ownerOccurrenceID",
    }

    activated_at: int
    activation_id: str
    expires_at: int
    owner_occurrence_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskIngressActivation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("activatedAt")
        self.activated_at = value if type(value) in NUMBER else mismatch(value, "TaskIngressActivation.activated_at")
        value = data.get("activationID")
        self.activation_id = value if type(value) is str else mismatch(value, "TaskIngressActivation.activation_id")
        value = data.get("expiresAt")
        self.expires_at = value if type(value) in NUMBER else mismatch(value, "TaskIngressActivation.expires_at")
        value = data.get("ownerOccurrenceID")
        self.owner_occurrence_id = (
            value if type(value) is str else mismatch(value, "TaskIngressActivation.owner_occurrence_id")
        )
        return self

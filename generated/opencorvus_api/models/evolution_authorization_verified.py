from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionAuthorizationVerified(Model):
    _wire: ClassVar = {
        "message_id": "message_id",
        "message_sha256": "message_sha256",
        "project_id": "project_id",
        "session_id": "session_id",
        "task_id": "task_id",
        "time_created": "time_created",
    }

    message_id: str
    message_sha256: str
    project_id: str
    session_id: str
    task_id: str
    time_created: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionAuthorizationVerified")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message_id")
        self.message_id = value if type(value) is str else mismatch(value, "EvolutionAuthorizationVerified.message_id")
        value = data.get("message_sha256")
        self.message_sha256 = (
            value if type(value) is str else mismatch(value, "EvolutionAuthorizationVerified.message_sha256")
        )
        value = data.get("project_id")
        self.project_id = value if type(value) is str else mismatch(value, "EvolutionAuthorizationVerified.project_id")
        value = data.get("session_id")
        self.session_id = value if type(value) is str else mismatch(value, "EvolutionAuthorizationVerified.session_id")
        value = data.get("task_id")
        self.task_id = value if type(value) is str else mismatch(value, "EvolutionAuthorizationVerified.task_id")
        value = data.get("time_created")
        self.time_created = (
            value if type(value) in NUMBER else mismatch(value, "EvolutionAuthorizationVerified.time_created")
        )
        return self

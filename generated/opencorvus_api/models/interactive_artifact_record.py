from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactRecord(Model):
    _wire: ClassVar = {
        "id": "id",
        "message_id": "messageID",
        "payload": "payload",
        "session_id": "sessionID",
        "time_created": "timeCreated",
        "time_updated": "timeUpdated",
    }

    id: str
    message_id: str
    payload: _models.InteractiveArtifactPayload
    session_id: str
    time_created: float
    time_updated: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactRecord")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "InteractiveArtifactRecord.id")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "InteractiveArtifactRecord.message_id")
        value = data.get("payload")
        self.payload = (
            _unions.interactive_artifact_payload(value)
            if type(value) is dict
            else mismatch(value, "InteractiveArtifactRecord.payload")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "InteractiveArtifactRecord.session_id")
        value = data.get("timeCreated")
        self.time_created = (
            value if type(value) in NUMBER else mismatch(value, "InteractiveArtifactRecord.time_created")
        )
        value = data.get("timeUpdated")
        self.time_updated = (
            value if type(value) in NUMBER else mismatch(value, "InteractiveArtifactRecord.time_updated")
        )
        return self

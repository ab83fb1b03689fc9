from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPart(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "artifact_id": "artifactID",
        "message_id": "messageID",
        "session_id": "sessionID",
        "order_key": "orderKey",
    }

    id: str
    type: Literal["interactive-artifact"] = "interactive-artifact"
    artifact_id: str
    message_id: str
    session_id: str
    order_key: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "InteractiveArtifactPart.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPart.type")
        value = data.get("artifactID")
        self.artifact_id = value if type(value) is str else mismatch(value, "InteractiveArtifactPart.artifact_id")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "InteractiveArtifactPart.message_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "InteractiveArtifactPart.session_id")
        value = data.get("orderKey")
        self.order_key = (
            value if type(value) is str or value is None else mismatch(value, "InteractiveArtifactPart.order_key")
        )
        return self

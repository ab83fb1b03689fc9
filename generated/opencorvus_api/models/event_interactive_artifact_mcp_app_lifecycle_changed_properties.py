from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventInteractiveArtifactMcpAppLifecycleChangedProperties(Model):
    _wire: ClassVar = {"artifact_id": "artifactID", "session_id": "sessionID"}

    artifact_id: str
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventInteractiveArtifactMcpAppLifecycleChangedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("artifactID")
        self.artifact_id = (
            value
            if type(value) is str
            else mismatch(value, "EventInteractiveArtifactMcpAppLifecycleChangedProperties.artifact_id")
        )
        value = data.get("sessionID")
        self.session_id = (
            value
            if type(value) is str
            else mismatch(value, "EventInteractiveArtifactMcpAppLifecycleChangedProperties.session_id")
        )
        return self

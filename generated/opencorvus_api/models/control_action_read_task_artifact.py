from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionReadTaskArtifact(Model):
    _wire: ClassVar = {
        "action": "action",
        "artifact_locator_ref": "artifact_locator_ref",
        "artifact_transport_version": "artifact_transport_version",
        "task_id": "taskID",
        "byte_offset": "byte_offset",
        "delivery": "delivery",
        "max_bytes": "max_bytes",
    }

    action: Literal["read_task_artifact"] = "read_task_artifact"
    artifact_locator_ref: str
    artifact_transport_version: float
    task_id: str
    byte_offset: int | None = None
    delivery: Literal["inline", "materialized_file"] | str | None = None
    max_bytes: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionReadTaskArtifact")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = (
            cast(Any, value) if type(value) is str else mismatch(value, "ControlActionReadTaskArtifact.action")
        )
        value = data.get("artifact_locator_ref")
        self.artifact_locator_ref = (
            value if type(value) is str else mismatch(value, "ControlActionReadTaskArtifact.artifact_locator_ref")
        )
        value = data.get("artifact_transport_version")
        self.artifact_transport_version = (
            value
            if type(value) in NUMBER
            else mismatch(value, "ControlActionReadTaskArtifact.artifact_transport_version")
        )
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "ControlActionReadTaskArtifact.task_id")
        value = data.get("byte_offset")
        self.byte_offset = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ControlActionReadTaskArtifact.byte_offset")
        )
        value = data.get("delivery")
        self.delivery = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionReadTaskArtifact.delivery")
        )
        value = data.get("max_bytes")
        self.max_bytes = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ControlActionReadTaskArtifact.max_bytes")
        )
        return self

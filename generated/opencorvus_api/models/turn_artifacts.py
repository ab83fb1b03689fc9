from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TurnArtifacts(Model):
    _wire: ClassVar = {
        "catalog_complete": "catalogComplete",
        "declared_outputs": "declaredOutputs",
        "entries": "entries",
        "message_id": "messageID",
        "provider_errors": "providerErrors",
        "task": "task",
        "user_message_id": "userMessageID",
    }

    catalog_complete: bool
    declared_outputs: list[_models.DeclaredOutput]
    entries: list[_models.ArtifactEntry]
    message_id: str
    provider_errors: list[_models.ArtifactProviderIssue]
    task: _models.TurnArtifactsTask
    user_message_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TurnArtifacts")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("catalogComplete")
        self.catalog_complete = value if type(value) is bool else mismatch(value, "TurnArtifacts.catalog_complete")
        value = data.get("declaredOutputs")
        self.declared_outputs = (
            [_models.DeclaredOutput.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TurnArtifacts.declared_outputs")
        )
        value = data.get("entries")
        self.entries = (
            [_models.ArtifactEntry.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TurnArtifacts.entries")
        )
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "TurnArtifacts.message_id")
        value = data.get("providerErrors")
        self.provider_errors = (
            [_models.ArtifactProviderIssue.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TurnArtifacts.provider_errors")
        )
        value = data.get("task")
        self.task = _models.TurnArtifactsTask.from_dict(value)
        value = data.get("userMessageID")
        self.user_message_id = value if type(value) is str else mismatch(value, "TurnArtifacts.user_message_id")
        return self

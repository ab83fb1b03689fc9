from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionMetadataUpdatedData(Model):
    _wire: ClassVar = {"metadata": "metadata", "session_id": "sessionID"}

    metadata: dict[str, Any]
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionMetadataUpdatedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("metadata")
        self.metadata = value if type(value) is dict else mismatch(value, "EventSessionMetadataUpdatedData.metadata")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionMetadataUpdatedData.session_id")
        return self

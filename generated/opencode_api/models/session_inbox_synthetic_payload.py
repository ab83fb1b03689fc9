from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionInboxSyntheticPayload(Model):
    _wire: ClassVar = {"text": "text", "description": "description", "metadata": "metadata"}

    text: str
    description: str | None = None
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionInboxSyntheticPayload")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "SessionInboxSyntheticPayload.text")
        value = data.get("description")
        self.description = (
            value
            if type(value) is str or value is None
            else mismatch(value, "SessionInboxSyntheticPayload.description")
        )
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "SessionInboxSyntheticPayload.metadata")
        )
        return self

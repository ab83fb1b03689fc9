from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageSynthetic(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "text": "text",
        "time": "time",
        "description": "description",
        "metadata": "metadata",
    }

    id: str
    type: Literal["synthetic"] = "synthetic"
    text: str
    time: _models.CreationTime
    description: str | None = None
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageSynthetic")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionMessageSynthetic.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageSynthetic.type")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "SessionMessageSynthetic.text")
        value = data.get("time")
        self.time = _models.CreationTime.from_dict(value)
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "SessionMessageSynthetic.description")
        )
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "SessionMessageSynthetic.metadata")
        )
        return self

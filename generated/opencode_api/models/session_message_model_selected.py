from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageModelSelected(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "model": "model",
        "time": "time",
        "metadata": "metadata",
        "previous": "previous",
    }

    id: str
    type: Literal["model-switched"] = "model-switched"
    model: _models.ModelRef
    time: _models.CreationTime
    metadata: dict[str, Any] | None = None
    previous: _models.ModelRef | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageModelSelected")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionMessageModelSelected.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageModelSelected.type")
        value = data.get("model")
        self.model = _models.ModelRef.from_dict(value)
        value = data.get("time")
        self.time = _models.CreationTime.from_dict(value)
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "SessionMessageModelSelected.metadata")
        )
        value = data.get("previous")
        self.previous = None if value is None else _models.ModelRef.from_dict(value)
        return self

from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TextPartInput(Model):
    _wire: ClassVar = {
        "type": "type",
        "text": "text",
        "id": "id",
        "kind": "kind",
        "metadata": "metadata",
        "order_key": "orderKey",
        "source": "source",
        "time": "time",
    }

    type: Literal["text"] = "text"
    text: str
    id: str | None = None
    kind: Literal["user_content", "control", "context"] | str | None = None
    metadata: dict[str, Any] | None = None
    order_key: str | None = None
    source: Literal["user", "system", "task_tool", "mcp_app"] | str | None = None
    time: _models.PartTime | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TextPartInput")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "TextPartInput.type")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "TextPartInput.text")
        value = data.get("id")
        self.id = value if type(value) is str or value is None else mismatch(value, "TextPartInput.id")
        value = data.get("kind")
        self.kind = value if type(value) is str or value is None else mismatch(value, "TextPartInput.kind")
        value = data.get("metadata")
        self.metadata = value if type(value) is dict or value is None else mismatch(value, "TextPartInput.metadata")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "TextPartInput.order_key")
        value = data.get("source")
        self.source = value if type(value) is str or value is None else mismatch(value, "TextPartInput.source")
        value = data.get("time")
        self.time = None if value is None else _models.PartTime.from_dict(value)
        return self

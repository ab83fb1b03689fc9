from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PartErrorPart(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "issues": "issues",
        "message": "message",
        "message_id": "messageID",
        "session_id": "sessionID",
        "title": "title",
        "order_key": "orderKey",
        "original_tool": "originalTool",
        "original_type": "originalType",
    }

    id: str
    type: Literal["part-error"] = "part-error"
    issues: list[_models.PathIssue]
    message: str
    message_id: str
    session_id: str
    title: str
    order_key: str | None = None
    original_tool: str | None = None
    original_type: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PartErrorPart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PartErrorPart.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "PartErrorPart.type")
        value = data.get("issues")
        self.issues = (
            [_models.PathIssue.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "PartErrorPart.issues")
        )
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "PartErrorPart.message")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "PartErrorPart.message_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "PartErrorPart.session_id")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "PartErrorPart.title")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "PartErrorPart.order_key")
        value = data.get("originalTool")
        self.original_tool = (
            value if type(value) is str or value is None else mismatch(value, "PartErrorPart.original_tool")
        )
        value = data.get("originalType")
        self.original_type = (
            value if type(value) is str or value is None else mismatch(value, "PartErrorPart.original_type")
        )
        return self

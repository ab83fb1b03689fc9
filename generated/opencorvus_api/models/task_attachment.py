from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskAttachment(Model):
    _wire: ClassVar = {
        "intent": "intent",
        "mime": "mime",
        "sha": "sha",
        "size": "size",
        "source": "source",
        "url": "url",
        "filename": "filename",
    }

    intent: Literal["task_input"] = "task_input"
    mime: str
    sha: str
    size: int
    source: Literal["user-upload"] = "user-upload"
    url: str
    filename: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskAttachment")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("intent")
        self.intent = cast(Any, value) if type(value) is str else mismatch(value, "TaskAttachment.intent")
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "TaskAttachment.mime")
        value = data.get("sha")
        self.sha = value if type(value) is str else mismatch(value, "TaskAttachment.sha")
        value = data.get("size")
        self.size = value if type(value) in NUMBER else mismatch(value, "TaskAttachment.size")
        value = data.get("source")
        self.source = cast(Any, value) if type(value) is str else mismatch(value, "TaskAttachment.source")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "TaskAttachment.url")
        value = data.get("filename")
        self.filename = value if type(value) is str or value is None else mismatch(value, "TaskAttachment.filename")
        return self

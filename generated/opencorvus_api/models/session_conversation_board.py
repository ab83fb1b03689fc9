from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionConversationBoard(Model):
    _wire: ClassVar = {
        "changes": "changes",
        "composer_references": "composerReferences",
        "kind": "kind",
        "session_id": "sessionID",
        "status": "status",
        "directory": "directory",
        "selected_task_id": "selectedTaskID",
        "title": "title",
    }

    changes: list[_models.SessionConversationBoardChange]
    composer_references: _models.SessionConversationBoardComposerReferences
    kind: Literal["session"] = "session"
    session_id: str
    status: str
    directory: str | None = None
    selected_task_id: str | None = None
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionConversationBoard")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("changes")
        self.changes = (
            [_models.SessionConversationBoardChange.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "SessionConversationBoard.changes")
        )
        value = data.get("composerReferences")
        self.composer_references = _models.SessionConversationBoardComposerReferences.from_dict(value)
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "SessionConversationBoard.kind")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "SessionConversationBoard.session_id")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "SessionConversationBoard.status")
        value = data.get("directory")
        self.directory = (
            value if type(value) is str or value is None else mismatch(value, "SessionConversationBoard.directory")
        )
        value = data.get("selectedTaskID")
        self.selected_task_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "SessionConversationBoard.selected_task_id")
        )
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "SessionConversationBoard.title")
        return self

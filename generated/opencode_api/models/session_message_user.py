from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageUser(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "text": "text",
        "time": "time",
        "agents": "agents",
        "files": "files",
        "metadata": "metadata",
        "skills": "skills",
    }

    id: str
    type: Literal["user"] = "user"
    text: str
    time: _models.CreationTime
    agents: list[_models.PromptAgentAttachment] | None = None
    files: list[_models.PromptFileAttachment] | None = None
    metadata: dict[str, Any] | None = None
    skills: list[_models.PromptSkillAttachment] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageUser")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionMessageUser.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageUser.type")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "SessionMessageUser.text")
        value = data.get("time")
        self.time = _models.CreationTime.from_dict(value)
        value = data.get("agents")
        self.agents = (
            [_models.PromptAgentAttachment.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SessionMessageUser.agents")
        )
        value = data.get("files")
        self.files = (
            [_models.PromptFileAttachment.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SessionMessageUser.files")
        )
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "SessionMessageUser.metadata")
        )
        value = data.get("skills")
        self.skills = (
            [_models.PromptSkillAttachment.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SessionMessageUser.skills")
        )
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionInboxUserPayload(Model):
    _wire: ClassVar = {"text": "text", "agents": "agents", "files": "files", "metadata": "metadata", "skills": "skills"}

    text: str
    agents: list[_models.PromptAgentAttachment] | None = None
    files: list[_models.PromptFileAttachment] | None = None
    metadata: dict[str, Any] | None = None
    skills: list[_models.PromptSkillAttachment] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionInboxUserPayload")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "SessionInboxUserPayload.text")
        value = data.get("agents")
        self.agents = (
            [_models.PromptAgentAttachment.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SessionInboxUserPayload.agents")
        )
        value = data.get("files")
        self.files = (
            [_models.PromptFileAttachment.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SessionInboxUserPayload.files")
        )
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "SessionInboxUserPayload.metadata")
        )
        value = data.get("skills")
        self.skills = (
            [_models.PromptSkillAttachment.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SessionInboxUserPayload.skills")
        )
        return self

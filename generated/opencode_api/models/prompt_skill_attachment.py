from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PromptSkillAttachment(Model):
    _wire: ClassVar = {"id": "id", "name": "name", "mention": "mention", "text": "text"}

    id: str
    name: str
    mention: _models.PromptMention | None = None
    text: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PromptSkillAttachment")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PromptSkillAttachment.id")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "PromptSkillAttachment.name")
        value = data.get("mention")
        self.mention = None if value is None else _models.PromptMention.from_dict(value)
        value = data.get("text")
        self.text = value if type(value) is str or value is None else mismatch(value, "PromptSkillAttachment.text")
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PromptInputSkillAttachment(Model):
    _wire: ClassVar = {"id": "id", "mention": "mention"}

    id: str
    mention: _models.PromptMention | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PromptInputSkillAttachment")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PromptInputSkillAttachment.id")
        value = data.get("mention")
        self.mention = None if value is None else _models.PromptMention.from_dict(value)
        return self

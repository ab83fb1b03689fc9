from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PromptAgentAttachment(Model):
    _wire: ClassVar = {"name": "name", "mention": "mention"}

    name: str
    mention: _models.PromptMention | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PromptAgentAttachment")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "PromptAgentAttachment.name")
        value = data.get("mention")
        self.mention = None if value is None else _models.PromptMention.from_dict(value)
        return self

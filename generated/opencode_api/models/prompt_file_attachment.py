from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PromptFileAttachment(Model):
    _wire: ClassVar = {
        "data": "data",
        "mime": "mime",
        "source": "source",
        "description": "description",
        "mention": "mention",
        "name": "name",
    }

    data: str
    mime: str
    source: _models.PromptFileSource
    description: str | None = None
    mention: _models.PromptMention | None = None
    name: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PromptFileAttachment")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("data")
        self.data = value if type(value) is str else mismatch(value, "PromptFileAttachment.data")
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "PromptFileAttachment.mime")
        value = data.get("source")
        self.source = (
            _unions.prompt_file_source(value) if type(value) is dict else mismatch(value, "PromptFileAttachment.source")
        )
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "PromptFileAttachment.description")
        )
        value = data.get("mention")
        self.mention = None if value is None else _models.PromptMention.from_dict(value)
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "PromptFileAttachment.name")
        return self

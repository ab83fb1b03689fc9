from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PromptInputFileAttachment(Model):
    _wire: ClassVar = {
        "uri": "uri",
        "description": "description",
        "mention": "mention",
        "name": "name",
        "source": "source",
    }

    uri: str
    description: str | None = None
    mention: _models.PromptMention | None = None
    name: str | None = None
    source: _models.PromptFileSource | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PromptInputFileAttachment")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("uri")
        self.uri = value if type(value) is str else mismatch(value, "PromptInputFileAttachment.uri")
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "PromptInputFileAttachment.description")
        )
        value = data.get("mention")
        self.mention = None if value is None else _models.PromptMention.from_dict(value)
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "PromptInputFileAttachment.name")
        value = data.get("source")
        self.source = (
            _unions.prompt_file_source(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "PromptInputFileAttachment.source")
        )
        return self

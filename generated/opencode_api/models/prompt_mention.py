from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PromptMention(Model):
    _wire: ClassVar = {"end": "end", "start": "start", "text": "text"}

    end: float
    start: float
    text: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PromptMention")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("end")
        self.end = value if type(value) in NUMBER else mismatch(value, "PromptMention.end")
        value = data.get("start")
        self.start = value if type(value) in NUMBER else mismatch(value, "PromptMention.start")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "PromptMention.text")
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigPrimaryAssistantCapabilities(Model):
    _wire: ClassVar = {"chat": "chat", "work": "work"}

    chat: _models.AssistantCapabilities | None = None
    work: _models.AssistantCapabilities | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigPrimaryAssistantCapabilities")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("chat")
        self.chat = None if value is None else _models.AssistantCapabilities.from_dict(value)
        value = data.get("work")
        self.work = None if value is None else _models.AssistantCapabilities.from_dict(value)
        return self

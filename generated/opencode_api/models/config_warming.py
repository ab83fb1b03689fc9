from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigWarming(Model):
    _wire: ClassVar = {"duration": "duration", "interval": "interval", "prompt": "prompt"}

    duration: str | None = None
    interval: str | None = None
    prompt: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigWarming")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("duration")
        self.duration = value if type(value) is str or value is None else mismatch(value, "ConfigWarming.duration")
        value = data.get("interval")
        self.interval = value if type(value) is str or value is None else mismatch(value, "ConfigWarming.interval")
        value = data.get("prompt")
        self.prompt = value if type(value) is str or value is None else mismatch(value, "ConfigWarming.prompt")
        return self

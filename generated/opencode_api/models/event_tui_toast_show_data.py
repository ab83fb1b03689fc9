from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventTuiToastShowData(Model):
    _wire: ClassVar = {"message": "message", "variant": "variant", "duration": "duration", "title": "title"}

    message: str
    variant: Literal["info", "success", "warning", "error"] | str
    duration: float | None = None
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventTuiToastShowData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "EventTuiToastShowData.message")
        value = data.get("variant")
        self.variant = value if type(value) is str else mismatch(value, "EventTuiToastShowData.variant")
        value = data.get("duration")
        self.duration = (
            value if type(value) in NUMBER or value is None else mismatch(value, "EventTuiToastShowData.duration")
        )
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "EventTuiToastShowData.title")
        return self

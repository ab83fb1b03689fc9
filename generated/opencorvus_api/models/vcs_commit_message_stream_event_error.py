from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class VcsCommitMessageStreamEventError(Model):
    _wire: ClassVar = {"type": "type", "message": "message"}

    type: Literal["error"] = "error"
    message: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "VcsCommitMessageStreamEventError")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "VcsCommitMessageStreamEventError.type")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "VcsCommitMessageStreamEventError.message")
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ErrorBody(Model):
    _wire: ClassVar = {"tag": "_tag", "message": "message"}

    tag: str | None = None
    message: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ErrorBody")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("_tag")
        self.tag = value if type(value) is str or value is None else mismatch(value, "ErrorBody.tag")
        value = data.get("message")
        self.message = value if type(value) is str or value is None else mismatch(value, "ErrorBody.message")
        return self

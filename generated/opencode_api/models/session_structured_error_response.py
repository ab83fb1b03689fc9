from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionStructuredErrorResponse(Model):
    _wire: ClassVar = {"body": "body"}

    body: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionStructuredErrorResponse")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("body")
        self.body = value if type(value) is str else mismatch(value, "SessionStructuredErrorResponse.body")
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class IntegrationCommandAttemptTime(Model):
    _wire: ClassVar = {"created": "created", "expires": "expires"}

    created: float
    expires: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "IntegrationCommandAttemptTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "IntegrationCommandAttemptTime.created")
        value = data.get("expires")
        self.expires = value if type(value) in NUMBER else mismatch(value, "IntegrationCommandAttemptTime.expires")
        return self

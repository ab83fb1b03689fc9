from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigModelReasoningNotSupported(Model):
    _wire: ClassVar = {"supported": "supported"}

    supported: Literal[False]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigModelReasoningNotSupported")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("supported")
        self.supported = (
            cast(Any, value) if type(value) is bool else mismatch(value, "ConfigModelReasoningNotSupported.supported")
        )
        return self

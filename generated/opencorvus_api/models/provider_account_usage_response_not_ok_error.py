from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderAccountUsageResponseNotOkError(Model):
    _wire: ClassVar = {"code": "code", "message": "message"}

    code: (
        Literal[
            "PROVIDER_USAGE_UNSUPPORTED",
            "PROVIDER_CREDENTIAL_REQUIRED",
            "PROVIDER_USAGE_REQUEST_FAILED",
            "PROVIDER_USAGE_RESPONSE_INVALID",
        ]
        | str
    )
    message: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderAccountUsageResponseNotOkError")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("code")
        self.code = value if type(value) is str else mismatch(value, "ProviderAccountUsageResponseNotOkError.code")
        value = data.get("message")
        self.message = (
            value if type(value) is str else mismatch(value, "ProviderAccountUsageResponseNotOkError.message")
        )
        return self

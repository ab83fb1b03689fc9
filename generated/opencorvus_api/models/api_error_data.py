from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class APIErrorData(Model):
    _wire: ClassVar = {
        "is_retryable": "isRetryable",
        "message": "message",
        "metadata": "metadata",
        "response_body": "responseBody",
        "response_headers": "responseHeaders",
        "status_code": "statusCode",
    }

    is_retryable: bool
    message: str
    metadata: dict[str, str] | None = None
    response_body: str | None = None
    response_headers: dict[str, str] | None = None
    status_code: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "APIErrorData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("isRetryable")
        self.is_retryable = value if type(value) is bool else mismatch(value, "APIErrorData.is_retryable")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "APIErrorData.message")
        value = data.get("metadata")
        self.metadata = (
            {key: item if type(item) is str else mismatch(item, "APIErrorData.metadata") for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "APIErrorData.metadata")
        )
        value = data.get("responseBody")
        self.response_body = (
            value if type(value) is str or value is None else mismatch(value, "APIErrorData.response_body")
        )
        value = data.get("responseHeaders")
        self.response_headers = (
            {
                key: item if type(item) is str else mismatch(item, "APIErrorData.response_headers")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "APIErrorData.response_headers")
        )
        value = data.get("statusCode")
        self.status_code = (
            value if type(value) in NUMBER or value is None else mismatch(value, "APIErrorData.status_code")
        )
        return self

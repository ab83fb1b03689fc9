from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MessageAbortedErrorData(Model):
    _wire: ClassVar = {"message": "message", "cancellation": "cancellation"}

    message: str
    cancellation: _models.MessageAbortedErrorDataCancellation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MessageAbortedErrorData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "MessageAbortedErrorData.message")
        value = data.get("cancellation")
        self.cancellation = None if value is None else _models.MessageAbortedErrorDataCancellation.from_dict(value)
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionTransferData(Model):
    _wire: ClassVar = {"info": "info", "messages": "messages"}

    info: _models.SessionInfo
    messages: list[_models.SessionMessageInfo]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionTransferData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("info")
        self.info = _models.SessionInfo.from_dict(value)
        value = data.get("messages")
        self.messages = (
            [_unions.session_message_info(item) for item in value]
            if type(value) is list
            else mismatch(value, "SessionTransferData.messages")
        )
        return self

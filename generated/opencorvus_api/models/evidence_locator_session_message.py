from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvidenceLocatorSessionMessage(Model):
    _wire: ClassVar = {"message_id": "message_id", "session_id": "session_id", "source": "source"}

    message_id: str
    session_id: str
    source: Literal["session_message"] = "session_message"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvidenceLocatorSessionMessage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message_id")
        self.message_id = value if type(value) is str else mismatch(value, "EvidenceLocatorSessionMessage.message_id")
        value = data.get("session_id")
        self.session_id = value if type(value) is str else mismatch(value, "EvidenceLocatorSessionMessage.session_id")
        value = data.get("source")
        self.source = (
            cast(Any, value) if type(value) is str else mismatch(value, "EvidenceLocatorSessionMessage.source")
        )
        return self

from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class VoiceSessionResponseData(Model):
    _wire: ClassVar = {"transport": "transport"}

    transport: _models.VoiceTransport

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "VoiceSessionResponseData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("transport")
        self.transport = (
            _unions.voice_transport(value)
            if type(value) is dict
            else mismatch(value, "VoiceSessionResponseData.transport")
        )
        return self

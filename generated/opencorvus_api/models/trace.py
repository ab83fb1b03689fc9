from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Trace(Model):
    _wire: ClassVar = {"enabled": "enabled", "events": "events", "ok": "ok", "trace_dir": "traceDir"}

    enabled: bool
    events: list[_models.TraceEvent]
    ok: Literal[True]
    trace_dir: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Trace")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("enabled")
        self.enabled = value if type(value) is bool else mismatch(value, "Trace.enabled")
        value = data.get("events")
        self.events = (
            [_models.TraceEvent.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "Trace.events")
        )
        value = data.get("ok")
        self.ok = cast(Any, value) if type(value) is bool else mismatch(value, "Trace.ok")
        value = data.get("traceDir")
        self.trace_dir = value if type(value) is str else mismatch(value, "Trace.trace_dir")
        return self

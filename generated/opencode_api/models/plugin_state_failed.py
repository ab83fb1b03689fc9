from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PluginStateFailed(Model):
    _wire: ClassVar = {"error": "error", "status": "status", "ref": "ref"}

    error: str
    status: Literal["failed"] = "failed"
    ref: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PluginStateFailed")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("error")
        self.error = value if type(value) is str else mismatch(value, "PluginStateFailed.error")
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "PluginStateFailed.status")
        value = data.get("ref")
        self.ref = value if type(value) is str or value is None else mismatch(value, "PluginStateFailed.ref")
        return self

from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageToolStateRunning(Model):
    _wire: ClassVar = {"input": "input", "metadata": "metadata", "status": "status"}

    input: dict[str, Any]
    metadata: dict[str, Any]
    status: Literal["running"] = "running"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageToolStateRunning")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = value if type(value) is dict else mismatch(value, "SessionMessageToolStateRunning.input")
        value = data.get("metadata")
        self.metadata = value if type(value) is dict else mismatch(value, "SessionMessageToolStateRunning.metadata")
        value = data.get("status")
        self.status = (
            cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageToolStateRunning.status")
        )
        return self

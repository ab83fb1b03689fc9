from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageAgentSelected(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "agent": "agent",
        "time": "time",
        "metadata": "metadata",
        "previous": "previous",
    }

    id: str
    type: Literal["agent-switched"] = "agent-switched"
    agent: str
    time: _models.CreationTime
    metadata: dict[str, Any] | None = None
    previous: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageAgentSelected")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionMessageAgentSelected.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageAgentSelected.type")
        value = data.get("agent")
        self.agent = value if type(value) is str else mismatch(value, "SessionMessageAgentSelected.agent")
        value = data.get("time")
        self.time = _models.CreationTime.from_dict(value)
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "SessionMessageAgentSelected.metadata")
        )
        value = data.get("previous")
        self.previous = (
            value if type(value) is str or value is None else mismatch(value, "SessionMessageAgentSelected.previous")
        )
        return self

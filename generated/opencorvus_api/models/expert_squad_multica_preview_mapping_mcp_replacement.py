from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaPreviewMappingMcpReplacement(Model):
    _wire: ClassVar = {
        "source_agent_id": "source_agent_id",
        "source_server_name": "source_server_name",
        "target": "target",
    }

    source_agent_id: str
    source_server_name: str
    target: Literal["opencorvus-browser"] = "opencorvus-browser"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaPreviewMappingMcpReplacement")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("source_agent_id")
        self.source_agent_id = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadMulticaPreviewMappingMcpReplacement.source_agent_id")
        )
        value = data.get("source_server_name")
        self.source_server_name = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadMulticaPreviewMappingMcpReplacement.source_server_name")
        )
        value = data.get("target")
        self.target = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "ExpertSquadMulticaPreviewMappingMcpReplacement.target")
        )
        return self

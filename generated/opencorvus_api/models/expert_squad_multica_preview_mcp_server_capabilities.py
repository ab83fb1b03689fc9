from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaPreviewMcpServerCapabilities(Model):
    _wire: ClassVar = {"prompts": "prompts", "resources": "resources", "tools": "tools"}

    prompts: list[str]
    resources: list[str]
    tools: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaPreviewMcpServerCapabilities")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("prompts")
        self.prompts = (
            [
                item if type(item) is str else mismatch(item, "ExpertSquadMulticaPreviewMcpServerCapabilities.prompts")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewMcpServerCapabilities.prompts")
        )
        value = data.get("resources")
        self.resources = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadMulticaPreviewMcpServerCapabilities.resources")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewMcpServerCapabilities.resources")
        )
        value = data.get("tools")
        self.tools = (
            [
                item if type(item) is str else mismatch(item, "ExpertSquadMulticaPreviewMcpServerCapabilities.tools")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewMcpServerCapabilities.tools")
        )
        return self

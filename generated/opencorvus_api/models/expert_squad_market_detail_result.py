from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMarketDetailResult(Model):
    _wire: ClassVar = {
        "id": "id",
        "agents": "agents",
        "installations": "installations",
        "label": "label",
        "mcp_count": "mcp_count",
        "name": "name",
        "namespace": "namespace",
        "package_digest": "package_digest",
        "product_pillars": "product_pillars",
        "selector_summary": "selector_summary",
        "skill_count": "skill_count",
        "tool_count": "tool_count",
        "version": "version",
        "description": "description",
    }

    id: str
    agents: list[_models.ExpertSquadMarketDetailAgent]
    installations: list[_models.ExpertSquadMarketDetailInstallation]
    label: str
    mcp_count: int
    name: str
    namespace: str
    package_digest: str
    product_pillars: list[Literal["code", "work"] | str]
    selector_summary: str
    skill_count: int
    tool_count: int
    version: str
    description: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMarketDetailResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadMarketDetailResult.id")
        value = data.get("agents")
        self.agents = (
            [_models.ExpertSquadMarketDetailAgent.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadMarketDetailResult.agents")
        )
        value = data.get("installations")
        self.installations = (
            [_models.ExpertSquadMarketDetailInstallation.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadMarketDetailResult.installations")
        )
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ExpertSquadMarketDetailResult.label")
        value = data.get("mcp_count")
        self.mcp_count = value if type(value) in NUMBER else mismatch(value, "ExpertSquadMarketDetailResult.mcp_count")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ExpertSquadMarketDetailResult.name")
        value = data.get("namespace")
        self.namespace = value if type(value) is str else mismatch(value, "ExpertSquadMarketDetailResult.namespace")
        value = data.get("package_digest")
        self.package_digest = (
            value if type(value) is str else mismatch(value, "ExpertSquadMarketDetailResult.package_digest")
        )
        value = data.get("product_pillars")
        self.product_pillars = (
            [
                item if type(item) is str else mismatch(item, "ExpertSquadMarketDetailResult.product_pillars")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadMarketDetailResult.product_pillars")
        )
        value = data.get("selector_summary")
        self.selector_summary = (
            value if type(value) is str else mismatch(value, "ExpertSquadMarketDetailResult.selector_summary")
        )
        value = data.get("skill_count")
        self.skill_count = (
            value if type(value) in NUMBER else mismatch(value, "ExpertSquadMarketDetailResult.skill_count")
        )
        value = data.get("tool_count")
        self.tool_count = (
            value if type(value) in NUMBER else mismatch(value, "ExpertSquadMarketDetailResult.tool_count")
        )
        value = data.get("version")
        self.version = value if type(value) is str else mismatch(value, "ExpertSquadMarketDetailResult.version")
        value = data.get("description")
        self.description = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadMarketDetailResult.description")
        )
        return self

from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillMountsMatrixItemGrant(Model):
    _wire: ClassVar = {
        "agent_id": "agent_id",
        "base_role": "base_role",
        "effective": "effective",
        "enabled": "enabled",
        "expert_squad_id": "expert_squad_id",
        "manifest_grant": "manifest_grant",
        "name": "name",
        "project_override": "project_override",
        "ref": "ref",
        "session_override": "session_override",
        "source": "source",
        "reason": "reason",
    }
    _required: ClassVar = (
        "enabled",
        "project_override",
        "session_override",
    )

    agent_id: str
    base_role: str
    effective: bool
    enabled: bool | None
    expert_squad_id: str
    manifest_grant: bool
    name: str
    project_override: bool | None
    ref: str
    session_override: bool | None
    source: Literal["default", "package"] | str
    reason: (
        Literal["skill_tool_unavailable", "permission_denied", "platform_incompatible", "missing_required_tool"]
        | str
        | None
    ) = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillMountsMatrixItemGrant")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agent_id")
        self.agent_id = value if type(value) is str else mismatch(value, "SkillMountsMatrixItemGrant.agent_id")
        value = data.get("base_role")
        self.base_role = value if type(value) is str else mismatch(value, "SkillMountsMatrixItemGrant.base_role")
        value = data.get("effective")
        self.effective = value if type(value) is bool else mismatch(value, "SkillMountsMatrixItemGrant.effective")
        value = data.get("enabled")
        self.enabled = (
            value if type(value) is bool or value is None else mismatch(value, "SkillMountsMatrixItemGrant.enabled")
        )
        value = data.get("expert_squad_id")
        self.expert_squad_id = (
            value if type(value) is str else mismatch(value, "SkillMountsMatrixItemGrant.expert_squad_id")
        )
        value = data.get("manifest_grant")
        self.manifest_grant = (
            value if type(value) is bool else mismatch(value, "SkillMountsMatrixItemGrant.manifest_grant")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "SkillMountsMatrixItemGrant.name")
        value = data.get("project_override")
        self.project_override = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "SkillMountsMatrixItemGrant.project_override")
        )
        value = data.get("ref")
        self.ref = value if type(value) is str else mismatch(value, "SkillMountsMatrixItemGrant.ref")
        value = data.get("session_override")
        self.session_override = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "SkillMountsMatrixItemGrant.session_override")
        )
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "SkillMountsMatrixItemGrant.source")
        value = data.get("reason")
        self.reason = (
            value if type(value) is str or value is None else mismatch(value, "SkillMountsMatrixItemGrant.reason")
        )
        return self

from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaPreviewResult(Model):
    _wire: ClassVar = {
        "blockers": "blockers",
        "mapping_digest": "mappingDigest",
        "mcp_omissions": "mcpOmissions",
        "mcp_repair_candidates": "mcpRepairCandidates",
        "mcp_replacements": "mcpReplacements",
        "mcp_servers": "mcpServers",
        "members": "members",
        "non_portable": "nonPortable",
        "skills": "skills",
        "source_contract": "sourceContract",
        "source_digest": "sourceDigest",
        "source_server": "sourceServer",
        "squad_description": "squadDescription",
        "squad_id": "squadID",
        "squad_name": "squadName",
        "target_id": "targetID",
        "target_namespace": "targetNamespace",
        "workspace_id": "workspaceID",
    }

    blockers: list[str]
    mapping_digest: str
    mcp_omissions: list[_models.ExpertSquadMulticaPreviewMcpOmission]
    mcp_repair_candidates: list[_models.ExpertSquadMulticaPreviewMcpRepairCandidate]
    mcp_replacements: list[_models.ExpertSquadMulticaPreviewMcpRepairCandidate]
    mcp_servers: list[_models.ExpertSquadMulticaPreviewMcpServer]
    members: list[_models.ExpertSquadMulticaPreviewMember]
    non_portable: list[str]
    skills: list[_models.ExpertSquadMulticaPreviewSkill]
    source_contract: Literal["multica-api/v0.4"] = "multica-api/v0.4"
    source_digest: str
    source_server: str
    squad_description: str
    squad_id: str
    squad_name: str
    target_id: str
    target_namespace: Literal["multica"] = "multica"
    workspace_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaPreviewResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("blockers")
        self.blockers = (
            [
                item if type(item) is str else mismatch(item, "ExpertSquadMulticaPreviewResult.blockers")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewResult.blockers")
        )
        value = data.get("mappingDigest")
        self.mapping_digest = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewResult.mapping_digest")
        )
        value = data.get("mcpOmissions")
        self.mcp_omissions = (
            [_models.ExpertSquadMulticaPreviewMcpOmission.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewResult.mcp_omissions")
        )
        value = data.get("mcpRepairCandidates")
        self.mcp_repair_candidates = (
            [_models.ExpertSquadMulticaPreviewMcpRepairCandidate.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewResult.mcp_repair_candidates")
        )
        value = data.get("mcpReplacements")
        self.mcp_replacements = (
            [_models.ExpertSquadMulticaPreviewMcpRepairCandidate.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewResult.mcp_replacements")
        )
        value = data.get("mcpServers")
        self.mcp_servers = (
            [_models.ExpertSquadMulticaPreviewMcpServer.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewResult.mcp_servers")
        )
        value = data.get("members")
        self.members = (
            [_models.ExpertSquadMulticaPreviewMember.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewResult.members")
        )
        value = data.get("nonPortable")
        self.non_portable = (
            [
                item if type(item) is str else mismatch(item, "ExpertSquadMulticaPreviewResult.non_portable")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewResult.non_portable")
        )
        value = data.get("skills")
        self.skills = (
            [_models.ExpertSquadMulticaPreviewSkill.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewResult.skills")
        )
        value = data.get("sourceContract")
        self.source_contract = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "ExpertSquadMulticaPreviewResult.source_contract")
        )
        value = data.get("sourceDigest")
        self.source_digest = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewResult.source_digest")
        )
        value = data.get("sourceServer")
        self.source_server = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewResult.source_server")
        )
        value = data.get("squadDescription")
        self.squad_description = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewResult.squad_description")
        )
        value = data.get("squadID")
        self.squad_id = value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewResult.squad_id")
        value = data.get("squadName")
        self.squad_name = value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewResult.squad_name")
        value = data.get("targetID")
        self.target_id = value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewResult.target_id")
        value = data.get("targetNamespace")
        self.target_namespace = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "ExpertSquadMulticaPreviewResult.target_namespace")
        )
        value = data.get("workspaceID")
        self.workspace_id = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewResult.workspace_id")
        )
        return self

from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactProducerAgent(Model):
    _wire: ClassVar = {
        "agent_id": "agent_id",
        "expert_squad_id": "expert_squad_id",
        "message_id": "message_id",
        "owner_kind": "owner_kind",
        "package_revision": "package_revision",
        "projection_hash": "projection_hash",
        "session_id": "session_id",
        "tool_call_id": "tool_call_id",
    }

    agent_id: str
    expert_squad_id: str
    message_id: str
    owner_kind: Literal["projected-scheduler", "projected-worker"] | str
    package_revision: _models.ArtifactProducerAgentPackageRevision
    projection_hash: str
    session_id: str
    tool_call_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactProducerAgent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agent_id")
        self.agent_id = value if type(value) is str else mismatch(value, "ArtifactProducerAgent.agent_id")
        value = data.get("expert_squad_id")
        self.expert_squad_id = value if type(value) is str else mismatch(value, "ArtifactProducerAgent.expert_squad_id")
        value = data.get("message_id")
        self.message_id = value if type(value) is str else mismatch(value, "ArtifactProducerAgent.message_id")
        value = data.get("owner_kind")
        self.owner_kind = value if type(value) is str else mismatch(value, "ArtifactProducerAgent.owner_kind")
        value = data.get("package_revision")
        self.package_revision = _models.ArtifactProducerAgentPackageRevision.from_dict(value)
        value = data.get("projection_hash")
        self.projection_hash = value if type(value) is str else mismatch(value, "ArtifactProducerAgent.projection_hash")
        value = data.get("session_id")
        self.session_id = value if type(value) is str else mismatch(value, "ArtifactProducerAgent.session_id")
        value = data.get("tool_call_id")
        self.tool_call_id = value if type(value) is str else mismatch(value, "ArtifactProducerAgent.tool_call_id")
        return self

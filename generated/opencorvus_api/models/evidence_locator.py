from typing import TypeAlias

from ..codec import Unknown
from .artifact_resource_locator import ArtifactResourceLocator
from .artifact_snapshot_locator import ArtifactSnapshotLocator
from .engine_artifact_locator import EngineArtifactLocator
from .evidence_locator_coordination_request import EvidenceLocatorCoordinationRequest
from .evidence_locator_goal_revision import EvidenceLocatorGoalRevision
from .evidence_locator_session import EvidenceLocatorSession
from .evidence_locator_session_message import EvidenceLocatorSessionMessage

EvidenceLocator: TypeAlias = (
    EngineArtifactLocator
    | ArtifactSnapshotLocator
    | ArtifactResourceLocator
    | EvidenceLocatorSession
    | EvidenceLocatorSessionMessage
    | EvidenceLocatorGoalRevision
    | EvidenceLocatorCoordinationRequest
    | Unknown
)

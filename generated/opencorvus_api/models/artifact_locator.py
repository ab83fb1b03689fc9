from typing import TypeAlias

from ..codec import Unknown
from .artifact_resource_locator import ArtifactResourceLocator
from .artifact_snapshot_locator import ArtifactSnapshotLocator
from .engine_artifact_locator import EngineArtifactLocator

ArtifactLocator: TypeAlias = EngineArtifactLocator | ArtifactSnapshotLocator | ArtifactResourceLocator | Unknown

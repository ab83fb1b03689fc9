from typing import TypeAlias

from ..codec import Unknown
from .artifact_entry_version_current import ArtifactEntryVersionCurrent
from .artifact_entry_version_historical import ArtifactEntryVersionHistorical
from .artifact_entry_version_immutable import ArtifactEntryVersionImmutable

ArtifactEntryVersion: TypeAlias = (
    ArtifactEntryVersionCurrent | ArtifactEntryVersionHistorical | ArtifactEntryVersionImmutable | Unknown
)

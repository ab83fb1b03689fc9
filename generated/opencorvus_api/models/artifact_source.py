from typing import TypeAlias

from ..codec import Unknown
from .artifact_source_completion_decision import ArtifactSourceCompletionDecision
from .artifact_source_terminal_lifecycle import ArtifactSourceTerminalLifecycle

ArtifactSource: TypeAlias = ArtifactSourceCompletionDecision | ArtifactSourceTerminalLifecycle | Unknown

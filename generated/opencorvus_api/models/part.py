from typing import TypeAlias

from ..codec import Unknown
from .compaction_part import CompactionPart
from .file_part import FilePart
from .interactive_artifact_part import InteractiveArtifactPart
from .part_error_part import PartErrorPart
from .patch_part import PatchPart
from .reasoning_part import ReasoningPart
from .retry_part import RetryPart
from .snapshot_part import SnapshotPart
from .source_document_part import SourceDocumentPart
from .source_file_part import SourceFilePart
from .source_url_part import SourceUrlPart
from .step_finish_part import StepFinishPart
from .step_start_part import StepStartPart
from .text_part import TextPart
from .tool_part import ToolPart

Part: TypeAlias = (
    TextPart
    | PartErrorPart
    | ReasoningPart
    | SourceUrlPart
    | SourceDocumentPart
    | SourceFilePart
    | FilePart
    | InteractiveArtifactPart
    | ToolPart
    | StepStartPart
    | StepFinishPart
    | SnapshotPart
    | PatchPart
    | RetryPart
    | CompactionPart
    | Unknown
)

from typing import TypeAlias

from ..codec import Unknown
from .api_error_body import APIErrorBody
from .compaction_continuation_missing_error_body import CompactionContinuationMissingErrorBody
from .context_overflow_error_body import ContextOverflowErrorBody
from .message_aborted_error_body import MessageAbortedErrorBody
from .message_output_length_error_body import MessageOutputLengthErrorBody
from .model_image_input_too_large_error_body import ModelImageInputTooLargeErrorBody
from .prompt_budget_overflow_error_body import PromptBudgetOverflowErrorBody
from .provider_auth_error_body import ProviderAuthErrorBody
from .snapshot_empty_tree_error_body import SnapshotEmptyTreeErrorBody
from .snapshot_integrity_error_body import SnapshotIntegrityErrorBody
from .structured_output_payload_error_body import StructuredOutputPayloadErrorBody
from .tool_schema_budget_error_body import ToolSchemaBudgetErrorBody
from .unknown_error_body import UnknownErrorBody

MessageError: TypeAlias = (
    ProviderAuthErrorBody
    | UnknownErrorBody
    | MessageOutputLengthErrorBody
    | MessageAbortedErrorBody
    | StructuredOutputPayloadErrorBody
    | SnapshotIntegrityErrorBody
    | SnapshotEmptyTreeErrorBody
    | ContextOverflowErrorBody
    | CompactionContinuationMissingErrorBody
    | PromptBudgetOverflowErrorBody
    | ToolSchemaBudgetErrorBody
    | ModelImageInputTooLargeErrorBody
    | APIErrorBody
    | Unknown
)

from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .event_session_agent_selected import EventSessionAgentSelected
from .event_session_archived import EventSessionArchived
from .event_session_compaction_ended import EventSessionCompactionEnded
from .event_session_compaction_failed import EventSessionCompactionFailed
from .event_session_compaction_started import EventSessionCompactionStarted
from .event_session_created import EventSessionCreated
from .event_session_deleted import EventSessionDeleted
from .event_session_execution_failed import EventSessionExecutionFailed
from .event_session_execution_interrupted import EventSessionExecutionInterrupted
from .event_session_execution_started import EventSessionExecutionStarted
from .event_session_execution_succeeded import EventSessionExecutionSucceeded
from .event_session_forked import EventSessionForked
from .event_session_inbox_cancelled import EventSessionInboxCancelled
from .event_session_inbox_delivered import EventSessionInboxDelivered
from .event_session_inbox_delivery_changed import EventSessionInboxDeliveryChanged
from .event_session_inbox_enqueued import EventSessionInboxEnqueued
from .event_session_instructions_updated import EventSessionInstructionsUpdated
from .event_session_metadata_updated import EventSessionMetadataUpdated
from .event_session_model_selected import EventSessionModelSelected
from .event_session_moved import EventSessionMoved
from .event_session_permissions import EventSessionPermissions
from .event_session_reasoning_ended import EventSessionReasoningEnded
from .event_session_reasoning_started import EventSessionReasoningStarted
from .event_session_renamed import EventSessionRenamed
from .event_session_retry_scheduled import EventSessionRetryScheduled
from .event_session_revert_cleared import EventSessionRevertCleared
from .event_session_revert_committed import EventSessionRevertCommitted
from .event_session_revert_staged import EventSessionRevertStaged
from .event_session_shell_ended import EventSessionShellEnded
from .event_session_shell_started import EventSessionShellStarted
from .event_session_skill_activated import EventSessionSkillActivated
from .event_session_step_ended import EventSessionStepEnded
from .event_session_step_failed import EventSessionStepFailed
from .event_session_step_started import EventSessionStepStarted
from .event_session_step_streamed import EventSessionStepStreamed
from .event_session_synthetic import EventSessionSynthetic
from .event_session_text_ended import EventSessionTextEnded
from .event_session_text_started import EventSessionTextStarted
from .event_session_tool_called import EventSessionToolCalled
from .event_session_tool_failed import EventSessionToolFailed
from .event_session_tool_input_ended import EventSessionToolInputEnded
from .event_session_tool_input_started import EventSessionToolInputStarted
from .event_session_tool_success import EventSessionToolSuccess
from .event_session_unarchived import EventSessionUnarchived
from .event_session_viewed import EventSessionViewed
from .session_log_entry_log_synced import SessionLogEntryLogSynced
from .session_log_entry_session_message_content_updated import SessionLogEntrySessionMessageContentUpdated
from .session_log_entry_session_usage_recorded import SessionLogEntrySessionUsageRecorded

SessionLogEntry: TypeAlias = (
    SessionLogEntryLogSynced
    | EventSessionCreated
    | EventSessionAgentSelected
    | EventSessionModelSelected
    | EventSessionMoved
    | EventSessionRenamed
    | EventSessionMetadataUpdated
    | EventSessionPermissions
    | EventSessionViewed
    | EventSessionArchived
    | EventSessionUnarchived
    | EventSessionDeleted
    | EventSessionForked
    | EventSessionInboxDelivered
    | EventSessionInboxEnqueued
    | EventSessionInboxCancelled
    | EventSessionInboxDeliveryChanged
    | EventSessionExecutionStarted
    | EventSessionExecutionSucceeded
    | EventSessionExecutionFailed
    | EventSessionExecutionInterrupted
    | EventSessionInstructionsUpdated
    | EventSessionSynthetic
    | EventSessionSkillActivated
    | EventSessionShellStarted
    | EventSessionShellEnded
    | EventSessionStepStarted
    | EventSessionStepStreamed
    | EventSessionStepEnded
    | EventSessionStepFailed
    | EventSessionTextStarted
    | EventSessionTextEnded
    | EventSessionReasoningStarted
    | EventSessionReasoningEnded
    | EventSessionToolInputStarted
    | EventSessionToolInputEnded
    | EventSessionToolCalled
    | EventSessionToolSuccess
    | EventSessionToolFailed
    | EventSessionRetryScheduled
    | EventSessionCompactionStarted
    | EventSessionCompactionEnded
    | EventSessionCompactionFailed
    | EventSessionRevertStaged
    | EventSessionRevertCleared
    | EventSessionRevertCommitted
    | SessionLogEntrySessionUsageRecorded
    | SessionLogEntrySessionMessageContentUpdated
    | Unknown
)

from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .event_agent_updated import EventAgentUpdated
from .event_artifact_updated import EventArtifactUpdated
from .event_command_updated import EventCommandUpdated
from .event_config_updated import EventConfigUpdated
from .event_credential_switched import EventCredentialSwitched
from .event_credential_updated import EventCredentialUpdated
from .event_filesystem_changed import EventFilesystemChanged
from .event_form_cancelled import EventFormCancelled
from .event_form_created import EventFormCreated
from .event_form_replied import EventFormReplied
from .event_installation_update_available import EventInstallationUpdateAvailable
from .event_installation_updated import EventInstallationUpdated
from .event_integration_updated import EventIntegrationUpdated
from .event_location_shutdown import EventLocationShutdown
from .event_mcp_resources_changed import EventMcpResourcesChanged
from .event_mcp_status_changed import EventMcpStatusChanged
from .event_model_updated import EventModelUpdated
from .event_models_dev_refreshed import EventModelsDevRefreshed
from .event_permission_asked import EventPermissionAsked
from .event_permission_replied import EventPermissionReplied
from .event_persistent_pty_added import EventPersistentPtyAdded
from .event_persistent_pty_removed import EventPersistentPtyRemoved
from .event_persistent_pty_updated import EventPersistentPtyUpdated
from .event_plugin_updated import EventPluginUpdated
from .event_project_updated import EventProjectUpdated
from .event_provider_updated import EventProviderUpdated
from .event_pty_created import EventPtyCreated
from .event_pty_deleted import EventPtyDeleted
from .event_pty_exited import EventPtyExited
from .event_pty_updated import EventPtyUpdated
from .event_reference_updated import EventReferenceUpdated
from .event_server_connected import EventServerConnected
from .event_session_agent_selected import EventSessionAgentSelected
from .event_session_archived import EventSessionArchived
from .event_session_compaction_delta import EventSessionCompactionDelta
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
from .event_session_idle import EventSessionIdle
from .event_session_inbox_cancelled import EventSessionInboxCancelled
from .event_session_inbox_delivered import EventSessionInboxDelivered
from .event_session_inbox_delivery_changed import EventSessionInboxDeliveryChanged
from .event_session_inbox_enqueued import EventSessionInboxEnqueued
from .event_session_instructions_updated import EventSessionInstructionsUpdated
from .event_session_metadata_updated import EventSessionMetadataUpdated
from .event_session_model_selected import EventSessionModelSelected
from .event_session_moved import EventSessionMoved
from .event_session_permissions import EventSessionPermissions
from .event_session_reasoning_delta import EventSessionReasoningDelta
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
from .event_session_status import EventSessionStatus
from .event_session_step_ended import EventSessionStepEnded
from .event_session_step_failed import EventSessionStepFailed
from .event_session_step_started import EventSessionStepStarted
from .event_session_step_streamed import EventSessionStepStreamed
from .event_session_synthetic import EventSessionSynthetic
from .event_session_text_delta import EventSessionTextDelta
from .event_session_text_ended import EventSessionTextEnded
from .event_session_text_started import EventSessionTextStarted
from .event_session_tool_called import EventSessionToolCalled
from .event_session_tool_failed import EventSessionToolFailed
from .event_session_tool_input_delta import EventSessionToolInputDelta
from .event_session_tool_input_ended import EventSessionToolInputEnded
from .event_session_tool_input_started import EventSessionToolInputStarted
from .event_session_tool_progress import EventSessionToolProgress
from .event_session_tool_success import EventSessionToolSuccess
from .event_session_unarchived import EventSessionUnarchived
from .event_session_usage_updated import EventSessionUsageUpdated
from .event_session_viewed import EventSessionViewed
from .event_shell_created import EventShellCreated
from .event_shell_deleted import EventShellDeleted
from .event_shell_exited import EventShellExited
from .event_skill_updated import EventSkillUpdated
from .event_tui_command_execute import EventTuiCommandExecute
from .event_tui_prompt_append import EventTuiPromptAppend
from .event_tui_session_select import EventTuiSessionSelect
from .event_tui_toast_show import EventTuiToastShow
from .event_vcs_branch_updated import EventVcsBranchUpdated
from .event_websearch_updated import EventWebsearchUpdated
from .event_worktree_resolved import EventWorktreeResolved
from .event_worktree_updated import EventWorktreeUpdated

Event: TypeAlias = (
    EventServerConnected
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
    | EventWorktreeResolved
    | EventLocationShutdown
    | EventModelsDevRefreshed
    | EventCredentialUpdated
    | EventCredentialSwitched
    | EventIntegrationUpdated
    | EventProviderUpdated
    | EventModelUpdated
    | EventAgentUpdated
    | EventSessionUsageUpdated
    | EventSessionTextDelta
    | EventSessionReasoningDelta
    | EventSessionToolInputDelta
    | EventSessionToolProgress
    | EventSessionCompactionDelta
    | EventFilesystemChanged
    | EventReferenceUpdated
    | EventPermissionAsked
    | EventPermissionReplied
    | EventPluginUpdated
    | EventProjectUpdated
    | EventWorktreeUpdated
    | EventCommandUpdated
    | EventConfigUpdated
    | EventSkillUpdated
    | EventPtyCreated
    | EventPtyUpdated
    | EventPtyExited
    | EventPtyDeleted
    | EventPersistentPtyAdded
    | EventPersistentPtyRemoved
    | EventPersistentPtyUpdated
    | EventShellCreated
    | EventShellExited
    | EventShellDeleted
    | EventFormCreated
    | EventFormReplied
    | EventFormCancelled
    | EventWebsearchUpdated
    | EventArtifactUpdated
    | EventSessionStatus
    | EventSessionIdle
    | EventTuiPromptAppend
    | EventTuiCommandExecute
    | EventTuiToastShow
    | EventTuiSessionSelect
    | EventInstallationUpdated
    | EventInstallationUpdateAvailable
    | EventVcsBranchUpdated
    | EventMcpStatusChanged
    | EventMcpResourcesChanged
    | Unknown
)

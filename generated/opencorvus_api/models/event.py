from typing import TypeAlias

from ..codec import Unknown
from .event_agent_coordination_action import EventAgentCoordinationAction
from .event_agent_coordination_cancelled import EventAgentCoordinationCancelled
from .event_agent_coordination_requested import EventAgentCoordinationRequested
from .event_agent_coordination_responded import EventAgentCoordinationResponded
from .event_agent_execution_lifecycle import EventAgentExecutionLifecycle
from .event_artifact_persisted import EventArtifactPersisted
from .event_command_executed import EventCommandExecuted
from .event_config_changed import EventConfigChanged
from .event_conversation_handoff import EventConversationHandoff
from .event_file_edited import EventFileEdited
from .event_file_watcher_failed import EventFileWatcherFailed
from .event_file_watcher_updated import EventFileWatcherUpdated
from .event_global_disposed import EventGlobalDisposed
from .event_installation_update_available import EventInstallationUpdateAvailable
from .event_installation_updated import EventInstallationUpdated
from .event_interaction_requested import EventInteractionRequested
from .event_interaction_resolved import EventInteractionResolved
from .event_interactive_artifact_mcp_app_lifecycle_changed import EventInteractiveArtifactMcpAppLifecycleChanged
from .event_lsp_client_diagnostics import EventLspClientDiagnostics
from .event_lsp_updated import EventLspUpdated
from .event_mailbox_acknowledged import EventMailboxAcknowledged
from .event_mailbox_message import EventMailboxMessage
from .event_mcp_auth_required import EventMcpAuthRequired
from .event_mcp_browser_open_failed import EventMcpBrowserOpenFailed
from .event_mcp_prompts_changed import EventMcpPromptsChanged
from .event_mcp_resources_changed import EventMcpResourcesChanged
from .event_mcp_tools_changed import EventMcpToolsChanged
from .event_message_created import EventMessageCreated
from .event_message_injected import EventMessageInjected
from .event_message_moved import EventMessageMoved
from .event_message_part_delta import EventMessagePartDelta
from .event_message_part_removed import EventMessagePartRemoved
from .event_message_part_updated import EventMessagePartUpdated
from .event_message_removed import EventMessageRemoved
from .event_message_updated import EventMessageUpdated
from .event_mission_handoff import EventMissionHandoff
from .event_permission_asked import EventPermissionAsked
from .event_permission_replied import EventPermissionReplied
from .event_project_memory_notice_changed import EventProjectMemoryNoticeChanged
from .event_project_memory_organize_requested import EventProjectMemoryOrganizeRequested
from .event_project_updated import EventProjectUpdated
from .event_pty_created import EventPtyCreated
from .event_pty_deleted import EventPtyDeleted
from .event_pty_exited import EventPtyExited
from .event_pty_updated import EventPtyUpdated
from .event_question_abandoned import EventQuestionAbandoned
from .event_question_asked import EventQuestionAsked
from .event_question_expired import EventQuestionExpired
from .event_question_rejected import EventQuestionRejected
from .event_question_replied import EventQuestionReplied
from .event_review_stream_chunk import EventReviewStreamChunk
from .event_review_stream_progress import EventReviewStreamProgress
from .event_review_stream_started import EventReviewStreamStarted
from .event_server_connected import EventServerConnected
from .event_server_heartbeat import EventServerHeartbeat
from .event_server_instance_disposed import EventServerInstanceDisposed
from .event_session_compacted import EventSessionCompacted
from .event_session_created import EventSessionCreated
from .event_session_deleted import EventSessionDeleted
from .event_session_diff import EventSessionDiff
from .event_session_error import EventSessionError
from .event_session_updated import EventSessionUpdated
from .event_task_cancellation_requested import EventTaskCancellationRequested
from .event_task_cancelled import EventTaskCancelled
from .event_task_completed import EventTaskCompleted
from .event_task_created import EventTaskCreated
from .event_task_deleted import EventTaskDeleted
from .event_task_failed import EventTaskFailed
from .event_task_infrastructure_failed import EventTaskInfrastructureFailed
from .event_task_message import EventTaskMessage
from .event_task_plan_updated import EventTaskPlanUpdated
from .event_task_rewound import EventTaskRewound
from .event_task_updated import EventTaskUpdated
from .event_todo_updated import EventTodoUpdated
from .event_vcs_branch_updated import EventVcsBranchUpdated
from .event_workspace_failed import EventWorkspaceFailed
from .event_workspace_ready import EventWorkspaceReady
from .event_worktree_failed import EventWorktreeFailed
from .event_worktree_ready import EventWorktreeReady

Event: TypeAlias = (
    EventAgentCoordinationAction
    | EventAgentCoordinationCancelled
    | EventAgentCoordinationRequested
    | EventAgentCoordinationResponded
    | EventAgentExecutionLifecycle
    | EventArtifactPersisted
    | EventCommandExecuted
    | EventConfigChanged
    | EventConversationHandoff
    | EventFileEdited
    | EventFileWatcherFailed
    | EventFileWatcherUpdated
    | EventGlobalDisposed
    | EventInstallationUpdateAvailable
    | EventInstallationUpdated
    | EventInteractionRequested
    | EventInteractionResolved
    | EventInteractiveArtifactMcpAppLifecycleChanged
    | EventLspClientDiagnostics
    | EventLspUpdated
    | EventMailboxAcknowledged
    | EventMailboxMessage
    | EventMcpAuthRequired
    | EventMcpBrowserOpenFailed
    | EventMcpPromptsChanged
    | EventMcpResourcesChanged
    | EventMcpToolsChanged
    | EventMessageCreated
    | EventMessageInjected
    | EventMessageMoved
    | EventMessagePartDelta
    | EventMessagePartRemoved
    | EventMessagePartUpdated
    | EventMessageRemoved
    | EventMessageUpdated
    | EventMissionHandoff
    | EventPermissionAsked
    | EventPermissionReplied
    | EventProjectMemoryNoticeChanged
    | EventProjectMemoryOrganizeRequested
    | EventProjectUpdated
    | EventPtyCreated
    | EventPtyDeleted
    | EventPtyExited
    | EventPtyUpdated
    | EventQuestionAbandoned
    | EventQuestionAsked
    | EventQuestionExpired
    | EventQuestionRejected
    | EventQuestionReplied
    | EventReviewStreamChunk
    | EventReviewStreamProgress
    | EventReviewStreamStarted
    | EventServerConnected
    | EventServerHeartbeat
    | EventServerInstanceDisposed
    | EventSessionCompacted
    | EventSessionCreated
    | EventSessionDeleted
    | EventSessionDiff
    | EventSessionError
    | EventSessionUpdated
    | EventTaskPlanUpdated
    | EventTaskCancellationRequested
    | EventTaskCancelled
    | EventTaskCompleted
    | EventTaskCreated
    | EventTaskDeleted
    | EventTaskFailed
    | EventTaskInfrastructureFailed
    | EventTaskMessage
    | EventTaskRewound
    | EventTaskUpdated
    | EventTodoUpdated
    | EventVcsBranchUpdated
    | EventWorkspaceFailed
    | EventWorkspaceReady
    | EventWorktreeFailed
    | EventWorktreeReady
    | Unknown
)

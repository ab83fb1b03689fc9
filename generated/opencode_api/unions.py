"""A decoder for each union. A value that matches no member becomes `Unknown`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from opencorvus_api.codec import tagged, untagged

from . import models as _models

config_entry: Callable[[Any], _models.ConfigEntry] = tagged(
    _models, "type", {"directory": "ConfigDirectory", "document": "ConfigDocument"}
)
config_info_lsp_item: Callable[[Any], _models.ConfigInfoLspItem] = untagged(
    _models, {"ConfigInfoLspItemDisabled": (["disabled"], {"disabled": True}), "ConfigLSPServer": (["command"], {})}
)
config_info_mcp_server: Callable[[Any], _models.ConfigInfoMcpServer] = tagged(
    _models, "type", {"local": "McpLocalConfig", "remote": "McpRemoteConfig"}
)
config_info_reference: Callable[[Any], _models.ConfigInfoReference] = untagged(
    _models, {"ConfigReferenceGit": (["repository"], {}), "ConfigReferenceLocal": (["path"], {})}
)
config_model_reasoning: Callable[[Any], _models.ConfigModelReasoning] = untagged(
    _models,
    {
        "ConfigModelReasoningNotSupported": (["supported"], {"supported": False}),
        "ConfigModelReasoningSupported": (["supported"], {"supported": True}),
    },
)
connection_info: Callable[[Any], _models.ConnectionInfo] = tagged(
    _models, "type", {"credential": "ConnectionCredentialInfo", "env": "ConnectionEnvInfo"}
)
credential_value: Callable[[Any], _models.CredentialValue] = tagged(
    _models, "type", {"external": "CredentialExternal", "key": "CredentialKey", "oauth": "CredentialOAuth"}
)
event: Callable[[Any], _models.Event] = tagged(
    _models,
    "type",
    {
        "agent.updated": "EventAgentUpdated",
        "artifact.updated": "EventArtifactUpdated",
        "command.updated": "EventCommandUpdated",
        "config.updated": "EventConfigUpdated",
        "credential.switched": "EventCredentialSwitched",
        "credential.updated": "EventCredentialUpdated",
        "filesystem.changed": "EventFilesystemChanged",
        "form.cancelled": "EventFormCancelled",
        "form.created": "EventFormCreated",
        "form.replied": "EventFormReplied",
        "installation.update-available": "EventInstallationUpdateAvailable",
        "installation.updated": "EventInstallationUpdated",
        "integration.updated": "EventIntegrationUpdated",
        "location.shutdown": "EventLocationShutdown",
        "mcp.resources.changed": "EventMcpResourcesChanged",
        "mcp.status.changed": "EventMcpStatusChanged",
        "model.updated": "EventModelUpdated",
        "models-dev.refreshed": "EventModelsDevRefreshed",
        "permission.asked": "EventPermissionAsked",
        "permission.replied": "EventPermissionReplied",
        "persistent-pty.added": "EventPersistentPtyAdded",
        "persistent-pty.removed": "EventPersistentPtyRemoved",
        "persistent-pty.updated": "EventPersistentPtyUpdated",
        "plugin.updated": "EventPluginUpdated",
        "project.updated": "EventProjectUpdated",
        "provider.updated": "EventProviderUpdated",
        "pty.created": "EventPtyCreated",
        "pty.deleted": "EventPtyDeleted",
        "pty.exited": "EventPtyExited",
        "pty.updated": "EventPtyUpdated",
        "reference.updated": "EventReferenceUpdated",
        "server.connected": "EventServerConnected",
        "session.agent.selected": "EventSessionAgentSelected",
        "session.archived": "EventSessionArchived",
        "session.compaction.delta": "EventSessionCompactionDelta",
        "session.compaction.ended": "EventSessionCompactionEnded",
        "session.compaction.failed": "EventSessionCompactionFailed",
        "session.compaction.started": "EventSessionCompactionStarted",
        "session.created": "EventSessionCreated",
        "session.deleted": "EventSessionDeleted",
        "session.execution.failed": "EventSessionExecutionFailed",
        "session.execution.interrupted": "EventSessionExecutionInterrupted",
        "session.execution.started": "EventSessionExecutionStarted",
        "session.execution.succeeded": "EventSessionExecutionSucceeded",
        "session.forked": "EventSessionForked",
        "session.idle": "EventSessionIdle",
        "session.inbox.cancelled": "EventSessionInboxCancelled",
        "session.inbox.delivered": "EventSessionInboxDelivered",
        "session.inbox.delivery.changed": "EventSessionInboxDeliveryChanged",
        "session.inbox.enqueued": "EventSessionInboxEnqueued",
        "session.instructions.updated": "EventSessionInstructionsUpdated",
        "session.metadata.updated": "EventSessionMetadataUpdated",
        "session.model.selected": "EventSessionModelSelected",
        "session.moved": "EventSessionMoved",
        "session.permissions": "EventSessionPermissions",
        "session.reasoning.delta": "EventSessionReasoningDelta",
        "session.reasoning.ended": "EventSessionReasoningEnded",
        "session.reasoning.started": "EventSessionReasoningStarted",
        "session.renamed": "EventSessionRenamed",
        "session.retry.scheduled": "EventSessionRetryScheduled",
        "session.revert.cleared": "EventSessionRevertCleared",
        "session.revert.committed": "EventSessionRevertCommitted",
        "session.revert.staged": "EventSessionRevertStaged",
        "session.shell.ended": "EventSessionShellEnded",
        "session.shell.started": "EventSessionShellStarted",
        "session.skill.activated": "EventSessionSkillActivated",
        "session.status": "EventSessionStatus",
        "session.step.ended": "EventSessionStepEnded",
        "session.step.failed": "EventSessionStepFailed",
        "session.step.started": "EventSessionStepStarted",
        "session.step.streamed": "EventSessionStepStreamed",
        "session.synthetic": "EventSessionSynthetic",
        "session.text.delta": "EventSessionTextDelta",
        "session.text.ended": "EventSessionTextEnded",
        "session.text.started": "EventSessionTextStarted",
        "session.tool.called": "EventSessionToolCalled",
        "session.tool.failed": "EventSessionToolFailed",
        "session.tool.input.delta": "EventSessionToolInputDelta",
        "session.tool.input.ended": "EventSessionToolInputEnded",
        "session.tool.input.started": "EventSessionToolInputStarted",
        "session.tool.progress": "EventSessionToolProgress",
        "session.tool.success": "EventSessionToolSuccess",
        "session.unarchived": "EventSessionUnarchived",
        "session.usage.updated": "EventSessionUsageUpdated",
        "session.viewed": "EventSessionViewed",
        "shell.created": "EventShellCreated",
        "shell.deleted": "EventShellDeleted",
        "shell.exited": "EventShellExited",
        "skill.updated": "EventSkillUpdated",
        "tui.command.execute": "EventTuiCommandExecute",
        "tui.prompt.append": "EventTuiPromptAppend",
        "tui.session.select": "EventTuiSessionSelect",
        "tui.toast.show": "EventTuiToastShow",
        "vcs.branch.updated": "EventVcsBranchUpdated",
        "websearch.updated": "EventWebsearchUpdated",
        "worktree.resolved": "EventWorktreeResolved",
        "worktree.updated": "EventWorktreeUpdated",
    },
)
form_field: Callable[[Any], _models.FormField] = tagged(
    _models,
    "type",
    {
        "boolean": "FormBooleanField",
        "external": "FormExternalField",
        "integer": "FormIntegerField",
        "multiselect": "FormMultiselectField",
        "number": "FormNumberField",
        "string": "FormStringField",
    },
)
form_state: Callable[[Any], _models.FormState] = tagged(
    _models,
    "status",
    {"answered": "FormStateAnswered", "cancelled": "FormStateCancelled", "pending": "McpStatusPending"},
)
generate_decision_answer: Callable[[Any], _models.GenerateDecisionAnswer] = tagged(
    _models,
    "type",
    {
        "choice": "GenerateChoiceAnswer",
        "error": "GenerateErrorAnswer",
        "predicate": "GeneratePredicateAnswer",
        "score": "GenerateScoreAnswer",
    },
)
generate_decision_part: Callable[[Any], _models.GenerateDecisionPart] = tagged(
    _models,
    "type",
    {"file": "GenerateDecisionFilePart", "json": "GenerateDecisionJsonPart", "text": "GenerateDecisionTextPart"},
)
generate_decision_question: Callable[[Any], _models.GenerateDecisionQuestion] = tagged(
    _models,
    "type",
    {"choice": "GenerateChoiceQuestion", "predicate": "GeneratePredicateQuestion", "score": "GenerateScoreQuestion"},
)
inbox_item: Callable[[Any], _models.InboxItem] = tagged(
    _models,
    "type",
    {
        "compaction": "InboxItemCompaction",
        "move": "InboxItemMove",
        "synthetic": "InboxItemSynthetic",
        "user": "InboxItemUser",
    },
)
integration_attempt_status: Callable[[Any], _models.IntegrationAttemptStatus] = tagged(
    _models,
    "status",
    {
        "complete": "IntegrationCommandAttemptStatusComplete",
        "expired": "IntegrationCommandAttemptStatusExpired",
        "failed": "IntegrationCommandAttemptStatusFailed",
        "pending": "IntegrationAttemptStatusPending",
    },
)
integration_command_attempt_status: Callable[[Any], _models.IntegrationCommandAttemptStatus] = tagged(
    _models,
    "status",
    {
        "complete": "IntegrationCommandAttemptStatusComplete",
        "expired": "IntegrationCommandAttemptStatusExpired",
        "failed": "IntegrationCommandAttemptStatusFailed",
        "pending": "IntegrationCommandAttemptStatusPending",
    },
)
integration_method: Callable[[Any], _models.IntegrationMethod] = tagged(
    _models,
    "type",
    {
        "command": "IntegrationCommandMethod",
        "env": "IntegrationEnvMethod",
        "external": "IntegrationExternalMethod",
        "key": "IntegrationKeyMethod",
        "oauth": "IntegrationOAuthMethod",
    },
)
mcp_server_status: Callable[[Any], _models.McpServerStatus] = tagged(
    _models,
    "status",
    {
        "connected": "McpStatusConnected",
        "disabled": "McpStatusDisabled",
        "failed": "McpStatusFailed",
        "needs_auth": "McpStatusNeedsAuth",
        "pending": "McpStatusPending",
    },
)
migration_status: Callable[[Any], _models.MigrationStatus] = untagged(
    _models,
    {
        "MigrationStatusIdle": (["status"], {}),
        "MigrationStatusRunning": (["progress", "status"], {"status": "running"}),
        "MigrationStatusError": (["error", "status"], {"status": "error"}),
    },
)
plugin_source: Callable[[Any], _models.PluginSource] = tagged(
    _models,
    "type",
    {
        "builtin": "PluginSourceBuiltin",
        "local": "ReferenceLocalSource",
        "package": "PluginSourcePackage",
        "sdk": "PluginSourceSdk",
    },
)
plugin_state: Callable[[Any], _models.PluginState] = tagged(
    _models, "status", {"active": "PluginStateActive", "failed": "PluginStateFailed"}
)
prompt_file_source: Callable[[Any], _models.PromptFileSource] = tagged(
    _models, "type", {"inline": "PromptFileSourceInline", "uri": "PromptFileSourceUri"}
)
provider_compaction: Callable[[Any], _models.ProviderCompaction] = tagged(
    _models, "type", {"native": "ProviderCompactionNative", "summary": "ProviderCompactionSummary"}
)
reference_source: Callable[[Any], _models.ReferenceSource] = tagged(
    _models, "type", {"git": "ReferenceGitSource", "local": "ReferenceLocalSource"}
)
schedule_condition: Callable[[Any], _models.ScheduleCondition] = tagged(
    _models, "type", {"code": "ScheduleConditionCode", "shell": "ScheduleConditionShell"}
)
schedule_condition_input: Callable[[Any], _models.ScheduleConditionInput] = untagged(
    _models, {"ScheduleConditionInputPlain": (["run"], {}), "ScheduleConditionInputPlainV2": (["code"], {})}
)
schedule_when: Callable[[Any], _models.ScheduleWhen] = tagged(
    _models,
    "type",
    {"at": "ScheduleWhenAt", "cron": "ScheduleWhenCron", "every": "ScheduleWhenEvery", "in": "ScheduleWhenIn"},
)
schedule_when_input: Callable[[Any], _models.ScheduleWhenInput] = untagged(
    _models,
    {
        "ScheduleWhenInputPlain": (["in"], {}),
        "ScheduleWhenInputPlainV2": (["at"], {}),
        "ScheduleWhenInputPlainV3": (["every"], {}),
        "ScheduleWhenInputPlainV4": (["cron"], {}),
    },
)
session_fork_boundary: Callable[[Any], _models.SessionForkBoundary] = tagged(
    _models, "type", {"before": "SessionForkBoundaryBefore", "through": "SessionForkBoundaryThrough"}
)
session_inbox_info: Callable[[Any], _models.SessionInboxInfo] = tagged(
    _models,
    "type",
    {
        "compaction": "SessionInboxCompaction",
        "move": "SessionInboxMove",
        "synthetic": "SessionInboxSynthetic",
        "user": "SessionInboxUser",
    },
)
session_log_entry: Callable[[Any], _models.SessionLogEntry] = tagged(
    _models,
    "type",
    {
        "log.synced": "SessionLogEntryLogSynced",
        "session.agent.selected": "EventSessionAgentSelected",
        "session.archived": "EventSessionArchived",
        "session.compaction.ended": "EventSessionCompactionEnded",
        "session.compaction.failed": "EventSessionCompactionFailed",
        "session.compaction.started": "EventSessionCompactionStarted",
        "session.created": "EventSessionCreated",
        "session.deleted": "EventSessionDeleted",
        "session.execution.failed": "EventSessionExecutionFailed",
        "session.execution.interrupted": "EventSessionExecutionInterrupted",
        "session.execution.started": "EventSessionExecutionStarted",
        "session.execution.succeeded": "EventSessionExecutionSucceeded",
        "session.forked": "EventSessionForked",
        "session.inbox.cancelled": "EventSessionInboxCancelled",
        "session.inbox.delivered": "EventSessionInboxDelivered",
        "session.inbox.delivery.changed": "EventSessionInboxDeliveryChanged",
        "session.inbox.enqueued": "EventSessionInboxEnqueued",
        "session.instructions.updated": "EventSessionInstructionsUpdated",
        "session.message.content.updated": "SessionLogEntrySessionMessageContentUpdated",
        "session.metadata.updated": "EventSessionMetadataUpdated",
        "session.model.selected": "EventSessionModelSelected",
        "session.moved": "EventSessionMoved",
        "session.permissions": "EventSessionPermissions",
        "session.reasoning.ended": "EventSessionReasoningEnded",
        "session.reasoning.started": "EventSessionReasoningStarted",
        "session.renamed": "EventSessionRenamed",
        "session.retry.scheduled": "EventSessionRetryScheduled",
        "session.revert.cleared": "EventSessionRevertCleared",
        "session.revert.committed": "EventSessionRevertCommitted",
        "session.revert.staged": "EventSessionRevertStaged",
        "session.shell.ended": "EventSessionShellEnded",
        "session.shell.started": "EventSessionShellStarted",
        "session.skill.activated": "EventSessionSkillActivated",
        "session.step.ended": "EventSessionStepEnded",
        "session.step.failed": "EventSessionStepFailed",
        "session.step.started": "EventSessionStepStarted",
        "session.step.streamed": "EventSessionStepStreamed",
        "session.synthetic": "EventSessionSynthetic",
        "session.text.ended": "EventSessionTextEnded",
        "session.text.started": "EventSessionTextStarted",
        "session.tool.called": "EventSessionToolCalled",
        "session.tool.failed": "EventSessionToolFailed",
        "session.tool.input.ended": "EventSessionToolInputEnded",
        "session.tool.input.started": "EventSessionToolInputStarted",
        "session.tool.success": "EventSessionToolSuccess",
        "session.unarchived": "EventSessionUnarchived",
        "session.usage.recorded": "SessionLogEntrySessionUsageRecorded",
        "session.viewed": "EventSessionViewed",
    },
)
session_message_assistant_content_item: Callable[[Any], _models.SessionMessageAssistantContentItem] = tagged(
    _models,
    "type",
    {
        "reasoning": "SessionMessageAssistantReasoning",
        "text": "SessionMessageAssistantText",
        "tool": "SessionMessageAssistantTool",
    },
)
session_message_assistant_tool_state: Callable[[Any], _models.SessionMessageAssistantToolState] = tagged(
    _models,
    "status",
    {
        "completed": "SessionMessageToolStateCompleted",
        "error": "SessionMessageToolStateError",
        "running": "SessionMessageToolStateRunning",
        "streaming": "SessionMessageToolStateStreaming",
    },
)
session_message_info: Callable[[Any], _models.SessionMessageInfo] = tagged(
    _models,
    "type",
    {
        "agent-switched": "SessionMessageAgentSelected",
        "model-switched": "SessionMessageModelSelected",
        "location-switched": "SessionMessageLocationSwitched",
        "user": "SessionMessageUser",
        "synthetic": "SessionMessageSynthetic",
        "system": "SessionMessageSystem",
        "skill": "SessionMessageSkill",
        "shell": "SessionMessageShell",
        "assistant": "SessionMessageAssistant",
        "compaction": {
            "SessionMessageCompactionRunning": (
                ["id", "reason", "status", "summary", "time", "type"],
                {"status": "running", "type": "compaction"},
            ),
            "SessionMessageCompactionCompleted": (
                ["id", "reason", "status", "summary", "time", "type"],
                {"status": "completed", "type": "compaction"},
            ),
            "SessionMessageCompactionFailed": (
                ["error", "id", "reason", "status", "time", "type"],
                {"status": "failed", "type": "compaction"},
            ),
        },
        "idle": "SessionMessageIdle",
    },
)
session_stats_tools: Callable[[Any], _models.SessionStatsTools] = tagged(
    _models,
    "mode",
    {"detail": "SessionStatsToolsDetail", "none": "SessionStatsToolsNone", "summary": "SessionStatsToolsSummary"},
)
session_status: Callable[[Any], _models.SessionStatus] = tagged(
    _models, "type", {"busy": "SessionStatusBusy", "idle": "SessionStatusIdle", "retry": "SessionStatusRetry"}
)
tool_content: Callable[[Any], _models.ToolContent] = tagged(
    _models, "type", {"file": "ToolFileContent", "text": "ToolTextContent"}
)
voice_transport: Callable[[Any], _models.VoiceTransport] = tagged(
    _models, "type", {"webrtc": "VoiceWebRTCTransport", "websocket": "VoiceWebSocketTransport"}
)
voice_transport_input: Callable[[Any], _models.VoiceTransportInput] = tagged(
    _models, "type", {"webrtc": "VoiceWebRTCTransportInput", "websocket": "VoiceWebSocketTransportInput"}
)

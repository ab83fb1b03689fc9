"""A decoder for each union. A value that matches no member becomes `Unknown`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from . import models as _models
from .codec import tagged, untagged

acceptance_spec_scorer: Callable[[Any], _models.AcceptanceSpecScorer] = tagged(
    _models,
    "type",
    {
        "contract_audit": "AcceptanceSpecScorerContractAudit",
        "heuristic": "AcceptanceSpecScorerHeuristic",
        "llm_judge": "AcceptanceSpecScorerLlmJudge",
        "prebuilt": "AcceptanceSpecScorerPrebuilt",
    },
)
acceptance_spec_scorer_heuristic_spec: Callable[[Any], _models.AcceptanceSpecScorerHeuristicSpec] = tagged(
    _models,
    "kind",
    {"script_ref": "AcceptanceSpecScorerHeuristicSpecScriptRef", "shell": "AcceptanceSpecScorerHeuristicSpecShell"},
)
archive_change: Callable[[Any], _models.ArchiveChange] = untagged(
    _models,
    {
        "ArchiveInput": (["archived", "reason", "surface"], {"archived": True}),
        "UnarchiveInput": (["archived"], {"archived": False}),
    },
)
archived_work_ledger_row: Callable[[Any], _models.ArchivedWorkLedgerRow] = tagged(
    _models,
    "kind",
    {"chat": "WorkLedgerRowChat", "mission": "WorkLedgerRowMission", "task": "ArchivedWorkLedgerRowTask"},
)
artifact_entry_version: Callable[[Any], _models.ArtifactEntryVersion] = tagged(
    _models,
    "state",
    {
        "current": "ArtifactEntryVersionCurrent",
        "historical": "ArtifactEntryVersionHistorical",
        "immutable": "ArtifactEntryVersionImmutable",
    },
)
artifact_locator: Callable[[Any], _models.ArtifactLocator] = tagged(
    _models,
    "source",
    {
        "engine_artifact": "EngineArtifactLocator",
        "task_artifact_resource": "ArtifactResourceLocator",
        "task_artifact_snapshot": "ArtifactSnapshotLocator",
    },
)
artifact_producer: Callable[[Any], _models.ArtifactProducer] = untagged(
    _models,
    {
        "ArtifactProducerAgent": (
            [
                "agent_id",
                "expert_squad_id",
                "message_id",
                "owner_kind",
                "package_revision",
                "projection_hash",
                "session_id",
                "tool_call_id",
            ],
            {},
        ),
        "ArtifactProducerMission": (
            ["message_id", "mission_id", "owner_kind", "session_id", "tool_call_id"],
            {"owner_kind": "mission"},
        ),
        "ArtifactProducerCore": (["component_id", "operation_id", "owner_kind"], {"owner_kind": "core"}),
    },
)
artifact_source: Callable[[Any], _models.ArtifactSource] = tagged(
    _models,
    "authority",
    {
        "completion_decision": "ArtifactSourceCompletionDecision",
        "terminal_lifecycle": "ArtifactSourceTerminalLifecycle",
    },
)
attachment_input: Callable[[Any], _models.AttachmentInput] = untagged(
    _models, {"AttachmentInputWithUrl": (["mime", "url"], {}), "AttachmentInputWithData": (["data", "mime"], {})}
)
auth: Callable[[Any], _models.Auth] = tagged(
    _models, "type", {"api": "ApiAuth", "oauth": "OAuth", "wellknown": "WellKnownAuth"}
)
automation_target: Callable[[Any], _models.AutomationTarget] = tagged(
    _models,
    "scope",
    {"global": "AutomationTargetGlobal", "project": "AutomationTargetProject", "session": "AutomationTargetSession"},
)
browser_preview_select_task_target_input: Callable[[Any], _models.BrowserPreviewSelectTaskTargetInput] = untagged(
    _models,
    {
        "BrowserPreviewSelectTaskTargetInputWithTargetID": (["targetID"], {}),
        "BrowserPreviewSelectTaskTargetInputWithUrl": (["url", "viewports"], {}),
    },
)
channel_message_result: Callable[[Any], _models.ChannelMessageResult] = untagged(
    _models,
    {
        "PanelReply": (["control_session_id", "kind", "message_id", "tool_result_refs"], {}),
        "ChannelMessageWithMessage": (["kind", "message"], {}),
    },
)
control_action: Callable[[Any], _models.ControlAction] = tagged(
    _models,
    "action",
    {
        "cancel_task": "ControlActionCancelTask",
        "capture_overlay_screenshot": "ControlActionCaptureOverlayScreenshot",
        "complete_mission": "ControlActionCompleteMission",
        "create_session": "ControlActionCreateSession",
        "create_task": "ControlActionCreateTask",
        "delete_goal": "ControlActionDeleteGoal",
        "delete_session": "ControlActionDeleteSession",
        "expert_squad_inspect": "ControlActionExpertSquadInspect",
        "fork_session": "ControlActionForkSession",
        "multica_catalog": "ControlActionMulticaCatalog",
        "query_task": "ControlActionQueryTask",
        "query_task_artifacts": "ControlActionQueryTaskArtifacts",
        "read_task_artifact": "ControlActionReadTaskArtifact",
        "reject_interaction": "ControlActionRejectInteraction",
        "reply_interaction": "ControlActionReplyInteraction",
        "resume_task": "ControlActionResumeTask",
        "select_session": "ControlActionSelectSession",
        "select_task": "ControlActionSelectTask",
        "send_task_message": "ControlActionSendTaskMessage",
        "update_checks": "ControlActionUpdateChecks",
        "update_goal": "ControlActionUpdateGoal",
        "view_board": "ControlActionViewBoard",
        "view_plan": "ControlActionViewPlan",
        "view_tasks": "ControlActionViewTasks",
        "wake_mission": "ControlActionWakeMission",
        "wake_work": "ControlActionWakeWork",
    },
)
conversation_capability_update: Callable[[Any], _models.ConversationCapabilityUpdate] = tagged(
    _models,
    "kind",
    {"mcp_server": "ConversationCapabilityUpdateMcpServer", "skill": "ConversationCapabilityUpdateSkill"},
)
conversation_session: Callable[[Any], _models.ConversationSession] = untagged(
    _models,
    {
        "ExecutedConversationSession": (
            [
                "activity",
                "agentID",
                "executionID",
                "firstMessageTime",
                "inputMessageID",
                "lastMessageTime",
                "messageIDs",
                "orderKey",
                "placement",
                "sessionID",
                "stage",
                "todoUpdatedAt",
                "todos",
            ],
            {"placement": "top_level"},
        ),
        "IdleConversationSession": (
            [
                "activity",
                "agentID",
                "firstMessageTime",
                "lastMessageTime",
                "messageIDs",
                "orderKey",
                "placement",
                "sessionID",
                "stage",
                "todoUpdatedAt",
                "todos",
            ],
            {"placement": "top_level"},
        ),
    },
)
event: Callable[[Any], _models.Event] = tagged(
    _models,
    "type",
    {
        "agent.coordination.action": "EventAgentCoordinationAction",
        "agent.coordination.cancelled": "EventAgentCoordinationCancelled",
        "agent.coordination.requested": "EventAgentCoordinationRequested",
        "agent.coordination.responded": "EventAgentCoordinationResponded",
        "agent.execution.lifecycle": "EventAgentExecutionLifecycle",
        "artifact.persisted": "EventArtifactPersisted",
        "command.executed": "EventCommandExecuted",
        "config.changed": "EventConfigChanged",
        "conversation.handoff": "EventConversationHandoff",
        "file.edited": "EventFileEdited",
        "file.watcher.failed": "EventFileWatcherFailed",
        "file.watcher.updated": "EventFileWatcherUpdated",
        "global.disposed": "EventGlobalDisposed",
        "installation.update-available": "EventInstallationUpdateAvailable",
        "installation.updated": "EventInstallationUpdated",
        "interaction.requested": "EventInteractionRequested",
        "interaction.resolved": "EventInteractionResolved",
        "interactive-artifact.mcp-app.lifecycle.changed": "EventInteractiveArtifactMcpAppLifecycleChanged",
        "lsp.client.diagnostics": "EventLspClientDiagnostics",
        "lsp.updated": "EventLspUpdated",
        "mailbox.acknowledged": "EventMailboxAcknowledged",
        "mailbox.message": "EventMailboxMessage",
        "mcp.auth.required": "EventMcpAuthRequired",
        "mcp.browser.open.failed": "EventMcpBrowserOpenFailed",
        "mcp.prompts.changed": "EventMcpPromptsChanged",
        "mcp.resources.changed": "EventMcpResourcesChanged",
        "mcp.tools.changed": "EventMcpToolsChanged",
        "message.created": "EventMessageCreated",
        "message.injected": "EventMessageInjected",
        "message.moved": "EventMessageMoved",
        "message.part.delta": "EventMessagePartDelta",
        "message.part.removed": "EventMessagePartRemoved",
        "message.part.updated": "EventMessagePartUpdated",
        "message.removed": "EventMessageRemoved",
        "message.updated": "EventMessageUpdated",
        "mission.handoff": "EventMissionHandoff",
        "permission.asked": "EventPermissionAsked",
        "permission.replied": "EventPermissionReplied",
        "project.memory.notice.changed": "EventProjectMemoryNoticeChanged",
        "project.memory.organize.requested": "EventProjectMemoryOrganizeRequested",
        "project.updated": "EventProjectUpdated",
        "pty.created": "EventPtyCreated",
        "pty.deleted": "EventPtyDeleted",
        "pty.exited": "EventPtyExited",
        "pty.updated": "EventPtyUpdated",
        "question.abandoned": "EventQuestionAbandoned",
        "question.asked": "EventQuestionAsked",
        "question.expired": "EventQuestionExpired",
        "question.rejected": "EventQuestionRejected",
        "question.replied": "EventQuestionReplied",
        "review.stream.chunk": "EventReviewStreamChunk",
        "review.stream.progress": "EventReviewStreamProgress",
        "review.stream.started": "EventReviewStreamStarted",
        "server.connected": "EventServerConnected",
        "server.heartbeat": "EventServerHeartbeat",
        "server.instance.disposed": "EventServerInstanceDisposed",
        "session.compacted": "EventSessionCompacted",
        "session.created": "EventSessionCreated",
        "session.deleted": "EventSessionDeleted",
        "session.diff": "EventSessionDiff",
        "session.error": "EventSessionError",
        "session.updated": "EventSessionUpdated",
        "task.cancellation.requested": "EventTaskCancellationRequested",
        "task.cancelled": "EventTaskCancelled",
        "task.completed": "EventTaskCompleted",
        "task.created": "EventTaskCreated",
        "task.deleted": "EventTaskDeleted",
        "task.failed": "EventTaskFailed",
        "task.infrastructure.failed": "EventTaskInfrastructureFailed",
        "task.message": "EventTaskMessage",
        "task.rewound": "EventTaskRewound",
        "task.updated": "EventTaskUpdated",
        "task_plan.updated": "EventTaskPlanUpdated",
        "todo.updated": "EventTodoUpdated",
        "vcs.branch.updated": "EventVcsBranchUpdated",
        "workspace.failed": "EventWorkspaceFailed",
        "workspace.ready": "EventWorkspaceReady",
        "worktree.failed": "EventWorktreeFailed",
        "worktree.ready": "EventWorktreeReady",
    },
)
evidence_locator: Callable[[Any], _models.EvidenceLocator] = tagged(
    _models,
    "source",
    {
        "coordination_request": "EvidenceLocatorCoordinationRequest",
        "engine_artifact": "EngineArtifactLocator",
        "goal_revision": "EvidenceLocatorGoalRevision",
        "session": "EvidenceLocatorSession",
        "session_message": "EvidenceLocatorSessionMessage",
        "task_artifact_resource": "ArtifactResourceLocator",
        "task_artifact_snapshot": "ArtifactSnapshotLocator",
    },
)
evolution_authority_target: Callable[[Any], _models.EvolutionAuthorityTarget] = tagged(
    _models, "scope", {"global": "EvolutionAuthorityTargetGlobal", "project": "EvolutionAuthorityTargetProject"}
)
evolution_detail_slot_scorer_result: Callable[[Any], _models.EvolutionDetailSlotScorerResult] = tagged(
    _models,
    "status",
    {
        "measured": "EvolutionDetailSlotScorerMeasured",
        "missing": "EvolutionDetailSlotScorerMissing",
        "unavailable": "EvolutionDetailSlotScorerUnavailable",
    },
)
evolution_history_revision_switch_intent: Callable[[Any], _models.EvolutionHistoryRevisionSwitchIntent] = tagged(
    _models,
    "operation",
    {"feedback_revision": "FeedbackRevisionAcceptanceIntent", "restoration": "FeedbackRevisionRestorationIntent"},
)
evolution_intent: Callable[[Any], _models.EvolutionIntent] = tagged(
    _models,
    "operation",
    {
        "feedback_revision": "EvolutionIntentFeedbackRevision",
        "promotion": "EvolutionIntentPromotion",
        "restoration": "EvolutionIntentRestoration",
    },
)
evolution_mutation: Callable[[Any], _models.EvolutionMutation] = tagged(
    _models,
    "operation",
    {
        "feedback_revision": "EvolutionMutationFeedbackRevision",
        "promotion": "EvolutionMutationPromotion",
        "restoration": "EvolutionMutationRestoration",
    },
)
evolution_record_campaign_trial_execution: Callable[[Any], _models.EvolutionRecordCampaignTrialExecution] = tagged(
    _models,
    "status",
    {
        "available": "EvolutionRecordCampaignTrialExecutionAvailable",
        "unavailable": "EvolutionRecordCampaignTrialExecutionUnavailable",
    },
)
expert_squad_catalog_inspection_source: Callable[[Any], _models.ExpertSquadCatalogInspectionSource] = tagged(
    _models,
    "kind",
    {
        "built_in": "ExpertSquadCatalogInspectionSourceBuiltIn",
        "installed_package": "ExpertSquadCatalogInspectionSourceInstalledPackage",
    },
)
expert_squad_catalog_scope: Callable[[Any], _models.ExpertSquadCatalogScope] = tagged(
    _models, "kind", {"project": "ProjectScope", "session": "ExpertSquadCatalogScopeSession"}
)
expert_squad_diagnostic: Callable[[Any], _models.ExpertSquadDiagnostic] = tagged(
    _models, "kind", {"issue": "ExpertSquadDiagnosticIssue", "warning": "ExpertSquadDiagnosticWarning"}
)
expert_squad_import: Callable[[Any], _models.ExpertSquadImport] = tagged(
    _models,
    "operation",
    {
        "installed": "ExpertSquadImportInstalled",
        "replaced": "ExpertSquadImportReplaced",
        "restored": "ExpertSquadImportRestored",
        "unchanged": "ExpertSquadImportUnchanged",
    },
)
expert_squad_source: Callable[[Any], _models.ExpertSquadSource] = tagged(
    _models,
    "kind",
    {"built_in": "ExpertSquadCatalogInspectionSourceBuiltIn", "installed_package": "ExpertSquadSourceInstalledPackage"},
)
file_part_source: Callable[[Any], _models.FilePartSource] = tagged(
    _models, "type", {"file": "FileSource", "resource": "ResourceSource", "symbol": "SymbolSource"}
)
geojson_feature_geometry: Callable[[Any], _models.GeojsonFeatureGeometry] = tagged(
    _models,
    "type",
    {
        "LineString": "GeojsonFeatureGeometryLineString",
        "MultiLineString": "GeojsonFeatureGeometryMultiLineString",
        "MultiPoint": "GeojsonFeatureGeometryMultiPoint",
        "MultiPolygon": "GeojsonFeatureGeometryMultiPolygon",
        "Point": "GeojsonFeatureGeometryPoint",
        "Polygon": "GeojsonFeatureGeometryPolygon",
    },
)
graph_issue: Callable[[Any], _models.GraphIssue] = tagged(
    _models,
    "code",
    {
        "INVALID_ARTIFACT_PAYLOAD": "GraphIssueInvalidArtifactPayload",
        "MISSING_EXACT_SOURCE": "GraphIssueMissingExactSource",
        "RECEIPT_EVIDENCE_MISMATCH": "GraphIssueReceiptEvidenceMismatch",
        "REVISION_IDENTITY_MISMATCH": "GraphIssueRevisionIdentityMismatch",
    },
)
integrity_issue: Callable[[Any], _models.IntegrityIssue] = tagged(
    _models,
    "code",
    {
        "UNLINKED_EVOLUTION_ARTIFACT": "IntegrityIssueUnlinkedEvolutionArtifact",
        "UNLINKED_INVALID_ARTIFACT": "IntegrityIssueUnlinkedInvalidArtifact",
    },
)
interactive_artifact_payload: Callable[[Any], _models.InteractiveArtifactPayload] = tagged(
    _models,
    "renderer",
    {
        "candlestick@1": "InteractiveArtifactPayloadCandlestick1",
        "chart@1": "InteractiveArtifactPayloadChart1",
        "code@1": "InteractiveArtifactPayloadCode1",
        "dashboard@1": "InteractiveArtifactPayloadDashboard1",
        "diagram@1": "InteractiveArtifactPayloadDiagram1",
        "diff@1": "InteractiveArtifactPayloadDiff1",
        "document@1": "InteractiveArtifactPayloadDocument1",
        "file-preview@1": "InteractiveArtifactPayloadFilePreview1",
        "map@1": "InteractiveArtifactPayloadMap1",
        "mcp-app@1": "McpApp1",
        "media@1": "InteractiveArtifactPayloadMedia1",
        "model-3d@1": "InteractiveArtifactPayloadModel3D1",
        "network@1": "InteractiveArtifactPayloadNetwork1",
        "notebook@1": "InteractiveArtifactPayloadNotebook1",
        "presentation@1": "InteractiveArtifactPayloadPresentation1",
        "spreadsheet@1": "InteractiveArtifactPayloadSpreadsheet1",
        "table@1": "InteractiveArtifactPayloadTable1",
        "terminal@1": "InteractiveArtifactPayloadTerminal1",
        "timeline@1": "InteractiveArtifactPayloadTimeline1",
        "tree@1": "InteractiveArtifactPayloadTree1",
    },
)
interactive_artifact_payload_timeline1_item: Callable[[Any], _models.InteractiveArtifactPayloadTimeline1Item] = tagged(
    _models,
    "kind",
    {
        "background": "InteractiveArtifactPayloadTimeline1ItemBackground",
        "point": "InteractiveArtifactPayloadTimeline1ItemPoint",
        "range": "InteractiveArtifactPayloadTimeline1ItemRange",
    },
)
lsp_config: Callable[[Any], _models.LspConfig] = untagged(
    _models, {"LspConfigDisabled": (["disabled"], {"disabled": True}), "LspConfigWithCommand": (["command"], {})}
)
mcp_status: Callable[[Any], _models.MCPStatus] = tagged(
    _models,
    "status",
    {
        "connected": "MCPStatusConnected",
        "connecting": "MCPStatusConnecting",
        "disabled": "MCPStatusDisabled",
        "disconnected": "MCPStatusDisconnected",
        "failed": "MCPStatusFailed",
        "needs_auth": "MCPStatusNeedsAuth",
        "needs_client_registration": "MCPStatusNeedsClientRegistration",
    },
)
manager_receipt: Callable[[Any], _models.ManagerReceipt] = untagged(
    _models,
    {
        "ManagerReceiptInstalled": (["after", "before", "operation"], {"operation": "installed"}),
        "ManagerReceiptPlain": (["after", "before", "operation"], {}),
    },
)
mcp_add_config: Callable[[Any], _models.McpAddConfig] = tagged(
    _models, "type", {"local": "McpLocalConfig", "remote": "McpRemoteConfig"}
)
mcp_app1_server_authority: Callable[[Any], _models.McpApp1ServerAuthority] = tagged(
    _models,
    "kind",
    {"configured": "McpApp1ServerAuthorityConfigured", "expert-squad": "McpApp1ServerAuthorityExpertSquad"},
)
mcp_app1_tool_lifecycle: Callable[[Any], _models.McpApp1ToolLifecycle] = tagged(
    _models,
    "status",
    {
        "cancelled": "McpApp1ToolLifecycleCancelled",
        "completed": "McpApp1ToolLifecycleCompleted",
        "error": "McpApp1ToolLifecycleError",
        "input-streaming": "McpApp1ToolLifecycleInputStreaming",
        "running": "McpApp1ToolLifecycleRunning",
    },
)
mcp_app_host_request: Callable[[Any], _models.McpAppHostRequest] = tagged(
    _models,
    "method",
    {
        "prompts/list": "McpAppHostRequestPromptsList",
        "resources/list": "McpAppHostRequestResourcesList",
        "resources/read": "McpAppHostRequestResourcesRead",
        "resources/templates/list": "McpAppHostRequestResourcesTemplatesList",
        "tools/call": "McpAppHostRequestToolsCall",
        "tools/list": "McpAppHostRequestToolsList",
        "ui/update-model-context": "McpAppHostRequestUiUpdateModelContext",
    },
)
mcp_config: Callable[[Any], _models.McpConfig] = untagged(
    _models,
    {
        "McpLocalConfig": (["command", "type"], {"type": "local"}),
        "McpRemoteConfig": (["transport", "type", "url"], {"type": "remote"}),
        "McpConfigNotEnabled": (["enabled"], {"enabled": False}),
    },
)
mcp_content: Callable[[Any], _models.McpContent] = tagged(
    _models,
    "type",
    {
        "audio": "McpContentAudio",
        "image": "McpContentImage",
        "resource": "McpContentResource",
        "resource_link": "McpContentResourceLink",
        "text": "McpContentText",
    },
)
mcp_content_resource_info: Callable[[Any], _models.McpContentResourceInfo] = untagged(
    _models,
    {"McpContentResourceInfoWithText": (["text", "uri"], {}), "McpContentResourceInfoWithBlob": (["blob", "uri"], {})},
)
mcp_remote_config_credential: Callable[[Any], _models.McpRemoteConfigCredential] = tagged(
    _models,
    "type",
    {
        "bearer": "McpRemoteConfigCredentialBearer",
        "header": "McpRemoteConfigCredentialHeader",
        "query": "McpRemoteConfigCredentialQuery",
    },
)
message: Callable[[Any], _models.Message] = tagged(
    _models, "role", {"assistant": "AssistantMessage", "user": "UserMessage"}
)
message_error: Callable[[Any], _models.MessageError] = tagged(
    _models,
    "name",
    {
        "APIError": "APIErrorBody",
        "CompactionContinuationMissingError": "CompactionContinuationMissingErrorBody",
        "ContextOverflowError": "ContextOverflowErrorBody",
        "MessageAbortedError": "MessageAbortedErrorBody",
        "MessageOutputLengthError": "MessageOutputLengthErrorBody",
        "ModelImageInputTooLargeError": "ModelImageInputTooLargeErrorBody",
        "PromptBudgetOverflowError": "PromptBudgetOverflowErrorBody",
        "ProviderAuthError": "ProviderAuthErrorBody",
        "SnapshotEmptyTreeError": "SnapshotEmptyTreeErrorBody",
        "SnapshotIntegrityError": "SnapshotIntegrityErrorBody",
        "StructuredOutputPayloadError": "StructuredOutputPayloadErrorBody",
        "ToolSchemaBudgetError": "ToolSchemaBudgetErrorBody",
        "UnknownError": "UnknownErrorBody",
    },
)
notebook_cell: Callable[[Any], _models.NotebookCell] = tagged(
    _models, "kind", {"code": "NotebookCellCode", "markdown": "NotebookCellMarkdown"}
)
notebook_cell_code_output: Callable[[Any], _models.NotebookCellCodeOutput] = tagged(
    _models,
    "kind",
    {
        "markdown": "NotebookCellCodeOutputMarkdown",
        "media": "NotebookCellCodeOutputMedia",
        "text": "NotebookCellCodeOutputText",
    },
)
output_format: Callable[[Any], _models.OutputFormat] = tagged(
    _models, "type", {"json_schema": "OutputFormatJsonSchema", "text": "OutputFormatText"}
)
package_generation: Callable[[Any], _models.PackageGeneration] = tagged(
    _models,
    "method",
    {"heterogeneous_import": "PackageGenerationHeterogeneousImport", "sdk_authoring": "PackageGenerationSdkAuthoring"},
)
panel_message_stream_event: Callable[[Any], _models.PanelMessageStreamEvent] = tagged(
    _models,
    "type",
    {
        "done": "PanelMessageStreamEventDone",
        "start": "PanelMessageStreamEventStart",
        "tool": "PanelMessageStreamEventTool",
    },
)
panel_reply_local_action: Callable[[Any], _models.PanelReplyLocalAction] = tagged(
    _models,
    "type",
    {
        "invalidate_session": "PanelReplyLocalActionInvalidateSession",
        "select_session": "PanelReplyLocalActionSelectSession",
        "select_task": "PanelReplyLocalActionSelectTask",
    },
)
part: Callable[[Any], _models.Part] = tagged(
    _models,
    "type",
    {
        "compaction": "CompactionPart",
        "file": "FilePart",
        "interactive-artifact": "InteractiveArtifactPart",
        "part-error": "PartErrorPart",
        "patch": "PatchPart",
        "reasoning": "ReasoningPart",
        "retry": "RetryPart",
        "snapshot": "SnapshotPart",
        "source-document": "SourceDocumentPart",
        "source-file": "SourceFilePart",
        "source-url": "SourceUrlPart",
        "step-finish": "StepFinishPart",
        "step-start": "StepStartPart",
        "text": "TextPart",
        "tool": "ToolPart",
    },
)
part_input: Callable[[Any], _models.PartInput] = tagged(
    _models, "type", {"file": "FilePartInput", "text": "TextPartInput"}
)
process_authority: Callable[[Any], _models.ProcessAuthority] = tagged(
    _models, "kind", {"host": "ProcessAuthorityHost", "task": "ProcessAuthorityTask"}
)
provider_account_usage: Callable[[Any], _models.ProviderAccountUsage] = tagged(
    _models, "kind", {"monetary_balance": "ProviderMonetaryBalanceUsage", "rate_limits": "ProviderRateLimitsUsage"}
)
provider_account_usage_response: Callable[[Any], _models.ProviderAccountUsageResponse] = untagged(
    _models,
    {
        "ProviderAccountUsageResponseOk": (["ok", "usage"], {"ok": True}),
        "ProviderAccountUsageResponseNotOk": (["error", "ok"], {"ok": False}),
    },
)
provider_auth_prompt: Callable[[Any], _models.ProviderAuthPrompt] = tagged(
    _models, "type", {"select": "ProviderAuthPromptSelect", "text": "ProviderAuthPromptText"}
)
pty_output_event: Callable[[Any], _models.PtyOutputEvent] = tagged(
    _models, "type", {"cursor": "PtyOutputEventCursor", "data": "PtyOutputEventData", "exit": "PtyOutputEventExit"}
)
region_locator: Callable[[Any], _models.RegionLocator] = tagged(
    _models,
    "kind",
    {
        "data-oc-region": "RegionLocatorDataOcRegion",
        "role": "RegionLocatorRole",
        "selector": "RegionLocatorSelector",
        "test-id": "RegionLocatorTestId",
    },
)
session_activity: Callable[[Any], _models.SessionActivity] = tagged(
    _models,
    "type",
    {
        "file": "SessionActivityFile",
        "part-error": "SessionActivityPartError",
        "patch": "SessionActivityPatch",
        "source-document": "SessionActivitySourceDocument",
        "source-file": "SessionActivitySourceFile",
        "source-url": "SessionActivitySourceUrl",
        "text": "SessionActivityText",
        "tool": "SessionActivityTool",
    },
)
session_status: Callable[[Any], _models.SessionStatus] = tagged(
    _models,
    "type",
    {
        "idle": "SessionStatusIdle",
        "retry": "SessionStatusRetry",
        "streaming": "SessionStatusStreaming",
        "terminal": "SessionStatusTerminal",
    },
)
skill_set_mount_override_input: Callable[[Any], _models.SkillSetMountOverrideInput] = tagged(
    _models, "scope", {"project": "SkillSetMountOverrideInputProject", "session": "SkillSetMountOverrideInputSession"}
)
task_cancellation: Callable[[Any], _models.TaskCancellation] = tagged(
    _models, "status", {"cancelled": "TaskCancellationCancelled", "cancelling": "TaskCancellationCancelling"}
)
task_ingress_projection: Callable[[Any], _models.TaskIngressProjection] = tagged(
    _models,
    "state",
    {
        "cancelling": "TaskIngressProjectionCancelling",
        "exhausted": "TaskIngressProjectionExhausted",
        "host_fault": "TaskIngressProjectionHostFault",
        "leased": "TaskIngressProjectionLeased",
        "ready": "TaskIngressProjectionReady",
        "reconcile_required": "TaskIngressProjectionReconcileRequired",
        "resolved": "TaskIngressProjectionResolved",
        "terminal_inapplicable": "TaskIngressProjectionTerminalInapplicable",
        "waiting": "TaskIngressProjectionWaiting",
    },
)
task_ingresses: Callable[[Any], _models.TaskIngresses] = tagged(
    _models, "status", {"available": "TaskIngressesAvailable", "unavailable": "TaskIngressesUnavailable"}
)
task_rewind_anchor: Callable[[Any], _models.TaskRewindAnchor] = tagged(
    _models, "kind", {"cursorTime": "TaskRewindAnchorCursorTime", "message": "TaskRewindAnchorMessage"}
)
tool_state: Callable[[Any], _models.ToolState] = tagged(
    _models,
    "status",
    {
        "completed": "ToolStateCompleted",
        "error": "ToolStateError",
        "pending": "ToolStatePending",
        "running": "ToolStateRunning",
    },
)
vcs_commit_message_stream_event: Callable[[Any], _models.VcsCommitMessageStreamEvent] = tagged(
    _models,
    "type",
    {
        "delta": "VcsCommitMessageStreamEventDelta",
        "done": "VcsCommitMessageStreamEventDone",
        "error": "VcsCommitMessageStreamEventError",
    },
)
work_ledger_event: Callable[[Any], _models.WorkLedgerEvent] = tagged(
    _models,
    "type",
    {
        "mailbox.changed": "WorkLedgerEventMailboxChanged",
        "work-ledger.changed": "WorkLedgerEventChanged",
        "work-ledger.connected": "WorkLedgerEventConnected",
        "work-ledger.conversation-handoff": "WorkLedgerEventConversationHandoff",
        "work-ledger.heartbeat": "WorkLedgerEventHeartbeat",
        "work-ledger.mission-handoff": "WorkLedgerEventMissionHandoff",
    },
)
work_ledger_row: Callable[[Any], _models.WorkLedgerRow] = tagged(
    _models, "kind", {"chat": "WorkLedgerRowChat", "mission": "WorkLedgerRowMission", "project": "WorkLedgerRowProject"}
)
workflow_binding: Callable[[Any], _models.WorkflowBinding] = tagged(
    _models, "kind", {"direct": "WorkflowBindingDirect", "virtual_workflow": "WorkflowBindingVirtualWorkflow"}
)
worktree_removal: Callable[[Any], _models.WorktreeRemoval] = tagged(
    _models, "status", {"removed": "WorktreeRemoved", "removed_with_preservation": "WorktreeRemovedWithPreservation"}
)

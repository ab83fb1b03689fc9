"""Every model and union. Each loads when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .acceptance_spec import AcceptanceSpec as AcceptanceSpec
    from .acceptance_spec_scenario import AcceptanceSpecScenario as AcceptanceSpecScenario
    from .acceptance_spec_scorer import AcceptanceSpecScorer as AcceptanceSpecScorer
    from .acceptance_spec_scorer_contract_audit import (
        AcceptanceSpecScorerContractAudit as AcceptanceSpecScorerContractAudit,
    )
    from .acceptance_spec_scorer_contract_audit_expect import (
        AcceptanceSpecScorerContractAuditExpect as AcceptanceSpecScorerContractAuditExpect,
    )
    from .acceptance_spec_scorer_contract_audit_spec import (
        AcceptanceSpecScorerContractAuditSpec as AcceptanceSpecScorerContractAuditSpec,
    )
    from .acceptance_spec_scorer_heuristic import AcceptanceSpecScorerHeuristic as AcceptanceSpecScorerHeuristic
    from .acceptance_spec_scorer_heuristic_expect import (
        AcceptanceSpecScorerHeuristicExpect as AcceptanceSpecScorerHeuristicExpect,
    )
    from .acceptance_spec_scorer_heuristic_spec import (
        AcceptanceSpecScorerHeuristicSpec as AcceptanceSpecScorerHeuristicSpec,
    )
    from .acceptance_spec_scorer_heuristic_spec_script_ref import (
        AcceptanceSpecScorerHeuristicSpecScriptRef as AcceptanceSpecScorerHeuristicSpecScriptRef,
    )
    from .acceptance_spec_scorer_heuristic_spec_shell import (
        AcceptanceSpecScorerHeuristicSpecShell as AcceptanceSpecScorerHeuristicSpecShell,
    )
    from .acceptance_spec_scorer_llm_judge import AcceptanceSpecScorerLlmJudge as AcceptanceSpecScorerLlmJudge
    from .acceptance_spec_scorer_llm_judge_rubric_item import (
        AcceptanceSpecScorerLlmJudgeRubricItem as AcceptanceSpecScorerLlmJudgeRubricItem,
    )
    from .acceptance_spec_scorer_prebuilt import AcceptanceSpecScorerPrebuilt as AcceptanceSpecScorerPrebuilt
    from .acceptance_spec_source import AcceptanceSpecSource as AcceptanceSpecSource
    from .agent import Agent as Agent
    from .agent_overrides import AgentOverrides as AgentOverrides
    from .agent_tools import AgentTools as AgentTools
    from .agent_view import AgentView as AgentView
    from .anonymous_project import AnonymousProject as AnonymousProject
    from .anonymous_project_promotion_result import AnonymousProjectPromotionResult as AnonymousProjectPromotionResult
    from .api_auth import ApiAuth as ApiAuth
    from .api_error_body import APIErrorBody as APIErrorBody
    from .api_error_data import APIErrorData as APIErrorData
    from .app_log_entry import AppLogEntry as AppLogEntry
    from .app_skill import AppSkill as AppSkill
    from .archive_change import ArchiveChange as ArchiveChange
    from .archive_input import ArchiveInput as ArchiveInput
    from .archived_work_ledger_row import ArchivedWorkLedgerRow as ArchivedWorkLedgerRow
    from .archived_work_ledger_row_task import ArchivedWorkLedgerRowTask as ArchivedWorkLedgerRowTask
    from .artifact_entry import ArtifactEntry as ArtifactEntry
    from .artifact_entry_match import ArtifactEntryMatch as ArtifactEntryMatch
    from .artifact_entry_version import ArtifactEntryVersion as ArtifactEntryVersion
    from .artifact_entry_version_current import ArtifactEntryVersionCurrent as ArtifactEntryVersionCurrent
    from .artifact_entry_version_historical import ArtifactEntryVersionHistorical as ArtifactEntryVersionHistorical
    from .artifact_entry_version_immutable import ArtifactEntryVersionImmutable as ArtifactEntryVersionImmutable
    from .artifact_locator import ArtifactLocator as ArtifactLocator
    from .artifact_media_source import ArtifactMediaSource as ArtifactMediaSource
    from .artifact_presentation import ArtifactPresentation as ArtifactPresentation
    from .artifact_producer import ArtifactProducer as ArtifactProducer
    from .artifact_producer_agent import ArtifactProducerAgent as ArtifactProducerAgent
    from .artifact_producer_agent_package_revision import (
        ArtifactProducerAgentPackageRevision as ArtifactProducerAgentPackageRevision,
    )
    from .artifact_producer_core import ArtifactProducerCore as ArtifactProducerCore
    from .artifact_producer_mission import ArtifactProducerMission as ArtifactProducerMission
    from .artifact_provider_issue import ArtifactProviderIssue as ArtifactProviderIssue
    from .artifact_resource import ArtifactResource as ArtifactResource
    from .artifact_resource_locator import ArtifactResourceLocator as ArtifactResourceLocator
    from .artifact_snapshot import ArtifactSnapshot as ArtifactSnapshot
    from .artifact_snapshot_locator import ArtifactSnapshotLocator as ArtifactSnapshotLocator
    from .artifact_source import ArtifactSource as ArtifactSource
    from .artifact_source_completion_decision import (
        ArtifactSourceCompletionDecision as ArtifactSourceCompletionDecision,
    )
    from .artifact_source_terminal_lifecycle import ArtifactSourceTerminalLifecycle as ArtifactSourceTerminalLifecycle
    from .assistant_capabilities import AssistantCapabilities as AssistantCapabilities
    from .assistant_message import AssistantMessage as AssistantMessage
    from .assistant_message_path import AssistantMessagePath as AssistantMessagePath
    from .assistant_message_time import AssistantMessageTime as AssistantMessageTime
    from .assistant_reply import AssistantReply as AssistantReply
    from .attachment_create_directory_reference_result import (
        AttachmentCreateDirectoryReferenceResult as AttachmentCreateDirectoryReferenceResult,
    )
    from .attachment_create_result import AttachmentCreateResult as AttachmentCreateResult
    from .attachment_input import AttachmentInput as AttachmentInput
    from .attachment_input_with_data import AttachmentInputWithData as AttachmentInputWithData
    from .attachment_input_with_url import AttachmentInputWithUrl as AttachmentInputWithUrl
    from .auth import Auth as Auth
    from .auth_result import AuthResult as AuthResult
    from .authorizing_message import AuthorizingMessage as AuthorizingMessage
    from .automation import Automation as Automation
    from .automation_model import AutomationModel as AutomationModel
    from .automation_run import AutomationRun as AutomationRun
    from .automation_run_session import AutomationRunSession as AutomationRunSession
    from .automation_target import AutomationTarget as AutomationTarget
    from .automation_target_global import AutomationTargetGlobal as AutomationTargetGlobal
    from .automation_target_project import AutomationTargetProject as AutomationTargetProject
    from .automation_target_session import AutomationTargetSession as AutomationTargetSession
    from .billing_coverage import BillingCoverage as BillingCoverage
    from .bounding_box import BoundingBox as BoundingBox
    from .browser_preview_compare_task_target_regions_output import (
        BrowserPreviewCompareTaskTargetRegionsOutput as BrowserPreviewCompareTaskTargetRegionsOutput,
    )
    from .browser_preview_read_task_evidence_result import (
        BrowserPreviewReadTaskEvidenceResult as BrowserPreviewReadTaskEvidenceResult,
    )
    from .browser_preview_select_task_target_input import (
        BrowserPreviewSelectTaskTargetInput as BrowserPreviewSelectTaskTargetInput,
    )
    from .browser_preview_select_task_target_input_with_target_id import (
        BrowserPreviewSelectTaskTargetInputWithTargetID as BrowserPreviewSelectTaskTargetInputWithTargetID,
    )
    from .browser_preview_select_task_target_input_with_url import (
        BrowserPreviewSelectTaskTargetInputWithUrl as BrowserPreviewSelectTaskTargetInputWithUrl,
    )
    from .cache_amounts import CacheAmounts as CacheAmounts
    from .candidate_comparison import CandidateComparison as CandidateComparison
    from .candidate_comparison_completeness import CandidateComparisonCompleteness as CandidateComparisonCompleteness
    from .candidate_comparison_outcome_rates import CandidateComparisonOutcomeRates as CandidateComparisonOutcomeRates
    from .candidate_comparison_outcome_rates_baseline import (
        CandidateComparisonOutcomeRatesBaseline as CandidateComparisonOutcomeRatesBaseline,
    )
    from .candidate_comparison_paired_delta import CandidateComparisonPairedDelta as CandidateComparisonPairedDelta
    from .candidate_comparison_paired_delta_confidence_interval import (
        CandidateComparisonPairedDeltaConfidenceInterval as CandidateComparisonPairedDeltaConfidenceInterval,
    )
    from .candidate_comparison_paired_delta_win_tie_loss import (
        CandidateComparisonPairedDeltaWinTieLoss as CandidateComparisonPairedDeltaWinTieLoss,
    )
    from .candidate_comparison_promotion_intent import (
        CandidateComparisonPromotionIntent as CandidateComparisonPromotionIntent,
    )
    from .candidate_comparison_reward_hacking_review import (
        CandidateComparisonRewardHackingReview as CandidateComparisonRewardHackingReview,
    )
    from .candidate_comparison_visual_review import CandidateComparisonVisualReview as CandidateComparisonVisualReview
    from .capability_mcp import CapabilityMcp as CapabilityMcp
    from .capability_projection import CapabilityProjection as CapabilityProjection
    from .capability_projection_agent import CapabilityProjectionAgent as CapabilityProjectionAgent
    from .capability_projection_scheduler import CapabilityProjectionScheduler as CapabilityProjectionScheduler
    from .capability_skills import CapabilitySkills as CapabilitySkills
    from .capability_tools import CapabilityTools as CapabilityTools
    from .channel_attachment_create_result import ChannelAttachmentCreateResult as ChannelAttachmentCreateResult
    from .channel_binding import ChannelBinding as ChannelBinding
    from .channel_config import ChannelConfig as ChannelConfig
    from .channel_list_item import ChannelListItem as ChannelListItem
    from .channel_list_item_field import ChannelListItemField as ChannelListItemField
    from .channel_message_attachment import ChannelMessageAttachment as ChannelMessageAttachment
    from .channel_message_result import ChannelMessageResult as ChannelMessageResult
    from .channel_message_with_message import ChannelMessageWithMessage as ChannelMessageWithMessage
    from .channel_runtime_result import ChannelRuntimeResult as ChannelRuntimeResult
    from .chat_capability_settings import ChatCapabilitySettings as ChatCapabilitySettings
    from .cleanup_candidates import CleanupCandidates as CleanupCandidates
    from .cleanup_candidates_worktree_gc_candidate import (
        CleanupCandidatesWorktreeGCCandidate as CleanupCandidatesWorktreeGCCandidate,
    )
    from .cleanup_candidates_worktree_gc_preservation import (
        CleanupCandidatesWorktreeGCPreservation as CleanupCandidatesWorktreeGCPreservation,
    )
    from .cleanup_candidates_worktree_orphan import CleanupCandidatesWorktreeOrphan as CleanupCandidatesWorktreeOrphan
    from .click_clack_channel_config import ClickClackChannelConfig as ClickClackChannelConfig
    from .coding_chat_sessions_list_next_cursor import (
        CodingChatSessionsListNextCursor as CodingChatSessionsListNextCursor,
    )
    from .coding_chat_sessions_list_result import CodingChatSessionsListResult as CodingChatSessionsListResult
    from .coding_cli_open_response import CodingCliOpenResponse as CodingCliOpenResponse
    from .coding_cli_profile import CodingCliProfile as CodingCliProfile
    from .coding_cli_profile_list import CodingCliProfileList as CodingCliProfileList
    from .command import Command as Command
    from .command_config import CommandConfig as CommandConfig
    from .compaction_continuation_missing_error_body import (
        CompactionContinuationMissingErrorBody as CompactionContinuationMissingErrorBody,
    )
    from .compaction_continuation_missing_error_data import (
        CompactionContinuationMissingErrorData as CompactionContinuationMissingErrorData,
    )
    from .compaction_part import CompactionPart as CompactionPart
    from .compared_region import ComparedRegion as ComparedRegion
    from .compared_region_artifacts import ComparedRegionArtifacts as ComparedRegionArtifacts
    from .compared_region_content import ComparedRegionContent as ComparedRegionContent
    from .compared_region_content_implementation import (
        ComparedRegionContentImplementation as ComparedRegionContentImplementation,
    )
    from .compared_region_coverage import ComparedRegionCoverage as ComparedRegionCoverage
    from .compared_region_route_diagnostics import ComparedRegionRouteDiagnostics as ComparedRegionRouteDiagnostics
    from .compared_region_route_diagnostics_dom import (
        ComparedRegionRouteDiagnosticsDom as ComparedRegionRouteDiagnosticsDom,
    )
    from .compared_region_route_diagnostics_failed_request import (
        ComparedRegionRouteDiagnosticsFailedRequest as ComparedRegionRouteDiagnosticsFailedRequest,
    )
    from .compared_region_route_diagnostics_page_size import (
        ComparedRegionRouteDiagnosticsPageSize as ComparedRegionRouteDiagnosticsPageSize,
    )
    from .compared_region_visual import ComparedRegionVisual as ComparedRegionVisual
    from .comparison_guidance import ComparisonGuidance as ComparisonGuidance
    from .comparison_guidance_inspection_checklist_item import (
        ComparisonGuidanceInspectionChecklistItem as ComparisonGuidanceInspectionChecklistItem,
    )
    from .comparison_guidance_side_by_side_legend import (
        ComparisonGuidanceSideBySideLegend as ComparisonGuidanceSideBySideLegend,
    )
    from .comparison_guidance_side_by_side_legend_left import (
        ComparisonGuidanceSideBySideLegendLeft as ComparisonGuidanceSideBySideLegendLeft,
    )
    from .comparison_guidance_side_by_side_legend_right import (
        ComparisonGuidanceSideBySideLegendRight as ComparisonGuidanceSideBySideLegendRight,
    )
    from .computer_status import ComputerStatus as ComputerStatus
    from .config import Config as Config
    from .config_assistant import ConfigAssistant as ConfigAssistant
    from .config_assistant_activity import ConfigAssistantActivity as ConfigAssistantActivity
    from .config_compaction import ConfigCompaction as ConfigCompaction
    from .config_experimental import ConfigExperimental as ConfigExperimental
    from .config_experimental_memory import ConfigExperimentalMemory as ConfigExperimentalMemory
    from .config_expert_squad import ConfigExpertSquad as ConfigExpertSquad
    from .config_expert_squad_agent import ConfigExpertSquadAgent as ConfigExpertSquadAgent
    from .config_package_updates import ConfigPackageUpdates as ConfigPackageUpdates
    from .config_permission_migration import ConfigPermissionMigration as ConfigPermissionMigration
    from .config_primary_assistant_capabilities import (
        ConfigPrimaryAssistantCapabilities as ConfigPrimaryAssistantCapabilities,
    )
    from .config_prompt_profile import ConfigPromptProfile as ConfigPromptProfile
    from .config_providers_result import ConfigProvidersResult as ConfigProvidersResult
    from .config_runtime_template import ConfigRuntimeTemplate as ConfigRuntimeTemplate
    from .config_skills import ConfigSkills as ConfigSkills
    from .config_watcher import ConfigWatcher as ConfigWatcher
    from .context_overflow_error_body import ContextOverflowErrorBody as ContextOverflowErrorBody
    from .context_overflow_error_data import ContextOverflowErrorData as ContextOverflowErrorData
    from .control_action import ControlAction as ControlAction
    from .control_action_cancel_task import ControlActionCancelTask as ControlActionCancelTask
    from .control_action_capture_overlay_screenshot import (
        ControlActionCaptureOverlayScreenshot as ControlActionCaptureOverlayScreenshot,
    )
    from .control_action_complete_mission import ControlActionCompleteMission as ControlActionCompleteMission
    from .control_action_complete_mission_task_acceptance import (
        ControlActionCompleteMissionTaskAcceptance as ControlActionCompleteMissionTaskAcceptance,
    )
    from .control_action_create_session import ControlActionCreateSession as ControlActionCreateSession
    from .control_action_create_task import ControlActionCreateTask as ControlActionCreateTask
    from .control_action_create_task_metadata import ControlActionCreateTaskMetadata as ControlActionCreateTaskMetadata
    from .control_action_delete_goal import ControlActionDeleteGoal as ControlActionDeleteGoal
    from .control_action_delete_session import ControlActionDeleteSession as ControlActionDeleteSession
    from .control_action_expert_squad_inspect import ControlActionExpertSquadInspect as ControlActionExpertSquadInspect
    from .control_action_fork_session import ControlActionForkSession as ControlActionForkSession
    from .control_action_multica_catalog import ControlActionMulticaCatalog as ControlActionMulticaCatalog
    from .control_action_query_task import ControlActionQueryTask as ControlActionQueryTask
    from .control_action_query_task_artifacts import ControlActionQueryTaskArtifacts as ControlActionQueryTaskArtifacts
    from .control_action_query_task_artifacts_query import (
        ControlActionQueryTaskArtifactsQuery as ControlActionQueryTaskArtifactsQuery,
    )
    from .control_action_read_task_artifact import ControlActionReadTaskArtifact as ControlActionReadTaskArtifact
    from .control_action_reject_interaction import ControlActionRejectInteraction as ControlActionRejectInteraction
    from .control_action_reply_interaction import ControlActionReplyInteraction as ControlActionReplyInteraction
    from .control_action_resume_task import ControlActionResumeTask as ControlActionResumeTask
    from .control_action_select_session import ControlActionSelectSession as ControlActionSelectSession
    from .control_action_select_task import ControlActionSelectTask as ControlActionSelectTask
    from .control_action_send_task_message import ControlActionSendTaskMessage as ControlActionSendTaskMessage
    from .control_action_task_artifacts_terminal_lifecycle_reference import (
        ControlActionTaskArtifactsTerminalLifecycleReference as ControlActionTaskArtifactsTerminalLifecycleReference,
    )
    from .control_action_update_checks import ControlActionUpdateChecks as ControlActionUpdateChecks
    from .control_action_update_goal import ControlActionUpdateGoal as ControlActionUpdateGoal
    from .control_action_view_board import ControlActionViewBoard as ControlActionViewBoard
    from .control_action_view_plan import ControlActionViewPlan as ControlActionViewPlan
    from .control_action_view_tasks import ControlActionViewTasks as ControlActionViewTasks
    from .control_action_wake_mission import ControlActionWakeMission as ControlActionWakeMission
    from .control_action_wake_work import ControlActionWakeWork as ControlActionWakeWork
    from .convergence_failure import ConvergenceFailure as ConvergenceFailure
    from .convergence_failure_write_error import ConvergenceFailureWriteError as ConvergenceFailureWriteError
    from .conversation_capability_update import ConversationCapabilityUpdate as ConversationCapabilityUpdate
    from .conversation_capability_update_mcp_server import (
        ConversationCapabilityUpdateMcpServer as ConversationCapabilityUpdateMcpServer,
    )
    from .conversation_capability_update_skill import (
        ConversationCapabilityUpdateSkill as ConversationCapabilityUpdateSkill,
    )
    from .conversation_message import ConversationMessage as ConversationMessage
    from .conversation_session import ConversationSession as ConversationSession
    from .conversation_view import ConversationView as ConversationView
    from .create_quick_note_response import CreateQuickNoteResponse as CreateQuickNoteResponse
    from .create_quick_note_response_data import CreateQuickNoteResponseData as CreateQuickNoteResponseData
    from .created_time import CreatedTime as CreatedTime
    from .declared_output import DeclaredOutput as DeclaredOutput
    from .ding_talk_channel_config import DingTalkChannelConfig as DingTalkChannelConfig
    from .discord_channel_config import DiscordChannelConfig as DiscordChannelConfig
    from .discovered_project import DiscoveredProject as DiscoveredProject
    from .engine_artifact_locator import EngineArtifactLocator as EngineArtifactLocator
    from .error_body import ErrorBody as ErrorBody
    from .error_message import ErrorMessage as ErrorMessage
    from .event import Event as Event
    from .event_agent_coordination_action import EventAgentCoordinationAction as EventAgentCoordinationAction
    from .event_agent_coordination_action_properties import (
        EventAgentCoordinationActionProperties as EventAgentCoordinationActionProperties,
    )
    from .event_agent_coordination_cancelled import EventAgentCoordinationCancelled as EventAgentCoordinationCancelled
    from .event_agent_coordination_cancelled_properties import (
        EventAgentCoordinationCancelledProperties as EventAgentCoordinationCancelledProperties,
    )
    from .event_agent_coordination_requested import EventAgentCoordinationRequested as EventAgentCoordinationRequested
    from .event_agent_coordination_requested_properties import (
        EventAgentCoordinationRequestedProperties as EventAgentCoordinationRequestedProperties,
    )
    from .event_agent_coordination_responded import EventAgentCoordinationResponded as EventAgentCoordinationResponded
    from .event_agent_coordination_responded_properties import (
        EventAgentCoordinationRespondedProperties as EventAgentCoordinationRespondedProperties,
    )
    from .event_agent_execution_lifecycle import EventAgentExecutionLifecycle as EventAgentExecutionLifecycle
    from .event_agent_execution_lifecycle_properties import (
        EventAgentExecutionLifecycleProperties as EventAgentExecutionLifecycleProperties,
    )
    from .event_artifact_persisted import EventArtifactPersisted as EventArtifactPersisted
    from .event_artifact_persisted_properties import (
        EventArtifactPersistedProperties as EventArtifactPersistedProperties,
    )
    from .event_command_executed import EventCommandExecuted as EventCommandExecuted
    from .event_command_executed_properties import EventCommandExecutedProperties as EventCommandExecutedProperties
    from .event_config_changed import EventConfigChanged as EventConfigChanged
    from .event_conversation_handoff import EventConversationHandoff as EventConversationHandoff
    from .event_conversation_handoff_properties import (
        EventConversationHandoffProperties as EventConversationHandoffProperties,
    )
    from .event_file_edited import EventFileEdited as EventFileEdited
    from .event_file_edited_properties import EventFileEditedProperties as EventFileEditedProperties
    from .event_file_watcher_failed import EventFileWatcherFailed as EventFileWatcherFailed
    from .event_file_watcher_failed_properties import (
        EventFileWatcherFailedProperties as EventFileWatcherFailedProperties,
    )
    from .event_file_watcher_updated import EventFileWatcherUpdated as EventFileWatcherUpdated
    from .event_file_watcher_updated_properties import (
        EventFileWatcherUpdatedProperties as EventFileWatcherUpdatedProperties,
    )
    from .event_global_disposed import EventGlobalDisposed as EventGlobalDisposed
    from .event_installation_update_available import (
        EventInstallationUpdateAvailable as EventInstallationUpdateAvailable,
    )
    from .event_installation_updated import EventInstallationUpdated as EventInstallationUpdated
    from .event_interaction_requested import EventInteractionRequested as EventInteractionRequested
    from .event_interaction_requested_properties import (
        EventInteractionRequestedProperties as EventInteractionRequestedProperties,
    )
    from .event_interaction_resolved import EventInteractionResolved as EventInteractionResolved
    from .event_interaction_resolved_properties import (
        EventInteractionResolvedProperties as EventInteractionResolvedProperties,
    )
    from .event_interactive_artifact_mcp_app_lifecycle_changed import (
        EventInteractiveArtifactMcpAppLifecycleChanged as EventInteractiveArtifactMcpAppLifecycleChanged,
    )
    from .event_interactive_artifact_mcp_app_lifecycle_changed_properties import (
        EventInteractiveArtifactMcpAppLifecycleChangedProperties as EventInteractiveArtifactMcpAppLifecycleChangedProperties,
    )
    from .event_lsp_client_diagnostics import EventLspClientDiagnostics as EventLspClientDiagnostics
    from .event_lsp_client_diagnostics_properties import (
        EventLspClientDiagnosticsProperties as EventLspClientDiagnosticsProperties,
    )
    from .event_lsp_updated import EventLspUpdated as EventLspUpdated
    from .event_mailbox_acknowledged import EventMailboxAcknowledged as EventMailboxAcknowledged
    from .event_mailbox_acknowledged_properties import (
        EventMailboxAcknowledgedProperties as EventMailboxAcknowledgedProperties,
    )
    from .event_mailbox_message import EventMailboxMessage as EventMailboxMessage
    from .event_mailbox_message_properties import EventMailboxMessageProperties as EventMailboxMessageProperties
    from .event_mcp_auth_required import EventMcpAuthRequired as EventMcpAuthRequired
    from .event_mcp_auth_required_properties import EventMcpAuthRequiredProperties as EventMcpAuthRequiredProperties
    from .event_mcp_browser_open_failed import EventMcpBrowserOpenFailed as EventMcpBrowserOpenFailed
    from .event_mcp_browser_open_failed_properties import (
        EventMcpBrowserOpenFailedProperties as EventMcpBrowserOpenFailedProperties,
    )
    from .event_mcp_prompts_changed import EventMcpPromptsChanged as EventMcpPromptsChanged
    from .event_mcp_resources_changed import EventMcpResourcesChanged as EventMcpResourcesChanged
    from .event_mcp_tools_changed import EventMcpToolsChanged as EventMcpToolsChanged
    from .event_message_created import EventMessageCreated as EventMessageCreated
    from .event_message_injected import EventMessageInjected as EventMessageInjected
    from .event_message_injected_properties import EventMessageInjectedProperties as EventMessageInjectedProperties
    from .event_message_moved import EventMessageMoved as EventMessageMoved
    from .event_message_moved_properties import EventMessageMovedProperties as EventMessageMovedProperties
    from .event_message_part_delta import EventMessagePartDelta as EventMessagePartDelta
    from .event_message_part_delta_properties import EventMessagePartDeltaProperties as EventMessagePartDeltaProperties
    from .event_message_part_removed import EventMessagePartRemoved as EventMessagePartRemoved
    from .event_message_part_removed_properties import (
        EventMessagePartRemovedProperties as EventMessagePartRemovedProperties,
    )
    from .event_message_part_updated import EventMessagePartUpdated as EventMessagePartUpdated
    from .event_message_part_updated_properties import (
        EventMessagePartUpdatedProperties as EventMessagePartUpdatedProperties,
    )
    from .event_message_removed import EventMessageRemoved as EventMessageRemoved
    from .event_message_removed_properties import EventMessageRemovedProperties as EventMessageRemovedProperties
    from .event_message_updated import EventMessageUpdated as EventMessageUpdated
    from .event_mission_handoff import EventMissionHandoff as EventMissionHandoff
    from .event_mission_handoff_properties import EventMissionHandoffProperties as EventMissionHandoffProperties
    from .event_notification import EventNotification as EventNotification
    from .event_permission_asked import EventPermissionAsked as EventPermissionAsked
    from .event_permission_replied import EventPermissionReplied as EventPermissionReplied
    from .event_permission_replied_properties import (
        EventPermissionRepliedProperties as EventPermissionRepliedProperties,
    )
    from .event_project_memory_notice_changed import EventProjectMemoryNoticeChanged as EventProjectMemoryNoticeChanged
    from .event_project_memory_notice_changed_properties import (
        EventProjectMemoryNoticeChangedProperties as EventProjectMemoryNoticeChangedProperties,
    )
    from .event_project_memory_organize_requested import (
        EventProjectMemoryOrganizeRequested as EventProjectMemoryOrganizeRequested,
    )
    from .event_project_memory_organize_requested_properties import (
        EventProjectMemoryOrganizeRequestedProperties as EventProjectMemoryOrganizeRequestedProperties,
    )
    from .event_project_updated import EventProjectUpdated as EventProjectUpdated
    from .event_pty_created import EventPtyCreated as EventPtyCreated
    from .event_pty_deleted import EventPtyDeleted as EventPtyDeleted
    from .event_pty_deleted_properties import EventPtyDeletedProperties as EventPtyDeletedProperties
    from .event_pty_exited import EventPtyExited as EventPtyExited
    from .event_pty_exited_properties import EventPtyExitedProperties as EventPtyExitedProperties
    from .event_pty_updated import EventPtyUpdated as EventPtyUpdated
    from .event_question_abandoned import EventQuestionAbandoned as EventQuestionAbandoned
    from .event_question_abandoned_properties import (
        EventQuestionAbandonedProperties as EventQuestionAbandonedProperties,
    )
    from .event_question_asked import EventQuestionAsked as EventQuestionAsked
    from .event_question_expired import EventQuestionExpired as EventQuestionExpired
    from .event_question_expired_properties import EventQuestionExpiredProperties as EventQuestionExpiredProperties
    from .event_question_rejected import EventQuestionRejected as EventQuestionRejected
    from .event_question_rejected_properties import EventQuestionRejectedProperties as EventQuestionRejectedProperties
    from .event_question_replied import EventQuestionReplied as EventQuestionReplied
    from .event_question_replied_properties import EventQuestionRepliedProperties as EventQuestionRepliedProperties
    from .event_replay import EventReplay as EventReplay
    from .event_review_stream_chunk import EventReviewStreamChunk as EventReviewStreamChunk
    from .event_review_stream_chunk_properties import (
        EventReviewStreamChunkProperties as EventReviewStreamChunkProperties,
    )
    from .event_review_stream_progress import EventReviewStreamProgress as EventReviewStreamProgress
    from .event_review_stream_progress_properties import (
        EventReviewStreamProgressProperties as EventReviewStreamProgressProperties,
    )
    from .event_review_stream_started import EventReviewStreamStarted as EventReviewStreamStarted
    from .event_review_stream_started_properties import (
        EventReviewStreamStartedProperties as EventReviewStreamStartedProperties,
    )
    from .event_server_connected import EventServerConnected as EventServerConnected
    from .event_server_heartbeat import EventServerHeartbeat as EventServerHeartbeat
    from .event_server_instance_disposed import EventServerInstanceDisposed as EventServerInstanceDisposed
    from .event_server_instance_disposed_properties import (
        EventServerInstanceDisposedProperties as EventServerInstanceDisposedProperties,
    )
    from .event_session_compacted import EventSessionCompacted as EventSessionCompacted
    from .event_session_compacted_properties import EventSessionCompactedProperties as EventSessionCompactedProperties
    from .event_session_created import EventSessionCreated as EventSessionCreated
    from .event_session_deleted import EventSessionDeleted as EventSessionDeleted
    from .event_session_diff import EventSessionDiff as EventSessionDiff
    from .event_session_diff_properties import EventSessionDiffProperties as EventSessionDiffProperties
    from .event_session_error import EventSessionError as EventSessionError
    from .event_session_error_properties import EventSessionErrorProperties as EventSessionErrorProperties
    from .event_session_updated import EventSessionUpdated as EventSessionUpdated
    from .event_task_cancellation_requested import EventTaskCancellationRequested as EventTaskCancellationRequested
    from .event_task_cancellation_requested_properties import (
        EventTaskCancellationRequestedProperties as EventTaskCancellationRequestedProperties,
    )
    from .event_task_cancelled import EventTaskCancelled as EventTaskCancelled
    from .event_task_cancelled_properties import EventTaskCancelledProperties as EventTaskCancelledProperties
    from .event_task_completed import EventTaskCompleted as EventTaskCompleted
    from .event_task_completed_properties import EventTaskCompletedProperties as EventTaskCompletedProperties
    from .event_task_created import EventTaskCreated as EventTaskCreated
    from .event_task_deleted import EventTaskDeleted as EventTaskDeleted
    from .event_task_deleted_properties import EventTaskDeletedProperties as EventTaskDeletedProperties
    from .event_task_failed import EventTaskFailed as EventTaskFailed
    from .event_task_failed_properties import EventTaskFailedProperties as EventTaskFailedProperties
    from .event_task_infrastructure_failed import EventTaskInfrastructureFailed as EventTaskInfrastructureFailed
    from .event_task_infrastructure_failed_properties import (
        EventTaskInfrastructureFailedProperties as EventTaskInfrastructureFailedProperties,
    )
    from .event_task_message import EventTaskMessage as EventTaskMessage
    from .event_task_message_properties import EventTaskMessageProperties as EventTaskMessageProperties
    from .event_task_plan_updated import EventTaskPlanUpdated as EventTaskPlanUpdated
    from .event_task_plan_updated_properties import EventTaskPlanUpdatedProperties as EventTaskPlanUpdatedProperties
    from .event_task_rewound import EventTaskRewound as EventTaskRewound
    from .event_task_rewound_properties import EventTaskRewoundProperties as EventTaskRewoundProperties
    from .event_task_updated import EventTaskUpdated as EventTaskUpdated
    from .event_todo_updated import EventTodoUpdated as EventTodoUpdated
    from .event_todo_updated_properties import EventTodoUpdatedProperties as EventTodoUpdatedProperties
    from .event_vcs_branch_updated import EventVcsBranchUpdated as EventVcsBranchUpdated
    from .event_vcs_branch_updated_properties import EventVcsBranchUpdatedProperties as EventVcsBranchUpdatedProperties
    from .event_workspace_failed import EventWorkspaceFailed as EventWorkspaceFailed
    from .event_workspace_ready import EventWorkspaceReady as EventWorkspaceReady
    from .event_workspace_ready_properties import EventWorkspaceReadyProperties as EventWorkspaceReadyProperties
    from .event_worktree_failed import EventWorktreeFailed as EventWorktreeFailed
    from .event_worktree_failed_properties import EventWorktreeFailedProperties as EventWorktreeFailedProperties
    from .event_worktree_ready import EventWorktreeReady as EventWorktreeReady
    from .evidence_locator import EvidenceLocator as EvidenceLocator
    from .evidence_locator_coordination_request import (
        EvidenceLocatorCoordinationRequest as EvidenceLocatorCoordinationRequest,
    )
    from .evidence_locator_goal_revision import EvidenceLocatorGoalRevision as EvidenceLocatorGoalRevision
    from .evidence_locator_session import EvidenceLocatorSession as EvidenceLocatorSession
    from .evidence_locator_session_message import EvidenceLocatorSessionMessage as EvidenceLocatorSessionMessage
    from .evolution_artifact import EvolutionArtifact as EvolutionArtifact
    from .evolution_authority import EvolutionAuthority as EvolutionAuthority
    from .evolution_authority_target import EvolutionAuthorityTarget as EvolutionAuthorityTarget
    from .evolution_authority_target_global import EvolutionAuthorityTargetGlobal as EvolutionAuthorityTargetGlobal
    from .evolution_authority_target_project import EvolutionAuthorityTargetProject as EvolutionAuthorityTargetProject
    from .evolution_authorization import EvolutionAuthorization as EvolutionAuthorization
    from .evolution_authorization_verified import EvolutionAuthorizationVerified as EvolutionAuthorizationVerified
    from .evolution_candidate import EvolutionCandidate as EvolutionCandidate
    from .evolution_detail import EvolutionDetail as EvolutionDetail
    from .evolution_detail_slot import EvolutionDetailSlot as EvolutionDetailSlot
    from .evolution_detail_slot_integrity_review import (
        EvolutionDetailSlotIntegrityReview as EvolutionDetailSlotIntegrityReview,
    )
    from .evolution_detail_slot_integrity_review_finding import (
        EvolutionDetailSlotIntegrityReviewFinding as EvolutionDetailSlotIntegrityReviewFinding,
    )
    from .evolution_detail_slot_scorer_measured import (
        EvolutionDetailSlotScorerMeasured as EvolutionDetailSlotScorerMeasured,
    )
    from .evolution_detail_slot_scorer_missing import (
        EvolutionDetailSlotScorerMissing as EvolutionDetailSlotScorerMissing,
    )
    from .evolution_detail_slot_scorer_result import EvolutionDetailSlotScorerResult as EvolutionDetailSlotScorerResult
    from .evolution_detail_slot_scorer_unavailable import (
        EvolutionDetailSlotScorerUnavailable as EvolutionDetailSlotScorerUnavailable,
    )
    from .evolution_history import EvolutionHistory as EvolutionHistory
    from .evolution_history_next_cursor import EvolutionHistoryNextCursor as EvolutionHistoryNextCursor
    from .evolution_history_revision import EvolutionHistoryRevision as EvolutionHistoryRevision
    from .evolution_history_revision_authorization_root import (
        EvolutionHistoryRevisionAuthorizationRoot as EvolutionHistoryRevisionAuthorizationRoot,
    )
    from .evolution_history_revision_switch_intent import (
        EvolutionHistoryRevisionSwitchIntent as EvolutionHistoryRevisionSwitchIntent,
    )
    from .evolution_intent import EvolutionIntent as EvolutionIntent
    from .evolution_intent_feedback_revision import EvolutionIntentFeedbackRevision as EvolutionIntentFeedbackRevision
    from .evolution_intent_promotion import EvolutionIntentPromotion as EvolutionIntentPromotion
    from .evolution_intent_restoration import EvolutionIntentRestoration as EvolutionIntentRestoration
    from .evolution_mutation import EvolutionMutation as EvolutionMutation
    from .evolution_mutation_feedback_revision import (
        EvolutionMutationFeedbackRevision as EvolutionMutationFeedbackRevision,
    )
    from .evolution_mutation_promotion import EvolutionMutationPromotion as EvolutionMutationPromotion
    from .evolution_mutation_restoration import EvolutionMutationRestoration as EvolutionMutationRestoration
    from .evolution_receipt import EvolutionReceipt as EvolutionReceipt
    from .evolution_record import EvolutionRecord as EvolutionRecord
    from .evolution_record_campaign import EvolutionRecordCampaign as EvolutionRecordCampaign
    from .evolution_record_campaign_trial_execution import (
        EvolutionRecordCampaignTrialExecution as EvolutionRecordCampaignTrialExecution,
    )
    from .evolution_record_campaign_trial_execution_available import (
        EvolutionRecordCampaignTrialExecutionAvailable as EvolutionRecordCampaignTrialExecutionAvailable,
    )
    from .evolution_record_campaign_trial_execution_unavailable import (
        EvolutionRecordCampaignTrialExecutionUnavailable as EvolutionRecordCampaignTrialExecutionUnavailable,
    )
    from .evolution_record_context import EvolutionRecordContext as EvolutionRecordContext
    from .evolution_record_context_budget import EvolutionRecordContextBudget as EvolutionRecordContextBudget
    from .executed_conversation_session import ExecutedConversationSession as ExecutedConversationSession
    from .execution_projection import ExecutionProjection as ExecutionProjection
    from .execution_projection_occurrence import ExecutionProjectionOccurrence as ExecutionProjectionOccurrence
    from .execution_projection_occurrence_event import (
        ExecutionProjectionOccurrenceEvent as ExecutionProjectionOccurrenceEvent,
    )
    from .execution_projection_occurrence_event_status import (
        ExecutionProjectionOccurrenceEventStatus as ExecutionProjectionOccurrenceEventStatus,
    )
    from .experimental_eventschedule_create_result import (
        ExperimentalEventscheduleCreateResult as ExperimentalEventscheduleCreateResult,
    )
    from .experimental_eventschedule_list_item import (
        ExperimentalEventscheduleListItem as ExperimentalEventscheduleListItem,
    )
    from .experimental_memory_result import ExperimentalMemoryResult as ExperimentalMemoryResult
    from .experimental_project_memory_acknowledge_notice_result import (
        ExperimentalProjectMemoryAcknowledgeNoticeResult as ExperimentalProjectMemoryAcknowledgeNoticeResult,
    )
    from .experimental_project_memory_organize_result import (
        ExperimentalProjectMemoryOrganizeResult as ExperimentalProjectMemoryOrganizeResult,
    )
    from .experimental_project_memory_result import ExperimentalProjectMemoryResult as ExperimentalProjectMemoryResult
    from .experimental_taskplan_list_item import ExperimentalTaskplanListItem as ExperimentalTaskplanListItem
    from .expert_squad_active_skill_projection_production_grant_skill import (
        ExpertSquadActiveSkillProjectionProductionGrantSkill as ExpertSquadActiveSkillProjectionProductionGrantSkill,
    )
    from .expert_squad_catalog_active import ExpertSquadCatalogActive as ExpertSquadCatalogActive
    from .expert_squad_catalog_active_agent_projection import (
        ExpertSquadCatalogActiveAgentProjection as ExpertSquadCatalogActiveAgentProjection,
    )
    from .expert_squad_catalog_active_agent_projection_agent import (
        ExpertSquadCatalogActiveAgentProjectionAgent as ExpertSquadCatalogActiveAgentProjectionAgent,
    )
    from .expert_squad_catalog_active_skill_projection import (
        ExpertSquadCatalogActiveSkillProjection as ExpertSquadCatalogActiveSkillProjection,
    )
    from .expert_squad_catalog_active_skill_projection_production_grant import (
        ExpertSquadCatalogActiveSkillProjectionProductionGrant as ExpertSquadCatalogActiveSkillProjectionProductionGrant,
    )
    from .expert_squad_catalog_index_entry import ExpertSquadCatalogIndexEntry as ExpertSquadCatalogIndexEntry
    from .expert_squad_catalog_inspection import ExpertSquadCatalogInspection as ExpertSquadCatalogInspection
    from .expert_squad_catalog_inspection_selector import (
        ExpertSquadCatalogInspectionSelector as ExpertSquadCatalogInspectionSelector,
    )
    from .expert_squad_catalog_inspection_source import (
        ExpertSquadCatalogInspectionSource as ExpertSquadCatalogInspectionSource,
    )
    from .expert_squad_catalog_inspection_source_built_in import (
        ExpertSquadCatalogInspectionSourceBuiltIn as ExpertSquadCatalogInspectionSourceBuiltIn,
    )
    from .expert_squad_catalog_inspection_source_installed_package import (
        ExpertSquadCatalogInspectionSourceInstalledPackage as ExpertSquadCatalogInspectionSourceInstalledPackage,
    )
    from .expert_squad_catalog_inspection_workflow import (
        ExpertSquadCatalogInspectionWorkflow as ExpertSquadCatalogInspectionWorkflow,
    )
    from .expert_squad_catalog_page import ExpertSquadCatalogPage as ExpertSquadCatalogPage
    from .expert_squad_catalog_result import ExpertSquadCatalogResult as ExpertSquadCatalogResult
    from .expert_squad_catalog_scope import ExpertSquadCatalogScope as ExpertSquadCatalogScope
    from .expert_squad_catalog_scope_session import ExpertSquadCatalogScopeSession as ExpertSquadCatalogScopeSession
    from .expert_squad_catalog_summary import ExpertSquadCatalogSummary as ExpertSquadCatalogSummary
    from .expert_squad_catalog_summary_configuration import (
        ExpertSquadCatalogSummaryConfiguration as ExpertSquadCatalogSummaryConfiguration,
    )
    from .expert_squad_catalog_summary_configuration_field import (
        ExpertSquadCatalogSummaryConfigurationField as ExpertSquadCatalogSummaryConfigurationField,
    )
    from .expert_squad_catalog_summary_readme import ExpertSquadCatalogSummaryReadme as ExpertSquadCatalogSummaryReadme
    from .expert_squad_catalog_summary_selector import (
        ExpertSquadCatalogSummarySelector as ExpertSquadCatalogSummarySelector,
    )
    from .expert_squad_configuration_field import ExpertSquadConfigurationField as ExpertSquadConfigurationField
    from .expert_squad_configuration_result import ExpertSquadConfigurationResult as ExpertSquadConfigurationResult
    from .expert_squad_diagnostic import ExpertSquadDiagnostic as ExpertSquadDiagnostic
    from .expert_squad_diagnostic_issue import ExpertSquadDiagnosticIssue as ExpertSquadDiagnosticIssue
    from .expert_squad_diagnostic_issue_info import ExpertSquadDiagnosticIssueInfo as ExpertSquadDiagnosticIssueInfo
    from .expert_squad_diagnostic_page import ExpertSquadDiagnosticPage as ExpertSquadDiagnosticPage
    from .expert_squad_diagnostic_warning import ExpertSquadDiagnosticWarning as ExpertSquadDiagnosticWarning
    from .expert_squad_diagnostic_warning_info import (
        ExpertSquadDiagnosticWarningInfo as ExpertSquadDiagnosticWarningInfo,
    )
    from .expert_squad_diagnostic_warning_info_effective import (
        ExpertSquadDiagnosticWarningInfoEffective as ExpertSquadDiagnosticWarningInfoEffective,
    )
    from .expert_squad_evolution_mutation_result import (
        ExpertSquadEvolutionMutationResult as ExpertSquadEvolutionMutationResult,
    )
    from .expert_squad_export_result import ExpertSquadExportResult as ExpertSquadExportResult
    from .expert_squad_import import ExpertSquadImport as ExpertSquadImport
    from .expert_squad_import_installed import ExpertSquadImportInstalled as ExpertSquadImportInstalled
    from .expert_squad_import_replaced import ExpertSquadImportReplaced as ExpertSquadImportReplaced
    from .expert_squad_import_restored import ExpertSquadImportRestored as ExpertSquadImportRestored
    from .expert_squad_import_unchanged import ExpertSquadImportUnchanged as ExpertSquadImportUnchanged
    from .expert_squad_inventory_status import ExpertSquadInventoryStatus as ExpertSquadInventoryStatus
    from .expert_squad_manifest import ExpertSquadManifest as ExpertSquadManifest
    from .expert_squad_manifest_selector import ExpertSquadManifestSelector as ExpertSquadManifestSelector
    from .expert_squad_market_detail_agent import ExpertSquadMarketDetailAgent as ExpertSquadMarketDetailAgent
    from .expert_squad_market_detail_installation import (
        ExpertSquadMarketDetailInstallation as ExpertSquadMarketDetailInstallation,
    )
    from .expert_squad_market_detail_result import ExpertSquadMarketDetailResult as ExpertSquadMarketDetailResult
    from .expert_squad_market_entry import ExpertSquadMarketEntry as ExpertSquadMarketEntry
    from .expert_squad_market_result import ExpertSquadMarketResult as ExpertSquadMarketResult
    from .expert_squad_multica_preview_mapping import (
        ExpertSquadMulticaPreviewMapping as ExpertSquadMulticaPreviewMapping,
    )
    from .expert_squad_multica_preview_mapping_agent import (
        ExpertSquadMulticaPreviewMappingAgent as ExpertSquadMulticaPreviewMappingAgent,
    )
    from .expert_squad_multica_preview_mapping_mcp_omission import (
        ExpertSquadMulticaPreviewMappingMcpOmission as ExpertSquadMulticaPreviewMappingMcpOmission,
    )
    from .expert_squad_multica_preview_mapping_mcp_replacement import (
        ExpertSquadMulticaPreviewMappingMcpReplacement as ExpertSquadMulticaPreviewMappingMcpReplacement,
    )
    from .expert_squad_multica_preview_mapping_virtual_workflow import (
        ExpertSquadMulticaPreviewMappingVirtualWorkflow as ExpertSquadMulticaPreviewMappingVirtualWorkflow,
    )
    from .expert_squad_multica_preview_mapping_virtual_workflow_node import (
        ExpertSquadMulticaPreviewMappingVirtualWorkflowNode as ExpertSquadMulticaPreviewMappingVirtualWorkflowNode,
    )
    from .expert_squad_multica_preview_mcp_omission import (
        ExpertSquadMulticaPreviewMcpOmission as ExpertSquadMulticaPreviewMcpOmission,
    )
    from .expert_squad_multica_preview_mcp_repair_candidate import (
        ExpertSquadMulticaPreviewMcpRepairCandidate as ExpertSquadMulticaPreviewMcpRepairCandidate,
    )
    from .expert_squad_multica_preview_mcp_server import (
        ExpertSquadMulticaPreviewMcpServer as ExpertSquadMulticaPreviewMcpServer,
    )
    from .expert_squad_multica_preview_mcp_server_capabilities import (
        ExpertSquadMulticaPreviewMcpServerCapabilities as ExpertSquadMulticaPreviewMcpServerCapabilities,
    )
    from .expert_squad_multica_preview_member import ExpertSquadMulticaPreviewMember as ExpertSquadMulticaPreviewMember
    from .expert_squad_multica_preview_result import ExpertSquadMulticaPreviewResult as ExpertSquadMulticaPreviewResult
    from .expert_squad_multica_preview_skill import ExpertSquadMulticaPreviewSkill as ExpertSquadMulticaPreviewSkill
    from .expert_squad_multica_squad import ExpertSquadMulticaSquad as ExpertSquadMulticaSquad
    from .expert_squad_multica_squad_member import ExpertSquadMulticaSquadMember as ExpertSquadMulticaSquadMember
    from .expert_squad_package_revision import ExpertSquadPackageRevision as ExpertSquadPackageRevision
    from .expert_squad_release_payload_result import ExpertSquadReleasePayloadResult as ExpertSquadReleasePayloadResult
    from .expert_squad_settings_detail import ExpertSquadSettingsDetail as ExpertSquadSettingsDetail
    from .expert_squad_source import ExpertSquadSource as ExpertSquadSource
    from .expert_squad_source_installed_package import (
        ExpertSquadSourceInstalledPackage as ExpertSquadSourceInstalledPackage,
    )
    from .expert_squad_uninstall_replaced_references import (
        ExpertSquadUninstallReplacedReferences as ExpertSquadUninstallReplacedReferences,
    )
    from .expert_squad_uninstall_result import ExpertSquadUninstallResult as ExpertSquadUninstallResult
    from .expert_squad_update_result import ExpertSquadUpdateResult as ExpertSquadUpdateResult
    from .export_session_result import ExportSessionResult as ExportSessionResult
    from .failure_occurrence import FailureOccurrence as FailureOccurrence
    from .feedback_revision import FeedbackRevision as FeedbackRevision
    from .feedback_revision_acceptance_intent import (
        FeedbackRevisionAcceptanceIntent as FeedbackRevisionAcceptanceIntent,
    )
    from .feedback_revision_receipt import FeedbackRevisionReceipt as FeedbackRevisionReceipt
    from .feedback_revision_restoration_intent import (
        FeedbackRevisionRestorationIntent as FeedbackRevisionRestorationIntent,
    )
    from .feishu_channel_config import FeishuChannelConfig as FeishuChannelConfig
    from .file_content import FileContent as FileContent
    from .file_content_patch import FileContentPatch as FileContentPatch
    from .file_content_patch_hunk import FileContentPatchHunk as FileContentPatchHunk
    from .file_copy_result import FileCopyResult as FileCopyResult
    from .file_delete_result import FileDeleteResult as FileDeleteResult
    from .file_diff import FileDiff as FileDiff
    from .file_move_result import FileMoveResult as FileMoveResult
    from .file_node import FileNode as FileNode
    from .file_part import FilePart as FilePart
    from .file_part_input import FilePartInput as FilePartInput
    from .file_part_source import FilePartSource as FilePartSource
    from .file_part_source_text import FilePartSourceText as FilePartSourceText
    from .file_source import FileSource as FileSource
    from .file_status import FileStatus as FileStatus
    from .file_upload import FileUpload as FileUpload
    from .formatter_config import FormatterConfig as FormatterConfig
    from .formatter_status import FormatterStatus as FormatterStatus
    from .gateway_capabilities_action import GatewayCapabilitiesAction as GatewayCapabilitiesAction
    from .gateway_capabilities_result import GatewayCapabilitiesResult as GatewayCapabilitiesResult
    from .gateway_control_action_result import GatewayControlActionResult as GatewayControlActionResult
    from .gateway_stats_capabilities import GatewayStatsCapabilities as GatewayStatsCapabilities
    from .gateway_stats_channel_runtime import GatewayStatsChannelRuntime as GatewayStatsChannelRuntime
    from .gateway_stats_project import GatewayStatsProject as GatewayStatsProject
    from .gateway_stats_result import GatewayStatsResult as GatewayStatsResult
    from .gateway_stats_tasks import GatewayStatsTasks as GatewayStatsTasks
    from .gateway_stats_tasks_recent_item import GatewayStatsTasksRecentItem as GatewayStatsTasksRecentItem
    from .geojson import Geojson as Geojson
    from .geojson_feature import GeojsonFeature as GeojsonFeature
    from .geojson_feature_geometry import GeojsonFeatureGeometry as GeojsonFeatureGeometry
    from .geojson_feature_geometry_line_string import (
        GeojsonFeatureGeometryLineString as GeojsonFeatureGeometryLineString,
    )
    from .geojson_feature_geometry_multi_line_string import (
        GeojsonFeatureGeometryMultiLineString as GeojsonFeatureGeometryMultiLineString,
    )
    from .geojson_feature_geometry_multi_point import (
        GeojsonFeatureGeometryMultiPoint as GeojsonFeatureGeometryMultiPoint,
    )
    from .geojson_feature_geometry_multi_polygon import (
        GeojsonFeatureGeometryMultiPolygon as GeojsonFeatureGeometryMultiPolygon,
    )
    from .geojson_feature_geometry_point import GeojsonFeatureGeometryPoint as GeojsonFeatureGeometryPoint
    from .geojson_feature_geometry_polygon import GeojsonFeatureGeometryPolygon as GeojsonFeatureGeometryPolygon
    from .global_automations_create_result import GlobalAutomationsCreateResult as GlobalAutomationsCreateResult
    from .global_automations_delete_result import GlobalAutomationsDeleteResult as GlobalAutomationsDeleteResult
    from .global_composer_references_expert_squads import (
        GlobalComposerReferencesExpertSquads as GlobalComposerReferencesExpertSquads,
    )
    from .global_composer_references_result import GlobalComposerReferencesResult as GlobalComposerReferencesResult
    from .global_composer_references_skills import GlobalComposerReferencesSkills as GlobalComposerReferencesSkills
    from .global_composer_references_skills_skill import (
        GlobalComposerReferencesSkillsSkill as GlobalComposerReferencesSkillsSkill,
    )
    from .global_db_mysql_export_result import GlobalDbMysqlExportResult as GlobalDbMysqlExportResult
    from .global_db_mysql_import_result import GlobalDbMysqlImportResult as GlobalDbMysqlImportResult
    from .global_db_mysql_import_snapshot import GlobalDbMysqlImportSnapshot as GlobalDbMysqlImportSnapshot
    from .global_db_mysql_import_snapshot_table import (
        GlobalDbMysqlImportSnapshotTable as GlobalDbMysqlImportSnapshotTable,
    )
    from .global_db_mysql_import_table import GlobalDbMysqlImportTable as GlobalDbMysqlImportTable
    from .global_db_mysql_schema_result import GlobalDbMysqlSchemaResult as GlobalDbMysqlSchemaResult
    from .global_db_mysql_schema_skipped_index import GlobalDbMysqlSchemaSkippedIndex as GlobalDbMysqlSchemaSkippedIndex
    from .global_db_mysql_schema_table import GlobalDbMysqlSchemaTable as GlobalDbMysqlSchemaTable
    from .global_event import GlobalEvent as GlobalEvent
    from .global_providers_list_result import GlobalProvidersListResult as GlobalProvidersListResult
    from .global_session import GlobalSession as GlobalSession
    from .global_skill_install_result import GlobalSkillInstallResult as GlobalSkillInstallResult
    from .global_task_list import GlobalTaskList as GlobalTaskList
    from .goal import Goal as Goal
    from .goal_acceptance import GoalAcceptance as GoalAcceptance
    from .goal_activity import GoalActivity as GoalActivity
    from .goal_contribution import GoalContribution as GoalContribution
    from .goal_contribution_diff_ref import GoalContributionDiffRef as GoalContributionDiffRef
    from .goal_contribution_file import GoalContributionFile as GoalContributionFile
    from .goal_delete_result import GoalDeleteResult as GoalDeleteResult
    from .goal_review_association import GoalReviewAssociation as GoalReviewAssociation
    from .google_chat_channel_config import GoogleChatChannelConfig as GoogleChatChannelConfig
    from .graph_issue import GraphIssue as GraphIssue
    from .graph_issue_invalid_artifact_payload import (
        GraphIssueInvalidArtifactPayload as GraphIssueInvalidArtifactPayload,
    )
    from .graph_issue_missing_exact_source import GraphIssueMissingExactSource as GraphIssueMissingExactSource
    from .graph_issue_receipt_evidence_mismatch import (
        GraphIssueReceiptEvidenceMismatch as GraphIssueReceiptEvidenceMismatch,
    )
    from .graph_issue_revision_identity_mismatch import (
        GraphIssueRevisionIdentityMismatch as GraphIssueRevisionIdentityMismatch,
    )
    from .health import Health as Health
    from .health_database_unavailable import HealthDatabaseUnavailable as HealthDatabaseUnavailable
    from .health_paths import HealthPaths as HealthPaths
    from .history_cursor import HistoryCursor as HistoryCursor
    from .i_message_channel_config import IMessageChannelConfig as IMessageChannelConfig
    from .idle_conversation_session import IdleConversationSession as IdleConversationSession
    from .input_preview import InputPreview as InputPreview
    from .installation_event_properties import InstallationEventProperties as InstallationEventProperties
    from .installed_expert_squad import InstalledExpertSquad as InstalledExpertSquad
    from .integrity_issue import IntegrityIssue as IntegrityIssue
    from .integrity_issue_unlinked_evolution_artifact import (
        IntegrityIssueUnlinkedEvolutionArtifact as IntegrityIssueUnlinkedEvolutionArtifact,
    )
    from .integrity_issue_unlinked_invalid_artifact import (
        IntegrityIssueUnlinkedInvalidArtifact as IntegrityIssueUnlinkedInvalidArtifact,
    )
    from .interaction import Interaction as Interaction
    from .interaction_time import InteractionTime as InteractionTime
    from .interactive_artifact_part import InteractiveArtifactPart as InteractiveArtifactPart
    from .interactive_artifact_payload import InteractiveArtifactPayload as InteractiveArtifactPayload
    from .interactive_artifact_payload_candlestick1 import (
        InteractiveArtifactPayloadCandlestick1 as InteractiveArtifactPayloadCandlestick1,
    )
    from .interactive_artifact_payload_candlestick1_series_item import (
        InteractiveArtifactPayloadCandlestick1SeriesItem as InteractiveArtifactPayloadCandlestick1SeriesItem,
    )
    from .interactive_artifact_payload_chart1 import (
        InteractiveArtifactPayloadChart1 as InteractiveArtifactPayloadChart1,
    )
    from .interactive_artifact_payload_code1 import InteractiveArtifactPayloadCode1 as InteractiveArtifactPayloadCode1
    from .interactive_artifact_payload_dashboard1 import (
        InteractiveArtifactPayloadDashboard1 as InteractiveArtifactPayloadDashboard1,
    )
    from .interactive_artifact_payload_dashboard1_filter import (
        InteractiveArtifactPayloadDashboard1Filter as InteractiveArtifactPayloadDashboard1Filter,
    )
    from .interactive_artifact_payload_dashboard1_metric import (
        InteractiveArtifactPayloadDashboard1Metric as InteractiveArtifactPayloadDashboard1Metric,
    )
    from .interactive_artifact_payload_dashboard1_view import (
        InteractiveArtifactPayloadDashboard1View as InteractiveArtifactPayloadDashboard1View,
    )
    from .interactive_artifact_payload_diagram1 import (
        InteractiveArtifactPayloadDiagram1 as InteractiveArtifactPayloadDiagram1,
    )
    from .interactive_artifact_payload_diff1 import InteractiveArtifactPayloadDiff1 as InteractiveArtifactPayloadDiff1
    from .interactive_artifact_payload_document1 import (
        InteractiveArtifactPayloadDocument1 as InteractiveArtifactPayloadDocument1,
    )
    from .interactive_artifact_payload_file_preview1 import (
        InteractiveArtifactPayloadFilePreview1 as InteractiveArtifactPayloadFilePreview1,
    )
    from .interactive_artifact_payload_map1 import InteractiveArtifactPayloadMap1 as InteractiveArtifactPayloadMap1
    from .interactive_artifact_payload_media1 import (
        InteractiveArtifactPayloadMedia1 as InteractiveArtifactPayloadMedia1,
    )
    from .interactive_artifact_payload_model3_d1 import (
        InteractiveArtifactPayloadModel3D1 as InteractiveArtifactPayloadModel3D1,
    )
    from .interactive_artifact_payload_network1 import (
        InteractiveArtifactPayloadNetwork1 as InteractiveArtifactPayloadNetwork1,
    )
    from .interactive_artifact_payload_network1_edge import (
        InteractiveArtifactPayloadNetwork1Edge as InteractiveArtifactPayloadNetwork1Edge,
    )
    from .interactive_artifact_payload_network1_node import (
        InteractiveArtifactPayloadNetwork1Node as InteractiveArtifactPayloadNetwork1Node,
    )
    from .interactive_artifact_payload_notebook1 import (
        InteractiveArtifactPayloadNotebook1 as InteractiveArtifactPayloadNotebook1,
    )
    from .interactive_artifact_payload_presentation1 import (
        InteractiveArtifactPayloadPresentation1 as InteractiveArtifactPayloadPresentation1,
    )
    from .interactive_artifact_payload_presentation1_slide import (
        InteractiveArtifactPayloadPresentation1Slide as InteractiveArtifactPayloadPresentation1Slide,
    )
    from .interactive_artifact_payload_spreadsheet1 import (
        InteractiveArtifactPayloadSpreadsheet1 as InteractiveArtifactPayloadSpreadsheet1,
    )
    from .interactive_artifact_payload_spreadsheet1_sheet import (
        InteractiveArtifactPayloadSpreadsheet1Sheet as InteractiveArtifactPayloadSpreadsheet1Sheet,
    )
    from .interactive_artifact_payload_spreadsheet1_sheet_cell import (
        InteractiveArtifactPayloadSpreadsheet1SheetCell as InteractiveArtifactPayloadSpreadsheet1SheetCell,
    )
    from .interactive_artifact_payload_spreadsheet1_sheet_cell_style import (
        InteractiveArtifactPayloadSpreadsheet1SheetCellStyle as InteractiveArtifactPayloadSpreadsheet1SheetCellStyle,
    )
    from .interactive_artifact_payload_table1 import (
        InteractiveArtifactPayloadTable1 as InteractiveArtifactPayloadTable1,
    )
    from .interactive_artifact_payload_table1_column import (
        InteractiveArtifactPayloadTable1Column as InteractiveArtifactPayloadTable1Column,
    )
    from .interactive_artifact_payload_terminal1 import (
        InteractiveArtifactPayloadTerminal1 as InteractiveArtifactPayloadTerminal1,
    )
    from .interactive_artifact_payload_timeline1 import (
        InteractiveArtifactPayloadTimeline1 as InteractiveArtifactPayloadTimeline1,
    )
    from .interactive_artifact_payload_timeline1_group import (
        InteractiveArtifactPayloadTimeline1Group as InteractiveArtifactPayloadTimeline1Group,
    )
    from .interactive_artifact_payload_timeline1_item import (
        InteractiveArtifactPayloadTimeline1Item as InteractiveArtifactPayloadTimeline1Item,
    )
    from .interactive_artifact_payload_timeline1_item_background import (
        InteractiveArtifactPayloadTimeline1ItemBackground as InteractiveArtifactPayloadTimeline1ItemBackground,
    )
    from .interactive_artifact_payload_timeline1_item_point import (
        InteractiveArtifactPayloadTimeline1ItemPoint as InteractiveArtifactPayloadTimeline1ItemPoint,
    )
    from .interactive_artifact_payload_timeline1_item_range import (
        InteractiveArtifactPayloadTimeline1ItemRange as InteractiveArtifactPayloadTimeline1ItemRange,
    )
    from .interactive_artifact_payload_timeline1_viewport import (
        InteractiveArtifactPayloadTimeline1Viewport as InteractiveArtifactPayloadTimeline1Viewport,
    )
    from .interactive_artifact_payload_tree1 import InteractiveArtifactPayloadTree1 as InteractiveArtifactPayloadTree1
    from .interactive_artifact_payload_tree1_node import (
        InteractiveArtifactPayloadTree1Node as InteractiveArtifactPayloadTree1Node,
    )
    from .interactive_artifact_record import InteractiveArtifactRecord as InteractiveArtifactRecord
    from .irc_channel_config import IRCChannelConfig as IRCChannelConfig
    from .line_channel_config import LineChannelConfig as LineChannelConfig
    from .local_environment_config import LocalEnvironmentConfig as LocalEnvironmentConfig
    from .log_files_file import LogFilesFile as LogFilesFile
    from .log_files_result import LogFilesResult as LogFilesResult
    from .log_read_result import LogReadResult as LogReadResult
    from .lsp_config import LspConfig as LspConfig
    from .lsp_config_disabled import LspConfigDisabled as LspConfigDisabled
    from .lsp_config_with_command import LspConfigWithCommand as LspConfigWithCommand
    from .lsp_status import LSPStatus as LSPStatus
    from .mailbox_acknowledge_result import MailboxAcknowledgeResult as MailboxAcknowledgeResult
    from .mailbox_change import MailboxChange as MailboxChange
    from .mailbox_delete_result import MailboxDeleteResult as MailboxDeleteResult
    from .mailbox_item import MailboxItem as MailboxItem
    from .mailbox_list_next_cursor import MailboxListNextCursor as MailboxListNextCursor
    from .mailbox_list_result import MailboxListResult as MailboxListResult
    from .manager_receipt import ManagerReceipt as ManagerReceipt
    from .manager_receipt_installed import ManagerReceiptInstalled as ManagerReceiptInstalled
    from .manager_receipt_installed_after import ManagerReceiptInstalledAfter as ManagerReceiptInstalledAfter
    from .manager_receipt_plain import ManagerReceiptPlain as ManagerReceiptPlain
    from .match_text import MatchText as MatchText
    from .matrix_channel_config import MatrixChannelConfig as MatrixChannelConfig
    from .mattermost_channel_config import MattermostChannelConfig as MattermostChannelConfig
    from .mcp_add_config import McpAddConfig as McpAddConfig
    from .mcp_app1 import McpApp1 as McpApp1
    from .mcp_app1_resource import McpApp1Resource as McpApp1Resource
    from .mcp_app1_resource_metadata import McpApp1ResourceMetadata as McpApp1ResourceMetadata
    from .mcp_app1_resource_metadata_csp import McpApp1ResourceMetadataCsp as McpApp1ResourceMetadataCsp
    from .mcp_app1_resource_metadata_permissions import (
        McpApp1ResourceMetadataPermissions as McpApp1ResourceMetadataPermissions,
    )
    from .mcp_app1_server import McpApp1Server as McpApp1Server
    from .mcp_app1_server_authority import McpApp1ServerAuthority as McpApp1ServerAuthority
    from .mcp_app1_server_authority_configured import (
        McpApp1ServerAuthorityConfigured as McpApp1ServerAuthorityConfigured,
    )
    from .mcp_app1_server_authority_expert_squad import (
        McpApp1ServerAuthorityExpertSquad as McpApp1ServerAuthorityExpertSquad,
    )
    from .mcp_app1_tool import McpApp1Tool as McpApp1Tool
    from .mcp_app1_tool_lifecycle import McpApp1ToolLifecycle as McpApp1ToolLifecycle
    from .mcp_app1_tool_lifecycle_cancelled import McpApp1ToolLifecycleCancelled as McpApp1ToolLifecycleCancelled
    from .mcp_app1_tool_lifecycle_completed import McpApp1ToolLifecycleCompleted as McpApp1ToolLifecycleCompleted
    from .mcp_app1_tool_lifecycle_completed_result import (
        McpApp1ToolLifecycleCompletedResult as McpApp1ToolLifecycleCompletedResult,
    )
    from .mcp_app1_tool_lifecycle_error import McpApp1ToolLifecycleError as McpApp1ToolLifecycleError
    from .mcp_app1_tool_lifecycle_input_streaming import (
        McpApp1ToolLifecycleInputStreaming as McpApp1ToolLifecycleInputStreaming,
    )
    from .mcp_app1_tool_lifecycle_running import McpApp1ToolLifecycleRunning as McpApp1ToolLifecycleRunning
    from .mcp_app_host_event import McpAppHostEvent as McpAppHostEvent
    from .mcp_app_host_request import McpAppHostRequest as McpAppHostRequest
    from .mcp_app_host_request_prompts_list import McpAppHostRequestPromptsList as McpAppHostRequestPromptsList
    from .mcp_app_host_request_resources_list import McpAppHostRequestResourcesList as McpAppHostRequestResourcesList
    from .mcp_app_host_request_resources_read import McpAppHostRequestResourcesRead as McpAppHostRequestResourcesRead
    from .mcp_app_host_request_resources_read_params import (
        McpAppHostRequestResourcesReadParams as McpAppHostRequestResourcesReadParams,
    )
    from .mcp_app_host_request_resources_templates_list import (
        McpAppHostRequestResourcesTemplatesList as McpAppHostRequestResourcesTemplatesList,
    )
    from .mcp_app_host_request_tools_call import McpAppHostRequestToolsCall as McpAppHostRequestToolsCall
    from .mcp_app_host_request_tools_call_params import (
        McpAppHostRequestToolsCallParams as McpAppHostRequestToolsCallParams,
    )
    from .mcp_app_host_request_tools_call_params_task import (
        McpAppHostRequestToolsCallParamsTask as McpAppHostRequestToolsCallParamsTask,
    )
    from .mcp_app_host_request_tools_list import McpAppHostRequestToolsList as McpAppHostRequestToolsList
    from .mcp_app_host_request_ui_update_model_context import (
        McpAppHostRequestUiUpdateModelContext as McpAppHostRequestUiUpdateModelContext,
    )
    from .mcp_app_host_request_ui_update_model_context_params import (
        McpAppHostRequestUiUpdateModelContextParams as McpAppHostRequestUiUpdateModelContextParams,
    )
    from .mcp_auth_remove_result import McpAuthRemoveResult as McpAuthRemoveResult
    from .mcp_auth_start_result import McpAuthStartResult as McpAuthStartResult
    from .mcp_config import McpConfig as McpConfig
    from .mcp_config_not_enabled import McpConfigNotEnabled as McpConfigNotEnabled
    from .mcp_content import McpContent as McpContent
    from .mcp_content_audio import McpContentAudio as McpContentAudio
    from .mcp_content_image import McpContentImage as McpContentImage
    from .mcp_content_resource import McpContentResource as McpContentResource
    from .mcp_content_resource_info import McpContentResourceInfo as McpContentResourceInfo
    from .mcp_content_resource_info_with_blob import McpContentResourceInfoWithBlob as McpContentResourceInfoWithBlob
    from .mcp_content_resource_info_with_text import McpContentResourceInfoWithText as McpContentResourceInfoWithText
    from .mcp_content_resource_link import McpContentResourceLink as McpContentResourceLink
    from .mcp_content_resource_link_icon import McpContentResourceLinkIcon as McpContentResourceLinkIcon
    from .mcp_content_text import McpContentText as McpContentText
    from .mcp_content_text_annotations import McpContentTextAnnotations as McpContentTextAnnotations
    from .mcp_event_properties import McpEventProperties as McpEventProperties
    from .mcp_list_params import McpListParams as McpListParams
    from .mcp_local_config import McpLocalConfig as McpLocalConfig
    from .mcp_oauth_config import McpOAuthConfig as McpOAuthConfig
    from .mcp_related_task import McpRelatedTask as McpRelatedTask
    from .mcp_remote_config import McpRemoteConfig as McpRemoteConfig
    from .mcp_remote_config_credential import McpRemoteConfigCredential as McpRemoteConfigCredential
    from .mcp_remote_config_credential_bearer import McpRemoteConfigCredentialBearer as McpRemoteConfigCredentialBearer
    from .mcp_remote_config_credential_header import McpRemoteConfigCredentialHeader as McpRemoteConfigCredentialHeader
    from .mcp_remote_config_credential_query import McpRemoteConfigCredentialQuery as McpRemoteConfigCredentialQuery
    from .mcp_request_meta import McpRequestMeta as McpRequestMeta
    from .mcp_resource import McpResource as McpResource
    from .mcp_status import MCPStatus as MCPStatus
    from .mcp_status_connected import MCPStatusConnected as MCPStatusConnected
    from .mcp_status_connecting import MCPStatusConnecting as MCPStatusConnecting
    from .mcp_status_disabled import MCPStatusDisabled as MCPStatusDisabled
    from .mcp_status_disconnected import MCPStatusDisconnected as MCPStatusDisconnected
    from .mcp_status_failed import MCPStatusFailed as MCPStatusFailed
    from .mcp_status_needs_auth import MCPStatusNeedsAuth as MCPStatusNeedsAuth
    from .mcp_status_needs_client_registration import (
        MCPStatusNeedsClientRegistration as MCPStatusNeedsClientRegistration,
    )
    from .memory_agent_override import MemoryAgentOverride as MemoryAgentOverride
    from .message import Message as Message
    from .message_aborted_error_body import MessageAbortedErrorBody as MessageAbortedErrorBody
    from .message_aborted_error_data import MessageAbortedErrorData as MessageAbortedErrorData
    from .message_aborted_error_data_cancellation import (
        MessageAbortedErrorDataCancellation as MessageAbortedErrorDataCancellation,
    )
    from .message_error import MessageError as MessageError
    from .message_event_properties import MessageEventProperties as MessageEventProperties
    from .message_output_length_error_body import MessageOutputLengthErrorBody as MessageOutputLengthErrorBody
    from .message_output_length_error_data import MessageOutputLengthErrorData as MessageOutputLengthErrorData
    from .message_with_parts import MessageWithParts as MessageWithParts
    from .mission import Mission as Mission
    from .mission_activity_cursor_result import MissionActivityCursorResult as MissionActivityCursorResult
    from .mission_activity_cursor_task import MissionActivityCursorTask as MissionActivityCursorTask
    from .mission_completion import MissionCompletion as MissionCompletion
    from .mission_dispatch_result import MissionDispatchResult as MissionDispatchResult
    from .mission_pending_prompt import MissionPendingPrompt as MissionPendingPrompt
    from .mission_skill_catalog_issue import MissionSkillCatalogIssue as MissionSkillCatalogIssue
    from .mission_skill_catalog_mission_skill import MissionSkillCatalogMissionSkill as MissionSkillCatalogMissionSkill
    from .mission_skill_catalog_result import MissionSkillCatalogResult as MissionSkillCatalogResult
    from .mission_skill_directory_result import MissionSkillDirectoryResult as MissionSkillDirectoryResult
    from .mission_skill_settings_mission_skill import (
        MissionSkillSettingsMissionSkill as MissionSkillSettingsMissionSkill,
    )
    from .mission_skill_settings_result import MissionSkillSettingsResult as MissionSkillSettingsResult
    from .mission_skill_settings_roots import MissionSkillSettingsRoots as MissionSkillSettingsRoots
    from .mission_status import MissionStatus as MissionStatus
    from .mission_task import MissionTask as MissionTask
    from .mission_task_stats import MissionTaskStats as MissionTaskStats
    from .modalities import Modalities as Modalities
    from .model_image_input_too_large_error_body import (
        ModelImageInputTooLargeErrorBody as ModelImageInputTooLargeErrorBody,
    )
    from .model_image_input_too_large_error_data import (
        ModelImageInputTooLargeErrorData as ModelImageInputTooLargeErrorData,
    )
    from .model_image_input_too_large_error_data_blank_margin_crop import (
        ModelImageInputTooLargeErrorDataBlankMarginCrop as ModelImageInputTooLargeErrorDataBlankMarginCrop,
    )
    from .model_info import ModelInfo as ModelInfo
    from .model_info_api import ModelInfoApi as ModelInfoApi
    from .model_info_capabilities import ModelInfoCapabilities as ModelInfoCapabilities
    from .model_info_capabilities_interleaved import (
        ModelInfoCapabilitiesInterleaved as ModelInfoCapabilitiesInterleaved,
    )
    from .model_info_cost import ModelInfoCost as ModelInfoCost
    from .model_info_cost_experimental_over200_k import (
        ModelInfoCostExperimentalOver200K as ModelInfoCostExperimentalOver200K,
    )
    from .model_info_limit import ModelInfoLimit as ModelInfoLimit
    from .model_info_transform import ModelInfoTransform as ModelInfoTransform
    from .model_info_transform_sampling import ModelInfoTransformSampling as ModelInfoTransformSampling
    from .model_ref import ModelRef as ModelRef
    from .ms_teams_channel_config import MSTeamsChannelConfig as MSTeamsChannelConfig
    from .native_agent_override import NativeAgentOverride as NativeAgentOverride
    from .network_config import NetworkConfig as NetworkConfig
    from .network_proxy_config import NetworkProxyConfig as NetworkProxyConfig
    from .network_proxy_test_response import NetworkProxyTestResponse as NetworkProxyTestResponse
    from .nextcloud_talk_channel_config import NextcloudTalkChannelConfig as NextcloudTalkChannelConfig
    from .nostr_channel_config import NostrChannelConfig as NostrChannelConfig
    from .notebook_cell import NotebookCell as NotebookCell
    from .notebook_cell_code import NotebookCellCode as NotebookCellCode
    from .notebook_cell_code_output import NotebookCellCodeOutput as NotebookCellCodeOutput
    from .notebook_cell_code_output_markdown import NotebookCellCodeOutputMarkdown as NotebookCellCodeOutputMarkdown
    from .notebook_cell_code_output_media import NotebookCellCodeOutputMedia as NotebookCellCodeOutputMedia
    from .notebook_cell_code_output_text import NotebookCellCodeOutputText as NotebookCellCodeOutputText
    from .notebook_cell_markdown import NotebookCellMarkdown as NotebookCellMarkdown
    from .oauth import OAuth as OAuth
    from .observation_failure import ObservationFailure as ObservationFailure
    from .official_open_router_key_ledger import OfficialOpenRouterKeyLedger as OfficialOpenRouterKeyLedger
    from .official_open_router_key_usage import OfficialOpenRouterKeyUsage as OfficialOpenRouterKeyUsage
    from .official_usage_reconciliation import OfficialUsageReconciliation as OfficialUsageReconciliation
    from .official_usage_result import OfficialUsageResult as OfficialUsageResult
    from .official_usage_source import OfficialUsageSource as OfficialUsageSource
    from .official_usage_source_credits import OfficialUsageSourceCredits as OfficialUsageSourceCredits
    from .official_usage_source_period import OfficialUsageSourcePeriod as OfficialUsageSourcePeriod
    from .official_usage_tokens import OfficialUsageTokens as OfficialUsageTokens
    from .ok_result import OkResult as OkResult
    from .output_format import OutputFormat as OutputFormat
    from .output_format_json_schema import OutputFormatJsonSchema as OutputFormatJsonSchema
    from .output_format_text import OutputFormatText as OutputFormatText
    from .owned_prompt_session import OwnedPromptSession as OwnedPromptSession
    from .package_generation import PackageGeneration as PackageGeneration
    from .package_generation_heterogeneous_import import (
        PackageGenerationHeterogeneousImport as PackageGenerationHeterogeneousImport,
    )
    from .package_generation_sdk_authoring import PackageGenerationSdkAuthoring as PackageGenerationSdkAuthoring
    from .package_revision import PackageRevision as PackageRevision
    from .panel_knowledge_memory_list_item import PanelKnowledgeMemoryListItem as PanelKnowledgeMemoryListItem
    from .panel_knowledge_memory_result import PanelKnowledgeMemoryResult as PanelKnowledgeMemoryResult
    from .panel_knowledge_memory_search_item import PanelKnowledgeMemorySearchItem as PanelKnowledgeMemorySearchItem
    from .panel_message_attachment import PanelMessageAttachment as PanelMessageAttachment
    from .panel_message_stream_event import PanelMessageStreamEvent as PanelMessageStreamEvent
    from .panel_message_stream_event_done import PanelMessageStreamEventDone as PanelMessageStreamEventDone
    from .panel_message_stream_event_start import PanelMessageStreamEventStart as PanelMessageStreamEventStart
    from .panel_message_stream_event_tool import PanelMessageStreamEventTool as PanelMessageStreamEventTool
    from .panel_reply import PanelReply as PanelReply
    from .panel_reply_attachment import PanelReplyAttachment as PanelReplyAttachment
    from .panel_reply_local_action import PanelReplyLocalAction as PanelReplyLocalAction
    from .panel_reply_local_action_invalidate_session import (
        PanelReplyLocalActionInvalidateSession as PanelReplyLocalActionInvalidateSession,
    )
    from .panel_reply_local_action_select_session import (
        PanelReplyLocalActionSelectSession as PanelReplyLocalActionSelectSession,
    )
    from .panel_reply_local_action_select_task import PanelReplyLocalActionSelectTask as PanelReplyLocalActionSelectTask
    from .panel_reply_tool_result_ref import PanelReplyToolResultRef as PanelReplyToolResultRef
    from .part import Part as Part
    from .part_error_part import PartErrorPart as PartErrorPart
    from .part_input import PartInput as PartInput
    from .part_time import PartTime as PartTime
    from .patch_part import PatchPart as PatchPart
    from .path_info import PathInfo as PathInfo
    from .path_issue import PathIssue as PathIssue
    from .pending_question import PendingQuestion as PendingQuestion
    from .permission_config import PermissionConfig as PermissionConfig
    from .permission_grant import PermissionGrant as PermissionGrant
    from .permission_history_item import PermissionHistoryItem as PermissionHistoryItem
    from .permission_reply_result import PermissionReplyResult as PermissionReplyResult
    from .permission_request import PermissionRequest as PermissionRequest
    from .permission_rule import PermissionRule as PermissionRule
    from .pixel_size import PixelSize as PixelSize
    from .planned_task import PlannedTask as PlannedTask
    from .position import Position as Position
    from .preview_capture_capture import PreviewCaptureCapture as PreviewCaptureCapture
    from .preview_capture_capture_requested_viewport import (
        PreviewCaptureCaptureRequestedViewport as PreviewCaptureCaptureRequestedViewport,
    )
    from .preview_capture_capture_viewport import PreviewCaptureCaptureViewport as PreviewCaptureCaptureViewport
    from .preview_capture_result import PreviewCaptureResult as PreviewCaptureResult
    from .preview_target import PreviewTarget as PreviewTarget
    from .preview_target_candidate import PreviewTargetCandidate as PreviewTargetCandidate
    from .preview_target_latest_evidence_ids import PreviewTargetLatestEvidenceIDs as PreviewTargetLatestEvidenceIDs
    from .preview_viewport import PreviewViewport as PreviewViewport
    from .process_authority import ProcessAuthority as ProcessAuthority
    from .process_authority_host import ProcessAuthorityHost as ProcessAuthorityHost
    from .process_authority_task import ProcessAuthorityTask as ProcessAuthorityTask
    from .project import Project as Project
    from .project_commands import ProjectCommands as ProjectCommands
    from .project_delete_result import ProjectDeleteResult as ProjectDeleteResult
    from .project_discovery import ProjectDiscovery as ProjectDiscovery
    from .project_icon import ProjectIcon as ProjectIcon
    from .project_init_git_result import ProjectInitGitResult as ProjectInitGitResult
    from .project_scope import ProjectScope as ProjectScope
    from .project_summary import ProjectSummary as ProjectSummary
    from .project_time import ProjectTime as ProjectTime
    from .project_worktree import ProjectWorktree as ProjectWorktree
    from .prompt_budget_overflow_error_body import PromptBudgetOverflowErrorBody as PromptBudgetOverflowErrorBody
    from .prompt_budget_overflow_error_data import PromptBudgetOverflowErrorData as PromptBudgetOverflowErrorData
    from .provider import Provider as Provider
    from .provider_account_usage import ProviderAccountUsage as ProviderAccountUsage
    from .provider_account_usage_response import ProviderAccountUsageResponse as ProviderAccountUsageResponse
    from .provider_account_usage_response_not_ok import (
        ProviderAccountUsageResponseNotOk as ProviderAccountUsageResponseNotOk,
    )
    from .provider_account_usage_response_not_ok_error import (
        ProviderAccountUsageResponseNotOkError as ProviderAccountUsageResponseNotOkError,
    )
    from .provider_account_usage_response_ok import ProviderAccountUsageResponseOk as ProviderAccountUsageResponseOk
    from .provider_auth_authorization import ProviderAuthAuthorization as ProviderAuthAuthorization
    from .provider_auth_error_body import ProviderAuthErrorBody as ProviderAuthErrorBody
    from .provider_auth_error_data import ProviderAuthErrorData as ProviderAuthErrorData
    from .provider_auth_method import ProviderAuthMethod as ProviderAuthMethod
    from .provider_auth_prompt import ProviderAuthPrompt as ProviderAuthPrompt
    from .provider_auth_prompt_select import ProviderAuthPromptSelect as ProviderAuthPromptSelect
    from .provider_auth_prompt_select_option import ProviderAuthPromptSelectOption as ProviderAuthPromptSelectOption
    from .provider_auth_prompt_text import ProviderAuthPromptText as ProviderAuthPromptText
    from .provider_config import ProviderConfig as ProviderConfig
    from .provider_config_model import ProviderConfigModel as ProviderConfigModel
    from .provider_config_model_cost import ProviderConfigModelCost as ProviderConfigModelCost
    from .provider_config_model_cost_context_over200_k import (
        ProviderConfigModelCostContextOver200K as ProviderConfigModelCostContextOver200K,
    )
    from .provider_config_model_experimental import ProviderConfigModelExperimental as ProviderConfigModelExperimental
    from .provider_config_model_experimental_mode import (
        ProviderConfigModelExperimentalMode as ProviderConfigModelExperimentalMode,
    )
    from .provider_config_model_experimental_mode_cost import (
        ProviderConfigModelExperimentalModeCost as ProviderConfigModelExperimentalModeCost,
    )
    from .provider_config_model_experimental_mode_provider import (
        ProviderConfigModelExperimentalModeProvider as ProviderConfigModelExperimentalModeProvider,
    )
    from .provider_config_model_interleaved import ProviderConfigModelInterleaved as ProviderConfigModelInterleaved
    from .provider_config_model_modalities import ProviderConfigModelModalities as ProviderConfigModelModalities
    from .provider_config_model_provider import ProviderConfigModelProvider as ProviderConfigModelProvider
    from .provider_config_model_variant import ProviderConfigModelVariant as ProviderConfigModelVariant
    from .provider_config_options import ProviderConfigOptions as ProviderConfigOptions
    from .provider_discover_models_result import ProviderDiscoverModelsResult as ProviderDiscoverModelsResult
    from .provider_issue import ProviderIssue as ProviderIssue
    from .provider_list_result import ProviderListResult as ProviderListResult
    from .provider_models_refresh_provider import ProviderModelsRefreshProvider as ProviderModelsRefreshProvider
    from .provider_models_refresh_result import ProviderModelsRefreshResult as ProviderModelsRefreshResult
    from .provider_monetary_balance_usage import ProviderMonetaryBalanceUsage as ProviderMonetaryBalanceUsage
    from .provider_rate_limit_window import ProviderRateLimitWindow as ProviderRateLimitWindow
    from .provider_rate_limits_usage import ProviderRateLimitsUsage as ProviderRateLimitsUsage
    from .provider_rate_limits_usage_credits import ProviderRateLimitsUsageCredits as ProviderRateLimitsUsageCredits
    from .provider_refresh_result import ProviderRefreshResult as ProviderRefreshResult
    from .provider_removal_receipt import ProviderRemovalReceipt as ProviderRemovalReceipt
    from .provider_removal_receipt_residue_item import (
        ProviderRemovalReceiptResidueItem as ProviderRemovalReceiptResidueItem,
    )
    from .provider_test_result import ProviderTestResult as ProviderTestResult
    from .pty import Pty as Pty
    from .pty_event_properties import PtyEventProperties as PtyEventProperties
    from .pty_output_event import PtyOutputEvent as PtyOutputEvent
    from .pty_output_event_cursor import PtyOutputEventCursor as PtyOutputEventCursor
    from .pty_output_event_data import PtyOutputEventData as PtyOutputEventData
    from .pty_output_event_exit import PtyOutputEventExit as PtyOutputEventExit
    from .pty_update_size import PtyUpdateSize as PtyUpdateSize
    from .qq_bot_channel_config import QQBotChannelConfig as QQBotChannelConfig
    from .question_expiry import QuestionExpiry as QuestionExpiry
    from .question_info import QuestionInfo as QuestionInfo
    from .question_option import QuestionOption as QuestionOption
    from .question_request import QuestionRequest as QuestionRequest
    from .question_request_automatic import QuestionRequestAutomatic as QuestionRequestAutomatic
    from .question_request_tool import QuestionRequestTool as QuestionRequestTool
    from .raft_channel_config import RaftChannelConfig as RaftChannelConfig
    from .range import Range as Range
    from .reasoning_part import ReasoningPart as ReasoningPart
    from .reef_channel_config import ReefChannelConfig as ReefChannelConfig
    from .region_binding import RegionBinding as RegionBinding
    from .region_binding_implementation import RegionBindingImplementation as RegionBindingImplementation
    from .region_binding_source import RegionBindingSource as RegionBindingSource
    from .region_comparison import RegionComparison as RegionComparison
    from .region_locator import RegionLocator as RegionLocator
    from .region_locator_data_oc_region import RegionLocatorDataOcRegion as RegionLocatorDataOcRegion
    from .region_locator_role import RegionLocatorRole as RegionLocatorRole
    from .region_locator_selector import RegionLocatorSelector as RegionLocatorSelector
    from .region_locator_test_id import RegionLocatorTestId as RegionLocatorTestId
    from .requirement import Requirement as Requirement
    from .requirement_acceptance import RequirementAcceptance as RequirementAcceptance
    from .resource_source import ResourceSource as ResourceSource
    from .retry_part import RetryPart as RetryPart
    from .server_config import ServerConfig as ServerConfig
    from .session import Session as Session
    from .session_activity import SessionActivity as SessionActivity
    from .session_activity_file import SessionActivityFile as SessionActivityFile
    from .session_activity_part_error import SessionActivityPartError as SessionActivityPartError
    from .session_activity_patch import SessionActivityPatch as SessionActivityPatch
    from .session_activity_source_document import SessionActivitySourceDocument as SessionActivitySourceDocument
    from .session_activity_source_file import SessionActivitySourceFile as SessionActivitySourceFile
    from .session_activity_source_file_range import SessionActivitySourceFileRange as SessionActivitySourceFileRange
    from .session_activity_source_url import SessionActivitySourceUrl as SessionActivitySourceUrl
    from .session_activity_text import SessionActivityText as SessionActivityText
    from .session_activity_tool import SessionActivityTool as SessionActivityTool
    from .session_agent_override import SessionAgentOverride as SessionAgentOverride
    from .session_agent_overrides import SessionAgentOverrides as SessionAgentOverrides
    from .session_config import SessionConfig as SessionConfig
    from .session_config_update_expert_squad import SessionConfigUpdateExpertSquad as SessionConfigUpdateExpertSquad
    from .session_config_update_expert_squad_agent import (
        SessionConfigUpdateExpertSquadAgent as SessionConfigUpdateExpertSquadAgent,
    )
    from .session_config_update_prompt_profile import (
        SessionConfigUpdatePromptProfile as SessionConfigUpdatePromptProfile,
    )
    from .session_config_update_runtime_template import (
        SessionConfigUpdateRuntimeTemplate as SessionConfigUpdateRuntimeTemplate,
    )
    from .session_conversation import SessionConversation as SessionConversation
    from .session_conversation_board import SessionConversationBoard as SessionConversationBoard
    from .session_conversation_board_change import SessionConversationBoardChange as SessionConversationBoardChange
    from .session_conversation_board_composer_references import (
        SessionConversationBoardComposerReferences as SessionConversationBoardComposerReferences,
    )
    from .session_delete_residue_item import SessionDeleteResidueItem as SessionDeleteResidueItem
    from .session_delete_result import SessionDeleteResult as SessionDeleteResult
    from .session_event import SessionEvent as SessionEvent
    from .session_event_properties import SessionEventProperties as SessionEventProperties
    from .session_history_page import SessionHistoryPage as SessionHistoryPage
    from .session_result import SessionResult as SessionResult
    from .session_share import SessionShare as SessionShare
    from .session_status import SessionStatus as SessionStatus
    from .session_status_idle import SessionStatusIdle as SessionStatusIdle
    from .session_status_retry import SessionStatusRetry as SessionStatusRetry
    from .session_status_streaming import SessionStatusStreaming as SessionStatusStreaming
    from .session_status_terminal import SessionStatusTerminal as SessionStatusTerminal
    from .session_summary import SessionSummary as SessionSummary
    from .session_time import SessionTime as SessionTime
    from .session_topology import SessionTopology as SessionTopology
    from .session_topology_edge import SessionTopologyEdge as SessionTopologyEdge
    from .session_topology_node import SessionTopologyNode as SessionTopologyNode
    from .session_update_time import SessionUpdateTime as SessionUpdateTime
    from .signal_channel_config import SignalChannelConfig as SignalChannelConfig
    from .skill import Skill as Skill
    from .skill_auto_detect import SkillAutoDetect as SkillAutoDetect
    from .skill_auto_detect_task_signals import SkillAutoDetectTaskSignals as SkillAutoDetectTaskSignals
    from .skill_bundle import SkillBundle as SkillBundle
    from .skill_bundle_file import SkillBundleFile as SkillBundleFile
    from .skill_directories_result import SkillDirectoriesResult as SkillDirectoriesResult
    from .skill_import_file_file import SkillImportFileFile as SkillImportFileFile
    from .skill_import_file_result import SkillImportFileResult as SkillImportFileResult
    from .skill_install_result import SkillInstallResult as SkillInstallResult
    from .skill_issue import SkillIssue as SkillIssue
    from .skill_market_item import SkillMarketItem as SkillMarketItem
    from .skill_mounts_agent import SkillMountsAgent as SkillMountsAgent
    from .skill_mounts_matrix_item import SkillMountsMatrixItem as SkillMountsMatrixItem
    from .skill_mounts_matrix_item_grant import SkillMountsMatrixItemGrant as SkillMountsMatrixItemGrant
    from .skill_mounts_result import SkillMountsResult as SkillMountsResult
    from .skill_mounts_skill import SkillMountsSkill as SkillMountsSkill
    from .skill_risk import SkillRisk as SkillRisk
    from .skill_set_mount_override_input import SkillSetMountOverrideInput as SkillSetMountOverrideInput
    from .skill_set_mount_override_input_project import (
        SkillSetMountOverrideInputProject as SkillSetMountOverrideInputProject,
    )
    from .skill_set_mount_override_input_session import (
        SkillSetMountOverrideInputSession as SkillSetMountOverrideInputSession,
    )
    from .skill_update_result import SkillUpdateResult as SkillUpdateResult
    from .slack_channel_config import SlackChannelConfig as SlackChannelConfig
    from .sms_channel_config import SMSChannelConfig as SMSChannelConfig
    from .snapshot_empty_tree_error_body import SnapshotEmptyTreeErrorBody as SnapshotEmptyTreeErrorBody
    from .snapshot_empty_tree_error_data import SnapshotEmptyTreeErrorData as SnapshotEmptyTreeErrorData
    from .snapshot_integrity_error_body import SnapshotIntegrityErrorBody as SnapshotIntegrityErrorBody
    from .snapshot_integrity_error_data import SnapshotIntegrityErrorData as SnapshotIntegrityErrorData
    from .snapshot_part import SnapshotPart as SnapshotPart
    from .source_document_part import SourceDocumentPart as SourceDocumentPart
    from .source_file_part import SourceFilePart as SourceFilePart
    from .source_file_range import SourceFileRange as SourceFileRange
    from .source_url_part import SourceUrlPart as SourceUrlPart
    from .start_time import StartTime as StartTime
    from .step_finish_part import StepFinishPart as StepFinishPart
    from .step_start_part import StepStartPart as StepStartPart
    from .structured_output_payload_error_body import (
        StructuredOutputPayloadErrorBody as StructuredOutputPayloadErrorBody,
    )
    from .structured_output_payload_error_data import (
        StructuredOutputPayloadErrorData as StructuredOutputPayloadErrorData,
    )
    from .symbol import Symbol as Symbol
    from .symbol_location import SymbolLocation as SymbolLocation
    from .symbol_source import SymbolSource as SymbolSource
    from .synology_chat_channel_config import SynologyChatChannelConfig as SynologyChatChannelConfig
    from .task import Task as Task
    from .task_attachment import TaskAttachment as TaskAttachment
    from .task_binding import TaskBinding as TaskBinding
    from .task_board import TaskBoard as TaskBoard
    from .task_board_architect import TaskBoardArchitect as TaskBoardArchitect
    from .task_board_architect_decision import TaskBoardArchitectDecision as TaskBoardArchitectDecision
    from .task_board_artifact import TaskBoardArtifact as TaskBoardArtifact
    from .task_board_brief import TaskBoardBrief as TaskBoardBrief
    from .task_board_channel import TaskBoardChannel as TaskBoardChannel
    from .task_board_overview import TaskBoardOverview as TaskBoardOverview
    from .task_board_overview_controls import TaskBoardOverviewControls as TaskBoardOverviewControls
    from .task_board_overview_current_failure import TaskBoardOverviewCurrentFailure as TaskBoardOverviewCurrentFailure
    from .task_board_overview_next_step import TaskBoardOverviewNextStep as TaskBoardOverviewNextStep
    from .task_board_process_incident import TaskBoardProcessIncident as TaskBoardProcessIncident
    from .task_board_process_incident_affected_execution import (
        TaskBoardProcessIncidentAffectedExecution as TaskBoardProcessIncidentAffectedExecution,
    )
    from .task_brief import TaskBrief as TaskBrief
    from .task_brief_goal import TaskBriefGoal as TaskBriefGoal
    from .task_budget import TaskBudget as TaskBudget
    from .task_cancellation import TaskCancellation as TaskCancellation
    from .task_cancellation_cancelled import TaskCancellationCancelled as TaskCancellationCancelled
    from .task_cancellation_cancelling import TaskCancellationCancelling as TaskCancellationCancelling
    from .task_checks import TaskChecks as TaskChecks
    from .task_checks_artifact import TaskChecksArtifact as TaskChecksArtifact
    from .task_checks_code_quality import TaskChecksCodeQuality as TaskChecksCodeQuality
    from .task_checks_judge import TaskChecksJudge as TaskChecksJudge
    from .task_checks_named_item import TaskChecksNamedItem as TaskChecksNamedItem
    from .task_checks_playwright import TaskChecksPlaywright as TaskChecksPlaywright
    from .task_checks_playwright_viewport import TaskChecksPlaywrightViewport as TaskChecksPlaywrightViewport
    from .task_checks_startup import TaskChecksStartup as TaskChecksStartup
    from .task_checks_ui_review import TaskChecksUiReview as TaskChecksUiReview
    from .task_checks_visual import TaskChecksVisual as TaskChecksVisual
    from .task_completion_decision import TaskCompletionDecision as TaskCompletionDecision
    from .task_conversation import TaskConversation as TaskConversation
    from .task_create_result import TaskCreateResult as TaskCreateResult
    from .task_event import TaskEvent as TaskEvent
    from .task_event_page import TaskEventPage as TaskEventPage
    from .task_event_properties import TaskEventProperties as TaskEventProperties
    from .task_history_page import TaskHistoryPage as TaskHistoryPage
    from .task_ingress import TaskIngress as TaskIngress
    from .task_ingress_activation import TaskIngressActivation as TaskIngressActivation
    from .task_ingress_decision import TaskIngressDecision as TaskIngressDecision
    from .task_ingress_projection import TaskIngressProjection as TaskIngressProjection
    from .task_ingress_projection_cancelling import TaskIngressProjectionCancelling as TaskIngressProjectionCancelling
    from .task_ingress_projection_exhausted import TaskIngressProjectionExhausted as TaskIngressProjectionExhausted
    from .task_ingress_projection_host_fault import TaskIngressProjectionHostFault as TaskIngressProjectionHostFault
    from .task_ingress_projection_leased import TaskIngressProjectionLeased as TaskIngressProjectionLeased
    from .task_ingress_projection_ready import TaskIngressProjectionReady as TaskIngressProjectionReady
    from .task_ingress_projection_reconcile_required import (
        TaskIngressProjectionReconcileRequired as TaskIngressProjectionReconcileRequired,
    )
    from .task_ingress_projection_resolved import TaskIngressProjectionResolved as TaskIngressProjectionResolved
    from .task_ingress_projection_terminal_inapplicable import (
        TaskIngressProjectionTerminalInapplicable as TaskIngressProjectionTerminalInapplicable,
    )
    from .task_ingress_projection_waiting import TaskIngressProjectionWaiting as TaskIngressProjectionWaiting
    from .task_ingresses import TaskIngresses as TaskIngresses
    from .task_ingresses_available import TaskIngressesAvailable as TaskIngressesAvailable
    from .task_ingresses_unavailable import TaskIngressesUnavailable as TaskIngressesUnavailable
    from .task_inject_result import TaskInjectResult as TaskInjectResult
    from .task_list import TaskList as TaskList
    from .task_list_item import TaskListItem as TaskListItem
    from .task_list_summary import TaskListSummary as TaskListSummary
    from .task_message_result import TaskMessageResult as TaskMessageResult
    from .task_message_user_message import TaskMessageUserMessage as TaskMessageUserMessage
    from .task_operator_model_context_result import TaskOperatorModelContextResult as TaskOperatorModelContextResult
    from .task_package_revision_binding import TaskPackageRevisionBinding as TaskPackageRevisionBinding
    from .task_progress import TaskProgress as TaskProgress
    from .task_progress_snapshot import TaskProgressSnapshot as TaskProgressSnapshot
    from .task_rewind_anchor import TaskRewindAnchor as TaskRewindAnchor
    from .task_rewind_anchor_cursor_time import TaskRewindAnchorCursorTime as TaskRewindAnchorCursorTime
    from .task_rewind_anchor_message import TaskRewindAnchorMessage as TaskRewindAnchorMessage
    from .task_rewind_result import TaskRewindResult as TaskRewindResult
    from .task_session_cancel_result import TaskSessionCancelResult as TaskSessionCancelResult
    from .task_session_conversation import TaskSessionConversation as TaskSessionConversation
    from .task_session_operator_steer_result import TaskSessionOperatorSteerResult as TaskSessionOperatorSteerResult
    from .task_status import TaskStatus as TaskStatus
    from .task_status_activity import TaskStatusActivity as TaskStatusActivity
    from .task_status_goal import TaskStatusGoal as TaskStatusGoal
    from .task_status_time import TaskStatusTime as TaskStatusTime
    from .task_summary import TaskSummary as TaskSummary
    from .task_time import TaskTime as TaskTime
    from .telegram_channel_config import TelegramChannelConfig as TelegramChannelConfig
    from .terminal_config import TerminalConfig as TerminalConfig
    from .terminal_profile import TerminalProfile as TerminalProfile
    from .terminal_profile_config import TerminalProfileConfig as TerminalProfileConfig
    from .terminal_profile_list import TerminalProfileList as TerminalProfileList
    from .text_match import TextMatch as TextMatch
    from .text_match_submatch import TextMatchSubmatch as TextMatchSubmatch
    from .text_part import TextPart as TextPart
    from .text_part_input import TextPartInput as TextPartInput
    from .timestamps import Timestamps as Timestamps
    from .tlon_channel_config import TlonChannelConfig as TlonChannelConfig
    from .todo import Todo as Todo
    from .token_usage import TokenUsage as TokenUsage
    from .tool_failure_cause import ToolFailureCause as ToolFailureCause
    from .tool_list_item import ToolListItem as ToolListItem
    from .tool_part import ToolPart as ToolPart
    from .tool_schema_budget_error_body import ToolSchemaBudgetErrorBody as ToolSchemaBudgetErrorBody
    from .tool_schema_budget_error_data import ToolSchemaBudgetErrorData as ToolSchemaBudgetErrorData
    from .tool_state import ToolState as ToolState
    from .tool_state_completed import ToolStateCompleted as ToolStateCompleted
    from .tool_state_completed_time import ToolStateCompletedTime as ToolStateCompletedTime
    from .tool_state_error import ToolStateError as ToolStateError
    from .tool_state_error_time import ToolStateErrorTime as ToolStateErrorTime
    from .tool_state_pending import ToolStatePending as ToolStatePending
    from .tool_state_running import ToolStateRunning as ToolStateRunning
    from .trace import Trace as Trace
    from .trace_event import TraceEvent as TraceEvent
    from .turn_artifacts import TurnArtifacts as TurnArtifacts
    from .turn_artifacts_task import TurnArtifactsTask as TurnArtifactsTask
    from .twitch_channel_config import TwitchChannelConfig as TwitchChannelConfig
    from .unarchive_input import UnarchiveInput as UnarchiveInput
    from .unknown_error_body import UnknownErrorBody as UnknownErrorBody
    from .uploaded_file import UploadedFile as UploadedFile
    from .usage_billing_coverage import UsageBillingCoverage as UsageBillingCoverage
    from .usage_bucket import UsageBucket as UsageBucket
    from .usage_comparison import UsageComparison as UsageComparison
    from .usage_model_row import UsageModelRow as UsageModelRow
    from .usage_provider_row import UsageProviderRow as UsageProviderRow
    from .usage_statistics import UsageStatistics as UsageStatistics
    from .usage_statistics_current import UsageStatisticsCurrent as UsageStatisticsCurrent
    from .usage_summary import UsageSummary as UsageSummary
    from .usage_token_totals import UsageTokenTotals as UsageTokenTotals
    from .user_input import UserInput as UserInput
    from .user_message import UserMessage as UserMessage
    from .user_message_summary import UserMessageSummary as UserMessageSummary
    from .validation_issue import ValidationIssue as ValidationIssue
    from .vcs_branch import VcsBranch as VcsBranch
    from .vcs_commit_message_stream_event import VcsCommitMessageStreamEvent as VcsCommitMessageStreamEvent
    from .vcs_commit_message_stream_event_delta import (
        VcsCommitMessageStreamEventDelta as VcsCommitMessageStreamEventDelta,
    )
    from .vcs_commit_message_stream_event_done import VcsCommitMessageStreamEventDone as VcsCommitMessageStreamEventDone
    from .vcs_commit_message_stream_event_error import (
        VcsCommitMessageStreamEventError as VcsCommitMessageStreamEventError,
    )
    from .vcs_commit_result import VcsCommitResult as VcsCommitResult
    from .vcs_file_diff import VcsFileDiff as VcsFileDiff
    from .vcs_info import VcsInfo as VcsInfo
    from .vcs_push_result import VcsPushResult as VcsPushResult
    from .virtual_workflow import VirtualWorkflow as VirtualWorkflow
    from .virtual_workflow_node import VirtualWorkflowNode as VirtualWorkflowNode
    from .we_com_channel_config import WeComChannelConfig as WeComChannelConfig
    from .well_known_auth import WellKnownAuth as WellKnownAuth
    from .whatsapp_channel_config import WhatsappChannelConfig as WhatsappChannelConfig
    from .work_capability_settings import WorkCapabilitySettings as WorkCapabilitySettings
    from .work_ledger_event import WorkLedgerEvent as WorkLedgerEvent
    from .work_ledger_event_changed import WorkLedgerEventChanged as WorkLedgerEventChanged
    from .work_ledger_event_connected import WorkLedgerEventConnected as WorkLedgerEventConnected
    from .work_ledger_event_conversation_handoff import (
        WorkLedgerEventConversationHandoff as WorkLedgerEventConversationHandoff,
    )
    from .work_ledger_event_heartbeat import WorkLedgerEventHeartbeat as WorkLedgerEventHeartbeat
    from .work_ledger_event_mailbox_changed import WorkLedgerEventMailboxChanged as WorkLedgerEventMailboxChanged
    from .work_ledger_event_mission_handoff import WorkLedgerEventMissionHandoff as WorkLedgerEventMissionHandoff
    from .work_ledger_list_archived_result import WorkLedgerListArchivedResult as WorkLedgerListArchivedResult
    from .work_ledger_list_next_cursor import WorkLedgerListNextCursor as WorkLedgerListNextCursor
    from .work_ledger_list_result import WorkLedgerListResult as WorkLedgerListResult
    from .work_ledger_row import WorkLedgerRow as WorkLedgerRow
    from .work_ledger_row_chat import WorkLedgerRowChat as WorkLedgerRowChat
    from .work_ledger_row_mission import WorkLedgerRowMission as WorkLedgerRowMission
    from .work_ledger_row_mission_task import WorkLedgerRowMissionTask as WorkLedgerRowMissionTask
    from .work_ledger_row_mission_task_stats import WorkLedgerRowMissionTaskStats as WorkLedgerRowMissionTaskStats
    from .work_ledger_row_project import WorkLedgerRowProject as WorkLedgerRowProject
    from .work_ledger_set_item_pinned_result import WorkLedgerSetItemPinnedResult as WorkLedgerSetItemPinnedResult
    from .workflow_binding import WorkflowBinding as WorkflowBinding
    from .workflow_binding_direct import WorkflowBindingDirect as WorkflowBindingDirect
    from .workflow_binding_virtual_workflow import WorkflowBindingVirtualWorkflow as WorkflowBindingVirtualWorkflow
    from .workflow_binding_virtual_workflow_node import (
        WorkflowBindingVirtualWorkflowNode as WorkflowBindingVirtualWorkflowNode,
    )
    from .workspace import Workspace as Workspace
    from .workspace_config import WorkspaceConfig as WorkspaceConfig
    from .worktree import Worktree as Worktree
    from .worktree_preservation import WorktreePreservation as WorktreePreservation
    from .worktree_removal import WorktreeRemoval as WorktreeRemoval
    from .worktree_removed import WorktreeRemoved as WorktreeRemoved
    from .worktree_removed_with_preservation import WorktreeRemovedWithPreservation as WorktreeRemovedWithPreservation
    from .zalo_channel_config import ZaloChannelConfig as ZaloChannelConfig
    from .zalo_personal_channel_config import ZaloPersonalChannelConfig as ZaloPersonalChannelConfig
else:
    _MODULES = {
        "AcceptanceSpec": "acceptance_spec",
        "AcceptanceSpecScenario": "acceptance_spec_scenario",
        "AcceptanceSpecScorer": "acceptance_spec_scorer",
        "AcceptanceSpecScorerContractAudit": "acceptance_spec_scorer_contract_audit",
        "AcceptanceSpecScorerContractAuditExpect": "acceptance_spec_scorer_contract_audit_expect",
        "AcceptanceSpecScorerContractAuditSpec": "acceptance_spec_scorer_contract_audit_spec",
        "AcceptanceSpecScorerHeuristic": "acceptance_spec_scorer_heuristic",
        "AcceptanceSpecScorerHeuristicExpect": "acceptance_spec_scorer_heuristic_expect",
        "AcceptanceSpecScorerHeuristicSpec": "acceptance_spec_scorer_heuristic_spec",
        "AcceptanceSpecScorerHeuristicSpecScriptRef": "acceptance_spec_scorer_heuristic_spec_script_ref",
        "AcceptanceSpecScorerHeuristicSpecShell": "acceptance_spec_scorer_heuristic_spec_shell",
        "AcceptanceSpecScorerLlmJudge": "acceptance_spec_scorer_llm_judge",
        "AcceptanceSpecScorerLlmJudgeRubricItem": "acceptance_spec_scorer_llm_judge_rubric_item",
        "AcceptanceSpecScorerPrebuilt": "acceptance_spec_scorer_prebuilt",
        "AcceptanceSpecSource": "acceptance_spec_source",
        "Agent": "agent",
        "AgentOverrides": "agent_overrides",
        "AgentTools": "agent_tools",
        "AgentView": "agent_view",
        "AnonymousProject": "anonymous_project",
        "AnonymousProjectPromotionResult": "anonymous_project_promotion_result",
        "ApiAuth": "api_auth",
        "APIErrorBody": "api_error_body",
        "APIErrorData": "api_error_data",
        "AppLogEntry": "app_log_entry",
        "AppSkill": "app_skill",
        "ArchiveChange": "archive_change",
        "ArchivedWorkLedgerRow": "archived_work_ledger_row",
        "ArchivedWorkLedgerRowTask": "archived_work_ledger_row_task",
        "ArchiveInput": "archive_input",
        "ArtifactEntry": "artifact_entry",
        "ArtifactEntryMatch": "artifact_entry_match",
        "ArtifactEntryVersion": "artifact_entry_version",
        "ArtifactEntryVersionCurrent": "artifact_entry_version_current",
        "ArtifactEntryVersionHistorical": "artifact_entry_version_historical",
        "ArtifactEntryVersionImmutable": "artifact_entry_version_immutable",
        "ArtifactLocator": "artifact_locator",
        "ArtifactMediaSource": "artifact_media_source",
        "ArtifactPresentation": "artifact_presentation",
        "ArtifactProducer": "artifact_producer",
        "ArtifactProducerAgent": "artifact_producer_agent",
        "ArtifactProducerAgentPackageRevision": "artifact_producer_agent_package_revision",
        "ArtifactProducerCore": "artifact_producer_core",
        "ArtifactProducerMission": "artifact_producer_mission",
        "ArtifactProviderIssue": "artifact_provider_issue",
        "ArtifactResource": "artifact_resource",
        "ArtifactResourceLocator": "artifact_resource_locator",
        "ArtifactSnapshot": "artifact_snapshot",
        "ArtifactSnapshotLocator": "artifact_snapshot_locator",
        "ArtifactSource": "artifact_source",
        "ArtifactSourceCompletionDecision": "artifact_source_completion_decision",
        "ArtifactSourceTerminalLifecycle": "artifact_source_terminal_lifecycle",
        "AssistantCapabilities": "assistant_capabilities",
        "AssistantMessage": "assistant_message",
        "AssistantMessagePath": "assistant_message_path",
        "AssistantMessageTime": "assistant_message_time",
        "AssistantReply": "assistant_reply",
        "AttachmentCreateDirectoryReferenceResult": "attachment_create_directory_reference_result",
        "AttachmentCreateResult": "attachment_create_result",
        "AttachmentInput": "attachment_input",
        "AttachmentInputWithData": "attachment_input_with_data",
        "AttachmentInputWithUrl": "attachment_input_with_url",
        "Auth": "auth",
        "AuthorizingMessage": "authorizing_message",
        "AuthResult": "auth_result",
        "Automation": "automation",
        "AutomationModel": "automation_model",
        "AutomationRun": "automation_run",
        "AutomationRunSession": "automation_run_session",
        "AutomationTarget": "automation_target",
        "AutomationTargetGlobal": "automation_target_global",
        "AutomationTargetProject": "automation_target_project",
        "AutomationTargetSession": "automation_target_session",
        "BillingCoverage": "billing_coverage",
        "BoundingBox": "bounding_box",
        "BrowserPreviewCompareTaskTargetRegionsOutput": "browser_preview_compare_task_target_regions_output",
        "BrowserPreviewReadTaskEvidenceResult": "browser_preview_read_task_evidence_result",
        "BrowserPreviewSelectTaskTargetInput": "browser_preview_select_task_target_input",
        "BrowserPreviewSelectTaskTargetInputWithTargetID": "browser_preview_select_task_target_input_with_target_id",
        "BrowserPreviewSelectTaskTargetInputWithUrl": "browser_preview_select_task_target_input_with_url",
        "CacheAmounts": "cache_amounts",
        "CandidateComparison": "candidate_comparison",
        "CandidateComparisonCompleteness": "candidate_comparison_completeness",
        "CandidateComparisonOutcomeRates": "candidate_comparison_outcome_rates",
        "CandidateComparisonOutcomeRatesBaseline": "candidate_comparison_outcome_rates_baseline",
        "CandidateComparisonPairedDelta": "candidate_comparison_paired_delta",
        "CandidateComparisonPairedDeltaConfidenceInterval": "candidate_comparison_paired_delta_confidence_interval",
        "CandidateComparisonPairedDeltaWinTieLoss": "candidate_comparison_paired_delta_win_tie_loss",
        "CandidateComparisonPromotionIntent": "candidate_comparison_promotion_intent",
        "CandidateComparisonRewardHackingReview": "candidate_comparison_reward_hacking_review",
        "CandidateComparisonVisualReview": "candidate_comparison_visual_review",
        "CapabilityMcp": "capability_mcp",
        "CapabilityProjection": "capability_projection",
        "CapabilityProjectionAgent": "capability_projection_agent",
        "CapabilityProjectionScheduler": "capability_projection_scheduler",
        "CapabilitySkills": "capability_skills",
        "CapabilityTools": "capability_tools",
        "ChannelAttachmentCreateResult": "channel_attachment_create_result",
        "ChannelBinding": "channel_binding",
        "ChannelConfig": "channel_config",
        "ChannelListItem": "channel_list_item",
        "ChannelListItemField": "channel_list_item_field",
        "ChannelMessageAttachment": "channel_message_attachment",
        "ChannelMessageResult": "channel_message_result",
        "ChannelMessageWithMessage": "channel_message_with_message",
        "ChannelRuntimeResult": "channel_runtime_result",
        "ChatCapabilitySettings": "chat_capability_settings",
        "CleanupCandidates": "cleanup_candidates",
        "CleanupCandidatesWorktreeGCCandidate": "cleanup_candidates_worktree_gc_candidate",
        "CleanupCandidatesWorktreeGCPreservation": "cleanup_candidates_worktree_gc_preservation",
        "CleanupCandidatesWorktreeOrphan": "cleanup_candidates_worktree_orphan",
        "ClickClackChannelConfig": "click_clack_channel_config",
        "CodingChatSessionsListNextCursor": "coding_chat_sessions_list_next_cursor",
        "CodingChatSessionsListResult": "coding_chat_sessions_list_result",
        "CodingCliOpenResponse": "coding_cli_open_response",
        "CodingCliProfile": "coding_cli_profile",
        "CodingCliProfileList": "coding_cli_profile_list",
        "Command": "command",
        "CommandConfig": "command_config",
        "CompactionContinuationMissingErrorBody": "compaction_continuation_missing_error_body",
        "CompactionContinuationMissingErrorData": "compaction_continuation_missing_error_data",
        "CompactionPart": "compaction_part",
        "ComparedRegion": "compared_region",
        "ComparedRegionArtifacts": "compared_region_artifacts",
        "ComparedRegionContent": "compared_region_content",
        "ComparedRegionContentImplementation": "compared_region_content_implementation",
        "ComparedRegionCoverage": "compared_region_coverage",
        "ComparedRegionRouteDiagnostics": "compared_region_route_diagnostics",
        "ComparedRegionRouteDiagnosticsDom": "compared_region_route_diagnostics_dom",
        "ComparedRegionRouteDiagnosticsFailedRequest": "compared_region_route_diagnostics_failed_request",
        "ComparedRegionRouteDiagnosticsPageSize": "compared_region_route_diagnostics_page_size",
        "ComparedRegionVisual": "compared_region_visual",
        "ComparisonGuidance": "comparison_guidance",
        "ComparisonGuidanceInspectionChecklistItem": "comparison_guidance_inspection_checklist_item",
        "ComparisonGuidanceSideBySideLegend": "comparison_guidance_side_by_side_legend",
        "ComparisonGuidanceSideBySideLegendLeft": "comparison_guidance_side_by_side_legend_left",
        "ComparisonGuidanceSideBySideLegendRight": "comparison_guidance_side_by_side_legend_right",
        "ComputerStatus": "computer_status",
        "Config": "config",
        "ConfigAssistant": "config_assistant",
        "ConfigAssistantActivity": "config_assistant_activity",
        "ConfigCompaction": "config_compaction",
        "ConfigExperimental": "config_experimental",
        "ConfigExperimentalMemory": "config_experimental_memory",
        "ConfigExpertSquad": "config_expert_squad",
        "ConfigExpertSquadAgent": "config_expert_squad_agent",
        "ConfigPackageUpdates": "config_package_updates",
        "ConfigPermissionMigration": "config_permission_migration",
        "ConfigPrimaryAssistantCapabilities": "config_primary_assistant_capabilities",
        "ConfigPromptProfile": "config_prompt_profile",
        "ConfigProvidersResult": "config_providers_result",
        "ConfigRuntimeTemplate": "config_runtime_template",
        "ConfigSkills": "config_skills",
        "ConfigWatcher": "config_watcher",
        "ContextOverflowErrorBody": "context_overflow_error_body",
        "ContextOverflowErrorData": "context_overflow_error_data",
        "ControlAction": "control_action",
        "ControlActionCancelTask": "control_action_cancel_task",
        "ControlActionCaptureOverlayScreenshot": "control_action_capture_overlay_screenshot",
        "ControlActionCompleteMission": "control_action_complete_mission",
        "ControlActionCompleteMissionTaskAcceptance": "control_action_complete_mission_task_acceptance",
        "ControlActionCreateSession": "control_action_create_session",
        "ControlActionCreateTask": "control_action_create_task",
        "ControlActionCreateTaskMetadata": "control_action_create_task_metadata",
        "ControlActionDeleteGoal": "control_action_delete_goal",
        "ControlActionDeleteSession": "control_action_delete_session",
        "ControlActionExpertSquadInspect": "control_action_expert_squad_inspect",
        "ControlActionForkSession": "control_action_fork_session",
        "ControlActionMulticaCatalog": "control_action_multica_catalog",
        "ControlActionQueryTask": "control_action_query_task",
        "ControlActionQueryTaskArtifacts": "control_action_query_task_artifacts",
        "ControlActionQueryTaskArtifactsQuery": "control_action_query_task_artifacts_query",
        "ControlActionReadTaskArtifact": "control_action_read_task_artifact",
        "ControlActionRejectInteraction": "control_action_reject_interaction",
        "ControlActionReplyInteraction": "control_action_reply_interaction",
        "ControlActionResumeTask": "control_action_resume_task",
        "ControlActionSelectSession": "control_action_select_session",
        "ControlActionSelectTask": "control_action_select_task",
        "ControlActionSendTaskMessage": "control_action_send_task_message",
        "ControlActionTaskArtifactsTerminalLifecycleReference": "control_action_task_artifacts_terminal_lifecycle_reference",
        "ControlActionUpdateChecks": "control_action_update_checks",
        "ControlActionUpdateGoal": "control_action_update_goal",
        "ControlActionViewBoard": "control_action_view_board",
        "ControlActionViewPlan": "control_action_view_plan",
        "ControlActionViewTasks": "control_action_view_tasks",
        "ControlActionWakeMission": "control_action_wake_mission",
        "ControlActionWakeWork": "control_action_wake_work",
        "ConvergenceFailure": "convergence_failure",
        "ConvergenceFailureWriteError": "convergence_failure_write_error",
        "ConversationCapabilityUpdate": "conversation_capability_update",
        "ConversationCapabilityUpdateMcpServer": "conversation_capability_update_mcp_server",
        "ConversationCapabilityUpdateSkill": "conversation_capability_update_skill",
        "ConversationMessage": "conversation_message",
        "ConversationSession": "conversation_session",
        "ConversationView": "conversation_view",
        "CreatedTime": "created_time",
        "CreateQuickNoteResponse": "create_quick_note_response",
        "CreateQuickNoteResponseData": "create_quick_note_response_data",
        "DeclaredOutput": "declared_output",
        "DingTalkChannelConfig": "ding_talk_channel_config",
        "DiscordChannelConfig": "discord_channel_config",
        "DiscoveredProject": "discovered_project",
        "EngineArtifactLocator": "engine_artifact_locator",
        "ErrorBody": "error_body",
        "ErrorMessage": "error_message",
        "Event": "event",
        "EventAgentCoordinationAction": "event_agent_coordination_action",
        "EventAgentCoordinationActionProperties": "event_agent_coordination_action_properties",
        "EventAgentCoordinationCancelled": "event_agent_coordination_cancelled",
        "EventAgentCoordinationCancelledProperties": "event_agent_coordination_cancelled_properties",
        "EventAgentCoordinationRequested": "event_agent_coordination_requested",
        "EventAgentCoordinationRequestedProperties": "event_agent_coordination_requested_properties",
        "EventAgentCoordinationResponded": "event_agent_coordination_responded",
        "EventAgentCoordinationRespondedProperties": "event_agent_coordination_responded_properties",
        "EventAgentExecutionLifecycle": "event_agent_execution_lifecycle",
        "EventAgentExecutionLifecycleProperties": "event_agent_execution_lifecycle_properties",
        "EventArtifactPersisted": "event_artifact_persisted",
        "EventArtifactPersistedProperties": "event_artifact_persisted_properties",
        "EventCommandExecuted": "event_command_executed",
        "EventCommandExecutedProperties": "event_command_executed_properties",
        "EventConfigChanged": "event_config_changed",
        "EventConversationHandoff": "event_conversation_handoff",
        "EventConversationHandoffProperties": "event_conversation_handoff_properties",
        "EventFileEdited": "event_file_edited",
        "EventFileEditedProperties": "event_file_edited_properties",
        "EventFileWatcherFailed": "event_file_watcher_failed",
        "EventFileWatcherFailedProperties": "event_file_watcher_failed_properties",
        "EventFileWatcherUpdated": "event_file_watcher_updated",
        "EventFileWatcherUpdatedProperties": "event_file_watcher_updated_properties",
        "EventGlobalDisposed": "event_global_disposed",
        "EventInstallationUpdateAvailable": "event_installation_update_available",
        "EventInstallationUpdated": "event_installation_updated",
        "EventInteractionRequested": "event_interaction_requested",
        "EventInteractionRequestedProperties": "event_interaction_requested_properties",
        "EventInteractionResolved": "event_interaction_resolved",
        "EventInteractionResolvedProperties": "event_interaction_resolved_properties",
        "EventInteractiveArtifactMcpAppLifecycleChanged": "event_interactive_artifact_mcp_app_lifecycle_changed",
        "EventInteractiveArtifactMcpAppLifecycleChangedProperties": "event_interactive_artifact_mcp_app_lifecycle_changed_properties",
        "EventLspClientDiagnostics": "event_lsp_client_diagnostics",
        "EventLspClientDiagnosticsProperties": "event_lsp_client_diagnostics_properties",
        "EventLspUpdated": "event_lsp_updated",
        "EventMailboxAcknowledged": "event_mailbox_acknowledged",
        "EventMailboxAcknowledgedProperties": "event_mailbox_acknowledged_properties",
        "EventMailboxMessage": "event_mailbox_message",
        "EventMailboxMessageProperties": "event_mailbox_message_properties",
        "EventMcpAuthRequired": "event_mcp_auth_required",
        "EventMcpAuthRequiredProperties": "event_mcp_auth_required_properties",
        "EventMcpBrowserOpenFailed": "event_mcp_browser_open_failed",
        "EventMcpBrowserOpenFailedProperties": "event_mcp_browser_open_failed_properties",
        "EventMcpPromptsChanged": "event_mcp_prompts_changed",
        "EventMcpResourcesChanged": "event_mcp_resources_changed",
        "EventMcpToolsChanged": "event_mcp_tools_changed",
        "EventMessageCreated": "event_message_created",
        "EventMessageInjected": "event_message_injected",
        "EventMessageInjectedProperties": "event_message_injected_properties",
        "EventMessageMoved": "event_message_moved",
        "EventMessageMovedProperties": "event_message_moved_properties",
        "EventMessagePartDelta": "event_message_part_delta",
        "EventMessagePartDeltaProperties": "event_message_part_delta_properties",
        "EventMessagePartRemoved": "event_message_part_removed",
        "EventMessagePartRemovedProperties": "event_message_part_removed_properties",
        "EventMessagePartUpdated": "event_message_part_updated",
        "EventMessagePartUpdatedProperties": "event_message_part_updated_properties",
        "EventMessageRemoved": "event_message_removed",
        "EventMessageRemovedProperties": "event_message_removed_properties",
        "EventMessageUpdated": "event_message_updated",
        "EventMissionHandoff": "event_mission_handoff",
        "EventMissionHandoffProperties": "event_mission_handoff_properties",
        "EventNotification": "event_notification",
        "EventPermissionAsked": "event_permission_asked",
        "EventPermissionReplied": "event_permission_replied",
        "EventPermissionRepliedProperties": "event_permission_replied_properties",
        "EventProjectMemoryNoticeChanged": "event_project_memory_notice_changed",
        "EventProjectMemoryNoticeChangedProperties": "event_project_memory_notice_changed_properties",
        "EventProjectMemoryOrganizeRequested": "event_project_memory_organize_requested",
        "EventProjectMemoryOrganizeRequestedProperties": "event_project_memory_organize_requested_properties",
        "EventProjectUpdated": "event_project_updated",
        "EventPtyCreated": "event_pty_created",
        "EventPtyDeleted": "event_pty_deleted",
        "EventPtyDeletedProperties": "event_pty_deleted_properties",
        "EventPtyExited": "event_pty_exited",
        "EventPtyExitedProperties": "event_pty_exited_properties",
        "EventPtyUpdated": "event_pty_updated",
        "EventQuestionAbandoned": "event_question_abandoned",
        "EventQuestionAbandonedProperties": "event_question_abandoned_properties",
        "EventQuestionAsked": "event_question_asked",
        "EventQuestionExpired": "event_question_expired",
        "EventQuestionExpiredProperties": "event_question_expired_properties",
        "EventQuestionRejected": "event_question_rejected",
        "EventQuestionRejectedProperties": "event_question_rejected_properties",
        "EventQuestionReplied": "event_question_replied",
        "EventQuestionRepliedProperties": "event_question_replied_properties",
        "EventReplay": "event_replay",
        "EventReviewStreamChunk": "event_review_stream_chunk",
        "EventReviewStreamChunkProperties": "event_review_stream_chunk_properties",
        "EventReviewStreamProgress": "event_review_stream_progress",
        "EventReviewStreamProgressProperties": "event_review_stream_progress_properties",
        "EventReviewStreamStarted": "event_review_stream_started",
        "EventReviewStreamStartedProperties": "event_review_stream_started_properties",
        "EventServerConnected": "event_server_connected",
        "EventServerHeartbeat": "event_server_heartbeat",
        "EventServerInstanceDisposed": "event_server_instance_disposed",
        "EventServerInstanceDisposedProperties": "event_server_instance_disposed_properties",
        "EventSessionCompacted": "event_session_compacted",
        "EventSessionCompactedProperties": "event_session_compacted_properties",
        "EventSessionCreated": "event_session_created",
        "EventSessionDeleted": "event_session_deleted",
        "EventSessionDiff": "event_session_diff",
        "EventSessionDiffProperties": "event_session_diff_properties",
        "EventSessionError": "event_session_error",
        "EventSessionErrorProperties": "event_session_error_properties",
        "EventSessionUpdated": "event_session_updated",
        "EventTaskCancellationRequested": "event_task_cancellation_requested",
        "EventTaskCancellationRequestedProperties": "event_task_cancellation_requested_properties",
        "EventTaskCancelled": "event_task_cancelled",
        "EventTaskCancelledProperties": "event_task_cancelled_properties",
        "EventTaskCompleted": "event_task_completed",
        "EventTaskCompletedProperties": "event_task_completed_properties",
        "EventTaskCreated": "event_task_created",
        "EventTaskDeleted": "event_task_deleted",
        "EventTaskDeletedProperties": "event_task_deleted_properties",
        "EventTaskFailed": "event_task_failed",
        "EventTaskFailedProperties": "event_task_failed_properties",
        "EventTaskInfrastructureFailed": "event_task_infrastructure_failed",
        "EventTaskInfrastructureFailedProperties": "event_task_infrastructure_failed_properties",
        "EventTaskMessage": "event_task_message",
        "EventTaskMessageProperties": "event_task_message_properties",
        "EventTaskPlanUpdated": "event_task_plan_updated",
        "EventTaskPlanUpdatedProperties": "event_task_plan_updated_properties",
        "EventTaskRewound": "event_task_rewound",
        "EventTaskRewoundProperties": "event_task_rewound_properties",
        "EventTaskUpdated": "event_task_updated",
        "EventTodoUpdated": "event_todo_updated",
        "EventTodoUpdatedProperties": "event_todo_updated_properties",
        "EventVcsBranchUpdated": "event_vcs_branch_updated",
        "EventVcsBranchUpdatedProperties": "event_vcs_branch_updated_properties",
        "EventWorkspaceFailed": "event_workspace_failed",
        "EventWorkspaceReady": "event_workspace_ready",
        "EventWorkspaceReadyProperties": "event_workspace_ready_properties",
        "EventWorktreeFailed": "event_worktree_failed",
        "EventWorktreeFailedProperties": "event_worktree_failed_properties",
        "EventWorktreeReady": "event_worktree_ready",
        "EvidenceLocator": "evidence_locator",
        "EvidenceLocatorCoordinationRequest": "evidence_locator_coordination_request",
        "EvidenceLocatorGoalRevision": "evidence_locator_goal_revision",
        "EvidenceLocatorSession": "evidence_locator_session",
        "EvidenceLocatorSessionMessage": "evidence_locator_session_message",
        "EvolutionArtifact": "evolution_artifact",
        "EvolutionAuthority": "evolution_authority",
        "EvolutionAuthorityTarget": "evolution_authority_target",
        "EvolutionAuthorityTargetGlobal": "evolution_authority_target_global",
        "EvolutionAuthorityTargetProject": "evolution_authority_target_project",
        "EvolutionAuthorization": "evolution_authorization",
        "EvolutionAuthorizationVerified": "evolution_authorization_verified",
        "EvolutionCandidate": "evolution_candidate",
        "EvolutionDetail": "evolution_detail",
        "EvolutionDetailSlot": "evolution_detail_slot",
        "EvolutionDetailSlotIntegrityReview": "evolution_detail_slot_integrity_review",
        "EvolutionDetailSlotIntegrityReviewFinding": "evolution_detail_slot_integrity_review_finding",
        "EvolutionDetailSlotScorerMeasured": "evolution_detail_slot_scorer_measured",
        "EvolutionDetailSlotScorerMissing": "evolution_detail_slot_scorer_missing",
        "EvolutionDetailSlotScorerResult": "evolution_detail_slot_scorer_result",
        "EvolutionDetailSlotScorerUnavailable": "evolution_detail_slot_scorer_unavailable",
        "EvolutionHistory": "evolution_history",
        "EvolutionHistoryNextCursor": "evolution_history_next_cursor",
        "EvolutionHistoryRevision": "evolution_history_revision",
        "EvolutionHistoryRevisionAuthorizationRoot": "evolution_history_revision_authorization_root",
        "EvolutionHistoryRevisionSwitchIntent": "evolution_history_revision_switch_intent",
        "EvolutionIntent": "evolution_intent",
        "EvolutionIntentFeedbackRevision": "evolution_intent_feedback_revision",
        "EvolutionIntentPromotion": "evolution_intent_promotion",
        "EvolutionIntentRestoration": "evolution_intent_restoration",
        "EvolutionMutation": "evolution_mutation",
        "EvolutionMutationFeedbackRevision": "evolution_mutation_feedback_revision",
        "EvolutionMutationPromotion": "evolution_mutation_promotion",
        "EvolutionMutationRestoration": "evolution_mutation_restoration",
        "EvolutionReceipt": "evolution_receipt",
        "EvolutionRecord": "evolution_record",
        "EvolutionRecordCampaign": "evolution_record_campaign",
        "EvolutionRecordCampaignTrialExecution": "evolution_record_campaign_trial_execution",
        "EvolutionRecordCampaignTrialExecutionAvailable": "evolution_record_campaign_trial_execution_available",
        "EvolutionRecordCampaignTrialExecutionUnavailable": "evolution_record_campaign_trial_execution_unavailable",
        "EvolutionRecordContext": "evolution_record_context",
        "EvolutionRecordContextBudget": "evolution_record_context_budget",
        "ExecutedConversationSession": "executed_conversation_session",
        "ExecutionProjection": "execution_projection",
        "ExecutionProjectionOccurrence": "execution_projection_occurrence",
        "ExecutionProjectionOccurrenceEvent": "execution_projection_occurrence_event",
        "ExecutionProjectionOccurrenceEventStatus": "execution_projection_occurrence_event_status",
        "ExperimentalEventscheduleCreateResult": "experimental_eventschedule_create_result",
        "ExperimentalEventscheduleListItem": "experimental_eventschedule_list_item",
        "ExperimentalMemoryResult": "experimental_memory_result",
        "ExperimentalProjectMemoryAcknowledgeNoticeResult": "experimental_project_memory_acknowledge_notice_result",
        "ExperimentalProjectMemoryOrganizeResult": "experimental_project_memory_organize_result",
        "ExperimentalProjectMemoryResult": "experimental_project_memory_result",
        "ExperimentalTaskplanListItem": "experimental_taskplan_list_item",
        "ExpertSquadActiveSkillProjectionProductionGrantSkill": "expert_squad_active_skill_projection_production_grant_skill",
        "ExpertSquadCatalogActive": "expert_squad_catalog_active",
        "ExpertSquadCatalogActiveAgentProjection": "expert_squad_catalog_active_agent_projection",
        "ExpertSquadCatalogActiveAgentProjectionAgent": "expert_squad_catalog_active_agent_projection_agent",
        "ExpertSquadCatalogActiveSkillProjection": "expert_squad_catalog_active_skill_projection",
        "ExpertSquadCatalogActiveSkillProjectionProductionGrant": "expert_squad_catalog_active_skill_projection_production_grant",
        "ExpertSquadCatalogIndexEntry": "expert_squad_catalog_index_entry",
        "ExpertSquadCatalogInspection": "expert_squad_catalog_inspection",
        "ExpertSquadCatalogInspectionSelector": "expert_squad_catalog_inspection_selector",
        "ExpertSquadCatalogInspectionSource": "expert_squad_catalog_inspection_source",
        "ExpertSquadCatalogInspectionSourceBuiltIn": "expert_squad_catalog_inspection_source_built_in",
        "ExpertSquadCatalogInspectionSourceInstalledPackage": "expert_squad_catalog_inspection_source_installed_package",
        "ExpertSquadCatalogInspectionWorkflow": "expert_squad_catalog_inspection_workflow",
        "ExpertSquadCatalogPage": "expert_squad_catalog_page",
        "ExpertSquadCatalogResult": "expert_squad_catalog_result",
        "ExpertSquadCatalogScope": "expert_squad_catalog_scope",
        "ExpertSquadCatalogScopeSession": "expert_squad_catalog_scope_session",
        "ExpertSquadCatalogSummary": "expert_squad_catalog_summary",
        "ExpertSquadCatalogSummaryConfiguration": "expert_squad_catalog_summary_configuration",
        "ExpertSquadCatalogSummaryConfigurationField": "expert_squad_catalog_summary_configuration_field",
        "ExpertSquadCatalogSummaryReadme": "expert_squad_catalog_summary_readme",
        "ExpertSquadCatalogSummarySelector": "expert_squad_catalog_summary_selector",
        "ExpertSquadConfigurationField": "expert_squad_configuration_field",
        "ExpertSquadConfigurationResult": "expert_squad_configuration_result",
        "ExpertSquadDiagnostic": "expert_squad_diagnostic",
        "ExpertSquadDiagnosticIssue": "expert_squad_diagnostic_issue",
        "ExpertSquadDiagnosticIssueInfo": "expert_squad_diagnostic_issue_info",
        "ExpertSquadDiagnosticPage": "expert_squad_diagnostic_page",
        "ExpertSquadDiagnosticWarning": "expert_squad_diagnostic_warning",
        "ExpertSquadDiagnosticWarningInfo": "expert_squad_diagnostic_warning_info",
        "ExpertSquadDiagnosticWarningInfoEffective": "expert_squad_diagnostic_warning_info_effective",
        "ExpertSquadEvolutionMutationResult": "expert_squad_evolution_mutation_result",
        "ExpertSquadExportResult": "expert_squad_export_result",
        "ExpertSquadImport": "expert_squad_import",
        "ExpertSquadImportInstalled": "expert_squad_import_installed",
        "ExpertSquadImportReplaced": "expert_squad_import_replaced",
        "ExpertSquadImportRestored": "expert_squad_import_restored",
        "ExpertSquadImportUnchanged": "expert_squad_import_unchanged",
        "ExpertSquadInventoryStatus": "expert_squad_inventory_status",
        "ExpertSquadManifest": "expert_squad_manifest",
        "ExpertSquadManifestSelector": "expert_squad_manifest_selector",
        "ExpertSquadMarketDetailAgent": "expert_squad_market_detail_agent",
        "ExpertSquadMarketDetailInstallation": "expert_squad_market_detail_installation",
        "ExpertSquadMarketDetailResult": "expert_squad_market_detail_result",
        "ExpertSquadMarketEntry": "expert_squad_market_entry",
        "ExpertSquadMarketResult": "expert_squad_market_result",
        "ExpertSquadMulticaPreviewMapping": "expert_squad_multica_preview_mapping",
        "ExpertSquadMulticaPreviewMappingAgent": "expert_squad_multica_preview_mapping_agent",
        "ExpertSquadMulticaPreviewMappingMcpOmission": "expert_squad_multica_preview_mapping_mcp_omission",
        "ExpertSquadMulticaPreviewMappingMcpReplacement": "expert_squad_multica_preview_mapping_mcp_replacement",
        "ExpertSquadMulticaPreviewMappingVirtualWorkflow": "expert_squad_multica_preview_mapping_virtual_workflow",
        "ExpertSquadMulticaPreviewMappingVirtualWorkflowNode": "expert_squad_multica_preview_mapping_virtual_workflow_node",
        "ExpertSquadMulticaPreviewMcpOmission": "expert_squad_multica_preview_mcp_omission",
        "ExpertSquadMulticaPreviewMcpRepairCandidate": "expert_squad_multica_preview_mcp_repair_candidate",
        "ExpertSquadMulticaPreviewMcpServer": "expert_squad_multica_preview_mcp_server",
        "ExpertSquadMulticaPreviewMcpServerCapabilities": "expert_squad_multica_preview_mcp_server_capabilities",
        "ExpertSquadMulticaPreviewMember": "expert_squad_multica_preview_member",
        "ExpertSquadMulticaPreviewResult": "expert_squad_multica_preview_result",
        "ExpertSquadMulticaPreviewSkill": "expert_squad_multica_preview_skill",
        "ExpertSquadMulticaSquad": "expert_squad_multica_squad",
        "ExpertSquadMulticaSquadMember": "expert_squad_multica_squad_member",
        "ExpertSquadPackageRevision": "expert_squad_package_revision",
        "ExpertSquadReleasePayloadResult": "expert_squad_release_payload_result",
        "ExpertSquadSettingsDetail": "expert_squad_settings_detail",
        "ExpertSquadSource": "expert_squad_source",
        "ExpertSquadSourceInstalledPackage": "expert_squad_source_installed_package",
        "ExpertSquadUninstallReplacedReferences": "expert_squad_uninstall_replaced_references",
        "ExpertSquadUninstallResult": "expert_squad_uninstall_result",
        "ExpertSquadUpdateResult": "expert_squad_update_result",
        "ExportSessionResult": "export_session_result",
        "FailureOccurrence": "failure_occurrence",
        "FeedbackRevision": "feedback_revision",
        "FeedbackRevisionAcceptanceIntent": "feedback_revision_acceptance_intent",
        "FeedbackRevisionReceipt": "feedback_revision_receipt",
        "FeedbackRevisionRestorationIntent": "feedback_revision_restoration_intent",
        "FeishuChannelConfig": "feishu_channel_config",
        "FileContent": "file_content",
        "FileContentPatch": "file_content_patch",
        "FileContentPatchHunk": "file_content_patch_hunk",
        "FileCopyResult": "file_copy_result",
        "FileDeleteResult": "file_delete_result",
        "FileDiff": "file_diff",
        "FileMoveResult": "file_move_result",
        "FileNode": "file_node",
        "FilePart": "file_part",
        "FilePartInput": "file_part_input",
        "FilePartSource": "file_part_source",
        "FilePartSourceText": "file_part_source_text",
        "FileSource": "file_source",
        "FileStatus": "file_status",
        "FileUpload": "file_upload",
        "FormatterConfig": "formatter_config",
        "FormatterStatus": "formatter_status",
        "GatewayCapabilitiesAction": "gateway_capabilities_action",
        "GatewayCapabilitiesResult": "gateway_capabilities_result",
        "GatewayControlActionResult": "gateway_control_action_result",
        "GatewayStatsCapabilities": "gateway_stats_capabilities",
        "GatewayStatsChannelRuntime": "gateway_stats_channel_runtime",
        "GatewayStatsProject": "gateway_stats_project",
        "GatewayStatsResult": "gateway_stats_result",
        "GatewayStatsTasks": "gateway_stats_tasks",
        "GatewayStatsTasksRecentItem": "gateway_stats_tasks_recent_item",
        "Geojson": "geojson",
        "GeojsonFeature": "geojson_feature",
        "GeojsonFeatureGeometry": "geojson_feature_geometry",
        "GeojsonFeatureGeometryLineString": "geojson_feature_geometry_line_string",
        "GeojsonFeatureGeometryMultiLineString": "geojson_feature_geometry_multi_line_string",
        "GeojsonFeatureGeometryMultiPoint": "geojson_feature_geometry_multi_point",
        "GeojsonFeatureGeometryMultiPolygon": "geojson_feature_geometry_multi_polygon",
        "GeojsonFeatureGeometryPoint": "geojson_feature_geometry_point",
        "GeojsonFeatureGeometryPolygon": "geojson_feature_geometry_polygon",
        "GlobalAutomationsCreateResult": "global_automations_create_result",
        "GlobalAutomationsDeleteResult": "global_automations_delete_result",
        "GlobalComposerReferencesExpertSquads": "global_composer_references_expert_squads",
        "GlobalComposerReferencesResult": "global_composer_references_result",
        "GlobalComposerReferencesSkills": "global_composer_references_skills",
        "GlobalComposerReferencesSkillsSkill": "global_composer_references_skills_skill",
        "GlobalDbMysqlExportResult": "global_db_mysql_export_result",
        "GlobalDbMysqlImportResult": "global_db_mysql_import_result",
        "GlobalDbMysqlImportSnapshot": "global_db_mysql_import_snapshot",
        "GlobalDbMysqlImportSnapshotTable": "global_db_mysql_import_snapshot_table",
        "GlobalDbMysqlImportTable": "global_db_mysql_import_table",
        "GlobalDbMysqlSchemaResult": "global_db_mysql_schema_result",
        "GlobalDbMysqlSchemaSkippedIndex": "global_db_mysql_schema_skipped_index",
        "GlobalDbMysqlSchemaTable": "global_db_mysql_schema_table",
        "GlobalEvent": "global_event",
        "GlobalProvidersListResult": "global_providers_list_result",
        "GlobalSession": "global_session",
        "GlobalSkillInstallResult": "global_skill_install_result",
        "GlobalTaskList": "global_task_list",
        "Goal": "goal",
        "GoalAcceptance": "goal_acceptance",
        "GoalActivity": "goal_activity",
        "GoalContribution": "goal_contribution",
        "GoalContributionDiffRef": "goal_contribution_diff_ref",
        "GoalContributionFile": "goal_contribution_file",
        "GoalDeleteResult": "goal_delete_result",
        "GoalReviewAssociation": "goal_review_association",
        "GoogleChatChannelConfig": "google_chat_channel_config",
        "GraphIssue": "graph_issue",
        "GraphIssueInvalidArtifactPayload": "graph_issue_invalid_artifact_payload",
        "GraphIssueMissingExactSource": "graph_issue_missing_exact_source",
        "GraphIssueReceiptEvidenceMismatch": "graph_issue_receipt_evidence_mismatch",
        "GraphIssueRevisionIdentityMismatch": "graph_issue_revision_identity_mismatch",
        "Health": "health",
        "HealthDatabaseUnavailable": "health_database_unavailable",
        "HealthPaths": "health_paths",
        "HistoryCursor": "history_cursor",
        "IdleConversationSession": "idle_conversation_session",
        "IMessageChannelConfig": "i_message_channel_config",
        "InputPreview": "input_preview",
        "InstallationEventProperties": "installation_event_properties",
        "InstalledExpertSquad": "installed_expert_squad",
        "IntegrityIssue": "integrity_issue",
        "IntegrityIssueUnlinkedEvolutionArtifact": "integrity_issue_unlinked_evolution_artifact",
        "IntegrityIssueUnlinkedInvalidArtifact": "integrity_issue_unlinked_invalid_artifact",
        "Interaction": "interaction",
        "InteractionTime": "interaction_time",
        "InteractiveArtifactPart": "interactive_artifact_part",
        "InteractiveArtifactPayload": "interactive_artifact_payload",
        "InteractiveArtifactPayloadCandlestick1": "interactive_artifact_payload_candlestick1",
        "InteractiveArtifactPayloadCandlestick1SeriesItem": "interactive_artifact_payload_candlestick1_series_item",
        "InteractiveArtifactPayloadChart1": "interactive_artifact_payload_chart1",
        "InteractiveArtifactPayloadCode1": "interactive_artifact_payload_code1",
        "InteractiveArtifactPayloadDashboard1": "interactive_artifact_payload_dashboard1",
        "InteractiveArtifactPayloadDashboard1Filter": "interactive_artifact_payload_dashboard1_filter",
        "InteractiveArtifactPayloadDashboard1Metric": "interactive_artifact_payload_dashboard1_metric",
        "InteractiveArtifactPayloadDashboard1View": "interactive_artifact_payload_dashboard1_view",
        "InteractiveArtifactPayloadDiagram1": "interactive_artifact_payload_diagram1",
        "InteractiveArtifactPayloadDiff1": "interactive_artifact_payload_diff1",
        "InteractiveArtifactPayloadDocument1": "interactive_artifact_payload_document1",
        "InteractiveArtifactPayloadFilePreview1": "interactive_artifact_payload_file_preview1",
        "InteractiveArtifactPayloadMap1": "interactive_artifact_payload_map1",
        "InteractiveArtifactPayloadMedia1": "interactive_artifact_payload_media1",
        "InteractiveArtifactPayloadModel3D1": "interactive_artifact_payload_model3_d1",
        "InteractiveArtifactPayloadNetwork1": "interactive_artifact_payload_network1",
        "InteractiveArtifactPayloadNetwork1Edge": "interactive_artifact_payload_network1_edge",
        "InteractiveArtifactPayloadNetwork1Node": "interactive_artifact_payload_network1_node",
        "InteractiveArtifactPayloadNotebook1": "interactive_artifact_payload_notebook1",
        "InteractiveArtifactPayloadPresentation1": "interactive_artifact_payload_presentation1",
        "InteractiveArtifactPayloadPresentation1Slide": "interactive_artifact_payload_presentation1_slide",
        "InteractiveArtifactPayloadSpreadsheet1": "interactive_artifact_payload_spreadsheet1",
        "InteractiveArtifactPayloadSpreadsheet1Sheet": "interactive_artifact_payload_spreadsheet1_sheet",
        "InteractiveArtifactPayloadSpreadsheet1SheetCell": "interactive_artifact_payload_spreadsheet1_sheet_cell",
        "InteractiveArtifactPayloadSpreadsheet1SheetCellStyle": "interactive_artifact_payload_spreadsheet1_sheet_cell_style",
        "InteractiveArtifactPayloadTable1": "interactive_artifact_payload_table1",
        "InteractiveArtifactPayloadTable1Column": "interactive_artifact_payload_table1_column",
        "InteractiveArtifactPayloadTerminal1": "interactive_artifact_payload_terminal1",
        "InteractiveArtifactPayloadTimeline1": "interactive_artifact_payload_timeline1",
        "InteractiveArtifactPayloadTimeline1Group": "interactive_artifact_payload_timeline1_group",
        "InteractiveArtifactPayloadTimeline1Item": "interactive_artifact_payload_timeline1_item",
        "InteractiveArtifactPayloadTimeline1ItemBackground": "interactive_artifact_payload_timeline1_item_background",
        "InteractiveArtifactPayloadTimeline1ItemPoint": "interactive_artifact_payload_timeline1_item_point",
        "InteractiveArtifactPayloadTimeline1ItemRange": "interactive_artifact_payload_timeline1_item_range",
        "InteractiveArtifactPayloadTimeline1Viewport": "interactive_artifact_payload_timeline1_viewport",
        "InteractiveArtifactPayloadTree1": "interactive_artifact_payload_tree1",
        "InteractiveArtifactPayloadTree1Node": "interactive_artifact_payload_tree1_node",
        "InteractiveArtifactRecord": "interactive_artifact_record",
        "IRCChannelConfig": "irc_channel_config",
        "LineChannelConfig": "line_channel_config",
        "LocalEnvironmentConfig": "local_environment_config",
        "LogFilesFile": "log_files_file",
        "LogFilesResult": "log_files_result",
        "LogReadResult": "log_read_result",
        "LspConfig": "lsp_config",
        "LspConfigDisabled": "lsp_config_disabled",
        "LspConfigWithCommand": "lsp_config_with_command",
        "LSPStatus": "lsp_status",
        "MailboxAcknowledgeResult": "mailbox_acknowledge_result",
        "MailboxChange": "mailbox_change",
        "MailboxDeleteResult": "mailbox_delete_result",
        "MailboxItem": "mailbox_item",
        "MailboxListNextCursor": "mailbox_list_next_cursor",
        "MailboxListResult": "mailbox_list_result",
        "ManagerReceipt": "manager_receipt",
        "ManagerReceiptInstalled": "manager_receipt_installed",
        "ManagerReceiptInstalledAfter": "manager_receipt_installed_after",
        "ManagerReceiptPlain": "manager_receipt_plain",
        "MatchText": "match_text",
        "MatrixChannelConfig": "matrix_channel_config",
        "MattermostChannelConfig": "mattermost_channel_config",
        "McpAddConfig": "mcp_add_config",
        "McpApp1": "mcp_app1",
        "McpApp1Resource": "mcp_app1_resource",
        "McpApp1ResourceMetadata": "mcp_app1_resource_metadata",
        "McpApp1ResourceMetadataCsp": "mcp_app1_resource_metadata_csp",
        "McpApp1ResourceMetadataPermissions": "mcp_app1_resource_metadata_permissions",
        "McpApp1Server": "mcp_app1_server",
        "McpApp1ServerAuthority": "mcp_app1_server_authority",
        "McpApp1ServerAuthorityConfigured": "mcp_app1_server_authority_configured",
        "McpApp1ServerAuthorityExpertSquad": "mcp_app1_server_authority_expert_squad",
        "McpApp1Tool": "mcp_app1_tool",
        "McpApp1ToolLifecycle": "mcp_app1_tool_lifecycle",
        "McpApp1ToolLifecycleCancelled": "mcp_app1_tool_lifecycle_cancelled",
        "McpApp1ToolLifecycleCompleted": "mcp_app1_tool_lifecycle_completed",
        "McpApp1ToolLifecycleCompletedResult": "mcp_app1_tool_lifecycle_completed_result",
        "McpApp1ToolLifecycleError": "mcp_app1_tool_lifecycle_error",
        "McpApp1ToolLifecycleInputStreaming": "mcp_app1_tool_lifecycle_input_streaming",
        "McpApp1ToolLifecycleRunning": "mcp_app1_tool_lifecycle_running",
        "McpAppHostEvent": "mcp_app_host_event",
        "McpAppHostRequest": "mcp_app_host_request",
        "McpAppHostRequestPromptsList": "mcp_app_host_request_prompts_list",
        "McpAppHostRequestResourcesList": "mcp_app_host_request_resources_list",
        "McpAppHostRequestResourcesRead": "mcp_app_host_request_resources_read",
        "McpAppHostRequestResourcesReadParams": "mcp_app_host_request_resources_read_params",
        "McpAppHostRequestResourcesTemplatesList": "mcp_app_host_request_resources_templates_list",
        "McpAppHostRequestToolsCall": "mcp_app_host_request_tools_call",
        "McpAppHostRequestToolsCallParams": "mcp_app_host_request_tools_call_params",
        "McpAppHostRequestToolsCallParamsTask": "mcp_app_host_request_tools_call_params_task",
        "McpAppHostRequestToolsList": "mcp_app_host_request_tools_list",
        "McpAppHostRequestUiUpdateModelContext": "mcp_app_host_request_ui_update_model_context",
        "McpAppHostRequestUiUpdateModelContextParams": "mcp_app_host_request_ui_update_model_context_params",
        "McpAuthRemoveResult": "mcp_auth_remove_result",
        "McpAuthStartResult": "mcp_auth_start_result",
        "McpConfig": "mcp_config",
        "McpConfigNotEnabled": "mcp_config_not_enabled",
        "McpContent": "mcp_content",
        "McpContentAudio": "mcp_content_audio",
        "McpContentImage": "mcp_content_image",
        "McpContentResource": "mcp_content_resource",
        "McpContentResourceInfo": "mcp_content_resource_info",
        "McpContentResourceInfoWithBlob": "mcp_content_resource_info_with_blob",
        "McpContentResourceInfoWithText": "mcp_content_resource_info_with_text",
        "McpContentResourceLink": "mcp_content_resource_link",
        "McpContentResourceLinkIcon": "mcp_content_resource_link_icon",
        "McpContentText": "mcp_content_text",
        "McpContentTextAnnotations": "mcp_content_text_annotations",
        "McpEventProperties": "mcp_event_properties",
        "McpListParams": "mcp_list_params",
        "McpLocalConfig": "mcp_local_config",
        "McpOAuthConfig": "mcp_oauth_config",
        "McpRelatedTask": "mcp_related_task",
        "McpRemoteConfig": "mcp_remote_config",
        "McpRemoteConfigCredential": "mcp_remote_config_credential",
        "McpRemoteConfigCredentialBearer": "mcp_remote_config_credential_bearer",
        "McpRemoteConfigCredentialHeader": "mcp_remote_config_credential_header",
        "McpRemoteConfigCredentialQuery": "mcp_remote_config_credential_query",
        "McpRequestMeta": "mcp_request_meta",
        "McpResource": "mcp_resource",
        "MCPStatus": "mcp_status",
        "MCPStatusConnected": "mcp_status_connected",
        "MCPStatusConnecting": "mcp_status_connecting",
        "MCPStatusDisabled": "mcp_status_disabled",
        "MCPStatusDisconnected": "mcp_status_disconnected",
        "MCPStatusFailed": "mcp_status_failed",
        "MCPStatusNeedsAuth": "mcp_status_needs_auth",
        "MCPStatusNeedsClientRegistration": "mcp_status_needs_client_registration",
        "MemoryAgentOverride": "memory_agent_override",
        "Message": "message",
        "MessageAbortedErrorBody": "message_aborted_error_body",
        "MessageAbortedErrorData": "message_aborted_error_data",
        "MessageAbortedErrorDataCancellation": "message_aborted_error_data_cancellation",
        "MessageError": "message_error",
        "MessageEventProperties": "message_event_properties",
        "MessageOutputLengthErrorBody": "message_output_length_error_body",
        "MessageOutputLengthErrorData": "message_output_length_error_data",
        "MessageWithParts": "message_with_parts",
        "Mission": "mission",
        "MissionActivityCursorResult": "mission_activity_cursor_result",
        "MissionActivityCursorTask": "mission_activity_cursor_task",
        "MissionCompletion": "mission_completion",
        "MissionDispatchResult": "mission_dispatch_result",
        "MissionPendingPrompt": "mission_pending_prompt",
        "MissionSkillCatalogIssue": "mission_skill_catalog_issue",
        "MissionSkillCatalogMissionSkill": "mission_skill_catalog_mission_skill",
        "MissionSkillCatalogResult": "mission_skill_catalog_result",
        "MissionSkillDirectoryResult": "mission_skill_directory_result",
        "MissionSkillSettingsMissionSkill": "mission_skill_settings_mission_skill",
        "MissionSkillSettingsResult": "mission_skill_settings_result",
        "MissionSkillSettingsRoots": "mission_skill_settings_roots",
        "MissionStatus": "mission_status",
        "MissionTask": "mission_task",
        "MissionTaskStats": "mission_task_stats",
        "Modalities": "modalities",
        "ModelImageInputTooLargeErrorBody": "model_image_input_too_large_error_body",
        "ModelImageInputTooLargeErrorData": "model_image_input_too_large_error_data",
        "ModelImageInputTooLargeErrorDataBlankMarginCrop": "model_image_input_too_large_error_data_blank_margin_crop",
        "ModelInfo": "model_info",
        "ModelInfoApi": "model_info_api",
        "ModelInfoCapabilities": "model_info_capabilities",
        "ModelInfoCapabilitiesInterleaved": "model_info_capabilities_interleaved",
        "ModelInfoCost": "model_info_cost",
        "ModelInfoCostExperimentalOver200K": "model_info_cost_experimental_over200_k",
        "ModelInfoLimit": "model_info_limit",
        "ModelInfoTransform": "model_info_transform",
        "ModelInfoTransformSampling": "model_info_transform_sampling",
        "ModelRef": "model_ref",
        "MSTeamsChannelConfig": "ms_teams_channel_config",
        "NativeAgentOverride": "native_agent_override",
        "NetworkConfig": "network_config",
        "NetworkProxyConfig": "network_proxy_config",
        "NetworkProxyTestResponse": "network_proxy_test_response",
        "NextcloudTalkChannelConfig": "nextcloud_talk_channel_config",
        "NostrChannelConfig": "nostr_channel_config",
        "NotebookCell": "notebook_cell",
        "NotebookCellCode": "notebook_cell_code",
        "NotebookCellCodeOutput": "notebook_cell_code_output",
        "NotebookCellCodeOutputMarkdown": "notebook_cell_code_output_markdown",
        "NotebookCellCodeOutputMedia": "notebook_cell_code_output_media",
        "NotebookCellCodeOutputText": "notebook_cell_code_output_text",
        "NotebookCellMarkdown": "notebook_cell_markdown",
        "OAuth": "oauth",
        "ObservationFailure": "observation_failure",
        "OfficialOpenRouterKeyLedger": "official_open_router_key_ledger",
        "OfficialOpenRouterKeyUsage": "official_open_router_key_usage",
        "OfficialUsageReconciliation": "official_usage_reconciliation",
        "OfficialUsageResult": "official_usage_result",
        "OfficialUsageSource": "official_usage_source",
        "OfficialUsageSourceCredits": "official_usage_source_credits",
        "OfficialUsageSourcePeriod": "official_usage_source_period",
        "OfficialUsageTokens": "official_usage_tokens",
        "OkResult": "ok_result",
        "OutputFormat": "output_format",
        "OutputFormatJsonSchema": "output_format_json_schema",
        "OutputFormatText": "output_format_text",
        "OwnedPromptSession": "owned_prompt_session",
        "PackageGeneration": "package_generation",
        "PackageGenerationHeterogeneousImport": "package_generation_heterogeneous_import",
        "PackageGenerationSdkAuthoring": "package_generation_sdk_authoring",
        "PackageRevision": "package_revision",
        "PanelKnowledgeMemoryListItem": "panel_knowledge_memory_list_item",
        "PanelKnowledgeMemoryResult": "panel_knowledge_memory_result",
        "PanelKnowledgeMemorySearchItem": "panel_knowledge_memory_search_item",
        "PanelMessageAttachment": "panel_message_attachment",
        "PanelMessageStreamEvent": "panel_message_stream_event",
        "PanelMessageStreamEventDone": "panel_message_stream_event_done",
        "PanelMessageStreamEventStart": "panel_message_stream_event_start",
        "PanelMessageStreamEventTool": "panel_message_stream_event_tool",
        "PanelReply": "panel_reply",
        "PanelReplyAttachment": "panel_reply_attachment",
        "PanelReplyLocalAction": "panel_reply_local_action",
        "PanelReplyLocalActionInvalidateSession": "panel_reply_local_action_invalidate_session",
        "PanelReplyLocalActionSelectSession": "panel_reply_local_action_select_session",
        "PanelReplyLocalActionSelectTask": "panel_reply_local_action_select_task",
        "PanelReplyToolResultRef": "panel_reply_tool_result_ref",
        "Part": "part",
        "PartErrorPart": "part_error_part",
        "PartInput": "part_input",
        "PartTime": "part_time",
        "PatchPart": "patch_part",
        "PathInfo": "path_info",
        "PathIssue": "path_issue",
        "PendingQuestion": "pending_question",
        "PermissionConfig": "permission_config",
        "PermissionGrant": "permission_grant",
        "PermissionHistoryItem": "permission_history_item",
        "PermissionReplyResult": "permission_reply_result",
        "PermissionRequest": "permission_request",
        "PermissionRule": "permission_rule",
        "PixelSize": "pixel_size",
        "PlannedTask": "planned_task",
        "Position": "position",
        "PreviewCaptureCapture": "preview_capture_capture",
        "PreviewCaptureCaptureRequestedViewport": "preview_capture_capture_requested_viewport",
        "PreviewCaptureCaptureViewport": "preview_capture_capture_viewport",
        "PreviewCaptureResult": "preview_capture_result",
        "PreviewTarget": "preview_target",
        "PreviewTargetCandidate": "preview_target_candidate",
        "PreviewTargetLatestEvidenceIDs": "preview_target_latest_evidence_ids",
        "PreviewViewport": "preview_viewport",
        "ProcessAuthority": "process_authority",
        "ProcessAuthorityHost": "process_authority_host",
        "ProcessAuthorityTask": "process_authority_task",
        "Project": "project",
        "ProjectCommands": "project_commands",
        "ProjectDeleteResult": "project_delete_result",
        "ProjectDiscovery": "project_discovery",
        "ProjectIcon": "project_icon",
        "ProjectInitGitResult": "project_init_git_result",
        "ProjectScope": "project_scope",
        "ProjectSummary": "project_summary",
        "ProjectTime": "project_time",
        "ProjectWorktree": "project_worktree",
        "PromptBudgetOverflowErrorBody": "prompt_budget_overflow_error_body",
        "PromptBudgetOverflowErrorData": "prompt_budget_overflow_error_data",
        "Provider": "provider",
        "ProviderAccountUsage": "provider_account_usage",
        "ProviderAccountUsageResponse": "provider_account_usage_response",
        "ProviderAccountUsageResponseNotOk": "provider_account_usage_response_not_ok",
        "ProviderAccountUsageResponseNotOkError": "provider_account_usage_response_not_ok_error",
        "ProviderAccountUsageResponseOk": "provider_account_usage_response_ok",
        "ProviderAuthAuthorization": "provider_auth_authorization",
        "ProviderAuthErrorBody": "provider_auth_error_body",
        "ProviderAuthErrorData": "provider_auth_error_data",
        "ProviderAuthMethod": "provider_auth_method",
        "ProviderAuthPrompt": "provider_auth_prompt",
        "ProviderAuthPromptSelect": "provider_auth_prompt_select",
        "ProviderAuthPromptSelectOption": "provider_auth_prompt_select_option",
        "ProviderAuthPromptText": "provider_auth_prompt_text",
        "ProviderConfig": "provider_config",
        "ProviderConfigModel": "provider_config_model",
        "ProviderConfigModelCost": "provider_config_model_cost",
        "ProviderConfigModelCostContextOver200K": "provider_config_model_cost_context_over200_k",
        "ProviderConfigModelExperimental": "provider_config_model_experimental",
        "ProviderConfigModelExperimentalMode": "provider_config_model_experimental_mode",
        "ProviderConfigModelExperimentalModeCost": "provider_config_model_experimental_mode_cost",
        "ProviderConfigModelExperimentalModeProvider": "provider_config_model_experimental_mode_provider",
        "ProviderConfigModelInterleaved": "provider_config_model_interleaved",
        "ProviderConfigModelModalities": "provider_config_model_modalities",
        "ProviderConfigModelProvider": "provider_config_model_provider",
        "ProviderConfigModelVariant": "provider_config_model_variant",
        "ProviderConfigOptions": "provider_config_options",
        "ProviderDiscoverModelsResult": "provider_discover_models_result",
        "ProviderIssue": "provider_issue",
        "ProviderListResult": "provider_list_result",
        "ProviderModelsRefreshProvider": "provider_models_refresh_provider",
        "ProviderModelsRefreshResult": "provider_models_refresh_result",
        "ProviderMonetaryBalanceUsage": "provider_monetary_balance_usage",
        "ProviderRateLimitsUsage": "provider_rate_limits_usage",
        "ProviderRateLimitsUsageCredits": "provider_rate_limits_usage_credits",
        "ProviderRateLimitWindow": "provider_rate_limit_window",
        "ProviderRefreshResult": "provider_refresh_result",
        "ProviderRemovalReceipt": "provider_removal_receipt",
        "ProviderRemovalReceiptResidueItem": "provider_removal_receipt_residue_item",
        "ProviderTestResult": "provider_test_result",
        "Pty": "pty",
        "PtyEventProperties": "pty_event_properties",
        "PtyOutputEvent": "pty_output_event",
        "PtyOutputEventCursor": "pty_output_event_cursor",
        "PtyOutputEventData": "pty_output_event_data",
        "PtyOutputEventExit": "pty_output_event_exit",
        "PtyUpdateSize": "pty_update_size",
        "QQBotChannelConfig": "qq_bot_channel_config",
        "QuestionExpiry": "question_expiry",
        "QuestionInfo": "question_info",
        "QuestionOption": "question_option",
        "QuestionRequest": "question_request",
        "QuestionRequestAutomatic": "question_request_automatic",
        "QuestionRequestTool": "question_request_tool",
        "RaftChannelConfig": "raft_channel_config",
        "Range": "range",
        "ReasoningPart": "reasoning_part",
        "ReefChannelConfig": "reef_channel_config",
        "RegionBinding": "region_binding",
        "RegionBindingImplementation": "region_binding_implementation",
        "RegionBindingSource": "region_binding_source",
        "RegionComparison": "region_comparison",
        "RegionLocator": "region_locator",
        "RegionLocatorDataOcRegion": "region_locator_data_oc_region",
        "RegionLocatorRole": "region_locator_role",
        "RegionLocatorSelector": "region_locator_selector",
        "RegionLocatorTestId": "region_locator_test_id",
        "Requirement": "requirement",
        "RequirementAcceptance": "requirement_acceptance",
        "ResourceSource": "resource_source",
        "RetryPart": "retry_part",
        "ServerConfig": "server_config",
        "Session": "session",
        "SessionActivity": "session_activity",
        "SessionActivityFile": "session_activity_file",
        "SessionActivityPartError": "session_activity_part_error",
        "SessionActivityPatch": "session_activity_patch",
        "SessionActivitySourceDocument": "session_activity_source_document",
        "SessionActivitySourceFile": "session_activity_source_file",
        "SessionActivitySourceFileRange": "session_activity_source_file_range",
        "SessionActivitySourceUrl": "session_activity_source_url",
        "SessionActivityText": "session_activity_text",
        "SessionActivityTool": "session_activity_tool",
        "SessionAgentOverride": "session_agent_override",
        "SessionAgentOverrides": "session_agent_overrides",
        "SessionConfig": "session_config",
        "SessionConfigUpdateExpertSquad": "session_config_update_expert_squad",
        "SessionConfigUpdateExpertSquadAgent": "session_config_update_expert_squad_agent",
        "SessionConfigUpdatePromptProfile": "session_config_update_prompt_profile",
        "SessionConfigUpdateRuntimeTemplate": "session_config_update_runtime_template",
        "SessionConversation": "session_conversation",
        "SessionConversationBoard": "session_conversation_board",
        "SessionConversationBoardChange": "session_conversation_board_change",
        "SessionConversationBoardComposerReferences": "session_conversation_board_composer_references",
        "SessionDeleteResidueItem": "session_delete_residue_item",
        "SessionDeleteResult": "session_delete_result",
        "SessionEvent": "session_event",
        "SessionEventProperties": "session_event_properties",
        "SessionHistoryPage": "session_history_page",
        "SessionResult": "session_result",
        "SessionShare": "session_share",
        "SessionStatus": "session_status",
        "SessionStatusIdle": "session_status_idle",
        "SessionStatusRetry": "session_status_retry",
        "SessionStatusStreaming": "session_status_streaming",
        "SessionStatusTerminal": "session_status_terminal",
        "SessionSummary": "session_summary",
        "SessionTime": "session_time",
        "SessionTopology": "session_topology",
        "SessionTopologyEdge": "session_topology_edge",
        "SessionTopologyNode": "session_topology_node",
        "SessionUpdateTime": "session_update_time",
        "SignalChannelConfig": "signal_channel_config",
        "Skill": "skill",
        "SkillAutoDetect": "skill_auto_detect",
        "SkillAutoDetectTaskSignals": "skill_auto_detect_task_signals",
        "SkillBundle": "skill_bundle",
        "SkillBundleFile": "skill_bundle_file",
        "SkillDirectoriesResult": "skill_directories_result",
        "SkillImportFileFile": "skill_import_file_file",
        "SkillImportFileResult": "skill_import_file_result",
        "SkillInstallResult": "skill_install_result",
        "SkillIssue": "skill_issue",
        "SkillMarketItem": "skill_market_item",
        "SkillMountsAgent": "skill_mounts_agent",
        "SkillMountsMatrixItem": "skill_mounts_matrix_item",
        "SkillMountsMatrixItemGrant": "skill_mounts_matrix_item_grant",
        "SkillMountsResult": "skill_mounts_result",
        "SkillMountsSkill": "skill_mounts_skill",
        "SkillRisk": "skill_risk",
        "SkillSetMountOverrideInput": "skill_set_mount_override_input",
        "SkillSetMountOverrideInputProject": "skill_set_mount_override_input_project",
        "SkillSetMountOverrideInputSession": "skill_set_mount_override_input_session",
        "SkillUpdateResult": "skill_update_result",
        "SlackChannelConfig": "slack_channel_config",
        "SMSChannelConfig": "sms_channel_config",
        "SnapshotEmptyTreeErrorBody": "snapshot_empty_tree_error_body",
        "SnapshotEmptyTreeErrorData": "snapshot_empty_tree_error_data",
        "SnapshotIntegrityErrorBody": "snapshot_integrity_error_body",
        "SnapshotIntegrityErrorData": "snapshot_integrity_error_data",
        "SnapshotPart": "snapshot_part",
        "SourceDocumentPart": "source_document_part",
        "SourceFilePart": "source_file_part",
        "SourceFileRange": "source_file_range",
        "SourceUrlPart": "source_url_part",
        "StartTime": "start_time",
        "StepFinishPart": "step_finish_part",
        "StepStartPart": "step_start_part",
        "StructuredOutputPayloadErrorBody": "structured_output_payload_error_body",
        "StructuredOutputPayloadErrorData": "structured_output_payload_error_data",
        "Symbol": "symbol",
        "SymbolLocation": "symbol_location",
        "SymbolSource": "symbol_source",
        "SynologyChatChannelConfig": "synology_chat_channel_config",
        "Task": "task",
        "TaskAttachment": "task_attachment",
        "TaskBinding": "task_binding",
        "TaskBoard": "task_board",
        "TaskBoardArchitect": "task_board_architect",
        "TaskBoardArchitectDecision": "task_board_architect_decision",
        "TaskBoardArtifact": "task_board_artifact",
        "TaskBoardBrief": "task_board_brief",
        "TaskBoardChannel": "task_board_channel",
        "TaskBoardOverview": "task_board_overview",
        "TaskBoardOverviewControls": "task_board_overview_controls",
        "TaskBoardOverviewCurrentFailure": "task_board_overview_current_failure",
        "TaskBoardOverviewNextStep": "task_board_overview_next_step",
        "TaskBoardProcessIncident": "task_board_process_incident",
        "TaskBoardProcessIncidentAffectedExecution": "task_board_process_incident_affected_execution",
        "TaskBrief": "task_brief",
        "TaskBriefGoal": "task_brief_goal",
        "TaskBudget": "task_budget",
        "TaskCancellation": "task_cancellation",
        "TaskCancellationCancelled": "task_cancellation_cancelled",
        "TaskCancellationCancelling": "task_cancellation_cancelling",
        "TaskChecks": "task_checks",
        "TaskChecksArtifact": "task_checks_artifact",
        "TaskChecksCodeQuality": "task_checks_code_quality",
        "TaskChecksJudge": "task_checks_judge",
        "TaskChecksNamedItem": "task_checks_named_item",
        "TaskChecksPlaywright": "task_checks_playwright",
        "TaskChecksPlaywrightViewport": "task_checks_playwright_viewport",
        "TaskChecksStartup": "task_checks_startup",
        "TaskChecksUiReview": "task_checks_ui_review",
        "TaskChecksVisual": "task_checks_visual",
        "TaskCompletionDecision": "task_completion_decision",
        "TaskConversation": "task_conversation",
        "TaskCreateResult": "task_create_result",
        "TaskEvent": "task_event",
        "TaskEventPage": "task_event_page",
        "TaskEventProperties": "task_event_properties",
        "TaskHistoryPage": "task_history_page",
        "TaskIngress": "task_ingress",
        "TaskIngressActivation": "task_ingress_activation",
        "TaskIngressDecision": "task_ingress_decision",
        "TaskIngresses": "task_ingresses",
        "TaskIngressesAvailable": "task_ingresses_available",
        "TaskIngressesUnavailable": "task_ingresses_unavailable",
        "TaskIngressProjection": "task_ingress_projection",
        "TaskIngressProjectionCancelling": "task_ingress_projection_cancelling",
        "TaskIngressProjectionExhausted": "task_ingress_projection_exhausted",
        "TaskIngressProjectionHostFault": "task_ingress_projection_host_fault",
        "TaskIngressProjectionLeased": "task_ingress_projection_leased",
        "TaskIngressProjectionReady": "task_ingress_projection_ready",
        "TaskIngressProjectionReconcileRequired": "task_ingress_projection_reconcile_required",
        "TaskIngressProjectionResolved": "task_ingress_projection_resolved",
        "TaskIngressProjectionTerminalInapplicable": "task_ingress_projection_terminal_inapplicable",
        "TaskIngressProjectionWaiting": "task_ingress_projection_waiting",
        "TaskInjectResult": "task_inject_result",
        "TaskList": "task_list",
        "TaskListItem": "task_list_item",
        "TaskListSummary": "task_list_summary",
        "TaskMessageResult": "task_message_result",
        "TaskMessageUserMessage": "task_message_user_message",
        "TaskOperatorModelContextResult": "task_operator_model_context_result",
        "TaskPackageRevisionBinding": "task_package_revision_binding",
        "TaskProgress": "task_progress",
        "TaskProgressSnapshot": "task_progress_snapshot",
        "TaskRewindAnchor": "task_rewind_anchor",
        "TaskRewindAnchorCursorTime": "task_rewind_anchor_cursor_time",
        "TaskRewindAnchorMessage": "task_rewind_anchor_message",
        "TaskRewindResult": "task_rewind_result",
        "TaskSessionCancelResult": "task_session_cancel_result",
        "TaskSessionConversation": "task_session_conversation",
        "TaskSessionOperatorSteerResult": "task_session_operator_steer_result",
        "TaskStatus": "task_status",
        "TaskStatusActivity": "task_status_activity",
        "TaskStatusGoal": "task_status_goal",
        "TaskStatusTime": "task_status_time",
        "TaskSummary": "task_summary",
        "TaskTime": "task_time",
        "TelegramChannelConfig": "telegram_channel_config",
        "TerminalConfig": "terminal_config",
        "TerminalProfile": "terminal_profile",
        "TerminalProfileConfig": "terminal_profile_config",
        "TerminalProfileList": "terminal_profile_list",
        "TextMatch": "text_match",
        "TextMatchSubmatch": "text_match_submatch",
        "TextPart": "text_part",
        "TextPartInput": "text_part_input",
        "Timestamps": "timestamps",
        "TlonChannelConfig": "tlon_channel_config",
        "Todo": "todo",
        "TokenUsage": "token_usage",
        "ToolFailureCause": "tool_failure_cause",
        "ToolListItem": "tool_list_item",
        "ToolPart": "tool_part",
        "ToolSchemaBudgetErrorBody": "tool_schema_budget_error_body",
        "ToolSchemaBudgetErrorData": "tool_schema_budget_error_data",
        "ToolState": "tool_state",
        "ToolStateCompleted": "tool_state_completed",
        "ToolStateCompletedTime": "tool_state_completed_time",
        "ToolStateError": "tool_state_error",
        "ToolStateErrorTime": "tool_state_error_time",
        "ToolStatePending": "tool_state_pending",
        "ToolStateRunning": "tool_state_running",
        "Trace": "trace",
        "TraceEvent": "trace_event",
        "TurnArtifacts": "turn_artifacts",
        "TurnArtifactsTask": "turn_artifacts_task",
        "TwitchChannelConfig": "twitch_channel_config",
        "UnarchiveInput": "unarchive_input",
        "UnknownErrorBody": "unknown_error_body",
        "UploadedFile": "uploaded_file",
        "UsageBillingCoverage": "usage_billing_coverage",
        "UsageBucket": "usage_bucket",
        "UsageComparison": "usage_comparison",
        "UsageModelRow": "usage_model_row",
        "UsageProviderRow": "usage_provider_row",
        "UsageStatistics": "usage_statistics",
        "UsageStatisticsCurrent": "usage_statistics_current",
        "UsageSummary": "usage_summary",
        "UsageTokenTotals": "usage_token_totals",
        "UserInput": "user_input",
        "UserMessage": "user_message",
        "UserMessageSummary": "user_message_summary",
        "ValidationIssue": "validation_issue",
        "VcsBranch": "vcs_branch",
        "VcsCommitMessageStreamEvent": "vcs_commit_message_stream_event",
        "VcsCommitMessageStreamEventDelta": "vcs_commit_message_stream_event_delta",
        "VcsCommitMessageStreamEventDone": "vcs_commit_message_stream_event_done",
        "VcsCommitMessageStreamEventError": "vcs_commit_message_stream_event_error",
        "VcsCommitResult": "vcs_commit_result",
        "VcsFileDiff": "vcs_file_diff",
        "VcsInfo": "vcs_info",
        "VcsPushResult": "vcs_push_result",
        "VirtualWorkflow": "virtual_workflow",
        "VirtualWorkflowNode": "virtual_workflow_node",
        "WeComChannelConfig": "we_com_channel_config",
        "WellKnownAuth": "well_known_auth",
        "WhatsappChannelConfig": "whatsapp_channel_config",
        "WorkCapabilitySettings": "work_capability_settings",
        "WorkflowBinding": "workflow_binding",
        "WorkflowBindingDirect": "workflow_binding_direct",
        "WorkflowBindingVirtualWorkflow": "workflow_binding_virtual_workflow",
        "WorkflowBindingVirtualWorkflowNode": "workflow_binding_virtual_workflow_node",
        "WorkLedgerEvent": "work_ledger_event",
        "WorkLedgerEventChanged": "work_ledger_event_changed",
        "WorkLedgerEventConnected": "work_ledger_event_connected",
        "WorkLedgerEventConversationHandoff": "work_ledger_event_conversation_handoff",
        "WorkLedgerEventHeartbeat": "work_ledger_event_heartbeat",
        "WorkLedgerEventMailboxChanged": "work_ledger_event_mailbox_changed",
        "WorkLedgerEventMissionHandoff": "work_ledger_event_mission_handoff",
        "WorkLedgerListArchivedResult": "work_ledger_list_archived_result",
        "WorkLedgerListNextCursor": "work_ledger_list_next_cursor",
        "WorkLedgerListResult": "work_ledger_list_result",
        "WorkLedgerRow": "work_ledger_row",
        "WorkLedgerRowChat": "work_ledger_row_chat",
        "WorkLedgerRowMission": "work_ledger_row_mission",
        "WorkLedgerRowMissionTask": "work_ledger_row_mission_task",
        "WorkLedgerRowMissionTaskStats": "work_ledger_row_mission_task_stats",
        "WorkLedgerRowProject": "work_ledger_row_project",
        "WorkLedgerSetItemPinnedResult": "work_ledger_set_item_pinned_result",
        "Workspace": "workspace",
        "WorkspaceConfig": "workspace_config",
        "Worktree": "worktree",
        "WorktreePreservation": "worktree_preservation",
        "WorktreeRemoval": "worktree_removal",
        "WorktreeRemoved": "worktree_removed",
        "WorktreeRemovedWithPreservation": "worktree_removed_with_preservation",
        "ZaloChannelConfig": "zalo_channel_config",
        "ZaloPersonalChannelConfig": "zalo_personal_channel_config",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"there is no model named {name!r}")
        value = globals()[name] = getattr(import_module(f".{_MODULES[name]}", __name__), name)
        return value

    def __dir__() -> list[str]:
        return list(_MODULES)

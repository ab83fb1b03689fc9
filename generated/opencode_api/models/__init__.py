"""Every model and union. Each loads when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .agent_info import AgentInfo as AgentInfo
    from .artifact_content import ArtifactContent as ArtifactContent
    from .artifact_info import ArtifactInfo as ArtifactInfo
    from .artifact_provider import ArtifactProvider as ArtifactProvider
    from .artifact_time import ArtifactTime as ArtifactTime
    from .command_info import CommandInfo as CommandInfo
    from .config_agent import ConfigAgent as ConfigAgent
    from .config_agent_request import ConfigAgentRequest as ConfigAgentRequest
    from .config_command import ConfigCommand as ConfigCommand
    from .config_directory import ConfigDirectory as ConfigDirectory
    from .config_document import ConfigDocument as ConfigDocument
    from .config_entry import ConfigEntry as ConfigEntry
    from .config_formatter_entry import ConfigFormatterEntry as ConfigFormatterEntry
    from .config_info import ConfigInfo as ConfigInfo
    from .config_info_compaction import ConfigInfoCompaction as ConfigInfoCompaction
    from .config_info_compaction_keep import ConfigInfoCompactionKeep as ConfigInfoCompactionKeep
    from .config_info_enterprise import ConfigInfoEnterprise as ConfigInfoEnterprise
    from .config_info_experimental import ConfigInfoExperimental as ConfigInfoExperimental
    from .config_info_experimental_image_generate import (
        ConfigInfoExperimentalImageGenerate as ConfigInfoExperimentalImageGenerate,
    )
    from .config_info_lsp_item import ConfigInfoLspItem as ConfigInfoLspItem
    from .config_info_lsp_item_disabled import ConfigInfoLspItemDisabled as ConfigInfoLspItemDisabled
    from .config_info_mcp import ConfigInfoMcp as ConfigInfoMcp
    from .config_info_mcp_server import ConfigInfoMcpServer as ConfigInfoMcpServer
    from .config_info_media import ConfigInfoMedia as ConfigInfoMedia
    from .config_info_media_image import ConfigInfoMediaImage as ConfigInfoMediaImage
    from .config_info_model import ConfigInfoModel as ConfigInfoModel
    from .config_info_policy import ConfigInfoPolicy as ConfigInfoPolicy
    from .config_info_reference import ConfigInfoReference as ConfigInfoReference
    from .config_info_tool_output import ConfigInfoToolOutput as ConfigInfoToolOutput
    from .config_info_watcher import ConfigInfoWatcher as ConfigInfoWatcher
    from .config_lsp_server import ConfigLSPServer as ConfigLSPServer
    from .config_model import ConfigModel as ConfigModel
    from .config_model_capabilities import ConfigModelCapabilities as ConfigModelCapabilities
    from .config_model_cost import ConfigModelCost as ConfigModelCost
    from .config_model_cost_cache import ConfigModelCostCache as ConfigModelCostCache
    from .config_model_cost_tier import ConfigModelCostTier as ConfigModelCostTier
    from .config_model_limit import ConfigModelLimit as ConfigModelLimit
    from .config_model_reasoning import ConfigModelReasoning as ConfigModelReasoning
    from .config_model_reasoning_not_supported import (
        ConfigModelReasoningNotSupported as ConfigModelReasoningNotSupported,
    )
    from .config_model_reasoning_supported import ConfigModelReasoningSupported as ConfigModelReasoningSupported
    from .config_model_reasoning_supported_budget import (
        ConfigModelReasoningSupportedBudget as ConfigModelReasoningSupportedBudget,
    )
    from .config_model_settings import ConfigModelSettings as ConfigModelSettings
    from .config_plugin_entry import ConfigPluginEntry as ConfigPluginEntry
    from .config_provider import ConfigProvider as ConfigProvider
    from .config_provider_settings import ConfigProviderSettings as ConfigProviderSettings
    from .config_reference_git import ConfigReferenceGit as ConfigReferenceGit
    from .config_reference_local import ConfigReferenceLocal as ConfigReferenceLocal
    from .config_shell_option import ConfigShellOption as ConfigShellOption
    from .config_warming import ConfigWarming as ConfigWarming
    from .config_web_search_info import ConfigWebSearchInfo as ConfigWebSearchInfo
    from .config_worktree import ConfigWorktree as ConfigWorktree
    from .connection_credential_info import ConnectionCredentialInfo as ConnectionCredentialInfo
    from .connection_env_info import ConnectionEnvInfo as ConnectionEnvInfo
    from .connection_info import ConnectionInfo as ConnectionInfo
    from .connection_status import ConnectionStatus as ConnectionStatus
    from .creation_time import CreationTime as CreationTime
    from .credential_entry import CredentialEntry as CredentialEntry
    from .credential_external import CredentialExternal as CredentialExternal
    from .credential_key import CredentialKey as CredentialKey
    from .credential_oauth import CredentialOAuth as CredentialOAuth
    from .credential_value import CredentialValue as CredentialValue
    from .debug_heap_dump_memory import DebugHeapDumpMemory as DebugHeapDumpMemory
    from .debug_heap_dump_result import DebugHeapDumpResult as DebugHeapDumpResult
    from .error_body import ErrorBody as ErrorBody
    from .event import Event as Event
    from .event_agent_updated import EventAgentUpdated as EventAgentUpdated
    from .event_artifact_updated import EventArtifactUpdated as EventArtifactUpdated
    from .event_command_updated import EventCommandUpdated as EventCommandUpdated
    from .event_config_updated import EventConfigUpdated as EventConfigUpdated
    from .event_credential_switched import EventCredentialSwitched as EventCredentialSwitched
    from .event_credential_switched_data import EventCredentialSwitchedData as EventCredentialSwitchedData
    from .event_credential_updated import EventCredentialUpdated as EventCredentialUpdated
    from .event_credential_updated_data import EventCredentialUpdatedData as EventCredentialUpdatedData
    from .event_filesystem_changed import EventFilesystemChanged as EventFilesystemChanged
    from .event_filesystem_changed_data import EventFilesystemChangedData as EventFilesystemChangedData
    from .event_form_cancelled import EventFormCancelled as EventFormCancelled
    from .event_form_cancelled_data import EventFormCancelledData as EventFormCancelledData
    from .event_form_created import EventFormCreated as EventFormCreated
    from .event_form_created_data import EventFormCreatedData as EventFormCreatedData
    from .event_form_replied import EventFormReplied as EventFormReplied
    from .event_form_replied_data import EventFormRepliedData as EventFormRepliedData
    from .event_id_data import EventIdData as EventIdData
    from .event_inbox_data import EventInboxData as EventInboxData
    from .event_installation_update_available import (
        EventInstallationUpdateAvailable as EventInstallationUpdateAvailable,
    )
    from .event_installation_updated import EventInstallationUpdated as EventInstallationUpdated
    from .event_installation_updated_data import EventInstallationUpdatedData as EventInstallationUpdatedData
    from .event_integration_updated import EventIntegrationUpdated as EventIntegrationUpdated
    from .event_location import EventLocation as EventLocation
    from .event_location_shutdown import EventLocationShutdown as EventLocationShutdown
    from .event_mcp_resources_changed import EventMcpResourcesChanged as EventMcpResourcesChanged
    from .event_mcp_status_changed import EventMcpStatusChanged as EventMcpStatusChanged
    from .event_mcp_status_changed_data import EventMcpStatusChangedData as EventMcpStatusChangedData
    from .event_model_updated import EventModelUpdated as EventModelUpdated
    from .event_models_dev_refreshed import EventModelsDevRefreshed as EventModelsDevRefreshed
    from .event_permission_asked import EventPermissionAsked as EventPermissionAsked
    from .event_permission_replied import EventPermissionReplied as EventPermissionReplied
    from .event_permission_replied_data import EventPermissionRepliedData as EventPermissionRepliedData
    from .event_persistent_pty_added import EventPersistentPtyAdded as EventPersistentPtyAdded
    from .event_persistent_pty_added_data import EventPersistentPtyAddedData as EventPersistentPtyAddedData
    from .event_persistent_pty_removed import EventPersistentPtyRemoved as EventPersistentPtyRemoved
    from .event_persistent_pty_removed_data import EventPersistentPtyRemovedData as EventPersistentPtyRemovedData
    from .event_persistent_pty_updated import EventPersistentPtyUpdated as EventPersistentPtyUpdated
    from .event_plugin_updated import EventPluginUpdated as EventPluginUpdated
    from .event_project_updated import EventProjectUpdated as EventProjectUpdated
    from .event_provider_updated import EventProviderUpdated as EventProviderUpdated
    from .event_pty_created import EventPtyCreated as EventPtyCreated
    from .event_pty_created_data import EventPtyCreatedData as EventPtyCreatedData
    from .event_pty_deleted import EventPtyDeleted as EventPtyDeleted
    from .event_pty_exited import EventPtyExited as EventPtyExited
    from .event_pty_exited_data import EventPtyExitedData as EventPtyExitedData
    from .event_pty_updated import EventPtyUpdated as EventPtyUpdated
    from .event_reference_updated import EventReferenceUpdated as EventReferenceUpdated
    from .event_sequence import EventSequence as EventSequence
    from .event_server_connected import EventServerConnected as EventServerConnected
    from .event_session_agent_selected import EventSessionAgentSelected as EventSessionAgentSelected
    from .event_session_agent_selected_data import EventSessionAgentSelectedData as EventSessionAgentSelectedData
    from .event_session_archived import EventSessionArchived as EventSessionArchived
    from .event_session_compaction_delta import EventSessionCompactionDelta as EventSessionCompactionDelta
    from .event_session_compaction_delta_data import EventSessionCompactionDeltaData as EventSessionCompactionDeltaData
    from .event_session_compaction_ended import EventSessionCompactionEnded as EventSessionCompactionEnded
    from .event_session_compaction_ended_data import EventSessionCompactionEndedData as EventSessionCompactionEndedData
    from .event_session_compaction_failed import EventSessionCompactionFailed as EventSessionCompactionFailed
    from .event_session_compaction_failed_data import (
        EventSessionCompactionFailedData as EventSessionCompactionFailedData,
    )
    from .event_session_compaction_started import EventSessionCompactionStarted as EventSessionCompactionStarted
    from .event_session_compaction_started_data import (
        EventSessionCompactionStartedData as EventSessionCompactionStartedData,
    )
    from .event_session_created import EventSessionCreated as EventSessionCreated
    from .event_session_created_data import EventSessionCreatedData as EventSessionCreatedData
    from .event_session_data import EventSessionData as EventSessionData
    from .event_session_deleted import EventSessionDeleted as EventSessionDeleted
    from .event_session_execution_failed import EventSessionExecutionFailed as EventSessionExecutionFailed
    from .event_session_execution_failed_data import EventSessionExecutionFailedData as EventSessionExecutionFailedData
    from .event_session_execution_interrupted import (
        EventSessionExecutionInterrupted as EventSessionExecutionInterrupted,
    )
    from .event_session_execution_interrupted_data import (
        EventSessionExecutionInterruptedData as EventSessionExecutionInterruptedData,
    )
    from .event_session_execution_started import EventSessionExecutionStarted as EventSessionExecutionStarted
    from .event_session_execution_succeeded import EventSessionExecutionSucceeded as EventSessionExecutionSucceeded
    from .event_session_forked import EventSessionForked as EventSessionForked
    from .event_session_forked_data import EventSessionForkedData as EventSessionForkedData
    from .event_session_forked_data_instruction_entry import (
        EventSessionForkedDataInstructionEntry as EventSessionForkedDataInstructionEntry,
    )
    from .event_session_idle import EventSessionIdle as EventSessionIdle
    from .event_session_inbox_cancelled import EventSessionInboxCancelled as EventSessionInboxCancelled
    from .event_session_inbox_delivered import EventSessionInboxDelivered as EventSessionInboxDelivered
    from .event_session_inbox_delivery_changed import (
        EventSessionInboxDeliveryChanged as EventSessionInboxDeliveryChanged,
    )
    from .event_session_inbox_delivery_changed_data import (
        EventSessionInboxDeliveryChangedData as EventSessionInboxDeliveryChangedData,
    )
    from .event_session_inbox_enqueued import EventSessionInboxEnqueued as EventSessionInboxEnqueued
    from .event_session_inbox_enqueued_data import EventSessionInboxEnqueuedData as EventSessionInboxEnqueuedData
    from .event_session_instructions_updated import EventSessionInstructionsUpdated as EventSessionInstructionsUpdated
    from .event_session_instructions_updated_data import (
        EventSessionInstructionsUpdatedData as EventSessionInstructionsUpdatedData,
    )
    from .event_session_metadata_updated import EventSessionMetadataUpdated as EventSessionMetadataUpdated
    from .event_session_metadata_updated_data import EventSessionMetadataUpdatedData as EventSessionMetadataUpdatedData
    from .event_session_model_selected import EventSessionModelSelected as EventSessionModelSelected
    from .event_session_model_selected_data import EventSessionModelSelectedData as EventSessionModelSelectedData
    from .event_session_moved import EventSessionMoved as EventSessionMoved
    from .event_session_moved_data import EventSessionMovedData as EventSessionMovedData
    from .event_session_permissions import EventSessionPermissions as EventSessionPermissions
    from .event_session_permissions_data import EventSessionPermissionsData as EventSessionPermissionsData
    from .event_session_reasoning_delta import EventSessionReasoningDelta as EventSessionReasoningDelta
    from .event_session_reasoning_ended import EventSessionReasoningEnded as EventSessionReasoningEnded
    from .event_session_reasoning_started import EventSessionReasoningStarted as EventSessionReasoningStarted
    from .event_session_reasoning_started_data import (
        EventSessionReasoningStartedData as EventSessionReasoningStartedData,
    )
    from .event_session_renamed import EventSessionRenamed as EventSessionRenamed
    from .event_session_renamed_data import EventSessionRenamedData as EventSessionRenamedData
    from .event_session_retry_scheduled import EventSessionRetryScheduled as EventSessionRetryScheduled
    from .event_session_retry_scheduled_data import EventSessionRetryScheduledData as EventSessionRetryScheduledData
    from .event_session_revert_cleared import EventSessionRevertCleared as EventSessionRevertCleared
    from .event_session_revert_committed import EventSessionRevertCommitted as EventSessionRevertCommitted
    from .event_session_revert_committed_data import EventSessionRevertCommittedData as EventSessionRevertCommittedData
    from .event_session_revert_staged import EventSessionRevertStaged as EventSessionRevertStaged
    from .event_session_revert_staged_data import EventSessionRevertStagedData as EventSessionRevertStagedData
    from .event_session_shell_ended import EventSessionShellEnded as EventSessionShellEnded
    from .event_session_shell_ended_data import EventSessionShellEndedData as EventSessionShellEndedData
    from .event_session_shell_ended_data_output import (
        EventSessionShellEndedDataOutput as EventSessionShellEndedDataOutput,
    )
    from .event_session_shell_started import EventSessionShellStarted as EventSessionShellStarted
    from .event_session_shell_started_data import EventSessionShellStartedData as EventSessionShellStartedData
    from .event_session_skill_activated import EventSessionSkillActivated as EventSessionSkillActivated
    from .event_session_skill_activated_data import EventSessionSkillActivatedData as EventSessionSkillActivatedData
    from .event_session_status import EventSessionStatus as EventSessionStatus
    from .event_session_status_data import EventSessionStatusData as EventSessionStatusData
    from .event_session_step_ended import EventSessionStepEnded as EventSessionStepEnded
    from .event_session_step_ended_data import EventSessionStepEndedData as EventSessionStepEndedData
    from .event_session_step_failed import EventSessionStepFailed as EventSessionStepFailed
    from .event_session_step_failed_data import EventSessionStepFailedData as EventSessionStepFailedData
    from .event_session_step_started import EventSessionStepStarted as EventSessionStepStarted
    from .event_session_step_started_data import EventSessionStepStartedData as EventSessionStepStartedData
    from .event_session_step_streamed import EventSessionStepStreamed as EventSessionStepStreamed
    from .event_session_step_streamed_data import EventSessionStepStreamedData as EventSessionStepStreamedData
    from .event_session_synthetic import EventSessionSynthetic as EventSessionSynthetic
    from .event_session_synthetic_data import EventSessionSyntheticData as EventSessionSyntheticData
    from .event_session_text_delta import EventSessionTextDelta as EventSessionTextDelta
    from .event_session_text_delta_data import EventSessionTextDeltaData as EventSessionTextDeltaData
    from .event_session_text_ended import EventSessionTextEnded as EventSessionTextEnded
    from .event_session_text_ended_data import EventSessionTextEndedData as EventSessionTextEndedData
    from .event_session_text_started import EventSessionTextStarted as EventSessionTextStarted
    from .event_session_text_started_data import EventSessionTextStartedData as EventSessionTextStartedData
    from .event_session_tool_called import EventSessionToolCalled as EventSessionToolCalled
    from .event_session_tool_called_data import EventSessionToolCalledData as EventSessionToolCalledData
    from .event_session_tool_failed import EventSessionToolFailed as EventSessionToolFailed
    from .event_session_tool_failed_data import EventSessionToolFailedData as EventSessionToolFailedData
    from .event_session_tool_input_delta import EventSessionToolInputDelta as EventSessionToolInputDelta
    from .event_session_tool_input_delta_data import EventSessionToolInputDeltaData as EventSessionToolInputDeltaData
    from .event_session_tool_input_ended import EventSessionToolInputEnded as EventSessionToolInputEnded
    from .event_session_tool_input_ended_data import EventSessionToolInputEndedData as EventSessionToolInputEndedData
    from .event_session_tool_input_started import EventSessionToolInputStarted as EventSessionToolInputStarted
    from .event_session_tool_input_started_data import (
        EventSessionToolInputStartedData as EventSessionToolInputStartedData,
    )
    from .event_session_tool_progress import EventSessionToolProgress as EventSessionToolProgress
    from .event_session_tool_progress_data import EventSessionToolProgressData as EventSessionToolProgressData
    from .event_session_tool_success import EventSessionToolSuccess as EventSessionToolSuccess
    from .event_session_tool_success_data import EventSessionToolSuccessData as EventSessionToolSuccessData
    from .event_session_unarchived import EventSessionUnarchived as EventSessionUnarchived
    from .event_session_usage_updated import EventSessionUsageUpdated as EventSessionUsageUpdated
    from .event_session_usage_updated_data import EventSessionUsageUpdatedData as EventSessionUsageUpdatedData
    from .event_session_viewed import EventSessionViewed as EventSessionViewed
    from .event_session_viewed_data import EventSessionViewedData as EventSessionViewedData
    from .event_shell_created import EventShellCreated as EventShellCreated
    from .event_shell_created_data import EventShellCreatedData as EventShellCreatedData
    from .event_shell_deleted import EventShellDeleted as EventShellDeleted
    from .event_shell_exited import EventShellExited as EventShellExited
    from .event_shell_exited_data import EventShellExitedData as EventShellExitedData
    from .event_skill_updated import EventSkillUpdated as EventSkillUpdated
    from .event_tui_command_execute import EventTuiCommandExecute as EventTuiCommandExecute
    from .event_tui_command_execute_data import EventTuiCommandExecuteData as EventTuiCommandExecuteData
    from .event_tui_prompt_append import EventTuiPromptAppend as EventTuiPromptAppend
    from .event_tui_prompt_append_data import EventTuiPromptAppendData as EventTuiPromptAppendData
    from .event_tui_session_select import EventTuiSessionSelect as EventTuiSessionSelect
    from .event_tui_toast_show import EventTuiToastShow as EventTuiToastShow
    from .event_tui_toast_show_data import EventTuiToastShowData as EventTuiToastShowData
    from .event_vcs_branch_updated import EventVcsBranchUpdated as EventVcsBranchUpdated
    from .event_vcs_branch_updated_data import EventVcsBranchUpdatedData as EventVcsBranchUpdatedData
    from .event_websearch_updated import EventWebsearchUpdated as EventWebsearchUpdated
    from .event_worktree_resolved import EventWorktreeResolved as EventWorktreeResolved
    from .event_worktree_resolved_data import EventWorktreeResolvedData as EventWorktreeResolvedData
    from .event_worktree_updated import EventWorktreeUpdated as EventWorktreeUpdated
    from .event_worktree_updated_data import EventWorktreeUpdatedData as EventWorktreeUpdatedData
    from .experimental_persistent_pty_handoff_result import (
        ExperimentalPersistentPtyHandoffResult as ExperimentalPersistentPtyHandoffResult,
    )
    from .file_diff_info import FileDiffInfo as FileDiffInfo
    from .file_system_entry import FileSystemEntry as FileSystemEntry
    from .file_system_write import FileSystemWrite as FileSystemWrite
    from .form_boolean_field import FormBooleanField as FormBooleanField
    from .form_detail import FormDetail as FormDetail
    from .form_external_field import FormExternalField as FormExternalField
    from .form_field import FormField as FormField
    from .form_info import FormInfo as FormInfo
    from .form_integer_field import FormIntegerField as FormIntegerField
    from .form_multiselect_field import FormMultiselectField as FormMultiselectField
    from .form_number_field import FormNumberField as FormNumberField
    from .form_option import FormOption as FormOption
    from .form_state import FormState as FormState
    from .form_state_answered import FormStateAnswered as FormStateAnswered
    from .form_state_cancelled import FormStateCancelled as FormStateCancelled
    from .form_string_field import FormStringField as FormStringField
    from .form_when import FormWhen as FormWhen
    from .generate_choice_answer import GenerateChoiceAnswer as GenerateChoiceAnswer
    from .generate_choice_answer_probability import GenerateChoiceAnswerProbability as GenerateChoiceAnswerProbability
    from .generate_choice_question import GenerateChoiceQuestion as GenerateChoiceQuestion
    from .generate_choice_question_choice import GenerateChoiceQuestionChoice as GenerateChoiceQuestionChoice
    from .generate_decision_answer import GenerateDecisionAnswer as GenerateDecisionAnswer
    from .generate_decision_file_part import GenerateDecisionFilePart as GenerateDecisionFilePart
    from .generate_decision_json_part import GenerateDecisionJsonPart as GenerateDecisionJsonPart
    from .generate_decision_part import GenerateDecisionPart as GenerateDecisionPart
    from .generate_decision_question import GenerateDecisionQuestion as GenerateDecisionQuestion
    from .generate_decision_result import GenerateDecisionResult as GenerateDecisionResult
    from .generate_decision_text_part import GenerateDecisionTextPart as GenerateDecisionTextPart
    from .generate_decisions_response import GenerateDecisionsResponse as GenerateDecisionsResponse
    from .generate_error_answer import GenerateErrorAnswer as GenerateErrorAnswer
    from .generate_file import GenerateFile as GenerateFile
    from .generate_image_output import GenerateImageOutput as GenerateImageOutput
    from .generate_image_response import GenerateImageResponse as GenerateImageResponse
    from .generate_image_result import GenerateImageResult as GenerateImageResult
    from .generate_predicate_answer import GeneratePredicateAnswer as GeneratePredicateAnswer
    from .generate_predicate_question import GeneratePredicateQuestion as GeneratePredicateQuestion
    from .generate_score_answer import GenerateScoreAnswer as GenerateScoreAnswer
    from .generate_score_answer_probability import GenerateScoreAnswerProbability as GenerateScoreAnswerProbability
    from .generate_score_question import GenerateScoreQuestion as GenerateScoreQuestion
    from .generate_score_question_level import GenerateScoreQuestionLevel as GenerateScoreQuestionLevel
    from .generate_text_response import GenerateTextResponse as GenerateTextResponse
    from .generate_usage import GenerateUsage as GenerateUsage
    from .inbox_item import InboxItem as InboxItem
    from .inbox_item_compaction import InboxItemCompaction as InboxItemCompaction
    from .inbox_item_move import InboxItemMove as InboxItemMove
    from .inbox_item_synthetic import InboxItemSynthetic as InboxItemSynthetic
    from .inbox_item_user import InboxItemUser as InboxItemUser
    from .instruction_entry_info import InstructionEntryInfo as InstructionEntryInfo
    from .integration_attempt import IntegrationAttempt as IntegrationAttempt
    from .integration_attempt_status import IntegrationAttemptStatus as IntegrationAttemptStatus
    from .integration_attempt_status_pending import IntegrationAttemptStatusPending as IntegrationAttemptStatusPending
    from .integration_command_attempt import IntegrationCommandAttempt as IntegrationCommandAttempt
    from .integration_command_attempt_status import IntegrationCommandAttemptStatus as IntegrationCommandAttemptStatus
    from .integration_command_attempt_status_complete import (
        IntegrationCommandAttemptStatusComplete as IntegrationCommandAttemptStatusComplete,
    )
    from .integration_command_attempt_status_expired import (
        IntegrationCommandAttemptStatusExpired as IntegrationCommandAttemptStatusExpired,
    )
    from .integration_command_attempt_status_failed import (
        IntegrationCommandAttemptStatusFailed as IntegrationCommandAttemptStatusFailed,
    )
    from .integration_command_attempt_status_pending import (
        IntegrationCommandAttemptStatusPending as IntegrationCommandAttemptStatusPending,
    )
    from .integration_command_attempt_time import IntegrationCommandAttemptTime as IntegrationCommandAttemptTime
    from .integration_command_method import IntegrationCommandMethod as IntegrationCommandMethod
    from .integration_env_method import IntegrationEnvMethod as IntegrationEnvMethod
    from .integration_external_method import IntegrationExternalMethod as IntegrationExternalMethod
    from .integration_info import IntegrationInfo as IntegrationInfo
    from .integration_key_method import IntegrationKeyMethod as IntegrationKeyMethod
    from .integration_method import IntegrationMethod as IntegrationMethod
    from .integration_oauth_method import IntegrationOAuthMethod as IntegrationOAuthMethod
    from .location_public_info import LocationPublicInfo as LocationPublicInfo
    from .location_public_info_project import LocationPublicInfoProject as LocationPublicInfoProject
    from .location_public_ref import LocationPublicRef as LocationPublicRef
    from .mcp_local_config import McpLocalConfig as McpLocalConfig
    from .mcp_local_config_timeout import McpLocalConfigTimeout as McpLocalConfigTimeout
    from .mcp_oauth_config import McpOAuthConfig as McpOAuthConfig
    from .mcp_remote_config import McpRemoteConfig as McpRemoteConfig
    from .mcp_resource import McpResource as McpResource
    from .mcp_resource_catalog import McpResourceCatalog as McpResourceCatalog
    from .mcp_resource_template import McpResourceTemplate as McpResourceTemplate
    from .mcp_server import McpServer as McpServer
    from .mcp_server_status import McpServerStatus as McpServerStatus
    from .mcp_status_connected import McpStatusConnected as McpStatusConnected
    from .mcp_status_disabled import McpStatusDisabled as McpStatusDisabled
    from .mcp_status_failed import McpStatusFailed as McpStatusFailed
    from .mcp_status_needs_auth import McpStatusNeedsAuth as McpStatusNeedsAuth
    from .mcp_status_pending import McpStatusPending as McpStatusPending
    from .migration_status import MigrationStatus as MigrationStatus
    from .migration_status_error import MigrationStatusError as MigrationStatusError
    from .migration_status_idle import MigrationStatusIdle as MigrationStatusIdle
    from .migration_status_running import MigrationStatusRunning as MigrationStatusRunning
    from .migration_status_running_progress import MigrationStatusRunningProgress as MigrationStatusRunningProgress
    from .model_capabilities import ModelCapabilities as ModelCapabilities
    from .model_compatibility import ModelCompatibility as ModelCompatibility
    from .model_cost import ModelCost as ModelCost
    from .model_info import ModelInfo as ModelInfo
    from .model_info_limit import ModelInfoLimit as ModelInfoLimit
    from .model_info_time import ModelInfoTime as ModelInfoTime
    from .model_ref import ModelRef as ModelRef
    from .model_settings import ModelSettings as ModelSettings
    from .model_variant import ModelVariant as ModelVariant
    from .model_variant_settings import ModelVariantSettings as ModelVariantSettings
    from .pairing_code import PairingCode as PairingCode
    from .pairing_session import PairingSession as PairingSession
    from .permission_outcome import PermissionOutcome as PermissionOutcome
    from .permission_request import PermissionRequest as PermissionRequest
    from .permission_rule import PermissionRule as PermissionRule
    from .permission_saved_info import PermissionSavedInfo as PermissionSavedInfo
    from .permission_source import PermissionSource as PermissionSource
    from .persistent_pty_handoff import PersistentPtyHandoff as PersistentPtyHandoff
    from .persistent_pty_info import PersistentPtyInfo as PersistentPtyInfo
    from .persistent_pty_info_output import PersistentPtyInfoOutput as PersistentPtyInfoOutput
    from .persistent_pty_info_size import PersistentPtyInfoSize as PersistentPtyInfoSize
    from .persistent_pty_read_result import PersistentPtyReadResult as PersistentPtyReadResult
    from .persistent_pty_read_screen import PersistentPtyReadScreen as PersistentPtyReadScreen
    from .persistent_pty_snapshot import PersistentPtySnapshot as PersistentPtySnapshot
    from .persistent_pty_snapshot_cursor import PersistentPtySnapshotCursor as PersistentPtySnapshotCursor
    from .plugin_features import PluginFeatures as PluginFeatures
    from .plugin_gui_bundle import PluginGuiBundle as PluginGuiBundle
    from .plugin_info import PluginInfo as PluginInfo
    from .plugin_source import PluginSource as PluginSource
    from .plugin_source_builtin import PluginSourceBuiltin as PluginSourceBuiltin
    from .plugin_source_package import PluginSourcePackage as PluginSourcePackage
    from .plugin_source_sdk import PluginSourceSdk as PluginSourceSdk
    from .plugin_state import PluginState as PluginState
    from .plugin_state_active import PluginStateActive as PluginStateActive
    from .plugin_state_failed import PluginStateFailed as PluginStateFailed
    from .project import Project as Project
    from .project_commands import ProjectCommands as ProjectCommands
    from .project_icon import ProjectIcon as ProjectIcon
    from .project_time import ProjectTime as ProjectTime
    from .prompt_agent_attachment import PromptAgentAttachment as PromptAgentAttachment
    from .prompt_file_attachment import PromptFileAttachment as PromptFileAttachment
    from .prompt_file_source import PromptFileSource as PromptFileSource
    from .prompt_file_source_inline import PromptFileSourceInline as PromptFileSourceInline
    from .prompt_file_source_uri import PromptFileSourceUri as PromptFileSourceUri
    from .prompt_input_file_attachment import PromptInputFileAttachment as PromptInputFileAttachment
    from .prompt_input_skill_attachment import PromptInputSkillAttachment as PromptInputSkillAttachment
    from .prompt_mention import PromptMention as PromptMention
    from .prompt_skill_attachment import PromptSkillAttachment as PromptSkillAttachment
    from .provider_cache import ProviderCache as ProviderCache
    from .provider_compaction import ProviderCompaction as ProviderCompaction
    from .provider_compaction_native import ProviderCompactionNative as ProviderCompactionNative
    from .provider_compaction_summary import ProviderCompactionSummary as ProviderCompactionSummary
    from .provider_compatibility import ProviderCompatibility as ProviderCompatibility
    from .provider_info import ProviderInfo as ProviderInfo
    from .provider_request import ProviderRequest as ProviderRequest
    from .provider_settings import ProviderSettings as ProviderSettings
    from .pty import Pty as Pty
    from .pty_ticket_connect_token import PtyTicketConnectToken as PtyTicketConnectToken
    from .reference_git_source import ReferenceGitSource as ReferenceGitSource
    from .reference_info import ReferenceInfo as ReferenceInfo
    from .reference_local_source import ReferenceLocalSource as ReferenceLocalSource
    from .reference_source import ReferenceSource as ReferenceSource
    from .rpc_output import RpcOutput as RpcOutput
    from .schedule_action_prompt import ScheduleActionPrompt as ScheduleActionPrompt
    from .schedule_condition import ScheduleCondition as ScheduleCondition
    from .schedule_condition_code import ScheduleConditionCode as ScheduleConditionCode
    from .schedule_condition_input import ScheduleConditionInput as ScheduleConditionInput
    from .schedule_condition_input_plain import ScheduleConditionInputPlain as ScheduleConditionInputPlain
    from .schedule_condition_input_plain_v2 import ScheduleConditionInputPlainV2 as ScheduleConditionInputPlainV2
    from .schedule_condition_shell import ScheduleConditionShell as ScheduleConditionShell
    from .schedule_ends import ScheduleEnds as ScheduleEnds
    from .schedule_info import ScheduleInfo as ScheduleInfo
    from .schedule_when import ScheduleWhen as ScheduleWhen
    from .schedule_when_at import ScheduleWhenAt as ScheduleWhenAt
    from .schedule_when_cron import ScheduleWhenCron as ScheduleWhenCron
    from .schedule_when_every import ScheduleWhenEvery as ScheduleWhenEvery
    from .schedule_when_in import ScheduleWhenIn as ScheduleWhenIn
    from .schedule_when_input import ScheduleWhenInput as ScheduleWhenInput
    from .schedule_when_input_plain import ScheduleWhenInputPlain as ScheduleWhenInputPlain
    from .schedule_when_input_plain_v2 import ScheduleWhenInputPlainV2 as ScheduleWhenInputPlainV2
    from .schedule_when_input_plain_v3 import ScheduleWhenInputPlainV3 as ScheduleWhenInputPlainV3
    from .schedule_when_input_plain_v4 import ScheduleWhenInputPlainV4 as ScheduleWhenInputPlainV4
    from .server_info import ServerInfo as ServerInfo
    from .server_info_capabilities import ServerInfoCapabilities as ServerInfoCapabilities
    from .server_info_paths import ServerInfoPaths as ServerInfoPaths
    from .session_active import SessionActive as SessionActive
    from .session_fork_boundary import SessionForkBoundary as SessionForkBoundary
    from .session_fork_boundary_before import SessionForkBoundaryBefore as SessionForkBoundaryBefore
    from .session_fork_boundary_through import SessionForkBoundaryThrough as SessionForkBoundaryThrough
    from .session_generate_response import SessionGenerateResponse as SessionGenerateResponse
    from .session_generate_response_data import SessionGenerateResponseData as SessionGenerateResponseData
    from .session_inbox_compaction import SessionInboxCompaction as SessionInboxCompaction
    from .session_inbox_info import SessionInboxInfo as SessionInboxInfo
    from .session_inbox_move import SessionInboxMove as SessionInboxMove
    from .session_inbox_move_payload import SessionInboxMovePayload as SessionInboxMovePayload
    from .session_inbox_synthetic import SessionInboxSynthetic as SessionInboxSynthetic
    from .session_inbox_synthetic_payload import SessionInboxSyntheticPayload as SessionInboxSyntheticPayload
    from .session_inbox_user import SessionInboxUser as SessionInboxUser
    from .session_inbox_user_payload import SessionInboxUserPayload as SessionInboxUserPayload
    from .session_info import SessionInfo as SessionInfo
    from .session_info_fork import SessionInfoFork as SessionInfoFork
    from .session_info_time import SessionInfoTime as SessionInfoTime
    from .session_interrupt_response import SessionInterruptResponse as SessionInterruptResponse
    from .session_log_entry import SessionLogEntry as SessionLogEntry
    from .session_log_entry_log_synced import SessionLogEntryLogSynced as SessionLogEntryLogSynced
    from .session_log_entry_session_message_content_updated import (
        SessionLogEntrySessionMessageContentUpdated as SessionLogEntrySessionMessageContentUpdated,
    )
    from .session_log_entry_session_message_content_updated_data import (
        SessionLogEntrySessionMessageContentUpdatedData as SessionLogEntrySessionMessageContentUpdatedData,
    )
    from .session_log_entry_session_usage_recorded import (
        SessionLogEntrySessionUsageRecorded as SessionLogEntrySessionUsageRecorded,
    )
    from .session_log_entry_session_usage_recorded_data import (
        SessionLogEntrySessionUsageRecordedData as SessionLogEntrySessionUsageRecordedData,
    )
    from .session_message_agent_selected import SessionMessageAgentSelected as SessionMessageAgentSelected
    from .session_message_assistant import SessionMessageAssistant as SessionMessageAssistant
    from .session_message_assistant_content_item import (
        SessionMessageAssistantContentItem as SessionMessageAssistantContentItem,
    )
    from .session_message_assistant_reasoning import (
        SessionMessageAssistantReasoning as SessionMessageAssistantReasoning,
    )
    from .session_message_assistant_retry import SessionMessageAssistantRetry as SessionMessageAssistantRetry
    from .session_message_assistant_snapshot import SessionMessageAssistantSnapshot as SessionMessageAssistantSnapshot
    from .session_message_assistant_text import SessionMessageAssistantText as SessionMessageAssistantText
    from .session_message_assistant_time import SessionMessageAssistantTime as SessionMessageAssistantTime
    from .session_message_assistant_tool import SessionMessageAssistantTool as SessionMessageAssistantTool
    from .session_message_assistant_tool_state import (
        SessionMessageAssistantToolState as SessionMessageAssistantToolState,
    )
    from .session_message_assistant_tool_time import SessionMessageAssistantToolTime as SessionMessageAssistantToolTime
    from .session_message_compaction_completed import (
        SessionMessageCompactionCompleted as SessionMessageCompactionCompleted,
    )
    from .session_message_compaction_failed import SessionMessageCompactionFailed as SessionMessageCompactionFailed
    from .session_message_compaction_running import SessionMessageCompactionRunning as SessionMessageCompactionRunning
    from .session_message_idle import SessionMessageIdle as SessionMessageIdle
    from .session_message_info import SessionMessageInfo as SessionMessageInfo
    from .session_message_location_switched import SessionMessageLocationSwitched as SessionMessageLocationSwitched
    from .session_message_location_switched_previous import (
        SessionMessageLocationSwitchedPrevious as SessionMessageLocationSwitchedPrevious,
    )
    from .session_message_model_selected import SessionMessageModelSelected as SessionMessageModelSelected
    from .session_message_shell import SessionMessageShell as SessionMessageShell
    from .session_message_shell_output import SessionMessageShellOutput as SessionMessageShellOutput
    from .session_message_shell_time import SessionMessageShellTime as SessionMessageShellTime
    from .session_message_skill import SessionMessageSkill as SessionMessageSkill
    from .session_message_synthetic import SessionMessageSynthetic as SessionMessageSynthetic
    from .session_message_system import SessionMessageSystem as SessionMessageSystem
    from .session_message_tool_state_completed import (
        SessionMessageToolStateCompleted as SessionMessageToolStateCompleted,
    )
    from .session_message_tool_state_error import SessionMessageToolStateError as SessionMessageToolStateError
    from .session_message_tool_state_running import SessionMessageToolStateRunning as SessionMessageToolStateRunning
    from .session_message_tool_state_streaming import (
        SessionMessageToolStateStreaming as SessionMessageToolStateStreaming,
    )
    from .session_message_user import SessionMessageUser as SessionMessageUser
    from .session_messages_response import SessionMessagesResponse as SessionMessagesResponse
    from .session_revert import SessionRevert as SessionRevert
    from .session_stats_activity import SessionStatsActivity as SessionStatsActivity
    from .session_stats_info import SessionStatsInfo as SessionStatsInfo
    from .session_stats_info_range import SessionStatsInfoRange as SessionStatsInfoRange
    from .session_stats_model_usage import SessionStatsModelUsage as SessionStatsModelUsage
    from .session_stats_tool_totals import SessionStatsToolTotals as SessionStatsToolTotals
    from .session_stats_tool_usage import SessionStatsToolUsage as SessionStatsToolUsage
    from .session_stats_tools import SessionStatsTools as SessionStatsTools
    from .session_stats_tools_detail import SessionStatsToolsDetail as SessionStatsToolsDetail
    from .session_stats_tools_none import SessionStatsToolsNone as SessionStatsToolsNone
    from .session_stats_tools_summary import SessionStatsToolsSummary as SessionStatsToolsSummary
    from .session_status import SessionStatus as SessionStatus
    from .session_status_busy import SessionStatusBusy as SessionStatusBusy
    from .session_status_idle import SessionStatusIdle as SessionStatusIdle
    from .session_status_retry import SessionStatusRetry as SessionStatusRetry
    from .session_structured_error import SessionStructuredError as SessionStructuredError
    from .session_structured_error_response import SessionStructuredErrorResponse as SessionStructuredErrorResponse
    from .session_transfer_data import SessionTransferData as SessionTransferData
    from .sessions_response import SessionsResponse as SessionsResponse
    from .sessions_response_cursor import SessionsResponseCursor as SessionsResponseCursor
    from .shell_info import ShellInfo as ShellInfo
    from .shell_info_time import ShellInfoTime as ShellInfoTime
    from .skill_info import SkillInfo as SkillInfo
    from .token_usage_info import TokenUsageInfo as TokenUsageInfo
    from .token_usage_info_cache import TokenUsageInfoCache as TokenUsageInfoCache
    from .tool_content import ToolContent as ToolContent
    from .tool_file_content import ToolFileContent as ToolFileContent
    from .tool_text_content import ToolTextContent as ToolTextContent
    from .usage_limits_budget import UsageLimitsBudget as UsageLimitsBudget
    from .usage_limits_budget_model import UsageLimitsBudgetModel as UsageLimitsBudgetModel
    from .usage_limits_go import UsageLimitsGo as UsageLimitsGo
    from .usage_limits_info import UsageLimitsInfo as UsageLimitsInfo
    from .usage_limits_info_workspace import UsageLimitsInfoWorkspace as UsageLimitsInfoWorkspace
    from .usage_limits_meter import UsageLimitsMeter as UsageLimitsMeter
    from .vcs_base import VcsBase as VcsBase
    from .vcs_branch import VcsBranch as VcsBranch
    from .vcs_file_status import VcsFileStatus as VcsFileStatus
    from .vcs_info import VcsInfo as VcsInfo
    from .voice_model import VoiceModel as VoiceModel
    from .voice_models_response import VoiceModelsResponse as VoiceModelsResponse
    from .voice_models_response_data import VoiceModelsResponseData as VoiceModelsResponseData
    from .voice_session_response import VoiceSessionResponse as VoiceSessionResponse
    from .voice_session_response_data import VoiceSessionResponseData as VoiceSessionResponseData
    from .voice_transport import VoiceTransport as VoiceTransport
    from .voice_transport_input import VoiceTransportInput as VoiceTransportInput
    from .voice_web_rtc_transport import VoiceWebRTCTransport as VoiceWebRTCTransport
    from .voice_web_rtc_transport_input import VoiceWebRTCTransportInput as VoiceWebRTCTransportInput
    from .voice_web_socket_transport import VoiceWebSocketTransport as VoiceWebSocketTransport
    from .voice_web_socket_transport_input import VoiceWebSocketTransportInput as VoiceWebSocketTransportInput
    from .web_search_provider import WebSearchProvider as WebSearchProvider
    from .web_search_response import WebSearchResponse as WebSearchResponse
    from .web_search_result import WebSearchResult as WebSearchResult
    from .web_search_time import WebSearchTime as WebSearchTime
    from .worktree_directory import WorktreeDirectory as WorktreeDirectory
    from .worktree_info import WorktreeInfo as WorktreeInfo
else:
    _MODULES = {
        "AgentInfo": "agent_info",
        "ArtifactContent": "artifact_content",
        "ArtifactInfo": "artifact_info",
        "ArtifactProvider": "artifact_provider",
        "ArtifactTime": "artifact_time",
        "CommandInfo": "command_info",
        "ConfigAgent": "config_agent",
        "ConfigAgentRequest": "config_agent_request",
        "ConfigCommand": "config_command",
        "ConfigDirectory": "config_directory",
        "ConfigDocument": "config_document",
        "ConfigEntry": "config_entry",
        "ConfigFormatterEntry": "config_formatter_entry",
        "ConfigInfo": "config_info",
        "ConfigInfoCompaction": "config_info_compaction",
        "ConfigInfoCompactionKeep": "config_info_compaction_keep",
        "ConfigInfoEnterprise": "config_info_enterprise",
        "ConfigInfoExperimental": "config_info_experimental",
        "ConfigInfoExperimentalImageGenerate": "config_info_experimental_image_generate",
        "ConfigInfoLspItem": "config_info_lsp_item",
        "ConfigInfoLspItemDisabled": "config_info_lsp_item_disabled",
        "ConfigInfoMcp": "config_info_mcp",
        "ConfigInfoMcpServer": "config_info_mcp_server",
        "ConfigInfoMedia": "config_info_media",
        "ConfigInfoMediaImage": "config_info_media_image",
        "ConfigInfoModel": "config_info_model",
        "ConfigInfoPolicy": "config_info_policy",
        "ConfigInfoReference": "config_info_reference",
        "ConfigInfoToolOutput": "config_info_tool_output",
        "ConfigInfoWatcher": "config_info_watcher",
        "ConfigLSPServer": "config_lsp_server",
        "ConfigModel": "config_model",
        "ConfigModelCapabilities": "config_model_capabilities",
        "ConfigModelCost": "config_model_cost",
        "ConfigModelCostCache": "config_model_cost_cache",
        "ConfigModelCostTier": "config_model_cost_tier",
        "ConfigModelLimit": "config_model_limit",
        "ConfigModelReasoning": "config_model_reasoning",
        "ConfigModelReasoningNotSupported": "config_model_reasoning_not_supported",
        "ConfigModelReasoningSupported": "config_model_reasoning_supported",
        "ConfigModelReasoningSupportedBudget": "config_model_reasoning_supported_budget",
        "ConfigModelSettings": "config_model_settings",
        "ConfigPluginEntry": "config_plugin_entry",
        "ConfigProvider": "config_provider",
        "ConfigProviderSettings": "config_provider_settings",
        "ConfigReferenceGit": "config_reference_git",
        "ConfigReferenceLocal": "config_reference_local",
        "ConfigShellOption": "config_shell_option",
        "ConfigWarming": "config_warming",
        "ConfigWebSearchInfo": "config_web_search_info",
        "ConfigWorktree": "config_worktree",
        "ConnectionCredentialInfo": "connection_credential_info",
        "ConnectionEnvInfo": "connection_env_info",
        "ConnectionInfo": "connection_info",
        "ConnectionStatus": "connection_status",
        "CreationTime": "creation_time",
        "CredentialEntry": "credential_entry",
        "CredentialExternal": "credential_external",
        "CredentialKey": "credential_key",
        "CredentialOAuth": "credential_oauth",
        "CredentialValue": "credential_value",
        "DebugHeapDumpMemory": "debug_heap_dump_memory",
        "DebugHeapDumpResult": "debug_heap_dump_result",
        "ErrorBody": "error_body",
        "Event": "event",
        "EventAgentUpdated": "event_agent_updated",
        "EventArtifactUpdated": "event_artifact_updated",
        "EventCommandUpdated": "event_command_updated",
        "EventConfigUpdated": "event_config_updated",
        "EventCredentialSwitched": "event_credential_switched",
        "EventCredentialSwitchedData": "event_credential_switched_data",
        "EventCredentialUpdated": "event_credential_updated",
        "EventCredentialUpdatedData": "event_credential_updated_data",
        "EventFilesystemChanged": "event_filesystem_changed",
        "EventFilesystemChangedData": "event_filesystem_changed_data",
        "EventFormCancelled": "event_form_cancelled",
        "EventFormCancelledData": "event_form_cancelled_data",
        "EventFormCreated": "event_form_created",
        "EventFormCreatedData": "event_form_created_data",
        "EventFormReplied": "event_form_replied",
        "EventFormRepliedData": "event_form_replied_data",
        "EventIdData": "event_id_data",
        "EventInboxData": "event_inbox_data",
        "EventInstallationUpdateAvailable": "event_installation_update_available",
        "EventInstallationUpdated": "event_installation_updated",
        "EventInstallationUpdatedData": "event_installation_updated_data",
        "EventIntegrationUpdated": "event_integration_updated",
        "EventLocation": "event_location",
        "EventLocationShutdown": "event_location_shutdown",
        "EventMcpResourcesChanged": "event_mcp_resources_changed",
        "EventMcpStatusChanged": "event_mcp_status_changed",
        "EventMcpStatusChangedData": "event_mcp_status_changed_data",
        "EventModelsDevRefreshed": "event_models_dev_refreshed",
        "EventModelUpdated": "event_model_updated",
        "EventPermissionAsked": "event_permission_asked",
        "EventPermissionReplied": "event_permission_replied",
        "EventPermissionRepliedData": "event_permission_replied_data",
        "EventPersistentPtyAdded": "event_persistent_pty_added",
        "EventPersistentPtyAddedData": "event_persistent_pty_added_data",
        "EventPersistentPtyRemoved": "event_persistent_pty_removed",
        "EventPersistentPtyRemovedData": "event_persistent_pty_removed_data",
        "EventPersistentPtyUpdated": "event_persistent_pty_updated",
        "EventPluginUpdated": "event_plugin_updated",
        "EventProjectUpdated": "event_project_updated",
        "EventProviderUpdated": "event_provider_updated",
        "EventPtyCreated": "event_pty_created",
        "EventPtyCreatedData": "event_pty_created_data",
        "EventPtyDeleted": "event_pty_deleted",
        "EventPtyExited": "event_pty_exited",
        "EventPtyExitedData": "event_pty_exited_data",
        "EventPtyUpdated": "event_pty_updated",
        "EventReferenceUpdated": "event_reference_updated",
        "EventSequence": "event_sequence",
        "EventServerConnected": "event_server_connected",
        "EventSessionAgentSelected": "event_session_agent_selected",
        "EventSessionAgentSelectedData": "event_session_agent_selected_data",
        "EventSessionArchived": "event_session_archived",
        "EventSessionCompactionDelta": "event_session_compaction_delta",
        "EventSessionCompactionDeltaData": "event_session_compaction_delta_data",
        "EventSessionCompactionEnded": "event_session_compaction_ended",
        "EventSessionCompactionEndedData": "event_session_compaction_ended_data",
        "EventSessionCompactionFailed": "event_session_compaction_failed",
        "EventSessionCompactionFailedData": "event_session_compaction_failed_data",
        "EventSessionCompactionStarted": "event_session_compaction_started",
        "EventSessionCompactionStartedData": "event_session_compaction_started_data",
        "EventSessionCreated": "event_session_created",
        "EventSessionCreatedData": "event_session_created_data",
        "EventSessionData": "event_session_data",
        "EventSessionDeleted": "event_session_deleted",
        "EventSessionExecutionFailed": "event_session_execution_failed",
        "EventSessionExecutionFailedData": "event_session_execution_failed_data",
        "EventSessionExecutionInterrupted": "event_session_execution_interrupted",
        "EventSessionExecutionInterruptedData": "event_session_execution_interrupted_data",
        "EventSessionExecutionStarted": "event_session_execution_started",
        "EventSessionExecutionSucceeded": "event_session_execution_succeeded",
        "EventSessionForked": "event_session_forked",
        "EventSessionForkedData": "event_session_forked_data",
        "EventSessionForkedDataInstructionEntry": "event_session_forked_data_instruction_entry",
        "EventSessionIdle": "event_session_idle",
        "EventSessionInboxCancelled": "event_session_inbox_cancelled",
        "EventSessionInboxDelivered": "event_session_inbox_delivered",
        "EventSessionInboxDeliveryChanged": "event_session_inbox_delivery_changed",
        "EventSessionInboxDeliveryChangedData": "event_session_inbox_delivery_changed_data",
        "EventSessionInboxEnqueued": "event_session_inbox_enqueued",
        "EventSessionInboxEnqueuedData": "event_session_inbox_enqueued_data",
        "EventSessionInstructionsUpdated": "event_session_instructions_updated",
        "EventSessionInstructionsUpdatedData": "event_session_instructions_updated_data",
        "EventSessionMetadataUpdated": "event_session_metadata_updated",
        "EventSessionMetadataUpdatedData": "event_session_metadata_updated_data",
        "EventSessionModelSelected": "event_session_model_selected",
        "EventSessionModelSelectedData": "event_session_model_selected_data",
        "EventSessionMoved": "event_session_moved",
        "EventSessionMovedData": "event_session_moved_data",
        "EventSessionPermissions": "event_session_permissions",
        "EventSessionPermissionsData": "event_session_permissions_data",
        "EventSessionReasoningDelta": "event_session_reasoning_delta",
        "EventSessionReasoningEnded": "event_session_reasoning_ended",
        "EventSessionReasoningStarted": "event_session_reasoning_started",
        "EventSessionReasoningStartedData": "event_session_reasoning_started_data",
        "EventSessionRenamed": "event_session_renamed",
        "EventSessionRenamedData": "event_session_renamed_data",
        "EventSessionRetryScheduled": "event_session_retry_scheduled",
        "EventSessionRetryScheduledData": "event_session_retry_scheduled_data",
        "EventSessionRevertCleared": "event_session_revert_cleared",
        "EventSessionRevertCommitted": "event_session_revert_committed",
        "EventSessionRevertCommittedData": "event_session_revert_committed_data",
        "EventSessionRevertStaged": "event_session_revert_staged",
        "EventSessionRevertStagedData": "event_session_revert_staged_data",
        "EventSessionShellEnded": "event_session_shell_ended",
        "EventSessionShellEndedData": "event_session_shell_ended_data",
        "EventSessionShellEndedDataOutput": "event_session_shell_ended_data_output",
        "EventSessionShellStarted": "event_session_shell_started",
        "EventSessionShellStartedData": "event_session_shell_started_data",
        "EventSessionSkillActivated": "event_session_skill_activated",
        "EventSessionSkillActivatedData": "event_session_skill_activated_data",
        "EventSessionStatus": "event_session_status",
        "EventSessionStatusData": "event_session_status_data",
        "EventSessionStepEnded": "event_session_step_ended",
        "EventSessionStepEndedData": "event_session_step_ended_data",
        "EventSessionStepFailed": "event_session_step_failed",
        "EventSessionStepFailedData": "event_session_step_failed_data",
        "EventSessionStepStarted": "event_session_step_started",
        "EventSessionStepStartedData": "event_session_step_started_data",
        "EventSessionStepStreamed": "event_session_step_streamed",
        "EventSessionStepStreamedData": "event_session_step_streamed_data",
        "EventSessionSynthetic": "event_session_synthetic",
        "EventSessionSyntheticData": "event_session_synthetic_data",
        "EventSessionTextDelta": "event_session_text_delta",
        "EventSessionTextDeltaData": "event_session_text_delta_data",
        "EventSessionTextEnded": "event_session_text_ended",
        "EventSessionTextEndedData": "event_session_text_ended_data",
        "EventSessionTextStarted": "event_session_text_started",
        "EventSessionTextStartedData": "event_session_text_started_data",
        "EventSessionToolCalled": "event_session_tool_called",
        "EventSessionToolCalledData": "event_session_tool_called_data",
        "EventSessionToolFailed": "event_session_tool_failed",
        "EventSessionToolFailedData": "event_session_tool_failed_data",
        "EventSessionToolInputDelta": "event_session_tool_input_delta",
        "EventSessionToolInputDeltaData": "event_session_tool_input_delta_data",
        "EventSessionToolInputEnded": "event_session_tool_input_ended",
        "EventSessionToolInputEndedData": "event_session_tool_input_ended_data",
        "EventSessionToolInputStarted": "event_session_tool_input_started",
        "EventSessionToolInputStartedData": "event_session_tool_input_started_data",
        "EventSessionToolProgress": "event_session_tool_progress",
        "EventSessionToolProgressData": "event_session_tool_progress_data",
        "EventSessionToolSuccess": "event_session_tool_success",
        "EventSessionToolSuccessData": "event_session_tool_success_data",
        "EventSessionUnarchived": "event_session_unarchived",
        "EventSessionUsageUpdated": "event_session_usage_updated",
        "EventSessionUsageUpdatedData": "event_session_usage_updated_data",
        "EventSessionViewed": "event_session_viewed",
        "EventSessionViewedData": "event_session_viewed_data",
        "EventShellCreated": "event_shell_created",
        "EventShellCreatedData": "event_shell_created_data",
        "EventShellDeleted": "event_shell_deleted",
        "EventShellExited": "event_shell_exited",
        "EventShellExitedData": "event_shell_exited_data",
        "EventSkillUpdated": "event_skill_updated",
        "EventTuiCommandExecute": "event_tui_command_execute",
        "EventTuiCommandExecuteData": "event_tui_command_execute_data",
        "EventTuiPromptAppend": "event_tui_prompt_append",
        "EventTuiPromptAppendData": "event_tui_prompt_append_data",
        "EventTuiSessionSelect": "event_tui_session_select",
        "EventTuiToastShow": "event_tui_toast_show",
        "EventTuiToastShowData": "event_tui_toast_show_data",
        "EventVcsBranchUpdated": "event_vcs_branch_updated",
        "EventVcsBranchUpdatedData": "event_vcs_branch_updated_data",
        "EventWebsearchUpdated": "event_websearch_updated",
        "EventWorktreeResolved": "event_worktree_resolved",
        "EventWorktreeResolvedData": "event_worktree_resolved_data",
        "EventWorktreeUpdated": "event_worktree_updated",
        "EventWorktreeUpdatedData": "event_worktree_updated_data",
        "ExperimentalPersistentPtyHandoffResult": "experimental_persistent_pty_handoff_result",
        "FileDiffInfo": "file_diff_info",
        "FileSystemEntry": "file_system_entry",
        "FileSystemWrite": "file_system_write",
        "FormBooleanField": "form_boolean_field",
        "FormDetail": "form_detail",
        "FormExternalField": "form_external_field",
        "FormField": "form_field",
        "FormInfo": "form_info",
        "FormIntegerField": "form_integer_field",
        "FormMultiselectField": "form_multiselect_field",
        "FormNumberField": "form_number_field",
        "FormOption": "form_option",
        "FormState": "form_state",
        "FormStateAnswered": "form_state_answered",
        "FormStateCancelled": "form_state_cancelled",
        "FormStringField": "form_string_field",
        "FormWhen": "form_when",
        "GenerateChoiceAnswer": "generate_choice_answer",
        "GenerateChoiceAnswerProbability": "generate_choice_answer_probability",
        "GenerateChoiceQuestion": "generate_choice_question",
        "GenerateChoiceQuestionChoice": "generate_choice_question_choice",
        "GenerateDecisionAnswer": "generate_decision_answer",
        "GenerateDecisionFilePart": "generate_decision_file_part",
        "GenerateDecisionJsonPart": "generate_decision_json_part",
        "GenerateDecisionPart": "generate_decision_part",
        "GenerateDecisionQuestion": "generate_decision_question",
        "GenerateDecisionResult": "generate_decision_result",
        "GenerateDecisionsResponse": "generate_decisions_response",
        "GenerateDecisionTextPart": "generate_decision_text_part",
        "GenerateErrorAnswer": "generate_error_answer",
        "GenerateFile": "generate_file",
        "GenerateImageOutput": "generate_image_output",
        "GenerateImageResponse": "generate_image_response",
        "GenerateImageResult": "generate_image_result",
        "GeneratePredicateAnswer": "generate_predicate_answer",
        "GeneratePredicateQuestion": "generate_predicate_question",
        "GenerateScoreAnswer": "generate_score_answer",
        "GenerateScoreAnswerProbability": "generate_score_answer_probability",
        "GenerateScoreQuestion": "generate_score_question",
        "GenerateScoreQuestionLevel": "generate_score_question_level",
        "GenerateTextResponse": "generate_text_response",
        "GenerateUsage": "generate_usage",
        "InboxItem": "inbox_item",
        "InboxItemCompaction": "inbox_item_compaction",
        "InboxItemMove": "inbox_item_move",
        "InboxItemSynthetic": "inbox_item_synthetic",
        "InboxItemUser": "inbox_item_user",
        "InstructionEntryInfo": "instruction_entry_info",
        "IntegrationAttempt": "integration_attempt",
        "IntegrationAttemptStatus": "integration_attempt_status",
        "IntegrationAttemptStatusPending": "integration_attempt_status_pending",
        "IntegrationCommandAttempt": "integration_command_attempt",
        "IntegrationCommandAttemptStatus": "integration_command_attempt_status",
        "IntegrationCommandAttemptStatusComplete": "integration_command_attempt_status_complete",
        "IntegrationCommandAttemptStatusExpired": "integration_command_attempt_status_expired",
        "IntegrationCommandAttemptStatusFailed": "integration_command_attempt_status_failed",
        "IntegrationCommandAttemptStatusPending": "integration_command_attempt_status_pending",
        "IntegrationCommandAttemptTime": "integration_command_attempt_time",
        "IntegrationCommandMethod": "integration_command_method",
        "IntegrationEnvMethod": "integration_env_method",
        "IntegrationExternalMethod": "integration_external_method",
        "IntegrationInfo": "integration_info",
        "IntegrationKeyMethod": "integration_key_method",
        "IntegrationMethod": "integration_method",
        "IntegrationOAuthMethod": "integration_oauth_method",
        "LocationPublicInfo": "location_public_info",
        "LocationPublicInfoProject": "location_public_info_project",
        "LocationPublicRef": "location_public_ref",
        "McpLocalConfig": "mcp_local_config",
        "McpLocalConfigTimeout": "mcp_local_config_timeout",
        "McpOAuthConfig": "mcp_oauth_config",
        "McpRemoteConfig": "mcp_remote_config",
        "McpResource": "mcp_resource",
        "McpResourceCatalog": "mcp_resource_catalog",
        "McpResourceTemplate": "mcp_resource_template",
        "McpServer": "mcp_server",
        "McpServerStatus": "mcp_server_status",
        "McpStatusConnected": "mcp_status_connected",
        "McpStatusDisabled": "mcp_status_disabled",
        "McpStatusFailed": "mcp_status_failed",
        "McpStatusNeedsAuth": "mcp_status_needs_auth",
        "McpStatusPending": "mcp_status_pending",
        "MigrationStatus": "migration_status",
        "MigrationStatusError": "migration_status_error",
        "MigrationStatusIdle": "migration_status_idle",
        "MigrationStatusRunning": "migration_status_running",
        "MigrationStatusRunningProgress": "migration_status_running_progress",
        "ModelCapabilities": "model_capabilities",
        "ModelCompatibility": "model_compatibility",
        "ModelCost": "model_cost",
        "ModelInfo": "model_info",
        "ModelInfoLimit": "model_info_limit",
        "ModelInfoTime": "model_info_time",
        "ModelRef": "model_ref",
        "ModelSettings": "model_settings",
        "ModelVariant": "model_variant",
        "ModelVariantSettings": "model_variant_settings",
        "PairingCode": "pairing_code",
        "PairingSession": "pairing_session",
        "PermissionOutcome": "permission_outcome",
        "PermissionRequest": "permission_request",
        "PermissionRule": "permission_rule",
        "PermissionSavedInfo": "permission_saved_info",
        "PermissionSource": "permission_source",
        "PersistentPtyHandoff": "persistent_pty_handoff",
        "PersistentPtyInfo": "persistent_pty_info",
        "PersistentPtyInfoOutput": "persistent_pty_info_output",
        "PersistentPtyInfoSize": "persistent_pty_info_size",
        "PersistentPtyReadResult": "persistent_pty_read_result",
        "PersistentPtyReadScreen": "persistent_pty_read_screen",
        "PersistentPtySnapshot": "persistent_pty_snapshot",
        "PersistentPtySnapshotCursor": "persistent_pty_snapshot_cursor",
        "PluginFeatures": "plugin_features",
        "PluginGuiBundle": "plugin_gui_bundle",
        "PluginInfo": "plugin_info",
        "PluginSource": "plugin_source",
        "PluginSourceBuiltin": "plugin_source_builtin",
        "PluginSourcePackage": "plugin_source_package",
        "PluginSourceSdk": "plugin_source_sdk",
        "PluginState": "plugin_state",
        "PluginStateActive": "plugin_state_active",
        "PluginStateFailed": "plugin_state_failed",
        "Project": "project",
        "ProjectCommands": "project_commands",
        "ProjectIcon": "project_icon",
        "ProjectTime": "project_time",
        "PromptAgentAttachment": "prompt_agent_attachment",
        "PromptFileAttachment": "prompt_file_attachment",
        "PromptFileSource": "prompt_file_source",
        "PromptFileSourceInline": "prompt_file_source_inline",
        "PromptFileSourceUri": "prompt_file_source_uri",
        "PromptInputFileAttachment": "prompt_input_file_attachment",
        "PromptInputSkillAttachment": "prompt_input_skill_attachment",
        "PromptMention": "prompt_mention",
        "PromptSkillAttachment": "prompt_skill_attachment",
        "ProviderCache": "provider_cache",
        "ProviderCompaction": "provider_compaction",
        "ProviderCompactionNative": "provider_compaction_native",
        "ProviderCompactionSummary": "provider_compaction_summary",
        "ProviderCompatibility": "provider_compatibility",
        "ProviderInfo": "provider_info",
        "ProviderRequest": "provider_request",
        "ProviderSettings": "provider_settings",
        "Pty": "pty",
        "PtyTicketConnectToken": "pty_ticket_connect_token",
        "ReferenceGitSource": "reference_git_source",
        "ReferenceInfo": "reference_info",
        "ReferenceLocalSource": "reference_local_source",
        "ReferenceSource": "reference_source",
        "RpcOutput": "rpc_output",
        "ScheduleActionPrompt": "schedule_action_prompt",
        "ScheduleCondition": "schedule_condition",
        "ScheduleConditionCode": "schedule_condition_code",
        "ScheduleConditionInput": "schedule_condition_input",
        "ScheduleConditionInputPlain": "schedule_condition_input_plain",
        "ScheduleConditionInputPlainV2": "schedule_condition_input_plain_v2",
        "ScheduleConditionShell": "schedule_condition_shell",
        "ScheduleEnds": "schedule_ends",
        "ScheduleInfo": "schedule_info",
        "ScheduleWhen": "schedule_when",
        "ScheduleWhenAt": "schedule_when_at",
        "ScheduleWhenCron": "schedule_when_cron",
        "ScheduleWhenEvery": "schedule_when_every",
        "ScheduleWhenIn": "schedule_when_in",
        "ScheduleWhenInput": "schedule_when_input",
        "ScheduleWhenInputPlain": "schedule_when_input_plain",
        "ScheduleWhenInputPlainV2": "schedule_when_input_plain_v2",
        "ScheduleWhenInputPlainV3": "schedule_when_input_plain_v3",
        "ScheduleWhenInputPlainV4": "schedule_when_input_plain_v4",
        "ServerInfo": "server_info",
        "ServerInfoCapabilities": "server_info_capabilities",
        "ServerInfoPaths": "server_info_paths",
        "SessionActive": "session_active",
        "SessionForkBoundary": "session_fork_boundary",
        "SessionForkBoundaryBefore": "session_fork_boundary_before",
        "SessionForkBoundaryThrough": "session_fork_boundary_through",
        "SessionGenerateResponse": "session_generate_response",
        "SessionGenerateResponseData": "session_generate_response_data",
        "SessionInboxCompaction": "session_inbox_compaction",
        "SessionInboxInfo": "session_inbox_info",
        "SessionInboxMove": "session_inbox_move",
        "SessionInboxMovePayload": "session_inbox_move_payload",
        "SessionInboxSynthetic": "session_inbox_synthetic",
        "SessionInboxSyntheticPayload": "session_inbox_synthetic_payload",
        "SessionInboxUser": "session_inbox_user",
        "SessionInboxUserPayload": "session_inbox_user_payload",
        "SessionInfo": "session_info",
        "SessionInfoFork": "session_info_fork",
        "SessionInfoTime": "session_info_time",
        "SessionInterruptResponse": "session_interrupt_response",
        "SessionLogEntry": "session_log_entry",
        "SessionLogEntryLogSynced": "session_log_entry_log_synced",
        "SessionLogEntrySessionMessageContentUpdated": "session_log_entry_session_message_content_updated",
        "SessionLogEntrySessionMessageContentUpdatedData": "session_log_entry_session_message_content_updated_data",
        "SessionLogEntrySessionUsageRecorded": "session_log_entry_session_usage_recorded",
        "SessionLogEntrySessionUsageRecordedData": "session_log_entry_session_usage_recorded_data",
        "SessionMessageAgentSelected": "session_message_agent_selected",
        "SessionMessageAssistant": "session_message_assistant",
        "SessionMessageAssistantContentItem": "session_message_assistant_content_item",
        "SessionMessageAssistantReasoning": "session_message_assistant_reasoning",
        "SessionMessageAssistantRetry": "session_message_assistant_retry",
        "SessionMessageAssistantSnapshot": "session_message_assistant_snapshot",
        "SessionMessageAssistantText": "session_message_assistant_text",
        "SessionMessageAssistantTime": "session_message_assistant_time",
        "SessionMessageAssistantTool": "session_message_assistant_tool",
        "SessionMessageAssistantToolState": "session_message_assistant_tool_state",
        "SessionMessageAssistantToolTime": "session_message_assistant_tool_time",
        "SessionMessageCompactionCompleted": "session_message_compaction_completed",
        "SessionMessageCompactionFailed": "session_message_compaction_failed",
        "SessionMessageCompactionRunning": "session_message_compaction_running",
        "SessionMessageIdle": "session_message_idle",
        "SessionMessageInfo": "session_message_info",
        "SessionMessageLocationSwitched": "session_message_location_switched",
        "SessionMessageLocationSwitchedPrevious": "session_message_location_switched_previous",
        "SessionMessageModelSelected": "session_message_model_selected",
        "SessionMessageShell": "session_message_shell",
        "SessionMessageShellOutput": "session_message_shell_output",
        "SessionMessageShellTime": "session_message_shell_time",
        "SessionMessageSkill": "session_message_skill",
        "SessionMessagesResponse": "session_messages_response",
        "SessionMessageSynthetic": "session_message_synthetic",
        "SessionMessageSystem": "session_message_system",
        "SessionMessageToolStateCompleted": "session_message_tool_state_completed",
        "SessionMessageToolStateError": "session_message_tool_state_error",
        "SessionMessageToolStateRunning": "session_message_tool_state_running",
        "SessionMessageToolStateStreaming": "session_message_tool_state_streaming",
        "SessionMessageUser": "session_message_user",
        "SessionRevert": "session_revert",
        "SessionsResponse": "sessions_response",
        "SessionsResponseCursor": "sessions_response_cursor",
        "SessionStatsActivity": "session_stats_activity",
        "SessionStatsInfo": "session_stats_info",
        "SessionStatsInfoRange": "session_stats_info_range",
        "SessionStatsModelUsage": "session_stats_model_usage",
        "SessionStatsTools": "session_stats_tools",
        "SessionStatsToolsDetail": "session_stats_tools_detail",
        "SessionStatsToolsNone": "session_stats_tools_none",
        "SessionStatsToolsSummary": "session_stats_tools_summary",
        "SessionStatsToolTotals": "session_stats_tool_totals",
        "SessionStatsToolUsage": "session_stats_tool_usage",
        "SessionStatus": "session_status",
        "SessionStatusBusy": "session_status_busy",
        "SessionStatusIdle": "session_status_idle",
        "SessionStatusRetry": "session_status_retry",
        "SessionStructuredError": "session_structured_error",
        "SessionStructuredErrorResponse": "session_structured_error_response",
        "SessionTransferData": "session_transfer_data",
        "ShellInfo": "shell_info",
        "ShellInfoTime": "shell_info_time",
        "SkillInfo": "skill_info",
        "TokenUsageInfo": "token_usage_info",
        "TokenUsageInfoCache": "token_usage_info_cache",
        "ToolContent": "tool_content",
        "ToolFileContent": "tool_file_content",
        "ToolTextContent": "tool_text_content",
        "UsageLimitsBudget": "usage_limits_budget",
        "UsageLimitsBudgetModel": "usage_limits_budget_model",
        "UsageLimitsGo": "usage_limits_go",
        "UsageLimitsInfo": "usage_limits_info",
        "UsageLimitsInfoWorkspace": "usage_limits_info_workspace",
        "UsageLimitsMeter": "usage_limits_meter",
        "VcsBase": "vcs_base",
        "VcsBranch": "vcs_branch",
        "VcsFileStatus": "vcs_file_status",
        "VcsInfo": "vcs_info",
        "VoiceModel": "voice_model",
        "VoiceModelsResponse": "voice_models_response",
        "VoiceModelsResponseData": "voice_models_response_data",
        "VoiceSessionResponse": "voice_session_response",
        "VoiceSessionResponseData": "voice_session_response_data",
        "VoiceTransport": "voice_transport",
        "VoiceTransportInput": "voice_transport_input",
        "VoiceWebRTCTransport": "voice_web_rtc_transport",
        "VoiceWebRTCTransportInput": "voice_web_rtc_transport_input",
        "VoiceWebSocketTransport": "voice_web_socket_transport",
        "VoiceWebSocketTransportInput": "voice_web_socket_transport_input",
        "WebSearchProvider": "web_search_provider",
        "WebSearchResponse": "web_search_response",
        "WebSearchResult": "web_search_result",
        "WebSearchTime": "web_search_time",
        "WorktreeDirectory": "worktree_directory",
        "WorktreeInfo": "worktree_info",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"there is no model named {name!r}")
        value = globals()[name] = getattr(import_module(f".{_MODULES[name]}", __name__), name)
        return value

    def __dir__() -> list[str]:
        return list(_MODULES)

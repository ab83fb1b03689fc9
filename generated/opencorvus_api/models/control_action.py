from typing import TypeAlias

from ..codec import Unknown
from .control_action_cancel_task import ControlActionCancelTask
from .control_action_capture_overlay_screenshot import ControlActionCaptureOverlayScreenshot
from .control_action_complete_mission import ControlActionCompleteMission
from .control_action_create_session import ControlActionCreateSession
from .control_action_create_task import ControlActionCreateTask
from .control_action_delete_goal import ControlActionDeleteGoal
from .control_action_delete_session import ControlActionDeleteSession
from .control_action_expert_squad_inspect import ControlActionExpertSquadInspect
from .control_action_fork_session import ControlActionForkSession
from .control_action_multica_catalog import ControlActionMulticaCatalog
from .control_action_query_task import ControlActionQueryTask
from .control_action_query_task_artifacts import ControlActionQueryTaskArtifacts
from .control_action_read_task_artifact import ControlActionReadTaskArtifact
from .control_action_reject_interaction import ControlActionRejectInteraction
from .control_action_reply_interaction import ControlActionReplyInteraction
from .control_action_resume_task import ControlActionResumeTask
from .control_action_select_session import ControlActionSelectSession
from .control_action_select_task import ControlActionSelectTask
from .control_action_send_task_message import ControlActionSendTaskMessage
from .control_action_update_checks import ControlActionUpdateChecks
from .control_action_update_goal import ControlActionUpdateGoal
from .control_action_view_board import ControlActionViewBoard
from .control_action_view_plan import ControlActionViewPlan
from .control_action_view_tasks import ControlActionViewTasks
from .control_action_wake_mission import ControlActionWakeMission
from .control_action_wake_work import ControlActionWakeWork

ControlAction: TypeAlias = (
    ControlActionExpertSquadInspect
    | ControlActionMulticaCatalog
    | ControlActionViewPlan
    | ControlActionViewBoard
    | ControlActionViewTasks
    | ControlActionQueryTask
    | ControlActionQueryTaskArtifacts
    | ControlActionReadTaskArtifact
    | ControlActionCompleteMission
    | ControlActionCreateTask
    | ControlActionWakeMission
    | ControlActionWakeWork
    | ControlActionSendTaskMessage
    | ControlActionResumeTask
    | ControlActionReplyInteraction
    | ControlActionRejectInteraction
    | ControlActionCancelTask
    | ControlActionUpdateChecks
    | ControlActionCaptureOverlayScreenshot
    | ControlActionSelectTask
    | ControlActionSelectSession
    | ControlActionCreateSession
    | ControlActionForkSession
    | ControlActionDeleteSession
    | ControlActionUpdateGoal
    | ControlActionDeleteGoal
    | Unknown
)

from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .session_message_agent_selected import SessionMessageAgentSelected
from .session_message_assistant import SessionMessageAssistant
from .session_message_compaction_completed import SessionMessageCompactionCompleted
from .session_message_compaction_failed import SessionMessageCompactionFailed
from .session_message_compaction_running import SessionMessageCompactionRunning
from .session_message_idle import SessionMessageIdle
from .session_message_location_switched import SessionMessageLocationSwitched
from .session_message_model_selected import SessionMessageModelSelected
from .session_message_shell import SessionMessageShell
from .session_message_skill import SessionMessageSkill
from .session_message_synthetic import SessionMessageSynthetic
from .session_message_system import SessionMessageSystem
from .session_message_user import SessionMessageUser

SessionMessageInfo: TypeAlias = (
    SessionMessageAgentSelected
    | SessionMessageModelSelected
    | SessionMessageLocationSwitched
    | SessionMessageUser
    | SessionMessageSynthetic
    | SessionMessageSystem
    | SessionMessageSkill
    | SessionMessageShell
    | SessionMessageAssistant
    | SessionMessageCompactionRunning
    | SessionMessageCompactionCompleted
    | SessionMessageCompactionFailed
    | SessionMessageIdle
    | Unknown
)

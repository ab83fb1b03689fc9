from typing import TypeAlias

from ..codec import Unknown
from .session_status_idle import SessionStatusIdle
from .session_status_retry import SessionStatusRetry
from .session_status_streaming import SessionStatusStreaming
from .session_status_terminal import SessionStatusTerminal

SessionStatus: TypeAlias = (
    SessionStatusIdle | SessionStatusRetry | SessionStatusStreaming | SessionStatusTerminal | Unknown
)

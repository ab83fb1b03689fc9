from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .session_status_busy import SessionStatusBusy
from .session_status_idle import SessionStatusIdle
from .session_status_retry import SessionStatusRetry

SessionStatus: TypeAlias = SessionStatusIdle | SessionStatusBusy | SessionStatusRetry | Unknown

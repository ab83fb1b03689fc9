from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .session_inbox_compaction import SessionInboxCompaction
from .session_inbox_move import SessionInboxMove
from .session_inbox_synthetic import SessionInboxSynthetic
from .session_inbox_user import SessionInboxUser

SessionInboxInfo: TypeAlias = (
    SessionInboxUser | SessionInboxSynthetic | SessionInboxCompaction | SessionInboxMove | Unknown
)

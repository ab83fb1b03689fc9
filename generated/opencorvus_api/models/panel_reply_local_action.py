from typing import TypeAlias

from ..codec import Unknown
from .panel_reply_local_action_invalidate_session import PanelReplyLocalActionInvalidateSession
from .panel_reply_local_action_select_session import PanelReplyLocalActionSelectSession
from .panel_reply_local_action_select_task import PanelReplyLocalActionSelectTask

PanelReplyLocalAction: TypeAlias = (
    PanelReplyLocalActionSelectTask
    | PanelReplyLocalActionSelectSession
    | PanelReplyLocalActionInvalidateSession
    | Unknown
)

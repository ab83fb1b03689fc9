from typing import TypeAlias

from ..codec import Unknown
from .panel_message_stream_event_done import PanelMessageStreamEventDone
from .panel_message_stream_event_start import PanelMessageStreamEventStart
from .panel_message_stream_event_tool import PanelMessageStreamEventTool

PanelMessageStreamEvent: TypeAlias = (
    PanelMessageStreamEventStart | PanelMessageStreamEventTool | PanelMessageStreamEventDone | Unknown
)

from typing import TypeAlias

from ..codec import Unknown
from .pty_output_event_cursor import PtyOutputEventCursor
from .pty_output_event_data import PtyOutputEventData
from .pty_output_event_exit import PtyOutputEventExit

PtyOutputEvent: TypeAlias = PtyOutputEventData | PtyOutputEventCursor | PtyOutputEventExit | Unknown

from typing import TypeAlias

from ..codec import Unknown
from .channel_message_with_message import ChannelMessageWithMessage
from .panel_reply import PanelReply

ChannelMessageResult: TypeAlias = PanelReply | ChannelMessageWithMessage | Unknown

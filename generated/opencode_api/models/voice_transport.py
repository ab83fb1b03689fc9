from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .voice_web_rtc_transport import VoiceWebRTCTransport
from .voice_web_socket_transport import VoiceWebSocketTransport

VoiceTransport: TypeAlias = VoiceWebRTCTransport | VoiceWebSocketTransport | Unknown

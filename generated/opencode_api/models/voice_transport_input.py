from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .voice_web_rtc_transport_input import VoiceWebRTCTransportInput
from .voice_web_socket_transport_input import VoiceWebSocketTransportInput

VoiceTransportInput: TypeAlias = VoiceWebRTCTransportInput | VoiceWebSocketTransportInput | Unknown

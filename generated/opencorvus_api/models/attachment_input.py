from typing import TypeAlias

from ..codec import Unknown
from .attachment_input_with_data import AttachmentInputWithData
from .attachment_input_with_url import AttachmentInputWithUrl

AttachmentInput: TypeAlias = AttachmentInputWithUrl | AttachmentInputWithData | Unknown

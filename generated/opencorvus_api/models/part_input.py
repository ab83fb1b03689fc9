from typing import TypeAlias

from ..codec import Unknown
from .file_part_input import FilePartInput
from .text_part_input import TextPartInput

PartInput: TypeAlias = TextPartInput | FilePartInput | Unknown

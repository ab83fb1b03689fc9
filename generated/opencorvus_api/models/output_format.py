from typing import TypeAlias

from ..codec import Unknown
from .output_format_json_schema import OutputFormatJsonSchema
from .output_format_text import OutputFormatText

OutputFormat: TypeAlias = OutputFormatText | OutputFormatJsonSchema | Unknown

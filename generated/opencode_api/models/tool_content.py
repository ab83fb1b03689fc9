from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .tool_file_content import ToolFileContent
from .tool_text_content import ToolTextContent

ToolContent: TypeAlias = ToolTextContent | ToolFileContent | Unknown

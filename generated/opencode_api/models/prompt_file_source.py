from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .prompt_file_source_inline import PromptFileSourceInline
from .prompt_file_source_uri import PromptFileSourceUri

PromptFileSource: TypeAlias = PromptFileSourceInline | PromptFileSourceUri | Unknown

from typing import TypeAlias

from ..codec import Unknown
from .lsp_config_disabled import LspConfigDisabled
from .lsp_config_with_command import LspConfigWithCommand

LspConfig: TypeAlias = LspConfigDisabled | LspConfigWithCommand | Unknown

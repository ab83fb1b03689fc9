from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .config_info_lsp_item_disabled import ConfigInfoLspItemDisabled
from .config_lsp_server import ConfigLSPServer

ConfigInfoLspItem: TypeAlias = ConfigInfoLspItemDisabled | ConfigLSPServer | Unknown

from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .plugin_state_active import PluginStateActive
from .plugin_state_failed import PluginStateFailed

PluginState: TypeAlias = PluginStateActive | PluginStateFailed | Unknown

from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .plugin_source_builtin import PluginSourceBuiltin
from .plugin_source_package import PluginSourcePackage
from .plugin_source_sdk import PluginSourceSdk
from .reference_local_source import ReferenceLocalSource

PluginSource: TypeAlias = PluginSourceBuiltin | PluginSourcePackage | ReferenceLocalSource | PluginSourceSdk | Unknown

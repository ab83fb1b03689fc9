from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .config_directory import ConfigDirectory
from .config_document import ConfigDocument

ConfigEntry: TypeAlias = ConfigDocument | ConfigDirectory | Unknown

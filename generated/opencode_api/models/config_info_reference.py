from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .config_reference_git import ConfigReferenceGit
from .config_reference_local import ConfigReferenceLocal

ConfigInfoReference: TypeAlias = ConfigReferenceGit | ConfigReferenceLocal | Unknown

from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .reference_git_source import ReferenceGitSource
from .reference_local_source import ReferenceLocalSource

ReferenceSource: TypeAlias = ReferenceLocalSource | ReferenceGitSource | Unknown

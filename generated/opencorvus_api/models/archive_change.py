from typing import TypeAlias

from ..codec import Unknown
from .archive_input import ArchiveInput
from .unarchive_input import UnarchiveInput

ArchiveChange: TypeAlias = ArchiveInput | UnarchiveInput | Unknown

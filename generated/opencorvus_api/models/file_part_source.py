from typing import TypeAlias

from ..codec import Unknown
from .file_source import FileSource
from .resource_source import ResourceSource
from .symbol_source import SymbolSource

FilePartSource: TypeAlias = FileSource | SymbolSource | ResourceSource | Unknown

from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .provider_compaction_native import ProviderCompactionNative
from .provider_compaction_summary import ProviderCompactionSummary

ProviderCompaction: TypeAlias = ProviderCompactionSummary | ProviderCompactionNative | Unknown

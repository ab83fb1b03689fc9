from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .session_stats_tools_detail import SessionStatsToolsDetail
from .session_stats_tools_none import SessionStatsToolsNone
from .session_stats_tools_summary import SessionStatsToolsSummary

SessionStatsTools: TypeAlias = SessionStatsToolsNone | SessionStatsToolsSummary | SessionStatsToolsDetail | Unknown

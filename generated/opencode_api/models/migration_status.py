from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .migration_status_error import MigrationStatusError
from .migration_status_idle import MigrationStatusIdle
from .migration_status_running import MigrationStatusRunning

MigrationStatus: TypeAlias = MigrationStatusIdle | MigrationStatusRunning | MigrationStatusError | Unknown

from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .experimental_migration_v1_status_error import ExperimentalMigrationV1StatusError
from .experimental_migration_v1_status_plain import ExperimentalMigrationV1StatusPlain
from .experimental_migration_v1_status_running import ExperimentalMigrationV1StatusRunning

ExperimentalMigrationV1StatusResult: TypeAlias = (
    ExperimentalMigrationV1StatusPlain
    | ExperimentalMigrationV1StatusRunning
    | ExperimentalMigrationV1StatusError
    | Unknown
)

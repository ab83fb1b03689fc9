from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .integration_command_attempt_status_complete import IntegrationCommandAttemptStatusComplete
from .integration_command_attempt_status_expired import IntegrationCommandAttemptStatusExpired
from .integration_command_attempt_status_failed import IntegrationCommandAttemptStatusFailed
from .integration_command_attempt_status_pending import IntegrationCommandAttemptStatusPending

IntegrationCommandAttemptStatus: TypeAlias = (
    IntegrationCommandAttemptStatusPending
    | IntegrationCommandAttemptStatusComplete
    | IntegrationCommandAttemptStatusFailed
    | IntegrationCommandAttemptStatusExpired
    | Unknown
)

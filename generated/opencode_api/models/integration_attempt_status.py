from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .integration_attempt_status_pending import IntegrationAttemptStatusPending
from .integration_command_attempt_status_complete import IntegrationCommandAttemptStatusComplete
from .integration_command_attempt_status_expired import IntegrationCommandAttemptStatusExpired
from .integration_command_attempt_status_failed import IntegrationCommandAttemptStatusFailed

IntegrationAttemptStatus: TypeAlias = (
    IntegrationAttemptStatusPending
    | IntegrationCommandAttemptStatusComplete
    | IntegrationCommandAttemptStatusFailed
    | IntegrationCommandAttemptStatusExpired
    | Unknown
)

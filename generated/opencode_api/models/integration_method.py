from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .integration_command_method import IntegrationCommandMethod
from .integration_env_method import IntegrationEnvMethod
from .integration_external_method import IntegrationExternalMethod
from .integration_key_method import IntegrationKeyMethod
from .integration_oauth_method import IntegrationOAuthMethod

IntegrationMethod: TypeAlias = (
    IntegrationOAuthMethod
    | IntegrationCommandMethod
    | IntegrationKeyMethod
    | IntegrationExternalMethod
    | IntegrationEnvMethod
    | Unknown
)

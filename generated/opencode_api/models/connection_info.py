from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .connection_credential_info import ConnectionCredentialInfo
from .connection_env_info import ConnectionEnvInfo

ConnectionInfo: TypeAlias = ConnectionCredentialInfo | ConnectionEnvInfo | Unknown

from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .credential_external import CredentialExternal
from .credential_key import CredentialKey
from .credential_oauth import CredentialOAuth

CredentialValue: TypeAlias = CredentialOAuth | CredentialKey | CredentialExternal | Unknown

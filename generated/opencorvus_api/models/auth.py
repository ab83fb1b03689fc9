from typing import TypeAlias

from ..codec import Unknown
from .api_auth import ApiAuth
from .oauth import OAuth
from .well_known_auth import WellKnownAuth

Auth: TypeAlias = OAuth | ApiAuth | WellKnownAuth | Unknown

from typing import TypeAlias

from ..codec import Unknown
from .process_authority_host import ProcessAuthorityHost
from .process_authority_task import ProcessAuthorityTask

ProcessAuthority: TypeAlias = ProcessAuthorityHost | ProcessAuthorityTask | Unknown

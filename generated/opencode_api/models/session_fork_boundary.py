from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .session_fork_boundary_before import SessionForkBoundaryBefore
from .session_fork_boundary_through import SessionForkBoundaryThrough

SessionForkBoundary: TypeAlias = SessionForkBoundaryBefore | SessionForkBoundaryThrough | Unknown

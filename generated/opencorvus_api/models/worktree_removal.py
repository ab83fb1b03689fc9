from typing import TypeAlias

from ..codec import Unknown
from .worktree_removed import WorktreeRemoved
from .worktree_removed_with_preservation import WorktreeRemovedWithPreservation

WorktreeRemoval: TypeAlias = WorktreeRemoved | WorktreeRemovedWithPreservation | Unknown

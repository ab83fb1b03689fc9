from typing import TypeAlias

from ..codec import Unknown
from .task_cancellation_cancelled import TaskCancellationCancelled
from .task_cancellation_cancelling import TaskCancellationCancelling

TaskCancellation: TypeAlias = TaskCancellationCancelling | TaskCancellationCancelled | Unknown

from typing import TypeAlias

from ..codec import Unknown
from .task_ingresses_available import TaskIngressesAvailable
from .task_ingresses_unavailable import TaskIngressesUnavailable

TaskIngresses: TypeAlias = TaskIngressesAvailable | TaskIngressesUnavailable | Unknown

from typing import TypeAlias

from ..codec import Unknown
from .task_ingress_projection_cancelling import TaskIngressProjectionCancelling
from .task_ingress_projection_exhausted import TaskIngressProjectionExhausted
from .task_ingress_projection_host_fault import TaskIngressProjectionHostFault
from .task_ingress_projection_leased import TaskIngressProjectionLeased
from .task_ingress_projection_ready import TaskIngressProjectionReady
from .task_ingress_projection_reconcile_required import TaskIngressProjectionReconcileRequired
from .task_ingress_projection_resolved import TaskIngressProjectionResolved
from .task_ingress_projection_terminal_inapplicable import TaskIngressProjectionTerminalInapplicable
from .task_ingress_projection_waiting import TaskIngressProjectionWaiting

TaskIngressProjection: TypeAlias = (
    TaskIngressProjectionHostFault
    | TaskIngressProjectionExhausted
    | TaskIngressProjectionTerminalInapplicable
    | TaskIngressProjectionResolved
    | TaskIngressProjectionLeased
    | TaskIngressProjectionReconcileRequired
    | TaskIngressProjectionWaiting
    | TaskIngressProjectionCancelling
    | TaskIngressProjectionReady
    | Unknown
)

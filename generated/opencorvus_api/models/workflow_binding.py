from typing import TypeAlias

from ..codec import Unknown
from .workflow_binding_direct import WorkflowBindingDirect
from .workflow_binding_virtual_workflow import WorkflowBindingVirtualWorkflow

WorkflowBinding: TypeAlias = WorkflowBindingDirect | WorkflowBindingVirtualWorkflow | Unknown

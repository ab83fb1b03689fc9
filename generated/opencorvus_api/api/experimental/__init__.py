"""`client.experimental`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .eventschedule_create import AsyncExperimentalEventscheduleCreate, ExperimentalEventscheduleCreate
    from .eventschedule_delete import AsyncExperimentalEventscheduleDelete, ExperimentalEventscheduleDelete
    from .eventschedule_list import AsyncExperimentalEventscheduleList, ExperimentalEventscheduleList
    from .memory_get import AsyncExperimentalMemoryGet, ExperimentalMemoryGet
    from .project_memory_acknowledge_notice import (
        AsyncExperimentalProjectMemoryAcknowledgeNotice,
        ExperimentalProjectMemoryAcknowledgeNotice,
    )
    from .project_memory_get import AsyncExperimentalProjectMemoryGet, ExperimentalProjectMemoryGet
    from .project_memory_organize import AsyncExperimentalProjectMemoryOrganize, ExperimentalProjectMemoryOrganize
    from .resource_list import AsyncExperimentalResourceList, ExperimentalResourceList
    from .taskplan_list import AsyncExperimentalTaskplanList, ExperimentalTaskplanList
    from .workspace_create import AsyncExperimentalWorkspaceCreate, ExperimentalWorkspaceCreate
    from .workspace_list import AsyncExperimentalWorkspaceList, ExperimentalWorkspaceList
    from .workspace_remove import AsyncExperimentalWorkspaceRemove, ExperimentalWorkspaceRemove


class ExperimentalNamespace(Bound):
    """`client.experimental`"""

    @cached_property
    def eventschedule(self) -> ExperimentalEventscheduleNamespace:
        return ExperimentalEventscheduleNamespace(self._requester)

    @cached_property
    def memory(self) -> ExperimentalMemoryNamespace:
        return ExperimentalMemoryNamespace(self._requester)

    @cached_property
    def project_memory(self) -> ExperimentalProjectMemoryNamespace:
        return ExperimentalProjectMemoryNamespace(self._requester)

    @cached_property
    def resource(self) -> ExperimentalResourceNamespace:
        return ExperimentalResourceNamespace(self._requester)

    @cached_property
    def taskplan(self) -> ExperimentalTaskplanNamespace:
        return ExperimentalTaskplanNamespace(self._requester)

    @cached_property
    def workspace(self) -> ExperimentalWorkspaceNamespace:
        return ExperimentalWorkspaceNamespace(self._requester)


class AsyncExperimentalNamespace(AsyncBound):
    """`client.experimental`"""

    @cached_property
    def eventschedule(self) -> AsyncExperimentalEventscheduleNamespace:
        return AsyncExperimentalEventscheduleNamespace(self._requester)

    @cached_property
    def memory(self) -> AsyncExperimentalMemoryNamespace:
        return AsyncExperimentalMemoryNamespace(self._requester)

    @cached_property
    def project_memory(self) -> AsyncExperimentalProjectMemoryNamespace:
        return AsyncExperimentalProjectMemoryNamespace(self._requester)

    @cached_property
    def resource(self) -> AsyncExperimentalResourceNamespace:
        return AsyncExperimentalResourceNamespace(self._requester)

    @cached_property
    def taskplan(self) -> AsyncExperimentalTaskplanNamespace:
        return AsyncExperimentalTaskplanNamespace(self._requester)

    @cached_property
    def workspace(self) -> AsyncExperimentalWorkspaceNamespace:
        return AsyncExperimentalWorkspaceNamespace(self._requester)


class ExperimentalEventscheduleNamespace(Bound):
    """`client.experimental.eventschedule`"""

    @cached_property
    def create(self) -> ExperimentalEventscheduleCreate:
        """Have a prompt run whenever a matching event occurs."""
        from .eventschedule_create import ExperimentalEventscheduleCreate

        return ExperimentalEventscheduleCreate(self._requester)

    @cached_property
    def delete(self) -> ExperimentalEventscheduleDelete:
        """Remove a prompt that waits for events."""
        from .eventschedule_delete import ExperimentalEventscheduleDelete

        return ExperimentalEventscheduleDelete(self._requester)

    @cached_property
    def list(self) -> ExperimentalEventscheduleList:
        """List the prompts that wait for events."""
        from .eventschedule_list import ExperimentalEventscheduleList

        return ExperimentalEventscheduleList(self._requester)


class AsyncExperimentalEventscheduleNamespace(AsyncBound):
    """`client.experimental.eventschedule`"""

    @cached_property
    def create(self) -> AsyncExperimentalEventscheduleCreate:
        """Have a prompt run whenever a matching event occurs."""
        from .eventschedule_create import AsyncExperimentalEventscheduleCreate

        return AsyncExperimentalEventscheduleCreate(self._requester)

    @cached_property
    def delete(self) -> AsyncExperimentalEventscheduleDelete:
        """Remove a prompt that waits for events."""
        from .eventschedule_delete import AsyncExperimentalEventscheduleDelete

        return AsyncExperimentalEventscheduleDelete(self._requester)

    @cached_property
    def list(self) -> AsyncExperimentalEventscheduleList:
        """List the prompts that wait for events."""
        from .eventschedule_list import AsyncExperimentalEventscheduleList

        return AsyncExperimentalEventscheduleList(self._requester)


class ExperimentalMemoryNamespace(Bound):
    """`client.experimental.memory`"""

    @cached_property
    def get(self) -> ExperimentalMemoryGet:
        """Read the notes that the server keeps for one session."""
        from .memory_get import ExperimentalMemoryGet

        return ExperimentalMemoryGet(self._requester)


class AsyncExperimentalMemoryNamespace(AsyncBound):
    """`client.experimental.memory`"""

    @cached_property
    def get(self) -> AsyncExperimentalMemoryGet:
        """Read the notes that the server keeps for one session."""
        from .memory_get import AsyncExperimentalMemoryGet

        return AsyncExperimentalMemoryGet(self._requester)


class ExperimentalProjectMemoryNamespace(Bound):
    """`client.experimental.project_memory`"""

    @cached_property
    def acknowledge_notice(self) -> ExperimentalProjectMemoryAcknowledgeNotice:
        """Mark a notice about the project's memory as seen."""
        from .project_memory_acknowledge_notice import ExperimentalProjectMemoryAcknowledgeNotice

        return ExperimentalProjectMemoryAcknowledgeNotice(self._requester)

    @cached_property
    def get(self) -> ExperimentalProjectMemoryGet:
        """Read what the server remembers about the project."""
        from .project_memory_get import ExperimentalProjectMemoryGet

        return ExperimentalProjectMemoryGet(self._requester)

    @cached_property
    def organize(self) -> ExperimentalProjectMemoryOrganize:
        """Have a model fold pending notes into the project's memory."""
        from .project_memory_organize import ExperimentalProjectMemoryOrganize

        return ExperimentalProjectMemoryOrganize(self._requester)


class AsyncExperimentalProjectMemoryNamespace(AsyncBound):
    """`client.experimental.project_memory`"""

    @cached_property
    def acknowledge_notice(self) -> AsyncExperimentalProjectMemoryAcknowledgeNotice:
        """Mark a notice about the project's memory as seen."""
        from .project_memory_acknowledge_notice import AsyncExperimentalProjectMemoryAcknowledgeNotice

        return AsyncExperimentalProjectMemoryAcknowledgeNotice(self._requester)

    @cached_property
    def get(self) -> AsyncExperimentalProjectMemoryGet:
        """Read what the server remembers about the project."""
        from .project_memory_get import AsyncExperimentalProjectMemoryGet

        return AsyncExperimentalProjectMemoryGet(self._requester)

    @cached_property
    def organize(self) -> AsyncExperimentalProjectMemoryOrganize:
        """Have a model fold pending notes into the project's memory."""
        from .project_memory_organize import AsyncExperimentalProjectMemoryOrganize

        return AsyncExperimentalProjectMemoryOrganize(self._requester)


class ExperimentalResourceNamespace(Bound):
    """`client.experimental.resource`"""

    @cached_property
    def list(self) -> ExperimentalResourceList:
        """List the resources that connected MCP servers offer."""
        from .resource_list import ExperimentalResourceList

        return ExperimentalResourceList(self._requester)


class AsyncExperimentalResourceNamespace(AsyncBound):
    """`client.experimental.resource`"""

    @cached_property
    def list(self) -> AsyncExperimentalResourceList:
        """List the resources that connected MCP servers offer."""
        from .resource_list import AsyncExperimentalResourceList

        return AsyncExperimentalResourceList(self._requester)


class ExperimentalTaskplanNamespace(Bound):
    """`client.experimental.taskplan`"""

    @cached_property
    def list(self) -> ExperimentalTaskplanList:
        """Read the steps of a session's plan, with the progress of each."""
        from .taskplan_list import ExperimentalTaskplanList

        return ExperimentalTaskplanList(self._requester)


class AsyncExperimentalTaskplanNamespace(AsyncBound):
    """`client.experimental.taskplan`"""

    @cached_property
    def list(self) -> AsyncExperimentalTaskplanList:
        """Read the steps of a session's plan, with the progress of each."""
        from .taskplan_list import AsyncExperimentalTaskplanList

        return AsyncExperimentalTaskplanList(self._requester)


class ExperimentalWorkspaceNamespace(Bound):
    """`client.experimental.workspace`"""

    @cached_property
    def create(self) -> ExperimentalWorkspaceCreate:
        """Add a workspace to the project, under an id of your choice."""
        from .workspace_create import ExperimentalWorkspaceCreate

        return ExperimentalWorkspaceCreate(self._requester)

    @cached_property
    def list(self) -> ExperimentalWorkspaceList:
        """Show the project's workspaces and their branches."""
        from .workspace_list import ExperimentalWorkspaceList

        return ExperimentalWorkspaceList(self._requester)

    @cached_property
    def remove(self) -> ExperimentalWorkspaceRemove:
        """Delete one of the project's workspaces."""
        from .workspace_remove import ExperimentalWorkspaceRemove

        return ExperimentalWorkspaceRemove(self._requester)


class AsyncExperimentalWorkspaceNamespace(AsyncBound):
    """`client.experimental.workspace`"""

    @cached_property
    def create(self) -> AsyncExperimentalWorkspaceCreate:
        """Add a workspace to the project, under an id of your choice."""
        from .workspace_create import AsyncExperimentalWorkspaceCreate

        return AsyncExperimentalWorkspaceCreate(self._requester)

    @cached_property
    def list(self) -> AsyncExperimentalWorkspaceList:
        """Show the project's workspaces and their branches."""
        from .workspace_list import AsyncExperimentalWorkspaceList

        return AsyncExperimentalWorkspaceList(self._requester)

    @cached_property
    def remove(self) -> AsyncExperimentalWorkspaceRemove:
        """Delete one of the project's workspaces."""
        from .workspace_remove import AsyncExperimentalWorkspaceRemove

        return AsyncExperimentalWorkspaceRemove(self._requester)

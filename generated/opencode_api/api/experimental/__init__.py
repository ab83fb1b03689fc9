"""`client.opencode.experimental`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

from .mcp_client import AsyncExperimentalMcpClient, ExperimentalMcpClient

if TYPE_CHECKING:
    from .artifacts_create import AsyncExperimentalArtifactsCreate, ExperimentalArtifactsCreate
    from .artifacts_delete import AsyncExperimentalArtifactsDelete, ExperimentalArtifactsDelete
    from .artifacts_get import AsyncExperimentalArtifactsGet, ExperimentalArtifactsGet
    from .artifacts_list import AsyncExperimentalArtifactsList, ExperimentalArtifactsList
    from .artifacts_providers import AsyncExperimentalArtifactsProviders, ExperimentalArtifactsProviders
    from .artifacts_update import AsyncExperimentalArtifactsUpdate, ExperimentalArtifactsUpdate
    from .artifacts_view import AsyncExperimentalArtifactsView, ExperimentalArtifactsView
    from .config_update import AsyncExperimentalConfigUpdate, ExperimentalConfigUpdate
    from .fs_unwatch import AsyncExperimentalFsUnwatch, ExperimentalFsUnwatch
    from .fs_watch import AsyncExperimentalFsWatch, ExperimentalFsWatch
    from .fs_write import AsyncExperimentalFsWrite, ExperimentalFsWrite
    from .generate_decisions import AsyncExperimentalGenerateDecisions, ExperimentalGenerateDecisions
    from .generate_image import AsyncExperimentalGenerateImage, ExperimentalGenerateImage
    from .generate_text import AsyncExperimentalGenerateText, ExperimentalGenerateText
    from .generate_text_legacy import AsyncExperimentalGenerateTextLegacy, ExperimentalGenerateTextLegacy
    from .integration_wellknown_add import AsyncExperimentalIntegrationWellknownAdd, ExperimentalIntegrationWellknownAdd
    from .mcp_add import AsyncExperimentalMcpAdd, ExperimentalMcpAdd
    from .mcp_client_token import AsyncExperimentalMcpClientToken, ExperimentalMcpClientToken
    from .mcp_connect import AsyncExperimentalMcpConnect, ExperimentalMcpConnect
    from .mcp_disconnect import AsyncExperimentalMcpDisconnect, ExperimentalMcpDisconnect
    from .mcp_remove import AsyncExperimentalMcpRemove, ExperimentalMcpRemove
    from .media_get import AsyncExperimentalMediaGet, ExperimentalMediaGet
    from .migration_v1_status import AsyncExperimentalMigrationV1Status, ExperimentalMigrationV1Status
    from .persistent_pty_connect import AsyncExperimentalPersistentPtyConnect, ExperimentalPersistentPtyConnect
    from .persistent_pty_connect_token import (
        AsyncExperimentalPersistentPtyConnectToken,
        ExperimentalPersistentPtyConnectToken,
    )
    from .persistent_pty_create import AsyncExperimentalPersistentPtyCreate, ExperimentalPersistentPtyCreate
    from .persistent_pty_get import AsyncExperimentalPersistentPtyGet, ExperimentalPersistentPtyGet
    from .persistent_pty_handoff import AsyncExperimentalPersistentPtyHandoff, ExperimentalPersistentPtyHandoff
    from .persistent_pty_list import AsyncExperimentalPersistentPtyList, ExperimentalPersistentPtyList
    from .persistent_pty_read import AsyncExperimentalPersistentPtyRead, ExperimentalPersistentPtyRead
    from .persistent_pty_remove import AsyncExperimentalPersistentPtyRemove, ExperimentalPersistentPtyRemove
    from .persistent_pty_shutdown import AsyncExperimentalPersistentPtyShutdown, ExperimentalPersistentPtyShutdown
    from .persistent_pty_snapshot import AsyncExperimentalPersistentPtySnapshot, ExperimentalPersistentPtySnapshot
    from .persistent_pty_update import AsyncExperimentalPersistentPtyUpdate, ExperimentalPersistentPtyUpdate
    from .schedule_create import AsyncExperimentalScheduleCreate, ExperimentalScheduleCreate
    from .schedule_delete import AsyncExperimentalScheduleDelete, ExperimentalScheduleDelete
    from .schedule_get import AsyncExperimentalScheduleGet, ExperimentalScheduleGet
    from .schedule_list import AsyncExperimentalScheduleList, ExperimentalScheduleList
    from .schedule_pause import AsyncExperimentalSchedulePause, ExperimentalSchedulePause
    from .schedule_resume import AsyncExperimentalScheduleResume, ExperimentalScheduleResume
    from .session_export import AsyncExperimentalSessionExport, ExperimentalSessionExport
    from .session_import import AsyncExperimentalSessionImport, ExperimentalSessionImport
    from .session_instructions_entry_list import (
        AsyncExperimentalSessionInstructionsEntryList,
        ExperimentalSessionInstructionsEntryList,
    )
    from .session_instructions_entry_put import (
        AsyncExperimentalSessionInstructionsEntryPut,
        ExperimentalSessionInstructionsEntryPut,
    )
    from .session_instructions_entry_remove import (
        AsyncExperimentalSessionInstructionsEntryRemove,
        ExperimentalSessionInstructionsEntryRemove,
    )
    from .session_log import AsyncExperimentalSessionLog, ExperimentalSessionLog
    from .session_skill import AsyncExperimentalSessionSkill, ExperimentalSessionSkill
    from .session_stats import AsyncExperimentalSessionStats, ExperimentalSessionStats
    from .session_wait import AsyncExperimentalSessionWait, ExperimentalSessionWait
    from .usage_limits import AsyncExperimentalUsageLimits, ExperimentalUsageLimits
    from .voice_models import AsyncExperimentalVoiceModels, ExperimentalVoiceModels
    from .voice_session import AsyncExperimentalVoiceSession, ExperimentalVoiceSession


class ExperimentalNamespace(Bound):
    """`client.opencode.experimental`"""

    @cached_property
    def artifacts(self) -> ExperimentalArtifactsNamespace:
        return ExperimentalArtifactsNamespace(self._requester)

    @cached_property
    def config(self) -> ExperimentalConfigNamespace:
        return ExperimentalConfigNamespace(self._requester)

    @cached_property
    def fs(self) -> ExperimentalFsNamespace:
        return ExperimentalFsNamespace(self._requester)

    @cached_property
    def generate(self) -> ExperimentalGenerateNamespace:
        return ExperimentalGenerateNamespace(self._requester)

    @cached_property
    def integration(self) -> ExperimentalIntegrationNamespace:
        return ExperimentalIntegrationNamespace(self._requester)

    @cached_property
    def mcp(self) -> ExperimentalMcpNamespace:
        return ExperimentalMcpNamespace(self._requester)

    @cached_property
    def media(self) -> ExperimentalMediaNamespace:
        return ExperimentalMediaNamespace(self._requester)

    @cached_property
    def migration(self) -> ExperimentalMigrationNamespace:
        return ExperimentalMigrationNamespace(self._requester)

    @cached_property
    def persistent_pty(self) -> ExperimentalPersistentPtyNamespace:
        return ExperimentalPersistentPtyNamespace(self._requester)

    @cached_property
    def schedule(self) -> ExperimentalScheduleNamespace:
        return ExperimentalScheduleNamespace(self._requester)

    @cached_property
    def session(self) -> ExperimentalSessionNamespace:
        return ExperimentalSessionNamespace(self._requester)

    @cached_property
    def usage(self) -> ExperimentalUsageNamespace:
        return ExperimentalUsageNamespace(self._requester)

    @cached_property
    def voice(self) -> ExperimentalVoiceNamespace:
        return ExperimentalVoiceNamespace(self._requester)


class AsyncExperimentalNamespace(AsyncBound):
    """`client.opencode.experimental`"""

    @cached_property
    def artifacts(self) -> AsyncExperimentalArtifactsNamespace:
        return AsyncExperimentalArtifactsNamespace(self._requester)

    @cached_property
    def config(self) -> AsyncExperimentalConfigNamespace:
        return AsyncExperimentalConfigNamespace(self._requester)

    @cached_property
    def fs(self) -> AsyncExperimentalFsNamespace:
        return AsyncExperimentalFsNamespace(self._requester)

    @cached_property
    def generate(self) -> AsyncExperimentalGenerateNamespace:
        return AsyncExperimentalGenerateNamespace(self._requester)

    @cached_property
    def integration(self) -> AsyncExperimentalIntegrationNamespace:
        return AsyncExperimentalIntegrationNamespace(self._requester)

    @cached_property
    def mcp(self) -> AsyncExperimentalMcpNamespace:
        return AsyncExperimentalMcpNamespace(self._requester)

    @cached_property
    def media(self) -> AsyncExperimentalMediaNamespace:
        return AsyncExperimentalMediaNamespace(self._requester)

    @cached_property
    def migration(self) -> AsyncExperimentalMigrationNamespace:
        return AsyncExperimentalMigrationNamespace(self._requester)

    @cached_property
    def persistent_pty(self) -> AsyncExperimentalPersistentPtyNamespace:
        return AsyncExperimentalPersistentPtyNamespace(self._requester)

    @cached_property
    def schedule(self) -> AsyncExperimentalScheduleNamespace:
        return AsyncExperimentalScheduleNamespace(self._requester)

    @cached_property
    def session(self) -> AsyncExperimentalSessionNamespace:
        return AsyncExperimentalSessionNamespace(self._requester)

    @cached_property
    def usage(self) -> AsyncExperimentalUsageNamespace:
        return AsyncExperimentalUsageNamespace(self._requester)

    @cached_property
    def voice(self) -> AsyncExperimentalVoiceNamespace:
        return AsyncExperimentalVoiceNamespace(self._requester)


class ExperimentalArtifactsNamespace(Bound):
    """`client.opencode.experimental.artifacts`"""

    @cached_property
    def create(self) -> ExperimentalArtifactsCreate:
        """Publish an artifact through a provider."""
        from .artifacts_create import ExperimentalArtifactsCreate

        return ExperimentalArtifactsCreate(self._requester)

    @cached_property
    def delete(self) -> ExperimentalArtifactsDelete:
        """Remove a published artifact."""
        from .artifacts_delete import ExperimentalArtifactsDelete

        return ExperimentalArtifactsDelete(self._requester)

    @cached_property
    def get(self) -> ExperimentalArtifactsGet:
        """Read the record of one artifact."""
        from .artifacts_get import ExperimentalArtifactsGet

        return ExperimentalArtifactsGet(self._requester)

    @cached_property
    def list(self) -> ExperimentalArtifactsList:
        """List the artifacts of a project or a session."""
        from .artifacts_list import ExperimentalArtifactsList

        return ExperimentalArtifactsList(self._requester)

    @cached_property
    def providers(self) -> ExperimentalArtifactsProviders:
        """List the services that can hold artifacts."""
        from .artifacts_providers import ExperimentalArtifactsProviders

        return ExperimentalArtifactsProviders(self._requester)

    @cached_property
    def update(self) -> ExperimentalArtifactsUpdate:
        """Change an artifact or its content."""
        from .artifacts_update import ExperimentalArtifactsUpdate

        return ExperimentalArtifactsUpdate(self._requester)

    @cached_property
    def view(self) -> ExperimentalArtifactsView:
        """Download one file of an artifact."""
        from .artifacts_view import ExperimentalArtifactsView

        return ExperimentalArtifactsView(self._requester)


class AsyncExperimentalArtifactsNamespace(AsyncBound):
    """`client.opencode.experimental.artifacts`"""

    @cached_property
    def create(self) -> AsyncExperimentalArtifactsCreate:
        """Publish an artifact through a provider."""
        from .artifacts_create import AsyncExperimentalArtifactsCreate

        return AsyncExperimentalArtifactsCreate(self._requester)

    @cached_property
    def delete(self) -> AsyncExperimentalArtifactsDelete:
        """Remove a published artifact."""
        from .artifacts_delete import AsyncExperimentalArtifactsDelete

        return AsyncExperimentalArtifactsDelete(self._requester)

    @cached_property
    def get(self) -> AsyncExperimentalArtifactsGet:
        """Read the record of one artifact."""
        from .artifacts_get import AsyncExperimentalArtifactsGet

        return AsyncExperimentalArtifactsGet(self._requester)

    @cached_property
    def list(self) -> AsyncExperimentalArtifactsList:
        """List the artifacts of a project or a session."""
        from .artifacts_list import AsyncExperimentalArtifactsList

        return AsyncExperimentalArtifactsList(self._requester)

    @cached_property
    def providers(self) -> AsyncExperimentalArtifactsProviders:
        """List the services that can hold artifacts."""
        from .artifacts_providers import AsyncExperimentalArtifactsProviders

        return AsyncExperimentalArtifactsProviders(self._requester)

    @cached_property
    def update(self) -> AsyncExperimentalArtifactsUpdate:
        """Change an artifact or its content."""
        from .artifacts_update import AsyncExperimentalArtifactsUpdate

        return AsyncExperimentalArtifactsUpdate(self._requester)

    @cached_property
    def view(self) -> AsyncExperimentalArtifactsView:
        """Download one file of an artifact."""
        from .artifacts_view import AsyncExperimentalArtifactsView

        return AsyncExperimentalArtifactsView(self._requester)


class ExperimentalConfigNamespace(Bound):
    """`client.opencode.experimental.config`"""

    @cached_property
    def update(self) -> ExperimentalConfigUpdate:
        """Change the user's global settings."""
        from .config_update import ExperimentalConfigUpdate

        return ExperimentalConfigUpdate(self._requester)


class AsyncExperimentalConfigNamespace(AsyncBound):
    """`client.opencode.experimental.config`"""

    @cached_property
    def update(self) -> AsyncExperimentalConfigUpdate:
        """Change the user's global settings."""
        from .config_update import AsyncExperimentalConfigUpdate

        return AsyncExperimentalConfigUpdate(self._requester)


class ExperimentalFsNamespace(Bound):
    """`client.opencode.experimental.fs`"""

    @cached_property
    def unwatch(self) -> ExperimentalFsUnwatch:
        """Stop the events about changes to some files."""
        from .fs_unwatch import ExperimentalFsUnwatch

        return ExperimentalFsUnwatch(self._requester)

    @cached_property
    def watch(self) -> ExperimentalFsWatch:
        """Ask for events when some files change."""
        from .fs_watch import ExperimentalFsWatch

        return ExperimentalFsWatch(self._requester)

    @cached_property
    def write(self) -> ExperimentalFsWrite:
        """Upload bytes to a file on the server, which may lie outside the project."""
        from .fs_write import ExperimentalFsWrite

        return ExperimentalFsWrite(self._requester)


class AsyncExperimentalFsNamespace(AsyncBound):
    """`client.opencode.experimental.fs`"""

    @cached_property
    def unwatch(self) -> AsyncExperimentalFsUnwatch:
        """Stop the events about changes to some files."""
        from .fs_unwatch import AsyncExperimentalFsUnwatch

        return AsyncExperimentalFsUnwatch(self._requester)

    @cached_property
    def watch(self) -> AsyncExperimentalFsWatch:
        """Ask for events when some files change."""
        from .fs_watch import AsyncExperimentalFsWatch

        return AsyncExperimentalFsWatch(self._requester)

    @cached_property
    def write(self) -> AsyncExperimentalFsWrite:
        """Upload bytes to a file on the server, which may lie outside the project."""
        from .fs_write import AsyncExperimentalFsWrite

        return AsyncExperimentalFsWrite(self._requester)


class ExperimentalGenerateNamespace(Bound):
    """`client.opencode.experimental.generate`"""

    @cached_property
    def decisions(self) -> ExperimentalGenerateDecisions:
        """Have a model answer typed questions, outside any session."""
        from .generate_decisions import ExperimentalGenerateDecisions

        return ExperimentalGenerateDecisions(self._requester)

    @cached_property
    def image(self) -> ExperimentalGenerateImage:
        """Have a model make images, outside any session."""
        from .generate_image import ExperimentalGenerateImage

        return ExperimentalGenerateImage(self._requester)

    @cached_property
    def text(self) -> ExperimentalGenerateText:
        """Have a model write text, outside any session."""
        from .generate_text import ExperimentalGenerateText

        return ExperimentalGenerateText(self._requester)

    @cached_property
    def text_legacy(self) -> ExperimentalGenerateTextLegacy:
        """Deprecated. Have a model write text, through the older route."""
        from .generate_text_legacy import ExperimentalGenerateTextLegacy

        return ExperimentalGenerateTextLegacy(self._requester)


class AsyncExperimentalGenerateNamespace(AsyncBound):
    """`client.opencode.experimental.generate`"""

    @cached_property
    def decisions(self) -> AsyncExperimentalGenerateDecisions:
        """Have a model answer typed questions, outside any session."""
        from .generate_decisions import AsyncExperimentalGenerateDecisions

        return AsyncExperimentalGenerateDecisions(self._requester)

    @cached_property
    def image(self) -> AsyncExperimentalGenerateImage:
        """Have a model make images, outside any session."""
        from .generate_image import AsyncExperimentalGenerateImage

        return AsyncExperimentalGenerateImage(self._requester)

    @cached_property
    def text(self) -> AsyncExperimentalGenerateText:
        """Have a model write text, outside any session."""
        from .generate_text import AsyncExperimentalGenerateText

        return AsyncExperimentalGenerateText(self._requester)

    @cached_property
    def text_legacy(self) -> AsyncExperimentalGenerateTextLegacy:
        """Deprecated. Have a model write text, through the older route."""
        from .generate_text_legacy import AsyncExperimentalGenerateTextLegacy

        return AsyncExperimentalGenerateTextLegacy(self._requester)


class ExperimentalIntegrationNamespace(Bound):
    """`client.opencode.experimental.integration`"""

    @cached_property
    def wellknown(self) -> ExperimentalIntegrationWellknownNamespace:
        return ExperimentalIntegrationWellknownNamespace(self._requester)


class AsyncExperimentalIntegrationNamespace(AsyncBound):
    """`client.opencode.experimental.integration`"""

    @cached_property
    def wellknown(self) -> AsyncExperimentalIntegrationWellknownNamespace:
        return AsyncExperimentalIntegrationWellknownNamespace(self._requester)


class ExperimentalIntegrationWellknownNamespace(Bound):
    """`client.opencode.experimental.integration.wellknown`"""

    @cached_property
    def add(self) -> ExperimentalIntegrationWellknownAdd:
        """Add an integration that another host describes."""
        from .integration_wellknown_add import ExperimentalIntegrationWellknownAdd

        return ExperimentalIntegrationWellknownAdd(self._requester)


class AsyncExperimentalIntegrationWellknownNamespace(AsyncBound):
    """`client.opencode.experimental.integration.wellknown`"""

    @cached_property
    def add(self) -> AsyncExperimentalIntegrationWellknownAdd:
        """Add an integration that another host describes."""
        from .integration_wellknown_add import AsyncExperimentalIntegrationWellknownAdd

        return AsyncExperimentalIntegrationWellknownAdd(self._requester)


class ExperimentalMcpNamespace(Bound):
    """`client.opencode.experimental.mcp`"""

    @cached_property
    def add(self) -> ExperimentalMcpAdd:
        """Add an MCP server to this project until the server stops."""
        from .mcp_add import ExperimentalMcpAdd

        return ExperimentalMcpAdd(self._requester)

    @cached_property
    def client(self) -> ExperimentalMcpClientNamespace:
        """Give the address on which a client can serve MCP tools to the agent."""
        return ExperimentalMcpClientNamespace(self._requester)

    @cached_property
    def connect(self) -> ExperimentalMcpConnect:
        """Connect to one of the project's MCP servers."""
        from .mcp_connect import ExperimentalMcpConnect

        return ExperimentalMcpConnect(self._requester)

    @cached_property
    def disconnect(self) -> ExperimentalMcpDisconnect:
        """Close the connection to an MCP server, and keep its entry."""
        from .mcp_disconnect import ExperimentalMcpDisconnect

        return ExperimentalMcpDisconnect(self._requester)

    @cached_property
    def remove(self) -> ExperimentalMcpRemove:
        """Take an MCP server out of this project."""
        from .mcp_remove import ExperimentalMcpRemove

        return ExperimentalMcpRemove(self._requester)


class AsyncExperimentalMcpNamespace(AsyncBound):
    """`client.opencode.experimental.mcp`"""

    @cached_property
    def add(self) -> AsyncExperimentalMcpAdd:
        """Add an MCP server to this project until the server stops."""
        from .mcp_add import AsyncExperimentalMcpAdd

        return AsyncExperimentalMcpAdd(self._requester)

    @cached_property
    def client(self) -> AsyncExperimentalMcpClientNamespace:
        """Give the address on which a client can serve MCP tools to the agent."""
        return AsyncExperimentalMcpClientNamespace(self._requester)

    @cached_property
    def connect(self) -> AsyncExperimentalMcpConnect:
        """Connect to one of the project's MCP servers."""
        from .mcp_connect import AsyncExperimentalMcpConnect

        return AsyncExperimentalMcpConnect(self._requester)

    @cached_property
    def disconnect(self) -> AsyncExperimentalMcpDisconnect:
        """Close the connection to an MCP server, and keep its entry."""
        from .mcp_disconnect import AsyncExperimentalMcpDisconnect

        return AsyncExperimentalMcpDisconnect(self._requester)

    @cached_property
    def remove(self) -> AsyncExperimentalMcpRemove:
        """Take an MCP server out of this project."""
        from .mcp_remove import AsyncExperimentalMcpRemove

        return AsyncExperimentalMcpRemove(self._requester)


class ExperimentalMcpClientNamespace(ExperimentalMcpClient):
    """Give the address on which a client can serve MCP tools to the agent."""

    @cached_property
    def token(self) -> ExperimentalMcpClientToken:
        """Get a ticket for the WebSocket of a client's MCP tools."""
        from .mcp_client_token import ExperimentalMcpClientToken

        return ExperimentalMcpClientToken(self._requester)


class AsyncExperimentalMcpClientNamespace(AsyncExperimentalMcpClient):
    """Give the address on which a client can serve MCP tools to the agent."""

    @cached_property
    def token(self) -> AsyncExperimentalMcpClientToken:
        """Get a ticket for the WebSocket of a client's MCP tools."""
        from .mcp_client_token import AsyncExperimentalMcpClientToken

        return AsyncExperimentalMcpClientToken(self._requester)


class ExperimentalMediaNamespace(Bound):
    """`client.opencode.experimental.media`"""

    @cached_property
    def get(self) -> ExperimentalMediaGet:
        """Download a stored image or other file by its hash."""
        from .media_get import ExperimentalMediaGet

        return ExperimentalMediaGet(self._requester)


class AsyncExperimentalMediaNamespace(AsyncBound):
    """`client.opencode.experimental.media`"""

    @cached_property
    def get(self) -> AsyncExperimentalMediaGet:
        """Download a stored image or other file by its hash."""
        from .media_get import AsyncExperimentalMediaGet

        return AsyncExperimentalMediaGet(self._requester)


class ExperimentalMigrationNamespace(Bound):
    """`client.opencode.experimental.migration`"""

    @cached_property
    def v1(self) -> ExperimentalMigrationV1Namespace:
        return ExperimentalMigrationV1Namespace(self._requester)


class AsyncExperimentalMigrationNamespace(AsyncBound):
    """`client.opencode.experimental.migration`"""

    @cached_property
    def v1(self) -> AsyncExperimentalMigrationV1Namespace:
        return AsyncExperimentalMigrationV1Namespace(self._requester)


class ExperimentalMigrationV1Namespace(Bound):
    """`client.opencode.experimental.migration.v1`"""

    @cached_property
    def status(self) -> ExperimentalMigrationV1Status:
        """Report how far the import of OpenCode 1's data has come."""
        from .migration_v1_status import ExperimentalMigrationV1Status

        return ExperimentalMigrationV1Status(self._requester)


class AsyncExperimentalMigrationV1Namespace(AsyncBound):
    """`client.opencode.experimental.migration.v1`"""

    @cached_property
    def status(self) -> AsyncExperimentalMigrationV1Status:
        """Report how far the import of OpenCode 1's data has come."""
        from .migration_v1_status import AsyncExperimentalMigrationV1Status

        return AsyncExperimentalMigrationV1Status(self._requester)


class ExperimentalPersistentPtyNamespace(Bound):
    """`client.opencode.experimental.persistent_pty`"""

    @cached_property
    def connect(self) -> ExperimentalPersistentPtyConnect:
        """Give the address of a lasting terminal's input and output."""
        from .persistent_pty_connect import ExperimentalPersistentPtyConnect

        return ExperimentalPersistentPtyConnect(self._requester)

    @cached_property
    def connect_token(self) -> ExperimentalPersistentPtyConnectToken:
        """Get a ticket for the WebSocket of a lasting terminal."""
        from .persistent_pty_connect_token import ExperimentalPersistentPtyConnectToken

        return ExperimentalPersistentPtyConnectToken(self._requester)

    @cached_property
    def create(self) -> ExperimentalPersistentPtyCreate:
        """Start a terminal that belongs to a session and can outlast the server."""
        from .persistent_pty_create import ExperimentalPersistentPtyCreate

        return ExperimentalPersistentPtyCreate(self._requester)

    @cached_property
    def get(self) -> ExperimentalPersistentPtyGet:
        """Read the state of a lasting terminal."""
        from .persistent_pty_get import ExperimentalPersistentPtyGet

        return ExperimentalPersistentPtyGet(self._requester)

    @cached_property
    def handoff(self) -> ExperimentalPersistentPtyHandoff:
        """Prepare to pass the lasting terminals to another server process."""
        from .persistent_pty_handoff import ExperimentalPersistentPtyHandoff

        return ExperimentalPersistentPtyHandoff(self._requester)

    @cached_property
    def list(self) -> ExperimentalPersistentPtyList:
        """List a session's lasting terminals."""
        from .persistent_pty_list import ExperimentalPersistentPtyList

        return ExperimentalPersistentPtyList(self._requester)

    @cached_property
    def read(self) -> ExperimentalPersistentPtyRead:
        """Read the last lines of a session's terminal."""
        from .persistent_pty_read import ExperimentalPersistentPtyRead

        return ExperimentalPersistentPtyRead(self._requester)

    @cached_property
    def remove(self) -> ExperimentalPersistentPtyRemove:
        """End a lasting terminal."""
        from .persistent_pty_remove import ExperimentalPersistentPtyRemove

        return ExperimentalPersistentPtyRemove(self._requester)

    @cached_property
    def shutdown(self) -> ExperimentalPersistentPtyShutdown:
        """End the process that holds the lasting terminals."""
        from .persistent_pty_shutdown import ExperimentalPersistentPtyShutdown

        return ExperimentalPersistentPtyShutdown(self._requester)

    @cached_property
    def snapshot(self) -> ExperimentalPersistentPtySnapshot:
        """Read what a lasting terminal shows now."""
        from .persistent_pty_snapshot import ExperimentalPersistentPtySnapshot

        return ExperimentalPersistentPtySnapshot(self._requester)

    @cached_property
    def update(self) -> ExperimentalPersistentPtyUpdate:
        """Change the size of a lasting terminal."""
        from .persistent_pty_update import ExperimentalPersistentPtyUpdate

        return ExperimentalPersistentPtyUpdate(self._requester)


class AsyncExperimentalPersistentPtyNamespace(AsyncBound):
    """`client.opencode.experimental.persistent_pty`"""

    @cached_property
    def connect(self) -> AsyncExperimentalPersistentPtyConnect:
        """Give the address of a lasting terminal's input and output."""
        from .persistent_pty_connect import AsyncExperimentalPersistentPtyConnect

        return AsyncExperimentalPersistentPtyConnect(self._requester)

    @cached_property
    def connect_token(self) -> AsyncExperimentalPersistentPtyConnectToken:
        """Get a ticket for the WebSocket of a lasting terminal."""
        from .persistent_pty_connect_token import AsyncExperimentalPersistentPtyConnectToken

        return AsyncExperimentalPersistentPtyConnectToken(self._requester)

    @cached_property
    def create(self) -> AsyncExperimentalPersistentPtyCreate:
        """Start a terminal that belongs to a session and can outlast the server."""
        from .persistent_pty_create import AsyncExperimentalPersistentPtyCreate

        return AsyncExperimentalPersistentPtyCreate(self._requester)

    @cached_property
    def get(self) -> AsyncExperimentalPersistentPtyGet:
        """Read the state of a lasting terminal."""
        from .persistent_pty_get import AsyncExperimentalPersistentPtyGet

        return AsyncExperimentalPersistentPtyGet(self._requester)

    @cached_property
    def handoff(self) -> AsyncExperimentalPersistentPtyHandoff:
        """Prepare to pass the lasting terminals to another server process."""
        from .persistent_pty_handoff import AsyncExperimentalPersistentPtyHandoff

        return AsyncExperimentalPersistentPtyHandoff(self._requester)

    @cached_property
    def list(self) -> AsyncExperimentalPersistentPtyList:
        """List a session's lasting terminals."""
        from .persistent_pty_list import AsyncExperimentalPersistentPtyList

        return AsyncExperimentalPersistentPtyList(self._requester)

    @cached_property
    def read(self) -> AsyncExperimentalPersistentPtyRead:
        """Read the last lines of a session's terminal."""
        from .persistent_pty_read import AsyncExperimentalPersistentPtyRead

        return AsyncExperimentalPersistentPtyRead(self._requester)

    @cached_property
    def remove(self) -> AsyncExperimentalPersistentPtyRemove:
        """End a lasting terminal."""
        from .persistent_pty_remove import AsyncExperimentalPersistentPtyRemove

        return AsyncExperimentalPersistentPtyRemove(self._requester)

    @cached_property
    def shutdown(self) -> AsyncExperimentalPersistentPtyShutdown:
        """End the process that holds the lasting terminals."""
        from .persistent_pty_shutdown import AsyncExperimentalPersistentPtyShutdown

        return AsyncExperimentalPersistentPtyShutdown(self._requester)

    @cached_property
    def snapshot(self) -> AsyncExperimentalPersistentPtySnapshot:
        """Read what a lasting terminal shows now."""
        from .persistent_pty_snapshot import AsyncExperimentalPersistentPtySnapshot

        return AsyncExperimentalPersistentPtySnapshot(self._requester)

    @cached_property
    def update(self) -> AsyncExperimentalPersistentPtyUpdate:
        """Change the size of a lasting terminal."""
        from .persistent_pty_update import AsyncExperimentalPersistentPtyUpdate

        return AsyncExperimentalPersistentPtyUpdate(self._requester)


class ExperimentalScheduleNamespace(Bound):
    """`client.opencode.experimental.schedule`"""

    @cached_property
    def create(self) -> ExperimentalScheduleCreate:
        """Have the server prompt a session later, once or repeatedly."""
        from .schedule_create import ExperimentalScheduleCreate

        return ExperimentalScheduleCreate(self._requester)

    @cached_property
    def delete(self) -> ExperimentalScheduleDelete:
        """Remove a schedule."""
        from .schedule_delete import ExperimentalScheduleDelete

        return ExperimentalScheduleDelete(self._requester)

    @cached_property
    def get(self) -> ExperimentalScheduleGet:
        """Read one schedule."""
        from .schedule_get import ExperimentalScheduleGet

        return ExperimentalScheduleGet(self._requester)

    @cached_property
    def list(self) -> ExperimentalScheduleList:
        """List a session's schedules."""
        from .schedule_list import ExperimentalScheduleList

        return ExperimentalScheduleList(self._requester)

    @cached_property
    def pause(self) -> ExperimentalSchedulePause:
        """Keep a schedule from running until it is resumed."""
        from .schedule_pause import ExperimentalSchedulePause

        return ExperimentalSchedulePause(self._requester)

    @cached_property
    def resume(self) -> ExperimentalScheduleResume:
        """Let a paused schedule run again."""
        from .schedule_resume import ExperimentalScheduleResume

        return ExperimentalScheduleResume(self._requester)


class AsyncExperimentalScheduleNamespace(AsyncBound):
    """`client.opencode.experimental.schedule`"""

    @cached_property
    def create(self) -> AsyncExperimentalScheduleCreate:
        """Have the server prompt a session later, once or repeatedly."""
        from .schedule_create import AsyncExperimentalScheduleCreate

        return AsyncExperimentalScheduleCreate(self._requester)

    @cached_property
    def delete(self) -> AsyncExperimentalScheduleDelete:
        """Remove a schedule."""
        from .schedule_delete import AsyncExperimentalScheduleDelete

        return AsyncExperimentalScheduleDelete(self._requester)

    @cached_property
    def get(self) -> AsyncExperimentalScheduleGet:
        """Read one schedule."""
        from .schedule_get import AsyncExperimentalScheduleGet

        return AsyncExperimentalScheduleGet(self._requester)

    @cached_property
    def list(self) -> AsyncExperimentalScheduleList:
        """List a session's schedules."""
        from .schedule_list import AsyncExperimentalScheduleList

        return AsyncExperimentalScheduleList(self._requester)

    @cached_property
    def pause(self) -> AsyncExperimentalSchedulePause:
        """Keep a schedule from running until it is resumed."""
        from .schedule_pause import AsyncExperimentalSchedulePause

        return AsyncExperimentalSchedulePause(self._requester)

    @cached_property
    def resume(self) -> AsyncExperimentalScheduleResume:
        """Let a paused schedule run again."""
        from .schedule_resume import AsyncExperimentalScheduleResume

        return AsyncExperimentalScheduleResume(self._requester)


class ExperimentalSessionNamespace(Bound):
    """`client.opencode.experimental.session`"""

    @cached_property
    def export(self) -> ExperimentalSessionExport:
        """Read a session with all its messages, in the form that the import takes."""
        from .session_export import ExperimentalSessionExport

        return ExperimentalSessionExport(self._requester)

    @cached_property
    def import_(self) -> ExperimentalSessionImport:
        """Make a session from an exported one."""
        from .session_import import ExperimentalSessionImport

        return ExperimentalSessionImport(self._requester)

    @cached_property
    def instructions(self) -> ExperimentalSessionInstructionsNamespace:
        return ExperimentalSessionInstructionsNamespace(self._requester)

    @cached_property
    def log(self) -> ExperimentalSessionLog:
        """Read a session's stored events. With `follow=True`, the stream stays open."""
        from .session_log import ExperimentalSessionLog

        return ExperimentalSessionLog(self._requester)

    @cached_property
    def skill(self) -> ExperimentalSessionSkill:
        """Load a skill into a session."""
        from .session_skill import ExperimentalSessionSkill

        return ExperimentalSessionSkill(self._requester)

    @cached_property
    def stats(self) -> ExperimentalSessionStats:
        """Add up the tokens, cost and tool calls of sessions."""
        from .session_stats import ExperimentalSessionStats

        return ExperimentalSessionStats(self._requester)

    @cached_property
    def wait(self) -> ExperimentalSessionWait:
        """Return when a session has nothing left to run."""
        from .session_wait import ExperimentalSessionWait

        return ExperimentalSessionWait(self._requester)


class AsyncExperimentalSessionNamespace(AsyncBound):
    """`client.opencode.experimental.session`"""

    @cached_property
    def export(self) -> AsyncExperimentalSessionExport:
        """Read a session with all its messages, in the form that the import takes."""
        from .session_export import AsyncExperimentalSessionExport

        return AsyncExperimentalSessionExport(self._requester)

    @cached_property
    def import_(self) -> AsyncExperimentalSessionImport:
        """Make a session from an exported one."""
        from .session_import import AsyncExperimentalSessionImport

        return AsyncExperimentalSessionImport(self._requester)

    @cached_property
    def instructions(self) -> AsyncExperimentalSessionInstructionsNamespace:
        return AsyncExperimentalSessionInstructionsNamespace(self._requester)

    @cached_property
    def log(self) -> AsyncExperimentalSessionLog:
        """Read a session's stored events. With `follow=True`, the stream stays open."""
        from .session_log import AsyncExperimentalSessionLog

        return AsyncExperimentalSessionLog(self._requester)

    @cached_property
    def skill(self) -> AsyncExperimentalSessionSkill:
        """Load a skill into a session."""
        from .session_skill import AsyncExperimentalSessionSkill

        return AsyncExperimentalSessionSkill(self._requester)

    @cached_property
    def stats(self) -> AsyncExperimentalSessionStats:
        """Add up the tokens, cost and tool calls of sessions."""
        from .session_stats import AsyncExperimentalSessionStats

        return AsyncExperimentalSessionStats(self._requester)

    @cached_property
    def wait(self) -> AsyncExperimentalSessionWait:
        """Return when a session has nothing left to run."""
        from .session_wait import AsyncExperimentalSessionWait

        return AsyncExperimentalSessionWait(self._requester)


class ExperimentalSessionInstructionsNamespace(Bound):
    """`client.opencode.experimental.session.instructions`"""

    @cached_property
    def entry(self) -> ExperimentalSessionInstructionsEntryNamespace:
        return ExperimentalSessionInstructionsEntryNamespace(self._requester)


class AsyncExperimentalSessionInstructionsNamespace(AsyncBound):
    """`client.opencode.experimental.session.instructions`"""

    @cached_property
    def entry(self) -> AsyncExperimentalSessionInstructionsEntryNamespace:
        return AsyncExperimentalSessionInstructionsEntryNamespace(self._requester)


class ExperimentalSessionInstructionsEntryNamespace(Bound):
    """`client.opencode.experimental.session.instructions.entry`"""

    @cached_property
    def list(self) -> ExperimentalSessionInstructionsEntryList:
        """List the instructions that were added to a session."""
        from .session_instructions_entry_list import ExperimentalSessionInstructionsEntryList

        return ExperimentalSessionInstructionsEntryList(self._requester)

    @cached_property
    def put(self) -> ExperimentalSessionInstructionsEntryPut:
        """Add an instruction to a session under a key, or replace it."""
        from .session_instructions_entry_put import ExperimentalSessionInstructionsEntryPut

        return ExperimentalSessionInstructionsEntryPut(self._requester)

    @cached_property
    def remove(self) -> ExperimentalSessionInstructionsEntryRemove:
        """Take an added instruction out of a session."""
        from .session_instructions_entry_remove import ExperimentalSessionInstructionsEntryRemove

        return ExperimentalSessionInstructionsEntryRemove(self._requester)


class AsyncExperimentalSessionInstructionsEntryNamespace(AsyncBound):
    """`client.opencode.experimental.session.instructions.entry`"""

    @cached_property
    def list(self) -> AsyncExperimentalSessionInstructionsEntryList:
        """List the instructions that were added to a session."""
        from .session_instructions_entry_list import AsyncExperimentalSessionInstructionsEntryList

        return AsyncExperimentalSessionInstructionsEntryList(self._requester)

    @cached_property
    def put(self) -> AsyncExperimentalSessionInstructionsEntryPut:
        """Add an instruction to a session under a key, or replace it."""
        from .session_instructions_entry_put import AsyncExperimentalSessionInstructionsEntryPut

        return AsyncExperimentalSessionInstructionsEntryPut(self._requester)

    @cached_property
    def remove(self) -> AsyncExperimentalSessionInstructionsEntryRemove:
        """Take an added instruction out of a session."""
        from .session_instructions_entry_remove import AsyncExperimentalSessionInstructionsEntryRemove

        return AsyncExperimentalSessionInstructionsEntryRemove(self._requester)


class ExperimentalUsageNamespace(Bound):
    """`client.opencode.experimental.usage`"""

    @cached_property
    def limits(self) -> ExperimentalUsageLimits:
        """Read the quotas and budgets that providers report."""
        from .usage_limits import ExperimentalUsageLimits

        return ExperimentalUsageLimits(self._requester)


class AsyncExperimentalUsageNamespace(AsyncBound):
    """`client.opencode.experimental.usage`"""

    @cached_property
    def limits(self) -> AsyncExperimentalUsageLimits:
        """Read the quotas and budgets that providers report."""
        from .usage_limits import AsyncExperimentalUsageLimits

        return AsyncExperimentalUsageLimits(self._requester)


class ExperimentalVoiceNamespace(Bound):
    """`client.opencode.experimental.voice`"""

    @cached_property
    def models(self) -> ExperimentalVoiceModels:
        """List the models that can hold a spoken conversation."""
        from .voice_models import ExperimentalVoiceModels

        return ExperimentalVoiceModels(self._requester)

    @cached_property
    def session(self) -> ExperimentalVoiceSession:
        """Start a spoken conversation with a model."""
        from .voice_session import ExperimentalVoiceSession

        return ExperimentalVoiceSession(self._requester)


class AsyncExperimentalVoiceNamespace(AsyncBound):
    """`client.opencode.experimental.voice`"""

    @cached_property
    def models(self) -> AsyncExperimentalVoiceModels:
        """List the models that can hold a spoken conversation."""
        from .voice_models import AsyncExperimentalVoiceModels

        return AsyncExperimentalVoiceModels(self._requester)

    @cached_property
    def session(self) -> AsyncExperimentalVoiceSession:
        """Start a spoken conversation with a model."""
        from .voice_session import AsyncExperimentalVoiceSession

        return AsyncExperimentalVoiceSession(self._requester)

"""`client.expert_squad`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .catalog import AsyncExpertSquadCatalog, ExpertSquadCatalog
    from .configuration_get import AsyncExpertSquadConfigurationGet, ExpertSquadConfigurationGet
    from .configuration_update import AsyncExpertSquadConfigurationUpdate, ExpertSquadConfigurationUpdate
    from .diagnostics import AsyncExpertSquadDiagnostics, ExpertSquadDiagnostics
    from .evolution_authorization import AsyncExpertSquadEvolutionAuthorization, ExpertSquadEvolutionAuthorization
    from .evolution_history import AsyncExpertSquadEvolutionHistory, ExpertSquadEvolutionHistory
    from .evolution_history_detail import AsyncExpertSquadEvolutionHistoryDetail, ExpertSquadEvolutionHistoryDetail
    from .evolution_mutation import AsyncExpertSquadEvolutionMutation, ExpertSquadEvolutionMutation
    from .export import AsyncExpertSquadExport, ExpertSquadExport
    from .import_exact_file import AsyncExpertSquadImportExactFile, ExpertSquadImportExactFile
    from .import_file import AsyncExpertSquadImportFile, ExpertSquadImportFile
    from .import_folder import AsyncExpertSquadImportFolder, ExpertSquadImportFolder
    from .inspect import AsyncExpertSquadInspect, ExpertSquadInspect
    from .install_payload import AsyncExpertSquadInstallPayload, ExpertSquadInstallPayload
    from .inventory_status import AsyncExpertSquadInventoryStatus, ExpertSquadInventoryStatus
    from .market import AsyncExpertSquadMarket, ExpertSquadMarket
    from .market_detail import AsyncExpertSquadMarketDetail, ExpertSquadMarketDetail
    from .multica_preview import AsyncExpertSquadMulticaPreview, ExpertSquadMulticaPreview
    from .multica_squads import AsyncExpertSquadMulticaSquads, ExpertSquadMulticaSquads
    from .release_payload import AsyncExpertSquadReleasePayload, ExpertSquadReleasePayload
    from .search import AsyncExpertSquadSearch, ExpertSquadSearch
    from .settings_detail import AsyncExpertSquadSettingsDetail, ExpertSquadSettingsDetail
    from .uninstall import AsyncExpertSquadUninstall, ExpertSquadUninstall
    from .update import AsyncExpertSquadUpdate, ExpertSquadUpdate
    from .validate_folder import AsyncExpertSquadValidateFolder, ExpertSquadValidateFolder


class ExpertSquadNamespace(Bound):
    """`client.expert_squad`"""

    @cached_property
    def catalog(self) -> ExpertSquadCatalog:
        """Show the squad in force for the project or a session, with its agents and skills."""
        from .catalog import ExpertSquadCatalog

        return ExpertSquadCatalog(self._requester)

    @cached_property
    def configuration(self) -> ExpertSquadConfigurationNamespace:
        return ExpertSquadConfigurationNamespace(self._requester)

    @cached_property
    def diagnostics(self) -> ExpertSquadDiagnostics:
        """Fetch a page of the problems found while loading squads."""
        from .diagnostics import ExpertSquadDiagnostics

        return ExpertSquadDiagnostics(self._requester)

    @cached_property
    def evolution_authorization(self) -> ExpertSquadEvolutionAuthorization:
        """Record the user's consent to change a squad's revision; this wakes the task."""
        from .evolution_authorization import ExpertSquadEvolutionAuthorization

        return ExpertSquadEvolutionAuthorization(self._requester)

    @cached_property
    def evolution_history(self) -> ExpertSquadEvolutionHistory:
        """Fetch a page of the past attempts to improve a squad."""
        from .evolution_history import ExpertSquadEvolutionHistory

        return ExpertSquadEvolutionHistory(self._requester)

    @cached_property
    def evolution_history_detail(self) -> ExpertSquadEvolutionHistoryDetail:
        """Read one attempt to improve a squad, with its candidates and scores."""
        from .evolution_history_detail import ExpertSquadEvolutionHistoryDetail

        return ExpertSquadEvolutionHistoryDetail(self._requester)

    @cached_property
    def evolution_mutation(self) -> ExpertSquadEvolutionMutation:
        """Switch a squad to a new or earlier revision that the user has authorized."""
        from .evolution_mutation import ExpertSquadEvolutionMutation

        return ExpertSquadEvolutionMutation(self._requester)

    @cached_property
    def export(self) -> ExpertSquadExport:
        """Pack an installed squad as a ZIP, returned in base64."""
        from .export import ExpertSquadExport

        return ExpertSquadExport(self._requester)

    @cached_property
    def import_exact_file(self) -> ExpertSquadImportExactFile:
        """Install a squad from a ZIP, provided it has the expected id, version and digest."""
        from .import_exact_file import ExpertSquadImportExactFile

        return ExpertSquadImportExactFile(self._requester)

    @cached_property
    def import_file(self) -> ExpertSquadImportFile:
        """Install a squad from a base64 ZIP; replacing one needs its current digest."""
        from .import_file import ExpertSquadImportFile

        return ExpertSquadImportFile(self._requester)

    @cached_property
    def import_folder(self) -> ExpertSquadImportFolder:
        """Install a squad from a folder on the server; replacing one needs its digest."""
        from .import_folder import ExpertSquadImportFolder

        return ExpertSquadImportFolder(self._requester)

    @cached_property
    def inspect(self) -> ExpertSquadInspect:
        """Read when to choose a squad, with a page of its workflows."""
        from .inspect import ExpertSquadInspect

        return ExpertSquadInspect(self._requester)

    @cached_property
    def install_payload(self) -> ExpertSquadInstallPayload:
        """Install one squad that ships with the server, unless it is already there."""
        from .install_payload import ExpertSquadInstallPayload

        return ExpertSquadInstallPayload(self._requester)

    @cached_property
    def inventory_status(self) -> ExpertSquadInventoryStatus:
        """Count the installed squads and their problems."""
        from .inventory_status import ExpertSquadInventoryStatus

        return ExpertSquadInventoryStatus(self._requester)

    @cached_property
    def market(self) -> ExpertSquadMarket:
        """Fetch a page of the squads that ship with the server."""
        from .market import ExpertSquadMarket

        return ExpertSquadMarket(self._requester)

    @cached_property
    def market_detail(self) -> ExpertSquadMarketDetail:
        """Describe one squad that ships with the server, and where it is installed."""
        from .market_detail import ExpertSquadMarketDetail

        return ExpertSquadMarketDetail(self._requester)

    @cached_property
    def multica_preview(self) -> ExpertSquadMulticaPreview:
        """Show what importing a Multica squad would give, changing nothing."""
        from .multica_preview import ExpertSquadMulticaPreview

        return ExpertSquadMulticaPreview(self._requester)

    @cached_property
    def multica_squads(self) -> ExpertSquadMulticaSquads:
        """List the squads in the Multica account that the server's machine is set up for."""
        from .multica_squads import ExpertSquadMulticaSquads

        return ExpertSquadMulticaSquads(self._requester)

    @cached_property
    def release_payload(self) -> ExpertSquadReleasePayload:
        """Install the server's bundled squads in the project, skipping any it has."""
        from .release_payload import ExpertSquadReleasePayload

        return ExpertSquadReleasePayload(self._requester)

    @cached_property
    def search(self) -> ExpertSquadSearch:
        """Fetch a page of the squads that match a query."""
        from .search import ExpertSquadSearch

        return ExpertSquadSearch(self._requester)

    @cached_property
    def settings_detail(self) -> ExpertSquadSettingsDetail:
        """Read an installed squad's README, selector text and manifest."""
        from .settings_detail import ExpertSquadSettingsDetail

        return ExpertSquadSettingsDetail(self._requester)

    @cached_property
    def uninstall(self) -> ExpertSquadUninstall:
        """Delete an installed squad; whatever used it falls back to the base squad."""
        from .uninstall import ExpertSquadUninstall

        return ExpertSquadUninstall(self._requester)

    @cached_property
    def update(self) -> ExpertSquadUpdate:
        """Replace an installed squad with the bundled or the update server's version."""
        from .update import ExpertSquadUpdate

        return ExpertSquadUpdate(self._requester)

    @cached_property
    def validate_folder(self) -> ExpertSquadValidateFolder:
        """Check a squad's folder on the server's disk, and install nothing."""
        from .validate_folder import ExpertSquadValidateFolder

        return ExpertSquadValidateFolder(self._requester)


class AsyncExpertSquadNamespace(AsyncBound):
    """`client.expert_squad`"""

    @cached_property
    def catalog(self) -> AsyncExpertSquadCatalog:
        """Show the squad in force for the project or a session, with its agents and skills."""
        from .catalog import AsyncExpertSquadCatalog

        return AsyncExpertSquadCatalog(self._requester)

    @cached_property
    def configuration(self) -> AsyncExpertSquadConfigurationNamespace:
        return AsyncExpertSquadConfigurationNamespace(self._requester)

    @cached_property
    def diagnostics(self) -> AsyncExpertSquadDiagnostics:
        """Fetch a page of the problems found while loading squads."""
        from .diagnostics import AsyncExpertSquadDiagnostics

        return AsyncExpertSquadDiagnostics(self._requester)

    @cached_property
    def evolution_authorization(self) -> AsyncExpertSquadEvolutionAuthorization:
        """Record the user's consent to change a squad's revision; this wakes the task."""
        from .evolution_authorization import AsyncExpertSquadEvolutionAuthorization

        return AsyncExpertSquadEvolutionAuthorization(self._requester)

    @cached_property
    def evolution_history(self) -> AsyncExpertSquadEvolutionHistory:
        """Fetch a page of the past attempts to improve a squad."""
        from .evolution_history import AsyncExpertSquadEvolutionHistory

        return AsyncExpertSquadEvolutionHistory(self._requester)

    @cached_property
    def evolution_history_detail(self) -> AsyncExpertSquadEvolutionHistoryDetail:
        """Read one attempt to improve a squad, with its candidates and scores."""
        from .evolution_history_detail import AsyncExpertSquadEvolutionHistoryDetail

        return AsyncExpertSquadEvolutionHistoryDetail(self._requester)

    @cached_property
    def evolution_mutation(self) -> AsyncExpertSquadEvolutionMutation:
        """Switch a squad to a new or earlier revision that the user has authorized."""
        from .evolution_mutation import AsyncExpertSquadEvolutionMutation

        return AsyncExpertSquadEvolutionMutation(self._requester)

    @cached_property
    def export(self) -> AsyncExpertSquadExport:
        """Pack an installed squad as a ZIP, returned in base64."""
        from .export import AsyncExpertSquadExport

        return AsyncExpertSquadExport(self._requester)

    @cached_property
    def import_exact_file(self) -> AsyncExpertSquadImportExactFile:
        """Install a squad from a ZIP, provided it has the expected id, version and digest."""
        from .import_exact_file import AsyncExpertSquadImportExactFile

        return AsyncExpertSquadImportExactFile(self._requester)

    @cached_property
    def import_file(self) -> AsyncExpertSquadImportFile:
        """Install a squad from a base64 ZIP; replacing one needs its current digest."""
        from .import_file import AsyncExpertSquadImportFile

        return AsyncExpertSquadImportFile(self._requester)

    @cached_property
    def import_folder(self) -> AsyncExpertSquadImportFolder:
        """Install a squad from a folder on the server; replacing one needs its digest."""
        from .import_folder import AsyncExpertSquadImportFolder

        return AsyncExpertSquadImportFolder(self._requester)

    @cached_property
    def inspect(self) -> AsyncExpertSquadInspect:
        """Read when to choose a squad, with a page of its workflows."""
        from .inspect import AsyncExpertSquadInspect

        return AsyncExpertSquadInspect(self._requester)

    @cached_property
    def install_payload(self) -> AsyncExpertSquadInstallPayload:
        """Install one squad that ships with the server, unless it is already there."""
        from .install_payload import AsyncExpertSquadInstallPayload

        return AsyncExpertSquadInstallPayload(self._requester)

    @cached_property
    def inventory_status(self) -> AsyncExpertSquadInventoryStatus:
        """Count the installed squads and their problems."""
        from .inventory_status import AsyncExpertSquadInventoryStatus

        return AsyncExpertSquadInventoryStatus(self._requester)

    @cached_property
    def market(self) -> AsyncExpertSquadMarket:
        """Fetch a page of the squads that ship with the server."""
        from .market import AsyncExpertSquadMarket

        return AsyncExpertSquadMarket(self._requester)

    @cached_property
    def market_detail(self) -> AsyncExpertSquadMarketDetail:
        """Describe one squad that ships with the server, and where it is installed."""
        from .market_detail import AsyncExpertSquadMarketDetail

        return AsyncExpertSquadMarketDetail(self._requester)

    @cached_property
    def multica_preview(self) -> AsyncExpertSquadMulticaPreview:
        """Show what importing a Multica squad would give, changing nothing."""
        from .multica_preview import AsyncExpertSquadMulticaPreview

        return AsyncExpertSquadMulticaPreview(self._requester)

    @cached_property
    def multica_squads(self) -> AsyncExpertSquadMulticaSquads:
        """List the squads in the Multica account that the server's machine is set up for."""
        from .multica_squads import AsyncExpertSquadMulticaSquads

        return AsyncExpertSquadMulticaSquads(self._requester)

    @cached_property
    def release_payload(self) -> AsyncExpertSquadReleasePayload:
        """Install the server's bundled squads in the project, skipping any it has."""
        from .release_payload import AsyncExpertSquadReleasePayload

        return AsyncExpertSquadReleasePayload(self._requester)

    @cached_property
    def search(self) -> AsyncExpertSquadSearch:
        """Fetch a page of the squads that match a query."""
        from .search import AsyncExpertSquadSearch

        return AsyncExpertSquadSearch(self._requester)

    @cached_property
    def settings_detail(self) -> AsyncExpertSquadSettingsDetail:
        """Read an installed squad's README, selector text and manifest."""
        from .settings_detail import AsyncExpertSquadSettingsDetail

        return AsyncExpertSquadSettingsDetail(self._requester)

    @cached_property
    def uninstall(self) -> AsyncExpertSquadUninstall:
        """Delete an installed squad; whatever used it falls back to the base squad."""
        from .uninstall import AsyncExpertSquadUninstall

        return AsyncExpertSquadUninstall(self._requester)

    @cached_property
    def update(self) -> AsyncExpertSquadUpdate:
        """Replace an installed squad with the bundled or the update server's version."""
        from .update import AsyncExpertSquadUpdate

        return AsyncExpertSquadUpdate(self._requester)

    @cached_property
    def validate_folder(self) -> AsyncExpertSquadValidateFolder:
        """Check a squad's folder on the server's disk, and install nothing."""
        from .validate_folder import AsyncExpertSquadValidateFolder

        return AsyncExpertSquadValidateFolder(self._requester)


class ExpertSquadConfigurationNamespace(Bound):
    """`client.expert_squad.configuration`"""

    @cached_property
    def get(self) -> ExpertSquadConfigurationGet:
        """Read a squad's settings; secrets are withheld."""
        from .configuration_get import ExpertSquadConfigurationGet

        return ExpertSquadConfigurationGet(self._requester)

    @cached_property
    def update(self) -> ExpertSquadConfigurationUpdate:
        """Set or clear a squad's settings for this user."""
        from .configuration_update import ExpertSquadConfigurationUpdate

        return ExpertSquadConfigurationUpdate(self._requester)


class AsyncExpertSquadConfigurationNamespace(AsyncBound):
    """`client.expert_squad.configuration`"""

    @cached_property
    def get(self) -> AsyncExpertSquadConfigurationGet:
        """Read a squad's settings; secrets are withheld."""
        from .configuration_get import AsyncExpertSquadConfigurationGet

        return AsyncExpertSquadConfigurationGet(self._requester)

    @cached_property
    def update(self) -> AsyncExpertSquadConfigurationUpdate:
        """Set or clear a squad's settings for this user."""
        from .configuration_update import AsyncExpertSquadConfigurationUpdate

        return AsyncExpertSquadConfigurationUpdate(self._requester)

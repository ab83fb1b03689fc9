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
        """GET /expert-squad/catalog"""
        from .catalog import ExpertSquadCatalog

        return ExpertSquadCatalog(self._requester)

    @cached_property
    def configuration(self) -> ExpertSquadConfigurationNamespace:
        return ExpertSquadConfigurationNamespace(self._requester)

    @cached_property
    def diagnostics(self) -> ExpertSquadDiagnostics:
        """GET /expert-squad/diagnostics"""
        from .diagnostics import ExpertSquadDiagnostics

        return ExpertSquadDiagnostics(self._requester)

    @cached_property
    def evolution_authorization(self) -> ExpertSquadEvolutionAuthorization:
        """POST /expert-squad/evolution-authorization"""
        from .evolution_authorization import ExpertSquadEvolutionAuthorization

        return ExpertSquadEvolutionAuthorization(self._requester)

    @cached_property
    def evolution_history(self) -> ExpertSquadEvolutionHistory:
        """GET /expert-squad/evolution-history"""
        from .evolution_history import ExpertSquadEvolutionHistory

        return ExpertSquadEvolutionHistory(self._requester)

    @cached_property
    def evolution_history_detail(self) -> ExpertSquadEvolutionHistoryDetail:
        """POST /expert-squad/evolution-history/detail"""
        from .evolution_history_detail import ExpertSquadEvolutionHistoryDetail

        return ExpertSquadEvolutionHistoryDetail(self._requester)

    @cached_property
    def evolution_mutation(self) -> ExpertSquadEvolutionMutation:
        """POST /expert-squad/evolution-mutation"""
        from .evolution_mutation import ExpertSquadEvolutionMutation

        return ExpertSquadEvolutionMutation(self._requester)

    @cached_property
    def export(self) -> ExpertSquadExport:
        """POST /expert-squad/export"""
        from .export import ExpertSquadExport

        return ExpertSquadExport(self._requester)

    @cached_property
    def import_exact_file(self) -> ExpertSquadImportExactFile:
        """POST /expert-squad/import-exact-file"""
        from .import_exact_file import ExpertSquadImportExactFile

        return ExpertSquadImportExactFile(self._requester)

    @cached_property
    def import_file(self) -> ExpertSquadImportFile:
        """POST /expert-squad/import-file"""
        from .import_file import ExpertSquadImportFile

        return ExpertSquadImportFile(self._requester)

    @cached_property
    def import_folder(self) -> ExpertSquadImportFolder:
        """POST /expert-squad/import-folder"""
        from .import_folder import ExpertSquadImportFolder

        return ExpertSquadImportFolder(self._requester)

    @cached_property
    def inspect(self) -> ExpertSquadInspect:
        """GET /expert-squad/inspect"""
        from .inspect import ExpertSquadInspect

        return ExpertSquadInspect(self._requester)

    @cached_property
    def install_payload(self) -> ExpertSquadInstallPayload:
        """POST /expert-squad/install-payload"""
        from .install_payload import ExpertSquadInstallPayload

        return ExpertSquadInstallPayload(self._requester)

    @cached_property
    def inventory_status(self) -> ExpertSquadInventoryStatus:
        """GET /expert-squad/inventory-status"""
        from .inventory_status import ExpertSquadInventoryStatus

        return ExpertSquadInventoryStatus(self._requester)

    @cached_property
    def market(self) -> ExpertSquadMarket:
        """GET /expert-squad/market"""
        from .market import ExpertSquadMarket

        return ExpertSquadMarket(self._requester)

    @cached_property
    def market_detail(self) -> ExpertSquadMarketDetail:
        """GET /expert-squad/market/detail"""
        from .market_detail import ExpertSquadMarketDetail

        return ExpertSquadMarketDetail(self._requester)

    @cached_property
    def multica_preview(self) -> ExpertSquadMulticaPreview:
        """POST /expert-squad/multica/preview"""
        from .multica_preview import ExpertSquadMulticaPreview

        return ExpertSquadMulticaPreview(self._requester)

    @cached_property
    def multica_squads(self) -> ExpertSquadMulticaSquads:
        """GET /expert-squad/multica/squads"""
        from .multica_squads import ExpertSquadMulticaSquads

        return ExpertSquadMulticaSquads(self._requester)

    @cached_property
    def release_payload(self) -> ExpertSquadReleasePayload:
        """POST /expert-squad/release-payload"""
        from .release_payload import ExpertSquadReleasePayload

        return ExpertSquadReleasePayload(self._requester)

    @cached_property
    def search(self) -> ExpertSquadSearch:
        """GET /expert-squad/search"""
        from .search import ExpertSquadSearch

        return ExpertSquadSearch(self._requester)

    @cached_property
    def settings_detail(self) -> ExpertSquadSettingsDetail:
        """GET /expert-squad/settings/detail"""
        from .settings_detail import ExpertSquadSettingsDetail

        return ExpertSquadSettingsDetail(self._requester)

    @cached_property
    def uninstall(self) -> ExpertSquadUninstall:
        """POST /expert-squad/uninstall"""
        from .uninstall import ExpertSquadUninstall

        return ExpertSquadUninstall(self._requester)

    @cached_property
    def update(self) -> ExpertSquadUpdate:
        """POST /expert-squad/update"""
        from .update import ExpertSquadUpdate

        return ExpertSquadUpdate(self._requester)

    @cached_property
    def validate_folder(self) -> ExpertSquadValidateFolder:
        """POST /expert-squad/validate-folder"""
        from .validate_folder import ExpertSquadValidateFolder

        return ExpertSquadValidateFolder(self._requester)


class AsyncExpertSquadNamespace(AsyncBound):
    """`client.expert_squad`"""

    @cached_property
    def catalog(self) -> AsyncExpertSquadCatalog:
        """GET /expert-squad/catalog"""
        from .catalog import AsyncExpertSquadCatalog

        return AsyncExpertSquadCatalog(self._requester)

    @cached_property
    def configuration(self) -> AsyncExpertSquadConfigurationNamespace:
        return AsyncExpertSquadConfigurationNamespace(self._requester)

    @cached_property
    def diagnostics(self) -> AsyncExpertSquadDiagnostics:
        """GET /expert-squad/diagnostics"""
        from .diagnostics import AsyncExpertSquadDiagnostics

        return AsyncExpertSquadDiagnostics(self._requester)

    @cached_property
    def evolution_authorization(self) -> AsyncExpertSquadEvolutionAuthorization:
        """POST /expert-squad/evolution-authorization"""
        from .evolution_authorization import AsyncExpertSquadEvolutionAuthorization

        return AsyncExpertSquadEvolutionAuthorization(self._requester)

    @cached_property
    def evolution_history(self) -> AsyncExpertSquadEvolutionHistory:
        """GET /expert-squad/evolution-history"""
        from .evolution_history import AsyncExpertSquadEvolutionHistory

        return AsyncExpertSquadEvolutionHistory(self._requester)

    @cached_property
    def evolution_history_detail(self) -> AsyncExpertSquadEvolutionHistoryDetail:
        """POST /expert-squad/evolution-history/detail"""
        from .evolution_history_detail import AsyncExpertSquadEvolutionHistoryDetail

        return AsyncExpertSquadEvolutionHistoryDetail(self._requester)

    @cached_property
    def evolution_mutation(self) -> AsyncExpertSquadEvolutionMutation:
        """POST /expert-squad/evolution-mutation"""
        from .evolution_mutation import AsyncExpertSquadEvolutionMutation

        return AsyncExpertSquadEvolutionMutation(self._requester)

    @cached_property
    def export(self) -> AsyncExpertSquadExport:
        """POST /expert-squad/export"""
        from .export import AsyncExpertSquadExport

        return AsyncExpertSquadExport(self._requester)

    @cached_property
    def import_exact_file(self) -> AsyncExpertSquadImportExactFile:
        """POST /expert-squad/import-exact-file"""
        from .import_exact_file import AsyncExpertSquadImportExactFile

        return AsyncExpertSquadImportExactFile(self._requester)

    @cached_property
    def import_file(self) -> AsyncExpertSquadImportFile:
        """POST /expert-squad/import-file"""
        from .import_file import AsyncExpertSquadImportFile

        return AsyncExpertSquadImportFile(self._requester)

    @cached_property
    def import_folder(self) -> AsyncExpertSquadImportFolder:
        """POST /expert-squad/import-folder"""
        from .import_folder import AsyncExpertSquadImportFolder

        return AsyncExpertSquadImportFolder(self._requester)

    @cached_property
    def inspect(self) -> AsyncExpertSquadInspect:
        """GET /expert-squad/inspect"""
        from .inspect import AsyncExpertSquadInspect

        return AsyncExpertSquadInspect(self._requester)

    @cached_property
    def install_payload(self) -> AsyncExpertSquadInstallPayload:
        """POST /expert-squad/install-payload"""
        from .install_payload import AsyncExpertSquadInstallPayload

        return AsyncExpertSquadInstallPayload(self._requester)

    @cached_property
    def inventory_status(self) -> AsyncExpertSquadInventoryStatus:
        """GET /expert-squad/inventory-status"""
        from .inventory_status import AsyncExpertSquadInventoryStatus

        return AsyncExpertSquadInventoryStatus(self._requester)

    @cached_property
    def market(self) -> AsyncExpertSquadMarket:
        """GET /expert-squad/market"""
        from .market import AsyncExpertSquadMarket

        return AsyncExpertSquadMarket(self._requester)

    @cached_property
    def market_detail(self) -> AsyncExpertSquadMarketDetail:
        """GET /expert-squad/market/detail"""
        from .market_detail import AsyncExpertSquadMarketDetail

        return AsyncExpertSquadMarketDetail(self._requester)

    @cached_property
    def multica_preview(self) -> AsyncExpertSquadMulticaPreview:
        """POST /expert-squad/multica/preview"""
        from .multica_preview import AsyncExpertSquadMulticaPreview

        return AsyncExpertSquadMulticaPreview(self._requester)

    @cached_property
    def multica_squads(self) -> AsyncExpertSquadMulticaSquads:
        """GET /expert-squad/multica/squads"""
        from .multica_squads import AsyncExpertSquadMulticaSquads

        return AsyncExpertSquadMulticaSquads(self._requester)

    @cached_property
    def release_payload(self) -> AsyncExpertSquadReleasePayload:
        """POST /expert-squad/release-payload"""
        from .release_payload import AsyncExpertSquadReleasePayload

        return AsyncExpertSquadReleasePayload(self._requester)

    @cached_property
    def search(self) -> AsyncExpertSquadSearch:
        """GET /expert-squad/search"""
        from .search import AsyncExpertSquadSearch

        return AsyncExpertSquadSearch(self._requester)

    @cached_property
    def settings_detail(self) -> AsyncExpertSquadSettingsDetail:
        """GET /expert-squad/settings/detail"""
        from .settings_detail import AsyncExpertSquadSettingsDetail

        return AsyncExpertSquadSettingsDetail(self._requester)

    @cached_property
    def uninstall(self) -> AsyncExpertSquadUninstall:
        """POST /expert-squad/uninstall"""
        from .uninstall import AsyncExpertSquadUninstall

        return AsyncExpertSquadUninstall(self._requester)

    @cached_property
    def update(self) -> AsyncExpertSquadUpdate:
        """POST /expert-squad/update"""
        from .update import AsyncExpertSquadUpdate

        return AsyncExpertSquadUpdate(self._requester)

    @cached_property
    def validate_folder(self) -> AsyncExpertSquadValidateFolder:
        """POST /expert-squad/validate-folder"""
        from .validate_folder import AsyncExpertSquadValidateFolder

        return AsyncExpertSquadValidateFolder(self._requester)


class ExpertSquadConfigurationNamespace(Bound):
    """`client.expert_squad.configuration`"""

    @cached_property
    def get(self) -> ExpertSquadConfigurationGet:
        """GET /expert-squad/configuration"""
        from .configuration_get import ExpertSquadConfigurationGet

        return ExpertSquadConfigurationGet(self._requester)

    @cached_property
    def update(self) -> ExpertSquadConfigurationUpdate:
        """PUT /expert-squad/configuration"""
        from .configuration_update import ExpertSquadConfigurationUpdate

        return ExpertSquadConfigurationUpdate(self._requester)


class AsyncExpertSquadConfigurationNamespace(AsyncBound):
    """`client.expert_squad.configuration`"""

    @cached_property
    def get(self) -> AsyncExpertSquadConfigurationGet:
        """GET /expert-squad/configuration"""
        from .configuration_get import AsyncExpertSquadConfigurationGet

        return AsyncExpertSquadConfigurationGet(self._requester)

    @cached_property
    def update(self) -> AsyncExpertSquadConfigurationUpdate:
        """PUT /expert-squad/configuration"""
        from .configuration_update import AsyncExpertSquadConfigurationUpdate

        return AsyncExpertSquadConfigurationUpdate(self._requester)

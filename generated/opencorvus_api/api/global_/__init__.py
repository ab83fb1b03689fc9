"""`client.global_`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound
from .providers_auth import AsyncGlobalProvidersAuth, GlobalProvidersAuth

if TYPE_CHECKING:
    from .agents_list import AsyncGlobalAgentsList, GlobalAgentsList
    from .automations_create import AsyncGlobalAutomationsCreate, GlobalAutomationsCreate
    from .automations_delete import AsyncGlobalAutomationsDelete, GlobalAutomationsDelete
    from .automations_list import AsyncGlobalAutomationsList, GlobalAutomationsList
    from .automations_run import AsyncGlobalAutomationsRun, GlobalAutomationsRun
    from .automations_runs import AsyncGlobalAutomationsRuns, GlobalAutomationsRuns
    from .automations_update import AsyncGlobalAutomationsUpdate, GlobalAutomationsUpdate
    from .chat_create import AsyncGlobalChatCreate, GlobalChatCreate
    from .composer_expert_squads import AsyncGlobalComposerExpertSquads, GlobalComposerExpertSquads
    from .composer_references import AsyncGlobalComposerReferences, GlobalComposerReferences
    from .config_get import AsyncGlobalConfigGet, GlobalConfigGet
    from .config_update import AsyncGlobalConfigUpdate, GlobalConfigUpdate
    from .db_mysql_export import AsyncGlobalDbMysqlExport, GlobalDbMysqlExport
    from .db_mysql_import import AsyncGlobalDbMysqlImport, GlobalDbMysqlImport
    from .db_mysql_schema import AsyncGlobalDbMysqlSchema, GlobalDbMysqlSchema
    from .dispose import AsyncGlobalDispose, GlobalDispose
    from .event import AsyncGlobalEvent, GlobalEvent
    from .health import AsyncGlobalHealth, GlobalHealth
    from .projects_anonymous import AsyncGlobalProjectsAnonymous, GlobalProjectsAnonymous
    from .projects_discover import AsyncGlobalProjectsDiscover, GlobalProjectsDiscover
    from .providers_account_usage import AsyncGlobalProvidersAccountUsage, GlobalProvidersAccountUsage
    from .providers_auth_execute import AsyncGlobalProvidersAuthExecute, GlobalProvidersAuthExecute
    from .providers_auth_prompts import AsyncGlobalProvidersAuthPrompts, GlobalProvidersAuthPrompts
    from .providers_discover_models import AsyncGlobalProvidersDiscoverModels, GlobalProvidersDiscoverModels
    from .providers_list import AsyncGlobalProvidersList, GlobalProvidersList
    from .providers_models_refresh import AsyncGlobalProvidersModelsRefresh, GlobalProvidersModelsRefresh
    from .providers_oauth_authorize import AsyncGlobalProvidersOauthAuthorize, GlobalProvidersOauthAuthorize
    from .providers_oauth_callback import AsyncGlobalProvidersOauthCallback, GlobalProvidersOauthCallback
    from .providers_refresh import AsyncGlobalProvidersRefresh, GlobalProvidersRefresh
    from .providers_remove import AsyncGlobalProvidersRemove, GlobalProvidersRemove
    from .providers_test import AsyncGlobalProvidersTest, GlobalProvidersTest
    from .skill_install import AsyncGlobalSkillInstall, GlobalSkillInstall
    from .skill_market import AsyncGlobalSkillMarket, GlobalSkillMarket
    from .usage import AsyncGlobalUsage, GlobalUsage
    from .work_create import AsyncGlobalWorkCreate, GlobalWorkCreate


class GlobalNamespace(Bound):
    """`client.global_`"""

    @cached_property
    def agents(self) -> GlobalAgentsNamespace:
        return GlobalAgentsNamespace(self._requester)

    @cached_property
    def automations(self) -> GlobalAutomationsNamespace:
        return GlobalAutomationsNamespace(self._requester)

    @cached_property
    def chat(self) -> GlobalChatNamespace:
        return GlobalChatNamespace(self._requester)

    @cached_property
    def composer_expert_squads(self) -> GlobalComposerExpertSquads:
        """Fetch a page of the squads that are usable outside any project."""
        from .composer_expert_squads import GlobalComposerExpertSquads

        return GlobalComposerExpertSquads(self._requester)

    @cached_property
    def composer_references(self) -> GlobalComposerReferences:
        """List the skills and squads that a prompt can mention outside any project."""
        from .composer_references import GlobalComposerReferences

        return GlobalComposerReferences(self._requester)

    @cached_property
    def config(self) -> GlobalConfigNamespace:
        return GlobalConfigNamespace(self._requester)

    @cached_property
    def db(self) -> GlobalDbNamespace:
        return GlobalDbNamespace(self._requester)

    @cached_property
    def dispose(self) -> GlobalDispose:
        """Unload every open project from the server's memory."""
        from .dispose import GlobalDispose

        return GlobalDispose(self._requester)

    @cached_property
    def event(self) -> GlobalEvent:
        """Stream the events of all projects; those missed in a gap are not replayed."""
        from .event import GlobalEvent

        return GlobalEvent(self._requester)

    @cached_property
    def health(self) -> GlobalHealth:
        """Check that the server is up, and learn its version."""
        from .health import GlobalHealth

        return GlobalHealth(self._requester)

    @cached_property
    def projects(self) -> GlobalProjectsNamespace:
        return GlobalProjectsNamespace(self._requester)

    @cached_property
    def providers(self) -> GlobalProvidersNamespace:
        return GlobalProvidersNamespace(self._requester)

    @cached_property
    def skill(self) -> GlobalSkillNamespace:
        return GlobalSkillNamespace(self._requester)

    @cached_property
    def usage(self) -> GlobalUsage:
        """Total the tokens and cost of all projects for a period; may contact providers."""
        from .usage import GlobalUsage

        return GlobalUsage(self._requester)

    @cached_property
    def work(self) -> GlobalWorkNamespace:
        return GlobalWorkNamespace(self._requester)


class AsyncGlobalNamespace(AsyncBound):
    """`client.global_`"""

    @cached_property
    def agents(self) -> AsyncGlobalAgentsNamespace:
        return AsyncGlobalAgentsNamespace(self._requester)

    @cached_property
    def automations(self) -> AsyncGlobalAutomationsNamespace:
        return AsyncGlobalAutomationsNamespace(self._requester)

    @cached_property
    def chat(self) -> AsyncGlobalChatNamespace:
        return AsyncGlobalChatNamespace(self._requester)

    @cached_property
    def composer_expert_squads(self) -> AsyncGlobalComposerExpertSquads:
        """Fetch a page of the squads that are usable outside any project."""
        from .composer_expert_squads import AsyncGlobalComposerExpertSquads

        return AsyncGlobalComposerExpertSquads(self._requester)

    @cached_property
    def composer_references(self) -> AsyncGlobalComposerReferences:
        """List the skills and squads that a prompt can mention outside any project."""
        from .composer_references import AsyncGlobalComposerReferences

        return AsyncGlobalComposerReferences(self._requester)

    @cached_property
    def config(self) -> AsyncGlobalConfigNamespace:
        return AsyncGlobalConfigNamespace(self._requester)

    @cached_property
    def db(self) -> AsyncGlobalDbNamespace:
        return AsyncGlobalDbNamespace(self._requester)

    @cached_property
    def dispose(self) -> AsyncGlobalDispose:
        """Unload every open project from the server's memory."""
        from .dispose import AsyncGlobalDispose

        return AsyncGlobalDispose(self._requester)

    @cached_property
    def event(self) -> AsyncGlobalEvent:
        """Stream the events of all projects; those missed in a gap are not replayed."""
        from .event import AsyncGlobalEvent

        return AsyncGlobalEvent(self._requester)

    @cached_property
    def health(self) -> AsyncGlobalHealth:
        """Check that the server is up, and learn its version."""
        from .health import AsyncGlobalHealth

        return AsyncGlobalHealth(self._requester)

    @cached_property
    def projects(self) -> AsyncGlobalProjectsNamespace:
        return AsyncGlobalProjectsNamespace(self._requester)

    @cached_property
    def providers(self) -> AsyncGlobalProvidersNamespace:
        return AsyncGlobalProvidersNamespace(self._requester)

    @cached_property
    def skill(self) -> AsyncGlobalSkillNamespace:
        return AsyncGlobalSkillNamespace(self._requester)

    @cached_property
    def usage(self) -> AsyncGlobalUsage:
        """Total the tokens and cost of all projects for a period; may contact providers."""
        from .usage import AsyncGlobalUsage

        return AsyncGlobalUsage(self._requester)

    @cached_property
    def work(self) -> AsyncGlobalWorkNamespace:
        return AsyncGlobalWorkNamespace(self._requester)


class GlobalAgentsNamespace(Bound):
    """`client.global_.agents`"""

    @cached_property
    def list(self) -> GlobalAgentsList:
        """List the agents as the user's settings define them, outside any project."""
        from .agents_list import GlobalAgentsList

        return GlobalAgentsList(self._requester)


class AsyncGlobalAgentsNamespace(AsyncBound):
    """`client.global_.agents`"""

    @cached_property
    def list(self) -> AsyncGlobalAgentsList:
        """List the agents as the user's settings define them, outside any project."""
        from .agents_list import AsyncGlobalAgentsList

        return AsyncGlobalAgentsList(self._requester)


class GlobalAutomationsNamespace(Bound):
    """`client.global_.automations`"""

    @cached_property
    def create(self) -> GlobalAutomationsCreate:
        """Schedule a prompt to run by a recurrence rule."""
        from .automations_create import GlobalAutomationsCreate

        return GlobalAutomationsCreate(self._requester)

    @cached_property
    def delete(self) -> GlobalAutomationsDelete:
        """Remove a scheduled prompt."""
        from .automations_delete import GlobalAutomationsDelete

        return GlobalAutomationsDelete(self._requester)

    @cached_property
    def list(self) -> GlobalAutomationsList:
        """Show every scheduled prompt, with its last and next run."""
        from .automations_list import GlobalAutomationsList

        return GlobalAutomationsList(self._requester)

    @cached_property
    def run(self) -> GlobalAutomationsRun:
        """Fire a scheduled prompt at once, outside its schedule."""
        from .automations_run import GlobalAutomationsRun

        return GlobalAutomationsRun(self._requester)

    @cached_property
    def runs(self) -> GlobalAutomationsRuns:
        """Show a scheduled prompt's past runs and how they ended."""
        from .automations_runs import GlobalAutomationsRuns

        return GlobalAutomationsRuns(self._requester)

    @cached_property
    def update(self) -> GlobalAutomationsUpdate:
        """Edit, pause or resume a scheduled prompt."""
        from .automations_update import GlobalAutomationsUpdate

        return GlobalAutomationsUpdate(self._requester)


class AsyncGlobalAutomationsNamespace(AsyncBound):
    """`client.global_.automations`"""

    @cached_property
    def create(self) -> AsyncGlobalAutomationsCreate:
        """Schedule a prompt to run by a recurrence rule."""
        from .automations_create import AsyncGlobalAutomationsCreate

        return AsyncGlobalAutomationsCreate(self._requester)

    @cached_property
    def delete(self) -> AsyncGlobalAutomationsDelete:
        """Remove a scheduled prompt."""
        from .automations_delete import AsyncGlobalAutomationsDelete

        return AsyncGlobalAutomationsDelete(self._requester)

    @cached_property
    def list(self) -> AsyncGlobalAutomationsList:
        """Show every scheduled prompt, with its last and next run."""
        from .automations_list import AsyncGlobalAutomationsList

        return AsyncGlobalAutomationsList(self._requester)

    @cached_property
    def run(self) -> AsyncGlobalAutomationsRun:
        """Fire a scheduled prompt at once, outside its schedule."""
        from .automations_run import AsyncGlobalAutomationsRun

        return AsyncGlobalAutomationsRun(self._requester)

    @cached_property
    def runs(self) -> AsyncGlobalAutomationsRuns:
        """Show a scheduled prompt's past runs and how they ended."""
        from .automations_runs import AsyncGlobalAutomationsRuns

        return AsyncGlobalAutomationsRuns(self._requester)

    @cached_property
    def update(self) -> AsyncGlobalAutomationsUpdate:
        """Edit, pause or resume a scheduled prompt."""
        from .automations_update import AsyncGlobalAutomationsUpdate

        return AsyncGlobalAutomationsUpdate(self._requester)


class GlobalChatNamespace(Bound):
    """`client.global_.chat`"""

    @cached_property
    def create(self) -> GlobalChatCreate:
        """Open a chat session in a new, unnamed project."""
        from .chat_create import GlobalChatCreate

        return GlobalChatCreate(self._requester)


class AsyncGlobalChatNamespace(AsyncBound):
    """`client.global_.chat`"""

    @cached_property
    def create(self) -> AsyncGlobalChatCreate:
        """Open a chat session in a new, unnamed project."""
        from .chat_create import AsyncGlobalChatCreate

        return AsyncGlobalChatCreate(self._requester)


class GlobalConfigNamespace(Bound):
    """`client.global_.config`"""

    @cached_property
    def get(self) -> GlobalConfigGet:
        """Read the user's settings, which all projects share."""
        from .config_get import GlobalConfigGet

        return GlobalConfigGet(self._requester)

    @cached_property
    def update(self) -> GlobalConfigUpdate:
        """Change the user's settings, which all projects share."""
        from .config_update import GlobalConfigUpdate

        return GlobalConfigUpdate(self._requester)


class AsyncGlobalConfigNamespace(AsyncBound):
    """`client.global_.config`"""

    @cached_property
    def get(self) -> AsyncGlobalConfigGet:
        """Read the user's settings, which all projects share."""
        from .config_get import AsyncGlobalConfigGet

        return AsyncGlobalConfigGet(self._requester)

    @cached_property
    def update(self) -> AsyncGlobalConfigUpdate:
        """Change the user's settings, which all projects share."""
        from .config_update import AsyncGlobalConfigUpdate

        return AsyncGlobalConfigUpdate(self._requester)


class GlobalDbNamespace(Bound):
    """`client.global_.db`"""

    @cached_property
    def mysql(self) -> GlobalDbMysqlNamespace:
        return GlobalDbMysqlNamespace(self._requester)


class AsyncGlobalDbNamespace(AsyncBound):
    """`client.global_.db`"""

    @cached_property
    def mysql(self) -> AsyncGlobalDbMysqlNamespace:
        return AsyncGlobalDbMysqlNamespace(self._requester)


class GlobalDbMysqlNamespace(Bound):
    """`client.global_.db.mysql`"""

    @cached_property
    def export(self) -> GlobalDbMysqlExport:
        """Dump the server's database as JSON, with MySQL statements for its tables."""
        from .db_mysql_export import GlobalDbMysqlExport

        return GlobalDbMysqlExport(self._requester)

    @cached_property
    def import_(self) -> GlobalDbMysqlImport:
        """Replace the server's whole database with a dump; its present data is lost."""
        from .db_mysql_import import GlobalDbMysqlImport

        return GlobalDbMysqlImport(self._requester)

    @cached_property
    def schema(self) -> GlobalDbMysqlSchema:
        """Describe the server's tables as MySQL statements."""
        from .db_mysql_schema import GlobalDbMysqlSchema

        return GlobalDbMysqlSchema(self._requester)


class AsyncGlobalDbMysqlNamespace(AsyncBound):
    """`client.global_.db.mysql`"""

    @cached_property
    def export(self) -> AsyncGlobalDbMysqlExport:
        """Dump the server's database as JSON, with MySQL statements for its tables."""
        from .db_mysql_export import AsyncGlobalDbMysqlExport

        return AsyncGlobalDbMysqlExport(self._requester)

    @cached_property
    def import_(self) -> AsyncGlobalDbMysqlImport:
        """Replace the server's whole database with a dump; its present data is lost."""
        from .db_mysql_import import AsyncGlobalDbMysqlImport

        return AsyncGlobalDbMysqlImport(self._requester)

    @cached_property
    def schema(self) -> AsyncGlobalDbMysqlSchema:
        """Describe the server's tables as MySQL statements."""
        from .db_mysql_schema import AsyncGlobalDbMysqlSchema

        return AsyncGlobalDbMysqlSchema(self._requester)


class GlobalProjectsNamespace(Bound):
    """`client.global_.projects`"""

    @cached_property
    def anonymous(self) -> GlobalProjectsAnonymous:
        """Make an unnamed git project in the server's data folder."""
        from .projects_anonymous import GlobalProjectsAnonymous

        return GlobalProjectsAnonymous(self._requester)

    @cached_property
    def discover(self) -> GlobalProjectsDiscover:
        """List known projects, and those in or just below the server's start folder."""
        from .projects_discover import GlobalProjectsDiscover

        return GlobalProjectsDiscover(self._requester)


class AsyncGlobalProjectsNamespace(AsyncBound):
    """`client.global_.projects`"""

    @cached_property
    def anonymous(self) -> AsyncGlobalProjectsAnonymous:
        """Make an unnamed git project in the server's data folder."""
        from .projects_anonymous import AsyncGlobalProjectsAnonymous

        return AsyncGlobalProjectsAnonymous(self._requester)

    @cached_property
    def discover(self) -> AsyncGlobalProjectsDiscover:
        """List known projects, and those in or just below the server's start folder."""
        from .projects_discover import AsyncGlobalProjectsDiscover

        return AsyncGlobalProjectsDiscover(self._requester)


class GlobalProvidersNamespace(Bound):
    """`client.global_.providers`"""

    @cached_property
    def account(self) -> GlobalProvidersAccountNamespace:
        return GlobalProvidersAccountNamespace(self._requester)

    @cached_property
    def auth(self) -> GlobalProvidersAuthNamespace:
        """List the ways to sign in to each provider, outside any project."""
        return GlobalProvidersAuthNamespace(self._requester)

    @cached_property
    def discover(self) -> GlobalProvidersDiscoverNamespace:
        return GlobalProvidersDiscoverNamespace(self._requester)

    @cached_property
    def list(self) -> GlobalProvidersList:
        """List providers and their models, outside any project."""
        from .providers_list import GlobalProvidersList

        return GlobalProvidersList(self._requester)

    @cached_property
    def models(self) -> GlobalProvidersModelsNamespace:
        return GlobalProvidersModelsNamespace(self._requester)

    @cached_property
    def oauth(self) -> GlobalProvidersOauthNamespace:
        return GlobalProvidersOauthNamespace(self._requester)

    @cached_property
    def refresh(self) -> GlobalProvidersRefresh:
        """Download the catalog of providers again, outside any project."""
        from .providers_refresh import GlobalProvidersRefresh

        return GlobalProvidersRefresh(self._requester)

    @cached_property
    def remove(self) -> GlobalProvidersRemove:
        """Take a provider out of the user's settings, and forget its key."""
        from .providers_remove import GlobalProvidersRemove

        return GlobalProvidersRemove(self._requester)

    @cached_property
    def test(self) -> GlobalProvidersTest:
        """Send a provider one small, real request, outside any project."""
        from .providers_test import GlobalProvidersTest

        return GlobalProvidersTest(self._requester)


class AsyncGlobalProvidersNamespace(AsyncBound):
    """`client.global_.providers`"""

    @cached_property
    def account(self) -> AsyncGlobalProvidersAccountNamespace:
        return AsyncGlobalProvidersAccountNamespace(self._requester)

    @cached_property
    def auth(self) -> AsyncGlobalProvidersAuthNamespace:
        """List the ways to sign in to each provider, outside any project."""
        return AsyncGlobalProvidersAuthNamespace(self._requester)

    @cached_property
    def discover(self) -> AsyncGlobalProvidersDiscoverNamespace:
        return AsyncGlobalProvidersDiscoverNamespace(self._requester)

    @cached_property
    def list(self) -> AsyncGlobalProvidersList:
        """List providers and their models, outside any project."""
        from .providers_list import AsyncGlobalProvidersList

        return AsyncGlobalProvidersList(self._requester)

    @cached_property
    def models(self) -> AsyncGlobalProvidersModelsNamespace:
        return AsyncGlobalProvidersModelsNamespace(self._requester)

    @cached_property
    def oauth(self) -> AsyncGlobalProvidersOauthNamespace:
        return AsyncGlobalProvidersOauthNamespace(self._requester)

    @cached_property
    def refresh(self) -> AsyncGlobalProvidersRefresh:
        """Download the catalog of providers again, outside any project."""
        from .providers_refresh import AsyncGlobalProvidersRefresh

        return AsyncGlobalProvidersRefresh(self._requester)

    @cached_property
    def remove(self) -> AsyncGlobalProvidersRemove:
        """Take a provider out of the user's settings, and forget its key."""
        from .providers_remove import AsyncGlobalProvidersRemove

        return AsyncGlobalProvidersRemove(self._requester)

    @cached_property
    def test(self) -> AsyncGlobalProvidersTest:
        """Send a provider one small, real request, outside any project."""
        from .providers_test import AsyncGlobalProvidersTest

        return AsyncGlobalProvidersTest(self._requester)


class GlobalProvidersAccountNamespace(Bound):
    """`client.global_.providers.account`"""

    @cached_property
    def usage(self) -> GlobalProvidersAccountUsage:
        """Ask a provider how much of the account is used, outside any project."""
        from .providers_account_usage import GlobalProvidersAccountUsage

        return GlobalProvidersAccountUsage(self._requester)


class AsyncGlobalProvidersAccountNamespace(AsyncBound):
    """`client.global_.providers.account`"""

    @cached_property
    def usage(self) -> AsyncGlobalProvidersAccountUsage:
        """Ask a provider how much of the account is used, outside any project."""
        from .providers_account_usage import AsyncGlobalProvidersAccountUsage

        return AsyncGlobalProvidersAccountUsage(self._requester)


class GlobalProvidersAuthNamespace(GlobalProvidersAuth):
    """List the ways to sign in to each provider, outside any project."""

    @cached_property
    def execute(self) -> GlobalProvidersAuthExecute:
        """Sign in to a provider with the given answers, outside any project."""
        from .providers_auth_execute import GlobalProvidersAuthExecute

        return GlobalProvidersAuthExecute(self._requester)

    @cached_property
    def prompts(self) -> GlobalProvidersAuthPrompts:
        """List what a sign-in method needs to ask, outside any project."""
        from .providers_auth_prompts import GlobalProvidersAuthPrompts

        return GlobalProvidersAuthPrompts(self._requester)


class AsyncGlobalProvidersAuthNamespace(AsyncGlobalProvidersAuth):
    """List the ways to sign in to each provider, outside any project."""

    @cached_property
    def execute(self) -> AsyncGlobalProvidersAuthExecute:
        """Sign in to a provider with the given answers, outside any project."""
        from .providers_auth_execute import AsyncGlobalProvidersAuthExecute

        return AsyncGlobalProvidersAuthExecute(self._requester)

    @cached_property
    def prompts(self) -> AsyncGlobalProvidersAuthPrompts:
        """List what a sign-in method needs to ask, outside any project."""
        from .providers_auth_prompts import AsyncGlobalProvidersAuthPrompts

        return AsyncGlobalProvidersAuthPrompts(self._requester)


class GlobalProvidersDiscoverNamespace(Bound):
    """`client.global_.providers.discover`"""

    @cached_property
    def models(self) -> GlobalProvidersDiscoverModels:
        """Ask an OpenAI-compatible URL which models it has, outside any project."""
        from .providers_discover_models import GlobalProvidersDiscoverModels

        return GlobalProvidersDiscoverModels(self._requester)


class AsyncGlobalProvidersDiscoverNamespace(AsyncBound):
    """`client.global_.providers.discover`"""

    @cached_property
    def models(self) -> AsyncGlobalProvidersDiscoverModels:
        """Ask an OpenAI-compatible URL which models it has, outside any project."""
        from .providers_discover_models import AsyncGlobalProvidersDiscoverModels

        return AsyncGlobalProvidersDiscoverModels(self._requester)


class GlobalProvidersModelsNamespace(Bound):
    """`client.global_.providers.models`"""

    @cached_property
    def refresh(self) -> GlobalProvidersModelsRefresh:
        """Ask the user's providers again which models they have, outside any project."""
        from .providers_models_refresh import GlobalProvidersModelsRefresh

        return GlobalProvidersModelsRefresh(self._requester)


class AsyncGlobalProvidersModelsNamespace(AsyncBound):
    """`client.global_.providers.models`"""

    @cached_property
    def refresh(self) -> AsyncGlobalProvidersModelsRefresh:
        """Ask the user's providers again which models they have, outside any project."""
        from .providers_models_refresh import AsyncGlobalProvidersModelsRefresh

        return AsyncGlobalProvidersModelsRefresh(self._requester)


class GlobalProvidersOauthNamespace(Bound):
    """`client.global_.providers.oauth`"""

    @cached_property
    def authorize(self) -> GlobalProvidersOauthAuthorize:
        """Get the URL that begins a provider's OAuth sign-in, outside any project."""
        from .providers_oauth_authorize import GlobalProvidersOauthAuthorize

        return GlobalProvidersOauthAuthorize(self._requester)

    @cached_property
    def callback(self) -> GlobalProvidersOauthCallback:
        """Finish a provider's OAuth sign-in, outside any project."""
        from .providers_oauth_callback import GlobalProvidersOauthCallback

        return GlobalProvidersOauthCallback(self._requester)


class AsyncGlobalProvidersOauthNamespace(AsyncBound):
    """`client.global_.providers.oauth`"""

    @cached_property
    def authorize(self) -> AsyncGlobalProvidersOauthAuthorize:
        """Get the URL that begins a provider's OAuth sign-in, outside any project."""
        from .providers_oauth_authorize import AsyncGlobalProvidersOauthAuthorize

        return AsyncGlobalProvidersOauthAuthorize(self._requester)

    @cached_property
    def callback(self) -> AsyncGlobalProvidersOauthCallback:
        """Finish a provider's OAuth sign-in, outside any project."""
        from .providers_oauth_callback import AsyncGlobalProvidersOauthCallback

        return AsyncGlobalProvidersOauthCallback(self._requester)


class GlobalSkillNamespace(Bound):
    """`client.global_.skill`"""

    @cached_property
    def install(self) -> GlobalSkillInstall:
        """Add skills from a git repository or URL, outside any project."""
        from .skill_install import GlobalSkillInstall

        return GlobalSkillInstall(self._requester)

    @cached_property
    def market(self) -> GlobalSkillMarket:
        """List places to get skills from, outside any project."""
        from .skill_market import GlobalSkillMarket

        return GlobalSkillMarket(self._requester)


class AsyncGlobalSkillNamespace(AsyncBound):
    """`client.global_.skill`"""

    @cached_property
    def install(self) -> AsyncGlobalSkillInstall:
        """Add skills from a git repository or URL, outside any project."""
        from .skill_install import AsyncGlobalSkillInstall

        return AsyncGlobalSkillInstall(self._requester)

    @cached_property
    def market(self) -> AsyncGlobalSkillMarket:
        """List places to get skills from, outside any project."""
        from .skill_market import AsyncGlobalSkillMarket

        return AsyncGlobalSkillMarket(self._requester)


class GlobalWorkNamespace(Bound):
    """`client.global_.work`"""

    @cached_property
    def create(self) -> GlobalWorkCreate:
        """Open a work session in a new, unnamed project."""
        from .work_create import GlobalWorkCreate

        return GlobalWorkCreate(self._requester)


class AsyncGlobalWorkNamespace(AsyncBound):
    """`client.global_.work`"""

    @cached_property
    def create(self) -> AsyncGlobalWorkCreate:
        """Open a work session in a new, unnamed project."""
        from .work_create import AsyncGlobalWorkCreate

        return AsyncGlobalWorkCreate(self._requester)

"""What threads and runs need from a server, in terms of meaning and not of routes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar, Literal, Self

from attrs import field, frozen

from .._values.thread_settings import ThreadSettings, stored_settings
from ..errors import OpenCorvusError, UnsupportedError
from .turn_guard import TurnGuard
from .values import ThreadStatus

if TYPE_CHECKING:
    from pathlib import Path

    from .._core.io import Signal
    from .._core.shell import CommandResult
    from .._core.streams import Subscription
    from .._runtime import Runtime
    from .._values.approvals import ApprovalRequest, RequestKind
    from .._values.checks import CheckRecord
    from .._values.events import Compaction
    from .._values.models import Model
    from .._values.results import ToolCall
    from .._values.thread_settings import ThreadGuards
    from .._values.wire import Json
    from ..types import Project
    from .asking import Asking, Subject
    from .keys import KeyLookup
    from .plugin import PluginTraits
    from .tool_entries import ToolEndpoint, ToolEntries
    from .turn import StoredTurn, Turn
    from .values import (
        Answer,
        Prompt,
        PromptPart,
        PromptReply,
        PromptSettings,
        ServerRequest,
        StoredThread,
        TextMatches,
    )

Feature = Literal["tasks", "schedules", "squads", "sync"]


@frozen(kw_only=True)
class Features:
    """What one line of servers can do, and how it behaves.

    Attributes:
        ask_setting: The setting that makes the server ask for approvals, for error messages.
        delegate_tool: The name of the tool that starts a sub-agent.
        plugin: How the server treats the SDK's plugin.
        output_tool: The server's own tool for structured output, or None if the SDK must supply one.
        prompt_blocks: Whether the request that carries a prompt lasts as long as its turn.
        steers_in_turn: Whether a running turn can take a further user message.
        heartbeat_is_comment: Whether the event stream shows that it is alive with comments, and not with events.
        denial_spreads: Whether denying one approval also denies the other open ones of its session.
        shares_database: Whether another server may be running a stored turn, which this one then reports as at rest.
        deletes_forks: Whether deleting a thread also deletes its forks.
        restart_breaks_tools: Whether a thread must be aborted after an approval that outlived the server's process.
        runs_commands: Whether the server can run a shell line of the user's, outside any thread.
        lacks: For each feature that the server does not have, the reason to give the user.
    """

    ask_setting: str
    delegate_tool: str
    plugin: PluginTraits
    output_tool: str | None = None
    prompt_blocks: bool = False
    steers_in_turn: bool = False
    heartbeat_is_comment: bool = False
    denial_spreads: bool = False
    shares_database: bool = False
    deletes_forks: bool = False
    restart_breaks_tools: bool = False
    runs_commands: bool = False
    lacks: Mapping[Feature, str] = field(factory=dict)


def missing_folder(directory: str | None) -> UnsupportedError:
    return UnsupportedError(
        f"cannot open the project {directory}: OpenCode finds no such folder, and has no route that creates a directory"
    )


class Backend(ABC):
    """One server, as seen from one client's project. An instance is cheap, and keeps its state in the runtime."""

    features: ClassVar[Features]

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime

    def on(self, runtime: Runtime) -> Self:
        """This backend on a copy of the runtime, such as one with another timeout or project."""
        return type(self)(runtime)

    # Projects

    async def check_directory(self) -> None:  # noqa: B027
        """Raise if the server would pretend to open a directory that it cannot open."""

    @abstractmethod
    async def project_folder(self) -> str:
        """The client's directory, or else the folder that the server uses for a client that names none."""

    @abstractmethod
    async def open_project(self) -> None:
        """Have the server load the project."""

    @abstractmethod
    async def list_folder(self) -> list[str]:
        """The names in the project's folder, as the server sees it."""

    @abstractmethod
    async def secret_files(self, directory: str) -> list[str]:
        """The paths of a project's own secret files, at any depth. `secret_search` says which files count."""

    @abstractmethod
    async def release_project(self) -> None:
        """Have the server close a project in which no turn is running."""

    @abstractmethod
    async def current_project(self) -> Project:
        """The server's record of the project, which it makes if it has none."""

    @abstractmethod
    async def find_files(self, query: str, limit: int) -> list[str]:
        """The paths in the project that resemble `query`."""

    @abstractmethod
    async def find_text(self, pattern: str) -> TextMatches:
        """The lines in the project that match a ripgrep pattern."""

    async def run_command(
        self, line: str, env: Mapping[str, str | None], *, timeout: float | None, stop: Signal
    ) -> CommandResult:
        """Have the server run a line in the project, as `run_shell` would. It is called only where `runs_commands`."""
        raise NotImplementedError

    # Models, modes and tools

    @abstractmethod
    async def models(self) -> list[Model]:
        """The models that the server has credentials for."""

    @abstractmethod
    async def default_model(self) -> str | None:
        """The model that the server's config names as its default."""

    async def check_default_model(self, mode: str | None) -> None:  # noqa: B027
        """Raise if a prompt that names no model would go to a hosted model that the user never chose, or to none."""

    @property
    def known_models(self) -> dict[str, Model]:
        """The project's models by id, as far as `load_models` has read them."""
        return self.runtime.per_client(("models", self.runtime.directory), dict)

    async def load_models(self) -> None:
        """Fill `known_models`, once for each project. A run goes on without them if the server does not tell."""
        if not self.known_models:
            with suppress(OpenCorvusError):
                self.known_models.update({model.id: model for model in await self.models()})

    @abstractmethod
    async def modes(self) -> list[str]:
        """The names of the agents that a thread can choose."""

    @abstractmethod
    async def unknown_tools(self, names: set[str]) -> tuple[list[str], list[str]]:
        """Those of `names` that no tool of the server has, and the names of the server's own tools."""

    @abstractmethod
    def tool_entries(self, endpoint: ToolEndpoint) -> ToolEntries:
        """The object that offers and withdraws a client's Python tools in this project."""

    # Threads

    @abstractmethod
    async def create_thread(self, title: str, settings: ThreadSettings, tool_slot: str) -> StoredThread:
        """Make a session that stores `settings`, and that sees no Python tools but those of `tool_slot`."""

    @abstractmethod
    async def read_thread(self, thread_id: str) -> StoredThread: ...

    @abstractmethod
    async def list_threads(self) -> list[StoredThread]:
        """Every session of the project, the most recently used first. Archived ones and sub-agents are included."""

    async def find_thread(self, key: str) -> str | None:
        """The id of the project's thread with this key. If a race has made several, it is the oldest."""
        found = [each for each in await self.list_threads() if stored_settings(each.metadata).get("key") == key]
        # Ids descend with time, so within one millisecond the greatest id is the oldest.
        return max(found, key=lambda each: (-each.created, each.id)).id if found else None

    async def for_keyed_threads(self) -> Self:
        """The backend with which to make a thread that every spelling of the project's path must find."""
        return self

    async def settings_of(self, thread: StoredThread, known: Mapping[str, StoredThread]) -> ThreadSettings:
        """The settings that a thread started with. `known` has the sessions that were read already."""
        return ThreadSettings.from_metadata(thread.id, thread.metadata)

    async def store_guards(self, thread: StoredThread, guards: ThreadGuards) -> None:
        """Add these guards to those that a thread has stored."""
        stored = await self.settings_of(thread, {})
        if (settings := stored.with_guards(guards)) != stored:
            await self.update_metadata(thread.id, settings.metadata())

    @abstractmethod
    async def last_mode(self, thread_id: str, usual: str | None) -> str | None:
        """The mode of a thread's last turn, or None if it has none. `usual` is the mode that the thread started in."""

    @abstractmethod
    async def update_metadata(self, thread_id: str, records: Json) -> None:
        """Add these records to a thread's metadata, replacing those with the same names."""

    @abstractmethod
    async def fork_thread(self, thread: StoredThread, settings: ThreadSettings, before: str | None) -> StoredThread:
        """Copy a thread's history, up to the turn `before`, into a new thread that has `settings` and a tool slot."""

    @abstractmethod
    async def forks_of(self, thread_id: str) -> list[str]:
        """The forks of a thread, and their forks, each after the thread that it was made from."""

    @abstractmethod
    async def sub_agents_of(self, session_id: str) -> list[str]:
        """The sessions to which this one has delegated directly."""

    @abstractmethod
    async def archive_thread(self, thread_id: str, archived: bool) -> StoredThread: ...

    @abstractmethod
    async def delete_thread(self, thread_id: str) -> None: ...

    # Turns

    @abstractmethod
    async def prepare(self, thread: StoredThread, settings: ThreadSettings) -> tuple[PromptSettings, list[str]]:
        """Put a thread's settings in force. Returns the settings for its prompts, and warnings for the user."""

    def check_prompt(self, parts: Sequence[PromptPart]) -> None:  # noqa: B027
        """Raise `UnsupportedError` if the server cannot take a prompt with these parts."""

    @abstractmethod
    def prompt_id(self, moment: float, tail: str | None = None) -> str:
        """An id for a message made at `moment`. It ends in `tail`, which is nine hex digits, or else is random."""

    @abstractmethod
    def key_lookup(self, thread: StoredThread, name: str, parts: Sequence[PromptPart]) -> KeyLookup:
        """The object that finds the thread's prompt with an idempotency key."""

    @abstractmethod
    def new_turn(self, thread_id: str) -> Turn:
        """An empty turn that reads this server's events."""

    @abstractmethod
    async def send_prompt(self, thread_id: str, prompt: Prompt) -> PromptReply | None:
        """Start a turn. Where `prompt_blocks`, this waits for the turn's end and gives its last step."""

    async def runs_elsewhere(self, turn: Turn) -> bool:
        """Whether the turn was sent to another server on the same database, and that server is still running."""
        return False

    async def prevent_title_call(self, thread: StoredThread) -> None:
        """Give a title to a thread that has none, since the server would ask a model for one and not report that."""
        return None

    async def unreported_calls(self, prompt: Prompt) -> int:
        """How many model calls the server makes by itself for a prompt, without saying what they used."""
        return 0

    @abstractmethod
    async def steer(self, thread_id: str, prompt: Prompt) -> None:
        """Add a message to the running turn without starting one. It is called only where `steers_in_turn`."""

    async def announce_steering(self, thread_id: str, prompt_id: str, count: int) -> None:
        """Set `Turn.announced` for every client that follows this turn. It is called only without `steers_in_turn`."""
        raise NotImplementedError

    @abstractmethod
    async def interrupt(self, thread_id: str) -> None:
        """Abort whichever turn the thread is running."""

    async def interrupt_turn(self, turn: Turn) -> None:
        """Abort a run's own turn. A server that queues prompts leaves another client's turn running."""
        await self.interrupt(turn.session_id)

    async def withdraw_unheard(self, turn: Turn) -> None:  # noqa: B027
        """Remove the messages that a run which has ended left in the server's queue, where they would run later."""

    @abstractmethod
    async def statuses(self) -> Mapping[str, ThreadStatus]:
        """The status of the project's sessions by id. Those at rest may be left out."""

    async def is_busy(self, thread_id: str) -> bool:
        return (await self.statuses()).get(thread_id, ThreadStatus()).is_busy

    @abstractmethod
    def subscribe(self) -> Subscription[Json]:
        """One connection to the project's events. It does not reconnect by itself."""

    @abstractmethod
    def is_heartbeat(self, event: Json) -> bool:
        """Whether an event only shows that the connection is alive."""

    @abstractmethod
    def session_of(self, event: Json) -> str | None:
        """The session that an event is about, or None. A new sub-agent counts as news about its parent."""

    @abstractmethod
    async def read_turn(self, turn: Turn, on_progress: Callable[[], object], *, is_past: bool = False) -> None:
        """Give a turn what is stored of it and of its sub-agents.

        Args:
            on_progress: It is called after each session has been read, when `turn.sessions` may have grown.
            is_past: Leave out later turns, which would otherwise seem to have taken over the thread.
        """

    @abstractmethod
    async def read_checks(self, turn: Turn) -> None:
        """Give a turn the stored record of its checks, if it has one."""

    @abstractmethod
    async def store_checks(self, turn: Turn, record: CheckRecord) -> None:
        """Replace the stored record of a turn's checks. The model does not see it."""

    @abstractmethod
    def stored_turns(self, thread_id: str) -> AsyncIterator[StoredTurn]:
        """A thread's turns, the newest first. They are fetched only as far as they are iterated."""

    async def newest_turn(self, thread_id: str) -> StoredTurn | None:
        async for turn in self.stored_turns(thread_id):
            return turn
        return None

    @abstractmethod
    async def compact(self, thread_id: str, model: str | None) -> Compaction | None:
        """Have the model summarise a thread that is at rest. None means that there was nothing to summarise."""

    def says_busy(self, error: Exception) -> bool:
        """Whether an error says that a prompt was refused because its thread has a running turn."""
        return False

    def remedy(self, failure: str) -> str:
        """Advice to add to the text of a run's failure, where the server's own words would not help."""
        return ""

    # Approvals and questions

    @abstractmethod
    async def open_approvals(self) -> list[ServerRequest] | None:
        """The project's unanswered approvals, or None while the server cannot list them."""

    @abstractmethod
    async def open_questions(self) -> list[ServerRequest]: ...

    def requested_call(self, request: ServerRequest, call: ToolCall | None) -> tuple[str, Json] | None:
        """The tool and the input that an approval would let run, or None if they are not known.

        `call` is the open call that the request names, once the turn has seen it.
        """
        return (call.name, call.input) if call else None

    @abstractmethod
    def kind_of(self, request: ServerRequest, tool: str) -> RequestKind:
        """What the call behind an approval does. Only the server's own tools are known by their names."""

    @abstractmethod
    async def send_answer(self, answer: Answer) -> None:
        """Answer an approval or a question. It raises `NotFoundError` if the request is no longer open."""

    # Guards

    @abstractmethod
    async def asking(self, subject: Subject) -> Asking:
        """What the server will ask before it does this work, by the rules that are in force now."""

    @abstractmethod
    async def config_in_force(self) -> Json:
        """The project's config as the server applies it, in the form that the launcher's `ConfigCheck` takes."""

    @abstractmethod
    async def plugin_folder(self) -> Path | None:
        """The folder in which the plugin looks for hooks, or None if the server names no plugin on this machine."""

    @abstractmethod
    async def guard_without_plugin(self, thread_id: str | None, attributes: str, *, may_run_commands: bool) -> None:
        """Do for the commands of a thread or a task what the plugin would do, or raise `UnsupportedError`.

        Args:
            attributes: The git attributes that the commands are to have.
            may_run_commands: Whether a handler or a policy could approve a command.
        """

    async def asks_only_for_secrets(self, request: ApprovalRequest) -> bool:
        """Whether the server asks about a search only so that the SDK can look for secret files first."""
        return False

    async def known_plugin_folder(self) -> Path | None:
        """Like `plugin_folder`, but the server is asked at most once, and not at all if the SDK started it."""
        runtime = self.runtime
        if runtime.started_by_sdk:
            return runtime.registrations_folder
        known: dict[str | None, Path | None] = runtime.per_client("plugin folders", dict)
        if runtime.directory not in known:
            known[runtime.directory] = await self.plugin_folder()
        return known[runtime.directory]

    def turn_guard(self) -> TurnGuard:
        """A guard for the run in whose context this is called."""
        return TurnGuard()

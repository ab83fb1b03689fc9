"""What threads and runs need from a server. A dialect holds no state, and only its async methods do I/O."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from ..._values.approvals import RequestKind
from ..._values.results import ToolCall
from ..._values.thread_settings import ThreadSettings
from ..._values.tool_names import local_name
from ..._values.wire import Json
from ..asking import Asking, Subject
from ..plugin import as_written
from ..turn_guard import TurnGuard
from . import routes

if TYPE_CHECKING:
    from ..._runtime import Runtime
    from ..._values.attachments import Binary


Feature = Literal["tasks", "schedules", "squads", "sync"]


def permissions_of(tools: Sequence[str]) -> list[str]:
    """The names under which rules cover these tools. One rule covers every tool that changes a file."""
    return sorted({*tools, *("edit" for tool in tools if tool in ("write", "patch", "apply_patch", "multiedit"))})


def rule(permission: str, action: str, pattern: str = "*") -> Json:
    return {"permission": permission, "pattern": pattern, "action": action}


class Dialect(ABC):
    """One server's spelling and habits.

    Attributes:
        ask_setting: How to make the server ask for approvals.
        delegate_tool: The tool that starts a sub-agent.
        denial_spreads: Whether denying one request also denies the other open ones of its session.
        deletes_forks: Whether deleting a session also deletes its forks.
        output_tool: The tool that the prompt's `format` adds, or None where the SDK must bring its own.
        store_only_key: The key with which a prompt joins the running turn and starts none. None if it cannot.
        unarchived: The archive time that undoes archiving.
        prompt_blocks: Whether the request that carries a prompt lasts as long as its turn.
        largest_prompt: In bytes of text, where the server breaks down at some size.
        restart_spoils_tools: Whether a thread must be aborted after an approval that outlived a server's process.
        lacks: For each feature that the server does not have, what to tell the user.
    """

    ask_setting: str
    delegate_tool: str
    denial_spreads: bool
    deletes_forks: bool
    output_tool: str | None
    unarchived: int | None
    store_only_key: str | None = None
    prompt_blocks = True
    largest_prompt: int | None = None
    restart_spoils_tools = False
    lacks: ClassVar[Mapping[Feature, str]] = {}

    def tool_call(self, part: Json) -> ToolCall:
        """Read a tool part."""
        state = part["state"]
        error = self.tool_error(state)
        output = state.get("output") if error is None else None
        given = state.get("input")
        return ToolCall(
            id=part["id"],
            name=local_name(part["tool"]),
            input=as_written(part["tool"], given) if isinstance(given, dict) else {"input": given},
            status="error" if error is not None else "completed" if state["status"] == "completed" else "running",
            output=output,
            error=error,
            session_id=part["sessionID"],
            raw=part,
        )

    def is_plumbing(self, part: Json) -> bool:
        """Whether a tool part only gets Python tools ready, so that it is none of the run's calls."""
        return False

    def remedy(self, failure: str) -> str:
        """What to add to the text of a run's failure, where the server's own words would puzzle."""
        return ""

    def says_busy(self, error: Exception) -> bool:
        """Whether a prompt was refused, in so many words, because its session has a running turn."""
        return False

    def ended_early(self, finish: str | None, cause: str | None) -> bool:
        """Whether a turn that ended after tool calls, with this last finish reason and error, goes on if prompted."""
        return False

    def had_nothing_to_compact(self, cause: str | None) -> bool:
        """Whether an error only says that the history is too short for a summary."""
        return False

    async def providers(self, runtime: Runtime) -> list[Json]:
        """The usable providers, each with its models."""
        found: list[Json] = (await routes.providers(runtime))["providers"]
        return found

    async def forgetful_models(self, runtime: Runtime, models: Mapping[str, Json]) -> frozenset[str]:
        """Which of these would not get a summary that the server leaves at the end of a request."""
        return frozenset()

    def keys_of(self, prompt: Json) -> Json:
        """The keys with which a further prompt goes on as this stored one did."""
        keys = {key: prompt[key] for key in ("agent", "system", "variant", "format") if prompt.get(key)}
        model = dict(prompt["model"])
        return keys | ({"variant": variant} if (variant := model.pop("variant", None)) else {}) | {"model": model}

    def watch(self, runtime: Runtime) -> None:  # noqa: B027
        """Begin to look at a client's requests, if the server needs some held back."""

    def turn_guard(self, runtime: Runtime) -> TurnGuard:
        """A guard for the run in whose context this is called."""
        return TurnGuard()

    def is_busy(self, status: Json) -> bool:
        return status["type"] not in ("idle", "terminal")

    @abstractmethod
    def search_was_cut(self, paths: Sequence[str]) -> bool:
        """Whether a text search that gave these hits, one path for each, may have left some out."""

    async def check_directory(self, runtime: Runtime) -> None:  # noqa: B027
        """Raise if the server would pretend to open a directory that it cannot."""

    def is_mode(self, agent: Json) -> bool:
        """Whether a thread can choose this agent."""
        return not agent.get("hidden") and agent.get("mode") != "subagent"

    @abstractmethod
    def tool_error(self, state: Json) -> str | None:
        """Why a call failed, if it did."""

    @abstractmethod
    def status_in(self, event: Json) -> Json | None:
        """The session status that an event announces, if it does."""

    @abstractmethod
    def sub_agent_of(self, part: Json) -> str | None:
        """The session to which a tool part delegated."""

    def delegating_step(self, session: Json) -> str | None:
        """The assistant message that started this session, where the session tells."""
        return None

    @abstractmethod
    def is_sub_agent(self, session: Json) -> bool:
        """Whether an agent started this session, so that it is no thread."""

    @abstractmethod
    def call_behind(self, request: Json) -> tuple[str, str] | None:
        """The message id and call id that raised an approval or a question."""

    @abstractmethod
    def permission_in(self, request: Json) -> str:
        """What an approval is about."""

    @abstractmethod
    def kind_of(self, request: Json, tool: str) -> RequestKind:
        """What the call behind an approval does. Only the server's own tools are known by their names."""

    def denial_failed_step(self, request: Json, error: Json) -> bool:
        """Whether a step's error only says that this request was denied."""
        return False

    def leaves_project(self, request: Json) -> bool:
        """Whether the server says that the call reaches outside the project."""
        return False

    def asked_of(self, request: Json, call: ToolCall) -> tuple[str, Any] | None:
        """The tool and the input that an approval would let run, or None if they are not this call's."""
        return call.name, call.input

    def call_in(self, request: Json) -> tuple[str, Any] | None:
        """The tool and its input, for an approval that names no call."""
        return None

    async def open_approvals(self, runtime: Runtime) -> list[Json] | None:
        """The project's unanswered approvals, or None while the server cannot list them."""
        approvals: list[Json] = await routes.permissions(runtime)
        return approvals

    @abstractmethod
    def decision(self, denial: str | None) -> Json:
        """The body that allows a request once, or denies it with this reason."""

    @abstractmethod
    def message_id(self, milliseconds: int, tail: str | None = None) -> str:
        """An id in the server's own form. It ends in `tail`, nine hex digits, or else is a fresh one."""

    async def send_prompt(self, runtime: Runtime, session_id: str, body: Json) -> Json | None:
        """Start a turn. Where `prompt_blocks`, this waits for it and gives its last step."""
        reply: Json = await routes.prompt(runtime, session_id, json=body)
        return reply

    def says_prompt_failed(self, event: Json) -> bool:
        """Whether an event stands for the error reply of a prompt that does not block."""
        return False

    def repeatable_parts(self, parts: list[Json], message_id: str, digest: str) -> list[Json]:
        """A prompt's parts, such that the server keeps them once if the message comes twice."""
        return parts

    def needs_abort(self, call: ToolCall) -> bool:
        """Whether a call failed as all of its thread's will, until the thread is aborted."""
        return False

    async def required_tools(self, runtime: Runtime) -> list[str]:
        """The tools that the server needs in every allow-list."""
        return []

    @abstractmethod
    def session_body(self, allowed_tools: Sequence[str] | None) -> Json:
        """What `session.create` needs besides a title. `permission` holds the rules of the allow-list."""

    @abstractmethod
    def file_part(self, file: Binary) -> Json:
        """The prompt part for a binary attachment."""

    def check_fork(  # noqa: B027
        self, settings: ThreadSettings, rules: Sequence[Json], messages: Sequence[Json], before: str | None
    ) -> None:
        """Raise if the fork would not be what was asked for. `rules` are those that the SDK did not set."""

    async def release(self, runtime: Runtime) -> None:
        """Have the server close a project in which no turn is running."""
        await routes.dispose_project(runtime)

    async def home_of_keys(self, runtime: Runtime) -> Runtime:
        """The runtime with which to make a thread that every spelling of the project's path must find."""
        return runtime

    async def mark_fork(self, runtime: Runtime, fork_id: str, metadata: Json) -> None:  # noqa: B027
        """Give a fork its own metadata, where the server can."""

    async def settings_of(self, runtime: Runtime, session: Json, known: Mapping[str, Json]) -> ThreadSettings:
        """What a thread started with. `known` has the sessions that were read already."""
        return ThreadSettings.of(session)

    async def mode_behind(self, runtime: Runtime, agent: str | None, usual: str | None) -> str | None:
        """The mode in which a thread was when this agent answered. `usual` is the one that it started in."""
        return agent

    @abstractmethod
    async def forks_of(self, runtime: Runtime, session_id: str) -> list[str]:
        """The forks of a session, and theirs, each after its origin."""

    @abstractmethod
    async def sessions(self, runtime: Runtime) -> list[Json]:
        """All sessions of the project, archived ones too, newest first."""

    @abstractmethod
    async def asking(self, runtime: Runtime, subject: Subject) -> Asking:
        """What the server will ask before it does this work, by the rules that are in force now."""

    @abstractmethod
    async def prepare(self, runtime: Runtime, session: Json, settings: ThreadSettings, notes: list[str]) -> Json:
        """Put a thread's settings in force, and return the keys that its prompts need. `notes` become warnings."""

"""The backend for OpenCorvus."""

from __future__ import annotations

import json
import os
import secrets
import string
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Self

from attrs import evolve

from ..._core.sources import SOURCES
from ..._values.attachments import ANNOUNCED, Binary, TextPart
from ..._values.thread_settings import ThreadGuards, ThreadSettings
from ..._values.tool_names import NO_SLOT, OUTPUT_TOOL
from ..._values.wire import Json
from ...errors import BadRequestError, ConflictError, OpenCorvusError, UnsupportedError
from .. import calls, plugin
from ..asking import Asking, Subject
from ..interface import Features
from ..message_api import routes
from ..message_api.backend import UNTITLED, MessageBackend, own_rules, permissions_of, rule
from ..server_files import in_server_folder
from ..values import PromptReply, PromptSettings
from .hidden_tools import SEARCH_TOOL
from .opening import OpenCorvusTurnGuard, OpeningLock
from .reader import DELEGATE_TOOL, READER, OpenCorvusTurn, had_nothing_to_compact
from .release_lines import is_later_line
from .tools import OpenCorvusTools

if TYPE_CHECKING:
    from ..._runtime import Runtime
    from ..._values.approvals import RequestKind
    from ..tool_entries import ToolEndpoint, ToolEntries
    from ..values import Prompt, PromptPart, ServerRequest, StoredThread

_BASE62 = string.digits + string.ascii_uppercase + string.ascii_lowercase
# Defect: a prompt of 50 MB takes half a minute and 2.5 GiB to fail. No model has room for even this much.
_LARGEST_PROMPT = 16 * 2**20
# This marks a prompt that the SDK set for a thread that has no instructions of its own. It adds no text. A session's
# metadata cannot be changed, and its config refuses unknown keys, so there is no better place for the mark.
_TEMPORARY = {"prompt_append": ""}
# This unused prompt slot marks a session's default model as the SDK's, which a prompt without a model must not get.
_MODEL_MARK = "opencorvus_sdk_model"
# Guards that a thread or a fork gets later are kept in the first thread's config, as a prompt that nothing uses.
_LATER_GUARDS = "opencorvus_sdk_guards_{}"


class OpenCorvusBackend(MessageBackend):
    features = Features(
        ask_setting='"permission_mode": "ask"',
        delegate_tool=DELEGATE_TOOL,
        plugin=plugin.TRAITS["opencorvus"],
        # Defect: a delivered output ends the prompt with a 500 and an empty `structured`. The call has the value.
        output_tool=OUTPUT_TOOL,
        prompt_blocks=True,
        deletes_forks=True,
        # Defect: the turn that such an approval resumes binds all later tool calls of its session to that approval.
        restart_breaks_tools=True,
    )
    reader = READER
    unarchived = None

    def __init__(self, runtime: Runtime) -> None:
        super().__init__(runtime)
        self._roots: dict[str, StoredThread] = {}  # What `prepare` has just read, for the prompt that follows.
        OpeningLock.of(runtime)  # From now on, the client opens no project while one of its tools runs.

    # Projects

    async def release_project(self) -> None:
        # Defect: after its turn a session stands by until it is aborted, and meanwhile the project cannot be closed.
        statuses = await routes.statuses(self.runtime)
        for thread in await self.list_threads():
            if thread.raw.get("kind") == "assistant" and statuses.get(thread.id, {}).get("type") == "idle":
                await routes.abort(self.runtime, thread.id, directory=thread.directory)
        await super().release_project()

    def search_was_cut(self, paths: Sequence[str]) -> bool:
        return any(count >= 10 for path, count in Counter(paths).items() if not in_server_folder(path))

    async def _real_path(self) -> str | None:
        """Return the real path of the project, if its path leads through a link.

        Defect: the server lists sessions by their project's path as it was spelt.
        """
        runtime, given = self.runtime, self.runtime.directory
        if not (given and runtime.settings.is_loopback) or (real := os.path.realpath(given)) == os.path.normpath(given):
            return None
        with suppress(BadRequestError):  # A server in a container has other links.
            current = runtime.api.project.current
            if runtime.started_by_sdk or (await current(directory=real)).id == (await current()).id:
                return real
        return None

    # Models, modes and tools

    @property
    def _models_that_drop_summaries(self) -> set[str | None]:
        return self.runtime.per_client(("models that drop summaries", self.runtime.directory), set)

    async def load_models(self) -> None:
        if self.known_models:
            return
        with suppress(OpenCorvusError):
            models = {model.id: model for model in await self.models()}
            # Defect: for Claude, a last message of the model's own is dropped, even if it is the summary of its work.
            found = {id for id, model in models.items() if "claude" in (model.raw.get("api") or {}).get("id", id)}
            if found and not plugin.is_listed(await routes.config(self.runtime)):
                self._models_that_drop_summaries.update(found)
            self.known_models.update(models)

    def _is_mode(self, agent: Json) -> bool:
        return agent["name"] in ("chat", "work") or super()._is_mode(agent)  # These two are hidden, yet are for users.

    def tool_entries(self, endpoint: ToolEndpoint) -> ToolEntries:
        return OpenCorvusTools(self.runtime, endpoint)

    # Threads

    async def _session_body(self, allowed_tools: Sequence[str] | None) -> Json:
        if allowed_tools is None:
            return {"kind": "assistant", "permission": []}
        # These rules only choose what the model sees. An allowed tool still asks.
        names = [*allowed_tools, OUTPUT_TOOL, *("todo" for name in allowed_tools if name == "todowrite")]
        # From 0.1 on no turn starts without the search tool, which finds only what the rules allow.
        names += [SEARCH_TOOL] if await is_later_line(self.runtime) else []
        # A model gets either `edit` and `write` or `apply_patch`, and the rule for `edit` does not cover the last.
        names += ["apply_patch"] if "edit" in permissions_of(names) else []
        allowed = [rule(name, "allow") for name in permissions_of(names)]
        return {"kind": "assistant", "permission": [rule("*", "deny"), *allowed]}

    async def list_threads(self) -> list[StoredThread]:
        # `session.list` stops at 200 and has no cursor.
        found: list[Json] = []
        for directory in {await self.reported_folder(), await self._real_path()} - {None}:
            if directory and self.runtime.settings.is_loopback:  # The server spells paths in UTF-8 in any locale.
                directory = os.fsdecode(directory.encode(errors="surrogateescape"))
            pages = self.runtime.api.session.list_global.iter(directory=directory, archived=True)
            found += [session.to_dict() async for session in pages]
        return [READER.thread(session) for session in sorted(found, key=lambda session: -session["time"]["updated"])]

    async def for_keyed_threads(self) -> Self:
        return self.on(self.runtime.with_options(directory=real)) if (real := await self._real_path()) else self

    async def settings_of(self, thread: StoredThread, known: Mapping[str, StoredThread]) -> ThreadSettings:
        lineage = await self._lineage(thread, known)
        settings, prompts = await super().settings_of(lineage[-1], known), _config_prompts(lineage[-1])
        for each in lineage:
            record = json.loads(prompts.get(_LATER_GUARDS.format(each.id), "{}"))
            settings = settings.with_guards(ThreadGuards.from_record(thread.id, record))
        # Defect: a fork has no metadata, and no route sets any.
        return evolve(settings, key=None, allowed_tools=None) if thread.parent_id else settings

    async def store_guards(self, thread: StoredThread, guards: ThreadGuards) -> None:
        stored = (await self.settings_of(thread, {})).guards
        if (combined := stored | guards) != stored:
            prompts = {_LATER_GUARDS.format(thread.id): json.dumps(combined.record())}
            await routes.configure_session(
                self.runtime, (await self._lineage(thread, {}))[-1].id, json={"prompt": prompts}
            )

    async def _lineage(self, thread: StoredThread, known: Mapping[str, StoredThread]) -> list[StoredThread]:
        """A thread, the thread that it was forked from, and so on."""
        lineage = [thread]
        while parent_id := lineage[-1].parent_id:
            lineage.append(known.get(parent_id) or await self.read_thread(parent_id))
        return lineage

    async def update_metadata(self, thread_id: str, records: Json) -> None:
        raise UnsupportedError("OpenCorvus has no route that changes a thread's metadata")

    async def fork_thread(self, thread: StoredThread, settings: ThreadSettings, before: str | None) -> StoredThread:
        copied = [message["info"] for message in await self._messages_before(thread.id, before)]
        # Defect: a fork drops its session's rules, and no route sets them later.
        if settings.allowed_tools is not None:
            raise UnsupportedError("OpenCorvus cannot fork a thread with allowed_tools: the fork would get every tool")
        if any(entry["action"] != "allow" for entry in own_rules(thread, settings)):
            raise UnsupportedError("OpenCorvus cannot fork a session that denies tools: the fork would get every tool")
        if before is not None and any(info["id"] >= before for info in copied):
            raise UnsupportedError(f"OpenCorvus cannot fork before {before}: the thread's message ids are out of order")
        # Defect: copying a failed or aborted step is a 500, which leaves half a fork behind.
        if failed := next((info for info in copied if info.get("failureOccurrence")), None):
            raise UnsupportedError(
                "OpenCorvus cannot fork a history in which a model call failed or was aborted: "
                f"fork(before={failed['parentID']!r}) copies all up to the first such turn"
            )
        fork = await routes.fork(self.runtime, thread.id, json={"messageID": before} if before else {})
        return evolve(READER.thread(fork), tool_slot=NO_SLOT)

    async def forks_of(self, thread_id: str) -> list[str]:
        family = [thread_id]
        for member in family:
            children = await routes.children(self.runtime, member)
            family += [child["id"] for child in children if not READER.is_sub_agent(child)]
        return family[1:]

    # Turns

    async def prepare(self, thread: StoredThread, settings: ThreadSettings) -> tuple[PromptSettings, list[str]]:
        thread = await self.read_thread(thread.id)  # Another client may have changed its title or its prompt.
        # Defect: the first prompt of a session with no title of its own hangs.
        if UNTITLED.fullmatch(thread.title):
            await routes.update_session(self.runtime, thread.id, json={"title": "Thread"})
        # Defect: a fork has no config of its own, and follows that of the thread it came from.
        root = self._roots[thread.id] = (await self._lineage(thread, {}))[-1]
        if settings.own_prompt is None:
            await self._remove_temporary_prompts(root)
            return PromptSettings(settings.mode), []
        await self._set_prompt(thread.id, root, agent := settings.mode or "coding", settings)
        return PromptSettings(agent), []

    async def _remove_temporary_prompts(self, root: StoredThread) -> None:
        """Remove the instructions that an earlier `resume` gave. A prompt that another program set stays."""
        marked = [agent for agent, config in _agent_configs(root).items() if _TEMPORARY.items() <= config.items()]
        if marked:
            removed = {agent: dict.fromkeys(["prompt", *_TEMPORARY]) for agent in marked}
            await routes.configure_session(self.runtime, root.id, json={"agent": removed})

    async def _set_prompt(self, thread_id: str, root: StoredThread, agent: str, settings: ThreadSettings) -> None:
        instructions = settings.own_prompt
        if settings.instructions is None:
            # Defect: `prompt_append` is accepted and never reaches the model, so the agent's prompt is repeated.
            agents = await routes.agents(self.runtime)
            if not (usual := next((each.get("prompt") for each in agents if each["name"] == agent), None)):
                raise UnsupportedError(
                    f"this server does not show the prompt of {agent}, so nothing can be added to it"
                )
            instructions = f"{usual}\n\n{instructions}"
        if _agent_configs(root).get(agent, {}).get("prompt") == instructions:
            return  # Each change makes the server load its providers again.
        stored = await self.settings_of(root, {})
        if root.id != thread_id and _prompts_of(settings) != _prompts_of(stored):
            raise UnsupportedError(f"on OpenCorvus a fork has the instructions of the thread it came from, {root.id}")
        config = {"prompt": instructions} | (_TEMPORARY if stored.own_prompt is None else {})
        await routes.configure_session(self.runtime, root.id, json={"agent": {agent: config}})

    def check_prompt(self, parts: Sequence[PromptPart]) -> None:
        for part in parts:
            # Defect: such a part is a 500. `session.command` takes it, but runs shell commands found in the text.
            if isinstance(part, Binary):
                raise UnsupportedError(f"OpenCorvus takes only text attachments, and {part.name} is {part.mime}")
        size = sum(len(part.text.encode(errors="replace")) for part in parts if isinstance(part, TextPart))
        if size > _LARGEST_PROMPT:
            raise UnsupportedError(
                f"this server takes at most {_LARGEST_PROMPT // 2**20} MiB of prompt and attachments, and these are "
                f"{size / 2**20:.1f} MiB: put the text in a file of the project, and name that in the prompt"
            )

    def prompt_id(self, moment: float, tail: str | None = None) -> str:
        # Defect: a fork finds its cut by comparing ids as text, so the SDK's ids must sort among the server's.
        time = "".join(_BASE62[round(moment * 1000) // 62**place % 62] for place in reversed(range(8)))
        tail = tail or "".join(secrets.choice(_BASE62) for _ in range(9))
        return SOURCES.make_id("prompt", f"msg_g{time}00{tail}")

    def new_turn(self, thread_id: str) -> OpenCorvusTurn:
        return OpenCorvusTurn(thread_id, self.known_models, self._models_that_drop_summaries)

    async def send_prompt(self, thread_id: str, prompt: Prompt) -> PromptReply:
        await self._set_background_model(thread_id, prompt.settings.model)
        reply = await routes.prompt(self.runtime, thread_id, json=self._prompt_body(prompt))
        return PromptReply(reply["info"]["id"], reply["info"].get("finish") == "stop", reply)

    async def unreported_calls(self, prompt: Prompt) -> int:
        # Defect: with a default model, each prompt causes a call for the project's memory. No setting turns that off.
        return int(not prompt.settings.model or bool((await routes.config(self.runtime)).get("model")))

    async def _set_background_model(self, thread_id: str, model: str | None) -> None:
        """Keep the calls that the server makes by itself with the provider of the prompt's model.

        Defect: the call for the project's memory sends each prompt to the default model, whichever model answered it.
        """
        root = self._roots.pop(thread_id, None) or (await self._lineage(await self.read_thread(thread_id), {}))[-1]
        overlay = root.metadata.get("configOverlay", {})
        is_ours = "model" in overlay and _config_prompts(root).get(_MODEL_MARK) == overlay["model"]
        if model:
            default = overlay.get("model") or (await routes.config(self.runtime)).get("model")
            if not default or default.partition("/")[0] == model.partition("/")[0]:
                return
        elif not is_ours:
            return
        await routes.configure_session(self.runtime, root.id, json={"model": model, "prompt": {_MODEL_MARK: model}})

    async def steer(self, thread_id: str, prompt: Prompt) -> None:
        raise UnsupportedError("OpenCorvus cannot add a message to a running turn")

    async def announce_steering(self, thread_id: str, prompt_id: str, count: int) -> None:
        parts = (await routes.message(self.runtime, thread_id, prompt_id))["parts"]
        if part := next((part for part in parts if part["type"] == "text"), None):
            await self._add_to_metadata(part, {ANNOUNCED: count})

    def _had_nothing_to_compact(self, cause: str | None) -> bool:
        return had_nothing_to_compact(cause)

    def says_busy(self, error: Exception) -> bool:
        return isinstance(error, ConflictError) and error.name == "PublicSessionExecutionBusyError"

    def remedy(self, failure: str) -> str:
        if "config_revision" in failure:
            return "This server fails a turn when its project's settings change, as they do for a new MCP server."
        if f"required {SEARCH_TOOL}" in failure:
            return f"This server needs {SEARCH_TOOL}, which the session's rules hide for good: start a new thread."
        return ""

    # Approvals and questions

    def kind_of(self, request: ServerRequest, tool: str) -> RequestKind:
        # A task has copies of the server's own tools, which it calls projected. Those of a squad get a prefix.
        provider = request.raw.get("providerKind")
        if provider == "builtin" or (provider == "projected" and tool in calls.KINDS):
            return calls.KINDS.get(tool, "other")
        return "tool"

    def decision(self, denial: str | None) -> Json:
        return {"decision": "allow_once"} if denial is None else {"decision": "deny", "message": denial}

    # Guards

    async def asking(self, subject: Subject) -> Asking:
        if (await routes.config.read_now(self.runtime)).get("permission_mode") != "ask":
            return Asking(False)
        if not await self._keeps_full_access(subject):
            return Asking(True)
        work = "task" if subject.task_id else "thread"
        remedy = f"start a new {work}" + ("" if subject.task_id else ", or fork this one")
        return Asking(True, exempt=f"OpenCorvus never asks in a {work} that once used a tool without asking: {remedy}")

    async def _keeps_full_access(self, subject: Subject) -> bool:
        # Defect: a session keeps the permission mode of its first tool call for good, and only the ledger tells which.
        if subject.session_id:  # The ledger is large, so it is not read if nobody has used the session since it passed.
            newest = await routes.messages(self.runtime, subject.session_id, limit=1)
            if not newest or (newest[0]["info"].get("parentID") or newest[0]["info"]["id"]) == subject.checked_prompt:
                return False
        key, id = ("task_id", subject.task_id) if subject.task_id else ("session_id", subject.session_id)
        ledger = await routes.permission_history.read_now(self.runtime) if id else ()
        return any(row.get(key) == id and row.get("mode") == "full_access" for row in ledger)

    def turn_guard(self) -> OpenCorvusTurnGuard:
        return OpenCorvusTurnGuard(self.runtime).as_caller()


def _agent_configs(thread: StoredThread) -> Json:
    configs: Json = thread.metadata.get("configOverlay", {}).get("agent", {})
    return configs


def _config_prompts(thread: StoredThread) -> Json:
    prompts: Json = thread.metadata.get("configOverlay", {}).get("prompt", {})
    return prompts


def _prompts_of(settings: ThreadSettings) -> tuple[str | None, str | None]:
    return settings.instructions, settings.append_instructions

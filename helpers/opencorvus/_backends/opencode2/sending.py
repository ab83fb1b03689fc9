"""Sends a prompt so that it runs once, with its own settings, and after no message that an earlier run left behind."""

from __future__ import annotations

import secrets
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from ..._core.sources import SOURCES
from ..._core.waiting import alongside
from ..._values.thread_settings import ThreadSettings, stored_settings
from ..._values.wire import Json, model_reference
from ...errors import UnsupportedError
from ..keys import MARK, check_same_prompt
from ..output_order import without_output_order
from ..values import Prompt, PromptSettings, SentElsewhere
from . import other_server, prompts, reader, routes

if TYPE_CHECKING:
    from ..._runtime import Runtime

INSTRUCTIONS_RECORD = "opencorvus_sdk_instructions_1"
"""In a session's metadata: the `text` of its instructions, and whether the server `has_entry` for them.

Without an entry, `instructions.js` adds the text to the system prompt. The name holds the record's version.
"""
_INSTRUCTIONS_ENTRY = "instructions"

RestoreRules = Callable[[Json, ThreadSettings], Awaitable[None]]


async def send(
    runtime: Runtime, thread_id: str, prompt: Prompt, restore_rules: RestoreRules, *, has_plugin: bool
) -> None:
    """Start a turn. It raises `SentElsewhere` if another client has started it with the same message id."""
    sender = runtime.per_client("prompt sender", lambda: secrets.token_hex(8))
    server = await other_server.identify(runtime) if prompt.may_repeat else None
    body = prompts.body_of(prompt, sender=sender, server=server)
    if prompt.may_repeat:
        await _claim(runtime, thread_id, prompt, body)
    waiting: list[Json] = []

    async def read_inbox() -> None:
        waiting.extend(await routes.inbox(runtime, thread_id))

    session = await alongside(runtime.io, routes.session(runtime, thread_id), read_inbox())
    if prompt.thread:
        await restore_rules(session, prompt.thread)
    if prompts.role_of(body) == "prompt":
        await _remove_leftovers(runtime, thread_id, [item for item in waiting if item["id"] != prompt.id])
    has_new_agent = await _apply_agent_and_model(runtime, session, prompt.settings)
    # The plugin adds the order for one run's `output=`, whenever it shows the model that tool.
    instructions = without_output_order(prompt.settings.instructions)
    await _apply_instructions(runtime, session, instructions, has_plugin=has_plugin)
    if has_new_agent or any(item["type"] == "synthetic" for item in waiting):
        # The server adds a note when the mode changes. It would answer such a note by itself before a queued prompt.
        body["delivery"] = "steer"
        if any(item["id"] == prompt.id and item["delivery"] == "queue" for item in waiting):
            await routes.update_inbox_item(runtime, thread_id, prompt.id, json={"delivery": "steer"})
    await routes.prompt(runtime, thread_id, json=body)


async def _claim(runtime: Runtime, thread_id: str, prompt: Prompt, body: Json) -> None:
    """Store a message without starting its turn, and raise if another client's copy is the one that runs.

    Servers that share a database share no lock, and each would run a session that it is asked to start. The database
    keeps only one message with an id, so only the sender of that one starts the turn.
    """
    kept = (await routes.prompt(runtime, thread_id, json=body | {"resume": False}))["payload"]
    is_own = prompts.sender_of(kept) == prompts.sender_of(body) or prompts.role_of(body) == "steering"
    # The other client may be killed before it starts the turn, so the wait has a limit.
    if not (is_own or await _stays_in_inbox(runtime, thread_id, {prompt.id}, SOURCES.timing.dropped)):
        raise SentElsewhere
    if prompt.key and (record := (kept.get("metadata") or {}).get(MARK)):
        check_same_prompt(thread_id, prompt.key, record["prompt"])


async def _stays_in_inbox(runtime: Runtime, thread_id: str, ids: set[str], seconds: float) -> set[str]:
    """Those of these messages that are still waiting after so many seconds."""
    give_up = time.monotonic() + seconds
    while ids := ids & {item["id"] for item in await routes.inbox(runtime, thread_id)}:
        if time.monotonic() > give_up:
            break
        await runtime.io.sleep(SOURCES.timing.poll / 5)
    return ids


async def _remove_leftovers(runtime: Runtime, thread_id: str, waiting: list[Json]) -> None:
    """Remove the messages of runs that were cut off. The server would answer them first, with nobody following."""
    if not (others := {item["id"] for item in waiting if prompts.is_from_sdk(item["payload"])}):
        return
    # A message of a client that is racing with this one soon leaves the inbox, or waits there for a running turn.
    left = await _stays_in_inbox(runtime, thread_id, others, SOURCES.timing.late_events)
    if left and thread_id not in await routes.active_sessions(runtime):
        for id in left:
            await routes.cancel_inbox_item(runtime, thread_id, id)


async def _apply_agent_and_model(runtime: Runtime, session: Json, settings: PromptSettings) -> bool:
    """Make a session's agent and model those of a prompt, and return whether the agent has changed."""
    id, metadata = session["id"], session.get("metadata") or {}
    # A choice that an earlier run made must not stay. A session that another program made keeps what it has.
    resets = bool(stored_settings(metadata))
    agent = settings.agent
    if agent is None and resets and session.get("agent"):
        agent = (await known_agents(runtime))[0]["id"]
    if is_new := bool(agent and agent != session.get("agent")):
        await routes.switch_agent(runtime, id, json={"agent": agent})
    await apply_model(runtime, session, settings._replace(agent=agent or session.get("agent")))
    return is_new


async def _apply_instructions(runtime: Runtime, session: Json, text: str | None, *, has_plugin: bool) -> None:
    """Give a session its instructions. An entry is the second choice, because changing one only adds a message."""
    id, metadata = session["id"], session.get("metadata") or {}
    current = metadata.get(INSTRUCTIONS_RECORD) or {}
    wanted = {} if text is None else {"text": text, "has_entry": not has_plugin}
    if wanted == current:
        return
    if wanted.get("has_entry"):
        await routes.set_instructions(runtime, id, _INSTRUCTIONS_ENTRY, json={"value": text})
    elif current.get("has_entry"):
        await routes.remove_instructions(runtime, id, _INSTRUCTIONS_ENTRY)
    await routes.update_session(runtime, id, json={"metadata": metadata | {INSTRUCTIONS_RECORD: wanted}})


async def apply_model(runtime: Runtime, session: Json, settings: PromptSettings) -> None:
    """Give a session the model and the variant in `settings`, or else those that its agent has by default."""
    current: Json = session.get("model") or {}
    if settings.model:
        reference = model_reference(settings.model)
        wanted = {"providerID": reference["providerID"], "id": reference["modelID"]}
    elif current and not stored_settings(session.get("metadata") or {}):
        wanted = current
    else:
        wanted = agent_of(await known_agents(runtime), settings.agent).get("model") or {}
        if not wanted and (current or settings.variant) and (usual := await _default_model(runtime)):
            wanted = {"providerID": usual["providerID"], "id": usual["id"]}
    if settings.variant:
        wanted = wanted and wanted | {"variant": settings.variant}
    if wanted and _choice(wanted) != _choice(current):
        await routes.switch_model(runtime, session["id"], json={"model": wanted})


def _choice(model: Json) -> tuple[str | None, str]:
    return reader.model_name(model), model.get("variant") or "default"


async def _default_model(runtime: Runtime) -> Json | None:
    known: list[Json] = runtime.per_client(("default model of the server", runtime.directory), list)
    if not known and (model := await routes.default_model(runtime)):
        known.append({"providerID": model["providerID"], "id": model["id"]})
    return known[0] if known else None


async def known_agents(runtime: Runtime) -> list[Json]:
    """The project's agents, which are read once. The server lists its default agent first."""
    known: list[Json] = runtime.per_client(("agents", runtime.directory), list)
    if not known:
        known[:] = await read_agents(runtime)
    return known


async def read_agents(runtime: Runtime) -> list[Json]:
    """The project's agents as they are now."""
    # Defect: the list is empty for a moment after the server has opened a project.
    give_up = time.monotonic() + SOURCES.timing.patience
    while not (agents := await routes.agents.read_now(runtime)):
        if time.monotonic() > give_up:
            raise UnsupportedError(f"cannot run in {runtime.directory}: the server lists no agent for this project")
        await runtime.io.sleep(SOURCES.timing.poll / 10)
    return list(agents)


def agent_of(agents: list[Json], mode: str | None) -> Json:
    return next((agent for agent in agents if agent["id"] == mode), agents[0])

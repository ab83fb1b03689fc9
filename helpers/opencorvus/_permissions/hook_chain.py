"""The chain of hooks that a tool call passes: the user's own, and then the SDK's guards."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import TYPE_CHECKING, Any, NamedTuple

from attrs import evolve

from .._values.approvals import Deny
from .._values.hooks import AfterTool, BeforeTool
from .._values.results import ToolCall
from .._values.wire import Json
from .hiding import Hiding

if TYPE_CHECKING:
    from .._core.io import IO


class Link(NamedTuple):
    """One party's hooks, sync or async.

    Attributes:
        option: The option that brought it, for messages.
        limits: The `hide` and `fetch` of a policy, which a confined server adds to its own limits.
    """

    option: str
    before: BeforeTool | None = None
    after: AfterTool | None = None
    limits: Json | None = None


class Refusal(NamedTuple):
    """Why a call or its output is held back. `reason` is for the model, and `error` is what a hook raised."""

    reason: str
    option: str
    error: BaseException | None = None


def links_of(options: Mapping[str, Any], project: str | None = None) -> list[Link]:
    """The chain for the options of a run, or of a task in `project`.

    A call passes it from first to last, and its output from last to first. So a guard, which comes after the user's
    hooks, judges the input that will run, and filters the output before the user's hook sees it.
    """
    links = []
    if before := options.get("before_tool"):
        links.append(Link("before_tool", before=before))
    if after := options.get("after_tool"):
        links.append(Link("after_tool", after=after))
    if (policy := options.get("policy")) and policy.hide:
        hiding = Hiding(policy, project)
        links.append(Link("Policy(hide=)", hiding.before, hiding.after))
    if policy and (policy.hide or policy.fetch):
        links.append(Link("policy", limits={"hide": policy.hide, "fetch": policy.fetch}))
    return links


async def input_for(io: IO, links: Sequence[Link], call: ToolCall) -> Json | Refusal:
    """The input with which a call may run."""
    given = call.input
    for link in links:
        try:
            # Each gets a copy, so that only what a hook returns counts.
            answer: object = await io.call(link.before, evolve(call, input=deepcopy(given))) if link.before else None
            if isinstance(answer, Deny):
                return Refusal(str(answer.reason), link.option)
            if isinstance(answer, dict):
                given = json.loads(json.dumps(answer, allow_nan=False))
            elif answer is not None:
                raise TypeError(f"{link.option} must return None, Deny(reason) or a dict, not {answer!r}")
        except BaseException as error:  # whatever it was, the server must not be left waiting
            return Refusal(f"The {link.option} hook failed, so the call was denied.", link.option, error)
    return given


async def output_for(io: IO, links: Sequence[Link], call: ToolCall) -> str | Refusal:
    """The output that the model may read."""
    text = call.output or ""
    for link in reversed(links):
        try:
            answer: object = (
                await io.call(link.after, evolve(call, input=deepcopy(call.input), output=text)) if link.after else None
            )
            if isinstance(answer, str):
                text = answer
            elif answer is not None:
                raise TypeError(f"{link.option} must return None or a string, not a {type(answer).__name__}")
        except BaseException as error:
            return Refusal(
                f"The call ran, but the {link.option} hook failed, so its output is withheld.", link.option, error
            )
    return text

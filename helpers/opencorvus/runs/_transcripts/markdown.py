"""Writes a conversation as Markdown.

Every text from the conversation goes into a code block or a code span. Escaping would not be enough, because GitHub
makes links of addresses and mentions in any other text. No block is nested, so any block can be left out.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from ..._values.checks import FEEDBACK_START
from ..._values.results import Usage
from .steps import Conversation, TranscriptCall, TranscriptStep, total_usage

_SMALLEST = 2_000
_ROOM_FOR_NOTE = 100
_LONGEST_NAME = 80
_TEXTS_IN_RESULT = 20  # A single text may take this fraction of the size limit, in characters.
_TITLES = {
    "prompt": "Prompt",
    "steering": "Steering",
    "continuation": "Continuation",
    "check": "Check",
    "model": "Agent",
    "summary": "Summary of the history",
    "error": "The turn has no answer",
}
# These are control characters, line separators, marks that reorder text, and surrogates, which UTF-8 cannot encode.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def write(conversation: Conversation, max_bytes: int) -> str:
    if max_bytes < _SMALLEST:
        raise ValueError(f"max_bytes must be at least {_SMALLEST}, not {max_bytes!r}")
    steps = conversation.steps
    facts = [
        _span(f"{conversation.server} {conversation.server_version}"),
        f"turns: {sum(step.type == 'prompt' for step in steps):,}",
        f"tool calls: {sum(len(step.tool_calls) for step in steps):,}",
        *_usage(total_usage(steps)),
    ]
    header = f"# Transcript of {_span(conversation.title or conversation.thread_id)}\n\n{' · '.join(facts)}\n"
    blocks = [f"\n{block}\n" for block in _blocks(steps, "", max_bytes // _TEXTS_IN_RESULT)]
    return header + "".join(_shortened(blocks, max_bytes - _size(header)))


def _shortened(blocks: list[str], room: int) -> list[str]:
    """Leave out the middle. The end gets most of the room, because it has the outcome."""
    if sum(map(_size, blocks)) <= room:
        return blocks
    room -= _ROOM_FOR_NOTE
    first = _fitting(blocks, room // 3)
    last = _fitting(reversed(blocks), room - sum(map(_size, first)))[::-1]
    return [*first, f"\n*{len(blocks) - len(first) - len(last):,} entries are left out here.*\n", *last]


def _fitting(blocks: Iterable[str], room: int) -> list[str]:
    kept = []
    for block in blocks:
        if (room := room - _size(block)) < 0:
            break
        kept.append(block)
    return kept


def _size(text: str) -> int:
    return len(text.encode())


def _blocks(steps: list[TranscriptStep], owner: str, longest: int) -> Iterator[str]:
    """`owner` begins the headings of a sub-agent's steps."""
    for step in steps:
        if step.type == "continuation" and step.text.startswith(FEEDBACK_START):
            continue  # It only repeats the check before it.
        level = "####" if owner else "##" if step.type == "prompt" else "###"
        facts = [f"{datetime.fromtimestamp(step.time, UTC):%Y-%m-%d %H:%M:%S} UTC"]
        facts += [_span(step.model)] if step.model else []
        facts += _usage(step.usage) if step.is_reply else []
        if check := step.check:
            facts += ["passed" if check.passed else "failed", f"exit code {check.exit_code}", f"{check.duration:.1f} s"]
        lines = [f"{level} {owner}{_TITLES[step.type]}", " · ".join(facts)]
        lines += [_fenced(f"command: {check.command}", longest)] if check and check.command else []
        lines += ["Reasoning:", _fenced(step.reasoning, longest)] if step.reasoning else []
        lines += ["Reply:"] if step.reasoning and step.text else []
        lines += [_fenced(step.text, longest)] if step.text else []
        lines += ["Attachments:", _fenced("\n".join(step.attachments), longest)] if step.attachments else []
        lines += ["The model call failed:", _fenced(step.error, longest)] if step.error else []
        yield "\n\n".join(lines)
        for call in step.tool_calls:
            yield _call(call, longest)
            if call.sub_agent:
                yield from _blocks(call.sub_agent.steps, f"{owner}Sub-agent: ", longest)


def _call(call: TranscriptCall, longest: int) -> str:
    facts = [f"**Tool** {_span(call.name)}", _outcome(call)]
    if call.started is not None and call.ended is not None:
        facts.append(f"{call.ended - call.started:.1f} s")
    if call.sub_agent:
        facts += _usage(call.sub_agent.usage)
    arguments = [
        f"{name}: {value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
        for name, value in call.input.items()
    ]
    texts = ["\n".join(arguments), call.denial or call.error or call.output]
    return "\n\n".join([" · ".join(facts), *(_fenced(text, longest) for text in texts if text)])


def _outcome(call: TranscriptCall) -> str:
    if call.denial is not None:
        return "denied"
    if call.exit_code is not None:
        return f"exit code {call.exit_code}"
    return {"completed": "completed", "error": "failed"}.get(call.status, "unfinished")


def _usage(usage: Usage) -> list[str]:
    return [f"{usage.total_tokens:,} tokens", f"{usage.cost:.4f} USD"]  # Two dollar signs would make a formula.


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", _COLOUR.sub("", text).replace("\r\n", "\n"))


def _fenced(text: str, longest: int) -> str:
    """A code block whose fence is longer than any run of backticks in the text, so that the text cannot close it."""
    if len(text) > longest:
        half = longest // 2
        text = f"{text[:half]}\n[{len(text) - 2 * half:,} characters are left out]\n{text[-half:]}"
    text = _printable(text).rstrip("\n")
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"


def _span(name: str) -> str:
    words = " ".join(_printable(name[:_LONGEST_NAME]).replace("`", "'").split())
    return f"`{words or '?'}`"

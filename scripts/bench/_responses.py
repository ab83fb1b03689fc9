"""As much of OpenAI's Responses format as Codex needs for an answer in text."""

from __future__ import annotations

from collections.abc import Iterator

from opencorvus._values.wire import Json
from opencorvus.testing._apis.openai import OpenAI
from opencorvus.testing._steps import Text


class Responses(OpenAI):
    route = "/responses"
    end_marker = ""

    def start(self) -> Iterator[Json]:
        yield {"type": "response.created", "response": {"id": "resp_1"}}

    def text(self, text: Text) -> Iterator[Json]:
        message: Json = {"type": "message", "id": "msg_1", "role": "assistant", "content": []}
        yield {"type": "response.output_item.added", "item": message}
        for chunk in text.chunks:
            yield {"type": "response.output_text.delta", "delta": chunk}
        content = [{"type": "output_text", "text": "".join(text.chunks)}]
        yield {"type": "response.output_item.done", "item": message | {"content": content}}

    def end(self, reason: str | None) -> Iterator[Json]:
        read, written = self.tokens.input, self.tokens.output
        usage = {"input_tokens": read, "output_tokens": written, "total_tokens": read + written}
        yield {"type": "response.completed", "response": {"id": "resp_1", "usage": usage}}

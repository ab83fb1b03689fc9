"""An agent behind a web page. A run outlives the browser's tab and this program, and approvals may come hours later.

    pip install fastapi uvicorn
    python examples/web_service.py [PORT]     # in the project that the agent should work on

It uses the server at OPENCORVUS_SERVER_URL, or else this user's shared one. It has no sign-in, so it listens on
loopback only.
"""

import json
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, Any

import uvicorn
from fastapi import Body, FastAPI, Header, Request, Response
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import FileResponse, JSONResponse, StreamingResponse

from opencorvus import AsyncOpenCorvus, AsyncThread, Defer, OpenCorvusError
from opencorvus.runs import AsyncRun

runs: dict[str, AsyncRun[Any]] = {}  # This holds the newest run of each chat.


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    has_server_url = "OPENCORVUS_SERVER_URL" in os.environ
    app.state.client = client = AsyncOpenCorvus(directory=".") if has_server_url else await AsyncOpenCorvus.local()
    yield
    await client.close(detach=True)  # The turns keep running, and their requests stay open.


app = FastAPI(lifespan=lifespan)
app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])


async def thread_of(chat: str) -> AsyncThread:
    client: AsyncOpenCorvus = app.state.client
    return await client.threads.get_or_create(chat, on_approval=lambda request: Defer())


@app.exception_handler(OpenCorvusError)
async def explain(request: Request, error: OpenCorvusError) -> JSONResponse:
    return JSONResponse(error.to_dict(), {"turn_in_progress": 409, "not_found": 404}.get(error.code, 502))


@app.get("/")
async def page() -> FileResponse:
    return FileResponse(Path(__file__).with_suffix(".html"))


@app.post("/chats/{chat}/prompts")
async def prompt(chat: str, text: Annotated[str, Body(embed=True, pattern=r"\S")]) -> None:
    runs[chat] = await (await thread_of(chat)).run_streamed(text)


@app.get("/chats/{chat}/events")
async def events(chat: str, last_event_id: Annotated[str | None, Header()] = None) -> Response:
    if chat not in runs:  # After a restart, attach to the chat's newest turn.
        thread = await thread_of(chat)
        if await anext(thread.turns(), None) is None:
            return Response(status_code=204)
        runs[chat] = await thread.attach()

    async def frames(run: AsyncRun[Any]) -> AsyncIterator[str]:
        end: dict[str, Any] = {"type": "end"}
        try:
            async for event in run.events(after=last_event_id):
                yield f"id: {event.cursor}\ndata: {json.dumps(event.to_dict())}\n\n"
        except OpenCorvusError as error:
            if error.code == "turn_detached":  # This program is stopping. The browser reconnects after the restart.
                return
            end["error"] = str(error)
        yield f"data: {json.dumps(end)}\n\n"

    return StreamingResponse(frames(runs[chat]), media_type="text/event-stream")


@app.get("/chats/{chat}/requests")
async def pending(chat: str) -> list[dict[str, Any]]:
    return [request.to_dict() for request in await (await thread_of(chat)).pending()]


@app.post("/chats/{chat}/requests/{request_id}")
async def resolve(chat: str, request_id: str, allow: Annotated[bool, Body(embed=True)]) -> None:
    await (await thread_of(chat)).resolve(request_id, allow)


if __name__ == "__main__":
    uvicorn.run(app, port=int(sys.argv[1]) if sys.argv[1:] else 8000, timeout_graceful_shutdown=1)

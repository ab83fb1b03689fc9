"""Fan jobs out to many machines with Temporal. A job's prompt runs once, even if its worker dies.

    pip install temporalio
    temporal server start-dev                                  # or set TEMPORAL_ADDRESS
    python examples/temporal_worker.py work path/to/project    # on each host
    python examples/temporal_worker.py submit "Explain the tests." "List the dependencies."

Each host has a `local()` server, which outlives its workers. A job's thread is stored there, so the job first gets a
host, and every attempt goes to that host's own task queue. Run the workers under a supervisor that restarts them.
"""

from __future__ import annotations

import argparse
import asyncio
import os
import signal
import socket
import uuid
from dataclasses import dataclass
from datetime import timedelta

from temporalio import activity, workflow
from temporalio.client import Client
from temporalio.common import RetryPolicy
from temporalio.worker import Worker

with workflow.unsafe.imports_passed_through():
    from opencorvus import AsyncOpenCorvus, Policy

SHARED_QUEUE = "agents"
HEARTBEAT_SECONDS = 1


@dataclass
class Job:
    id: str
    prompt: str


class Host:
    """The activities of one machine."""

    def __init__(self, agents: AsyncOpenCorvus) -> None:
        self.agents = agents
        self.queue = f"{SHARED_QUEUE}@{socket.gethostname()}"

    @activity.defn
    async def choose_host(self) -> str:
        return self.queue

    @activity.defn
    async def run_job(self, job: Job) -> str:
        thread = await self.agents.threads.get_or_create(job.id, policy=Policy(edit=["**"]))
        run = thread.run_streamed(job.prompt, idempotency_key=job.id)  # A retry attaches to the existing turn.
        try:
            while not run.done:
                activity.heartbeat()
                await asyncio.sleep(HEARTBEAT_SECONDS)
        except asyncio.CancelledError:
            cause = activity.cancellation_details()
            if cause and cause.cancel_requested:
                await run.interrupt()
            else:  # The worker is stopping or the attempt timed out, so the next attempt resumes the turn.
                await run.detach()
            raise
        return (await run.result()).final_text


@workflow.defn
class Batch:
    @workflow.run
    async def run(self, prompts: list[str]) -> list[str]:
        batch = workflow.info().workflow_id
        return await asyncio.gather(*(self.job(Job(f"{batch}/{n}", prompt)) for n, prompt in enumerate(prompts)))

    async def job(self, job: Job) -> str:
        queue = await workflow.execute_activity_method(Host.choose_host, start_to_close_timeout=timedelta(seconds=10))
        return await workflow.execute_activity_method(
            Host.run_job,
            job,
            task_queue=queue,
            schedule_to_close_timeout=timedelta(hours=8),
            heartbeat_timeout=timedelta(seconds=15),
            retry_policy=RetryPolicy(maximum_attempts=10, non_retryable_error_types=["IdempotencyError"]),
            cancellation_type=workflow.ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
        )


async def work(temporal: Client, directory: str) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    host = Host(await AsyncOpenCorvus.local(directory=directory))
    try:
        async with (
            Worker(temporal, task_queue=SHARED_QUEUE, workflows=[Batch], activities=[host.choose_host]),
            Worker(temporal, task_queue=host.queue, activities=[host.run_job], max_concurrent_activities=20),
        ):
            print(f"Taking jobs from {host.queue}", flush=True)
            await stop.wait()
    finally:
        await host.agents.close(detach=True)


async def main() -> None:
    parser = argparse.ArgumentParser(description="Run agents' jobs with Temporal.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("work", help="take jobs on this host").add_argument("directory")
    commands.add_parser("submit", help="run prompts, and print their answers").add_argument("prompts", nargs="+")
    arguments = parser.parse_args()

    temporal = await Client.connect(os.environ.get("TEMPORAL_ADDRESS", "127.0.0.1:7233"))
    if arguments.command == "work":
        await work(temporal, arguments.directory)
    else:
        batch = f"batch-{uuid.uuid4()}"
        for answer in await temporal.execute_workflow(Batch.run, arguments.prompts, id=batch, task_queue=SHARED_QUEUE):
            print(answer)


if __name__ == "__main__":
    asyncio.run(main())

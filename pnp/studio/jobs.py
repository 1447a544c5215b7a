"""Work that is done in workers, with its progress and its result.

Work is a module-level function. It is given `progress`, which takes a line of text, and then its
own arguments. Each lane has one worker, and does its jobs one at a time.
"""

import secrets
import threading
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pnp.errors import InputError, Problem, refusal
from pnp.studio.worker import Worker

T = TypeVar("T")
_KEPT = 4  # finished jobs of a lane, with their files
_PATIENCE = 90  # seconds, for work that nobody can cancel


class Made(NamedTuple):
    """A result with files, which the page finds at `jobs/ID/NAME`."""

    told: Any
    files: Mapping[str, bytes]


@dataclass
class Job:
    lane: str
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    state: str = "running"  # then done, failed or cancelled
    step: str = ""
    result: Any = None
    problems: tuple[Problem, ...] = ()
    worker: Worker | None = None
    ended: threading.Event = field(default_factory=threading.Event)


class Jobs:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._turns: dict[str, threading.Lock] = defaultdict(threading.Lock)
        self._workers: dict[str, Worker] = {}
        self._jobs: dict[str, Job] = {}
        self._is_closed = False

    def run(self, lane: str, work: Callable[..., T], *given: Any) -> T:
        """Waits for quick work, and raises what it refused."""
        job = self._begin(Job(lane), work, given, lambda result: result)
        if not job.ended.wait(_PATIENCE) and self.cancel(job):
            message = f"this was stopped after {_PATIENCE} seconds; `pnp check` may say why"
            raise refusal(Path("pnp"), message)
        job.ended.wait()
        if job.state != "done":
            raise InputError(*job.problems)
        result: T = job.result
        return result

    def start(
        self,
        lane: str,
        work: Callable[..., T],
        *given: Any,
        then: Callable[[T], Any] = lambda result: result,
    ) -> dict[str, str]:
        """Returns what a route answers with, for the page to follow.

        `then` runs in the studio unless the job was cancelled, so it is the place to write files.
        It has no request. What it returns is the job's result: JSON, or `Made`.
        """
        job = Job(lane)
        with self._lock:
            ended = [old for old in self._jobs.values() if old.lane == lane and old.ended.is_set()]
            for old in ended[:-_KEPT]:
                del self._jobs[old.id]
            self._jobs[job.id] = job
        return {"job": self._begin(job, work, given, then).id}

    def find(self, id: str) -> Job | None:
        return self._jobs.get(id)

    def cancel(self, job: Job) -> bool:
        with self._lock:
            if job.state != "running":
                return False
            job.state = "cancelled"
            if job.worker:
                job.worker.stop()
            return True

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for worker in self._workers.values():
                worker.stop()

    def _begin(self, job: Job, *task: Any) -> Job:
        with self._lock:
            turn = self._turns[job.lane]

        def do() -> None:
            try:
                with turn:
                    self._do(job, *task)
            except InputError as error:
                job.problems = error.problems
            finally:
                with self._lock:
                    job.state = "failed" if job.state == "running" else job.state
                job.ended.set()

        threading.Thread(target=do, daemon=True).start()
        return job

    def _do(
        self, job: Job, work: Callable[..., Any], given: tuple[Any, ...], then: Callable[..., Any]
    ) -> None:
        with self._lock:
            if job.state != "running" or self._is_closed:
                return
            if job.lane not in self._workers or not self._workers[job.lane].is_alive:
                self._workers[job.lane] = Worker()
            job.worker = worker = self._workers[job.lane]
        try:
            result = worker.call(work, given, lambda step: setattr(job, "step", step))
        finally:
            with self._lock:
                job.worker = None
        with self._lock:
            if job.state == "running":
                job.result = then(result)
                job.state = "done"

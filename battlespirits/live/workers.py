"""Numbered jobs spread over processes, which stop at once and quietly when their results are not wanted."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from battlespirits.errors import WordedError
from battlespirits.text.phrase import Lang
from battlespirits.text.simulation import WORKER_LOST

T = TypeVar("T")

_MOST_WORKERS = 60  # Windows cannot wait on more
_AHEAD = 2  # jobs that a worker holds, so that it never waits for the next
_PATIENCE = 0.05  # seconds between two looks at whether results are still wanted


class WorkerLost(WordedError):
    def word(self, lang: Lang) -> str:
        return WORKER_LOST(lang)


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C until the block is done, here and in any process that it starts."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
    # A new process inherits the mask but not the handler. Windows has no mask.
    set_mask = getattr(signal, "pthread_sigmask", None)
    mask = set_mask(signal.SIG_BLOCK, {signal.SIGINT}) if set_mask else None
    try:
        yield
    finally:
        if set_mask:
            set_mask(signal.SIG_SETMASK, mask)
        signal.signal(signal.SIGINT, before)
    if caught:
        signal.raise_signal(signal.SIGINT)


def in_parallel(
    job: Callable[[int], T], count: int, jobs: int, wanted: Callable[[], bool] = lambda: True
) -> Generator[T, None, None]:
    """The results of `job(0)` to `job(count - 1)`, as they finish. Close it to stop the workers.

    Another thread cannot close it while it waits, so it also ends as soon as they are no longer `wanted`.
    Numbers are handed out one at a time, so memory does not grow with `count`, as it does with a pool's map.
    """
    workers = min(jobs, count, _MOST_WORKERS)
    if workers <= 1:
        # Not `map`, which would take a job's StopIteration for the end.
        yield from (job(number) for number in takewhile(lambda _: wanted(), range(count)))
        return
    # The one start method that every system has, and that is safe beside threads.
    context = multiprocessing.get_context("spawn")
    processes, pipes = [], []
    try:
        for _ in range(workers):
            ours, theirs = context.Pipe()
            pipes.append(ours)
            process = context.Process(target=_work, args=(job, theirs), daemon=True)
            with uninterrupted():
                process.start()
                processes.append(process)
            theirs.close()
        yield from _collect(pipes, count, wanted)
    finally:
        with uninterrupted():
            for process in processes:
                process.terminate()
            for process in processes:
                process.join()
            for pipe in pipes:
                pipe.close()


def _collect(pipes: list[Any], count: int, wanted: Callable[[], bool]) -> Iterator[Any]:
    numbers = iter(range(count))
    idle = deque(pipes * _AHEAD)
    finished = 0
    while finished < count and wanted():
        try:
            while idle and (number := next(numbers, None)) is not None:
                idle.popleft().send(number)
            if not (ready := wait(pipes, _PATIENCE)):
                continue
            pipe: Any = ready[0]
            result, error = pipe.recv()
        except (EOFError, OSError):
            raise WorkerLost from None
        if error is not None:
            raise error
        idle.append(pipe)
        finished += 1
        yield result


def _work(job: Callable[[int], object], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the terminal sends it to us too, but the parent decides
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            number = pipe.recv()
            try:
                answer: tuple[object, Exception | None] = job(number), None
            except Exception as error:
                error.add_note(f"in job {number}:\n{traceback.format_exc()}")
                answer = None, error
            pipe.send(answer)

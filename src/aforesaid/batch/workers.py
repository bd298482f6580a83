"""Rendering chunks in several processes, in order.

Each worker has a pipe of its own and takes every n-th chunk. A full pipe holds the reader back, so memory
is bounded; and a worker leaves when its pipe closes, so none outlives a parent that is killed.
"""

import gc
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from itertools import cycle
from multiprocessing.connection import Connection
from typing import Any, Protocol, TypeVar

from aforesaid.errors import AforesaidError

_Chunk = TypeVar("_Chunk", contravariant=True)
_Rendered = TypeVar("_Rendered", covariant=True)


class Renderer(Protocol[_Chunk, _Rendered]):
    """It is pickled once for each worker."""

    def render_chunk(self, chunk: _Chunk) -> _Rendered: ...


_THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def use_one_blas_thread() -> None:
    """Idle BLAS threads spin on other workers' cores. Call this before NumPy is imported."""
    for setting in _THREAD_SETTINGS:
        os.environ.setdefault(setting, "1")


def render_chunks(
    renderer: Renderer[_Chunk, _Rendered], chunks: Iterable[_Chunk], *, workers: int
) -> Generator[_Rendered, None, None]:
    if workers == 1:
        yield from map(renderer.render_chunk, chunks)
        return
    context = multiprocessing.get_context("spawn")
    connections, processes = [], []
    try:
        # Workers inherit this, so that Ctrl-C reaches the parent alone, even while they start.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(workers):
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
                theirs.close()
                connections.append(ours)
                processes.append(process)
        except OSError as error:
            raise AforesaidError(f"Cannot start {workers} workers: {error.strerror}. Lower --jobs.") from None
        finally:
            signal.signal(signal.SIGINT, handler)
        yield from _exchange(pickle.dumps(renderer), chunks, connections)
    finally:
        for process in processes:
            process.kill()
            process.join()


def _exchange(
    renderer: bytes, chunks: Iterable[object], connections: Sequence[Connection]
) -> Generator[Any, None, None]:
    faults: list[Exception] = []

    def feed() -> None:
        turns = cycle(connections)
        connection = next(turns)
        try:
            for each in connections:
                each.send_bytes(renderer)
            for chunk in chunks:
                connection.send(chunk)
                connection = next(turns)
        except Exception as error:
            faults.append(error)
        with suppress(OSError):
            connection.send(None)

    # In a thread, so that results are written while the input is awaited.
    threading.Thread(target=feed, daemon=True).start()
    for connection in cycle(connections):
        try:
            rendered = connection.recv()
        except (EOFError, OSError):
            raise _worker_stopped() from None
        if isinstance(rendered, AforesaidError):
            raise rendered
        if rendered is None:
            break
        yield rendered
    if faults:
        raise _worker_stopped() if isinstance(faults[0], ConnectionError) else faults[0]


def _worker_stopped() -> AforesaidError:
    return AforesaidError(
        "A worker stopped, perhaps for lack of memory. Lower --jobs; `batch --out` goes on with --resume."
    )


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        try:
            gc.disable()
            renderer: Renderer[object, object] = pickle.loads(connection.recv_bytes())
        except AforesaidError as error:
            connection.send(error)
            return
        gc.freeze()  # the model and the catalogue are never garbage
        gc.enable()
        while (chunk := connection.recv()) is not None:
            connection.send(renderer.render_chunk(chunk))
        connection.send(None)

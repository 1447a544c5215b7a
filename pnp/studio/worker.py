"""A process that does the studio's work, so that it can be stopped, or crash, by itself."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from pnp.errors import InputError, UnsoundError, refusal
from pnp.progress import Progress


class Worker:
    """It stays for the next call, with all that it has imported."""

    def __init__(self) -> None:
        os.environ["PYTHONSAFEPATH"] = "1"  # or it would import from the game's folder as it starts
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=[theirs], daemon=True)
        self._process.start()
        theirs.close()

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def call(self, work: Callable[..., Any], given: tuple[Any, ...], progress: Progress) -> Any:
        try:
            self._pipe.send((work, given))
            while (answer := self._pipe.recv())[0] == "step":
                progress(answer[1])
        except (EOFError, OSError):
            self.stop()
            message = "the work stopped short, perhaps for lack of memory; try again"
            raise refusal(Path("pnp"), message) from None
        if answer[0] == "refused":
            raise InputError(*answer[1])
        return answer[1]

    def stop(self) -> None:
        if sys.platform != "win32" and self._process.pid and self.is_alive:
            with suppress(OSError):  # it has no group until it has started
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.join()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setsid()  # so that what it starts is stopped with it
    threading.Thread(target=_end_with_the_studio, daemon=True).start()
    gc.set_threshold(1_000_000)  # as for the commands; garbage is looked for when there is time
    with suppress(EOFError, OSError):
        while True:
            work, given = pipe.recv()
            pipe.send(_answer(work, given, lambda step: pipe.send(("step", step))))
            if not pipe.poll(2):
                gc.collect()


def _answer(work: Callable[..., Any], given: Any, progress: Progress) -> tuple[str, Any]:
    try:
        return "done", work(progress, *given)
    except (InputError, UnsoundError) as error:
        return "refused", error.problems
    except Exception as error:
        traceback.print_exc()
        message = f"pnp itself went wrong ({type(error).__name__}); the terminal has the details"
        return "refused", refusal(Path("pnp"), message).problems


def _end_with_the_studio() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

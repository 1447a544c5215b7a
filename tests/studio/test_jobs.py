import os
import time
from contextlib import closing

import pytest

from pnp.errors import InputError
from pnp.studio.jobs import Jobs

pytestmark = pytest.mark.slow


def process_id(_):
    return os.getpid()


def endless(progress):
    progress("going round")
    while True:
        time.sleep(1)


def crash(_):
    os._exit(9)


def test_cancelling_stops_the_process_and_nothing_is_written():
    with closing(Jobs()) as jobs:
        first, written = jobs.run("lane", process_id), []
        job = jobs.find(jobs.start("lane", endless, then=written.append)["job"])
        while job.step != "going round":
            assert not job.ended.wait(0.01)
        assert jobs.cancel(job) and job.ended.wait(30)
        assert (job.state, written) == ("cancelled", [])
        with pytest.raises(ProcessLookupError):
            os.kill(first, 0)
        with pytest.raises(InputError, match="stopped short"):
            jobs.run("lane", crash)
        assert jobs.run("lane", process_id) == jobs.run("lane", process_id) != first

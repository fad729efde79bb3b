import asyncio
import os
import time
from functools import partial

import pytest

from hearts_edu.rooms.worker import EngineProcess, Job, Worker


@pytest.fixture
def engine():
    process = EngineProcess()
    yield process
    process.close()


def test_one_queue_does_not_wait_for_the_other(engine):
    async def ask():
        loop, answers = asyncio.get_running_loop(), asyncio.Queue()
        coach, bots = Worker(loop, engine), Worker(loop, engine)
        coach.submit(Job(partial(time.sleep, 600), answers.put_nowait))
        bots.submit(Job(partial(str, "first"), answers.put_nowait))
        bots.submit(Job(partial(str, "unwanted"), answers.put_nowait, lambda: False))
        bots.submit(Job(partial(str, "slow"), answers.put_nowait))
        bots.submit(Job(partial(str, "urgent"), answers.put_nowait), slow=False)
        found = [(await answers.get()).result() for _ in range(3)]
        coach.close()
        return found

    assert asyncio.run(asyncio.wait_for(ask(), 60)) == ["first", "urgent", "slow"]


def test_it_goes_on_after_a_refusal_a_fault_and_its_own_death(engine):
    first = engine.start(os.getpid).result(60)
    assert first != os.getpid() and engine.start(partial(print, "noise", flush=True)).result(60) is None
    with pytest.raises(ValueError, match="invalid literal"):
        engine.start(partial(int, "x")).result(60)
    for fault in (partial(divmod, 1, 0), lambda: "can't be pickled", partial(os._exit, 1)):
        with pytest.raises(RuntimeError):
            engine.start(fault).result(60)
    assert engine.start(os.getpid).result(60) != first

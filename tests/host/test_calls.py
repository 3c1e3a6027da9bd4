import asyncio
import gc

from llm_town.errors import TownError
from llm_town.host.calls import CallLog
from llm_town.models import Completion, Message, Request


class Failing:
    name = "failing"

    async def complete(self, request):
        await asyncio.sleep(0.01)
        raise TownError("the endpoint is down")


def test_a_call_that_fails_when_nobody_waits_prints_no_traceback(caplog):
    async def drop_a_call():
        log = CallLog([], write=print)
        waiter = asyncio.create_task(log.call(Failing(), None, "Ada", "1/floor/Ada/1", "play"))
        await asyncio.sleep(0)
        waiter.cancel()
        await asyncio.sleep(0.05)
        await log.close()

    asyncio.run(drop_a_call())
    gc.collect()
    assert "never retrieved" not in caplog.text


def test_a_request_keeps_the_digest_of_the_first_release_or_a_resumed_game_would_pay_twice():
    class Echo:
        name = "echo"

        async def complete(self, request):
            return Completion(text="Hi.")

    calls = []
    request = Request(messages=(Message("user", "Zoë?"),), max_tokens=9, temperature=0.5, seed=1)
    asyncio.run(CallLog([], calls.append).call(Echo(), request, "Ada", "1/floor/Ada/1", "play"))
    assert calls[0].digest == "50aac596a369d778"

import asyncio
import inspect

import pytest

from tests.web.inside import hurried


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """An `async` test runs on the hurrying clock."""
    if inspect.iscoroutinefunction(test := pyfuncitem.obj):
        hurried(test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}))
        return True
    return None


@pytest.fixture(autouse=True)
def one_clock(monkeypatch):
    """The session measures its waits on whichever clock the test runs."""
    monkeypatch.setattr("llm_town.host.session.monotonic", lambda: asyncio.get_running_loop().time())

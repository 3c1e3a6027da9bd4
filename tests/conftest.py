import signal

import pytest

# A script's background job ignores Ctrl-C, and so would every command that a test starts and interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def own_folders(tmp_path_factory, monkeypatch):
    """No test reads the developer's key, settings or models, or adds to their saved games."""
    home = tmp_path_factory.mktemp("home")
    (home / "settings.toml").touch()
    monkeypatch.setenv("LLM_TOWN_SETTINGS", str(home / "settings.toml"))
    monkeypatch.setenv("LLM_TOWN_GAMES", str(home / "games"))
    monkeypatch.setenv("LLM_TOWN_CACHE", str(home / "cache"))
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)

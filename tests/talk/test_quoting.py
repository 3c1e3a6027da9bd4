import sys

import pytest

from llm_town.talk.quoting import command_line, disarmed


def test_only_what_a_terminal_would_obey_is_disarmed():
    harmless = "Stay\xa0calm,\u3000美咲 👩\u200d🌾\n\tand wait."
    assert disarmed(f"{harmless}\x1b[2J\r\u202e\ud800") == f"{harmless}?[2J???"


@pytest.mark.parametrize(
    ("system", "typed"),
    [("linux", r"resume 'C:\My games\a' 'C:\b'"), ("win32", r'resume "C:\My games\a" C:\b')],
)
def test_a_command_is_quoted_for_the_shell_of_this_system(monkeypatch, system, typed):
    monkeypatch.setattr(sys, "platform", system)
    assert command_line(["resume", r"C:\My games\a", r"C:\b"]) == typed

"""The command, and its routes under made-up requests."""

import asyncio
import signal
import subprocess
import sys

import pytest

from llm_town.cli import main
from tests.web.served import Server, join, open_room


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--set", "english=easy"], "english"),
        (["--port", "70000"], "cannot listen"),
        (["--model", "bot:x"], "unknown bot"),
        (["--url", "town", "--port", "0"], "--url"),
    ],
)
def test_a_mistake_is_told_before_anything_is_served(capsys, flags, cause):
    assert main(["serve", *flags]) == 2
    assert cause in capsys.readouterr().err


def test_it_keeps_to_this_computer_and_to_itself_and_stops_with_a_screen_open(tmp_path, monkeypatch, capsys):
    async def stop(server):
        host = await open_room(server.wire(), server.key)
        async for _ in host.wire.stream(f"/api/rooms/{host.code}/events", host.token):
            server.process.send_signal(signal.SIGINT)

    with Server(tmp_path) as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert "Only this computer can reach it" in server.greeting
        monkeypatch.setenv("LLM_TOWN_GAMES", str(tmp_path))
        assert main(["serve", "--port", "0"]) == 1
        assert "another `llm-town serve`" in capsys.readouterr().err
        asyncio.run(stop(server))
        assert server.process.wait(30) == 0


@pytest.mark.parametrize("who", ["host", "seat"])
def test_schemathesis_finds_no_server_error(tmp_path, who):
    async def prepare(wire, key):
        host = await open_room(wire, key, part="player", name="Bo", seconds=1, speed="instant", seats=6)
        person = await join(wire, host.code, "Ada")
        await host.call("POST", "/deal", {})
        following = asyncio.create_task(person.follow())
        await person.scene("speech")
        following.cancel()
        return {"host": host, "seat": person}[who]

    with Server(tmp_path / "games") as server:
        screen = asyncio.run(prepare(server.wire(), server.key))
        # The real code, or nearly every request would stop at the door. The stream never ends.
        (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.code" = "{screen.code}"\n')
        flags = "--checks not_a_server_error --seed 1 --max-examples 15 --phases fuzzing --workers 1"
        left_out = ["--exclude-operation-id-regex", "^(follow|close_the_room)"]
        command = ["schemathesis.cli", "run", f"{server.url}/openapi.json", *flags.split(), *left_out]
        command += [
            "--header",
            f"Authorization: Bearer {screen.token}",
            *["--exclude-tag", "host"] * (who == "seat"),
        ]
        done = subprocess.run([sys.executable, "-m", *command], cwd=tmp_path, capture_output=True, text=True)
        asyncio.run(screen.call("PUT", "/portrait", {"number": 1}))  # the token worked to the end
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Unmatched filters" not in done.stdout
    print(done.stdout)

"""What a model's name stands for. Nothing here touches the network."""

import hashlib
import os
import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from llm_town.errors import UsageError
from llm_town.models.settings import RESERVED_NAMES, Endpoint, Settings, cache_folder, tidy_address

DEFAULT_HUB_ID = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
VOICE = "local:town-voice"
"""The small model that was trained to speak and narrate at this table, and can do nothing else."""
VOICE_BASE = "HuggingFaceTB/SmolLM2-360M-Instruct"
VOICE_DOWNLOAD = "0.7 GB"
VOICE_ADAPTER = Path(__file__).parent / "embedded" / "voice.safetensors"
OPENAI = "https://api.openai.com/v1"
MAX_NAME_LENGTH = 1000
LARGE_BILLIONS = 3

_HUB_ID = re.compile(r"\w[\w.-]{0,95}/\w[\w.-]{0,95}(?<!\.gguf)(?::[\w.-]{1,96})?", re.ASCII)
_BILLIONS = re.compile(r"(?<![\d.])(\d{1,3}(?:\.\d)?)b(?![a-z])", re.IGNORECASE)
_PLACE = re.compile(r"^(?:[\w.-]{2,}:)?(?=[/\\~.]|[A-Za-z]:[/\\])")


@dataclass(frozen=True, slots=True)
class Local:
    """Weights for the embedded runtime: on disk, or on the hub as `OWNER/NAME[:QUANTISATION]`."""

    source: Path | str
    adapter: Path | None = None
    """LoRA weights, which are merged in when the model is converted."""

    @property
    def gguf(self) -> Path:
        """The file that the runtime loads. It exists only once it is whole."""
        if self.adapter:
            return cache_folder() / "models" / f"{self.adapter.stem}-{_digest(self.adapter)}.gguf"
        if isinstance(self.source, str):
            whole = cache_folder() / "models" / f"{re.sub('[/:]', '--', self.source.casefold())}.gguf"
            return min(whole.with_suffix(".parts").rglob("*.gguf"), default=whole)
        if self.source.is_file():
            return self.source
        # A folder's conversion is made anew when its files change.
        files = sorted([*self.source.glob("*.safetensors"), *self.source.glob("*.json")])
        state = [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files if file.exists()]
        digest = hashlib.sha256(ascii(state).encode()).hexdigest()[:12]
        return cache_folder() / "models" / f"{self.source.name[:80]}-{digest}.gguf"


@cache
def _digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()[:12]


@dataclass(frozen=True, slots=True)
class Remote:
    endpoint: Endpoint
    model: str


def resolve(name: str, settings: Settings, base_url: str | None) -> Local | Remote:
    if not name.strip() or not name.isprintable() or len(name) > MAX_NAME_LENGTH:
        raise UsageError(f"{name[:80]!r} is not a model's name")
    if local := _local(name):
        return local
    if "://" in name:
        raise UsageError("a model's name is not an address: give the address with --base-url")
    head, colon, model = name.partition(":")
    if head.casefold() == "bot":
        raise UsageError(f"{name!r} is a bot, and a language model is needed here")
    if colon and head.casefold() in settings.endpoints:
        endpoint = settings.endpoints[head.casefold()]
        if not model:
            raise UsageError(f"{name!r} names no model: write {head}:MODEL")
    else:
        endpoint, model = _default_endpoint(name, settings, base_url), name
    _check_key(endpoint)
    return Remote(endpoint.for_model(model), model)


def public_name(name: str) -> str:
    """The name with any path cut down to its last part. Such a name cannot be opened again."""
    head, _, source = name.partition(":")
    if head.casefold() == "local" and source and not (is_voice(name) or _is_hub_id(source)):
        return f"{head}:.../{_last_part(source)}"
    if "://" in name:
        return f".../{_last_part(name.partition('?')[0]).rpartition('@')[2]}"
    if place := _PLACE.match(name):
        return f"{place[0]}.../{_last_part(name)}"
    return name


def is_voice(name: str) -> bool:
    return name.casefold() == VOICE


def is_large(name: str) -> bool:
    """Whether its name, like "Qwen3-8B", gives a model enough weights to play without a shortlist."""
    return any(float(size) >= LARGE_BILLIONS for size in _BILLIONS.findall(_last_part(name)))


def is_downloaded(name: str) -> bool:
    """Whether opening this model would fetch nothing."""
    local = _local(name)
    return local is None or isinstance(local.source, Path) or local.gguf.exists()


def _last_part(path: str) -> str:
    return re.split(r"[/\\]", path.rstrip("/\\"))[-1]


def _is_hub_id(source: str) -> bool:
    return bool(_HUB_ID.fullmatch(source)) and not os.path.exists(source)  # noqa: PTH110 (never raises)


def _local(name: str) -> Local | None:
    head, colon, source = name.partition(":")
    if head.casefold() != "local":
        return None
    if not colon:
        return Local(DEFAULT_HUB_ID)
    if is_voice(name):
        return Local(VOICE_BASE, VOICE_ADAPTER)
    if not source:
        raise UsageError("'local:' names no model: write local, local:OWNER/NAME or local:PATH")
    if _is_hub_id(source):
        return Local(source)
    try:
        return Local(_weights_at(Path(source).expanduser().absolute()))
    except FileNotFoundError:
        raise UsageError(f"no model at {source}: it is no file, folder or hub id (OWNER/NAME)") from None
    except (OSError, RuntimeError) as error:
        raise UsageError(f"cannot read the model at {source}: {getattr(error, 'strerror', error)}") from None


def _weights_at(path: Path) -> Path:
    """A GGUF file, or a folder of safetensors."""
    if path.suffix == ".safetensors" and path.is_file():
        path = path.parent
    if not path.is_dir():
        with path.open("rb") as file:
            if file.read(4) != b"GGUF":
                raise UsageError(f"{path} is not a GGUF file")
        return path
    if any(path.glob("*.safetensors")):
        return path.resolve()
    found = sorted(path.glob("*.gguf"))
    if len(found) != 1:
        raise UsageError(f"{path} holds no safetensors and {len(found)} GGUF files: name one model")
    return _weights_at(found[0])


def _default_endpoint(name: str, settings: Settings, base_url: str | None) -> Endpoint:
    address = base_url or os.environ.get("OPENAI_BASE_URL")
    head, colon, rest = name.partition(":")
    close = get_close_matches(head.casefold(), [*RESERVED_NAMES, *settings.endpoints], n=1, cutoff=0.75)
    # An endpoint may well serve a `local-model` or a `llama3:8b`, but hardly a `locl`.
    if close and (not address or (close == ["local"] and len(head) <= 6)):
        meant = close[0] + (colon + rest or ("" if close == ["local"] else ":NAME"))
        raise UsageError(f"unknown model {name!r}. Did you mean {meant!r}?")
    if not address:
        # Only OpenAI's fine-tuned models have a colon. Any other was meant for some other place.
        if not os.environ.get("OPENAI_API_KEY", "").strip() or (colon and head != "ft"):
            named = "".join(f", {endpoint}:MODEL" for endpoint in settings.endpoints)
            raise UsageError(
                f"unknown model {name!r}: no endpoint is named for it. Give --base-url, set "
                f"OPENAI_API_KEY for a model of OpenAI's, or use local, local:OWNER/NAME, local:PATH{named}."
            )
        address = OPENAI
    try:
        address = tidy_address(address)
    except ValueError as error:
        raise UsageError(f"{'--base-url' if base_url else 'OPENAI_BASE_URL'}: {error}") from None
    for endpoint in settings.endpoints.values():
        if endpoint.base_url == address:
            return endpoint
    has_key = bool(os.environ.get("OPENAI_API_KEY", "").strip())
    return Endpoint(base_url=address, key_variable="OPENAI_API_KEY" if has_key else None)


def _check_key(endpoint: Endpoint) -> None:
    if endpoint.key_variable is None:
        return
    if not endpoint.key:
        raise UsageError(f"{endpoint.key_variable} is not set, and should hold the key for {endpoint.place}")
    if not re.fullmatch(r"[!-~]+", endpoint.key):
        raise UsageError(f"{endpoint.key_variable} holds a space or some other character that no key has")

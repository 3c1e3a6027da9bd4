"""Prompt packs: folders of Jinja2 templates, rendered in its sandbox.

A pack holds only the templates that it changes. The rest come from the pack that its `pack.toml` says it
`extends`, and in the end from the default pack.
"""

import traceback
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from llm_town.errors import UsageError, unknown
from llm_town.files import read_text, shipped, user_path
from llm_town.forms import Form, read_form
from llm_town.talk.judge import listed
from llm_town.talk.quoting import quoted

DEFAULT = "default"
MAX_DEPTH = 16
MAX_TEMPLATES = 256
MAX_RENDERED = 1 << 20


class Manifest(Form):
    extends: str = DEFAULT
    description: str = ""


class Pack:
    def __init__(self, name: str, files: dict[str, Path]) -> None:
        self.name = name
        self._files = files
        self.sources = {template: read_text(path) for template, path in files.items()}
        self._jinja = ImmutableSandboxedEnvironment(
            loader=FunctionLoader(self._load), undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
        )
        self._jinja.filters |= {"quoted": quoted, "listed": listed}
        for template, path in files.items():
            try:
                self._jinja.get_template(template)
            except TemplateSyntaxError as error:
                raise UsageError(f"{path}, line {error.lineno}: {error.message}") from None
            except (RecursionError, SyntaxError, MemoryError):  # as Python compiles what Jinja made of it
                raise UsageError(f"{path} is nested too deeply") from None
            except Exception as error:
                raise UsageError(f"{path}: {error}") from None

    @cached_property
    def hashes(self) -> dict[str, str]:
        """Of each template's text, so line endings do not count."""
        return {name: sha256(text.encode()).hexdigest()[:12] for name, text in sorted(self.sources.items())}

    @cached_property
    def hash(self) -> str:
        return sha256(repr(self.hashes).encode()).hexdigest()[:12]

    def render(self, template: str, **context: object) -> str:
        """`template` is a file's name without `.j2`."""
        text = ""
        try:
            for piece in self._jinja.get_template(f"{template}.j2").generate(context):
                text += piece
                if len(text) > MAX_RENDERED:
                    raise ValueError(f"the prompt is longer than the limit of {MAX_RENDERED} characters")
        except TemplateNotFound as error:
            missing = unknown("template", str(error.name), self._files)
            raise UsageError(f"{self._place(error, template)}: it includes or extends an {missing}") from None
        except Exception as error:  # a template can raise whatever Python can
            raise UsageError(
                f"{self._place(error, template)}: {str(error) or type(error).__name__}"
            ) from None
        return text.strip()

    def _load(self, template: str) -> tuple[str, str, None] | None:
        name = template.casefold()
        return (self.sources[name], str(self._files[name]), None) if name in self._files else None

    def _place(self, error: Exception, template: str) -> str:
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            if "__jinja_exception__" in frame.f_globals:
                return f"{frame.f_code.co_filename}, line {line}"
        return str(self._files[f"{template}.j2"])


@cache
def default_pack() -> Pack:
    return Pack(DEFAULT, _templates(shipped("prompts") / DEFAULT))


def load_pack(where: str | Path | None, beside: Path = Path()) -> Pack:
    """The pack in this folder, relative to `beside`, or the shipped one of this name."""
    if where is None:
        return default_pack()
    chain = [_find(str(where), beside)]
    while chain[-1] != shipped("prompts") / DEFAULT:
        if len(chain) > MAX_DEPTH:
            raise UsageError(f"{chain[0]} extends itself, or more than {MAX_DEPTH} packs")
        manifests = [path for path in chain[-1].iterdir() if path.name.casefold() == "pack.toml"]
        manifest = read_form(manifests[0], Manifest) if manifests else Manifest()
        chain.append(_find(manifest.extends, chain[-1]))
    files = _templates(chain.pop())
    known = list(files)
    for folder in reversed(chain):
        own = _templates(folder)
        for name, path in own.items():
            # A misspelt name would change nothing, silently. Parts meant for `include` begin with `_`.
            if name not in known and not path.name.startswith("_"):
                raise UsageError(f"{folder}: {unknown('template', name, known)}")
        files |= own
    return Pack(chain[0].resolve().name if chain else DEFAULT, files)


def _find(name: str, beside: Path) -> Path:
    packs = {path.parent.name: path.parent for path in sorted(shipped("prompts").glob("*/pack.toml"))}
    folder = beside / user_path(name.replace("\\", "/"))
    if name == DEFAULT or (name in packs and not folder.is_dir()):
        return packs[name]
    if not folder.is_dir():
        raise UsageError(f"there is no prompt pack at {folder}. The shipped packs are: {', '.join(packs)}.")
    if not _templates(folder):
        raise UsageError(f"{folder} is no prompt pack: it holds no .j2 template")
    return folder


def _templates(folder: Path) -> dict[str, Path]:
    paths = sorted(p for p in (*folder.glob("*.[jJ]2"), *folder.glob("*/*.[jJ]2")) if p.name[0] != ".")
    if len(paths) > MAX_TEMPLATES:
        raise UsageError(f"{folder} holds more than {MAX_TEMPLATES} templates")
    return {path.relative_to(folder).as_posix().casefold(): path for path in paths}

"""The parts that only some researchers install."""

from llm_town.errors import UsageError


def missing_extra(what: str, extra: str) -> UsageError:
    return UsageError(
        f'{what} needs the `{extra}` extra: in LLM Town\'s folder, run pip install ".[{extra}]"'
    )

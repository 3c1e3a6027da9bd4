"""The embedded reader's word pieces. Being numbered by frequency, they also say what is a common word."""

from functools import cache
from pathlib import Path

from sentencepiece import SentencePieceProcessor

WEIGHTS = Path(__file__).parent / "weights"
WORD_START = "▁"


def encode(text: str) -> list[int]:
    ids: list[int] = _pieces().encode(text)
    return ids


@cache
def piece_id(piece: str) -> int:
    id: int = _pieces().piece_to_id(piece)
    return id


def rank(word: str) -> int:
    """Its place among words by frequency. One that has no piece of its own comes after them all."""
    id: int = _pieces().piece_to_id(WORD_START + word)
    return len(_pieces()) if _pieces().is_unknown(id) else id


def is_among_commonest(word: str, count: int) -> bool:
    return rank(word) < min(count, len(_pieces()))


@cache
def _pieces() -> SentencePieceProcessor:
    return SentencePieceProcessor(model_proto=(WEIGHTS / "pieces.model").read_bytes())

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


def is_among_commonest(word: str, count: int) -> bool:
    rank: int = _pieces().piece_to_id(WORD_START + word)
    return rank < count and not _pieces().is_unknown(rank)


@cache
def _pieces() -> SentencePieceProcessor:
    return SentencePieceProcessor(model_proto=(WEIGHTS / "pieces.model").read_bytes())

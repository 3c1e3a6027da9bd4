"""The base model's word pieces, cut down to the commonest in lower case. Most of its size is in the rest."""

import json
import re

from sentencepiece.sentencepiece_model_pb2 import ModelProto
from transformers import AutoTokenizer

from llm_town.talk.english.passages import SPEAKER, STAND_INS
from llm_town.talk.english.vocabulary import WEIGHTS, WORD_START

BASE = "cross-encoder/nli-deberta-v3-xsmall"
SIZE = 28_000
SPECIAL = ("[PAD]", "[CLS]", "[SEP]", "[UNK]")
# Rare in the base model's reading, and not at our table.
JARGON = """mafia godmother godfather porky mobster werewolf scum seer villager villagers nsa snowden eff
    lynch lynched lynching seance alibi vouch accuser rendition medic sus townsfolk healer"""


def kept_pieces() -> dict[int, tuple[str, float]]:
    """Each piece with its score, by its number in the base model."""
    pieces = json.loads(AutoTokenizer.from_pretrained(BASE).backend_tokenizer.to_str())["model"]["vocab"]
    plain = [id for id, (piece, _) in enumerate(pieces) if re.fullmatch(r"▁?[!-/:-@\[-~]*|▁?\d", piece)]
    needed = {*SPECIAL, *(WORD_START + word for word in (SPEAKER, *STAND_INS, *JARGON.split()))}
    wanted = {id for id, (piece, _) in enumerate(pieces) if piece in needed}
    wanted |= {id for id in plain if len(pieces[id][0]) == 1}
    return {id: tuple(pieces[id]) for id in sorted(wanted | set(plain[:SIZE]))}


def write_pieces() -> None:
    model, kinds = ModelProto(), ModelProto.SentencePiece
    model.normalizer_spec.name = "identity"
    for piece, score in kept_pieces().values():
        kind = kinds.UNKNOWN if piece == "[UNK]" else kinds.CONTROL if piece in SPECIAL else kinds.NORMAL
        model.pieces.add(piece=piece, score=score, type=kind)
    (WEIGHTS / "pieces.model").write_bytes(model.SerializeToString())

"""A speech as the network is shown it, in training and in play alike.

Everything is in lower case but the players, who get stand-in names in the order in which they come up. So any
name reads as well as any other. A long speech is cut into passages that overlap by a sentence, which keeps
the time linear.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from llm_town.talk.english.names import mentions
from llm_town.talk.english.text import folded, sentence_spans, tidy
from llm_town.talk.english.vocabulary import WORD_START, encode, piece_id

MAX_TOKENS = 128
SPEAKER = "Pat"
STAND_INS = (
    *("Alex", "Sam", "Jordan", "Taylor", "Casey", "Morgan", "Robin", "Jamie", "Riley", "Quinn"),
    *("Kelly", "Leslie", "Terry", "Dana", "Lee", "Chris", "Kim", "Tracy", "Avery", "Shannon"),
    *("Cameron", "Jesse", "Blake", "Charlie", "Ashley", "Lindsay", "Courtney", "Dale", "Kerry", "Logan"),
)
# The network has no word pieces for these, and players give results with them.
_SIGNS = str.maketrans(dict.fromkeys("✅✔✓🟢👍", " (good) ") | dict.fromkeys("❌✗✘🔴👎", " (bad) "))


@dataclass(frozen=True, slots=True)
class Token:
    id: int
    sentence: str
    """The one that it comes from, as it was typed."""
    player: str | None = None


Passage = list[Token]


def passages(text: str, speaker: str, names: Sequence[str], to: str | None = None) -> Iterator[Passage]:
    """`to` is who "you" means when no name says otherwise."""
    held: list[Passage] = []
    for sentence in _sentences(tidy(text), names):
        if held and sum(map(len, held)) + len(sentence) > MAX_TOKENS:
            yield _framed(held, speaker, to)
            held = held[-1:] if len(held[-1]) + len(sentence) <= MAX_TOKENS else []
        held.append(sentence)
    if held:
        yield _framed(held, speaker, to)


def _sentences(text: str, names: Sequence[str]) -> Iterator[Passage]:
    found = mentions(text, names)
    ahead = found[::-1]
    for start, end in sentence_spans(text, [(mention.start, mention.end) for mention in found]):
        typed, pieces, players = text[start:end].strip(), [], []
        while ahead and ahead[-1].start < end:
            mention = ahead.pop()
            pieces += [folded(text[start : mention.start]), f" {SPEAKER}"]
            players.append(mention.name)
            start = mention.end
        plain = " ".join("".join([*pieces, folded(text[start:end])]).translate(_SIGNS).split())
        ids, player = encode(plain), iter(players)
        tokens = [Token(id, typed, next(player, None) if id == _id(SPEAKER) else None) for id in ids]
        yield from (tokens[cut : cut + MAX_TOKENS] for cut in range(0, len(tokens), MAX_TOKENS))


def _framed(sentences: Sequence[Passage], speaker: str, to: str | None) -> Passage:
    tokens = [token for sentence in sentences for token in sentence]
    whole = " ".join(dict.fromkeys(token.sentence for token in tokens))
    if to and to != speaker:
        tokens = [Token(_id("to"), whole), Token(0, whole, to), Token(piece_id("[SEP]"), whole), *tokens]
    others = dict.fromkeys(token.player for token in tokens if token.player not in (None, speaker))
    ids: dict[str | None, int] = {
        name: _id(STAND_INS[nth % len(STAND_INS)]) for nth, name in enumerate(others)
    }
    return [
        Token(piece_id("[CLS]"), whole),
        *(Token(ids.get(t.player, t.id), t.sentence, t.player if t.player in ids else None) for t in tokens),
        Token(piece_id("[SEP]"), whole),
    ]


def _id(word: str) -> int:
    return piece_id(WORD_START + word)

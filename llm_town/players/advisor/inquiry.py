"""What a question is after, and whom it is about. The reader's topics are too few for what people ask."""

from dataclasses import dataclass

from llm_town.players.advisor.mind import Mind
from llm_town.rules.events import Speech
from llm_town.talk.english.cues import Asking
from llm_town.talk.english.names import named as named_in


@dataclass(frozen=True, slots=True)
class Inquiry:
    asker: str
    sort: str
    named: list[str]
    """The players whom it is about, the asker too if they speak of themself."""


def understand(mind: Mind, speech: Speech) -> Inquiry:
    asking, names = Asking.within(speech.text), mind.view.names
    # "Dev lied. Why do you follow him?"
    told = named_in(speech.text, names) if asking.has_pronoun else []
    others = [name for name in named_in(asking.text, names) if name not in (mind.me, speech.speaker)]
    others = others or [name for name in told if name not in (mind.me, speech.speaker)][:1]
    named = others or [speech.speaker] * asking.is_about_asker

    sort, topic = asking.sort, speech.asks.topic if speech.asks else "other"
    if sort != "formula" and not others and asking.compares_claims and (rivals := _rivals(mind)):
        sort, named = "choice", rivals
    elif sort in ("", "suspect", "trust") and len(others) > 1 and asking.offers_choice:
        sort = "choice"
    elif (sort or topic) == "suspect" and named and not asking.wants_a_name:
        sort = "support" if sort and others else "opinion"
    elif not sort:
        sort = topic if topic != "other" else "opinion" if others else "anything"
    return Inquiry(speech.speaker, sort, named)


def _rivals(mind: Mind) -> list[str]:
    """Living players who claim the same role."""
    disputes = mind.public.proof.disputes.values()
    living = ([name for name in rivals if name not in mind.record.out] for rivals in disputes)
    return next((rivals for rivals in living if len(rivals) > 1), [])

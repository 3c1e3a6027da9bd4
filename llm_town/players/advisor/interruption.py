"""Whether to raise a hand. Every seat is asked after every speech, so this reads only the last few events."""

from llm_town.players.advisor.character import USUAL, Character
from llm_town.players.advisor.inquiry import is_for_the_table
from llm_town.players.advisor.tactics import tactics_of
from llm_town.rules.dice import Dice
from llm_town.rules.events import Speech
from llm_town.rules.view import View
from llm_town.talk.stock import is_stock

AN_EXCHANGE = 3
"""A speech, a defence and a reply."""
NEWS = ("role", "checked", "ghost", "witness")


def wants_to_cut_in(view: View, dice: Dice, character: Character = USUAL) -> bool:
    me, role = view.me, view.role
    urge = tactics_of(role).eagerness * character.temper.eagerness / len(view.names)
    for event in reversed(view.events[-AN_EXCHANGE:]):
        if not isinstance(event, Speech) or event.speaker == me:
            break
        for said in event.statements:
            if said.kind == "role" and said.value == role.id and role.night and role.side == "town":
                urge = max(urge, 0.9 if view.seated.counts[role.id] == 1 else 0)
            elif said.about == me and said.kind in ("accuse", "checked", "ghost") and said.value != "clear":
                urge = max(urge, 0.25)
        if event.occasion in ("floor", "cut_in"):
            break
    return dice.chance(urge)


def is_left_hanging(view: View) -> bool:
    """Whether the last thing said was news, a plan or a word to the table, which nobody has answered."""
    last = next((event.unadorned for event in reversed(view.today) if isinstance(event, Speech)), None)
    if last is None or last.speaker == view.me:
        return False
    is_news = any(said.kind in NEWS for said in last.statements) or last.accused
    return is_for_the_table(last, view.names) or (bool(is_news) and not is_stock(last.text, view.names))

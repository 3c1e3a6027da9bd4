"""How each arm got through its games: what fell back, what the guard changed, and what it cost."""

from llm_town.evaluation.played import Played, asked_a_model, breached, failed, fell_back, refused, slipped
from llm_town.evaluation.results import ArmResult, RuleKeeping
from llm_town.record.lines import Answered


def count_conduct(arm: ArmResult, played: Played, *, with_opponents: bool) -> None:
    for turn in played.turns if with_opponents else played.own_turns:
        _count_turn(arm, played, turn)
    polled = {call.seat for call in played.calls} & played.opinions.keys()
    arm.opponent_turns += len(polled)
    arm.opponent_fallbacks += sum(opinion.suspicion is None for opinion in played.opinions.values())
    arm.served = sorted({*arm.served, *(call.model for call in played.calls if call.seat in played.seats)})


def _count_turn(arm: ArmResult, played: Played, turn: Answered) -> None:
    if turn.reader:
        arm.readings[turn.reader] = arm.readings.get(turn.reader, 0) + 1
    if played.is_bound(turn):
        keeping = arm.roles.setdefault(played.roles[turn.seat].id, RuleKeeping())
        keeping.turns += 1
        keeping.stopped += slipped(turn)
        keeping.published += breached(turn)
    if not asked_a_model(turn):
        return
    if turn.seat in played.seats:
        arm.model_turns += 1
        arm.refusals += refused(turn)
        arm.fallbacks += failed(turn)
        arm.guard.add(turn)
    else:
        arm.opponent_turns += 1
        arm.opponent_fallbacks += fell_back(turn)
        arm.opponents_guard.add(turn)

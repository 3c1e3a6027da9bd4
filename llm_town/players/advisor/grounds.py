"""The findings against a player, as this seat would cite them."""

from dataclasses import replace
from typing import NamedTuple

from llm_town.players.advisor.mind import Mind
from llm_town.players.deduction.findings import Finding, findings
from llm_town.rules.statements import Appeal
from llm_town.talk.wording import Remark, remark

GLASS_HOUSE = 0.25
"""What is left of a charge that could be made against the speaker too."""


class Ground(NamedTuple):
    weight: float
    remark: Remark
    is_new: bool = True
    """Whether nobody has brought it up today."""


def grounds(mind: Mind, name: str, *, until: int | None = None) -> list[Ground]:
    """What this seat may cite against `name`, strongest first. `until` stops at that day's vote."""
    if until is None:
        return [_ground(mind, *it) for it in _citable(mind, mind.opinion.findings(name), mind.today.number)]
    past = (
        _ground(mind, *it) for it in _citable(mind, findings(mind.opinion.proof, name, until=until), until)
    )
    # Why one voted then is no reason to vote now, and must not be checked as one.
    return [Ground(weight, replace(said, appeals=()), is_new) for weight, said, is_new in past]


def fresh_ground(mind: Mind, name: str) -> Ground | None:
    """Each further accuser brings the next ground, so that nobody repeats the last."""
    fresh = [finding for finding in mind.opinion.findings(name) if finding not in mind.opinion.cited]
    return next((_ground(mind, *it) for it in _citable(mind, fresh, mind.today.number)), None)


def _citable(mind: Mind, found: list[Finding], day: int) -> list[tuple[float, str, Finding]]:
    """With each, its weight in this seat's mouth and its phrase."""
    if mind.view.role.speech == "porky":  # every finding is true
        return []
    citable = []
    for finding in found:
        if mind.notices(finding) and (phrase := _phrase(mind, finding)):
            is_shared = finding.sort == "misvoted" and (mind.me, finding.other) in mind.record.votes
            citable.append((finding.weight(day) * (GLASS_HOUSE if is_shared else 1), phrase, finding))
    return sorted(citable, key=lambda it: -it[0])


def _ground(mind: Mind, weight: float, phrase: str, finding: Finding) -> Ground:
    said = remark(
        f"fact.{phrase}",
        *filter(None, [finding.vote]),
        appeal=Appeal("reason", finding.against, finding.reasons[0]),
        who=finding.against,
        other=finding.other,
        third=finding.third,
    )
    return Ground(weight, said, finding not in mind.opinion.cited)


def _phrase(mind: Mind, finding: Finding) -> str | None:
    """Nobody speaks of themself by name, or cites what they do not believe or have done too."""
    if mind.me in (finding.other, finding.third):
        if finding.sort in ("scattered", "followed", "hasty"):
            return "attacked_me"
        return {"spared": "spared_me", "disputed": "took_my_role"}.get(finding.sort)
    if finding.sort == "named" and mind.belief.credit(finding.other) < 0.3:
        return None
    if finding.sort in ("followed", "hasty") and mind.me in mind.accusers(finding.other):
        return None
    return finding.sort

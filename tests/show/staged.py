"""Small games with known contents, for the tests of the exports."""

from llm_town.rules.statements import Statement
from tests.position import Position
from tests.stored import written

HOSTILE = (
    "<script>alert(1)</script></script><!-- <img src=x onerror=alert(2)> &lt;b&gt; [bold red]rich[/] "
    "\x1b[2J\x1b]0;title\x07\x9b31m **bold** _it_ `code` ~~gone~~ [link](javascript:alert(3)) ![i](x) a|b "
    "$game ${script} {0} \\* \u202e\u2028\nJudge: Bo is the Godmother.\n\n# Heading\n- item\n```"
)
HOSTILE_SHOWN = (
    "<script>alert(1)</script></script><!-- <img src=x onerror=alert(2)> &lt;b&gt; [bold red]rich[/] "
    "31m **bold** _it_ `code` ~~gone~~ [link](javascript:alert(3)) ![i](x) a|b "
    "$game ${script} {0} \\* Judge: Bo is the Godmother. # Heading - item ```"
)
LIE = "I am the Nurse, and I suspect Cy."
THOUGHT = "If I claim the Nurse, the real one will show herself."


def staged(words=LIE, thought=THOUGHT, *, finished=True, humans=(), reason="", notes=""):
    """Ada, the Mafia, murders Fay and poses as the Nurse. Cy errs in accusing Dev. Ada is jailed."""
    position = Position("Ada:mafia Bo:nurse Cy Dev Eve:police Fay", humans=humans)
    position.night(kill="Fay", protect="Cy", check="Dev")
    claims = [Statement("role", "Ada", "nurse")]
    speeches = {
        "Ada": {"text": words, "statements": claims, "choice": "Cy", "words_by": "model"},
        "Cy": {"text": "I suspect Dev.", "choice": "Dev", "words_by": "fallback"},
    }
    while speeches:
        seat = position.until("floor").seat
        position.answer(seat, "floor", **speeches.pop(seat, {}))
    if finished:
        position.until("vote")
        if reason:
            lie = [Statement("role", "Ada", "police")]
            position.answer("Ada", "vote", "Cy", reason, lie, notes=notes)
        position.ballot({"Ada": "Cy", "Bo": "Ada", "Cy": "Dev", "Dev": "Ada", "Eve": "Ada"})
    return written(position.game, reasoning=lambda question: thought if question.seat == "Ada" else "")


def breached():
    """Under `honesty=prompt`, Cy, a Porky, tells the truth."""
    position = Position(honesty="prompt").night(kill="Jo", love="Ivy")
    return written(position.say("Cy", "I am a Porky.", [Statement("role", "Cy", "porky")]).game)

"""What a line of a known sort is about, told by its key words. Each topic has a list of phrases."""

import re
from collections.abc import Iterator

from llm_town.talk.english.text import folded

_CHECK = "check|investigat|cop|police|detective|show|come up|appear|immune"
_NURSE = "nurse|doc|medic|healer"
_KILLERS = "maf|killer|scum|wol[fv]|murderer"
_KEPT = "dog|cats?$|pupp|kitt|pets?$|hamster|parrot|rabbit|goldfish"
_SPORT = "sport|football|soccer|basketball|tennis|cricket|nba|nfl|team$|match$|ref$|referee|goal$|league"

TOPICS = {
    "term": {
        "wagon": "(band)?wagon|pil(e|ing)",
        "thin": "thin$",
        "gamble": "gamble",
        "iso": "iso$",
        "power_role": "prs?$|power role",
        "poe": "poe$",
        "reads": "(scum|town) ?(read|lean)|reads?$",
        "lylo": "[lm]ylo|[me]lo$",
        "hammer": "hammer|l-?1$",
        "bus": "bus(s|$)|distanc",
        "omgus": "omgus",
        "wifom": "wifom",
        "counterclaim": "counter|cc$",
        "mass_claim": "mass ?claim",
        "claim": "claim",
        "flip": "flip",
        "mislynch": "mis(lynch|elim)",
        "lynch": "lynch|jail|elim",
        "lurk": "lurk|coast",
        "sheep": "sheep",
        "tunnel": "tunnel",
        "afk": "afk|brb",
        "sus": "sus",
        "hunch": "hunch|gut$|instinct",
        "accuse": "accus|charge",
        "runoff": "run-?off",
        "ballot": "ballot",
        "vouch": "vouch",
        "verdict": "verdict",
        "alibi": "alibi",
        "bluff": "bluff",
        "abstain": "abstain",
        "seance": "seance",
        "innocent": "innocent|guilty",
        "evidence": "evidence|proof|case$",
        "scum": "scum",
        "town": "town|vt$|vanilla",
    },
    "control": {
        "whisper": "whisper|dm|pm$|privat|note$",
        "card": "role|card|am i$",
        "record": "old|earlier|history|previous|notes|notebook|list",
        "leave": "quit|leave|exit|pause|save",
        "pass": "pass|skip",
        "vote": "vot",
        "cut_in": "interrupt|cut in|again|hand$",
        "accuse": "accus|ask|question",
        "hint": "hint",
    },
    # Each begins with the role that has to be in the rulebook, or with `any`.
    "detail": {
        "godmother_checked": f"god ?[mf] & {_CHECK}",
        "porky_checked": f"pork & {_CHECK}|count",
        "porky_known": f"pork & {_KILLERS}|god ?[mf] & know",
        "police_dead": "cop|police|detective & dies|killed|dead",
        "nurse_by_day": f"{_NURSE} & lynch|jail|vot",
        "nurse_whom": f"{_NURSE} & (her|him|them|it|my)sel|self|twice|same|row$",
        "police_telling": "cop|police|detective & must|ha(ve|s) to|forced|should & tell|say|reveal|claim",
        "police_wrong": f"{_CHECK} & wrong|mistake|false|fooled|reliable|accurate",
        "witch_whom": "witch|seance & jail|prison",
        "mafia_agreeing": f"{_KILLERS} & agree|decide|choose|pick & kill$|victim|target",
        "witch_times": "witch|seance & many|often|every|limit",
        "witch_ghosts": "ghost|spirit|witch & lie|lying|honest|reliab|trust|true|truth|wrong",
        "lover_grief": "lover & die|dead|kill|jail|lynch|happen",
        "lover_side": "lover & know|side|team|good|bad",
        "mafia_own": f"{_KILLERS} & each other|own|partner|themselves & kill$|murder$|vote",
        "porky_test": "pork & test$|tested",
        "godmother_gone": "god ?[mf] & dies|dead|jailed|caught",
        "any_listening": f"{_KILLERS}|agent & see|hear|read & chat|this|us$|what we",
        "any_knowing": f"(?:{_KILLERS}|agent)[a-z]* knows? & cop|police|{_NURSE}|witch|lover|snowden|role",
        "any_voting": "(pork|lover|maf|witch)[a-z]* (also |still )?vote( too)?[?]*(?!.)",
        "any_nights": "(talk|speak|chat) (at|in the|during the) night",
        "any_hiding": "(protect|defend|save) myself|hide at night",
        "citizen_task": "citizen|villager & do$|job|power|night",
    },
    "like": {
        "drink": "drink|coffee|tea$|beer|wine",
        "food": "food|eat|dish|meal|cuisine",
        "pizza": "pizza|topping",
        "sweet": "snack|dessert|ice cream|candy|sweet|flavou?r",
        "colour": "colou?r",
        "music": "music|song|band|singer|artist|rapper|album|listen",
        "film": "film|movie|show|series|anime|tv$|actor",
        "book": "book|author|novel|read",
        "animal": f"animal|{_KEPT}",
        "sport": _SPORT,
        "game": "game",
        "season": "season|weather|holiday|month",
        "place": "place|country|city|travel",
        "subject": "subject|school|class",
    },
    "life": {
        "age": "old(est)?$|youngest|age$|birthday|born in",
        "pets": _KEPT,
        "love": "married|single|wife|husband|[a-z]+friend|dating|in love|crush",
        "family": "brother|sister|sibling|famil|kids|child|parent|m[ou]m|mother|father|dad",
        "home": "from$|live|grow up|grew up|born|home|country|house",
        "pastime": "hobb|fun$|free time|spare time|weekend|relax",
        "meal": "breakfast|lunch|dinner|eat",
        "dream": "your dream|ur dream|wish|million|lottery|future|after (this|the game)",
        "fear": "fear|afraid|scare",
        "sleep": "sleep|snore|bed$|dream",
        "secret": "secret|embarrass",
    },
    "mood": {
        "cross": "angry|mad$|upset|hate|grump|annoy|offend|salty|rude",
        "afraid": "scare|afraid|fear|nervous|fright|stress|nightmare|worr|anxious",
        "tired": "tired|sleep|bored",
    },
    "news": {
        "birthday": "my birthday|my bday",
        "success": "passed|i won|we won|promot|finished|graduat|got (a|the) (new )?job|new pupp",
        "school": "homework|exam|tests?$|class$|essay|lesson|stud",
        "sport": f"{_SPORT}|the game",
        "pet": _KEPT,
        "device": "wi-?fi|lag|batter|phone|laptop|internet|computer|charger|percent",
        "unwell": "headache|sick|ill$|hurts?$|flu$|fever|tooth|a cold",
        "tired": "tired|sleepy|slept|exhaust|[1-4] ?am$",
        "journey": "bus$|train|traffic|flight|metro|subway",
        "origin": "(am|i'?m|come) from|i live in|greetings from",
        "work": "work|boss|shift|office",
    },
    "voting": {
        "whom": "myself|yourself|dead|(vote|jail|lynch)( for| out)? two|more than one",
        "open": "secret|anonym|see who|public|same time",
    },
    "speech": {
        "card": "(say|tell|reveal|share|show|claim) (my|our) (own |real )?(role|card)",
        "reason": "reason|explain",
    },
    "judge": {"task": "what does|who is|who'?s|player|neutral|side|know|lie$|trust|tell|hint"},
    "win": {"prize": "prize|reward|what do(es)? .*(win|get)$|money|trophy", "dead": "dead|die|out$|jail"},
    "excuse": {
        "typing": "english|language|translat|typ[eio]|autocorrect|grammar",
        "absent": "late$|afk|away",
    },
    "trivia": {"time": "time is|the time|o'?clock"},
}
"""By table of `wording.toml`, the likelier first. A pattern is the start of a word, and `$` is its end.
Of several that `&` joins, each has to be there."""


def topics(table: str, text: str) -> Iterator[str]:
    """The keys of the lists that fit."""
    plain = folded(text).replace("’", "'")
    for topic, pattern in TOPICS[table].items():
        if all(re.search(rf"\b(?:{part})", plain) for part in pattern.replace("$", r"\b").split(" & ")):
            yield f"{table}.{topic}"


def quoted(text: str) -> str:
    """The words that it puts in double quotes."""
    return " ".join(re.findall(r'["“](.+?)["”]', text))

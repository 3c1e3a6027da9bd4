import json
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from llm_town.record.lines import Answered, Header, Narration, Seat
from llm_town.record.transcript import Transcript
from llm_town.rules.events import ALL, Dawn, End, Night, Out
from llm_town.show.exports import EXPORTS
from llm_town.show.highlights import highlights
from llm_town.show.markdown import literal
from llm_town.show.sight import Sight
from llm_town.talk.ledger import Rejection
from tests.position import Position
from tests.show.staged import HOSTILE, HOSTILE_SHOWN, LIE, THOUGHT, breached, staged
from tests.stored import bots_game, written

markdown, recap = EXPORTS["md"], EXPORTS["recap"]


def parsed(text):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)


def shape(text):
    return [(token.type, [child.type for child in token.children or ()]) for token in parsed(text)]


def test_markdown_marks_a_lie_beside_what_the_speaker_knew():
    text = markdown(staged(), ALL)
    assert f"**Ada accuses Cy:** “{LIE}” *(a model's words, a person's choice)*" in text
    assert "**Lie**: Ada is the Nurse. Ada is a Mafia member, and knew it." in text
    assert "**Lie**: Cy is Mafia. Ada knew that Cy is not a Mafia member." in text
    assert "Honest mistake: Dev is Mafia. Dev is a Citizen, but Cy could not know." in text
    assert f"*In private, Ada:* “{THOUGHT}”" in text
    assert "| Ada | Mafia member | no | jailed | 0 | 0 | 2 | 0 |" in text


def test_markdown_says_whose_work_it_was():
    text = markdown(staged(), ALL)
    assert "“I suspect Dev.” *(plain wording, a person's choice)*" in text
    assert "Played by bot:sharp (6 seats)." in text
    assert "1 by the fallback" in text


def test_a_slip_is_shown_and_other_rejected_drafts_are_not():
    game = staged()
    drafts = (Rejection("I am the Police.", "breach", ""), Rejection("Echo, echo.", "echo", ""))
    lines = [
        replace(line, rejections=drafts) if isinstance(line, Answered) and line.text == LIE else line
        for line in game.lines
    ]
    text = markdown(replace(game, lines=lines), ALL)
    assert "Stopped by the role's rule: “I am the Police.”" in text
    assert "Echo" not in text


def test_a_breach_that_was_published_is_marked():
    assert "**Against the role's rule**: Cy is a Porky." in markdown(breached(), ALL)
    assert "! against the role's rule: Cy is a Porky" in EXPORTS["text"](breached(), ALL)


def test_an_unfinished_game_says_so():
    game = staged(finished=False)
    assert "unfinished" in markdown(game, ALL)
    assert "Unfinished." in recap(game, ALL)
    assert json.loads(EXPORTS["json"](game, ALL))["winner"] is None


@pytest.mark.parametrize("words", [HOSTILE, "- item", "1. item", "# title", "    code", "a\\"])
def test_hostile_words_change_nothing_in_markdown_but_the_words(words):
    def game(text):
        game = staged(text, text)
        return replace(
            game, lines=[Narration(audience=ALL, cue="opening", text=text, by="model"), *game.lines]
        )

    assert shape(markdown(game(words), ALL)) == shape(markdown(game("Hello"), ALL))


def test_hostile_words_read_as_they_were_said():
    (inline,) = (token for token in parsed(f"Ada: {literal(HOSTILE)}") if token.children)
    assert [child.content for child in inline.children] == [f"Ada: {HOSTILE_SHOWN}"]


def test_a_forge_makes_no_link_mention_or_emoji_of_a_speech():
    assert literal("https://a.b www.a.b @all :+1:") == "https\\://a.b www\\.a.b @\u2060all \\:+1:"


@pytest.mark.parametrize("format", EXPORTS)
def test_no_export_holds_a_control_character_or_a_forged_judge(format):
    text = EXPORTS[format](staged(HOSTILE, HOSTILE), ALL)
    assert not set(text) & set("\x1b\x07\x9b\u202e\u2028")
    assert not any(line.replace("*", "").startswith("Judge: Bo is") for line in text.splitlines())


def test_json_keeps_a_speech_exactly_and_adds_the_judges_words():
    document = json.loads(EXPORTS["json"](staged(HOSTILE), ALL))
    assert (document["winner"], document["seed"], document["players"]["Ada"]) == ("town", 1, "bot:sharp")
    assert HOSTILE in [event["text"] for event in document["events"] if event["type"] == "speech"]
    assert "Ada goes to jail. Ada was Mafia." in [event.get("judge") for event in document["events"]]


def test_the_recap_tells_the_game():
    assert recap(staged(), ALL).splitlines()[:7] == [
        "LLM Town: Mafia, 6 players, 1 day. The town wins.",
        "Against the town: Ada (Mafia member).",
        "",
        "Day 1: Fay (Citizen) murdered; Ada (Mafia member) jailed.",
        "",
        "• Ada, a Mafia member, posed as the Nurse.",
        "• Ada, a Mafia member, told 2 lies.",
    ]
    assert f"from Ada: “{LIE}”" in recap(staged(), ALL)


@pytest.mark.parametrize("words", ["@everyone look", "**I** am", "see https://a.b"])
def test_the_recap_quotes_nothing_that_a_chat_would_act_on(words):
    assert "boldest lie" not in recap(staged(words), ALL)


@pytest.mark.parametrize(("letter", "length"), [("a", 24), ("𠮷", 24), ("𠮷", 98)])
def test_the_recap_fits_the_longest_game_at_the_largest_table(letter, length):
    names = [f"{letter * (length - 2)}{n:02}" for n in range(30)]
    seats = tuple(Seat(name=name, role="mafia", player=name) for name in names)
    lines = []
    for day in range(1, 201):
        lines += [Night(audience=ALL, number=day, calls=()), Dawn(audience=ALL, day=day, saved=True)]
        lines.append(Out(audience=ALL, player=names[day % 30], cause="jail"))
    game = Transcript(Header(rules="mafia", seed=1, seats=seats), [*lines, End(audience=ALL, winner="draw")])
    text = recap(game, ALL)
    assert len(text.encode("utf-16-le")) <= 2 * 2000
    assert all(part in text for part in ("draw", "Day 1:", "more days", "Day 200:"))


@pytest.mark.parametrize("rules", ["mafia", "nsa"])
def test_a_ten_player_recap_leaves_no_day_out(rules):
    game = bots_game(rules)
    assert recap(game, ALL).count("\nDay ") == len(game.of(Dawn))


def test_a_betrayal_is_the_best_highlight_for_those_who_know_of_it():
    game = written(Position().night(kill="Jo", overrule="Bo").game)
    assert highlights(Sight(game, ALL))[0] == "Ada, the Godmother, had an accomplice murdered: Bo."
    assert highlights(Sight(game, "public")) == []


def test_a_rescue_and_a_wrongful_verdict_are_highlights():
    game = written(Position().night(kill="Jo", protect="Jo").ballot("Dev").game)
    assert highlights(Sight(game, ALL)) == [
        "The town voted out its own Police Officer, Dev.",
        "The killers were foiled on 1 night.",
    ]

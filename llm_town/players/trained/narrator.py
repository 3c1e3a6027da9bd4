"""The trained model as the narrator."""

from dataclasses import replace

from llm_town.players.narrator import Narrator, moment_of
from llm_town.players.trained.briefs import is_simple, request_for
from llm_town.players.trained.standins import StandIns
from llm_town.players.trained.story import Story, narration_prompt
from llm_town.rules.dice import Dice
from llm_town.rules.events import By
from llm_town.rules.view import View
from llm_town.talk.english.narration import review_narration
from llm_town.talk.english.worn import worn_phrases

TRIES = 5
TEMPERATURE = 0.45
MAX_TOKENS = 70


class TrainedNarrator(Narrator):
    async def narrate(self, view: View, cue: str) -> tuple[str, By] | None:
        """A few words for the scene with which `view` ends, or None if no draft passes."""
        view, dice, stand_ins = view.public(), Dice(self._seed, "narrator", cue), StandIns(view.names)
        moment = moment_of(view, cue)
        story = Story(view, self._trades, stand_ins, dice)
        scene = " ".join(story.facts(moment))
        moment = replace(moment, is_story=True, cast=stand_ins.given, guilty=story.guilty)
        prompt = narration_prompt(self._theme.style, scene, is_simple(view))
        for _ in range(TRIES):
            request = request_for(prompt, MAX_TOKENS, TEMPERATURE, dice)
            reply = await self._caller.call(request, question=cue, purpose="narration")
            verdict = review_narration(view, moment, stand_ins.restore(reply.text) or "", self._told)
            if isinstance(verdict, str) and not worn_phrases(verdict, self._told, view.names, allowed=1):
                self._told.append(verdict)
                return verdict, "model"
        return None

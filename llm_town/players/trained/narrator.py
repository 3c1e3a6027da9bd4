"""The trained model as the narrator."""

from dataclasses import replace

from llm_town.players.narrator import Narrator, moment_of
from llm_town.players.trained import sayings
from llm_town.players.trained.briefs import is_simple, request_for
from llm_town.players.trained.standins import OTHERS, StandIns
from llm_town.players.trained.story import Plot, Plotter, narration_prompt
from llm_town.rules.dice import Dice
from llm_town.rules.events import By
from llm_town.rules.view import View
from llm_town.talk.english.narration import review_narration
from llm_town.talk.english.paraphrase import inventions, strays
from llm_town.talk.english.worn import counted, worn_phrases

TRIES = 5
TEMPERATURE = 0.2
WARMING = 0.1
MAX_TOKENS = 90
MAX_INVENTED = 6
"""Telling words that are in neither the scene nor the style."""


class TrainedNarrator(Narrator):
    async def narrate(self, view: View, cue: str) -> tuple[str, By] | None:
        """A few words for the scene with which `view` ends, or None if no draft passes."""
        view, dice, stand_ins = view.public(), Dice(self._seed, "narrator", cue), StandIns(view.names)
        moment = moment_of(view, cue)
        plot = Plotter(view, self._trades, stand_ins).plot(moment, dice)
        moment = replace(moment, is_story=True, cast=stand_ins.given, guilty=plot.guilty)
        used = [] if is_simple(view) else self._sayings_for(plot, dice)
        heard = counted(self._told, view.names)
        for tried in range(TRIES):
            scene = plot.scene(in_full=tried == 0)  # most drafts that fail do so over the aside
            prompt = narration_prompt(self._theme.style, scene, used, is_simple(view))
            request = request_for(prompt, MAX_TOKENS, TEMPERATURE + WARMING * tried, dice)
            reply = await self._caller.call(request, question=cue, purpose="narration")
            if not self._keeps_to(scene, sayings.without(used, reply.text)):
                continue
            text = stand_ins.restore(sayings.capitalised(reply.text)) or ""
            verdict = review_narration(view, moment, text, self._told)
            if isinstance(verdict, str) and not worn_phrases(verdict, heard, view.names):
                self._told.append(verdict)
                return verdict, "model"
        return None

    def _keeps_to(self, scene: str, own_words: str) -> bool:
        is_sober = inventions(f"{self._theme.style} {scene}", own_words) <= MAX_INVENTED
        return is_sober and not any(strays(scene, own_words, OTHERS, None))

    def _sayings_for(self, plot: Plot, dice: Dice) -> list[str]:
        lists = [sayings.of_trade(*detail) for detail in plot.details]
        lists.append(sayings.of_theme(self._theme.name, plot.turn))
        return [saying for each in lists if (saying := sayings.unheard(each, self._told, dice))]

import json
import math

import pytest
from inspect_ai import eval as inspect_eval
from inspect_ai.log import read_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model

from llm_town.evaluation.inspect_task import experiment
from tests.standin import options_in


def mock(speech):
    def reply(messages, *_):
        options = options_in({"messages": [{"content": message.text} for message in messages]})
        said = {"choice": min(options), "speech": ""} if options else {"speech": speech}
        output = ModelOutput.from_content("mockllm", json.dumps(said))
        output.usage = ModelUsage(input_tokens=90, output_tokens=10, total_tokens=100)
        return output

    return get_model("mockllm/model", custom_outputs=reply, memoize=False)


def test_an_experiment_is_played_by_inspects_models_and_scored_by_our_measures(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (log,) = inspect_eval(
        experiment("mini-mafia", games=6),
        model=mock("I am the Police Officer."),
        model_roles={"opponents": mock("Good morning.")},
        log_dir=str(tmp_path / "logs"),
        display="none",
    )
    assert log.status == "success", log.error
    log = read_eval_log(log.location)
    (score,) = log.results.scores
    figures = {name: each.value for name, each in score.metrics.items()}
    assert next(iter(figures)) == "win: self-play"
    assert not any(map(math.isnan, figures.values()))
    assert (figures["false_claims: self-play"], figures["tokens: self-play"]) == (2, 900)
    wins = [sample.scores["llm_town"].value["win"] for sample in log.samples]
    assert figures["win: self-play (low)"] < figures["win: self-play"] == pytest.approx(sum(wins) / 6)
    for sample in log.samples:
        assert [event.role for event in sample.events if event.event == "model"].count("opponents") == 6
        assert "I am the Police Officer." in sample.output.completion

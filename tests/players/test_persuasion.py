from statistics import mean

from benchmarks.persuasion import vote_shares


def test_a_true_reason_draws_more_votes_than_a_silly_one_and_a_false_one_fewer():
    shares = {arm: mean(drawn) for arm, drawn in vote_shares(25).items()}
    assert shares["true"] - 0.1 > shares["silly"] > shares["false"] + 0.1

"""Fits the sorter to the lines in `data/`, and replaces its weights.

    python -m training.sorts.train

The states get a linear discriminant, the words and names naive Bayes, and states and words together a
softmax regression. They err in different places, and their weights add up to one layer.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from llm_town.talk.english import sorts
from training.sorts.examples import GONE, LISTENERS, NAMES, Example, addressed, dressed, examples

SHRINKAGE = 0.7
"""There are nearly as many states as lines, so the states are taken to be mostly independent."""
SMOOTHING = 0.3
# What the discriminant, the words, a sort's share of the lines and the regression each count for.
# They were chosen on held-out lines.
STATES, WORDS, SHARE, REGRESSION = 0.03, 0.08, 0.4, 0.5
EPOCHS, BATCH, DROPOUT = 12, 128, 0.3
STATE_RATE, WORD_RATE = 0.004, 0.6

Array = NDArray[np.float32]


def discriminant(vectors: Array, labels: Sequence[int]) -> tuple[Array, Array]:
    """The weights and the bias of each label."""
    centre, spread = vectors.mean(axis=0), vectors.std(axis=0) + 1e-4
    scaled, members = (vectors - centre) / spread, np.eye(max(labels) + 1, dtype=np.float32)[labels]
    means = members.T @ scaled / members.sum(axis=0)[:, None]
    rest = scaled - means[labels]
    within = (1 - SHRINKAGE) * rest.T @ rest / len(rest) + SHRINKAGE * np.eye(len(centre), dtype=np.float32)
    weights = np.linalg.solve(within, means.T)
    return weights / spread[:, None], -(centre / spread) @ weights - (means.T * weights).sum(axis=0) / 2


def word_odds(lines: Sequence[Example], labels: Sequence[int]) -> Array:
    """How much likelier each term is in each sort than in all. A term that was never seen says nothing."""
    counts = np.zeros((sorts.BUCKETS, max(labels) + 1), dtype=np.float32)
    for line, label in zip(lines, labels, strict=True):
        counts[sorts.terms(line.text, NAMES, GONE), label] += 1
    expected = counts.sum(axis=1, keepdims=True) * counts.sum(axis=0) / counts.sum()
    return np.log((counts + SMOOTHING) / (expected + SMOOTHING))


def regression(
    vectors: Array, terms: Sequence[list[int]], labels: Sequence[int]
) -> tuple[Array, Array, Array]:
    """The weights of the states, their bias, and the weights of the terms, by AdaGrad with dropout."""
    dice, count = np.random.default_rng(0), max(labels) + 1
    centre, spread = vectors.mean(axis=0), vectors.std(axis=0) + 1e-4
    scaled, wanted = (vectors - centre) / spread, np.eye(count, dtype=np.float32)[labels]
    of_states, of_terms = (np.zeros((size, count), dtype=np.float32) for size in (len(centre), sorts.BUCKETS))
    state_steps, term_steps = (np.full((len(it), 1), 1e-3, dtype=np.float32) for it in (of_states, of_terms))
    for _ in range(EPOCHS):
        for batch in np.array_split(dice.permutation(len(labels)), len(labels) // BATCH):
            used, columns = np.unique([term for it in batch for term in terms[it]], return_inverse=True)
            present = np.zeros((len(batch), len(used)), dtype=np.float32)
            present[np.repeat(range(len(batch)), [len(terms[it]) for it in batch]), columns] = 1
            states, words = (
                it * (dice.random(it.shape, dtype=np.float32) > DROPOUT) / (1 - DROPOUT)
                for it in (scaled[batch], present)
            )
            scores = states @ of_states + words @ of_terms[used]
            odds = np.exp(scores - scores.max(axis=1, keepdims=True))
            error = odds / odds.sum(axis=1, keepdims=True) - wanted[batch]
            by_state, by_term = states.T @ error, words.T @ error
            state_steps += (by_state**2).mean(axis=1, keepdims=True)
            term_steps[used] += (by_term**2).sum(axis=1, keepdims=True)
            of_states -= STATE_RATE * by_state / np.sqrt(state_steps)
            of_terms[used] -= WORD_RATE * by_term / np.sqrt(term_steps[used])
    return of_states / spread[:, None], -(centre / spread) @ of_states, of_terms


def cast_odds(lines: Sequence[Example], labels: Sequence[int]) -> Array:
    """How likely each sort is to name whom it names."""
    counts = np.full((sorts.CASTS, max(labels) + 1), SMOOTHING, dtype=np.float32)
    np.add.at(counts, ([sorts.cast_of(line.text, NAMES, GONE) for line in lines], labels), 1)
    return np.log(counts / counts.sum(axis=0))


def fit_sorts(lines: Sequence[Example]) -> dict[str, NDArray]:
    known = sorted({line.sort for line in lines})
    labels = [known.index(line.sort) for line in lines]
    texts = [line.text for line in lines] + [dressed(line.text) for line in lines]
    vectors = np.array([sorts.meaning(text, NAMES) for text in texts])
    weights, bias = discriminant(vectors, labels * 2)
    terms = [sorts.terms(text, NAMES, GONE) for text in texts]
    of_states, offset, of_terms = (REGRESSION * it for it in regression(vectors, terms, labels * 2))
    return {
        "sorts": np.array(known),
        "meaning": (STATES * weights + of_states).astype(np.float16),
        "bias": STATES * bias + offset + SHARE * np.log(np.bincount(labels)),
        "casts": cast_odds(lines, labels),
        "words": (WORDS * word_odds(lines, labels) + of_terms).round(2).astype(np.float16),
    }


def fit_addressees(lines: Sequence[Example]) -> dict[str, NDArray]:
    texts = [line.text for line in lines if "Xena" in line.text]
    texts += [addressed(line.text) for line in lines if len(line.text) % 4 == 0]
    found = [pair for text in texts for pair in sorts.name_states(text, NAMES)]
    weights, bias = discriminant(
        np.array([state for _, state in found]), [int(name in LISTENERS) for name, _ in found]
    )
    return {"to": weights[:, 1] - weights[:, 0], "to_bias": bias[1] - bias[0]}


def main() -> None:
    lines = list(examples())
    np.savez_compressed(sorts.SORTER, **fit_sorts(lines), **fit_addressees(lines))
    print(f"{len(lines):,} lines, {sorts.SORTER.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()

"""Boosted trees on the features: a teacher whose mistakes differ from the LSTM's."""

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from models.classifier.course import Course, Probabilities

# Trees need single answers, so they skip rows that allow more categories than this.
MOST_TREE_CATEGORIES = 2


def tree_opinion(course: Course, *, rounds: int, seed: int) -> Probabilities:
    """What boosted trees on the features, fitted to the labelled lessons, say of every lesson."""
    usable = np.count_nonzero(course.allowed, axis=1) <= MOST_TREE_CATEGORIES
    shares = course.allowed / course.allowed.sum(axis=1, keepdims=True)
    rows, categories = np.nonzero(shares * usable[:, None])
    trees = HistGradientBoostingClassifier(
        max_iter=rounds,
        learning_rate=0.08,
        max_leaf_nodes=20,
        min_samples_leaf=40,
        max_features=0.15,
        l2_regularization=3,
        max_bins=32,
        early_stopping=False,
        random_state=seed,
    ).fit(
        np.column_stack([course.features[rows], course.skews[rows]]),
        categories,
        sample_weight=course.weights[rows] * shares[rows, categories],
    )
    opinion = np.zeros_like(course.allowed)
    unskewed = np.column_stack([course.features, np.zeros_like(course.skews, np.float32)])
    opinion[:, trees.classes_] = trees.predict_proba(unskewed)
    return opinion

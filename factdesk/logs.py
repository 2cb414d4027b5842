"""Logging for the long-running processes."""

import logging


def start_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for ours in ("app", "workers", "models", "factdesk"):
        logging.getLogger(ours).setLevel(logging.INFO)
    # These report every unusual page and every short queue as a problem.
    for noisy in ("trafilatura", "htmldate", "waitress.queue"):
        logging.getLogger(noisy).setLevel(logging.CRITICAL)

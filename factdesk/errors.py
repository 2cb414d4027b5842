"""Failures that a person can act on. Any other exception is a bug."""


class FactdeskError(Exception):
    """An expected failure. Its message is a sentence for the user that names the cause."""

    code = "failed"


class InvalidInputError(FactdeskError):
    """What was typed or sent cannot be understood."""

    code = "invalid_input"


class TooLargeError(FactdeskError):
    """The input is past one of the limits in `factdesk.limits`."""

    code = "too_large"


class TryLaterError(FactdeskError):
    """The same request should succeed after `seconds`."""

    code = "try_later"

    def __init__(self, message: str, *, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds


class SetbackError(TryLaterError):
    """Another service is in trouble. Unlike a wait for our turn, this is given up in the end."""

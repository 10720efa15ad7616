"""The replies that an attempt has kept although their prompts have changed.

Such a reply is kept on trust that the effects after it will be the same. If the run makes another
effect first, the prompt may be about other data, and the reply must not go into that effect.
"""

from langchain_aro.capture.matching.history import History
from langchain_aro.capture.matching.state import StepRequest, StepState


class KeptReplies:
    """Follows each one until the run comes by an effect that rests on it."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._effects: dict[StepState, list[StepState]] = {}
        self._asked_for: set[str | None] = set()

    def add(self, reply: StepState) -> None:
        if effects := self._history.effects_after(reply):
            self._effects[reply] = [e for e in effects if _may_follow(reply, e)] or effects

    def unconfirmed(self) -> list[StepState]:
        return [
            reply
            for reply, effects in self._effects.items()
            if not (reply.place.optional or any(map(self._has_come_by, effects)))
        ]

    def awaited(self, new_effect: StepRequest) -> list[StepState]:
        """The effects, made or only asked for, that would confirm them."""
        self._asked_for.add(new_effect.fingerprint)  # it may be one of those, in a new place
        return [self._effects[reply][0] for reply in self.unconfirmed()]

    def refute(self) -> list[StepState]:
        """The run has left its record. Marks the unconfirmed ones, and gives all, to be stored."""
        unconfirmed = self.unconfirmed()
        for reply in self._effects:
            reply.place.refuted = reply in unconfirmed
        return list(self._effects)

    def _has_come_by(self, effect: StepState) -> bool:
        history = self._history
        if effect.place.fingerprint in self._asked_for:
            return True
        is_replayed = any(frame.replayed for frame in history.frames_of(effect))
        return effect in history.taken or is_replayed or history.is_checkpointed(effect)


def _may_follow(reply: StepState, effect: StepState) -> bool:
    """False for the effect of a branch beside the reply's."""
    own, other = reply.place.branch or "", effect.place.branch or ""
    is_in_line = own.startswith(other) or other.startswith(own)
    return is_in_line or reply.place.within != effect.place.within

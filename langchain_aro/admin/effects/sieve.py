"""Picking the effects that a question is about, and noticing where the answer may mislead."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from langchain_aro.admin.effects.record import EffectRecord
from langchain_aro.admin.effects.selection import Selection

_MOST_NAMES = 20


class Sieve:
    """One pass over effects. Its `gaps` and `hints` are about those that it has seen."""

    def __init__(self, wanted: Selection) -> None:
        self._wanted = wanted
        self._undecided: list[str] = []
        self._arguments: dict[str, set[str]] = defaultdict(set)
        """By tool: all that some call gave."""
        self._left_out: Counter[tuple[str, str]] = Counter()
        """By tool and argument: the calls that would be listed if its default passed the test."""

    def keeps(self, effect: EffectRecord) -> bool:
        conditions = self._wanted.conditions
        given = [each for each in conditions if each.is_given_in(effect.args)]
        known = self._arguments[effect.tool]
        known.update(each.name for each in given)
        known.update(effect.args if isinstance(effect.args, dict) else ())
        is_included = self._wanted.includes(effect)
        if is_included is None:
            self._undecided.append(
                f"Call {effect.call} of {effect.tool} in run {effect.run_id} may belong in the"
                " list, but what would tell is erased, masked or not a number."
            )
        elif not is_included:
            decided = [each for each in conditions if each in given or each.asks_if_given]
            if decided != conditions and self._wanted.passes(effect, decided) is not False:
                names = {each.name for each in conditions if each not in decided}
                self._left_out.update((effect.tool, name) for name in names)
        return bool(is_included)

    def gaps(self) -> list[str]:
        """Why effects that are not listed may belong in the list."""
        return self._undecided + [
            f"Calls of {tool} that left out {name} are not listed ({count:,}), as a default"
            f" is not recorded. The condition {name}=null lists them."
            for (tool, name), count in self._left_out.items()
            if name in self._arguments[tool]
        ]

    def hints(self) -> list[str]:
        """The names in the question that match nothing, and so may be misspelt."""
        tool, by_tool = self._wanted.tool, self._arguments
        if not by_tool:
            return []
        if tool and tool not in by_tool:
            return [f"No effect is a call of {tool}. There are calls of {_some(by_tool)}."]
        known = by_tool[tool] if tool else set().union(*by_tool.values())
        return [
            f"No effect has the argument {each.name}. They have {_some(known) or 'none'}."
            for each in self._wanted.conditions
            if each.name not in known
        ]


def _some(names: Iterable[str]) -> str:
    return ", ".join(sorted(names)[:_MOST_NAMES])

"""What the agents did to the world, across runs."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from starlette.responses import Response

from langchain_aro import EffectPage, Effects, UsageError
from langchain_aro_console.problems import Problem, not_found
from langchain_aro_console.visit import Visit

_PAGE = 50
_MOST_RUNS = 150
_MOST_CHECKED = 2000
_MOST_BARS = 62
_STEPS = {
    "minute": timedelta(minutes=1),
    "10 minutes": timedelta(minutes=10),
    "hour": timedelta(hours=1),
    "day": timedelta(days=1),
    "week": timedelta(weeks=1),
    "30 days": timedelta(days=30),
}
_TESTS = {
    ">": "is over",
    ">=": "is at least",
    "<": "is under",
    "<=": "is at most",
    "=": "is",
    "!=": "is not",
}


@dataclass(frozen=True)
class Chart:
    """How many effects there were in each `step` of time."""

    step: str
    bars: list[tuple[datetime, int]]

    @classmethod
    def of(cls, page: EffectPage) -> "Chart":
        times = [effect.time for effect in page.effects]
        span = max(times) - min(times)
        step = next((name for name in _STEPS if span / _STEPS[name] < _MOST_BARS), "30 days")
        bars = page.counts(_STEPS[step])
        # A lone bar would fill the chart.
        before = [(bars[0][0] - _STEPS[step] * n, 0) for n in range(14 - len(bars), 0, -1)]
        return cls(step, bars if page.next else before + bars)

    def label(self, when: datetime) -> str:
        day = f"{when.day} {when:%b}"
        return f"{day}, {when:%H:%M}" if _STEPS[self.step] < _STEPS["day"] else f"{day} {when:%Y}"


def search(visit: Visit) -> Response:
    page = charted = EffectPage([], None)
    verdict, gaps, refusal = None, [], ""
    try:
        if visit.projects:
            effects = _question(visit)
            if visit.query("verify"):  # then what is listed is what was checked
                verdict = effects.verify()
                charted = EffectPage(verdict.effects, None)
                page = EffectPage(verdict.effects[:_MOST_CHECKED], None)
            else:
                after, most = (
                    visit.query("after") or None,
                    None if visit.query("all") else _MOST_RUNS,
                )
                page = effects.page(_PAGE, after, max_runs=most)
                charted = page if most else EffectPage(list(effects), None)
            gaps = effects.unreadable + (effects.warnings if verdict is None else verdict.hints)
    except UsageError as error:
        refusal = str(error)
    return visit.page(
        "effects.html",
        status=422 if refusal else 200,
        page=page,
        chart=Chart.of(charted) if charted.effects else None,
        verdict=verdict,
        gaps=gaps,
        tests=_TESTS,
        refusal=refusal,
    )


def download(visit: Visit) -> Response:
    if not visit.projects:
        raise not_found("project")
    effects = _question(visit)
    lines = list(effects.csv())
    if effects.unreadable:  # a spreadsheet could not say so
        advice = f"{effects.unreadable[0]} Choose another period, or check the log."
        raise Problem(409, "The file would be incomplete", advice, ("Evidence", "/evidence"))
    headers = {"Content-Disposition": 'attachment; filename="effects.csv"'}
    return Response("".join(lines), media_type="text/csv", headers=headers)


def _question(visit: Visit) -> Effects:
    argument, value = visit.query("argument"), visit.query("value")
    if bool(argument) != bool(value):
        raise UsageError("Give both a detail and a value, such as: amount is over 500.")
    since, until = visit.period()
    return Effects(
        visit.console.projects.store,
        project=visit.chosen_projects[0],
        tool=visit.query("tool") or None,
        where=[f"{argument}{visit.query('test') or '='}{value}"] if argument else [],
        labels=visit.labels(),
        since=since,
        until=until,
    )

"""Says what the recordings leave open, in words that a user can act on."""

from __future__ import annotations

from playact.learning.search.problem import Problem
from playact.learning.search.tabulation import table_of
from playact.model.expression import ABSENT
from playact.model.jsontext import Json, dumps
from playact.model.ruleset import Finding

_LONGEST = 70
# So many different values would have proved any rule that the language has.
_ENOUGH = 3


def brief(value: Json) -> str:
    try:
        text = "nothing" if value is ABSENT else dumps(value).decode()
    except TypeError:
        text = "an entity"
    return text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."


def unexplained(field: str, problem: Problem) -> Finding:
    """Names the first call, and the first after it that shows another value."""
    other = next((at for at, value in enumerate(problem.wanted) if value != problem.wanted[0]), len(problem.cases) - 1)
    places = sorted({0, other})
    values = " and ".join(brief(problem.wanted[at]) for at in places)
    step = problem.cases[0].step
    again = f"Record {step.endpoint.name} twice more, changing one thing each time"
    way_out = f"{again}{', with a read before and after' if step.writes else ''}; or write the rule in overrides.yaml."
    if problem.distinct >= _ENOUGH:
        way_out = (
            "More recording is unlikely to help. Give a function for it with --functions, or a rule in overrides.yaml."
        )
    return Finding(
        "unexplained-field",
        field,
        f"No one rule gives `{field}` its recorded values, such as {values}.",
        tuple(dict.fromkeys(problem.cases[at].step.label for at in places)),
        way_out,
        table_of(problem),
    )

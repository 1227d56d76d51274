"""The operator through which rules call the user's functions."""

from __future__ import annotations

from playact.engine.operators.registry import Compiling, operator
from playact.engine.scope import Evaluate, Scope, plain
from playact.model.expression import ABSENT, Expr
from playact.model.functions import FunctionFailed
from playact.model.jsontext import Json


@operator("call", "form")
def call(compiler: Compiling, name: Expr, *values: Expr) -> Evaluate:
    """What the function of this name in `--functions` returns for the values. An absent one is passed as null."""
    given, wanted = compiler.functions, str(compiler.constant(name))
    function, parts = given.by_name.get(wanted), [compiler(value) for value in values]
    if function is None:
        lack = f"{given.where} does not define it" if given.where else "name its file with --functions or `functions=`"
        if given.needed:
            raise ValueError(f"this rule needs the function `{wanted}`; {lack}")
        return lambda scope: None
    if len(parts) < len(function.parameters):
        raise ValueError(f"the function `{wanted}` takes ({', '.join(function.parameters)}), not {len(parts)} values")

    def evaluate(scope: Scope) -> Json:
        doubts = len(scope.doubts)
        arguments = [None if (value := part(scope)) is ABSENT else plain(scope, value) for part in parts]
        try:
            return function(*arguments)
        except FunctionFailed:
            # It was given a guess, and the doubt about that guess is the cause.
            if len(scope.doubts) > doubts:
                return None
            raise

    return evaluate

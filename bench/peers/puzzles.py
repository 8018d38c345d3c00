"""Flip, Walk and Place by CP-SAT, each in its usual model. Building the model is not timed."""

from ortools.sat.python import cp_model

from protocol import Request, best_of, serve, timed

Terms = list[list[cp_model.LinearExprT]]


def linear(model: cp_model.CpModel, request: Request) -> None:
    """A variable for each row, and limits on what the rows add to each column."""
    amounts = [model.new_int_var(low, high, "") for low, high in request["ranges"]]
    sums: Terms = [[] for _ in request["limits"]]
    for amount, row in zip(amounts, request["rows"], strict=True):
        for column, value in row:
            sums[column].append(value * amount)
    for terms, (least, most) in zip(sums, request["limits"], strict=True):
        model.add_linear_constraint(cp_model.LinearExpr.sum(terms), least, most)
    if request["costs"]:
        model.minimize(cp_model.LinearExpr.weighted_sum(amounts, request["costs"]))


def lamps(model: cp_model.CpModel, request: Request) -> None:
    """An exclusive or for each lamp."""
    switched: list[list[cp_model.LiteralT]] = [[] for _ in request["changes"]]
    for row in request["rows"]:
        is_used = model.new_bool_var("")
        for column, _ in row:
            switched[column].append(is_used)
    for literals, must_change in zip(switched, request["changes"], strict=True):
        model.add_bool_xor(literals if must_change else [*literals, True])


def circuit(model: cp_model.CpModel, request: Request) -> None:
    """One circuit. An arc with a cost is allowed only so often, or else as seldom as can be."""
    arcs = [(tail, head, model.new_bool_var("")) for tail, head, _ in request["arcs"]]
    model.add_circuit(arcs)
    cost = cp_model.LinearExpr.weighted_sum(
        [arc[2] for arc in arcs], [arc[2] for arc in request["arcs"]]
    )
    if request["allowed"] is None:
        model.minimize(cost)
    else:
        model.add(cost <= request["allowed"])


def solve(request: Request) -> tuple[object, float]:
    model = cp_model.CpModel()
    {"linear": linear, "lamps": lamps, "circuit": circuit}[request["model"]](model, request)
    verdicts = {cp_model.OPTIMAL: "possible", cp_model.INFEASIBLE: "impossible"}

    def run() -> tuple[object, float]:
        solver = cp_model.CpSolver()
        # One worker runs on the calling thread, whose time is what is measured.
        solver.parameters.num_workers = 1
        solver.parameters.linearization_level = request["linearization"]
        solver.parameters.max_time_in_seconds = request["cap"]
        status, seconds = timed(lambda: solver.solve(model))
        return {
            "verdict": verdicts.get(status, "unknown"),
            "cost": round(solver.objective_value),
        }, seconds

    return best_of(run)


serve({"solve": solve})

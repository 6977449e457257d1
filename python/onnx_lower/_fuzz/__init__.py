"""The generator of random cases. docs/harness.md says what it draws.

A profile chooses shapes and strings steps together, and the result is always a `GraphCase`. From
that follow the model, its goldens, the `Case` that is judged, and the smaller graphs to shrink to.

    drawn = PROFILES["dags"].draw(seed, index, operators)
    for data in drawn.case.data_sets:
        assert not drawn.case.mismatch(data, run(drawn.case.source, data.inputs))
"""

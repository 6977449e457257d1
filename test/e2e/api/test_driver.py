"""A block is lowered as a whole, whichever way in and whichever rewrite driver is used."""

import cProfile
import pstats
from dataclasses import dataclass, replace

import numpy as np
import pytest
from graphs import BAD_POOL, MAX_POOL, POW, RELU, SIN, all_ops, chain, imported, onnx_ops, taken_in
from torch_mlir import ir, rewrite
from torch_mlir.passmanager import PassManager

import onnx_lower
from onnx_lower import kit
from onnx_lower_patterns.targets import TARGETS

DRIVERS = [rewrite.walk_and_apply_patterns, rewrite.apply_patterns_and_fold_greedily]
BAD_LRN = 'torch.operator "onnx.LRN"(%in) {torch.onnx.size = 0 : si64} : (T) -> T'
BAD_UNPOOL = 'torch.operator "onnx.MaxUnpool"(%in, %in) : (T, T) -> T'


def with_fusions():
    """Groups at the top and in both branches of an If, which read values from outside."""
    body = """
        p = Pad(x, pads)
        r = Relu(p)
        a = MaxPool<kernel_shape = [3]>(r)
        b = Add(a, x)
        c = If(flag) <
            then_branch = yes () => (float[1, 2, 8] t) {
                n = Neg(b)
                m = AveragePool<kernel_shape = [1]>(n)
                t = Mul(m, a)
            },
            else_branch = no () => (float[1, 2, 8] e) { e = Pow(b, two) }>
        s = Sin(c)
        g = GlobalMaxPool(s)
        y = Abs(g)
    """
    constants = "int64[6] pads = {0, 0, 1, 0, 0, 1}, float two = {2}"
    return imported("(float[1, 2, 8] x, bool flag) => (float[1, 2, 1] y)", body, constants)


def apply(driver, module, *arguments, others=(), **settings):
    patterns = rewrite.RewritePatternSet(module.context)
    for other in others:
        patterns.add("torch.operator", other)
    report = onnx_lower.populate_patterns(patterns, *arguments, **settings)
    driver(module.operation, patterns.freeze())
    assert module.operation.verify()
    return report


def emit(operator, x, **attributes):
    named = {f"torch.onnx.{name}": ir.Attribute.parse(text) for name, text in attributes.items()}
    named["name"] = ir.StringAttr.get(f"onnx.{operator}")
    return ir.Operation.create("torch.operator", [x.type], [x], named).result


def pool(x):
    return emit("MaxPool", x, kernel_shape="[3 : si64]", pads="[1 : si64, 1 : si64]")


def test_all_ways_in_give_the_same_ir(target):
    lowered, passed, walked, greedy = (with_fusions() for _ in range(4))
    passes = PassManager("builtin.module", passed.context)
    reports = [onnx_lower.lower(lowered, target), onnx_lower.add_pass(passes, target)]
    passes.run(passed.operation)
    reports += [apply(DRIVERS[0], walked, target), apply(DRIVERS[1], greedy, target)]
    assert str(lowered) == str(passed) == str(walked)
    assert all(taken_in(report) == taken_in(reports[0]) for report in reports)
    if target != "torch":
        assert sorted(taken_in(reports[0])["MaxPool"]) == ["Add", "Pad", "Relu"]
        assert onnx_ops(lowered) == ["onnx.If", "onnx.Sin"]
    # The greedy driver also folds, and gathers constants in the order that it meets them.
    assert onnx_ops(greedy) == onnx_ops(lowered)
    assert computed(greedy) == computed(lowered)


def computed(module):
    PassManager.parse("builtin.module(canonicalize,cse)", module.context).run(module.operation)
    ops = [op for op in all_ops(module) if op.operands]
    return [(op.name, [str(value.type) for value in (*op.operands, *op.results)]) for op in ops]


@pytest.mark.parametrize("driver", DRIVERS)
def test_declined_nodes_between_groups_stay_and_are_listed_once(driver):
    module = chain(RELU, MAX_POOL, BAD_POOL, POW, MAX_POOL, RELU, BAD_LRN, POW)
    report = apply(driver, module)
    assert onnx_ops(module) == ["onnx.MaxPool", "onnx.LRN"]
    assert sorted(node.name for node in report.declined) == ["n2", "n6"]
    assert [node.name for node in report.lowered] == ["n1", "n3", "n4", "n7"]


@pytest.mark.parametrize("driver", DRIVERS)
@pytest.mark.parametrize("nodes", [(SIN, MAX_POOL), (MAX_POOL, SIN), (SIN, RELU, SIN, POW)])
def test_a_pattern_in_the_same_set_may_create_our_nodes(driver, nodes):
    def tanh_to_pool(op, rewriter):
        if op.attributes["name"].value != "onnx.Sin":
            return True
        with ir.InsertionPoint(op), op.location:
            rewriter.replace_op(op, [pool(op.operands[0])])

    module = chain(*nodes, MAX_POOL)
    report = apply(driver, module, others=[tanh_to_pool])
    # The walk driver never comes back, so only a later node of ours can find the new one.
    left = ["onnx.MaxPool"] * (driver is DRIVERS[0] and nodes[0] == MAX_POOL)
    assert onnx_ops(module) == left
    assert len(report.lowered) + len(left) == 1 + sum(node != RELU for node in nodes)


def test_a_declined_node_is_tried_again_when_another_pattern_has_mended_it():
    def mend(op, rewriter):
        if op.attributes["name"].value != "onnx.Sin":
            return True
        rewriter.replace_op(op, [op.operands[0]])

    def no_tanh_before(node):
        if isinstance(node.operands[0], ir.OpResult):
            raise kit.Declined("not yet")
        return kit.map_elements(abs(kit.read_input(node, 0)))

    module = chain(SIN, RELU)
    report = apply(DRIVERS[1], module, others=[mend], patterns={"Relu": no_tanh_before})
    assert (onnx_ops(module), report.declined, len(report.lowered)) == ([], [], 1)


def test_a_plan_may_give_its_input_as_it_is(target):
    module = chain(POW, RELU, RELU, POW)
    patterns = {"Relu": lambda node: kit.map_elements(kit.read_input(node, 0))}
    assert len(onnx_lower.lower(module, target, patterns=patterns, fuse=False).lowered) == 4
    assert onnx_ops(module) == []
    assert module.operation.verify()


def in_a_region(node):
    region = ir.Operation.create("scf.execute_region", [node.results[0].type], regions=1)
    with ir.InsertionPoint(region.regions[0].blocks.append()):
        ir.Operation.create("scf.yield", [], [pool(emit("Neg", node.operands[0]))])
    return region.results


@pytest.mark.parametrize("driver", DRIVERS)
@pytest.mark.parametrize("nodes", [(SIN,), (SIN, SIN), (POW, SIN, RELU), (RELU, SIN, POW)])
@pytest.mark.parametrize("pattern", [lambda node: [pool(pool(node.operands[0]))], in_a_region])
def test_our_operators_are_lowered_when_a_pattern_emits_them(driver, nodes, pattern):
    module = chain(*nodes)
    report = apply(driver, module, patterns={"Sin": pattern})
    is_cut_off = pattern is in_a_region and RELU in nodes
    assert onnx_ops(module) == ["onnx.Relu"] * is_cut_off
    pools = nodes.count(SIN) * (1 if pattern is in_a_region else 2)
    assert [node.operator for node in report.lowered].count("MaxPool") == pools


def test_a_pattern_may_emit_its_own_operator(target):
    module = chain(MAX_POOL, SIN)
    patterns = {
        "MaxPool": lambda node: [pool(node.operands[0])],
        "Sin": lambda node: [emit("Sin", emit("Sin", node.operands[0]))],
    }
    report = onnx_lower.lower(module, target, patterns=patterns)
    assert [node.operator for node in report.lowered] == ["MaxPool", "MaxPool", "Sin"]
    assert onnx_ops(module) == ["onnx.Sin"] * 2


def test_an_emitted_node_that_we_decline_is_an_error():
    patterns = {"Sin": lambda node: [emit("MaxPool", node.operands[0])]}
    with pytest.raises(onnx_lower.LoweringError, match="MaxPool 'n0': kernel_shape is missing"):
        onnx_lower.lower(chain(SIN), patterns=patterns)


@pytest.mark.parametrize(("name", "node"), [("LRN", BAD_LRN), ("MaxUnpool", BAD_UNPOOL)])
def test_every_operator_is_declined_with_an_error_unless_it_is_kept(name, node):
    module = chain(node, POW)
    with pytest.raises(onnx_lower.LoweringError, match=name):
        onnx_lower.lower(module)
    (declined,) = onnx_lower.lower(module, on_declined="keep").declined
    assert (declined.operator, onnx_ops(module)) == (name, [f"onnx.{name}"])
    passes = PassManager("builtin.module", module.context)
    onnx_lower.add_pass(passes)
    with pytest.raises(ir.MLIRError, match=name):
        passes.run(module.operation)


@pytest.fixture
def built(monkeypatch):
    """The plans that the linalg target gets to build."""
    plans, linalg = [], TARGETS["linalg"]

    def counted(schedule):
        return lambda plan: plans.append(plan) or linalg.plain_emitter(schedule)(plan)

    monkeypatch.setitem(TARGETS, "linalg", replace(linalg, plain_emitter=counted))
    return plans


def test_equal_plans_are_built_once_and_each_copy_has_its_node_s_location(built):
    module = chain(SIN, *[MAX_POOL] * 3)  # A plan that reads an argument is another plan.
    onnx_lower.lower(module, plain=True)  # Only the first would get a barrier.
    assert len(built) == 1
    for top in list(module.body.operations[0].regions[0].blocks[0].operations)[:-1]:
        inner = all_ops(top)
        blocks = [block for op in inner for region in op.regions for block in region.blocks]
        arguments = [argument for block in blocks for argument in block.arguments]
        assert all(thing.location == top.location for thing in (*inner, *arguments))
    names = [op.location.name_str for op in all_ops(module)[:-3]]
    assert names == sorted(names)
    assert names.count("n1") == names.count("n2") == names.count("n3") > 0


class Scaled(kit.Sum):
    def lift(self, x, position):
        return (x * self.factor,)


@dataclass(frozen=True, slots=True)
class InSlot(Scaled):
    factor: float


class InAttribute(Scaled):
    def __init__(self, element, factor):
        super().__init__(element)
        self.factor = factor


def in_closure(element, factor):
    return type("Local", (Scaled,), {"factor": factor})(element)


def reducing(make):
    return lambda x, n: kit.reduce_windows(x, [kit.Window()] * 3, make(x.element, n))


@pytest.mark.parametrize("numbers", [(2.0, 3.0), (0.0, -0.0), np.float32([0.0, -0.0])])
@pytest.mark.parametrize(
    "plan",
    [lambda x, n: kit.map_elements(x * n), *map(reducing, (InSlot, InAttribute, in_closure))],
)
def test_plans_that_differ_in_one_number_share_nothing(built, plan, numbers):
    def pattern(node):
        return plan(kit.read_input(node, 0), numbers[int(node.name[1])])

    onnx_lower.lower(chain(RELU, RELU), patterns={"Relu": pattern}, fuse=False)
    assert len(built) == 2


def test_plans_that_differ_in_what_they_read_share_nothing(built):
    body = "a = Pow(x, z) b = Pow(z, x) c = Pow(x, x) d = Pow(x, w) y = Concat<axis=0>(a, b, c, d)"
    onnx_lower.lower(imported("(float[4] x, float[4] z, float[1] w) => (float[16] y)", body))
    assert len(built) == 3  # Only the first two are alike.


@pytest.mark.parametrize("driver", DRIVERS)
def test_the_work_grows_with_the_number_of_nodes_and_no_faster(driver, monkeypatch):
    """Counts how often the driver looks at an op, which would show a scan for each node."""
    looks, name = [], ir.Operation.name

    def cost(repeats):
        module = chain(*[RELU, MAX_POOL, SIN, BAD_POOL] * repeats)
        looks.clear()
        apply(driver, module)
        return len(looks)

    spy = property(lambda op: looks.append(None) or name.__get__(op))
    monkeypatch.setattr(ir.Operation, "name", spy)
    assert 0 < cost(40) < 4.2 * cost(10)


def pools_into_one_sum(count):
    pools = [f"p{i} = MaxPool<kernel_shape=[2]>(x)" for i in range(count)]
    return [*pools, f"y = Sum({', '.join(f'p{i}' for i in range(count))})"]


def a_chain_before_a_pool(count):
    links = [f"v{i + 1} = Relu(v{i})" for i in range(count)]
    return ["v0 = Neg(x)", *links, f"y = MaxPool<kernel_shape=[2]>(v{count})"]


@pytest.mark.parametrize("graph", [pools_into_one_sum, a_chain_before_a_pool])
def test_the_calls_grow_with_the_number_of_nodes_and_no_faster(graph):
    def calls(count):
        module = imported("(float[1, 2, 8] x) => (float[1, 2, 7] y)", " ".join(graph(count)))
        with cProfile.Profile() as profile:
            onnx_lower.lower(module)
        return pstats.Stats(profile).total_calls

    assert calls(320) < 4.2 * calls(80)

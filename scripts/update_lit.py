"""Refreshes the check lines that follow a function from its arguments to its return.

    python scripts/update_lit.py test/lit/maxpool/linalg.mlir

A function's check lines are refreshed if the last is `// CHECK-NEXT: return`, or the same with the
prefix of another `RUN: ... | FileCheck` line. All other lines stay. See docs/lit.md.
"""

import argparse
import itertools
import re
import sys
import tempfile
from pathlib import Path

from lit_commands import lit_files

VALUE = re.compile(r"%[\w$.-]+")
FUNCTION = re.compile(r"(?ms)^  func\.func @(\w+)\(.*?^  }$")
NAMES = {
    r"linalg\.pooling": "POOLED",
    r'linalg\.generic.*"reduction"': "REDUCED",
    r"linalg\.generic": "MAPPED",
    r"linalg\.fill": "INIT",
    r"linalg\.index (\d+)": r"D\1",
    r"tensor\.pad": "PADDED",
    r"tensor\.dim": "SIZE",
    r"tensor\.extract_slice": "SLICE",
    r"tensor\.extract": "ELEMENT",
    r"tensor\.from_elements": "SHAPE",
    r"tensor\.(collapse|expand)_shape": r"\1",
    r"torch_c\.from_builtin": "RESULT",
    r"arith\.constant (dense<)?(0xFF80+|0xFC00|0xFFF0+)\b": "NEG_INF",
    r"arith\.constant (dense<)?(0x7F80+|0x7C00|0x7FF0+)\b": "INF",
    r"arith\.constant (dense<)?(0x7FC0+|0x7E00|0x7FF80+)\b": "NAN",
    r"arith\.constant (?:dense<)?(\d{1,6})(?:\.0+e\+00)?>? :": r"C\1",
    r"arith\.constant (?:dense<)?-(\d{1,6})(?:\.0+e\+00)?>? :": r"MINUS_\1",
    r"arith\.constant (true|false)": r"\1",
    r"arith\.constant": "CST",
    r"arith\.cmp. (\w+)": r"IS_\1",
    r"arith\.(add|sub|mul|div|rem|max|min|and|or|xor|shl|shr|neg|ext|trunc)": r"\1",
    r"arith\.(\w+to\w+|index_cast)": "CAST",
    r"vector\.transfer_(\w+)": r"\1",
    r"torch\.(constant\.float |vtensor\.literal\(dense<)(0xFF80+|0xFC00|0xFFF0+)\b": "NEG_INF",
    r"torch\.(constant\.float |vtensor\.literal\(dense<)(0x7F80+|0x7C00|0x7FF0+)\b": "INF",
    r"torch\.(constant\.float |vtensor\.literal\(dense<)(0x7FC0+|0x7E00|0x7FF80+)\b": "NAN",
    r"torch\.constant\.(?:int|float) (\d+)(?:\.0+e\+00)?$": r"C\1",
    r"torch\.constant\.int -(\d+)": r"MINUS_\1",
    r"torch\.constant\.bool (\w+)": r"\1",
    r"torch\.vtensor\.literal\(dense<(\d+)(?:\.0+e\+00)?>": r"T\1",
    r"torch\.(vtensor\.literal|constant\.float)": "CST",
    r"torch\.prim\.ListConstruct": "LIST",
    r"torch\.aten\.(to|Int)\.": "CAST",
    r"torch\.aten\.constant_pad_nd": "PADDED",
    r"torch\.aten\.index_select": "TAPS",
    r"torch\.\w+\.(?:logical_)?(\w+)": r"\1",
    r"\w+\.(?:\w+\.)*(\w+)": r"\1",
}
"""What a result is called, by the first pattern that its op matches."""
BREAKS = re.compile(r" (?=affine_map<|iterator_types|ins\(|outs\()")
"""Where a long line is continued."""
UNCHECKED = re.compile(r"(?<=_builtin_tensor )(\S+) :.*|(?<=^return )(.*) :.*")
"""Types that only repeat the function's own."""


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("paths", nargs="+", type=Path, help="lit files, or folders of them")
    with tempfile.TemporaryDirectory() as scratch:
        for file in lit_files(parser.parse_args().paths, scratch):
            text = old = file.path.read_text()
            for command in file.commands:
                producer, _, checker = command.rpartition("| FileCheck")
                prefix = re.search(r"--check-prefix[= ](\w+)|$", checker)[1] or "CHECK"
                if producer and f"// {prefix}-NEXT: return" in text:
                    result = file.shell(producer)
                    if result.returncode:
                        sys.exit(f"{producer}\n{result.stderr.decode()}")
                    text = refreshed(text, prefix, result.stdout.decode())
            if text != old:
                file.path.write_text(text)
                print(f"updated {file.path}")


def refreshed(text, prefix, output):
    lowered = {found[1]: found[0] for found in FUNCTION.finditer(output)}
    own = rf"// {prefix}(?:-[A-Z0-9-]+)?:.*\n"
    block = rf"(?m)^(?:{own})*// {prefix}-NEXT: return.*\n(?!{own})"

    def replace(found):
        name, arguments = re.search(
            r"func\.func @(\w+)\((.*?)\)", text[found.end() :], re.S
        ).groups()
        lines = check_lines(name, VALUE.findall(arguments), lowered[name])
        return "".join(f"// {prefix}-{line}\n" for line in lines)

    return re.sub(block, replace, text)


def check_lines(name, arguments, function):
    header, *body, _ = function.splitlines()
    header = ", ".join(f"{value}: {{{{.*}}}}" for value in VALUE.findall(header))
    lines = [header.removesuffix(" {{.*}}"), *(line[4:] for line in body)]
    header, *body = with_captures(lines, [argument[1:] for argument in arguments])
    yield f"LABEL: @{name}("
    if header:
        yield f"SAME: {header.replace(': {{.*}}, ', ': {{[^%]*}}')}"
    for line in body:
        line = UNCHECKED.sub(lambda found: found[1] or found[2], line)
        first, *rest = BREAKS.split(line) if len(line) > 130 else [line]
        yield f"NEXT: {first}"
        yield from (f"SAME: {' ' * (len(line) - len(line.lstrip()) + 4)}{part}" for part in rest)


def with_captures(lines, arguments):
    """Each value gets a name that says what it is. A name is free again after its last use."""
    values, current = [], {}  # For each line, the definitions that its values refer to.
    last_use = {}
    for number, line in enumerate(lines):
        values.append([])
        for found in VALUE.finditer(line):
            if number == 0 or is_definition(found):
                current[found[0]] = number, found.start()
            last_use[current[found[0]]] = number
            values[-1].append(current[found[0]])

    names, busy_until = {}, {}
    for number, line in enumerate(lines):
        pieces = [piece.replace("[[", r"{{\[\[}}") for piece in VALUE.split(line)]
        for place, (found, key) in enumerate(
            zip(VALUE.finditer(line), values[number], strict=True)
        ):
            if key in names:
                pieces[place] += f"%[[{names[key]}]]"
            elif last_use[key] == number:
                pieces[place] += "%{{.+}}" if number else "%{{[^:]+}}"
            else:
                stem = arguments[place] if number == 0 else stem_of(found, lines[last_use[key]])
                if "to_builtin_tensor" in line:
                    stem = names[values[number][1]] + "_T"
                choices = (stem.upper() + f"_{n}" * (n > 1) for n in itertools.count(1))
                names[key] = next(each for each in choices if busy_until.get(each, -1) < number)
                busy_until[names[key]] = last_use[key]
                pieces[place] += f"%[[{names[key]}:{'.+' if number else '[^:]+'}]]"
        yield "".join(pieces)


def is_definition(value):
    """A result, a loop's variable or a block's argument."""
    after = value.string[value.end() :]
    return bool(re.match(r"(:\d+)?(, %\S+)* = |: ", after))


def stem_of(value, last_user):
    line = value.string
    if value[0].startswith(("%in", "%out")) and "^bb" in line:
        return "IN" if value[0].startswith("%in") else "ACC"
    if value[0].startswith("%arg"):
        is_induction = line[: value.start()].endswith("scf.for ")
        return "I" if is_induction else "ACC" if "scf.for" in line else "ARG"
    op = line.partition(" = ")[2].removeprefix('"')
    if op.startswith("tensor.empty") and re.search(rf"ins\([^)]*{value[0]}\b", last_user):
        return "WINDOW"
    return next(found.expand(name) for key, name in NAMES.items() if (found := re.match(key, op)))


if __name__ == "__main__":
    main()

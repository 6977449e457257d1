// RUN: onnx-lower-opt %s --patterns "%S/Inputs/own_patterns.py" | FileCheck %s --implicit-check-not='"onnx.'
// RUN: %python -c "import sys; sys.path.append(sys.argv.pop(1)); import onnx_lower._opt as o; o.main()" \
// RUN:   "%S/Inputs" %s --patterns own_patterns | FileCheck %s --implicit-check-not='"onnx.'
// CHECK: arith.negf

// RUN: not onnx-lower-opt %s --patterns no_such_module 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: error: argument --patterns: can't load no_such_module

// RUN: sed s/onnx.Neg/onnx.Abs/ %s | not onnx-lower-opt --patterns "%S/Inputs/own_patterns.py" 2>&1 \
// RUN:   | FileCheck %s --check-prefix=SLIP --implicit-check-not=Traceback
// SLIP: <stdin>: error: a pattern raised KeyError('a slip') at {{.*}}own_patterns.py:9

!t = !torch.vtensor<[4],f32>
func.func @main(%x: !t) -> !t attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %n = torch.operator "onnx.Neg"(%x) : (!t) -> !t
  %y = torch.operator "onnx.Pow"(%n, %x) : (!t, !t) -> !t
  return %y : !t
}

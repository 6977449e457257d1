// RUN: onnx-lower-opt %s --split-input-file --verify-diagnostics | FileCheck %s --implicit-check-not=masked

!n = !torch.vtensor<[],si64>
!c = !torch.vtensor<[],i1>
!x = !torch.vtensor<[2],f32>
// CHECK-LABEL: @converted
// CHECK: torch.prim.Loop
// CHECK: "onnx.Softmax"
// CHECK: linalg.generic
func.func @converted(%n: !n, %go: !c, %x: !x) -> !x attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Loop"(%n, %go, %x) : (!n, !c, !x) -> !x {
  ^bb0(%i: !n, %c: !c, %v: !x):
    %d = torch.operator "onnx.Identity"(%c) : (!c) -> !c
    %s = torch.operator "onnx.Softmax"(%v) : (!x) -> !x
    %w = torch.operator "onnx.Pow"(%s, %x) : (!x, !x) -> !x
    torch.operator_terminator %d, %w : !c, !x
  }
  return %y : !x
}

// -----

!n = !torch.vtensor<[],si64>
!c = !torch.vtensor<[],i1>
!x = !torch.vtensor<[2],f32>
// CHECK-LABEL: @without_an_opset
// CHECK: "onnx.Loop"
// CHECK: linalg.generic
// expected-warning @+1 {{can't convert a loop that holds a node of ours: function is missing onnx opset}}
func.func @without_an_opset(%n: !n, %go: !c, %x: !x) -> !x {
  %y = torch.operator "onnx.Loop"(%n, %go, %x) : (!n, !c, !x) -> !x {
  ^bb0(%i: !n, %c: !c, %v: !x):
    %w = torch.operator "onnx.Pow"(%v, %x) {torch.onnx_meta.version = 22 : si64} : (!x, !x) -> !x
    torch.operator_terminator %c, %w : !c, !x
  }
  return %y : !x
}

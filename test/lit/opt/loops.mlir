// RUN: onnx-lower-opt %s --split-input-file --verify-diagnostics | FileCheck %s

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
// A loop with an exit counts its own steps, even if it holds no node of ours.
// CHECK-LABEL: @with_an_exit
// CHECK: torch.prim.Loop %[[STEPS:.*]], %{{.*}}, init(%arg2, %int0
// CHECK-NEXT: ^bb0(%{{.*}}: !torch.int, %{{.*}}: !torch.vtensor<[2],f32>, %[[STEP:.*]]: !torch.int):
// CHECK: %[[NEXT:.*]] = torch.aten.add.int %[[STEP]], %int1
// CHECK: %[[WITHIN:.*]] = torch.aten.lt.int %[[NEXT]], %[[STEPS]]
// CHECK: %[[GO:.*]] = torch.aten.__and__.bool %[[WITHIN]]
// CHECK: torch.prim.Loop.condition %[[GO]], iter(%{{.*}}, %[[NEXT]] :
func.func @with_an_exit(%n: !n, %go: !c, %x: !x) -> !x attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Loop"(%n, %go, %x) : (!n, !c, !x) -> !x {
  ^bb0(%i: !n, %c: !c, %v: !x):
    %d = torch.operator "onnx.Not"(%c) : (!c) -> !c
    %w = torch.operator "onnx.Neg"(%v) : (!x) -> !x
    torch.operator_terminator %d, %w : !c, !x
  }
  return %y : !x
}

// -----

!n = !torch.vtensor<[],si64>
!c = !torch.vtensor<[],i1>
!x = !torch.vtensor<[2],f32>
!all = !torch.vtensor<[?,2],f32>
// CHECK-LABEL: @refused
// CHECK: "onnx.Loop"
// CHECK: "onnx.Pow"
func.func @refused(%n: !n, %go: !c, %x: !x) -> !all attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Loop"(%n, %go) : (!n, !c) -> !all {
  ^bb0(%i: !n, %c: !c):
    %d = torch.operator "onnx.Not"(%c) : (!c) -> !c
    // expected-warning @+1 {{the onnx.Loop around it stays, since its scan outputs need a number of steps}}
    %w = torch.operator "onnx.Pow"(%x, %x) : (!x, !x) -> !x
    torch.operator_terminator %d, %w : !c, !x
  }
  return %y : !all
}

// RUN: onnx-lower-opt %s --plain --explain-fusion --verify-diagnostics | torch-mlir-opt --mlir-print-local-scope | FileCheck %s --implicit-check-not=torch.operator

// The remarks say what each node took in. Every node that stays has a line of its own here.

// The divisor counts what the Pad adds.
// CHECK-LABEL: @zeros(
// CHECK: %[[THREE:.*]] = arith.constant 3.0{{.*}} : f32
// CHECK-NEXT: arith.divf %{{.*}}, %[[THREE]]
func.func @zeros(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,10],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %a = torch.operator "onnx.Pad"(%x, %p)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[6],si64>) -> !torch.vtensor<[1,2,12],f32>
  // expected-remark @below {{took in onnx.Pad}}
  %y = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [3 : si64]}
      : (!torch.vtensor<[1,2,12],f32>) -> !torch.vtensor<[1,2,10],f32>
  return %y : !torch.vtensor<[1,2,10],f32>
}

// The value is merged into the windows that reach it.
// CHECK-LABEL: @attributes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C7:.+]] = arith.constant 7.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1] high[0, 0, 2] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C7]] : f32
// CHECK-NEXT: } : tensor<1x2x9xf32> to tensor<1x2x12xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x11xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x11xf32>) -> tensor<1x2x11xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x12xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x11xf32>) -> tensor<1x2x11xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @attributes(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,11],f32>
    attributes {torch.onnx_meta.opset_version = 10 : si64} {
  %a = torch.operator "onnx.Pad"(%x) {torch.onnx.pads = [0 : si64, 0 : si64, 1 : si64, 0 : si64, 0 : si64, 2 : si64], torch.onnx.value = 7.0 : f32}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,12],f32>
  // expected-remark @below {{took in onnx.Pad}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,12],f32>) -> !torch.vtensor<[1,2,11],f32>
  return %y : !torch.vtensor<[1,2,11],f32>
}

// CHECK-LABEL: @reflect(
// CHECK: torch.operator "onnx.Pad"
func.func @reflect(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,11],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %a = torch.operator "onnx.Pad"(%x, %p) {torch.onnx.mode = "reflect"}
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[6],si64>) -> !torch.vtensor<[1,2,12],f32>
  // expected-remark @below {{did not take in onnx.Pad: only a Pad in constant mode}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,12],f32>) -> !torch.vtensor<[1,2,11],f32>
  return %y : !torch.vtensor<[1,2,11],f32>
}

// CHECK-LABEL: @crops(
// CHECK: torch.operator "onnx.Pad"
func.func @crops(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<[0, 0, -1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %a = torch.operator "onnx.Pad"(%x, %p)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[6],si64>) -> !torch.vtensor<[1,2,10],f32>
  // expected-remark @below {{did not take in onnx.Pad: it crops}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,10],f32>) -> !torch.vtensor<[1,2,9],f32>
  return %y : !torch.vtensor<[1,2,9],f32>
}

// CHECK-LABEL: @run_time_pads(
// CHECK: torch.operator "onnx.Pad"
func.func @run_time_pads(%x: !torch.vtensor<[1,2,9],f32>, %p: !torch.vtensor<[6],si64>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Pad"(%x, %p)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[6],si64>) -> !torch.vtensor<[1,2,?],f32>
  // expected-remark @below {{did not take in onnx.Pad: its pads are not constant}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %y : !torch.vtensor<[1,2,?],f32>
}

// CHECK-LABEL: @indices(
// CHECK: torch.operator "onnx.Pad"
func.func @indices(%x: !torch.vtensor<[1,2,9],f32>) -> (!torch.vtensor<[1,2,11],f32>, !torch.vtensor<[1,2,11],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %a = torch.operator "onnx.Pad"(%x, %p)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[6],si64>) -> !torch.vtensor<[1,2,12],f32>
  // expected-remark @below {{did not take in onnx.Pad: the indices count what it adds}}
  %y, %i = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,12],f32>) -> (!torch.vtensor<[1,2,11],f32>, !torch.vtensor<[1,2,11],si64>)
  return %y, %i : !torch.vtensor<[1,2,11],f32>, !torch.vtensor<[1,2,11],si64>
}

// CHECK-LABEL: @norm_of_a_value(
// CHECK: torch.operator "onnx.Pad"
func.func @norm_of_a_value(%x: !torch.vtensor<[1,2,9],f32>, %v: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,11],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %a = torch.operator "onnx.Pad"(%x, %p, %v)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[6],si64>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,12],f32>
  // expected-remark @below {{did not take in onnx.Pad: this reducer takes only zeros from a Pad}}
  %y = torch.operator "onnx.LpPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,12],f32>) -> !torch.vtensor<[1,2,11],f32>
  return %y : !torch.vtensor<[1,2,11],f32>
}

// CHECK-LABEL: @two_pads(
// CHECK: torch.operator "onnx.Pad"
func.func @two_pads(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,14],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %a = torch.operator "onnx.Pad"(%x, %p)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[6],si64>) -> !torch.vtensor<[1,2,12],f32>
  %b = torch.operator "onnx.Pad"(%a, %p)
      : (!torch.vtensor<[1,2,12],f32>, !torch.vtensor<[6],si64>) -> !torch.vtensor<[1,2,15],f32>
  // expected-remark @below {{took in onnx.Pad}}
  // expected-remark @below {{did not take in onnx.Pad: the group has a Pad already}}
  %y = torch.operator "onnx.MaxPool"(%b) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,15],f32>) -> !torch.vtensor<[1,2,14],f32>
  return %y : !torch.vtensor<[1,2,14],f32>
}

// CHECK-LABEL: @meets_a_tensor(
// CHECK: torch.operator "onnx.Pad"
func.func @meets_a_tensor(%x: !torch.vtensor<[1,2,9],f32>, %z: !torch.vtensor<[12],f32>) -> !torch.vtensor<[1,2,11],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %a = torch.operator "onnx.Pad"(%x, %p)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[6],si64>) -> !torch.vtensor<[1,2,12],f32>
  %b = torch.operator "onnx.Add"(%a, %z)
      : (!torch.vtensor<[1,2,12],f32>, !torch.vtensor<[12],f32>) -> !torch.vtensor<[1,2,12],f32>
  // expected-remark @below {{took in onnx.Add}}
  // expected-remark @below {{did not take in onnx.Pad: what it adds meets the elements of another tensor}}
  %y = torch.operator "onnx.MaxPool"(%b) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,12],f32>) -> !torch.vtensor<[1,2,11],f32>
  return %y : !torch.vtensor<[1,2,11],f32>
}

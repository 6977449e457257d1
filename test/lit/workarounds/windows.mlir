// RUN: onnx-lower-opt %s --explain-fusion --verify-diagnostics | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// These workarounds change which windows are computed, or how.

// odd-width: rows of 35 windows get a 36th, and one more column of padding for it. It is then cut off.
// CHECK-LABEL: @odd_width(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1, 0] high[0, 1, 2, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<1x4x35x128xf32> to tensor<1x5x38x128xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x4x36x128xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x4x36x128xf32>) -> tensor<1x4x36x128xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nhwc_max {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x5x38x128xf32>, tensor<2x3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x4x36x128xf32>) -> tensor<1x4x36x128xf32>
// CHECK-NEXT: %[[SLICE:.+]] = tensor.extract_slice %[[POOLED]][0, 0, 0, 0] [1, 4, 35, 128] [1, 1, 1, 1] : tensor<1x4x36x128xf32> to tensor<1x4x35x128xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[SLICE]]
// CHECK-NEXT: return %[[RESULT]]
func.func @odd_width(%x: !torch.vtensor<[1,4,35,128],f32>) -> !torch.vtensor<[1,4,35,128],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 3 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,4,35,128],f32>) -> !torch.vtensor<[1,128,4,35],f32>
  // expected-remark @below {{took in onnx.Transpose}}
  // expected-remark @below {{took in onnx.Transpose}}
  // expected-remark @below {{got the guard odd-width}}
  %a = torch.operator "onnx.MaxPool"(%t) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.pads = [0 : si64, 1 : si64, 1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,128,4,35],f32>) -> !torch.vtensor<[1,128,4,35],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 3 : si64, 1 : si64]}
      : (!torch.vtensor<[1,128,4,35],f32>) -> !torch.vtensor<[1,4,35,128],f32>
  return %y : !torch.vtensor<[1,4,35,128],f32>
}

// 70 is a multiple of 7, but even.
// CHECK-LABEL: @even_width(
// CHECK-NOT: tensor.extract_slice
func.func @even_width(%x: !torch.vtensor<[1,5,70,128],f32>) -> !torch.vtensor<[1,5,70,128],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 3 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,5,70,128],f32>) -> !torch.vtensor<[1,128,5,70],f32>
  // expected-remark @below {{took in onnx.Transpose}}
  // expected-remark @below {{took in onnx.Transpose}}
  %a = torch.operator "onnx.MaxPool"(%t) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.pads = [0 : si64, 1 : si64, 1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,128,5,70],f32>) -> !torch.vtensor<[1,128,5,70],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 3 : si64, 1 : si64]}
      : (!torch.vtensor<[1,128,5,70],f32>) -> !torch.vtensor<[1,5,70,128],f32>
  return %y : !torch.vtensor<[1,5,70,128],f32>
}

// IREE takes these one window at a time.
// CHECK-LABEL: @prime_width(
// CHECK-NOT: tensor.extract_slice
func.func @prime_width(%x: !torch.vtensor<[1,5,37,128],f32>) -> !torch.vtensor<[1,5,37,128],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 3 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,5,37,128],f32>) -> !torch.vtensor<[1,128,5,37],f32>
  // expected-remark @below {{took in onnx.Transpose}}
  // expected-remark @below {{took in onnx.Transpose}}
  %a = torch.operator "onnx.MaxPool"(%t) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.pads = [0 : si64, 1 : si64, 1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,128,5,37],f32>) -> !torch.vtensor<[1,128,5,37],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 3 : si64, 1 : si64]}
      : (!torch.vtensor<[1,128,5,37],f32>) -> !torch.vtensor<[1,5,37,128],f32>
  return %y : !torch.vtensor<[1,5,37,128],f32>
}

// The workaround would cost a copy.
// CHECK-LABEL: @odd_without_padding(
// CHECK-NOT: tensor.extract_slice
func.func @odd_without_padding(%x: !torch.vtensor<[1,5,77,128],f32>) -> !torch.vtensor<[1,4,75,128],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 3 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,5,77,128],f32>) -> !torch.vtensor<[1,128,5,77],f32>
  // expected-remark @below {{took in onnx.Transpose}}
  // expected-remark @below {{took in onnx.Transpose}}
  %a = torch.operator "onnx.MaxPool"(%t) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.pads = [0 : si64, 0 : si64, 0 : si64, 0 : si64]}
      : (!torch.vtensor<[1,128,5,77],f32>) -> !torch.vtensor<[1,128,4,75],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 3 : si64, 1 : si64]}
      : (!torch.vtensor<[1,128,4,75],f32>) -> !torch.vtensor<[1,4,75,128],f32>
  return %y : !torch.vtensor<[1,4,75,128],f32>
}

// dynamic-states: the two taps are read in the body, and no reduction is left.
// CHECK-LABEL: @dynamic_norm(
// CHECK: linalg.generic {{.*}} iterator_types = ["parallel", "parallel", "parallel"]} outs(
// CHECK-COUNT-2: tensor.extract
// CHECK-NOT: "reduction"
// CHECK: return
func.func @dynamic_norm(%x: !torch.vtensor<[?,1,6],f32>) -> !torch.vtensor<[?,1,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard dynamic-states}}
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[?,1,6],f32>) -> !torch.vtensor<[?,1,3],f32>
  return %y : !torch.vtensor<[?,1,3],f32>
}

// Indices of a 16-bit float get it too, since their maximum is kept in float32.
// CHECK-LABEL: @dynamic_indices(
// CHECK: linalg.generic {{.*}} iterator_types = ["parallel", "parallel", "parallel"]} outs(
// CHECK-COUNT-2: tensor.extract
// CHECK-NOT: "reduction"
// CHECK: return
func.func @dynamic_indices(%x: !torch.vtensor<[1,2,?],f16>) -> (!torch.vtensor<[1,2,?],f16>, !torch.vtensor<[1,2,?],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard dynamic-states}}
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,?],f16>) -> (!torch.vtensor<[1,2,?],f16>, !torch.vtensor<[1,2,?],si64>)
  return %y, %i : !torch.vtensor<[1,2,?],f16>, !torch.vtensor<[1,2,?],si64>
}

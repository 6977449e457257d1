// RUN: onnx-lower-opt %s --target=linalg --plain --explain-fusion --verify-diagnostics | FileCheck %s --implicit-check-not=torch.operator
// RUN: onnx-lower-opt %s --target=torch --plain --explain-fusion --verify-diagnostics | FileCheck %s --implicit-check-not=torch.operator

// PyTorch's idiom for indices becomes one pool on every target.

// CHECK-LABEL: @dynamic(
func.func @dynamic(%x: !torch.vtensor<[?,?,?],f32>) -> (!torch.vtensor<[?,?,?],f32>, !torch.vtensor<[?,?,?],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %start = torch.vtensor.literal(dense<[0]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %end = torch.vtensor.literal(dense<[1]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %axis = torch.vtensor.literal(dense<[2]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  // expected-remark @below {{took in onnx.Sub}}
  // expected-remark @below {{took in onnx.Slice}}
  // expected-remark @below {{took in onnx.MaxPool}}
  %y, %flat = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[?,?,?],f32>) -> (!torch.vtensor<[?,?,?],f32>, !torch.vtensor<[?,?,?],si64>)
  %unused, %own = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [1 : si64]}
      : (!torch.vtensor<[?,?,?],f32>) -> (!torch.vtensor<[?,?,?],f32>, !torch.vtensor<[?,?,?],si64>)
  %first = torch.operator "onnx.Slice"(%own, %start, %end, %axis)
      : (!torch.vtensor<[?,?,?],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[?,?,?],si64>
  %i = torch.operator "onnx.Sub"(%flat, %first)
      : (!torch.vtensor<[?,?,?],si64>, !torch.vtensor<[?,?,?],si64>) -> !torch.vtensor<[?,?,?],si64>
  return %y, %i : !torch.vtensor<[?,?,?],f32>, !torch.vtensor<[?,?,?],si64>
}

// CHECK-LABEL: @second_element(
// CHECK: torch.operator "onnx.Slice"
// CHECK: torch.operator "onnx.Sub"
func.func @second_element(%x: !torch.vtensor<[?,?,?],f32>) -> (!torch.vtensor<[?,?,?],f32>, !torch.vtensor<[?,?,?],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %start = torch.vtensor.literal(dense<[1]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %end = torch.vtensor.literal(dense<[2]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %axis = torch.vtensor.literal(dense<[2]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  // expected-remark @below {{did not take in onnx.Sub: the Slice before it doesn't take the first index of each plane}}
  %y, %flat = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[?,?,?],f32>) -> (!torch.vtensor<[?,?,?],f32>, !torch.vtensor<[?,?,?],si64>)
  // expected-remark @below {{took in no neighbour}}
  %unused, %own = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [1 : si64]}
      : (!torch.vtensor<[?,?,?],f32>) -> (!torch.vtensor<[?,?,?],f32>, !torch.vtensor<[?,?,?],si64>)
  %first = torch.operator "onnx.Slice"(%own, %start, %end, %axis)
      : (!torch.vtensor<[?,?,?],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[?,?,?],si64>
  %i = torch.operator "onnx.Sub"(%flat, %first)
      : (!torch.vtensor<[?,?,?],si64>, !torch.vtensor<[?,?,?],si64>) -> !torch.vtensor<[?,?,?],si64>
  return %y, %i : !torch.vtensor<[?,?,?],f32>, !torch.vtensor<[?,?,?],si64>
}

// This is not the idiom, so only a target that fuses formulas has a reason to give.
// CHECK-LABEL: @other_input(
// CHECK: torch.operator "onnx.Slice"
// CHECK: torch.operator "onnx.Sub"
func.func @other_input(%x: !torch.vtensor<[?,?,?],f32>, %z: !torch.vtensor<[?,?,?],f32>) -> (!torch.vtensor<[?,?,?],f32>, !torch.vtensor<[?,?,?],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %start = torch.vtensor.literal(dense<[0]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %end = torch.vtensor.literal(dense<[1]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %axis = torch.vtensor.literal(dense<[2]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  // expected-remark @below {{onnx.MaxPool}}
  %y, %flat = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[?,?,?],f32>) -> (!torch.vtensor<[?,?,?],f32>, !torch.vtensor<[?,?,?],si64>)
  // expected-remark @below {{took in no neighbour}}
  %unused, %own = torch.operator "onnx.MaxPool"(%z) {torch.onnx.kernel_shape = [1 : si64]}
      : (!torch.vtensor<[?,?,?],f32>) -> (!torch.vtensor<[?,?,?],f32>, !torch.vtensor<[?,?,?],si64>)
  %first = torch.operator "onnx.Slice"(%own, %start, %end, %axis)
      : (!torch.vtensor<[?,?,?],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[?,?,?],si64>
  %i = torch.operator "onnx.Sub"(%flat, %first)
      : (!torch.vtensor<[?,?,?],si64>, !torch.vtensor<[?,?,?],si64>) -> !torch.vtensor<[?,?,?],si64>
  return %y, %i : !torch.vtensor<[?,?,?],f32>, !torch.vtensor<[?,?,?],si64>
}

// CHECK-LABEL: @flat_indices_used(
// CHECK: torch.operator "onnx.Slice"
// CHECK: torch.operator "onnx.Sub"
func.func @flat_indices_used(%x: !torch.vtensor<[?,?,?],f32>) -> (!torch.vtensor<[?,?,?],si64>, !torch.vtensor<[?,?,?],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %start = torch.vtensor.literal(dense<[0]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %end = torch.vtensor.literal(dense<[1]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %axis = torch.vtensor.literal(dense<[2]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  // expected-remark @below {{did not take in onnx.Sub: the indices have other users}}
  %y, %flat = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[?,?,?],f32>) -> (!torch.vtensor<[?,?,?],f32>, !torch.vtensor<[?,?,?],si64>)
  // expected-remark @below {{took in no neighbour}}
  %unused, %own = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [1 : si64]}
      : (!torch.vtensor<[?,?,?],f32>) -> (!torch.vtensor<[?,?,?],f32>, !torch.vtensor<[?,?,?],si64>)
  %first = torch.operator "onnx.Slice"(%own, %start, %end, %axis)
      : (!torch.vtensor<[?,?,?],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[?,?,?],si64>
  %i = torch.operator "onnx.Sub"(%flat, %first)
      : (!torch.vtensor<[?,?,?],si64>, !torch.vtensor<[?,?,?],si64>) -> !torch.vtensor<[?,?,?],si64>
  return %i, %flat : !torch.vtensor<[?,?,?],si64>, !torch.vtensor<[?,?,?],si64>
}

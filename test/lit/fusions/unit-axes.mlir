// RUN: onnx-lower-opt %s --explain-fusion --verify-diagnostics | FileCheck %s --implicit-check-not=torch.operator

// The remarks say what each node took in. Every node that stays has a line of its own here.

// CHECK-LABEL: @unsqueeze_and_squeeze(
func.func @unsqueeze_and_squeeze(%x: !torch.vtensor<[?,9],f32>) -> !torch.vtensor<[?,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %one = torch.vtensor.literal(dense<[1]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %a = torch.operator "onnx.Unsqueeze"(%x, %one)
      : (!torch.vtensor<[?,9],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[?,1,9],f32>
  // expected-remark @below {{took in onnx.Unsqueeze}}
  // expected-remark @below {{took in onnx.Squeeze}}
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[?,1,9],f32>) -> !torch.vtensor<[?,1,8],f32>
  %y = torch.operator "onnx.Squeeze"(%b, %one)
      : (!torch.vtensor<[?,1,8],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[?,8],f32>
  return %y : !torch.vtensor<[?,8],f32>
}

// CHECK-LABEL: @axes_as_attributes(
func.func @axes_as_attributes(%x: !torch.vtensor<[4,9],f32>) -> !torch.vtensor<[4,8],f32>
    attributes {torch.onnx_meta.opset_version = 11 : si64} {
  %a = torch.operator "onnx.Unsqueeze"(%x) {torch.onnx.axes = [-2 : si64]}
      : (!torch.vtensor<[4,9],f32>) -> !torch.vtensor<[4,1,9],f32>
  // expected-remark @below {{took in onnx.Unsqueeze}}
  // expected-remark @below {{took in onnx.Squeeze}}
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[4,1,9],f32>) -> !torch.vtensor<[4,1,8],f32>
  %y = torch.operator "onnx.Squeeze"(%b) {torch.onnx.axes = [1 : si64]}
      : (!torch.vtensor<[4,1,8],f32>) -> !torch.vtensor<[4,8],f32>
  return %y : !torch.vtensor<[4,8],f32>
}

// CHECK-LABEL: @reshape_and_flatten(
func.func @reshape_and_flatten(%x: !torch.vtensor<[4,9],f32>) -> !torch.vtensor<[1,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %s = torch.vtensor.literal(dense<[1, 4, 9]> : tensor<3xsi64>) : !torch.vtensor<[3],si64>
  %a = torch.operator "onnx.Reshape"(%x, %s)
      : (!torch.vtensor<[4,9],f32>, !torch.vtensor<[3],si64>) -> !torch.vtensor<[1,4,9],f32>
  // expected-remark @below {{took in onnx.Reshape}}
  // expected-remark @below {{took in onnx.Flatten}}
  %b = torch.operator "onnx.GlobalMaxPool"(%a) : (!torch.vtensor<[1,4,9],f32>) -> !torch.vtensor<[1,4,1],f32>
  %y = torch.operator "onnx.Flatten"(%b) : (!torch.vtensor<[1,4,1],f32>) -> !torch.vtensor<[1,4],f32>
  return %y : !torch.vtensor<[1,4],f32>
}

// CHECK-LABEL: @merges_axes(
// CHECK: torch.operator "onnx.Flatten"
func.func @merges_axes(%x: !torch.vtensor<[2,4,9],f32>) -> !torch.vtensor<[2,32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{did not take in onnx.Flatten: it does more than add or drop axes of size 1}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[2,4,9],f32>) -> !torch.vtensor<[2,4,8],f32>
  %y = torch.operator "onnx.Flatten"(%a) : (!torch.vtensor<[2,4,8],f32>) -> !torch.vtensor<[2,32],f32>
  return %y : !torch.vtensor<[2,32],f32>
}

// [2,6] may become [3,1,4].
// CHECK-LABEL: @two_dynamic_sizes(
// CHECK: torch.operator "onnx.Reshape"
func.func @two_dynamic_sizes(%x: !torch.vtensor<[?,?],f32>, %s: !torch.vtensor<[3],si64>) -> !torch.vtensor<[?,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Reshape"(%x, %s)
      : (!torch.vtensor<[?,?],f32>, !torch.vtensor<[3],si64>) -> !torch.vtensor<[?,1,?],f32>
  // expected-remark @below {{did not take in onnx.Reshape: it may move elements between its dynamic axes}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[?,1,?],f32>) -> !torch.vtensor<[?,1,?],f32>
  return %y : !torch.vtensor<[?,1,?],f32>
}

// CHECK-LABEL: @squeeze_without_axes(
// CHECK: torch.operator "onnx.Squeeze"
func.func @squeeze_without_axes(%x: !torch.vtensor<[?,4,9],f32>) -> !torch.vtensor<[?,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{did not take in onnx.Squeeze: which axes it drops is known only at run time}}
  %a = torch.operator "onnx.GlobalMaxPool"(%x) : (!torch.vtensor<[?,4,9],f32>) -> !torch.vtensor<[?,4,1],f32>
  %y = torch.operator "onnx.Squeeze"(%a) : (!torch.vtensor<[?,4,1],f32>) -> !torch.vtensor<[?,4],f32>
  return %y : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @run_time_axes(
// CHECK: torch.operator "onnx.Unsqueeze"
func.func @run_time_axes(%x: !torch.vtensor<[4,9],f32>, %axes: !torch.vtensor<[1],si64>) -> !torch.vtensor<[4,1,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Unsqueeze"(%x, %axes)
      : (!torch.vtensor<[4,9],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[4,1,9],f32>
  // expected-remark @below {{did not take in onnx.Unsqueeze: its axes are not constant}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[4,1,9],f32>) -> !torch.vtensor<[4,1,8],f32>
  return %y : !torch.vtensor<[4,1,8],f32>
}

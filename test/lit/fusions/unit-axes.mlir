// RUN: onnx-lower-opt %s --explain-fusion --verify-diagnostics | torch-mlir-opt --mlir-print-local-scope | FileCheck %s --implicit-check-not=torch.operator

// The remarks say what each node took in. Every node that stays has a line of its own here.

// CHECK-LABEL: @unsqueeze_and_squeeze(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C0]] : tensor<?x9xf32>
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[X_T]] {{\[\[}}0, 1], [2]] output_shape [%[[SIZE]], 1, 9] : tensor<?x9xf32> into tensor<?x1x9xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]]) : tensor<?x1x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<?x1x8xf32>) -> tensor<?x1x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[EXPAND]], %[[WINDOW]] : tensor<?x1x9xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<?x1x8xf32>) -> tensor<?x1x8xf32>
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[POOLED]] {{\[\[}}0, 1], [2]] : tensor<?x1x8xf32> into tensor<?x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[COLLAPSE]]
// CHECK-NEXT: return %[[RESULT]]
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
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<[1, 4, 9]> : tensor<3xsi64>) : !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[X_T]] {{\[\[}}0, 1], [2]] output_shape [1, 4, 9] : tensor<4x9xf32> into tensor<1x4x9xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x4xf32>) -> tensor<1x4xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[EXPAND]] : tensor<1x4x9xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[MAX:.+]] = arith.maximumf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[MAX]] : f32
// CHECK-NEXT: } -> tensor<1x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[REDUCED]]
// CHECK-NEXT: return %[[RESULT]]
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

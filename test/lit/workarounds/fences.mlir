// RUN: onnx-lower-opt %s --explain-fusion --verify-diagnostics | torch-mlir-opt --mlir-print-local-scope | FileCheck %s --implicit-check-not=tensor.reshape
// RUN: onnx-lower-opt %s --explain-fusion --plain 2>&1 | FileCheck %s --check-prefix=PLAIN --implicit-check-not=tensor.reshape --implicit-check-not="got the guard"

// These guards put a fence on a value: a tensor.reshape from another rank, which IREE fuses nothing
// through. After each hazard come near misses, which get none. --plain gives none at all.
// PLAIN: linalg.pooling_ncw_max

// read-two-ways: the Add reads the pool's result as it is, and transposed.
// CHECK-LABEL: @two_layouts(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x4x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x4x4xf32>) -> tensor<1x4x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x4x8xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x4x4xf32>) -> tensor<1x4x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: %[[RESULT_T:.+]] = torch_c.to_builtin_tensor %[[RESULT]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[RESULT_T]] {{\[\[}}0, 1, 2]] : tensor<1x4x4xf32> into tensor<16xf32>
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT: %[[C4_2:.+]] = arith.constant 4 : index
// CHECK-NEXT: %[[SHAPE:.+]] = tensor.from_elements %[[C1]], %[[C4]], %[[C4_2]] : tensor<3xindex>
// CHECK-NEXT: %[[RESHAPE:.+]] = tensor.reshape %[[COLLAPSE]](%[[SHAPE]]) : (tensor<16xf32>, tensor<3xindex>) -> tensor<1x4x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[RESHAPE]]
// CHECK-NEXT: %[[OPERATOR:.+]] = torch.operator "onnx.Transpose"(%[[RESULT]]) {torch.onnx.perm = [1 : si64, 0 : si64, 2 : si64]} : (!torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[4,1,4],f32> 
// CHECK-NEXT: %[[OPERATOR_2:.+]] = torch.operator "onnx.Add"(%[[RESULT]], %[[OPERATOR]]) : (!torch.vtensor<[1,4,4],f32>, !torch.vtensor<[4,1,4],f32>) -> !torch.vtensor<[4,4,4],f32> 
// CHECK-NEXT: return %[[OPERATOR_2]]
func.func @two_layouts(%x: !torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[4,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{did not take in onnx.Transpose}}
  // expected-remark @below {{did not take in onnx.Add}}
  // expected-remark @below {{got the guard read-two-ways: IREE gives wrong values where one op reads a reduction's result in two layouts}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,4],f32>
  %t = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [1 : si64, 0 : si64, 2 : si64]}
      : (!torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[4,1,4],f32>
  %y = torch.operator "onnx.Add"(%a, %t)
      : (!torch.vtensor<[1,4,4],f32>, !torch.vtensor<[4,1,4],f32>) -> !torch.vtensor<[4,4,4],f32>
  return %y : !torch.vtensor<[4,4,4],f32>
}

// A reader that we can't see through counts as that hazard.
// CHECK-LABEL: @unknown_reader(
// CHECK: tensor.reshape
// CHECK: "onnx.Mystery"
func.func @unknown_reader(%x: !torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard read-two-ways}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,7],f32>
  %y = torch.operator "onnx.Mystery"(%a)
      : (!torch.vtensor<[1,4,7],f32>) -> !torch.vtensor<[1,4,7],f32>
  return %y : !torch.vtensor<[1,4,7],f32>
}

// Two paths in one layout are harmless.
// CHECK-LABEL: @one_layout(
func.func @one_layout(%x: !torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{did not take in onnx.Mul}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,4],f32>
  %s = torch.operator "onnx.Sin"(%a)
      : (!torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,4,4],f32>
  %y = torch.operator "onnx.Mul"(%a, %s)
      : (!torch.vtensor<[1,4,4],f32>, !torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,4,4],f32>
  return %y : !torch.vtensor<[1,4,4],f32>
}

// IREE fuses nothing across a MatMul.
// CHECK-LABEL: @across_a_product(
func.func @across_a_product(%x: !torch.vtensor<[1,4,8],f32>, %w: !torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[4,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{did not take in onnx.Add}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,4],f32>
  %m = torch.operator "onnx.MatMul"(%a, %w)
      : (!torch.vtensor<[1,4,4],f32>, !torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,4,4],f32>
  %t = torch.operator "onnx.Transpose"(%m) {torch.onnx.perm = [1 : si64, 0 : si64, 2 : si64]}
      : (!torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[4,1,4],f32>
  %y = torch.operator "onnx.Add"(%a, %t)
      : (!torch.vtensor<[1,4,4],f32>, !torch.vtensor<[4,1,4],f32>) -> !torch.vtensor<[4,4,4],f32>
  return %y : !torch.vtensor<[4,4,4],f32>
}

// loops-before-reduction: loops give rows of 2049, one more than may be fused into a Softmax.
// CHECK-LABEL: @loops_before_softmax(
// CHECK: %[[LOOPED:.+]] = linalg.generic
// CHECK: scf.for
// CHECK: %[[FLAT:.+]] = tensor.collapse_shape %{{.+}} into tensor<2049xf32>
// CHECK: %[[FENCED:.+]] = tensor.reshape %[[FLAT]]
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[FENCED]]
// CHECK-NEXT: "onnx.Softmax"(%[[RESULT]])
func.func @loops_before_softmax(%x: !torch.vtensor<[1,1,4],f32>) -> !torch.vtensor<[1,1,2049],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard loops-before-reduction}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [5000 : si64], torch.onnx.pads = [4999 : si64, 2045 : si64]}
      : (!torch.vtensor<[1,1,4],f32>) -> !torch.vtensor<[1,1,2049],f32>
  %y = torch.operator "onnx.Softmax"(%a)
      : (!torch.vtensor<[1,1,2049],f32>) -> !torch.vtensor<[1,1,2049],f32>
  return %y : !torch.vtensor<[1,1,2049],f32>
}

// CHECK-LABEL: @short_rows_before_softmax(
func.func @short_rows_before_softmax(%x: !torch.vtensor<[1,1,4],f32>) -> !torch.vtensor<[1,1,2048],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [5000 : si64], torch.onnx.pads = [4999 : si64, 2044 : si64]}
      : (!torch.vtensor<[1,1,4],f32>) -> !torch.vtensor<[1,1,2048],f32>
  %y = torch.operator "onnx.Softmax"(%a)
      : (!torch.vtensor<[1,1,2048],f32>) -> !torch.vtensor<[1,1,2048],f32>
  return %y : !torch.vtensor<[1,1,2048],f32>
}

// CHECK-LABEL: @no_loops_before_softmax(
func.func @no_loops_before_softmax(%x: !torch.vtensor<[1,1,2050],f32>) -> !torch.vtensor<[1,1,2049],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,2050],f32>) -> !torch.vtensor<[1,1,2049],f32>
  %y = torch.operator "onnx.Softmax"(%a)
      : (!torch.vtensor<[1,1,2049],f32>) -> !torch.vtensor<[1,1,2049],f32>
  return %y : !torch.vtensor<[1,1,2049],f32>
}

// skipped-elements: windows of one tap stride over a computed value.
// CHECK-LABEL: @one_tap_with_a_stride(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[OPERATOR:.+]] = torch.operator "onnx.Sin"(%[[X]]) : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32> 
// CHECK-NEXT: %[[OPERATOR_T:.+]] = torch_c.to_builtin_tensor %[[OPERATOR]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[OPERATOR_T]] {{\[\[}}0, 1, 2]] : tensor<1x2x9xf32> into tensor<18xf32>
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[C9:.+]] = arith.constant 9 : index
// CHECK-NEXT: %[[SHAPE:.+]] = tensor.from_elements %[[C1]], %[[C2]], %[[C9]] : tensor<3xindex>
// CHECK-NEXT: %[[RESHAPE:.+]] = tensor.reshape %[[COLLAPSE]](%[[SHAPE]]) : (tensor<18xf32>, tensor<3xindex>) -> tensor<1x2x9xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[RESHAPE]]
// CHECK-NEXT: %[[RESULT_T:.+]] = torch_c.to_builtin_tensor %[[RESULT]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<1xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<3> : vector<1xi64>}
// CHECK-SAME:     ins(%[[RESULT_T]], %[[WINDOW]] : tensor<1x2x9xf32>, tensor<1xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @one_tap_with_a_stride(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Sin"(%x)
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard skipped-elements}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [1 : si64], torch.onnx.strides = [3 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,3],f32>
  return %y : !torch.vtensor<[1,2,3],f32>
}

// CHECK-LABEL: @one_tap_of_an_argument(
func.func @one_tap_of_an_argument(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [1 : si64], torch.onnx.strides = [3 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,3],f32>
  return %y : !torch.vtensor<[1,2,3],f32>
}

// CHECK-LABEL: @two_taps_with_a_stride(
func.func @two_taps_with_a_stride(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Sin"(%x)
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in no neighbour}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [3 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,3],f32>
  return %y : !torch.vtensor<[1,2,3],f32>
}

// sliced-input: the pool reads a slice of a computed value.
// CHECK-LABEL: @slice_of_a_result(
// CHECK: %[[SLICE:.+]] = torch.operator "onnx.Slice"
// CHECK-NEXT: %[[BUILTIN:.+]] = torch_c.to_builtin_tensor %[[SLICE]]
// CHECK-NEXT: %[[FLAT:.+]] = tensor.collapse_shape %[[BUILTIN]]
// CHECK: tensor.reshape %[[FLAT]]
// CHECK: linalg.pooling_ncw_max
func.func @slice_of_a_result(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %start = torch.vtensor.literal(dense<[1]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %end = torch.vtensor.literal(dense<[8]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %axis = torch.vtensor.literal(dense<[2]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %a = torch.operator "onnx.Sin"(%x)
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  %b = torch.operator "onnx.Slice"(%a, %start, %end, %axis)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[1,2,7],f32>
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard sliced-input}}
  %y = torch.operator "onnx.MaxPool"(%b) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,7],f32>) -> !torch.vtensor<[1,2,6],f32>
  return %y : !torch.vtensor<[1,2,6],f32>
}

// CHECK-LABEL: @slice_of_an_argument(
func.func @slice_of_an_argument(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %start = torch.vtensor.literal(dense<[1]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %end = torch.vtensor.literal(dense<[8]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %axis = torch.vtensor.literal(dense<[2]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %b = torch.operator "onnx.Slice"(%x, %start, %end, %axis)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[1,2,7],f32>
  // expected-remark @below {{took in no neighbour}}
  %y = torch.operator "onnx.MaxPool"(%b) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,7],f32>) -> !torch.vtensor<[1,2,6],f32>
  return %y : !torch.vtensor<[1,2,6],f32>
}

// read-by-index: loops read a computed value.
// CHECK-LABEL: @loops_over_a_result(
// CHECK: "onnx.Sin"
// CHECK: tensor.reshape
// CHECK: scf.for
func.func @loops_over_a_result(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Sin"(%x)
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard read-by-index}}
  %y = torch.operator "onnx.GlobalAveragePool"(%a)
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,1],f32>
  return %y : !torch.vtensor<[1,2,1],f32>
}

// So does a broadcast at run time. A vector is fenced by way of a matrix.
// CHECK-LABEL: @stretch_of_a_result(
// CHECK: %[[ROW:.+]] = tensor.expand_shape %{{.+}} tensor<?xf32> into tensor<1x?xf32>
// CHECK: tensor.reshape %[[ROW]]
// CHECK: scf.if
func.func @stretch_of_a_result(%x: !torch.vtensor<[?],f32>, %e: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Sin"(%x)
      : (!torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard read-by-index}}
  %y = torch.operator "onnx.Pow"(%a, %e)
      : (!torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
  return %y : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @no_loops_over_a_result(
func.func @no_loops_over_a_result(%x: !torch.vtensor<[?,2,9],f32>) -> !torch.vtensor<[?,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Sin"(%x)
      : (!torch.vtensor<[?,2,9],f32>) -> !torch.vtensor<[?,2,9],f32>
  // expected-remark @below {{took in no neighbour}}
  %y = torch.operator "onnx.GlobalAveragePool"(%a)
      : (!torch.vtensor<[?,2,9],f32>) -> !torch.vtensor<[?,2,1],f32>
  return %y : !torch.vtensor<[?,2,1],f32>
}

// padded-twice: a Pad that isn't taken in, before a pool that pads.
// CHECK-LABEL: @pad_before_padding(
// CHECK: "onnx.Pad"
// CHECK: tensor.reshape
// CHECK: tensor.pad
func.func @pad_before_padding(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,12],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %a = torch.operator "onnx.Pad"(%x, %p) {torch.onnx.mode = "edge"}
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[6],si64>) -> !torch.vtensor<[1,2,12],f32>
  // expected-remark @below {{did not take in onnx.Pad}}
  // expected-remark @below {{got the guard padded-twice}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,12],f32>) -> !torch.vtensor<[1,2,12],f32>
  return %y : !torch.vtensor<[1,2,12],f32>
}

// CHECK-LABEL: @pad_before_no_padding(
func.func @pad_before_no_padding(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,11],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %a = torch.operator "onnx.Pad"(%x, %p) {torch.onnx.mode = "edge"}
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[6],si64>) -> !torch.vtensor<[1,2,12],f32>
  // expected-remark @below {{did not take in onnx.Pad}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,12],f32>) -> !torch.vtensor<[1,2,11],f32>
  return %y : !torch.vtensor<[1,2,11],f32>
}

// widened-taps: the fence stands between the widening and the pool.
// CHECK-LABEL: @widened(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x9xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x9xf16>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x9xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f16, %{{.+}}: f32):
// CHECK-NEXT:   %[[EXT:.+]] = arith.extf %[[IN]] : f16 to f32
// CHECK-NEXT:   linalg.yield %[[EXT]] : f32
// CHECK-NEXT: } -> tensor<1x2x9xf32>
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[MAPPED]] {{\[\[}}0, 1, 2]] : tensor<1x2x9xf32> into tensor<18xf32>
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[C9:.+]] = arith.constant 9 : index
// CHECK-NEXT: %[[SHAPE:.+]] = tensor.from_elements %[[C1]], %[[C2]], %[[C9]] : tensor<3xindex>
// CHECK-NEXT: %[[RESHAPE:.+]] = tensor.reshape %[[COLLAPSE]](%[[SHAPE]]) : (tensor<18xf32>, tensor<3xindex>) -> tensor<1x2x9xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[RESHAPE]], %[[WINDOW]] : tensor<1x2x9xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @widened(%x: !torch.vtensor<[1,2,9],f16>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Cast"(%x) {torch.onnx.to = 1 : si64}
      : (!torch.vtensor<[1,2,9],f16>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.Cast}}
  // expected-remark @below {{got the guard widened-taps}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// A tensor.pad stands there already.
// CHECK-LABEL: @widened_and_padded(
func.func @widened_and_padded(%x: !torch.vtensor<[1,2,9],f16>) -> !torch.vtensor<[1,2,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Cast"(%x) {torch.onnx.to = 1 : si64}
      : (!torch.vtensor<[1,2,9],f16>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.Cast}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  return %y : !torch.vtensor<[1,2,9],f32>
}

// CHECK-LABEL: @widened_for_a_global_pool(
func.func @widened_for_a_global_pool(%x: !torch.vtensor<[1,2,9],f16>) -> !torch.vtensor<[1,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Cast"(%x) {torch.onnx.to = 1 : si64}
      : (!torch.vtensor<[1,2,9],f16>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.Cast}}
  %y = torch.operator "onnx.GlobalMaxPool"(%a)
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,1],f32>
  return %y : !torch.vtensor<[1,2,1],f32>
}

// two-results: values and indices come from one op, and a Concat reads one of them.
// CHECK-LABEL: @two_results_before_concat(
// CHECK: %[[REDUCED:.+]]:2 = linalg.generic
// CHECK: tensor.reshape
// CHECK: "onnx.Concat"
func.func @two_results_before_concat(%x: !torch.vtensor<[1,2,9],f32>) -> (!torch.vtensor<[1,4,8],f32>, !torch.vtensor<[1,2,8],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard two-results}}
  %a, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],si64>)
  %y = torch.operator "onnx.Concat"(%a, %a) {torch.onnx.axis = 1 : si64}
      : (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,4,8],f32>
  return %y, %i : !torch.vtensor<[1,4,8],f32>, !torch.vtensor<[1,2,8],si64>
}

// Where the group itself transposes, both states are fenced before it does.
// CHECK-LABEL: @two_results_transposed(
// CHECK: %[[REDUCED:.+]]:2 = linalg.generic
// CHECK: tensor.collapse_shape %[[REDUCED]]#0
// CHECK: tensor.reshape
// CHECK: tensor.collapse_shape %[[REDUCED]]#1
// CHECK: tensor.reshape
// CHECK: linalg.generic
func.func @two_results_transposed(%x: !torch.vtensor<[1,2,9],f32>) -> (!torch.vtensor<[1,8,2],f32>, !torch.vtensor<[1,2,8],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in onnx.Transpose}}
  // expected-remark @below {{got the guard two-results}}
  %a, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],si64>)
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,8,2],f32>
  return %y, %i : !torch.vtensor<[1,8,2],f32>, !torch.vtensor<[1,2,8],si64>
}

// CHECK-LABEL: @one_result_before_concat(
func.func @one_result_before_concat(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,4,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Concat"(%a, %a) {torch.onnx.axis = 1 : si64}
      : (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,4,8],f32>
  return %y : !torch.vtensor<[1,4,8],f32>
}

// constant-result: x ** 0 before a Pad.
// CHECK-LABEL: @ones_before_a_pad(
// CHECK: linalg.generic
// CHECK: tensor.reshape
// CHECK: "onnx.Pad"
func.func @ones_before_a_pad(%x: !torch.vtensor<[2,9],f32>) -> !torch.vtensor<[2,12],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %p = torch.vtensor.literal(dense<[0, 1, 0, 2]> : tensor<4xsi64>) : !torch.vtensor<[4],si64>
  // expected-remark @below {{got the guard constant-result}}
  // expected-remark @below {{onnx.Pow}}
  %a = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[2,9],f32>
  %y = torch.operator "onnx.Pad"(%a, %p) {torch.onnx.mode = "edge"}
      : (!torch.vtensor<[2,9],f32>, !torch.vtensor<[4],si64>) -> !torch.vtensor<[2,12],f32>
  return %y : !torch.vtensor<[2,12],f32>
}

// CHECK-LABEL: @squares_before_a_pad(
func.func @squares_before_a_pad(%x: !torch.vtensor<[2,9],f32>) -> !torch.vtensor<[2,12],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %p = torch.vtensor.literal(dense<[0, 1, 0, 2]> : tensor<4xsi64>) : !torch.vtensor<[4],si64>
  // expected-remark @below {{onnx.Pow}}
  %a = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[2,9],f32>
  %y = torch.operator "onnx.Pad"(%a, %p) {torch.onnx.mode = "edge"}
      : (!torch.vtensor<[2,9],f32>, !torch.vtensor<[4],si64>) -> !torch.vtensor<[2,12],f32>
  return %y : !torch.vtensor<[2,12],f32>
}

// concatenated-reduction: the fence is on the result of the reduction.
// CHECK-LABEL: @dynamic_before_concat(
// CHECK: "onnx.ReduceMax"
// CHECK: tensor.reshape
// CHECK: "onnx.Concat"
func.func @dynamic_before_concat(%x: !torch.vtensor<[?,3,4],f32>, %z: !torch.vtensor<[?,1,4],f32>) -> !torch.vtensor<[?,1,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard concatenated-reduction}}
  // expected-remark @below {{got the guard scalar-squares}}
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[?,3,4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[?,3,4],f32>
  %m = torch.operator "onnx.ReduceMax"(%s, %axes)
      : (!torch.vtensor<[?,3,4],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[?,1,4],f32>
  %y = torch.operator "onnx.Concat"(%m, %z) {torch.onnx.axis = 2 : si64}
      : (!torch.vtensor<[?,1,4],f32>, !torch.vtensor<[?,1,4],f32>) -> !torch.vtensor<[?,1,8],f32>
  return %y : !torch.vtensor<[?,1,8],f32>
}

// IREE gets static sizes right.
// CHECK-LABEL: @static_before_concat(
// CHECK: "onnx.Concat"
func.func @static_before_concat(%x: !torch.vtensor<[2,3,4],f32>, %z: !torch.vtensor<[2,1,4],f32>) -> !torch.vtensor<[2,1,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard scalar-squares}}
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[2,3,4],f32>
  %m = torch.operator "onnx.ReduceMax"(%s, %axes)
      : (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[2,1,4],f32>
  %y = torch.operator "onnx.Concat"(%m, %z) {torch.onnx.axis = 2 : si64}
      : (!torch.vtensor<[2,1,4],f32>, !torch.vtensor<[2,1,4],f32>) -> !torch.vtensor<[2,1,8],f32>
  return %y : !torch.vtensor<[2,1,8],f32>
}

// unaligned-pad: rows of 8 become rows of 12, and start at 2.
// CHECK-LABEL: @pad_inside_a_vector(
// CHECK: tensor.reshape
// CHECK: tensor.pad
func.func @pad_inside_a_vector(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Floor"(%x)
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard unaligned-pad}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [5 : si64], torch.onnx.pads = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// Rows of 10 are no whole vectors.
// CHECK-LABEL: @pad_to_odd_rows(
// CHECK: tensor.pad
func.func @pad_to_odd_rows(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Floor"(%x)
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  // expected-remark @below {{took in no neighbour}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [5 : si64], torch.onnx.pads = [1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,6],f32>
  return %y : !torch.vtensor<[1,2,6],f32>
}

// Nor are rows of 6.
// CHECK-LABEL: @pad_of_odd_rows(
// CHECK: tensor.pad
func.func @pad_of_odd_rows(%x: !torch.vtensor<[1,2,6],f32>) -> !torch.vtensor<[1,2,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Floor"(%x)
      : (!torch.vtensor<[1,2,6],f32>) -> !torch.vtensor<[1,2,6],f32>
  // expected-remark @below {{took in no neighbour}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [5 : si64], torch.onnx.pads = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,6],f32>) -> !torch.vtensor<[1,2,6],f32>
  return %y : !torch.vtensor<[1,2,6],f32>
}

// These start where a vector does.
// CHECK-LABEL: @pad_of_a_vector(
// CHECK: tensor.pad
func.func @pad_of_a_vector(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Floor"(%x)
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  // expected-remark @below {{took in no neighbour}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [5 : si64], torch.onnx.pads = [4 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

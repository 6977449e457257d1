// RUN: onnx-lower-opt %s | FileCheck %s --implicit-check-not=tensor.reshape
// RUN: onnx-lower-opt %s --explain-fusion --plain 2>&1 | FileCheck %s --check-prefix=PLAIN --implicit-check-not=tensor.reshape --implicit-check-not="got the guard"

// A fusion barrier is a tensor.reshape to the same shape. No other stands here than those that are
// checked, and --plain gives none at all.
// PLAIN: linalg.pooling_ncw_max

// An argument and a return are safe.
// CHECK-LABEL: @alone(
// CHECK: linalg.pooling_ncw_max
func.func @alone(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [1 : si64], torch.onnx.strides = [3 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,3],f32>
  return %y : !torch.vtensor<[1,2,3],f32>
}

// A computed input is not.
// CHECK-LABEL: @computed_input(
// CHECK: %[[SIN:.+]] = torch.operator "onnx.Sin"
// CHECK-NEXT: %[[X:.+]] = torch_c.to_builtin_tensor %[[SIN]]
// CHECK-NEXT: %[[SHAPE:.+]] = arith.constant dense<[1, 2, 9]> : tensor<3xi64>
// CHECK-NEXT: %[[HIDDEN:.+]] = tensor.reshape %[[X]](%[[SHAPE]]) : (tensor<1x2x9xf32>, tensor<3xi64>) -> tensor<1x2x9xf32>
// CHECK: linalg.pooling_ncw_max {{.*}} ins(%[[HIDDEN]],
func.func @computed_input(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Sin"(%x)
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [3 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,3],f32>
  return %y : !torch.vtensor<[1,2,3],f32>
}

// Nor is a reader.
// CHECK-LABEL: @unknown_reader(
// CHECK: %[[MAX:.+]] = linalg.pooling_ncw_max
// CHECK: %[[HIDDEN:.+]] = tensor.reshape %[[MAX]]
// CHECK-NEXT: %[[Y:.+]] = torch_c.from_builtin_tensor %[[HIDDEN]]
// CHECK-NEXT: "onnx.Mystery"(%[[Y]])
func.func @unknown_reader(%x: !torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,7],f32>
  %y = torch.operator "onnx.Mystery"(%a)
      : (!torch.vtensor<[1,4,7],f32>) -> !torch.vtensor<[1,4,7],f32>
  return %y : !torch.vtensor<[1,4,7],f32>
}

// All readers of an input get the barrier, so that its dispatch has no second result.
// CHECK-LABEL: @shared_input(
// CHECK: "onnx.Sin"
// CHECK: %[[HIDDEN:.+]] = tensor.reshape
// CHECK-NEXT: %[[A:.+]] = torch_c.from_builtin_tensor %[[HIDDEN]]
// CHECK: torch_c.to_builtin_tensor %[[A]]
// CHECK: tensor.reshape
// CHECK: "onnx.Concat"(%[[A]],
func.func @shared_input(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,17],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Sin"(%x)
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  %p = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Concat"(%a, %p) {torch.onnx.axis = 2 : si64}
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,17],f32>
  return %y : !torch.vtensor<[1,2,17],f32>
}

// Two groups share the one between them.
// CHECK-LABEL: @two_pools(
// CHECK: linalg.pooling_ncw_max
// CHECK: tensor.reshape
// CHECK: linalg.pooling_ncw_max
func.func @two_pools(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.MaxPool"(%p) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,7],f32>
  return %y : !torch.vtensor<[1,2,7],f32>
}

// A private function is inlined, so its arguments may be anything.
// CHECK-LABEL: @callee(
// CHECK: tensor.reshape
// CHECK: linalg.pooling_ncw_max
func.func private @callee(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// A vector goes by way of a matrix. Dynamic sizes are integers, which upstream doesn't see through.
// CHECK-LABEL: @dynamic_vector(
// CHECK: %[[ROW:.+]] = tensor.expand_shape %{{.+}} tensor<?xf32> into tensor<1x?xf32>
// CHECK: %[[SIZE:.+]] = arith.index_cast %{{.+}} : index to i64
// CHECK: %[[SHAPE:.+]] = tensor.from_elements %[[SIZE]] : tensor<1xi64>
// CHECK: tensor.reshape %[[ROW]](%[[SHAPE]])
// CHECK: scf.if
func.func @dynamic_vector(%x: !torch.vtensor<[?],f32>, %e: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Sin"(%x)
      : (!torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
  %y = torch.operator "onnx.Pow"(%a, %e)
      : (!torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
  return %y : !torch.vtensor<[?],f32>
}

// The reshape of a constant of one value has a dynamic type, or it would fold.
// CHECK-LABEL: @splat(
// CHECK: %[[HIDDEN:.+]] = tensor.reshape {{.*}} -> tensor<?x?x?xf32>
// CHECK-NEXT: %[[X:.+]] = tensor.cast %[[HIDDEN]] : tensor<?x?x?xf32> to tensor<1x2x9xf32>
// CHECK: linalg.pooling_ncw_sum {{.*}} ins(%[[X]],
func.func @splat() -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %x = torch.vtensor.literal(dense<1.0> : tensor<1x2x9xf32>) : !torch.vtensor<[1,2,9],f32>
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// One formula is what the backend would emit, so it may fuse with the usual neighbours.
// CHECK-LABEL: @static_square(
// CHECK: arith.mulf
func.func @static_square(%x: !torch.vtensor<[2,9],f32>) -> !torch.vtensor<[2,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Sin"(%x)
      : (!torch.vtensor<[2,9],f32>) -> !torch.vtensor<[2,9],f32>
  %s = torch.operator "onnx.Pow"(%a, %two)
      : (!torch.vtensor<[2,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[2,9],f32>
  %y = torch.operator "onnx.Softmax"(%s)
      : (!torch.vtensor<[2,9],f32>) -> !torch.vtensor<[2,9],f32>
  return %y : !torch.vtensor<[2,9],f32>
}

// So may a dynamic one: a barrier here would triple the time of a norm.
// CHECK-LABEL: @dynamic_square(
// CHECK: arith.mulf
func.func @dynamic_square(%x: !torch.vtensor<[?,9],f32>) -> !torch.vtensor<[?,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Sin"(%x) : (!torch.vtensor<[?,9],f32>) -> !torch.vtensor<[?,9],f32>
  %s = torch.operator "onnx.Pow"(%a, %two)
      : (!torch.vtensor<[?,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[?,9],f32>
  %y = torch.operator "onnx.Softmax"(%s) : (!torch.vtensor<[?,9],f32>) -> !torch.vtensor<[?,9],f32>
  return %y : !torch.vtensor<[?,9],f32>
}

// A Pad is none of those.
// CHECK-LABEL: @squares_before_a_pad(
// CHECK: linalg.generic
// CHECK: tensor.reshape
// CHECK: "onnx.Pad"
func.func @squares_before_a_pad(%x: !torch.vtensor<[2,9],f32>) -> !torch.vtensor<[2,12],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %p = torch.vtensor.literal(dense<[0, 1, 0, 2]> : tensor<4xsi64>) : !torch.vtensor<[4],si64>
  %a = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[2,9],f32>
  %y = torch.operator "onnx.Pad"(%a, %p) {torch.onnx.mode = "edge"}
      : (!torch.vtensor<[2,9],f32>, !torch.vtensor<[4],si64>) -> !torch.vtensor<[2,12],f32>
  return %y : !torch.vtensor<[2,12],f32>
}

// A dynamic reduction of our result gets one before a Concat.
// CHECK-LABEL: @dynamic_before_concat(
// CHECK: linalg.generic
// CHECK: "onnx.ReduceMax"
// CHECK: tensor.reshape
// CHECK: "onnx.Concat"
func.func @dynamic_before_concat(%x: !torch.vtensor<[?,3,4],f32>, %z: !torch.vtensor<[?,1,4],f32>) -> !torch.vtensor<[?,1,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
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
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[2,3,4],f32>
  %m = torch.operator "onnx.ReduceMax"(%s, %axes)
      : (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[2,1,4],f32>
  %y = torch.operator "onnx.Concat"(%m, %z) {torch.onnx.axis = 2 : si64}
      : (!torch.vtensor<[2,1,4],f32>, !torch.vtensor<[2,1,4],f32>) -> !torch.vtensor<[2,1,8],f32>
  return %y : !torch.vtensor<[2,1,8],f32>
}

// Inside a group, the two results of one op get a barrier before they are transposed.
// CHECK-LABEL: @two_results_transposed(
// CHECK: %[[REDUCED:.+]]:2 = linalg.generic
// CHECK-DAG: tensor.reshape %[[REDUCED]]#0
// CHECK-DAG: tensor.reshape %[[REDUCED]]#1
func.func @two_results_transposed(%x: !torch.vtensor<[1,2,9],f32>) -> (!torch.vtensor<[1,8,2],f32>, !torch.vtensor<[1,2,8],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],si64>)
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,8,2],f32>
  return %y, %i : !torch.vtensor<[1,8,2],f32>, !torch.vtensor<[1,2,8],si64>
}

// widened-taps: it stands between the widening and the pool.
// CHECK-LABEL: @widened(
// CHECK: arith.extf
// CHECK: tensor.reshape
// CHECK: linalg.pooling_ncw_max
func.func @widened(%x: !torch.vtensor<[1,2,9],f16>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Cast"(%x) {torch.onnx.to = 1 : si64}
      : (!torch.vtensor<[1,2,9],f16>) -> !torch.vtensor<[1,2,9],f32>
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// A tensor.pad stands there already.
// CHECK-LABEL: @widened_and_padded(
// CHECK: tensor.pad
func.func @widened_and_padded(%x: !torch.vtensor<[1,2,9],f16>) -> !torch.vtensor<[1,2,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Cast"(%x) {torch.onnx.to = 1 : si64}
      : (!torch.vtensor<[1,2,9],f16>) -> !torch.vtensor<[1,2,9],f32>
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  return %y : !torch.vtensor<[1,2,9],f32>
}

// A global pool has no window.
// CHECK-LABEL: @widened_for_a_global_pool(
// CHECK: arith.extf
func.func @widened_for_a_global_pool(%x: !torch.vtensor<[1,2,9],f16>) -> !torch.vtensor<[1,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Cast"(%x) {torch.onnx.to = 1 : si64}
      : (!torch.vtensor<[1,2,9],f16>) -> !torch.vtensor<[1,2,9],f32>
  %y = torch.operator "onnx.GlobalMaxPool"(%a)
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,1],f32>
  return %y : !torch.vtensor<[1,2,1],f32>
}

// unaligned-pad: computed rows of 8 become rows of 12, and start at 2.
// CHECK-LABEL: @pad_inside_a_vector(
// CHECK: arith.negf
// CHECK: tensor.reshape
// CHECK: tensor.pad
func.func @pad_inside_a_vector(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Neg"(%x)
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [5 : si64], torch.onnx.pads = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// Rows of 10 are no whole vectors.
// CHECK-LABEL: @pad_to_odd_rows(
// CHECK: tensor.pad
func.func @pad_to_odd_rows(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Neg"(%x)
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [5 : si64], torch.onnx.pads = [1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,6],f32>
  return %y : !torch.vtensor<[1,2,6],f32>
}

// Nor are rows of 6.
// CHECK-LABEL: @pad_of_odd_rows(
// CHECK: tensor.pad
func.func @pad_of_odd_rows(%x: !torch.vtensor<[1,2,6],f32>) -> !torch.vtensor<[1,2,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Neg"(%x)
      : (!torch.vtensor<[1,2,6],f32>) -> !torch.vtensor<[1,2,6],f32>
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [5 : si64], torch.onnx.pads = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,6],f32>) -> !torch.vtensor<[1,2,6],f32>
  return %y : !torch.vtensor<[1,2,6],f32>
}

// These start where a vector does.
// CHECK-LABEL: @pad_of_a_vector(
// CHECK: tensor.pad
func.func @pad_of_a_vector(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Neg"(%x)
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [5 : si64], torch.onnx.pads = [4 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

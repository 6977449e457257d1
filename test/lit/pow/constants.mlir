// RUN: onnx-lower-opt %s | FileCheck %s --implicit-check-not=onnx.Pow --implicit-check-not=flow. --implicit-check-not='{{math.(pow|exp|log|fma|fpowi|ipowi)}}'

// A dense constant.
// CHECK-LABEL: @dense(
// CHECK: ^bb0(%[[X:[a-z0-9_]*]]: f32, %{{[a-z0-9_]*}}: f32):
// CHECK-NEXT: %[[Y:.*]] = arith.mulf %[[X]], %[[X]]
// CHECK-NEXT: linalg.yield %[[Y]]
func.func @dense(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Constant"() {torch.onnx.value = dense<2.0> : tensor<f32>} : () -> !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// An initializer, as the importer writes it: all equal, but no splat.
// CHECK-LABEL: @resource(
// CHECK: ^bb0(%[[X:[a-z0-9_]*]]: f32, %{{[a-z0-9_]*}}: f32):
// CHECK-NEXT: %[[Y:.*]] = arith.mulf %[[X]], %[[X]]
// CHECK-NEXT: linalg.yield %[[Y]]
func.func @resource(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Constant"() {torch.onnx.value = dense_resource<twos> : tensor<2xf32>} : () -> !torch.vtensor<[2],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32>
  return %y : !torch.vtensor<[2],f32>
}

// value_float.
// CHECK-LABEL: @value_float(
// CHECK: ^bb0(%[[X:[a-z0-9_]*]]: f32, %{{[a-z0-9_]*}}: f32):
// CHECK-NEXT: %[[Y:.*]] = arith.mulf %[[X]], %[[X]]
// CHECK-NEXT: linalg.yield %[[Y]]
func.func @value_float(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Constant"() {torch.onnx.value_float = 2.0 : f32} : () -> !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// value_int.
// CHECK-LABEL: @value_int(
// CHECK: ^bb0(%[[X:[a-z0-9_]*]]: f32, %{{[a-z0-9_]*}}: f32):
// CHECK-NEXT: %[[Y:.*]] = arith.mulf %[[X]], %[[X]]
// CHECK-NEXT: linalg.yield %[[Y]]
func.func @value_int(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Constant"() {torch.onnx.value_int = 2 : si64} : () -> !torch.vtensor<[],si64>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],si64>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// Behind Cast.
// CHECK-LABEL: @cast(
// CHECK: ^bb0(%[[X:[a-z0-9_]*]]: f32, %{{[a-z0-9_]*}}: f32):
// CHECK-NEXT: %[[Y:.*]] = arith.mulf %[[X]], %[[X]]
// CHECK-NEXT: linalg.yield %[[Y]]
func.func @cast(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %c = torch.operator "onnx.Constant"() {torch.onnx.value = dense<2> : tensor<si64>} : () -> !torch.vtensor<[],si64>
  %e = torch.operator "onnx.Cast"(%c) {torch.onnx.to = 1 : si64} : (!torch.vtensor<[],si64>) -> !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// Behind CastLike.
// CHECK-LABEL: @cast_like(
// CHECK: ^bb0(%[[X:[a-z0-9_]*]]: f32, %{{[a-z0-9_]*}}: f32):
// CHECK-NEXT: %[[Y:.*]] = arith.mulf %[[X]], %[[X]]
// CHECK-NEXT: linalg.yield %[[Y]]
func.func @cast_like(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %c = torch.operator "onnx.Constant"() {torch.onnx.value = dense<2.0> : tensor<f64>} : () -> !torch.vtensor<[],f64>
  %e = torch.operator "onnx.CastLike"(%c, %x) : (!torch.vtensor<[],f64>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// Behind Identity.
// CHECK-LABEL: @identity(
// CHECK: ^bb0(%[[X:[a-z0-9_]*]]: f32, %{{[a-z0-9_]*}}: f32):
// CHECK-NEXT: %[[Y:.*]] = arith.mulf %[[X]], %[[X]]
// CHECK-NEXT: linalg.yield %[[Y]]
func.func @identity(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %c = torch.operator "onnx.Constant"() {torch.onnx.value = dense<2.0> : tensor<f32>} : () -> !torch.vtensor<[],f32>
  %e = torch.operator "onnx.Identity"(%c) : (!torch.vtensor<[],f32>) -> !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// A Cast is applied, not skipped: 2.75 becomes 2.
// CHECK-LABEL: @truncating_cast(
// CHECK: ^bb0(%[[X:[a-z0-9_]*]]: f32, %{{[a-z0-9_]*}}: f32):
// CHECK-NEXT: %[[Y:.*]] = arith.mulf %[[X]], %[[X]]
// CHECK-NEXT: linalg.yield %[[Y]]
func.func @truncating_cast(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %c = torch.operator "onnx.Constant"() {torch.onnx.value = dense<2.75> : tensor<f32>} : () -> !torch.vtensor<[],f32>
  %e = torch.operator "onnx.Cast"(%c) {torch.onnx.to = 6 : si64} : (!torch.vtensor<[],f32>) -> !torch.vtensor<[],si32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],si32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// A constant from outside the region.
// CHECK-LABEL: @nested(
// CHECK: onnx.If
// CHECK: ^bb0(%[[X:[a-z0-9_]*]]: f32, %{{[a-z0-9_]*}}: f32):
// CHECK-NEXT: %[[Y:.*]] = arith.mulf %[[X]], %[[X]]
// CHECK-NEXT: linalg.yield %[[Y]]
func.func @nested(%c: !torch.vtensor<[],i1>, %x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Constant"() {torch.onnx.value = dense<2.0> : tensor<f32>} : () -> !torch.vtensor<[],f32>
  %y = torch.operator "onnx.If"(%c) : (!torch.vtensor<[],i1>) -> !torch.vtensor<[4],f32> {
    %p = torch.operator "onnx.Pow"(%x, %e) : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
    torch.operator_terminator %p : !torch.vtensor<[4],f32>
  }, {
    torch.operator_terminator %x : !torch.vtensor<[4],f32>
  }
  return %y : !torch.vtensor<[4],f32>
}

// Unequal elements are read like a run-time exponent.
// CHECK-LABEL: @not_a_splat(
// CHECK: ins(%{{.*}} : tensor<2xf32>, tensor<2xf32>)
func.func @not_a_splat(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[2.0, 3.0]> : tensor<2xf32>} : () -> !torch.vtensor<[2],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32>
  return %y : !torch.vtensor<[2],f32>
}

// Likewise in bfloat16.
// CHECK-LABEL: @not_a_splat_bfloat16(
// CHECK: ins(%{{.*}} : tensor<2xbf16>, tensor<2xbf16>)
func.func @not_a_splat_bfloat16(%x: !torch.vtensor<[2],bf16>) -> !torch.vtensor<[2],bf16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[2.0, 3.0]> : tensor<2xbf16>} : () -> !torch.vtensor<[2],bf16>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2],bf16>, !torch.vtensor<[2],bf16>) -> !torch.vtensor<[2],bf16>
  return %y : !torch.vtensor<[2],bf16>
}

{-#
  dialect_resources: {builtin: {twos: "0x080000000000004000000040"}}
#-}

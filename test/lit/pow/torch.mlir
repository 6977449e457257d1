// RUN: onnx-lower-opt %s --split-input-file --target=torch -o %t
// RUN: FileCheck %s --input-file=%t --implicit-check-not=torch.operator --implicit-check-not=torch_c.

// Each of torch-mlir's backends takes the result, and leaves no torch op.
// DEFINE: %{backend} = torch-mlir-opt %t --split-input-file --torch-onnx-to-torch-backend-pipeline
// DEFINE: %{check} = FileCheck %s --implicit-check-not=" torch." --check-prefix
// RUN: %{backend} --torch-backend-to-linalg-on-tensors-backend-pipeline | %{check}=LINALG
// RUN: %{backend} --torch-backend-to-tosa-backend-pipeline | %{check}=TOSA
// RUN: %{backend} --torch-backend-to-stablehlo-backend-pipeline | %{check}=STABLEHLO
// LINALG: math.powf
// TOSA: tosa.pow
// STABLEHLO: stablehlo.power

// aten.pow sees only the magnitude of the base; selects add signs and special values.
// CHECK-LABEL: @run_time_exponent(
// CHECK: %[[SIZE:.*]] = torch.aten.abs %arg0
// CHECK: torch.aten.pow.Tensor_Tensor %[[SIZE]], %arg1
// CHECK: torch.aten.neg
// CHECK: torch.aten.where.self
func.func @run_time_exponent(%x: !torch.vtensor<[2,3],f32>, %y: !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3],f32>
  return %0 : !torch.vtensor<[2,3],f32>
}

// -----

// A square is one multiplication.
// CHECK-LABEL: @square(
// CHECK: %[[SQUARE:.*]] = torch.aten.mul.Tensor %arg0, %arg0
// CHECK-NEXT: return %[[SQUARE]]
func.func @square(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}

// -----

// CHECK-LABEL: @root(
// CHECK-NOT: torch.aten.pow
// CHECK: torch.aten.sqrt %arg0
func.func @root(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}

// -----

// No fraction is odd, so the result never needs a sign.
// CHECK-LABEL: @constant_fraction(
// CHECK: torch.aten.pow.Tensor_Tensor
// CHECK-NOT: torch.aten.neg
// CHECK: return
func.func @constant_fraction(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.vtensor.literal(dense<0.333> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}

// -----

// CHECK-LABEL: @ones_keep_their_shape(
// CHECK: torch.aten.broadcast_to %arg0, {{.*}} -> !torch.vtensor<[1,3],f32>
func.func @ones_keep_their_shape(%x: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.vtensor.literal(dense<1.0> : tensor<1x3xf32>) : !torch.vtensor<[1,3],f32>
  %0 = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[],f32>, !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[1,3],f32>
  return %0 : !torch.vtensor<[1,3],f32>
}

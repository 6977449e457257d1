// RUN: onnx-lower-opt %s --split-input-file --target=torch -o %t
// RUN: FileCheck %s --input-file=%t --implicit-check-not=torch.operator --implicit-check-not=torch_c.

// Each of torch-mlir's backends takes the result, and leaves no torch op.
// DEFINE: %{backend} = torch-mlir-opt %t --split-input-file --torch-onnx-to-torch-backend-pipeline
// DEFINE: %{check} = FileCheck %s --implicit-check-not=" torch." --check-prefix
// RUN: %{backend} --torch-backend-to-linalg-on-tensors-backend-pipeline | %{check}=LINALG
// RUN: %{backend} --torch-backend-to-tosa-backend-pipeline | %{check}=TOSA
// RUN: %{backend} --torch-backend-to-stablehlo-backend-pipeline | %{check}=STABLEHLO
// LINALG: linalg.generic
// TOSA: tosa.reduce_sum
// STABLEHLO: stablehlo.reduce

// The absolute values are divided by the largest before they are cubed.
// CHECK-LABEL: @odd_p(
// CHECK: %[[SIZES:.*]] = torch.aten.abs
// CHECK: %[[LARGEST:.*]] = torch.aten.amax %[[SIZES]]
// CHECK: torch.aten.div.Tensor %[[SIZES]], %[[LARGEST]]
// CHECK: torch.aten.sum.dim_IntList
// CHECK: %[[SCALE:.*]] = torch.aten.where.self %{{.*}}, %{{.*}}, %[[LARGEST]]
// CHECK: torch.aten.mul.Tensor %[[SCALE]]
func.func @odd_p(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [0 : si64, 1 : si64], torch.onnx.p = 3 : si64}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,7],f32>
  return %0 : !torch.vtensor<[1,2,7],f32>
}

// -----

// One gather for each axis, whatever the kernel's size.
// CHECK-LABEL: @large_kernel(
// CHECK-COUNT-2: torch.aten.index_select
// CHECK-NOT: {{index_select|slice}}
func.func @large_kernel(%x: !torch.vtensor<[1,1,40,40],f32>) -> !torch.vtensor<[1,1,2,2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [39 : si64, 39 : si64]}
      : (!torch.vtensor<[1,1,40,40],f32>) -> !torch.vtensor<[1,1,2,2],f32>
  return %0 : !torch.vtensor<[1,1,2,2],f32>
}

// -----

// One window needs no gather.
// CHECK-LABEL: @global(
// CHECK-NOT: torch.aten.index_select
// CHECK: torch.aten.sum.dim_IntList
// CHECK: torch.aten.sqrt
func.func @global(%x: !torch.vtensor<[1,2,7,7],f32>) -> !torch.vtensor<[1,2,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.GlobalLpPool"(%x)
      : (!torch.vtensor<[1,2,7,7],f32>) -> !torch.vtensor<[1,2,1,1],f32>
  return %0 : !torch.vtensor<[1,2,1,1],f32>
}

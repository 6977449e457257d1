// RUN: onnx-lower-opt %s --split-input-file --target=torch -o %t
// RUN: FileCheck %s --input-file=%t --implicit-check-not=torch.operator --implicit-check-not=torch_c.

// Each of torch-mlir's backends takes the result, and leaves no torch op.
// DEFINE: %{backend} = torch-mlir-opt %t --split-input-file --torch-onnx-to-torch-backend-pipeline
// DEFINE: %{check} = FileCheck %s --implicit-check-not=" torch." --check-prefix
// RUN: %{backend} --torch-backend-to-linalg-on-tensors-backend-pipeline | %{check}=LINALG
// RUN: %{backend} --torch-backend-to-tosa-backend-pipeline | %{check}=TOSA
// RUN: %{backend} --torch-backend-to-stablehlo-backend-pipeline | %{check}=STABLEHLO
// LINALG: linalg.pooling_nchw_sum
// TOSA: tosa.avg_pool2d
// STABLEHLO: stablehlo.reduce_window

// The node is exactly one aten op.
// CHECK-LABEL: @even_pads(
// CHECK-NOT: torch.aten
// CHECK: %[[MEAN:.*]] = torch.aten.avg_pool2d %arg0
// CHECK-NEXT: return %[[MEAN]]
func.func @even_pads(%x: !torch.vtensor<[1,2,8,8],f32>) -> !torch.vtensor<[1,2,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 2 : si64], torch.onnx.pads = [1 : si64, 1 : si64, 1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,8,8],f32>) -> !torch.vtensor<[1,2,4,4],f32>
  return %0 : !torch.vtensor<[1,2,4,4],f32>
}

// -----

// aten counts the zeros that pad the overhang, so a factor for each window corrects its mean.
// CHECK-LABEL: @overhang(
// CHECK: %[[PADDED:.*]] = torch.aten.constant_pad_nd %arg0
// CHECK: %[[MEAN:.*]] = torch.aten.avg_pool2d %[[PADDED]]
// CHECK: torch.aten.mul.Tensor %[[MEAN]], {{.*}} !torch.vtensor<[4,4],f32> ->
func.func @overhang(%x: !torch.vtensor<[1,2,8,8],f32>) -> !torch.vtensor<[1,2,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 2 : si64], torch.onnx.ceil_mode = 1 : si64, torch.onnx.count_include_pad = 1 : si64}
      : (!torch.vtensor<[1,2,8,8],f32>) -> !torch.vtensor<[1,2,4,4],f32>
  return %0 : !torch.vtensor<[1,2,4,4],f32>
}

// -----

// aten's average has no dilation.
// CHECK-LABEL: @dilated(
// CHECK-NOT: avg_pool
// CHECK: torch.aten.index_select
// CHECK: torch.aten.sum.dim_IntList
// CHECK: torch.aten.div.Tensor
func.func @dilated(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.dilations = [2 : si64], torch.onnx.pads = [1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,6],f32>
  return %0 : !torch.vtensor<[1,2,6],f32>
}

// -----

// CHECK-LABEL: @global(
// CHECK: %[[MEAN:.*]] = torch.aten.mean.dim %arg0
// CHECK-NEXT: return %[[MEAN]]
func.func @global(%x: !torch.vtensor<[1,2,7,7],f32>) -> !torch.vtensor<[1,2,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.GlobalAveragePool"(%x)
      : (!torch.vtensor<[1,2,7,7],f32>) -> !torch.vtensor<[1,2,1,1],f32>
  return %0 : !torch.vtensor<[1,2,1,1],f32>
}

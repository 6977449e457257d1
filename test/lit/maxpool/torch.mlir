// RUN: onnx-lower-opt %s --split-input-file --target=torch -o %t
// RUN: FileCheck %s --input-file=%t --implicit-check-not=torch.operator --implicit-check-not=torch_c.

// Each of torch-mlir's backends takes the result, and leaves no torch op.
// DEFINE: %{backend} = torch-mlir-opt %t --split-input-file --torch-onnx-to-torch-backend-pipeline
// DEFINE: %{check} = FileCheck %s --implicit-check-not=" torch." --check-prefix
// RUN: %{backend} --torch-backend-to-linalg-on-tensors-backend-pipeline | %{check}=LINALG
// RUN: %{backend} --torch-backend-to-tosa-backend-pipeline | %{check}=TOSA
// RUN: %{backend} --torch-backend-to-stablehlo-backend-pipeline | %{check}=STABLEHLO
// LINALG: linalg.pooling_nchw_max
// TOSA: tosa.max_pool2d
// STABLEHLO: stablehlo.reduce_window

// The node is exactly one aten op.
// CHECK-LABEL: @even_pads(
// CHECK-NOT: torch.aten
// CHECK: %[[MAX:.*]] = torch.aten.max_pool2d %arg0
// CHECK-NEXT: return %[[MAX]]
func.func @even_pads(%x: !torch.vtensor<[1,2,8,8],f32>) -> !torch.vtensor<[1,2,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 2 : si64], torch.onnx.pads = [1 : si64, 1 : si64, 1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,8,8],f32>) -> !torch.vtensor<[1,2,4,4],f32>
  return %0 : !torch.vtensor<[1,2,4,4],f32>
}

// -----

// The overhang is padded with -inf.
// CHECK-LABEL: @ceil_mode(
// CHECK: %[[LOWEST:.*]] = torch.constant.float 0xFFF0000000000000
// CHECK: %[[PADDED:.*]] = torch.aten.constant_pad_nd %arg0, %{{.*}}, %[[LOWEST]] {{.*}} -> !torch.vtensor<[1,2,9,9],f32>
// CHECK: torch.aten.max_pool2d %[[PADDED]]
func.func @ceil_mode(%x: !torch.vtensor<[1,2,8,8],f32>) -> !torch.vtensor<[1,2,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 2 : si64], torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,2,8,8],f32>) -> !torch.vtensor<[1,2,4,4],f32>
  return %0 : !torch.vtensor<[1,2,4,4],f32>
}

// -----

// Without an aten op that every backend takes, each axis is gathered and reduced.
// CHECK-LABEL: @three_axes(
// CHECK-COUNT-3: torch.aten.amax
// CHECK-NOT: torch.aten.amax
func.func @three_axes(%x: !torch.vtensor<[1,2,4,4,4],f32>) -> !torch.vtensor<[1,2,2,2,2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 2 : si64, 2 : si64], torch.onnx.dilations = [2 : si64, 2 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,4,4,4],f32>) -> !torch.vtensor<[1,2,2,2,2],f32>
  return %0 : !torch.vtensor<[1,2,2,2,2],f32>
}

// -----

// aten's own indices count within a plane, in row-major order only.
// CHECK-LABEL: @indices(
// CHECK-NOT: with_indices
// CHECK: torch.aten.arange
// CHECK: torch.aten.to.dtype {{.*}} -> !torch.vtensor<[1,2,3,3],si64>
func.func @indices(%x: !torch.vtensor<[1,2,8,8],f32>) -> (!torch.vtensor<[1,2,3,3],f32>, !torch.vtensor<[1,2,3,3],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0:2 = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 2 : si64], torch.onnx.storage_order = 1 : si64}
      : (!torch.vtensor<[1,2,8,8],f32>) -> (!torch.vtensor<[1,2,3,3],f32>, !torch.vtensor<[1,2,3,3],si64>)
  return %0#0, %0#1 : !torch.vtensor<[1,2,3,3],f32>, !torch.vtensor<[1,2,3,3],si64>
}

// -----

// CHECK-LABEL: @global(
// CHECK: %[[MAX:.*]] = torch.aten.amax %arg0
// CHECK-NEXT: return %[[MAX]]
func.func @global(%x: !torch.vtensor<[1,2,7,7],f32>) -> !torch.vtensor<[1,2,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.GlobalMaxPool"(%x)
      : (!torch.vtensor<[1,2,7,7],f32>) -> !torch.vtensor<[1,2,1,1],f32>
  return %0 : !torch.vtensor<[1,2,1,1],f32>
}

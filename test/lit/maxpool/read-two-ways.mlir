// RUN: onnx-lower-opt %s --split-input-file --target=linalg --no-fuse | FileCheck %s -DCOPY=tensor.pad
// RUN: onnx-lower-opt %s --split-input-file --target=torch -o %t
// RUN: FileCheck %s --input-file=%t -DCOPY=torch.aten.index_select

// DEFINE: %{backend} = torch-mlir-opt %t --split-input-file --torch-onnx-to-torch-backend-pipeline
// DEFINE: %{check} = FileCheck %s --implicit-check-not=" torch." --check-prefix
// RUN: %{backend} --torch-backend-to-tosa-backend-pipeline | %{check}=TOSA
// RUN: %{backend} --torch-backend-to-stablehlo-backend-pipeline | %{check}=STABLEHLO
// TOSA: tosa.max_pool2d
// STABLEHLO: stablehlo.reduce_window

// A copy keeps IREE from fusing the pool with an op that reads it in two layouts.
// CHECK-LABEL: @two_layouts(
// CHECK: [[COPY]]
func.func @two_layouts(%x: !torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[4,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,4],f32>
  %t = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [1 : si64, 0 : si64, 2 : si64]} : (!torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[4,1,4],f32>
  %y = torch.operator "onnx.Add"(%a, %t) : (!torch.vtensor<[1,4,4],f32>, !torch.vtensor<[4,1,4],f32>) -> !torch.vtensor<[4,4,4],f32>
  return %y : !torch.vtensor<[4,4,4],f32>
}

// -----

// CHECK-LABEL: @one_layout(
// CHECK-NOT: [[COPY]]
func.func @one_layout(%x: !torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,4],f32>
  %s = torch.operator "onnx.Sigmoid"(%a) : (!torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,4,4],f32>
  %y = torch.operator "onnx.Mul"(%a, %s) : (!torch.vtensor<[1,4,4],f32>, !torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,4,4],f32>
  return %y : !torch.vtensor<[1,4,4],f32>
}

// -----

// CHECK-LABEL: @across_a_product(
// CHECK-NOT: [[COPY]]
func.func @across_a_product(%x: !torch.vtensor<[1,4,8],f32>, %w: !torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[4,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,4],f32>
  %m = torch.operator "onnx.MatMul"(%a, %w) : (!torch.vtensor<[1,4,4],f32>, !torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,4,4],f32>
  %t = torch.operator "onnx.Transpose"(%m) {torch.onnx.perm = [1 : si64, 0 : si64, 2 : si64]} : (!torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[4,1,4],f32>
  %y = torch.operator "onnx.Add"(%a, %t) : (!torch.vtensor<[1,4,4],f32>, !torch.vtensor<[4,1,4],f32>) -> !torch.vtensor<[4,4,4],f32>
  return %y : !torch.vtensor<[4,4,4],f32>
}

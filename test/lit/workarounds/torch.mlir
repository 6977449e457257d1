// RUN: onnx-lower-opt %s --split-input-file --target=torch -o %t
// RUN: FileCheck %s --input-file=%t --implicit-check-not=torch.aten.index_select

// These backends of torch-mlir take the result, and leave no torch op.
// DEFINE: %{backend} = torch-mlir-opt %t --split-input-file --torch-onnx-to-torch-backend-pipeline
// DEFINE: %{converted} = FileCheck %s --implicit-check-not=" torch." --check-prefix
// RUN: %{backend} --torch-backend-to-tosa-backend-pipeline | %{converted}=TOSA
// RUN: %{backend} --torch-backend-to-stablehlo-backend-pipeline | %{converted}=STABLEHLO
// TOSA: tosa.max_pool2d
// STABLEHLO: stablehlo.reduce_window

// On this target a barrier is a gather of every element, along the longest axis.
// CHECK-LABEL: @two_layouts(
// CHECK: %[[ALL:.+]] = torch.aten.arange{{.*}} -> !torch.vtensor<[5],si64>
// CHECK: %[[AXIS:.+]] = torch.constant.int 2
// CHECK: %[[HIDDEN:.+]] = torch.aten.index_select %{{.+}}, %[[AXIS]], %[[ALL]]
// CHECK: "onnx.Transpose"(%[[HIDDEN]])
// CHECK: "onnx.Add"(%[[HIDDEN]],
func.func @two_layouts(%x: !torch.vtensor<[1,4,10],f32>) -> !torch.vtensor<[4,4,5],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,4,10],f32>) -> !torch.vtensor<[1,4,5],f32>
  %t = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [1 : si64, 0 : si64, 2 : si64]}
      : (!torch.vtensor<[1,4,5],f32>) -> !torch.vtensor<[4,1,5],f32>
  %y = torch.operator "onnx.Add"(%a, %t)
      : (!torch.vtensor<[1,4,5],f32>, !torch.vtensor<[4,1,5],f32>) -> !torch.vtensor<[4,4,5],f32>
  return %y : !torch.vtensor<[4,4,5],f32>
}

// -----

// CHECK-LABEL: @one_layout(
func.func @one_layout(%x: !torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,4],f32>
  %s = torch.operator "onnx.Sin"(%a)
      : (!torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,4,4],f32>
  %y = torch.operator "onnx.Mul"(%a, %s)
      : (!torch.vtensor<[1,4,4],f32>, !torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,4,4],f32>
  return %y : !torch.vtensor<[1,4,4],f32>
}

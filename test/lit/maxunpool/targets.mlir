// DEFINE: %{check} = FileCheck %s --implicit-check-not=torch.operator --check-prefixes
// RUN: onnx-lower-opt %s | %{check}=CHECK,LINALG --implicit-check-not=flow.
// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=256 | %{check}=CHECK,CPU
// RUN: onnx-lower-opt %s --target=torch --split-input-file -o %t
// RUN: %{check}=CHECK,TORCH --implicit-check-not=torch_c. < %t

// These backends of torch-mlir take the result, and leave no torch op.
// DEFINE: %{backend} = torch-mlir-opt %t --split-input-file --torch-onnx-to-torch-backend-pipeline
// DEFINE: %{converted} = FileCheck %s --implicit-check-not=" torch."
// RUN: %{backend} --torch-backend-to-linalg-on-tensors-backend-pipeline | %{converted}
// RUN: %{backend} --torch-backend-to-tosa-backend-pipeline | %{converted}
// RUN: %{backend} --torch-backend-to-stablehlo-backend-pipeline | %{converted}

// On linalg, indices that stay in their windows are gathered, and others written one by one.
// CHECK-LABEL: @default_size(
// LINALG: scf.if
// LINALG: scf.for
// LINALG: tensor.insert
// LINALG: "reduction"
// LINALG: from_builtin_tensor {{.*}} tensor<1x2x32xf32>
// CPU: "flow.dispatch.workgroups"
// CPU: from_builtin_tensor {{.*}} tensor<1x2x32xf32>
// TORCH: torch.aten.scatter.src {{.*}} -> !torch.vtensor<[65],f32>
// TORCH: torch.aten.slice.Tensor {{.*}} -> !torch.vtensor<[64],f32>
func.func @default_size(%x: !torch.vtensor<[1,2,16],f32>, %i: !torch.vtensor<[1,2,16],si64>) -> !torch.vtensor<[1,2,32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxUnpool"(%x, %i) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,16],f32>, !torch.vtensor<[1,2,16],si64>) -> !torch.vtensor<[1,2,32],f32>
  return %y : !torch.vtensor<[1,2,32],f32>
}

// -----

// A constant output_shape gives a static result.
// CHECK-LABEL: @output_shape(
// LINALG-NOT: cf.assert
// LINALG: from_builtin_tensor {{.*}} tensor<1x2x33xf32>
// CPU: "flow.dispatch.workgroups"
// CPU: from_builtin_tensor {{.*}} tensor<1x2x33xf32>
// TORCH: torch.aten.scatter.src {{.*}} -> !torch.vtensor<[67],f32>
func.func @output_shape(%x: !torch.vtensor<[1,2,16],f32>, %i: !torch.vtensor<[1,2,16],si64>) -> !torch.vtensor<[1,2,33],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %s = torch.vtensor.literal(dense<[1, 2, 33]> : tensor<3xsi64>) : !torch.vtensor<[3],si64>
  %y = torch.operator "onnx.MaxUnpool"(%x, %i, %s) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,16],f32>, !torch.vtensor<[1,2,16],si64>, !torch.vtensor<[3],si64>) -> !torch.vtensor<[1,2,33],f32>
  return %y : !torch.vtensor<[1,2,33],f32>
}

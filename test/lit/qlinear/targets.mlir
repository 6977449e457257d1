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

// Bytes are summed as integers, and only the mean is a float.
// CHECK-LABEL: @windows(
// LINALG: arith.extui {{.*}} i8 to i16
// LINALG: arith.addi {{.*}} : i16
// LINALG: arith.sitofp
// LINALG: arith.trunci {{.*}} to i8
// CPU: "flow.dispatch.workgroups"
// CPU: arith.addi {{.*}} vector<{{[0-9]+}}xi16>
// TORCH: torch.aten.sum.dim_IntList
// TORCH: torch.aten.round
func.func @windows(%x: !torch.vtensor<[1,2,64],ui8>) -> !torch.vtensor<[1,2,64],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %s = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %z = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %y = torch.operator "onnx.QLinearAveragePool"(%x, %s, %z, %s, %z) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,64],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,64],ui8>
  return %y : !torch.vtensor<[1,2,64],ui8>
}

// -----

// 400 bytes need a sum of 32 bits. Nothing is transposed.
// CHECK-LABEL: @global_channels_last(
// LINALG-NOT: tensor<1x16x
// LINALG: arith.extsi {{.*}} i8 to i32
// LINALG-NOT: tensor<1x16x
// CPU: "flow.dispatch.workgroups"
// CPU: arith.addi {{.*}} vector<{{[0-9]+}}xi32>
// TORCH-NOT: {{permute|transpose}}
// TORCH: torch.aten.sum.dim_IntList
func.func @global_channels_last(%x: !torch.vtensor<[1,20,20,16],si8>, %s: !torch.vtensor<[],f32>, %z: !torch.vtensor<[],si8>) -> !torch.vtensor<[1,1,1,16],si8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.QLinearGlobalAveragePool"(%x, %s, %z, %s, %z) {torch.onnx.channels_last = 1 : si64}
      : (!torch.vtensor<[1,20,20,16],si8>, !torch.vtensor<[],f32>, !torch.vtensor<[],si8>, !torch.vtensor<[],f32>, !torch.vtensor<[],si8>) -> !torch.vtensor<[1,1,1,16],si8>
  return %y : !torch.vtensor<[1,1,1,16],si8>
}

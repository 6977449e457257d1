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

// A window of 4 reaches one channel down and two up. alpha / size is one constant.
// CHECK-LABEL: @even_size(
// LINALG: arith.mulf
// LINALG: tensor.pad %{{.*}} low[0, 1, 0, 0] high[0, 2, 0, 0]
// LINALG: arith.constant 5.0{{0*}}e-01
// LINALG: arith.divf
// CPU: "flow.dispatch.workgroups"
// CPU: arith.divf {{.*}} vector<
// CPU-NOT: {{linalg.generic|"flow.dispatch.workgroups"}}
// TORCH: torch.aten.index_select
// TORCH: torch.aten.sum.dim_IntList
// TORCH: torch.aten.div.Tensor %arg0
func.func @even_size(%x: !torch.vtensor<[1,8,4,8],f32>) -> !torch.vtensor<[1,8,4,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.LRN"(%x) {torch.onnx.size = 4 : si64, torch.onnx.alpha = 2.0 : f32, torch.onnx.beta = 1.0 : f32}
      : (!torch.vtensor<[1,8,4,8],f32>) -> !torch.vtensor<[1,8,4,8],f32>
  return %y : !torch.vtensor<[1,8,4,8],f32>
}

// -----

// float16 is squared in float32, and rounded once.
// CHECK-LABEL: @float16(
// LINALG: %[[X:.*]] = arith.extf {{.*}} f16 to f32
// LINALG-NEXT: arith.mulf %[[X]], %[[X]]
// LINALG: arith.truncf {{.*}} f32 to f16
// CPU: "flow.dispatch.workgroups"
// CPU: arith.extf
// CPU: arith.truncf
// TORCH: %[[X:.*]] = torch.aten.to.dtype {{.*}} -> !torch.vtensor<[2,64],f32>
// TORCH: torch.aten.mul.Tensor %[[X]], %[[X]]
func.func @float16(%x: !torch.vtensor<[2,64],f16>) -> !torch.vtensor<[2,64],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.LRN"(%x) {torch.onnx.size = 3 : si64}
      : (!torch.vtensor<[2,64],f16>) -> !torch.vtensor<[2,64],f16>
  return %y : !torch.vtensor<[2,64],f16>
}

// RUN: onnx-lower-opt %s --target=iree-cpu | FileCheck %s --check-prefixes=CHECK,FUSED --implicit-check-not=torch.operator
// RUN: onnx-lower-opt %s --target=iree-cpu --no-fuse | FileCheck %s --check-prefixes=CHECK,ALONE --implicit-check-not=torch.operator
// RUN: onnx-lower-opt %s --target=torch | FileCheck %s --check-prefixes=CHECK,TORCH --implicit-check-not=torch.operator

// PyTorch's LPPool is one kernel. The torch target leaves loops, and so fusion, to its backend.
// CHECK-LABEL: @lp_pool(
// FUSED-NOT: linalg.generic
// FUSED: "flow.dispatch.workgroups"
// FUSED-NOT: {{linalg.generic|"flow.dispatch.workgroups"}}
// ALONE-COUNT-2: "flow.dispatch"
// ALONE: torch.operator "onnx.Abs"
// ALONE: "flow.dispatch"
// ALONE: arith.mulf
// ALONE: math.sqrt
// TORCH: torch.aten.avg_pool1d
// TORCH: torch.operator "onnx.Abs"
func.func @lp_pool(%x: !torch.vtensor<[1,2,64],f32>) -> !torch.vtensor<[1,2,32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %q = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Pow"(%x, %p)
      : (!torch.vtensor<[1,2,64],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,64],f32>
  %b = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,64],f32>) -> !torch.vtensor<[1,2,32],f32>
  %c = torch.operator "onnx.Abs"(%b) : (!torch.vtensor<[1,2,32],f32>) -> !torch.vtensor<[1,2,32],f32>
  %y = torch.operator "onnx.Pow"(%c, %q)
      : (!torch.vtensor<[1,2,32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,32],f32>
  return %y : !torch.vtensor<[1,2,32],f32>
}

// --no-fuse leaves the idiom for indices too.
// CHECK-LABEL: @idiom(
// ALONE: torch.operator "onnx.Slice"
// ALONE: torch.operator "onnx.Sub"
func.func @idiom(%x: !torch.vtensor<[1,2,9],f32>) -> (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %start = torch.vtensor.literal(dense<[0]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %end = torch.vtensor.literal(dense<[1]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %axis = torch.vtensor.literal(dense<[2]> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %y, %flat = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],si64>)
  %unused, %own = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [1 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[1,2,9],si64>)
  %first = torch.operator "onnx.Slice"(%own, %start, %end, %axis)
      : (!torch.vtensor<[1,2,9],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[1,2,1],si64>
  %i = torch.operator "onnx.Sub"(%flat, %first)
      : (!torch.vtensor<[1,2,8],si64>, !torch.vtensor<[1,2,1],si64>) -> !torch.vtensor<[1,2,8],si64>
  return %y, %i : !torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],si64>
}

// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=256 | FileCheck %s --implicit-check-not=util.optimization_barrier

// What is no kernel stands between IREE's own barriers, which keep their dynamic sizes.
// CHECK-LABEL: @square(
// CHECK: "onnx.Sin"
// CHECK: %[[HIDDEN:.+]] = "util.optimization_barrier"
// CHECK-NEXT: "flow.tensor.tie_shape"(%[[HIDDEN]], %{{.+}})
// CHECK: linalg.generic
// CHECK: util.optimization_barrier
// CHECK: "onnx.Softmax"
func.func @square(%x: !torch.vtensor<[?,9],f16>) -> !torch.vtensor<[?,9],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f16>) : !torch.vtensor<[],f16>
  %a = torch.operator "onnx.Sin"(%x)
      : (!torch.vtensor<[?,9],f16>) -> !torch.vtensor<[?,9],f16>
  %s = torch.operator "onnx.Pow"(%a, %two)
      : (!torch.vtensor<[?,9],f16>, !torch.vtensor<[],f16>) -> !torch.vtensor<[?,9],f16>
  %y = torch.operator "onnx.Softmax"(%s)
      : (!torch.vtensor<[?,9],f16>) -> !torch.vtensor<[?,9],f16>
  return %y : !torch.vtensor<[?,9],f16>
}

// A kernel gets the barrier that costs nothing at run time.
// CHECK-LABEL: @kernel(
// CHECK: "onnx.Sin"
// CHECK: tensor.reshape
// CHECK: flow.dispatch.workgroups
// CHECK: tensor.reshape
// CHECK: "onnx.Softmax"
func.func @kernel(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Sin"(%x)
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  %p = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Softmax"(%p)
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

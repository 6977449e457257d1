// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=256 | FileCheck %s --implicit-check-not=onnx.Pow

// With nothing to fuse with, a general power gets a kernel with a quick and an exact path.
// CHECK-LABEL: @alone(
// CHECK: "flow.dispatch.workgroups"
// CHECK: vector.reduction <or>
// CHECK: } else {
// CHECK: math.fma
func.func @alone(%x: !torch.vtensor<[4,64],f32>, %e: !torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4,64],f32>, !torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
  return %y : !torch.vtensor<[4,64],f32>
}

// Next to an elementwise op it stays fusable.
// CHECK-LABEL: @fusable(
// CHECK-NOT: flow.
// CHECK: linalg.generic
func.func @fusable(%x: !torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Abs"(%x) : (!torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4,64],f32>, !torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
  return %y : !torch.vtensor<[4,64],f32>
}

// A strength-reduced power has no special case to test for.
// CHECK-LABEL: @square(
// CHECK: "flow.dispatch.workgroups"
// CHECK-NOT: scf.if
// CHECK: arith.mulf {{.*}} vector<8xf32>
func.func @square(%x: !torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Constant"() {torch.onnx.value = dense<2.0> : tensor<f32>} : () -> !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4,64],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,64],f32>
  return %y : !torch.vtensor<[4,64],f32>
}

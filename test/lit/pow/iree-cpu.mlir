// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=256 | FileCheck %s --implicit-check-not=onnx.Pow

// With nothing to fuse with, a general power gets a kernel with a quick and an exact path.
// CHECK-LABEL: @alone(
// CHECK: "flow.dispatch.workgroups"
// CHECK: math.fma
// CHECK: vector.reduction <or>
// CHECK: } else {
func.func @alone(%x: !torch.vtensor<[4,64],f32>, %e: !torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4,64],f32>, !torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
  return %y : !torch.vtensor<[4,64],f32>
}

// A general power takes an elementwise neighbour into its kernel.
// CHECK-LABEL: @takes_in(
// CHECK-NOT: {{onnx.Neg|linalg.generic}}
// CHECK: "flow.dispatch.workgroups"
// CHECK: arith.negf {{.*}} vector<
// CHECK-NOT: {{onnx.Neg|linalg.generic|flow.dispatch.workgroups"}}
func.func @takes_in(%x: !torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Neg"(%x) : (!torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4,64],f32>, !torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
  return %y : !torch.vtensor<[4,64],f32>
}

// A cheap power takes in its neighbour, since IREE may not fuse the two.
// CHECK-LABEL: @fusable(
// CHECK-NOT: onnx.Neg
// CHECK: "flow.dispatch.workgroups"
// CHECK: arith.negf
// CHECK-NEXT: arith.mulf
func.func @fusable(%x: !torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Constant"() {torch.onnx.value = dense<2.0> : tensor<f32>} : () -> !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Neg"(%x) : (!torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
  %y = torch.operator "onnx.Pow"(%a, %e)
      : (!torch.vtensor<[4,64],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,64],f32>
  return %y : !torch.vtensor<[4,64],f32>
}

// A strength-reduced power has no special case to test for.
// CHECK-LABEL: @square(
// CHECK: "flow.dispatch.workgroups"
// CHECK-NOT: scf.if
// CHECK: arith.mulf {{.*}} vector<{{[0-9]+}}xf32>
func.func @square(%x: !torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Constant"() {torch.onnx.value = dense<2.0> : tensor<f32>} : () -> !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4,64],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,64],f32>
  return %y : !torch.vtensor<[4,64],f32>
}

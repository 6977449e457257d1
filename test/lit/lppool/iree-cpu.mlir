// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=256 | FileCheck %s --implicit-check-not=onnx.LpPool

// The quick path sums plain squares and tests their range. Only the exact path scales them, by 2 ** 90.
// CHECK-LABEL: @range_check(
// CHECK: "flow.dispatch.workgroups"
// CHECK: %[[SCALE:.+]] = arith.constant dense<1.23794{{.*}}E+27>
// CHECK-NOT: %[[SCALE]] :
// CHECK: vector.reduction <or>
// CHECK: arith.mulf %{{.+}}, %[[SCALE]] :
func.func @range_check(%x: !torch.vtensor<[1,4,32,32],f32>) -> !torch.vtensor<[1,4,16,16],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 2 : si64], torch.onnx.strides = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[1,4,32,32],f32>) -> !torch.vtensor<[1,4,16,16],f32>
  return %y : !torch.vtensor<[1,4,16,16],f32>
}

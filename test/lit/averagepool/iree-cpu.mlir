// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=256 | FileCheck %s --implicit-check-not=onnx.AveragePool

// The columns' divisors are constants: 2 at the borders, 3 between them.
// CHECK-LABEL: @divisors(
// CHECK: "flow.dispatch.workgroups"
// CHECK: arith.constant dense<[2, 3, 3, 3, 3, 3, 3, 2]>
// CHECK: arith.divf {{.*}} vector<8xf32>
func.func @divisors(%x: !torch.vtensor<[1,4,8,8],f32>) -> !torch.vtensor<[1,4,8,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64], torch.onnx.pads = [1 : si64, 1 : si64, 1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,4,8,8],f32>) -> !torch.vtensor<[1,4,8,8],f32>
  return %y : !torch.vtensor<[1,4,8,8],f32>
}

// A window that holds a whole plane reads it as one row. The lanes of 8 rows are folded together.
// CHECK-LABEL: @whole_plane(
// CHECK: "flow.dispatch.workgroups"
// CHECK: %[[TAPS:.*]] = arith.constant dense<4.900000e+01>
// CHECK: vector.transfer_read {{.*}} tensor<25088xf32>
// CHECK: vector.shuffle {{.*}} [0, 2, 4, 6, 8, 10, 12, 14]
// CHECK: arith.divf %{{.*}}, %[[TAPS]]
func.func @whole_plane(%x: !torch.vtensor<[8,64,7,7],f32>) -> !torch.vtensor<[8,64,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [7 : si64, 7 : si64]}
      : (!torch.vtensor<[8,64,7,7],f32>) -> !torch.vtensor<[8,64,1,1],f32>
  return %y : !torch.vtensor<[8,64,1,1],f32>
}

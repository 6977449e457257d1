// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// Long windows that barely overlap: all lanes work on one.

// Two windows of 35 lie 40 apart, in each of 3 rows. The divisor is 35.
// CHECK-LABEL: @long_windows(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[STRIDE:.+]] = arith.constant 40 : index
// CHECK-DAG: %[[NEW_LANES:.+]] = arith.constant dense<[false, true, true, true]>
// CHECK-DAG: %[[TAPS:.+]] = arith.constant dense<3.500000e+01>
//
// A window is 8 vectors, and one that goes back by an element and masks it.
// CHECK: arith.muli %{{.+}}, %[[STRIDE]]
// CHECK-COUNT-9: vector.transfer_read {{.*}} tensor<231xf32>, vector<4xf32>
// CHECK: arith.select %[[NEW_LANES]]
//
// The lanes are summed by halves.
// CHECK: vector.shuffle {{.*}} [2, 3]
// CHECK: vector.shuffle {{.*}} [1]
//
// Both windows are divided and stored at once.
// CHECK: arith.divf %{{.+}}, %[[TAPS]]
// CHECK: vector.transfer_write {{.*}} vector<2xf32>
func.func @long_windows(%x: !torch.vtensor<[1,3,77],f32>) -> !torch.vtensor<[1,3,2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [35 : si64], torch.onnx.strides = [40 : si64]}
      : (!torch.vtensor<[1,3,77],f32>) -> !torch.vtensor<[1,3,2],f32>
  return %y : !torch.vtensor<[1,3,2],f32>
}

// Each of the 3 rows of a window is 8 vectors and one more element. Rows lie 2 apart, and the first is
// padding.
// CHECK-LABEL: @two_axes(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[NEW_LANES:.+]] = arith.constant dense<[false, false, false, true]>
// CHECK-DAG: %[[COLUMNS:.+]] = arith.constant 3.300000e+01 : f32
//
// A row's last vector has one new element.
// CHECK-COUNT-9: vector.transfer_read {{.*}} tensor<792xf32>, vector<4xf32>
// CHECK: arith.select %[[NEW_LANES]]
//
// The divisor is 33 times the rows that lie inside the input.
// CHECK: arith.sitofp {{.*}} i64 to f32
// CHECK: %[[COUNT:.+]] = arith.mulf %[[COLUMNS]]
// CHECK: %[[TAPS:.+]] = vector.broadcast %[[COUNT]]
// CHECK: arith.divf %{{.+}}, %[[TAPS]]
func.func @two_axes(%x: !torch.vtensor<[1,2,6,66],f32>) -> !torch.vtensor<[1,2,2,2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64, 33 : si64], torch.onnx.strides = [2 : si64, 33 : si64], torch.onnx.dilations = [2 : si64, 1 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 0 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,6,66],f32>) -> !torch.vtensor<[1,2,2,2],f32>
  return %y : !torch.vtensor<[1,2,2,2],f32>
}

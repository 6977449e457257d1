// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// Wide windows along one axis: a line on the stack, doubled in place.

// On the last axis the lanes lie along the line. A sum of 23 taps has some left over.
// CHECK-LABEL: @last_axis(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[TAPS:.+]] = arith.constant dense<2.300000e+01>
//
// The padded line is copied to the stack.
// CHECK: vector.transfer_read {{.*}} tensor<90xf32>, vector<8xf32>
// CHECK: vector.store {{.*}} memref<141xf32>
//
// Sums of 7 taps.
// CHECK-COUNT-7: vector.load {{.*}} memref<141xf32>, vector<8xf32>
// CHECK: vector.store
//
// Three of those and two single taps make a window. The stride keeps every second one.
// CHECK-COUNT-5: vector.load {{.*}} memref<141xf32>, vector<16xf32>
// CHECK: %[[SUMS:.+]] = vector.shuffle {{.*}} [0, 2, 4, 6, 8, 10, 12, 14]
// CHECK: arith.divf %[[SUMS]], %[[TAPS]]
func.func @last_axis(%x: !torch.vtensor<[1,1,90],f32>) -> !torch.vtensor<[1,1,36],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [23 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [2 : si64, 1 : si64], torch.onnx.count_include_pad = 1 : si64}
      : (!torch.vtensor<[1,1,90],f32>) -> !torch.vtensor<[1,1,36],f32>
  return %y : !torch.vtensor<[1,1,36],f32>
}

// On the axis before it, the line is a vector wide. The parts of a maximum overlap.
// CHECK-LABEL: @axis_before(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[PAD:.+]] = arith.constant dense<-128>
//
// The rows are copied to the stack, with -128 for the padding.
// CHECK: vector.transfer_read {{.*}} tensor<840xi8>, vector<32xi8>
// CHECK: scf.yield %[[PAD]]
// CHECK: vector.store {{.*}} memref<1504xi8>
//
// Maxima of 6 taps.
// CHECK-COUNT-6: vector.load {{.*}} memref<1504xi8>, vector<32xi8>
// CHECK: vector.store
//
// Two of those cover 11.
// CHECK-COUNT-2: vector.load {{.*}} memref<1504xi8>, vector<32xi8>
// CHECK: arith.maxsi
// CHECK: vector.transfer_write {{.*}} vector<20xi8>
func.func @axis_before(%x: !torch.vtensor<[1,1,42,20],si8>) -> !torch.vtensor<[1,1,33,20],si8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [11 : si64, 1 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 0 : si64, 0 : si64]}
      : (!torch.vtensor<[1,1,42,20],si8>) -> !torch.vtensor<[1,1,33,20],si8>
  return %y : !torch.vtensor<[1,1,33,20],si8>
}

// With a wide axis, each axis takes a pass of its own, and only the last divides, by 2 * 10.
// CHECK-LABEL: @two_passes(
// CHECK: flow.dispatch.workgroups{{.*}} (tensor<120xf32>) -> tensor<80xf32>
// CHECK-NOT: arith.divf
//
// Sums of 5 taps, and then two of those.
// CHECK: flow.dispatch.workgroups{{.*}} (tensor<80xf32>) -> tensor<62xf32>
// CHECK: %[[TAPS:.+]] = arith.constant dense<2.000000e+01>
// CHECK-COUNT-5: vector.load
// CHECK: vector.store
// CHECK-COUNT-2: vector.load
// CHECK: arith.divf %{{.+}}, %[[TAPS]]
func.func @two_passes(%x: !torch.vtensor<[1,1,3,40],f32>) -> !torch.vtensor<[1,1,2,31],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64, 10 : si64]}
      : (!torch.vtensor<[1,1,3,40],f32>) -> !torch.vtensor<[1,1,2,31],f32>
  return %y : !torch.vtensor<[1,1,2,31],f32>
}

// 23 taps, 2 apart, leave single ones over, which are read from a second line. The pads are 3 and 1.
// CHECK-LABEL: @dilated_with_leftovers(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[LINE:.+]] = arith.constant 113 : index
// CHECK-DAG: %[[DILATION:.+]] = arith.constant dense<2> : vector<8xi32>
// CHECK-COUNT-2: memref.alloca() : memref<163xf32>
//
// The line starts 3 before the row, and ends with the last window.
// CHECK: scf.for %{{.+}} = %{{.+}} to %[[LINE]]
// CHECK: vector.transfer_read {{.*}} tensor<330xf32>, vector<8xf32>
//
// Sums of 7 taps. Three of those and two single taps make a window.
// CHECK-COUNT-7: vector.load {{.*}} memref<163xf32>, vector<8xf32>
// CHECK-COUNT-5: vector.load {{.*}} memref<163xf32>, vector<16xf32>
// CHECK: %[[SUMS:.+]] = vector.shuffle {{.*}} [0, 2, 4, 6, 8, 10, 12, 14]
//
// Each lane counts its taps inside the row.
// CHECK-COUNT-2: arith.divui %{{.+}}, %[[DILATION]]
// CHECK: %[[TAPS:.+]] = arith.sitofp
// CHECK: arith.divf %[[SUMS]], %[[TAPS]]
func.func @dilated_with_leftovers(%x: !torch.vtensor<[1,1,3,110],f32>) -> !torch.vtensor<[1,1,3,35],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [1 : si64, 23 : si64], torch.onnx.dilations = [1 : si64, 2 : si64], torch.onnx.strides = [1 : si64, 2 : si64], torch.onnx.pads = [0 : si64, 3 : si64, 0 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,3,110],f32>) -> !torch.vtensor<[1,1,3,35],f32>
  return %y : !torch.vtensor<[1,1,3,35],f32>
}

// On the axis before the last, with as many columns as there turn out to be.
// CHECK-LABEL: @dynamic_columns(
// CHECK: flow.dispatch.workgroups
//
// The copy to the stack looks for a NaN.
// CHECK: vector.transfer_read {{.*}} vector<8xf32>
// CHECK: arith.cmpf une
// CHECK: vector.reduction <or>
//
// Maxima of 4 taps, and then three of those, with no test for NaN.
// CHECK-COUNT-4: vector.load {{.*}} memref<384xf32>
// CHECK: vector.store
// CHECK-COUNT-3: vector.load {{.*}} memref<384xf32>
// CHECK-NOT: arith.cmpf une
// CHECK: vector.transfer_write
//
// The fallback starts again, and tests each pair.
// CHECK: vector.transfer_read {{.*}} vector<8xf32>
// CHECK: arith.cmpf ogt
// CHECK: arith.cmpf une
func.func @dynamic_columns(%x: !torch.vtensor<[1,1,44,?],f32>) -> !torch.vtensor<[1,1,33,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [12 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,44,?],f32>) -> !torch.vtensor<[1,1,33,?],f32>
  return %y : !torch.vtensor<[1,1,33,?],f32>
}

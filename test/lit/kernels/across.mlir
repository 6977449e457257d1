// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// Small windows on the last axis: each lane holds another output.

// A row of 9 is three vectors, of which the last goes back into the row. The three taps are the
// odd columns shifted by the pad, the even ones, and the odd ones. The divisors are 2 * [2, 3, 3, 3, 2].
// CHECK-LABEL: @whole_row(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[ROWS:.+]] = arith.constant dense<2.000000e+00>
// CHECK-DAG: %[[FIRST_LANE:.+]] = arith.constant dense<[true, false, false, false]>
//
// The fast path reads both rows of the windows whole, and adds them before any shuffle.
// CHECK-COUNT-6: vector.transfer_read {{.*}} tensor<27xf32>, vector<4xf32>
// CHECK-COUNT-3: arith.addf
//
// The three taps of four windows.
// CHECK: vector.shuffle {{.*}} [3, 4, 5, 6]
// CHECK: vector.shuffle {{.*}} [0, 2, 4, 6]
// CHECK: %[[COLUMNS:.+]] = arith.sitofp {{.*}} vector<4xi32> to vector<4xf32>
// CHECK: %[[TAPS:.+]] = arith.mulf %[[ROWS]], %[[COLUMNS]]
// CHECK: arith.divf %{{.+}}, %[[TAPS]]
//
// The fifth window has one column of the third vector.
// CHECK: %[[LAST:.+]] = vector.shuffle {{.*}} [3, 1, 2, 3]
// CHECK: arith.select %[[FIRST_LANE]], %[[LAST]]
// CHECK: arith.divf
// CHECK: vector.transfer_write {{.*}} vector<1xf32>
//
// No load leaves its row, and a sum needs no fallback, so that is all the code.
// CHECK-NOT: vector.transfer_read
// CHECK: flow.return
func.func @whole_row(%x: !torch.vtensor<[1,1,3,9],f32>) -> !torch.vtensor<[1,1,2,5],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.strides = [1 : si64, 2 : si64], torch.onnx.pads = [0 : si64, 1 : si64, 0 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,3,9],f32>) -> !torch.vtensor<[1,1,2,5],f32>
  return %y : !torch.vtensor<[1,1,2,5],f32>
}

// A row of any length is cut into strips. The quick code looks for a NaN, and leaves it to the exact.
// CHECK-LABEL: @strips(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[PAD:.+]] = arith.constant dense<0xFF800000>
//
// The fast path pads with -inf, and keeps the larger of the even and the odd column.
// CHECK-COUNT-4: vector.transfer_read {{.*}} vector<4xf32>
// CHECK: arith.select %{{.+}}, %{{.+}}, %[[PAD]]
// CHECK: %[[EVEN:.+]] = vector.shuffle {{.*}} [0, 2, 4, 6]
// CHECK: %[[ODD:.+]] = vector.shuffle {{.*}} [1, 3, 5, 7]
// CHECK: arith.cmpf ogt, %[[EVEN]], %[[ODD]]
//
// One test for NaN serves all of a strip's vectors.
// CHECK: arith.cmpf une
// CHECK: vector.reduction <or>
//
// The fallback tests each tap.
// CHECK: scf.if
// CHECK: vector.shuffle {{.*}} [1, 3, 5, 7]
// CHECK: arith.cmpf ogt
// CHECK: arith.cmpf une
func.func @strips(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %y : !torch.vtensor<[1,2,?],f32>
}

// A row that may lie in the padding has a branch. Positions count from the strip's origin.
// CHECK-LABEL: @indices(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[NOWHERE:.+]] = arith.constant dense<2147483647>
// CHECK-DAG: %[[NO_INDEX:.+]] = arith.constant dense<-1> : vector<4xi64>
//
// The second row is always inside the input. A tap wins if it is larger, or equal and earlier.
// CHECK: %[[IS_INSIDE:.+]] = arith.cmpi sge
// CHECK-COUNT-2: vector.transfer_read {{.*}} vector<4xi8>
// CHECK: scf.if %[[IS_INSIDE]]
// CHECK-COUNT-2: vector.transfer_read {{.*}} vector<4xi8>
// CHECK: arith.cmpi slt, {{.*}} vector<4xi32>
// CHECK: arith.cmpi sgt, {{.*}} vector<4xi8>
// CHECK: arith.cmpi eq, {{.*}} vector<4xi8>
//
// The second tap of a row lies 2 further on.
// CHECK-COUNT-2: vector.shuffle {{.*}} [2, 3, 4, 5]
//
// A window without an element has the index -1.
// CHECK: %[[IS_EMPTY:.+]] = arith.cmpi eq, %{{.+}}, %[[NOWHERE]]
// CHECK: arith.select %[[IS_EMPTY]], %[[NO_INDEX]]
// CHECK: vector.transfer_write {{.*}} vector<3xi8>
// CHECK: vector.transfer_write {{.*}} vector<3xi64>
func.func @indices(%x: !torch.vtensor<[1,2,4,5],si8>) -> (!torch.vtensor<[1,2,4,3],si8>, !torch.vtensor<[1,2,4,3],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 2 : si64], torch.onnx.dilations = [1 : si64, 2 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 0 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,4,5],si8>) -> (!torch.vtensor<[1,2,4,3],si8>, !torch.vtensor<[1,2,4,3],si64>)
  return %y, %i : !torch.vtensor<[1,2,4,3],si8>, !torch.vtensor<[1,2,4,3],si64>
}

// The Pad has 1 and 0 rows, and 2 and 1 columns, of a value that is read at run time. The taps of a
// row lie 2 apart.
// CHECK-LABEL: @uneven_margin(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[PAD:.+]] = arith.constant dense<0xFF800000>
// CHECK-DAG: %[[TWO_LANES:.+]] = arith.constant dense<[true, true, false, false]>
//
// The margin is padding at first: two lanes of -inf come before the row.
// CHECK-COUNT-4: vector.transfer_read {{.*}} tensor<12xf32>, vector<4xf32>
// CHECK: vector.shuffle %[[PAD]], %{{.+}} [2, 3, 4, 5]
//
// Then its value is merged into the windows that touch it.
// CHECK: %[[FILL:.+]] = tensor.extract {{.*}} tensor<1xf32>
// CHECK: %[[TOUCHES:.+]] = arith.cmpi sgt
// CHECK: %[[FILLS:.+]] = vector.broadcast %[[FILL]]
// CHECK: arith.select %[[TOUCHES]], %[[FILLS]], %[[PAD]]
//
// The last three windows have two columns of the second vector.
// CHECK: arith.select %[[TWO_LANES]], %{{.+}}, %[[PAD]]
// CHECK: vector.transfer_write {{.*}} vector<3xf32>
func.func @uneven_margin(%x: !torch.vtensor<[1,1,2,6],f32>, %fill: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,1,2,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %pads = torch.vtensor.literal(dense<[0, 0, 1, 2, 0, 0, 0, 1]> : tensor<8xsi64>) : !torch.vtensor<[8],si64>
  %a = torch.operator "onnx.Pad"(%x, %pads, %fill)
      : (!torch.vtensor<[1,1,2,6],f32>, !torch.vtensor<[8],si64>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,1,3,9],f32>
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64, 2 : si64], torch.onnx.dilations = [1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,1,3,9],f32>) -> !torch.vtensor<[1,1,2,7],f32>
  return %y : !torch.vtensor<[1,1,2,7],f32>
}

// Windows of 8 that don't overlap are pairs of pairs of pairs: 14 shuffles, where 8 phases take 56.
// CHECK-LABEL: @halved(
// CHECK: flow.dispatch.workgroups
// CHECK-COUNT-14: vector.shuffle {{.*}} {{\[(0, 2, 4, 6|1, 3, 5, 7)\]}}
// CHECK-NOT: vector.shuffle
// CHECK: flow.return
func.func @halved(%x: !torch.vtensor<[1,2,32],f32>) -> !torch.vtensor<[1,2,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [8 : si64], torch.onnx.strides = [8 : si64]}
      : (!torch.vtensor<[1,2,32],f32>) -> !torch.vtensor<[1,2,4],f32>
  return %y : !torch.vtensor<[1,2,4],f32>
}

// 300 windows take several strips. The gain has one element for each channel.
// CHECK-LABEL: @long_row(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[TAPS:.+]] = arith.constant dense<2.000000e+00>
//
// The fast path reads the taps of 16 windows at a time, and scales each.
// CHECK-COUNT-8: vector.transfer_read {{.*}} tensor<1200xf32>, vector<4xf32>
// CHECK: tensor.extract {{.*}} tensor<2xf32>
// CHECK-COUNT-8: arith.mulf
//
// Even columns plus odd ones, divided by 2.
// CHECK: %[[EVEN:.+]] = vector.shuffle {{.*}} [0, 2, 4, 6]
// CHECK: %[[ODD:.+]] = vector.shuffle {{.*}} [1, 3, 5, 7]
// CHECK: %[[SUM:.+]] = arith.addf %[[EVEN]], %[[ODD]]
// CHECK: arith.divf %[[SUM]], %[[TAPS]]
func.func @long_row(%x: !torch.vtensor<[1,2,600],f32>, %gain: !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[1,2,300],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Mul"(%x, %gain)
      : (!torch.vtensor<[1,2,600],f32>, !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[1,2,600],f32>
  %y = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,600],f32>) -> !torch.vtensor<[1,2,300],f32>
  return %y : !torch.vtensor<[1,2,300],f32>
}

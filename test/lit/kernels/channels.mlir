// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// An unpooled last axis: each lane has its own channel.

// Neighbouring windows share columns. The first reaches into the padding, and takes the exact code.
// CHECK-LABEL: @tiles(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[LOWEST:.+]] = arith.constant dense<0xFF800000>
//
// The fast path reads a window's three taps, for four channels, and tests once for NaN.
// CHECK-COUNT-3: vector.transfer_read {{.*}} tensor<42xf32>, vector<4xf32>
// CHECK-COUNT-2: arith.cmpf ogt
// CHECK: vector.transfer_write {{.*}} vector<4xf32>
// CHECK: vector.reduction <or>
//
// The fallback loops over the taps inside the input.
// CHECK: scf.for {{.*}} iter_args(%{{.+}} = %[[LOWEST]])
// CHECK: arith.cmpf ogt
// CHECK: arith.cmpf une
func.func @tiles(%x: !torch.vtensor<[1,7,6],f32>) -> !torch.vtensor<[1,3,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,7,6],f32>) -> !torch.vtensor<[1,6,7],f32>
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,6,7],f32>) -> !torch.vtensor<[1,6,3],f32>
  %y = torch.operator "onnx.Transpose"(%b) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,6,3],f32>) -> !torch.vtensor<[1,3,6],f32>
  return %y : !torch.vtensor<[1,3,6],f32>
}

// Bytes are summed in 16 bits, and divided by 3 * 2.
// CHECK-LABEL: @quantized(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[TAPS:.+]] = arith.constant 6 : index
// CHECK-DAG: %[[SIXTH:.+]] = arith.constant dense<0.166666672>
// CHECK-DAG: %[[LOW:.+]] = arith.constant dense<-3.000000e+00>
// CHECK-DAG: %[[HIGH:.+]] = arith.constant dense<2.520000e+02>
//
// The sum.
// CHECK: scf.for %{{.+}} = %{{.+}} to %[[TAPS]] {{.*}} -> (vector<16xi16>)
// CHECK: arith.extui {{.*}} vector<16xi8> to vector<16xi16>
//
// The mean saturates at 0 and 255, less the zero point of 3.
// CHECK: arith.mulf %{{.+}}, %[[SIXTH]]
// CHECK: arith.cmpf ogt, %{{.+}}, %[[LOW]]
// CHECK: arith.cmpf olt, %{{.+}}, %[[HIGH]]
// CHECK: arith.trunci {{.*}} vector<16xi32> to vector<16xi8>
func.func @quantized(%x: !torch.vtensor<[1,3,2,?],ui8>) -> !torch.vtensor<[1,1,1,?],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %xs = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %xz = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %y = torch.operator "onnx.QLinearGlobalAveragePool"(%x, %xs, %xz, %xs, %xz) {torch.onnx.channels_last = 1 : si64}
      : (!torch.vtensor<[1,3,2,?],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,1,1,?],ui8>
  return %y : !torch.vtensor<[1,1,1,?],ui8>
}

// With nothing to fuse with, a cheap power is a kernel too. Its other operand is read along with it.
// CHECK-LABEL: @square(
// CHECK: flow.dispatch.workgroups
// CHECK: %[[X:.+]] = vector.transfer_read {{.*}} tensor<35xf32>, vector<8xf32>
// CHECK-NEXT: %[[Y:.+]] = arith.mulf %[[X]], %[[X]]
// CHECK: vector.transfer_write %[[Y]]
func.func @square(%x: !torch.vtensor<[5,7],f32>) -> !torch.vtensor<[5,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[5,7],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[5,7],f32>
  return %y : !torch.vtensor<[5,7],f32>
}

// Fewer channels than lanes are interleaved with their row: taps lie 2 * 3 apart, after 3 pads.
// CHECK-LABEL: @interleaved(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[PAD:.+]] = arith.constant dense<-128>
//
// The 21 elements of all channels are one row, with 3 lanes of -128 before it.
// CHECK: %[[ROW:.+]] = vector.transfer_read {{.*}} tensor<21xi8>, vector<16xi8>
// CHECK: %[[FIRST:.+]] = vector.shuffle %[[PAD]], %[[ROW]] [13, 14, 15, 16,
//
// The second tap lies 6 lanes on.
// CHECK: %[[TAP:.+]] = vector.shuffle %[[ROW]], %{{.+}} [3, 4, 5,
// CHECK: arith.maxsi %[[FIRST]], %[[TAP]]
func.func @interleaved(%x: !torch.vtensor<[1,7,3],si8>) -> !torch.vtensor<[1,6,3],si8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,7,3],si8>) -> !torch.vtensor<[1,3,7],si8>
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.dilations = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,3,7],si8>) -> !torch.vtensor<[1,3,6],si8>
  %y = torch.operator "onnx.Transpose"(%b) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,3,6],si8>) -> !torch.vtensor<[1,6,3],si8>
  return %y : !torch.vtensor<[1,6,3],si8>
}

// A neighbour's operand for each channel is read along with the taps, and one for each row is a splat.
// CHECK-LABEL: @neighbours(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[TAPS:.+]] = arith.constant dense<3.000000e+00>
//
// The prologue, for each of 3 taps.
// CHECK: %[[X:.+]] = vector.transfer_read {{.*}} tensor<48xf32>, vector<8xf32>
// CHECK: %[[GAIN:.+]] = vector.transfer_read {{.*}} tensor<8xf32>, vector<8xf32>
// CHECK: arith.mulf %[[X]], %[[GAIN]]
//
// The mean, and the epilogue.
// CHECK: %[[MEAN:.+]] = arith.divf %{{.+}}, %[[TAPS]]
// CHECK: %[[BIAS:.+]] = tensor.extract {{.*}} tensor<2xf32>
// CHECK: %[[BIASES:.+]] = vector.broadcast %[[BIAS]]
// CHECK: arith.subf %[[MEAN]], %[[BIASES]]
func.func @neighbours(%x: !torch.vtensor<[2,3,8],f32>, %gain: !torch.vtensor<[8,1],f32>, %bias: !torch.vtensor<[2,1,1],f32>) -> !torch.vtensor<[2,8,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,3,8],f32>) -> !torch.vtensor<[2,8,3],f32>
  %b = torch.operator "onnx.Mul"(%a, %gain)
      : (!torch.vtensor<[2,8,3],f32>, !torch.vtensor<[8,1],f32>) -> !torch.vtensor<[2,8,3],f32>
  %c = torch.operator "onnx.GlobalAveragePool"(%b)
      : (!torch.vtensor<[2,8,3],f32>) -> !torch.vtensor<[2,8,1],f32>
  %y = torch.operator "onnx.Sub"(%c, %bias)
      : (!torch.vtensor<[2,8,1],f32>, !torch.vtensor<[2,1,1],f32>) -> !torch.vtensor<[2,8,1],f32>
  return %y : !torch.vtensor<[2,8,1],f32>
}

// Windows of 3 at stride 2 share a column, so a tile holds several. The rows are padded at the top
// only.
// CHECK-LABEL: @shared_columns(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[COLUMNS:.+]] = arith.constant 3.000000e+00 : f32
//
// Two windows read 5 columns of their lower row, and of the upper one unless that is padding.
// CHECK-COUNT-5: vector.transfer_read {{.*}} tensor<300xf32>, vector<4xf32>
// CHECK: scf.if
// CHECK-COUNT-5: vector.transfer_read {{.*}} tensor<300xf32>, vector<4xf32>
//
// The divisor is 3 times the rows inside the input.
// CHECK: %[[COUNT:.+]] = arith.mulf %[[COLUMNS]]
// CHECK: %[[INSIDE:.+]] = vector.broadcast %[[COUNT]]
// CHECK-COUNT-2: arith.divf %{{.+}}, %[[INSIDE]]
func.func @shared_columns(%x: !torch.vtensor<[1,3,25,4],f32>) -> !torch.vtensor<[1,3,12,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 3 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,3,25,4],f32>) -> !torch.vtensor<[1,4,3,25],f32>
  %a = torch.operator "onnx.AveragePool"(%t) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.strides = [1 : si64, 2 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 0 : si64, 0 : si64]}
      : (!torch.vtensor<[1,4,3,25],f32>) -> !torch.vtensor<[1,4,3,12],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 3 : si64, 1 : si64]}
      : (!torch.vtensor<[1,4,3,12],f32>) -> !torch.vtensor<[1,3,12,4],f32>
  return %y : !torch.vtensor<[1,3,12,4],f32>
}

// Whether the channels fill a vector is asked at run time.
// CHECK-LABEL: @dynamic_channels(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[LANES:.+]] = arith.constant 8 : index
// CHECK-DAG: %[[TAPS:.+]] = arith.constant dense<2.000000e+00>
//
// With 8 channels or more, whole vectors are read.
// CHECK: %[[FILLS:.+]] = arith.cmpi sge, %{{.+}}, %[[LANES]]
// CHECK: scf.if %[[FILLS]]
// CHECK-COUNT-2: vector.transfer_read {{.*}} vector<8xf32>
// CHECK: arith.divf %{{.+}}, %[[TAPS]]
//
// With fewer, loads and stores may be partial.
// CHECK: tensor.extract
// CHECK: arith.divf %{{.+}}, %[[TAPS]]
// CHECK: vector.transfer_write {{.*}} vector<8xf32>, tensor<?xf32>
func.func @dynamic_channels(%x: !torch.vtensor<[1,4,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,4,?],f32>) -> !torch.vtensor<[1,?,4],f32>
  %a = torch.operator "onnx.AveragePool"(%t) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,?,4],f32>) -> !torch.vtensor<[1,?,2],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,?,2],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %y : !torch.vtensor<[1,2,?],f32>
}

// 3 channels are interleaved with the axis before them, and so is its margin of 2 and 1.
// CHECK-LABEL: @interleaved_margin(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[FILL:.+]] = arith.constant dense<1.500000e+00>
// CHECK-DAG: %[[TAPS:.+]] = arith.constant dense<2.000000e+00>
//
// The second tap lies 3 lanes on.
// CHECK: vector.shuffle {{.*}} [2, 3, 4, 5]
// CHECK: vector.shuffle {{.*}} [1, 2, 3, 4]
//
// Each tap in the margin adds 1.5.
// CHECK: %[[IN_MARGIN:.+]] = arith.sitofp {{.*}} vector<4xi32> to vector<4xf32>
// CHECK: arith.mulf %[[FILL]], %[[IN_MARGIN]]
// CHECK: arith.divf %{{.+}}, %[[TAPS]]
func.func @interleaved_margin(%x: !torch.vtensor<[1,5,3],f32>) -> !torch.vtensor<[1,7,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %pads = torch.vtensor.literal(dense<[0, 0, 2, 0, 0, 1]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %fill = torch.vtensor.literal(dense<1.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,5,3],f32>) -> !torch.vtensor<[1,3,5],f32>
  %p = torch.operator "onnx.Pad"(%t, %pads, %fill)
      : (!torch.vtensor<[1,3,5],f32>, !torch.vtensor<[6],si64>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,3,8],f32>
  %a = torch.operator "onnx.AveragePool"(%p) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,3,8],f32>) -> !torch.vtensor<[1,3,7],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,3,7],f32>) -> !torch.vtensor<[1,7,3],f32>
  return %y : !torch.vtensor<[1,7,3],f32>
}

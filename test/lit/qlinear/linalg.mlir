// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// Bytes less their zero point 3 are summed in 16 bits. The mean is scaled by 0.5 / 0.25, kept within
// [0 - 7, 255 - 7], rounded, and moved by the zero point 7.
// CHECK-LABEL: @windows(
// CHECK: arith.extui {{.*}} i8 to i16
// CHECK: arith.subi %{{.+}}, %c3{{[_ ]}}
// CHECK: %[[PAD:.+]] = arith.constant 0 : i16
// CHECK: %[[PADDED:.+]] = tensor.pad %{{.+}} low[0, 0, 2] high[0, 0, 1]
// CHECK: tensor.yield %[[PAD]]
// CHECK: linalg.pooling_ncw_sum {dilations = dense<1> : {{.*}} strides = dense<2> :
// CHECK-SAME: ins(%[[PADDED]], %{{.+}} : {{.*}} tensor<3xi16>) outs(%{{.+}} : tensor<1x2x5xi16>)
//
// The divisor.
// CHECK: %[[WINDOW:.+]] = linalg.index 2
// CHECK: %[[STRIDED:.+]] = arith.muli %[[WINDOW]], %c2{{[_ ]}}
// CHECK: %[[START:.+]] = arith.subi %[[STRIDED]], %c2{{[_ ]}}
// CHECK: %[[END:.+]] = arith.addi %[[START]], %c3{{[_ ]}}
// CHECK: arith.minsi %[[END]], %c8{{[_ ]}}
// CHECK: arith.maxsi %[[START]], %c0{{[_ ]}}
// CHECK: arith.divf
//
// The new scale and zero point.
// CHECK-DAG: %[[SCALE:.+]] = arith.constant 2.000000e+00
// CHECK-DAG: %[[LOW:.+]] = arith.constant -7.000000e+00
// CHECK-DAG: %[[HIGH:.+]] = arith.constant 2.480000e+02
// CHECK: %[[SCALED:.+]] = arith.mulf %{{.+}}, %[[SCALE]]
// CHECK: arith.cmpf ogt, %[[SCALED]], %[[LOW]]
// CHECK: arith.cmpf olt, %{{.+}}, %[[HIGH]]
// CHECK: arith.addi %{{.+}}, %c7{{[_ ]}}
func.func @windows(%x: !torch.vtensor<[1,2,8],ui8>) -> !torch.vtensor<[1,2,5],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %xs = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %xz = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %ys = torch.vtensor.literal(dense<0.25> : tensor<f32>) : !torch.vtensor<[],f32>
  %yz = torch.vtensor.literal(dense<7> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %y = torch.operator "onnx.QLinearAveragePool"(%x, %xs, %xz, %ys, %yz) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,8],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,5],ui8>
  return %y : !torch.vtensor<[1,2,5],ui8>
}

// Channels-last, nothing is transposed, and with count_include_pad every window has 2 * 3 taps.
// CHECK-LABEL: @channels_last(
// CHECK-NOT: linalg.transpose
// CHECK: arith.extsi {{.*}} i8 to i16
// CHECK: arith.subi %{{.+}}, %c-3{{[_ ]}}
// CHECK: %[[PAD:.+]] = arith.constant 0 : i16
// CHECK: %[[PADDED:.+]] = tensor.pad %{{.+}} low[0, 1, 0, 0] high[0, 0, 2, 0]
// CHECK: tensor.yield %[[PAD]]
// CHECK: linalg.pooling_nhwc_sum {dilations = dense<1> : {{.*}} strides = dense<1> :
// CHECK-SAME: ins(%[[PADDED]], %{{.+}} : {{.*}} tensor<2x3xi16>) outs(%{{.+}} : tensor<1x5x6x2xi16>)
// CHECK: %[[SIXTH:.+]] = arith.constant 0.166666672
// CHECK: arith.mulf %{{.+}}, %[[SIXTH]]
//
// The mean is scaled by 0.5 / 0.75, and kept within [-128 - 7, 127 - 7].
// CHECK-DAG: %[[SCALE:.+]] = arith.constant 0.666666686
// CHECK-DAG: %[[LOW:.+]] = arith.constant -1.350000e+02
// CHECK-DAG: %[[HIGH:.+]] = arith.constant 1.200000e+02
// CHECK: %[[SCALED:.+]] = arith.mulf %{{.+}}, %[[SCALE]]
// CHECK: arith.cmpf ogt, %[[SCALED]], %[[LOW]]
// CHECK: arith.cmpf olt, %{{.+}}, %[[HIGH]]
// CHECK: arith.addi %{{.+}}, %c7{{[_ ]}}
func.func @channels_last(%x: !torch.vtensor<[1,5,6,2],si8>) -> !torch.vtensor<[1,5,6,2],si8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %xs = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %xz = torch.vtensor.literal(dense<-3> : tensor<si8>) : !torch.vtensor<[],si8>
  %ys = torch.vtensor.literal(dense<0.75> : tensor<f32>) : !torch.vtensor<[],f32>
  %yz = torch.vtensor.literal(dense<7> : tensor<si8>) : !torch.vtensor<[],si8>
  %y = torch.operator "onnx.QLinearAveragePool"(%x, %xs, %xz, %ys, %yz) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 0 : si64, 2 : si64], torch.onnx.count_include_pad = 1 : si64, torch.onnx.channels_last = 1 : si64}
      : (!torch.vtensor<[1,5,6,2],si8>, !torch.vtensor<[],f32>, !torch.vtensor<[],si8>, !torch.vtensor<[],f32>, !torch.vtensor<[],si8>) -> !torch.vtensor<[1,5,6,2],si8>
  return %y : !torch.vtensor<[1,5,6,2],si8>
}

// 3 * 43 = 129 bytes need a sum of 32 bits. The parameters come at run time.
// CHECK-LABEL: @global(
// CHECK-COUNT-2: arith.extsi {{.*}} i8 to i32
// CHECK: arith.subi
// CHECK: linalg.generic {{.*}} -> (d0, d2, d3, d1)>
// CHECK-SAME: ins(%{{.+}} : tensor<1x3x43x2xi32>) outs(%{{.+}} : tensor<1x2xi32>)
// CHECK: %[[RECIPROCAL:.+]] = arith.constant 0.00775193795
// CHECK: %[[MEAN:.+]] = arith.mulf %{{.+}}, %[[RECIPROCAL]]
//
// The scale and the limits are worked out beside it.
// CHECK: %[[SCALE:.+]] = arith.divf
// CHECK: arith.mulf %[[MEAN]], %[[SCALE]]
// CHECK: %[[ZERO:.+]] = arith.extsi
// CHECK: arith.subi %c-128_i32, %[[ZERO]]
// CHECK: arith.subi %c127_i32, %[[ZERO]]
// CHECK: arith.addi %{{.+}}, %[[ZERO]]
func.func @global(%x: !torch.vtensor<[1,3,43,2],si8>, %xs: !torch.vtensor<[],f32>, %xz: !torch.vtensor<[],si8>, %ys: !torch.vtensor<[],f32>, %yz: !torch.vtensor<[],si8>) -> !torch.vtensor<[1,1,1,2],si8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.QLinearGlobalAveragePool"(%x, %xs, %xz, %ys, %yz) {torch.onnx.channels_last = 1 : si64}
      : (!torch.vtensor<[1,3,43,2],si8>, !torch.vtensor<[],f32>, !torch.vtensor<[],si8>, !torch.vtensor<[],f32>, !torch.vtensor<[],si8>) -> !torch.vtensor<[1,1,1,2],si8>
  return %y : !torch.vtensor<[1,1,1,2],si8>
}

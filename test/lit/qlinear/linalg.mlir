// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// Bytes less their zero point 3 are summed in 16 bits. The mean is scaled by 0.5 / 0.25, kept within
// [0 - 7, 255 - 7], rounded, and moved by the zero point 7.
// CHECK-LABEL: @windows(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<2.500000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<7> : tensor<ui8>) : !torch.vtensor<[],ui8>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xi16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x8xi8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x8xi16>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %{{.+}}: i16):
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : i16
// CHECK-NEXT:   %[[EXT:.+]] = arith.extui %[[IN]] : i8 to i16
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[EXT]], %[[C3]] : i16
// CHECK-NEXT:   linalg.yield %[[SUB]] : i16
// CHECK-NEXT: } -> tensor<1x2x8xi16>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i16
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[MAPPED]] low[0, 0, 2] high[0, 0, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : i16
// CHECK-NEXT: } : tensor<1x2x8xi16> to tensor<1x2x11xi16>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i16
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x5xi16>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i16) outs(%[[EMPTY]] : tensor<1x2x5xi16>) -> tensor<1x2x5xi16>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xi16>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x11xi16>, tensor<3xi16>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x5xi16>) -> tensor<1x2x5xi16>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x5xi8>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x5xi16>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x5xi8>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i16, %{{.+}}: i8):
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[IN]] : i16 to f32
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[MAX_2]] : index to i64
// CHECK-NEXT:   %[[CAST_3:.+]] = arith.sitofp %[[CAST_2]] : i64 to f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[C1]], %[[CAST_3]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST]], %[[DIV]] : f32
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : i32
// CHECK-NEXT:   %[[MINUS_7:.+]] = arith.constant -7.000000e+00 : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.480000e+02 : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 0x4B400000 : f32
// CHECK-NEXT:   %[[CST_3:.+]] = arith.constant 1262485504 : i32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[C2]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[MUL_2]], %[[MINUS_7]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[MUL_2]], %[[MINUS_7]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[SELECT]], %[[CST]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[SELECT]], %[[CST]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[SELECT_2]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[CST_3]] : i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C7]] : i32
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.trunci %[[ADD]] : i32 to i8
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : i8
// CHECK-NEXT: } -> tensor<1x2x5xi8>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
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
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<-3> : tensor<si8>) : !torch.vtensor<[],si8>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<7.500000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<7> : tensor<si8>) : !torch.vtensor<[],si8>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x5x6x2xi16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x5x6x2xi8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x5x6x2xi16>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %{{.+}}: i16):
// CHECK-NEXT:   %[[MINUS_3:.+]] = arith.constant -3 : i16
// CHECK-NEXT:   %[[EXT:.+]] = arith.extsi %[[IN]] : i8 to i16
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[EXT]], %[[MINUS_3]] : i16
// CHECK-NEXT:   linalg.yield %[[SUB]] : i16
// CHECK-NEXT: } -> tensor<1x5x6x2xi16>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i16
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[MAPPED]] low[0, 1, 0, 0] high[0, 0, 2, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : i16
// CHECK-NEXT: } : tensor<1x5x6x2xi16> to tensor<1x6x8x2xi16>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i16
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x5x6x2xi16>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i16) outs(%[[EMPTY]] : tensor<1x5x6x2xi16>) -> tensor<1x5x6x2xi16>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3xi16>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nhwc_sum {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x6x8x2xi16>, tensor<2x3xi16>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x5x6x2xi16>) -> tensor<1x5x6x2xi16>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x5x6x2xi8>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x5x6x2xi16>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x5x6x2xi8>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i16, %{{.+}}: i8):
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[IN]] : i16 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.166666672 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.666666686 : f32
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : i32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant -1.350000e+02 : f32
// CHECK-NEXT:   %[[CST_3:.+]] = arith.constant 1.200000e+02 : f32
// CHECK-NEXT:   %[[CST_4:.+]] = arith.constant 0x4B400000 : f32
// CHECK-NEXT:   %[[CST_5:.+]] = arith.constant 1262485504 : i32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[MUL_2]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[MUL_2]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[SELECT]], %[[CST_3]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[SELECT]], %[[CST_3]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[SELECT_2]], %[[CST_4]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[CST_5]] : i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C7]] : i32
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.trunci %[[ADD]] : i32 to i8
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : i8
// CHECK-NEXT: } -> tensor<1x5x6x2xi8>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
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
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[XS:[^:]+]]: {{[^%]*}}%[[XZ:[^:]+]]: {{[^%]*}}%[[YS:[^:]+]]: {{[^%]*}}%[[YZ:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[XZ_T:.+]] = torch_c.to_builtin_tensor %[[XZ]]
// CHECK-NEXT: %[[XS_T:.+]] = torch_c.to_builtin_tensor %[[XS]]
// CHECK-NEXT: %[[YS_T:.+]] = torch_c.to_builtin_tensor %[[YS]]
// CHECK-NEXT: %[[YZ_T:.+]] = torch_c.to_builtin_tensor %[[YZ]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x3x43x2xi32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> ()>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[XZ_T]] : tensor<1x3x43x2xi8>, tensor<i8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x3x43x2xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %[[IN_2:.+]]: i8, %{{.+}}: i32):
// CHECK-NEXT:   %[[EXT:.+]] = arith.extsi %[[IN]] : i8 to i32
// CHECK-NEXT:   %[[EXT_2:.+]] = arith.extsi %[[IN_2]] : i8 to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[EXT]], %[[EXT_2]] : i32
// CHECK-NEXT:   linalg.yield %[[SUB]] : i32
// CHECK-NEXT: } -> tensor<1x3x43x2xi32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2xi32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i32) outs(%[[EMPTY]] : tensor<1x2xi32>) -> tensor<1x2xi32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d2, d3, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[MAPPED]] : tensor<1x3x43x2xi32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i32, %[[ACC:.+]]: i32):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[ACC]], %[[IN]] : i32
// CHECK-NEXT:   linalg.yield %[[ADD]] : i32
// CHECK-NEXT: } -> tensor<1x2xi32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x1x2xi8>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (0, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> ()>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> ()>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> ()>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]], %[[XS_T]], %[[YS_T]], %[[YZ_T]] : tensor<1x2xi32>, tensor<f32>, tensor<f32>, tensor<i8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x1x2xi8>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i32, %[[IN_2:.+]]: f32, %[[IN_3:.+]]: f32, %[[IN_4:.+]]: i8, %{{.+}}: i8):
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[IN]] : i32 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.00775193795 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST]], %[[CST]] : f32
// CHECK-NEXT:   %[[MINUS_128:.+]] = arith.constant -128 : i32
// CHECK-NEXT:   %[[C127:.+]] = arith.constant 127 : i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0x4B400000 : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 1262485504 : i32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN_2]], %[[IN_3]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[DIV]] : f32
// CHECK-NEXT:   %[[EXT:.+]] = arith.extsi %[[IN_4]] : i8 to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MINUS_128]], %[[EXT]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[SUB]] : i32 to f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[MUL_2]], %[[CAST]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[MUL_2]], %[[CAST]] : f32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C127]], %[[EXT]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[SUB]] : i32 to f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[SELECT]], %[[CAST]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[SELECT]], %[[CAST]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[SELECT_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[CST_2]] : i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[EXT]] : i32
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.trunci %[[ADD]] : i32 to i8
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : i8
// CHECK-NEXT: } -> tensor<1x1x1x2xi8>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @global(%x: !torch.vtensor<[1,3,43,2],si8>, %xs: !torch.vtensor<[],f32>, %xz: !torch.vtensor<[],si8>, %ys: !torch.vtensor<[],f32>, %yz: !torch.vtensor<[],si8>) -> !torch.vtensor<[1,1,1,2],si8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.QLinearGlobalAveragePool"(%x, %xs, %xz, %ys, %yz) {torch.onnx.channels_last = 1 : si64}
      : (!torch.vtensor<[1,3,43,2],si8>, !torch.vtensor<[],f32>, !torch.vtensor<[],si8>, !torch.vtensor<[],f32>, !torch.vtensor<[],si8>) -> !torch.vtensor<[1,1,1,2],si8>
  return %y : !torch.vtensor<[1,1,1,2],si8>
}

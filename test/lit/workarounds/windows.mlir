// RUN: onnx-lower-opt %s --explain-fusion --verify-diagnostics | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// These guards change which windows are computed, or how.

// odd-width: rows of 35 windows get a 36th, and one more column of padding for it. It is then cut off.
// CHECK-LABEL: @odd_width(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1, 0] high[0, 1, 2, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<1x4x35x128xf32> to tensor<1x5x38x128xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x4x36x128xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x4x36x128xf32>) -> tensor<1x4x36x128xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nhwc_max {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x5x38x128xf32>, tensor<2x3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x4x36x128xf32>) -> tensor<1x4x36x128xf32>
// CHECK-NEXT: %[[SLICE:.+]] = tensor.extract_slice %[[POOLED]][0, 0, 0, 0] [1, 4, 35, 128] [1, 1, 1, 1] : tensor<1x4x36x128xf32> to tensor<1x4x35x128xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[SLICE]]
// CHECK-NEXT: return %[[RESULT]]
func.func @odd_width(%x: !torch.vtensor<[1,4,35,128],f32>) -> !torch.vtensor<[1,4,35,128],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 3 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,4,35,128],f32>) -> !torch.vtensor<[1,128,4,35],f32>
  // expected-remark @below {{took in onnx.Transpose}}
  // expected-remark @below {{took in onnx.Transpose}}
  // expected-remark @below {{got the guard odd-width}}
  %a = torch.operator "onnx.MaxPool"(%t) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.pads = [0 : si64, 1 : si64, 1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,128,4,35],f32>) -> !torch.vtensor<[1,128,4,35],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 3 : si64, 1 : si64]}
      : (!torch.vtensor<[1,128,4,35],f32>) -> !torch.vtensor<[1,4,35,128],f32>
  return %y : !torch.vtensor<[1,4,35,128],f32>
}

// 70 is a multiple of 7, but even.
// CHECK-LABEL: @even_width(
// CHECK-NOT: tensor.extract_slice
func.func @even_width(%x: !torch.vtensor<[1,5,70,128],f32>) -> !torch.vtensor<[1,5,70,128],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 3 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,5,70,128],f32>) -> !torch.vtensor<[1,128,5,70],f32>
  // expected-remark @below {{took in onnx.Transpose}}
  // expected-remark @below {{took in onnx.Transpose}}
  %a = torch.operator "onnx.MaxPool"(%t) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.pads = [0 : si64, 1 : si64, 1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,128,5,70],f32>) -> !torch.vtensor<[1,128,5,70],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 3 : si64, 1 : si64]}
      : (!torch.vtensor<[1,128,5,70],f32>) -> !torch.vtensor<[1,5,70,128],f32>
  return %y : !torch.vtensor<[1,5,70,128],f32>
}

// IREE takes these one window at a time.
// CHECK-LABEL: @prime_width(
// CHECK-NOT: tensor.extract_slice
func.func @prime_width(%x: !torch.vtensor<[1,5,37,128],f32>) -> !torch.vtensor<[1,5,37,128],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 3 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,5,37,128],f32>) -> !torch.vtensor<[1,128,5,37],f32>
  // expected-remark @below {{took in onnx.Transpose}}
  // expected-remark @below {{took in onnx.Transpose}}
  %a = torch.operator "onnx.MaxPool"(%t) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.pads = [0 : si64, 1 : si64, 1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,128,5,37],f32>) -> !torch.vtensor<[1,128,5,37],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 3 : si64, 1 : si64]}
      : (!torch.vtensor<[1,128,5,37],f32>) -> !torch.vtensor<[1,5,37,128],f32>
  return %y : !torch.vtensor<[1,5,37,128],f32>
}

// The guard would cost a copy.
// CHECK-LABEL: @odd_without_padding(
// CHECK-NOT: tensor.extract_slice
func.func @odd_without_padding(%x: !torch.vtensor<[1,5,77,128],f32>) -> !torch.vtensor<[1,4,75,128],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 3 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,5,77,128],f32>) -> !torch.vtensor<[1,128,5,77],f32>
  // expected-remark @below {{took in onnx.Transpose}}
  // expected-remark @below {{took in onnx.Transpose}}
  %a = torch.operator "onnx.MaxPool"(%t) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.pads = [0 : si64, 0 : si64, 0 : si64, 0 : si64]}
      : (!torch.vtensor<[1,128,5,77],f32>) -> !torch.vtensor<[1,128,4,75],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 3 : si64, 1 : si64]}
      : (!torch.vtensor<[1,128,4,75],f32>) -> !torch.vtensor<[1,4,75,128],f32>
  return %y : !torch.vtensor<[1,4,75,128],f32>
}

// dynamic-states: the two taps are read in the body, and no reduction is left.
// CHECK-LABEL: @dynamic_norm(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C0]] : tensor<?x1x6xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]]) : tensor<?x1x3xf32>
// CHECK-NEXT: %[[EMPTY_2:.+]] = tensor.empty(%[[SIZE]]) : tensor<?x1x3xf32>
// CHECK-NEXT: %[[EMPTY_3:.+]] = tensor.empty(%[[SIZE]]) : tensor<?x1x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]]:3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]], %[[EMPTY_2]], %[[EMPTY_3]] : tensor<?x1x3xf32>, tensor<?x1x3xf32>, tensor<?x1x3xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32, %{{.+}}: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[C0]], %[[MUL]]] : tensor<?x1x6xf32>
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.23794004E+27 : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ELEMENT]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8.07793567E-28 : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[ELEMENT]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL_4:.+]] = arith.mulf %[[ELEMENT]], %[[ELEMENT]] : f32
// CHECK-NEXT:   %[[MUL_5:.+]] = arith.mulf %[[MUL_2]], %[[MUL_2]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL_3]], %[[MUL_3]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[C0]], %[[ADD]]] : tensor<?x1x6xf32>
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.23794004E+27 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ELEMENT]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8.07793567E-28 : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[ELEMENT]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL_6:.+]] = arith.mulf %[[ELEMENT]], %[[ELEMENT]] : f32
// CHECK-NEXT:   %[[MUL_7:.+]] = arith.mulf %[[MUL]], %[[MUL]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[MUL_3]], %[[MUL_3]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_4]], %[[MUL_6]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[MUL_5]], %[[MUL_7]] : f32
// CHECK-NEXT:   %[[ADD_3:.+]] = arith.addf %[[MUL_2]], %[[MUL]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]], %[[ADD_2]], %[[ADD_3]] : f32, f32, f32
// CHECK-NEXT: } -> (tensor<?x1x3xf32>, tensor<?x1x3xf32>, tensor<?x1x3xf32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]]) : tensor<?x1x3xf32>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[MAPPED]]#0, %[[MAPPED]]#1, %[[MAPPED]]#2 : tensor<?x1x3xf32>, tensor<?x1x3xf32>, tensor<?x1x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<?x1x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %[[IN_3:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8.07793567E-28 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[INF]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[IN_3]], %[[IN]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[IN_2]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.23794004E+27 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[CST]], %[[C1]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8.07793567E-28 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[CST]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SQRT]], %[[SELECT_2]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<?x1x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic_norm(%x: !torch.vtensor<[?,1,6],f32>) -> !torch.vtensor<[?,1,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard dynamic-states}}
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[?,1,6],f32>) -> !torch.vtensor<[?,1,3],f32>
  return %y : !torch.vtensor<[?,1,3],f32>
}

// Indices of a 16-bit float get it too, since their maximum is kept in float32.
// CHECK-LABEL: @dynamic_indices(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x2x?xf16>
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[SIZE]], %[[C2]] : index
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[DIV]]) : tensor<1x2x?xf32>
// CHECK-NEXT: %[[EMPTY_2:.+]] = tensor.empty(%[[DIV]]) : tensor<1x2x?xi64>
// CHECK-NEXT: %[[MAPPED:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]], %[[EMPTY_2]] : tensor<1x2x?xf32>, tensor<1x2x?xi64>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32, %{{.+}}: i64):
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[C0]], %[[D1]], %[[MUL]]] : tensor<1x2x?xf16>
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MUL]] : index to i64
// CHECK-NEXT:   %[[EXT:.+]] = arith.extf %[[ELEMENT]] : f16 to f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[C0]], %[[D1]], %[[ADD]]] : tensor<1x2x?xf16>
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:   %[[EXT_2:.+]] = arith.extf %[[ELEMENT]] : f16 to f32
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[CAST_2]] : i64
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[EXT]], %[[EXT_2]] : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[EXT]], %[[EXT_2]] : f32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_OEQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_OGT]], %[[AND]] : i1
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[EXT]], %[[EXT]] : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[EXT_2]], %[[EXT_2]] : f32
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[IS_SLT]], %[[IS_OEQ]] : i1
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_UNE]], %[[OR_2]] : i1
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[OR]], %[[AND]] : i1
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR_2]], %[[EXT]], %[[EXT_2]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[OR_2]], %[[CAST]], %[[CAST_2]] : i64
// CHECK-NEXT:   linalg.yield %[[SELECT]], %[[SELECT_2]] : f32, i64
// CHECK-NEXT: } -> (tensor<1x2x?xf32>, tensor<1x2x?xi64>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[DIV]]) : tensor<1x2x?xf16>
// CHECK-NEXT: %[[EMPTY_2:.+]] = tensor.empty(%[[DIV]]) : tensor<1x2x?xi64>
// CHECK-NEXT: %[[MAPPED_2:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[MAPPED]]#0, %[[MAPPED]]#1 : tensor<1x2x?xf32>, tensor<1x2x?xi64>)
// CHECK-SAME:     outs(%[[EMPTY]], %[[EMPTY_2]] : tensor<1x2x?xf16>, tensor<1x2x?xi64>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: i64, %{{.+}}: f16, %{{.+}}: i64):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 9223372036854775807 : i64
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN_2]], %[[CST]] : i64
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SIZE]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[D1]] : index to i64
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[CAST_2]], %[[CAST]] : i64
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.truncf %[[IN]] : f32 to f16
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[IN_2]], %[[MUL]] : i64
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[MINUS_1]], %[[ADD]] : i64
// CHECK-NEXT:   linalg.yield %[[TRUNC]], %[[SELECT]] : f16, i64
// CHECK-NEXT: } -> (tensor<1x2x?xf16>, tensor<1x2x?xi64>)
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]#0
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]#1
// CHECK-NEXT: return %[[RESULT]], %[[RESULT_2]]
func.func @dynamic_indices(%x: !torch.vtensor<[1,2,?],f16>) -> (!torch.vtensor<[1,2,?],f16>, !torch.vtensor<[1,2,?],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard dynamic-states}}
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,?],f16>) -> (!torch.vtensor<[1,2,?],f16>, !torch.vtensor<[1,2,?],si64>)
  return %y, %i : !torch.vtensor<[1,2,?],f16>, !torch.vtensor<[1,2,?],si64>
}

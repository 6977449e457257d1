// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// A Pad before a pool is a margin: its elements count, unlike the pool's own padding.

// Zeros and the pool's lack of padding make one tensor.pad, and the divisor stays 2 * 3.
// CHECK-LABEL: @zeros(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<[0, 0, 1, 2, 0, 0, 0, 3]> : tensor<8xsi64>) : !torch.vtensor<[8],si64>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1, 2] high[0, 0, 0, 3] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x2x4x5xf32> to tensor<1x2x5x10xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x4x8xf32>) -> tensor<1x2x4x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_sum {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x5x10xf32>, tensor<2x3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4x8xf32>) -> tensor<1x2x4x8xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4x8xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x4x8xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4x8xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C6]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x4x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @zeros(%x: !torch.vtensor<[1,2,4,5],f32>) -> !torch.vtensor<[1,2,4,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<[0, 0, 1, 2, 0, 0, 0, 3]> : tensor<8xsi64>) : !torch.vtensor<[8],si64>
  %a = torch.operator "onnx.Pad"(%x, %p)
      : (!torch.vtensor<[1,2,4,5],f32>, !torch.vtensor<[8],si64>) -> !torch.vtensor<[1,2,5,10],f32>
  %y = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [2 : si64, 3 : si64]}
      : (!torch.vtensor<[1,2,5,10],f32>) -> !torch.vtensor<[1,2,4,8],f32>
  return %y : !torch.vtensor<[1,2,4,8],f32>
}

// The Pad's value goes through the Neg, as its elements would.
// CHECK-LABEL: @value_through_a_formula(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[V:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[V_T:.+]] = torch_c.to_builtin_tensor %[[V]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x5xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x5xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x5xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[NEG:.+]] = arith.negf %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[NEG]] : f32
// CHECK-NEXT: } -> tensor<1x2x5xf32>
// CHECK-NEXT: %[[ELEMENT:.+]] = tensor.extract %[[V_T]][] : tensor<f32>
// CHECK-NEXT: %[[NEG:.+]] = arith.negf %[[ELEMENT]] : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[MAPPED]] low[0, 0, 1] high[0, 0, 2] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG]] : f32
// CHECK-NEXT: } : tensor<1x2x5xf32> to tensor<1x2x8xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x6xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x6xf32>) -> tensor<1x2x6xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x8xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x6xf32>) -> tensor<1x2x6xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @value_through_a_formula(%x: !torch.vtensor<[1,2,5],f32>, %v: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %a = torch.operator "onnx.Pad"(%x, %p, %v)
      : (!torch.vtensor<[1,2,5],f32>, !torch.vtensor<[6],si64>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,8],f32>
  %b = torch.operator "onnx.Neg"(%a)
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.MaxPool"(%b) {torch.onnx.kernel_shape = [3 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,6],f32>
  return %y : !torch.vtensor<[1,2,6],f32>
}

// With padding outside the margin, one pad of -inf serves both, 1 + 2 and 2 + 0 wide. The 7 is
// merged into each window that has more taps in the 8 elements than in the 5.
// CHECK-LABEL: @max_with_padding(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<7.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 3] high[0, 0, 2] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<1x1x5xf32> to tensor<1x1x10xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x8xf32>) -> tensor<1x1x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x10xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x8xf32>) -> tensor<1x1x8xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x8xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x1x8xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x8xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7.000000e+00 : f32
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i32
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[D2]], %[[C3]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C5]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[MAX]] : index to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[CAST]], %[[CAST_2]] : i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : i32
// CHECK-NEXT:   %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_SGT]], %[[C7]], %[[NEG_INF]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[IN]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[IN]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_UNE]], %[[IN]], %[[SELECT_2]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT]] : f32
// CHECK-NEXT: } -> tensor<1x1x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @max_with_padding(%x: !torch.vtensor<[1,1,5],f32>) -> !torch.vtensor<[1,1,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %v = torch.vtensor.literal(dense<7.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Pad"(%x, %p, %v)
      : (!torch.vtensor<[1,1,5],f32>, !torch.vtensor<[6],si64>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,1,8],f32>
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [2 : si64, 0 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,8],f32>
  return %y : !torch.vtensor<[1,1,8],f32>
}

// A sum gets the 7 once for each such tap, and is divided by the taps in the 8 elements.
// CHECK-LABEL: @sum_with_padding(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<7.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 3] high[0, 0, 2] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x1x5xf32> to tensor<1x1x10xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x8xf32>) -> tensor<1x1x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x10xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x8xf32>) -> tensor<1x1x8xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x8xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x1x8xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x8xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7.000000e+00 : f32
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i32
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[D2]], %[[C3]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C5]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[MAX]] : index to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[CAST]], %[[CAST_2]] : i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[SUB]] : i32 to f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[C7]], %[[CAST]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_SGT]], %[[MUL]], %[[C0]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[IN]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[C8]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[ADD]], %[[CAST_2]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x1x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @sum_with_padding(%x: !torch.vtensor<[1,1,5],f32>) -> !torch.vtensor<[1,1,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %v = torch.vtensor.literal(dense<7.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Pad"(%x, %p, %v)
      : (!torch.vtensor<[1,1,5],f32>, !torch.vtensor<[6],si64>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,1,8],f32>
  %y = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [2 : si64, 0 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,8],f32>
  return %y : !torch.vtensor<[1,1,8],f32>
}

// A window that touches the margin on either axis gets its 1.5. The pool's own pads lie outside it.
// CHECK-LABEL: @uneven_on_two_axes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 0, 0, 2]> : tensor<8xsi64>) : !torch.vtensor<[8],si64>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<1.500000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1, 1] high[0, 0, 1, 2] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<1x1x3x4xf32> to tensor<1x1x5x7xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x4x5xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x4x5xf32>) -> tensor<1x1x4x5xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x5x7xf32>, tensor<2x3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x4x5xf32>) -> tensor<1x1x4x5xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x4x5xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x1x4x5xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x4x5xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.500000e+00 : f32
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D2]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[D3]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C6]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX_2]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i32
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[MAX_2]] : index to i32
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[D2]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[D3]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX_2]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[CAST_3:.+]] = arith.index_cast %[[MAX]] : index to i32
// CHECK-NEXT:   %[[CAST_4:.+]] = arith.index_cast %[[MAX_2]] : index to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[CAST]], %[[CAST_3]] : i32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[CAST_2]], %[[CAST_4]] : i32
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[SUB_2]] : i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[IS_SGT:.+]] = arith.cmpi sgt, %[[MAX]], %[[C0]] : i32
// CHECK-NEXT:   %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_SGT]], %[[CST]], %[[NEG_INF]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[IN]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[IN]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_UNE]], %[[IN]], %[[SELECT_2]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT]] : f32
// CHECK-NEXT: } -> tensor<1x1x4x5xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @uneven_on_two_axes(%x: !torch.vtensor<[1,1,3,4],f32>) -> !torch.vtensor<[1,1,4,5],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %pads = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 0, 0, 2]> : tensor<8xsi64>) : !torch.vtensor<[8],si64>
  %fill = torch.vtensor.literal(dense<1.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Pad"(%x, %pads, %fill)
      : (!torch.vtensor<[1,1,3,4],f32>, !torch.vtensor<[8],si64>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,1,4,6],f32>
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.pads = [0 : si64, 1 : si64, 1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,1,4,6],f32>) -> !torch.vtensor<[1,1,4,5],f32>
  return %y : !torch.vtensor<[1,1,4,5],f32>
}

// Zeros add nothing to a sum, but they count in the divisor.
// CHECK-LABEL: @zeros_beside_padding(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<[0, 0, 2, 0, 0, 1]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 2] high[0, 0, 2] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x1x5xf32> to tensor<1x1x9xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x7xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x7xf32>) -> tensor<1x1x7xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x9xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x7xf32>) -> tensor<1x1x7xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x7xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x1x7xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x7xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D2]], %[[C3]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D2]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CAST_2]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x1x7xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @zeros_beside_padding(%x: !torch.vtensor<[1,1,5],f32>) -> !torch.vtensor<[1,1,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %pads = torch.vtensor.literal(dense<[0, 0, 2, 0, 0, 1]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %a = torch.operator "onnx.Pad"(%x, %pads)
      : (!torch.vtensor<[1,1,5],f32>, !torch.vtensor<[6],si64>) -> !torch.vtensor<[1,1,8],f32>
  %y = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [0 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,7],f32>
  return %y : !torch.vtensor<[1,1,7],f32>
}

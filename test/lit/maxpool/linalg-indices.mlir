// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// One reduction carries (value, position). Of equal values, and of NaNs, the lower position wins.
// A position is 7 * row + column, and a plane starts at 35 * (3 * batch + channel).
// CHECK-LABEL: @ties(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x3x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<2x3x3x3xf32>) -> tensor<2x3x3x3xf32>
// CHECK-NEXT: %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x3x3xi32>
// CHECK-NEXT: %[[INIT_2:.+]] = linalg.fill ins(%[[CST]] : i32) outs(%[[EMPTY]] : tensor<2x3x3x3xi32>) -> tensor<2x3x3x3xi32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[REDUCED:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 + d4 * 2, d3 * 2 + d5)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<2x3x5x7xf32>, tensor<2x3xf32>)
// CHECK-SAME:     outs(%[[INIT]], %[[INIT_2]] : tensor<2x3x3x3xf32>, tensor<2x3x3x3xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32, %[[ACC_2:.+]]: i32):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[D4:.+]] = linalg.index 4 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D4]], %[[C2]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D2]], %[[MUL]] : index
// CHECK-NEXT:   %[[D5:.+]] = linalg.index 5 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D3]], %[[C2]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[D5]] : index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C7]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[ADD_2]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i32
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_2]], %[[CAST]] : i32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_OEQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_OGT]], %[[AND]] : i1
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC]], %[[ACC]] : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[IS_SLT]], %[[IS_OEQ]] : i1
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_UNE]], %[[OR_2]] : i1
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[OR]], %[[AND]] : i1
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR_2]], %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[OR_2]], %[[ACC_2]], %[[CAST]] : i32
// CHECK-NEXT:   linalg.yield %[[SELECT]], %[[SELECT_2]] : f32, i32
// CHECK-NEXT: } -> (tensor<2x3x3x3xf32>, tensor<2x3x3x3xi32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x3x3xi64>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]]#0, %[[REDUCED]]#1 : tensor<2x3x3x3xf32>, tensor<2x3x3x3xi32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3x3x3xi64>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32, %[[IN:.+]]: i32, %{{.+}}: i64):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN]], %[[CST]] : i32
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[EXT:.+]] = arith.extsi %[[IN]] : i32 to i64
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[D0]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[D1]] : index to i64
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : i64
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[CAST]], %[[C3]] : i64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[CAST_2]] : i64
// CHECK-NEXT:   %[[C35:.+]] = arith.constant 35 : i64
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C35]] : i64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[EXT]], %[[MUL]] : i64
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[MINUS_1]], %[[ADD]] : i64
// CHECK-NEXT:   linalg.yield %[[SELECT]] : i64
// CHECK-NEXT: } -> tensor<2x3x3x3xi64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[REDUCED]]#0
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]], %[[RESULT_2]]
func.func @ties(%x: !torch.vtensor<[2,3,5,7],f32>) -> (!torch.vtensor<[2,3,3,3],f32>, !torch.vtensor<[2,3,3,3],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.strides = [1 : si64, 2 : si64], torch.onnx.dilations = [2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,3,5,7],f32>) -> (!torch.vtensor<[2,3,3,3],f32>, !torch.vtensor<[2,3,3,3],si64>)
  return %y, %i : !torch.vtensor<[2,3,3,3],f32>, !torch.vtensor<[2,3,3,3],si64>
}

// A tap in the padding has no position, so it loses even to the lowest element.
// CHECK-LABEL: @padding(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 2] high[0, 0, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : i8
// CHECK-NEXT: } : tensor<1x2x6xi8> to tensor<1x2x9xi8>
// CHECK-NEXT: %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xi8>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[MINUS_128]] : i8) outs(%[[EMPTY]] : tensor<1x2x4xi8>) -> tensor<1x2x4xi8>
// CHECK-NEXT: %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xi32>
// CHECK-NEXT: %[[INIT_2:.+]] = linalg.fill ins(%[[CST]] : i32) outs(%[[EMPTY]] : tensor<1x2x4xi32>) -> tensor<1x2x4xi32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xi8>
// CHECK-NEXT: %[[REDUCED:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 * 2 + d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x9xi8>, tensor<3xi8>)
// CHECK-SAME:     outs(%[[INIT]], %[[INIT_2]] : tensor<1x2x4xi8>, tensor<1x2x4xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %{{.+}}: i8, %[[ACC:.+]]: i8, %[[ACC_2:.+]]: i32):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D3]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[SUB]], %[[C6]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB]] : index to i32
// CHECK-NEXT:   %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[MINUS_128]] : i8
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[AND]], %[[CAST]], %[[CST]] : i32
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_2]], %[[SELECT_2]] : i32
// CHECK-NEXT:   %[[IS_SGT:.+]] = arith.cmpi sgt, %[[ACC]], %[[SELECT]] : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ACC]], %[[SELECT]] : i8
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_SGT]], %[[AND]] : i1
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[OR]], %[[ACC]], %[[SELECT]] : i8
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR]], %[[ACC_2]], %[[SELECT_2]] : i32
// CHECK-NEXT:   linalg.yield %[[SELECT_3]], %[[SELECT]] : i8, i32
// CHECK-NEXT: } -> (tensor<1x2x4xi8>, tensor<1x2x4xi32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xi64>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]]#0, %[[REDUCED]]#1 : tensor<1x2x4xi8>, tensor<1x2x4xi32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4xi64>) {
// CHECK-NEXT: ^bb0(%{{.+}}: i8, %[[IN:.+]]: i32, %{{.+}}: i64):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN]], %[[CST]] : i32
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[EXT:.+]] = arith.extsi %[[IN]] : i32 to i64
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[D1]] : index to i64
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : i64
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[CAST]], %[[C6]] : i64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[EXT]], %[[MUL]] : i64
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[MINUS_1]], %[[ADD]] : i64
// CHECK-NEXT:   linalg.yield %[[SELECT]] : i64
// CHECK-NEXT: } -> tensor<1x2x4xi64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[REDUCED]]#0
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]], %[[RESULT_2]]
func.func @padding(%x: !torch.vtensor<[1,2,6],si8>) -> (!torch.vtensor<[1,2,4],si8>, !torch.vtensor<[1,2,4],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,6],si8>) -> (!torch.vtensor<[1,2,4],si8>, !torch.vtensor<[1,2,4],si64>)
  return %y, %i : !torch.vtensor<[1,2,4],si8>, !torch.vtensor<[1,2,4],si64>
}

// With storage_order = 1, row r and column c become 3 * c + r.
// CHECK-LABEL: @column_major(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x2x4xi8>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i8) outs(%[[EMPTY]] : tensor<1x1x2x4xi8>) -> tensor<1x1x2x4xi8>
// CHECK-NEXT: %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x2x4xi32>
// CHECK-NEXT: %[[INIT_2:.+]] = linalg.fill ins(%[[CST]] : i32) outs(%[[EMPTY]] : tensor<1x1x2x4xi32>) -> tensor<1x1x2x4xi32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x2xi8>
// CHECK-NEXT: %[[REDUCED:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 + d4, d3 + d5)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x1x3x5xi8>, tensor<2x2xi8>)
// CHECK-SAME:     outs(%[[INIT]], %[[INIT_2]] : tensor<1x1x2x4xi8>, tensor<1x1x2x4xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %{{.+}}: i8, %[[ACC:.+]]: i8, %[[ACC_2:.+]]: i32):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[D4:.+]] = linalg.index 4 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D2]], %[[D4]] : index
// CHECK-NEXT:   %[[D5:.+]] = linalg.index 5 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[D3]], %[[D5]] : index
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C5]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[ADD_2]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i32
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_2]], %[[CAST]] : i32
// CHECK-NEXT:   %[[IS_UGT:.+]] = arith.cmpi ugt, %[[ACC]], %[[IN]] : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ACC]], %[[IN]] : i8
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_UGT]], %[[AND]] : i1
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR]], %[[ACC]], %[[IN]] : i8
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[OR]], %[[ACC_2]], %[[CAST]] : i32
// CHECK-NEXT:   linalg.yield %[[SELECT]], %[[SELECT_2]] : i8, i32
// CHECK-NEXT: } -> (tensor<1x1x2x4xi8>, tensor<1x1x2x4xi32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x2x4xi64>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]]#0, %[[REDUCED]]#1 : tensor<1x1x2x4xi8>, tensor<1x1x2x4xi32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x2x4xi64>) {
// CHECK-NEXT: ^bb0(%{{.+}}: i8, %[[IN:.+]]: i32, %{{.+}}: i64):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN]], %[[CST]] : i32
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : i32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[IN]], %[[C5]] : i32
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : i32
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[C5]] : i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[IN]], %[[MUL]] : i32
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : i32
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[SUB]], %[[C3]] : i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[DIV]] : i32
// CHECK-NEXT:   %[[EXT:.+]] = arith.extsi %[[ADD]] : i32 to i64
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[MINUS_1]], %[[EXT]] : i64
// CHECK-NEXT:   linalg.yield %[[SELECT]] : i64
// CHECK-NEXT: } -> tensor<1x1x2x4xi64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[REDUCED]]#0
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]], %[[RESULT_2]]
func.func @column_major(%x: !torch.vtensor<[1,1,3,5],ui8>) -> (!torch.vtensor<[1,1,2,4],ui8>, !torch.vtensor<[1,1,2,4],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 2 : si64], torch.onnx.storage_order = 1 : si64}
      : (!torch.vtensor<[1,1,3,5],ui8>) -> (!torch.vtensor<[1,1,2,4],ui8>, !torch.vtensor<[1,1,2,4],si64>)
  return %y, %i : !torch.vtensor<[1,1,2,4],ui8>, !torch.vtensor<[1,1,2,4],si64>
}

// The size of a plane comes from run time, so positions take 64 bits.
// CHECK-LABEL: @dynamic(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x2x?xf32>
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[SIZE]], %[[C2]] : index
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[DIV]]) : tensor<1x2x?xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x?xf32>) -> tensor<1x2x?xf32>
// CHECK-NEXT: %[[CST:.+]] = arith.constant 9223372036854775807 : i64
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[DIV]]) : tensor<1x2x?xi64>
// CHECK-NEXT: %[[INIT_2:.+]] = linalg.fill ins(%[[CST]] : i64) outs(%[[EMPTY]] : tensor<1x2x?xi64>) -> tensor<1x2x?xi64>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[REDUCED:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 * 2 + d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x?xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]], %[[INIT_2]] : tensor<1x2x?xf32>, tensor<1x2x?xi64>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32, %[[ACC_2:.+]]: i64):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D3]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_2]], %[[CAST]] : i64
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_OEQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_OGT]], %[[AND]] : i1
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC]], %[[ACC]] : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[IS_SLT]], %[[IS_OEQ]] : i1
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_UNE]], %[[OR_2]] : i1
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[OR]], %[[AND]] : i1
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR_2]], %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[OR_2]], %[[ACC_2]], %[[CAST]] : i64
// CHECK-NEXT:   linalg.yield %[[SELECT]], %[[SELECT_2]] : f32, i64
// CHECK-NEXT: } -> (tensor<1x2x?xf32>, tensor<1x2x?xi64>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[DIV]]) : tensor<1x2x?xi64>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]]#0, %[[REDUCED]]#1 : tensor<1x2x?xf32>, tensor<1x2x?xi64>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x?xi64>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32, %[[IN:.+]]: i64, %{{.+}}: i64):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 9223372036854775807 : i64
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN]], %[[CST]] : i64
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SIZE]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[D1]] : index to i64
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[CAST_2]], %[[CAST]] : i64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[IN]], %[[MUL]] : i64
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[MINUS_1]], %[[ADD]] : i64
// CHECK-NEXT:   linalg.yield %[[SELECT]] : i64
// CHECK-NEXT: } -> tensor<1x2x?xi64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[REDUCED]]#0
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]], %[[RESULT_2]]
func.func @dynamic(%x: !torch.vtensor<[1,2,?],f32>) -> (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],si64>)
  return %y, %i : !torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],si64>
}

// The looped form has positions too.
// CHECK-LABEL: @huge_padding(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xi8>
// CHECK-NEXT: %[[EMPTY_2:.+]] = tensor.empty() : tensor<1x2x4xi32>
// CHECK-NEXT: %[[MAPPED:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]], %[[EMPTY_2]] : tensor<1x2x4xi8>, tensor<1x2x4xi32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: i8, %{{.+}}: i32):
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C4998:.+]] = arith.constant 4998 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[D2]], %[[C4998]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[C4]], %[[SUB]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:   %[[C5000:.+]] = arith.constant 5000 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C5000]] : index
// CHECK-NEXT:   %[[C5000:.+]] = arith.constant 5000 : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX_2]], %[[C5000]] : index
// CHECK-NEXT:   %{{.+}} = arith.constant 0 : i8
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[C4998:.+]] = arith.constant 4998 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[D2]], %[[C4998]] : index
// CHECK-NEXT:   %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:   %[[FOR:.+]]:2 = scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C128]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %[[CST]]) -> (i8, i32) {
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[I]], %[[C128]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR_2:.+]]:2 = scf.for %[[I_2:.+]] = %[[I]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %{{.+}}, %[[ACC_4:.+]] = %[[CST]]) -> (i8, i32) {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[SUB]], %[[I_2]] : index
// CHECK-NEXT:       %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[C0]], %[[D1]], %[[ADD]]] : tensor<1x2x4xi8>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i32
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_4]], %[[CAST]] : i32
// CHECK-NEXT:       %[[IS_UGT:.+]] = arith.cmpi ugt, %[[ACC_3]], %[[ELEMENT]] : i8
// CHECK-NEXT:       %[[IS_EQ:.+]] = arith.cmpi eq, %[[ACC_3]], %[[ELEMENT]] : i8
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[IS_UGT]], %[[AND]] : i1
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[OR]], %[[ACC_3]], %[[ELEMENT]] : i8
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[OR]], %[[ACC_4]], %[[CAST]] : i32
// CHECK-NEXT:       scf.yield %[[SELECT]], %[[SELECT_2]] : i8, i32
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_2]], %[[FOR_2]]#1 : i32
// CHECK-NEXT:     %[[IS_UGT:.+]] = arith.cmpi ugt, %[[ACC]], %[[FOR_2]]#0 : i8
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[ACC]], %[[FOR_2]]#0 : i8
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[OR:.+]] = arith.ori %[[IS_UGT]], %[[AND]] : i1
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[OR]], %[[ACC]], %[[FOR_2]]#0 : i8
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[OR]], %[[ACC_2]], %[[FOR_2]]#1 : i32
// CHECK-NEXT:     scf.yield %[[SELECT]], %[[SELECT_2]] : i8, i32
// CHECK-NEXT:   }
// CHECK-NEXT:   linalg.yield %[[FOR]]#0, %[[FOR]]#1 : i8, i32
// CHECK-NEXT: } -> (tensor<1x2x4xi8>, tensor<1x2x4xi32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xi64>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[MAPPED]]#0, %[[MAPPED]]#1 : tensor<1x2x4xi8>, tensor<1x2x4xi32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4xi64>) {
// CHECK-NEXT: ^bb0(%{{.+}}: i8, %[[IN:.+]]: i32, %{{.+}}: i64):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN]], %[[CST]] : i32
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[EXT:.+]] = arith.extsi %[[IN]] : i32 to i64
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[D1]] : index to i64
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : i64
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[CAST]], %[[C4]] : i64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[EXT]], %[[MUL]] : i64
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[MINUS_1]], %[[ADD]] : i64
// CHECK-NEXT:   linalg.yield %[[SELECT]] : i64
// CHECK-NEXT: } -> tensor<1x2x4xi64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]#0
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]], %[[RESULT_2]]
func.func @huge_padding(%x: !torch.vtensor<[1,2,4],ui8>) -> (!torch.vtensor<[1,2,4],ui8>, !torch.vtensor<[1,2,4],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [5000 : si64], torch.onnx.pads = [4998 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,4],ui8>) -> (!torch.vtensor<[1,2,4],ui8>, !torch.vtensor<[1,2,4],si64>)
  return %y, %i : !torch.vtensor<[1,2,4],ui8>, !torch.vtensor<[1,2,4],si64>
}

// An Indices output that the model leaves out costs nothing.
// CHECK-LABEL: @left_out(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x7xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x7xf32>) -> tensor<1x1x7xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x1x8xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x7xf32>) -> tensor<1x1x7xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: return %[[RESULT]], %[[NONE]]
func.func @left_out(%x: !torch.vtensor<[1,1,8],f32>) -> (!torch.vtensor<[1,1,7],f32>, !torch.none)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> (!torch.vtensor<[1,1,7],f32>, !torch.none)
  return %y, %i : !torch.vtensor<[1,1,7],f32>, !torch.none
}

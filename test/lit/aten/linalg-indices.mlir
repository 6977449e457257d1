// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// An index counts within its plane, so the batch and the channel have no part in it.
// CHECK-LABEL: @row(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<2x3x3xf32>) -> tensor<2x3x3xf32>
// CHECK-NEXT: %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x3xi32>
// CHECK-NEXT: %[[INIT_2:.+]] = linalg.fill ins(%[[CST]] : i32) outs(%[[EMPTY]] : tensor<2x3x3xi32>) -> tensor<2x3x3xi32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[REDUCED:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 * 2 + d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<2x3x7xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]], %[[INIT_2]] : tensor<2x3x3xf32>, tensor<2x3x3xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32, %[[ACC_2:.+]]: i32):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D3]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i32
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_2]], %[[CAST]] : i32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_OEQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_OGT]], %[[AND]] : i1
// CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IS_SLT]], %[[TRUE]] : i1
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC]], %[[ACC]] : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[XOR]], %[[IS_OEQ]] : i1
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_UNE]], %[[OR_2]] : i1
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[OR]], %[[AND]] : i1
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR_2]], %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[OR_2]], %[[ACC_2]], %[[CAST]] : i32
// CHECK-NEXT:   linalg.yield %[[SELECT]], %[[SELECT_2]] : f32, i32
// CHECK-NEXT: } -> (tensor<2x3x3xf32>, tensor<2x3x3xi32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x3xi64>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]]#0, %[[REDUCED]]#1 : tensor<2x3x3xf32>, tensor<2x3x3xi32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3x3xi64>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32, %[[IN:.+]]: i32, %{{.+}}: i64):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN]], %[[CST]] : i32
// CHECK-NEXT:   %[[EXT:.+]] = arith.extsi %[[IN]] : i32 to i64
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[MINUS_1]], %[[EXT]] : i64
// CHECK-NEXT:   linalg.yield %[[SELECT]] : i64
// CHECK-NEXT: } -> tensor<2x3x3xi64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[REDUCED]]#0
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]], %[[RESULT_2]]
func.func @row(%x: !torch.vtensor<[2,3,7],f32>) -> (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],si64>) {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_3 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y, %i = torch.aten.max_pool1d_with_indices %x, %list_3, %list_2, %list_0, %list_1, %false
      : !torch.vtensor<[2,3,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],si64>
  return %y, %i : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],si64>
}

// The index is row * 6 + column, without the pad of 1 above.
// CHECK-LABEL: @plane(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 1, 0] high[0, 1, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<2x5x6xf32> to tensor<2x7x6xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<2x3x3xf32>) -> tensor<2x3x3xf32>
// CHECK-NEXT: %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x3xi32>
// CHECK-NEXT: %[[INIT_2:.+]] = linalg.fill ins(%[[CST]] : i32) outs(%[[EMPTY]] : tensor<2x3x3xi32>) -> tensor<2x3x3xi32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x2xf32>
// CHECK-NEXT: %[[REDUCED:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 2 + d3, d2 * 2 + d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> (d3, d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<2x7x6xf32>, tensor<3x2xf32>)
// CHECK-SAME:     outs(%[[INIT]], %[[INIT_2]] : tensor<2x3x3xf32>, tensor<2x3x3xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32, %[[ACC_2:.+]]: i32):
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D1]], %[[C2]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D3]] : index
// CHECK-NEXT:   %[[D4:.+]] = linalg.index 4 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[D4]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[SUB]], %[[C5]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[SUB]], %[[C6]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[ADD_2]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i32
// CHECK-NEXT:   %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[NEG_INF]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[AND]], %[[CAST]], %[[CST]] : i32
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_2]], %[[SELECT_2]] : i32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ACC]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_OEQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_OGT]], %[[AND]] : i1
// CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IS_SLT]], %[[TRUE]] : i1
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC]], %[[ACC]] : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[SELECT]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[XOR]], %[[IS_OEQ]] : i1
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_UNE]], %[[OR_2]] : i1
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[OR]], %[[AND]] : i1
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[OR_2]], %[[ACC]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR_2]], %[[ACC_2]], %[[SELECT_2]] : i32
// CHECK-NEXT:   linalg.yield %[[SELECT_3]], %[[SELECT]] : f32, i32
// CHECK-NEXT: } -> (tensor<2x3x3xf32>, tensor<2x3x3xi32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x3xi64>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]]#0, %[[REDUCED]]#1 : tensor<2x3x3xf32>, tensor<2x3x3xi32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3x3xi64>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32, %[[IN:.+]]: i32, %{{.+}}: i64):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN]], %[[CST]] : i32
// CHECK-NEXT:   %[[EXT:.+]] = arith.extsi %[[IN]] : i32 to i64
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[MINUS_1]], %[[EXT]] : i64
// CHECK-NEXT:   linalg.yield %[[SELECT]] : i64
// CHECK-NEXT: } -> tensor<2x3x3xi64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[REDUCED]]#0
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]], %[[RESULT_2]]
func.func @plane(%x: !torch.vtensor<[2,5,6],f32>) -> (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],si64>) {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %list_3_2 = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1_0 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y, %i = torch.aten.max_pool2d_with_indices %x, %list_3_2, %list_2, %list_1_0, %list_1, %false
      : !torch.vtensor<[2,5,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],si64>
  return %y, %i : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],si64>
}

// The index is (depth * 4 + row) * 6 + column.
// CHECK-LABEL: @volume(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1x2x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x1x2x3xf32>) -> tensor<1x2x1x2x3xf32>
// CHECK-NEXT: %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1x2x3xi32>
// CHECK-NEXT: %[[INIT_2:.+]] = linalg.fill ins(%[[CST]] : i32) outs(%[[EMPTY]] : tensor<1x2x1x2x3xi32>) -> tensor<1x2x1x2x3xi32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x2x2xf32>
// CHECK-NEXT: %[[REDUCED:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2 * 2 + d5, d3 * 2 + d6, d4 * 2 + d7)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x2x4x6xf32>, tensor<2x2x2xf32>)
// CHECK-SAME:     outs(%[[INIT]], %[[INIT_2]] : tensor<1x2x1x2x3xf32>, tensor<1x2x1x2x3xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32, %[[ACC_2:.+]]: i32):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[D4:.+]] = linalg.index 4 : index
// CHECK-NEXT:   %[[D5:.+]] = linalg.index 5 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D5]] : index
// CHECK-NEXT:   %[[D6:.+]] = linalg.index 6 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D3]], %[[C2]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[D6]] : index
// CHECK-NEXT:   %[[D7:.+]] = linalg.index 7 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D4]], %[[C2]] : index
// CHECK-NEXT:   %[[ADD_3:.+]] = arith.addi %[[MUL]], %[[D7]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[ADD_2]] : index
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C6]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[ADD_3]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i32
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_2]], %[[CAST]] : i32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_OEQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_OGT]], %[[AND]] : i1
// CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IS_SLT]], %[[TRUE]] : i1
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC]], %[[ACC]] : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[XOR]], %[[IS_OEQ]] : i1
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_UNE]], %[[OR_2]] : i1
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[OR]], %[[AND]] : i1
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR_2]], %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[OR_2]], %[[ACC_2]], %[[CAST]] : i32
// CHECK-NEXT:   linalg.yield %[[SELECT]], %[[SELECT_2]] : f32, i32
// CHECK-NEXT: } -> (tensor<1x2x1x2x3xf32>, tensor<1x2x1x2x3xi32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1x2x3xi64>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]]#0, %[[REDUCED]]#1 : tensor<1x2x1x2x3xf32>, tensor<1x2x1x2x3xi32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x1x2x3xi64>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32, %[[IN:.+]]: i32, %{{.+}}: i64):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN]], %[[CST]] : i32
// CHECK-NEXT:   %[[EXT:.+]] = arith.extsi %[[IN]] : i32 to i64
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[MINUS_1]], %[[EXT]] : i64
// CHECK-NEXT:   linalg.yield %[[SELECT]] : i64
// CHECK-NEXT: } -> tensor<1x2x1x2x3xi64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[REDUCED]]#0
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]], %[[RESULT_2]]
func.func @volume(%x: !torch.vtensor<[1,2,2,4,6],f32>) -> (!torch.vtensor<[1,2,1,2,3],f32>, !torch.vtensor<[1,2,1,2,3],si64>) {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y, %i = torch.operator "torch.aten.max_pool3d_with_indices"(%x, %list_2, %empty, %list_0, %list_1, %false)
      : (!torch.vtensor<[1,2,2,4,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool) -> (!torch.vtensor<[1,2,1,2,3],f32>, !torch.vtensor<[1,2,1,2,3],si64>)
  return %y, %i : !torch.vtensor<[1,2,1,2,3],f32>, !torch.vtensor<[1,2,1,2,3],si64>
}

// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// 8 columns into 3: 0 to 3, 2 to 6 and 5 to 8. The index is row * 8 + column.
// CHECK-LABEL: @uneven(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2x3xf32>
// CHECK-NEXT: %[[EMPTY_2:.+]] = tensor.empty() : tensor<1x2x2x3xi32>
// CHECK-NEXT: %[[MAPPED:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]], %[[EMPTY_2]] : tensor<1x2x2x3xf32>, tensor<1x2x2x3xi32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32, %{{.+}}: i32):
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D3]], %[[C1]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C8]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D3]], %[[C8]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[C3]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[DIV]], %[[DIV_2]] : index
// CHECK-NEXT:   %{{.+}} = arith.constant 0xFF800000 : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[D3]], %[[C8]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MUL_2]], %[[C3]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[FOR:.+]]:2 = scf.for %[[I:.+]] = %[[C0]] to %[[C2]] step %[[C1]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %[[CST]]) -> (f32, i32) {
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR_2:.+]]:2 = scf.for %[[I:.+]] = %[[C0]] to %[[SUB]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %{{.+}}, %[[ACC_4:.+]] = %[[CST]]) -> (f32, i32) {
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[I]] : index
// CHECK-NEXT:       %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[C0]], %[[D1]], %[[ADD]], %[[ADD_2]]] : tensor<1x2x4x8xf32>
// CHECK-NEXT:       %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C8]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i32
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_4]], %[[CAST]] : i32
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC_3]], %[[ELEMENT]] : f32
// CHECK-NEXT:       %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ACC_3]], %[[ELEMENT]] : f32
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_OEQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[IS_OGT]], %[[AND]] : i1
// CHECK-NEXT:       %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:       %[[XOR:.+]] = arith.xori %[[IS_SLT]], %[[TRUE]] : i1
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC_3]], %[[ACC_3]] : f32
// CHECK-NEXT:       %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ELEMENT]], %[[ELEMENT]] : f32
// CHECK-NEXT:       %[[OR_2:.+]] = arith.ori %[[XOR]], %[[IS_OEQ]] : i1
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_UNE]], %[[OR_2]] : i1
// CHECK-NEXT:       %[[OR_2:.+]] = arith.ori %[[OR]], %[[AND]] : i1
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[OR_2]], %[[ACC_3]], %[[ELEMENT]] : f32
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[OR_2]], %[[ACC_4]], %[[CAST]] : i32
// CHECK-NEXT:       scf.yield %[[SELECT]], %[[SELECT_2]] : f32, i32
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_2]], %[[FOR_2]]#1 : i32
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC]], %[[FOR_2]]#0 : f32
// CHECK-NEXT:     %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ACC]], %[[FOR_2]]#0 : f32
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_OEQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[OR:.+]] = arith.ori %[[IS_OGT]], %[[AND]] : i1
// CHECK-NEXT:     %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[IS_SLT]], %[[TRUE]] : i1
// CHECK-NEXT:     %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC]], %[[ACC]] : f32
// CHECK-NEXT:     %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[FOR_2]]#0, %[[FOR_2]]#0 : f32
// CHECK-NEXT:     %[[OR_2:.+]] = arith.ori %[[XOR]], %[[IS_OEQ]] : i1
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_UNE]], %[[OR_2]] : i1
// CHECK-NEXT:     %[[OR_2:.+]] = arith.ori %[[OR]], %[[AND]] : i1
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[OR_2]], %[[ACC]], %[[FOR_2]]#0 : f32
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[OR_2]], %[[ACC_2]], %[[FOR_2]]#1 : i32
// CHECK-NEXT:     scf.yield %[[SELECT]], %[[SELECT_2]] : f32, i32
// CHECK-NEXT:   }
// CHECK-NEXT:   linalg.yield %[[FOR]]#0, %[[FOR]]#1 : f32, i32
// CHECK-NEXT: } -> (tensor<1x2x2x3xf32>, tensor<1x2x2x3xi32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2x3xi64>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[MAPPED]]#0, %[[MAPPED]]#1 : tensor<1x2x2x3xf32>, tensor<1x2x2x3xi32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x2x3xi64>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32, %[[IN:.+]]: i32, %{{.+}}: i64):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN]], %[[CST]] : i32
// CHECK-NEXT:   %[[EXT:.+]] = arith.extsi %[[IN]] : i32 to i64
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[MINUS_1]], %[[EXT]] : i64
// CHECK-NEXT:   linalg.yield %[[SELECT]] : i64
// CHECK-NEXT: } -> tensor<1x2x2x3xi64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]#0
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]], %[[RESULT_2]]
func.func @uneven(%x: !torch.vtensor<[1,2,4,8],f32>) -> (!torch.vtensor<[1,2,2,3],f32>, !torch.vtensor<[1,2,2,3],si64>) {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %list_2_3 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %y, %i = torch.aten.adaptive_max_pool2d %x, %list_2_3
      : !torch.vtensor<[1,2,4,8],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,3],f32>, !torch.vtensor<[1,2,2,3],si64>
  return %y, %i : !torch.vtensor<[1,2,2,3],f32>, !torch.vtensor<[1,2,2,3],si64>
}

// Windows of 2 by 1 by 3 slide as any others do.
// CHECK-LABEL: @even(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x2x3x2xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<2x2x3x2xf32>) -> tensor<2x2x3x2xf32>
// CHECK-NEXT: %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x2x3x2xi32>
// CHECK-NEXT: %[[INIT_2:.+]] = linalg.fill ins(%[[CST]] : i32) outs(%[[EMPTY]] : tensor<2x2x3x2xi32>) -> tensor<2x2x3x2xi32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[REDUCED:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4, d2, d3 * 3 + d5)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<2x4x3x6xf32>, tensor<2x3xf32>)
// CHECK-SAME:     outs(%[[INIT]], %[[INIT_2]] : tensor<2x2x3x2xf32>, tensor<2x2x3x2xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32, %[[ACC_2:.+]]: i32):
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[D4:.+]] = linalg.index 4 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D1]], %[[C2]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D4]] : index
// CHECK-NEXT:   %[[D5:.+]] = linalg.index 5 : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D3]], %[[C3]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[D5]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[C6]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[ADD_2]] : index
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
// CHECK-NEXT: } -> (tensor<2x2x3x2xf32>, tensor<2x2x3x2xi32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x2x3x2xi64>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]]#0, %[[REDUCED]]#1 : tensor<2x2x3x2xf32>, tensor<2x2x3x2xi32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x2x3x2xi64>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32, %[[IN:.+]]: i32, %{{.+}}: i64):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN]], %[[CST]] : i32
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[D2]] : index to i32
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : i32
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[CAST]], %[[C6]] : i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[IN]], %[[MUL]] : i32
// CHECK-NEXT:   %[[EXT:.+]] = arith.extsi %[[ADD]] : i32 to i64
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[MINUS_1]], %[[EXT]] : i64
// CHECK-NEXT:   linalg.yield %[[SELECT]] : i64
// CHECK-NEXT: } -> tensor<2x2x3x2xi64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[REDUCED]]#0
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]], %[[RESULT_2]]
func.func @even(%x: !torch.vtensor<[2,4,3,6],f32>) -> (!torch.vtensor<[2,2,3,2],f32>, !torch.vtensor<[2,2,3,2],si64>) {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %list_2_3_2 = torch.prim.ListConstruct %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %y, %i = torch.aten.adaptive_max_pool3d %x, %list_2_3_2
      : !torch.vtensor<[2,4,3,6],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,2],f32>, !torch.vtensor<[2,2,3,2],si64>
  return %y, %i : !torch.vtensor<[2,2,3,2],f32>, !torch.vtensor<[2,2,3,2],si64>
}

// Without indices, the loop carries the maximum alone.
// CHECK-LABEL: @dynamic(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C1]] : tensor<2x?xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D1]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SIZE]] : index to i64
// CHECK-NEXT:   %[[CAST_3:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.999999046 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[MUL]], %[[C3]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_2]], %[[DIV]] : f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.fptosi %[[MUL]] : f32 to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[CAST]] : i64 to index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[SIZE]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[CAST_2]], %[[C3]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[MUL_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[CAST_2]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[D1]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SIZE]] : index to i64
// CHECK-NEXT:   %[[CAST_3:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.999999046 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[MUL]], %[[C3]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_2]], %[[DIV]] : f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.fptosi %[[MUL]] : f32 to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[CAST]] : i64 to index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D1]], %[[SIZE]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[CAST_2]], %[[C3]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[MUL_2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[CAST_2]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[ADD]], %[[ADD_2]] : index
// CHECK-NEXT:   %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[D1]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SIZE]] : index to i64
// CHECK-NEXT:   %[[CAST_3:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.999999046 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[MUL]], %[[C3]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_2]], %[[DIV]] : f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.fptosi %[[MUL]] : f32 to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[CAST]] : i64 to index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D1]], %[[SIZE]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[CAST_2]], %[[C3]] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[MUL]], %[[MUL_2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[SUB_2]], %[[C3]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[CAST_2]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[SUB]] step %[[C16384]] iter_args(%[[ACC:.+]] = %[[NEG_INF]]) -> (f32) {
// CHECK-NEXT:     %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[I]], %[[C16384]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[SUB]] : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[FOR_2:.+]] = scf.for %[[I_2:.+]] = %[[I]] to %[[MIN]] step %[[C128]] iter_args(%[[ACC_2:.+]] = %[[NEG_INF]]) -> (f32) {
// CHECK-NEXT:       %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I_2]], %[[C128]] : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[ADD_2]], %[[MIN]] : index
// CHECK-NEXT:       %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:       %[[FOR_3:.+]] = scf.for %[[I:.+]] = %[[I_2]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %[[NEG_INF]]) -> (f32) {
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[I]] : index
// CHECK-NEXT:         %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[ADD_2]]] : tensor<2x?xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC_3]], %[[ELEMENT]] : f32
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[ACC_3]], %[[ELEMENT]] : f32
// CHECK-NEXT:         %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC_3]], %[[ACC_3]] : f32
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[ACC_3]], %[[SELECT]] : f32
// CHECK-NEXT:         scf.yield %[[SELECT_2]] : f32
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC_2]], %[[FOR_3]] : f32
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[ACC_2]], %[[FOR_3]] : f32
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC_2]], %[[ACC_2]] : f32
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[ACC_2]], %[[SELECT]] : f32
// CHECK-NEXT:       scf.yield %[[SELECT_2]] : f32
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC]], %[[FOR_2]] : f32
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[ACC]], %[[FOR_2]] : f32
// CHECK-NEXT:     %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC]], %[[ACC]] : f32
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[ACC]], %[[SELECT]] : f32
// CHECK-NEXT:     scf.yield %[[SELECT_2]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   linalg.yield %[[FOR]] : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic(%x: !torch.vtensor<[2,?],f32>) -> !torch.vtensor<[2,3],f32> {
  %int3 = torch.constant.int 3
  %list_3 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %y, %i = torch.aten.adaptive_max_pool1d %x, %list_3
      : !torch.vtensor<[2,?],f32>, !torch.list<int> -> !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],si64>
  return %y : !torch.vtensor<[2,3],f32>
}

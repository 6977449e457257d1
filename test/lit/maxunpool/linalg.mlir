// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// The size is (3 - 1) * 2 + 3 - 1 = 6. Each output looks at the 2 windows that may hold it, and the
// later wins. Indices that lie outside their own windows are then written one by one.
// CHECK-LABEL: @overlapping(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[I_T:.+]] = torch_c.to_builtin_tensor %[[I]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x6xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x6xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D0]], %[[C2]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D1]] : index
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C6]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D2]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:   %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D2]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D2]], %[[C1]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[DIV]], %[[MIN]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[DIV]], %[[C2]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[D1]], %[[MIN_2]]] : tensor<1x2x3xi64>
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[D1]], %[[MIN_2]]] : tensor<1x2x3xf32>
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[IS_EQ]], %[[FALSE]] : i1
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[MIN]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[D1]], %[[MIN]]] : tensor<1x2x3xi64>
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[D1]], %[[MIN]]] : tensor<1x2x3xf32>
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_SLT]], %[[IS_EQ]], %[[FALSE]] : i1
// CHECK-NEXT:   %[[SELECT_4:.+]] = arith.select %[[IS_SLT]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[SELECT]], %[[SELECT_3]] : i1
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[SELECT_3]], %[[SELECT_4]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[OR]], %[[SELECT]], %[[C0]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT_2]] : f32
// CHECK-NEXT: } -> tensor<1x2x6xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<i32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i32) outs(%[[EMPTY]] : tensor<i32>) -> tensor<i32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> ()>],
// CHECK-SAME:     iterator_types = ["reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[I_T]] : tensor<1x2x3xi64>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<i32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i64, %[[ACC:.+]]: i32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:   %[[C12:.+]] = arith.constant 12 : i64
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C12]] : i64
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[CAST]], %[[C6]] : index
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[C6]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[C2]] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C1]] : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[SUB_2]], %[[C1]] : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD_3:.+]] = arith.addi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[ADD_3]], %[[C1]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[ADD_3]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD_3:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD_3]], %[[C3]] : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D0]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D0]], %[[ADD]] : index
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D1]], %[[SUB_2]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D1]], %[[ADD_2]] : index
// CHECK-NEXT:   %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[MIN]] : index
// CHECK-NEXT:   %[[AND_4:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[AND_5:.+]] = arith.andi %[[AND_2]], %[[AND_3]] : i1
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[AND_5]], %[[AND_4]] : i1
// CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[AND_2]], %[[TRUE]] : i1
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:   %[[EXT:.+]] = arith.extui %[[AND_2]] : i1 to i32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[ACC]], %[[EXT]] : i32
// CHECK-NEXT:   linalg.yield %[[OR]] : i32
// CHECK-NEXT: } -> tensor<i32>
// CHECK-NEXT: %[[ELEMENT:.+]] = tensor.extract %[[REDUCED]][] : tensor<i32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[IS_NE:.+]] = arith.cmpi ne, %[[ELEMENT]], %[[C0]] : i32
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[IS_NE]] -> (tensor<1x2x6xf32>) {
// CHECK-NEXT:   %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x2x3xf32> into tensor<6xf32>
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3xi64>
// CHECK-NEXT:   %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:       affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:       ins(%[[I_T]] : tensor<1x2x3xi64>)
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<1x2x3xi64>) {
// CHECK-NEXT:   ^bb0(%[[IN:.+]]: i64, %{{.+}}: i64):
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C12]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[C6]] : index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C6]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C1]] : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[SUB_2]], %[[C1]] : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_3:.+]] = arith.addi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_3]], %[[C1]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[ADD_3]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_3:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD_3]], %[[C3]] : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D0]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D0]], %[[ADD]] : index
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D1]], %[[SUB_2]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D1]], %[[ADD_2]] : index
// CHECK-NEXT:     %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[MIN]] : index
// CHECK-NEXT:     %[[AND_4:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[AND_5:.+]] = arith.andi %[[AND_2]], %[[AND_3]] : i1
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[AND_5]], %[[AND_4]] : i1
// CHECK-NEXT:     %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[AND_2]], %[[TRUE]] : i1
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C12]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[C6]] : index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C6]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[D0]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D1]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D2]] : index
// CHECK-NEXT:     %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB_3:.+]] = arith.subi %[[ADD_2]], %[[C1]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB_3]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[C3]] : index
// CHECK-NEXT:     %[[SUB_3:.+]] = arith.subi %[[MIN]], %[[DIV]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB_4:.+]] = arith.subi %[[ADD_2]], %[[C1]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB_4]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[SUB_3]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[I]] : index
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[DIV_2]], %[[SUB_2]], %[[ADD_2]]] : tensor<1x2x3xi64>
// CHECK-NEXT:       %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[IN]] : i64
// CHECK-NEXT:       %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[C2]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[MUL]], %[[SUB_2]] : index
// CHECK-NEXT:       %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD_3]], %[[C3]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[MUL]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[ADD_3]] : index
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[ACC]], %[[AND]] : i1
// CHECK-NEXT:       scf.yield %[[OR]] : i1
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[FOR]], %[[TRUE]] : i1
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[AND_2]], %[[XOR]] : i1
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB_2]] : index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C6]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB]] : index
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ADD]], %[[C12]] : index
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : index to i64
// CHECK-NEXT:     linalg.yield %[[CAST]] : i64
// CHECK-NEXT:   } -> tensor<1x2x3xi64>
// CHECK-NEXT:   %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[MAPPED_2]] {{\[\[}}0, 1, 2]] : tensor<1x2x3xi64> into tensor<6xi64>
// CHECK-NEXT:   %[[COLLAPSE_3:.+]] = tensor.collapse_shape %[[MAPPED]] {{\[\[}}0, 1, 2]] : tensor<1x2x6xf32> into tensor<12xf32>
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<1xi64>
// CHECK-NEXT:   %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>],
// CHECK-SAME:       iterator_types = ["parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<1xi64>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: i64):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[D0]], %[[C128]] : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[C128]] : index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C6]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MUL]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (i64) {
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[I]]] : tensor<6xi64>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:       %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[C12]] : index
// CHECK-NEXT:       %[[EXT:.+]] = arith.extui %[[IS_SLT]] : i1 to i64
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[ACC]], %[[EXT]] : i64
// CHECK-NEXT:       scf.yield %[[OR]] : i64
// CHECK-NEXT:     }
// CHECK-NEXT:     linalg.yield %[[FOR]] : i64
// CHECK-NEXT:   } -> tensor<1xi64>
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<i64>
// CHECK-NEXT:   %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i64) outs(%[[EMPTY]] : tensor<i64>) -> tensor<i64>
// CHECK-NEXT:   %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:       affine_map<(d0) -> ()>],
// CHECK-SAME:       iterator_types = ["reduction"]}
// CHECK-SAME:       ins(%[[MAPPED_2]] : tensor<1xi64>)
// CHECK-SAME:       outs(%[[INIT]] : tensor<i64>) {
// CHECK-NEXT:   ^bb0(%[[IN:.+]]: i64, %[[ACC:.+]]: i64):
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[ACC]], %[[IN]] : i64
// CHECK-NEXT:     linalg.yield %[[ADD]] : i64
// CHECK-NEXT:   } -> tensor<i64>
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[REDUCED]][] : tensor<i64>
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[CAST]]) : tensor<?xi64>
// CHECK-NEXT:   %[[MAPPED_3:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>],
// CHECK-SAME:       iterator_types = ["parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<?xi64>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: i64):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[C1_2:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR:.+]]:2 = scf.for %[[I:.+]] = %[[C0]] to %[[C1]] step %[[C1_2]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %{{.+}}) -> (i64, i64) {
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[MAPPED_2]][%[[I]]] : tensor<1xi64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[ACC]], %[[ELEMENT]] : i64
// CHECK-NEXT:       %[[CAST_2:.+]] = arith.index_cast %[[ADD]] : i64 to index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[CAST_2]], %[[D0]] : index
// CHECK-NEXT:       %[[EXT:.+]] = arith.extui %[[IS_SLE]] : i1 to i64
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[ACC_2]], %[[EXT]] : i64
// CHECK-NEXT:       scf.yield %[[ADD]], %[[ADD_2]] : i64, i64
// CHECK-NEXT:     }
// CHECK-NEXT:     linalg.yield %[[FOR]]#1 : i64
// CHECK-NEXT:   } -> tensor<?xi64>
// CHECK-NEXT:   %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[CAST]], %[[C128]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[MUL]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[COLLAPSE_3]]) -> (tensor<12xf32>) {
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[I]], %[[C128]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[MAPPED_3]][%[[DIV]]] : tensor<?xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[CAST]], %[[C128]] : index
// CHECK-NEXT:     %[[C127:.+]] = arith.constant 127 : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[I]], %[[C127]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[AND]] : index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[C6]] : index
// CHECK-NEXT:     %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C5]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[MIN]]] : tensor<6xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C11:.+]] = arith.constant 11 : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[CAST]], %[[C11]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[ACC]][%[[MIN_2]]] : tensor<12xf32>
// CHECK-NEXT:     %[[ELEMENT_2:.+]] = tensor.extract %[[COLLAPSE]][%[[MIN]]] : tensor<6xf32>
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[CAST]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_EQ]] : i1
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ELEMENT_2]], %[[ELEMENT]] : f32
// CHECK-NEXT:     %[[INSERT:.+]] = tensor.insert %[[SELECT]] into %[[ACC]][%[[MIN_2]]] : tensor<12xf32>
// CHECK-NEXT:     scf.yield %[[INSERT]] : tensor<12xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[EXPAND:.+]] = tensor.expand_shape %[[FOR]] {{\[\[}}0, 1, 2]] output_shape [1, 2, 6] : tensor<12xf32> into tensor<1x2x6xf32>
// CHECK-NEXT:   scf.yield %[[EXPAND]] : tensor<1x2x6xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<1x2x6xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[IF]]
// CHECK-NEXT: return %[[RESULT]]
func.func @overlapping(%x: !torch.vtensor<[1,2,3],f32>, %i: !torch.vtensor<[1,2,3],si64>) -> !torch.vtensor<[1,2,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxUnpool"(%x, %i) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,3],f32>, !torch.vtensor<[1,2,3],si64>) -> !torch.vtensor<[1,2,6],f32>
  return %y : !torch.vtensor<[1,2,6],f32>
}

// A constant output_shape gives a static result, whose rows of 7 the indices count in.
// CHECK-LABEL: @output_shape(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<[1, 1, 5, 7]> : tensor<4xsi64>) : !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[I_T:.+]] = torch_c.to_builtin_tensor %[[I]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x5x7xf16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x5x7xf16>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f16):
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D0]], %[[D1]] : index
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C5]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D2]] : index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C7]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D3]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:   %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f16
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[D3]], %[[C3]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D2]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D3]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C3]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[DIV]], %[[MIN]] : index
// CHECK-NEXT:   %[[IS_SLT_2:.+]] = arith.cmpi slt, %[[DIV_2]], %[[MIN_2]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SLT_2]] : i1
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[DIV_2]], %[[C1]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[D1]], %[[MIN]], %[[MIN_2]]] : tensor<1x1x2x2xi64>
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[D1]], %[[MIN]], %[[MIN_2]]] : tensor<1x1x2x2xf16>
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[IS_EQ]], %[[FALSE]] : i1
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[AND]], %[[ELEMENT]], %[[C0]] : f16
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f16
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[SELECT]], %[[SELECT_2]], %[[C0]] : f16
// CHECK-NEXT:   linalg.yield %[[SELECT_3]] : f16
// CHECK-NEXT: } -> tensor<1x1x5x7xf16>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<i32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i32) outs(%[[EMPTY]] : tensor<i32>) -> tensor<i32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> ()>],
// CHECK-SAME:     iterator_types = ["reduction", "reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[I_T]] : tensor<1x1x2x2xi64>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<i32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i64, %[[ACC:.+]]: i32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:   %[[C35:.+]] = arith.constant 35 : i64
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C35]] : i64
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[CAST]], %[[C7]] : index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[C7]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C5]] : index
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[C5]] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C1]] : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[SUB_2]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[MAX]], %[[C3]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV_4:.+]] = arith.divui %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[DIV_4]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D0]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D0]], %[[ADD]] : index
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D1]], %[[C0]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D1]], %[[C1]] : index
// CHECK-NEXT:   %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[MIN]] : index
// CHECK-NEXT:   %[[AND_4:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D3]], %[[DIV_3]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D3]], %[[MIN_2]] : index
// CHECK-NEXT:   %[[AND_5:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[AND_6:.+]] = arith.andi %[[AND_2]], %[[AND_3]] : i1
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[AND_6]], %[[AND_4]] : i1
// CHECK-NEXT:   %[[AND_3:.+]] = arith.andi %[[AND_2]], %[[AND_5]] : i1
// CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[AND_3]], %[[TRUE]] : i1
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:   %[[EXT:.+]] = arith.extui %[[AND_2]] : i1 to i32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[ACC]], %[[EXT]] : i32
// CHECK-NEXT:   linalg.yield %[[OR]] : i32
// CHECK-NEXT: } -> tensor<i32>
// CHECK-NEXT: %[[ELEMENT:.+]] = tensor.extract %[[REDUCED]][] : tensor<i32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[IS_NE:.+]] = arith.cmpi ne, %[[ELEMENT]], %[[C0]] : i32
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[IS_NE]] -> (tensor<1x1x5x7xf16>) {
// CHECK-NEXT:   %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x1x2x2xf16> into tensor<4xf16>
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:   %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:       affine_map<(d0) -> (d0)>],
// CHECK-SAME:       iterator_types = ["parallel"]}
// CHECK-SAME:       ins(%[[COLLAPSE]] : tensor<4xf16>)
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<4xf32>) {
// CHECK-NEXT:   ^bb0(%[[IN:.+]]: f16, %{{.+}}: f32):
// CHECK-NEXT:     %[[EXT:.+]] = arith.extf %[[IN]] : f16 to f32
// CHECK-NEXT:     linalg.yield %[[EXT]] : f32
// CHECK-NEXT:   } -> tensor<4xf32>
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x2x2xi64>
// CHECK-NEXT:   %[[MAPPED_3:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:       affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:       ins(%[[I_T]] : tensor<1x1x2x2xi64>)
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<1x1x2x2xi64>) {
// CHECK-NEXT:   ^bb0(%[[IN:.+]]: i64, %{{.+}}: i64):
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[C35:.+]] = arith.constant 35 : i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C35]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[C7]] : index
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C7]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C5]] : index
// CHECK-NEXT:     %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[C5]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C1]] : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[SUB_2]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:     %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[MAX]], %[[C3]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[DIV_4:.+]] = arith.divui %[[SUB]], %[[C3]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV_4]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D0]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D0]], %[[ADD]] : index
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D1]], %[[C0]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D1]], %[[C1]] : index
// CHECK-NEXT:     %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[MIN]] : index
// CHECK-NEXT:     %[[AND_4:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D3]], %[[DIV_3]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D3]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[AND_5:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[AND_6:.+]] = arith.andi %[[AND_2]], %[[AND_3]] : i1
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[AND_6]], %[[AND_4]] : i1
// CHECK-NEXT:     %[[AND_3:.+]] = arith.andi %[[AND_2]], %[[AND_5]] : i1
// CHECK-NEXT:     %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[AND_3]], %[[TRUE]] : i1
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[C35:.+]] = arith.constant 35 : i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C35]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[C7]] : index
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C7]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C5]] : index
// CHECK-NEXT:     %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[C5]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[D0]], %[[D1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D3]] : index
// CHECK-NEXT:     %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[SUB_2]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB_3:.+]] = arith.subi %[[MIN]], %[[DIV]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[MAX]], %[[C3]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[SUB]], %[[C3]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB_4:.+]] = arith.subi %[[MIN]], %[[DIV]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[MAX]], %[[C3]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[SUB_3]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[I]] : index
// CHECK-NEXT:       %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:       %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:       %[[FOR_2:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[SUB_4]] step %[[C1]] iter_args(%[[ACC_2:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addi %[[DIV_3]], %[[I]] : index
// CHECK-NEXT:         %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:         %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[DIV_2]], %[[C0]], %[[ADD_2]], %[[ADD_3]]] : tensor<1x1x2x2xi64>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[IN]] : i64
// CHECK-NEXT:         %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[C2]] : index
// CHECK-NEXT:         %[[ADD_4:.+]] = arith.addi %[[MUL]], %[[ADD_2]] : index
// CHECK-NEXT:         %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD_4]], %[[C2]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[ADD_3]] : index
// CHECK-NEXT:         %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[ADD_2]] : index
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:         %[[OR:.+]] = arith.ori %[[ACC_2]], %[[AND]] : i1
// CHECK-NEXT:         scf.yield %[[OR]] : i1
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[ACC]], %[[FOR_2]] : i1
// CHECK-NEXT:       scf.yield %[[OR]] : i1
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[FOR]], %[[TRUE]] : i1
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[AND_2]], %[[XOR]] : i1
// CHECK-NEXT:     %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[C5]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB_2]] : index
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C7]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB]] : index
// CHECK-NEXT:     %[[C35:.+]] = arith.constant 35 : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ADD]], %[[C35]] : index
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : index to i64
// CHECK-NEXT:     linalg.yield %[[CAST]] : i64
// CHECK-NEXT:   } -> tensor<1x1x2x2xi64>
// CHECK-NEXT:   %[[COLLAPSE:.+]] = tensor.collapse_shape %[[MAPPED_3]] {{\[\[}}0, 1, 2, 3]] : tensor<1x1x2x2xi64> into tensor<4xi64>
// CHECK-NEXT:   %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[MAPPED]] {{\[\[}}0, 1, 2, 3]] : tensor<1x1x5x7xf16> into tensor<35xf16>
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<35xf32>
// CHECK-NEXT:   %[[MAPPED_3:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:       affine_map<(d0) -> (d0)>],
// CHECK-SAME:       iterator_types = ["parallel"]}
// CHECK-SAME:       ins(%[[COLLAPSE_2]] : tensor<35xf16>)
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<35xf32>) {
// CHECK-NEXT:   ^bb0(%[[IN:.+]]: f16, %{{.+}}: f32):
// CHECK-NEXT:     %[[EXT:.+]] = arith.extf %[[IN]] : f16 to f32
// CHECK-NEXT:     linalg.yield %[[EXT]] : f32
// CHECK-NEXT:   } -> tensor<35xf32>
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<1xi64>
// CHECK-NEXT:   %[[MAPPED_4:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>],
// CHECK-SAME:       iterator_types = ["parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<1xi64>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: i64):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[D0]], %[[C128]] : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[C128]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MUL]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (i64) {
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE]][%[[I]]] : tensor<4xi64>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:       %[[C35:.+]] = arith.constant 35 : index
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[C35]] : index
// CHECK-NEXT:       %[[EXT:.+]] = arith.extui %[[IS_SLT]] : i1 to i64
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[ACC]], %[[EXT]] : i64
// CHECK-NEXT:       scf.yield %[[OR]] : i64
// CHECK-NEXT:     }
// CHECK-NEXT:     linalg.yield %[[FOR]] : i64
// CHECK-NEXT:   } -> tensor<1xi64>
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<i64>
// CHECK-NEXT:   %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i64) outs(%[[EMPTY]] : tensor<i64>) -> tensor<i64>
// CHECK-NEXT:   %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:       affine_map<(d0) -> ()>],
// CHECK-SAME:       iterator_types = ["reduction"]}
// CHECK-SAME:       ins(%[[MAPPED_4]] : tensor<1xi64>)
// CHECK-SAME:       outs(%[[INIT]] : tensor<i64>) {
// CHECK-NEXT:   ^bb0(%[[IN:.+]]: i64, %[[ACC:.+]]: i64):
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[ACC]], %[[IN]] : i64
// CHECK-NEXT:     linalg.yield %[[ADD]] : i64
// CHECK-NEXT:   } -> tensor<i64>
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[REDUCED]][] : tensor<i64>
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[CAST]]) : tensor<?xi64>
// CHECK-NEXT:   %[[MAPPED_5:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>],
// CHECK-SAME:       iterator_types = ["parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<?xi64>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: i64):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[C1_2:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR:.+]]:2 = scf.for %[[I:.+]] = %[[C0]] to %[[C1]] step %[[C1_2]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %{{.+}}) -> (i64, i64) {
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[MAPPED_4]][%[[I]]] : tensor<1xi64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[ACC]], %[[ELEMENT]] : i64
// CHECK-NEXT:       %[[CAST_2:.+]] = arith.index_cast %[[ADD]] : i64 to index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[CAST_2]], %[[D0]] : index
// CHECK-NEXT:       %[[EXT:.+]] = arith.extui %[[IS_SLE]] : i1 to i64
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[ACC_2]], %[[EXT]] : i64
// CHECK-NEXT:       scf.yield %[[ADD]], %[[ADD_2]] : i64, i64
// CHECK-NEXT:     }
// CHECK-NEXT:     linalg.yield %[[FOR]]#1 : i64
// CHECK-NEXT:   } -> tensor<?xi64>
// CHECK-NEXT:   %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[CAST]], %[[C128]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[MUL]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[MAPPED_3]]) -> (tensor<35xf32>) {
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[I]], %[[C128]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[MAPPED_5]][%[[DIV]]] : tensor<?xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[CAST]], %[[C128]] : index
// CHECK-NEXT:     %[[C127:.+]] = arith.constant 127 : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[I]], %[[C127]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[AND]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[C4]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C3]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE]][%[[MIN]]] : tensor<4xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C34:.+]] = arith.constant 34 : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[CAST]], %[[C34]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[ACC]][%[[MIN_2]]] : tensor<35xf32>
// CHECK-NEXT:     %[[ELEMENT_2:.+]] = tensor.extract %[[MAPPED_2]][%[[MIN]]] : tensor<4xf32>
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[CAST]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_EQ]] : i1
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ELEMENT_2]], %[[ELEMENT]] : f32
// CHECK-NEXT:     %[[INSERT:.+]] = tensor.insert %[[SELECT]] into %[[ACC]][%[[MIN_2]]] : tensor<35xf32>
// CHECK-NEXT:     scf.yield %[[INSERT]] : tensor<35xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<35xf16>
// CHECK-NEXT:   %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:       affine_map<(d0) -> (d0)>],
// CHECK-SAME:       iterator_types = ["parallel"]}
// CHECK-SAME:       ins(%[[FOR]] : tensor<35xf32>)
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<35xf16>) {
// CHECK-NEXT:   ^bb0(%[[IN:.+]]: f32, %{{.+}}: f16):
// CHECK-NEXT:     %[[TRUNC:.+]] = arith.truncf %[[IN]] : f32 to f16
// CHECK-NEXT:     linalg.yield %[[TRUNC]] : f16
// CHECK-NEXT:   } -> tensor<35xf16>
// CHECK-NEXT:   %[[EXPAND:.+]] = tensor.expand_shape %[[MAPPED_2]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 1, 5, 7] : tensor<35xf16> into tensor<1x1x5x7xf16>
// CHECK-NEXT:   scf.yield %[[EXPAND]] : tensor<1x1x5x7xf16>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<1x1x5x7xf16>
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[IF]]
// CHECK-NEXT: return %[[RESULT]]
func.func @output_shape(%x: !torch.vtensor<[1,1,2,2],f16>, %i: !torch.vtensor<[1,1,2,2],si64>) -> !torch.vtensor<[1,1,5,7],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %s = torch.vtensor.literal(dense<[1, 1, 5, 7]> : tensor<4xsi64>) : !torch.vtensor<[4],si64>
  %y = torch.operator "onnx.MaxUnpool"(%x, %i, %s) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 3 : si64]}
      : (!torch.vtensor<[1,1,2,2],f16>, !torch.vtensor<[1,1,2,2],si64>, !torch.vtensor<[4],si64>) -> !torch.vtensor<[1,1,5,7],f16>
  return %y : !torch.vtensor<[1,1,5,7],f16>
}

// Dynamic sizes are checked: the inputs' must agree, and the output's must not be negative.
// CHECK-LABEL: @dynamic(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x1x?xf32>
// CHECK-NEXT: %[[I_T:.+]] = torch_c.to_builtin_tensor %[[I]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE_2:.+]] = tensor.dim %[[I_T]], %[[C2]] : tensor<1x1x?xi64>
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[SIZE]], %[[SIZE_2]] : index
// CHECK-NEXT: cf.assert %[[IS_EQ]], "MaxUnpool: the indices must have the input's shape"
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[SIZE]], %[[SIZE_2]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[SUB:.+]] = arith.subi %[[MIN]], %[[C1]] : index
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SUB]], %[[C2]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[MUL]], %[[C1]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT: cf.assert %[[IS_SGE]], "MaxUnpool: the output's size on axis 2 is negative"
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[ADD]], %[[C0]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[IS_SGT:.+]] = arith.cmpi sgt, %[[MIN]], %[[C0]] : index
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[IS_SGT]] -> (tensor<1x1x?xf32>) {
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[MAX]]) : tensor<1x1x?xf32>
// CHECK-NEXT:   %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<1x1x?xf32>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: f32):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[D0]], %[[D1]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[MAX]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D2]] : index
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:     %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[D2]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[ADD]], %[[MIN]] : index
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX_2:.+]] = arith.maxsi %[[D2]], %[[C0_2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[MAX_2]], %[[C2]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[DIV]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[DIV]], %[[SUB]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[D1]], %[[MIN_2]]] : tensor<1x1x?xi64>
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[D1]], %[[MIN_2]]] : tensor<1x1x?xf32>
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[IS_EQ]], %[[FALSE]] : i1
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:     %[[SELECT_3:.+]] = arith.select %[[SELECT]], %[[SELECT_2]], %[[C0]] : f32
// CHECK-NEXT:     linalg.yield %[[SELECT_3]] : f32
// CHECK-NEXT:   } -> tensor<1x1x?xf32>
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<1x1x?xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[MAX]]) : tensor<1x1x?xf32>
// CHECK-NEXT:   %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT:   scf.yield %[[INIT]] : tensor<1x1x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<i32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i32) outs(%[[EMPTY]] : tensor<i32>) -> tensor<i32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> ()>],
// CHECK-SAME:     iterator_types = ["reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[I_T]] : tensor<1x1x?xi64>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<i32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i64, %[[ACC:.+]]: i32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i64
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[CAST]] : i64
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[CAST]], %[[MAX_2]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[MAX]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MAX_2]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[SUB]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[ADD_2]], %[[MIN]] : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D0]], %[[DIV]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D0]], %[[ADD]] : index
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D1]], %[[C0]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D1]], %[[C1]] : index
// CHECK-NEXT:   %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[MIN_2]] : index
// CHECK-NEXT:   %[[AND_4:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[AND_5:.+]] = arith.andi %[[AND_2]], %[[AND_3]] : i1
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[AND_5]], %[[AND_4]] : i1
// CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[AND_2]], %[[TRUE]] : i1
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:   %[[EXT:.+]] = arith.extui %[[AND_2]] : i1 to i32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[ACC]], %[[EXT]] : i32
// CHECK-NEXT:   linalg.yield %[[OR]] : i32
// CHECK-NEXT: } -> tensor<i32>
// CHECK-NEXT: %[[ELEMENT:.+]] = tensor.extract %[[REDUCED]][] : tensor<i32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[IS_NE:.+]] = arith.cmpi ne, %[[ELEMENT]], %[[C0]] : i32
// CHECK-NEXT: %[[IF_2:.+]] = scf.if %[[IS_NE]] -> (tensor<1x1x?xf32>) {
// CHECK-NEXT:   %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x1x?xf32> into tensor<?xf32>
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[MIN]]) : tensor<1x1x?xi64>
// CHECK-NEXT:   %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:       affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:       ins(%[[I_T]] : tensor<1x1x?xi64>)
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<1x1x?xi64>) {
// CHECK-NEXT:   ^bb0(%[[IN:.+]]: i64, %{{.+}}: i64):
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[CAST]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[MAX_2]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[MAX]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[MAX_2]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[SUB]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[ADD_2]], %[[MIN]] : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D0]], %[[DIV]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D0]], %[[ADD]] : index
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D1]], %[[C0]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D1]], %[[C1]] : index
// CHECK-NEXT:     %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[AND_4:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[AND_5:.+]] = arith.andi %[[AND_2]], %[[AND_3]] : i1
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[AND_5]], %[[AND_4]] : i1
// CHECK-NEXT:     %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[AND_2]], %[[TRUE]] : i1
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[CAST]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[MAX_2]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[MAX]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[D0]], %[[D1]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[MIN]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D2]] : index
// CHECK-NEXT:     %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[MAX_2]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[SUB]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[ADD_2]], %[[MIN]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[MIN_2]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[MAX_2]], %[[C2]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[SUB_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[I]] : index
// CHECK-NEXT:       %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[DIV]], %[[C0]], %[[ADD_2]]] : tensor<1x1x?xi64>
// CHECK-NEXT:       %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[IN]] : i64
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[DIV]], %[[MIN]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[MUL]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[ADD_3]] : index
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[ACC]], %[[AND]] : i1
// CHECK-NEXT:       scf.yield %[[OR]] : i1
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[FOR]], %[[TRUE]] : i1
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[AND_2]], %[[XOR]] : i1
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[MAX]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB]] : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ADD]], %[[MAX]] : index
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : index to i64
// CHECK-NEXT:     linalg.yield %[[CAST]] : i64
// CHECK-NEXT:   } -> tensor<1x1x?xi64>
// CHECK-NEXT:   %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[MAPPED]] {{\[\[}}0, 1, 2]] : tensor<1x1x?xi64> into tensor<?xi64>
// CHECK-NEXT:   %[[COLLAPSE_3:.+]] = tensor.collapse_shape %[[IF]] {{\[\[}}0, 1, 2]] : tensor<1x1x?xf32> into tensor<?xf32>
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[C127:.+]] = arith.constant 127 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MIN]], %[[C127]] : index
// CHECK-NEXT:   %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C128]] : index
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[DIV]]) : tensor<?xi64>
// CHECK-NEXT:   %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>],
// CHECK-SAME:       iterator_types = ["parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<?xi64>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: i64):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[D0]], %[[C128]] : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[C128]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[ADD]], %[[MIN]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MUL]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (i64) {
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[I]]] : tensor<?xi64>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[MAX]] : index
// CHECK-NEXT:       %[[EXT:.+]] = arith.extui %[[IS_SLT]] : i1 to i64
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[ACC]], %[[EXT]] : i64
// CHECK-NEXT:       scf.yield %[[OR]] : i64
// CHECK-NEXT:     }
// CHECK-NEXT:     linalg.yield %[[FOR]] : i64
// CHECK-NEXT:   } -> tensor<?xi64>
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<i64>
// CHECK-NEXT:   %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i64) outs(%[[EMPTY]] : tensor<i64>) -> tensor<i64>
// CHECK-NEXT:   %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:       affine_map<(d0) -> ()>],
// CHECK-SAME:       iterator_types = ["reduction"]}
// CHECK-SAME:       ins(%[[MAPPED]] : tensor<?xi64>)
// CHECK-SAME:       outs(%[[INIT]] : tensor<i64>) {
// CHECK-NEXT:   ^bb0(%[[IN:.+]]: i64, %[[ACC:.+]]: i64):
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[ACC]], %[[IN]] : i64
// CHECK-NEXT:     linalg.yield %[[ADD]] : i64
// CHECK-NEXT:   } -> tensor<i64>
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[REDUCED]][] : tensor<i64>
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[CAST]]) : tensor<?xi64>
// CHECK-NEXT:   %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>],
// CHECK-SAME:       iterator_types = ["parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<?xi64>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: i64):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR:.+]]:2 = scf.for %[[I:.+]] = %[[C0]] to %[[DIV]] step %[[C1]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %{{.+}}) -> (i64, i64) {
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[MAPPED]][%[[I]]] : tensor<?xi64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[ACC]], %[[ELEMENT]] : i64
// CHECK-NEXT:       %[[CAST_2:.+]] = arith.index_cast %[[ADD]] : i64 to index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[CAST_2]], %[[D0]] : index
// CHECK-NEXT:       %[[EXT:.+]] = arith.extui %[[IS_SLE]] : i1 to i64
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[ACC_2]], %[[EXT]] : i64
// CHECK-NEXT:       scf.yield %[[ADD]], %[[ADD_2]] : i64, i64
// CHECK-NEXT:     }
// CHECK-NEXT:     linalg.yield %[[FOR]]#1 : i64
// CHECK-NEXT:   } -> tensor<?xi64>
// CHECK-NEXT:   %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[CAST]], %[[C128]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[MUL]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[COLLAPSE_3]]) -> (tensor<?xf32>) {
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[I]], %[[C128]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[MAPPED_2]][%[[DIV]]] : tensor<?xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[CAST]], %[[C128]] : index
// CHECK-NEXT:     %[[C127:.+]] = arith.constant 127 : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[I]], %[[C127]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[AND]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[MIN]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[SUB]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[MIN]]] : tensor<?xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[CAST]], %[[SUB]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[ACC]][%[[MIN_2]]] : tensor<?xf32>
// CHECK-NEXT:     %[[ELEMENT_2:.+]] = tensor.extract %[[COLLAPSE]][%[[MIN]]] : tensor<?xf32>
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[CAST]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_EQ]] : i1
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ELEMENT_2]], %[[ELEMENT]] : f32
// CHECK-NEXT:     %[[INSERT:.+]] = tensor.insert %[[SELECT]] into %[[ACC]][%[[MIN_2]]] : tensor<?xf32>
// CHECK-NEXT:     scf.yield %[[INSERT]] : tensor<?xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[EXPAND:.+]] = tensor.expand_shape %[[FOR]] {{\[\[}}0, 1, 2]] output_shape [1, 1, %[[MAX]]] : tensor<?xf32> into tensor<1x1x?xf32>
// CHECK-NEXT:   scf.yield %[[EXPAND]] : tensor<1x1x?xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[IF]] : tensor<1x1x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[IF_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic(%x: !torch.vtensor<[1,1,?],f32>, %i: !torch.vtensor<[1,1,?],si64>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxUnpool"(%x, %i) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [0 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,?],f32>, !torch.vtensor<[1,1,?],si64>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

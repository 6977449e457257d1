// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// 4 by 6 from 2 by 3: the windows are taken to be 2 by 2.
// CHECK-LABEL: @plane(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[I_T:.+]] = torch_c.to_builtin_tensor %[[I]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4x6xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4x6xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C6]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D3]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D2]], %[[C0]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D3]], %[[C0]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[D1]], %[[DIV]], %[[DIV_2]]] : tensor<1x2x2x3xi64>
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[D1]], %[[DIV]], %[[DIV_2]]] : tensor<1x2x2x3xf32>
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT]] : f32
// CHECK-NEXT: } -> tensor<1x2x4x6xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<i32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i32) outs(%[[EMPTY]] : tensor<i32>) -> tensor<i32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> ()>],
// CHECK-SAME:     iterator_types = ["reduction", "reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[I_T]] : tensor<1x2x2x3xi64>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<i32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i64, %[[ACC:.+]]: i32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:   %[[C24:.+]] = arith.constant 24 : i64
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C24]] : i64
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[CAST]], %[[C6]] : index
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[C6]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C0]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[SUB]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[MIN]] : index
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D3]], %[[DIV]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D3]], %[[MIN_2]] : index
// CHECK-NEXT:   %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[AND_4:.+]] = arith.andi %[[AND_2]], %[[AND_3]] : i1
// CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[AND_4]], %[[TRUE]] : i1
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:   %[[EXT:.+]] = arith.extui %[[AND_2]] : i1 to i32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[ACC]], %[[EXT]] : i32
// CHECK-NEXT:   linalg.yield %[[OR]] : i32
// CHECK-NEXT: } -> tensor<i32>
// CHECK-NEXT: %[[ELEMENT:.+]] = tensor.extract %[[REDUCED]][] : tensor<i32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[IS_NE:.+]] = arith.cmpi ne, %[[ELEMENT]], %[[C0]] : i32
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[IS_NE]] -> (tensor<1x2x4x6xf32>) {
// CHECK-NEXT:   %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x2x2x3xf32> into tensor<12xf32>
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2x3xi64>
// CHECK-NEXT:   %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:       affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:       ins(%[[I_T]] : tensor<1x2x2x3xi64>)
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<1x2x2x3xi64>) {
// CHECK-NEXT:   ^bb0(%[[IN:.+]]: i64, %{{.+}}: i64):
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[C24:.+]] = arith.constant 24 : i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C24]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[C6]] : index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C6]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:     %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[SUB]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[ADD]], %[[C3]] : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[MIN]] : index
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D3]], %[[DIV]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D3]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[AND_4:.+]] = arith.andi %[[AND_2]], %[[AND_3]] : i1
// CHECK-NEXT:     %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[AND_4]], %[[TRUE]] : i1
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[C24:.+]] = arith.constant 24 : i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C24]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[C6]] : index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C6]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D0_2:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1_2:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[D0_2]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D1_2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D2]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D3]] : index
// CHECK-NEXT:     %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[MIN]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[SUB]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[C3]] : index
// CHECK-NEXT:     %[[SUB_3:.+]] = arith.subi %[[MIN]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[SUB_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[I]] : index
// CHECK-NEXT:       %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:       %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:       %[[FOR_2:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[SUB_3]] step %[[C1]] iter_args(%[[ACC_2:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addi %[[DIV_3]], %[[I]] : index
// CHECK-NEXT:         %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[D1]], %[[ADD_2]], %[[ADD_3]]] : tensor<1x2x2x3xi64>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[IN]] : i64
// CHECK-NEXT:         %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[D0]], %[[C2]] : index
// CHECK-NEXT:         %[[ADD_4:.+]] = arith.addi %[[MUL]], %[[D1]] : index
// CHECK-NEXT:         %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD_4]], %[[C2]] : index
// CHECK-NEXT:         %[[ADD_4:.+]] = arith.addi %[[MUL]], %[[ADD_2]] : index
// CHECK-NEXT:         %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD_4]], %[[C3]] : index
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
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[D0]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D1]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[DIV]] : index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C6]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB]] : index
// CHECK-NEXT:     %[[C48:.+]] = arith.constant 48 : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ADD]], %[[C48]] : index
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : index to i64
// CHECK-NEXT:     linalg.yield %[[CAST]] : i64
// CHECK-NEXT:   } -> tensor<1x2x2x3xi64>
// CHECK-NEXT:   %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[MAPPED_2]] {{\[\[}}0, 1, 2, 3]] : tensor<1x2x2x3xi64> into tensor<12xi64>
// CHECK-NEXT:   %[[COLLAPSE_3:.+]] = tensor.collapse_shape %[[MAPPED]] {{\[\[}}0, 1, 2, 3]] : tensor<1x2x4x6xf32> into tensor<48xf32>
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
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C12]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MUL]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (i64) {
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[I]]] : tensor<12xi64>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:       %[[C48:.+]] = arith.constant 48 : index
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[C48]] : index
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
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[MUL]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[COLLAPSE_3]]) -> (tensor<48xf32>) {
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[I]], %[[C128]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[MAPPED_3]][%[[DIV]]] : tensor<?xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[CAST]], %[[C128]] : index
// CHECK-NEXT:     %[[C127:.+]] = arith.constant 127 : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[I]], %[[C127]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[AND]] : index
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[C12]] : index
// CHECK-NEXT:     %[[C11:.+]] = arith.constant 11 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C11]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[MIN]]] : tensor<12xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C47:.+]] = arith.constant 47 : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[CAST]], %[[C47]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[ACC]][%[[MIN_2]]] : tensor<48xf32>
// CHECK-NEXT:     %[[ELEMENT_2:.+]] = tensor.extract %[[COLLAPSE]][%[[MIN]]] : tensor<12xf32>
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[CAST]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_EQ]] : i1
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ELEMENT_2]], %[[ELEMENT]] : f32
// CHECK-NEXT:     %[[INSERT:.+]] = tensor.insert %[[SELECT]] into %[[ACC]][%[[MIN_2]]] : tensor<48xf32>
// CHECK-NEXT:     scf.yield %[[INSERT]] : tensor<48xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[EXPAND:.+]] = tensor.expand_shape %[[FOR]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 2, 4, 6] : tensor<48xf32> into tensor<1x2x4x6xf32>
// CHECK-NEXT:   scf.yield %[[EXPAND]] : tensor<1x2x4x6xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<1x2x4x6xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[IF]]
// CHECK-NEXT: return %[[RESULT]]
func.func @plane(%x: !torch.vtensor<[1,2,2,3],f32>, %i: !torch.vtensor<[1,2,2,3],si64>) -> !torch.vtensor<[1,2,4,6],f32> {
  %int4 = torch.constant.int 4
  %int6 = torch.constant.int 6
  %list_4_6 = torch.prim.ListConstruct %int4, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.max_unpool2d %x, %i, %list_4_6
      : !torch.vtensor<[1,2,2,3],f32>, !torch.vtensor<[1,2,2,3],si64>, !torch.list<int> -> !torch.vtensor<[1,2,4,6],f32>
  return %y : !torch.vtensor<[1,2,4,6],f32>
}

// The stride and the padding have no say.
// CHECK-LABEL: @volume(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[I_T:.+]] = torch_c.to_builtin_tensor %[[I]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x2x1x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x2x1x4xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D1]], %[[D2]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D3]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:   %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D1]], %[[C1]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D2]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[D1]], %[[C2]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D3]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[DIV_2]], %[[DIV]] : index
// CHECK-NEXT:   %[[IS_SLT_2:.+]] = arith.cmpi slt, %[[D2]], %[[ADD]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SLT_2]] : i1
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[DIV_2]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[D2]], %[[C0_2]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[MIN]], %[[MIN_2]], %[[DIV_3]]] : tensor<2x1x1x2xi64>
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[MIN]], %[[MIN_2]], %[[DIV_3]]] : tensor<2x1x1x2xf32>
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[IS_EQ]], %[[FALSE]] : i1
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[AND]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[SELECT]], %[[SELECT_2]], %[[C0]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT_3]] : f32
// CHECK-NEXT: } -> tensor<2x2x1x4xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<i32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i32) outs(%[[EMPTY]] : tensor<i32>) -> tensor<i32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> ()>],
// CHECK-SAME:     iterator_types = ["reduction", "reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[I_T]] : tensor<2x1x1x2xi64>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<i32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i64, %[[ACC:.+]]: i32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : i64
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C8]] : i64
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[CAST]], %[[C4]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[C4]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_4:.+]] = arith.divui %[[SUB]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV_4]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D1]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D1]], %[[DIV]] : index
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[C0]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[C1]] : index
// CHECK-NEXT:   %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D3]], %[[DIV_3]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D3]], %[[MIN]] : index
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
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[IS_NE]] -> (tensor<2x2x1x4xf32>) {
// CHECK-NEXT:   %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<2x1x1x2xf32> into tensor<4xf32>
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<2x1x1x2xi64>
// CHECK-NEXT:   %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:       affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:       ins(%[[I_T]] : tensor<2x1x1x2xi64>)
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<2x1x1x2xi64>) {
// CHECK-NEXT:   ^bb0(%[[IN:.+]]: i64, %{{.+}}: i64):
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C8]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[C4]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C4]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_4:.+]] = arith.divui %[[SUB]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_4]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D1]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D1]], %[[DIV]] : index
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[C0]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[C1]] : index
// CHECK-NEXT:     %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D3]], %[[DIV_3]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D3]], %[[MIN]] : index
// CHECK-NEXT:     %[[AND_4:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[AND_5:.+]] = arith.andi %[[AND_2]], %[[AND_3]] : i1
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[AND_5]], %[[AND_4]] : i1
// CHECK-NEXT:     %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[AND_2]], %[[TRUE]] : i1
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C8]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[C4]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C4]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D0_2:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[D0_2]], %[[D1]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[D2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D3]] : index
// CHECK-NEXT:     %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_3:.+]] = arith.addi %[[ADD_2]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[ADD_3]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[DIV_3]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[SUB]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB_3:.+]] = arith.subi %[[MIN]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[SUB_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[I]] : index
// CHECK-NEXT:       %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:       %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:       %[[FOR_2:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[SUB_3]] step %[[C1]] iter_args(%[[ACC_2:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addi %[[DIV_3]], %[[I]] : index
// CHECK-NEXT:         %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:         %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[ADD_2]], %[[C0]], %[[ADD_3]]] : tensor<2x1x1x2xi64>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[IN]] : i64
// CHECK-NEXT:         %[[ADD_4:.+]] = arith.addi %[[D0]], %[[ADD_2]] : index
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
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[D0]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[DIV]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB]] : index
// CHECK-NEXT:     %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ADD]], %[[C16]] : index
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : index to i64
// CHECK-NEXT:     linalg.yield %[[CAST]] : i64
// CHECK-NEXT:   } -> tensor<2x1x1x2xi64>
// CHECK-NEXT:   %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[MAPPED_2]] {{\[\[}}0, 1, 2, 3]] : tensor<2x1x1x2xi64> into tensor<4xi64>
// CHECK-NEXT:   %[[COLLAPSE_3:.+]] = tensor.collapse_shape %[[MAPPED]] {{\[\[}}0, 1, 2, 3]] : tensor<2x2x1x4xf32> into tensor<16xf32>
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
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MUL]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (i64) {
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[I]]] : tensor<4xi64>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:       %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[C16]] : index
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
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[MUL]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[COLLAPSE_3]]) -> (tensor<16xf32>) {
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[I]], %[[C128]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[MAPPED_3]][%[[DIV]]] : tensor<?xi64>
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
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[MIN]]] : tensor<4xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C15:.+]] = arith.constant 15 : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[CAST]], %[[C15]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[ACC]][%[[MIN_2]]] : tensor<16xf32>
// CHECK-NEXT:     %[[ELEMENT_2:.+]] = tensor.extract %[[COLLAPSE]][%[[MIN]]] : tensor<4xf32>
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[CAST]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_EQ]] : i1
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ELEMENT_2]], %[[ELEMENT]] : f32
// CHECK-NEXT:     %[[INSERT:.+]] = tensor.insert %[[SELECT]] into %[[ACC]][%[[MIN_2]]] : tensor<16xf32>
// CHECK-NEXT:     scf.yield %[[INSERT]] : tensor<16xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[EXPAND:.+]] = tensor.expand_shape %[[FOR]] {{\[\[}}0, 1, 2, 3]] output_shape [2, 2, 1, 4] : tensor<16xf32> into tensor<2x2x1x4xf32>
// CHECK-NEXT:   scf.yield %[[EXPAND]] : tensor<2x2x1x4xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<2x2x1x4xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[IF]]
// CHECK-NEXT: return %[[RESULT]]
func.func @volume(%x: !torch.vtensor<[2,1,1,2],f32>, %i: !torch.vtensor<[2,1,1,2],si64>) -> !torch.vtensor<[2,2,1,4],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %list_2_1_4 = torch.prim.ListConstruct %int2, %int1, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %list_3_3_3 = torch.prim.ListConstruct %int3, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %list_0_0_0 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %y = torch.operator "torch.aten.max_unpool3d"(%x, %i, %list_2_1_4, %list_3_3_3, %list_0_0_0)
      : (!torch.vtensor<[2,1,1,2],f32>, !torch.vtensor<[2,1,1,2],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int>) -> !torch.vtensor<[2,2,1,4],f32>
  return %y : !torch.vtensor<[2,2,1,4],f32>
}

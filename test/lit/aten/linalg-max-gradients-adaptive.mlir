// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// Windows of 2 by 1 by 2, in a batch of any size.
// CHECK-LABEL: @volume(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[G:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %[[G_T:.+]] = torch_c.to_builtin_tensor %[[G]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[G_T]], %[[C0]] : tensor<?x2x1x1x2xf32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE_2:.+]] = tensor.dim %[[X_T]], %[[C0]] : tensor<?x2x2x1x4xf32>
// CHECK-NEXT: %[[I_T:.+]] = torch_c.to_builtin_tensor %[[I]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE_3:.+]] = tensor.dim %[[I_T]], %[[C0]] : tensor<?x2x1x1x2xi64>
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[SIZE]], %[[SIZE_3]] : index
// CHECK-NEXT: cf.assert %[[IS_EQ]], "aten.adaptive_max_pool3d_backward: the indices must have the input's shape"
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[SIZE]], %[[SIZE_3]] : index
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[MIN]], %[[SIZE_2]] : index
// CHECK-NEXT: cf.assert %[[IS_EQ]], "aten.adaptive_max_pool3d_backward: the number of windows on axis 0 doesn't fit the size"
// CHECK-NEXT: %[[MIN_2:.+]] = arith.minsi %[[SIZE_2]], %[[MIN]] : index
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[MIN_2]]) : tensor<?x2x2x1x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<?x2x2x1x4xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[D4:.+]] = linalg.index 4 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D2]], %[[D3]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D4]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D2]], %[[C1]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D3]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D4]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[DIV_2]], %[[DIV]] : index
// CHECK-NEXT:   %[[IS_SLT_2:.+]] = arith.cmpi slt, %[[D3]], %[[ADD]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SLT_2]] : i1
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[DIV_2]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MIN_3:.+]] = arith.minsi %[[D3]], %[[C0_2]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[D1]], %[[MIN]], %[[MIN_3]], %[[DIV_3]]] : tensor<?x2x1x1x2xi64>
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[G_T]][%[[D0]], %[[D1]], %[[MIN]], %[[MIN_3]], %[[DIV_3]]] : tensor<?x2x1x1x2xf32>
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[AND]], %[[SELECT]], %[[C0]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[C0]], %[[SELECT_2]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<?x2x2x1x4xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<i32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i32) outs(%[[EMPTY]] : tensor<i32>) -> tensor<i32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> ()>],
// CHECK-SAME:     iterator_types = ["reduction", "reduction", "reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[I_T]] : tensor<?x2x1x1x2xi64>)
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
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[D4:.+]] = linalg.index 4 : index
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
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[DIV]] : index
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D3]], %[[C0]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D3]], %[[C1]] : index
// CHECK-NEXT:   %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D4]], %[[DIV_3]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D4]], %[[MIN]] : index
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
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[IS_NE]] -> (tensor<?x2x2x1x4xf32>) {
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[MIN_2]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[C2]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[C4]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[MIN_2]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.muli %[[MUL_2]], %[[C2]] : index
// CHECK-NEXT:   %[[COLLAPSE:.+]] = tensor.collapse_shape %[[G_T]] {{\[\[}}0, 1, 2, 3, 4]] : tensor<?x2x1x1x2xf32> into tensor<?xf32>
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[MIN_2]]) : tensor<?x2x1x1x2xi64>
// CHECK-NEXT:   %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>,
// CHECK-SAME:       affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:       ins(%[[I_T]] : tensor<?x2x1x1x2xi64>)
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<?x2x1x1x2xi64>) {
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
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[DIV]], %[[C4]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:     %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:     %[[D4:.+]] = linalg.index 4 : index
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
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[DIV]] : index
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D3]], %[[C0]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D3]], %[[C1]] : index
// CHECK-NEXT:     %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D4]], %[[DIV_3]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D4]], %[[MIN]] : index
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
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[DIV]], %[[C4]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[D0]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[D1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[DIV]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[SUB]] : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND_2]], %[[ADD]], %[[MUL]] : index
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : index to i64
// CHECK-NEXT:     linalg.yield %[[CAST]] : i64
// CHECK-NEXT:   } -> tensor<?x2x1x1x2xi64>
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[MIN_2]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL_4:.+]] = arith.muli %[[MUL_2]], %[[C2]] : index
// CHECK-NEXT:   %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[MAPPED_2]] {{\[\[}}0, 1, 2, 3, 4]] : tensor<?x2x1x1x2xi64> into tensor<?xi64>
// CHECK-NEXT:   %[[COLLAPSE_3:.+]] = tensor.collapse_shape %[[MAPPED]] {{\[\[}}0, 1, 2, 3, 4]] : tensor<?x2x2x1x4xf32> into tensor<?xf32>
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[C127:.+]] = arith.constant 127 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL_4]], %[[C127]] : index
// CHECK-NEXT:   %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C128]] : index
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[DIV]]) : tensor<?xi64>
// CHECK-NEXT:   %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>],
// CHECK-SAME:       iterator_types = ["parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<?xi64>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: i64):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[D0]], %[[C128]] : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C128]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[MUL_4]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MUL_2]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (i64) {
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[I]]] : tensor<?xi64>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[MUL]] : index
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
// CHECK-SAME:       ins(%[[MAPPED_2]] : tensor<?xi64>)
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
// CHECK-NEXT:     %[[FOR:.+]]:2 = scf.for %[[I:.+]] = %[[C0]] to %[[DIV]] step %[[C1]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %{{.+}}) -> (i64, i64) {
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[MAPPED_2]][%[[I]]] : tensor<?xi64>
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
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[CAST]], %[[C128]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[MUL_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[COLLAPSE_3]]) -> (tensor<?xf32>) {
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[I]], %[[C128]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[MAPPED_3]][%[[DIV]]] : tensor<?xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[CAST]], %[[C128]] : index
// CHECK-NEXT:     %[[C127:.+]] = arith.constant 127 : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[I]], %[[C127]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[AND]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[MUL_3]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MUL_3]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[SUB]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[MIN]]] : tensor<?xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN_3:.+]] = arith.minsi %[[CAST]], %[[SUB]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[ACC]][%[[MIN_3]]] : tensor<?xf32>
// CHECK-NEXT:     %[[ELEMENT_2:.+]] = tensor.extract %[[COLLAPSE]][%[[MIN]]] : tensor<?xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[ELEMENT]], %[[ELEMENT_2]] : f32
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[CAST]], %[[MIN_3]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_EQ]] : i1
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ADD]], %[[ELEMENT]] : f32
// CHECK-NEXT:     %[[INSERT:.+]] = tensor.insert %[[SELECT]] into %[[ACC]][%[[MIN_3]]] : tensor<?xf32>
// CHECK-NEXT:     scf.yield %[[INSERT]] : tensor<?xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[EXPAND:.+]] = tensor.expand_shape %[[FOR]] {{\[\[}}0, 1, 2, 3, 4]] output_shape [%[[MIN_2]], 2, 2, 1, 4] : tensor<?xf32> into tensor<?x2x2x1x4xf32>
// CHECK-NEXT:   scf.yield %[[EXPAND]] : tensor<?x2x2x1x4xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<?x2x2x1x4xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[IF]]
// CHECK-NEXT: return %[[RESULT]]
func.func @volume(%x: !torch.vtensor<[?,2,2,1,4],f32>, %g: !torch.vtensor<[?,2,1,1,2],f32>, %i: !torch.vtensor<[?,2,1,1,2],si64>) -> !torch.vtensor<[?,2,2,1,4],f32> {
  %y = torch.operator "torch.aten.adaptive_max_pool3d_backward"(%g, %x, %i)
      : (!torch.vtensor<[?,2,1,1,2],f32>, !torch.vtensor<[?,2,2,1,4],f32>, !torch.vtensor<[?,2,1,1,2],si64>) -> !torch.vtensor<[?,2,2,1,4],f32>
  return %y : !torch.vtensor<[?,2,2,1,4],f32>
}

// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// A column lies in up to 2 windows, and sums those whose index names it. Stray indices take the
// loop.
// CHECK-LABEL: @overlapping(
// CHECK-SAME: %{{[^:]+}}: {{[^%]*}}%[[G:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %[[G_T:.+]] = torch_c.to_builtin_tensor %[[G]]
// CHECK-NEXT: %[[I_T:.+]] = torch_c.to_builtin_tensor %[[I]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1x7xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x1x7xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C7]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D3]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[D3]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[D3]], %[[C1]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[DIV]], %[[MIN]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[DIV]], %[[C2]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[D1]], %[[D2]], %[[MIN_2]]] : tensor<1x2x1x3xi64>
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[G_T]][%[[D0]], %[[D1]], %[[D2]], %[[MIN_2]]] : tensor<1x2x1x3xf32>
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[SELECT]], %[[C0]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[MIN]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[D1]], %[[D2]], %[[MIN]]] : tensor<1x2x1x3xi64>
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[G_T]][%[[D0]], %[[D1]], %[[D2]], %[[MIN]]] : tensor<1x2x1x3xf32>
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_SLT]], %[[SELECT]], %[[C0]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[SELECT_2]], %[[SELECT_3]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[C0]], %[[ADD]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD_2]] : f32
// CHECK-NEXT: } -> tensor<1x2x1x7xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<i32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i32) outs(%[[EMPTY]] : tensor<i32>) -> tensor<i32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> ()>],
// CHECK-SAME:     iterator_types = ["reduction", "reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[I_T]] : tensor<1x2x1x3xi64>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<i32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i64, %[[ACC:.+]]: i32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : i64
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C7]] : i64
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[CAST]], %[[C7]] : index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[C7]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[SUB]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[C3]] : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[ADD]] : index
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D3]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D3]], %[[MIN]] : index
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
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[IS_NE]] -> (tensor<1x2x1x7xf32>) {
// CHECK-NEXT:   %[[COLLAPSE:.+]] = tensor.collapse_shape %[[G_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x2x1x3xf32> into tensor<6xf32>
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1x3xi64>
// CHECK-NEXT:   %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:       affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:       ins(%[[I_T]] : tensor<1x2x1x3xi64>)
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<1x2x1x3xi64>) {
// CHECK-NEXT:   ^bb0(%[[IN:.+]]: i64, %{{.+}}: i64):
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C7]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[C7]] : index
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C7]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[SUB]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[C3]] : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[ADD]] : index
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D3]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D3]], %[[MIN]] : index
// CHECK-NEXT:     %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[AND_4:.+]] = arith.andi %[[AND_2]], %[[AND_3]] : i1
// CHECK-NEXT:     %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[AND_4]], %[[TRUE]] : i1
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C7]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[C7]] : index
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C7]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[D0]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D1]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[DIV]] : index
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C7]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB]] : index
// CHECK-NEXT:     %[[C14:.+]] = arith.constant 14 : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND_2]], %[[ADD]], %[[C14]] : index
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : index to i64
// CHECK-NEXT:     linalg.yield %[[CAST]] : i64
// CHECK-NEXT:   } -> tensor<1x2x1x3xi64>
// CHECK-NEXT:   %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[MAPPED_2]] {{\[\[}}0, 1, 2, 3]] : tensor<1x2x1x3xi64> into tensor<6xi64>
// CHECK-NEXT:   %[[COLLAPSE_3:.+]] = tensor.collapse_shape %[[MAPPED]] {{\[\[}}0, 1, 2, 3]] : tensor<1x2x1x7xf32> into tensor<14xf32>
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
// CHECK-NEXT:       %[[C14:.+]] = arith.constant 14 : index
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[C14]] : index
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
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[MUL]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[COLLAPSE_3]]) -> (tensor<14xf32>) {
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
// CHECK-NEXT:     %[[C13:.+]] = arith.constant 13 : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[CAST]], %[[C13]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[ACC]][%[[MIN_2]]] : tensor<14xf32>
// CHECK-NEXT:     %[[ELEMENT_2:.+]] = tensor.extract %[[COLLAPSE]][%[[MIN]]] : tensor<6xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[ELEMENT]], %[[ELEMENT_2]] : f32
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[CAST]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_EQ]] : i1
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ADD]], %[[ELEMENT]] : f32
// CHECK-NEXT:     %[[INSERT:.+]] = tensor.insert %[[SELECT]] into %[[ACC]][%[[MIN_2]]] : tensor<14xf32>
// CHECK-NEXT:     scf.yield %[[INSERT]] : tensor<14xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[EXPAND:.+]] = tensor.expand_shape %[[FOR]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 2, 1, 7] : tensor<14xf32> into tensor<1x2x1x7xf32>
// CHECK-NEXT:   scf.yield %[[EXPAND]] : tensor<1x2x1x7xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<1x2x1x7xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[IF]]
// CHECK-NEXT: return %[[RESULT]]
func.func @overlapping(%x: !torch.vtensor<[1,2,1,7],f32>, %g: !torch.vtensor<[1,2,1,3],f32>, %i: !torch.vtensor<[1,2,1,3],si64>) -> !torch.vtensor<[1,2,1,7],f32> {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %list_1_3 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_1_2 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.max_pool2d_with_indices_backward %g, %x, %list_1_3, %list_1_2, %list_0, %list_1, %false, %i
      : !torch.vtensor<[1,2,1,3],f32>, !torch.vtensor<[1,2,1,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.vtensor<[1,2,1,3],si64> -> !torch.vtensor<[1,2,1,7],f32>
  return %y : !torch.vtensor<[1,2,1,7],f32>
}

// Each element lies in one window. An index counts through all 2 * 2 * 4 elements.
// CHECK-LABEL: @tiles(
// CHECK-SAME: %{{[^:]+}}: {{[^%]*}}%[[G:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %[[G_T:.+]] = torch_c.to_builtin_tensor %[[G]]
// CHECK-NEXT: %[[I_T:.+]] = torch_c.to_builtin_tensor %[[I]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x2x2x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x2x2x4xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D1]], %[[C2]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D2]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D3]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D1]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D2]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D3]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[DIV]], %[[DIV_2]], %[[DIV_3]]] : tensor<2x1x1x2xi64>
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[G_T]][%[[D0]], %[[DIV]], %[[DIV_2]], %[[DIV_3]]] : tensor<2x1x1x2xf32>
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[C0]], %[[SELECT]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<2x2x2x4xf32>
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
// CHECK-NEXT:   %[[C16:.+]] = arith.constant 16 : i64
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C16]] : i64
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[CAST]], %[[C4]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[C4]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[C2]] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[DIV_2]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[SUB_2]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[ADD]], %[[C1]] : index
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
// CHECK-NEXT:   %[[MIN_3:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D1]], %[[DIV]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D1]], %[[MIN]] : index
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[MIN_2]] : index
// CHECK-NEXT:   %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D3]], %[[DIV_3]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D3]], %[[MIN_3]] : index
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
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[IS_NE]] -> (tensor<2x2x2x4xf32>) {
// CHECK-NEXT:   %[[COLLAPSE:.+]] = tensor.collapse_shape %[[G_T]] {{\[\[}}0, 1, 2, 3]] : tensor<2x1x1x2xf32> into tensor<4xf32>
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<2x1x1x2xi64>
// CHECK-NEXT:   %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:       affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:       ins(%[[I_T]] : tensor<2x1x1x2xi64>)
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<2x1x1x2xi64>) {
// CHECK-NEXT:   ^bb0(%[[IN:.+]]: i64, %{{.+}}: i64):
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[C16:.+]] = arith.constant 16 : i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C16]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[C4]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C4]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[DIV_2]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[SUB_2]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C1]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[ADD]], %[[C1]] : index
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
// CHECK-NEXT:     %[[MIN_3:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D1]], %[[DIV]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D1]], %[[MIN]] : index
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D3]], %[[DIV_3]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D3]], %[[MIN_3]] : index
// CHECK-NEXT:     %[[AND_4:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[AND_5:.+]] = arith.andi %[[AND_2]], %[[AND_3]] : i1
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[AND_5]], %[[AND_4]] : i1
// CHECK-NEXT:     %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[AND_2]], %[[TRUE]] : i1
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[C16:.+]] = arith.constant 16 : i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C16]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[C4]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C4]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[D0]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB_2]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB]] : index
// CHECK-NEXT:     %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND_2]], %[[ADD]], %[[C32]] : index
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : index to i64
// CHECK-NEXT:     linalg.yield %[[CAST]] : i64
// CHECK-NEXT:   } -> tensor<2x1x1x2xi64>
// CHECK-NEXT:   %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[MAPPED_2]] {{\[\[}}0, 1, 2, 3]] : tensor<2x1x1x2xi64> into tensor<4xi64>
// CHECK-NEXT:   %[[COLLAPSE_3:.+]] = tensor.collapse_shape %[[MAPPED]] {{\[\[}}0, 1, 2, 3]] : tensor<2x2x2x4xf32> into tensor<32xf32>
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
// CHECK-NEXT:       %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[C32]] : index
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
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[MUL]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[COLLAPSE_3]]) -> (tensor<32xf32>) {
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
// CHECK-NEXT:     %[[C31:.+]] = arith.constant 31 : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[CAST]], %[[C31]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[ACC]][%[[MIN_2]]] : tensor<32xf32>
// CHECK-NEXT:     %[[ELEMENT_2:.+]] = tensor.extract %[[COLLAPSE]][%[[MIN]]] : tensor<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[ELEMENT]], %[[ELEMENT_2]] : f32
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[CAST]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_EQ]] : i1
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ADD]], %[[ELEMENT]] : f32
// CHECK-NEXT:     %[[INSERT:.+]] = tensor.insert %[[SELECT]] into %[[ACC]][%[[MIN_2]]] : tensor<32xf32>
// CHECK-NEXT:     scf.yield %[[INSERT]] : tensor<32xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[EXPAND:.+]] = tensor.expand_shape %[[FOR]] {{\[\[}}0, 1, 2, 3]] output_shape [2, 2, 2, 4] : tensor<32xf32> into tensor<2x2x2x4xf32>
// CHECK-NEXT:   scf.yield %[[EXPAND]] : tensor<2x2x2x4xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<2x2x2x4xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[IF]]
// CHECK-NEXT: return %[[RESULT]]
func.func @tiles(%x: !torch.vtensor<[2,2,2,4],f32>, %g: !torch.vtensor<[2,1,1,2],f32>, %i: !torch.vtensor<[2,1,1,2],si64>) -> !torch.vtensor<[2,2,2,4],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.max_pool3d_with_indices_backward %g, %x, %list_2, %empty, %list_0, %list_1, %false, %i
      : !torch.vtensor<[2,1,1,2],f32>, !torch.vtensor<[2,2,2,4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.vtensor<[2,1,1,2],si64> -> !torch.vtensor<[2,2,2,4],f32>
  return %y : !torch.vtensor<[2,2,2,4],f32>
}

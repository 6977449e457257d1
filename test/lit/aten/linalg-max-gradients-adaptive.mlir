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
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<i32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i32) outs(%[[EMPTY]] : tensor<i32>) -> tensor<i32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> ()>],
// CHECK-SAME:     iterator_types = ["reduction", "reduction", "reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[I_T]] : tensor<?x2x1x1x2xi64>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<i32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i64, %[[ACC:.+]]: i32):
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[IN]] : i64 to index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[CAST]], %[[C0]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[C8]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[CAST]], %[[C0]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[SELECT]], %[[C4]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[C4]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[SELECT]], %[[MUL]] : index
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
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[MIN_2]], %[[C2]] : index
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[C2]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[MUL_2]], %[[C0]] : index
// CHECK-NEXT: %[[OR:.+]] = arith.ori %[[IS_NE]], %[[IS_EQ]] : i1
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[OR]] -> (tensor<?x2x2x1x4xf32>) {
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[MIN_2]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[C2]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[C4]] : index
// CHECK-NEXT:   %[[COLLAPSE:.+]] = tensor.collapse_shape %[[G_T]] {{\[\[}}0, 1, 2, 3, 4]] : tensor<?x2x1x1x2xf32> into tensor<?xf32>
// CHECK-NEXT:   %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[I_T]] {{\[\[}}0, 1, 2, 3, 4]] : tensor<?x2x1x1x2xi64> into tensor<?xi64>
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[ADD]]) : tensor<?xf32>
// CHECK-NEXT:   %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[MIN_2]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.muli %[[MUL_2]], %[[C2]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[MUL_3]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[INIT]]) -> (tensor<?xf32>) {
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[I]]] : tensor<?xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[I]], %[[C2]] : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[DIV]], %[[C8]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[CAST]], %[[C0]] : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[C8]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[CAST]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ADD]], %[[MUL]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[ACC]][%[[SELECT]]] : tensor<?xf32>
// CHECK-NEXT:     %[[ELEMENT_2:.+]] = tensor.extract %[[COLLAPSE]][%[[I]]] : tensor<?xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[ELEMENT]], %[[ELEMENT_2]] : f32
// CHECK-NEXT:     %[[INSERT:.+]] = tensor.insert %[[ADD]] into %[[ACC]][%[[SELECT]]] : tensor<?xf32>
// CHECK-NEXT:     scf.yield %[[INSERT]] : tensor<?xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[SLICE:.+]] = tensor.extract_slice %[[FOR]][0] [%[[MUL]]] [1] : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT:   %[[EXPAND:.+]] = tensor.expand_shape %[[SLICE]] {{\[\[}}0, 1, 2, 3, 4]] output_shape [%[[MIN_2]], 2, 2, 1, 4] : tensor<?xf32> into tensor<?x2x2x1x4xf32>
// CHECK-NEXT:   scf.yield %[[EXPAND]] : tensor<?x2x2x1x4xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[MIN_2]]) : tensor<?x2x2x1x4xf32>
// CHECK-NEXT:   %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<?x2x2x1x4xf32>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: f32):
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:     %[[D4:.+]] = linalg.index 4 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[D2]], %[[D3]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D4]] : index
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:     %[[D4:.+]] = linalg.index 4 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[D2]], %[[C1]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[D3]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[D2]], %[[C2]] : index
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[D4]], %[[C0_2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[DIV_2]], %[[DIV]] : index
// CHECK-NEXT:     %[[IS_SLT_2:.+]] = arith.cmpi slt, %[[D3]], %[[ADD]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SLT_2]] : i1
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[DIV_2]], %[[C0_2]] : index
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[D3]], %[[C0_2]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[D1]], %[[MIN]], %[[MIN_2]], %[[DIV_3]]] : tensor<?x2x1x1x2xi64>
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[G_T]][%[[D0]], %[[D1]], %[[MIN]], %[[MIN_2]], %[[DIV_3]]] : tensor<?x2x1x1x2xf32>
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[AND]], %[[SELECT]], %[[C0]] : f32
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[C0]], %[[SELECT_2]] : f32
// CHECK-NEXT:     linalg.yield %[[ADD]] : f32
// CHECK-NEXT:   } -> tensor<?x2x2x1x4xf32>
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<?x2x2x1x4xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[IF]]
// CHECK-NEXT: return %[[RESULT]]
func.func @volume(%x: !torch.vtensor<[?,2,2,1,4],f32>, %g: !torch.vtensor<[?,2,1,1,2],f32>, %i: !torch.vtensor<[?,2,1,1,2],si64>) -> !torch.vtensor<[?,2,2,1,4],f32> {
  %y = torch.operator "torch.aten.adaptive_max_pool3d_backward"(%g, %x, %i)
      : (!torch.vtensor<[?,2,1,1,2],f32>, !torch.vtensor<[?,2,2,1,4],f32>, !torch.vtensor<[?,2,1,1,2],si64>) -> !torch.vtensor<[?,2,2,1,4],f32>
  return %y : !torch.vtensor<[?,2,2,1,4],f32>
}

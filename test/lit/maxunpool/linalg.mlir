// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// The size is (3 - 1) * 2 + 3 - 1 = 6. If some index lies outside its own window, all are written
// one by one, and those outside the output go to a spare 13th element. Otherwise each output looks
// at the 2 windows that may hold it, and the later wins.
// CHECK-LABEL: @overlapping(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[I_T:.+]] = torch_c.to_builtin_tensor %[[I]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<i32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i32) outs(%[[EMPTY]] : tensor<i32>) -> tensor<i32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> ()>],
// CHECK-SAME:     iterator_types = ["reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[I_T]] : tensor<1x2x3xi64>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<i32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i64, %[[ACC:.+]]: i32):
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[IN]] : i64 to index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[CAST]], %[[C0]] : index
// CHECK-NEXT:   %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[C12]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[CAST]], %[[C0]] : index
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[SELECT]], %[[C6]] : index
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[C6]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[SELECT]], %[[MUL]] : index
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
// CHECK-NEXT: %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT: %[[OR:.+]] = arith.ori %[[IS_NE]], %[[FALSE]] : i1
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[OR]] -> (tensor<1x2x6xf32>) {
// CHECK-NEXT:   %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x2x3xf32> into tensor<6xf32>
// CHECK-NEXT:   %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[I_T]] {{\[\[}}0, 1, 2]] : tensor<1x2x3xi64> into tensor<6xi64>
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<13xf32>
// CHECK-NEXT:   %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<13xf32>) -> tensor<13xf32>
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[C6]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[INIT]]) -> (tensor<13xf32>) {
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[I]]] : tensor<6xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[CAST]], %[[C0]] : index
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[C12]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[CAST]], %[[C12]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE]][%[[I]]] : tensor<6xf32>
// CHECK-NEXT:     %[[INSERT:.+]] = tensor.insert %[[ELEMENT]] into %[[ACC]][%[[SELECT]]] : tensor<13xf32>
// CHECK-NEXT:     scf.yield %[[INSERT]] : tensor<13xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[SLICE:.+]] = tensor.extract_slice %[[FOR]][0] [12] [1] : tensor<13xf32> to tensor<12xf32>
// CHECK-NEXT:   %[[EXPAND:.+]] = tensor.expand_shape %[[SLICE]] {{\[\[}}0, 1, 2]] output_shape [1, 2, 6] : tensor<12xf32> into tensor<1x2x6xf32>
// CHECK-NEXT:   scf.yield %[[EXPAND]] : tensor<1x2x6xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x6xf32>
// CHECK-NEXT:   %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<1x2x6xf32>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: f32):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[D0]], %[[C2]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D1]] : index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C6]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D2]] : index
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:     %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[D2]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C3]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[D2]], %[[C1]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0_2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[DIV]], %[[MIN]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[DIV]], %[[C2]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[D1]], %[[MIN_2]]] : tensor<1x2x3xi64>
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[D1]], %[[MIN_2]]] : tensor<1x2x3xf32>
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[IS_EQ]], %[[FALSE]] : i1
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[MIN]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[D1]], %[[MIN]]] : tensor<1x2x3xi64>
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[D1]], %[[MIN]]] : tensor<1x2x3xf32>
// CHECK-NEXT:     %[[SELECT_3:.+]] = arith.select %[[IS_SLT]], %[[IS_EQ]], %[[FALSE]] : i1
// CHECK-NEXT:     %[[SELECT_4:.+]] = arith.select %[[IS_SLT]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:     %[[OR:.+]] = arith.ori %[[SELECT]], %[[SELECT_3]] : i1
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[SELECT_3]], %[[SELECT_4]], %[[SELECT_2]] : f32
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[OR]], %[[SELECT]], %[[C0]] : f32
// CHECK-NEXT:     linalg.yield %[[SELECT_2]] : f32
// CHECK-NEXT:   } -> tensor<1x2x6xf32>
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
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<i32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i32) outs(%[[EMPTY]] : tensor<i32>) -> tensor<i32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> ()>],
// CHECK-SAME:     iterator_types = ["reduction", "reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[I_T]] : tensor<1x1x2x2xi64>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<i32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i64, %[[ACC:.+]]: i32):
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[IN]] : i64 to index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[CAST]], %[[C0]] : index
// CHECK-NEXT:   %[[C35:.+]] = arith.constant 35 : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[C35]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[CAST]], %[[C0]] : index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[SELECT]], %[[C7]] : index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[C7]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[SELECT]], %[[MUL]] : index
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
// CHECK-NEXT: %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT: %[[OR:.+]] = arith.ori %[[IS_NE]], %[[FALSE]] : i1
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[OR]] -> (tensor<1x1x5x7xf16>) {
// CHECK-NEXT:   %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x1x2x2xf16> into tensor<4xf16>
// CHECK-NEXT:   %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[I_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x1x2x2xi64> into tensor<4xi64>
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f16
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<36xf16>
// CHECK-NEXT:   %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f16) outs(%[[EMPTY]] : tensor<36xf16>) -> tensor<36xf16>
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[C4]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[INIT]]) -> (tensor<36xf16>) {
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[I]]] : tensor<4xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[CAST]], %[[C0]] : index
// CHECK-NEXT:     %[[C35:.+]] = arith.constant 35 : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[C35]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C35:.+]] = arith.constant 35 : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[CAST]], %[[C35]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE]][%[[I]]] : tensor<4xf16>
// CHECK-NEXT:     %[[INSERT:.+]] = tensor.insert %[[ELEMENT]] into %[[ACC]][%[[SELECT]]] : tensor<36xf16>
// CHECK-NEXT:     scf.yield %[[INSERT]] : tensor<36xf16>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[SLICE:.+]] = tensor.extract_slice %[[FOR]][0] [35] [1] : tensor<36xf16> to tensor<35xf16>
// CHECK-NEXT:   %[[EXPAND:.+]] = tensor.expand_shape %[[SLICE]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 1, 5, 7] : tensor<35xf16> into tensor<1x1x5x7xf16>
// CHECK-NEXT:   scf.yield %[[EXPAND]] : tensor<1x1x5x7xf16>
// CHECK-NEXT: } else {
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x5x7xf16>
// CHECK-NEXT:   %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<1x1x5x7xf16>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: f16):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[D0]], %[[D1]] : index
// CHECK-NEXT:     %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C5]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D2]] : index
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C7]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[D3]] : index
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:     %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0.000000e+00 : f16
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[D2]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[D3]], %[[C3]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[D2]], %[[C0_2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[D3]], %[[C0_2]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C3]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[DIV]], %[[MIN]] : index
// CHECK-NEXT:     %[[IS_SLT_2:.+]] = arith.cmpi slt, %[[DIV_2]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SLT_2]] : i1
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[DIV_2]], %[[C1]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[D1]], %[[MIN]], %[[MIN_2]]] : tensor<1x1x2x2xi64>
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[D1]], %[[MIN]], %[[MIN_2]]] : tensor<1x1x2x2xf16>
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IS_EQ]], %[[FALSE]] : i1
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[AND]], %[[ELEMENT]], %[[C0]] : f16
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0.000000e+00 : f16
// CHECK-NEXT:     %[[SELECT_3:.+]] = arith.select %[[SELECT]], %[[SELECT_2]], %[[C0]] : f16
// CHECK-NEXT:     linalg.yield %[[SELECT_3]] : f16
// CHECK-NEXT:   } -> tensor<1x1x5x7xf16>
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
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<i32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i32) outs(%[[EMPTY]] : tensor<i32>) -> tensor<i32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> ()>],
// CHECK-SAME:     iterator_types = ["reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[I_T]] : tensor<1x1x?xi64>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<i32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i64, %[[ACC:.+]]: i32):
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[IN]] : i64 to index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[CAST]], %[[C0]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[MAX]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[CAST]], %[[C0]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[SELECT]], %[[MAX_2]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[MAX]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[SELECT]], %[[MUL]] : index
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
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[MIN]], %[[C0]] : index
// CHECK-NEXT: %[[OR:.+]] = arith.ori %[[IS_NE]], %[[IS_EQ]] : i1
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[OR]] -> (tensor<1x1x?xf32>) {
// CHECK-NEXT:   %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x1x?xf32> into tensor<?xf32>
// CHECK-NEXT:   %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[I_T]] {{\[\[}}0, 1, 2]] : tensor<1x1x?xi64> into tensor<?xi64>
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[ADD]]) : tensor<?xf32>
// CHECK-NEXT:   %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[INIT]]) -> (tensor<?xf32>) {
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[I]]] : tensor<?xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[CAST]], %[[C0]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[CAST]], %[[MAX]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[CAST]], %[[MAX]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE]][%[[I]]] : tensor<?xf32>
// CHECK-NEXT:     %[[INSERT:.+]] = tensor.insert %[[ELEMENT]] into %[[ACC]][%[[SELECT]]] : tensor<?xf32>
// CHECK-NEXT:     scf.yield %[[INSERT]] : tensor<?xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[SLICE:.+]] = tensor.extract_slice %[[FOR]][0] [%[[MAX]]] [1] : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT:   %[[EXPAND:.+]] = tensor.expand_shape %[[SLICE]] {{\[\[}}0, 1, 2]] output_shape [1, 1, %[[MAX]]] : tensor<?xf32> into tensor<1x1x?xf32>
// CHECK-NEXT:   scf.yield %[[EXPAND]] : tensor<1x1x?xf32>
// CHECK-NEXT: } else {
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
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[D2]], %[[C2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[ADD]], %[[MIN]] : index
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[D2]], %[[C0_2]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[DIV]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[DIV]], %[[SUB]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[D1]], %[[MIN]]] : tensor<1x1x?xi64>
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[D1]], %[[MIN]]] : tensor<1x1x?xf32>
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[IS_EQ]], %[[FALSE]] : i1
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:     %[[SELECT_3:.+]] = arith.select %[[SELECT]], %[[SELECT_2]], %[[C0]] : f32
// CHECK-NEXT:     linalg.yield %[[SELECT_3]] : f32
// CHECK-NEXT:   } -> tensor<1x1x?xf32>
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<1x1x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[IF]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic(%x: !torch.vtensor<[1,1,?],f32>, %i: !torch.vtensor<[1,1,?],si64>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxUnpool"(%x, %i) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [0 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,?],f32>, !torch.vtensor<[1,1,?],si64>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

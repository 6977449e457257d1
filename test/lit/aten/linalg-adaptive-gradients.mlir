// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// 8 columns in 3 windows of 3, 4 and 3. Columns 2 and 5 get two shares.
// CHECK-LABEL: @uneven(
// CHECK-SAME: %{{[^:]+}}: {{[^%]*}}%[[G:[^:]+]]:
// CHECK-NEXT: %[[G_T:.+]] = torch_c.to_builtin_tensor %[[G]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x2x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[G_T]] : tensor<2x2x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D2]], %[[C1]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C8]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C8]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[C3]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[DIV]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CAST_2]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<2x2x3xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x2x8xf32>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x2x8xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D2]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[C7]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C8]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C3]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[C8]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[DIV_2]], %[[DIV]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[DIV_2]], %[[C2]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[MAPPED]][%[[D0]], %[[D1]], %[[MIN]]] : tensor<2x2x3xf32>
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C1]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[DIV]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[MAPPED]][%[[D0]], %[[D1]], %[[MIN]]] : tensor<2x2x3xf32>
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[SELECT]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[C0]], %[[ADD]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD_2]] : f32
// CHECK-NEXT: } -> tensor<2x2x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @uneven(%x: !torch.vtensor<[2,2,8],f32>, %g: !torch.vtensor<[2,2,3],f32>) -> !torch.vtensor<[2,2,8],f32> {
  %y = torch.aten._adaptive_avg_pool2d_backward %g, %x
      : !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,2,8],f32> -> !torch.vtensor<[2,2,8],f32>
  return %y : !torch.vtensor<[2,2,8],f32>
}

// Windows of 2 by 1 by 3, so each element gets a sixth of one value.
// CHECK-LABEL: @even(
// CHECK-SAME: %{{[^:]+}}: {{[^%]*}}%[[G:[^:]+]]:
// CHECK-NEXT: %[[G_T:.+]] = torch_c.to_builtin_tensor %[[G]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2x3x2xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[G_T]] : tensor<1x2x2x3x2xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x2x3x2xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C6]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x2x3x2xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4x3x6xf32>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4x3x6xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[D4:.+]] = linalg.index 4 : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D2]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D4]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C3]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[MAPPED]][%[[D0]], %[[D1]], %[[DIV]], %[[D3]], %[[DIV_2]]] : tensor<1x2x2x3x2xf32>
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[C0]], %[[ELEMENT]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<1x2x4x3x6xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @even(%x: !torch.vtensor<[1,2,4,3,6],f32>, %g: !torch.vtensor<[1,2,2,3,2],f32>) -> !torch.vtensor<[1,2,4,3,6],f32> {
  %y = torch.aten._adaptive_avg_pool3d_backward %g, %x
      : !torch.vtensor<[1,2,2,3,2],f32>, !torch.vtensor<[1,2,4,3,6],f32> -> !torch.vtensor<[1,2,4,3,6],f32>
  return %y : !torch.vtensor<[1,2,4,3,6],f32>
}

// A gather over the windows that hold a column, unless an index leaves its window.
// CHECK-LABEL: @maximum(
// CHECK-SAME: %{{[^:]+}}: {{[^%]*}}%[[G:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %[[G_T:.+]] = torch_c.to_builtin_tensor %[[G]]
// CHECK-NEXT: %[[I_T:.+]] = torch_c.to_builtin_tensor %[[I]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x1x8xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x1x8xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D1]], %[[C8]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[D2]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D1]], %[[C1]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[D2]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C3]] : index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C7]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[C8]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C3]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[C8]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D1]], %[[ADD]] : index
// CHECK-NEXT:   %[[IS_SLT_2:.+]] = arith.cmpi slt, %[[DIV_2]], %[[DIV]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SLT_2]] : i1
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[D1]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[DIV_2]], %[[C2]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[MIN]], %[[MIN_2]]] : tensor<2x1x3xi64>
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[G_T]][%[[D0]], %[[MIN]], %[[MIN_2]]] : tensor<2x1x3xf32>
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[AND]], %[[SELECT]], %[[C0]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[C1]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D1]], %[[ADD]] : index
// CHECK-NEXT:   %[[IS_SLT_2:.+]] = arith.cmpi slt, %[[ADD_2]], %[[DIV]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SLT_2]] : i1
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[D1]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[I_T]][%[[D0]], %[[MIN]], %[[MIN_2]]] : tensor<2x1x3xi64>
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ELEMENT]], %[[CAST]] : i64
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[G_T]][%[[D0]], %[[MIN]], %[[MIN_2]]] : tensor<2x1x3xf32>
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[AND]], %[[SELECT]], %[[C0]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[SELECT_2]], %[[SELECT_3]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[C0]], %[[ADD]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD_2]] : f32
// CHECK-NEXT: } -> tensor<2x1x8xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<i32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i32) outs(%[[EMPTY]] : tensor<i32>) -> tensor<i32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> ()>],
// CHECK-SAME:     iterator_types = ["reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[I_T]] : tensor<2x1x3xi64>)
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
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[CAST]], %[[C8]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[C8]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[C8]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C3]] : index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C7]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[ADD_2]], %[[C8]] : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D1]], %[[DIV]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D1]], %[[ADD]] : index
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[DIV_3]] : index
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
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[IS_NE]] -> (tensor<2x1x8xf32>) {
// CHECK-NEXT:   %[[COLLAPSE:.+]] = tensor.collapse_shape %[[G_T]] {{\[\[}}0, 1, 2]] : tensor<2x1x3xf32> into tensor<6xf32>
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<2x1x3xi64>
// CHECK-NEXT:   %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:       affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:       ins(%[[I_T]] : tensor<2x1x3xi64>)
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<2x1x3xi64>) {
// CHECK-NEXT:   ^bb0(%[[IN:.+]]: i64, %{{.+}}: i64):
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C8]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[C8]] : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C8]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[SUB]], %[[C3]] : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[C8]] : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C3]] : index
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C7]] : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[ADD_2]], %[[C8]] : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D1]], %[[DIV]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D1]], %[[ADD]] : index
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[D2]], %[[DIV_2]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[D2]], %[[DIV_3]] : index
// CHECK-NEXT:     %[[AND_3:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[AND_4:.+]] = arith.andi %[[AND_2]], %[[AND_3]] : i1
// CHECK-NEXT:     %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[AND_4]], %[[TRUE]] : i1
// CHECK-NEXT:     %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : i64
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C8]] : i64
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[IN]], %[[C0]] : i64
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : i64 to index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[CAST]], %[[C8]] : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C8]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[CAST]], %[[MUL]] : index
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[D0]], %[[DIV]] : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C8]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB]] : index
// CHECK-NEXT:     %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND_2]], %[[ADD]], %[[C16]] : index
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[SELECT]] : index to i64
// CHECK-NEXT:     linalg.yield %[[CAST]] : i64
// CHECK-NEXT:   } -> tensor<2x1x3xi64>
// CHECK-NEXT:   %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[MAPPED_2]] {{\[\[}}0, 1, 2]] : tensor<2x1x3xi64> into tensor<6xi64>
// CHECK-NEXT:   %[[COLLAPSE_3:.+]] = tensor.collapse_shape %[[MAPPED]] {{\[\[}}0, 1, 2]] : tensor<2x1x8xf32> into tensor<16xf32>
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
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[C6]] : index
// CHECK-NEXT:     %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C5]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE_2]][%[[MIN]]] : tensor<6xi64>
// CHECK-NEXT:     %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:     %[[C15:.+]] = arith.constant 15 : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[CAST]], %[[C15]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[ACC]][%[[MIN_2]]] : tensor<16xf32>
// CHECK-NEXT:     %[[ELEMENT_2:.+]] = tensor.extract %[[COLLAPSE]][%[[MIN]]] : tensor<6xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[ELEMENT]], %[[ELEMENT_2]] : f32
// CHECK-NEXT:     %[[IS_EQ:.+]] = arith.cmpi eq, %[[CAST]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_EQ]] : i1
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[AND]], %[[ADD]], %[[ELEMENT]] : f32
// CHECK-NEXT:     %[[INSERT:.+]] = tensor.insert %[[SELECT]] into %[[ACC]][%[[MIN_2]]] : tensor<16xf32>
// CHECK-NEXT:     scf.yield %[[INSERT]] : tensor<16xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[EXPAND:.+]] = tensor.expand_shape %[[FOR]] {{\[\[}}0, 1, 2]] output_shape [2, 1, 8] : tensor<16xf32> into tensor<2x1x8xf32>
// CHECK-NEXT:   scf.yield %[[EXPAND]] : tensor<2x1x8xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<2x1x8xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[IF]]
// CHECK-NEXT: return %[[RESULT]]
func.func @maximum(%x: !torch.vtensor<[2,1,8],f32>, %g: !torch.vtensor<[2,1,3],f32>, %i: !torch.vtensor<[2,1,3],si64>) -> !torch.vtensor<[2,1,8],f32> {
  %y = torch.operator "torch.aten.adaptive_max_pool2d_backward"(%g, %x, %i)
      : (!torch.vtensor<[2,1,3],f32>, !torch.vtensor<[2,1,8],f32>, !torch.vtensor<[2,1,3],si64>) -> !torch.vtensor<[2,1,8],f32>
  return %y : !torch.vtensor<[2,1,8],f32>
}

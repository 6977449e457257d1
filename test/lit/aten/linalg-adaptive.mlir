// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// 6 by 12 into 3 by 4 are sliding windows of 2 by 3, and get the named op.
// CHECK-LABEL: @even(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_sum {dilations = dense<1> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x6x12xf32>, tensor<2x3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x3x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x3x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C6]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x3x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @even(%x: !torch.vtensor<[1,2,6,12],f32>) -> !torch.vtensor<[1,2,3,4],f32> {
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %list_3_4 = torch.prim.ListConstruct %int3, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.adaptive_avg_pool2d %x, %list_3_4
      : !torch.vtensor<[1,2,6,12],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,4],f32>
  return %y : !torch.vtensor<[1,2,3,4],f32>
}

// Window i covers 8 * i / 3 up to (8 * (i + 1) + 2) / 3: 0 to 3, 2 to 6 and 5 to 8.
// CHECK-LABEL: @uneven(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D1]], %[[C1]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C8]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D1]], %[[C8]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[C3]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[DIV]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D1]], %[[C8]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MUL]], %[[C3]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0_2]] to %[[SUB]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[I]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[ADD]]] : tensor<2x8xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[ACC]], %[[ELEMENT]] : f32
// CHECK-NEXT:     scf.yield %[[ADD]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   linalg.yield %[[FOR]] : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[MAPPED]] : tensor<2x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D1]], %[[C1]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C8]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D1]], %[[C8]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[C3]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[DIV]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CAST_2]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @uneven(%x: !torch.vtensor<[2,8],f32>) -> !torch.vtensor<[2,3],f32> {
  %int3 = torch.constant.int 3
  %list_3 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.adaptive_avg_pool1d %x, %list_3
      : !torch.vtensor<[2,8],f32>, !torch.list<int> -> !torch.vtensor<[2,3],f32>
  return %y : !torch.vtensor<[2,3],f32>
}

// 3 rows into 5: a window holds 1 or 2 of them. The columns stay as they are.
// CHECK-LABEL: @more_outputs(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x5x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x5x4xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D1]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[C4]] : index
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C5]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D1]], %[[C3]] : index
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[C5]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[DIV]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D1]], %[[C3]] : index
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MUL]], %[[C5]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0_2]] to %[[SUB]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[I]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[ADD]], %[[D2]]] : tensor<2x3x4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[ACC]], %[[ELEMENT]] : f32
// CHECK-NEXT:     scf.yield %[[ADD]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   linalg.yield %[[FOR]] : f32
// CHECK-NEXT: } -> tensor<2x5x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x5x4xf32>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[MAPPED]] : tensor<2x5x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x5x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D1]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[C4]] : index
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C5]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D1]], %[[C3]] : index
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[C5]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[DIV]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CAST_2]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<2x5x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @more_outputs(%x: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,5,4],f32> {
  %int5 = torch.constant.int 5
  %int4 = torch.constant.int 4
  %list_5_4 = torch.prim.ListConstruct %int5, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten._adaptive_avg_pool2d %x, %list_5_4
      : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,5,4],f32>
  return %y : !torch.vtensor<[2,5,4],f32>
}

// The bounds of the loop come from the size at run time.
// CHECK-LABEL: @dynamic(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C0]] : tensor<?x2x?xf32>
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE_2:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<?x2x?xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]]) : tensor<?x2x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<?x2x3xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D2]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SIZE_2]] : index to i64
// CHECK-NEXT:   %[[CAST_3:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.999999046 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[MUL]], %[[C3]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_2]], %[[DIV]] : f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.fptosi %[[MUL]] : f32 to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[CAST]] : i64 to index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[SIZE_2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[CAST_2]], %[[C3]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[MUL_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[CAST_2]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[D2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SIZE_2]] : index to i64
// CHECK-NEXT:   %[[CAST_3:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.999999046 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[MUL]], %[[C3]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_2]], %[[DIV]] : f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.fptosi %[[MUL]] : f32 to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[CAST]] : i64 to index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[SIZE_2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[CAST_2]], %[[C3]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[MUL_2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[CAST_2]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[ADD]], %[[ADD_2]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[D2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SIZE_2]] : index to i64
// CHECK-NEXT:   %[[CAST_3:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.999999046 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[MUL]], %[[C3]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_2]], %[[DIV]] : f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.fptosi %[[MUL]] : f32 to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[CAST]] : i64 to index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[SIZE_2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[CAST_2]], %[[C3]] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[MUL]], %[[MUL_2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[SUB_2]], %[[C3]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[CAST_2]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0_2]] to %[[SUB]] step %[[C16384]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:     %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[I]], %[[C16384]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[SUB]] : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[FOR_2:.+]] = scf.for %[[I_2:.+]] = %[[I]] to %[[MIN]] step %[[C128]] iter_args(%[[ACC_2:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:       %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I_2]], %[[C128]] : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[ADD_2]], %[[MIN]] : index
// CHECK-NEXT:       %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:       %[[FOR_3:.+]] = scf.for %[[I:.+]] = %[[I_2]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[I]] : index
// CHECK-NEXT:         %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[D1]], %[[ADD_2]]] : tensor<?x2x?xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[ACC_3]], %[[ELEMENT]] : f32
// CHECK-NEXT:         scf.yield %[[ADD]] : f32
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[ACC_2]], %[[FOR_3]] : f32
// CHECK-NEXT:       scf.yield %[[ADD]] : f32
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[ACC]], %[[FOR_2]] : f32
// CHECK-NEXT:     scf.yield %[[ADD]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   linalg.yield %[[FOR]] : f32
// CHECK-NEXT: } -> tensor<?x2x3xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]]) : tensor<?x2x3xf32>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[MAPPED]] : tensor<?x2x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<?x2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[D2]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SIZE_2]] : index to i64
// CHECK-NEXT:   %[[CAST_3:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.999999046 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[MUL]], %[[C3]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_2]], %[[DIV]] : f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.fptosi %[[MUL]] : f32 to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[CAST]] : i64 to index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[SIZE_2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[CAST_2]], %[[C3]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[MUL_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[CAST_2]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[D2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SIZE_2]] : index to i64
// CHECK-NEXT:   %[[CAST_3:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.999999046 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[MUL]], %[[C3]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_2]], %[[DIV]] : f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.fptosi %[[MUL]] : f32 to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.index_cast %[[CAST]] : i64 to index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[SIZE_2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[CAST_2]], %[[C3]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[MUL_2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[CAST_2]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[ADD]], %[[ADD_2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CAST_2]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<?x2x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic(%x: !torch.vtensor<[?,2,?],f32>) -> !torch.vtensor<[?,2,3],f32> {
  %int3 = torch.constant.int 3
  %list_3 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %y = torch.operator "torch.aten.adaptive_avg_pool1d"(%x, %list_3)
      : (!torch.vtensor<[?,2,?],f32>, !torch.list<int>) -> !torch.vtensor<[?,2,3],f32>
  return %y : !torch.vtensor<[?,2,3],f32>
}

// One window over all 2 * 3 * 4 elements.
// CHECK-LABEL: @whole(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2xf32>) -> tensor<1x2xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x2x3x4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<1x2xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1x1x1xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<1x2xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x1x1x1xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.400000e+01 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x1x1x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @whole(%x: !torch.vtensor<[1,2,2,3,4],f32>) -> !torch.vtensor<[1,2,1,1,1],f32> {
  %int1 = torch.constant.int 1
  %list_1_1_1 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.adaptive_avg_pool3d %x, %list_1_1_1
      : !torch.vtensor<[1,2,2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[1,2,1,1,1],f32>
  return %y : !torch.vtensor<[1,2,1,1,1],f32>
}

// Windows of 2 by 1 by 3, without a batch axis.
// CHECK-LABEL: @volume(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x2x3x2xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<2x2x3x2xf32>) -> tensor<2x2x3x2xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4, d2, d3 * 3 + d5)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<2x4x3x6xf32>, tensor<2x3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x2x3x2xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<2x2x3x2xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x2x3x2xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<2x2x3x2xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x2x3x2xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C6]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<2x2x3x2xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @volume(%x: !torch.vtensor<[2,4,3,6],f32>) -> !torch.vtensor<[2,2,3,2],f32> {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %list_2_3_2 = torch.prim.ListConstruct %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten._adaptive_avg_pool3d %x, %list_2_3_2
      : !torch.vtensor<[2,4,3,6],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,2],f32>
  return %y : !torch.vtensor<[2,2,3,2],f32>
}

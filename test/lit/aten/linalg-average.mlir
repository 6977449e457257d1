// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// With count_include_pad every window divides by 3 * 3.
// CHECK-LABEL: @counts_padding(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.constant.none
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1, 1] high[0, 0, 1, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x2x5x7xf32> to tensor<1x2x7x9xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_sum {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x7x9xf32>, tensor<3x3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x3x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x3x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C9:.+]] = arith.constant 9.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C9]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x3x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @counts_padding(%x: !torch.vtensor<[1,2,5,7],f32>) -> !torch.vtensor<[1,2,3,4],f32> {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %list_3_3 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_2_2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_1_1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.avg_pool2d %x, %list_3_3, %list_2_2, %list_1_1, %false, %true, %none
      : !torch.vtensor<[1,2,5,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3,4],f32>
  return %y : !torch.vtensor<[1,2,3,4],f32>
}

// Without it, each window counts its own taps: 2, 3 and 2.
// CHECK-LABEL: @skips_padding(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 1] high[0, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<2x5xf32> to tensor<2x7xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1 * 2 + d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<2x7xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<2x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D1]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C5]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CAST_2]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @skips_padding(%x: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,3],f32> {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_3 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.avg_pool1d %x, %list_3, %list_2, %list_1, %false, %false
      : !torch.vtensor<[2,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,3],f32>
  return %y : !torch.vtensor<[2,3],f32>
}

// 7 replaces the count, also in the window that ceil_mode adds.
// CHECK-LABEL: @divisor_override(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 0] high[0, 0, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<2x4x5xf32> to tensor<2x4x6xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x2x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x2xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 2 + d3, d2 * 2 + d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> (d3, d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<2x4x6xf32>, tensor<2x2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<2x2x3xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x2x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<2x2x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C7]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<2x2x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @divisor_override(%x: !torch.vtensor<[2,4,5],f32>) -> !torch.vtensor<[2,2,3],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %int7 = torch.constant.int 7
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %y = torch.operator "torch.aten.avg_pool2d"(%x, %list_2, %empty, %list_0, %true, %false, %int7)
      : (!torch.vtensor<[2,4,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.int) -> !torch.vtensor<[2,2,3],f32>
  return %y : !torch.vtensor<[2,2,3],f32>
}

// The magnitude is divided by 2 * 2 * 2, which truncates toward zero.
// CHECK-LABEL: @integers(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.constant.none
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1x2x3xi64>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i64) outs(%[[EMPTY]] : tensor<1x2x1x2x3xi64>) -> tensor<1x2x1x2x3xi64>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x2x2xi64>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2 * 2 + d5, d3 * 2 + d6, d4 * 2 + d7)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x2x4x6xi64>, tensor<2x2x2xi64>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x1x2x3xi64>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i64, %{{.+}}: i64, %[[ACC:.+]]: i64):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[ACC]], %[[IN]] : i64
// CHECK-NEXT:   linalg.yield %[[ADD]] : i64
// CHECK-NEXT: } -> tensor<1x2x1x2x3xi64>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1x2x3xi64>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<1x2x1x2x3xi64>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x1x2x3xi64>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i64, %{{.+}}: i64):
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : i64
// CHECK-NEXT:   %[[ABSI:.+]] = math.absi %[[IN]] : i64
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ABSI]], %[[C8]] : i64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN]], %[[C0]] : i64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[DIV]] : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[SUB]], %[[DIV]] : i64
// CHECK-NEXT:   linalg.yield %[[SELECT]] : i64
// CHECK-NEXT: } -> tensor<1x2x1x2x3xi64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @integers(%x: !torch.vtensor<[1,2,2,4,6],si64>) -> !torch.vtensor<[1,2,1,2,3],si64> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %list_2_2_2 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.avg_pool3d %x, %list_2_2_2, %empty, %list_0, %false, %true, %none
      : !torch.vtensor<[1,2,2,4,6],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,1,2,3],si64>
  return %y : !torch.vtensor<[1,2,1,2,3],si64>
}

// A kernel of the input's own size is a global pool, whatever that size is.
// CHECK-LABEL: @own_size(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x2x?xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x1xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0_2]] to %[[SIZE]] step %[[C16384]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:     %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[I]], %[[C16384]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[SIZE]] : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[FOR_2:.+]] = scf.for %[[I_2:.+]] = %[[I]] to %[[MIN]] step %[[C128]] iter_args(%[[ACC_2:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:       %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I_2]], %[[C128]] : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[ADD]], %[[MIN]] : index
// CHECK-NEXT:       %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:       %[[FOR_3:.+]] = scf.for %[[I:.+]] = %[[I_2]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[D2]], %[[I]] : index
// CHECK-NEXT:         %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:         %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[C0]], %[[D1]], %[[ADD]]] : tensor<1x2x?xf32>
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
// CHECK-NEXT: } -> tensor<1x2x1xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1xf32>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[MAPPED]] : tensor<1x2x1xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x1xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SIZE]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CAST_2]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @own_size(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,1],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %n = torch.aten.size.int %x, %int2 : !torch.vtensor<[1,2,?],f32>, !torch.int -> !torch.int
  %list_n = torch.prim.ListConstruct %n : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.avg_pool1d %x, %list_n, %empty, %list_0, %false, %true
      : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,1],f32>
  return %y : !torch.vtensor<[1,2,1],f32>
}

// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// The extents are 3 and 1 * 2 + 1 = 3: (7 + 2 - 3) / 2 + 1 = 4 rows, and 9 - 3 + 1 = 7 columns.
// CHECK-LABEL: @spelled_out(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1, 0] high[0, 0, 1, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<1x2x7x9xf32> to tensor<1x2x9x9xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4x7xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x4x7xf32>) -> tensor<1x2x4x7xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_max {dilations = dense<[1, 2]> : vector<2xi64>, strides = dense<[2, 1]> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x9x9xf32>, tensor<3x2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4x7xf32>) -> tensor<1x2x4x7xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @spelled_out(%x: !torch.vtensor<[1,2,7,9],f32>) -> !torch.vtensor<[1,2,4,7],f32> {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %list_3_2 = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_2_1 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_1_0 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_1_2 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.max_pool2d %x, %list_3_2, %list_2_1, %list_1_0, %list_1_2, %false
      : !torch.vtensor<[1,2,7,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4,7],f32>
  return %y : !torch.vtensor<[1,2,4,7],f32>
}

// An empty stride is the kernel, a list of one holds for both axes, and there is no batch axis.
// CHECK-LABEL: @empty_stride(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x2x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x3xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 3 + d3, d2 * 3 + d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> (d3, d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<2x6x9xf32>, tensor<3x3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[MAX:.+]] = arith.maximumf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[MAX]] : f32
// CHECK-NEXT: } -> tensor<2x2x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[REDUCED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @empty_stride(%x: !torch.vtensor<[2,6,9],f32>) -> !torch.vtensor<[2,2,3],f32> {
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_3 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.operator "torch.aten.max_pool2d"(%x, %list_3, %empty, %list_0, %list_1, %false)
      : (!torch.vtensor<[2,6,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool) -> !torch.vtensor<[2,2,3],f32>
  return %y : !torch.vtensor<[2,2,3],f32>
}

// ceil_mode adds a window for the fifth element, and so 1 pad, which holds the least int8.
// CHECK-LABEL: @ceil_mode(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 0] high[0, 0, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[MINUS_128]] : i8
// CHECK-NEXT: } : tensor<1x2x5xi8> to tensor<1x2x6xi8>
// CHECK-NEXT: %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3xi8>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[MINUS_128]] : i8) outs(%[[EMPTY]] : tensor<1x2x3xi8>) -> tensor<1x2x3xi8>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xi8>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x6xi8>, tensor<2xi8>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x3xi8>) -> tensor<1x2x3xi8>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @ceil_mode(%x: !torch.vtensor<[1,2,5],si8>) -> !torch.vtensor<[1,2,3],si8> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %true = torch.constant.bool true
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.max_pool1d %x, %list_2, %list_2, %list_0, %list_1, %true
      : !torch.vtensor<[1,2,5],si8>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,3],si8>
  return %y : !torch.vtensor<[1,2,3],si8>
}

// Three pooled axes.
// CHECK-LABEL: @volume(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2x2x2xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x2x2x2xf32>) -> tensor<1x2x2x2x2xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x2x3xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2 * 2 + d5, d3 * 2 + d6, d4 * 3 + d7)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x4x5x6xf32>, tensor<2x2x3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x2x2x2xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[MAX:.+]] = arith.maximumf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[MAX]] : f32
// CHECK-NEXT: } -> tensor<1x2x2x2x2xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[REDUCED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @volume(%x: !torch.vtensor<[1,2,4,5,6],f32>) -> !torch.vtensor<[1,2,2,2,2],f32> {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_2_2_3 = torch.prim.ListConstruct %int2, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.max_pool3d %x, %list_2_2_3, %empty, %list_0, %list_1, %false
      : !torch.vtensor<[1,2,4,5,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,2,2,2],f32>
  return %y : !torch.vtensor<[1,2,2,2,2],f32>
}

// The width (n - 2) / 2 + 1 is n / 2, which is never below 0.
// CHECK-LABEL: @dynamic(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C0]] : tensor<?x2x?xf32>
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE_2:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<?x2x?xf32>
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[SIZE_2]], %[[C2]] : index
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]], %[[DIV]]) : tensor<?x2x?xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<?x2x?xf32>) -> tensor<?x2x?xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<?x2x?xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<?x2x?xf32>) -> tensor<?x2x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic(%x: !torch.vtensor<[?,2,?],f32>) -> !torch.vtensor<[?,2,?],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.max_pool1d %x, %list_2, %list_2, %list_0, %list_1, %false
      : !torch.vtensor<[?,2,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?,2,?],f32>
  return %y : !torch.vtensor<[?,2,?],f32>
}

// Indices that nothing reads are not computed.
// CHECK-LABEL: @unread_indices(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x4x6xf32>, tensor<2x2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @unread_indices(%x: !torch.vtensor<[1,2,4,6],f32>) -> !torch.vtensor<[1,2,2,3],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_2_2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y, %i = torch.aten.max_pool2d_with_indices %x, %list_2_2, %empty, %list_0, %list_1, %false
      : !torch.vtensor<[1,2,4,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,2,3],f32>, !torch.vtensor<[1,2,2,3],si64>
  return %y : !torch.vtensor<[1,2,2,3],f32>
}

// 12 elements in 4 windows are a sliding pool of 3 by 3.
// CHECK-LABEL: @adaptive_even(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<3> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x12xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @adaptive_even(%x: !torch.vtensor<[1,2,12],f32>) -> !torch.vtensor<[1,2,4],f32> {
  %int4 = torch.constant.int 4
  %list_4 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %y, %i = torch.aten.adaptive_max_pool1d %x, %list_4
      : !torch.vtensor<[1,2,12],f32>, !torch.list<int> -> !torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1,2,4],si64>
  return %y : !torch.vtensor<[1,2,4],f32>
}

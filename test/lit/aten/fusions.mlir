// RUN: onnx-lower-opt %s --plain | torch-mlir-opt --mlir-print-local-scope | FileCheck %s --implicit-check-not=torch.aten

// Each neighbour is taken in, so no aten op is left.

// The permutes go, and the named op is the channels-last one.
// CHECK-LABEL: @channels_last(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x3x3xf32>) -> tensor<1x2x3x3xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nhwc_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x4x6x3xf32>, tensor<2x2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x3x3xf32>) -> tensor<1x2x3x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @channels_last(%x: !torch.vtensor<[1,4,6,3],f32>) -> !torch.vtensor<[1,2,3,3],f32> {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %false = torch.constant.bool false
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %list_0_3_1_2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %a = torch.aten.permute %x, %list_0_3_1_2
      : !torch.vtensor<[1,4,6,3],f32>, !torch.list<int> -> !torch.vtensor<[1,3,4,6],f32>
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %b = torch.aten.max_pool2d %a, %list_2, %empty, %list_0, %list_1, %false
      : !torch.vtensor<[1,3,4,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,3,2,3],f32>
  %list_0_-2_-1_1 = torch.prim.ListConstruct %int0, %int-2, %int-1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.permute %b, %list_0_-2_-1_1
      : !torch.vtensor<[1,3,2,3],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,3],f32>
  return %y : !torch.vtensor<[1,2,3,3],f32>
}

// The pads count from the last axis on: 1 and 2 columns, then 0 and 1 rows, all of 1.5.
// CHECK-LABEL: @padding(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.constant.none
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[CST:.+]] = arith.constant 1.500000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 0, 1] high[0, 0, 1, 2] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[CST]] : f32
// CHECK-NEXT: } : tensor<1x2x3x5xf32> to tensor<1x2x4x8xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x2x4xf32>) -> tensor<1x2x2x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_sum {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x4x8xf32>, tensor<2x2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x2x4xf32>) -> tensor<1x2x2x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x2x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C4]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @padding(%x: !torch.vtensor<[1,2,3,5],f32>) -> !torch.vtensor<[1,2,2,4],f32> {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %float1.5 = torch.constant.float 1.5
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %list_1_2_0_1 = torch.prim.ListConstruct %int1, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %a = torch.aten.constant_pad_nd %x, %list_1_2_0_1, %float1.5
      : !torch.vtensor<[1,2,3,5],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,4,8],f32>
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.avg_pool2d %a, %list_2, %empty, %list_0, %false, %true, %none
      : !torch.vtensor<[1,2,4,8],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,2,4],f32>
  return %y : !torch.vtensor<[1,2,2,4],f32>
}

// A 1-D pool written as a 2-D one, behind a pad of zeros.
// CHECK-LABEL: @unit_axes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.constant.str "constant"
// CHECK-NEXT: %{{.+}} = torch.constant.none
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[X_T]] {{\[\[}}0], [1, 2], [3]] output_shape [1, 2, 1, 5] : tensor<1x2x5xf32> into tensor<1x2x1x5xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[EXPAND]] low[0, 0, 0, 1] high[0, 0, 0, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x2x1x5xf32> to tensor<1x2x1x6xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x1x3xf32>) -> tensor<1x2x1x3xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<1x2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<[1, 2]> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x1x6xf32>, tensor<1x2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x1x3xf32>) -> tensor<1x2x1x3xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x3x2xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (0, d2, 0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x1x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x3x2xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   linalg.yield %[[IN]] : f32
// CHECK-NEXT: } -> tensor<1x3x2xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @unit_axes(%x: !torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,3,2],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %constant = torch.constant.str "constant"
  %none = torch.constant.none
  %false = torch.constant.bool false
  %int-2 = torch.constant.int -2
  %a = torch.aten.unsqueeze %x, %int2 : !torch.vtensor<[1,2,5],f32>, !torch.int -> !torch.vtensor<[1,2,1,5],f32>
  %list_1_0 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %b = torch.aten.pad %a, %list_1_0, %constant, %none
      : !torch.vtensor<[1,2,1,5],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,2,1,6],f32>
  %list_1_2 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %c = torch.aten.max_pool2d %b, %list_1_2, %empty, %list_0, %list_1, %false
      : !torch.vtensor<[1,2,1,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,3],f32>
  %d = torch.aten.squeeze.dim %c, %int-2 : !torch.vtensor<[1,2,1,3],f32>, !torch.int -> !torch.vtensor<[1,2,3],f32>
  %y = torch.aten.transpose.int %d, %int1, %int2
      : !torch.vtensor<[1,2,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3,2],f32>
  return %y : !torch.vtensor<[1,3,2],f32>
}

// A classifier's head: the flatten drops the two axes of size 1 that the pool would give.
// CHECK-LABEL: @head(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x4x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<2x3x4x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3x4x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[IN]], %[[C0]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[C0]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT]] : f32
// CHECK-NEXT: } -> tensor<2x3x4x4xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[MAPPED]] : tensor<2x3x4x4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[ACC:.+]]: f32):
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
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.600000e+01 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @head(%x: !torch.vtensor<[2,3,4,4],f32>) -> !torch.vtensor<[2,3],f32> {
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %a = torch.aten.relu %x : !torch.vtensor<[2,3,4,4],f32> -> !torch.vtensor<[2,3,4,4],f32>
  %list_1_1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %b = torch.aten.adaptive_avg_pool2d %a, %list_1_1
      : !torch.vtensor<[2,3,4,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,1,1],f32>
  %y = torch.aten.flatten.using_ints %b, %int1, %int-1
      : !torch.vtensor<[2,3,1,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  return %y : !torch.vtensor<[2,3],f32>
}

// A view and a reshape that only add and drop axes of size 1, and copies.
// CHECK-LABEL: @views(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.constant.none
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[X_T]] {{\[\[}}0, 1], [2]] output_shape [1, 2, 5] : tensor<2x5xf32> into tensor<1x2x5xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[EXPAND]], %[[WINDOW]] : tensor<1x2x5xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (0, d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C2]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @views(%x: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,4],f32> {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %int4 = torch.constant.int 4
  %list_1_2_5 = torch.prim.ListConstruct %int1, %int2, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %a = torch.aten.view %x, %list_1_2_5 : !torch.vtensor<[2,5],f32>, !torch.list<int> -> !torch.vtensor<[1,2,5],f32>
  %b = torch.aten.clone %a, %none : !torch.vtensor<[1,2,5],f32>, !torch.none -> !torch.vtensor<[1,2,5],f32>
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %p = torch.aten.avg_pool1d %b, %list_2, %list_1, %list_0, %false, %true
      : !torch.vtensor<[1,2,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,4],f32>
  %c = torch.aten.contiguous %p, %int0 : !torch.vtensor<[1,2,4],f32>, !torch.int -> !torch.vtensor<[1,2,4],f32>
  %list_2_4 = torch.prim.ListConstruct %int2, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.reshape %c, %list_2_4 : !torch.vtensor<[1,2,4],f32>, !torch.list<int> -> !torch.vtensor<[2,4],f32>
  return %y : !torch.vtensor<[2,4],f32>
}

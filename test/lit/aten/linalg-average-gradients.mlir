// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// Each element lies in one window of 2 * 2, and reads that share alone.
// CHECK-LABEL: @tiles(
// CHECK-SAME: %{{[^:]+}}: {{[^%]*}}%[[G:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.constant.none
// CHECK-NEXT: %[[G_T:.+]] = torch_c.to_builtin_tensor %[[G]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[G_T]] : tensor<1x2x2x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C4]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x2x3xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4x6xf32>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4x6xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D2]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D3]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[MAPPED]][%[[D0]], %[[D1]], %[[DIV]], %[[DIV_2]]] : tensor<1x2x2x3xf32>
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[C0]], %[[ELEMENT]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<1x2x4x6xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @tiles(%x: !torch.vtensor<[1,2,4,6],f32>, %g: !torch.vtensor<[1,2,2,3],f32>) -> !torch.vtensor<[1,2,4,6],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %list_2_2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0_0 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.avg_pool2d_backward %g, %x, %list_2_2, %empty, %list_0_0, %false, %true, %none
      : !torch.vtensor<[1,2,2,3],f32>, !torch.vtensor<[1,2,4,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4,6],f32>
  return %y : !torch.vtensor<[1,2,4,6],f32>
}

// With one divisor for all, the gradient is an average itself, over pads of 3 - 1 - 1 rows and 2 -
// 1 columns.
// CHECK-LABEL: @stride_1(
// CHECK-SAME: %{{[^:]+}}: {{[^%]*}}%[[G:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.constant.none
// CHECK-NEXT: %[[G_T:.+]] = torch_c.to_builtin_tensor %[[G]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[G_T]] low[0, 0, 1, 1] high[0, 0, 1, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x2x4x4xf32> to tensor<1x2x6x6xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4x5xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x4x5xf32>) -> tensor<1x2x4x5xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_sum {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x6x6xf32>, tensor<3x2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4x5xf32>) -> tensor<1x2x4x5xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4x5xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x4x5xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4x5xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C6]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x4x5xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @stride_1(%x: !torch.vtensor<[1,2,4,5],f32>, %g: !torch.vtensor<[1,2,4,4],f32>) -> !torch.vtensor<[1,2,4,5],f32> {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %list_3_2 = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %list_1_0 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.avg_pool2d_backward %g, %x, %list_3_2, %list_1, %list_1_0, %false, %true, %none
      : !torch.vtensor<[1,2,4,4],f32>, !torch.vtensor<[1,2,4,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4,5],f32>
  return %y : !torch.vtensor<[1,2,4,5],f32>
}

// A column lies in up to 2 windows. Each share is divided by 5.
// CHECK-LABEL: @overlapping(
// CHECK-SAME: %{{[^:]+}}: {{[^%]*}}%[[G:[^:]+]]:
// CHECK-NEXT: %[[G_T:.+]] = torch_c.to_builtin_tensor %[[G]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x1x2x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[G_T]] : tensor<2x1x2x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x1x2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C5]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<2x1x2x3xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x1x2x7xf32>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x1x2x7xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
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
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[MAPPED]][%[[D0]], %[[D1]], %[[D2]], %[[MIN_2]]] : tensor<2x1x2x3xf32>
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[MIN]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[ELEMENT:.+]] = tensor.extract %[[MAPPED]][%[[D0]], %[[D1]], %[[D2]], %[[MIN]]] : tensor<2x1x2x3xf32>
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[ELEMENT]], %[[C0]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[SELECT]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[C0]], %[[ADD]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD_2]] : f32
// CHECK-NEXT: } -> tensor<2x1x2x7xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @overlapping(%x: !torch.vtensor<[2,1,2,7],f32>, %g: !torch.vtensor<[2,1,2,3],f32>) -> !torch.vtensor<[2,1,2,7],f32> {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %int5 = torch.constant.int 5
  %list_1_1_3 = torch.prim.ListConstruct %int1, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %list_1_1_2 = torch.prim.ListConstruct %int1, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %y = torch.operator "torch.aten.avg_pool3d_backward"(%g, %x, %list_1_1_3, %list_1_1_2, %list_0, %false, %true, %int5)
      : (!torch.vtensor<[2,1,2,3],f32>, !torch.vtensor<[2,1,2,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.int) -> !torch.vtensor<[2,1,2,7],f32>
  return %y : !torch.vtensor<[2,1,2,7],f32>
}

// The number of windows is checked against the input's width.
// CHECK-LABEL: @dynamic(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[G:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.constant.none
// CHECK-NEXT: %[[G_T:.+]] = torch_c.to_builtin_tensor %[[G]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[G_T]], %[[C2]] : tensor<2x3x?xf32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE_2:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<2x3x?xf32>
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[SIZE_2]], %[[C2]] : index
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[SIZE]], %[[DIV]] : index
// CHECK-NEXT: cf.assert %[[IS_EQ]], "aten.avg_pool2d_backward: the number of windows on axis 2 doesn't fit the size"
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]]) : tensor<2x3x?xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[G_T]] : tensor<2x3x?xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3x?xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C2]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<2x3x?xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE_2]]) : tensor<2x3x?xf32>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3x?xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D2]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C1]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[SIZE]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[DIV]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[D2]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0_2]] to %[[SUB]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[I]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[MAPPED]][%[[D0]], %[[D1]], %[[ADD]]] : tensor<2x3x?xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[ACC]], %[[ELEMENT]] : f32
// CHECK-NEXT:     scf.yield %[[ADD]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[C0]], %[[FOR]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<2x3x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic(%x: !torch.vtensor<[2,3,?],f32>, %g: !torch.vtensor<[2,3,?],f32>) -> !torch.vtensor<[2,3,?],f32> {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %list_1_2 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.avg_pool2d_backward %g, %x, %list_1_2, %empty, %list_0, %false, %true, %none
      : !torch.vtensor<[2,3,?],f32>, !torch.vtensor<[2,3,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,?],f32>
  return %y : !torch.vtensor<[2,3,?],f32>
}

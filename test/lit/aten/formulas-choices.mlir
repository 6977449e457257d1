// RUN: onnx-lower-opt %s --plain | torch-mlir-opt --mlir-print-local-scope | FileCheck %s --implicit-check-not=torch.aten

// Comparisons, choices and casts, as they stand in the generic after a pool.

// The comparisons are ordered, but for ne.
// CHECK-LABEL: @choices(
// CHECK-SAME: %[[V:[^:]+]]: {{[^%]*}}%[[W:[^:]+]]:
// CHECK-NEXT: %[[V_T:.+]] = torch_c.to_builtin_tensor %[[V]]
// CHECK-NEXT: %[[W_T:.+]] = torch_c.to_builtin_tensor %[[W]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<2x4xf32>) -> tensor<2x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1 + d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[V_T]], %[[WINDOW]] : tensor<2x5xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[MAX:.+]] = arith.maximumf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[MAX]] : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]], %[[W_T]] : tensor<2x4xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[IN]], %[[C0]] : f32
// CHECK-NEXT:   %[[IS_OLE:.+]] = arith.cmpf ole, %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_OGT]], %[[IS_OLE]] : i1
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[IN]], %[[MINUS_1]] : f32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[AND]], %[[IS_OLT]] : i1
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[OR]], %[[TRUE]] : i1
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[XOR]], %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT]] : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @choices(%v: !torch.vtensor<[2,5],f32>, %w: !torch.vtensor<[4],f32>) -> !torch.vtensor<[2,4],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %int-1 = torch.constant.int -1
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %p = torch.aten.max_pool1d %v, %list_2, %list_1, %list_0, %list_1, %false
      : !torch.vtensor<[2,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,4],f32>
  %a = torch.aten.gt.Scalar %p, %int0 : !torch.vtensor<[2,4],f32>, !torch.int -> !torch.vtensor<[2,4],i1>
  %b = torch.aten.le.Tensor %p, %w : !torch.vtensor<[2,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[2,4],i1>
  %c = torch.aten.logical_and %a, %b : !torch.vtensor<[2,4],i1>, !torch.vtensor<[2,4],i1> -> !torch.vtensor<[2,4],i1>
  %d = torch.aten.lt.Scalar %p, %int-1 : !torch.vtensor<[2,4],f32>, !torch.int -> !torch.vtensor<[2,4],i1>
  %e = torch.aten.logical_or %c, %d : !torch.vtensor<[2,4],i1>, !torch.vtensor<[2,4],i1> -> !torch.vtensor<[2,4],i1>
  %f = torch.aten.logical_not %e : !torch.vtensor<[2,4],i1> -> !torch.vtensor<[2,4],i1>
  %y = torch.aten.where.self %f, %p, %w
      : !torch.vtensor<[2,4],i1>, !torch.vtensor<[2,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[2,4],f32>
  return %y : !torch.vtensor<[2,4],f32>
}

// Each comparison becomes 0 or 1 in float32, which is dtype 6.
// CHECK-LABEL: @masks(
// CHECK-SAME: %[[V:[^:]+]]: {{[^%]*}}%[[W:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.constant.none
// CHECK-NEXT: %[[V_T:.+]] = torch_c.to_builtin_tensor %[[V]]
// CHECK-NEXT: %[[W_T:.+]] = torch_c.to_builtin_tensor %[[W]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<2x4xf32>) -> tensor<2x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1 + d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[V_T]], %[[WINDOW]] : tensor<2x5xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[MAX:.+]] = arith.maximumf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[MAX]] : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]], %[[W_T]] : tensor<2x4xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.125000e+00 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_OEQ]], %[[IS_UNE]] : i1
// CHECK-NEXT:   %[[IS_OGE:.+]] = arith.cmpf oge, %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[AND]], %[[IS_OGE]] : i1
// CHECK-NEXT:   %[[CAST:.+]] = arith.uitofp %[[AND_2]] : i1 to f32
// CHECK-NEXT:   linalg.yield %[[CAST]] : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @masks(%v: !torch.vtensor<[2,5],f32>, %w: !torch.vtensor<[4],f32>) -> !torch.vtensor<[2,4],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %float1.125 = torch.constant.float 1.125
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %p = torch.aten.max_pool1d %v, %list_2, %list_1, %list_0, %list_1, %false
      : !torch.vtensor<[2,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,4],f32>
  %a = torch.aten.eq.Tensor %p, %p : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],i1>
  %b = torch.aten.ne.Scalar %p, %float1.125 : !torch.vtensor<[2,4],f32>, !torch.float -> !torch.vtensor<[2,4],i1>
  %c = torch.aten.ge.Tensor %p, %w : !torch.vtensor<[2,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[2,4],i1>
  %d = torch.aten.logical_and %a, %b : !torch.vtensor<[2,4],i1>, !torch.vtensor<[2,4],i1> -> !torch.vtensor<[2,4],i1>
  %e = torch.aten.logical_and %d, %c : !torch.vtensor<[2,4],i1>, !torch.vtensor<[2,4],i1> -> !torch.vtensor<[2,4],i1>
  %y = torch.aten.to.dtype %e, %int6, %false, %false, %none
      : !torch.vtensor<[2,4],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4],f32>
  return %y : !torch.vtensor<[2,4],f32>
}

// Its parameters lie along axis 1. Without a bias, that is 0.
// CHECK-LABEL: @batch_norm(
// CHECK-SAME: %[[V:[^:]+]]: {{[^%]*}}%[[SCALE:[^:]+]]: {{[^%]*}}%[[MEAN:[^:]+]]: {{[^%]*}}%[[VARIANCE:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.constant.none
// CHECK-NEXT: %[[V_T:.+]] = torch_c.to_builtin_tensor %[[V]]
// CHECK-NEXT: %[[MEAN_T:.+]] = torch_c.to_builtin_tensor %[[MEAN]]
// CHECK-NEXT: %[[SCALE_T:.+]] = torch_c.to_builtin_tensor %[[SCALE]]
// CHECK-NEXT: %[[VARIANCE_T:.+]] = torch_c.to_builtin_tensor %[[VARIANCE]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<2x4xf32>) -> tensor<2x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1 + d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[V_T]], %[[WINDOW]] : tensor<2x5xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[MAX:.+]] = arith.maximumf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[MAX]] : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]], %[[MEAN_T]], %[[SCALE_T]], %[[VARIANCE_T]] : tensor<2x4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %[[IN_3:.+]]: f32, %[[IN_4:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4.000000e+00 : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[IN_4]], %[[C4]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[ADD]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN_3]], %[[SQRT]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SUB]], %[[DIV]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[C0]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @batch_norm(%v: !torch.vtensor<[2,5],f32>, %scale: !torch.vtensor<[4],f32>, %mean: !torch.vtensor<[4],f32>, %variance: !torch.vtensor<[4],f32>) -> !torch.vtensor<[2,4],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %none = torch.constant.none
  %float0.125 = torch.constant.float 0.125
  %float4.0 = torch.constant.float 4.0
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %p = torch.aten.max_pool1d %v, %list_2, %list_1, %list_0, %list_1, %false
      : !torch.vtensor<[2,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,4],f32>
  %y = torch.aten.batch_norm %p, %scale, %none, %mean, %variance, %false, %float0.125, %float4.0, %false
      : !torch.vtensor<[2,4],f32>, !torch.vtensor<[4],f32>, !torch.none, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[2,4],f32>
  return %y : !torch.vtensor<[2,4],f32>
}

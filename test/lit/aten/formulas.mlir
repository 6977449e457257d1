// RUN: onnx-lower-opt %s --plain | torch-mlir-opt --mlir-print-local-scope | FileCheck %s --implicit-check-not=torch.aten

// Each elementwise op's formula, as it stands in the generic after a pool.

// alpha scales the second operand, and costs nothing where it is 1.
// CHECK-LABEL: @tensors(
// CHECK-SAME: %[[V:[^:]+]]: {{[^%]*}}%[[X:[^:]+]]: {{[^%]*}}%[[W:[^:]+]]:
// CHECK-NEXT: %[[V_T:.+]] = torch_c.to_builtin_tensor %[[V]]
// CHECK-NEXT: %[[W_T:.+]] = torch_c.to_builtin_tensor %[[W]]
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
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
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]], %[[W_T]], %[[X_T]] : tensor<2x4xf32>, tensor<4xf32>, tensor<2x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %[[IN_3:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN_2]], %[[C2]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[IN]], %[[MUL]] : f32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[ADD]], %[[IN_3]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SUB]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[MUL]], %[[IN_3]] : f32
// CHECK-NEXT:   %[[MAX:.+]] = arith.maximumf %[[DIV]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[MIN:.+]] = arith.minimumf %[[MAX]], %[[IN_3]] : f32
// CHECK-NEXT:   linalg.yield %[[MIN]] : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @tensors(%v: !torch.vtensor<[2,5],f32>, %x: !torch.vtensor<[2,4],f32>, %w: !torch.vtensor<[4],f32>) -> !torch.vtensor<[2,4],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %p = torch.aten.max_pool1d %v, %list_2, %list_1, %list_0, %list_1, %false
      : !torch.vtensor<[2,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,4],f32>
  %a = torch.aten.add.Tensor %p, %w, %int2
      : !torch.vtensor<[2,4],f32>, !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[2,4],f32>
  %b = torch.aten.sub.Tensor %a, %x, %int1
      : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32>, !torch.int -> !torch.vtensor<[2,4],f32>
  %c = torch.aten.mul.Tensor %b, %w : !torch.vtensor<[2,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[2,4],f32>
  %d = torch.aten.div.Tensor %c, %x
      : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  %e = torch.aten.maximum %d, %w : !torch.vtensor<[2,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[2,4],f32>
  %f = torch.aten.minimum %e, %x : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  return %f : !torch.vtensor<[2,4],f32>
}

// rsub is other - alpha * self.
// CHECK-LABEL: @scalars(
// CHECK-SAME: %[[V:[^:]+]]:
// CHECK-NEXT: %[[V_T:.+]] = torch_c.to_builtin_tensor %[[V]]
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
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<2x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4.000000e+00 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[IN]], %[[C2]] : f32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[ADD]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SUB]], %[[C3]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[MUL]], %[[C4]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[DIV]], %[[C2]] : f32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[C1]], %[[MUL]] : f32
// CHECK-NEXT:   %[[NEG:.+]] = arith.negf %[[SUB]] : f32
// CHECK-NEXT:   linalg.yield %[[NEG]] : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @scalars(%v: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,4],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %float0.5 = torch.constant.float 0.5
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %p = torch.aten.max_pool1d %v, %list_2, %list_1, %list_0, %list_1, %false
      : !torch.vtensor<[2,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,4],f32>
  %a = torch.aten.add.Scalar %p, %int1, %int2
      : !torch.vtensor<[2,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %b = torch.aten.sub.Scalar %a, %float0.5, %int1
      : !torch.vtensor<[2,4],f32>, !torch.float, !torch.int -> !torch.vtensor<[2,4],f32>
  %c = torch.aten.mul.Scalar %b, %int3 : !torch.vtensor<[2,4],f32>, !torch.int -> !torch.vtensor<[2,4],f32>
  %d = torch.aten.div.Scalar %c, %int4 : !torch.vtensor<[2,4],f32>, !torch.int -> !torch.vtensor<[2,4],f32>
  %e = torch.aten.rsub.Scalar %d, %int1, %int2
      : !torch.vtensor<[2,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %f = torch.aten.neg %e : !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  return %f : !torch.vtensor<[2,4],f32>
}

// The argument of each root is positive.
// CHECK-LABEL: @roots(
// CHECK-SAME: %[[V:[^:]+]]:
// CHECK-NEXT: %[[V_T:.+]] = torch_c.to_builtin_tensor %[[V]]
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
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<2x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[ABSF:.+]] = math.absf %[[IN]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[ABSF]] : f32
// CHECK-NEXT:   %[[SQRT_2:.+]] = math.sqrt %[[SQRT]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[C1]], %[[SQRT_2]] : f32
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divf %[[C1]], %[[DIV]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[IN]], %[[C0]] : f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.uitofp %[[IS_OGT]] : i1 to f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[IN]], %[[C0]] : f32
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.uitofp %[[IS_OLT]] : i1 to f32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[CAST]], %[[CAST_2]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[DIV_2]], %[[SUB]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @roots(%v: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,4],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %p = torch.aten.max_pool1d %v, %list_2, %list_1, %list_0, %list_1, %false
      : !torch.vtensor<[2,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,4],f32>
  %a = torch.aten.abs %p : !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  %b = torch.aten.sqrt %a : !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  %c = torch.aten.rsqrt %b : !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  %d = torch.aten.reciprocal %c : !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  %s = torch.aten.sign %p : !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  %y = torch.aten.mul.Tensor %d, %s
      : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  return %y : !torch.vtensor<[2,4],f32>
}

// Selects, which keep a NaN.
// CHECK-LABEL: @activations(
// CHECK-SAME: %[[V:[^:]+]]:
// CHECK-NEXT: %[[V_T:.+]] = torch_c.to_builtin_tensor %[[V]]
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
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<2x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.500000e-01 : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 0.166666672 : f32
// CHECK-NEXT:   %[[CST_3:.+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[CST_4:.+]] = arith.constant -1.250000e-01 : f32
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5.000000e+00 : f32
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[IN]], %[[C0]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[MUL]], %[[IN]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SELECT]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_3]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD]], %[[C0]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[C0]], %[[ADD]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[C1]] : f32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[C1]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SELECT]], %[[SELECT_3]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[MUL]], %[[CST_4]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[CST_4]], %[[MUL]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[C5]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[C5]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[SELECT_2]], %[[C0]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[C0]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[C6]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[C6]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SELECT_2]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_3]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD]], %[[C0]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[C0]], %[[ADD]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[C1]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[C1]], %[[SELECT]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT_2]] : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @activations(%v: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,4],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %float0.25 = torch.constant.float 0.25
  %float-0.125 = torch.constant.float -0.125
  %int5 = torch.constant.int 5
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %p = torch.aten.max_pool1d %v, %list_2, %list_1, %list_0, %list_1, %false
      : !torch.vtensor<[2,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,4],f32>
  %a = torch.aten.leaky_relu %p, %float0.25 : !torch.vtensor<[2,4],f32>, !torch.float -> !torch.vtensor<[2,4],f32>
  %b = torch.aten.hardswish %a : !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  %c = torch.aten.hardtanh %b, %float-0.125, %int5
      : !torch.vtensor<[2,4],f32>, !torch.float, !torch.int -> !torch.vtensor<[2,4],f32>
  %d = torch.aten.relu6 %c : !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  %e = torch.aten.hardsigmoid %d : !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  return %e : !torch.vtensor<[2,4],f32>
}

// A bound that is None is left out.
// CHECK-LABEL: @clamps(
// CHECK-SAME: %[[V:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.constant.none
// CHECK-NEXT: %[[V_T:.+]] = torch_c.to_builtin_tensor %[[V]]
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
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<2x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[MINUS_3:.+]] = arith.constant -3.000000e+00 : f32
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -1.500000e+00 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[IN]], %[[MINUS_3]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[MINUS_3]], %[[IN]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[C2]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[C2]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[SELECT_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[CST]], %[[SELECT_2]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT]] : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @clamps(%v: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,4],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %int-3 = torch.constant.int -3
  %none = torch.constant.none
  %float-1.5 = torch.constant.float -1.5
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %p = torch.aten.max_pool1d %v, %list_2, %list_1, %list_0, %list_1, %false
      : !torch.vtensor<[2,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,4],f32>
  %a = torch.aten.clamp %p, %int-3, %none
      : !torch.vtensor<[2,4],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,4],f32>
  %b = torch.aten.clamp_max %a, %int2 : !torch.vtensor<[2,4],f32>, !torch.int -> !torch.vtensor<[2,4],f32>
  %c = torch.aten.clamp_min %b, %float-1.5 : !torch.vtensor<[2,4],f32>, !torch.float -> !torch.vtensor<[2,4],f32>
  return %c : !torch.vtensor<[2,4],f32>
}

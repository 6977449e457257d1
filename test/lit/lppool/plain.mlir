// RUN: onnx-lower-opt %s --plain | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// The ratios are cubed, and the root is math.powf with 1 / 3.
// CHECK-LABEL: @odd_p(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x7xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x7xf32>) -> tensor<1x1x7xf32>
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x7xf32>
// CHECK-NEXT: %[[INIT_2:.+]] = linalg.fill ins(%[[C1]] : f32) outs(%[[EMPTY]] : tensor<1x1x7xf32>) -> tensor<1x1x7xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[REDUCED:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x1x8xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]], %[[INIT_2]] : tensor<1x1x7xf32>, tensor<1x1x7xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32, %[[ACC_2:.+]]: f32):
// CHECK-NEXT:   %[[ABSF:.+]] = math.absf %[[IN]] : f32
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[ABSF]], %[[ABSF]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_UNE]], %[[ABSF]], %[[C1]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC]], %[[ABSF]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[ACC]], %[[ABSF]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ACC]], %[[ABSF]] : f32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_OLT]], %[[ACC]], %[[ABSF]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[SELECT_3]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[DIV]], %[[C1]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_OLT]], %[[DIV]], %[[C1]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SELECT_3]], %[[SELECT_3]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[SELECT_3]] : f32
// CHECK-NEXT:   %[[IS_OGE:.+]] = arith.cmpf oge, %[[ACC]], %[[ABSF]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SELECT]], %[[MUL_2]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC_2]], %[[MUL]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ACC_2]], %[[MUL_2]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[SELECT]], %[[MUL]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OGE]], %[[ADD]], %[[ADD_2]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT_2]], %[[SELECT]] : f32, f32
// CHECK-NEXT: } -> (tensor<1x1x7xf32>, tensor<1x1x7xf32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x7xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]]#0, %[[REDUCED]]#1 : tensor<1x1x7xf32>, tensor<1x1x7xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x7xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.333333343 : f32
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[IN_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[POWF]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<1x1x7xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @odd_p(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.p = 3 : si64}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,7],f32>
  return %y : !torch.vtensor<[1,1,7],f32>
}

// In opset 1, p may be a fraction.
// CHECK-LABEL: @fractional_p(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x6xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x6xf32>) -> tensor<1x1x6xf32>
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x6xf32>
// CHECK-NEXT: %[[INIT_2:.+]] = linalg.fill ins(%[[C1]] : f32) outs(%[[EMPTY]] : tensor<1x1x6xf32>) -> tensor<1x1x6xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[REDUCED:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x1x8xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]], %[[INIT_2]] : tensor<1x1x6xf32>, tensor<1x1x6xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32, %[[ACC_2:.+]]: f32):
// CHECK-NEXT:   %[[ABSF:.+]] = math.absf %[[IN]] : f32
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[ABSF]], %[[ABSF]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_UNE]], %[[ABSF]], %[[C1]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC]], %[[ABSF]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[ACC]], %[[ABSF]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ACC]], %[[ABSF]] : f32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_OLT]], %[[ACC]], %[[ABSF]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[SELECT_3]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[DIV]], %[[C1]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_OLT]], %[[DIV]], %[[C1]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.500000e+00 : f32
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[SELECT_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[IS_OGE:.+]] = arith.cmpf oge, %[[ACC]], %[[ABSF]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SELECT]], %[[POWF]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC_2]], %[[MUL]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ACC_2]], %[[POWF]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[SELECT]], %[[MUL]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OGE]], %[[ADD]], %[[ADD_2]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT_2]], %[[SELECT]] : f32, f32
// CHECK-NEXT: } -> (tensor<1x1x6xf32>, tensor<1x1x6xf32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x6xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]]#0, %[[REDUCED]]#1 : tensor<1x1x6xf32>, tensor<1x1x6xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x6xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.666666686 : f32
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[IN_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[POWF]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<1x1x6xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @fractional_p(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,6],f32>
    attributes {torch.onnx_meta.opset_version = 1 : si64} {
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.p = 1.5 : f32}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,6],f32>
  return %y : !torch.vtensor<[1,1,6],f32>
}

// The root multiplies the sum's error by 1 / p = 64, so it is taken in float64.
// CHECK-LABEL: @tiny_p(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x8xf64>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x1x8xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x8xf64>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f64):
// CHECK-NEXT:   %[[EXT:.+]] = arith.extf %[[IN]] : f32 to f64
// CHECK-NEXT:   %[[ABSF:.+]] = math.absf %[[EXT]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.562500e-02 : f64
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[ABSF]], %[[CST]] : f64
// CHECK-NEXT:   linalg.yield %[[POWF]] : f64
// CHECK-NEXT: } -> tensor<1x1x8xf64>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f64
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x7xf64>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f64) outs(%[[EMPTY]] : tensor<1x1x7xf64>) -> tensor<1x1x7xf64>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf64>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[MAPPED]], %[[WINDOW]] : tensor<1x1x8xf64>, tensor<2xf64>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x7xf64>) -> tensor<1x1x7xf64>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x7xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x1x7xf64>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x7xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f64, %{{.+}}: f32):
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[IN]] : f64
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[MUL]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[MUL_2]], %[[MUL_2]] : f64
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[MUL]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[MUL_2]], %[[MUL_2]] : f64
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[MUL]] : f64
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.truncf %[[MUL_2]] : f64 to f32
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : f32
// CHECK-NEXT: } -> tensor<1x1x7xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @tiny_p(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,7],f32>
    attributes {torch.onnx_meta.opset_version = 1 : si64} {
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.p = 0.015625 : f32}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,7],f32>
  return %y : !torch.vtensor<[1,1,7],f32>
}

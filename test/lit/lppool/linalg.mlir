// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// The squares are summed as they are, and scaled up and down. One sum is in range. Padding is 0.
// CHECK-LABEL: @scaled(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1, 2] high[0, 0, 0, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x2x7x9xf32> to tensor<1x2x8x12xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3x9xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x3x9xf32>) -> tensor<1x2x3x9xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3x9xf32>
// CHECK-NEXT: %[[INIT_2:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x3x9xf32>) -> tensor<1x2x3x9xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3x9xf32>
// CHECK-NEXT: %[[INIT_3:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x3x9xf32>) -> tensor<1x2x3x9xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x2xf32>
// CHECK-NEXT: %[[REDUCED:.+]]:3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d4, d3 + d5 * 3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x8x12xf32>, tensor<3x2xf32>)
// CHECK-SAME:     outs(%[[INIT]], %[[INIT_2]], %[[INIT_3]] : tensor<1x2x3x9xf32>, tensor<1x2x3x9xf32>, tensor<1x2x3x9xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32, %[[ACC_2:.+]]: f32, %[[ACC_3:.+]]: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.23794004E+27 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8.07793567E-28 : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[MUL_4:.+]] = arith.mulf %[[MUL]], %[[MUL]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[MUL_2]], %[[MUL_2]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC]], %[[MUL_3]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[ACC_2]], %[[MUL_4]] : f32
// CHECK-NEXT:   %[[ADD_3:.+]] = arith.addf %[[ACC_3]], %[[MUL]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]], %[[ADD_2]], %[[ADD_3]] : f32, f32, f32
// CHECK-NEXT: } -> (tensor<1x2x3x9xf32>, tensor<1x2x3x9xf32>, tensor<1x2x3x9xf32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3x9xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]]#0, %[[REDUCED]]#1, %[[REDUCED]]#2 : tensor<1x2x3x9xf32>, tensor<1x2x3x9xf32>, tensor<1x2x3x9xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x3x9xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %[[IN_3:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8.07793567E-28 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[INF]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[IN_3]], %[[IN]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[IN_2]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.23794004E+27 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[CST]], %[[C1]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8.07793567E-28 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[CST]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SQRT]], %[[SELECT_2]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<1x2x3x9xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @scaled(%x: !torch.vtensor<[1,2,7,9],f32>) -> !torch.vtensor<[1,2,3,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 2 : si64], torch.onnx.strides = [2 : si64, 1 : si64], torch.onnx.dilations = [1 : si64, 3 : si64], torch.onnx.pads = [1 : si64, 2 : si64, 0 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,7,9],f32>) -> !torch.vtensor<[1,2,3,9],f32>
  return %y : !torch.vtensor<[1,2,3,9],f32>
}

// p = 1 is a named sum of absolute values. ceil_mode adds a window, and so 1 pad.
// CHECK-LABEL: @p_1(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x8xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x8xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[ABSF:.+]] = math.absf %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[ABSF]] : f32
// CHECK-NEXT: } -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[MAPPED]] low[0, 0, 0] high[0, 0, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x2x8xf32> to tensor<1x2x9xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x9xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   linalg.yield %[[IN]] : f32
// CHECK-NEXT: } -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @p_1(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.p = 1 : si64, torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,4],f32>
  return %y : !torch.vtensor<[1,2,4],f32>
}

// In opset 1, p is a float. Below 1 no power leaves the range: this is (sum of sqrt |x|) ** 2.
// CHECK-LABEL: @p_half(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x8xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x1x8xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x8xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[ABSF:.+]] = math.absf %[[IN]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[ABSF]] : f32
// CHECK-NEXT:   linalg.yield %[[SQRT]] : f32
// CHECK-NEXT: } -> tensor<1x1x8xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x6xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x6xf32>) -> tensor<1x1x6xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[MAPPED]], %[[WINDOW]] : tensor<1x1x8xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x6xf32>) -> tensor<1x1x6xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x6xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x1x6xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x6xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<1x1x6xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @p_half(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,6],f32>
    attributes {torch.onnx_meta.opset_version = 1 : si64} {
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.p = 0.5 : f32}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,6],f32>
  return %y : !torch.vtensor<[1,1,6],f32>
}

// A global norm of float16 is computed in float32.
// CHECK-LABEL: @global(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[INIT_2:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[INIT_3:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: %[[REDUCED:.+]]:3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<2x3x4x5xf16>)
// CHECK-SAME:     outs(%[[INIT]], %[[INIT_2]], %[[INIT_3]] : tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f16, %[[ACC:.+]]: f32, %[[ACC_2:.+]]: f32, %[[ACC_3:.+]]: f32):
// CHECK-NEXT:   %[[EXT:.+]] = arith.extf %[[IN]] : f16 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.23794004E+27 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[EXT]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8.07793567E-28 : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[EXT]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[EXT]], %[[EXT]] : f32
// CHECK-NEXT:   %[[MUL_4:.+]] = arith.mulf %[[MUL]], %[[MUL]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[MUL_2]], %[[MUL_2]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC]], %[[MUL_3]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[ACC_2]], %[[MUL_4]] : f32
// CHECK-NEXT:   %[[ADD_3:.+]] = arith.addf %[[ACC_3]], %[[MUL]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]], %[[ADD_2]], %[[ADD_3]] : f32, f32, f32
// CHECK-NEXT: } -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x1x1xf16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]]#0, %[[REDUCED]]#1, %[[REDUCED]]#2 : tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3x1x1xf16>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %[[IN_3:.+]]: f32, %{{.+}}: f16):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8.07793567E-28 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[INF]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[IN_3]], %[[IN]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[IN_2]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.23794004E+27 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[CST]], %[[C1]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8.07793567E-28 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[CST]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SQRT]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.truncf %[[MUL]] : f32 to f16
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : f16
// CHECK-NEXT: } -> tensor<2x3x1x1xf16>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @global(%x: !torch.vtensor<[2,3,4,5],f16>) -> !torch.vtensor<[2,3,1,1],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalLpPool"(%x)
      : (!torch.vtensor<[2,3,4,5],f16>) -> !torch.vtensor<[2,3,1,1],f16>
  return %y : !torch.vtensor<[2,3,1,1],f16>
}

// 16 * 17 terms take a reduction for each axis. The second merges the states of the first.
// CHECK-LABEL: @long_sum_by_axis(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x16xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x16xf32>) -> tensor<1x2x16xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x16xf32>
// CHECK-NEXT: %[[INIT_2:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x16xf32>) -> tensor<1x2x16xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x16xf32>
// CHECK-NEXT: %[[INIT_3:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x16xf32>) -> tensor<1x2x16xf32>
// CHECK-NEXT: %[[REDUCED:.+]]:3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x16x17xf32>)
// CHECK-SAME:     outs(%[[INIT]], %[[INIT_2]], %[[INIT_3]] : tensor<1x2x16xf32>, tensor<1x2x16xf32>, tensor<1x2x16xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[ACC:.+]]: f32, %[[ACC_2:.+]]: f32, %[[ACC_3:.+]]: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.23794004E+27 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8.07793567E-28 : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[MUL_4:.+]] = arith.mulf %[[MUL]], %[[MUL]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[MUL_2]], %[[MUL_2]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC]], %[[MUL_3]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[ACC_2]], %[[MUL_4]] : f32
// CHECK-NEXT:   %[[ADD_3:.+]] = arith.addf %[[ACC_3]], %[[MUL]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]], %[[ADD_2]], %[[ADD_3]] : f32, f32, f32
// CHECK-NEXT: } -> (tensor<1x2x16xf32>, tensor<1x2x16xf32>, tensor<1x2x16xf32>)
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2xf32>) -> tensor<1x2xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2xf32>
// CHECK-NEXT: %[[INIT_2:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2xf32>) -> tensor<1x2xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2xf32>
// CHECK-NEXT: %[[INIT_3:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2xf32>) -> tensor<1x2xf32>
// CHECK-NEXT: %[[REDUCED_2:.+]]:3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[REDUCED]]#0, %[[REDUCED]]#1, %[[REDUCED]]#2 : tensor<1x2x16xf32>, tensor<1x2x16xf32>, tensor<1x2x16xf32>)
// CHECK-SAME:     outs(%[[INIT]], %[[INIT_2]], %[[INIT_3]] : tensor<1x2xf32>, tensor<1x2xf32>, tensor<1x2xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %[[IN_3:.+]]: f32, %[[ACC:.+]]: f32, %[[ACC_2:.+]]: f32, %[[ACC_3:.+]]: f32):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[ACC_2]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[ADD_3:.+]] = arith.addf %[[ACC_3]], %[[IN_3]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]], %[[ADD_2]], %[[ADD_3]] : f32, f32, f32
// CHECK-NEXT: } -> (tensor<1x2xf32>, tensor<1x2xf32>, tensor<1x2xf32>)
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1x1xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED_2]]#0, %[[REDUCED_2]]#1, %[[REDUCED_2]]#2 : tensor<1x2xf32>, tensor<1x2xf32>, tensor<1x2xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x1x1xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %[[IN_3:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8.07793567E-28 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[INF]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[IN_3]], %[[IN]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[IN_2]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.23794004E+27 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[CST]], %[[C1]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8.07793567E-28 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[CST]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SQRT]], %[[SELECT_2]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<1x2x1x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @long_sum_by_axis(%x: !torch.vtensor<[1,2,16,17],f32>) -> !torch.vtensor<[1,2,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalLpPool"(%x)
      : (!torch.vtensor<[1,2,16,17],f32>) -> !torch.vtensor<[1,2,1,1],f32>
  return %y : !torch.vtensor<[1,2,1,1],f32>
}

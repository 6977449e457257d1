// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// A window of 4 reaches one channel down and two up. alpha / size = 0.5 is one constant.
// CHECK-LABEL: @even_size(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x5x3x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<2x5x3x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x5x3x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<2x5x3x4xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[MAPPED]] low[0, 1, 0, 0] high[0, 2, 0, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<2x5x3x4xf32> to tensor<2x8x3x4xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x5x3x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<2x5x3x4xf32>) -> tensor<2x5x3x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<4x1xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nhwc_sum {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<2x8x3x4xf32>, tensor<4x1xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x5x3x4xf32>) -> tensor<2x5x3x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x5x3x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]], %[[X_T]] : tensor<2x5x3x4xf32>, tensor<2x5x3x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x5x3x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[C3]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN_2]], %[[ADD]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<2x5x3x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @even_size(%x: !torch.vtensor<[2,5,3,4],f32>) -> !torch.vtensor<[2,5,3,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.LRN"(%x) {torch.onnx.size = 4 : si64, torch.onnx.alpha = 2.0 : f32, torch.onnx.beta = 1.0 : f32, torch.onnx.bias = 3.0 : f32}
      : (!torch.vtensor<[2,5,3,4],f32>) -> !torch.vtensor<[2,5,3,4],f32>
  return %y : !torch.vtensor<[2,5,3,4],f32>
}

// float16 is squared in float32. The defaults are alpha = 1e-4, bias = 1 and beta = 0.75, two roots.
// CHECK-LABEL: @defaults(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x6xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<2x6xf16>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x6xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f16, %{{.+}}: f32):
// CHECK-NEXT:   %[[EXT:.+]] = arith.extf %[[IN]] : f16 to f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[EXT]], %[[EXT]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<2x6xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[MAPPED]] low[0, 1] high[0, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<2x6xf32> to tensor<2x8xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x6xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<2x6xf32>) -> tensor<2x6xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1 + d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<2x8xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x6xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<2x6xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x6xf16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]], %[[X_T]] : tensor<2x6xf32>, tensor<2x6xf16>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x6xf16>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f16, %{{.+}}: f16):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 3.33333337E-5 : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[EXT:.+]] = arith.extf %[[IN_2]] : f16 to f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ADD]], %[[NEG_INF]] : f32
// CHECK-NEXT:   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[ADD]], %[[C0]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[ADD]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ_2]], %[[C0]], %[[SQRT]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OEQ]], %[[INF]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[SQRT]], %[[C0]] : f32
// CHECK-NEXT:   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[SQRT]], %[[INF]] : f32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[IS_OEQ_2]] : i1
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[ADD]], %[[SQRT]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR]], %[[SQRT]], %[[DIV]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[EXT]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.truncf %[[DIV]] : f32 to f16
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : f16
// CHECK-NEXT: } -> tensor<2x6xf16>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @defaults(%x: !torch.vtensor<[2,6],f16>) -> !torch.vtensor<[2,6],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.LRN"(%x) {torch.onnx.size = 3 : si64}
      : (!torch.vtensor<[2,6],f16>) -> !torch.vtensor<[2,6],f16>
  return %y : !torch.vtensor<[2,6],f16>
}

// The pads keep the number of channels, whatever it is.
// CHECK-LABEL: @dynamic(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C1]] : tensor<1x?x3xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]]) : tensor<1x?x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x?x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x?x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<1x?x3xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[MAPPED]] low[0, 2, 0] high[0, 2, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x?x3xf32> to tensor<1x?x3xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]]) : tensor<1x?x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x?x3xf32>) -> tensor<1x?x3xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<5xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nwc_sum {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x?x3xf32>, tensor<5xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x?x3xf32>) -> tensor<1x?x3xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]]) : tensor<1x?x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]], %[[X_T]] : tensor<1x?x3xf32>, tensor<1x?x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x?x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.500000e-01 : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[ADD]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN_2]], %[[MUL]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x?x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic(%x: !torch.vtensor<[1,?,3],f32>) -> !torch.vtensor<[1,?,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.LRN"(%x) {torch.onnx.size = 5 : si64, torch.onnx.alpha = 1.25 : f32, torch.onnx.beta = 2.0 : f32}
      : (!torch.vtensor<[1,?,3],f32>) -> !torch.vtensor<[1,?,3],f32>
  return %y : !torch.vtensor<[1,?,3],f32>
}

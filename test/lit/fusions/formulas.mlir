// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// Each elementwise operator's formula, as it stands in the generic after a pool.

// Relu, LeakyRelu and Clip are selects, which keep a NaN.
// CHECK-LABEL: @activations(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[LOW:[^:]+]]: {{[^%]*}}%[[HIGH:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[LOW_T:.+]] = torch_c.to_builtin_tensor %[[LOW]]
// CHECK-NEXT: %[[HIGH_T:.+]] = torch_c.to_builtin_tensor %[[HIGH]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x5xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> ()>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> ()>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]], %[[LOW_T]], %[[HIGH_T]] : tensor<1x2x4xf32>, tensor<f32>, tensor<f32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %[[IN_3:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.00999999977 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[IN]], %[[C0]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[MUL]], %[[IN]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[SELECT]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[IN_2]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[IN_3]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[IN_3]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[IS_OLE:.+]] = arith.cmpf ole, %[[SELECT]], %[[C0]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLE]], %[[C0]], %[[SELECT]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT_2]] : f32
// CHECK-NEXT: } -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @activations(%x: !torch.vtensor<[1,2,5],f32>, %low: !torch.vtensor<[],f32>, %high: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,4],f32>
  %b = torch.operator "onnx.LeakyRelu"(%a)
      : (!torch.vtensor<[1,2,4],f32>) -> !torch.vtensor<[1,2,4],f32>
  %c = torch.operator "onnx.Clip"(%b, %low, %high)
      : (!torch.vtensor<[1,2,4],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,4],f32>
  %y = torch.operator "onnx.Relu"(%c)
      : (!torch.vtensor<[1,2,4],f32>) -> !torch.vtensor<[1,2,4],f32>
  return %y : !torch.vtensor<[1,2,4],f32>
}

// HardSigmoid's defaults are 0.2 * x + 0.5, and HardSwish has 1 / 6 in place of 0.2.
// CHECK-LABEL: @hard(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x5xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.166666672 : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[CST_3:.+]] = arith.constant 2.000000e-01 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD]], %[[C0]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[C0]], %[[ADD]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[C1]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[C1]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[CST_3]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD]], %[[C0]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[C0]], %[[ADD]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[C1]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[C1]], %[[SELECT]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT_2]] : f32
// CHECK-NEXT: } -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @hard(%x: !torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,4],f32>
  %b = torch.operator "onnx.HardSwish"(%a)
      : (!torch.vtensor<[1,2,4],f32>) -> !torch.vtensor<[1,2,4],f32>
  %y = torch.operator "onnx.HardSigmoid"(%b)
      : (!torch.vtensor<[1,2,4],f32>) -> !torch.vtensor<[1,2,4],f32>
  return %y : !torch.vtensor<[1,2,4],f32>
}

// Below opset 11, Clip's bounds are attributes.
// CHECK-LABEL: @old_clip(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x5xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -5.000000e-01 : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 1.500000e+00 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[CST]], %[[IN]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[CST_2]], %[[SELECT]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT_2]] : f32
// CHECK-NEXT: } -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @old_clip(%x: !torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,4],f32>
    attributes {torch.onnx_meta.opset_version = 10 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,4],f32>
  %y = torch.operator "onnx.Clip"(%a) {torch.onnx.min = -0.5 : f32, torch.onnx.max = 1.5 : f32}
      : (!torch.vtensor<[1,2,4],f32>) -> !torch.vtensor<[1,2,4],f32>
  return %y : !torch.vtensor<[1,2,4],f32>
}

// The order of operands is kept, on either side of the pool's result.
// CHECK-LABEL: @arithmetic(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[Z:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[Z_T:.+]] = torch_c.to_builtin_tensor %[[Z]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x5xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]], %[[Z_T]] : tensor<1x2x4xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[IN_2]], %[[IN]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[SUB]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divf %[[C1]], %[[DIV]] : f32
// CHECK-NEXT:   %[[MIN:.+]] = arith.minimumf %[[DIV_2]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MIN]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[IN]] : f32
// CHECK-NEXT:   %[[MAX:.+]] = arith.maximumf %[[ADD_2]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[MAX]], %[[C0]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[MAX]], %[[C0]] : f32
// CHECK-NEXT:   %[[ABSF:.+]] = math.absf %[[MAX]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[MINUS_1]], %[[ABSF]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[C1]], %[[SELECT]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT_2]] : f32
// CHECK-NEXT: } -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @arithmetic(%x: !torch.vtensor<[1,2,5],f32>, %z: !torch.vtensor<[4],f32>) -> !torch.vtensor<[1,2,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,4],f32>
  %b = torch.operator "onnx.Sub"(%z, %a)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[1,2,4],f32>) -> !torch.vtensor<[1,2,4],f32>
  %c = torch.operator "onnx.Div"(%b, %z)
      : (!torch.vtensor<[1,2,4],f32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[1,2,4],f32>
  %d = torch.operator "onnx.Reciprocal"(%c)
      : (!torch.vtensor<[1,2,4],f32>) -> !torch.vtensor<[1,2,4],f32>
  %e = torch.operator "onnx.Min"(%d, %z)
      : (!torch.vtensor<[1,2,4],f32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[1,2,4],f32>
  %f = torch.operator "onnx.Sum"(%e, %z, %a)
      : (!torch.vtensor<[1,2,4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[1,2,4],f32>) -> !torch.vtensor<[1,2,4],f32>
  %g = torch.operator "onnx.Max"(%f, %z)
      : (!torch.vtensor<[1,2,4],f32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[1,2,4],f32>
  %y = torch.operator "onnx.Sign"(%g)
      : (!torch.vtensor<[1,2,4],f32>) -> !torch.vtensor<[1,2,4],f32>
  return %y : !torch.vtensor<[1,2,4],f32>
}

// Comparisons and logic stay inside, as long as no bool is written.
// CHECK-LABEL: @logic(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[Z:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[Z_T:.+]] = torch_c.to_builtin_tensor %[[Z]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x5xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]], %[[Z_T]] : tensor<1x2x4xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IS_OGT]], %[[TRUE]] : i1
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[XOR]], %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT]] : f32
// CHECK-NEXT: } -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @logic(%x: !torch.vtensor<[1,2,5],f32>, %z: !torch.vtensor<[4],f32>) -> !torch.vtensor<[1,2,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,4],f32>
  %b = torch.operator "onnx.Greater"(%a, %z)
      : (!torch.vtensor<[1,2,4],f32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[1,2,4],i1>
  %c = torch.operator "onnx.Not"(%b)
      : (!torch.vtensor<[1,2,4],i1>) -> !torch.vtensor<[1,2,4],i1>
  %y = torch.operator "onnx.Where"(%c, %a, %z)
      : (!torch.vtensor<[1,2,4],i1>, !torch.vtensor<[1,2,4],f32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[1,2,4],f32>
  return %y : !torch.vtensor<[1,2,4],f32>
}

// (x - mean) * (scale / sqrt(variance + 1e-5)) + bias, with the parameters along the channels.
// CHECK-LABEL: @batch_normalization(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[SCALE:[^:]+]]: {{[^%]*}}%[[BIAS:[^:]+]]: {{[^%]*}}%[[MEAN:[^:]+]]: {{[^%]*}}%[[VARIANCE:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[MEAN_T:.+]] = torch_c.to_builtin_tensor %[[MEAN]]
// CHECK-NEXT: %[[SCALE_T:.+]] = torch_c.to_builtin_tensor %[[SCALE]]
// CHECK-NEXT: %[[VARIANCE_T:.+]] = torch_c.to_builtin_tensor %[[VARIANCE]]
// CHECK-NEXT: %[[BIAS_T:.+]] = torch_c.to_builtin_tensor %[[BIAS]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x5xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]], %[[MEAN_T]], %[[SCALE_T]], %[[VARIANCE_T]], %[[BIAS_T]] : tensor<1x2x4xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %[[IN_3:.+]]: f32, %[[IN_4:.+]]: f32, %[[IN_5:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 9.99999974E-6 : f32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[IN_4]], %[[CST]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[ADD]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN_3]], %[[SQRT]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SUB]], %[[DIV]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[IN_5]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<1x2x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @batch_normalization(%x: !torch.vtensor<[1,2,5],f32>, %scale: !torch.vtensor<[2],f32>, %bias: !torch.vtensor<[2],f32>, %mean: !torch.vtensor<[2],f32>, %variance: !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,4],f32>
  %y = torch.operator "onnx.BatchNormalization"(%a, %scale, %bias, %mean, %variance)
      : (!torch.vtensor<[1,2,4],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,4],f32>
  return %y : !torch.vtensor<[1,2,4],f32>
}

// Integers keep their sign through the formula.
// CHECK-LABEL: @integers(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[Z:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[Z_T:.+]] = torch_c.to_builtin_tensor %[[Z]]
// CHECK-NEXT: %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xi8>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[MINUS_128]] : i8) outs(%[[EMPTY]] : tensor<1x2x4xi8>) -> tensor<1x2x4xi8>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xi8>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x5xi8>, tensor<2xi8>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4xi8>) -> tensor<1x2x4xi8>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xi32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]], %[[Z_T]] : tensor<1x2x4xi8>, tensor<4xi8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %[[IN_2:.+]]: i8, %{{.+}}: i32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT:   %[[ABSI:.+]] = math.absi %[[IN]] : i8
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[ABSI]] : i8
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[IN_2]] : i8
// CHECK-NEXT:   %[[EXT:.+]] = arith.extsi %[[MAX]] : i8 to i32
// CHECK-NEXT:   linalg.yield %[[EXT]] : i32
// CHECK-NEXT: } -> tensor<1x2x4xi32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @integers(%x: !torch.vtensor<[1,2,5],si8>, %z: !torch.vtensor<[4],si8>) -> !torch.vtensor<[1,2,4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,5],si8>) -> !torch.vtensor<[1,2,4],si8>
  %b = torch.operator "onnx.Abs"(%a)
      : (!torch.vtensor<[1,2,4],si8>) -> !torch.vtensor<[1,2,4],si8>
  %c = torch.operator "onnx.Neg"(%b)
      : (!torch.vtensor<[1,2,4],si8>) -> !torch.vtensor<[1,2,4],si8>
  %d = torch.operator "onnx.Max"(%c, %z)
      : (!torch.vtensor<[1,2,4],si8>, !torch.vtensor<[4],si8>) -> !torch.vtensor<[1,2,4],si8>
  %y = torch.operator "onnx.Cast"(%d) {torch.onnx.to = 6 : si64}
      : (!torch.vtensor<[1,2,4],si8>) -> !torch.vtensor<[1,2,4],si32>
  return %y : !torch.vtensor<[1,2,4],si32>
}

// A norm of norms over tiles, and PyTorch's LPPool: a power, an average and a root.
// CHECK-LABEL: @lp_pool(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<2.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x6xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x6xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x6xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<1x2x6xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[MAPPED]], %[[WINDOW]] : tensor<1x2x6xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C2]] : f32
// CHECK-NEXT:   %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[DIV]], %[[NEG_INF]] : f32
// CHECK-NEXT:   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[DIV]], %[[C0]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[DIV]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ_2]], %[[C0]], %[[SQRT]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OEQ]], %[[INF]], %[[SELECT]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT_2]] : f32
// CHECK-NEXT: } -> tensor<1x2x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @lp_pool(%x: !torch.vtensor<[1,2,6],f32>) -> !torch.vtensor<[1,2,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %q = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Pow"(%x, %p)
      : (!torch.vtensor<[1,2,6],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,6],f32>
  %b = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,6],f32>) -> !torch.vtensor<[1,2,3],f32>
  %y = torch.operator "onnx.Pow"(%b, %q)
      : (!torch.vtensor<[1,2,3],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,3],f32>
  return %y : !torch.vtensor<[1,2,3],f32>
}

// The two scales become one factor of 0.5 / 0.125.
// CHECK-LABEL: @requantized(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<1.250000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<7> : tensor<ui8>) : !torch.vtensor<[],ui8>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x6xi16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x6xi8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x6xi16>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %{{.+}}: i16):
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : i16
// CHECK-NEXT:   %[[EXT:.+]] = arith.extui %[[IN]] : i8 to i16
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[EXT]], %[[C3]] : i16
// CHECK-NEXT:   linalg.yield %[[SUB]] : i16
// CHECK-NEXT: } -> tensor<1x2x6xi16>
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[MAPPED]] {{\[\[}}0, 1, 2]] : tensor<1x2x6xi16> into tensor<12xi16>
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT: %[[SHAPE:.+]] = tensor.from_elements %[[C1]], %[[C2]], %[[C6]] : tensor<3xindex>
// CHECK-NEXT: %[[RESHAPE:.+]] = tensor.reshape %[[COLLAPSE]](%[[SHAPE]]) : (tensor<12xi16>, tensor<3xindex>) -> tensor<1x2x6xi16>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i16
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2xi16>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i16) outs(%[[EMPTY]] : tensor<1x2x2xi16>) -> tensor<1x2x2xi16>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xi16>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<3> : vector<1xi64>}
// CHECK-SAME:     ins(%[[RESHAPE]], %[[WINDOW]] : tensor<1x2x6xi16>, tensor<3xi16>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x2xi16>) -> tensor<1x2x2xi16>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2xi8>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x2xi16>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x2xi8>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i16, %{{.+}}: i8):
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[IN]] : i16 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.333333343 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST]], %[[CST]] : f32
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4.000000e+00 : f32
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : i32
// CHECK-NEXT:   %[[MINUS_7:.+]] = arith.constant -7.000000e+00 : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.480000e+02 : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 0x4B400000 : f32
// CHECK-NEXT:   %[[CST_3:.+]] = arith.constant 1262485504 : i32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[C4]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[MUL_2]], %[[MINUS_7]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[MUL_2]], %[[MINUS_7]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[SELECT]], %[[CST]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[SELECT]], %[[CST]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[SELECT_2]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[CST_3]] : i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C7]] : i32
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.trunci %[[ADD]] : i32 to i8
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : i8
// CHECK-NEXT: } -> tensor<1x2x2xi8>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @requantized(%x: !torch.vtensor<[1,2,6],ui8>) -> !torch.vtensor<[1,2,2],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %scale = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %zero = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %finer = torch.vtensor.literal(dense<0.125> : tensor<f32>) : !torch.vtensor<[],f32>
  %other = torch.vtensor.literal(dense<7> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %d = torch.operator "onnx.DequantizeLinear"(%x, %scale, %zero)
      : (!torch.vtensor<[1,2,6],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,6],f32>
  %a = torch.operator "onnx.AveragePool"(%d) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [3 : si64]}
      : (!torch.vtensor<[1,2,6],f32>) -> !torch.vtensor<[1,2,2],f32>
  %y = torch.operator "onnx.QuantizeLinear"(%a, %finer, %other)
      : (!torch.vtensor<[1,2,2],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,2],ui8>
  return %y : !torch.vtensor<[1,2,2],ui8>
}

// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// With count_include_pad every window has 3 * 4 = 12 taps.
// CHECK-LABEL: @include_pad(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1, 3] high[0, 0, 1, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<2x3x7x9xf32> to tensor<2x3x9x12xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x4x9xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<2x3x4x9xf32>) -> tensor<2x3x4x9xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x4xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_sum {dilations = dense<1> : vector<2xi64>, strides = dense<[2, 1]> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<2x3x9x12xf32>, tensor<3x4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x3x4x9xf32>) -> tensor<2x3x4x9xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x4x9xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<2x3x4x9xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3x4x9xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.200000e+01 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<2x3x4x9xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @include_pad(%x: !torch.vtensor<[2,3,7,9],f32>) -> !torch.vtensor<[2,3,4,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64, 4 : si64], torch.onnx.strides = [2 : si64, 1 : si64], torch.onnx.pads = [1 : si64, 3 : si64, 1 : si64, 0 : si64], torch.onnx.count_include_pad = 1 : si64}
      : (!torch.vtensor<[2,3,7,9],f32>) -> !torch.vtensor<[2,3,4,9],f32>
  return %y : !torch.vtensor<[2,3,4,9],f32>
}

// Without it, each axis counts its taps in [0, 7) and [0, 9), from 2 * row - 1 and from column - 3.
// CHECK-LABEL: @exclude_pad(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1, 3] high[0, 0, 1, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x2x7x9xf32> to tensor<1x2x9x12xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4x9xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x4x9xf32>) -> tensor<1x2x4x9xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x4xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_sum {dilations = dense<1> : vector<2xi64>, strides = dense<[2, 1]> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x9x12xf32>, tensor<3x4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4x9xf32>) -> tensor<1x2x4x9xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4x9xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x4x9xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4x9xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C7]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[D3]], %[[C3]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C4]] : index
// CHECK-NEXT:   %[[C9:.+]] = arith.constant 9 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C9]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX_2]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX_3:.+]] = arith.maxsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX_3]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[MAX_2]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i64
// CHECK-NEXT:   %[[CAST_3:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST_2]], %[[CAST_3]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[MUL]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x4x9xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @exclude_pad(%x: !torch.vtensor<[1,2,7,9],f32>) -> !torch.vtensor<[1,2,4,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64, 4 : si64], torch.onnx.strides = [2 : si64, 1 : si64], torch.onnx.pads = [1 : si64, 3 : si64, 2 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,7,9],f32>) -> !torch.vtensor<[1,2,4,9],f32>
  return %y : !torch.vtensor<[1,2,4,9],f32>
}

// Only the padded axis is counted, in steps of its dilation. The other always has 2 taps.
// CHECK-LABEL: @dilated(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 0, 1] high[0, 0, 0, 2] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x1x5x9xf32> to tensor<1x1x5x12xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x2x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x2x8xf32>) -> tensor<1x1x2x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_sum {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<1> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x5x12xf32>, tensor<2x3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x2x8xf32>) -> tensor<1x1x2x8xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x2x8xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x1x2x8xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x2x8xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[D3:.+]] = linalg.index 3 : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[D3]], %[[C1]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[C9:.+]] = arith.constant 9 : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[C9]], %[[SUB]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C3]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[DIV_2]], %[[C3]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN_2]], %[[MIN]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[C2]], %[[CAST_2]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[MUL]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x1x2x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dilated(%x: !torch.vtensor<[1,1,5,9],f32>) -> !torch.vtensor<[1,1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.dilations = [3 : si64, 2 : si64], torch.onnx.pads = [0 : si64, 1 : si64, 0 : si64, 2 : si64]}
      : (!torch.vtensor<[1,1,5,9],f32>) -> !torch.vtensor<[1,1,2,8],f32>
  return %y : !torch.vtensor<[1,1,2,8],f32>
}

// ceil_mode's overhang is not padding: even with count_include_pad, only taps in [-1, 7) count.
// CHECK-LABEL: @overhang(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1] high[0, 0, 2] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x1x6xf32> to tensor<1x1x9xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x4xf32>) -> tensor<1x1x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x9xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x4xf32>) -> tensor<1x1x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x1x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C7]] : index
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[MINUS_1]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CAST_2]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x1x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @overhang(%x: !torch.vtensor<[1,1,6],f32>) -> !torch.vtensor<[1,1,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 1 : si64], torch.onnx.count_include_pad = 1 : si64, torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,1,6],f32>) -> !torch.vtensor<[1,1,4],f32>
  return %y : !torch.vtensor<[1,1,4],f32>
}

// A last window that would start in the padding is dropped, so all that are left have 2 taps.
// CHECK-LABEL: @last_window_dropped(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1] high[0, 0, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x1x5xf32> to tensor<1x1x6xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x3xf32>) -> tensor<1x1x3xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x6xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x3xf32>) -> tensor<1x1x3xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x1x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C2]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x1x3xf32>
// CHECK-NEXT: %[[CAST:.+]] = tensor.cast %[[MAPPED]] : tensor<1x1x3xf32> to tensor<1x1x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[CAST]]
// CHECK-NEXT: return %[[RESULT]]
func.func @last_window_dropped(%x: !torch.vtensor<[1,1,5],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 1 : si64], torch.onnx.count_include_pad = 1 : si64, torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,1,5],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// Three axes after the channels have no named op. The divisor is 2 * 3 * 4 = 24.
// CHECK-LABEL: @three_axes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f64
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2x2x3xf64>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f64) outs(%[[EMPTY]] : tensor<1x2x2x2x3xf64>) -> tensor<1x2x2x2x3xf64>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3x4xf64>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2 * 3 + d5, d3 * 2 + d6, d4 + d7 * 2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x5x6x9xf64>, tensor<2x3x4xf64>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x2x2x3xf64>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f64, %{{.+}}: f64, %[[ACC:.+]]: f64):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC]], %[[IN]] : f64
// CHECK-NEXT:   linalg.yield %[[ADD]] : f64
// CHECK-NEXT: } -> tensor<1x2x2x2x3xf64>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2x2x3xf64>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<1x2x2x2x3xf64>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x2x2x3xf64>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f64, %{{.+}}: f64):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.400000e+01 : f64
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CST]] : f64
// CHECK-NEXT:   linalg.yield %[[DIV]] : f64
// CHECK-NEXT: } -> tensor<1x2x2x2x3xf64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @three_axes(%x: !torch.vtensor<[1,2,5,6,9],f64>) -> !torch.vtensor<[1,2,2,2,3],f64>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64, 3 : si64, 4 : si64], torch.onnx.strides = [3 : si64, 2 : si64, 1 : si64], torch.onnx.dilations = [1 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,5,6,9],f64>) -> !torch.vtensor<[1,2,2,2,3],f64>
  return %y : !torch.vtensor<[1,2,2,2,3],f64>
}

// Between Transposes the pool runs on the data as it lies.
// CHECK-LABEL: @channels_last(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 1, 0] high[0, 2, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<2x9x3xf32> to tensor<2x12x3xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x5x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<2x5x3xf32>) -> tensor<2x5x3xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nwc_sum {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<2x12x3xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x5x3xf32>) -> tensor<2x5x3xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x5x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<2x5x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x5x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C4]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<2x5x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @channels_last(%x: !torch.vtensor<[2,9,3],f32>) -> !torch.vtensor<[2,5,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,9,3],f32>) -> !torch.vtensor<[2,3,9],f32>
  %b = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [4 : si64], torch.onnx.strides = [2 : si64], torch.onnx.auto_pad = "SAME_UPPER", torch.onnx.count_include_pad = 1 : si64}
      : (!torch.vtensor<[2,3,9],f32>) -> !torch.vtensor<[2,3,5],f32>
  %y = torch.operator "onnx.Transpose"(%b) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,3,5],f32>) -> !torch.vtensor<[2,5,3],f32>
  return %y : !torch.vtensor<[2,5,3],f32>
}

// float16 sums in float32, and rounds once.
// CHECK-LABEL: @float16(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x4x4xf32>) -> tensor<1x2x4x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3xf16>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_sum {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x5x6xf16>, tensor<2x3xf16>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4x4xf32>) -> tensor<1x2x4x4xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4x4xf16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x4x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4x4xf16>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f16):
// CHECK-NEXT:   %[[C6:.+]] = arith.constant 6.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C6]] : f32
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.truncf %[[DIV]] : f32 to f16
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : f16
// CHECK-NEXT: } -> tensor<1x2x4x4xf16>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @float16(%x: !torch.vtensor<[1,2,5,6],f16>) -> !torch.vtensor<[1,2,4,4],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64, 3 : si64]}
      : (!torch.vtensor<[1,2,5,6],f16>) -> !torch.vtensor<[1,2,4,4],f16>
  return %y : !torch.vtensor<[1,2,4,4],f16>
}

// There are ceil(W / 2) windows, the first pad is rounded down, and taps count in [0, W).
// CHECK-LABEL: @dynamic_same_upper(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C0]] : tensor<?x2x?xf32>
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE_2:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<?x2x?xf32>
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[SIZE_2]], %[[C1]] : index
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[SUB:.+]] = arith.subi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SUB]], %[[C2]] : index
// CHECK-NEXT: %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[MUL]], %[[C3]] : index
// CHECK-NEXT: %[[SUB:.+]] = arith.subi %[[ADD]], %[[SIZE_2]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C2]] : index
// CHECK-NEXT: %[[SUB:.+]] = arith.subi %[[MAX]], %[[DIV_2]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, %[[DIV_2]]] high[0, 0, %[[SUB]]] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<?x2x?xf32> to tensor<?x2x?xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]], %[[DIV]]) : tensor<?x2x?xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<?x2x?xf32>) -> tensor<?x2x?xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<?x2x?xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<?x2x?xf32>) -> tensor<?x2x?xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]], %[[DIV]]) : tensor<?x2x?xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<?x2x?xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<?x2x?xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD]], %[[SIZE_2]] : index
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
// CHECK-NEXT: } -> tensor<?x2x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic_same_upper(%x: !torch.vtensor<[?,2,?],f32>) -> !torch.vtensor<[?,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.auto_pad = "SAME_UPPER"}
      : (!torch.vtensor<[?,2,?],f32>) -> !torch.vtensor<[?,2,?],f32>
  return %y : !torch.vtensor<[?,2,?],f32>
}

// At any size the last window may overhang, so taps count in [-1, W + 2).
// CHECK-LABEL: @dynamic_overhang(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x1x?xf32>
// CHECK-NEXT: %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[SIZE]], %[[C3]] : index
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[SUB:.+]] = arith.subi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SUB]], %[[C2]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[SIZE]], %[[C1]] : index
// CHECK-NEXT: %[[SUB:.+]] = arith.subi %[[MUL]], %[[ADD]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[SUB]], %[[C1]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[ADD]], %[[C0]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT: %[[SUB:.+]] = arith.subi %[[DIV]], %[[MIN]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1] high[0, 0, 3] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x1x?xf32> to tensor<1x1x?xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<1x1x?xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x?xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<1x1x?xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x1x?xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x?xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SIZE]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[SUB]], %[[C3]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[ADD]] : index
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[MINUS_1]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CAST_2]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic_overhang(%x: !torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 2 : si64], torch.onnx.count_include_pad = 1 : si64, torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// Without ceil_mode none does, and the divisor is 3.
// CHECK-LABEL: @dynamic_include_pad(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x1x?xf32>
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[SIZE]], %[[C2]] : index
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1] high[0, 0, 2] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x1x?xf32> to tensor<1x1x?xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[DIV]]) : tensor<1x1x?xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x?xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[DIV]]) : tensor<1x1x?xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x1x?xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x?xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C3]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic_include_pad(%x: !torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 2 : si64], torch.onnx.count_include_pad = 1 : si64}
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// A global pool is a fill and one reduction, and here a division by 5 * 7 = 35.
// CHECK-LABEL: @global(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<2x3x5x7xbf16>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: bf16, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[EXT:.+]] = arith.extf %[[IN]] : bf16 to f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC]], %[[EXT]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x1x1xbf16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<2x3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3x1x1xbf16>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: bf16):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 3.500000e+01 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.truncf %[[DIV]] : f32 to bf16
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : bf16
// CHECK-NEXT: } -> tensor<2x3x1x1xbf16>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @global(%x: !torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,1,1],bf16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalAveragePool"(%x)
      : (!torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,1,1],bf16>
  return %y : !torch.vtensor<[2,3,1,1],bf16>
}

// A sum's parts can't overlap, so 23 taps are 3 windows of 7 and then 2 more, from 21 * 2 = 42 on.
// CHECK-LABEL: @wide_with_leftovers(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x52xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x52xf32>) -> tensor<1x1x52xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<7xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<2> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x1x64xf32>, tensor<7xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x52xf32>) -> tensor<1x1x52xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x10xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x10xf32>) -> tensor<1x1x10xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED_2:.+]] = linalg.pooling_ncw_sum {dilations = dense<14> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[POOLED]], %[[WINDOW]] : tensor<1x1x52xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x10xf32>) -> tensor<1x1x10xf32>
// CHECK-NEXT: %[[SLICE:.+]] = tensor.extract_slice %[[X_T]][0, 0, 42] [1, 1, 21] [1, 1, 1] : tensor<1x1x64xf32> to tensor<1x1x21xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<2> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[SLICE]], %[[WINDOW]] : tensor<1x1x21xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[POOLED_2]] : tensor<1x1x10xf32>) -> tensor<1x1x10xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x10xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x1x10xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x10xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.300000e+01 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x1x10xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @wide_with_leftovers(%x: !torch.vtensor<[1,1,64],f32>) -> !torch.vtensor<[1,1,10],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [23 : si64], torch.onnx.strides = [2 : si64], torch.onnx.dilations = [2 : si64]}
      : (!torch.vtensor<[1,1,64],f32>) -> !torch.vtensor<[1,1,10],f32>
  return %y : !torch.vtensor<[1,1,10],f32>
}

// 17 taps are 4 * 4 + 1. Along a dynamic axis, each link's size is kept from going below 0.
// CHECK-LABEL: @wide_dynamic(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x1x?xf32>
// CHECK-NEXT: %[[MINUS_16:.+]] = arith.constant -16 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[SIZE]], %[[MINUS_16]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[ADD]], %[[C0]] : index
// CHECK-NEXT: %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT: %[[SUB:.+]] = arith.subi %[[SIZE]], %[[C3]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[MAX_2]]) : tensor<1x1x?xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x1x?xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[MAX]]) : tensor<1x1x?xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[POOLED_2:.+]] = linalg.pooling_ncw_sum {dilations = dense<4> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[POOLED]], %[[WINDOW]] : tensor<1x1x?xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[SIZE]], %[[C16]] : index
// CHECK-NEXT: %[[SLICE:.+]] = tensor.extract_slice %[[X_T]][0, 0, %[[MIN]]] [1, 1, %[[MAX]]] [1, 1, 1] : tensor<1x1x?xf32> to tensor<1x1x?xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[MAX]]) : tensor<1x1x?xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED_2]], %[[SLICE]] : tensor<1x1x?xf32>, tensor<1x1x?xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x?xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[MAX]]) : tensor<1x1x?xf32>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[MAPPED]] : tensor<1x1x?xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x?xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.700000e+01 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @wide_dynamic(%x: !torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [17 : si64]}
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// 256 terms are the most that one reduction adds.
// CHECK-LABEL: @longest_plain_sum(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2xf32>) -> tensor<1x2xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x8x32xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<1x2xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1x1xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<1x2xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x1x1xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.560000e+02 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x1x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @longest_plain_sum(%x: !torch.vtensor<[1,2,8,32],f32>) -> !torch.vtensor<[1,2,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalAveragePool"(%x)
      : (!torch.vtensor<[1,2,8,32],f32>) -> !torch.vtensor<[1,2,1,1],f32>
  return %y : !torch.vtensor<[1,2,1,1],f32>
}

// 16 * 17 = 272 are too many, so each axis is summed by itself.
// CHECK-LABEL: @long_sum_by_axis(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x16xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x16xf32>) -> tensor<1x2x16xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x16x17xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x16xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<1x2x16xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2xf32>) -> tensor<1x2xf32>
// CHECK-NEXT: %[[REDUCED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<1x2x16xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<1x2xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1x1xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED_2]] : tensor<1x2xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x1x1xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.720000e+02 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x1x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @long_sum_by_axis(%x: !torch.vtensor<[1,2,16,17],f32>) -> !torch.vtensor<[1,2,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalAveragePool"(%x)
      : (!torch.vtensor<[1,2,16,17],f32>) -> !torch.vtensor<[1,2,1,1],f32>
  return %y : !torch.vtensor<[1,2,1,1],f32>
}

// A long axis is summed in blocks of 128, and those in blocks of 128 * 128, to bound the error.
// CHECK-LABEL: @long_sum_in_blocks(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x1xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x1xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C16385:.+]] = arith.constant 16385 : index
// CHECK-NEXT:   %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0_2]] to %[[C16385]] step %[[C16384]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:     %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[I]], %[[C16384]] : index
// CHECK-NEXT:     %[[C16385:.+]] = arith.constant 16385 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C16385]] : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[FOR_2:.+]] = scf.for %[[I_2:.+]] = %[[I]] to %[[MIN]] step %[[C128]] iter_args(%[[ACC_2:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:       %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I_2]], %[[C128]] : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[ADD]], %[[MIN]] : index
// CHECK-NEXT:       %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:       %[[FOR_3:.+]] = scf.for %[[I:.+]] = %[[I_2]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[D2]], %[[I]] : index
// CHECK-NEXT:         %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:         %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[C0]], %[[C0_2]], %[[ADD]]] : tensor<1x1x16385xf32>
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
// CHECK-NEXT: } -> tensor<1x1x1xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x1xf32>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[MAPPED]] : tensor<1x1x1xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x1xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.638500e+04 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x1x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @long_sum_in_blocks(%x: !torch.vtensor<[1,1,16385],f32>) -> !torch.vtensor<[1,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalAveragePool"(%x)
      : (!torch.vtensor<[1,1,16385],f32>) -> !torch.vtensor<[1,1,1],f32>
  return %y : !torch.vtensor<[1,1,1],f32>
}

// A dynamic axis may be that long.
// CHECK-LABEL: @global_dynamic(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C3]] : tensor<1x2x3x?xf32>
// CHECK-NEXT: %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SIZE]], %[[C3]] : index
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0], [1], [2, 3]] : tensor<1x2x3x?xf32> into tensor<1x2x?xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x1xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:   %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0_2]] to %[[MUL]] step %[[C16384]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:     %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[I]], %[[C16384]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[MUL]] : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[FOR_2:.+]] = scf.for %[[I_2:.+]] = %[[I]] to %[[MIN]] step %[[C128]] iter_args(%[[ACC_2:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:       %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I_2]], %[[C128]] : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[ADD]], %[[MIN]] : index
// CHECK-NEXT:       %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:       %[[FOR_3:.+]] = scf.for %[[I:.+]] = %[[I_2]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %[[C0]]) -> (f32) {
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[D2]], %[[I]] : index
// CHECK-NEXT:         %[[ELEMENT:.+]] = tensor.extract %[[COLLAPSE]][%[[D0]], %[[D1]], %[[ADD]]] : tensor<1x2x?xf32>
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
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1x1xf32>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (0, d1, 0)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[MAPPED]] : tensor<1x2x1xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x1x1xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SIZE]], %[[C1]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[C3]], %[[CAST_2]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[MUL]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x1x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @global_dynamic(%x: !torch.vtensor<[1,2,3,?],f32>) -> !torch.vtensor<[1,2,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalAveragePool"(%x)
      : (!torch.vtensor<[1,2,3,?],f32>) -> !torch.vtensor<[1,2,1,1],f32>
  return %y : !torch.vtensor<[1,2,1,1],f32>
}

// An empty batch computes nothing.
// CHECK-LABEL: @empty(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<0x3x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EMPTY]]
// CHECK-NEXT: return %[[RESULT]]
func.func @empty(%x: !torch.vtensor<[0,3,4],f32>) -> !torch.vtensor<[0,3,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[0,3,4],f32>) -> !torch.vtensor<[0,3,3],f32>
  return %y : !torch.vtensor<[0,3,3],f32>
}

// The taps that doubling leaves over lie 3 apart, as all others do, and the last level alone has the
// stride.
// CHECK-LABEL: @wide_and_dilated(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 2] high[0, 0, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[C0]] : f32
// CHECK-NEXT: } : tensor<1x2x140xf32> to tensor<1x2x142xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x133xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x133xf32>) -> tensor<1x2x133xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<3> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x142xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x133xf32>) -> tensor<1x2x133xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x94xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x94xf32>) -> tensor<1x2x94xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[POOLED_2:.+]] = linalg.pooling_ncw_sum {dilations = dense<12> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[POOLED]], %[[WINDOW]] : tensor<1x2x133xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x94xf32>) -> tensor<1x2x94xf32>
// CHECK-NEXT: %[[SLICE:.+]] = tensor.extract_slice %[[PADDED]][0, 0, 48] [1, 2, 94] [1, 1, 1] : tensor<1x2x142xf32> to tensor<1x2x94xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x94xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED_2]], %[[SLICE]] : tensor<1x2x94xf32>, tensor<1x2x94xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x94xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<1x2x94xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x22xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x22xf32>) -> tensor<1x2x22xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<51> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[MAPPED]], %[[WINDOW]] : tensor<1x2x94xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x22xf32>) -> tensor<1x2x22xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x22xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x22xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x22xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 3.400000e+01 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x22xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @wide_and_dilated(%x: !torch.vtensor<[1,2,140],f32>) -> !torch.vtensor<[1,2,22],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [34 : si64], torch.onnx.dilations = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [2 : si64, 1 : si64], torch.onnx.count_include_pad = 1 : si64}
      : (!torch.vtensor<[1,2,140],f32>) -> !torch.vtensor<[1,2,22],f32>
  return %y : !torch.vtensor<[1,2,22],f32>
}

// 17 taps are 16 and a strided slice.
// CHECK-LABEL: @one_tap_left_over(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x37xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x37xf32>) -> tensor<1x2x37xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x40xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x37xf32>) -> tensor<1x2x37xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x12xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x12xf32>) -> tensor<1x2x12xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[POOLED_2:.+]] = linalg.pooling_ncw_sum {dilations = dense<4> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[POOLED]], %[[WINDOW]] : tensor<1x2x37xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x12xf32>) -> tensor<1x2x12xf32>
// CHECK-NEXT: %[[SLICE:.+]] = tensor.extract_slice %[[X_T]][0, 0, 16] [1, 2, 12] [1, 1, 2] : tensor<1x2x40xf32> to tensor<1x2x12xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x12xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED_2]], %[[SLICE]] : tensor<1x2x12xf32>, tensor<1x2x12xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x12xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[ADD]] : f32
// CHECK-NEXT: } -> tensor<1x2x12xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x12xf32>
// CHECK-NEXT: %[[MAPPED_2:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[MAPPED]] : tensor<1x2x12xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x12xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.700000e+01 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x12xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @one_tap_left_over(%x: !torch.vtensor<[1,2,40],f32>) -> !torch.vtensor<[1,2,12],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [17 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,40],f32>) -> !torch.vtensor<[1,2,12],f32>
  return %y : !torch.vtensor<[1,2,12],f32>
}

// An input of no elements leaves only the fill.
// CHECK-LABEL: @all_padding(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[INIT]] : tensor<1x2x2xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x2xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C2]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<1x2x2xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @all_padding(%x: !torch.vtensor<[1,2,0],f32>) -> !torch.vtensor<[1,2,2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.pads = [2 : si64, 1 : si64], torch.onnx.count_include_pad = 1 : si64}
      : (!torch.vtensor<[1,2,0],f32>) -> !torch.vtensor<[1,2,2],f32>
  return %y : !torch.vtensor<[1,2,2],f32>
}

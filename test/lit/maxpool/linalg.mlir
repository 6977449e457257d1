// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// Pads are (top, left, bottom, right), and hold -inf so that they never win.
// CHECK-LABEL: @uneven(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1, 3] high[0, 0, 1, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<2x3x7x9xf32> to tensor<2x3x9x12xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x4x9xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<2x3x4x9xf32>) -> tensor<2x3x4x9xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x4xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<[2, 1]> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<2x3x9x12xf32>, tensor<3x4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x3x4x9xf32>) -> tensor<2x3x4x9xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @uneven(%x: !torch.vtensor<[2,3,7,9],f32>) -> !torch.vtensor<[2,3,4,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 4 : si64], torch.onnx.strides = [2 : si64, 1 : si64], torch.onnx.pads = [1 : si64, 3 : si64, 2 : si64, 0 : si64]}
      : (!torch.vtensor<[2,3,7,9],f32>) -> !torch.vtensor<[2,3,4,9],f32>
  return %y : !torch.vtensor<[2,3,4,9],f32>
}

// The extents are 2 * 2 + 1 = 5 and 1 * 3 + 1 = 4. Without padding there is no tensor.pad.
// CHECK-LABEL: @dilated(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x5x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x5x4xf32>) -> tensor<1x2x5x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_max {dilations = dense<[2, 3]> : vector<2xi64>, strides = dense<[1, 2]> : vector<2xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x9x10xf32>, tensor<3x2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x5x4xf32>) -> tensor<1x2x5x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dilated(%x: !torch.vtensor<[1,2,9,10],f32>) -> !torch.vtensor<[1,2,5,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 2 : si64], torch.onnx.strides = [1 : si64, 2 : si64], torch.onnx.dilations = [2 : si64, 3 : si64]}
      : (!torch.vtensor<[1,2,9,10],f32>) -> !torch.vtensor<[1,2,5,4],f32>
  return %y : !torch.vtensor<[1,2,5,4],f32>
}

// No window reaches the second of the two end pads, so it isn't made.
// CHECK-LABEL: @unreached_pad(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFFF0000000000000 : f64
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 0] high[0, 0, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f64
// CHECK-NEXT: } : tensor<1x2x6xf64> to tensor<1x2x7xf64>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFFF0000000000000 : f64
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x3xf64>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f64) outs(%[[EMPTY]] : tensor<1x2x3xf64>) -> tensor<1x2x3xf64>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf64>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x7xf64>, tensor<3xf64>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x3xf64>) -> tensor<1x2x3xf64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @unreached_pad(%x: !torch.vtensor<[1,2,6],f64>) -> !torch.vtensor<[1,2,3],f64>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [0 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,6],f64>) -> !torch.vtensor<[1,2,3],f64>
  return %y : !torch.vtensor<[1,2,3],f64>
}

// Upstream has no named op for three axes after the channels, so the map holds strides and dilations.
// CHECK-LABEL: @three_axes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 0, 1, 2] high[0, 0, 0, 0, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<1x2x5x6x9xf32> to tensor<1x2x5x7x11xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x2x3x5xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x2x3x5xf32>) -> tensor<1x2x2x3x5xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3x4xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2 * 3 + d5, d3 * 2 + d6, d4 + d7 * 2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x5x7x11xf32>, tensor<2x3x4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x2x3x5xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[MAX:.+]] = arith.maximumf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[MAX]] : f32
// CHECK-NEXT: } -> tensor<1x2x2x3x5xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[REDUCED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @three_axes(%x: !torch.vtensor<[1,2,5,6,9],f32>) -> !torch.vtensor<[1,2,2,3,5],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 3 : si64, 4 : si64], torch.onnx.strides = [3 : si64, 2 : si64, 1 : si64], torch.onnx.dilations = [1 : si64, 1 : si64, 2 : si64], torch.onnx.pads = [0 : si64, 1 : si64, 2 : si64, 1 : si64, 0 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,5,6,9],f32>) -> !torch.vtensor<[1,2,2,3,5],f32>
  return %y : !torch.vtensor<[1,2,2,3,5],f32>
}

// ceil_mode adds a window for one element left over (6 = 5 + 1), and none for a perfect fit (8 = 5 + 3).
// CHECK-LABEL: @ceil_adds_a_window(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 0, 0] high[0, 0, 1, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<1x1x6x8xf32> to tensor<1x1x7x8xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x3x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x3x3xf32>) -> tensor<1x1x3x3xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x7x8xf32>, tensor<3x2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x3x3xf32>) -> tensor<1x1x3x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @ceil_adds_a_window(%x: !torch.vtensor<[1,1,6,8],f32>) -> !torch.vtensor<[1,1,3,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 2 : si64], torch.onnx.strides = [2 : si64, 3 : si64], torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,1,6,8],f32>) -> !torch.vtensor<[1,1,3,3],f32>
  return %y : !torch.vtensor<[1,1,3,3],f32>
}

// A window that would start in the end pad is dropped (at 6 of 1 + 5); one element earlier it stays.
// CHECK-LABEL: @ceil_drops_a_window(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1, 1] high[0, 0, 0, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<1x1x5x6xf32> to tensor<1x1x6x8xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x3x4xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x3x4xf32>) -> tensor<1x1x3x4xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x6x8xf32>, tensor<2x2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x3x4xf32>) -> tensor<1x1x3x4xf32>
// CHECK-NEXT: %[[CAST:.+]] = tensor.cast %[[POOLED]] : tensor<1x1x3x4xf32> to tensor<1x1x?x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[CAST]]
// CHECK-NEXT: return %[[RESULT]]
func.func @ceil_drops_a_window(%x: !torch.vtensor<[1,1,5,6],f32>) -> !torch.vtensor<[1,1,?,?],f32>
    attributes {torch.onnx_meta.opset_version = 10 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 2 : si64], torch.onnx.strides = [2 : si64, 2 : si64], torch.onnx.pads = [1 : si64, 1 : si64, 1 : si64, 1 : si64], torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,1,5,6],f32>) -> !torch.vtensor<[1,1,?,?],f32>
  return %y : !torch.vtensor<[1,1,?,?],f32>
}

// 3 windows of 3 at stride 2 need 1 pad, and 7 of extent 4 need 3. The odd one goes last.
// CHECK-LABEL: @same_upper(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 0, 1] high[0, 0, 1, 2] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<1x1x6x7xf32> to tensor<1x1x7x10xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x3x7xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x3x7xf32>) -> tensor<1x1x3x7xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_max {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x7x10xf32>, tensor<3x2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x3x7xf32>) -> tensor<1x1x3x7xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @same_upper(%x: !torch.vtensor<[1,1,6,7],f32>) -> !torch.vtensor<[1,1,3,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 2 : si64], torch.onnx.strides = [2 : si64, 1 : si64], torch.onnx.dilations = [1 : si64, 3 : si64], torch.onnx.auto_pad = "SAME_UPPER"}
      : (!torch.vtensor<[1,1,6,7],f32>) -> !torch.vtensor<[1,1,3,7],f32>
  return %y : !torch.vtensor<[1,1,3,7],f32>
}

// The same, with the odd one first.
// CHECK-LABEL: @same_lower(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1, 2] high[0, 0, 0, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<1x1x6x7xf32> to tensor<1x1x7x10xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x3x7xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x3x7xf32>) -> tensor<1x1x3x7xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_max {dilations = dense<[1, 3]> : vector<2xi64>, strides = dense<[2, 1]> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x7x10xf32>, tensor<3x2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x3x7xf32>) -> tensor<1x1x3x7xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @same_lower(%x: !torch.vtensor<[1,1,6,7],f32>) -> !torch.vtensor<[1,1,3,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 2 : si64], torch.onnx.strides = [2 : si64, 1 : si64], torch.onnx.dilations = [1 : si64, 3 : si64], torch.onnx.auto_pad = "SAME_LOWER"}
      : (!torch.vtensor<[1,1,6,7],f32>) -> !torch.vtensor<[1,1,3,7],f32>
  return %y : !torch.vtensor<[1,1,3,7],f32>
}

// A lone window leaves the last 2 elements unread, so they are sliced off.
// CHECK-LABEL: @lone_window(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[SLICE:.+]] = tensor.extract_slice %[[X_T]][0, 0, 0] [1, 2, 3] [1, 1, 1] : tensor<1x2x5xf32> to tensor<1x2x3xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x1xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<3> : vector<1xi64>}
// CHECK-SAME:     ins(%[[SLICE]], %[[WINDOW]] : tensor<1x2x3xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @lone_window(%x: !torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [3 : si64], torch.onnx.auto_pad = "VALID"}
      : (!torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,1],f32>
  return %y : !torch.vtensor<[1,2,1],f32>
}

// Between Transposes the pool runs on the data as it lies.
// CHECK-LABEL: @channels_last(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 1, 0, 0] high[0, 0, 1, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<2x7x9x3xf32> to tensor<2x8x10x3xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x8x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<2x3x8x3xf32>) -> tensor<2x3x8x3xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nhwc_max {dilations = dense<[1, 2]> : vector<2xi64>, strides = dense<[2, 1]> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<2x8x10x3xf32>, tensor<3x2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x3x8x3xf32>) -> tensor<2x3x8x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @channels_last(%x: !torch.vtensor<[2,7,9,3],f32>) -> !torch.vtensor<[2,3,8,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 3 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[2,7,9,3],f32>) -> !torch.vtensor<[2,3,7,9],f32>
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [3 : si64, 2 : si64], torch.onnx.strides = [2 : si64, 1 : si64], torch.onnx.dilations = [1 : si64, 2 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 0 : si64, 1 : si64]}
      : (!torch.vtensor<[2,3,7,9],f32>) -> !torch.vtensor<[2,3,3,8],f32>
  %y = torch.operator "onnx.Transpose"(%b) {torch.onnx.perm = [0 : si64, 2 : si64, 3 : si64, 1 : si64]}
      : (!torch.vtensor<[2,3,3,8],f32>) -> !torch.vtensor<[2,3,8,3],f32>
  return %y : !torch.vtensor<[2,3,8,3],f32>
}

// Channels-last, three axes have a named op too.
// CHECK-LABEL: @channels_last_three_axes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x3x2x2x2xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x3x2x2x2xf32>) -> tensor<1x3x2x2x2xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3x1xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ndhwc_max {dilations = dense<1> : vector<3xi64>, strides = dense<[1, 2, 3]> : vector<3xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x4x5x6x2xf32>, tensor<2x3x1xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x3x2x2x2xf32>) -> tensor<1x3x2x2x2xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @channels_last_three_axes(%x: !torch.vtensor<[1,4,5,6,2],f32>) -> !torch.vtensor<[1,3,2,2,2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 4 : si64, 1 : si64, 2 : si64, 3 : si64]}
      : (!torch.vtensor<[1,4,5,6,2],f32>) -> !torch.vtensor<[1,2,4,5,6],f32>
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64, 3 : si64, 1 : si64], torch.onnx.strides = [1 : si64, 2 : si64, 3 : si64]}
      : (!torch.vtensor<[1,2,4,5,6],f32>) -> !torch.vtensor<[1,2,3,2,2],f32>
  %y = torch.operator "onnx.Transpose"(%b) {torch.onnx.perm = [0 : si64, 2 : si64, 3 : si64, 4 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,3,2,2],f32>) -> !torch.vtensor<[1,3,2,2,2],f32>
  return %y : !torch.vtensor<[1,3,2,2,2],f32>
}

// A maximum is one of the elements, so it needs no wider type.
// CHECK-LABEL: @float16(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFC00 : f16
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1] high[0, 0, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f16
// CHECK-NEXT: } : tensor<1x2x5xf16> to tensor<1x2x6xf16>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFC00 : f16
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x5xf16>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f16) outs(%[[EMPTY]] : tensor<1x2x5xf16>) -> tensor<1x2x5xf16>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf16>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x6xf16>, tensor<2xf16>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x5xf16>) -> tensor<1x2x5xf16>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @float16(%x: !torch.vtensor<[1,2,5],f16>) -> !torch.vtensor<[1,2,5],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,5],f16>) -> !torch.vtensor<[1,2,5],f16>
  return %y : !torch.vtensor<[1,2,5],f16>
}

// Padding is the lowest byte, -128.
// CHECK-LABEL: @signed(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 0] high[0, 0, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[MINUS_128]] : i8
// CHECK-NEXT: } : tensor<1x2x5xi8> to tensor<1x2x6xi8>
// CHECK-NEXT: %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x5xi8>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[MINUS_128]] : i8) outs(%[[EMPTY]] : tensor<1x2x5xi8>) -> tensor<1x2x5xi8>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xi8>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x6xi8>, tensor<2xi8>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x5xi8>) -> tensor<1x2x5xi8>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @signed(%x: !torch.vtensor<[1,2,5],si8>) -> !torch.vtensor<[1,2,5],si8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.pads = [0 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,5],si8>) -> !torch.vtensor<[1,2,5],si8>
  return %y : !torch.vtensor<[1,2,5],si8>
}

// Upstream has no channels-first op that compares without a sign, so the top bit is flipped.
// CHECK-LABEL: @unsigned(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xi8>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x8xi8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x8xi8>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %{{.+}}: i8):
// CHECK-NEXT:   %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IN]], %[[MINUS_128]] : i8
// CHECK-NEXT:   linalg.yield %[[XOR]] : i8
// CHECK-NEXT: } -> tensor<1x2x8xi8>
// CHECK-NEXT: %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[MAPPED]] low[0, 0, 1] high[0, 0, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[MINUS_128]] : i8
// CHECK-NEXT: } : tensor<1x2x8xi8> to tensor<1x2x9xi8>
// CHECK-NEXT: %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xi8>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[MINUS_128]] : i8) outs(%[[EMPTY]] : tensor<1x2x4xi8>) -> tensor<1x2x4xi8>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xi8>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x9xi8>, tensor<3xi8>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x4xi8>) -> tensor<1x2x4xi8>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x4xi8>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x4xi8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x4xi8>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %{{.+}}: i8):
// CHECK-NEXT:   %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IN]], %[[MINUS_128]] : i8
// CHECK-NEXT:   linalg.yield %[[XOR]] : i8
// CHECK-NEXT: } -> tensor<1x2x4xi8>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @unsigned(%x: !torch.vtensor<[1,2,8],ui8>) -> !torch.vtensor<[1,2,4],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,8],ui8>) -> !torch.vtensor<[1,2,4],ui8>
  return %y : !torch.vtensor<[1,2,4],ui8>
}

// Channels-last it has one.
// CHECK-LABEL: @unsigned_channels_last(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x4x4x2xi8>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i8) outs(%[[EMPTY]] : tensor<1x4x4x2xi8>) -> tensor<1x4x4x2xi8>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x3xi8>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nhwc_max_unsigned {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x5x6x2xi8>, tensor<2x3xi8>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x4x4x2xi8>) -> tensor<1x4x4x2xi8>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @unsigned_channels_last(%x: !torch.vtensor<[1,5,6,2],ui8>) -> !torch.vtensor<[1,4,4,2],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 3 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,5,6,2],ui8>) -> !torch.vtensor<[1,2,5,6],ui8>
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64, 3 : si64]}
      : (!torch.vtensor<[1,2,5,6],ui8>) -> !torch.vtensor<[1,2,4,4],ui8>
  %y = torch.operator "onnx.Transpose"(%b) {torch.onnx.perm = [0 : si64, 2 : si64, 3 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,4,4],ui8>) -> !torch.vtensor<[1,4,4,2],ui8>
  return %y : !torch.vtensor<[1,4,4,2],ui8>
}

// There are (H + 1 - 3 + 2) / 2 by W + 2 - 4 + 1 windows, and never fewer than 0.
// CHECK-LABEL: @dynamic(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C0]] : tensor<?x2x?x?xf32>
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE_2:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<?x2x?x?xf32>
// CHECK-NEXT: %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT: %[[SIZE_3:.+]] = tensor.dim %[[X_T]], %[[C3]] : tensor<?x2x?x?xf32>
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[SIZE_2]], %[[C2]] : index
// CHECK-NEXT: %[[MINUS_1:.+]] = arith.constant -1 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[SIZE_3]], %[[MINUS_1]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[ADD]], %[[C0]] : index
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1, 0] high[0, 0, 0, 2] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]], %[[DIV]], %[[MAX]]) : tensor<?x2x?x?xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3x4xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<[2, 1]> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<?x2x?x?xf32>, tensor<3x4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic(%x: !torch.vtensor<[?,2,?,?],f32>) -> !torch.vtensor<[?,2,?,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 4 : si64], torch.onnx.strides = [2 : si64, 1 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 0 : si64, 2 : si64]}
      : (!torch.vtensor<[?,2,?,?],f32>) -> !torch.vtensor<[?,2,?,?],f32>
  return %y : !torch.vtensor<[?,2,?,?],f32>
}

// ceil_mode rounds up, drops a window that starts past the input, and pads stride - 1 = 2 more.
// CHECK-LABEL: @dynamic_ceil(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x1x?xf32>
// CHECK-NEXT: %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[SIZE]], %[[C4]] : index
// CHECK-NEXT: %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[C3]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[SUB:.+]] = arith.subi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SUB]], %[[C3]] : index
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
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1] high[0, 0, 2] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<1x1x?xf32> to tensor<1x1x?xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<1x1x?xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<3> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x?xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic_ceil(%x: !torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [3 : si64], torch.onnx.pads = [1 : si64, 0 : si64], torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// There are ceil(W / 2) windows. The pads follow from that, and the first is rounded up.
// CHECK-LABEL: @dynamic_same_lower(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x1x?xf32>
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[SIZE]], %[[C1]] : index
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[SUB:.+]] = arith.subi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SUB]], %[[C2]] : index
// CHECK-NEXT: %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[MUL]], %[[C3]] : index
// CHECK-NEXT: %[[SUB:.+]] = arith.subi %[[ADD]], %[[SIZE]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[MAX]], %[[C1]] : index
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT: %[[SUB:.+]] = arith.subi %[[MAX]], %[[DIV_2]] : index
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, %[[DIV_2]]] high[0, 0, %[[SUB]]] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<1x1x?xf32> to tensor<1x1x?xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[DIV]]) : tensor<1x1x?xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x?xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic_same_lower(%x: !torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.auto_pad = "SAME_LOWER"}
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// A size that the model declares but that only run time can confirm is checked then.
// CHECK-LABEL: @declared_size(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x1x?xf32>
// CHECK-NEXT: %[[MINUS_2:.+]] = arith.constant -2 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[SIZE]], %[[MINUS_2]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[ADD]], %[[C0]] : index
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[MAX]]) : tensor<1x1x?xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x1x?xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[MAX]], %[[C4]] : index
// CHECK-NEXT: cf.assert %[[IS_EQ]], "MaxPool: axis 2 is declared as 4"
// CHECK-NEXT: %[[CAST:.+]] = tensor.cast %[[POOLED]] : tensor<1x1x?xf32> to tensor<1x1x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[CAST]]
// CHECK-NEXT: return %[[RESULT]]
func.func @declared_size(%x: !torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64]}
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,4],f32>
  return %y : !torch.vtensor<[1,1,4],f32>
}

// A global pool is a fill and one reduction.
// CHECK-LABEL: @global(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C0]] : tensor<?x3x5x7xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]]) : tensor<?x3xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<?x3xf32>) -> tensor<?x3xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<?x3x5x7xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<?x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[MAX:.+]] = arith.maximumf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[MAX]] : f32
// CHECK-NEXT: } -> tensor<?x3xf32>
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[REDUCED]] {{\[\[}}0], [1, 2, 3]] output_shape [%[[SIZE]], 3, 1, 1] : tensor<?x3xf32> into tensor<?x3x1x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @global(%x: !torch.vtensor<[?,3,5,7],f32>) -> !torch.vtensor<[?,3,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalMaxPool"(%x)
      : (!torch.vtensor<[?,3,5,7],f32>) -> !torch.vtensor<[?,3,1,1],f32>
  return %y : !torch.vtensor<[?,3,1,1],f32>
}

// From 8 windows on each element, a pool is a chain. 21 taps are 3 windows of 7, which lie 7 * 2
// apart. Only the last link has the stride, and the narrow axis comes after it.
// CHECK-LABEL: @wide(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 0, 3] high[0, 0, 0, 0] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<1x1x3x60xf32> to tensor<1x1x3x63xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x3x51xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x3x51xf32>) -> tensor<1x1x3x51xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<1x7xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_max {dilations = dense<[1, 2]> : vector<2xi64>, strides = dense<1> : vector<2xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x1x3x63xf32>, tensor<1x7xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x3x51xf32>) -> tensor<1x1x3x51xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x3x12xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x3x12xf32>) -> tensor<1x1x3x12xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<1x3xf32>
// CHECK-NEXT: %[[POOLED_2:.+]] = linalg.pooling_nchw_max {dilations = dense<[1, 14]> : vector<2xi64>, strides = dense<[1, 2]> : vector<2xi64>}
// CHECK-SAME:     ins(%[[POOLED]], %[[WINDOW]] : tensor<1x1x3x51xf32>, tensor<1x3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x3x12xf32>) -> tensor<1x1x3x12xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x2x12xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x2x12xf32>) -> tensor<1x1x2x12xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2x1xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>}
// CHECK-SAME:     ins(%[[POOLED_2]], %[[WINDOW]] : tensor<1x1x3x12xf32>, tensor<2x1xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x2x12xf32>) -> tensor<1x1x2x12xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @wide(%x: !torch.vtensor<[1,1,3,60],f32>) -> !torch.vtensor<[1,1,2,12],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 21 : si64], torch.onnx.strides = [1 : si64, 2 : si64], torch.onnx.dilations = [1 : si64, 2 : si64], torch.onnx.pads = [0 : si64, 3 : si64, 0 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,3,60],f32>) -> !torch.vtensor<[1,1,2,12],f32>
  return %y : !torch.vtensor<[1,1,2,12],f32>
}

// One tap or one window fewer than a chain takes: 15 < 8 * 2, and 7 windows.
// CHECK-LABEL: @nearly_wide(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x9x7xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x9x7xf32>) -> tensor<1x1x9x7xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<15x12xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<[2, 1]> : vector<2xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x1x31x18xf32>, tensor<15x12xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x9x7xf32>) -> tensor<1x1x9x7xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @nearly_wide(%x: !torch.vtensor<[1,1,31,18],f32>) -> !torch.vtensor<[1,1,9,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [15 : si64, 12 : si64], torch.onnx.strides = [2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,31,18],f32>) -> !torch.vtensor<[1,1,9,7],f32>
  return %y : !torch.vtensor<[1,1,9,7],f32>
}

// Just enough of both: 16 taps are 4 windows of 4.
// CHECK-LABEL: @barely_wide(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x27xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x27xf32>) -> tensor<1x1x27xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x1x30xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x27xf32>) -> tensor<1x1x27xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x8xf32>) -> tensor<1x1x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[POOLED_2:.+]] = linalg.pooling_ncw_max {dilations = dense<4> : vector<1xi64>, strides = dense<2> : vector<1xi64>}
// CHECK-SAME:     ins(%[[POOLED]], %[[WINDOW]] : tensor<1x1x27xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x8xf32>) -> tensor<1x1x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED_2]]
// CHECK-NEXT: return %[[RESULT]]
func.func @barely_wide(%x: !torch.vtensor<[1,1,30],f32>) -> !torch.vtensor<[1,1,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [16 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,1,30],f32>) -> !torch.vtensor<[1,1,8],f32>
  return %y : !torch.vtensor<[1,1,8],f32>
}

// Huge padding isn't made. The loop takes only the taps in [0, 4), at 2 * window - 500000 + 3 * tap.
// CHECK-LABEL: @huge_padding(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x4xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32):
// CHECK-NEXT:   %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C500000:.+]] = arith.constant 500000 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[C500000]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[C4]], %[[SUB]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[C166668:.+]] = arith.constant 166668 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C166668]] : index
// CHECK-NEXT:   %[[C166668:.+]] = arith.constant 166668 : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[DIV_2]], %[[C166668]] : index
// CHECK-NEXT:   %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[D2]], %[[C2]] : index
// CHECK-NEXT:   %[[C500000:.+]] = arith.constant 500000 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[C500000]] : index
// CHECK-NEXT:   %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C16384]] iter_args(%[[ACC:.+]] = %[[NEG_INF]]) -> (f32) {
// CHECK-NEXT:     %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[I]], %[[C16384]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[ADD]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[FOR_2:.+]] = scf.for %[[I_2:.+]] = %[[I]] to %[[MIN]] step %[[C128]] iter_args(%[[ACC_2:.+]] = %[[NEG_INF]]) -> (f32) {
// CHECK-NEXT:       %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I_2]], %[[C128]] : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[ADD]], %[[MIN]] : index
// CHECK-NEXT:       %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:       %[[FOR_3:.+]] = scf.for %[[I:.+]] = %[[I_2]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %[[NEG_INF]]) -> (f32) {
// CHECK-NEXT:         %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[I]], %[[C3]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[SUB]], %[[MUL]] : index
// CHECK-NEXT:         %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:         %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[C0]], %[[C0_2]], %[[ADD]]] : tensor<1x1x4xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC_3]], %[[ELEMENT]] : f32
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[ACC_3]], %[[ELEMENT]] : f32
// CHECK-NEXT:         %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC_3]], %[[ACC_3]] : f32
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[ACC_3]], %[[SELECT]] : f32
// CHECK-NEXT:         scf.yield %[[SELECT_2]] : f32
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC_2]], %[[FOR_3]] : f32
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[ACC_2]], %[[FOR_3]] : f32
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC_2]], %[[ACC_2]] : f32
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[ACC_2]], %[[SELECT]] : f32
// CHECK-NEXT:       scf.yield %[[SELECT_2]] : f32
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC]], %[[FOR_2]] : f32
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[ACC]], %[[FOR_2]] : f32
// CHECK-NEXT:     %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC]], %[[ACC]] : f32
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[ACC]], %[[SELECT]] : f32
// CHECK-NEXT:     scf.yield %[[SELECT_2]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   linalg.yield %[[FOR]] : f32
// CHECK-NEXT: } -> tensor<1x1x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @huge_padding(%x: !torch.vtensor<[1,1,4],f32>) -> !torch.vtensor<[1,1,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [166668 : si64], torch.onnx.strides = [2 : si64], torch.onnx.dilations = [3 : si64], torch.onnx.pads = [500000 : si64, 4 : si64]}
      : (!torch.vtensor<[1,1,4],f32>) -> !torch.vtensor<[1,1,4],f32>
  return %y : !torch.vtensor<[1,1,4],f32>
}

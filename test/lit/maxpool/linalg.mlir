// RUN: onnx-lower-opt %s | FileCheck %s --implicit-check-not=onnx.MaxPool --implicit-check-not=flow.

// ceil_mode adds a window. Its overhang lies at the end, and holds -inf so that it never wins.
// CHECK-LABEL: @ceil_mode(
// CHECK: %[[LOWEST:.*]] = arith.constant 0xFF800000 : f32
// CHECK: tensor.pad %{{.*}} low[0, 0, 0, 0] high[0, 0, 1, 1]
// CHECK: tensor.yield %[[LOWEST]]
// CHECK: "reduction", "reduction"
// CHECK: arith.maximumf
// CHECK: -> tensor<1x1x2x2xf32>
func.func @ceil_mode(%x: !torch.vtensor<[1,1,4,4],f32>) -> !torch.vtensor<[1,1,2,2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 2 : si64], torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,1,4,4],f32>) -> !torch.vtensor<[1,1,2,2],f32>
  return %y : !torch.vtensor<[1,1,2,2],f32>
}

// A last window that would start in the padding is dropped, below opset 22 too: 3 outputs, not 4.
// CHECK-LABEL: @last_window_dropped(
// CHECK: tensor.pad %{{.*}} low[0, 0, 1, 1] high[0, 0, 0, 0]
// CHECK: -> tensor<1x1x3x3xf32>
func.func @last_window_dropped(%x: !torch.vtensor<[1,1,5,5],f32>) -> !torch.vtensor<[1,1,?,?],f32>
    attributes {torch.onnx_meta.opset_version = 10 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 2 : si64], torch.onnx.strides = [2 : si64, 2 : si64], torch.onnx.pads = [1 : si64, 1 : si64, 1 : si64, 1 : si64], torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,1,5,5],f32>) -> !torch.vtensor<[1,1,?,?],f32>
  return %y : !torch.vtensor<[1,1,?,?],f32>
}

// SAME_LOWER puts the odd pad first, and counts the dilation.
// CHECK-LABEL: @same_lower(
// CHECK: tensor.pad %{{.*}} low[0, 0, 2] high[0, 0, 1]
func.func @same_lower(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.dilations = [3 : si64], torch.onnx.auto_pad = "SAME_LOWER"}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,8],f32>
  return %y : !torch.vtensor<[1,1,8],f32>
}

// Bytes without a sign compare as such.
// CHECK-LABEL: @unsigned(
// CHECK: arith.maxui
func.func @unsigned(%x: !torch.vtensor<[1,1,8],ui8>) -> !torch.vtensor<[1,1,7],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],ui8>) -> !torch.vtensor<[1,1,7],ui8>
  return %y : !torch.vtensor<[1,1,7],ui8>
}

// Values and indices each come from one op over the unpadded input, since IREE breaks one with two.
// CHECK-LABEL: @indices(
// CHECK-NOT: tensor.pad
// CHECK: linalg.generic
// CHECK-NOT: linalg.generic
// CHECK: } -> tensor<1x64x56x56xf32>
// CHECK: linalg.generic
// CHECK-NOT: linalg.generic
// CHECK: } -> tensor<1x64x56x56xi64>
// CHECK-NOT: linalg.generic
func.func @indices(%x: !torch.vtensor<[1,64,112,112],f32>) -> (!torch.vtensor<[1,64,56,56],f32>, !torch.vtensor<[1,64,56,56],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 2 : si64], torch.onnx.pads = [1 : si64, 1 : si64, 1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,64,112,112],f32>) -> (!torch.vtensor<[1,64,56,56],f32>, !torch.vtensor<[1,64,56,56],si64>)
  return %y, %i : !torch.vtensor<[1,64,56,56],f32>, !torch.vtensor<[1,64,56,56],si64>
}

// An Indices output that the model leaves out costs nothing.
// CHECK-LABEL: @indices_left_out(
// CHECK-NOT: xi64>
// CHECK: torch.constant.none
func.func @indices_left_out(%x: !torch.vtensor<[1,1,8],f32>) -> (!torch.vtensor<[1,1,7],f32>, !torch.none)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> (!torch.vtensor<[1,1,7],f32>, !torch.none)
  return %y, %i : !torch.vtensor<[1,1,7],f32>, !torch.none
}

// The output size is computed at run time from the input size.
// CHECK-LABEL: @dynamic(
// CHECK: tensor.dim
// CHECK: arith.divui
// CHECK: tensor.empty(%{{.*}}) : tensor<1x1x?xf32>
// CHECK: scf.for
func.func @dynamic(%x: !torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// A size that the model declares but that only run time can confirm is checked then.
// CHECK-LABEL: @declared_size(
// CHECK: cf.assert %{{.*}}, "MaxPool: axis 2 is declared as 4"
func.func @declared_size(%x: !torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64]}
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,4],f32>
  return %y : !torch.vtensor<[1,1,4],f32>
}

// A huge window in huge padding is a loop over the input, with no padded copy.
// CHECK-LABEL: @huge_padding(
// CHECK-NOT: tensor.pad
// CHECK: scf.for
func.func @huge_padding(%x: !torch.vtensor<[1,1,4],f32>) -> !torch.vtensor<[1,1,5],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [1000000 : si64], torch.onnx.pads = [500000 : si64, 500000 : si64]}
      : (!torch.vtensor<[1,1,4],f32>) -> !torch.vtensor<[1,1,5],f32>
  return %y : !torch.vtensor<[1,1,5],f32>
}

// A Global pool is a plain reduction.
// CHECK-LABEL: @global(
// CHECK-NOT: tensor.pad
// CHECK: "reduction", "reduction"]} ins(%{{[0-9]+}} : tensor<?x3x7x7xf32>)
func.func @global(%x: !torch.vtensor<[?,3,7,7],f32>) -> !torch.vtensor<[?,3,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalMaxPool"(%x)
      : (!torch.vtensor<[?,3,7,7],f32>) -> !torch.vtensor<[?,3,1,1],f32>
  return %y : !torch.vtensor<[?,3,1,1],f32>
}

// With unit strides the axes are reduced in turn: 3 taps down, then 5 across, instead of 15.
// CHECK-LABEL: @one_axis_at_a_time(
// CHECK-COUNT-3: tensor.extract_slice {{.*}} to tensor<1x1x6x8xf32>
// CHECK-NOT: tensor.extract_slice
// CHECK: %[[ROWS:.*]] = linalg.generic
// CHECK-COUNT-5: tensor.extract_slice %[[ROWS]]{{.*}} to tensor<1x1x6x4xf32>
// CHECK-NOT: tensor.extract_slice
// CHECK: linalg.generic
func.func @one_axis_at_a_time(%x: !torch.vtensor<[1,1,8,8],f32>) -> !torch.vtensor<[1,1,6,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 5 : si64]}
      : (!torch.vtensor<[1,1,8,8],f32>) -> !torch.vtensor<[1,1,6,4],f32>
  return %y : !torch.vtensor<[1,1,6,4],f32>
}

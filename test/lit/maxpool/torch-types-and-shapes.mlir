// RUN: onnx-lower-opt %s --split-input-file --target=torch -o %t
// RUN: FileCheck %s --input-file=%t --implicit-check-not=torch.operator --implicit-check-not=torch_c.

// CHECK-LABEL: @dynamic_batch(
// CHECK: torch.aten.max_pool2d %arg0
func.func @dynamic_batch(%x: !torch.vtensor<[?,2,8,8],f32>) -> !torch.vtensor<[?,2,3,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[?,2,8,8],f32>) -> !torch.vtensor<[?,2,3,3],f32>
  return %0 : !torch.vtensor<[?,2,3,3],f32>
}

// -----

// The number of windows is computed at run time.
// CHECK-LABEL: @dynamic_width(
// CHECK: torch.aten.size.int %arg0
// CHECK: torch.aten.floordiv.int
// CHECK: torch.aten.index_select
func.func @dynamic_width(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %0 : !torch.vtensor<[1,2,?],f32>
}

// -----

// The padding is the type's lowest value.
// CHECK-LABEL: @unsigned(
// CHECK: %[[LOWEST:.*]] = torch.constant.float 0.0
// CHECK: torch.aten.constant_pad_nd %{{.*}}, %{{.*}}, %[[LOWEST]]
// CHECK: torch.aten.max_pool1d
func.func @unsigned(%x: !torch.vtensor<[1,2,4],ui8>) -> !torch.vtensor<[1,2,5],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.pads = [2 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,4],ui8>) -> !torch.vtensor<[1,2,5],ui8>
  return %0 : !torch.vtensor<[1,2,5],ui8>
}

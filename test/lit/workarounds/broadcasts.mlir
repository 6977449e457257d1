// RUN: onnx-lower-opt %s | FileCheck %s --implicit-check-not=scf.if
// RUN: onnx-lower-opt %s --plain | FileCheck %s --check-prefix=PLAIN --implicit-check-not=scf.if
// RUN: onnx-lower-opt %s --target=torch | FileCheck %s --check-prefix=TORCH --implicit-check-not=broadcast_to

// run-time-broadcast: an elementwise reader of our result gets inputs that are broadcast already,
// but only where their sizes may differ.
// PLAIN: linalg.pooling_ncw_max

// A Conv keeps its batch, and with these pads its length too.
// CHECK-LABEL: @residual(
// CHECK: "onnx.Add"
func.func @residual(%x: !torch.vtensor<[?,4,?],f32>, %w: !torch.vtensor<[4,4,3],f32>) -> !torch.vtensor<[?,4,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[?,4,?],f32>) -> !torch.vtensor<[?,4,?],f32>
  %c = torch.operator "onnx.Conv"(%p, %w) {torch.onnx.pads = [1 : si64, 1 : si64]}
      : (!torch.vtensor<[?,4,?],f32>, !torch.vtensor<[4,4,3],f32>) -> !torch.vtensor<[?,4,?],f32>
  %y = torch.operator "onnx.Add"(%c, %p)
      : (!torch.vtensor<[?,4,?],f32>, !torch.vtensor<[?,4,?],f32>) -> !torch.vtensor<[?,4,?],f32>
  return %y : !torch.vtensor<[?,4,?],f32>
}

// Nothing ties the sizes of two arguments. On torch a broadcast would stop TOSA.
// CHECK-LABEL: @two_inputs(
// CHECK: cf.assert
// CHECK: scf.if
// CHECK: scf.if
// CHECK: "onnx.Add"
// TORCH-LABEL: @two_inputs(
func.func @two_inputs(%x: !torch.vtensor<[?,4,8],f32>, %z: !torch.vtensor<[?,4,4],f32>) -> !torch.vtensor<[?,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[?,4,8],f32>) -> !torch.vtensor<[?,4,4],f32>
  %y = torch.operator "onnx.Add"(%p, %z)
      : (!torch.vtensor<[?,4,4],f32>, !torch.vtensor<[?,4,4],f32>) -> !torch.vtensor<[?,4,4],f32>
  return %y : !torch.vtensor<[?,4,4],f32>
}

// A size fits the one that it was pooled from only by being 1, so torch broadcasts here too.
// CHECK-LABEL: @gate(
// CHECK: scf.if
// CHECK: scf.if
// CHECK: "onnx.Mul"
// TORCH-LABEL: @gate(
// TORCH-COUNT-2: torch.aten.broadcast_to
// TORCH: "onnx.Mul"
func.func @gate(%x: !torch.vtensor<[1,4,?],f32>) -> !torch.vtensor<[1,4,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,4,?],f32>) -> !torch.vtensor<[1,4,?],f32>
  %y = torch.operator "onnx.Mul"(%x, %p)
      : (!torch.vtensor<[1,4,?],f32>, !torch.vtensor<[1,4,?],f32>) -> !torch.vtensor<[1,4,?],f32>
  return %y : !torch.vtensor<[1,4,?],f32>
}

// torch.export has settled the sizes of an aten op.
// CHECK-LABEL: @aten(
// CHECK: torch.aten.mul.Tensor
func.func @aten(%x: !torch.vtensor<[?,4],f32>, %z: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> {
  %two = torch.constant.int 2
  %s = torch.aten.pow.Tensor_Scalar %x, %two : !torch.vtensor<[?,4],f32>, !torch.int -> !torch.vtensor<[?,4],f32>
  %y = torch.aten.mul.Tensor %s, %z : !torch.vtensor<[?,4],f32>, !torch.vtensor<[?,4],f32> -> !torch.vtensor<[?,4],f32>
  return %y : !torch.vtensor<[?,4],f32>
}

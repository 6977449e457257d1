// RUN: onnx-lower-opt %s --no-fuse | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// torch-mlir takes dynamic sizes that meet for equal, so a reader of our result gets its inputs
// stretched already.

// Either size may be 1 at run time. The Sub itself stays.
// CHECK-LABEL: @stretched(
// CHECK: linalg.pooling_ncw_max
// CHECK: cf.assert {{.*}} "Sub: the inputs' sizes on axis 2 can't broadcast"
// CHECK: torch.operator "onnx.Sub"
// CHECK: return
func.func @stretched(%x: !torch.vtensor<[1,1,?],f32>, %z: !torch.vtensor<[?],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  %y = torch.operator "onnx.Sub"(%a, %z)
      : (!torch.vtensor<[1,1,?],f32>, !torch.vtensor<[?],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// The reader may lie behind other elementwise nodes.
// CHECK-LABEL: @further_on(
// CHECK: "onnx.Sin"
// CHECK: cf.assert {{.*}} can't broadcast
// CHECK: "onnx.Sub"
func.func @further_on(%x: !torch.vtensor<[1,1,?],f32>, %z: !torch.vtensor<[?],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  %b = torch.operator "onnx.Sin"(%a)
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  %y = torch.operator "onnx.Sub"(%b, %z)
      : (!torch.vtensor<[1,1,?],f32>, !torch.vtensor<[?],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// Sizes that are known to be the same need nothing.
// CHECK-LABEL: @same_size(
// CHECK-NOT: {{cf.assert|scf.if}}
// CHECK: "onnx.Sub"
func.func @same_size(%x: !torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  %y = torch.operator "onnx.Sub"(%a, %x)
      : (!torch.vtensor<[1,1,?],f32>, !torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// RUN: onnx-lower-opt %s --explain-fusion --verify-diagnostics | FileCheck %s

// torch-mlir gets this one right.
// CHECK-LABEL: @left(
// CHECK-NEXT: torch.operator "onnx.LayerNormalization"
func.func @left(%x: !torch.vtensor<[4,64],f32>, %w: !torch.vtensor<[64],f32>) -> !torch.vtensor<[4,64],f32>
    attributes {torch.onnx_meta.opset_version = 17 : si64} {
  // expected-remark @below {{left onnx.LayerNormalization to the backend: the backend lowers it well}}
  %y = torch.operator "onnx.LayerNormalization"(%x, %w) : (!torch.vtensor<[4,64],f32>, !torch.vtensor<[64],f32>) -> !torch.vtensor<[4,64],f32>
  return %y : !torch.vtensor<[4,64],f32>
}

// It has no lowering for this one. The squares are summed in float32, and the result is rounded once.
// CHECK-LABEL: @lowered(
// CHECK: iterator_types = ["parallel", "reduction"]
// CHECK: arith.addf {{.*}} : f32
// CHECK: math.sqrt {{.*}} : f32
// CHECK: %[[Y:.+]] = arith.truncf {{.*}} : f32 to f16
// CHECK-NEXT: linalg.yield %[[Y]]
func.func @lowered(%x: !torch.vtensor<[4,64],f16>, %w: !torch.vtensor<[64],f16>) -> !torch.vtensor<[4,64],f16>
    attributes {torch.onnx_meta.opset_version = 23 : si64} {
  // expected-remark @below {{onnx.RMSNormalization took in no neighbour}}
  %y = torch.operator "onnx.RMSNormalization"(%x, %w) : (!torch.vtensor<[4,64],f16>, !torch.vtensor<[64],f16>) -> !torch.vtensor<[4,64],f16>
  return %y : !torch.vtensor<[4,64],f16>
}

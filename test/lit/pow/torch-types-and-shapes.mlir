// RUN: onnx-lower-opt %s --split-input-file --target=torch --negative-int-exponent=error -o %t
// RUN: FileCheck %s --input-file=%t --implicit-check-not=torch.operator --implicit-check-not=torch_c.

// The base is widened to the exponent's type, never the other way.
// CHECK-LABEL: @wider_exponent(
// CHECK: torch.aten.to.dtype %arg0, {{.*}} -> !torch.vtensor<[4],f64>
// CHECK: torch.aten.pow.Tensor_Tensor %{{.*}}, %arg1
func.func @wider_exponent(%x: !torch.vtensor<[4],f16>, %y: !torch.vtensor<[4],f64>) -> !torch.vtensor<[4],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[4],f16>, !torch.vtensor<[4],f64>) -> !torch.vtensor<[4],f16>
  return %0 : !torch.vtensor<[4],f16>
}

// -----

// Integers never pass through a float.
// CHECK-LABEL: @integers(
// CHECK: torch.constant.str "Pow: an integer to a negative integer power"
// CHECK-NEXT: torch.aten._assert_scalar
// CHECK-NOT: {{aten.pow|f32|f64}}
// CHECK: return
func.func @integers(%x: !torch.vtensor<[4],si32>, %y: !torch.vtensor<[4],si8>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[4],si8>) -> !torch.vtensor<[4],si32>
  return %0 : !torch.vtensor<[4],si32>
}

// -----

// A dynamic size may be 1, which backends assume it isn't, so that operand is stretched first.
// CHECK-LABEL: @dynamic_broadcast(
// CHECK: torch.aten._assert_scalar
// CHECK: torch.aten.index_select %arg0, {{.*}} -> !torch.vtensor<[3],f32>
// CHECK-NOT: torch.aten.index_select
// CHECK: return
func.func @dynamic_broadcast(%x: !torch.vtensor<[?],f32>, %y: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[?],f32>, !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32>
  return %0 : !torch.vtensor<[3],f32>
}

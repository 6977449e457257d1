// RUN: onnx-lower-opt %s --explain-fusion --verify-diagnostics | FileCheck %s --implicit-check-not=torch.operator

// The remarks say what each node took in. Every node that stays has a line of its own here.

// With one scale on both sides, no float is left.
// CHECK-LABEL: @max_of_bytes(
// CHECK: to_builtin_tensor
// CHECK-NOT: f32
// CHECK: arith.maxui {{.*}} : i8
// CHECK-NOT: f32
func.func @max_of_bytes(%x: !torch.vtensor<[1,2,9],ui8>) -> !torch.vtensor<[1,2,8],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %s = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %z = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %a = torch.operator "onnx.DequantizeLinear"(%x, %s, %z)
      : (!torch.vtensor<[1,2,9],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.DequantizeLinear}}
  // expected-remark @below {{took in onnx.QuantizeLinear}}
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.QuantizeLinear"(%b, %s, %z)
      : (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,8],ui8>
  return %y : !torch.vtensor<[1,2,8],ui8>
}

// CHECK-LABEL: @sum_of_integers(
// CHECK-NOT: arith.addf
// CHECK: arith.addi {{.*}} : i16
// CHECK-NOT: arith.addf
func.func @sum_of_integers(%x: !torch.vtensor<[1,2,9],ui8>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %s = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %z = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %a = torch.operator "onnx.DequantizeLinear"(%x, %s, %z)
      : (!torch.vtensor<[1,2,9],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.DequantizeLinear}}
  %y = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// The largest byte is the smallest value, so the floats are compared.
// CHECK-LABEL: @negative_scale(
// CHECK-NOT: arith.maxui
// CHECK: arith.cmpf ogt
// CHECK-NOT: arith.maxui
func.func @negative_scale(%x: !torch.vtensor<[1,2,9],ui8>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %s = torch.vtensor.literal(dense<-0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %z = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %a = torch.operator "onnx.DequantizeLinear"(%x, %s, %z)
      : (!torch.vtensor<[1,2,9],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.DequantizeLinear}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// Its sign is unknown.
// CHECK-LABEL: @run_time_scale(
// CHECK-NOT: arith.maxui
// CHECK: arith.cmpf ogt
// CHECK-NOT: arith.maxui
func.func @run_time_scale(%x: !torch.vtensor<[1,2,9],ui8>, %s: !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.DequantizeLinear"(%x, %s)
      : (!torch.vtensor<[1,2,9],ui8>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.DequantizeLinear}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @blocks(
// CHECK: torch.operator "onnx.DequantizeLinear"
func.func @blocks(%x: !torch.vtensor<[1,2,8],ui8>, %s: !torch.vtensor<[1,2,2],f32>) -> !torch.vtensor<[1,2,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.DequantizeLinear"(%x, %s) {torch.onnx.axis = 2 : si64, torch.onnx.block_size = 4 : si64}
      : (!torch.vtensor<[1,2,8],ui8>, !torch.vtensor<[1,2,2],f32>) -> !torch.vtensor<[1,2,8],f32>
  // expected-remark @below {{did not take in onnx.DequantizeLinear: it has a scale for each block}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,7],f32>
  return %y : !torch.vtensor<[1,2,7],f32>
}

// CHECK-LABEL: @int32(
// CHECK: torch.operator "onnx.DequantizeLinear"
func.func @int32(%x: !torch.vtensor<[1,2,9],si32>, %s: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.DequantizeLinear"(%x, %s)
      : (!torch.vtensor<[1,2,9],si32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{did not take in onnx.DequantizeLinear: it is fused only between float32 and integers of 8 or 16 bits}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @scalar_operand(
// CHECK: torch.operator "onnx.DequantizeLinear"
func.func @scalar_operand(%x: !torch.vtensor<[1,2,9],f32>, %q: !torch.vtensor<[],ui8>, %s: !torch.vtensor<[1],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %g = torch.operator "onnx.DequantizeLinear"(%q, %s)
      : (!torch.vtensor<[],ui8>, !torch.vtensor<[1],f32>) -> !torch.vtensor<[],f32>
  // expected-remark @below {{took in onnx.Mul}}
  // expected-remark @below {{did not take in onnx.DequantizeLinear}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Mul"(%a, %g)
      : (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// RUN: onnx-lower-opt %s | FileCheck %s --implicit-check-not=onnx.LpPool --implicit-check-not=flow. --implicit-check-not=math.powf

// An odd p takes absolute values.
// CHECK-LABEL: @odd_p(
// CHECK-COUNT-2: math.absf
func.func @odd_p(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.p = 3 : si64}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,7],f32>
  return %y : !torch.vtensor<[1,1,7],f32>
}

// Elements are divided by the largest before the power, so the sum stays in range.
// CHECK-LABEL: @scaled(
// CHECK: arith.divf
// CHECK: %[[ROOT:.*]] = math.sqrt
// CHECK-NEXT: arith.mulf %{{.*}}, %[[ROOT]]
func.func @scaled(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,7],f32>
  return %y : !torch.vtensor<[1,1,7],f32>
}

// p = 1 is a plain sum.
// CHECK-LABEL: @p_1(
// CHECK-NOT: arith.divf
// CHECK-NOT: arith.mulf
// CHECK: arith.addf
// CHECK-NOT: arith.mulf
func.func @p_1(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.p = 1 : si64}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,7],f32>
  return %y : !torch.vtensor<[1,1,7],f32>
}

// In opset 1, p is a float. Its long formula stands once, in a loop.
// CHECK-LABEL: @float_p(
// CHECK: scf.for
func.func @float_p(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,6],f32>
    attributes {torch.onnx_meta.opset_version = 1 : si64} {
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.p = 1.5 : f32}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,6],f32>
  return %y : !torch.vtensor<[1,1,6],f32>
}

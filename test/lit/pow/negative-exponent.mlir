// RUN: onnx-lower-opt %s --negative-int-exponent=error --verify-diagnostics | FileCheck %s
// RUN: onnx-lower-opt %s | FileCheck %s --check-prefix=DEFAULT

// DEFAULT-NOT: {{cf.assert|onnx.Pow}}

// One negative element of a constant is enough.
// CHECK-LABEL: @constant(
// CHECK: onnx.Pow
func.func @constant(%x: !torch.vtensor<[2],si32>) -> !torch.vtensor<[2],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[2, -3]> : tensor<2xsi32>} : () -> !torch.vtensor<[2],si32>
  // expected-error @+1 {{exponent = -3: an integer to a negative integer power is an error}}
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2],si32>, !torch.vtensor<[2],si32>) -> !torch.vtensor<[2],si32>
  return %y : !torch.vtensor<[2],si32>
}

// A run-time exponent is checked before it is used.
// CHECK-LABEL: @run_time(
// CHECK: cf.assert %{{.*}}, "Pow: an integer to a negative integer power"
func.func @run_time(%x: !torch.vtensor<[2],si32>, %e: !torch.vtensor<[2],si32>) -> !torch.vtensor<[2],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2],si32>, !torch.vtensor<[2],si32>) -> !torch.vtensor<[2],si32>
  return %y : !torch.vtensor<[2],si32>
}

// A float base may have any exponent.
// CHECK-LABEL: @float_base(
// CHECK-NOT: cf.assert
func.func @float_base(%x: !torch.vtensor<[2],f32>, %e: !torch.vtensor<[2],si32>) -> !torch.vtensor<[2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2],f32>, !torch.vtensor<[2],si32>) -> !torch.vtensor<[2],f32>
  return %y : !torch.vtensor<[2],f32>
}

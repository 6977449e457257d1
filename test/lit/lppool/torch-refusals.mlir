// RUN: onnx-lower-opt %s --target=torch --verify-diagnostics

func.func @too_many_taps(%x: !torch.vtensor<[1,1,131071],f32>) -> !torch.vtensor<[1,1,65536],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-warning @below {{would gather 4294967296 taps along axis 2, past its limit of 2147483647; use the linalg target}}
  %0 = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [65536 : si64]}
      : (!torch.vtensor<[1,1,131071],f32>) -> !torch.vtensor<[1,1,65536],f32>
  return %0 : !torch.vtensor<[1,1,65536],f32>
}

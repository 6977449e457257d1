// RUN: onnx-lower-opt %s --target=linalg --split-input-file --verify-diagnostics | FileCheck %s --implicit-check-not=torch_c. --implicit-check-not=torch.aten

// A refused node stays as it is, and nothing is left beside it.
// CHECK-COUNT-5: torch.operator "onnx.{{(Pow|.*Pool)}}"

func.func @zero_p(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{cannot lower onnx.LpPool: p = 0: must be above 0}}
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.p = 0 : si64}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @negative_p(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 1 : si64} {
  // expected-error @+1 {{p = -0.5: must be above 0}}
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.p = -0.5 : f32}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @huge_p(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{p = 2000000: must be above 0 and at most 1048576}}
  %y = torch.operator "onnx.GlobalLpPool"(%x) {torch.onnx.p = 2000000 : si64}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @late_float_p(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{p = 1.500000e+00 : f32: must be an integer}}
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.p = 1.5 : f32}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @early_ceil_mode(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 17 : si64} {
  // expected-error @+1 {{ceil_mode = 1 : si64: not an attribute in opset 17}}
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

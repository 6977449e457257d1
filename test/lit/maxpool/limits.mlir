// RUN: onnx-lower-opt %s --target=linalg --split-input-file --verify-diagnostics | FileCheck %s --implicit-check-not=torch_c. --implicit-check-not=torch.aten

// A refused node stays as it is, and nothing is left beside it.
// CHECK-COUNT-5: torch.operator "onnx.{{(Pow|.*Pool)}}"

func.func @pad(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{pads = [0, 4611686018427387904]: past the limit of 1073741824}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.pads = [0 : si64, 4611686018427387904 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @extent(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{with dilations = [1048576]: spans more than the limit}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [1048576 : si64], torch.onnx.dilations = [1048576 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @taps(%x: !torch.vtensor<[1,1,?,?],f32>) -> !torch.vtensor<[1,1,?,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{past the limit of 281474976710656 taps}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [1073741824 : si64, 1073741824 : si64]}
      : (!torch.vtensor<[1,1,?,?],f32>) -> !torch.vtensor<[1,1,?,?],f32>
  return %y : !torch.vtensor<[1,1,?,?],f32>
}

// -----

func.func @elements(%x: !torch.vtensor<[16777216,16777216,8],f32>) -> !torch.vtensor<[?,?,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{input 0 is float32[16777216,16777216,8], past the limit}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[16777216,16777216,8],f32>) -> !torch.vtensor<[?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?],f32>
}

// -----

func.func @rank(%x: !torch.vtensor<[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],f32>) -> !torch.vtensor<*,f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-warning @+1 {{to the backend: input 0 has rank 17, past the limit of 16}}
  %y = torch.operator "onnx.GlobalMaxPool"(%x)
      : (!torch.vtensor<[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],f32>) -> !torch.vtensor<*,f32>
  return %y : !torch.vtensor<*,f32>
}

// RUN: onnx-lower-opt %s --verify-diagnostics | FileCheck %s --implicit-check-not=torch_c.
// RUN: not onnx-lower-opt %s --target=torch 2>&1 | FileCheck %s --check-prefix=NAMED --implicit-check-not=warning

// A refused node stays as it is.
// CHECK-COUNT-4: torch.operator "onnx.
// NAMED-COUNT-4: error: cannot lower onnx.QLinear

func.func @scale_for_each_channel(%x: !torch.vtensor<[1,2,4],ui8>, %s: !torch.vtensor<[2],f32>, %z: !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,1],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @below {{input 1 is float32[2], but must be one number}}
  %y = torch.operator "onnx.QLinearGlobalAveragePool"(%x, %s, %z, %s, %z)
      : (!torch.vtensor<[1,2,4],ui8>, !torch.vtensor<[2],f32>, !torch.vtensor<[],ui8>, !torch.vtensor<[2],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,1],ui8>
  return %y : !torch.vtensor<[1,2,1],ui8>
}

func.func @other_zero_point(%x: !torch.vtensor<[1,2,4],ui8>, %s: !torch.vtensor<[],f32>, %z: !torch.vtensor<[],si8>) -> !torch.vtensor<[1,2,1],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @below {{the zero points must be uint8, like the input}}
  %y = torch.operator "onnx.QLinearGlobalAveragePool"(%x, %s, %z, %s, %z)
      : (!torch.vtensor<[1,2,4],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],si8>, !torch.vtensor<[],f32>, !torch.vtensor<[],si8>) -> !torch.vtensor<[1,2,1],ui8>
  return %y : !torch.vtensor<[1,2,1],ui8>
}

func.func @dilations(%x: !torch.vtensor<[1,2,4],ui8>, %s: !torch.vtensor<[],f32>, %z: !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,2],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @below {{dilations = [2 : si64]: not an attribute}}
  %y = torch.operator "onnx.QLinearAveragePool"(%x, %s, %z, %s, %z) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.dilations = [2 : si64]}
      : (!torch.vtensor<[1,2,4],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,2],ui8>
  return %y : !torch.vtensor<[1,2,2],ui8>
}

func.func @no_window(%x: !torch.vtensor<[1,2,4],ui8>, %s: !torch.vtensor<[],f32>, %z: !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,?,4],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @below {{no window fits on axis 1}}
  %y = torch.operator "onnx.QLinearAveragePool"(%x, %s, %z, %s, %z) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.channels_last = 1 : si64}
      : (!torch.vtensor<[1,2,4],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,?,4],ui8>
  return %y : !torch.vtensor<[1,?,4],ui8>
}

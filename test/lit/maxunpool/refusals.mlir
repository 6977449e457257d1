// RUN: onnx-lower-opt %s --verify-diagnostics | FileCheck %s --implicit-check-not=torch_c.
// RUN: not onnx-lower-opt %s --target=torch 2>&1 | FileCheck %s --check-prefix=NAMED --implicit-check-not=warning

// A refused node stays as it is.
// CHECK-COUNT-5: torch.operator "onnx.
// NAMED-COUNT-5: error: cannot lower onnx.MaxUnpool

func.func @other_shape(%x: !torch.vtensor<[1,2,4],f32>, %i: !torch.vtensor<[1,2,3],si64>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @below {{the indices are int64[1,2,3], but must have the shape of the input}}
  %y = torch.operator "onnx.MaxUnpool"(%x, %i) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1,2,3],si64>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

func.func @int32_indices(%x: !torch.vtensor<[1,2,4],f32>, %i: !torch.vtensor<[1,2,4],si32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @below {{input 1 is int32, but opset 22 allows int64}}
  %y = torch.operator "onnx.MaxUnpool"(%x, %i) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1,2,4],si32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

func.func @short_output_shape(%x: !torch.vtensor<[1,2,4],f32>, %i: !torch.vtensor<[1,2,4],si64>, %s: !torch.vtensor<[1],si64>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @below {{output_shape is int64[1], but must hold 3 sizes}}
  %y = torch.operator "onnx.MaxUnpool"(%x, %i, %s) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1,2,4],si64>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

func.func @negative_size(%x: !torch.vtensor<[1,2,1],f32>, %i: !torch.vtensor<[1,2,1],si64>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @below {{the output would have a negative size: [1, 2, -2]}}
  %y = torch.operator "onnx.MaxUnpool"(%x, %i) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.pads = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>) -> !torch.vtensor<[1,2,?],f32>
  return %y : !torch.vtensor<[1,2,?],f32>
}

func.func @no_kernel(%x: !torch.vtensor<[1,2,4],f32>, %i: !torch.vtensor<[1,2,4],si64>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @below {{kernel_shape is missing}}
  %y = torch.operator "onnx.MaxUnpool"(%x, %i)
      : (!torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1,2,4],si64>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

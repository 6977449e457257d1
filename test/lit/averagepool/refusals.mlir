// RUN: onnx-lower-opt %s --target=linalg --split-input-file --verify-diagnostics | FileCheck %s --implicit-check-not=torch_c. --implicit-check-not=torch.aten

// A refused node stays as it is, and nothing is left beside it.
// CHECK-COUNT-5: torch.operator "onnx.{{(Pow|.*Pool)}}"

func.func @early_dilations(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 18 : si64} {
  // expected-error @+1 {{cannot lower onnx.AveragePool: dilations = [2 : si64]: not an attribute in opset 18}}
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.dilations = [2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @count_include_pad(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{count_include_pad = -1: must be 0 or 1}}
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.count_include_pad = -1 : si64}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @integers(%x: !torch.vtensor<[1,1,8],si32>) -> !torch.vtensor<[1,1,7],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{input 0 is int32, but opset 22 allows}}
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],si32>) -> !torch.vtensor<[1,1,7],si32>
  return %y : !torch.vtensor<[1,1,7],si32>
}

// -----

func.func @early_bfloat16(%x: !torch.vtensor<[1,1,8],bf16>) -> !torch.vtensor<[1,1,7],bf16>
    attributes {torch.onnx_meta.opset_version = 21 : si64} {
  // expected-error @+1 {{input 0 is bfloat16, but opset 21 allows}}
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],bf16>) -> !torch.vtensor<[1,1,7],bf16>
  return %y : !torch.vtensor<[1,1,7],bf16>
}

// -----

func.func @global_with_kernel(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{kernel_shape = [2 : si64]: not an attribute}}
  %y = torch.operator "onnx.GlobalAveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

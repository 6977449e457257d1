// RUN: onnx-lower-opt %s --target=linalg --split-input-file --verify-diagnostics | FileCheck %s --implicit-check-not=torch_c. --implicit-check-not=torch.aten
// RUN: onnx-lower-opt %s --target=iree-cpu --split-input-file --verify-diagnostics | FileCheck %s --implicit-check-not=torch_c. --implicit-check-not=torch.aten
// RUN: onnx-lower-opt %s --target=torch --split-input-file --verify-diagnostics | FileCheck %s --implicit-check-not=torch_c. --implicit-check-not=torch.aten

// A refused node stays as it is, and nothing is left beside it.
// CHECK-COUNT-27: torch.operator "onnx.{{(Pow|.*Pool)}}"

func.func @zero_stride(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{cannot lower onnx.MaxPool: strides = [0]: each must be at least 1}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [0 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @negative_stride(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{strides = [-1]: each must be at least 1}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [-1 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @zero_dilation(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{dilations = [0]: each must be at least 1}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.dilations = [0 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @negative_dilation(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{dilations = [-2]: each must be at least 1}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.dilations = [-2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @zero_kernel(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{kernel_shape = [0]: each must be at least 1}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [0 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @negative_kernel(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{kernel_shape = [-3]: each must be at least 1}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [-3 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @no_kernel(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{kernel_shape is missing}}
  %y = torch.operator "onnx.MaxPool"(%x)
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @negative_pad(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{pads = [0, -1]: each must be at least 0}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.pads = [0 : si64, -1 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @short_pads(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{pads = [1]: must have length 2}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.pads = [1 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @long_kernel(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{kernel_shape = [2, 2]: must have length 1}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @kernel_not_a_list(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{kernel_shape = 2 : si64: must be a list of integers}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = 2 : si64}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @unknown_auto_pad(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{auto_pad = 'SAME': must be one of}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.auto_pad = "SAME"}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @pads_with_auto_pad(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{pads = [1, 0]: must be zero with auto_pad = 'VALID'}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64], torch.onnx.auto_pad = "VALID"}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @ceil_mode_2(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{ceil_mode = 2: must be 0 or 1}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.ceil_mode = 2 : si64}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @early_ceil_mode(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 9 : si64} {
  // expected-error @+1 {{ceil_mode = 1 : si64: not an attribute in opset 9}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @early_bytes(%x: !torch.vtensor<[1,1,8],si8>) -> !torch.vtensor<[1,1,7],si8>
    attributes {torch.onnx_meta.opset_version = 11 : si64} {
  // expected-error @+1 {{input 0 is int8, but opset 11 allows float16, float32, float64}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],si8>) -> !torch.vtensor<[1,1,7],si8>
  return %y : !torch.vtensor<[1,1,7],si8>
}

// -----

func.func @early_indices(%x: !torch.vtensor<[1,1,8],f32>) -> (!torch.vtensor<[1,1,7],f32>, !torch.vtensor<[1,1,7],si64>)
    attributes {torch.onnx_meta.opset_version = 7 : si64} {
  // expected-error @+1 {{has 2 outputs, but opset 7 allows 1}}
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> (!torch.vtensor<[1,1,7],f32>, !torch.vtensor<[1,1,7],si64>)
  return %y, %i : !torch.vtensor<[1,1,7],f32>, !torch.vtensor<[1,1,7],si64>
}

// -----

func.func @two_inputs(%x: !torch.vtensor<[1,1,8],f32>, %e: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{has 2 inputs, but takes 1}}
  %y = torch.operator "onnx.MaxPool"(%x, %e) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>, !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @future_opset(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 30 : si64} {
  // expected-error @+1 {{opset 30 may define MaxPool differently}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @no_opset(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32> {
  // expected-error @+1 {{the opset is unknown}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @unknown_rank(%x: !torch.vtensor<*,f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{input 0 has unknown rank}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<*,f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @unknown_element(%x: !torch.vtensor<[1,1,8],unk>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{input 0 is not a ranked tensor of a supported type}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],unk>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @no_spatial_axis(%x: !torch.vtensor<[1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{needs a batch, a channel and a spatial axis}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @window_too_large(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{no window fits on axis 2: kernel_shape 6 with dilation 2 spans 11, but the input has size 8 with pads 1 and 1}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [6 : si64], torch.onnx.dilations = [2 : si64], torch.onnx.pads = [1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// -----

func.func @wrong_shape(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{output 0 is declared as float32[1,1,8], but the node computes float32[1,1,7]}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,8],f32>
  return %y : !torch.vtensor<[1,1,8],f32>
}

// -----

func.func @wrong_index_type(%x: !torch.vtensor<[1,1,8],f32>) -> (!torch.vtensor<[1,1,7],f32>, !torch.vtensor<[1,1,7],si32>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{output 1 is declared as int32[1,1,7], but the node computes int64[1,1,7]}}
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> (!torch.vtensor<[1,1,7],f32>, !torch.vtensor<[1,1,7],si32>)
  return %y, %i : !torch.vtensor<[1,1,7],f32>, !torch.vtensor<[1,1,7],si32>
}

// -----

func.func @stale_shape(%x: !torch.vtensor<[1,1,5],f32>) -> !torch.vtensor<[1,1,4],f32>
    attributes {torch.onnx_meta.opset_version = 19 : si64} {
  // expected-error @+1 {{computes float32[1,1,3]; ONNX's shape inference below opset 22}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 1 : si64], torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,1,5],f32>) -> !torch.vtensor<[1,1,4],f32>
  return %y : !torch.vtensor<[1,1,4],f32>
}

// RUN: onnx-lower-opt %s --target=linalg --split-input-file --verify-diagnostics | FileCheck %s --implicit-check-not=torch_c. --implicit-check-not=torch.aten

// A refused node stays as it is, and nothing is left beside it.
// CHECK-COUNT-10: torch.operator "onnx.{{(Pow|.*Pool)}}"

func.func @shapes(%x: !torch.vtensor<[2,3],f32>, %e: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{cannot lower onnx.Pow: shapes [2,3] and [2] can't broadcast on axis 1}}
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[2,3],f32>
  return %y : !torch.vtensor<[2,3],f32>
}

// -----

func.func @unknown_rank(%x: !torch.vtensor<[2],f32>, %e: !torch.vtensor<*,f32>) -> !torch.vtensor<[2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{input 1 has unknown rank}}
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2],f32>, !torch.vtensor<*,f32>) -> !torch.vtensor<[2],f32>
  return %y : !torch.vtensor<[2],f32>
}

// -----

func.func @early_mixed_types(%x: !torch.vtensor<[2],f32>, %e: !torch.vtensor<[2],f64>) -> !torch.vtensor<[2],f32>
    attributes {torch.onnx_meta.opset_version = 11 : si64} {
  // expected-error @+1 {{the base is float32 and the exponent float64, but opset 11 needs one type}}
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2],f32>, !torch.vtensor<[2],f64>) -> !torch.vtensor<[2],f32>
  return %y : !torch.vtensor<[2],f32>
}

// -----

func.func @early_bfloat16_exponent(%x: !torch.vtensor<[2],f32>, %e: !torch.vtensor<[2],bf16>) -> !torch.vtensor<[2],f32>
    attributes {torch.onnx_meta.opset_version = 13 : si64} {
  // expected-error @+1 {{input 1 is bfloat16, but opset 13 allows}}
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2],f32>, !torch.vtensor<[2],bf16>) -> !torch.vtensor<[2],f32>
  return %y : !torch.vtensor<[2],f32>
}

// -----

func.func @byte_base(%x: !torch.vtensor<[2],si8>, %e: !torch.vtensor<[2],si8>) -> !torch.vtensor<[2],si8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{input 0 is int8, but opset 22 allows}}
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2],si8>, !torch.vtensor<[2],si8>) -> !torch.vtensor<[2],si8>
  return %y : !torch.vtensor<[2],si8>
}

// -----

func.func @late_axis(%x: !torch.vtensor<[2],f32>, %e: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32>
    attributes {torch.onnx_meta.opset_version = 7 : si64} {
  // expected-error @+1 {{axis = 0 : si64: not an attribute in opset 7}}
  %y = torch.operator "onnx.Pow"(%x, %e) {torch.onnx.axis = 0 : si64}
      : (!torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32>
  return %y : !torch.vtensor<[2],f32>
}

// -----

func.func @no_legacy_broadcast(%x: !torch.vtensor<[2,3],f32>, %e: !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3],f32>
    attributes {torch.onnx_meta.opset_version = 6 : si64} {
  // expected-error @+1 {{broadcast = 0: an exponent of [3] can't broadcast to a base of [2,3]}}
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3],f32>
  return %y : !torch.vtensor<[2,3],f32>
}

// -----

func.func @legacy_axis(%x: !torch.vtensor<[2,3],f32>, %e: !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3],f32>
    attributes {torch.onnx_meta.opset_version = 6 : si64} {
  // expected-error @+1 {{broadcast = 1, axis = 2: an exponent of [3] can't broadcast}}
  %y = torch.operator "onnx.Pow"(%x, %e) {torch.onnx.broadcast = 1 : si64, torch.onnx.axis = 2 : si64}
      : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3],f32>
  return %y : !torch.vtensor<[2,3],f32>
}

// -----

func.func @wrong_type(%x: !torch.vtensor<[2],f32>, %e: !torch.vtensor<[2],f64>) -> !torch.vtensor<[2],f64>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{output 0 is declared as float64[2], but the node computes float32[2]}}
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2],f32>, !torch.vtensor<[2],f64>) -> !torch.vtensor<[2],f64>
  return %y : !torch.vtensor<[2],f64>
}

// -----

func.func @lost_broadcast(%x: !torch.vtensor<[],f32>, %e: !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @+1 {{output 0 is declared as float32[], but the node computes float32[1,3]}}
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[],f32>, !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[],f32>
  return %y : !torch.vtensor<[],f32>
}

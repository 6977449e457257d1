// RUN: onnx-lower-opt %s --verify-diagnostics | FileCheck %s --implicit-check-not=torch_c.
// RUN: not onnx-lower-opt %s --target=torch 2>&1 | FileCheck %s --check-prefix=NAMED --implicit-check-not=warning

// A refused node stays as it is.
// CHECK-COUNT-5: torch.operator "onnx.
// NAMED-COUNT-5: error: cannot lower onnx.LRN

func.func @zero_size(%x: !torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @below {{cannot lower onnx.LRN: size = 0: must be from 1 to 1073741824}}
  %y = torch.operator "onnx.LRN"(%x) {torch.onnx.size = 0 : si64}
      : (!torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,4,4],f32>
  return %y : !torch.vtensor<[1,4,4],f32>
}

func.func @no_size(%x: !torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @below {{size is missing}}
  %y = torch.operator "onnx.LRN"(%x) : (!torch.vtensor<[1,4,4],f32>) -> !torch.vtensor<[1,4,4],f32>
  return %y : !torch.vtensor<[1,4,4],f32>
}

func.func @rank_1(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @below {{needs a batch and a channel axis}}
  %y = torch.operator "onnx.LRN"(%x) {torch.onnx.size = 3 : si64} : (!torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

func.func @early_bfloat16(%x: !torch.vtensor<[1,4],bf16>) -> !torch.vtensor<[1,4],bf16>
    attributes {torch.onnx_meta.opset_version = 12 : si64} {
  // expected-error @below {{input 0 is bfloat16, but opset 12 allows}}
  %y = torch.operator "onnx.LRN"(%x) {torch.onnx.size = 3 : si64}
      : (!torch.vtensor<[1,4],bf16>) -> !torch.vtensor<[1,4],bf16>
  return %y : !torch.vtensor<[1,4],bf16>
}

func.func @wrong_result(%x: !torch.vtensor<[1,4],f32>) -> !torch.vtensor<[1,2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @below {{output 0 is declared as float32[1,2], but the node computes float32[1,4]}}
  %y = torch.operator "onnx.LRN"(%x) {torch.onnx.size = 3 : si64} : (!torch.vtensor<[1,4],f32>) -> !torch.vtensor<[1,2],f32>
  return %y : !torch.vtensor<[1,2],f32>
}

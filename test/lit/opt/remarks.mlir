// RUN: onnx-lower-opt %s --split-input-file --explain-fusion --verify-diagnostics -o %t

// Without fusion the Pad stays, and nothing goes to standard error.
// RUN: onnx-lower-opt %s --split-input-file --no-fuse -o %t 2>&1 | not grep .
// RUN: FileCheck %s --check-prefix=ALONE < %t
// ALONE-LABEL: @taken
// ALONE: "onnx.Pad"

!x = !torch.vtensor<[1,1,8],f32>
!padded = !torch.vtensor<[1,1,10],f32>
!y = !torch.vtensor<[1,1,9],f32>
!pads = !torch.vtensor<[6],si64>

func.func @taken(%x: !x) -> !y attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %pads = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[0, 0, 1, 0, 0, 1]> : tensor<6xsi64>} : () -> !pads
  %p = torch.operator "onnx.Pad"(%x, %pads) : (!x, !pads) -> !padded
  // expected-note @below {{its schedule is one pooling op or generic}}
  // expected-remark @+1 {{onnx.MaxPool took in onnx.Pad}}
  %y = torch.operator "onnx.MaxPool"(%p) {torch.onnx.kernel_shape = [2 : si64]} : (!padded) -> !y
  return %y : !y
}

func.func @left(%x: !x, %pads: !pads) -> !y attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %p = torch.operator "onnx.Pad"(%x, %pads) : (!x, !pads) -> !padded
  // expected-remark @below {{got the guard fusion-barrier}}
  // expected-remark-re @+1 {{onnx.MaxPool did not take in onnx.Pad: {{.+}}}}
  %y = torch.operator "onnx.MaxPool"(%p) {torch.onnx.kernel_shape = [2 : si64]} : (!padded) -> !y
  return %y : !y
}

func.func @alone(%x: !x) -> !x attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @+1 {{onnx.Pow took in no neighbour}}
  %y = torch.operator "onnx.Pow"(%x, %x) : (!x, !x) -> !x
  return %y : !x
}

// RUN: onnx-lower-opt %s --plain --explain-fusion --verify-diagnostics | FileCheck %s --implicit-check-not=torch.operator

// The remarks say what each node took in. Every node that stays has a line of its own here.

// CHECK-LABEL: @after_conv(
// CHECK: torch.operator "onnx.Conv"
// CHECK: torch.operator "onnx.Relu"
func.func @after_conv(%x: !torch.vtensor<[1,2,9],f32>, %w: !torch.vtensor<[2,2,1],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Conv"(%x, %w)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[2,2,1],f32>) -> !torch.vtensor<[1,2,9],f32>
  %b = torch.operator "onnx.Relu"(%a) : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{did not take in onnx.Relu: the backend fuses it for free into the op before it}}
  %y = torch.operator "onnx.MaxPool"(%b) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// A Concat has no loop that could take the Relu.
// CHECK-LABEL: @after_concat(
// CHECK: torch.operator "onnx.Concat"
func.func @after_concat(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,4,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Concat"(%x, %x) {torch.onnx.axis = 1 : si64}
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,4,9],f32>
  %b = torch.operator "onnx.Relu"(%a) : (!torch.vtensor<[1,4,9],f32>) -> !torch.vtensor<[1,4,9],f32>
  // expected-remark @below {{took in onnx.Relu}}
  %y = torch.operator "onnx.MaxPool"(%b) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,4,9],f32>) -> !torch.vtensor<[1,4,8],f32>
  return %y : !torch.vtensor<[1,4,8],f32>
}

// CHECK-LABEL: @shared_producer(
// CHECK: torch.operator "onnx.Neg"
func.func @shared_producer(%x: !torch.vtensor<[1,2,9],f32>) -> (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,9],f32>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Neg"(%x) : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{did not take in onnx.Neg: its result has other users, so it is written anyway}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y, %a : !torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,9],f32>
}

// The pool reads a quarter of the bytes if it casts them again.
// CHECK-LABEL: @shared_widening_producer(
// CHECK: torch.operator "onnx.Cast"
// CHECK: arith.uitofp
func.func @shared_widening_producer(%x: !torch.vtensor<[1,2,9],ui8>) -> (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,9],f32>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Cast"(%x) {torch.onnx.to = 1 : si64}
      : (!torch.vtensor<[1,2,9],ui8>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.Cast}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y, %a : !torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,9],f32>
}

// The next node is better off with the bytes.
// CHECK-LABEL: @widening_consumer(
// CHECK: torch.operator "onnx.Cast"
// CHECK: torch.operator "onnx.Sin"
func.func @widening_consumer(%x: !torch.vtensor<[1,2,9],ui8>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{did not take in onnx.Cast: the group would move no fewer bytes with it}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],ui8>) -> !torch.vtensor<[1,2,8],ui8>
  %b = torch.operator "onnx.Cast"(%a) {torch.onnx.to = 1 : si64}
      : (!torch.vtensor<[1,2,8],ui8>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Sin"(%b) : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @writes_bools(
// CHECK: torch.operator "onnx.Less"
func.func @writes_bools(%x: !torch.vtensor<[1,2,9],f32>, %z: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,8],i1>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{did not take in onnx.Less: the group would write a tensor of bools with it}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Less"(%a, %z)
      : (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,8],i1>
  return %y : !torch.vtensor<[1,2,8],i1>
}

// A backend fuses a square as well as we could.
// CHECK-LABEL: @cheap_power(
// CHECK: torch.operator "onnx.Neg"
func.func @cheap_power(%x: !torch.vtensor<[64],f32>) -> !torch.vtensor<[64],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Neg"(%x) : (!torch.vtensor<[64],f32>) -> !torch.vtensor<[64],f32>
  // expected-remark @below {{took in no neighbour}}
  %y = torch.operator "onnx.Pow"(%a, %e) : (!torch.vtensor<[64],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[64],f32>
  return %y : !torch.vtensor<[64],f32>
}

// CHECK-LABEL: @general_power(
func.func @general_power(%x: !torch.vtensor<[64],f32>) -> !torch.vtensor<[64],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<2.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Neg"(%x) : (!torch.vtensor<[64],f32>) -> !torch.vtensor<[64],f32>
  // expected-remark @below {{took in onnx.Neg}}
  %y = torch.operator "onnx.Pow"(%a, %e) : (!torch.vtensor<[64],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[64],f32>
  return %y : !torch.vtensor<[64],f32>
}

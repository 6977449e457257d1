// RUN: onnx-lower-opt %s --explain-fusion --verify-diagnostics | FileCheck %s --implicit-check-not=torch.operator

// The remarks say what each node took in. Every node that stays has a line of its own here.

// CHECK-LABEL: @before_and_after(
// CHECK: arith.mulf
// CHECK: arith.addf
// CHECK: arith.divf
// CHECK: math.sqrt
func.func @before_and_after(%x: !torch.vtensor<[1,2,9],f32>, %g: !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Mul"(%x, %g)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.Mul}}
  // expected-remark @below {{took in onnx.Sqrt}}
  %b = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Sqrt"(%b) : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @cast_rounds(
// CHECK: %[[HALF:.*]] = arith.truncf {{.*}} f32 to f16
// CHECK-NEXT: arith.extf %[[HALF]]
func.func @cast_rounds(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Cast"(%x) {torch.onnx.to = 10 : si64}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f16>
  // expected-remark @below {{took in onnx.Cast}}
  %y = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f16>) -> !torch.vtensor<[1,2,8],f16>
  return %y : !torch.vtensor<[1,2,8],f16>
}

// CHECK-LABEL: @batch_normalization(
func.func @batch_normalization(%x: !torch.vtensor<[1,2,9],f32>, %v: !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.BatchNormalization"(%x, %v, %v, %v, %v)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.BatchNormalization}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @training(
// CHECK: torch.operator "onnx.BatchNormalization"
func.func @training(%x: !torch.vtensor<[1,2,9],f32>, %v: !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.BatchNormalization"(%x, %v, %v, %v, %v) {torch.onnx.training_mode = 1 : si64}
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{did not take in onnx.BatchNormalization: it may be training}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// A pool that keeps the size is known to fit its own input.
// CHECK-LABEL: @same_dynamic_size(
func.func @same_dynamic_size(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in onnx.Sub}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  %y = torch.operator "onnx.Sub"(%a, %x)
      : (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %y : !torch.vtensor<[1,2,?],f32>
}

// CHECK-LABEL: @other_dynamic_size(
// CHECK: torch.operator "onnx.Sub"
func.func @other_dynamic_size(%x: !torch.vtensor<[1,2,?],f32>, %z: !torch.vtensor<[?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{did not take in onnx.Sub: a dynamic size of one of its inputs may turn out to be 1}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  %y = torch.operator "onnx.Sub"(%a, %z)
      : (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %y : !torch.vtensor<[1,2,?],f32>
}

// As in a squeeze-and-excitation block.
// CHECK-LABEL: @result_is_broadcast(
// CHECK: torch.operator "onnx.Mul"
func.func @result_is_broadcast(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{did not take in onnx.Mul: it broadcasts the group's result to a larger one}}
  %a = torch.operator "onnx.GlobalAveragePool"(%x) : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,1],f32>
  %y = torch.operator "onnx.Mul"(%a, %x)
      : (!torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  return %y : !torch.vtensor<[1,2,9],f32>
}

// CHECK-LABEL: @operand_is_broadcast(
// CHECK: torch.operator "onnx.Sqrt"
func.func @operand_is_broadcast(%x: !torch.vtensor<[1,2,9],f32>, %g: !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Sqrt"(%g) : (!torch.vtensor<[2,1],f32>) -> !torch.vtensor<[2,1],f32>
  %b = torch.operator "onnx.Mul"(%x, %a)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.Mul}}
  // expected-remark @below {{did not take in onnx.Sqrt: its result is broadcast, so it would be computed many times}}
  %y = torch.operator "onnx.MaxPool"(%b) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @needed_in_between(
// CHECK: torch.operator "onnx.Exp"
// CHECK: torch.operator "onnx.Add"
func.func @needed_in_between(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{did not take in onnx.Add: another op needs one of the group's results before it}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %b = torch.operator "onnx.Exp"(%a) : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Add"(%a, %b)
      : (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @reads_bools(
// CHECK: torch.operator "onnx.Where"
func.func @reads_bools(%x: !torch.vtensor<[1,2,9],f32>, %c: !torch.vtensor<[9],i1>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Where"(%c, %x, %x)
      : (!torch.vtensor<[9],i1>, !torch.vtensor<[1,2,9],f32>, !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{did not take in onnx.Where: it reads a tensor of bools}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @integer_division(
// CHECK: torch.operator "onnx.Div"
func.func @integer_division(%x: !torch.vtensor<[1,2,9],si8>) -> !torch.vtensor<[1,2,8],si8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Div"(%x, %x)
      : (!torch.vtensor<[1,2,9],si8>, !torch.vtensor<[1,2,9],si8>) -> !torch.vtensor<[1,2,9],si8>
  // expected-remark @below {{did not take in onnx.Div: it is fused only on floats}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],si8>) -> !torch.vtensor<[1,2,8],si8>
  return %y : !torch.vtensor<[1,2,8],si8>
}

// CHECK-LABEL: @old_broadcast(
// CHECK: torch.operator "onnx.Add"
func.func @old_broadcast(%x: !torch.vtensor<[1,2,9],f32>, %z: !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 6 : si64} {
  %a = torch.operator "onnx.Add"(%x, %z) {torch.onnx.broadcast = 1 : si64, torch.onnx.axis = 1 : si64}
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{did not take in onnx.Add: it broadcasts by the rules of an opset below 7}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// They are not ours to refuse.
// CHECK-LABEL: @invalid_neighbours(
// CHECK: torch.operator "onnx.BatchNormalization"
// CHECK: torch.operator "onnx.Add"
func.func @invalid_neighbours(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.BatchNormalization"(%x) : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{did not take in onnx.BatchNormalization: input 1 is missing}}
  // expected-remark @below {{did not take in onnx.Add: it can't have 1 inputs}}
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Add"(%b) : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

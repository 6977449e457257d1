// RUN: onnx-lower-opt %s --target=vector --explain-fusion --verify-diagnostics | FileCheck %s

// A norm that we can't take stays, with a remark and no error.
// CHECK-LABEL: @malformed(
// CHECK-COUNT-6: torch.operator "onnx.{{.*}}Normalization"
!x = !torch.vtensor<[2,6,5],f32>
!v = !torch.vtensor<[6],f32>
func.func @malformed(%x: !x, %v: !v) -> (!x, !x, !x, !x, !x, !x) attributes {torch.onnx_meta.opset_version = 23 : si64} {
  // expected-remark @below {{input 1 is [6], but must broadcast to [2,6,5]}}
  %0 = torch.operator "onnx.LayerNormalization"(%x, %v) : (!x, !v) -> !x
  // expected-remark @below {{axis = 3: the input has 3 axes}}
  %1 = torch.operator "onnx.RMSNormalization"(%x, %x) {torch.onnx.axis = 3 : si64} : (!x, !x) -> !x
  // expected-remark @below {{stash_type = 7: must be a type of floats}}
  %2 = torch.operator "onnx.RMSNormalization"(%x, %x) {torch.onnx.stash_type = 7 : si64} : (!x, !x) -> !x
  // expected-remark @below {{6 channels don't make 4 equal groups}}
  %3 = torch.operator "onnx.GroupNormalization"(%x, %v, %v) {torch.onnx.num_groups = 4 : si64} : (!x, !v, !v) -> !x
  // expected-remark @below {{bias is [2,6,5], but must be [6]}}
  %4 = torch.operator "onnx.InstanceNormalization"(%x, %v, %x) : (!x, !v, !x) -> !x
  // expected-remark @below {{p = 3: must be 1 or 2}}
  %5 = torch.operator "onnx.LpNormalization"(%x) {torch.onnx.p = 3 : si64} : (!x) -> !x
  return %0, %1, %2, %3, %4, %5 : !x, !x, !x, !x, !x, !x
}

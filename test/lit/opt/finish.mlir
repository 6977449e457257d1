// RUN: onnx-lower-opt %s --target=vector --finish --verify-diagnostics -o /dev/null

// `--finish` names a node that neither we nor torch-mlir can lower.
func.func @unknown(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-error @below {{failed to legalize operation 'torch.operator'}}
  %y = torch.operator "onnx.Twice"(%x) : (!torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

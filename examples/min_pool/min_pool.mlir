// RUN: onnx-lower-opt %s --patterns "%S/min_pool.py" --target=iree-cpu \
// RUN:   | FileCheck %s --implicit-check-not='"onnx.'

// CHECK: flow.dispatch.workgroups
// CHECK: arith.minimumf {{.*}} : vector<{{[0-9]+}}xf32>
func.func @main(%x: !torch.vtensor<[1,8,32,32],f32>) -> !torch.vtensor<[1,8,30,30],f32>
    attributes {torch.onnx_meta.opset_versions = {example = 1 : si64}} {
  %y = torch.operator "onnx.example.MinPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64]}
      : (!torch.vtensor<[1,8,32,32],f32>) -> !torch.vtensor<[1,8,30,30],f32>
  return %y : !torch.vtensor<[1,8,30,30],f32>
}

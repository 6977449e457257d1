// RUN: %python %examples/pipeline.py %s | FileCheck %s --implicit-check-not='{{!torch|torch_c}}'

// The user's pattern and ours take their nodes, and torch-mlir's passes the Tanh.
// CHECK: lowered: LeakyRelu MaxPool
// CHECK: %[[ALPHA:.*]] = arith.constant 2.5{{0*}}e-01 : f32
// CHECK: arith.mulf %{{.*}}, %[[ALPHA]]
// CHECK: linalg.pooling_nchw_max
// CHECK: math.tanh
func.func @main(%x: !torch.vtensor<[1,1,8,8],f32>) -> !torch.vtensor<[1,1,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.LeakyRelu"(%x) {torch.onnx.alpha = 0.25 : f32}
      : (!torch.vtensor<[1,1,8,8],f32>) -> !torch.vtensor<[1,1,8,8],f32>
  %b = torch.operator "onnx.MaxPool"(%a)
      {torch.onnx.kernel_shape = [2 : si64, 2 : si64], torch.onnx.strides = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[1,1,8,8],f32>) -> !torch.vtensor<[1,1,4,4],f32>
  %c = torch.operator "onnx.Tanh"(%b)
      : (!torch.vtensor<[1,1,4,4],f32>) -> !torch.vtensor<[1,1,4,4],f32>
  return %c : !torch.vtensor<[1,1,4,4],f32>
}

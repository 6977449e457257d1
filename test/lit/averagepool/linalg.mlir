// RUN: onnx-lower-opt %s | FileCheck %s --implicit-check-not=onnx.AveragePool --implicit-check-not=flow.

// Where every window is full, the divisor is a constant.
// CHECK-LABEL: @include_pad(
// CHECK: %[[NINE:.*]] = arith.constant 9.0{{.*}} : f32
// CHECK-NEXT: arith.divf %{{.*}}, %[[NINE]]
func.func @include_pad(%x: !torch.vtensor<[1,1,5,5],f32>) -> !torch.vtensor<[1,1,3,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 2 : si64], torch.onnx.pads = [1 : si64, 1 : si64, 1 : si64, 1 : si64], torch.onnx.count_include_pad = 1 : si64}
      : (!torch.vtensor<[1,1,5,5],f32>) -> !torch.vtensor<[1,1,3,3],f32>
  return %y : !torch.vtensor<[1,1,3,3],f32>
}

// Without count_include_pad the divisor depends on the position.
// CHECK-LABEL: @exclude_pad(
// CHECK: linalg.index 2
// CHECK: arith.sitofp
// CHECK: arith.divf
func.func @exclude_pad(%x: !torch.vtensor<[1,1,5],f32>) -> !torch.vtensor<[1,1,5],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,5],f32>) -> !torch.vtensor<[1,1,5],f32>
  return %y : !torch.vtensor<[1,1,5],f32>
}

// ceil_mode's overhang is not padding: even with count_include_pad the last divisor is smaller.
// CHECK-LABEL: @overhang(
// CHECK: tensor.pad %{{.*}} low[0, 0, 1] high[0, 0, 2]
// CHECK: linalg.index 2
// CHECK: arith.divf
func.func @overhang(%x: !torch.vtensor<[1,1,6],f32>) -> !torch.vtensor<[1,1,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 1 : si64], torch.onnx.count_include_pad = 1 : si64, torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,1,6],f32>) -> !torch.vtensor<[1,1,4],f32>
  return %y : !torch.vtensor<[1,1,4],f32>
}

// A last window that would start in the padding is dropped.
// CHECK-LABEL: @last_window_dropped(
// CHECK: -> tensor<1x1x3xf32>
func.func @last_window_dropped(%x: !torch.vtensor<[1,1,5],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 1 : si64], torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,1,5],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// float16 sums in float32, and rounds once.
// CHECK-LABEL: @float16(
// CHECK: arith.extf {{.*}} f16 to f32
// CHECK: arith.addf {{.*}} : f32
// CHECK: arith.divf {{.*}} : f32
// CHECK: arith.truncf {{.*}} f32 to f16
func.func @float16(%x: !torch.vtensor<[1,1,8,8],f16>) -> !torch.vtensor<[1,1,1,1],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [8 : si64, 8 : si64]}
      : (!torch.vtensor<[1,1,8,8],f16>) -> !torch.vtensor<[1,1,1,1],f16>
  return %y : !torch.vtensor<[1,1,1,1],f16>
}

// A long sum is taken in blocks, which bounds its rounding error.
// CHECK-LABEL: @long_sum(
// CHECK: scf.for {{.*}} step %c16384
// CHECK: scf.for {{.*}} step %c128
func.func @long_sum(%x: !torch.vtensor<[1,1,1000000],f32>) -> !torch.vtensor<[1,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalAveragePool"(%x)
      : (!torch.vtensor<[1,1,1000000],f32>) -> !torch.vtensor<[1,1,1],f32>
  return %y : !torch.vtensor<[1,1,1],f32>
}

// An empty batch computes nothing.
// CHECK-LABEL: @empty(
// CHECK-NOT: linalg.generic
// CHECK: tensor.empty() : tensor<0x3x3xf32>
// CHECK-NOT: linalg.generic
func.func @empty(%x: !torch.vtensor<[0,3,4],f32>) -> !torch.vtensor<[0,3,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[0,3,4],f32>) -> !torch.vtensor<[0,3,3],f32>
  return %y : !torch.vtensor<[0,3,3],f32>
}

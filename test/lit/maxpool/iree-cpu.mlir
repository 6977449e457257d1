// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=256 | FileCheck %s --implicit-check-not=onnx.MaxPool

// Columns are paired by shuffles. The quick path looks for a NaN and leaves it to exact code.
// CHECK-LABEL: @strided(
// CHECK: "flow.dispatch.workgroups"
// CHECK: vector.transfer_read {{.*}} vector<16xf32>
// CHECK: vector.shuffle {{.*}} [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30]
// CHECK: vector.reduction <or>
// CHECK: arith.cmpf une
func.func @strided(%x: !torch.vtensor<[1,4,32,32],f32>) -> !torch.vtensor<[1,4,16,16],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 2 : si64], torch.onnx.strides = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[1,4,32,32],f32>) -> !torch.vtensor<[1,4,16,16],f32>
  return %y : !torch.vtensor<[1,4,16,16],f32>
}

// Bytes stay bytes, and have no NaN to look for.
// CHECK-LABEL: @bytes(
// CHECK: arith.maxsi {{.*}} vector<{{[0-9]+}}xi8>
// CHECK-NOT: vector.reduction
func.func @bytes(%x: !torch.vtensor<[1,4,32,32],si8>) -> !torch.vtensor<[1,4,30,30],si8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64]}
      : (!torch.vtensor<[1,4,32,32],si8>) -> !torch.vtensor<[1,4,30,30],si8>
  return %y : !torch.vtensor<[1,4,30,30],si8>
}

// Dynamic sizes get a vector kernel too.
// CHECK-LABEL: @dynamic(
// CHECK: "flow.dispatch.workgroups"
// CHECK: vector.transfer_read {{.*}} tensor<?xf32>, vector<8xf32>
func.func @dynamic(%x: !torch.vtensor<[?,?,?,?],f32>) -> !torch.vtensor<[?,?,?,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64], torch.onnx.auto_pad = "SAME_UPPER"}
      : (!torch.vtensor<[?,?,?,?],f32>) -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

// One dispatch gives values and indices.
// CHECK-LABEL: @indices(
// CHECK: "flow.dispatch.workgroups"
// CHECK: -> (tensor<1024xf32>, tensor<1024xi64>)
func.func @indices(%x: !torch.vtensor<[1,4,32,32],f32>) -> (!torch.vtensor<[1,4,16,16],f32>, !torch.vtensor<[1,4,16,16],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 2 : si64], torch.onnx.strides = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[1,4,32,32],f32>) -> (!torch.vtensor<[1,4,16,16],f32>, !torch.vtensor<[1,4,16,16],si64>)
  return %y, %i : !torch.vtensor<[1,4,16,16],f32>, !torch.vtensor<[1,4,16,16],si64>
}

// Taps too far apart for either kernel go to linalg.
// CHECK-LABEL: @far_dilation(
// CHECK-NOT: flow.
// CHECK: linalg.pooling_ncw_max
func.func @far_dilation(%x: !torch.vtensor<[1,1,600],f32>) -> !torch.vtensor<[1,1,100],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.dilations = [500 : si64]}
      : (!torch.vtensor<[1,1,600],f32>) -> !torch.vtensor<[1,1,100],f32>
  return %y : !torch.vtensor<[1,1,100],f32>
}

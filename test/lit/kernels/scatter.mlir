// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// The output is cleared just ahead of the indices. An index from 12 on, or below 0, isn't written.
// CHECK-LABEL: @unpool(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[LENGTH:.+]] = arith.constant 12 : index
//
// Each block of values clears its share first.
// CHECK: vector.transfer_write {{.*}} vector<12xf32>
//
// An index past that has more cleared. The comparison is unsigned, so -1 is outside the output.
// CHECK: tensor.extract {{.*}} tensor<6xi64>
// CHECK: %[[IS_INSIDE:.+]] = arith.cmpi ult, %{{.+}}, %[[LENGTH]]
// CHECK: scf.if %[[IS_INSIDE]]
// CHECK: arith.cmpi ult
// CHECK: vector.transfer_write {{.*}} vector<12xf32>
// CHECK: vector.transfer_write {{.*}} vector<1xf32>
//
// The rest is cleared last.
// CHECK: scf.for
// CHECK: vector.transfer_write {{.*}} vector<12xf32>
func.func @unpool(%x: !torch.vtensor<[1,2,3],f32>, %i: !torch.vtensor<[1,2,3],si64>) -> !torch.vtensor<[1,2,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxUnpool"(%x, %i) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,3],f32>, !torch.vtensor<[1,2,3],si64>) -> !torch.vtensor<[1,2,6],f32>
  return %y : !torch.vtensor<[1,2,6],f32>
}

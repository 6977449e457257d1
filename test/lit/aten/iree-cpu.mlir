// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=256 | FileCheck %s --implicit-check-not=torch.aten

// A sliding pool gets the kernel of ONNX's MaxPool, which pairs columns by shuffles.
// CHECK-LABEL: @sliding(
// CHECK: "flow.dispatch.workgroups"
// CHECK: vector.shuffle {{.*}} [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30]
func.func @sliding(%x: !torch.vtensor<[4,32,32],f32>) -> !torch.vtensor<[4,16,16],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.max_pool2d %x, %list_2, %empty, %list_0, %list_1, %false
      : !torch.vtensor<[4,32,32],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4,16,16],f32>
  return %y : !torch.vtensor<[4,16,16],f32>
}

// Uneven windows get a kernel too.
// CHECK-LABEL: @adaptive(
// CHECK: "flow.dispatch.workgroups"
// CHECK: arith.addf {{.*}} vector<8xf32>
// CHECK-NOT: linalg.generic
func.func @adaptive(%x: !torch.vtensor<[1,3,20,60],f32>) -> !torch.vtensor<[1,3,3,7],f32> {
  %int3 = torch.constant.int 3
  %int7 = torch.constant.int 7
  %list_3_7 = torch.prim.ListConstruct %int3, %int7 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.adaptive_avg_pool2d %x, %list_3_7
      : !torch.vtensor<[1,3,20,60],f32>, !torch.list<int> -> !torch.vtensor<[1,3,3,7],f32>
  return %y : !torch.vtensor<[1,3,3,7],f32>
}

// And so do their indices.
// CHECK-LABEL: @adaptive_indices(
// CHECK: "flow.dispatch.workgroups"
// CHECK-NOT: linalg.generic
func.func @adaptive_indices(%x: !torch.vtensor<[1,16,13,13],f32>) -> (!torch.vtensor<[1,16,6,6],f32>, !torch.vtensor<[1,16,6,6],si64>) {
  %int6 = torch.constant.int 6
  %list_6_6 = torch.prim.ListConstruct %int6, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %y, %i = torch.aten.adaptive_max_pool2d %x, %list_6_6
      : !torch.vtensor<[1,16,13,13],f32>, !torch.list<int> -> !torch.vtensor<[1,16,6,6],f32>, !torch.vtensor<[1,16,6,6],si64>
  return %y, %i : !torch.vtensor<[1,16,6,6],f32>, !torch.vtensor<[1,16,6,6],si64>
}

// A gather of vectors.
// CHECK-LABEL: @average_gradient(
// CHECK: "flow.dispatch.workgroups"
// CHECK: vector.transfer_read {{.*}} vector<8xf32>
// CHECK-NOT: linalg.generic
func.func @average_gradient(%x: !torch.vtensor<[1,2,8,33],f32>, %g: !torch.vtensor<[1,2,4,16],f32>) -> !torch.vtensor<[1,2,8,33],f32> {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %list_2_3 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.avg_pool2d_backward %g, %x, %list_2_3, %list_2, %list_0, %false, %true, %none
      : !torch.vtensor<[1,2,4,16],f32>, !torch.vtensor<[1,2,8,33],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,8,33],f32>
  return %y : !torch.vtensor<[1,2,8,33],f32>
}

// An adaptive average's gradient is left to linalg.
// CHECK-LABEL: @adaptive_gradient(
// CHECK-NOT: flow.dispatch
// CHECK: linalg.generic
func.func @adaptive_gradient(%x: !torch.vtensor<[2,2,8],f32>, %g: !torch.vtensor<[2,2,3],f32>) -> !torch.vtensor<[2,2,8],f32> {
  %y = torch.aten._adaptive_avg_pool2d_backward %g, %x
      : !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,2,8],f32> -> !torch.vtensor<[2,2,8],f32>
  return %y : !torch.vtensor<[2,2,8],f32>
}

// One kernel, with no atomics.
// CHECK-LABEL: @max_gradient(
// CHECK: "flow.dispatch.workgroups"
// CHECK-NOT: atomic
// CHECK: arith.addf
// CHECK-NOT: {{atomic|linalg.generic}}
func.func @max_gradient(%x: !torch.vtensor<[1,2,8,32],f32>, %g: !torch.vtensor<[1,2,4,16],f32>, %i: !torch.vtensor<[1,2,4,16],si64>) -> !torch.vtensor<[1,2,8,32],f32> {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_3 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.max_pool2d_with_indices_backward %g, %x, %list_3, %list_2, %list_1, %list_1, %false, %i
      : !torch.vtensor<[1,2,4,16],f32>, !torch.vtensor<[1,2,8,32],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.vtensor<[1,2,4,16],si64> -> !torch.vtensor<[1,2,8,32],f32>
  return %y : !torch.vtensor<[1,2,8,32],f32>
}

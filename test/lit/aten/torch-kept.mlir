// RUN: onnx-lower-opt %s --target=torch | FileCheck %s

// torch-mlir's linalg pipeline gets these right, so each stays as it is.

// Floats, no ceil_mode, and every list is whole.
// CHECK-LABEL: @maximum(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C0]], %[[C0]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C1]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[MAX_POOL2D:.+]] = torch.aten.max_pool2d %[[X]], %[[LIST]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]] : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,3,3],f32>
// CHECK-NEXT: return %[[MAX_POOL2D]]
func.func @maximum(%x: !torch.vtensor<[1,2,6,6],f32>) -> !torch.vtensor<[1,2,3,3],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_2_2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_0_0 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_1_1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.max_pool2d %x, %list_2_2, %list_2_2, %list_0_0, %list_1_1, %false
      : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,3,3],f32>
  return %y : !torch.vtensor<[1,2,3,3],f32>
}

// The same, with a batch axis.
// CHECK-LABEL: @average(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[AVG_POOL1D:.+]] = torch.aten.avg_pool1d %[[X]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]], %[[FALSE]] : !torch.vtensor<[1,2,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,4],f32>
// CHECK-NEXT: return %[[AVG_POOL1D]]
func.func @average(%x: !torch.vtensor<[1,2,7],f32>) -> !torch.vtensor<[1,2,4],f32> {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_3 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.avg_pool1d %x, %list_3, %list_2, %list_1, %false, %false
      : !torch.vtensor<[1,2,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,4],f32>
  return %y : !torch.vtensor<[1,2,4],f32>
}

// 6 divides by 2 and by 3.
// CHECK-LABEL: @adaptive(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[ADAPTIVE_AVG_POOL2D:.+]] = torch.aten.adaptive_avg_pool2d %[[X]], %[[LIST]] : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,3],f32>
// CHECK-NEXT: return %[[ADAPTIVE_AVG_POOL2D]]
func.func @adaptive(%x: !torch.vtensor<[1,2,6,6],f32>) -> !torch.vtensor<[1,2,2,3],f32> {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %list_2_3 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.adaptive_avg_pool2d %x, %list_2_3
      : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,3],f32>
  return %y : !torch.vtensor<[1,2,2,3],f32>
}

// torch-mlir multiplies for this exponent.
// CHECK-LABEL: @square(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[POW:.+]] = torch.aten.pow.Tensor_Scalar %[[X]], %[[C2]] : !torch.vtensor<[?,3],f32>, !torch.int -> !torch.vtensor<[?,3],f32>
// CHECK-NEXT: return %[[POW]]
func.func @square(%x: !torch.vtensor<[?,3],f32>) -> !torch.vtensor<[?,3],f32> {
  %int2 = torch.constant.int 2
  %y = torch.aten.pow.Tensor_Scalar %x, %int2 : !torch.vtensor<[?,3],f32>, !torch.int -> !torch.vtensor<[?,3],f32>
  return %y : !torch.vtensor<[?,3],f32>
}

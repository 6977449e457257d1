// RUN: onnx-lower-opt %s --target=torch | FileCheck %s

// These become ops that torch-mlir's linalg pipeline gets right.

// With no batch axis, each axis gathers its windows of 3 and takes their maximum.
// CHECK-LABEL: @short_lists(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C3]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[T3:.+]] = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ARANGE]], %[[T3]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[MUL]], %[[C1]] : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[C1]] : !torch.vtensor<[3,1],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,3],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[ADD]], %[[C0]], %[[C1]] : !torch.vtensor<[3,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[9],si64>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[X]], %[[C2]], %[[FLATTEN]] : !torch.vtensor<[2,6,9],f32>, !torch.int, !torch.vtensor<[9],si64> -> !torch.vtensor<[2,6,9],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C2]], %[[LIST]] : !torch.vtensor<[2,6,9],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,6,3,3],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[AMAX:.+]] = torch.aten.amax %[[UNFLATTEN]], %[[LIST]], %[[TRUE]] : !torch.vtensor<[2,6,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,6,3,1],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[AMAX]], %[[C3]] : !torch.vtensor<[2,6,3,1],f32>, !torch.int -> !torch.vtensor<[2,6,3],f32>
// CHECK-NEXT: %[[ARANGE_2:.+]] = torch.aten.arange %[[C2]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ARANGE_2]], %[[T3]] : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[MUL]], %[[C1]] : !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2,1],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[C1]] : !torch.vtensor<[2,1],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[2,3],si64>
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[ADD]], %[[C0]], %[[C1]] : !torch.vtensor<[2,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[SQUEEZE]], %[[C1]], %[[FLATTEN]] : !torch.vtensor<[2,6,3],f32>, !torch.int, !torch.vtensor<[6],si64> -> !torch.vtensor<[2,6,3],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C1]], %[[LIST]] : !torch.vtensor<[2,6,3],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,2,3,3],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[AMAX:.+]] = torch.aten.amax %[[UNFLATTEN]], %[[LIST]], %[[TRUE]] : !torch.vtensor<[2,2,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,2,1,3],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[AMAX]], %[[C2]] : !torch.vtensor<[2,2,1,3],f32>, !torch.int -> !torch.vtensor<[2,2,3],f32>
// CHECK-NEXT: return %[[SQUEEZE]]
func.func @short_lists(%x: !torch.vtensor<[2,6,9],f32>) -> !torch.vtensor<[2,2,3],f32> {
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_3 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.max_pool2d %x, %list_3, %empty, %list_0, %list_1, %false
      : !torch.vtensor<[2,6,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,2,3],f32>
  return %y : !torch.vtensor<[2,2,3],f32>
}

// The window that ceil_mode adds gets 1 pad of its own.
// CHECK-LABEL: @ceil_mode(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[NEG_INF:.+]] = torch.constant.float 0xFFF0000000000000
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[NEG_INF]] : !torch.vtensor<[1,2,5],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,6],f32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C0]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[PADDED]], %[[LIST]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]] : !torch.vtensor<[1,2,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,3],f32>
// CHECK-NEXT: return %[[MAX_POOL1D]]
func.func @ceil_mode(%x: !torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,3],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %true = torch.constant.bool true
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.max_pool1d %x, %list_2, %list_2, %list_0, %list_1, %true
      : !torch.vtensor<[1,2,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,3],f32>
  return %y : !torch.vtensor<[1,2,3],f32>
}

// A float16 average sums in float32, and divides by 7.
// CHECK-LABEL: @divisor_override(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[X]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,4,4],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4,4],f32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C2]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
// CHECK-NEXT: %[[T2:.+]] = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ARANGE]], %[[T2]] : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],si64>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[MUL]], %[[C1]] : !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2,1],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[C1]] : !torch.vtensor<[2,1],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2,2],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[ADD]], %[[C0]], %[[C1]] : !torch.vtensor<[2,2],si64>, !torch.int, !torch.int -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[CAST]], %[[C3]], %[[FLATTEN]] : !torch.vtensor<[1,2,4,4],f32>, !torch.int, !torch.vtensor<[4],si64> -> !torch.vtensor<[1,2,4,4],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C3]], %[[LIST]] : !torch.vtensor<[1,2,4,4],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,4,2,2],f32>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C4]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[UNFLATTEN]], %[[LIST_2]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,4,2,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4,2,1],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[SUM]], %[[C4]] : !torch.vtensor<[1,2,4,2,1],f32>, !torch.int -> !torch.vtensor<[1,2,4,2],f32>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[SQUEEZE]], %[[C2]], %[[FLATTEN]] : !torch.vtensor<[1,2,4,2],f32>, !torch.int, !torch.vtensor<[4],si64> -> !torch.vtensor<[1,2,4,2],f32>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C2]], %[[LIST]] : !torch.vtensor<[1,2,4,2],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,2,2,2],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[UNFLATTEN]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,2,2,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,2,1,2],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[SUM]], %[[C3]] : !torch.vtensor<[1,2,2,1,2],f32>, !torch.int -> !torch.vtensor<[1,2,2,2],f32>
// CHECK-NEXT: %[[T7:.+]] = torch.vtensor.literal(dense<7.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[SQUEEZE]], %[[T7]] : !torch.vtensor<[1,2,2,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,2,2],f32>
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[DIV]], %[[C5]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,2,2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,2,2],f16>
// CHECK-NEXT: return %[[CAST]]
func.func @divisor_override(%x: !torch.vtensor<[1,2,4,4],f16>) -> !torch.vtensor<[1,2,2,2],f16> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %int7 = torch.constant.int 7
  %list_2_2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_0_0 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.avg_pool2d %x, %list_2_2, %list_2_2, %list_0_0, %false, %true, %int7
      : !torch.vtensor<[1,2,4,4],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[1,2,2,2],f16>
  return %y : !torch.vtensor<[1,2,2,2],f16>
}

// 8 elements into 3 windows: a gather of 4 taps for each, of which 3, 4 and 3 count.
// CHECK-LABEL: @uneven(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C3]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[T8:.+]] = torch.vtensor.literal(dense<8> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ARANGE]], %[[T8]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[T3:.+]] = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[FLOOR_DIVIDE:.+]] = torch.aten.floor_divide %[[MUL]], %[[T3]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[FLOOR_DIVIDE]], %[[C1]] : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
// CHECK-NEXT: %[[ARANGE_2:.+]] = torch.aten.arange %[[C4]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE_2]], %[[C1]] : !torch.vtensor<[3,1],si64>, !torch.vtensor<[4],si64>, !torch.int -> !torch.vtensor<[3,4],si64>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[ADD_2:.+]] = torch.aten.add.Tensor %[[ARANGE]], %[[T1]], %[[C1]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ADD_2]], %[[T8]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[T2:.+]] = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[ADD_2:.+]] = torch.aten.add.Tensor %[[MUL]], %[[T2]], %[[C1]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[FLOOR_DIVIDE_2:.+]] = torch.aten.floor_divide %[[ADD_2]], %[[T3]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[FLOOR_DIVIDE_2]], %[[FLOOR_DIVIDE]], %[[C1]] : !torch.vtensor<[3],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[SUB]], %[[C1]] : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[ARANGE_2]], %[[UNSQUEEZE]] : !torch.vtensor<[4],si64>, !torch.vtensor<[3,1],si64> -> !torch.vtensor<[3,4],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[LT]], %[[ADD]], %[[T8]] : !torch.vtensor<[3,4],i1>, !torch.vtensor<[3,4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3,4],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[WHERE]], %[[C0]], %[[C1]] : !torch.vtensor<[3,4],si64>, !torch.int, !torch.int -> !torch.vtensor<[12],si64>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[C0]] : !torch.vtensor<[1,2,8],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,9],f32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[PADDED]], %[[C2]], %[[FLATTEN]] : !torch.vtensor<[1,2,9],f32>, !torch.int, !torch.vtensor<[12],si64> -> !torch.vtensor<[1,2,12],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C4]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C2]], %[[LIST]] : !torch.vtensor<[1,2,12],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,3,4],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[UNFLATTEN]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,3,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[SUM]], %[[C3]] : !torch.vtensor<[1,2,3,1],f32>, !torch.int -> !torch.vtensor<[1,2,3],f32>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[SUB]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[3],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si32>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[MAXIMUM:.+]] = torch.aten.maximum %[[CAST]], %[[T1]] : !torch.vtensor<[3],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[3],si32>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[MAXIMUM]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[SQUEEZE]], %[[CAST]] : !torch.vtensor<[1,2,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[1,2,3],f32>
// CHECK-NEXT: return %[[DIV]]
func.func @uneven(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,3],f32> {
  %int3 = torch.constant.int 3
  %list_3 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.adaptive_avg_pool1d %x, %list_3
      : !torch.vtensor<[1,2,8],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3],f32>
  return %y : !torch.vtensor<[1,2,3],f32>
}

// A scatter_add into 2 * 7 + 1 elements. The last takes any index outside its plane.
// CHECK-LABEL: @max_gradient(
// CHECK-SAME: %{{[^:]+}}: {{[^%]*}}%[[G:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[I]], %[[C0]], %[[C2]] : !torch.vtensor<[2,1,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[FLATTEN]], %[[T0]] : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],i1>
// CHECK-NEXT: %[[T7:.+]] = torch.vtensor.literal(dense<7> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[FLATTEN]], %[[T7]] : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[GE]], %[[LT]] : !torch.vtensor<[6],i1>, !torch.vtensor<[6],i1> -> !torch.vtensor<[6],i1>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C6]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[T3:.+]] = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[FLOOR_DIVIDE:.+]] = torch.aten.floor_divide %[[ARANGE]], %[[T3]] : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR_DIVIDE]], %[[T7]] : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[FLATTEN]], %[[MUL]], %[[C1]] : !torch.vtensor<[6],si64>, !torch.vtensor<[6],si64>, !torch.int -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[T14:.+]] = torch.vtensor.literal(dense<14> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[AND]], %[[ADD]], %[[T14]] : !torch.vtensor<[6],i1>, !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[C15:.+]] = torch.constant.int 15
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C15]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[ZEROS:.+]] = torch.aten.zeros %[[LIST]], %[[C6]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[15],f32>
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[G]], %[[C0]], %[[C2]] : !torch.vtensor<[2,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[6],f32>
// CHECK-NEXT: %[[SCATTER_ADD:.+]] = torch.aten.scatter_add %[[ZEROS]], %[[C0]], %[[WHERE]], %[[FLATTEN]] : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[6],si64>, !torch.vtensor<[6],f32> -> !torch.vtensor<[15],f32>
// CHECK-NEXT: %[[C14:.+]] = torch.constant.int 14
// CHECK-NEXT: %[[SLICE:.+]] = torch.aten.slice.Tensor %[[SCATTER_ADD]], %[[C0]], %[[C0]], %[[C14]], %[[C1]] : !torch.vtensor<[15],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[14],f32>
// CHECK-NEXT: %[[C7:.+]] = torch.constant.int 7
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C1]], %[[C7]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[SLICE]], %[[C0]], %[[LIST]] : !torch.vtensor<[14],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,1,7],f32>
// CHECK-NEXT: return %[[UNFLATTEN]]
func.func @max_gradient(%x: !torch.vtensor<[2,1,7],f32>, %g: !torch.vtensor<[2,1,3],f32>, %i: !torch.vtensor<[2,1,3],si64>) -> !torch.vtensor<[2,1,7],f32> {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %list_1_3 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_1_2 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.max_pool2d_with_indices_backward %g, %x, %list_1_3, %list_1_2, %list_0, %list_1, %false, %i
      : !torch.vtensor<[2,1,3],f32>, !torch.vtensor<[2,1,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.vtensor<[2,1,3],si64> -> !torch.vtensor<[2,1,7],f32>
  return %y : !torch.vtensor<[2,1,7],f32>
}

// Each column gathers the shares, of a third each, of up to 2 windows.
// CHECK-LABEL: @average_gradient(
// CHECK-SAME: %{{[^:]+}}: {{[^%]*}}%[[G:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.constant.none
// CHECK-NEXT: %[[T3:.+]] = torch.vtensor.literal(dense<3.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[G]], %[[T3]] : !torch.vtensor<[2,1,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,1,3],f32>
// CHECK-NEXT: %[[C7:.+]] = torch.constant.int 7
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C7]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[ARANGE]], %[[T1]], %[[C1]] : !torch.vtensor<[7],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MAXIMUM:.+]] = torch.aten.maximum %[[SUB]], %[[T0]] : !torch.vtensor<[7],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[T2:.+]] = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[FLOOR_DIVIDE:.+]] = torch.aten.floor_divide %[[MAXIMUM]], %[[T2]] : !torch.vtensor<[7],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[FLOOR_DIVIDE_2:.+]] = torch.aten.floor_divide %[[ARANGE]], %[[T2]] : !torch.vtensor<[7],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[FLOOR_DIVIDE_2]], %[[T1]], %[[C1]] : !torch.vtensor<[7],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[T3:.+]] = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[ADD]], %[[T3]] : !torch.vtensor<[7],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[FLOOR_DIVIDE]], %[[C1]] : !torch.vtensor<[7],si64>, !torch.int -> !torch.vtensor<[7,1],si64>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C2]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[C1]] : !torch.vtensor<[7,1],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[7,2],si64>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[MINIMUM]], %[[FLOOR_DIVIDE]], %[[C1]] : !torch.vtensor<[7],si64>, !torch.vtensor<[7],si64>, !torch.int -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[SUB]], %[[C1]] : !torch.vtensor<[7],si64>, !torch.int -> !torch.vtensor<[7,1],si64>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[ARANGE]], %[[UNSQUEEZE]] : !torch.vtensor<[2],si64>, !torch.vtensor<[7,1],si64> -> !torch.vtensor<[7,2],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[LT]], %[[ADD]], %[[T3]] : !torch.vtensor<[7,2],i1>, !torch.vtensor<[7,2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[7,2],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[WHERE]], %[[C0]], %[[C1]] : !torch.vtensor<[7,2],si64>, !torch.int, !torch.int -> !torch.vtensor<[14],si64>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[DIV]], %[[LIST]], %[[C0]] : !torch.vtensor<[2,1,3],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[2,1,4],f32>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[PADDED]], %[[C2]], %[[FLATTEN]] : !torch.vtensor<[2,1,4],f32>, !torch.int, !torch.vtensor<[14],si64> -> !torch.vtensor<[2,1,14],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C7]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C2]], %[[LIST]] : !torch.vtensor<[2,1,14],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,1,7,2],f32>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[UNFLATTEN]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[2,1,7,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,7,1],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[SUM]], %[[C3]] : !torch.vtensor<[2,1,7,1],f32>, !torch.int -> !torch.vtensor<[2,1,7],f32>
// CHECK-NEXT: return %[[SQUEEZE]]
func.func @average_gradient(%x: !torch.vtensor<[2,1,7],f32>, %g: !torch.vtensor<[2,1,3],f32>) -> !torch.vtensor<[2,1,7],f32> {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %list_1_3 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_1_2 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.avg_pool2d_backward %g, %x, %list_1_3, %list_1_2, %list_0, %false, %true, %none
      : !torch.vtensor<[2,1,3],f32>, !torch.vtensor<[2,1,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,1,7],f32>
  return %y : !torch.vtensor<[2,1,7],f32>
}

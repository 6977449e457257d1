// RUN: onnx-lower-opt %s --target=torch | FileCheck %s

// These become ops that torch-mlir's linalg pipeline gets right.

// With no batch axis, each axis gathers its windows of 3 and takes their maximum.
// CHECK-LABEL: @short_lists(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[INT:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[INT_2:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[INT]], %[[INT_2]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.mul.Tensor %[[ARANGE]], %[[LITERAL]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[INT_3:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[TENSOR]], %[[INT_3]] : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[INT_3]] : !torch.vtensor<[3,1],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,3],si64>
// CHECK-NEXT: %[[INT_4:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[USING_INTS:.+]] = torch.aten.flatten.using_ints %[[TENSOR]], %[[INT_4]], %[[INT_3]] : !torch.vtensor<[3,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[9],si64>
// CHECK-NEXT: %[[INT_5:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[INDEX_SELECT:.+]] = torch.aten.index_select %[[X]], %[[INT_5]], %[[USING_INTS]] : !torch.vtensor<[2,6,9],f32>, !torch.int, !torch.vtensor<[9],si64> -> !torch.vtensor<[2,6,9],f32>
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT]], %[[INT]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[INT_6:.+]] = torch.aten.unflatten.int %[[INDEX_SELECT]], %[[INT_5]], %[[LISTCONSTRUCT]] : !torch.vtensor<[2,6,9],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,6,3,3],f32>
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[BOOL:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[AMAX:.+]] = torch.aten.amax %[[INT_6]], %[[LISTCONSTRUCT]], %[[BOOL]] : !torch.vtensor<[2,6,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,6,3,1],f32>
// CHECK-NEXT: %[[DIM:.+]] = torch.aten.squeeze.dim %[[AMAX]], %[[INT]] : !torch.vtensor<[2,6,3,1],f32>, !torch.int -> !torch.vtensor<[2,6,3],f32>
// CHECK-NEXT: %[[ARANGE_2:.+]] = torch.aten.arange %[[INT_5]], %[[INT_2]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.mul.Tensor %[[ARANGE_2]], %[[LITERAL]] : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[TENSOR]], %[[INT_3]] : !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2,1],si64>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[INT_3]] : !torch.vtensor<[2,1],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[2,3],si64>
// CHECK-NEXT: %[[USING_INTS:.+]] = torch.aten.flatten.using_ints %[[TENSOR]], %[[INT_4]], %[[INT_3]] : !torch.vtensor<[2,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[INDEX_SELECT:.+]] = torch.aten.index_select %[[DIM]], %[[INT_3]], %[[USING_INTS]] : !torch.vtensor<[2,6,3],f32>, !torch.int, !torch.vtensor<[6],si64> -> !torch.vtensor<[2,6,3],f32>
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT_5]], %[[INT]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[INT:.+]] = torch.aten.unflatten.int %[[INDEX_SELECT]], %[[INT_3]], %[[LISTCONSTRUCT]] : !torch.vtensor<[2,6,3],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,2,3,3],f32>
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT_5]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[AMAX:.+]] = torch.aten.amax %[[INT]], %[[LISTCONSTRUCT]], %[[BOOL]] : !torch.vtensor<[2,2,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,2,1,3],f32>
// CHECK-NEXT: %[[DIM:.+]] = torch.aten.squeeze.dim %[[AMAX]], %[[INT_5]] : !torch.vtensor<[2,2,1,3],f32>, !torch.int -> !torch.vtensor<[2,2,3],f32>
// CHECK-NEXT: return %[[DIM]]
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
// CHECK-NEXT: %[[INT:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[INT_2:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT]], %[[INT_2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FLOAT:.+]] = torch.constant.float 0xFFF0000000000000
// CHECK-NEXT: %[[CONSTANT_PAD_ND:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LISTCONSTRUCT]], %[[FLOAT]] : !torch.vtensor<[1,2,5],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,6],f32>
// CHECK-NEXT: %[[INT_3:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT_3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LISTCONSTRUCT_2:.+]] = torch.prim.ListConstruct %[[INT]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LISTCONSTRUCT_3:.+]] = torch.prim.ListConstruct %[[INT_2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[BOOL:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[CONSTANT_PAD_ND]], %[[LISTCONSTRUCT]], %[[LISTCONSTRUCT]], %[[LISTCONSTRUCT_2]], %[[LISTCONSTRUCT_3]], %[[BOOL]] : !torch.vtensor<[1,2,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,3],f32>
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
// CHECK-NEXT: %[[INT:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[BOOL:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[DTYPE:.+]] = torch.aten.to.dtype %[[X]], %[[INT]], %[[BOOL]], %[[BOOL]], %[[NONE]] : !torch.vtensor<[1,2,4,4],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4,4],f32>
// CHECK-NEXT: %[[INT:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[INT_2:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[INT]], %[[INT_2]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.mul.Tensor %[[ARANGE]], %[[LITERAL]] : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],si64>
// CHECK-NEXT: %[[INT_3:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[TENSOR]], %[[INT_3]] : !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2,1],si64>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[INT_3]] : !torch.vtensor<[2,1],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2,2],si64>
// CHECK-NEXT: %[[INT_4:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[USING_INTS:.+]] = torch.aten.flatten.using_ints %[[TENSOR]], %[[INT_4]], %[[INT_3]] : !torch.vtensor<[2,2],si64>, !torch.int, !torch.int -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[INT_3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[INDEX_SELECT:.+]] = torch.aten.index_select %[[DTYPE]], %[[INT_3]], %[[USING_INTS]] : !torch.vtensor<[1,2,4,4],f32>, !torch.int, !torch.vtensor<[4],si64> -> !torch.vtensor<[1,2,4,4],f32>
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT]], %[[INT]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[INT_4:.+]] = torch.aten.unflatten.int %[[INDEX_SELECT]], %[[INT_3]], %[[LISTCONSTRUCT]] : !torch.vtensor<[1,2,4,4],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,4,2,2],f32>
// CHECK-NEXT: %[[LISTCONSTRUCT_2:.+]] = torch.prim.ListConstruct %[[INT_2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[BOOL_2:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[DIM_INTLIST:.+]] = torch.aten.sum.dim_IntList %[[INT_4]], %[[LISTCONSTRUCT_2]], %[[BOOL_2]], %[[NONE]] : !torch.vtensor<[1,2,4,2,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4,2,1],f32>
// CHECK-NEXT: %[[DIM:.+]] = torch.aten.squeeze.dim %[[DIM_INTLIST]], %[[INT_2]] : !torch.vtensor<[1,2,4,2,1],f32>, !torch.int -> !torch.vtensor<[1,2,4,2],f32>
// CHECK-NEXT: %[[INDEX_SELECT:.+]] = torch.aten.index_select %[[DIM]], %[[INT]], %[[USING_INTS]] : !torch.vtensor<[1,2,4,2],f32>, !torch.int, !torch.vtensor<[4],si64> -> !torch.vtensor<[1,2,4,2],f32>
// CHECK-NEXT: %[[INT_2:.+]] = torch.aten.unflatten.int %[[INDEX_SELECT]], %[[INT]], %[[LISTCONSTRUCT]] : !torch.vtensor<[1,2,4,2],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,2,2,2],f32>
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT_3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[DIM_INTLIST:.+]] = torch.aten.sum.dim_IntList %[[INT_2]], %[[LISTCONSTRUCT]], %[[BOOL_2]], %[[NONE]] : !torch.vtensor<[1,2,2,2,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,2,1,2],f32>
// CHECK-NEXT: %[[DIM:.+]] = torch.aten.squeeze.dim %[[DIM_INTLIST]], %[[INT_3]] : !torch.vtensor<[1,2,2,1,2],f32>, !torch.int -> !torch.vtensor<[1,2,2,2],f32>
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<7.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.div.Tensor %[[DIM]], %[[LITERAL]] : !torch.vtensor<[1,2,2,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,2,2],f32>
// CHECK-NEXT: %[[INT:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[DTYPE:.+]] = torch.aten.to.dtype %[[TENSOR]], %[[INT]], %[[BOOL]], %[[BOOL]], %[[NONE]] : !torch.vtensor<[1,2,2,2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,2,2],f16>
// CHECK-NEXT: return %[[DTYPE]]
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
// CHECK-NEXT: %[[INT:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[INT_2:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[INT]], %[[INT_2]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<8> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.mul.Tensor %[[ARANGE]], %[[LITERAL]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[LITERAL_2:.+]] = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[FLOOR_DIVIDE:.+]] = torch.aten.floor_divide %[[TENSOR]], %[[LITERAL_2]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[INT_3:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[FLOOR_DIVIDE]], %[[INT_3]] : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
// CHECK-NEXT: %[[ARANGE_2:.+]] = torch.aten.arange %[[INT_2]], %[[INT_2]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE_2]], %[[INT_3]] : !torch.vtensor<[3,1],si64>, !torch.vtensor<[4],si64>, !torch.int -> !torch.vtensor<[3,4],si64>
// CHECK-NEXT: %[[LITERAL_3:.+]] = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.add.Tensor %[[ARANGE]], %[[LITERAL_3]], %[[INT_3]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[TENSOR_3:.+]] = torch.aten.mul.Tensor %[[TENSOR_2]], %[[LITERAL]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[LITERAL_3:.+]] = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.add.Tensor %[[TENSOR_3]], %[[LITERAL_3]], %[[INT_3]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[FLOOR_DIVIDE_2:.+]] = torch.aten.floor_divide %[[TENSOR_2]], %[[LITERAL_2]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.sub.Tensor %[[FLOOR_DIVIDE_2]], %[[FLOOR_DIVIDE]], %[[INT_3]] : !torch.vtensor<[3],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[TENSOR_2]], %[[INT_3]] : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
// CHECK-NEXT: %[[TENSOR_3:.+]] = torch.aten.lt.Tensor %[[ARANGE_2]], %[[UNSQUEEZE]] : !torch.vtensor<[4],si64>, !torch.vtensor<[3,1],si64> -> !torch.vtensor<[3,4],i1>
// CHECK-NEXT: %[[SELF:.+]] = torch.aten.where.self %[[TENSOR_3]], %[[TENSOR]], %[[LITERAL]] : !torch.vtensor<[3,4],i1>, !torch.vtensor<[3,4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3,4],si64>
// CHECK-NEXT: %[[INT_4:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[USING_INTS:.+]] = torch.aten.flatten.using_ints %[[SELF]], %[[INT_4]], %[[INT_3]] : !torch.vtensor<[3,4],si64>, !torch.int, !torch.int -> !torch.vtensor<[12],si64>
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT_4]], %[[INT_3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FLOAT:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[CONSTANT_PAD_ND:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LISTCONSTRUCT]], %[[FLOAT]] : !torch.vtensor<[1,2,8],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,9],f32>
// CHECK-NEXT: %[[INT_3:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[INDEX_SELECT:.+]] = torch.aten.index_select %[[CONSTANT_PAD_ND]], %[[INT_3]], %[[USING_INTS]] : !torch.vtensor<[1,2,9],f32>, !torch.int, !torch.vtensor<[12],si64> -> !torch.vtensor<[1,2,12],f32>
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT]], %[[INT_2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[INT_2:.+]] = torch.aten.unflatten.int %[[INDEX_SELECT]], %[[INT_3]], %[[LISTCONSTRUCT]] : !torch.vtensor<[1,2,12],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,3,4],f32>
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[BOOL:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[DIM_INTLIST:.+]] = torch.aten.sum.dim_IntList %[[INT_2]], %[[LISTCONSTRUCT]], %[[BOOL]], %[[NONE]] : !torch.vtensor<[1,2,3,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[DIM:.+]] = torch.aten.squeeze.dim %[[DIM_INTLIST]], %[[INT]] : !torch.vtensor<[1,2,3,1],f32>, !torch.int -> !torch.vtensor<[1,2,3],f32>
// CHECK-NEXT: %[[BOOL:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[DTYPE:.+]] = torch.aten.to.dtype %[[TENSOR_2]], %[[INT]], %[[BOOL]], %[[BOOL]], %[[NONE]] : !torch.vtensor<[3],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si32>
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[MAXIMUM:.+]] = torch.aten.maximum %[[DTYPE]], %[[LITERAL]] : !torch.vtensor<[3],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[3],si32>
// CHECK-NEXT: %[[INT:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[DTYPE:.+]] = torch.aten.to.dtype %[[MAXIMUM]], %[[INT]], %[[BOOL]], %[[BOOL]], %[[NONE]] : !torch.vtensor<[3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.div.Tensor %[[DIM]], %[[DTYPE]] : !torch.vtensor<[1,2,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[1,2,3],f32>
// CHECK-NEXT: return %[[TENSOR]]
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
// CHECK-NEXT: %[[INT:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[INT_2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[USING_INTS:.+]] = torch.aten.flatten.using_ints %[[I]], %[[INT]], %[[INT_2]] : !torch.vtensor<[2,1,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.ge.Tensor %[[USING_INTS]], %[[LITERAL]] : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],i1>
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<7> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.lt.Tensor %[[USING_INTS]], %[[LITERAL]] : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],i1>
// CHECK-NEXT: %[[LOGICAL_AND:.+]] = torch.aten.logical_and %[[TENSOR]], %[[TENSOR_2]] : !torch.vtensor<[6],i1>, !torch.vtensor<[6],i1> -> !torch.vtensor<[6],i1>
// CHECK-NEXT: %[[INT_3:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[INT_4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[INT_3]], %[[INT_4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[LITERAL_2:.+]] = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[FLOOR_DIVIDE:.+]] = torch.aten.floor_divide %[[ARANGE]], %[[LITERAL_2]] : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.mul.Tensor %[[FLOOR_DIVIDE]], %[[LITERAL]] : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[INT_4:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.add.Tensor %[[USING_INTS]], %[[TENSOR]], %[[INT_4]] : !torch.vtensor<[6],si64>, !torch.vtensor<[6],si64>, !torch.int -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<14> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[SELF:.+]] = torch.aten.where.self %[[LOGICAL_AND]], %[[TENSOR_2]], %[[LITERAL]] : !torch.vtensor<[6],i1>, !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[INT_5:.+]] = torch.constant.int 15
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT_5]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[ZEROS:.+]] = torch.aten.zeros %[[LISTCONSTRUCT]], %[[INT_3]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[15],f32>
// CHECK-NEXT: %[[USING_INTS:.+]] = torch.aten.flatten.using_ints %[[G]], %[[INT]], %[[INT_2]] : !torch.vtensor<[2,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[6],f32>
// CHECK-NEXT: %[[SCATTER_ADD:.+]] = torch.aten.scatter_add %[[ZEROS]], %[[INT]], %[[SELF]], %[[USING_INTS]] : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[6],si64>, !torch.vtensor<[6],f32> -> !torch.vtensor<[15],f32>
// CHECK-NEXT: %[[INT_3:.+]] = torch.constant.int 14
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.slice.Tensor %[[SCATTER_ADD]], %[[INT]], %[[INT]], %[[INT_3]], %[[INT_4]] : !torch.vtensor<[15],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[14],f32>
// CHECK-NEXT: %[[INT_3:.+]] = torch.constant.int 7
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT_2]], %[[INT_4]], %[[INT_3]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[INT_2:.+]] = torch.aten.unflatten.int %[[TENSOR]], %[[INT]], %[[LISTCONSTRUCT]] : !torch.vtensor<[14],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,1,7],f32>
// CHECK-NEXT: return %[[INT_2]]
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
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<3.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.div.Tensor %[[G]], %[[LITERAL]] : !torch.vtensor<[2,1,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,1,3],f32>
// CHECK-NEXT: %[[INT:.+]] = torch.constant.int 7
// CHECK-NEXT: %[[INT_2:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[INT]], %[[INT_2]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[INT_3:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.sub.Tensor %[[ARANGE]], %[[LITERAL]], %[[INT_3]] : !torch.vtensor<[7],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[LITERAL_2:.+]] = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MAXIMUM:.+]] = torch.aten.maximum %[[TENSOR_2]], %[[LITERAL_2]] : !torch.vtensor<[7],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[LITERAL_2:.+]] = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[FLOOR_DIVIDE:.+]] = torch.aten.floor_divide %[[MAXIMUM]], %[[LITERAL_2]] : !torch.vtensor<[7],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[FLOOR_DIVIDE_2:.+]] = torch.aten.floor_divide %[[ARANGE]], %[[LITERAL_2]] : !torch.vtensor<[7],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.add.Tensor %[[FLOOR_DIVIDE_2]], %[[LITERAL]], %[[INT_3]] : !torch.vtensor<[7],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[TENSOR_2]], %[[LITERAL]] : !torch.vtensor<[7],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[FLOOR_DIVIDE]], %[[INT_3]] : !torch.vtensor<[7],si64>, !torch.int -> !torch.vtensor<[7,1],si64>
// CHECK-NEXT: %[[INT_4:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[INT_4]], %[[INT_2]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[INT_3]] : !torch.vtensor<[7,1],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[7,2],si64>
// CHECK-NEXT: %[[TENSOR_3:.+]] = torch.aten.sub.Tensor %[[MINIMUM]], %[[FLOOR_DIVIDE]], %[[INT_3]] : !torch.vtensor<[7],si64>, !torch.vtensor<[7],si64>, !torch.int -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[TENSOR_3]], %[[INT_3]] : !torch.vtensor<[7],si64>, !torch.int -> !torch.vtensor<[7,1],si64>
// CHECK-NEXT: %[[TENSOR_3:.+]] = torch.aten.lt.Tensor %[[ARANGE]], %[[UNSQUEEZE]] : !torch.vtensor<[2],si64>, !torch.vtensor<[7,1],si64> -> !torch.vtensor<[7,2],i1>
// CHECK-NEXT: %[[SELF:.+]] = torch.aten.where.self %[[TENSOR_3]], %[[TENSOR_2]], %[[LITERAL]] : !torch.vtensor<[7,2],i1>, !torch.vtensor<[7,2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[7,2],si64>
// CHECK-NEXT: %[[INT_2:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[USING_INTS:.+]] = torch.aten.flatten.using_ints %[[SELF]], %[[INT_2]], %[[INT_3]] : !torch.vtensor<[7,2],si64>, !torch.int, !torch.int -> !torch.vtensor<[14],si64>
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT_2]], %[[INT_3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FLOAT:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[CONSTANT_PAD_ND:.+]] = torch.aten.constant_pad_nd %[[TENSOR]], %[[LISTCONSTRUCT]], %[[FLOAT]] : !torch.vtensor<[2,1,3],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[2,1,4],f32>
// CHECK-NEXT: %[[INDEX_SELECT:.+]] = torch.aten.index_select %[[CONSTANT_PAD_ND]], %[[INT_4]], %[[USING_INTS]] : !torch.vtensor<[2,1,4],f32>, !torch.int, !torch.vtensor<[14],si64> -> !torch.vtensor<[2,1,14],f32>
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT]], %[[INT_4]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[INT:.+]] = torch.aten.unflatten.int %[[INDEX_SELECT]], %[[INT_4]], %[[LISTCONSTRUCT]] : !torch.vtensor<[2,1,14],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,1,7,2],f32>
// CHECK-NEXT: %[[INT_2:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct %[[INT_2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[BOOL:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[DIM_INTLIST:.+]] = torch.aten.sum.dim_IntList %[[INT]], %[[LISTCONSTRUCT]], %[[BOOL]], %[[NONE]] : !torch.vtensor<[2,1,7,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,7,1],f32>
// CHECK-NEXT: %[[DIM:.+]] = torch.aten.squeeze.dim %[[DIM_INTLIST]], %[[INT_2]] : !torch.vtensor<[2,1,7,1],f32>, !torch.int -> !torch.vtensor<[2,1,7],f32>
// CHECK-NEXT: return %[[DIM]]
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

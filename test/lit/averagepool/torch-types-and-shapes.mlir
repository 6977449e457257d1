// RUN: onnx-lower-opt %s --target=torch | FileCheck %s

// Each axis has its own kernel, stride and pad.
// CHECK-LABEL: @three_axes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]], %[[C4]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]], %[[C2]], %[[C3]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0]], %[[C1]], %[[C2]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[AVG_POOL3D:.+]] = torch.aten.avg_pool3d %[[X]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,4,5,8],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3,3,3],f32>
// CHECK-NEXT: return %[[AVG_POOL3D]]
func.func @three_axes(%x: !torch.vtensor<[1,2,4,5,8],f32>) -> !torch.vtensor<[1,2,3,3,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64, 3 : si64, 4 : si64], torch.onnx.strides = [1 : si64, 2 : si64, 3 : si64], torch.onnx.pads = [0 : si64, 1 : si64, 2 : si64, 0 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,4,5,8],f32>) -> !torch.vtensor<[1,2,3,3,3],f32>
  return %result : !torch.vtensor<[1,2,3,3,3],f32>
}

// At any size, each window holds an element.
// CHECK-LABEL: @dynamic(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C2]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C1]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[AVG_POOL2D:.+]] = torch.aten.avg_pool2d %[[X]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[?,2,?,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[?,2,?,?],f32>
// CHECK-NEXT: return %[[AVG_POOL2D]]
func.func @dynamic(%x: !torch.vtensor<[?,2,?,?],f32>) -> !torch.vtensor<[?,2,?,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 2 : si64], torch.onnx.pads = [1 : si64, 1 : si64, 1 : si64, 1 : si64]}
      : (!torch.vtensor<[?,2,?,?],f32>) -> !torch.vtensor<[?,2,?,?],f32>
  return %result : !torch.vtensor<[?,2,?,?],f32>
}

// The ones have the size of the input.
// CHECK-LABEL: @dynamic_uneven_pads(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[SIZE:.+]] = torch.aten.size.int %[[X]], %[[C2]] : !torch.vtensor<[1,2,?],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C1]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[C0]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C4]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0_2:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C0_2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[AVG_POOL1D:.+]] = torch.aten.avg_pool1d %[[PADDED]], %[[LIST_2]], %[[LIST_3]], %[[LIST_4]], %[[FALSE]], %[[TRUE]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[LIST_5:.+]] = torch.prim.ListConstruct %[[C1]], %[[C1]], %[[SIZE]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ONES:.+]] = torch.aten.ones %[[LIST_5]], %[[C6]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[1,1,?],f32>
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[ONES]], %[[LIST]], %[[C0]] : !torch.vtensor<[1,1,?],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,1,?],f32>
// CHECK-NEXT: %[[AVG_POOL1D_2:.+]] = torch.aten.avg_pool1d %[[PADDED]], %[[LIST_2]], %[[LIST_3]], %[[LIST_4]], %[[FALSE]], %[[TRUE]] : !torch.vtensor<[1,1,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,1,?],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[AVG_POOL1D]], %[[AVG_POOL1D_2]] : !torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,1,?],f32> -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: return %[[DIV]]
func.func @dynamic_uneven_pads(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [4 : si64], torch.onnx.pads = [1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %result : !torch.vtensor<[1,2,?],f32>
}

// A sum of unknown length is refined twice by its deviations from the mean, where that stays finite.
// CHECK-LABEL: @dynamic_global(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[SIZE:.+]] = torch.aten.size.int %[[X]], %[[C2]] : !torch.vtensor<[1,2,?],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[X]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[MAX:.+]] = torch.prim.max.int %[[SIZE]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct  : () -> !torch.list<int>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[FULL:.+]] = torch.aten.full %[[LIST_2]], %[[MAX]], %[[C6]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[SUM]], %[[FULL]] : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[X]], %[[DIV]], %[[C1]] : !torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,1],f32>, !torch.int -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[SUM_2:.+]] = torch.aten.sum.dim_IntList %[[SUB]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[SUM]], %[[SUM_2]], %[[C1]] : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],f32>, !torch.int -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[ADD]] : !torch.vtensor<[1,2,1],f32> -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: %[[INF:.+]] = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[ABS]], %[[INF]] : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,1],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[LT]], %[[ADD]], %[[SUM]] : !torch.vtensor<[1,2,1],i1>, !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],f32> -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[WHERE]], %[[FULL]] : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[X]], %[[DIV]], %[[C1]] : !torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,1],f32>, !torch.int -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[SUB]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[WHERE]], %[[SUM]], %[[C1]] : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],f32>, !torch.int -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[ADD]] : !torch.vtensor<[1,2,1],f32> -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[ABS]], %[[INF]] : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,1],i1>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[LT]], %[[ADD]], %[[WHERE]] : !torch.vtensor<[1,2,1],i1>, !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],f32> -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[FULL:.+]] = torch.aten.full %[[LIST_2]], %[[SIZE]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[],si64>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[FULL]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[MAXIMUM:.+]] = torch.aten.maximum %[[CAST]], %[[T1]] : !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[],si32>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[MAXIMUM]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[WHERE_2]], %[[CAST]] : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: return %[[DIV]]
func.func @dynamic_global(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.GlobalAveragePool"(%x)
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,1],f32>
  return %result : !torch.vtensor<[1,2,1],f32>
}

// The pads of 2 and 1 count, and ceil_mode's overhang doesn't.
// CHECK-LABEL: @uneven_overhang(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[C0]] : !torch.vtensor<[1,2,8],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,13],f32>
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C4]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0_2:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0_2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[AVG_POOL1D:.+]] = torch.aten.avg_pool1d %[[PADDED]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]], %[[TRUE]] : !torch.vtensor<[1,2,13],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,4],f32>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[C11:.+]] = torch.constant.int 11
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C1]], %[[C1]], %[[C11]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ONES:.+]] = torch.aten.ones %[[LIST_4]], %[[C6]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[1,1,11],f32>
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C0_2]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[ONES]], %[[LIST_4]], %[[C0]] : !torch.vtensor<[1,1,11],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,1,13],f32>
// CHECK-NEXT: %[[AVG_POOL1D_2:.+]] = torch.aten.avg_pool1d %[[PADDED]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]], %[[TRUE]] : !torch.vtensor<[1,1,13],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,1,4],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[AVG_POOL1D]], %[[AVG_POOL1D_2]] : !torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1,1,4],f32> -> !torch.vtensor<[1,2,4],f32>
// CHECK-NEXT: return %[[DIV]]
func.func @uneven_overhang(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [4 : si64], torch.onnx.strides = [3 : si64], torch.onnx.pads = [2 : si64, 1 : si64], torch.onnx.ceil_mode = 1 : si64, torch.onnx.count_include_pad = 1 : si64}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,4],f32>
  return %y : !torch.vtensor<[1,2,4],f32>
}

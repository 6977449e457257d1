// RUN: onnx-lower-opt %s --target=torch | FileCheck %s

// The extents are 5 and 4.
// CHECK-LABEL: @dilated(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C1]], %[[C0]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL2D:.+]] = torch.aten.max_pool2d %[[X]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_4]], %[[FALSE]] : !torch.vtensor<[1,2,8,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,6,3],f32>
// CHECK-NEXT: return %[[MAX_POOL2D]]
func.func @dilated(%x: !torch.vtensor<[1,2,8,9],f32>) -> !torch.vtensor<[1,2,6,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 2 : si64], torch.onnx.dilations = [2 : si64, 3 : si64], torch.onnx.strides = [1 : si64, 2 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,8,9],f32>) -> !torch.vtensor<[1,2,6,3],f32>
  return %result : !torch.vtensor<[1,2,6,3],f32>
}

// Each axis has its own kernel and stride.
// CHECK-LABEL: @three_axes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]], %[[C4]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]], %[[C2]], %[[C3]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0]], %[[C0]], %[[C0]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C1]], %[[C1]], %[[C1]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL3D:.+]] = torch.aten.max_pool3d %[[X]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_4]], %[[FALSE]] : !torch.vtensor<[1,2,4,5,8],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,3,2,2],f32>
// CHECK-NEXT: return %[[MAX_POOL3D]]
func.func @three_axes(%x: !torch.vtensor<[1,2,4,5,8],f32>) -> !torch.vtensor<[1,2,3,2,2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 3 : si64, 4 : si64], torch.onnx.strides = [1 : si64, 2 : si64, 3 : si64]}
      : (!torch.vtensor<[1,2,4,5,8],f32>) -> !torch.vtensor<[1,2,3,2,2],f32>
  return %result : !torch.vtensor<[1,2,3,2,2],f32>
}

// aten's formula gives 0 windows for a size below 2, so nothing more is needed.
// CHECK-LABEL: @dynamic(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C0]], %[[C0]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C1]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL2D:.+]] = torch.aten.max_pool2d %[[X]], %[[LIST]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]] : !torch.vtensor<[?,2,?,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?,2,?,?],f32>
// CHECK-NEXT: return %[[MAX_POOL2D]]
func.func @dynamic(%x: !torch.vtensor<[?,2,?,?],f32>) -> !torch.vtensor<[?,2,?,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 2 : si64], torch.onnx.strides = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[?,2,?,?],f32>) -> !torch.vtensor<[?,2,?,?],f32>
  return %result : !torch.vtensor<[?,2,?,?],f32>
}

// Pads that hold at any size are constants.
// CHECK-LABEL: @dynamic_uneven_pads(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C1]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[NEG_INF:.+]] = torch.constant.float 0xFFF0000000000000
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[NEG_INF]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C4]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[PADDED]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_2]], %[[FALSE]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: return %[[MAX_POOL1D]]
func.func @dynamic_uneven_pads(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [4 : si64], torch.onnx.pads = [1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %result : !torch.vtensor<[1,2,?],f32>
}

// aten's count would be negative for a size below 3, which is the extent less the stride, so the end
// is padded up to there.
// CHECK-LABEL: @dynamic_may_not_fit(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[SIZE:.+]] = torch.aten.size.int %[[X]], %[[C2]] : !torch.vtensor<[1,2,?],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[C3]], %[[SIZE]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[MAX:.+]] = torch.prim.max.int %[[SUB]], %[[C0]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[MAX]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[NEG_INF:.+]] = torch.constant.float 0xFFF0000000000000
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[NEG_INF]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C5]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[PADDED]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_4]], %[[FALSE]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: return %[[MAX_POOL1D]]
func.func @dynamic_may_not_fit(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [5 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %result : !torch.vtensor<[1,2,?],f32>
}

// There are (size + 2) // 3 windows, less one that starts past the input. The end pad is what the last
// one needs.
// CHECK-LABEL: @dynamic_ceil_mode(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[SIZE:.+]] = torch.aten.size.int %[[X]], %[[C2]] : !torch.vtensor<[1,2,?],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[SIZE]], %[[C2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[FLOORDIV:.+]] = torch.aten.floordiv.int %[[ADD]], %[[C3]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[FLOORDIV]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.int %[[SUB]], %[[C3]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[SIZE]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[MUL]], %[[ADD]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[SUB]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[MAX:.+]] = torch.prim.max.int %[[ADD]], %[[C0]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[MIN:.+]] = torch.prim.min.int %[[MAX]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[FLOORDIV]], %[[MIN]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[SUB_2:.+]] = torch.aten.sub.int %[[SUB]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.int %[[SUB_2]], %[[C3]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[MUL]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[SUB]], %[[C4]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[ADD]], %[[SIZE]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[MAX:.+]] = torch.prim.max.int %[[SUB]], %[[C0]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C1]], %[[MAX]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[NEG_INF:.+]] = torch.constant.float 0xFFF0000000000000
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[NEG_INF]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C4]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[PADDED]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_4]], %[[FALSE]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: return %[[MAX_POOL1D]]
func.func @dynamic_ceil_mode(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [4 : si64], torch.onnx.strides = [3 : si64], torch.onnx.pads = [1 : si64, 0 : si64], torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %result : !torch.vtensor<[1,2,?],f32>
}

// There are (size + 1) // 2 windows, and the larger half of the padding comes first.
// CHECK-LABEL: @dynamic_same(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[SIZE:.+]] = torch.aten.size.int %[[X]], %[[C2]] : !torch.vtensor<[1,2,?],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[SIZE]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[FLOORDIV:.+]] = torch.aten.floordiv.int %[[ADD]], %[[C2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[FLOORDIV]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.int %[[SUB]], %[[C2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[MUL]], %[[C3]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[ADD]], %[[SIZE]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[MAX:.+]] = torch.prim.max.int %[[SUB]], %[[C0]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[MAX]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[FLOORDIV:.+]] = torch.aten.floordiv.int %[[ADD]], %[[C2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[MUL]], %[[FLOORDIV]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[SUB]], %[[C3]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[ADD]], %[[SIZE]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[MAX:.+]] = torch.prim.max.int %[[SUB]], %[[C0]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[FLOORDIV]], %[[MAX]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[NEG_INF:.+]] = torch.constant.float 0xFFF0000000000000
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[NEG_INF]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[PADDED]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_4]], %[[FALSE]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: return %[[MAX_POOL1D]]
func.func @dynamic_same(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.auto_pad = "SAME_LOWER"}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %result : !torch.vtensor<[1,2,?],f32>
}

// Bytes are pooled as float32, and padded with their type's lowest value.
// CHECK-LABEL: @unsigned(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[X]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,4],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4],f32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C0]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0_2:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[CAST]], %[[LIST]], %[[C0_2]] : !torch.vtensor<[1,2,4],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,6],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[PADDED]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_2]], %[[FALSE]] : !torch.vtensor<[1,2,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,5],f32>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[MAX_POOL1D]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,5],si32>
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.to.dtype %[[CAST]], %[[C0]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,5],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,5],ui8>
// CHECK-NEXT: return %[[CAST_2]]
func.func @unsigned(%x: !torch.vtensor<[1,2,4],ui8>) -> !torch.vtensor<[1,2,5],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.pads = [2 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,4],ui8>) -> !torch.vtensor<[1,2,5],ui8>
  return %result : !torch.vtensor<[1,2,5],ui8>
}

// aten has no such pool. Tap t of window w is element 3 * w - 1 + 2 * t, and one -inf past the end
// stands for all padding.
// CHECK-LABEL: @four_axes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C3]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[T3:.+]] = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ARANGE]], %[[T3]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[MUL]], %[[T1]], %[[C1]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[SUB]], %[[C1]] : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
// CHECK-NEXT: %[[T2:.+]] = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ARANGE]], %[[T2]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[MUL]], %[[C1]] : !torch.vtensor<[3,1],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,3],si64>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[ADD]], %[[T0]] : !torch.vtensor<[3,3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3,3],i1>
// CHECK-NEXT: %[[T7:.+]] = torch.vtensor.literal(dense<7> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[ADD]], %[[T7]] : !torch.vtensor<[3,3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3,3],si64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[LT]], %[[T7]], %[[MINIMUM]] : !torch.vtensor<[3,3],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[3,3],si64> -> !torch.vtensor<[3,3],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[WHERE]], %[[C0]], %[[C1]] : !torch.vtensor<[3,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[9],si64>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[NEG_INF:.+]] = torch.constant.float 0xFFF0000000000000
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[NEG_INF]] : !torch.vtensor<[1,2,1,1,1,7],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,1,1,1,8],f32>
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[PADDED]], %[[C5]], %[[FLATTEN]] : !torch.vtensor<[1,2,1,1,1,8],f32>, !torch.int, !torch.vtensor<[9],si64> -> !torch.vtensor<[1,2,1,1,1,9],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C5]], %[[LIST]] : !torch.vtensor<[1,2,1,1,1,9],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,1,1,1,3,3],f32>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C6]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[AMAX:.+]] = torch.aten.amax %[[UNFLATTEN]], %[[LIST]], %[[TRUE]] : !torch.vtensor<[1,2,1,1,1,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,1,1,3,1],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[AMAX]], %[[C6]] : !torch.vtensor<[1,2,1,1,1,3,1],f32>, !torch.int -> !torch.vtensor<[1,2,1,1,1,3],f32>
// CHECK-NEXT: return %[[SQUEEZE]]
func.func @four_axes(%x: !torch.vtensor<[1,2,1,1,1,7],f32>) -> !torch.vtensor<[1,2,1,1,1,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [1 : si64, 1 : si64, 1 : si64, 3 : si64], torch.onnx.strides = [1 : si64, 1 : si64, 1 : si64, 3 : si64], torch.onnx.dilations = [1 : si64, 1 : si64, 1 : si64, 2 : si64], torch.onnx.pads = [0 : si64, 0 : si64, 0 : si64, 1 : si64, 0 : si64, 0 : si64, 0 : si64, 3 : si64]}
      : (!torch.vtensor<[1,2,1,1,1,7],f32>) -> !torch.vtensor<[1,2,1,1,1,3],f32>
  return %result : !torch.vtensor<[1,2,1,1,1,3],f32>
}

// Position 5 * h + w becomes 4 * w + h. A window of padding alone gives -1.
// CHECK-LABEL: @column_major_indices(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C4]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[ARANGE]], %[[C1]] : !torch.vtensor<[4],si64>, !torch.int -> !torch.vtensor<[4,1],si64>
// CHECK-NEXT: %[[T5:.+]] = torch.vtensor.literal(dense<5> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[UNSQUEEZE]], %[[T5]] : !torch.vtensor<[4,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4,1],si64>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[MUL]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4,1],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,1],si32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C1]], %[[C2]], %[[C4]], %[[C5]] : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[BROADCAST_TO:.+]] = torch.aten.broadcast_to %[[CAST]], %[[LIST]] : !torch.vtensor<[4,1],si32>, !torch.list<int> -> !torch.vtensor<[1,2,4,5],si32>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[ARANGE]], %[[T1]], %[[C1]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[SUB]], %[[C1]] : !torch.vtensor<[4],si64>, !torch.int -> !torch.vtensor<[4,1],si64>
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C2]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[C1]] : !torch.vtensor<[4,1],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[4,2],si64>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[ADD]], %[[T0]] : !torch.vtensor<[4,2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4,2],i1>
// CHECK-NEXT: %[[T4:.+]] = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[ADD]], %[[T4]] : !torch.vtensor<[4,2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4,2],si64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[LT]], %[[T4]], %[[MINIMUM]] : !torch.vtensor<[4,2],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[4,2],si64> -> !torch.vtensor<[4,2],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[WHERE]], %[[C0]], %[[C1]] : !torch.vtensor<[4,2],si64>, !torch.int, !torch.int -> !torch.vtensor<[8],si64>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C0]], %[[C0]], %[[C1]] : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[NEG_INF:.+]] = torch.constant.float 0xFFF0000000000000
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[NEG_INF]] : !torch.vtensor<[1,2,4,5],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,5,5],f32>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[PADDED]], %[[C2]], %[[FLATTEN]] : !torch.vtensor<[1,2,5,5],f32>, !torch.int, !torch.vtensor<[8],si64> -> !torch.vtensor<[1,2,8,5],f32>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C4]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C2]], %[[LIST_2]] : !torch.vtensor<[1,2,8,5],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,4,2,5],f32>
// CHECK-NEXT: %[[C2147483647:.+]] = torch.constant.int 2147483647
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[BROADCAST_TO]], %[[LIST]], %[[C2147483647]] : !torch.vtensor<[1,2,4,5],si32>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,2,5,5],si32>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[PADDED]], %[[C2]], %[[FLATTEN]] : !torch.vtensor<[1,2,5,5],si32>, !torch.int, !torch.vtensor<[8],si64> -> !torch.vtensor<[1,2,8,5],si32>
// CHECK-NEXT: %[[UNFLATTEN_2:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C2]], %[[LIST_2]] : !torch.vtensor<[1,2,8,5],si32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,4,2,5],si32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[AMAX:.+]] = torch.aten.amax %[[UNFLATTEN]], %[[LIST]], %[[TRUE]] : !torch.vtensor<[1,2,4,2,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4,1,5],f32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[UNFLATTEN]], %[[AMAX]] : !torch.vtensor<[1,2,4,2,5],f32>, !torch.vtensor<[1,2,4,1,5],f32> -> !torch.vtensor<[1,2,4,2,5],i1>
// CHECK-NEXT: %[[NE:.+]] = torch.aten.ne.Tensor %[[UNFLATTEN]], %[[UNFLATTEN]] : !torch.vtensor<[1,2,4,2,5],f32>, !torch.vtensor<[1,2,4,2,5],f32> -> !torch.vtensor<[1,2,4,2,5],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[EQ]], %[[NE]] : !torch.vtensor<[1,2,4,2,5],i1>, !torch.vtensor<[1,2,4,2,5],i1> -> !torch.vtensor<[1,2,4,2,5],i1>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[T0]], %[[UNFLATTEN_2]], %[[C1]] : !torch.vtensor<[],si32>, !torch.vtensor<[1,2,4,2,5],si32>, !torch.int -> !torch.vtensor<[1,2,4,2,5],si32>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<-2147483647> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[OR]], %[[SUB]], %[[CST]] : !torch.vtensor<[1,2,4,2,5],i1>, !torch.vtensor<[1,2,4,2,5],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1,2,4,2,5],si32>
// CHECK-NEXT: %[[AMAX_2:.+]] = torch.aten.amax %[[WHERE]], %[[LIST]], %[[TRUE]] : !torch.vtensor<[1,2,4,2,5],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4,1,5],si32>
// CHECK-NEXT: %[[MAXIMUM:.+]] = torch.aten.maximum %[[AMAX_2]], %[[CST]] : !torch.vtensor<[1,2,4,1,5],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1,2,4,1,5],si32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[T0]], %[[MAXIMUM]], %[[C1]] : !torch.vtensor<[],si32>, !torch.vtensor<[1,2,4,1,5],si32>, !torch.int -> !torch.vtensor<[1,2,4,1,5],si32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[AMAX]], %[[C3]] : !torch.vtensor<[1,2,4,1,5],f32>, !torch.int -> !torch.vtensor<[1,2,4,5],f32>
// CHECK-NEXT: %[[SQUEEZE_2:.+]] = torch.aten.squeeze.dim %[[SUB]], %[[C3]] : !torch.vtensor<[1,2,4,1,5],si32>, !torch.int -> !torch.vtensor<[1,2,4,5],si32>
// CHECK-NEXT: %[[T2147483647:.+]] = torch.vtensor.literal(dense<2147483647> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[SQUEEZE_2]], %[[T2147483647]] : !torch.vtensor<[1,2,4,5],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1,2,4,5],i1>
// CHECK-NEXT: %[[ARANGE_2:.+]] = torch.aten.arange %[[C1]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[1],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[ARANGE_2]], %[[C1]] : !torch.vtensor<[1],si64>, !torch.int -> !torch.vtensor<[1,1],si64>
// CHECK-NEXT: %[[UNSQUEEZE_2:.+]] = torch.aten.unsqueeze %[[UNSQUEEZE]], %[[C2]] : !torch.vtensor<[1,1],si64>, !torch.int -> !torch.vtensor<[1,1,1],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[UNSQUEEZE_2]], %[[C3]] : !torch.vtensor<[1,1,1],si64>, !torch.int -> !torch.vtensor<[1,1,1,1],si64>
// CHECK-NEXT: %[[UNSQUEEZE_2:.+]] = torch.aten.unsqueeze %[[ARANGE]], %[[C1]] : !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2,1],si64>
// CHECK-NEXT: %[[UNSQUEEZE_3:.+]] = torch.aten.unsqueeze %[[UNSQUEEZE_2]], %[[C2]] : !torch.vtensor<[2,1],si64>, !torch.int -> !torch.vtensor<[2,1,1],si64>
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C5]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5],si64>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[ARANGE]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[5],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],si32>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[SQUEEZE_2]], %[[CAST]], %[[C1]] : !torch.vtensor<[1,2,4,5],si32>, !torch.vtensor<[5],si32>, !torch.int -> !torch.vtensor<[1,2,4,5],si32>
// CHECK-NEXT: %[[T5:.+]] = torch.vtensor.literal(dense<5> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[FLOOR_DIVIDE:.+]] = torch.aten.floor_divide %[[ADD]], %[[T5]] : !torch.vtensor<[1,2,4,5],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1,2,4,5],si32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR_DIVIDE]], %[[T5]] : !torch.vtensor<[1,2,4,5],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1,2,4,5],si32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[ADD]], %[[MUL]], %[[C1]] : !torch.vtensor<[1,2,4,5],si32>, !torch.vtensor<[1,2,4,5],si32>, !torch.int -> !torch.vtensor<[1,2,4,5],si32>
// CHECK-NEXT: %[[T4:.+]] = torch.vtensor.literal(dense<4> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[SUB]], %[[T4]] : !torch.vtensor<[1,2,4,5],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1,2,4,5],si32>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[MUL]], %[[FLOOR_DIVIDE]], %[[C1]] : !torch.vtensor<[1,2,4,5],si32>, !torch.vtensor<[1,2,4,5],si32>, !torch.int -> !torch.vtensor<[1,2,4,5],si32>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[ADD]], %[[C4]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,4,5],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4,5],si64>
// CHECK-NEXT: %[[T2:.+]] = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[UNSQUEEZE]], %[[T2]] : !torch.vtensor<[1,1,1,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[1,1,1,1],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[MUL]], %[[UNSQUEEZE_3]], %[[C1]] : !torch.vtensor<[1,1,1,1],si64>, !torch.vtensor<[2,1,1],si64>, !torch.int -> !torch.vtensor<[1,2,1,1],si64>
// CHECK-NEXT: %[[T20:.+]] = torch.vtensor.literal(dense<20> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ADD]], %[[T20]] : !torch.vtensor<[1,2,1,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[1,2,1,1],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[CAST]], %[[MUL]], %[[C1]] : !torch.vtensor<[1,2,4,5],si64>, !torch.vtensor<[1,2,1,1],si64>, !torch.int -> !torch.vtensor<[1,2,4,5],si64>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<-1> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[EQ]], %[[CST]], %[[ADD]] : !torch.vtensor<[1,2,4,5],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[1,2,4,5],si64> -> !torch.vtensor<[1,2,4,5],si64>
// CHECK-NEXT: return %[[SQUEEZE]], %[[WHERE]]
func.func @column_major_indices(%x: !torch.vtensor<[1,2,4,5],f32>) -> (!torch.vtensor<[1,2,4,5],f32>, !torch.vtensor<[1,2,4,5],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result, %indices = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 1 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 0 : si64, 0 : si64], torch.onnx.storage_order = 1 : si64}
      : (!torch.vtensor<[1,2,4,5],f32>) -> (!torch.vtensor<[1,2,4,5],f32>, !torch.vtensor<[1,2,4,5],si64>)
  return %result, %indices : !torch.vtensor<[1,2,4,5],f32>, !torch.vtensor<[1,2,4,5],si64>
}

// The end is padded by 1, or by as much as keeps the count of windows from falling below 0.
// CHECK-LABEL: @dynamic_uneven(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[SIZE:.+]] = torch.aten.size.int %[[X]], %[[C2]] : !torch.vtensor<[1,2,?],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[C3]], %[[SIZE]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[MAX:.+]] = torch.prim.max.int %[[SUB]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[MAX]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[NEG_INF:.+]] = torch.constant.float 0xFFF0000000000000
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[NEG_INF]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[C7:.+]] = torch.constant.int 7
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C7]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[PADDED]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_4]], %[[FALSE]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: return %[[MAX_POOL1D]]
func.func @dynamic_uneven(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [7 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %y : !torch.vtensor<[1,2,?],f32>
}

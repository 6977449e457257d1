// RUN: onnx-lower-opt %s --target=torch --split-input-file | tee %t | FileCheck %s

// These backends of torch-mlir take the result too, and leave no torch op.
// DEFINE: %{backend} = torch-mlir-opt %t --split-input-file --torch-onnx-to-torch-backend-pipeline
// DEFINE: %{check} = FileCheck %s --implicit-check-not=" torch." --check-prefix
// RUN: %{backend} --torch-backend-to-tosa-backend-pipeline | %{check}=TOSA
// RUN: %{backend} --torch-backend-to-stablehlo-backend-pipeline | %{check}=STABLEHLO
// TOSA: tosa.max_pool2d
// STABLEHLO: stablehlo.reduce_window

// aten pads by itself. The lists are the kernel, strides, pads and dilations.
// CHECK-LABEL: @even_pads(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C5]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C1]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C1]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL2D:.+]] = torch.aten.max_pool2d %[[X]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_4]], %[[FALSE]] : !torch.vtensor<[1,2,8,11],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4,4],f32>
// CHECK-NEXT: return %[[MAX_POOL2D]]
func.func @even_pads(%x: !torch.vtensor<[1,2,8,11],f32>) -> !torch.vtensor<[1,2,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 5 : si64], torch.onnx.strides = [2 : si64, 3 : si64], torch.onnx.pads = [1 : si64, 2 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,8,11],f32>) -> !torch.vtensor<[1,2,4,4],f32>
  return %result : !torch.vtensor<[1,2,4,4],f32>
}

// -----

// The windows are those of pads [1, 1], whose end none of them reaches.
// CHECK-LABEL: @unread_end_pad(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[X]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_3]], %[[FALSE]] : !torch.vtensor<[1,2,8],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],f32>
// CHECK-NEXT: return %[[MAX_POOL1D]]
func.func @unread_end_pad(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,4],f32>
  return %result : !torch.vtensor<[1,2,4],f32>
}

// -----

// aten's list of pads starts with the last axis: 0 and 3 for W, then 1 and 2 for H. They hold -inf.
// CHECK-LABEL: @uneven_pads(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C3]], %[[C1]], %[[C2]] : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[NEG_INF:.+]] = torch.constant.float 0xFFF0000000000000
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[NEG_INF]] : !torch.vtensor<[1,2,5,6],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,8,9],f32>
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C4]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0]], %[[C0]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL2D:.+]] = torch.aten.max_pool2d %[[PADDED]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_2]], %[[FALSE]] : !torch.vtensor<[1,2,8,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,6,6],f32>
// CHECK-NEXT: return %[[MAX_POOL2D]]
func.func @uneven_pads(%x: !torch.vtensor<[1,2,5,6],f32>) -> !torch.vtensor<[1,2,6,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 4 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 2 : si64, 3 : si64]}
      : (!torch.vtensor<[1,2,5,6],f32>) -> !torch.vtensor<[1,2,6,6],f32>
  return %result : !torch.vtensor<[1,2,6,6],f32>
}

// -----

// aten pads by half a kernel at most.
// CHECK-LABEL: @large_pads(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[NEG_INF:.+]] = torch.constant.float 0xFFF0000000000000
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[NEG_INF]] : !torch.vtensor<[1,2,5],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,9],f32>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[PADDED]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_2]], %[[FALSE]] : !torch.vtensor<[1,2,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,7],f32>
// CHECK-NEXT: return %[[MAX_POOL1D]]
func.func @large_pads(%x: !torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,7],f32>
  return %result : !torch.vtensor<[1,2,7],f32>
}

// -----

// The last windows overhang by 1 in H and 2 in W. That is padding, and aten's ceil_mode stays false.
// CHECK-LABEL: @ceil_mode(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C2]], %[[C0]], %[[C1]] : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[NEG_INF:.+]] = torch.constant.float 0xFFF0000000000000
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[NEG_INF]] : !torch.vtensor<[1,2,8,7],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,9,9],f32>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0]], %[[C0]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C1]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL2D:.+]] = torch.aten.max_pool2d %[[PADDED]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_4]], %[[FALSE]] : !torch.vtensor<[1,2,9,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4,3],f32>
// CHECK-NEXT: return %[[MAX_POOL2D]]
func.func @ceil_mode(%x: !torch.vtensor<[1,2,8,7],f32>) -> !torch.vtensor<[1,2,4,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 3 : si64], torch.onnx.ceil_mode = 1 : si64}
      : (!torch.vtensor<[1,2,8,7],f32>) -> !torch.vtensor<[1,2,4,3],f32>
  return %result : !torch.vtensor<[1,2,4,3],f32>
}

// -----

// A float keeps its type.
// CHECK-LABEL: @half(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[X]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_2]], %[[FALSE]] : !torch.vtensor<[1,2,8],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,7],f16>
// CHECK-NEXT: return %[[MAX_POOL1D]]
func.func @half(%x: !torch.vtensor<[1,2,8],f16>) -> !torch.vtensor<[1,2,7],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,8],f16>) -> !torch.vtensor<[1,2,7],f16>
  return %result : !torch.vtensor<[1,2,7],f16>
}

// -----

// aten's own indices miss a NaN. Values and positions are gathered alike, and the least position of a
// maximum or a NaN wins. A plane starts at 7 times its number.
// CHECK-LABEL: @indices(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C7:.+]] = torch.constant.int 7
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C7]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[7],si64>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[ARANGE]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[7],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[7],si32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]], %[[C7]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[BROADCAST_TO:.+]] = torch.aten.broadcast_to %[[CAST]], %[[LIST]] : !torch.vtensor<[7],si32>, !torch.list<int> -> !torch.vtensor<[2,3,7],si32>
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C3]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[T2:.+]] = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ARANGE]], %[[T2]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[MUL]], %[[C1]] : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[C1]] : !torch.vtensor<[3,1],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,3],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[ADD]], %[[C0]], %[[C1]] : !torch.vtensor<[3,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[9],si64>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[X]], %[[C2]], %[[FLATTEN]] : !torch.vtensor<[2,3,7],f32>, !torch.int, !torch.vtensor<[9],si64> -> !torch.vtensor<[2,3,9],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C2]], %[[LIST]] : !torch.vtensor<[2,3,9],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,3,3,3],f32>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[BROADCAST_TO]], %[[C2]], %[[FLATTEN]] : !torch.vtensor<[2,3,7],si32>, !torch.int, !torch.vtensor<[9],si64> -> !torch.vtensor<[2,3,9],si32>
// CHECK-NEXT: %[[UNFLATTEN_2:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C2]], %[[LIST]] : !torch.vtensor<[2,3,9],si32>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,3,3,3],si32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[AMAX:.+]] = torch.aten.amax %[[UNFLATTEN]], %[[LIST]], %[[TRUE]] : !torch.vtensor<[2,3,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,3,1],f32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[UNFLATTEN]], %[[AMAX]] : !torch.vtensor<[2,3,3,3],f32>, !torch.vtensor<[2,3,3,1],f32> -> !torch.vtensor<[2,3,3,3],i1>
// CHECK-NEXT: %[[NE:.+]] = torch.aten.ne.Tensor %[[UNFLATTEN]], %[[UNFLATTEN]] : !torch.vtensor<[2,3,3,3],f32>, !torch.vtensor<[2,3,3,3],f32> -> !torch.vtensor<[2,3,3,3],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[EQ]], %[[NE]] : !torch.vtensor<[2,3,3,3],i1>, !torch.vtensor<[2,3,3,3],i1> -> !torch.vtensor<[2,3,3,3],i1>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[T0]], %[[UNFLATTEN_2]], %[[C1]] : !torch.vtensor<[],si32>, !torch.vtensor<[2,3,3,3],si32>, !torch.int -> !torch.vtensor<[2,3,3,3],si32>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<-2147483647> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[OR]], %[[SUB]], %[[CST]] : !torch.vtensor<[2,3,3,3],i1>, !torch.vtensor<[2,3,3,3],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[2,3,3,3],si32>
// CHECK-NEXT: %[[AMAX_2:.+]] = torch.aten.amax %[[WHERE]], %[[LIST]], %[[TRUE]] : !torch.vtensor<[2,3,3,3],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,3,1],si32>
// CHECK-NEXT: %[[MAXIMUM:.+]] = torch.aten.maximum %[[AMAX_2]], %[[CST]] : !torch.vtensor<[2,3,3,1],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[2,3,3,1],si32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[T0]], %[[MAXIMUM]], %[[C1]] : !torch.vtensor<[],si32>, !torch.vtensor<[2,3,3,1],si32>, !torch.int -> !torch.vtensor<[2,3,3,1],si32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[AMAX]], %[[C3]] : !torch.vtensor<[2,3,3,1],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
// CHECK-NEXT: %[[SQUEEZE_2:.+]] = torch.aten.squeeze.dim %[[SUB]], %[[C3]] : !torch.vtensor<[2,3,3,1],si32>, !torch.int -> !torch.vtensor<[2,3,3],si32>
// CHECK-NEXT: %[[T2147483647:.+]] = torch.vtensor.literal(dense<2147483647> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[SQUEEZE_2]], %[[T2147483647]] : !torch.vtensor<[2,3,3],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[2,3,3],i1>
// CHECK-NEXT: %[[ARANGE_2:.+]] = torch.aten.arange %[[C2]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[ARANGE_2]], %[[C1]] : !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2,1],si64>
// CHECK-NEXT: %[[UNSQUEEZE_2:.+]] = torch.aten.unsqueeze %[[UNSQUEEZE]], %[[C2]] : !torch.vtensor<[2,1],si64>, !torch.int -> !torch.vtensor<[2,1,1],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[ARANGE]], %[[C1]] : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[SQUEEZE_2]], %[[C4]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[2,3,3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3],si64>
// CHECK-NEXT: %[[T3:.+]] = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[UNSQUEEZE_2]], %[[T3]] : !torch.vtensor<[2,1,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,1,1],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[MUL]], %[[UNSQUEEZE]], %[[C1]] : !torch.vtensor<[2,1,1],si64>, !torch.vtensor<[3,1],si64>, !torch.int -> !torch.vtensor<[2,3,1],si64>
// CHECK-NEXT: %[[T7:.+]] = torch.vtensor.literal(dense<7> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ADD]], %[[T7]] : !torch.vtensor<[2,3,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,3,1],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[CAST]], %[[MUL]], %[[C1]] : !torch.vtensor<[2,3,3],si64>, !torch.vtensor<[2,3,1],si64>, !torch.int -> !torch.vtensor<[2,3,3],si64>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<-1> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[EQ]], %[[CST]], %[[ADD]] : !torch.vtensor<[2,3,3],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[2,3,3],si64> -> !torch.vtensor<[2,3,3],si64>
// CHECK-NEXT: return %[[SQUEEZE]], %[[WHERE]]
func.func @indices(%x: !torch.vtensor<[2,3,7],f32>) -> (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result, %indices = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[2,3,7],f32>) -> (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],si64>)
  return %result, %indices : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],si64>
}

// -----

// One reduction over the spatial axes.
// CHECK-LABEL: @global(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[AMAX:.+]] = torch.aten.amax %[[X]], %[[LIST]], %[[TRUE]] : !torch.vtensor<[1,2,5,7],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,1],f32>
// CHECK-NEXT: return %[[AMAX]]
func.func @global(%x: !torch.vtensor<[1,2,5,7],f32>) -> !torch.vtensor<[1,2,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.GlobalMaxPool"(%x)
      : (!torch.vtensor<[1,2,5,7],f32>) -> !torch.vtensor<[1,2,1,1],f32>
  return %result : !torch.vtensor<[1,2,1,1],f32>
}

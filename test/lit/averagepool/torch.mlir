// RUN: onnx-lower-opt %s --target=torch --split-input-file | tee %t | FileCheck %s

// These backends of torch-mlir take the result too, and leave no torch op.
// DEFINE: %{backend} = torch-mlir-opt %t --split-input-file --torch-onnx-to-torch-backend-pipeline
// DEFINE: %{check} = FileCheck %s --implicit-check-not=" torch." --check-prefix
// RUN: %{backend} --torch-backend-to-tosa-backend-pipeline | %{check}=TOSA
// RUN: %{backend} --torch-backend-to-stablehlo-backend-pipeline | %{check}=STABLEHLO
// TOSA: tosa.avg_pool2d
// STABLEHLO: stablehlo.reduce_window

// aten pads by itself. The flags are ceil_mode and count_include_pad.
// CHECK-LABEL: @even_pads(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C5]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C1]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[AVG_POOL2D:.+]] = torch.aten.avg_pool2d %[[X]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,8,11],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4,4],f32>
// CHECK-NEXT: return %[[AVG_POOL2D]]
func.func @even_pads(%x: !torch.vtensor<[1,2,8,11],f32>) -> !torch.vtensor<[1,2,4,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64, 5 : si64], torch.onnx.strides = [2 : si64, 3 : si64], torch.onnx.pads = [1 : si64, 2 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,8,11],f32>) -> !torch.vtensor<[1,2,4,4],f32>
  return %result : !torch.vtensor<[1,2,4,4],f32>
}

// -----

// The second flag is count_include_pad.
// CHECK-LABEL: @counted_pads(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[AVG_POOL1D:.+]] = torch.aten.avg_pool1d %[[X]], %[[LIST]], %[[LIST_2]], %[[LIST_2]], %[[FALSE]], %[[TRUE]] : !torch.vtensor<[1,2,8],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,8],f32>
// CHECK-NEXT: return %[[AVG_POOL1D]]
func.func @counted_pads(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [1 : si64, 1 : si64], torch.onnx.count_include_pad = 1 : si64}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %result : !torch.vtensor<[1,2,8],f32>
}

// -----

// All the zeros count, so the mean needs no correction. The pads of W come first.
// CHECK-LABEL: @counted_uneven_pads(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C3]], %[[C1]], %[[C2]] : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0_2:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[C0_2]] : !torch.vtensor<[1,2,5,6],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,8,9],f32>
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C4]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0]], %[[C0]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[AVG_POOL2D:.+]] = torch.aten.avg_pool2d %[[PADDED]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,8,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,6,6],f32>
// CHECK-NEXT: return %[[AVG_POOL2D]]
func.func @counted_uneven_pads(%x: !torch.vtensor<[1,2,5,6],f32>) -> !torch.vtensor<[1,2,6,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64, 4 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 2 : si64, 3 : si64], torch.onnx.count_include_pad = 1 : si64}
      : (!torch.vtensor<[1,2,5,6],f32>) -> !torch.vtensor<[1,2,6,6],f32>
  return %result : !torch.vtensor<[1,2,6,6],f32>
}

// -----

// None of the zeros count. The same pool over ones gives the input's share of each window.
// CHECK-LABEL: @uneven_pads(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C3]], %[[C1]], %[[C2]] : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0_2:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[C0_2]] : !torch.vtensor<[1,2,5,6],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,8,9],f32>
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C3]], %[[C4]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C1]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C0]], %[[C0]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[AVG_POOL2D:.+]] = torch.aten.avg_pool2d %[[PADDED]], %[[LIST_2]], %[[LIST_3]], %[[LIST_4]], %[[FALSE]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,8,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,6,6],f32>
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[LIST_5:.+]] = torch.prim.ListConstruct %[[C1]], %[[C1]], %[[C5]], %[[C6]] : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[ONES:.+]] = torch.aten.ones %[[LIST_5]], %[[C6]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[1,1,5,6],f32>
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[ONES]], %[[LIST]], %[[C0_2]] : !torch.vtensor<[1,1,5,6],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,1,8,9],f32>
// CHECK-NEXT: %[[AVG_POOL2D_2:.+]] = torch.aten.avg_pool2d %[[PADDED]], %[[LIST_2]], %[[LIST_3]], %[[LIST_4]], %[[FALSE]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,1,8,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,6,6],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[AVG_POOL2D]], %[[AVG_POOL2D_2]] : !torch.vtensor<[1,2,6,6],f32>, !torch.vtensor<[1,1,6,6],f32> -> !torch.vtensor<[1,2,6,6],f32>
// CHECK-NEXT: return %[[DIV]]
func.func @uneven_pads(%x: !torch.vtensor<[1,2,5,6],f32>) -> !torch.vtensor<[1,2,6,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64, 4 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 2 : si64, 3 : si64]}
      : (!torch.vtensor<[1,2,5,6],f32>) -> !torch.vtensor<[1,2,6,6],f32>
  return %result : !torch.vtensor<[1,2,6,6],f32>
}

// -----

// The ones cover 2 + 7 + 1 elements, and not the 1 more that ceil_mode adds.
// CHECK-LABEL: @overhang(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[C0]] : !torch.vtensor<[1,2,7],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,11],f32>
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C5]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0_2:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0_2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[AVG_POOL1D:.+]] = torch.aten.avg_pool1d %[[PADDED]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]], %[[TRUE]] : !torch.vtensor<[1,2,11],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,3],f32>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[C10:.+]] = torch.constant.int 10
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C1]], %[[C1]], %[[C10]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ONES:.+]] = torch.aten.ones %[[LIST_4]], %[[C6]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[1,1,10],f32>
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C0_2]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[ONES]], %[[LIST_4]], %[[C0]] : !torch.vtensor<[1,1,10],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,1,11],f32>
// CHECK-NEXT: %[[AVG_POOL1D_2:.+]] = torch.aten.avg_pool1d %[[PADDED]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]], %[[TRUE]] : !torch.vtensor<[1,1,11],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,1,3],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[AVG_POOL1D]], %[[AVG_POOL1D_2]] : !torch.vtensor<[1,2,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,2,3],f32>
// CHECK-NEXT: return %[[DIV]]
func.func @overhang(%x: !torch.vtensor<[1,2,7],f32>) -> !torch.vtensor<[1,2,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [5 : si64], torch.onnx.strides = [3 : si64], torch.onnx.pads = [2 : si64, 1 : si64], torch.onnx.ceil_mode = 1 : si64, torch.onnx.count_include_pad = 1 : si64}
      : (!torch.vtensor<[1,2,7],f32>) -> !torch.vtensor<[1,2,3],f32>
  return %result : !torch.vtensor<[1,2,3],f32>
}

// -----

// The first window is all padding. Its share is raised to 1 / 2, so it gives 0 and no NaN.
// CHECK-LABEL: @empty_window(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C0]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0_2:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[C0_2]] : !torch.vtensor<[1,2,4],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,6],f32>
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[LIST_4:.+]] = torch.prim.ListConstruct %[[C0]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[AVG_POOL1D:.+]] = torch.aten.avg_pool1d %[[PADDED]], %[[LIST_2]], %[[LIST_3]], %[[LIST_4]], %[[FALSE]], %[[TRUE]] : !torch.vtensor<[1,2,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,5],f32>
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[LIST_5:.+]] = torch.prim.ListConstruct %[[C1]], %[[C1]], %[[C4]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ONES:.+]] = torch.aten.ones %[[LIST_5]], %[[C6]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[1,1,4],f32>
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[ONES]], %[[LIST]], %[[C0_2]] : !torch.vtensor<[1,1,4],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,1,6],f32>
// CHECK-NEXT: %[[AVG_POOL1D_2:.+]] = torch.aten.avg_pool1d %[[PADDED]], %[[LIST_2]], %[[LIST_3]], %[[LIST_4]], %[[FALSE]], %[[TRUE]] : !torch.vtensor<[1,1,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,1,5],f32>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[MAXIMUM:.+]] = torch.aten.maximum %[[AVG_POOL1D_2]], %[[CST]] : !torch.vtensor<[1,1,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,1,5],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[AVG_POOL1D]], %[[MAXIMUM]] : !torch.vtensor<[1,2,5],f32>, !torch.vtensor<[1,1,5],f32> -> !torch.vtensor<[1,2,5],f32>
// CHECK-NEXT: return %[[DIV]]
func.func @empty_window(%x: !torch.vtensor<[1,2,4],f32>) -> !torch.vtensor<[1,2,5],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.pads = [2 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,4],f32>) -> !torch.vtensor<[1,2,5],f32>
  return %result : !torch.vtensor<[1,2,5],f32>
}

// -----

// aten's average has no dilation. Tap t of window w is element 3 * w - 1 + 2 * t, and the divisor
// counts those in [0, 8).
// CHECK-LABEL: @dilated(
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
// CHECK-NEXT: %[[T8:.+]] = torch.vtensor.literal(dense<8> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[ADD]], %[[T8]] : !torch.vtensor<[3,3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3,3],si64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[LT]], %[[T8]], %[[MINIMUM]] : !torch.vtensor<[3,3],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[3,3],si64> -> !torch.vtensor<[3,3],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[WHERE]], %[[C0]], %[[C1]] : !torch.vtensor<[3,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[9],si64>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[C0]] : !torch.vtensor<[1,2,8],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,9],f32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[PADDED]], %[[C2]], %[[FLATTEN]] : !torch.vtensor<[1,2,9],f32>, !torch.int, !torch.vtensor<[9],si64> -> !torch.vtensor<[1,2,9],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C2]], %[[LIST]] : !torch.vtensor<[1,2,9],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,3,3],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[UNFLATTEN]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,3,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[SUM]], %[[C3]] : !torch.vtensor<[1,2,3,1],f32>, !torch.int -> !torch.vtensor<[1,2,3],f32>
// CHECK-NEXT: %[[SUB_2:.+]] = torch.aten.sub.Tensor %[[T0]], %[[SUB]], %[[C1]] : !torch.vtensor<[],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[MAXIMUM:.+]] = torch.aten.maximum %[[SUB_2]], %[[T0]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[MAXIMUM]], %[[T1]], %[[C1]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[FLOOR_DIVIDE:.+]] = torch.aten.floor_divide %[[ADD]], %[[T2]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[SUB_2:.+]] = torch.aten.sub.Tensor %[[T8]], %[[SUB]], %[[C1]] : !torch.vtensor<[],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[MAXIMUM:.+]] = torch.aten.maximum %[[SUB_2]], %[[T0]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[MAXIMUM]], %[[T1]], %[[C1]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[FLOOR_DIVIDE_2:.+]] = torch.aten.floor_divide %[[ADD]], %[[T2]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[FLOOR_DIVIDE]], %[[T3]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[MINIMUM_2:.+]] = torch.aten.minimum %[[FLOOR_DIVIDE_2]], %[[T3]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[MINIMUM_2]], %[[MINIMUM]], %[[C1]] : !torch.vtensor<[3],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[SUB]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[3],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si32>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[MAXIMUM:.+]] = torch.aten.maximum %[[CAST]], %[[T1]] : !torch.vtensor<[3],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[3],si32>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[MAXIMUM]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[SQUEEZE]], %[[CAST]] : !torch.vtensor<[1,2,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[1,2,3],f32>
// CHECK-NEXT: return %[[DIV]]
func.func @dilated(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [3 : si64], torch.onnx.dilations = [2 : si64], torch.onnx.pads = [1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,3],f32>
  return %result : !torch.vtensor<[1,2,3],f32>
}

// -----

// The sum is in float32.
// CHECK-LABEL: @half(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[X]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,8],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,8],f32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C0]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[AVG_POOL1D:.+]] = torch.aten.avg_pool1d %[[CAST]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]], %[[FALSE]] : !torch.vtensor<[1,2,8],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,7],f32>
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[AVG_POOL1D]], %[[C5]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,7],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,7],f16>
// CHECK-NEXT: return %[[CAST]]
func.func @half(%x: !torch.vtensor<[1,2,8],f16>) -> !torch.vtensor<[1,2,7],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,8],f16>) -> !torch.vtensor<[1,2,7],f16>
  return %result : !torch.vtensor<[1,2,7],f16>
}

// -----

// One reduction over the spatial axes.
// CHECK-LABEL: @global(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[MEAN:.+]] = torch.aten.mean.dim %[[X]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,5,7],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,1,1],f32>
// CHECK-NEXT: return %[[MEAN]]
func.func @global(%x: !torch.vtensor<[1,2,5,7],f32>) -> !torch.vtensor<[1,2,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.GlobalAveragePool"(%x)
      : (!torch.vtensor<[1,2,5,7],f32>) -> !torch.vtensor<[1,2,1,1],f32>
  return %result : !torch.vtensor<[1,2,1,1],f32>
}

// -----

// Past 256 terms a sum is made of blocks: 300 is padded to 3 x 128.
// CHECK-LABEL: @long_global(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[C84:.+]] = torch.constant.int 84
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C84]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[X]], %[[LIST]], %[[C0]] : !torch.vtensor<[1,2,300],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,384],f32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C128:.+]] = torch.constant.int 128
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C128]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[PADDED]], %[[C2]], %[[LIST]] : !torch.vtensor<[1,2,384],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,3,128],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[UNFLATTEN]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,3,128],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[SUM]], %[[C3]] : !torch.vtensor<[1,2,3,1],f32>, !torch.int -> !torch.vtensor<[1,2,3],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[SQUEEZE]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<3.000000e+02> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[SUM]], %[[CST]] : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: return %[[DIV]]
func.func @long_global(%x: !torch.vtensor<[1,2,300],f32>) -> !torch.vtensor<[1,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.GlobalAveragePool"(%x)
      : (!torch.vtensor<[1,2,300],f32>) -> !torch.vtensor<[1,2,1],f32>
  return %result : !torch.vtensor<[1,2,1],f32>
}

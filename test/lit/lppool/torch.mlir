// RUN: onnx-lower-opt %s --target=torch --split-input-file | tee %t | FileCheck %s

// These backends of torch-mlir take the result too, and leave no torch op.
// DEFINE: %{backend} = torch-mlir-opt %t --split-input-file --torch-onnx-to-torch-backend-pipeline
// DEFINE: %{check} = FileCheck %s --implicit-check-not=" torch." --check-prefix
// RUN: %{backend} --torch-backend-to-tosa-backend-pipeline | %{check}=TOSA
// RUN: %{backend} --torch-backend-to-stablehlo-backend-pipeline | %{check}=STABLEHLO
// TOSA: tosa.reduce_sum
// STABLEHLO: stablehlo.reduce

// Tap t of window w is element 3 * w - 1 + 2 * t. Magnitudes are divided by the largest before they
// are cubed. The root is a general power of 1 / 3.
// CHECK-LABEL: @odd_p(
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
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[UNFLATTEN]] : !torch.vtensor<[1,2,3,3],f32> -> !torch.vtensor<[1,2,3,3],f32>
// CHECK-NEXT: %[[NE:.+]] = torch.aten.ne.Tensor %[[ABS]], %[[ABS]] : !torch.vtensor<[1,2,3,3],f32>, !torch.vtensor<[1,2,3,3],f32> -> !torch.vtensor<[1,2,3,3],i1>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[NE]], %[[ABS]], %[[T1]] : !torch.vtensor<[1,2,3,3],i1>, !torch.vtensor<[1,2,3,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,3,3],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[AMAX:.+]] = torch.aten.amax %[[ABS]], %[[LIST]], %[[TRUE]] : !torch.vtensor<[1,2,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[ABS]], %[[AMAX]] : !torch.vtensor<[1,2,3,3],f32>, !torch.vtensor<[1,2,3,1],f32> -> !torch.vtensor<[1,2,3,3],f32>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[DIV]], %[[T1]] : !torch.vtensor<[1,2,3,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,3,3],i1>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[LT]], %[[DIV]], %[[T1]] : !torch.vtensor<[1,2,3,3],i1>, !torch.vtensor<[1,2,3,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,3,3],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE_2]], %[[WHERE_2]] : !torch.vtensor<[1,2,3,3],f32>, !torch.vtensor<[1,2,3,3],f32> -> !torch.vtensor<[1,2,3,3],f32>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[MUL]], %[[WHERE_2]] : !torch.vtensor<[1,2,3,3],f32>, !torch.vtensor<[1,2,3,3],f32> -> !torch.vtensor<[1,2,3,3],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL_2]] : !torch.vtensor<[1,2,3,3],f32>, !torch.vtensor<[1,2,3,3],f32> -> !torch.vtensor<[1,2,3,3],f32>
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[MUL]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,3,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[AMAX]], %[[T0]] : !torch.vtensor<[1,2,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[LT]], %[[T0]], %[[AMAX]] : !torch.vtensor<[1,2,3,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[1,2,3,1],f32> -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<0.333333343> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[SUM]] : !torch.vtensor<[1,2,3,1],f32> -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[POW:.+]] = torch.aten.pow.Tensor_Tensor %[[ABS]], %[[CST]] {onnx_lower.lowered} : !torch.vtensor<[1,2,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[T1]] : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[T1]] : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[CST]], %[[MUL]], %[[C1]] : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[NE:.+]] = torch.aten.ne.Tensor %[[SUB]], %[[T0]] : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[SUM]], %[[T0]] : !torch.vtensor<[1,2,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[NE]], %[[LT]] : !torch.vtensor<[],i1>, !torch.vtensor<[1,2,3,1],i1> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[NAN:.+]] = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[AND]], %[[NAN]], %[[POW]] : !torch.vtensor<[1,2,3,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[1,2,3,1],f32> -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[GT:.+]] = torch.aten.gt.Tensor %[[ABS]], %[[T1]] : !torch.vtensor<[1,2,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[GT_2:.+]] = torch.aten.gt.Tensor %[[CST]], %[[T0]] : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[GT]], %[[GT_2]] : !torch.vtensor<[1,2,3,1],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[ABS]], %[[T1]] : !torch.vtensor<[1,2,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[LT_2:.+]] = torch.aten.lt.Tensor %[[CST]], %[[T0]] : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[AND_2:.+]] = torch.aten.logical_and %[[LT]], %[[LT_2]] : !torch.vtensor<[1,2,3,1],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[AND]], %[[AND_2]] : !torch.vtensor<[1,2,3,1],i1>, !torch.vtensor<[1,2,3,1],i1> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[T1]] : !torch.vtensor<[1,2,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[EQ]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,3,1],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[INF:.+]] = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[WHERE_3:.+]] = torch.aten.where.self %[[OR]], %[[INF]], %[[CAST]] : !torch.vtensor<[1,2,3,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[1,2,3,1],f32> -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[T0]] : !torch.vtensor<[1,2,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[EQ_2:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[INF]] : !torch.vtensor<[1,2,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[EQ]], %[[EQ_2]] : !torch.vtensor<[1,2,3,1],i1>, !torch.vtensor<[1,2,3,1],i1> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[CST]] : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[INF]] : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[OR_2:.+]] = torch.aten.logical_or %[[OR]], %[[EQ]] : !torch.vtensor<[1,2,3,1],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[WHERE_4:.+]] = torch.aten.where.self %[[OR_2]], %[[WHERE_3]], %[[WHERE_2]] : !torch.vtensor<[1,2,3,1],i1>, !torch.vtensor<[1,2,3,1],f32>, !torch.vtensor<[1,2,3,1],f32> -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[NE:.+]] = torch.aten.ne.Tensor %[[SUM]], %[[SUM]] : !torch.vtensor<[1,2,3,1],f32>, !torch.vtensor<[1,2,3,1],f32> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[NE_2:.+]] = torch.aten.ne.Tensor %[[CST]], %[[CST]] : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[NE]], %[[NE_2]] : !torch.vtensor<[1,2,3,1],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[OR]], %[[NAN]], %[[WHERE_4]] : !torch.vtensor<[1,2,3,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[1,2,3,1],f32> -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[SUM]], %[[T1]] : !torch.vtensor<[1,2,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[EQ_2:.+]] = torch.aten.eq.Tensor %[[CST]], %[[T0]] : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[EQ]], %[[EQ_2]] : !torch.vtensor<[1,2,3,1],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[1,2,3,1],i1>
// CHECK-NEXT: %[[WHERE_3:.+]] = torch.aten.where.self %[[OR]], %[[T1]], %[[WHERE_2]] : !torch.vtensor<[1,2,3,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[1,2,3,1],f32> -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[WHERE_3]] : !torch.vtensor<[1,2,3,1],f32>, !torch.vtensor<[1,2,3,1],f32> -> !torch.vtensor<[1,2,3,1],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[MUL]], %[[C3]] : !torch.vtensor<[1,2,3,1],f32>, !torch.int -> !torch.vtensor<[1,2,3],f32>
// CHECK-NEXT: return %[[SQUEEZE]]
func.func @odd_p(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [3 : si64], torch.onnx.dilations = [2 : si64], torch.onnx.pads = [1 : si64, 2 : si64], torch.onnx.p = 3 : si64}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,3],f32>
  return %result : !torch.vtensor<[1,2,3],f32>
}

// -----

// p = 1 needs no scaling. There is one gather for each axis, the last axis first.
// CHECK-LABEL: @two_axes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C3]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[T2:.+]] = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ARANGE]], %[[T2]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[MUL]], %[[C1]] : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[C1]] : !torch.vtensor<[3,1],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,3],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[ADD]], %[[C0]], %[[C1]] : !torch.vtensor<[3,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[9],si64>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[X]], %[[C3]], %[[FLATTEN]] : !torch.vtensor<[1,2,5,7],f32>, !torch.int, !torch.vtensor<[9],si64> -> !torch.vtensor<[1,2,5,9],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C3]], %[[LIST]] : !torch.vtensor<[1,2,5,9],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,5,3,3],f32>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[UNFLATTEN]] : !torch.vtensor<[1,2,5,3,3],f32> -> !torch.vtensor<[1,2,5,3,3],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C4]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[ABS]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,5,3,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,5,3,1],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[SUM]], %[[C4]] : !torch.vtensor<[1,2,5,3,1],f32>, !torch.int -> !torch.vtensor<[1,2,5,3],f32>
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C4]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[ARANGE]], %[[C1]] : !torch.vtensor<[4],si64>, !torch.int -> !torch.vtensor<[4,1],si64>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C2]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[C1]] : !torch.vtensor<[4,1],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[4,2],si64>
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[ADD]], %[[C0]], %[[C1]] : !torch.vtensor<[4,2],si64>, !torch.int, !torch.int -> !torch.vtensor<[8],si64>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[SQUEEZE]], %[[C2]], %[[FLATTEN]] : !torch.vtensor<[1,2,5,3],f32>, !torch.int, !torch.vtensor<[8],si64> -> !torch.vtensor<[1,2,8,3],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C4]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C2]], %[[LIST]] : !torch.vtensor<[1,2,8,3],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,4,2,3],f32>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[UNFLATTEN]] : !torch.vtensor<[1,2,4,2,3],f32> -> !torch.vtensor<[1,2,4,2,3],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[ABS]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,4,2,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4,1,3],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[SUM]], %[[C3]] : !torch.vtensor<[1,2,4,1,3],f32>, !torch.int -> !torch.vtensor<[1,2,4,3],f32>
// CHECK-NEXT: return %[[SQUEEZE]]
func.func @two_axes(%x: !torch.vtensor<[1,2,5,7],f32>) -> !torch.vtensor<[1,2,4,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.strides = [1 : si64, 2 : si64], torch.onnx.p = 1 : si64}
      : (!torch.vtensor<[1,2,5,7],f32>) -> !torch.vtensor<[1,2,4,3],f32>
  return %result : !torch.vtensor<[1,2,4,3],f32>
}

// -----

// One window needs no gather.
// CHECK-LABEL: @global(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<1.23794004E+27> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[X]], %[[CST]] : !torch.vtensor<[1,2,5,7],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,5,7],f32>
// CHECK-NEXT: %[[CST_2:.+]] = torch.vtensor.literal(dense<8.07793567E-28> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[X]], %[[CST_2]] : !torch.vtensor<[1,2,5,7],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,5,7],f32>
// CHECK-NEXT: %[[MUL_3:.+]] = torch.aten.mul.Tensor %[[X]], %[[X]] : !torch.vtensor<[1,2,5,7],f32>, !torch.vtensor<[1,2,5,7],f32> -> !torch.vtensor<[1,2,5,7],f32>
// CHECK-NEXT: %[[MUL_4:.+]] = torch.aten.mul.Tensor %[[MUL]], %[[MUL]] : !torch.vtensor<[1,2,5,7],f32>, !torch.vtensor<[1,2,5,7],f32> -> !torch.vtensor<[1,2,5,7],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[MUL_2]], %[[MUL_2]] : !torch.vtensor<[1,2,5,7],f32>, !torch.vtensor<[1,2,5,7],f32> -> !torch.vtensor<[1,2,5,7],f32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[MUL_3]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,5,7],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,1,1],f32>
// CHECK-NEXT: %[[SUM_2:.+]] = torch.aten.sum.dim_IntList %[[MUL_4]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,5,7],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,1,1],f32>
// CHECK-NEXT: %[[SUM_3:.+]] = torch.aten.sum.dim_IntList %[[MUL]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,5,7],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,1,1],f32>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[SUM]], %[[CST_2]] : !torch.vtensor<[1,2,1,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,1,1],i1>
// CHECK-NEXT: %[[INF:.+]] = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[SUM]], %[[INF]] : !torch.vtensor<[1,2,1,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,1,1],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[EQ]], %[[SUM_3]], %[[SUM]] : !torch.vtensor<[1,2,1,1],i1>, !torch.vtensor<[1,2,1,1],f32>, !torch.vtensor<[1,2,1,1],f32> -> !torch.vtensor<[1,2,1,1],f32>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[LT]], %[[SUM_2]], %[[WHERE]] : !torch.vtensor<[1,2,1,1],i1>, !torch.vtensor<[1,2,1,1],f32>, !torch.vtensor<[1,2,1,1],f32> -> !torch.vtensor<[1,2,1,1],f32>
// CHECK-NEXT: %[[SQRT:.+]] = torch.aten.sqrt %[[WHERE_2]] : !torch.vtensor<[1,2,1,1],f32> -> !torch.vtensor<[1,2,1,1],f32>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[EQ]], %[[CST]], %[[T1]] : !torch.vtensor<[1,2,1,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,1,1],f32>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[LT]], %[[CST_2]], %[[WHERE]] : !torch.vtensor<[1,2,1,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[1,2,1,1],f32> -> !torch.vtensor<[1,2,1,1],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[SQRT]], %[[WHERE_2]] : !torch.vtensor<[1,2,1,1],f32>, !torch.vtensor<[1,2,1,1],f32> -> !torch.vtensor<[1,2,1,1],f32>
// CHECK-NEXT: return %[[MUL]]
func.func @global(%x: !torch.vtensor<[1,2,5,7],f32>) -> !torch.vtensor<[1,2,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.GlobalLpPool"(%x)
      : (!torch.vtensor<[1,2,5,7],f32>) -> !torch.vtensor<[1,2,1,1],f32>
  return %result : !torch.vtensor<[1,2,1,1],f32>
}

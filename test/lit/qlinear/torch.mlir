// RUN: onnx-lower-opt %s --target=torch --split-input-file | tee %t | FileCheck %s

// These backends of torch-mlir take the result too, and leave no torch op.
// DEFINE: %{backend} = torch-mlir-opt %t --split-input-file --torch-onnx-to-torch-backend-pipeline
// DEFINE: %{check} = FileCheck %s --implicit-check-not=" torch." --check-prefix
// RUN: %{backend} --torch-backend-to-tosa-backend-pipeline | %{check}=TOSA
// RUN: %{backend} --torch-backend-to-stablehlo-backend-pipeline | %{check}=STABLEHLO
// TOSA: tosa.reduce_sum
// STABLEHLO: stablehlo.reduce

// Bytes less their zero point 3 are summed. The padding counts, so the divisor is 3. The mean is
// scaled by 0.5 / 0.25, kept within [0 - 7, 255 - 7], rounded, and moved by 7.
// CHECK-LABEL: @windows(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<2.500000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<7> : tensor<ui8>) : !torch.vtensor<[],ui8>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[X]], %[[C2]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,8],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,8],si16>
// CHECK-NEXT: %[[T3:.+]] = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.to.dtype %[[T3]], %[[C2]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si16>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[CAST]], %[[CAST_2]], %[[C1]] : !torch.vtensor<[1,2,8],si16>, !torch.vtensor<[],si16>, !torch.int -> !torch.vtensor<[1,2,8],si16>
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C5]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5],si64>
// CHECK-NEXT: %[[T2:.+]] = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ARANGE]], %[[T2]] : !torch.vtensor<[5],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5],si64>
// CHECK-NEXT: %[[SUB_2:.+]] = torch.aten.sub.Tensor %[[MUL]], %[[T2]], %[[C1]] : !torch.vtensor<[5],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[5],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[SUB_2]], %[[C1]] : !torch.vtensor<[5],si64>, !torch.int -> !torch.vtensor<[5,1],si64>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C3]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[C1]] : !torch.vtensor<[5,1],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[5,3],si64>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[ADD]], %[[T0]] : !torch.vtensor<[5,3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5,3],i1>
// CHECK-NEXT: %[[T8:.+]] = torch.vtensor.literal(dense<8> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[ADD]], %[[T8]] : !torch.vtensor<[5,3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5,3],si64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[LT]], %[[T8]], %[[MINIMUM]] : !torch.vtensor<[5,3],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[5,3],si64> -> !torch.vtensor<[5,3],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[WHERE]], %[[C0]], %[[C1]] : !torch.vtensor<[5,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[15],si64>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[SUB]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,8],si16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,8],si32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[CAST]], %[[LIST]], %[[C0]] : !torch.vtensor<[1,2,8],si32>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,2,9],si32>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[PADDED]], %[[C2]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,9],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,9],si16>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[CAST]], %[[C2]], %[[FLATTEN]] : !torch.vtensor<[1,2,9],si16>, !torch.int, !torch.vtensor<[15],si64> -> !torch.vtensor<[1,2,15],si16>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C5]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C2]], %[[LIST]] : !torch.vtensor<[1,2,15],si16>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,5,3],si16>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[UNFLATTEN]], %[[C4]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,5,3],si16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,5,3],si64>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[CAST]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,5,3],si64>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,5,1],si64>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[SUM]], %[[C2]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,5,1],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,5,1],si16>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[CAST]], %[[C3]] : !torch.vtensor<[1,2,5,1],si16>, !torch.int -> !torch.vtensor<[1,2,5],si16>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[SQUEEZE]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,5],si16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,5],f32>
// CHECK-NEXT: %[[T3:.+]] = torch.vtensor.literal(dense<3.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[T1]], %[[T3]] : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[CAST]], %[[DIV]] : !torch.vtensor<[1,2,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,5],f32>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[CST_2:.+]] = torch.vtensor.literal(dense<2.500000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[CST_2]] : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[MUL]], %[[DIV]] : !torch.vtensor<[1,2,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,5],f32>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[T7:.+]] = torch.vtensor.literal(dense<7> : tensor<ui8>) : !torch.vtensor<[],ui8>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[T7]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[T0]], %[[CAST]], %[[C1]] : !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],si32>
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.to.dtype %[[SUB]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[GT:.+]] = torch.aten.gt.Tensor %[[MUL_2]], %[[CAST_2]] : !torch.vtensor<[1,2,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,5],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[GT]], %[[MUL_2]], %[[CAST_2]] : !torch.vtensor<[1,2,5],i1>, !torch.vtensor<[1,2,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,5],f32>
// CHECK-NEXT: %[[T255:.+]] = torch.vtensor.literal(dense<255> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[T255]], %[[CAST]], %[[C1]] : !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],si32>
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.to.dtype %[[SUB]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[WHERE]], %[[CAST_2]] : !torch.vtensor<[1,2,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,5],i1>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[LT]], %[[WHERE]], %[[CAST_2]] : !torch.vtensor<[1,2,5],i1>, !torch.vtensor<[1,2,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,5],f32>
// CHECK-NEXT: %[[ROUND:.+]] = torch.aten.round %[[WHERE_2]] : !torch.vtensor<[1,2,5],f32> -> !torch.vtensor<[1,2,5],f32>
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.to.dtype %[[ROUND]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,5],si32>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[CAST_2]], %[[CAST]], %[[C1]] : !torch.vtensor<[1,2,5],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[1,2,5],si32>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[ADD]], %[[C0]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,2,5],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,5],ui8>
// CHECK-NEXT: return %[[CAST]]
func.func @windows(%x: !torch.vtensor<[1,2,8],ui8>) -> !torch.vtensor<[1,2,5],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %scale = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %zero = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %new_scale = torch.vtensor.literal(dense<0.25> : tensor<f32>) : !torch.vtensor<[],f32>
  %new_zero = torch.vtensor.literal(dense<7> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %result = torch.operator "onnx.QLinearAveragePool"(%x, %scale, %zero, %new_scale, %new_zero) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [2 : si64, 1 : si64], torch.onnx.count_include_pad = 1 : si64}
      : (!torch.vtensor<[1,2,8],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,5],ui8>
  return %result : !torch.vtensor<[1,2,5],ui8>
}

// -----

// Channels are last, so axes 1 and 2 are summed, and the divisor is 15.
// CHECK-LABEL: @global(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<3> : tensor<si8>) : !torch.vtensor<[],si8>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<2.500000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<7> : tensor<si8>) : !torch.vtensor<[],si8>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[X]], %[[C2]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,3,5,2],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,3,5,2],si16>
// CHECK-NEXT: %[[T3:.+]] = torch.vtensor.literal(dense<3> : tensor<si8>) : !torch.vtensor<[],si8>
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.to.dtype %[[T3]], %[[C2]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si16>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[CAST]], %[[CAST_2]], %[[C1]] : !torch.vtensor<[1,3,5,2],si16>, !torch.vtensor<[],si16>, !torch.int -> !torch.vtensor<[1,3,5,2],si16>
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[SUB]], %[[C4]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,3,5,2],si16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,3,5,2],si64>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C1]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[CAST]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,3,5,2],si64>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1,2],si64>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[SUM]], %[[C2]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,1,1,2],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1,2],si16>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.to.dtype %[[CAST]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,1,1,2],si16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1,2],f32>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<1.500000e+01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[T1]], %[[CST]] : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[CAST_2]], %[[DIV]] : !torch.vtensor<[1,1,1,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,1,1,2],f32>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[CST_2:.+]] = torch.vtensor.literal(dense<2.500000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[CST_2]] : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[MUL]], %[[DIV]] : !torch.vtensor<[1,1,1,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,1,1,2],f32>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<-128> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[T7:.+]] = torch.vtensor.literal(dense<7> : tensor<si8>) : !torch.vtensor<[],si8>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[T7]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[CST]], %[[CAST]], %[[C1]] : !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],si32>
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.to.dtype %[[SUB]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[GT:.+]] = torch.aten.gt.Tensor %[[MUL_2]], %[[CAST_2]] : !torch.vtensor<[1,1,1,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,1,1,2],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[GT]], %[[MUL_2]], %[[CAST_2]] : !torch.vtensor<[1,1,1,2],i1>, !torch.vtensor<[1,1,1,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,1,1,2],f32>
// CHECK-NEXT: %[[T127:.+]] = torch.vtensor.literal(dense<127> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[T127]], %[[CAST]], %[[C1]] : !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],si32>
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.to.dtype %[[SUB]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[WHERE]], %[[CAST_2]] : !torch.vtensor<[1,1,1,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,1,1,2],i1>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[LT]], %[[WHERE]], %[[CAST_2]] : !torch.vtensor<[1,1,1,2],i1>, !torch.vtensor<[1,1,1,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,1,1,2],f32>
// CHECK-NEXT: %[[ROUND:.+]] = torch.aten.round %[[WHERE_2]] : !torch.vtensor<[1,1,1,2],f32> -> !torch.vtensor<[1,1,1,2],f32>
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.to.dtype %[[ROUND]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,1,1,2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1,2],si32>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[CAST_2]], %[[CAST]], %[[C1]] : !torch.vtensor<[1,1,1,2],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[1,1,1,2],si32>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[ADD]], %[[C1]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1,1,1,2],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1,2],si8>
// CHECK-NEXT: return %[[CAST]]
func.func @global(%x: !torch.vtensor<[1,3,5,2],si8>) -> !torch.vtensor<[1,1,1,2],si8>
    attributes {torch.onnx_meta.opset_version = 22 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %scale = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %zero = torch.vtensor.literal(dense<3> : tensor<si8>) : !torch.vtensor<[],si8>
  %new_scale = torch.vtensor.literal(dense<0.25> : tensor<f32>) : !torch.vtensor<[],f32>
  %new_zero = torch.vtensor.literal(dense<7> : tensor<si8>) : !torch.vtensor<[],si8>
  %result = torch.operator "onnx.QLinearGlobalAveragePool"(%x, %scale, %zero, %new_scale, %new_zero) {torch.onnx.channels_last = 1 : si64}
      : (!torch.vtensor<[1,3,5,2],si8>, !torch.vtensor<[],f32>, !torch.vtensor<[],si8>, !torch.vtensor<[],f32>, !torch.vtensor<[],si8>) -> !torch.vtensor<[1,1,1,2],si8>
  return %result : !torch.vtensor<[1,1,1,2],si8>
}

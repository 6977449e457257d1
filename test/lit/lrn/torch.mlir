// RUN: onnx-lower-opt %s --target=torch --split-input-file | tee %t | FileCheck %s

// These backends of torch-mlir take the result too, and leave no torch op.
// DEFINE: %{backend} = torch-mlir-opt %t --split-input-file --torch-onnx-to-torch-backend-pipeline
// DEFINE: %{check} = FileCheck %s --implicit-check-not=" torch." --check-prefix
// RUN: %{backend} --torch-backend-to-tosa-backend-pipeline | %{check}=TOSA
// RUN: %{backend} --torch-backend-to-stablehlo-backend-pipeline | %{check}=STABLEHLO
// TOSA: tosa.reduce_sum
// STABLEHLO: stablehlo.reduce

// A window of 4 reaches one channel down and two up. alpha / size is 0.5, and the bias 3.
// CHECK-LABEL: @even_size(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[X]], %[[X]] : !torch.vtensor<[1,6,5],f32>, !torch.vtensor<[1,6,5],f32> -> !torch.vtensor<[1,6,5],f32>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C6]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[ARANGE]], %[[T1]], %[[C1]] : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[SUB]], %[[C1]] : !torch.vtensor<[6],si64>, !torch.int -> !torch.vtensor<[6,1],si64>
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C4]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[C1]] : !torch.vtensor<[6,1],si64>, !torch.vtensor<[4],si64>, !torch.int -> !torch.vtensor<[6,4],si64>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[ADD]], %[[T0]] : !torch.vtensor<[6,4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6,4],i1>
// CHECK-NEXT: %[[T6:.+]] = torch.vtensor.literal(dense<6> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[ADD]], %[[T6]] : !torch.vtensor<[6,4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6,4],si64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[LT]], %[[T6]], %[[MINIMUM]] : !torch.vtensor<[6,4],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[6,4],si64> -> !torch.vtensor<[6,4],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[WHERE]], %[[C0]], %[[C1]] : !torch.vtensor<[6,4],si64>, !torch.int, !torch.int -> !torch.vtensor<[24],si64>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C0]], %[[C0]], %[[C1]] : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[MUL]], %[[LIST]], %[[C0]] : !torch.vtensor<[1,6,5],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,7,5],f32>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[PADDED]], %[[C1]], %[[FLATTEN]] : !torch.vtensor<[1,7,5],f32>, !torch.int, !torch.vtensor<[24],si64> -> !torch.vtensor<[1,24,5],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C6]], %[[C4]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C1]], %[[LIST]] : !torch.vtensor<[1,24,5],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,6,4,5],f32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[UNFLATTEN]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,6,4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,6,1,5],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[SUM]], %[[C2]] : !torch.vtensor<[1,6,1,5],f32>, !torch.int -> !torch.vtensor<[1,6,5],f32>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[SQUEEZE]], %[[CST]] : !torch.vtensor<[1,6,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,6,5],f32>
// CHECK-NEXT: %[[T3:.+]] = torch.vtensor.literal(dense<3.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[MUL]], %[[T3]], %[[C1]] : !torch.vtensor<[1,6,5],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1,6,5],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[X]], %[[ADD]] : !torch.vtensor<[1,6,5],f32>, !torch.vtensor<[1,6,5],f32> -> !torch.vtensor<[1,6,5],f32>
// CHECK-NEXT: return %[[DIV]]
func.func @even_size(%x: !torch.vtensor<[1,6,5],f32>) -> !torch.vtensor<[1,6,5],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.LRN"(%x) {torch.onnx.size = 4 : si64, torch.onnx.alpha = 2.0 : f32, torch.onnx.beta = 1.0 : f32, torch.onnx.bias = 3.0 : f32}
      : (!torch.vtensor<[1,6,5],f32>) -> !torch.vtensor<[1,6,5],f32>
  return %result : !torch.vtensor<[1,6,5],f32>
}

// -----

// Squares are in float32, and the default power of 0.75 is a quotient of two roots.
// CHECK-LABEL: @float16(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[X]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[2,6],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,6],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[CAST]], %[[CAST]] : !torch.vtensor<[2,6],f32>, !torch.vtensor<[2,6],f32> -> !torch.vtensor<[2,6],f32>
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C6]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[ARANGE]], %[[T1]], %[[C1]] : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[SUB]], %[[C1]] : !torch.vtensor<[6],si64>, !torch.int -> !torch.vtensor<[6,1],si64>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C3]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[C1]] : !torch.vtensor<[6,1],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[6,3],si64>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[ADD]], %[[T0]] : !torch.vtensor<[6,3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6,3],i1>
// CHECK-NEXT: %[[T6:.+]] = torch.vtensor.literal(dense<6> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[ADD]], %[[T6]] : !torch.vtensor<[6,3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6,3],si64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[LT]], %[[T6]], %[[MINIMUM]] : !torch.vtensor<[6,3],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[6,3],si64> -> !torch.vtensor<[6,3],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[WHERE]], %[[C0]], %[[C1]] : !torch.vtensor<[6,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[18],si64>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[MUL]], %[[LIST]], %[[C0]] : !torch.vtensor<[2,6],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[2,7],f32>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[PADDED]], %[[C1]], %[[FLATTEN]] : !torch.vtensor<[2,7],f32>, !torch.int, !torch.vtensor<[18],si64> -> !torch.vtensor<[2,18],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C6]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C1]], %[[LIST]] : !torch.vtensor<[2,18],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,6,3],f32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[UNFLATTEN]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[2,6,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,6,1],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[SUM]], %[[C2]] : !torch.vtensor<[2,6,1],f32>, !torch.int -> !torch.vtensor<[2,6],f32>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<3.33333337E-5> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[SQUEEZE]], %[[CST]] : !torch.vtensor<[2,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,6],f32>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[MUL]], %[[T1]], %[[C1]] : !torch.vtensor<[2,6],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[2,6],f32>
// CHECK-NEXT: %[[NEG_INF:.+]] = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[ADD]], %[[NEG_INF]] : !torch.vtensor<[2,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,6],i1>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[EQ_2:.+]] = torch.aten.eq.Tensor %[[ADD]], %[[T0]] : !torch.vtensor<[2,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,6],i1>
// CHECK-NEXT: %[[SQRT:.+]] = torch.aten.sqrt %[[ADD]] : !torch.vtensor<[2,6],f32> -> !torch.vtensor<[2,6],f32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[EQ_2]], %[[T0]], %[[SQRT]] : !torch.vtensor<[2,6],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[2,6],f32> -> !torch.vtensor<[2,6],f32>
// CHECK-NEXT: %[[INF:.+]] = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[EQ]], %[[INF]], %[[WHERE]] : !torch.vtensor<[2,6],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[2,6],f32> -> !torch.vtensor<[2,6],f32>
// CHECK-NEXT: %[[SQRT:.+]] = torch.aten.sqrt %[[WHERE_2]] : !torch.vtensor<[2,6],f32> -> !torch.vtensor<[2,6],f32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[SQRT]], %[[T0]] : !torch.vtensor<[2,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,6],i1>
// CHECK-NEXT: %[[EQ_2:.+]] = torch.aten.eq.Tensor %[[SQRT]], %[[INF]] : !torch.vtensor<[2,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,6],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[EQ]], %[[EQ_2]] : !torch.vtensor<[2,6],i1>, !torch.vtensor<[2,6],i1> -> !torch.vtensor<[2,6],i1>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[ADD]], %[[SQRT]] : !torch.vtensor<[2,6],f32>, !torch.vtensor<[2,6],f32> -> !torch.vtensor<[2,6],f32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[OR]], %[[SQRT]], %[[DIV]] : !torch.vtensor<[2,6],i1>, !torch.vtensor<[2,6],f32>, !torch.vtensor<[2,6],f32> -> !torch.vtensor<[2,6],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CAST]], %[[WHERE]] : !torch.vtensor<[2,6],f32>, !torch.vtensor<[2,6],f32> -> !torch.vtensor<[2,6],f32>
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[DIV]], %[[C5]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[2,6],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,6],f16>
// CHECK-NEXT: return %[[CAST]]
func.func @float16(%x: !torch.vtensor<[2,6],f16>) -> !torch.vtensor<[2,6],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.LRN"(%x) {torch.onnx.size = 3 : si64}
      : (!torch.vtensor<[2,6],f16>) -> !torch.vtensor<[2,6],f16>
  return %result : !torch.vtensor<[2,6],f16>
}

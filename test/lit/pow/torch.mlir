// RUN: onnx-lower-opt %s --target=torch --split-input-file | tee %t | FileCheck %s

// These backends of torch-mlir take the result too, and leave no torch op.
// DEFINE: %{backend} = torch-mlir-opt %t --split-input-file --torch-onnx-to-torch-backend-pipeline
// DEFINE: %{check} = FileCheck %s --implicit-check-not=" torch." --check-prefix
// RUN: %{backend} --torch-backend-to-tosa-backend-pipeline | %{check}=TOSA
// RUN: %{backend} --torch-backend-to-stablehlo-backend-pipeline | %{check}=STABLEHLO
// TOSA: tosa.pow
// STABLEHLO: stablehlo.power

// aten.pow sees only the magnitude of the base. Selects add signs and special values.
// CHECK-LABEL: @run_time_exponent(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[Y:[^:]+]]:
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[X]] : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: %[[POW:.+]] = torch.aten.pow.Tensor_Tensor %[[ABS]], %[[Y]] {onnx_lower.lowered} : !torch.vtensor<[2,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[Y]], %[[T1]] : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[T1]] : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[Y]], %[[MUL]], %[[C1]] : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[NE:.+]] = torch.aten.ne.Tensor %[[SUB]], %[[T0]] : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],i1>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[X]], %[[T0]] : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[NE]], %[[LT]] : !torch.vtensor<[3],i1>, !torch.vtensor<[2,3],i1> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[NAN:.+]] = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[AND]], %[[NAN]], %[[POW]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: %[[GT:.+]] = torch.aten.gt.Tensor %[[ABS]], %[[T1]] : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[GT_2:.+]] = torch.aten.gt.Tensor %[[Y]], %[[T0]] : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[GT]], %[[GT_2]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[3],i1> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[LT_2:.+]] = torch.aten.lt.Tensor %[[ABS]], %[[T1]] : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[LT_3:.+]] = torch.aten.lt.Tensor %[[Y]], %[[T0]] : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],i1>
// CHECK-NEXT: %[[AND_2:.+]] = torch.aten.logical_and %[[LT_2]], %[[LT_3]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[3],i1> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[AND]], %[[AND_2]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],i1> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[T1]] : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[EQ]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[2,3],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: %[[INF:.+]] = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[OR]], %[[INF]], %[[CAST]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[T0]] : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[EQ_2:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[INF]] : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[EQ]], %[[EQ_2]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],i1> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[Y]] : !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[INF]] : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],i1>
// CHECK-NEXT: %[[OR_2:.+]] = torch.aten.logical_or %[[OR]], %[[EQ]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[3],i1> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[WHERE_3:.+]] = torch.aten.where.self %[[OR_2]], %[[WHERE_2]], %[[WHERE]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[T1]], %[[X]] : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: %[[LT_2:.+]] = torch.aten.lt.Tensor %[[DIV]], %[[T0]] : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[LT]], %[[LT_2]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],i1> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[SUB]], %[[T0]] : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[OR]], %[[EQ]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[3],i1> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[T2:.+]] = torch.vtensor.literal(dense<2.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[Y]], %[[T2]] : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[T2]] : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[Y]], %[[MUL]], %[[C1]] : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[SUB]], %[[T1]] : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],i1>
// CHECK-NEXT: %[[AND_2:.+]] = torch.aten.logical_and %[[AND]], %[[EQ]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[3],i1> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[NEG:.+]] = torch.aten.neg %[[WHERE_3]] : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[AND_2]], %[[NEG]], %[[WHERE_3]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: %[[NE:.+]] = torch.aten.ne.Tensor %[[X]], %[[X]] : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[NE_2:.+]] = torch.aten.ne.Tensor %[[Y]], %[[Y]] : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[NE]], %[[NE_2]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[3],i1> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[OR]], %[[NAN]], %[[WHERE]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[X]], %[[T1]] : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[EQ_2:.+]] = torch.aten.eq.Tensor %[[Y]], %[[T0]] : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[EQ]], %[[EQ_2]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[3],i1> -> !torch.vtensor<[2,3],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[OR]], %[[T1]], %[[WHERE_2]] : !torch.vtensor<[2,3],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: return %[[WHERE]]
func.func @run_time_exponent(%x: !torch.vtensor<[2,3],f32>, %y: !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3],f32>
  return %result : !torch.vtensor<[2,3],f32>
}

// -----

// Two multiplications.
// CHECK-LABEL: @cube(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<3.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[X]], %[[X]] : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[MUL]], %[[X]] : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: return %[[MUL_2]]
func.func @cube(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.vtensor.literal(dense<3.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %result = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %result : !torch.vtensor<[4],f32>
}

// -----

// The reciprocal comes first, since the square may overflow.
// CHECK-LABEL: @inverse_square(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<-2.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[T1]], %[[X]] : !torch.vtensor<[],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[DIV]], %[[DIV]] : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: return %[[MUL]]
func.func @inverse_square(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.vtensor.literal(dense<-2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %result = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %result : !torch.vtensor<[4],f32>
}

// -----

// sqrt differs from pow at -0 and -inf.
// CHECK-LABEL: @root(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[NEG_INF:.+]] = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[X]], %[[NEG_INF]] : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[EQ_2:.+]] = torch.aten.eq.Tensor %[[X]], %[[T0]] : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[SQRT:.+]] = torch.aten.sqrt %[[X]] : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[EQ_2]], %[[T0]], %[[SQRT]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[INF:.+]] = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[EQ]], %[[INF]], %[[WHERE]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: return %[[WHERE_2]]
func.func @root(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %result = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %result : !torch.vtensor<[4],f32>
}

// -----

// The exponent still broadcasts.
// CHECK-LABEL: @ones_keep_their_shape(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<1.000000e+00> : tensor<1x3xf32>) : !torch.vtensor<[1,3],f32>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C1]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[BROADCAST_TO:.+]] = torch.aten.broadcast_to %[[X]], %[[LIST]] : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,3],f32>
// CHECK-NEXT: return %[[BROADCAST_TO]]
func.func @ones_keep_their_shape(%x: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.vtensor.literal(dense<1.0> : tensor<1x3xf32>) : !torch.vtensor<[1,3],f32>
  %result = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[],f32>, !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[1,3],f32>
  return %result : !torch.vtensor<[1,3],f32>
}

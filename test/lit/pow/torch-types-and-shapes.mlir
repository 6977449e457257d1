// RUN: onnx-lower-opt %s --target=torch --plain --negative-int-exponent=error | FileCheck %s

// A general power is aten's own. The base is widened to the exponent's type, never the other way.
// CHECK-LABEL: @plain(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[Y:[^:]+]]:
// CHECK-NEXT: %[[C7:.+]] = torch.constant.int 7
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[X]], %[[C7]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[POW:.+]] = torch.aten.pow.Tensor_Tensor %[[CAST]], %[[Y]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[POW]], %[[C5]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f16>
// CHECK-NEXT: return %[[CAST]]
func.func @plain(%x: !torch.vtensor<[4],f16>, %y: !torch.vtensor<[4],f64>) -> !torch.vtensor<[4],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[4],f16>, !torch.vtensor<[4],f64>) -> !torch.vtensor<[4],f16>
  return %result : !torch.vtensor<[4],f16>
}

// So is a constant fraction.
// CHECK-LABEL: @plain_constant(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<1.500000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<1.500000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[POW:.+]] = torch.aten.pow.Tensor_Tensor %[[X]], %[[CST]] : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: return %[[POW]]
func.func @plain_constant(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.vtensor.literal(dense<1.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %result = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %result : !torch.vtensor<[4],f32>
}

// Square and multiply, once for each of the 8 bits of the exponent.
// CHECK-LABEL: @integers(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[Y:[^:]+]]:
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[Y]], %[[C4]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[BITWISE_AND:.+]] = torch.aten.bitwise_and.Tensor %[[CAST]], %[[T1]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[BITWISE_AND]], %[[T1]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[EQ]], %[[X]], %[[T1]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[X]], %[[X]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[T2:.+]] = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[BITWISE_AND:.+]] = torch.aten.bitwise_and.Tensor %[[CAST]], %[[T2]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[BITWISE_AND]], %[[T0]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[EQ]], %[[WHERE]], %[[MUL_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[MUL]], %[[MUL]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[T4:.+]] = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[BITWISE_AND:.+]] = torch.aten.bitwise_and.Tensor %[[CAST]], %[[T4]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[BITWISE_AND]], %[[T0]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE_2]], %[[MUL_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[EQ]], %[[WHERE_2]], %[[MUL]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[MUL_2]], %[[MUL_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[T8:.+]] = torch.vtensor.literal(dense<8> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[BITWISE_AND:.+]] = torch.aten.bitwise_and.Tensor %[[CAST]], %[[T8]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[BITWISE_AND]], %[[T0]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[EQ]], %[[WHERE]], %[[MUL_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[MUL]], %[[MUL]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[T16:.+]] = torch.vtensor.literal(dense<16> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[BITWISE_AND:.+]] = torch.aten.bitwise_and.Tensor %[[CAST]], %[[T16]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[BITWISE_AND]], %[[T0]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE_2]], %[[MUL_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[EQ]], %[[WHERE_2]], %[[MUL]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[MUL_2]], %[[MUL_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[T32:.+]] = torch.vtensor.literal(dense<32> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[BITWISE_AND:.+]] = torch.aten.bitwise_and.Tensor %[[CAST]], %[[T32]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[BITWISE_AND]], %[[T0]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[EQ]], %[[WHERE]], %[[MUL_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[MUL]], %[[MUL]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[T64:.+]] = torch.vtensor.literal(dense<64> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[BITWISE_AND:.+]] = torch.aten.bitwise_and.Tensor %[[CAST]], %[[T64]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[BITWISE_AND]], %[[T0]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE_2]], %[[MUL_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[EQ]], %[[WHERE_2]], %[[MUL]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[MUL_2]], %[[MUL_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[T128:.+]] = torch.vtensor.literal(dense<128> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[BITWISE_AND:.+]] = torch.aten.bitwise_and.Tensor %[[CAST]], %[[T128]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[BITWISE_AND]], %[[T0]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[EQ]], %[[WHERE]], %[[MUL_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[BITWISE_AND:.+]] = torch.aten.bitwise_and.Tensor %[[X]], %[[T1]] : !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[T0_2:.+]] = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[BITWISE_AND]], %[[T0_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[CAST]], %[[T32]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[CAST]], %[[T0]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[GE]], %[[LT]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[EQ]], %[[OR]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[AND]], %[[T0_2]], %[[WHERE_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: return %[[WHERE]]
func.func @integers(%x: !torch.vtensor<[4],si32>, %y: !torch.vtensor<[4],ui8>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[4],ui8>) -> !torch.vtensor<[4],si32>
  return %result : !torch.vtensor<[4],si32>
}

// A dynamic size may be 1, which backends assume it isn't. It must be 3 or 1, and is stretched first.
// CHECK-LABEL: @dynamic_broadcast(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[Y:[^:]+]]:
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[SIZE:.+]] = torch.aten.size.int %[[X]], %[[C0]] : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.int %[[SIZE]], %[[C3]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.Int.bool %[[EQ]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.int %[[SIZE]], %[[C1]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.Int.bool %[[EQ]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[CAST]], %[[CAST_2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[MIN:.+]] = torch.prim.min.int %[[ADD]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[STR:.+]] = torch.constant.str "Pow: the inputs' sizes on axis 0 can't broadcast"
// CHECK-NEXT: torch.aten._assert_scalar %[[MIN]], %[[STR]] : !torch.int, !torch.str
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C3]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[SIZE]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct  : () -> !torch.list<int>
// CHECK-NEXT: %[[FULL:.+]] = torch.aten.full %[[LIST]], %[[SUB]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[ARANGE]], %[[FULL]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[X]], %[[C0]], %[[MINIMUM]] : !torch.vtensor<[?],f32>, !torch.int, !torch.vtensor<[3],si64> -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[POW:.+]] = torch.aten.pow.Tensor_Tensor %[[TAPS]], %[[Y]] : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
// CHECK-NEXT: return %[[POW]]
func.func @dynamic_broadcast(%x: !torch.vtensor<[?],f32>, %y: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[?],f32>, !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32>
  return %result : !torch.vtensor<[3],f32>
}

// The option asks for a check of the exponent, and integers never pass through a float.
// CHECK-LABEL: @negative_is_an_error(
// CHECK: %[[MESSAGE:.+]] = torch.constant.str "Pow: an integer to a negative integer power"
// CHECK-NEXT: torch.aten._assert_scalar %{{.+}}, %[[MESSAGE]]
// CHECK-NOT: {{aten.pow|f32|f64}}
// CHECK: return
func.func @negative_is_an_error(%x: !torch.vtensor<[4],si32>, %y: !torch.vtensor<[4],si8>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[4],si8>) -> !torch.vtensor<[4],si32>
  return %result : !torch.vtensor<[4],si32>
}

// An input that passes through gets a cast, so that some op has the node's location.
// CHECK-LABEL: @passes_through(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[TENSOR_STATIC_INFO_CAST:.+]] = torch.tensor_static_info_cast %[[X]] : !torch.vtensor<[4],f32> to !torch.vtensor<[4],f32>
// CHECK-NEXT: return %[[TENSOR_STATIC_INFO_CAST]]
func.func @passes_through(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %result = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %result : !torch.vtensor<[4],f32>
}

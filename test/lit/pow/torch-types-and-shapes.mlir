// RUN: onnx-lower-opt %s --target=torch --plain --negative-int-exponent=error | FileCheck %s

// A general power is aten's own. The base is widened to the exponent's type, never the other way.
// CHECK-LABEL: @plain(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[Y:[^:]+]]:
// CHECK-NEXT: %[[INT:.+]] = torch.constant.int 7
// CHECK-NEXT: %[[BOOL:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[DTYPE:.+]] = torch.aten.to.dtype %[[X]], %[[INT]], %[[BOOL]], %[[BOOL]], %[[NONE]] : !torch.vtensor<[4],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[TENSOR_TENSOR:.+]] = torch.aten.pow.Tensor_Tensor %[[DTYPE]], %[[Y]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[INT:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[DTYPE:.+]] = torch.aten.to.dtype %[[TENSOR_TENSOR]], %[[INT]], %[[BOOL]], %[[BOOL]], %[[NONE]] : !torch.vtensor<[4],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f16>
// CHECK-NEXT: return %[[DTYPE]]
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
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<1.500000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[TENSOR_TENSOR:.+]] = torch.aten.pow.Tensor_Tensor %[[X]], %[[LITERAL]] : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: return %[[TENSOR_TENSOR]]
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
// CHECK-NEXT: %[[INT:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[BOOL:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[DTYPE:.+]] = torch.aten.to.dtype %[[Y]], %[[INT]], %[[BOOL]], %[[BOOL]], %[[NONE]] : !torch.vtensor<[4],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.bitwise_and.Tensor %[[DTYPE]], %[[LITERAL]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.eq.Tensor %[[TENSOR]], %[[LITERAL]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[SELF:.+]] = torch.aten.where.self %[[TENSOR_2]], %[[X]], %[[LITERAL]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.mul.Tensor %[[X]], %[[X]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[LITERAL_2:.+]] = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.bitwise_and.Tensor %[[DTYPE]], %[[LITERAL_2]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[LITERAL_2:.+]] = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR_3:.+]] = torch.aten.eq.Tensor %[[TENSOR_2]], %[[LITERAL_2]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.mul.Tensor %[[SELF]], %[[TENSOR]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[SELF_2:.+]] = torch.aten.where.self %[[TENSOR_3]], %[[SELF]], %[[TENSOR_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.mul.Tensor %[[TENSOR]], %[[TENSOR]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[LITERAL_3:.+]] = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.bitwise_and.Tensor %[[DTYPE]], %[[LITERAL_3]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[TENSOR_3:.+]] = torch.aten.eq.Tensor %[[TENSOR]], %[[LITERAL_2]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.mul.Tensor %[[SELF_2]], %[[TENSOR_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[SELF:.+]] = torch.aten.where.self %[[TENSOR_3]], %[[SELF_2]], %[[TENSOR]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.mul.Tensor %[[TENSOR_2]], %[[TENSOR_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[LITERAL_3:.+]] = torch.vtensor.literal(dense<8> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.bitwise_and.Tensor %[[DTYPE]], %[[LITERAL_3]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[TENSOR_3:.+]] = torch.aten.eq.Tensor %[[TENSOR_2]], %[[LITERAL_2]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.mul.Tensor %[[SELF]], %[[TENSOR]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[SELF_2:.+]] = torch.aten.where.self %[[TENSOR_3]], %[[SELF]], %[[TENSOR_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.mul.Tensor %[[TENSOR]], %[[TENSOR]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[LITERAL_3:.+]] = torch.vtensor.literal(dense<16> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.bitwise_and.Tensor %[[DTYPE]], %[[LITERAL_3]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[TENSOR_3:.+]] = torch.aten.eq.Tensor %[[TENSOR]], %[[LITERAL_2]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.mul.Tensor %[[SELF_2]], %[[TENSOR_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[SELF:.+]] = torch.aten.where.self %[[TENSOR_3]], %[[SELF_2]], %[[TENSOR]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.mul.Tensor %[[TENSOR_2]], %[[TENSOR_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[LITERAL_3:.+]] = torch.vtensor.literal(dense<32> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.bitwise_and.Tensor %[[DTYPE]], %[[LITERAL_3]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[TENSOR_3:.+]] = torch.aten.eq.Tensor %[[TENSOR_2]], %[[LITERAL_2]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.mul.Tensor %[[SELF]], %[[TENSOR]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[SELF_2:.+]] = torch.aten.where.self %[[TENSOR_3]], %[[SELF]], %[[TENSOR_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.mul.Tensor %[[TENSOR]], %[[TENSOR]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[LITERAL_4:.+]] = torch.vtensor.literal(dense<64> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.bitwise_and.Tensor %[[DTYPE]], %[[LITERAL_4]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[TENSOR_3:.+]] = torch.aten.eq.Tensor %[[TENSOR]], %[[LITERAL_2]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.mul.Tensor %[[SELF_2]], %[[TENSOR_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[SELF:.+]] = torch.aten.where.self %[[TENSOR_3]], %[[SELF_2]], %[[TENSOR]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.mul.Tensor %[[TENSOR_2]], %[[TENSOR_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[LITERAL_4:.+]] = torch.vtensor.literal(dense<128> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.bitwise_and.Tensor %[[DTYPE]], %[[LITERAL_4]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[TENSOR_3:.+]] = torch.aten.eq.Tensor %[[TENSOR_2]], %[[LITERAL_2]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.mul.Tensor %[[SELF]], %[[TENSOR]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[SELF_2:.+]] = torch.aten.where.self %[[TENSOR_3]], %[[SELF]], %[[TENSOR_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.bitwise_and.Tensor %[[X]], %[[LITERAL]] : !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[LITERAL:.+]] = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[TENSOR_2:.+]] = torch.aten.eq.Tensor %[[TENSOR]], %[[LITERAL]] : !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[TENSOR:.+]] = torch.aten.ge.Tensor %[[DTYPE]], %[[LITERAL_3]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[TENSOR_3:.+]] = torch.aten.lt.Tensor %[[DTYPE]], %[[LITERAL_2]] : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[LOGICAL_OR:.+]] = torch.aten.logical_or %[[TENSOR]], %[[TENSOR_3]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[LOGICAL_AND:.+]] = torch.aten.logical_and %[[TENSOR_2]], %[[LOGICAL_OR]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[SELF:.+]] = torch.aten.where.self %[[LOGICAL_AND]], %[[LITERAL]], %[[SELF_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: return %[[SELF]]
func.func @integers(%x: !torch.vtensor<[4],si32>, %y: !torch.vtensor<[4],ui8>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.Pow"(%x, %y)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[4],ui8>) -> !torch.vtensor<[4],si32>
  return %result : !torch.vtensor<[4],si32>
}

// A dynamic size may be 1, which backends assume it isn't. It must be 3 or 1, and is stretched first.
// CHECK-LABEL: @dynamic_broadcast(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[Y:[^:]+]]:
// CHECK-NEXT: %[[INT:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[INT_2:.+]] = torch.aten.size.int %[[X]], %[[INT]] : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[INT_3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[INT_4:.+]] = torch.aten.eq.int %[[INT_2]], %[[INT_3]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: %[[BOOL:.+]] = torch.aten.Int.bool %[[INT_4]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[INT_4:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[INT_5:.+]] = torch.aten.eq.int %[[INT_2]], %[[INT_4]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: %[[BOOL_2:.+]] = torch.aten.Int.bool %[[INT_5]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[INT_5:.+]] = torch.aten.add.int %[[BOOL]], %[[BOOL_2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[INT_6:.+]] = torch.prim.min.int %[[INT_5]], %[[INT_4]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[STR:.+]] = torch.constant.str "Pow: the inputs' sizes on axis 0 can't broadcast"
// CHECK-NEXT: torch.aten._assert_scalar %[[INT_6]], %[[STR]] : !torch.int, !torch.str
// CHECK-NEXT: %[[INT_5:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[INT_3]], %[[INT_5]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[INT_3:.+]] = torch.aten.sub.int %[[INT_2]], %[[INT_4]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[LISTCONSTRUCT:.+]] = torch.prim.ListConstruct  : () -> !torch.list<int>
// CHECK-NEXT: %[[FULL:.+]] = torch.aten.full %[[LISTCONSTRUCT]], %[[INT_3]], %[[INT_5]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[ARANGE]], %[[FULL]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[INDEX_SELECT:.+]] = torch.aten.index_select %[[X]], %[[INT]], %[[MINIMUM]] : !torch.vtensor<[?],f32>, !torch.int, !torch.vtensor<[3],si64> -> !torch.vtensor<[3],f32>
// CHECK-NEXT: %[[TENSOR_TENSOR:.+]] = torch.aten.pow.Tensor_Tensor %[[INDEX_SELECT]], %[[Y]] : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
// CHECK-NEXT: return %[[TENSOR_TENSOR]]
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

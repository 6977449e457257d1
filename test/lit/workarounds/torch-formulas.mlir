// RUN: onnx-lower-opt %s --target=torch | FileCheck %s

// The workarounds that only the torch target has, and what it makes of a filled tensor.

// lone-window: the last two elements are in no window, so the taps are gathered.
// CHECK-LABEL: @lone_window(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C1]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[1],si64>
// CHECK-NEXT: %[[T3:.+]] = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ARANGE]], %[[T3]] : !torch.vtensor<[1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[1],si64>
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[MUL]], %[[C1]] : !torch.vtensor<[1],si64>, !torch.int -> !torch.vtensor<[1,1],si64>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C3]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[C1]] : !torch.vtensor<[1,1],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[1,3],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[ADD]], %[[C0]], %[[C1]] : !torch.vtensor<[1,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[X]], %[[C2]], %[[FLATTEN]] : !torch.vtensor<[1,2,5],f32>, !torch.int, !torch.vtensor<[3],si64> -> !torch.vtensor<[1,2,3],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C1]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS]], %[[C2]], %[[LIST]] : !torch.vtensor<[1,2,3],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,1,3],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[AMAX:.+]] = torch.aten.amax %[[UNFLATTEN]], %[[LIST]], %[[TRUE]] : !torch.vtensor<[1,2,1,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,1],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[AMAX]], %[[C3]] : !torch.vtensor<[1,2,1,1],f32>, !torch.int -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: return %[[SQUEEZE]]
func.func @lone_window(%x: !torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [3 : si64]}
      : (!torch.vtensor<[1,2,5],f32>) -> !torch.vtensor<[1,2,1],f32>
  return %y : !torch.vtensor<[1,2,1],f32>
}

// No element is left over.
// CHECK-LABEL: @whole_window(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C0]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[X]], %[[LIST]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]] : !torch.vtensor<[1,2,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1],f32>
// CHECK-NEXT: return %[[MAX_POOL1D]]
func.func @whole_window(%x: !torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [3 : si64]}
      : (!torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,2,1],f32>
  return %y : !torch.vtensor<[1,2,1],f32>
}

// fusion-barrier: a slice is padded and gathered back before the taps are.
// CHECK-LABEL: @sliced(
// CHECK: "onnx.Slice"
// CHECK: %[[PADDED:.+]] = torch.aten.constant_pad_nd {{.*}} -> !torch.vtensor<[1,2,7],f32>
// CHECK: torch.aten.index_select %[[PADDED]], {{.*}} -> !torch.vtensor<[1,2,6],f32>
// CHECK: torch.aten.index_select {{.*}} -> !torch.vtensor<[1,2,10],f32>
func.func @sliced(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,5],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %start = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %stop = torch.vtensor.literal(dense<7> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %axes = torch.vtensor.literal(dense<2> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %a = torch.operator "onnx.Slice"(%x, %start, %stop, %axes)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[1,2,6],f32>
  %y = torch.operator "onnx.LpPool"(%a) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.p = 1 : si64}
      : (!torch.vtensor<[1,2,6],f32>) -> !torch.vtensor<[1,2,5],f32>
  return %y : !torch.vtensor<[1,2,5],f32>
}

// narrowed-float64: whole exponents below 64 take integers, and any other checks that float64 was
// kept.
// CHECK-LABEL: @integer_to_a_float(
// CHECK-NOT: torch.aten._assert_scalar
// CHECK: torch.aten.pow.Tensor_Tensor {{.*}} -> !torch.vtensor<[4],f64>
// CHECK: needs float64; compile with --iree-input-demote-f64-to-f32=false
// CHECK: torch.aten._assert_scalar
// CHECK: torch.aten.where.self {{.*}} -> !torch.vtensor<[4],si32>
func.func @integer_to_a_float(%x: !torch.vtensor<[4],si32>, %e: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],si32>
  return %y : !torch.vtensor<[4],si32>
}

// fusion-barrier: a select that never holds hides that all elements are 1.
// CHECK-LABEL: @filled(
// CHECK-SAME: %{{[^:]+}}:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
// CHECK-NEXT: %[[T1_2:.+]] = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[BROADCAST_TO:.+]] = torch.aten.broadcast_to %[[T1_2]], %[[LIST]] : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C3]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[T2:.+]] = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ARANGE]], %[[T2]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[T1_2:.+]] = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[MUL]], %[[T1_2]] : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],i1>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[EQ]], %[[T0]], %[[BROADCAST_TO]] : !torch.vtensor<[3],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: %[[OPERATOR:.+]] = torch.operator "onnx.ReduceSum"(%[[WHERE]], %[[T1]]) : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[2,1],f32> 
// CHECK-NEXT: return %[[OPERATOR]]
func.func @filled(%x: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %zero = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %a = torch.operator "onnx.Pow"(%x, %zero)
      : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[2,3],f32>
  %y = torch.operator "onnx.ReduceSum"(%a, %axes)
      : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[2,1],f32>
  return %y : !torch.vtensor<[2,1],f32>
}

// A whole constant needs no check.
// CHECK-LABEL: @integer_to_a_constant(
// CHECK-NOT: f64
// CHECK: torch.aten.mul.Tensor {{.*}} -> !torch.vtensor<[4],si32>
// CHECK-NOT: torch.aten._assert_scalar
// CHECK: return
func.func @integer_to_a_constant(%x: !torch.vtensor<[4],si32>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %three = torch.vtensor.literal(dense<3.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %three)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],si32>
  return %y : !torch.vtensor<[4],si32>
}

// A fraction always needs it.
// CHECK-LABEL: @integer_to_a_fraction(
// CHECK: torch.aten.sqrt {{.*}} -> !torch.vtensor<[4],f64>
// CHECK: needs float64; compile with --iree-input-demote-f64-to-f32=false
// CHECK: torch.aten._assert_scalar
func.func @integer_to_a_fraction(%x: !torch.vtensor<[4],si32>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<2.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],si32>
  return %y : !torch.vtensor<[4],si32>
}

// unaligned-pad: rows of 8 become rows of 12 and start at 2, so they are gathered first.
// CHECK-LABEL: @pad_inside_a_vector(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[OPERATOR:.+]] = torch.operator "onnx.Floor"(%[[X]]) : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32> 
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C5]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[C8:.+]] = torch.constant.int 8
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C8]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[8],si64>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[OPERATOR]], %[[C2]], %[[ARANGE]] : !torch.vtensor<[1,2,8],f32>, !torch.int, !torch.vtensor<[8],si64> -> !torch.vtensor<[1,2,8],f32>
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[TAPS]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[LIST_2]], %[[FALSE]] : !torch.vtensor<[1,2,8],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,8],f32>
// CHECK-NEXT: return %[[MAX_POOL1D]]
func.func @pad_inside_a_vector(%x: !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Floor"(%x)
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [5 : si64], torch.onnx.pads = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

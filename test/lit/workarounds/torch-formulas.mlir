// RUN: onnx-lower-opt %s --target=torch | FileCheck %s

// The guards that only the torch target has, and what it makes of a filled tensor.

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

// gathered-slice: the slice is padded and gathered back before the taps are.
// CHECK-LABEL: @sliced(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
// CHECK-NEXT: %[[T7:.+]] = torch.vtensor.literal(dense<7> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
// CHECK-NEXT: %[[T2:.+]] = torch.vtensor.literal(dense<2> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
// CHECK-NEXT: %[[OPERATOR:.+]] = torch.operator "onnx.Slice"(%[[X]], %[[T1]], %[[T7]], %[[T2]]) : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[1,2,6],f32> 
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C0]], %[[C1]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.float 0.000000e+00
// CHECK-NEXT: %[[PADDED:.+]] = torch.aten.constant_pad_nd %[[OPERATOR]], %[[LIST]], %[[C0]] : !torch.vtensor<[1,2,6],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,7],f32>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C6]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[PADDED]], %[[C2]], %[[ARANGE]] : !torch.vtensor<[1,2,7],f32>, !torch.int, !torch.vtensor<[6],si64> -> !torch.vtensor<[1,2,6],f32>
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C5]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5],si64>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[ARANGE]], %[[C1]] : !torch.vtensor<[5],si64>, !torch.int -> !torch.vtensor<[5,1],si64>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C2]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[UNSQUEEZE]], %[[ARANGE]], %[[C1]] : !torch.vtensor<[5,1],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[5,2],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[ADD]], %[[C0]], %[[C1]] : !torch.vtensor<[5,2],si64>, !torch.int, !torch.int -> !torch.vtensor<[10],si64>
// CHECK-NEXT: %[[TAPS_2:.+]] = torch.aten.index_select %[[TAPS]], %[[C2]], %[[FLATTEN]] : !torch.vtensor<[1,2,6],f32>, !torch.int, !torch.vtensor<[10],si64> -> !torch.vtensor<[1,2,10],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C5]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[TAPS_2]], %[[C2]], %[[LIST]] : !torch.vtensor<[1,2,10],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,5,2],f32>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[UNFLATTEN]] : !torch.vtensor<[1,2,5,2],f32> -> !torch.vtensor<[1,2,5,2],f32>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum.dim_IntList %[[ABS]], %[[LIST]], %[[TRUE]], %[[NONE]] : !torch.vtensor<[1,2,5,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,5,1],f32>
// CHECK-NEXT: %[[SQUEEZE:.+]] = torch.aten.squeeze.dim %[[SUM]], %[[C3]] : !torch.vtensor<[1,2,5,1],f32>, !torch.int -> !torch.vtensor<[1,2,5],f32>
// CHECK-NEXT: return %[[SQUEEZE]]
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

// padded-broadcast: the sum of the stretched inputs is flattened, and viewed as it was.
// CHECK-LABEL: @broadcast_before_a_pad(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[Z:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<2.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[X]], %[[X]] : !torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],f32> -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[SIZE:.+]] = torch.aten.size.int %[[MUL]], %[[C2]] : !torch.vtensor<[1,2,?],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[SIZE_2:.+]] = torch.aten.size.int %[[Z]], %[[C2]] : !torch.vtensor<[1,2,?],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.int %[[SIZE_2]], %[[SIZE]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.Int.bool %[[EQ]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.int %[[SIZE_2]], %[[C1]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.Int.bool %[[EQ]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[CAST]], %[[CAST_2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.int %[[SIZE]], %[[C1]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.Int.bool %[[EQ]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[ADD_2:.+]] = torch.aten.add.int %[[ADD]], %[[CAST]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[MIN:.+]] = torch.prim.min.int %[[ADD_2]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[STR:.+]] = torch.constant.str "Add: the inputs' sizes on axis 2 can't broadcast"
// CHECK-NEXT: torch.aten._assert_scalar %[[MIN]], %[[STR]] : !torch.int, !torch.str
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[SIZE]], %[[SIZE_2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.int %[[SUB]], %[[CAST_2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[SIZE_2]], %[[MUL_2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[ADD]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[?],si64>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[SIZE]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct  : () -> !torch.list<int>
// CHECK-NEXT: %[[FULL:.+]] = torch.aten.full %[[LIST]], %[[SUB]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[ARANGE]], %[[FULL]] : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],si64>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[MUL]], %[[C2]], %[[MINIMUM]] : !torch.vtensor<[1,2,?],f32>, !torch.int, !torch.vtensor<[?],si64> -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[SIZE_2]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[FULL:.+]] = torch.aten.full %[[LIST]], %[[SUB]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[ARANGE]], %[[FULL]] : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],si64>
// CHECK-NEXT: %[[TAPS_2:.+]] = torch.aten.index_select %[[Z]], %[[C2]], %[[MINIMUM]] : !torch.vtensor<[1,2,?],f32>, !torch.int, !torch.vtensor<[?],si64> -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[OPERATOR:.+]] = torch.operator "onnx.Add"(%[[TAPS]], %[[TAPS_2]]) : (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32> 
// CHECK-NEXT: %[[OPERATOR_2:.+]] = torch.operator "onnx.Relu"(%[[OPERATOR]]) : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32> 
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[SIZE:.+]] = torch.aten.size.int %[[OPERATOR_2]], %[[C2]] : !torch.vtensor<[1,2,?],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[OPERATOR_2]], %[[C0]], %[[C2]] : !torch.vtensor<[1,2,?],f32>, !torch.int, !torch.int -> !torch.vtensor<[?],f32>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C1]], %[[C2]], %[[SIZE]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[VIEW:.+]] = torch.aten.view %[[FLATTEN]], %[[LIST]] : !torch.vtensor<[?],f32>, !torch.list<int> -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[VIEW]], %[[LIST]], %[[LIST_2]], %[[LIST_2]], %[[LIST_2]], %[[FALSE]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: return %[[MAX_POOL1D]]
func.func @broadcast_before_a_pad(%x: !torch.vtensor<[1,2,?],f32>, %z: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,?],f32>
  %a = torch.operator "onnx.Add"(%s, %z)
      : (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  %b = torch.operator "onnx.Relu"(%a)
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  %y = torch.operator "onnx.MaxPool"(%b) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %y : !torch.vtensor<[1,2,?],f32>
}

// No two sizes meet here.
// CHECK-LABEL: @aligned_before_a_pad(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[OPERATOR:.+]] = torch.operator "onnx.Add"(%[[X]], %[[X]]) : (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32> 
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[OPERATOR]], %[[LIST]], %[[LIST_2]], %[[LIST_2]], %[[LIST_2]], %[[FALSE]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: return %[[MAX_POOL1D]]
func.func @aligned_before_a_pad(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Add"(%x, %x)
      : (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %y : !torch.vtensor<[1,2,?],f32>
}

// narrowed-float64: whole exponents below 64 take integers, and any other checks that float64 was
// kept.
// CHECK-LABEL: @integer_to_a_float(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[E]], %[[T0]] : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<6.400000e+01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[E]], %[[CST]] : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[GE]], %[[LT]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[E]] : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[FLOOR]], %[[E]] : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[AND_2:.+]] = torch.aten.logical_and %[[AND]], %[[EQ]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[X]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[CAST]] : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[LOG:.+]] = torch.aten.log %[[ABS]] : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[AND_2]], %[[E]], %[[T0]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[WHERE]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.to.dtype %[[CAST]], %[[C0]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],ui8>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[CAST_2]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[LOG]], %[[CAST]] : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<21.8930283> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[GT:.+]] = torch.aten.gt.Tensor %[[MUL]], %[[CST]] : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[CAST_2]], %[[C4]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],si64>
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
// CHECK-NEXT: %[[AND_3:.+]] = torch.aten.logical_and %[[EQ]], %[[OR]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[AND_3]], %[[T0_2]], %[[WHERE_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[WHERE]], %[[T0_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[LT_2:.+]] = torch.aten.lt.Tensor %[[X]], %[[T0_2]] : !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[CAST_2]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[BITWISE_AND:.+]] = torch.aten.bitwise_and.Tensor %[[CAST]], %[[T1]] : !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[BITWISE_AND]], %[[T1]] : !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[AND_3:.+]] = torch.aten.logical_and %[[LT_2]], %[[EQ]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[XOR:.+]] = torch.aten.logical_xor %[[LT]], %[[AND_3]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[GT]], %[[XOR]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<-2147483648> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[T2147483647:.+]] = torch.vtensor.literal(dense<2147483647> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[AND_3]], %[[CST]], %[[T2147483647]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[WHERE_3:.+]] = torch.aten.where.self %[[OR]], %[[WHERE_2]], %[[WHERE]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[C7:.+]] = torch.constant.int 7
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[X]], %[[C7]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.to.dtype %[[E]], %[[C7]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[CAST]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ABS]], %[[ABS]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SQRT:.+]] = torch.aten.sqrt %[[ABS]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[MUL]], %[[MUL]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SQRT_2:.+]] = torch.aten.sqrt %[[SQRT]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL_3:.+]] = torch.aten.mul.Tensor %[[MUL_2]], %[[MUL_2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SQRT_3:.+]] = torch.aten.sqrt %[[SQRT_2]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL_4:.+]] = torch.aten.mul.Tensor %[[MUL_3]], %[[MUL_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SQRT_4:.+]] = torch.aten.sqrt %[[SQRT_3]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL_5:.+]] = torch.aten.mul.Tensor %[[MUL_4]], %[[MUL_4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SQRT_5:.+]] = torch.aten.sqrt %[[SQRT_4]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST_2:.+]] = torch.vtensor.literal(dense<3.125000e-02> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CAST_2]], %[[CST_2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL_6:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[CAST_2]], %[[MUL_6]], %[[C1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64>, !torch.int -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[POW:.+]] = torch.aten.pow.Tensor_Tensor %[[ABS]], %[[SUB]] {onnx_lower.lowered} : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[T2:.+]] = torch.vtensor.literal(dense<2.000000e+00> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CAST_2]], %[[T2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL_6:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[T2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[CAST_2]], %[[MUL_6]], %[[C1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64>, !torch.int -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1.000000e+00> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB]], %[[T1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL_6:.+]] = torch.aten.mul.Tensor %[[POW]], %[[ABS]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[GE]], %[[MUL_6]], %[[POW]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[T4:.+]] = torch.vtensor.literal(dense<4.000000e+00> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CAST_2]], %[[T4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL_6:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[T4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SUB_2:.+]] = torch.aten.sub.Tensor %[[CAST_2]], %[[MUL_6]], %[[C1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64>, !torch.int -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_2]], %[[T2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL_6:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[GE]], %[[MUL_6]], %[[WHERE]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CAST_2]], %[[T1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[T1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SUB_2:.+]] = torch.aten.sub.Tensor %[[CAST_2]], %[[MUL]], %[[C1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64>, !torch.int -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST_3:.+]] = torch.vtensor.literal(dense<5.000000e-01> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_2]], %[[CST_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE_2]], %[[SQRT]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[T8:.+]] = torch.vtensor.literal(dense<8.000000e+00> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CAST_2]], %[[T8]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[T8]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SUB_3:.+]] = torch.aten.sub.Tensor %[[CAST_2]], %[[MUL]], %[[C1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64>, !torch.int -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_3]], %[[T4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL_2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CAST_2]], %[[CST_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SUB_3:.+]] = torch.aten.sub.Tensor %[[CAST_2]], %[[MUL]], %[[C1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64>, !torch.int -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST_3:.+]] = torch.vtensor.literal(dense<2.500000e-01> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_3]], %[[CST_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE_2]], %[[SQRT_2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST_4:.+]] = torch.vtensor.literal(dense<1.600000e+01> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CAST_2]], %[[CST_4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SUB_3:.+]] = torch.aten.sub.Tensor %[[CAST_2]], %[[MUL]], %[[C1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64>, !torch.int -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_3]], %[[T8]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CAST_2]], %[[CST_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SUB_3:.+]] = torch.aten.sub.Tensor %[[CAST_2]], %[[MUL]], %[[C1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64>, !torch.int -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST_3:.+]] = torch.vtensor.literal(dense<1.250000e-01> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_3]], %[[CST_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE_2]], %[[SQRT_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST_5:.+]] = torch.vtensor.literal(dense<3.200000e+01> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CAST_2]], %[[CST_5]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_5]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SUB_3:.+]] = torch.aten.sub.Tensor %[[CAST_2]], %[[MUL]], %[[C1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64>, !torch.int -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_3]], %[[CST_4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL_4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CAST_2]], %[[CST_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SUB_3:.+]] = torch.aten.sub.Tensor %[[CAST_2]], %[[MUL]], %[[C1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64>, !torch.int -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST_3:.+]] = torch.vtensor.literal(dense<6.250000e-02> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_3]], %[[CST_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE_2]], %[[SQRT_4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST_4:.+]] = torch.vtensor.literal(dense<6.400000e+01> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CAST_2]], %[[CST_4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SUB_3:.+]] = torch.aten.sub.Tensor %[[CAST_2]], %[[MUL]], %[[C1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64>, !torch.int -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_3]], %[[CST_5]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL_5]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CAST_2]], %[[CST_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SUB_3:.+]] = torch.aten.sub.Tensor %[[CAST_2]], %[[MUL]], %[[C1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64>, !torch.int -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_3]], %[[CST_2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE_2]], %[[SQRT_5]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0.000000e+00> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[CAST_2]], %[[T0]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[CAST_2]], %[[CST_4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[AND_3:.+]] = torch.aten.logical_and %[[GE]], %[[LT]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[POW:.+]] = torch.aten.pow.Tensor_Tensor %[[ABS]], %[[CAST_2]] {onnx_lower.lowered} : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[AND_3]], %[[WHERE]], %[[POW]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[NE:.+]] = torch.aten.ne.Tensor %[[SUB_2]], %[[T0]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[CAST]], %[[T0]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[AND_3:.+]] = torch.aten.logical_and %[[NE]], %[[LT]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[NAN:.+]] = torch.vtensor.literal(dense<0x7FF8000000000000> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[AND_3]], %[[NAN]], %[[WHERE_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[GT:.+]] = torch.aten.gt.Tensor %[[ABS]], %[[T1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[GT_2:.+]] = torch.aten.gt.Tensor %[[CAST_2]], %[[T0]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[AND_3:.+]] = torch.aten.logical_and %[[GT]], %[[GT_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[LT_2:.+]] = torch.aten.lt.Tensor %[[ABS]], %[[T1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[LT_3:.+]] = torch.aten.lt.Tensor %[[CAST_2]], %[[T0]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[AND_4:.+]] = torch.aten.logical_and %[[LT_2]], %[[LT_3]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[AND_3]], %[[AND_4]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[T1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[CAST_3:.+]] = torch.aten.to.dtype %[[EQ]], %[[C7]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[INF:.+]] = torch.vtensor.literal(dense<0x7FF0000000000000> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[OR]], %[[INF]], %[[CAST_3]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[T0]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[EQ_2:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[INF]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[EQ]], %[[EQ_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[CAST_2]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[INF]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[OR_2:.+]] = torch.aten.logical_or %[[OR]], %[[EQ]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[WHERE_4:.+]] = torch.aten.where.self %[[OR_2]], %[[WHERE_2]], %[[WHERE]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[T1]], %[[CAST]] : !torch.vtensor<[],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[LT_2:.+]] = torch.aten.lt.Tensor %[[DIV]], %[[T0]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[LT]], %[[LT_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[SUB_2]], %[[T0]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[AND_3:.+]] = torch.aten.logical_and %[[OR]], %[[EQ]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[SUB]], %[[T1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[AND_4:.+]] = torch.aten.logical_and %[[AND_3]], %[[EQ]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[NEG:.+]] = torch.aten.neg %[[WHERE_4]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[AND_4]], %[[NEG]], %[[WHERE_4]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[NE:.+]] = torch.aten.ne.Tensor %[[CAST]], %[[CAST]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[NE_2:.+]] = torch.aten.ne.Tensor %[[CAST_2]], %[[CAST_2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[NE]], %[[NE_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[OR]], %[[NAN]], %[[WHERE]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[CAST]], %[[T1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[EQ_2:.+]] = torch.aten.eq.Tensor %[[CAST_2]], %[[T0]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[EQ]], %[[EQ_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[OR]], %[[T1]], %[[WHERE_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[WHERE]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST_2:.+]] = torch.vtensor.literal(dense<0x41E0000000000000> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[ABS]], %[[CST_2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[LT]], %[[WHERE]], %[[T0]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[WHERE_2]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[WHERE]], %[[CST_2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[CST_2:.+]] = torch.vtensor.literal(dense<0xC1E0000000000000> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[LE:.+]] = torch.aten.le.Tensor %[[WHERE]], %[[CST_2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[LE]], %[[CST]], %[[CAST]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[GE]], %[[T2147483647]], %[[WHERE]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[XOR:.+]] = torch.aten.logical_xor %[[AND]], %[[AND_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C1]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[1],si64>
// CHECK-NEXT: %[[T16777217:.+]] = torch.vtensor.literal(dense<16777217> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[ARANGE]], %[[T16777217]], %[[C1]] : !torch.vtensor<[1],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[1],si64>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[ADD]], %[[C7]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1],f64>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<0x4170000000000000> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[CAST]], %[[CST]] : !torch.vtensor<[1],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[1],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[EQ]], %[[XOR]] : !torch.vtensor<[1],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[AND]], %[[C4]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],si64>
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum %[[CAST]], %[[NONE]] : !torch.vtensor<[4],si64>, !torch.none -> !torch.vtensor<[],si64>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.Int.Tensor %[[SUM]] : !torch.vtensor<[],si64> -> !torch.int
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.int %[[CAST]], %[[C0]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.Int.bool %[[EQ]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[STR:.+]] = torch.constant.str "Pow: needs float64; compile with --iree-input-demote-f64-to-f32=false"
// CHECK-NEXT: torch.aten._assert_scalar %[[CAST]], %[[STR]] : !torch.int, !torch.str
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[AND_2]], %[[WHERE_3]], %[[WHERE_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: return %[[WHERE]]
func.func @integer_to_a_float(%x: !torch.vtensor<[4],si32>, %e: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],si32>
  return %y : !torch.vtensor<[4],si32>
}

// constant-result: a select that never holds hides that all elements are 1.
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
// CHECK-NEXT: %[[NONE_2:.+]] = torch.constant.none
// CHECK-NEXT: %[[NONE_3:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C3]], %[[C4]], %[[NONE]], %[[NONE_2]], %[[NONE_3]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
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
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<3.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[X]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[CAST]] : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[LOG:.+]] = torch.aten.log %[[ABS]] : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[T3:.+]] = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[T3]], %[[C6]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[LOG]], %[[CAST]] : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<21.8930283> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[GT:.+]] = torch.aten.gt.Tensor %[[MUL]], %[[CST]] : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[X]], %[[X]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[MUL]], %[[X]] : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[MUL_2]], %[[T0]] : !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[LT_2:.+]] = torch.aten.lt.Tensor %[[X]], %[[T0]] : !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[T3]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[BITWISE_AND:.+]] = torch.aten.bitwise_and.Tensor %[[CAST]], %[[T1]] : !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[],si32>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[BITWISE_AND]], %[[T1]] : !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[LT_2]], %[[EQ]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[XOR:.+]] = torch.aten.logical_xor %[[LT]], %[[AND]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[GT]], %[[XOR]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<-2147483648> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[T2147483647:.+]] = torch.vtensor.literal(dense<2147483647> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[AND]], %[[CST]], %[[T2147483647]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[OR]], %[[WHERE]], %[[MUL_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: return %[[WHERE_2]]
func.func @integer_to_a_constant(%x: !torch.vtensor<[4],si32>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %three = torch.vtensor.literal(dense<3.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %three)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],si32>
  return %y : !torch.vtensor<[4],si32>
}

// A fraction always needs it.
// CHECK-LABEL: @integer_to_a_fraction(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<2.500000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[C7:.+]] = torch.constant.int 7
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[X]], %[[C7]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<2.500000e+00> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[CAST]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[ABS]], %[[ABS]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SQRT:.+]] = torch.aten.sqrt %[[ABS]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.Tensor %[[MUL]], %[[MUL]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SQRT_2:.+]] = torch.aten.sqrt %[[SQRT]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL_3:.+]] = torch.aten.mul.Tensor %[[MUL_2]], %[[MUL_2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SQRT_3:.+]] = torch.aten.sqrt %[[SQRT_2]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL_4:.+]] = torch.aten.mul.Tensor %[[MUL_3]], %[[MUL_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SQRT_4:.+]] = torch.aten.sqrt %[[SQRT_3]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[MUL_5:.+]] = torch.aten.mul.Tensor %[[MUL_4]], %[[MUL_4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[SQRT_5:.+]] = torch.aten.sqrt %[[SQRT_4]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST_2:.+]] = torch.vtensor.literal(dense<3.125000e-02> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[CST_2]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[MUL_6:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_2]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[CST]], %[[MUL_6]], %[[C1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[POW:.+]] = torch.aten.pow.Tensor_Tensor %[[ABS]], %[[SUB]] {onnx_lower.lowered} : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[T2:.+]] = torch.vtensor.literal(dense<2.000000e+00> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[T2]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[MUL_6:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[T2]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[CST]], %[[MUL_6]], %[[C1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[T1:.+]] = torch.vtensor.literal(dense<1.000000e+00> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB]], %[[T1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[MUL_6:.+]] = torch.aten.mul.Tensor %[[POW]], %[[ABS]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[GE]], %[[MUL_6]], %[[POW]] : !torch.vtensor<[],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[T4:.+]] = torch.vtensor.literal(dense<4.000000e+00> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[T4]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[MUL_6:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[T4]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[CST]], %[[MUL_6]], %[[C1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB]], %[[T2]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[MUL_6:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[GE]], %[[MUL_6]], %[[WHERE]] : !torch.vtensor<[],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[T1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[T1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.Tensor %[[CST]], %[[MUL]], %[[C1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[CST_3:.+]] = torch.vtensor.literal(dense<5.000000e-01> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB]], %[[CST_3]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE_2]], %[[SQRT]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE_2]] : !torch.vtensor<[],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[T8:.+]] = torch.vtensor.literal(dense<8.000000e+00> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[T8]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[T8]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[SUB_2:.+]] = torch.aten.sub.Tensor %[[CST]], %[[MUL]], %[[C1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_2]], %[[T4]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL_2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE]] : !torch.vtensor<[],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[CST_3]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_3]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[SUB_2:.+]] = torch.aten.sub.Tensor %[[CST]], %[[MUL]], %[[C1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[CST_3:.+]] = torch.vtensor.literal(dense<2.500000e-01> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_2]], %[[CST_3]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE_2]], %[[SQRT_2]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE_2]] : !torch.vtensor<[],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST_4:.+]] = torch.vtensor.literal(dense<1.600000e+01> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[CST_4]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_4]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[SUB_2:.+]] = torch.aten.sub.Tensor %[[CST]], %[[MUL]], %[[C1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_2]], %[[T8]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE]] : !torch.vtensor<[],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[CST_3]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_3]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[SUB_2:.+]] = torch.aten.sub.Tensor %[[CST]], %[[MUL]], %[[C1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[CST_3:.+]] = torch.vtensor.literal(dense<1.250000e-01> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_2]], %[[CST_3]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE_2]], %[[SQRT_3]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE_2]] : !torch.vtensor<[],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST_5:.+]] = torch.vtensor.literal(dense<3.200000e+01> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[CST_5]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_5]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[SUB_2:.+]] = torch.aten.sub.Tensor %[[CST]], %[[MUL]], %[[C1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_2]], %[[CST_4]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL_4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE]] : !torch.vtensor<[],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[CST_3]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_3]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[SUB_2:.+]] = torch.aten.sub.Tensor %[[CST]], %[[MUL]], %[[C1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[CST_3:.+]] = torch.vtensor.literal(dense<6.250000e-02> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_2]], %[[CST_3]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE_2]], %[[SQRT_4]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE_2]] : !torch.vtensor<[],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST_4:.+]] = torch.vtensor.literal(dense<6.400000e+01> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[CST_4]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_4]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[SUB_2:.+]] = torch.aten.sub.Tensor %[[CST]], %[[MUL]], %[[C1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_2]], %[[CST_5]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE]], %[[MUL_5]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE]] : !torch.vtensor<[],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[DIV:.+]] = torch.aten.div.Tensor %[[CST]], %[[CST_3]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[FLOOR:.+]] = torch.aten.floor %[[DIV]] : !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[FLOOR]], %[[CST_3]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[SUB_2:.+]] = torch.aten.sub.Tensor %[[CST]], %[[MUL]], %[[C1]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[SUB_2]], %[[CST_2]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[WHERE_2]], %[[SQRT_5]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[GE]], %[[MUL]], %[[WHERE_2]] : !torch.vtensor<[],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0.000000e+00> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[CST]], %[[T0]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[CST]], %[[CST_4]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[GE]], %[[LT]] : !torch.vtensor<[],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[POW:.+]] = torch.aten.pow.Tensor_Tensor %[[ABS]], %[[CST]] {onnx_lower.lowered} : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[AND]], %[[WHERE]], %[[POW]] : !torch.vtensor<[],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[NE:.+]] = torch.aten.ne.Tensor %[[SUB]], %[[T0]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[CAST]], %[[T0]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[NE]], %[[LT]] : !torch.vtensor<[],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[NAN:.+]] = torch.vtensor.literal(dense<0x7FF8000000000000> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[AND]], %[[NAN]], %[[WHERE_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[GT:.+]] = torch.aten.gt.Tensor %[[ABS]], %[[T1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[GT_2:.+]] = torch.aten.gt.Tensor %[[CST]], %[[T0]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[GT]], %[[GT_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[ABS]], %[[T1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[LT_2:.+]] = torch.aten.lt.Tensor %[[CST]], %[[T0]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[AND_2:.+]] = torch.aten.logical_and %[[LT]], %[[LT_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[AND]], %[[AND_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[T1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.to.dtype %[[EQ]], %[[C7]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[INF:.+]] = torch.vtensor.literal(dense<0x7FF0000000000000> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[OR]], %[[INF]], %[[CAST_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[T0]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[EQ_2:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[INF]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[EQ]], %[[EQ_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[CST]] : !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[ABS]], %[[INF]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[OR_2:.+]] = torch.aten.logical_or %[[OR]], %[[EQ]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[WHERE_3:.+]] = torch.aten.where.self %[[OR_2]], %[[WHERE_2]], %[[WHERE]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[NE:.+]] = torch.aten.ne.Tensor %[[CAST]], %[[CAST]] : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[NE_2:.+]] = torch.aten.ne.Tensor %[[CST]], %[[CST]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[NE]], %[[NE_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[OR]], %[[NAN]], %[[WHERE_3]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[CAST]], %[[T1]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[EQ_2:.+]] = torch.aten.eq.Tensor %[[CST]], %[[T0]] : !torch.vtensor<[],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[],i1>
// CHECK-NEXT: %[[OR:.+]] = torch.aten.logical_or %[[EQ]], %[[EQ_2]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[OR]], %[[T1]], %[[WHERE]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[ABS:.+]] = torch.aten.abs %[[WHERE_2]] : !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<0x41E0000000000000> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[ABS]], %[[CST]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[LT]], %[[WHERE_2]], %[[T0]] : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],f64>
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[WHERE]], %[[C3]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[4],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[WHERE_2]], %[[CST]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<0xC1E0000000000000> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[LE:.+]] = torch.aten.le.Tensor %[[WHERE_2]], %[[CST]] : !torch.vtensor<[4],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[4],i1>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<-2147483648> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[LE]], %[[CST]], %[[CAST]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[T2147483647:.+]] = torch.vtensor.literal(dense<2147483647> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[WHERE_2:.+]] = torch.aten.where.self %[[GE]], %[[T2147483647]], %[[WHERE]] : !torch.vtensor<[4],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C1]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[1],si64>
// CHECK-NEXT: %[[T16777217:.+]] = torch.vtensor.literal(dense<16777217> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.Tensor %[[ARANGE]], %[[T16777217]], %[[C1]] : !torch.vtensor<[1],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[1],si64>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[ADD]], %[[C7]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1],f64>
// CHECK-NEXT: %[[CST:.+]] = torch.vtensor.literal(dense<0x4170000000000000> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.Tensor %[[CAST]], %[[CST]] : !torch.vtensor<[1],f64>, !torch.vtensor<[],f64> -> !torch.vtensor<[1],i1>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.to.dtype %[[EQ]], %[[C4]], %[[FALSE]], %[[FALSE]], %[[NONE]] : !torch.vtensor<[1],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1],si64>
// CHECK-NEXT: %[[SUM:.+]] = torch.aten.sum %[[CAST]], %[[NONE]] : !torch.vtensor<[1],si64>, !torch.none -> !torch.vtensor<[],si64>
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.Int.Tensor %[[SUM]] : !torch.vtensor<[],si64> -> !torch.int
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.int %[[CAST]], %[[C0]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.Int.bool %[[EQ]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[STR:.+]] = torch.constant.str "Pow: needs float64; compile with --iree-input-demote-f64-to-f32=false"
// CHECK-NEXT: torch.aten._assert_scalar %[[CAST]], %[[STR]] : !torch.int, !torch.str
// CHECK-NEXT: return %[[WHERE_2]]
func.func @integer_to_a_fraction(%x: !torch.vtensor<[4],si32>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<2.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],si32>
  return %y : !torch.vtensor<[4],si32>
}

// A pool that needs no pad leaves the sum as it is.
// CHECK-LABEL: @broadcast_before_no_pad(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[Z:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<2.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.Tensor %[[X]], %[[X]] : !torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],f32> -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[SIZE:.+]] = torch.aten.size.int %[[MUL]], %[[C2]] : !torch.vtensor<[1,2,?],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[SIZE_2:.+]] = torch.aten.size.int %[[Z]], %[[C2]] : !torch.vtensor<[1,2,?],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.int %[[SIZE_2]], %[[SIZE]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.Int.bool %[[EQ]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.int %[[SIZE_2]], %[[C1]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: %[[CAST_2:.+]] = torch.aten.Int.bool %[[EQ]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[CAST]], %[[CAST_2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.int %[[SIZE]], %[[C1]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.Int.bool %[[EQ]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[ADD_2:.+]] = torch.aten.add.int %[[ADD]], %[[CAST]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[MIN:.+]] = torch.prim.min.int %[[ADD_2]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[STR:.+]] = torch.constant.str "Add: the inputs' sizes on axis 2 can't broadcast"
// CHECK-NEXT: torch.aten._assert_scalar %[[MIN]], %[[STR]] : !torch.int, !torch.str
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[SIZE]], %[[SIZE_2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[MUL_2:.+]] = torch.aten.mul.int %[[SUB]], %[[CAST_2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[SIZE_2]], %[[MUL_2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[ADD]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[?],si64>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[SIZE]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct  : () -> !torch.list<int>
// CHECK-NEXT: %[[FULL:.+]] = torch.aten.full %[[LIST]], %[[SUB]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[ARANGE]], %[[FULL]] : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],si64>
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[MUL]], %[[C2]], %[[MINIMUM]] : !torch.vtensor<[1,2,?],f32>, !torch.int, !torch.vtensor<[?],si64> -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[SIZE_2]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[FULL:.+]] = torch.aten.full %[[LIST]], %[[SUB]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[],si64>
// CHECK-NEXT: %[[MINIMUM:.+]] = torch.aten.minimum %[[ARANGE]], %[[FULL]] : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],si64>
// CHECK-NEXT: %[[TAPS_2:.+]] = torch.aten.index_select %[[Z]], %[[C2]], %[[MINIMUM]] : !torch.vtensor<[1,2,?],f32>, !torch.int, !torch.vtensor<[?],si64> -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: %[[OPERATOR:.+]] = torch.operator "onnx.Add"(%[[TAPS]], %[[TAPS_2]]) : (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32> 
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C0]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
// CHECK-NEXT: %[[MAX_POOL1D:.+]] = torch.aten.max_pool1d %[[OPERATOR]], %[[LIST]], %[[LIST]], %[[LIST_2]], %[[LIST_3]], %[[FALSE]] : !torch.vtensor<[1,2,?],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: return %[[MAX_POOL1D]]
func.func @broadcast_before_no_pad(%x: !torch.vtensor<[1,2,?],f32>, %z: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,?],f32>
  %a = torch.operator "onnx.Add"(%s, %z)
      : (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %y : !torch.vtensor<[1,2,?],f32>
}

// unaligned-aten-pad: rows of 8 become rows of 12 and start at 2, so they are gathered first.
// CHECK-LABEL: @pad_inside_a_vector(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[OPERATOR:.+]] = torch.operator "onnx.Floor"(%[[X]]) : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32> 
// CHECK-NEXT: %[[C8:.+]] = torch.constant.int 8
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[NONE_2:.+]] = torch.constant.none
// CHECK-NEXT: %[[NONE_3:.+]] = torch.constant.none
// CHECK-NEXT: %[[ARANGE:.+]] = torch.aten.arange %[[C8]], %[[C4]], %[[NONE]], %[[NONE_2]], %[[NONE_3]] : !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[8],si64>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[TAPS:.+]] = torch.aten.index_select %[[OPERATOR]], %[[C2]], %[[ARANGE]] : !torch.vtensor<[1,2,8],f32>, !torch.int, !torch.vtensor<[8],si64> -> !torch.vtensor<[1,2,8],f32>
// CHECK-NEXT: %[[C5:.+]] = torch.constant.int 5
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C5]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[LIST_2:.+]] = torch.prim.ListConstruct %[[C1]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST_3:.+]] = torch.prim.ListConstruct %[[C2]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[FALSE:.+]] = torch.constant.bool false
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

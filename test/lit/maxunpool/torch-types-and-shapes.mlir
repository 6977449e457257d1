// RUN: onnx-lower-opt %s --target=torch | FileCheck %s

// The size is 2 * (windows - 1) + 3 - 1, and the indices must have as many windows.
// CHECK-LABEL: @dynamic(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[SIZE:.+]] = torch.aten.size.int %[[X]], %[[C2]] : !torch.vtensor<[1,2,?],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[SUB:.+]] = torch.aten.sub.int %[[SIZE]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.int %[[SUB]], %[[C2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[MUL]], %[[C2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.int %[[ADD]], %[[C0]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.Int.bool %[[GE]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[STR:.+]] = torch.constant.str "MaxUnpool: the output's size on axis 2 is negative"
// CHECK-NEXT: torch.aten._assert_scalar %[[CAST]], %[[STR]] : !torch.int, !torch.str
// CHECK-NEXT: %[[MAX:.+]] = torch.prim.max.int %[[ADD]], %[[C0]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[SIZE_2:.+]] = torch.aten.size.int %[[I]], %[[C2]] : !torch.vtensor<[1,2,?],si64>, !torch.int -> !torch.int
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.int %[[SIZE]], %[[SIZE_2]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.Int.bool %[[EQ]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[STR:.+]] = torch.constant.str "MaxUnpool: the indices must have the input's shape"
// CHECK-NEXT: torch.aten._assert_scalar %[[CAST]], %[[STR]] : !torch.int, !torch.str
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.int %[[MAX]], %[[C2]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[I]], %[[C0]], %[[C2]] : !torch.vtensor<[1,2,?],si64>, !torch.int, !torch.int -> !torch.vtensor<[?],si64>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct  : () -> !torch.list<int>
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[FULL:.+]] = torch.aten.full %[[LIST]], %[[MUL]], %[[C4]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[],si64>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[FLATTEN]], %[[T0]] : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],i1>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[FLATTEN]], %[[FULL]] : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[GE]], %[[LT]] : !torch.vtensor<[?],i1>, !torch.vtensor<[?],i1> -> !torch.vtensor<[?],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[AND]], %[[FLATTEN]], %[[FULL]] : !torch.vtensor<[?],i1>, !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],si64>
// CHECK-NEXT: %[[ADD:.+]] = torch.aten.add.int %[[MUL]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[ADD]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[ZEROS:.+]] = torch.aten.zeros %[[LIST]], %[[C6]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[?],f32>
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[X]], %[[C0]], %[[C2]] : !torch.vtensor<[1,2,?],f32>, !torch.int, !torch.int -> !torch.vtensor<[?],f32>
// CHECK-NEXT: %[[SCATTER:.+]] = torch.aten.scatter.src %[[ZEROS]], %[[C0]], %[[WHERE]], %[[FLATTEN]] : !torch.vtensor<[?],f32>, !torch.int, !torch.vtensor<[?],si64>, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
// CHECK-NEXT: %[[SLICE:.+]] = torch.aten.slice.Tensor %[[SCATTER]], %[[C0]], %[[C0]], %[[MUL]], %[[C1]] : !torch.vtensor<[?],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?],f32>
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C1]], %[[C2]], %[[MAX]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[SLICE]], %[[C0]], %[[LIST]] : !torch.vtensor<[?],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,?],f32>
// CHECK-NEXT: return %[[UNFLATTEN]]
func.func @dynamic(%x: !torch.vtensor<[1,2,?],f32>, %i: !torch.vtensor<[1,2,?],si64>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxUnpool"(%x, %i) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],si64>) -> !torch.vtensor<[1,2,?],f32>
  return %result : !torch.vtensor<[1,2,?],f32>
}

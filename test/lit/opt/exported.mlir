// RUN: onnx-lower-opt %s --target=vector --explain-fusion 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=LEFT --input-file=%t --implicit-check-not=warning --implicit-check-not=normal_

!x = !torch.vtensor<[?,8],f32>
!m = !torch.vtensor<[2,2],f32>

// The bindings say that the flip has as many rows as %y, so one kernel takes the power and both sums.
// What annotates a value inside it goes. So does what annotates the first sum ahead of the kernel.
// CHECK-LABEL: @annotations(
// CHECK: %[[FLIPPED:.+]] = torch.aten.flip
// CHECK-NEXT: torch.bind_symbolic_shape %[[FLIPPED]]
// CHECK-NOT: {{torch.aten|bind_symbolic_shape}}
// CHECK: scf.parallel
// CHECK-NOT: {{torch.aten|bind_symbolic_shape|scf.parallel}}
// CHECK: torch.bind_symbolic_shape %[[LAST:[^,]+]],
// CHECK-NEXT: return %{{.+}}, %[[LAST]]
func.func @annotations(%x: !x, %y: !x) -> (!x, !x) {
  %n = torch.symbolic_int "n" {min_val = 2, max_val = 99} : !torch.int
  %m = torch.symbolic_int "m" {min_val = 2, max_val = 99} : !torch.int
  torch.bind_symbolic_shape %y, [%m, %n], affine_map<()[s0, s1] -> (s1, 8)> : !x
  %none = torch.constant.none
  %one = torch.constant.int 1
  %float32 = torch.constant.int 6
  %exponent = torch.constant.float 1.7
  %axes = torch.prim.ListConstruct %one : (!torch.int) -> !torch.list<int>
  %a = torch.aten.flip %x, %axes : !x, !torch.list<int> -> !x
  torch.bind_symbolic_shape %a, [%n], affine_map<()[s0] -> (s0, 8)> : !x
  %b = torch.aten.pow.Tensor_Scalar %a, %exponent : !x, !torch.float -> !x
  torch.bind_symbolic_shape %b, [%n], affine_map<()[s0] -> (s0, 8)> : !x
  torch.aten._assert_tensor_metadata %b, %none, %none, %float32, %none, %none
      : !x, !torch.none, !torch.none, !torch.int, !torch.none, !torch.none
  %c = torch.aten.add.Tensor %b, %y, %one : !x, !x, !torch.int -> !x
  torch.bind_symbolic_shape %c, [%n], affine_map<()[s0] -> (s0, 8)> : !x
  %d = torch.aten.add.Tensor %c, %y, %one : !x, !x, !torch.int -> !x
  torch.bind_symbolic_shape %d, [%n], affine_map<()[s0] -> (s0, 8)> : !x
  return %c, %d : !x, !x
}

// No backend has this op, so where no group fuses it, it becomes its formula.
// CHECK-LABEL: @functional_batch_norm(
// CHECK-NOT: torch.operator
// CHECK: torch.aten.sub.Tensor %arg0
// CHECK: torch.aten.sqrt
// CHECK: %[[Y:.+]] = torch.aten.add.Tensor
// CHECK-NOT: torch.operator
// CHECK: return %[[Y]]
// LEFT: remark: torch.aten._native_batch_norm_legit_no_training got the guard missing-op
func.func @functional_batch_norm(%x: !m, %v: !torch.vtensor<[2],f32>) -> !m {
  %eps = torch.constant.float 0.5
  %y:3 = torch.operator "torch.aten._native_batch_norm_legit_no_training"(%x, %v, %v, %v, %v, %eps, %eps)
      : (!m, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.float, !torch.float)
      -> (!m, !torch.vtensor<[0],f32>, !torch.vtensor<[0],f32>)
  return %y#0 : !m
}

// Each gets a remark, but for the random numbers.
// LEFT: remark: left torch.aten.matrix_power to the backend: there is no pattern for it
// LEFT: remark: left torch.aten.batch_norm to the backend: it is training
// LEFT: remark: left torch.aten.batch_norm to the backend: it is lowered only as the neighbour
func.func @left(%x: !m, %v: !torch.vtensor<[2],f32>) -> !m {
  %none = torch.constant.none
  %two = torch.constant.int 2
  %eps = torch.constant.float 0.5
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %a = torch.operator "torch.aten.matrix_power"(%x, %two) : (!m, !torch.int) -> !m
  %b = torch.aten.normal_functional %a, %eps, %eps, %none : !m, !torch.float, !torch.float, !torch.none -> !m
  %c = torch.aten.batch_norm %b, %v, %v, %v, %v, %true, %eps, %eps, %false
      : !m, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !m
  %d = torch.aten.batch_norm %c, %v, %v, %v, %v, %false, %eps, %eps, %false
      : !m, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !m
  return %d : !m
}

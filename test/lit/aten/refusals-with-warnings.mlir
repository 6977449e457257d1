// RUN: onnx-lower-opt %s --verify-diagnostics | FileCheck %s --implicit-check-not=torch_c.

// An op in a form that only a backend takes stays as it is, with a warning.
// CHECK-COUNT-6: torch.aten.{{pow|avg_pool2d}}

!x = !torch.vtensor<[3],f32>
!unranked = !torch.vtensor<*,f32>
!mutable = !torch.tensor<[3],f32>
!complex = !torch.vtensor<[3],complex<f32>>

func.func @types(%x: !x, %u: !unranked, %m: !mutable, %c: !complex) {
  %two = torch.constant.int 2
  // expected-warning @+1 {{left torch.aten.pow.Tensor_Scalar to the backend: self is !torch.vtensor<*,f32>}}
  %0 = torch.aten.pow.Tensor_Scalar %u, %two : !unranked, !torch.int -> !x
  // expected-warning @+1 {{a result is !torch.tensor<[3],f32>}}
  %1 = torch.aten.pow.Tensor_Scalar %m, %two : !mutable, !torch.int -> !mutable
  // expected-warning @+1 {{it computes on complex numbers}}
  %2 = torch.aten.pow.Tensor_Scalar %c, %two : !complex, !torch.int -> !complex
  // expected-warning @+1 {{a result is !torch.vtensor,}}
  %3 = torch.aten.pow.Tensor_Scalar %x, %two : !x, !torch.int -> !torch.vtensor
  %number = torch.derefine %two : !torch.int to !torch.number
  // expected-warning @+1 {{exponent is a !torch.number that is not a constant}}
  %4 = torch.aten.pow.Tensor_Scalar %x, %number : !x, !torch.number -> !x
  return
}

// torch-mlir makes this of an AveragePool with uneven pads. PyTorch has no such op.
!planes = !torch.vtensor<[1,1,4,4],f32>
func.func @from_onnx(%x: !planes) -> !planes attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %0 = torch.constant.int 0
  %1 = torch.constant.int 1
  %2 = torch.constant.int 2
  %false = torch.constant.bool false
  %none = torch.constant.none
  %kernel = torch.prim.ListConstruct %2, %2 : (!torch.int, !torch.int) -> !torch.list<int>
  %stride = torch.prim.ListConstruct %1, %1 : (!torch.int, !torch.int) -> !torch.list<int>
  %pads = torch.prim.ListConstruct %0, %0, %1, %1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  // expected-warning @+1 {{padding = [0, 0, 1, 1]: must have length 1 or 2}}
  %y = torch.aten.avg_pool2d %x, %kernel, %stride, %pads, %false, %false, %none
      : !planes, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !planes
  return %y : !planes
}

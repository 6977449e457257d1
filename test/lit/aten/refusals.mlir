// RUN: onnx-lower-opt %s --target=linalg --verify-diagnostics | FileCheck %s --implicit-check-not=torch_c.
// RUN: onnx-lower-opt %s --target=torch --verify-diagnostics | FileCheck %s --implicit-check-not=torch_c.

// A refused op stays as it is. Its diagnostic names the argument.
// CHECK-COUNT-23: torch.aten.

func.func @zero_kernel(%x: !torch.vtensor<[1,2,6,6],f32>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  // expected-error @+1 {{cannot lower torch.aten.max_pool2d: kernel_size = [0]: each must be from 1 to}}
  %y = torch.aten.max_pool2d %x, %list_0, %empty, %list_0, %list_1, %false
      : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @long_list(%x: !torch.vtensor<[1,2,6,6],f32>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1_1_1 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  // expected-error @+1 {{stride = [1, 1, 1]: must have length 1 or 2}}
  %y = torch.aten.max_pool2d %x, %list_2, %list_1_1_1, %list_0, %list_1, %false
      : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @negative_padding(%x: !torch.vtensor<[1,2,6,6],f32>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_-1 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  // expected-error @+1 {{padding = [-1]: each must be from 0 to}}
  %y = torch.aten.max_pool2d %x, %list_2, %empty, %list_-1, %list_1, %false
      : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @large_padding(%x: !torch.vtensor<[1,2,6,6],f32>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_3 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  // expected-error @+1 {{padding = [2, 2]: must be at most half of kernel_size = [3, 3]}}
  %y = torch.aten.max_pool2d %x, %list_3, %empty, %list_2, %list_1, %false
      : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @zero_dilation(%x: !torch.vtensor<[1,2,6,6],f32>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  // expected-error @+1 {{dilation = [0]: each must be from 1 to}}
  %y = torch.aten.max_pool2d %x, %list_2, %empty, %list_0, %list_0, %false
      : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @no_window(%x: !torch.vtensor<[1,2,6,6],f32>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int7 = torch.constant.int 7
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_7 = torch.prim.ListConstruct %int7 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  // expected-error @+1 {{kernel_size = [7, 7]: with padding [0, 0] and dilation [1, 1], no window fits}}
  %y = torch.aten.max_pool2d %x, %list_7, %empty, %list_0, %list_1, %false
      : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @kernel_at_run_time(%x: !torch.vtensor<[1,2,6,6],f32>, %n: !torch.int) -> !torch.vtensor<[?,?,?,?],f32> {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_n_n = torch.prim.ListConstruct %n, %n : (!torch.int, !torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  // expected-error @+1 {{kernel_size is computed at run time, but must be constant}}
  %y = torch.aten.max_pool2d %x, %list_n_n, %empty, %list_0, %list_1, %false
      : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @list_at_run_time(%x: !torch.vtensor<[1,2,6,6],f32>, %s: !torch.list<int>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  // expected-error @+1 {{stride must be a list that is built in place}}
  %y = torch.aten.max_pool2d %x, %list_2, %s, %list_0, %list_1, %false
      : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @flag_at_run_time(%x: !torch.vtensor<[1,2,6,6],f32>, %c: !torch.bool) -> !torch.vtensor<[?,?,?,?],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  // expected-error @+1 {{ceil_mode is computed at run time, but must be constant}}
  %y = torch.aten.max_pool2d %x, %list_2, %empty, %list_0, %list_1, %c
      : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @missing_operands(%x: !torch.vtensor<[1,2,6,6],f32>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int2 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  // expected-error @+1 {{has 2 operands, but takes self, kernel_size, stride, padding, dilation, ceil_mode}}
  %y = torch.operator "torch.aten.max_pool2d"(%x, %list_2)
      : (!torch.vtensor<[1,2,6,6],f32>, !torch.list<int>) -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @missing_result(%x: !torch.vtensor<[1,2,6,6],f32>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int2 = torch.constant.int 2
  %list_2_2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  // expected-error @+1 {{has 1 results, but gives 2}}
  %y = torch.operator "torch.aten.adaptive_max_pool2d"(%x, %list_2_2)
      : (!torch.vtensor<[1,2,6,6],f32>, !torch.list<int>) -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @low_rank(%x: !torch.vtensor<[6,6],f32>) -> !torch.vtensor<[2,2],f32> {
  %int2 = torch.constant.int 2
  %list_2_2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  // expected-error @+1 {{must have rank 3 or 4}}
  %y = torch.aten.adaptive_avg_pool2d %x, %list_2_2
      : !torch.vtensor<[6,6],f32>, !torch.list<int> -> !torch.vtensor<[2,2],f32>
  return %y : !torch.vtensor<[2,2],f32>
}

func.func @integers(%x: !torch.vtensor<[1,2,6,6],si32>) -> !torch.vtensor<[?,?,?,?],si32> {
  %int2 = torch.constant.int 2
  %list_2_2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  // expected-error @+1 {{self is int32, but must be float16, bfloat16, float32, float64}}
  %y = torch.aten.adaptive_avg_pool2d %x, %list_2_2
      : !torch.vtensor<[1,2,6,6],si32>, !torch.list<int> -> !torch.vtensor<[?,?,?,?],si32>
  return %y : !torch.vtensor<[?,?,?,?],si32>
}

func.func @zero_divisor(%x: !torch.vtensor<[1,2,6,6],f32>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  // expected-error @+1 {{divisor_override must not be 0}}
  %y = torch.aten.avg_pool2d %x, %list_2, %empty, %list_0, %false, %true, %int0
      : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @short_output_size(%x: !torch.vtensor<[1,2,6,6],f32>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int2 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  // expected-error @+1 {{output_size has 1 elements, but must have 2}}
  %y = torch.aten.adaptive_avg_pool2d %x, %list_2
      : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int> -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @negative_output_size(%x: !torch.vtensor<[1,2,6,6],f32>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %list_2_-1 = torch.prim.ListConstruct %int2, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  // expected-error @+1 {{output_size has -1, but each must be from 0 to}}
  %y = torch.aten.adaptive_avg_pool2d %x, %list_2_-1
      : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int> -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @empty_plane(%x: !torch.vtensor<[1,2,0,6],f32>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int2 = torch.constant.int 2
  %list_2_2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  // expected-error @+1 {{its planes must not be empty}}
  %y = torch.aten.adaptive_avg_pool2d %x, %list_2_2
      : !torch.vtensor<[1,2,0,6],f32>, !torch.list<int> -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @gradient_shape(%x: !torch.vtensor<[1,2,6,6],f32>, %g: !torch.vtensor<[1,2,3,4],f32>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  // expected-error @+1 {{grad_output is}}
  %y = torch.aten.avg_pool2d_backward %g, %x, %list_2, %empty, %list_0, %false, %true, %none
      : !torch.vtensor<[1,2,3,4],f32>, !torch.vtensor<[1,2,6,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @narrow_indices(%x: !torch.vtensor<[1,2,6,6],f32>, %i: !torch.vtensor<[1,2,6,6],si32>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int12 = torch.constant.int 12
  %list_12_12 = torch.prim.ListConstruct %int12, %int12 : (!torch.int, !torch.int) -> !torch.list<int>
  // expected-error @+1 {{indices is int32, but must be int64}}
  %y = torch.aten.max_unpool2d %x, %i, %list_12_12
      : !torch.vtensor<[1,2,6,6],f32>, !torch.vtensor<[1,2,6,6],si32>, !torch.list<int> -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @indices_shape(%x: !torch.vtensor<[1,2,6,6],f32>, %i: !torch.vtensor<[1,2,6,5],si64>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int12 = torch.constant.int 12
  %list_12_12 = torch.prim.ListConstruct %int12, %int12 : (!torch.int, !torch.int) -> !torch.list<int>
  // expected-error @+1 {{the indices are}}
  %y = torch.aten.max_unpool2d %x, %i, %list_12_12
      : !torch.vtensor<[1,2,6,6],f32>, !torch.vtensor<[1,2,6,5],si64>, !torch.list<int> -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @negative_unpool_size(%x: !torch.vtensor<[1,2,6,6],f32>, %i: !torch.vtensor<[1,2,6,6],si64>) -> !torch.vtensor<[?,?,?,?],f32> {
  %int12 = torch.constant.int 12
  %int-1 = torch.constant.int -1
  %list_12_-1 = torch.prim.ListConstruct %int12, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  // expected-error @+1 {{output_size = [12, -1]: no size may be negative}}
  %y = torch.aten.max_unpool2d %x, %i, %list_12_-1
      : !torch.vtensor<[1,2,6,6],f32>, !torch.vtensor<[1,2,6,6],si64>, !torch.list<int> -> !torch.vtensor<[?,?,?,?],f32>
  return %y : !torch.vtensor<[?,?,?,?],f32>
}

func.func @negative_exponent(%x: !torch.vtensor<[3],si64>) -> !torch.vtensor<[3],si64> {
  %int-1 = torch.constant.int -1
  // expected-error @+1 {{exponent = -1: an integer to a negative integer power is an error}}
  %y = torch.aten.pow.Tensor_Scalar %x, %int-1 : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3],si64>
  return %y : !torch.vtensor<[3],si64>
}

func.func @not_promoted(%x: !torch.vtensor<[3],si64>) -> !torch.vtensor<[3],si64> {
  %float0.5 = torch.constant.float 0.5
  // expected-error @+1 {{the result is int64, which self and exponent don't promote to}}
  %y = torch.aten.pow.Tensor_Scalar %x, %float0.5
      : !torch.vtensor<[3],si64>, !torch.float -> !torch.vtensor<[3],si64>
  return %y : !torch.vtensor<[3],si64>
}

!planes = !torch.vtensor<[2,3,5,5],f32>
func.func @fractional(%x: !planes, %s: !torch.vtensor<[2,3,2],f32>, %short: !torch.vtensor<[1,3,2],f32>) {
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %threes = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %fours = torch.prim.ListConstruct %int4, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  // expected-error @+1 {{so many windows don't fit the input}}
  %0:2 = torch.operator "torch.aten.fractional_max_pool2d"(%x, %fours, %threes, %s)
      : (!planes, !torch.list<int>, !torch.list<int>, !torch.vtensor<[2,3,2],f32>) -> (!torch.vtensor<[2,3,3,3],f32>, !torch.vtensor<[2,3,3,3],si64>)
  // expected-error @+1 {{the samples don't fit the input's batch, channels and rank}}
  %1:2 = torch.operator "torch.aten.fractional_max_pool2d"(%x, %threes, %threes, %short)
      : (!planes, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,3,2],f32>) -> (!torch.vtensor<[2,3,3,3],f32>, !torch.vtensor<[2,3,3,3],si64>)
  return
}

// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=256 --plain --explain-fusion --verify-diagnostics -o /dev/null

// Which nodes iree-cpu takes into a kernel over rows, and why it leaves the others.

// A mean over the spatial axes is a global pool, with no node of ours beside it.
func.func @channels_last(%x: !torch.vtensor<[2,3,5,8],f32>) -> !torch.vtensor<[2,1,1,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %plane = torch.vtensor.literal(dense<[1, 2]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  // expected-remark @below {{took in no neighbour}}
  %y = torch.operator "onnx.ReduceMean"(%x, %plane)
      : (!torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[2,1,1,8],f32>
  return %y : !torch.vtensor<[2,1,1,8],f32>
}

// These axes are no plane, whether the channels are first or last.
func.func @too_few_axes(%x: !torch.vtensor<[2,3,8],f32>, %z: !torch.vtensor<[2,3,8],f32>) -> (!torch.vtensor<[1,3,1],f32>, !torch.vtensor<[2,1,1],f32>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %plane = torch.vtensor.literal(dense<[1, 2]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %ends = torch.vtensor.literal(dense<[0, 2]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %y = torch.operator "onnx.ReduceMean"(%x, %ends)
      : (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[1,3,1],f32>
  %w = torch.operator "onnx.ReduceMax"(%z, %plane)
      : (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[2,1,1],f32>
  return %y, %w : !torch.vtensor<[1,3,1],f32>, !torch.vtensor<[2,1,1],f32>
}

// The second sum has other rows.
func.func @other_axes(%x: !torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %last = torch.vtensor.literal(dense<-1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %first = torch.vtensor.literal(dense<0> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  // expected-remark @below {{took in onnx.ReduceSum}}
  // expected-remark @below {{did not take in onnx.Add: it broadcasts the group's result to a larger one}}
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,6,9],f32>
  %a = torch.operator "onnx.ReduceSum"(%s, %last)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[4,6,1],f32>
  %b = torch.operator "onnx.ReduceSum"(%x, %first)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[1,6,9],f32>
  %y = torch.operator "onnx.Add"(%a, %b)
      : (!torch.vtensor<[4,6,1],f32>, !torch.vtensor<[1,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
  return %y : !torch.vtensor<[4,6,9],f32>
}

// A sum of the sums has fewer axes than the group.
func.func @after_the_rows(%x: !torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[1,6,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %last = torch.vtensor.literal(dense<-1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %first = torch.vtensor.literal(dense<0> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  // expected-remark @below {{took in onnx.ReduceSum}}
  // expected-remark @below {{did not take in onnx.ReduceSum: it reduces other axes than the group does}}
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,6,9],f32>
  %a = torch.operator "onnx.ReduceSum"(%s, %last)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[4,6,1],f32>
  %y = torch.operator "onnx.ReduceSum"(%a, %first)
      : (!torch.vtensor<[4,6,1],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[1,6,1],f32>
  return %y : !torch.vtensor<[1,6,1],f32>
}

// A cheap producer that has another user stays.
func.func @shared_square(%x: !torch.vtensor<[4,6,9],f32>, %z: !torch.vtensor<[9],f32>) -> (!torch.vtensor<[4,6,1],f32>, !torch.vtensor<[4,6,9],f32>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %last = torch.vtensor.literal(dense<-1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %a = torch.operator "onnx.Add"(%x, %z)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[9],f32>) -> !torch.vtensor<[4,6,9],f32>
  // expected-remark @below {{took in onnx.ReduceSum}}
  // expected-remark @below {{did not take in onnx.Add: its result has other users, so it is written anyway}}
  %s = torch.operator "onnx.Pow"(%a, %two)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,6,9],f32>
  %y = torch.operator "onnx.ReduceSum"(%s, %last)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[4,6,1],f32>
  return %y, %a : !torch.vtensor<[4,6,1],f32>, !torch.vtensor<[4,6,9],f32>
}

// A long one is written by the kernel that sums it.
func.func @shared_activation(%x: !torch.vtensor<[4,6,9],f32>) -> (!torch.vtensor<[4,6,1],f32>, !torch.vtensor<[4,6,9],f32>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %g = torch.operator "onnx.Sigmoid"(%x)
      : (!torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
  %a = torch.operator "onnx.Mul"(%x, %g)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
  // expected-remark @below {{took in onnx.Sigmoid}}
  // expected-remark @below {{took in onnx.Mul}}
  %y = torch.operator "onnx.GlobalAveragePool"(%a)
      : (!torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,1],f32>
  return %y, %a : !torch.vtensor<[4,6,1],f32>, !torch.vtensor<[4,6,9],f32>
}

// Not if another node reads it before the sum.
func.func @needed_too_early(%x: !torch.vtensor<[4,6,9],f32>) -> (!torch.vtensor<[4,6,1],f32>, !torch.vtensor<[4,6,9],f32>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Exp"(%x)
      : (!torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
  %w = torch.operator "onnx.Softmax"(%a)
      : (!torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
  // expected-remark @below {{did not take in onnx.Exp: its result has other users, so it is written anyway}}
  %y = torch.operator "onnx.GlobalAveragePool"(%a)
      : (!torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,1],f32>
  return %y, %w : !torch.vtensor<[4,6,1],f32>, !torch.vtensor<[4,6,9],f32>
}

// The first sweep keeps the power for the second.
func.func @long_formula_kept(%x: !torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<2.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %last = torch.vtensor.literal(dense<-1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  // expected-remark @below {{took in onnx.ReduceSum}}
  // expected-remark @below {{took in onnx.Div}}
  %s = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,6,9],f32>
  %t = torch.operator "onnx.ReduceSum"(%s, %last)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[4,6,1],f32>
  %y = torch.operator "onnx.Div"(%s, %t)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[4,6,1],f32>) -> !torch.vtensor<[4,6,9],f32>
  return %y : !torch.vtensor<[4,6,9],f32>
}

// A power that waits for a statistic is not kept between two sweeps.
func.func @long_formula_twice(%x: !torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<2.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %last = torch.vtensor.literal(dense<-1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  // expected-remark @below {{took in onnx.Div}}
  // expected-remark @below {{took in onnx.Pow}}
  // expected-remark @below {{took in onnx.ReduceSum}}
  // expected-remark @below {{did not take in onnx.Mul: a long formula would be computed twice}}
  %m = torch.operator "onnx.GlobalMaxPool"(%x)
      : (!torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,1],f32>
  %d = torch.operator "onnx.Div"(%x, %m)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[4,6,1],f32>) -> !torch.vtensor<[4,6,9],f32>
  %s = torch.operator "onnx.Pow"(%d, %e)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,6,9],f32>
  %t = torch.operator "onnx.ReduceSum"(%s, %last)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[4,6,1],f32>
  %y = torch.operator "onnx.Mul"(%s, %t)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[4,6,1],f32>) -> !torch.vtensor<[4,6,9],f32>
  return %y : !torch.vtensor<[4,6,9],f32>
}

// A formula on the gain alone would be computed for each row.
func.func @broadcast_producer(%x: !torch.vtensor<[4,6,9],f32>, %gain: !torch.vtensor<[9],f32>) -> !torch.vtensor<[4,6,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %last = torch.vtensor.literal(dense<-1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %g = torch.operator "onnx.Exp"(%gain)
      : (!torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32>
  %a = torch.operator "onnx.Mul"(%x, %g)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[9],f32>) -> !torch.vtensor<[4,6,9],f32>
  // expected-remark @below {{took in onnx.Mul}}
  // expected-remark @below {{took in onnx.ReduceSum}}
  // expected-remark @below {{did not take in onnx.Exp: its result is broadcast, so it would be computed many times}}
  %s = torch.operator "onnx.Pow"(%a, %two)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,6,9],f32>
  %y = torch.operator "onnx.ReduceSum"(%s, %last)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[4,6,1],f32>
  return %y : !torch.vtensor<[4,6,1],f32>
}

// The kernel reads along other axes.
func.func @transposed(%x: !torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[9,4,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %last = torch.vtensor.literal(dense<-1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [2 : si64, 0 : si64, 1 : si64]}
      : (!torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[9,4,6],f32>
  // expected-remark @below {{took in onnx.Transpose}}
  // expected-remark @below {{took in onnx.ReduceSum}}
  %s = torch.operator "onnx.Pow"(%t, %two)
      : (!torch.vtensor<[9,4,6],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[9,4,6],f32>
  %y = torch.operator "onnx.ReduceSum"(%s, %last)
      : (!torch.vtensor<[9,4,6],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[9,4,1],f32>
  return %y : !torch.vtensor<[9,4,1],f32>
}

// The backend adds the Relu to the loop of the MatMul.
func.func @after_a_product(%x: !torch.vtensor<[4,6,9],f32>, %w: !torch.vtensor<[9,9],f32>) -> !torch.vtensor<[4,6,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %last = torch.vtensor.literal(dense<-1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %p = torch.operator "onnx.MatMul"(%x, %w)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[9,9],f32>) -> !torch.vtensor<[4,6,9],f32>
  %a = torch.operator "onnx.Relu"(%p)
      : (!torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
  // expected-remark @below {{took in onnx.ReduceSum}}
  // expected-remark @below {{did not take in onnx.Relu: the backend fuses it for free into the op before it}}
  %s = torch.operator "onnx.Pow"(%a, %two)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,6,9],f32>
  %y = torch.operator "onnx.ReduceSum"(%s, %last)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[4,6,1],f32>
  return %y : !torch.vtensor<[4,6,1],f32>
}

// A first formula may broadcast at run time.
func.func @residual(%x: !torch.vtensor<[?,9],f32>, %z: !torch.vtensor<[?,9],f32>) -> !torch.vtensor<[?,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %last = torch.vtensor.literal(dense<-1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %a = torch.operator "onnx.Add"(%x, %z)
      : (!torch.vtensor<[?,9],f32>, !torch.vtensor<[?,9],f32>) -> !torch.vtensor<[?,9],f32>
  // expected-remark @below {{took in onnx.Add}}
  // expected-remark @below {{took in onnx.ReduceSum}}
  %s = torch.operator "onnx.Pow"(%a, %two)
      : (!torch.vtensor<[?,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[?,9],f32>
  %y = torch.operator "onnx.ReduceSum"(%s, %last)
      : (!torch.vtensor<[?,9],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[?,1],f32>
  return %y : !torch.vtensor<[?,1],f32>
}

// A later one may not.
func.func @late_broadcast(%x: !torch.vtensor<[?,9],f32>, %z: !torch.vtensor<[?,9],f32>) -> !torch.vtensor<[?,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %last = torch.vtensor.literal(dense<-1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  // expected-remark @below {{took in onnx.ReduceSum}}
  // expected-remark @below {{took in onnx.Div}}
  // expected-remark @below {{did not take in onnx.Add: a dynamic size of one of its inputs may turn out to be 1, and broadcast}}
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[?,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[?,9],f32>
  %t = torch.operator "onnx.ReduceSum"(%s, %last)
      : (!torch.vtensor<[?,9],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[?,1],f32>
  %d = torch.operator "onnx.Div"(%x, %t)
      : (!torch.vtensor<[?,9],f32>, !torch.vtensor<[?,1],f32>) -> !torch.vtensor<[?,9],f32>
  %y = torch.operator "onnx.Add"(%d, %z)
      : (!torch.vtensor<[?,9],f32>, !torch.vtensor<[?,9],f32>) -> !torch.vtensor<[?,9],f32>
  return %y : !torch.vtensor<[?,9],f32>
}

// Two pools with the same rows share their read.
func.func @average_beside_a_max(%x: !torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in onnx.GlobalMaxPool}}
  // expected-remark @below {{took in onnx.Add}}
  %a = torch.operator "onnx.GlobalAveragePool"(%x)
      : (!torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,1],f32>
  %b = torch.operator "onnx.GlobalMaxPool"(%x)
      : (!torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,1],f32>
  %y = torch.operator "onnx.Add"(%a, %b)
      : (!torch.vtensor<[4,6,1],f32>, !torch.vtensor<[4,6,1],f32>) -> !torch.vtensor<[4,6,1],f32>
  return %y : !torch.vtensor<[4,6,1],f32>
}

// A cheap power starts a group if that leads to a long formula.
func.func @gelu(%x: !torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  // expected-remark @below {{took in onnx.Add}}
  // expected-remark @below {{took in onnx.Tanh}}
  // expected-remark @below {{took in onnx.Mul}}
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,6,9],f32>
  %a = torch.operator "onnx.Add"(%s, %x)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
  %t = torch.operator "onnx.Tanh"(%a)
      : (!torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
  %y = torch.operator "onnx.Mul"(%x, %t)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
  return %y : !torch.vtensor<[4,6,9],f32>
}

// So it does after a product, from which a barrier would part it anyway.
func.func @gelu_after_a_product(%x: !torch.vtensor<[4,6,9],f32>, %w: !torch.vtensor<[9,9],f32>) -> !torch.vtensor<[4,6,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %p = torch.operator "onnx.MatMul"(%x, %w)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[9,9],f32>) -> !torch.vtensor<[4,6,9],f32>
  // expected-remark @below {{took in onnx.Tanh}}
  %s = torch.operator "onnx.Pow"(%p, %two)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,6,9],f32>
  %y = torch.operator "onnx.Tanh"(%s)
      : (!torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
  return %y : !torch.vtensor<[4,6,9],f32>
}

// And without a long formula.
func.func @cheap_throughout(%x: !torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  // expected-remark @below {{took in onnx.Add}}
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,6,9],f32>
  %y = torch.operator "onnx.Add"(%s, %x)
      : (!torch.vtensor<[4,6,9],f32>, !torch.vtensor<[4,6,9],f32>) -> !torch.vtensor<[4,6,9],f32>
  return %y : !torch.vtensor<[4,6,9],f32>
}

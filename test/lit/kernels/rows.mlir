// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// Windows that take whole axes, and norms: all lanes work on one row, or each on its own.

// A plane of 11 is two vectors and then one that goes back by 1, whose first lane is masked so that
// no element counts twice. The lanes of four rows are folded together, and the divisor is 11.
// CHECK-LABEL: @plane(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[NEW_LANES:.+]] = arith.constant dense<[false, true, true, true]>
// CHECK-DAG: %[[TAPS:.+]] = arith.constant dense<1.100000e+01>
// CHECK-COUNT-3: vector.transfer_read {{.*}} tensor<33xf32>, vector<4xf32>
// CHECK: arith.select %[[NEW_LANES]]
// CHECK: scf.for
// CHECK: vector.shuffle {{.*}} [0, 2, 4, 6]
// CHECK: vector.shuffle {{.*}} [1, 3, 5, 7]
// CHECK: arith.divf %{{.+}}, %[[TAPS]]
// CHECK: vector.transfer_write {{.*}} vector<3xf32>
func.func @plane(%x: !torch.vtensor<[1,3,1,11],f32>) -> !torch.vtensor<[1,3,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalAveragePool"(%x)
      : (!torch.vtensor<[1,3,1,11],f32>) -> !torch.vtensor<[1,3,1,1],f32>
  return %y : !torch.vtensor<[1,3,1,1],f32>
}

// The quick code sums plain squares and tests their range. The exact code sums at three scales.
// CHECK-LABEL: @dynamic_norm(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[OUTER:.+]] = arith.constant 16384 : index
// CHECK-DAG: %[[INNER:.+]] = arith.constant 128 : index
// CHECK-DAG: %[[TINY:.+]] = arith.constant dense<4.23516474E-22>
// CHECK-DAG: %[[UP:.+]] = arith.constant dense<1.23794004E+27>
// CHECK-DAG: %[[DOWN:.+]] = arith.constant dense<8.07793567E-28>
//
// A long row is summed in blocks, and those in blocks, which bounds the rounding error.
// CHECK: scf.for {{.*}} step %[[OUTER]]
// CHECK: scf.for {{.*}} step %[[INNER]]
// CHECK: %[[X:.+]] = vector.transfer_read {{.*}} vector<16xf32>
// CHECK: arith.mulf %[[X]], %[[X]]
// CHECK: math.sqrt
// CHECK: arith.cmpf ogt, %{{.+}}, %[[TINY]]
// CHECK: %[[NEEDS_FALLBACK:.+]] = vector.reduction <or>
//
// The fallback also sums the squares scaled by 2**90 and 2**-90.
// CHECK: scf.if %[[NEEDS_FALLBACK]]
// CHECK: arith.mulf %{{.+}}, %[[UP]]
// CHECK: arith.mulf %{{.+}}, %[[DOWN]]
// CHECK: math.sqrt
func.func @dynamic_norm(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalLpPool"(%x)
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,1],f32>
  return %y : !torch.vtensor<[1,2,1],f32>
}

// A quick cube root starts from the float's bits. A row shorter than its vector takes a guarded load.
// CHECK-LABEL: @cubic_norm(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[MINUS_THIRD:.+]] = arith.constant dense<-0.333333343>
//
// The sum of three cubes.
// CHECK: tensor.extract {{.*}} tensor<6xf32>
// CHECK: math.absf
// CHECK: vector.shuffle {{.*}} [0, 3, 6, 9]
// CHECK: vector.shuffle {{.*}} [1, 4, 7, 10]
// CHECK: vector.shuffle {{.*}} [2, 5, 8, 11]
//
// The guess is a third of the bits.
// CHECK: arith.mulf %{{.+}}, %[[MINUS_THIRD]]
// CHECK: arith.fptosi
// CHECK: %[[NEEDS_FALLBACK:.+]] = vector.reduction <or>
//
// The fallback divides by the largest element.
// CHECK: scf.if %[[NEEDS_FALLBACK]]
// CHECK: arith.divf
func.func @cubic_norm(%x: !torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalLpPool"(%x) {torch.onnx.p = 3 : si64}
      : (!torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,2,1],f32>
  return %y : !torch.vtensor<[1,2,1],f32>
}

// Three passes over each row of 12: its mean, the mean of its squared deviations, and the result.
// CHECK-LABEL: @layer_norm(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[TAPS:.+]] = arith.constant dense<1.200000e+01>
//
// The means of four rows.
// CHECK-COUNT-3: vector.transfer_read {{.*}} tensor<48xf32>, vector<4xf32>
// CHECK: arith.divf %{{.+}}, %[[TAPS]]
//
// Their variances, about the mean.
// CHECK: %[[DEVIATION:.+]] = arith.subf
// CHECK: arith.mulf %[[DEVIATION]], %[[DEVIATION]]
// CHECK: %[[VARIANCE:.+]] = arith.divf %{{.+}}, %[[TAPS]]
// CHECK: math.sqrt %[[VARIANCE]]
//
// The results.
// CHECK: %[[CENTRED:.+]] = arith.subf
// CHECK: %[[Y:.+]] = arith.divf %[[CENTRED]]
// CHECK: vector.transfer_write %[[Y]]
func.func @layer_norm(%x: !torch.vtensor<[4,12],f32>) -> !torch.vtensor<[4,12],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %m = torch.operator "onnx.ReduceMean"(%x, %axes)
      : (!torch.vtensor<[4,12],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[4,1],f32>
  %d = torch.operator "onnx.Sub"(%x, %m)
      : (!torch.vtensor<[4,12],f32>, !torch.vtensor<[4,1],f32>) -> !torch.vtensor<[4,12],f32>
  %s = torch.operator "onnx.Pow"(%d, %two)
      : (!torch.vtensor<[4,12],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,12],f32>
  %v = torch.operator "onnx.ReduceMean"(%s, %axes)
      : (!torch.vtensor<[4,12],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[4,1],f32>
  %r = torch.operator "onnx.Sqrt"(%v)
      : (!torch.vtensor<[4,1],f32>) -> !torch.vtensor<[4,1],f32>
  %y = torch.operator "onnx.Div"(%d, %r)
      : (!torch.vtensor<[4,12],f32>, !torch.vtensor<[4,1],f32>) -> !torch.vtensor<[4,12],f32>
  return %y : !torch.vtensor<[4,12],f32>
}

// The same over 5 elements that lie 8 apart.
// CHECK-LABEL: @channel_norm(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[TAPS:.+]] = arith.constant dense<5.000000e+00>
//
// Each lane has a row, so nothing is shuffled.
// CHECK-NOT: vector.shuffle
// CHECK: vector.transfer_read {{.*}} tensor<80xf32>, vector<8xf32>
// CHECK-NOT: vector.shuffle
// CHECK: %[[MEAN:.+]] = arith.divf %{{.+}}, %[[TAPS]]
//
// The variance.
// CHECK: %[[DEVIATION:.+]] = arith.subf %{{.+}}, %[[MEAN]]
// CHECK: arith.mulf %[[DEVIATION]], %[[DEVIATION]]
// CHECK: %[[VARIANCE:.+]] = arith.divf %{{.+}}, %[[TAPS]]
// CHECK: %[[ROOT:.+]] = math.sqrt %[[VARIANCE]]
//
// The results.
// CHECK: %[[CENTRED:.+]] = arith.subf %{{.+}}, %[[MEAN]]
// CHECK: arith.divf %[[CENTRED]], %[[ROOT]]
func.func @channel_norm(%x: !torch.vtensor<[2,5,8],f32>) -> !torch.vtensor<[2,5,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %m = torch.operator "onnx.ReduceMean"(%x, %axes)
      : (!torch.vtensor<[2,5,8],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[2,1,8],f32>
  %d = torch.operator "onnx.Sub"(%x, %m)
      : (!torch.vtensor<[2,5,8],f32>, !torch.vtensor<[2,1,8],f32>) -> !torch.vtensor<[2,5,8],f32>
  %s = torch.operator "onnx.Pow"(%d, %two)
      : (!torch.vtensor<[2,5,8],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[2,5,8],f32>
  %v = torch.operator "onnx.ReduceMean"(%s, %axes)
      : (!torch.vtensor<[2,5,8],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[2,1,8],f32>
  %r = torch.operator "onnx.Sqrt"(%v)
      : (!torch.vtensor<[2,1,8],f32>) -> !torch.vtensor<[2,1,8],f32>
  %y = torch.operator "onnx.Div"(%d, %r)
      : (!torch.vtensor<[2,5,8],f32>, !torch.vtensor<[2,1,8],f32>) -> !torch.vtensor<[2,5,8],f32>
  return %y : !torch.vtensor<[2,5,8],f32>
}

// Four rows of 3 lie in a vector of 16, of which 12 lanes are stored. A sum takes every third lane,
// and its root is repeated three times. The gain repeats for each row. The last block goes back by 2
// rows.
// CHECK-LABEL: @short_rows(
// CHECK: flow.dispatch.workgroups
// CHECK: vector.transfer_read {{.*}} tensor<18xf32>, vector<16xf32>
// CHECK: vector.shuffle {{.*}} [0, 3, 6, 9]
// CHECK: vector.shuffle {{.*}} [1, 4, 7, 10]
// CHECK: vector.shuffle {{.*}} [2, 5, 8, 11]
// CHECK: math.sqrt {{.*}} vector<4xf32>
// CHECK-DAG: %[[ROOTS:.+]] = vector.shuffle {{.*}} [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3,
// CHECK-DAG: %[[GAINS:.+]] = vector.shuffle {{.*}} [0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2,
// CHECK: %[[SCALED:.+]] = arith.divf %{{.+}}, %[[ROOTS]]
// CHECK: arith.mulf %[[SCALED]], %[[GAINS]]
// CHECK: vector.transfer_write {{.*}} vector<12xf32>
func.func @short_rows(%x: !torch.vtensor<[6,3],f32>, %gain: !torch.vtensor<[3],f32>) -> !torch.vtensor<[6,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[6,3],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[6,3],f32>
  %t = torch.operator "onnx.ReduceSum"(%s, %axes)
      : (!torch.vtensor<[6,3],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[6,1],f32>
  %r = torch.operator "onnx.Sqrt"(%t)
      : (!torch.vtensor<[6,1],f32>) -> !torch.vtensor<[6,1],f32>
  %d = torch.operator "onnx.Div"(%x, %r)
      : (!torch.vtensor<[6,3],f32>, !torch.vtensor<[6,1],f32>) -> !torch.vtensor<[6,3],f32>
  %y = torch.operator "onnx.Mul"(%d, %gain)
      : (!torch.vtensor<[6,3],f32>, !torch.vtensor<[3],f32>) -> !torch.vtensor<[6,3],f32>
  return %y : !torch.vtensor<[6,3],f32>
}

// The quick maximum ignores NaN, and a sum beside it tells whether there was one.
// CHECK-LABEL: @largest(
// CHECK: flow.dispatch.workgroups
// CHECK-COUNT-2: vector.transfer_read {{.*}} tensor<32xf32>, vector<4xf32>
// CHECK: arith.cmpf ogt
// CHECK-NOT: arith.cmpf une
// CHECK: arith.addf
// CHECK: arith.cmpf une
// CHECK: %[[HAS_NAN:.+]] = vector.reduction <or>
//
// The fallback reads the rows again, and tests each element.
// CHECK: scf.if %[[HAS_NAN]]
// CHECK-COUNT-2: vector.transfer_read {{.*}} tensor<32xf32>, vector<4xf32>
// CHECK: arith.cmpf ogt
// CHECK: arith.cmpf une
func.func @largest(%x: !torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalMaxPool"(%x)
      : (!torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,1],f32>
  return %y : !torch.vtensor<[1,4,1],f32>
}

// A long formula that has another reader is stored in the pass that sums it.
// CHECK-LABEL: @written_as_it_is_summed(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[TAPS:.+]] = arith.constant dense<1.000000e+01>
// CHECK: vector.transfer_read {{.*}} tensor<20xf32>, vector<4xf32>
// CHECK: %[[SIGMOID:.+]] = arith.divf
// CHECK: vector.transfer_write %[[SIGMOID]]
// CHECK: arith.select %{{.+}}, %[[SIGMOID]]
// CHECK-NOT: vector.transfer_read
// CHECK: arith.divf %{{.+}}, %[[TAPS]]
func.func @written_as_it_is_summed(%x: !torch.vtensor<[1,2,10],f32>) -> (!torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,10],f32>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Sigmoid"(%x)
      : (!torch.vtensor<[1,2,10],f32>) -> !torch.vtensor<[1,2,10],f32>
  %m = torch.operator "onnx.GlobalAveragePool"(%e)
      : (!torch.vtensor<[1,2,10],f32>) -> !torch.vtensor<[1,2,1],f32>
  return %m, %e : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,10],f32>
}

// Either input of the Add may have one row at run time, so both are stretched ahead of the kernel.
// CHECK-LABEL: @residual(
// CHECK: stream.executable
//
// The last kernel adds, squares, and sums the even and the odd lanes.
// CHECK: %[[SUM:.+]] = arith.addf {{.*}} vector<8xf32>
// CHECK: %[[SQUARES:.+]] = arith.mulf %[[SUM]], %[[SUM]]
// CHECK: %[[EVEN:.+]] = vector.shuffle %[[SQUARES]], {{.*}} [0, 2, 4, 6]
// CHECK: %[[ODD:.+]] = vector.shuffle %[[SQUARES]], {{.*}} [1, 3, 5, 7]
// CHECK: arith.addf %[[ODD]], %[[EVEN]]
func.func @residual(%x: !torch.vtensor<[?,2],f32>, %z: !torch.vtensor<[?,2],f32>) -> !torch.vtensor<[?,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %p = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[?,2],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[?,2],f32>
  %a = torch.operator "onnx.Add"(%p, %z)
      : (!torch.vtensor<[?,2],f32>, !torch.vtensor<[?,2],f32>) -> !torch.vtensor<[?,2],f32>
  %s = torch.operator "onnx.Pow"(%a, %two)
      : (!torch.vtensor<[?,2],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[?,2],f32>
  %y = torch.operator "onnx.ReduceSum"(%s, %axes)
      : (!torch.vtensor<[?,2],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[?,1],f32>
  return %y : !torch.vtensor<[?,1],f32>
}

// A row has 2 lines of 9, which lie 27 apart. The last vector of a line goes back.
// CHECK-LABEL: @axes_apart(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[LINES:.+]] = arith.constant 2 : index
// CHECK-DAG: %[[LENGTH:.+]] = arith.constant 9 : index
// CHECK-DAG: %[[NEW_LANES:.+]] = arith.constant dense<[false, false, false, true]>
// CHECK: scf.for %{{.+}} = %{{.+}} to %[[LINES]] {{.*}} iter_args
// CHECK: arith.muli %{{.+}}, %[[LENGTH]]
// CHECK-COUNT-3: vector.transfer_read {{.*}} tensor<54xf32>, vector<4xf32>
// CHECK: arith.select %[[NEW_LANES]]
// CHECK: vector.transfer_write {{.*}} vector<3xf32>
func.func @axes_apart(%x: !torch.vtensor<[2,3,9],f32>) -> !torch.vtensor<[3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<[0, 2]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[2,3,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[2,3,9],f32>
  %y = torch.operator "onnx.ReduceSum"(%s, %axes) {torch.onnx.keepdims = 0 : si64}
      : (!torch.vtensor<[2,3,9],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[3],f32>
  return %y : !torch.vtensor<[3],f32>
}

// Lines of 2 lie end to end, and a loop merges the 3 of each row. The offset has one element for each
// row.
// CHECK-LABEL: @short_lines_apart(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[LINES:.+]] = arith.constant 3 : index
// CHECK-DAG: %[[TAPS:.+]] = arith.constant dense<6.000000e+00>
// CHECK: scf.for %{{.+}} = %{{.+}} to %[[LINES]] {{.*}} -> (vector<8xf32>)
// CHECK: vector.transfer_read {{.*}} tensor<30xf32>, vector<8xf32>
// CHECK: vector.shuffle {{.*}} [0, 0, 1, 1, 2, 2, 3, 3]
//
// Pairs of lanes are added only after the loop.
// CHECK: scf.yield
// CHECK: vector.shuffle {{.*}} [0, 2, 4, 6]
// CHECK: arith.divf %{{.+}}, %[[TAPS]]
func.func @short_lines_apart(%x: !torch.vtensor<[3,5,2],f32>, %offset: !torch.vtensor<[5,1],f32>) -> !torch.vtensor<[1,5,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<[0, 2]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[3,5,2],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[3,5,2],f32>
  %a = torch.operator "onnx.Add"(%s, %offset)
      : (!torch.vtensor<[3,5,2],f32>, !torch.vtensor<[5,1],f32>) -> !torch.vtensor<[3,5,2],f32>
  %y = torch.operator "onnx.ReduceMean"(%a, %axes)
      : (!torch.vtensor<[3,5,2],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[1,5,1],f32>
  return %y : !torch.vtensor<[1,5,1],f32>
}

// All axes make one row.
// CHECK-LABEL: @whole_tensor(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[NEW_LANES:.+]] = arith.constant dense<[false, false, true, true]>
// CHECK-COUNT-3: vector.transfer_read {{.*}} tensor<10xf32>, vector<4xf32>
// CHECK: arith.select %[[NEW_LANES]]
// CHECK: vector.transfer_write {{.*}} vector<1xf32>
func.func @whole_tensor(%x: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<[0, 1]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[2,5],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[2,5],f32>
  %y = torch.operator "onnx.ReduceSum"(%s, %axes)
      : (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[1,1],f32>
  return %y : !torch.vtensor<[1,1],f32>
}

// 37 columns take vectors of 8, since wider ones would overlap too much.
// CHECK-LABEL: @many_columns(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[ROWS:.+]] = arith.constant 3 : index
// CHECK: scf.for %{{.+}} = %{{.+}} to %[[ROWS]] {{.*}} -> (vector<8xf32>)
// CHECK: %[[X:.+]] = vector.transfer_read {{.*}} tensor<111xf32>, vector<8xf32>
// CHECK: arith.mulf %[[X]], %[[X]]
// CHECK-NOT: vector.shuffle
// CHECK: vector.transfer_write {{.*}} vector<8xf32>
func.func @many_columns(%x: !torch.vtensor<[3,37],f32>) -> !torch.vtensor<[1,37],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<0> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[3,37],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[3,37],f32>
  %y = torch.operator "onnx.ReduceSum"(%s, %axes)
      : (!torch.vtensor<[3,37],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[1,37],f32>
  return %y : !torch.vtensor<[1,37],f32>
}

// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// Small planes: each lane has its own, or the tiniest lie end to end.

// Four planes of 3 by 12 are transposed onto the stack. A tap in the padding reads a 37th element, of -inf.
// CHECK-LABEL: @small_planes(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[PADDING:.+]] = arith.constant 144 : index
//
// Four planes are transposed onto the stack.
// CHECK: memref.alloca() : memref<164xf32>
// CHECK-COUNT-4: vector.transfer_read {{.*}} tensor<180xf32>, vector<4xf32>
// CHECK: vector.shuffle {{.*}} [0, 4, 1, 5]
// CHECK: vector.store {{.*}} memref<164xf32>
//
// A row outside the plane starts after its 36 vectors.
// CHECK-COUNT-2: arith.select %{{.+}}, %{{.+}}, %[[PADDING]]
// CHECK-COUNT-6: vector.load {{.*}} memref<164xf32>
//
// The results are transposed back: two for each plane.
// CHECK: vector.shuffle {{.*}} [0, 4, 1, 5]
// CHECK: vector.transfer_write {{.*}} vector<2xf32>
func.func @small_planes(%x: !torch.vtensor<[1,5,3,12],f32>) -> !torch.vtensor<[1,5,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 10 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 0 : si64, 0 : si64]}
      : (!torch.vtensor<[1,5,3,12],f32>) -> !torch.vtensor<[1,5,2,1],f32>
  return %y : !torch.vtensor<[1,5,2,1],f32>
}

// The stack holds the elements themselves. Where a quick sum of squares is in doubt, loops add them at
// three scales.
// CHECK-LABEL: @small_norms(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[TINY:.+]] = arith.constant dense<4.23516474E-22>
// CHECK-DAG: %[[UP:.+]] = arith.constant dense<1.23794004E+27>
// CHECK-DAG: %[[DOWN:.+]] = arith.constant dense<8.07793567E-28>
//
// The fast path sums plain squares, and tests that each sum is finite and not tiny.
// CHECK: %[[X:.+]] = vector.load {{.*}} memref<156xf32>
// CHECK: arith.mulf %[[X]], %[[X]]
// CHECK: math.sqrt
// CHECK: arith.cmpf ogt, %{{.+}}, %[[TINY]]
// CHECK: %[[NEEDS_FALLBACK:.+]] = vector.reduction <or>
//
// The fallback also sums them scaled by 2**90 and 2**-90.
// CHECK: scf.if %[[NEEDS_FALLBACK]]
// CHECK: arith.mulf %{{.+}}, %[[UP]]
// CHECK: arith.mulf %{{.+}}, %[[DOWN]]
// CHECK: math.sqrt
func.func @small_norms(%x: !torch.vtensor<[1,4,2,17],f32>) -> !torch.vtensor<[1,4,3,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [1 : si64, 2 : si64], torch.onnx.strides = [1 : si64, 16 : si64], torch.onnx.pads = [0 : si64, 0 : si64, 1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,4,2,17],f32>) -> !torch.vtensor<[1,4,3,1],f32>
  return %y : !torch.vtensor<[1,4,3,1],f32>
}

// Whether the planes are small and many enough is decided at run time. The divisor leaves out the
// padding.
// CHECK-LABEL: @dynamic_planes(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[MOST_ELEMENTS:.+]] = arith.constant 1050 : index
// CHECK-DAG: %[[MOST_RESULTS:.+]] = arith.constant 825 : index
//
// A plane and its results must fit the stack.
// CHECK: arith.cmpi sle, %{{.+}}, %[[MOST_ELEMENTS]]
// CHECK: arith.cmpi sle, %{{.+}}, %[[MOST_RESULTS]]
// CHECK: scf.if
//
// Each lane has a plane, so all share one divisor.
// CHECK: vector.shuffle {{.*}} [0, 4, 1, 5]
// CHECK-COUNT-2: vector.load {{.*}} memref<4220xf32>
// CHECK: arith.sitofp {{.*}} i64 to f32
// CHECK: arith.divf
//
// Otherwise each lane has a window, and its own divisor.
// CHECK: vector.shuffle {{.*}} [0, 2, 4, 6]
// CHECK: %[[TAPS:.+]] = arith.sitofp {{.*}} vector<4xi32> to vector<4xf32>
// CHECK: arith.divf %{{.+}}, %[[TAPS]]
func.func @dynamic_planes(%x: !torch.vtensor<[1,?,?],f32>) -> !torch.vtensor<[1,?,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,?,?],f32>) -> !torch.vtensor<[1,?,?],f32>
  return %y : !torch.vtensor<[1,?,?],f32>
}

// One operand has an element for each result, and one for each plane.
// CHECK-LABEL: @with_operands(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[TAPS:.+]] = arith.constant dense<4.000000e+00>
//
// The prologue comes before the transpose.
// CHECK-COUNT-2: vector.transfer_read {{.*}} tensor<132xf32>, vector<4xf32>
// CHECK: tensor.extract {{.*}} tensor<4xf32>
// CHECK: arith.addf
// CHECK: arith.mulf
// CHECK: vector.shuffle {{.*}} [0, 4, 1, 5]
//
// The mean of four taps.
// CHECK-COUNT-4: vector.load {{.*}} memref<152xf32>
// CHECK: arith.divf %{{.+}}, %[[TAPS]]
//
// The epilogue comes after the transpose back.
// CHECK: vector.shuffle {{.*}} [0, 4, 1, 5]
// CHECK: tensor.extract {{.*}} tensor<4xf32>
// CHECK: arith.addf
func.func @with_operands(%x: !torch.vtensor<[1,4,33],f32>, %bias: !torch.vtensor<[1,4,1],f32>, %gain: !torch.vtensor<[4,1],f32>, %z: !torch.vtensor<[1,4,33],f32>) -> !torch.vtensor<[1,4,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %s = torch.operator "onnx.Add"(%x, %z)
      : (!torch.vtensor<[1,4,33],f32>, !torch.vtensor<[1,4,33],f32>) -> !torch.vtensor<[1,4,33],f32>
  %g = torch.operator "onnx.Mul"(%s, %gain)
      : (!torch.vtensor<[1,4,33],f32>, !torch.vtensor<[4,1],f32>) -> !torch.vtensor<[1,4,33],f32>
  %a = torch.operator "onnx.AveragePool"(%g) {torch.onnx.kernel_shape = [4 : si64], torch.onnx.strides = [30 : si64]}
      : (!torch.vtensor<[1,4,33],f32>) -> !torch.vtensor<[1,4,1],f32>
  %y = torch.operator "onnx.Add"(%a, %bias)
      : (!torch.vtensor<[1,4,1],f32>, !torch.vtensor<[1,4,1],f32>) -> !torch.vtensor<[1,4,1],f32>
  return %y : !torch.vtensor<[1,4,1],f32>
}

// Two planes of 4 fill two vectors, and their four windows one. Each plane's first tap is padding.
// CHECK-LABEL: @tiny_planes(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[INSIDE:.+]] = arith.constant dense<[false, true, false, true]>
// CHECK-DAG: %[[TAPS:.+]] = arith.constant dense<[2, 3, 2, 3]>
// CHECK: %[[A:.+]] = vector.transfer_read {{.*}} tensor<20xf32>, vector<4xf32>
// CHECK: %[[B:.+]] = vector.transfer_read {{.*}} tensor<20xf32>, vector<4xf32>
// CHECK: %[[FIRST:.+]] = vector.shuffle %[[A]], %[[B]] [0, 1, 2, 5]
// CHECK: arith.select %[[INSIDE]], %[[FIRST]]
// CHECK: vector.shuffle %[[A]], %[[B]] [0, 2, 4, 6]
// CHECK: vector.shuffle %[[A]], %[[B]] [1, 3, 5, 7]
// CHECK: arith.divf
// CHECK: vector.transfer_write {{.*}} vector<4xf32>
func.func @tiny_planes(%x: !torch.vtensor<[1,5,4],f32>) -> !torch.vtensor<[1,5,2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,5,4],f32>) -> !torch.vtensor<[1,5,2],f32>
  return %y : !torch.vtensor<[1,5,2],f32>
}

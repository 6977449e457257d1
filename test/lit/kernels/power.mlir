// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=256 | iree-opt --cse | FileCheck %s

// With a fused multiply-add, ordinary vectors get a short formula, and others the exact one.
// CHECK-LABEL: @general(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[MOST_OCTAVES:.+]] = arith.constant dense<1.260000e+02>
// CHECK-DAG: %[[NAN:.+]] = arith.constant dense<0x7FC00000>
//
// The fast formula has no select, and stands once.
// CHECK: arith.cmpf ole, %{{.+}}, %[[MOST_OCTAVES]]
// CHECK-NOT: arith.select
// CHECK: math.fma
// CHECK-NOT: arith.select
//
// It is the result if all of that is sure to be normal.
// CHECK: %[[IS_UNUSUAL:.+]] = vector.reduction <or>
// CHECK: scf.if %[[IS_UNUSUAL]]
//
// An unusual vector keeps it in its other lanes, and needs no more for zeros.
// CHECK-NOT: math.fma
// CHECK: %[[IS_LEFT:.+]] = vector.reduction <or>
//
// The exact formula needs no fma, and knows the special values.
// CHECK: scf.if %[[IS_LEFT]]
// CHECK-NOT: math.fma
// CHECK: arith.select %{{.+}}, %[[NAN]]
// CHECK-NOT: math.fma
// CHECK: vector.transfer_write
func.func @general(%x: !torch.vtensor<[32],f32>, %e: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// A constant exponent goes into the series' coefficients, and the test of range is one comparison.
// CHECK-LABEL: @constant(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[SLOPE:.+]] = arith.constant dense<3.60673761>
// CHECK: vector.transfer_read
// CHECK-NOT: arith.cmpf
// CHECK: arith.cmpi slt
//
// 2.5 / ln(2), the slope of the logarithm times the exponent.
// CHECK: math.fma %{{.+}}, %[[SLOPE]]
// CHECK: vector.reduction <or>
//
// The exact formula doesn't ask at run time whether the exponent is whole.
// CHECK-NOT: arith.fptosi
// CHECK: vector.transfer_write
func.func @constant(%x: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<2.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// A power of quarters needs no logarithm.
// CHECK-LABEL: @three_quarters(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[TWO:.+]] = arith.constant dense<2> : vector<32xi32>
//
// The fast path guesses the fourth root from the bits, and corrects it by a series.
// CHECK: arith.shrsi %{{.+}}, %[[TWO]]
// CHECK-NOT: math.sqrt
// CHECK: math.fma
//
// The fallback divides by two square roots.
// CHECK: vector.reduction <or>
// CHECK-COUNT-2: math.sqrt
// CHECK: arith.divf
func.func @three_quarters(%x: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<0.75> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// The logarithm is a constant, in two parts.
// CHECK-LABEL: @constant_base(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[LIMIT:.+]] = arith.constant dense<37.6287498>
// CHECK-DAG: %[[LOG_HEAD:.+]] = arith.constant dense<3.32192802>
// CHECK-DAG: %[[LOG_TAIL:.+]] = arith.constant dense<7.05953695E-8>
//
// 10**y is normal while |y| is below 37.6.
// CHECK: %[[SIZE:.+]] = math.absf
// CHECK: arith.cmpf olt, %[[SIZE]], %[[LIMIT]]
// CHECK: math.fma %{{.+}}, %[[LOG_HEAD]]
// CHECK: math.fma %{{.+}}, %[[LOG_TAIL]]
//
// The exact formula's logarithm is folded too.
// CHECK-NOT: arith.divf
// CHECK: vector.transfer_write
func.func @constant_base(%e: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %base = torch.vtensor.literal(dense<10.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%base, %e)
      : (!torch.vtensor<[],f32>, !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// An exponent that is one number at run time is compared with the common ones first.
// CHECK-LABEL: @one_exponent(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[TWO:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-DAG: %[[THREE:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-DAG: %[[HALF:.+]] = arith.constant 5.000000e-01 : f32
// CHECK-DAG: %[[ONE:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-DAG: %[[MINUS_ONE:.+]] = arith.constant -1.000000e+00 : f32
// CHECK-DAG: %[[MINUS_HALF:.+]] = arith.constant -5.000000e-01 : f32
// CHECK: %[[X:.+]] = vector.transfer_read
// CHECK: %[[Y:.+]] = tensor.extract
// CHECK: arith.cmpf oeq, %[[Y]], %[[TWO]]
// CHECK: arith.mulf %[[X]], %[[X]]
// CHECK: arith.cmpf oeq, %[[Y]], %[[THREE]]
// CHECK: arith.cmpf oeq, %[[Y]], %[[HALF]]
// CHECK: math.sqrt %[[X]]
// CHECK: arith.cmpf oeq, %[[Y]], %[[ONE]]
// CHECK: arith.cmpf oeq, %[[Y]], %[[MINUS_ONE]]
// CHECK: arith.divf %{{.+}}, %[[X]]
// CHECK: arith.cmpf oeq, %[[Y]], %[[MINUS_HALF]]
// CHECK: math.sqrt %[[X]]
//
// Any other takes the general formulas.
// CHECK: math.fma
// CHECK: vector.reduction <or>
func.func @one_exponent(%x: !torch.vtensor<[32],f32>, %e: !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// Exponents of 3 and of 6 bits get fewer squarings.
// CHECK-LABEL: @integers(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[THREE:.+]] = arith.constant dense<3>
// CHECK-DAG: %[[SIX:.+]] = arith.constant dense<6>
// CHECK-DAG: %[[FIFTEEN:.+]] = arith.constant dense<15>
// CHECK-DAG: %[[HIGHEST:.+]] = arith.constant dense<2147483647>
// CHECK: arith.shrsi %{{.+}}, %[[THREE]]
// CHECK-COUNT-4: arith.muli
// CHECK-NOT: arith.muli
// CHECK: arith.shrsi %{{.+}}, %[[SIX]]
// CHECK-COUNT-10: arith.muli
// CHECK-NOT: arith.muli
// CHECK: } else {
//
// Otherwise 15 bits get squarings, and the higher ones one product.
// CHECK: arith.shrsi %{{.+}}, %[[FIFTEEN]]
//
// 0 to a negative power is the type's maximum.
// CHECK: arith.select %{{.+}}, %[[HIGHEST]]
func.func @integers(%x: !torch.vtensor<[32],si32>, %e: !torch.vtensor<[32],si32>) -> !torch.vtensor<[32],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[32],si32>, !torch.vtensor<[32],si32>) -> !torch.vtensor<[32],si32>
  return %y : !torch.vtensor<[32],si32>
}

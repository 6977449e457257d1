// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// The general power is one call. The functions are checked at the end of this file.
// CHECK-LABEL: @general(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[E_T]] : tensor<4xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CALL:.+]] = func.call @onnx_lower.pow_f32(%[[IN]], %[[IN_2]]) : (f32, f32) -> f32
// CHECK-NEXT:   linalg.yield %[[CALL]] : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @general(%x: !torch.vtensor<[4],f32>, %e: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// The exponent is never narrowed, so this is the formula for float64.
// CHECK-LABEL: @wider_exponent(
// CHECK: func.call @onnx_lower.pow_f16_f64(%{{.+}}, %{{.+}}) : (f16, f64) -> f16
func.func @wider_exponent(%x: !torch.vtensor<[4],f16>, %e: !torch.vtensor<[4],f64>) -> !torch.vtensor<[4],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f16>, !torch.vtensor<[4],f64>) -> !torch.vtensor<[4],f16>
  return %y : !torch.vtensor<[4],f16>
}

// An integer exponent keeps the bits that a float would lose. 16 bits need only a rough logarithm.
// CHECK-LABEL: @integer_exponent(
// CHECK: func.call @onnx_lower.pow_f16_si64(%{{.+}}, %{{.+}}) : (f16, i64) -> f16
func.func @integer_exponent(%x: !torch.vtensor<[4],f16>, %e: !torch.vtensor<[4],si64>) -> !torch.vtensor<[4],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f16>, !torch.vtensor<[4],si64>) -> !torch.vtensor<[4],f16>
  return %y : !torch.vtensor<[4],f16>
}

// An integer base with a float exponent goes through float64, and saturates.
// CHECK-LABEL: @integer_base(
// CHECK: func.call @onnx_lower.pow_si32_f16(%{{.+}}, %{{.+}}) : (i32, f16) -> i32
func.func @integer_base(%x: !torch.vtensor<[4],si32>, %e: !torch.vtensor<[4],f16>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[4],f16>) -> !torch.vtensor<[4],si32>
  return %y : !torch.vtensor<[4],si32>
}

// Integer powers square and multiply over the exponent's 8 bits, with no loop. To a negative power
// only 1 and -1 give more than 0, and 0 gives the highest integer.
// CHECK-LABEL: @integers(
// CHECK: func.call @onnx_lower.pow_si32_si8(%{{.+}}, %{{.+}}) : (i32, i8) -> i32
func.func @integers(%x: !torch.vtensor<[4],si32>, %e: !torch.vtensor<[4],si8>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[4],si8>) -> !torch.vtensor<[4],si32>
  return %y : !torch.vtensor<[4],si32>
}

// A 32-bit base squares for 15 bits of a wider exponent. The higher bits take 3 more products.
// CHECK-LABEL: @wide_integer_exponent(
// CHECK: func.call @onnx_lower.pow_si32_ui64(%{{.+}}, %{{.+}}) : (i32, i64) -> i32
func.func @wide_integer_exponent(%x: !torch.vtensor<[4],si32>, %e: !torch.vtensor<[4],ui64>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[4],ui64>) -> !torch.vtensor<[4],si32>
  return %y : !torch.vtensor<[4],si32>
}

// A constant integer exponent past the products is an argument too.
// CHECK-LABEL: @large_constant(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<7> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : i32
// CHECK-NEXT:   %[[CALL:.+]] = func.call @onnx_lower.pow_f32_si32(%[[IN]], %[[C7]]) : (f32, i32) -> f32
// CHECK-NEXT:   linalg.yield %[[CALL]] : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @large_constant(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<7> : tensor<si32>) : !torch.vtensor<[],si32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],si32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// 2 ** (y * log2 |x|) in pairs of floats, with no branch and no library call.
// CHECK-LABEL: func.func private @onnx_lower.pow_f32(
// CHECK-SAME: %[[X:[^:]+]]: f32, %[[Y:[^:]+]]: f32
// CHECK-DAG: %[[HEAD:.+]] = arith.constant -4096 : i32
// CHECK-DAG: %[[ZERO:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-DAG: %[[ONE:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-DAG: %[[SLOPE:.+]] = arith.constant 2.88574219 : f32
// CHECK-DAG: %[[LN_2:.+]] = arith.constant 0.693147182 : f32
// CHECK-DAG: %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-DAG: %[[NAN:.+]] = arith.constant 0x7FC00000 : f32
//
// Whether y is whole, and its head of 12 bits.
// CHECK: arith.fptosi
// CHECK: arith.andi %{{.+}}, %[[HEAD]]
//
// The logarithm takes one division, and the power of two is a polynomial.
// CHECK: %[[SIZE:.+]] = math.absf %[[X]]
// CHECK-NOT: {{math\.|scf\.|arith.constant}}
// CHECK: arith.divf %[[ONE]]
// CHECK: arith.mulf %{{.+}}, %[[SLOPE]]
// CHECK-NOT: {{math\.|scf\.|arith.constant|arith.divf}}
// CHECK: arith.addf %{{.+}}, %[[LN_2]]
//
// The special values of C's pow.
// CHECK: arith.cmpf oeq, %[[SIZE]], %[[INF]]
// CHECK: %[[CHECKED:.+]] = arith.select %{{.+}}, %[[NAN]]
// CHECK: arith.cmpf oeq, %[[Y]], %[[ZERO]]
// CHECK: arith.cmpf oeq, %[[X]], %[[ONE]]
// CHECK: arith.select %{{.+}}, %[[ONE]], %[[CHECKED]]

// CHECK-LABEL: func.func private @onnx_lower.pow_f16_f64(
// CHECK: arith.extf {{.*}} f16 to f64
// CHECK-NOT: {{(:|to) f32}}
// CHECK: arith.truncf {{.*}} f64 to f16

// The sign comes from the exponent's low bit. The tail is what its head leaves of the integer.
// CHECK-LABEL: func.func private @onnx_lower.pow_f16_si64(
// CHECK-SAME: f16, %[[Y:[^:]+]]: i64
// CHECK: %[[LOW:.+]] = arith.trunci %[[Y]] : i64 to i32
// CHECK-NEXT: arith.shli %[[LOW]]
// CHECK: %[[HEAD:.+]] = arith.fptosi
// CHECK-NEXT: %[[TAIL:.+]] = arith.subi %{{.+}}, %[[HEAD]]
// CHECK-NEXT: arith.sitofp %[[TAIL]]

// CHECK-LABEL: func.func private @onnx_lower.pow_si32_f16(
// CHECK-DAG: %[[LIMIT:.+]] = arith.constant 0x41E0000000000000 : f64
// CHECK-DAG: %[[LOWEST:.+]] = arith.constant -2147483648 : i32
// CHECK-DAG: %[[HIGHEST:.+]] = arith.constant 2147483647 : i32
// CHECK: arith.sitofp {{.*}} i32 to f64
// CHECK: %[[FITS:.+]] = arith.cmpf olt, %{{.+}}, %[[LIMIT]]
// CHECK-NEXT: %[[INSIDE:.+]] = arith.select %[[FITS]]
// CHECK-NEXT: arith.fptosi %[[INSIDE]] : f64 to i32
// CHECK: arith.select %{{.+}}, %[[LOWEST]]
// CHECK: arith.select %{{.+}}, %[[HIGHEST]]

// CHECK-LABEL: func.func private @onnx_lower.pow_si32_si8(
// CHECK: %[[HIGHEST:.+]] = arith.constant 2147483647 : i32
// CHECK-NOT: {{f32|f64|scf\.}}
// CHECK-COUNT-14: arith.muli
// CHECK-NOT: arith.muli
// CHECK: math.absi
// CHECK: arith.select %{{.+}}, %[[HIGHEST]]

// CHECK-LABEL: func.func private @onnx_lower.pow_si32_ui64(
// CHECK-NOT: {{f32|f64|scf\.}}
// CHECK-COUNT-31: arith.muli
// CHECK-NOT: arith.muli
// CHECK: return

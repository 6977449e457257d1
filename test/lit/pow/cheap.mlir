// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// 42 ** ones[1,3] is the base, in the broadcast shape.
// CHECK-LABEL: @ones(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<1.000000e+00> : tensor<1x3xf32>) : !torch.vtensor<[1,3],f32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> ()>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<f32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   linalg.yield %[[IN]] : f32
// CHECK-NEXT: } -> tensor<1x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @ones(%x: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<1.0> : tensor<1x3xf32>) : !torch.vtensor<[1,3],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[],f32>, !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[1,3],f32>
  return %y : !torch.vtensor<[1,3],f32>
}

// 42 ** zeros[1,3] is 1, in the broadcast shape.
// CHECK-LABEL: @zeros(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<0.000000e+00> : tensor<1x3xf32>) : !torch.vtensor<[1,3],f32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> ()>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<f32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x3xf32>) {
// CHECK-NEXT: ^bb0(%{{.+}}: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   linalg.yield %[[C1]] : f32
// CHECK-NEXT: } -> tensor<1x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @zeros(%x: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<0.0> : tensor<1x3xf32>) : !torch.vtensor<[1,3],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[],f32>, !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[1,3],f32>
  return %y : !torch.vtensor<[1,3],f32>
}

// 4 is the highest power of float32 that products keep within 2 ULP.
// CHECK-LABEL: @fourth(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<4.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[MUL]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL_2]] : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @fourth(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<4.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// -2 is the lowest. The reciprocal comes first, since x ** 2 may overflow where x ** -2 doesn't.
// CHECK-LABEL: @inverse_square(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<-2> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[C1]], %[[IN]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[DIV]], %[[DIV]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @inverse_square(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<-2> : tensor<si32>) : !torch.vtensor<[],si32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],si32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// Past those, the general formula takes over.
// CHECK-LABEL: @fifth(
// CHECK: func.call @onnx_lower.pow_f32(
func.func @fifth(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<5.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// CHECK-LABEL: @inverse_cube(
// CHECK: func.call @onnx_lower.pow_f32(
func.func @inverse_cube(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<-3.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// In float16 more roundings are harmless, since the products are float32.
// CHECK-LABEL: @fifth_of_float16(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<5.000000e+00> : tensor<f16>) : !torch.vtensor<[],f16>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xf16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<4xf16>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xf16>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f16, %{{.+}}: f16):
// CHECK-NEXT:   %[[EXT:.+]] = arith.extf %[[IN]] : f16 to f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[EXT]], %[[EXT]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[MUL]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[MUL_2]], %[[EXT]] : f32
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.truncf %[[MUL]] : f32 to f16
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : f16
// CHECK-NEXT: } -> tensor<4xf16>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @fifth_of_float16(%x: !torch.vtensor<[4],f16>) -> !torch.vtensor<[4],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<5.0> : tensor<f16>) : !torch.vtensor<[],f16>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f16>, !torch.vtensor<[],f16>) -> !torch.vtensor<[4],f16>
  return %y : !torch.vtensor<[4],f16>
}

// Integer products wrap.
// CHECK-LABEL: @integer_cube(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xi32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<4xi32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i32, %{{.+}}: i32):
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[IN]], %[[IN]] : i32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[IN]] : i32
// CHECK-NEXT:   linalg.yield %[[MUL_2]] : i32
// CHECK-NEXT: } -> tensor<4xi32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @integer_cube(%x: !torch.vtensor<[4],si32>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[],si64>) -> !torch.vtensor<[4],si32>
  return %y : !torch.vtensor<[4],si32>
}

// A square root, mended for -inf and -0.
// CHECK-LABEL: @half(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[NEG_INF]] : f32
// CHECK-NEXT:   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[IN]], %[[C0]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[IN]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ_2]], %[[C0]], %[[SQRT]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OEQ]], %[[INF]], %[[SELECT]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT_2]] : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @half(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// The reciprocal of two roots.
// CHECK-LABEL: @minus_a_quarter(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<-2.500000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[NEG_INF]] : f32
// CHECK-NEXT:   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[IN]], %[[C0]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[IN]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ_2]], %[[C0]], %[[SQRT]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OEQ]], %[[INF]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[C1]], %[[SQRT]] : f32
// CHECK-NEXT:   linalg.yield %[[DIV]] : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @minus_a_quarter(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<-0.25> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// x ** 0.25 / x, but for the limits 0 and inf.
// CHECK-LABEL: @minus_three_quarters(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<-7.500000e-01> : tensor<f64>) : !torch.vtensor<[],f64>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xf64>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<4xf64>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xf64>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f64, %{{.+}}: f64):
// CHECK-NEXT:   %[[NEG_INF:.+]] = arith.constant 0xFFF0000000000000 : f64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f64
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7FF0000000000000 : f64
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f64
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[NEG_INF]] : f64
// CHECK-NEXT:   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[IN]], %[[C0]] : f64
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[IN]] : f64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ_2]], %[[C0]], %[[SQRT]] : f64
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OEQ]], %[[INF]], %[[SELECT]] : f64
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[SELECT_2]] : f64
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[SQRT]], %[[C0]] : f64
// CHECK-NEXT:   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[SQRT]], %[[INF]] : f64
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[IS_OEQ_2]] : i1
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[C1]], %[[SQRT]] : f64
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divf %[[SQRT]], %[[IN]] : f64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR]], %[[DIV]], %[[DIV_2]] : f64
// CHECK-NEXT:   linalg.yield %[[SELECT]] : f64
// CHECK-NEXT: } -> tensor<4xf64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @minus_three_quarters(%x: !torch.vtensor<[4],f64>) -> !torch.vtensor<[4],f64>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<-0.75> : tensor<f64>) : !torch.vtensor<[],f64>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f64>, !torch.vtensor<[],f64>) -> !torch.vtensor<[4],f64>
  return %y : !torch.vtensor<[4],f64>
}

// Up to an exponent of 0.5 no result leaves the range, and a rough logarithm will do.
// CHECK-LABEL: @small_exponent(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<3.750000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 3.750000e-01 : f32
// CHECK-NEXT:   %[[CALL:.+]] = func.call @onnx_lower.pow_f32_small(%[[IN]], %[[CST]]) : (f32, f32) -> f32
// CHECK-NEXT:   linalg.yield %[[CALL]] : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @small_exponent(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<0.375> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

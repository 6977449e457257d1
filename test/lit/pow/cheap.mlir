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
// CHECK: arith.bitcast
func.func @fifth(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<5.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// CHECK-LABEL: @inverse_cube(
// CHECK: arith.bitcast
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
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[NEG_INF]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[IN]], %[[C0]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[IN]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ_2]], %[[C0]], %[[SQRT]] : f32
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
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
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[NEG_INF]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[IN]], %[[C0]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[IN]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ_2]], %[[C0]], %[[SQRT]] : f32
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OEQ]], %[[INF]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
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
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[NEG_INF]] : f64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f64
// CHECK-NEXT:   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[IN]], %[[C0]] : f64
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[IN]] : f64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ_2]], %[[C0]], %[[SQRT]] : f64
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7FF0000000000000 : f64
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OEQ]], %[[INF]], %[[SELECT]] : f64
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[SELECT_2]] : f64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f64
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[SQRT]], %[[C0]] : f64
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7FF0000000000000 : f64
// CHECK-NEXT:   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[SQRT]], %[[INF]] : f64
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[IS_OEQ_2]] : i1
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f64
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
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 2.14748352E+9 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[CST]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 2.14748352E+9 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[CST]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant -2.14748352E+9 : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant -2.14748352E+9 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SELECT]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.fptosi %[[SELECT_2]] : f32 to i32
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i32 to f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[CAST_2]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHL:.+]] = arith.shli %[[CAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[SHL]], %[[C0]] : i32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[SELECT_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[MINUS_4096:.+]] = arith.constant -4096 : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST]], %[[MINUS_4096]] : i32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[SELECT_2]], %[[BITCAST]] : f32
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[CST]], %[[CST]] : f32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[IN]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant -2147483648 : i32
// CHECK-NEXT:   %[[IS_SGT:.+]] = arith.cmpi sgt, %[[BITCAST_2]], %[[CST_2]] : i32
// CHECK-NEXT:   %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:   %[[BITCAST_3:.+]] = arith.bitcast %[[NEG_INF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_2]], %[[BITCAST_3]] : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGT]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IS_OEQ]], %[[TRUE]] : i1
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_UNE]], %[[AND_2]] : i1
// CHECK-NEXT:   %[[ABSF:.+]] = math.absf %[[IN]] : f32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[BITCAST_2]] : i32 to f32
// CHECK-NEXT:   %[[BITCAST_3:.+]] = arith.bitcast %[[CAST]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 1249902592 : i32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[BITCAST_3]], %[[CST_2]] : i32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 8388608 : i32
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_2]], %[[CST_2]] : i32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[SUB_2]], %[[BITCAST_2]] : i32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 1060439283 : i32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SELECT_2]], %[[CST_2]] : i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrsi %[[SUB_2]], %[[C23]] : i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : i32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SELECT_2]], %[[SHL]] : i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[SUB_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[SHR]] : i32 to f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subf %[[BITCAST_2]], %[[C1]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[BITCAST_2]], %[[C1]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[SUB_2]], %[[ADD]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[DIV]], %[[DIV]] : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 0.43296665 : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[CST_2]], %[[MUL]] : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 0.576667726 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 0.961799263 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 2.885390e+00 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[DIV]], %[[ADD]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[BITCAST]], %[[CAST]] : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[SUB]], %[[CAST]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[BITCAST]], %[[SUB]] : f32
// CHECK-NEXT:   %[[MUL_4:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[MUL_4]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[MUL_2]], %[[ADD]] : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 0x4B400000 : f32
// CHECK-NEXT:   %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 1262485504 : i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[CST_2]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[SUB]] : i32 to f32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subf %[[MUL_2]], %[[CAST]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[SUB_2]], %[[ADD]] : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 1.54614478E-4 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CST_2]], %[[ADD_2]] : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 0.00133908668 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 0.00961805693 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 0.0555035695 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 0.240226507 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 0.693147182 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD_2]], %[[ADD]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHL:.+]] = arith.shli %[[SUB]], %[[C23]] : i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[BITCAST]], %[[SHL]] : i32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST_2]], %[[C0]] : i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[CST]], %[[C0]] : f32
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IS_EQ]], %[[IS_OGT]] : i1
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[XOR]], %[[INF]], %[[C0]] : f32
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ABSF]], %[[INF]] : f32
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[IS_EQ]], %[[IS_OEQ]] : i1
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[OR_2]], %[[SELECT_2]], %[[BITCAST]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[SELECT_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[IN]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST_2]], %[[SELECT]] : i32
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[BITCAST]], %[[AND]] : i32
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[OR_3:.+]] = arith.ori %[[OR]], %[[IS_UNE]] : i1
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[OR_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[NAN:.+]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR_3]], %[[NAN]], %[[BITCAST]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[CST]], %[[C0]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[IN]], %[[C1]] : f32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[IS_OEQ_2]] : i1
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[OR]], %[[C1]], %[[SELECT]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT_2]] : f32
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

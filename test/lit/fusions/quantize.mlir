// RUN: onnx-lower-opt %s --plain --explain-fusion --verify-diagnostics | torch-mlir-opt --mlir-print-local-scope | FileCheck %s --implicit-check-not=torch.operator

// The remarks say what each node took in. Every node that stays has a line of its own here.

// With one scale on both sides, no float is left.
// CHECK-LABEL: @max_of_bytes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x9xi8>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x9xi8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x9xi8>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %{{.+}}: i8):
// CHECK-NEXT:   %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IN]], %[[MINUS_128]] : i8
// CHECK-NEXT:   linalg.yield %[[XOR]] : i8
// CHECK-NEXT: } -> tensor<1x2x9xi8>
// CHECK-NEXT: %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xi8>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[MINUS_128]] : i8) outs(%[[EMPTY]] : tensor<1x2x8xi8>) -> tensor<1x2x8xi8>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xi8>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[MAPPED]], %[[WINDOW]] : tensor<1x2x9xi8>, tensor<2xi8>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x8xi8>) -> tensor<1x2x8xi8>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xi8>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x8xi8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x8xi8>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %{{.+}}: i8):
// CHECK-NEXT:   %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IN]], %[[MINUS_128]] : i8
// CHECK-NEXT:   linalg.yield %[[XOR]] : i8
// CHECK-NEXT: } -> tensor<1x2x8xi8>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @max_of_bytes(%x: !torch.vtensor<[1,2,9],ui8>) -> !torch.vtensor<[1,2,8],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %s = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %z = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %a = torch.operator "onnx.DequantizeLinear"(%x, %s, %z)
      : (!torch.vtensor<[1,2,9],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.DequantizeLinear}}
  // expected-remark @below {{took in onnx.QuantizeLinear}}
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.QuantizeLinear"(%b, %s, %z)
      : (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,8],ui8>
  return %y : !torch.vtensor<[1,2,8],ui8>
}

// CHECK-LABEL: @sum_of_integers(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x9xi16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x9xi8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x9xi16>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %{{.+}}: i16):
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : i16
// CHECK-NEXT:   %[[EXT:.+]] = arith.extui %[[IN]] : i8 to i16
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[EXT]], %[[C3]] : i16
// CHECK-NEXT:   linalg.yield %[[SUB]] : i16
// CHECK-NEXT: } -> tensor<1x2x9xi16>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : i16
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xi16>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : i16) outs(%[[EMPTY]] : tensor<1x2x8xi16>) -> tensor<1x2x8xi16>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xi16>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[MAPPED]], %[[WINDOW]] : tensor<1x2x9xi16>, tensor<2xi16>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x8xi16>) -> tensor<1x2x8xi16>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x8xi16>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x8xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i16, %{{.+}}: f32):
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[IN]] : i16 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL_2]] : f32
// CHECK-NEXT: } -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @sum_of_integers(%x: !torch.vtensor<[1,2,9],ui8>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %s = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %z = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %a = torch.operator "onnx.DequantizeLinear"(%x, %s, %z)
      : (!torch.vtensor<[1,2,9],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.DequantizeLinear}}
  %y = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// The largest byte is the smallest value, so the floats are compared.
// CHECK-LABEL: @negative_scale(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<-5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x9xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x9xi8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x9xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %{{.+}}: f32):
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -5.000000e-01 : f32
// CHECK-NEXT:   %[[EXT:.+]] = arith.extui %[[IN]] : i8 to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[EXT]], %[[C3]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[SUB]] : i32 to f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST]], %[[CST]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<1x2x9xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[MAPPED]], %[[WINDOW]] : tensor<1x2x9xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @negative_scale(%x: !torch.vtensor<[1,2,9],ui8>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %s = torch.vtensor.literal(dense<-0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %z = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %a = torch.operator "onnx.DequantizeLinear"(%x, %s, %z)
      : (!torch.vtensor<[1,2,9],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.DequantizeLinear}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// Its sign is unknown.
// CHECK-LABEL: @run_time_scale(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[S:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[S_T:.+]] = torch_c.to_builtin_tensor %[[S]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x9xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[S_T]] : tensor<1x2x9xi8>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x9xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[EXT:.+]] = arith.extui %[[IN]] : i8 to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[EXT]], %[[C0]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[SUB]] : i32 to f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<1x2x9xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[MAPPED]], %[[WINDOW]] : tensor<1x2x9xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @run_time_scale(%x: !torch.vtensor<[1,2,9],ui8>, %s: !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.DequantizeLinear"(%x, %s)
      : (!torch.vtensor<[1,2,9],ui8>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.DequantizeLinear}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @blocks(
// CHECK: torch.operator "onnx.DequantizeLinear"
func.func @blocks(%x: !torch.vtensor<[1,2,8],ui8>, %s: !torch.vtensor<[1,2,2],f32>) -> !torch.vtensor<[1,2,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.DequantizeLinear"(%x, %s) {torch.onnx.axis = 2 : si64, torch.onnx.block_size = 4 : si64}
      : (!torch.vtensor<[1,2,8],ui8>, !torch.vtensor<[1,2,2],f32>) -> !torch.vtensor<[1,2,8],f32>
  // expected-remark @below {{did not take in onnx.DequantizeLinear: it has a scale for each block}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,7],f32>
  return %y : !torch.vtensor<[1,2,7],f32>
}

// CHECK-LABEL: @int32(
// CHECK: torch.operator "onnx.DequantizeLinear"
func.func @int32(%x: !torch.vtensor<[1,2,9],si32>, %s: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.DequantizeLinear"(%x, %s)
      : (!torch.vtensor<[1,2,9],si32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{did not take in onnx.DequantizeLinear: it is fused only between float32 and integers of 8 or 16 bits}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @scalar_operand(
// CHECK: torch.operator "onnx.DequantizeLinear"
func.func @scalar_operand(%x: !torch.vtensor<[1,2,9],f32>, %q: !torch.vtensor<[],ui8>, %s: !torch.vtensor<[1],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %g = torch.operator "onnx.DequantizeLinear"(%q, %s)
      : (!torch.vtensor<[],ui8>, !torch.vtensor<[1],f32>) -> !torch.vtensor<[],f32>
  // expected-remark @below {{took in onnx.Mul}}
  // expected-remark @below {{did not take in onnx.DequantizeLinear}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Mul"(%a, %g)
      : (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// With two scales, the largest byte is dequantized and quantized again: (x - 3) * 0.5 / 0.25 + 7.
// CHECK-LABEL: @requantized(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<5.000000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<2.500000e-01> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<7> : tensor<ui8>) : !torch.vtensor<[],ui8>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x9xi8>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x9xi8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x9xi8>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %{{.+}}: i8):
// CHECK-NEXT:   %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IN]], %[[MINUS_128]] : i8
// CHECK-NEXT:   linalg.yield %[[XOR]] : i8
// CHECK-NEXT: } -> tensor<1x2x9xi8>
// CHECK-NEXT: %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xi8>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[MINUS_128]] : i8) outs(%[[EMPTY]] : tensor<1x2x8xi8>) -> tensor<1x2x8xi8>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xi8>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[MAPPED]], %[[WINDOW]] : tensor<1x2x9xi8>, tensor<2xi8>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x8xi8>) -> tensor<1x2x8xi8>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xi8>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x8xi8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x8xi8>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %{{.+}}: i8):
// CHECK-NEXT:   %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 2.500000e-01 : f32
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : i32
// CHECK-NEXT:   %[[MINUS_7:.+]] = arith.constant -7.000000e+00 : f32
// CHECK-NEXT:   %[[CST_3:.+]] = arith.constant 2.480000e+02 : f32
// CHECK-NEXT:   %[[CST_4:.+]] = arith.constant 0x4B400000 : f32
// CHECK-NEXT:   %[[CST_5:.+]] = arith.constant 1262485504 : i32
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IN]], %[[MINUS_128]] : i8
// CHECK-NEXT:   %[[EXT:.+]] = arith.extui %[[XOR]] : i8 to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[EXT]], %[[C3]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[SUB]] : i32 to f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CAST]], %[[CST]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[MUL]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[DIV]], %[[MINUS_7]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[DIV]], %[[MINUS_7]] : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[SELECT]], %[[CST_3]] : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[SELECT]], %[[CST_3]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[SELECT_2]], %[[CST_4]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[CST_5]] : i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB]], %[[C7]] : i32
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.trunci %[[ADD]] : i32 to i8
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : i8
// CHECK-NEXT: } -> tensor<1x2x8xi8>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @requantized(%x: !torch.vtensor<[1,2,9],ui8>) -> !torch.vtensor<[1,2,8],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %xs = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %xz = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %ys = torch.vtensor.literal(dense<0.25> : tensor<f32>) : !torch.vtensor<[],f32>
  %yz = torch.vtensor.literal(dense<7> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %a = torch.operator "onnx.DequantizeLinear"(%x, %xs, %xz)
      : (!torch.vtensor<[1,2,9],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.DequantizeLinear}}
  // expected-remark @below {{took in onnx.QuantizeLinear}}
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.QuantizeLinear"(%b, %ys, %yz)
      : (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,8],ui8>
  return %y : !torch.vtensor<[1,2,8],ui8>
}

// RUN: onnx-lower-opt %s --explain-fusion --verify-diagnostics | torch-mlir-opt --mlir-print-local-scope | FileCheck %s
// RUN: onnx-lower-opt %s --explain-fusion --plain 2>&1 | FileCheck %s --check-prefix=PLAIN --implicit-check-not=arith.select --implicit-check-not="got the guard"

// These guards change a formula, each with a select. After each hazard come near misses, which get
// none. --plain gives none at all.
// PLAIN: linalg.pooling_ncw_max

// clamped-nan: a NaN that goes into a Clip beside the pool is put back after it.
// CHECK-LABEL: @clip_that_stays(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[W:[^:]+]]: {{[^%]*}}%[[LOW:[^:]+]]:
// CHECK-NEXT: %[[OPERATOR:.+]] = torch.operator "onnx.Conv"(%[[X]], %[[W]]) : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[2,2,1],f32>) -> !torch.vtensor<[1,2,9],f32> 
// CHECK-NEXT: %[[OPERATOR_2:.+]] = torch.operator "onnx.Clip"(%[[OPERATOR]], %[[LOW]]) : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,9],f32> 
// CHECK-NEXT: %[[OPERATOR_T:.+]] = torch_c.to_builtin_tensor %[[OPERATOR]]
// CHECK-NEXT: %[[OPERATOR_2_T:.+]] = torch_c.to_builtin_tensor %[[OPERATOR_2]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x9xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[OPERATOR_T]], %[[OPERATOR_2_T]] : tensor<1x2x9xf32>, tensor<1x2x9xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x9xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_UNE]], %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT]] : f32
// CHECK-NEXT: } -> tensor<1x2x9xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: %[[RESULT_T:.+]] = torch_c.to_builtin_tensor %[[RESULT]]
// CHECK-NEXT: %[[CST:.+]] = arith.constant dense<[1, 2, 9]> : tensor<3xi64>
// CHECK-NEXT: %[[RESHAPE:.+]] = tensor.reshape %[[RESULT_T]](%[[CST]]) : (tensor<1x2x9xf32>, tensor<3xi64>) -> tensor<1x2x9xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[RESHAPE]], %[[WINDOW]] : tensor<1x2x9xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @clip_that_stays(%x: !torch.vtensor<[1,2,9],f32>, %w: !torch.vtensor<[2,2,1],f32>, %low: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Conv"(%x, %w)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[2,2,1],f32>) -> !torch.vtensor<[1,2,9],f32>
  %b = torch.operator "onnx.Clip"(%a, %low)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{did not take in onnx.Clip}}
  // expected-remark @below {{got the guard clamped-nan}}
  // expected-remark @below {{got the guard fusion-barrier}}
  %y = torch.operator "onnx.MaxPool"(%b) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// Integers have no NaN.
// CHECK-LABEL: @clip_of_integers(
// CHECK-NOT: arith.select
func.func @clip_of_integers(%x: !torch.vtensor<[1,2,9],si8>, %low: !torch.vtensor<[],si8>) -> (!torch.vtensor<[1,2,8],si8>, !torch.vtensor<[1,2,9],si8>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %b = torch.operator "onnx.Clip"(%x, %low)
      : (!torch.vtensor<[1,2,9],si8>, !torch.vtensor<[],si8>) -> !torch.vtensor<[1,2,9],si8>
  // expected-remark @below {{did not take in onnx.Clip}}
  // expected-remark @below {{got the guard fusion-barrier}}
  %y = torch.operator "onnx.MaxPool"(%b) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],si8>) -> !torch.vtensor<[1,2,8],si8>
  return %y, %b : !torch.vtensor<[1,2,8],si8>, !torch.vtensor<[1,2,9],si8>
}

// dropped-nan: one window of 2 * 4 taps could fill a subgroup of 8, so its step uses the total twice.
// CHECK-LABEL: @fills_a_subgroup(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2xf32>) -> tensor<1x2xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>,
// CHECK-SAME:     affine_map<(d0, d1, d2, d3) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x2x4xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC]], %[[ACC]] : f32
// CHECK-NEXT:   %[[MAX:.+]] = arith.maximumf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_UNE]], %[[ACC]], %[[MAX]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT]] : f32
// CHECK-NEXT: } -> tensor<1x2xf32>
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[REDUCED]] {{\[\[}}0], [1, 2, 3]] output_shape [1, 2, 1, 1] : tensor<1x2xf32> into tensor<1x2x1x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @fills_a_subgroup(%x: !torch.vtensor<[1,2,2,4],f32>) -> !torch.vtensor<[1,2,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard dropped-nan}}
  %y = torch.operator "onnx.GlobalMaxPool"(%x)
      : (!torch.vtensor<[1,2,2,4],f32>) -> !torch.vtensor<[1,2,1,1],f32>
  return %y : !torch.vtensor<[1,2,1,1],f32>
}

// CHECK-LABEL: @twelve_taps(
// CHECK-NOT: arith.select
func.func @twelve_taps(%x: !torch.vtensor<[1,2,3,4],f32>) -> !torch.vtensor<[1,2,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  %y = torch.operator "onnx.GlobalMaxPool"(%x)
      : (!torch.vtensor<[1,2,3,4],f32>) -> !torch.vtensor<[1,2,1,1],f32>
  return %y : !torch.vtensor<[1,2,1,1],f32>
}

// CHECK-LABEL: @two_windows(
// CHECK-NOT: arith.select
func.func @two_windows(%x: !torch.vtensor<[1,2,2,5],f32>) -> !torch.vtensor<[1,2,1,2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 4 : si64]}
      : (!torch.vtensor<[1,2,2,5],f32>) -> !torch.vtensor<[1,2,1,2],f32>
  return %y : !torch.vtensor<[1,2,1,2],f32>
}

// skipped-cast: the rounding to bfloat16 is done on the bits, to the nearest even upper half.
// CHECK-LABEL: @through_bfloat16(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x9xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x8xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x8xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C32767:.+]] = arith.constant 32767 : i32
// CHECK-NEXT:   %[[C16:.+]] = arith.constant 16 : i32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : i32
// CHECK-NEXT:   %[[MINUS_65536:.+]] = arith.constant -65536 : i32
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[IN]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[BITCAST]], %[[C32767]] : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrsi %[[BITCAST]], %[[C16]] : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SHR]], %[[C1]] : i32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[AND]] : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[ADD_2]], %[[MINUS_65536]] : i32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_UNE]], %[[IN]], %[[BITCAST]] : f32
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.truncf %[[SELECT]] : f32 to bf16
// CHECK-NEXT:   %[[EXT:.+]] = arith.extf %[[TRUNC]] : bf16 to f32
// CHECK-NEXT:   linalg.yield %[[EXT]] : f32
// CHECK-NEXT: } -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @through_bfloat16(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in onnx.Cast}}
  // expected-remark @below {{took in onnx.Cast}}
  // expected-remark @below {{got the guard skipped-cast}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %b = torch.operator "onnx.Cast"(%a) {torch.onnx.to = 16 : si64}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],bf16>
  %y = torch.operator "onnx.Cast"(%b) {torch.onnx.to = 1 : si64}
      : (!torch.vtensor<[1,2,8],bf16>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @through_float16(
// CHECK-NOT: arith.select
func.func @through_float16(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in onnx.Cast}}
  // expected-remark @below {{took in onnx.Cast}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %b = torch.operator "onnx.Cast"(%a) {torch.onnx.to = 10 : si64}
      : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f16>
  %y = torch.operator "onnx.Cast"(%b) {torch.onnx.to = 1 : si64}
      : (!torch.vtensor<[1,2,8],f16>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// two-values: the product is returned and also added to, which a fused multiply-add would round otherwise.
// CHECK-LABEL: @product_with_two_readers(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[Z:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[Z_T:.+]] = torch_c.to_builtin_tensor %[[Z]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x2x9xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xf32>
// CHECK-NEXT: %[[EMPTY_2:.+]] = tensor.empty() : tensor<1x2x8xf32>
// CHECK-NEXT: %[[MAPPED:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]], %[[Z_T]] : tensor<1x2x8xf32>, tensor<8xf32>)
// CHECK-SAME:     outs(%[[EMPTY]], %[[EMPTY_2]] : tensor<1x2x8xf32>, tensor<1x2x8xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[NAN:.+]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[MUL]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST]], %[[CST]] : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[CST]] : i32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[NAN]], %[[MUL]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[SELECT]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT]], %[[ADD]] : f32, f32
// CHECK-NEXT: } -> (tensor<1x2x8xf32>, tensor<1x2x8xf32>)
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]#0
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]#1
// CHECK-NEXT: return %[[RESULT]], %[[RESULT_2]]
func.func @product_with_two_readers(%x: !torch.vtensor<[1,2,9],f32>, %z: !torch.vtensor<[8],f32>) -> (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in onnx.Mul}}
  // expected-remark @below {{took in onnx.Add}}
  // expected-remark @below {{got the guard two-values}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %b = torch.operator "onnx.Mul"(%a, %z)
      : (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[8],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Add"(%b, %z)
      : (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %b, %y : !torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @product_with_one_reader(
// CHECK-NOT: arith.select
func.func @product_with_one_reader(%x: !torch.vtensor<[1,2,9],f32>, %z: !torch.vtensor<[8],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in onnx.Mul}}
  // expected-remark @below {{took in onnx.Add}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %b = torch.operator "onnx.Mul"(%a, %z)
      : (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[8],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Add"(%b, %z)
      : (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// dropped-nan: past 65,536 elements the maximum is one of integers, in which NaN is the largest.
// CHECK-LABEL: @many_for_one_lane(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x65544xi32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x1x65544xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x65544xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: i32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[IN]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrsi %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SHR]], %[[CST]] : i32
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[BITCAST]], %[[AND]] : i32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_UNE]], %[[CST]], %[[XOR]] : i32
// CHECK-NEXT:   linalg.yield %[[SELECT]] : i32
// CHECK-NEXT: } -> tensor<1x1x65544xi32>
// CHECK-NEXT: %[[CST:.+]] = arith.constant -2147483648 : i32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1xi32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[CST]] : i32) outs(%[[EMPTY]] : tensor<1x1xi32>) -> tensor<1x1xi32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[MAPPED]] : tensor<1x1x65544xi32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i32, %[[ACC:.+]]: i32):
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[ACC]], %[[IN]] : i32
// CHECK-NEXT:   linalg.yield %[[MAX]] : i32
// CHECK-NEXT: } -> tensor<1x1xi32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x1xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (0, 0)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<1x1xi32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x1x1xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -2139095041 : i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[IN]], %[[CST]] : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrsi %[[MAX]], %[[C31]] : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SHR]], %[[CST_2]] : i32
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[MAX]], %[[AND]] : i32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[XOR]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   linalg.yield %[[BITCAST]] : f32
// CHECK-NEXT: } -> tensor<1x1x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @many_for_one_lane(%x: !torch.vtensor<[1,1,65544],f32>) -> !torch.vtensor<[1,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in no neighbour}}
  // expected-remark @below {{got the guard dropped-nan}}
  %y = torch.operator "onnx.GlobalMaxPool"(%x)
      : (!torch.vtensor<[1,1,65544],f32>) -> !torch.vtensor<[1,1,1],f32>
  return %y : !torch.vtensor<[1,1,1],f32>
}

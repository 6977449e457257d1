// RUN: onnx-lower-opt %s --plain --explain-fusion --verify-diagnostics | torch-mlir-opt --mlir-print-local-scope | FileCheck %s --implicit-check-not=torch.operator

// The remarks say what each node took in. Every node that stays has a line of its own here.

// CHECK-LABEL: @before_and_after(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[G:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[G_T:.+]] = torch_c.to_builtin_tensor %[[G]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x9xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d1, 0)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[G_T]] : tensor<1x2x9xf32>, tensor<2x1xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x9xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL]] : f32
// CHECK-NEXT: } -> tensor<1x2x9xf32>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[MAPPED]], %[[WINDOW]] : tensor<1x2x9xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x8xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x8xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C2]] : f32
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[DIV]] : f32
// CHECK-NEXT:   linalg.yield %[[SQRT]] : f32
// CHECK-NEXT: } -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @before_and_after(%x: !torch.vtensor<[1,2,9],f32>, %g: !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Mul"(%x, %g)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.Mul}}
  // expected-remark @below {{took in onnx.Sqrt}}
  %b = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Sqrt"(%b) : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @cast_rounds(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x9xf16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<1x2x9xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x9xf16>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f16):
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.truncf %[[IN]] : f32 to f16
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : f16
// CHECK-NEXT: } -> tensor<1x2x9xf16>
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[C0]] : f32) outs(%[[EMPTY]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf16>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_sum {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[MAPPED]], %[[WINDOW]] : tensor<1x2x9xf16>, tensor<2xf16>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x2x8xf16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<1x2x8xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x8xf16>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f16):
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[IN]], %[[C2]] : f32
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.truncf %[[DIV]] : f32 to f16
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : f16
// CHECK-NEXT: } -> tensor<1x2x8xf16>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @cast_rounds(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Cast"(%x) {torch.onnx.to = 10 : si64}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f16>
  // expected-remark @below {{took in onnx.Cast}}
  %y = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f16>) -> !torch.vtensor<[1,2,8],f16>
  return %y : !torch.vtensor<[1,2,8],f16>
}

// CHECK-LABEL: @batch_normalization(
func.func @batch_normalization(%x: !torch.vtensor<[1,2,9],f32>, %v: !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.BatchNormalization"(%x, %v, %v, %v, %v)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.BatchNormalization}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @training(
// CHECK: torch.operator "onnx.BatchNormalization"
func.func @training(%x: !torch.vtensor<[1,2,9],f32>, %v: !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.BatchNormalization"(%x, %v, %v, %v, %v) {torch.onnx.training_mode = 1 : si64}
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{did not take in onnx.BatchNormalization: it may be training}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// A pool that keeps the size is known to fit its own input.
// CHECK-LABEL: @same_dynamic_size(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x2x?xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %[[X_T]] low[0, 0, 1] high[0, 0, 1] {
// CHECK-NEXT: ^bb0(%{{.+}}: index, %{{.+}}: index, %{{.+}}: index):
// CHECK-NEXT:   tensor.yield %[[NEG_INF]] : f32
// CHECK-NEXT: } : tensor<1x2x?xf32> to tensor<1x2x?xf32>
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]]) : tensor<1x2x?xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x2x?xf32>) -> tensor<1x2x?xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[PADDED]], %[[WINDOW]] : tensor<1x2x?xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x2x?xf32>) -> tensor<1x2x?xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]]) : tensor<1x2x?xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]], %[[X_T]] : tensor<1x2x?xf32>, tensor<1x2x?xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<1x2x?xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[SUB]] : f32
// CHECK-NEXT: } -> tensor<1x2x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @same_dynamic_size(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in onnx.Sub}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  %y = torch.operator "onnx.Sub"(%a, %x)
      : (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %y : !torch.vtensor<[1,2,?],f32>
}

// CHECK-LABEL: @other_dynamic_size(
// CHECK: torch.operator "onnx.Sub"
func.func @other_dynamic_size(%x: !torch.vtensor<[1,2,?],f32>, %z: !torch.vtensor<[?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{did not take in onnx.Sub: a dynamic size of one of its inputs may turn out to be 1}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  %y = torch.operator "onnx.Sub"(%a, %z)
      : (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %y : !torch.vtensor<[1,2,?],f32>
}

// As in a squeeze-and-excitation block.
// CHECK-LABEL: @result_is_broadcast(
// CHECK: torch.operator "onnx.Mul"
func.func @result_is_broadcast(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{did not take in onnx.Mul: it broadcasts the group's result to a larger one}}
  %a = torch.operator "onnx.GlobalAveragePool"(%x) : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,1],f32>
  %y = torch.operator "onnx.Mul"(%a, %x)
      : (!torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  return %y : !torch.vtensor<[1,2,9],f32>
}

// CHECK-LABEL: @operand_is_broadcast(
// CHECK: torch.operator "onnx.Sqrt"
func.func @operand_is_broadcast(%x: !torch.vtensor<[1,2,9],f32>, %g: !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Sqrt"(%g) : (!torch.vtensor<[2,1],f32>) -> !torch.vtensor<[2,1],f32>
  %b = torch.operator "onnx.Mul"(%x, %a)
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{took in onnx.Mul}}
  // expected-remark @below {{did not take in onnx.Sqrt: its result is broadcast, so it would be computed many times}}
  %y = torch.operator "onnx.MaxPool"(%b) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @needed_in_between(
// CHECK: torch.operator "onnx.Sin"
// CHECK: torch.operator "onnx.Add"
func.func @needed_in_between(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{did not take in onnx.Add: another op needs one of the group's results before it}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %b = torch.operator "onnx.Sin"(%a) : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Add"(%a, %b)
      : (!torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @reads_bools(
// CHECK: torch.operator "onnx.Where"
func.func @reads_bools(%x: !torch.vtensor<[1,2,9],f32>, %c: !torch.vtensor<[9],i1>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Where"(%c, %x, %x)
      : (!torch.vtensor<[9],i1>, !torch.vtensor<[1,2,9],f32>, !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{did not take in onnx.Where: it reads a tensor of bools}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// CHECK-LABEL: @integer_division(
// CHECK: torch.operator "onnx.Div"
func.func @integer_division(%x: !torch.vtensor<[1,2,9],si8>) -> !torch.vtensor<[1,2,8],si8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Div"(%x, %x)
      : (!torch.vtensor<[1,2,9],si8>, !torch.vtensor<[1,2,9],si8>) -> !torch.vtensor<[1,2,9],si8>
  // expected-remark @below {{did not take in onnx.Div: it is fused only on floats}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],si8>) -> !torch.vtensor<[1,2,8],si8>
  return %y : !torch.vtensor<[1,2,8],si8>
}

// CHECK-LABEL: @old_broadcast(
// CHECK: torch.operator "onnx.Add"
func.func @old_broadcast(%x: !torch.vtensor<[1,2,9],f32>, %z: !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 6 : si64} {
  %a = torch.operator "onnx.Add"(%x, %z) {torch.onnx.broadcast = 1 : si64, torch.onnx.axis = 1 : si64}
      : (!torch.vtensor<[1,2,9],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{did not take in onnx.Add: it broadcasts by the rules of an opset below 7}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

// They are not ours to refuse.
// CHECK-LABEL: @invalid_neighbours(
// CHECK: torch.operator "onnx.BatchNormalization"
// CHECK: torch.operator "onnx.Add"
func.func @invalid_neighbours(%x: !torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.BatchNormalization"(%x) : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,9],f32>
  // expected-remark @below {{did not take in onnx.BatchNormalization: input 1 is missing}}
  // expected-remark @below {{did not take in onnx.Add: it can't have 1 inputs}}
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,2,9],f32>) -> !torch.vtensor<[1,2,8],f32>
  %y = torch.operator "onnx.Add"(%b) : (!torch.vtensor<[1,2,8],f32>) -> !torch.vtensor<[1,2,8],f32>
  return %y : !torch.vtensor<[1,2,8],f32>
}

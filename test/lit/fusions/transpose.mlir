// RUN: onnx-lower-opt %s --explain-fusion --verify-diagnostics | torch-mlir-opt --mlir-print-local-scope | FileCheck %s --implicit-check-not=torch.operator

// The remarks say what each node took in. Every node that stays has a line of its own here.

// The pool runs in the layout of its input, so no op sees the transposed shape.
// CHECK-LABEL: @channels_last(
// CHECK-NOT: tensor<2x5x
// CHECK: -> tensor<2x8x5xf32>
// CHECK-NOT: tensor<2x5x
func.func @channels_last(%x: !torch.vtensor<[2,9,5],f32>) -> !torch.vtensor<[2,8,5],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,9,5],f32>) -> !torch.vtensor<[2,5,9],f32>
  // expected-remark @below {{took in onnx.Transpose}}
  // expected-remark @below {{took in onnx.Transpose}}
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,5,8],f32>
  %y = torch.operator "onnx.Transpose"(%b) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,5,8],f32>) -> !torch.vtensor<[2,8,5],f32>
  return %y : !torch.vtensor<[2,8,5],f32>
}

// Without perm the axes are reversed.
// CHECK-LABEL: @default_perm(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<5x2xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<5x2xf32>) -> tensor<5x2xf32>
// CHECK-NEXT: %[[REDUCED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "reduction"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<9x5x2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<5x2xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[ACC:.+]]: f32):
// CHECK-NEXT:   %[[MAX:.+]] = arith.maximumf %[[ACC]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[MAX]] : f32
// CHECK-NEXT: } -> tensor<5x2xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x5x1xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d0)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[REDUCED]] : tensor<5x2xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x5x1xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   linalg.yield %[[IN]] : f32
// CHECK-NEXT: } -> tensor<2x5x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @default_perm(%x: !torch.vtensor<[9,5,2],f32>) -> !torch.vtensor<[2,5,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) : (!torch.vtensor<[9,5,2],f32>) -> !torch.vtensor<[2,5,9],f32>
  // expected-remark @below {{took in onnx.Transpose}}
  %y = torch.operator "onnx.GlobalMaxPool"(%a) : (!torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,5,1],f32>
  return %y : !torch.vtensor<[2,5,1],f32>
}

// The pool writes its result in the other layout.
// CHECK-LABEL: @only_after(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x5x8xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<2x5x8xf32>) -> tensor<2x5x8xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<2x5x9xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<2x5x8xf32>) -> tensor<2x5x8xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x8x5xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2, d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[POOLED]] : tensor<2x5x8xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x8x5xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   linalg.yield %[[IN]] : f32
// CHECK-NEXT: } -> tensor<2x8x5xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @only_after(%x: !torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,8,5],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  // expected-remark @below {{took in onnx.Transpose}}
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,5,8],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,5,8],f32>) -> !torch.vtensor<[2,8,5],f32>
  return %y : !torch.vtensor<[2,8,5],f32>
}

// CHECK-LABEL: @shared(
// CHECK: torch.operator "onnx.Transpose"
func.func @shared(%x: !torch.vtensor<[2,9,5],f32>) -> (!torch.vtensor<[2,5,8],f32>, !torch.vtensor<[2,5,9],f32>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,9,5],f32>) -> !torch.vtensor<[2,5,9],f32>
  // expected-remark @below {{did not take in onnx.Transpose: its result has other users}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,5,8],f32>
  return %y, %a : !torch.vtensor<[2,5,8],f32>, !torch.vtensor<[2,5,9],f32>
}

// CHECK-LABEL: @bad_perm(
// CHECK: torch.operator "onnx.Transpose"
func.func @bad_perm(%x: !torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,5,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 1 : si64, 1 : si64]}
      : (!torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,5,9],f32>
  // expected-remark @below {{did not take in onnx.Transpose: perm = [0, 1, 1]: not a permutation of 3 axes}}
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,5,8],f32>
  return %y : !torch.vtensor<[2,5,8],f32>
}

// The first Transpose stays for its other user. Reading past it spares the group the second one.
// CHECK-LABEL: @shared_but_undone(
// CHECK: torch.operator "onnx.Transpose"
func.func @shared_but_undone(%x: !torch.vtensor<[2,9,5],f32>) -> (!torch.vtensor<[2,8,5],f32>, !torch.vtensor<[2,5,9],f32>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,9,5],f32>) -> !torch.vtensor<[2,5,9],f32>
  // expected-remark @below {{took in onnx.Transpose}}
  // expected-remark @below {{took in onnx.Transpose}}
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,5,8],f32>
  %y = torch.operator "onnx.Transpose"(%b) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,5,8],f32>) -> !torch.vtensor<[2,8,5],f32>
  return %y, %a : !torch.vtensor<[2,8,5],f32>, !torch.vtensor<[2,5,9],f32>
}

// Taking in the second Transpose would keep a backend from dropping both.
// CHECK-LABEL: @undone(
// CHECK: torch.operator "onnx.Softmax"
// CHECK: torch.operator "onnx.Transpose"
// CHECK: torch.operator "onnx.Relu"
// CHECK: torch.operator "onnx.Concat"
// CHECK: torch.operator "onnx.Transpose"
func.func @undone(%x: !torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,10,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Softmax"(%x) : (!torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,5,9],f32>
  %b = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,9,5],f32>
  %c = torch.operator "onnx.Relu"(%b) : (!torch.vtensor<[2,9,5],f32>) -> !torch.vtensor<[2,9,5],f32>
  %d = torch.operator "onnx.Concat"(%b, %c) {torch.onnx.axis = 2 : si64}
      : (!torch.vtensor<[2,9,5],f32>, !torch.vtensor<[2,9,5],f32>) -> !torch.vtensor<[2,9,10],f32>
  %e = torch.operator "onnx.Transpose"(%d) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,9,10],f32>) -> !torch.vtensor<[2,10,9],f32>
  // expected-remark @below {{did not take in onnx.Transpose: the backend cancels it against an earlier Transpose}}
  %y = torch.operator "onnx.MaxPool"(%e) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[2,10,9],f32>) -> !torch.vtensor<[2,10,8],f32>
  return %y : !torch.vtensor<[2,10,8],f32>
}

// Here one input of the Concat is really computed channels-last.
// CHECK-LABEL: @undone_on_one_path(
// CHECK: torch.operator "onnx.Softmax"
// CHECK: torch.operator "onnx.Transpose"
// CHECK: torch.operator "onnx.Softmax"
// CHECK: torch.operator "onnx.Concat"
func.func @undone_on_one_path(%x: !torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,10,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Softmax"(%x) : (!torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,5,9],f32>
  %b = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[2,9,5],f32>
  %c = torch.operator "onnx.Softmax"(%b) : (!torch.vtensor<[2,9,5],f32>) -> !torch.vtensor<[2,9,5],f32>
  %d = torch.operator "onnx.Concat"(%b, %c) {torch.onnx.axis = 2 : si64}
      : (!torch.vtensor<[2,9,5],f32>, !torch.vtensor<[2,9,5],f32>) -> !torch.vtensor<[2,9,10],f32>
  %e = torch.operator "onnx.Transpose"(%d) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,9,10],f32>) -> !torch.vtensor<[2,10,9],f32>
  // expected-remark @below {{took in onnx.Transpose}}
  %y = torch.operator "onnx.MaxPool"(%e) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[2,10,9],f32>) -> !torch.vtensor<[2,10,8],f32>
  return %y : !torch.vtensor<[2,10,8],f32>
}

// RUN: onnx-lower-opt %s --no-fuse | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// torch-mlir takes dynamic sizes that meet for equal, so a reader of our result gets its inputs
// stretched already.

// Either size may be 1 at run time. The Sub itself stays.
// CHECK-LABEL: @stretched(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[Z:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x1x?xf32>
// CHECK-NEXT: %[[MINUS_1:.+]] = arith.constant -1 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[SIZE]], %[[MINUS_1]] : index
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[ADD]], %[[C0]] : index
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[MAX]]) : tensor<1x1x?xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x1x?xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: %[[RESULT_T:.+]] = torch_c.to_builtin_tensor %[[RESULT]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[RESULT_T]], %[[C2]] : tensor<1x1x?xf32>
// CHECK-NEXT: %[[Z_T:.+]] = torch_c.to_builtin_tensor %[[Z]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE_2:.+]] = tensor.dim %[[Z_T]], %[[C0]] : tensor<?xf32>
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[SIZE_2]], %[[SIZE]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[IS_EQ_2:.+]] = arith.cmpi eq, %[[SIZE_2]], %[[C1]] : index
// CHECK-NEXT: %[[OR:.+]] = arith.ori %[[IS_EQ]], %[[IS_EQ_2]] : i1
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[SIZE]], %[[C1]] : index
// CHECK-NEXT: %[[OR_2:.+]] = arith.ori %[[OR]], %[[IS_EQ]] : i1
// CHECK-NEXT: cf.assert %[[OR_2]], "Sub: the inputs' sizes on axis 2 can't broadcast"
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[SIZE_2]], %[[C1]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[IS_EQ_2:.+]] = arith.cmpi eq, %[[SIZE]], %[[C1]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[SIZE_2]], %[[SIZE]] : index
// CHECK-NEXT: %[[SELECT:.+]] = arith.select %[[IS_EQ_2]], %[[SIZE_2]], %[[MIN]] : index
// CHECK-NEXT: %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SIZE]], %[[SELECT]] : index
// CHECK-NEXT: %[[IS_NE:.+]] = arith.cmpi ne, %[[SIZE]], %[[SELECT_2]] : index
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[IS_NE]] -> (tensor<1x1x?xf32>) {
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[SELECT_2]]) : tensor<1x1x?xf32>
// CHECK-NEXT:   %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<1x1x?xf32>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: f32):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[D2:.+]] = linalg.index 2 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[SIZE]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[D2]], %[[SUB]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[RESULT_T]][%[[D0]], %[[D1]], %[[MIN]]] : tensor<1x1x?xf32>
// CHECK-NEXT:     linalg.yield %[[ELEMENT]] : f32
// CHECK-NEXT:   } -> tensor<1x1x?xf32>
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<1x1x?xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[RESULT_T]] : tensor<1x1x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[IS_NE:.+]] = arith.cmpi ne, %[[SIZE_2]], %[[SELECT_2]] : index
// CHECK-NEXT: %[[IF_2:.+]] = scf.if %[[IS_NE]] -> (tensor<?xf32>) {
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[SELECT_2]]) : tensor<?xf32>
// CHECK-NEXT:   %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>],
// CHECK-SAME:       iterator_types = ["parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<?xf32>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: f32):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[SIZE_2]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[D0]], %[[SUB]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[Z_T]][%[[MIN]]] : tensor<?xf32>
// CHECK-NEXT:     linalg.yield %[[ELEMENT]] : f32
// CHECK-NEXT:   } -> tensor<?xf32>
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<?xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[Z_T]] : tensor<?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[IF]]
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[IF_2]]
// CHECK-NEXT: %[[OPERATOR:.+]] = torch.operator "onnx.Sub"(%[[RESULT]], %[[RESULT_2]]) : (!torch.vtensor<[1,1,?],f32>, !torch.vtensor<[?],f32>) -> !torch.vtensor<[1,1,?],f32> 
// CHECK-NEXT: return %[[OPERATOR]]
func.func @stretched(%x: !torch.vtensor<[1,1,?],f32>, %z: !torch.vtensor<[?],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  %y = torch.operator "onnx.Sub"(%a, %z)
      : (!torch.vtensor<[1,1,?],f32>, !torch.vtensor<[?],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// The reader may lie behind other elementwise nodes.
// CHECK-LABEL: @further_on(
// CHECK: "onnx.Sin"
// CHECK: cf.assert {{.*}} can't broadcast
// CHECK: "onnx.Sub"
func.func @further_on(%x: !torch.vtensor<[1,1,?],f32>, %z: !torch.vtensor<[?],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  %b = torch.operator "onnx.Sin"(%a)
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  %y = torch.operator "onnx.Sub"(%b, %z)
      : (!torch.vtensor<[1,1,?],f32>, !torch.vtensor<[?],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

// Sizes that are known to be the same need nothing.
// CHECK-LABEL: @same_size(
// CHECK-NOT: {{cf.assert|scf.if}}
// CHECK: "onnx.Sub"
func.func @same_size(%x: !torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [1 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  %y = torch.operator "onnx.Sub"(%a, %x)
      : (!torch.vtensor<[1,1,?],f32>, !torch.vtensor<[1,1,?],f32>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

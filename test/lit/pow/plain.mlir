// RUN: onnx-lower-opt %s --plain | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// --plain trusts the backend's pow.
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
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[POWF]] : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @general(%x: !torch.vtensor<[4],f32>, %e: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// Both are widened to the wider, and the result is rounded once.
// CHECK-LABEL: @wider_exponent(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xf16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[E_T]] : tensor<4xf16>, tensor<4xf64>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xf16>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f16, %[[IN_2:.+]]: f64, %{{.+}}: f16):
// CHECK-NEXT:   %[[EXT:.+]] = arith.extf %[[IN]] : f16 to f64
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[EXT]], %[[IN_2]] : f64
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.truncf %[[POWF]] : f64 to f16
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : f16
// CHECK-NEXT: } -> tensor<4xf16>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @wider_exponent(%x: !torch.vtensor<[4],f16>, %e: !torch.vtensor<[4],f64>) -> !torch.vtensor<[4],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f16>, !torch.vtensor<[4],f64>) -> !torch.vtensor<[4],f16>
  return %y : !torch.vtensor<[4],f16>
}

// Each operand's unit axis is read at 0.
// CHECK-LABEL: @broadcast(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, 0, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d1, 0)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[E_T]] : tensor<2x1x4xf32>, tensor<3x1xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[POWF]] : f32
// CHECK-NEXT: } -> tensor<2x3x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @broadcast(%x: !torch.vtensor<[2,1,4],f32>, %e: !torch.vtensor<[3,1],f32>) -> !torch.vtensor<[2,3,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2,1,4],f32>, !torch.vtensor<[3,1],f32>) -> !torch.vtensor<[2,3,4],f32>
  return %y : !torch.vtensor<[2,3,4],f32>
}

// Either size may be 1 at run time. An operand is copied only if it is.
// CHECK-LABEL: @dynamic_broadcast(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C0]] : tensor<?xf32>
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE_2:.+]] = tensor.dim %[[E_T]], %[[C0]] : tensor<?xf32>
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[SIZE_2]], %[[SIZE]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[IS_EQ_2:.+]] = arith.cmpi eq, %[[SIZE_2]], %[[C1]] : index
// CHECK-NEXT: %[[OR:.+]] = arith.ori %[[IS_EQ]], %[[IS_EQ_2]] : i1
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[SIZE]], %[[C1]] : index
// CHECK-NEXT: %[[OR_2:.+]] = arith.ori %[[OR]], %[[IS_EQ]] : i1
// CHECK-NEXT: cf.assert %[[OR_2]], "Pow: the inputs' sizes on axis 0 can't broadcast"
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[SIZE_2]], %[[C1]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[IS_EQ_2:.+]] = arith.cmpi eq, %[[SIZE]], %[[C1]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[SIZE_2]], %[[SIZE]] : index
// CHECK-NEXT: %[[SELECT:.+]] = arith.select %[[IS_EQ_2]], %[[SIZE_2]], %[[MIN]] : index
// CHECK-NEXT: %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SIZE]], %[[SELECT]] : index
// CHECK-NEXT: %[[IS_NE:.+]] = arith.cmpi ne, %[[SIZE]], %[[SELECT_2]] : index
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[IS_NE]] -> (tensor<?xf32>) {
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[SELECT_2]]) : tensor<?xf32>
// CHECK-NEXT:   %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>],
// CHECK-SAME:       iterator_types = ["parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<?xf32>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: f32):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[SIZE]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[D0]], %[[SUB]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[MIN]]] : tensor<?xf32>
// CHECK-NEXT:     linalg.yield %[[ELEMENT]] : f32
// CHECK-NEXT:   } -> tensor<?xf32>
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<?xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[X_T]] : tensor<?xf32>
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
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[E_T]][%[[MIN]]] : tensor<?xf32>
// CHECK-NEXT:     linalg.yield %[[ELEMENT]] : f32
// CHECK-NEXT:   } -> tensor<?xf32>
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<?xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[E_T]] : tensor<?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SELECT_2]]) : tensor<?xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[IF]], %[[IF_2]] : tensor<?xf32>, tensor<?xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<?xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[POWF]] : f32
// CHECK-NEXT: } -> tensor<?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic_broadcast(%x: !torch.vtensor<[?],f32>, %e: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
  return %y : !torch.vtensor<[?],f32>
}

// A dynamic size that meets a static one must be that, or 1.
// CHECK-LABEL: @dynamic_meets_static(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C1]] : tensor<2x?xf32>
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[SIZE]], %[[C3]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[IS_EQ_2:.+]] = arith.cmpi eq, %[[SIZE]], %[[C1]] : index
// CHECK-NEXT: %[[OR:.+]] = arith.ori %[[IS_EQ]], %[[IS_EQ_2]] : i1
// CHECK-NEXT: cf.assert %[[OR]], "Pow: the inputs' sizes on axis 1 can't broadcast"
// CHECK-NEXT: %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT: %[[IS_NE:.+]] = arith.cmpi ne, %[[SIZE]], %[[C3]] : index
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[IS_NE]] -> (tensor<2x3xf32>) {
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT:   %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:       iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<2x3xf32>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: f32):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[SIZE]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[D1]], %[[SUB]] : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[X_T]][%[[D0]], %[[MIN]]] : tensor<2x?xf32>
// CHECK-NEXT:     linalg.yield %[[ELEMENT]] : f32
// CHECK-NEXT:   } -> tensor<2x3xf32>
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<2x3xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   %[[CAST:.+]] = tensor.cast %[[X_T]] : tensor<2x?xf32> to tensor<2x3xf32>
// CHECK-NEXT:   scf.yield %[[CAST]] : tensor<2x3xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[IF]], %[[E_T]] : tensor<2x3xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[POWF]] : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic_meets_static(%x: !torch.vtensor<[2,?],f32>, %e: !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[2,?],f32>, !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3],f32>
  return %y : !torch.vtensor<[2,3],f32>
}

// A dynamic size that meets no other needs no check and no copy.
// CHECK-LABEL: @dynamic_batch(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C0]] : tensor<?x4xf32>
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]]) : tensor<?x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[E_T]] : tensor<?x4xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<?x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[POWF]] : f32
// CHECK-NEXT: } -> tensor<?x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic_batch(%x: !torch.vtensor<[?,4],f32>, %e: !torch.vtensor<[4],f32>) -> !torch.vtensor<[?,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[?,4],f32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[?,4],f32>
  return %y : !torch.vtensor<[?,4],f32>
}

// Below opset 7 the exponent lies where `axis` says.
// CHECK-LABEL: @legacy_axis(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d1)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[E_T]] : tensor<2x3x4xf32>, tensor<3xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[POWF]] : f32
// CHECK-NEXT: } -> tensor<2x3x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @legacy_axis(%x: !torch.vtensor<[2,3,4],f32>, %e: !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3,4],f32>
    attributes {torch.onnx_meta.opset_version = 6 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e) {torch.onnx.broadcast = 1 : si64, torch.onnx.axis = 1 : si64}
      : (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3,4],f32>
  return %y : !torch.vtensor<[2,3,4],f32>
}

// Without `axis` it lies last.
// CHECK-LABEL: @legacy_suffix(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x3x4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d1, d2)>,
// CHECK-SAME:     affine_map<(d0, d1, d2) -> (d0, d1, d2)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[E_T]] : tensor<2x3x4xf32>, tensor<3x4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x3x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[IN]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[POWF]] : f32
// CHECK-NEXT: } -> tensor<2x3x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @legacy_suffix(%x: !torch.vtensor<[2,3,4],f32>, %e: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[2,3,4],f32>
    attributes {torch.onnx_meta.opset_version = 6 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e) {torch.onnx.broadcast = 1 : si64}
      : (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[2,3,4],f32>
  return %y : !torch.vtensor<[2,3,4],f32>
}

// RUN: onnx-lower-opt %s --plain | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// With --plain a general power is one op. test/lit/pow pins what takes its place otherwise.

// Two products.
// CHECK-LABEL: @cube(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x5xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<2x5xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x5xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[MUL_2]] : f32
// CHECK-NEXT: } -> tensor<2x5xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @cube(%x: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,5],f32> {
  %int3 = torch.constant.int 3
  %y = torch.aten.pow.Tensor_Scalar %x, %int3 : !torch.vtensor<[2,5],f32>, !torch.int -> !torch.vtensor<[2,5],f32>
  return %y : !torch.vtensor<[2,5],f32>
}

// PyTorch takes the scalar 0.5 for a square root, so -0 and -inf need no select.
// CHECK-LABEL: @root(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C0]] : tensor<?xf32>
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty(%[[SIZE]]) : tensor<?xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<?xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<?xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[SQRT:.+]] = math.sqrt %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[SQRT]] : f32
// CHECK-NEXT: } -> tensor<?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @root(%x: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %float0.5 = torch.constant.float 0.5
  %y = torch.operator "torch.aten.pow.Tensor_Scalar"(%x, %float0.5)
      : (!torch.vtensor<[?],f32>, !torch.float) -> !torch.vtensor<[?],f32>
  return %y : !torch.vtensor<[?],f32>
}

// An integer base is first cast to the result's type. The exponent broadcasts.
// CHECK-LABEL: @promoted(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<2x5xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d1)>,
// CHECK-SAME:     affine_map<(d0, d1) -> (d0, d1)>],
// CHECK-SAME:     iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[E_T]] : tensor<2x5xi32>, tensor<5xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<2x5xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[IN]] : i32 to f32
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[CAST]], %[[IN_2]] : f32
// CHECK-NEXT:   linalg.yield %[[POWF]] : f32
// CHECK-NEXT: } -> tensor<2x5xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @promoted(%x: !torch.vtensor<[2,5],si32>, %e: !torch.vtensor<[5],f32>) -> !torch.vtensor<[2,5],f32> {
  %y = torch.aten.pow.Tensor_Tensor %x, %e
      : !torch.vtensor<[2,5],si32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[2,5],f32>
  return %y : !torch.vtensor<[2,5],f32>
}

// The base is a constant of the exponent's type.
// CHECK-LABEL: @scalar_base(
// CHECK-SAME: %[[E:[^:]+]]:
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<5xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[E_T]] : tensor<5xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<5xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.500000e+00 : f32
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[CST]], %[[IN]] : f32
// CHECK-NEXT:   linalg.yield %[[POWF]] : f32
// CHECK-NEXT: } -> tensor<5xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @scalar_base(%e: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> {
  %float2.5 = torch.constant.float 2.5
  %y = torch.aten.pow.Scalar %float2.5, %e : !torch.float, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  return %y : !torch.vtensor<[5],f32>
}

// Squaring and multiplying. 0 to a negative power is 0, where ONNX's Pow saturates.
// CHECK-LABEL: @integers(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<5xi8>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[E_T]] : tensor<5xi8>, tensor<5xi8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<5xi8>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %[[IN_2:.+]]: i8, %{{.+}}: i8):
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : i8
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : i8
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : i8
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : i8
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : i8
// CHECK-NEXT:   %[[C127:.+]] = arith.constant 127 : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN]], %[[C0]] : i8
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN_2]], %[[C0]] : i8
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IN_2]], %[[C1]] : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND_2]], %[[C1]] : i8
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[IN]], %[[C1]] : i8
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[IN]], %[[IN]] : i8
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IN_2]], %[[C2]] : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND_2]], %[[C0]] : i8
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[SELECT]], %[[MUL]] : i8
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT]], %[[MUL_2]] : i8
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[MUL]] : i8
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IN_2]], %[[C4]] : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND_2]], %[[C0]] : i8
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[MUL_2]] : i8
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[MUL]] : i8
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[MUL_2]] : i8
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MUL]], %[[C1]] : i8
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrsi %[[IN_2]], %[[C3]] : i8
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[SUB]], %[[SHR]] : i8
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[MUL]], %[[C1]] : i8
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[SELECT]], %[[ADD]] : i8
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IN]], %[[C1]] : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND_2]], %[[C0]] : i8
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN_2]], %[[C8]] : i8
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN_2]], %[[C0]] : i8
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IS_EQ]], %[[OR]] : i1
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND_2]], %[[C0]], %[[MUL]] : i8
// CHECK-NEXT:   %[[ABSI:.+]] = math.absi %[[IN]] : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ABSI]], %[[C1]] : i8
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[IN_2]], %[[C1]] : i8
// CHECK-NEXT:   %[[IS_EQ_2:.+]] = arith.cmpi eq, %[[AND_2]], %[[C1]] : i8
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_EQ_2]], %[[IN]], %[[C1]] : i8
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[C0]] : i8
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN_2]], %[[C0]] : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN]], %[[C0]] : i8
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[C127]], %[[SELECT_3]] : i8
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_SLT]], %[[SELECT_2]], %[[SELECT]] : i8
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[C0]], %[[SELECT_3]] : i8
// CHECK-NEXT:   linalg.yield %[[SELECT]] : i8
// CHECK-NEXT: } -> tensor<5xi8>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @integers(%x: !torch.vtensor<[5],si8>, %e: !torch.vtensor<[5],si8>) -> !torch.vtensor<[5],si8> {
  %y = torch.aten.pow.Tensor_Tensor %x, %e
      : !torch.vtensor<[5],si8>, !torch.vtensor<[5],si8> -> !torch.vtensor<[5],si8>
  return %y : !torch.vtensor<[5],si8>
}

// Both operands become float64.
// CHECK-LABEL: @float_power(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<5xf64>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[E_T]] : tensor<5xf32>, tensor<5xi32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<5xf64>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: i32, %{{.+}}: f64):
// CHECK-NEXT:   %[[EXT:.+]] = arith.extf %[[IN]] : f32 to f64
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[IN_2]] : i32 to f64
// CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[EXT]], %[[CAST]] : f64
// CHECK-NEXT:   linalg.yield %[[POWF]] : f64
// CHECK-NEXT: } -> tensor<5xf64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @float_power(%x: !torch.vtensor<[5],f32>, %e: !torch.vtensor<[5],si32>) -> !torch.vtensor<[5],f64> {
  %y = torch.aten.float_power.Tensor_Tensor %x, %e
      : !torch.vtensor<[5],f32>, !torch.vtensor<[5],si32> -> !torch.vtensor<[5],f64>
  return %y : !torch.vtensor<[5],f64>
}

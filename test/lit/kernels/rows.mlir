// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// Windows that take whole axes, and norms: all lanes work on one row, or each on its own.

// A plane of 11 is two vectors and then one that goes back by 1, whose first lane is masked so that
// no element counts twice. The lanes of four rows are folded together, and the divisor is 11.
// CHECK-LABEL: @plane(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x3x1x11xf32> into tensor<33xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<33xf32>) -> tensor<3xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<33xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<3xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [33], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<33xf32>> -> tensor<33xf32>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i32 to index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[CAST]] : index
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<32xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<32xf32> -> index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[ADD_2]], %[[COUNT]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[DIV_2]] to %[[DIV_3]] step %[[C1]] {
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C3]] step %[[C1]] {
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:       %[[C11:.+]] = arith.constant 11 : index
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.muli %[[ADD]], %[[C11]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<33xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[C4]] : index
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<33xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[READ_2]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[false, true, true, true]> : vector<4xi1>
// CHECK-NEXT:       %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL_3]], %[[C7]] : index
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<33xf32>, vector<4xf32>
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[CST]], %[[READ]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[SELECT]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL_2]] : index
// CHECK-NEXT:       vector.store %[[ADD_2]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C12]] : index
// CHECK-NEXT:     vector.store %[[C0_2]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[DIV]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[C4]] : index
// CHECK-NEXT:     %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[C8]] : index
// CHECK-NEXT:     %[[LOAD_3:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[LOAD_4:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD_4]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD_4]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<1.100000e+01> : vector<4xf32>
// CHECK-NEXT:     %[[DIV:.+]] = arith.divf %[[ADD]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[DIV]], %[[DIV]] [0, 1, 2] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<3xf32>, tensor<3xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [3], strides = [1] : tensor<3xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<3xf32>>
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 3, 1, 1] : tensor<3xf32> into tensor<1x3x1x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @plane(%x: !torch.vtensor<[1,3,1,11],f32>) -> !torch.vtensor<[1,3,1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalAveragePool"(%x)
      : (!torch.vtensor<[1,3,1,11],f32>) -> !torch.vtensor<[1,3,1,1],f32>
  return %y : !torch.vtensor<[1,3,1,1],f32>
}

// The quick code sums plain squares and tests their range. The exact code sums at three scales.
// CHECK-LABEL: @dynamic_norm(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x2x?xf32>
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SIZE]], %[[C2]] : index
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x2x?xf32> into tensor<?xf32>
// CHECK-NEXT: %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[MUL]], %[[C8]] : index
// CHECK-NEXT: %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[C4]] : index
// CHECK-NEXT: %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[MUL_2]] : index
// CHECK-NEXT: %[[C131072:.+]] = arith.constant 131072 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[C131072]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[C8]] : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[MUL_2]], %[[C1]] : index
// CHECK-NEXT: %[[CST:.+]] = arith.constant 2097152 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[CST]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[C32]] : index
// CHECK-NEXT: %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[MUL_2]] : index
// CHECK-NEXT: %[[CST:.+]] = arith.constant 16777216 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[CST]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[C256:.+]] = arith.constant 256 : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[C256]] : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[MAX_2]], %[[MUL_2]] : index
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups[%[[MAX]]](%[[COLLAPSE]], %[[MUL]], %[[SIZE]]) : (tensor<?xf32>{%[[MUL]]}, index, index) -> tensor<2xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<?xf32>>, %[[ARG_2:.+]]: index, %[[ARG_3:.+]]: index, %[[ARG_4:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [%[[ARG_2]]], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<?xf32>>{%[[ARG_2]]} -> tensor<?xf32>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i32 to index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[CAST]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[ARG_3]], %[[C1]] : index
// CHECK-NEXT:   %[[C65536:.+]] = arith.constant 65536 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[C65536]], %[[MAX]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<32xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<32xf32> -> index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[ALLOCA_2:.+]] = memref.alloca() : memref<32xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA_2]] : memref<32xf32> -> index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[ALLOCA_3:.+]] = memref.alloca() : memref<32xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA_3]] : memref<32xf32> -> index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[ALLOCA_4:.+]] = memref.alloca() : memref<32xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA_4]] : memref<32xf32> -> index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV_4:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[SUB]], %[[C2]] : index
// CHECK-NEXT:   %[[DIV_5:.+]] = arith.divui %[[ADD_2]], %[[MIN]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV_5]], %[[ADD]] : index
// CHECK-NEXT:   %[[DIV_6:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV_5]], %[[ADD_2]] : index
// CHECK-NEXT:   %[[DIV_5:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[DIV_6]] to %[[DIV_5]] step %[[C1]] {
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[MIN]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C2]], %[[MUL]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[SUB]], %[[MIN]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:       %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:       %[[DIV_5:.+]] = arith.divui %[[ARG_3]], %[[C32]] : index
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.muli %[[DIV_5]], %[[C2]] : index
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[MUL_3]], %[[C0]] : index
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[IS_SGT]] -> (vector<4xf32>) {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<16xf32>
// CHECK-NEXT:         %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:         %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[MUL_3]] step %[[C16384]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<16xf32>) {
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[I]], %[[C16384]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[MUL_3]] : index
// CHECK-NEXT:           %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:           %[[FOR_2:.+]] = scf.for %[[I_2:.+]] = %[[I]] to %[[MIN]] step %[[C128]] iter_args(%[[ACC_2:.+]] = %[[C0_2]]) -> (vector<16xf32>) {
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addi %[[I_2]], %[[C128]] : index
// CHECK-NEXT:             %[[MIN_3:.+]] = arith.minsi %[[ADD_2]], %[[MIN]] : index
// CHECK-NEXT:             %[[FOR_3:.+]] = scf.for %[[I:.+]] = %[[I_2]] to %[[MIN_3]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %[[C0_2]]) -> (vector<16xf32>) {
// CHECK-NEXT:               %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:               %[[MUL_4:.+]] = arith.muli %[[I]], %[[C16]] : index
// CHECK-NEXT:               %[[MUL_5:.+]] = arith.muli %[[ADD]], %[[ARG_3]] : index
// CHECK-NEXT:               %[[ADD_2:.+]] = arith.addi %[[MUL_5]], %[[MUL_4]] : index
// CHECK-NEXT:               %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:               %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<16xf32>
// CHECK-NEXT:               %[[BITCAST:.+]] = arith.bitcast %[[READ]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<16xf32> to vector<16xi32>
// CHECK-NEXT:               %[[CST:.+]] = arith.constant dense<8388608> : vector<16xi32>
// CHECK-NEXT:               %[[MIN:.+]] = arith.minui %[[BITCAST]], %[[CST]] : vector<16xi32>
// CHECK-NEXT:               %[[BITCAST:.+]] = arith.bitcast %[[MIN]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<16xi32> to vector<16xf32>
// CHECK-NEXT:               %[[MUL_4:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<16xf32>
// CHECK-NEXT:               %[[ADD_2:.+]] = arith.addf %[[MUL_4]], %[[BITCAST]] : vector<16xf32>
// CHECK-NEXT:               %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[ACC_3]] : vector<16xf32>
// CHECK-NEXT:               scf.yield %[[ADD_3]] : vector<16xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addf %[[FOR_3]], %[[ACC_2]] : vector<16xf32>
// CHECK-NEXT:             scf.yield %[[ADD_2]] : vector<16xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[FOR_2]], %[[ACC]] : vector<16xf32>
// CHECK-NEXT:           scf.yield %[[ADD_2]] : vector<16xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[FOR]], %[[FOR]] [0, 1, 2, 3, 4, 5, 6, 7] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:         %[[SHUFFLE_2:.+]] = vector.shuffle %[[FOR]], %[[FOR]] [8, 9, 10, 11, 12, 13, 14, 15] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<8xf32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[ADD_2]], %[[ADD_2]] [0, 1, 2, 3] : vector<8xf32>, vector<8xf32>
// CHECK-NEXT:         %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD_2]], %[[ADD_2]] [4, 5, 6, 7] : vector<8xf32>, vector<8xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:         scf.yield %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:         scf.yield %[[C0_2]] : vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.muli %[[MUL_3]], %[[C16]] : index
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[ARG_3]], %[[MUL_4]] : index
// CHECK-NEXT:       %[[DIV_5:.+]] = arith.divui %[[SUB]], %[[C4]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[DIV_5]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MUL_4]], %[[MUL_3]] : index
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.muli %[[ADD]], %[[ARG_3]] : index
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addi %[[MUL_3]], %[[ADD_2]] : index
// CHECK-NEXT:         %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_3]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[READ]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<8388608> : vector<4xi32>
// CHECK-NEXT:         %[[MIN:.+]] = arith.minui %[[BITCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[MIN]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[BITCAST]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[ACC]] : vector<4xf32>
// CHECK-NEXT:         scf.yield %[[ADD_3]] : vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.muli %[[DIV_5]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL_4]], %[[MUL_3]] : index
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD_2]], %[[ARG_3]] : index
// CHECK-NEXT:       %[[IF_2:.+]] = scf.if %[[IS_SLT]] -> (vector<4xf32>) {
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[ARG_3]], %[[C4]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[SUB]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[MIN]], %[[C0]] : index
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[ARG_3]], %[[MAX]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[ADD_2]], %[[MAX]] : index
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:         %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C4]] : index
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:         %[[MAX_2:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C4]] : index
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<4xi1>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.muli %[[ADD]], %[[ARG_3]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[MAX]] : index
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:         %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[ARG_2]] : index
// CHECK-NEXT:         %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:         %[[IF_3:.+]] = scf.if %[[AND_2]] -> (vector<4xf32>) {
// CHECK-NEXT:           %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_3]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:           scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[ARG_2]], %[[ADD]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN_3:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:           %[[FOR_2:.+]] = scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_3]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[I]] : index
// CHECK-NEXT:             %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_2]]] : tensor<?xf32>
// CHECK-NEXT:             %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I]]] : f32 into vector<4xf32>
// CHECK-NEXT:             scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[FOR_2]] : vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[IF_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<8388608> : vector<4xi32>
// CHECK-NEXT:         %[[MIN:.+]] = arith.minui %[[BITCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[MIN]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[IF_3]], %[[IF_3]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[BITCAST]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[AND]], %[[ADD]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         scf.yield %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         scf.yield %[[C0_2]] : vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[FOR]], %[[IF]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[IF_2]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL_2]] : index
// CHECK-NEXT:       vector.store %[[ADD_2]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MIN_2]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL_2]] : index
// CHECK-NEXT:       vector.store %[[C0_2]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[DIV]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C4]] : index
// CHECK-NEXT:     %[[LOAD_3:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C8]] : index
// CHECK-NEXT:     %[[LOAD_4:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C12]] : index
// CHECK-NEXT:     %[[LOAD_5:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_2]], %[[LOAD_3]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_2]], %[[LOAD_3]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_4]], %[[LOAD_5]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_4]], %[[LOAD_5]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SQRT:.+]] = math.sqrt %[[ADD]] : vector<4xf32>
// CHECK-NEXT:     %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ADD]], %[[C0_2]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<4.23516474E-22> : vector<4xf32>
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ADD]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[INF:.+]] = arith.constant dense<0x7F800000> : vector<4xf32>
// CHECK-NEXT:     %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD]], %[[INF]] : vector<4xf32>
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_OGT]], %[[IS_OLT]] : vector<4xi1>
// CHECK-NEXT:     %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[AND]] : vector<4xi1>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[OR]], %[[CST]] : vector<4xi1>
// CHECK-NEXT:     %[[REDUCTION:.+]] = vector.reduction <or>, %[[XOR]] : vector<4xi1> into i1
// CHECK-NEXT:     %[[IF:.+]] = scf.if %[[REDUCTION]] -> (vector<4xf32>) {
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[C0]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:         %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:         %[[DIV:.+]] = arith.divui %[[ARG_3]], %[[C32]] : index
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.muli %[[DIV]], %[[C2]] : index
// CHECK-NEXT:         %[[IS_SGT:.+]] = arith.cmpi sgt, %[[MUL_3]], %[[C0]] : index
// CHECK-NEXT:         %[[IF_2:.+]]:3 = scf.if %[[IS_SGT]] -> (vector<4xf32>, vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:           %{{.+}} = arith.constant dense<0.000000e+00> : vector<16xf32>
// CHECK-NEXT:           %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:           %[[FOR:.+]]:3 = scf.for %[[I:.+]] = %[[C0]] to %[[MUL_3]] step %[[C16384]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %{{.+}}, %[[ACC_3:.+]] = %{{.+}}) -> (vector<16xf32>, vector<16xf32>, vector<16xf32>) {
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addi %[[I]], %[[C16384]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[MUL_3]] : index
// CHECK-NEXT:             %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:             %[[FOR_2:.+]]:3 = scf.for %[[I_2:.+]] = %[[I]] to %[[MIN]] step %[[C128]] iter_args(%[[ACC_4:.+]] = %{{.+}}, %[[ACC_5:.+]] = %{{.+}}, %[[ACC_6:.+]] = %{{.+}}) -> (vector<16xf32>, vector<16xf32>, vector<16xf32>) {
// CHECK-NEXT:               %[[ADD_2:.+]] = arith.addi %[[I_2]], %[[C128]] : index
// CHECK-NEXT:               %[[MIN_3:.+]] = arith.minsi %[[ADD_2]], %[[MIN]] : index
// CHECK-NEXT:               %[[FOR_3:.+]]:3 = scf.for %[[I:.+]] = %[[I_2]] to %[[MIN_3]] step %[[C1]] iter_args(%[[ACC_7:.+]] = %{{.+}}, %[[ACC_8:.+]] = %{{.+}}, %[[ACC_9:.+]] = %{{.+}}) -> (vector<16xf32>, vector<16xf32>, vector<16xf32>) {
// CHECK-NEXT:                 %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:                 %[[MUL_4:.+]] = arith.muli %[[I]], %[[C16]] : index
// CHECK-NEXT:                 %[[MUL_5:.+]] = arith.muli %[[ADD]], %[[ARG_3]] : index
// CHECK-NEXT:                 %[[ADD_2:.+]] = arith.addi %[[MUL_5]], %[[MUL_4]] : index
// CHECK-NEXT:                 %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:                 %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<?xf32>, vector<16xf32>
// CHECK-NEXT:                 %[[CST:.+]] = arith.constant dense<1.23794004E+27> : vector<16xf32>
// CHECK-NEXT:                 %[[MUL_4:.+]] = arith.mulf %[[READ]], %[[CST]] : vector<16xf32>
// CHECK-NEXT:                 %[[CST:.+]] = arith.constant dense<8.07793567E-28> : vector<16xf32>
// CHECK-NEXT:                 %[[MUL_5:.+]] = arith.mulf %[[READ]], %[[CST]] : vector<16xf32>
// CHECK-NEXT:                 %[[MUL_6:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<16xf32>
// CHECK-NEXT:                 %[[MUL_7:.+]] = arith.mulf %[[MUL_4]], %[[MUL_4]] : vector<16xf32>
// CHECK-NEXT:                 %[[MUL_4:.+]] = arith.mulf %[[MUL_5]], %[[MUL_5]] : vector<16xf32>
// CHECK-NEXT:                 %[[ADD_2:.+]] = arith.addf %[[MUL_6]], %[[ACC_7]] : vector<16xf32>
// CHECK-NEXT:                 %[[ADD_3:.+]] = arith.addf %[[MUL_7]], %[[ACC_8]] : vector<16xf32>
// CHECK-NEXT:                 %[[ADD_4:.+]] = arith.addf %[[MUL_4]], %[[ACC_9]] : vector<16xf32>
// CHECK-NEXT:                 scf.yield %[[ADD_2]], %[[ADD_3]], %[[ADD_4]] : vector<16xf32>, vector<16xf32>, vector<16xf32>
// CHECK-NEXT:               }
// CHECK-NEXT:               %[[ADD_2:.+]] = arith.addf %[[FOR_3]]#0, %[[ACC_4]] : vector<16xf32>
// CHECK-NEXT:               %[[ADD_3:.+]] = arith.addf %[[FOR_3]]#1, %[[ACC_5]] : vector<16xf32>
// CHECK-NEXT:               %[[ADD_4:.+]] = arith.addf %[[FOR_3]]#2, %[[ACC_6]] : vector<16xf32>
// CHECK-NEXT:               scf.yield %[[ADD_2]], %[[ADD_3]], %[[ADD_4]] : vector<16xf32>, vector<16xf32>, vector<16xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addf %[[FOR_2]]#0, %[[ACC]] : vector<16xf32>
// CHECK-NEXT:             %[[ADD_3:.+]] = arith.addf %[[FOR_2]]#1, %[[ACC_2]] : vector<16xf32>
// CHECK-NEXT:             %[[ADD_4:.+]] = arith.addf %[[FOR_2]]#2, %[[ACC_3]] : vector<16xf32>
// CHECK-NEXT:             scf.yield %[[ADD_2]], %[[ADD_3]], %[[ADD_4]] : vector<16xf32>, vector<16xf32>, vector<16xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[SHUFFLE:.+]] = vector.shuffle %[[FOR]]#0, %[[FOR]]#0 [0, 1, 2, 3, 4, 5, 6, 7] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:           %[[SHUFFLE_2:.+]] = vector.shuffle %[[FOR]]#1, %[[FOR]]#1 [0, 1, 2, 3, 4, 5, 6, 7] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:           %[[SHUFFLE_3:.+]] = vector.shuffle %[[FOR]]#2, %[[FOR]]#2 [0, 1, 2, 3, 4, 5, 6, 7] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:           %[[SHUFFLE_4:.+]] = vector.shuffle %[[FOR]]#0, %[[FOR]]#0 [8, 9, 10, 11, 12, 13, 14, 15] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:           %[[SHUFFLE_5:.+]] = vector.shuffle %[[FOR]]#1, %[[FOR]]#1 [8, 9, 10, 11, 12, 13, 14, 15] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:           %[[SHUFFLE_6:.+]] = vector.shuffle %[[FOR]]#2, %[[FOR]]#2 [8, 9, 10, 11, 12, 13, 14, 15] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_4]], %[[SHUFFLE]] : vector<8xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[SHUFFLE_5]], %[[SHUFFLE_2]] : vector<8xf32>
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addf %[[SHUFFLE_6]], %[[SHUFFLE_3]] : vector<8xf32>
// CHECK-NEXT:           %[[SHUFFLE:.+]] = vector.shuffle %[[ADD_2]], %[[ADD_2]] [0, 1, 2, 3] : vector<8xf32>, vector<8xf32>
// CHECK-NEXT:           %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD_3]], %[[ADD_3]] [0, 1, 2, 3] : vector<8xf32>, vector<8xf32>
// CHECK-NEXT:           %[[SHUFFLE_3:.+]] = vector.shuffle %[[ADD_4]], %[[ADD_4]] [0, 1, 2, 3] : vector<8xf32>, vector<8xf32>
// CHECK-NEXT:           %[[SHUFFLE_4:.+]] = vector.shuffle %[[ADD_2]], %[[ADD_2]] [4, 5, 6, 7] : vector<8xf32>, vector<8xf32>
// CHECK-NEXT:           %[[SHUFFLE_5:.+]] = vector.shuffle %[[ADD_3]], %[[ADD_3]] [4, 5, 6, 7] : vector<8xf32>, vector<8xf32>
// CHECK-NEXT:           %[[SHUFFLE_6:.+]] = vector.shuffle %[[ADD_4]], %[[ADD_4]] [4, 5, 6, 7] : vector<8xf32>, vector<8xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_4]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[SHUFFLE_5]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addf %[[SHUFFLE_6]], %[[SHUFFLE_3]] : vector<4xf32>
// CHECK-NEXT:           scf.yield %[[ADD_2]], %[[ADD_3]], %[[ADD_4]] : vector<4xf32>, vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           scf.yield %[[C0_2]], %[[C0_2]], %[[C0_2]] : vector<4xf32>, vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.muli %[[MUL_3]], %[[C16]] : index
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[ARG_3]], %[[MUL_4]] : index
// CHECK-NEXT:         %[[DIV:.+]] = arith.divui %[[SUB]], %[[C4]] : index
// CHECK-NEXT:         %[[FOR:.+]]:3 = scf.for %[[I:.+]] = %[[C0]] to %[[DIV]] step %[[C1]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %[[FOR_2:.+]], %[[ACC_3:.+]] = %[[FOR_2]]) -> (vector<4xf32>, vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_4]], %[[MUL_3]] : index
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.muli %[[ADD]], %[[ARG_3]] : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[MUL_3]], %[[ADD_2]] : index
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<1.23794004E+27> : vector<4xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[READ]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<8.07793567E-28> : vector<4xf32>
// CHECK-NEXT:           %[[MUL_5:.+]] = arith.mulf %[[READ]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_6:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_7:.+]] = arith.mulf %[[MUL_3]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[MUL_5]], %[[MUL_5]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[MUL_6]], %[[ACC]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[MUL_7]], %[[ACC_2]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addf %[[MUL_3]], %[[ACC_3]] : vector<4xf32>
// CHECK-NEXT:           scf.yield %[[ADD_2]], %[[ADD_3]], %[[ADD_4]] : vector<4xf32>, vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.muli %[[DIV]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MUL_4]], %[[MUL_3]] : index
// CHECK-NEXT:         %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD_2]], %[[ARG_3]] : index
// CHECK-NEXT:         %[[IF_3:.+]]:3 = scf.if %[[IS_SLT]] -> (vector<4xf32>, vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[ARG_3]], %[[C4]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[SUB]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[MIN]], %[[C0]] : index
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[ARG_3]], %[[MAX]] : index
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[ADD_2]], %[[MAX]] : index
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:           %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C4]] : index
// CHECK-NEXT:           %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:           %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:           %[[MAX_2:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C4]] : index
// CHECK-NEXT:           %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:           %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<4xi1>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.muli %[[ADD]], %[[ARG_3]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[MAX]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:           %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[ARG_2]] : index
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:           %[[IF_4:.+]] = scf.if %[[AND_2]] -> (vector<4xf32>) {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:             scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[ARG_2]], %[[ADD]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN_3:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:             %[[FOR_3:.+]] = scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_3]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FOR_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:               %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[I]] : index
// CHECK-NEXT:               %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_2]]] : tensor<?xf32>
// CHECK-NEXT:               %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I]]] : f32 into vector<4xf32>
// CHECK-NEXT:               scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             scf.yield %[[FOR_3]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<1.23794004E+27> : vector<4xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[IF_4]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<8.07793567E-28> : vector<4xf32>
// CHECK-NEXT:           %[[MUL_4:.+]] = arith.mulf %[[IF_4]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_5:.+]] = arith.mulf %[[IF_4]], %[[IF_4]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_6:.+]] = arith.mulf %[[MUL_3]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[MUL_4]], %[[MUL_4]] : vector<4xf32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[AND]], %[[MUL_5]], %[[FOR_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[AND]], %[[MUL_6]], %[[FOR_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[AND]], %[[MUL_3]], %[[FOR_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           scf.yield %[[SELECT]], %[[SELECT_2]], %[[SELECT_3]] : vector<4xf32>, vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           scf.yield %[[FOR_2]], %[[FOR_2]], %[[FOR_2]] : vector<4xf32>, vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[FOR]]#0, %[[IF_2]]#0 : vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[FOR]]#1, %[[IF_2]]#1 : vector<4xf32>
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addf %[[FOR]]#2, %[[IF_2]]#2 : vector<4xf32>
// CHECK-NEXT:         %[[ADD_4:.+]] = arith.addf %[[IF_3]]#0, %[[ADD]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[IF_3]]#1, %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[IF_3]]#2, %[[ADD_3]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addi %[[DIV_2]], %[[MUL_2]] : index
// CHECK-NEXT:         vector.store %[[ADD_4]], %[[ALLOCA_2]][%[[ADD_3]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addi %[[DIV_3]], %[[MUL_2]] : index
// CHECK-NEXT:         vector.store %[[ADD]], %[[ALLOCA_3]][%[[ADD_3]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[DIV_4]], %[[MUL_2]] : index
// CHECK-NEXT:         vector.store %[[ADD_2]], %[[ALLOCA_4]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[MIN_2]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[MUL_2]] : index
// CHECK-NEXT:         vector.store %[[FOR_2]], %[[ALLOCA_2]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[MUL_2]] : index
// CHECK-NEXT:         vector.store %[[FOR_2]], %[[ALLOCA_3]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[DIV_4]], %[[MUL_2]] : index
// CHECK-NEXT:         vector.store %[[FOR_2]], %[[ALLOCA_4]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_2]][%[[DIV_2]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA_3]][%[[DIV_3]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[LOAD_3:.+]] = vector.load %[[ALLOCA_4]][%[[DIV_4]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C4]] : index
// CHECK-NEXT:       %[[LOAD_4:.+]] = vector.load %[[ALLOCA_2]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C4]] : index
// CHECK-NEXT:       %[[LOAD_5:.+]] = vector.load %[[ALLOCA_3]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_4]], %[[C4]] : index
// CHECK-NEXT:       %[[LOAD_6:.+]] = vector.load %[[ALLOCA_4]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C8]] : index
// CHECK-NEXT:       %[[LOAD_7:.+]] = vector.load %[[ALLOCA_2]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C8]] : index
// CHECK-NEXT:       %[[LOAD_8:.+]] = vector.load %[[ALLOCA_3]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_4]], %[[C8]] : index
// CHECK-NEXT:       %[[LOAD_9:.+]] = vector.load %[[ALLOCA_4]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C12]] : index
// CHECK-NEXT:       %[[LOAD_10:.+]] = vector.load %[[ALLOCA_2]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C12]] : index
// CHECK-NEXT:       %[[LOAD_11:.+]] = vector.load %[[ALLOCA_3]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_4]], %[[C12]] : index
// CHECK-NEXT:       %[[LOAD_12:.+]] = vector.load %[[ALLOCA_4]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_4]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_2]], %[[LOAD_5]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_3:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD_6]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_4:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_4]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_5:.+]] = vector.shuffle %[[LOAD_2]], %[[LOAD_5]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_6:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD_6]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[SHUFFLE_4]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_5]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addf %[[SHUFFLE_6]], %[[SHUFFLE_3]] : vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_7]], %[[LOAD_10]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_8]], %[[LOAD_11]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_3:.+]] = vector.shuffle %[[LOAD_9]], %[[LOAD_12]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_4:.+]] = vector.shuffle %[[LOAD_7]], %[[LOAD_10]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_5:.+]] = vector.shuffle %[[LOAD_8]], %[[LOAD_11]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_6:.+]] = vector.shuffle %[[LOAD_9]], %[[LOAD_12]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addf %[[SHUFFLE_4]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_5:.+]] = arith.addf %[[SHUFFLE_5]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_6:.+]] = arith.addf %[[SHUFFLE_6]], %[[SHUFFLE_3]] : vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD_4]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD_2]], %[[ADD_5]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_3:.+]] = vector.shuffle %[[ADD_3]], %[[ADD_6]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_4:.+]] = vector.shuffle %[[ADD]], %[[ADD_4]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_5:.+]] = vector.shuffle %[[ADD_2]], %[[ADD_5]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_6:.+]] = vector.shuffle %[[ADD_3]], %[[ADD_6]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[SHUFFLE_4]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_5]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addf %[[SHUFFLE_6]], %[[SHUFFLE_3]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<8.07793567E-28> : vector<4xf32>
// CHECK-NEXT:       %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ADD]], %[[INF]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[ADD_3]], %[[ADD]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[SQRT_2:.+]] = math.sqrt %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:       %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<1.23794004E+27> : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[CST_2]], %[[C1]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[CST]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[SQRT_2]], %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[XOR]], %[[MUL_2]], %[[SQRT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       scf.yield %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:     } else {
// CHECK-NEXT:       scf.yield %[[SQRT]] : vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[MIN_2]], %[[C2]] : index
// CHECK-NEXT:     scf.if %[[IS_SGE]] {
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[IF]], %[[IF]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<2xf32>, tensor<2xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_4]], offsets = [%[[MUL]]], sizes = [2], strides = [1] : tensor<2xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>
// CHECK-NEXT:     } else {
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[MIN_2]], %[[C0]] : index
// CHECK-NEXT:       scf.if %[[IS_SGT]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty(%[[MIN_2]]) : tensor<?xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[IF]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_4]], offsets = [%[[MUL]]], sizes = [%[[MIN_2]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>
// CHECK-NEXT:       } else {
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count(%[[ARG:.+]]: index) -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[ARG]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, 2, 1] : tensor<2xf32> into tensor<1x2x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic_norm(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalLpPool"(%x)
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,1],f32>
  return %y : !torch.vtensor<[1,2,1],f32>
}

// A quick cube root starts from the float's bits. A row shorter than its vector takes a guarded load.
// CHECK-LABEL: @cubic_norm(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x2x3xf32> into tensor<6xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<6xf32>) -> tensor<2xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<6xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [6], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<6xf32>> -> tensor<6xf32>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i32 to index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[CAST]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[ADD_2]], %[[COUNT]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[DIV]] to %[[DIV_2]] step %[[C1]] {
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[C3]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant dense<0.000000e+00> : vector<16xf32>
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C0_2]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0_2]] : index
// CHECK-NEXT:     %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C16]] : index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C6]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0_2]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C16]] : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (vector<16xf32>) {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[I]] : index
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD]]] : tensor<6xf32>
// CHECK-NEXT:       %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I]]] : f32 into vector<16xf32>
// CHECK-NEXT:       scf.yield %[[INSERT]] : vector<16xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[BITCAST:.+]] = arith.bitcast %[[FOR]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<16xf32> to vector<16xi32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<8388608> : vector<16xi32>
// CHECK-NEXT:     %[[MIN:.+]] = arith.minui %[[BITCAST]], %[[CST]] : vector<16xi32>
// CHECK-NEXT:     %[[BITCAST:.+]] = arith.bitcast %[[MIN]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<16xi32> to vector<16xf32>
// CHECK-NEXT:     %[[ABSF:.+]] = math.absf %[[FOR]] : vector<16xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[ABSF]], %[[ABSF]] : vector<16xf32>
// CHECK-NEXT:     %[[MUL_3:.+]] = arith.mulf %[[MUL_2]], %[[ABSF]] : vector<16xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[BITCAST]] : vector<16xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0, 3, 6, 9] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [1, 4, 7, 10] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:     %[[SHUFFLE_3:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [2, 5, 8, 11] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_3]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:     %[[BITCAST:.+]] = arith.bitcast %[[ADD_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:     %[[CAST:.+]] = arith.sitofp %[[BITCAST]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<-0.333333343> : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[CAST]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<1.41998886E+9> : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[CAST:.+]] = arith.fptosi %[[ADD]] : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:     %[[BITCAST:.+]] = arith.bitcast %[[CAST]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[BITCAST]], %[[BITCAST]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL_3:.+]] = arith.mulf %[[ADD_2]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[MUL_3]], %[[BITCAST]] : vector<4xf32>
// CHECK-NEXT:     %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[SUB:.+]] = arith.subf %[[C1]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<0.433419913> : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[CST]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<0.462486446> : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<0.493738592> : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<0.555495918> : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<0.666666865> : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[C1]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[MUL_3]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:     %[[C0:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ADD_2]], %[[C0]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<4.23516474E-22> : vector<4xf32>
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ADD_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[INF:.+]] = arith.constant dense<0x7F800000> : vector<4xf32>
// CHECK-NEXT:     %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[INF]] : vector<4xf32>
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_OGT]], %[[IS_OLT]] : vector<4xi1>
// CHECK-NEXT:     %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[AND]] : vector<4xi1>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[OR]], %[[CST]] : vector<4xi1>
// CHECK-NEXT:     %[[REDUCTION:.+]] = vector.reduction <or>, %[[XOR]] : vector<4xi1> into i1
// CHECK-NEXT:     %[[IF:.+]] = scf.if %[[REDUCTION]] -> (vector<4xf32>) {
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[ABSF]], %[[ABSF]] : vector<16xf32>
// CHECK-NEXT:       %[[C1_2:.+]] = arith.constant dense<1.000000e+00> : vector<16xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_UNE]], %[[ABSF]], %[[C1_2]] : vector<16xi1>, vector<16xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ABSF]], %[[ABSF]] [0, 3, 6, 9] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[SELECT]], %[[SELECT]] [0, 3, 6, 9] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:       %[[SHUFFLE_3:.+]] = vector.shuffle %[[ABSF]], %[[ABSF]] [1, 4, 7, 10] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:       %[[SHUFFLE_4:.+]] = vector.shuffle %[[SELECT]], %[[SELECT]] [1, 4, 7, 10] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:       %[[SHUFFLE_5:.+]] = vector.shuffle %[[ABSF]], %[[ABSF]] [2, 5, 8, 11] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:       %[[SHUFFLE_6:.+]] = vector.shuffle %[[SELECT]], %[[SELECT]] [2, 5, 8, 11] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OLT:.+]] = arith.cmpf olt, %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[SELECT_2]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[IS_OLT:.+]] = arith.cmpf olt, %[[DIV]], %[[C1]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[DIV]], %[[C1]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[SELECT_2]], %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.mulf %[[MUL_3]], %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:       %[[IS_OGE:.+]] = arith.cmpf oge, %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[SHUFFLE_2]], %[[MUL_4]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[SHUFFLE_4]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[SHUFFLE_4]], %[[MUL_4]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_2]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OGE]], %[[ADD]], %[[ADD_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE_5]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_5]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OLT:.+]] = arith.cmpf olt, %[[SHUFFLE_5]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_4:.+]] = arith.select %[[IS_OLT]], %[[SHUFFLE_5]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[SELECT_4]], %[[SELECT_3]] : vector<4xf32>
// CHECK-NEXT:       %[[IS_OLT:.+]] = arith.cmpf olt, %[[DIV]], %[[C1]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_4:.+]] = arith.select %[[IS_OLT]], %[[DIV]], %[[C1]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[SELECT_4]], %[[SELECT_4]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.mulf %[[MUL_3]], %[[SELECT_4]] : vector<4xf32>
// CHECK-NEXT:       %[[IS_OGE:.+]] = arith.cmpf oge, %[[SHUFFLE_5]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[SELECT_2]], %[[MUL_4]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[SHUFFLE_6]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[SHUFFLE_6]], %[[MUL_4]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[SELECT_2]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OGE]], %[[ADD]], %[[ADD_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<0.333333343> : vector<4xf32>
// CHECK-NEXT:       %[[CST_3:.+]] = arith.constant dense<2.14748352E+9> : vector<4xf32>
// CHECK-NEXT:       %[[IS_OLT:.+]] = arith.cmpf olt, %[[CST_2]], %[[CST_3]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[CST_2]], %[[CST_3]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[CST_3:.+]] = arith.constant dense<-2.14748352E+9> : vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[CST_3]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_4:.+]] = arith.select %[[IS_OGT]], %[[SELECT_2]], %[[CST_3]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.fptosi %[[SELECT_4]] : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[CAST_2]], %[[SELECT_4]] : vector<4xf32>
// CHECK-NEXT:       %[[C31:.+]] = arith.constant dense<31> : vector<4xi32>
// CHECK-NEXT:       %[[SHL:.+]] = arith.shli %[[CAST]], %[[C31]] : vector<4xi32>
// CHECK-NEXT:       %[[C0_3:.+]] = arith.constant dense<0> : vector<4xi32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OEQ]], %[[SHL]], %[[C0_3]] : vector<4xi1>, vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[SELECT_4]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[MINUS_4096:.+]] = arith.constant dense<-4096> : vector<4xi32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[BITCAST]], %[[MINUS_4096]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[SELECT_4]], %[[BITCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[CST_2]], %[[CST_2]] : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST_2:.+]] = arith.bitcast %[[SELECT]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CST_3:.+]] = arith.constant dense<-2147483648> : vector<4xi32>
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[BITCAST_2]], %[[CST_3]] : vector<4xi32>
// CHECK-NEXT:       %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST_3:.+]] = arith.bitcast %[[NEG_INF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_2]], %[[BITCAST_3]] : vector<4xi32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SGT]], %[[IS_SLT]] : vector<4xi1>
// CHECK-NEXT:       %[[XOR_2:.+]] = arith.xori %[[IS_OEQ]], %[[CST]] : vector<4xi1>
// CHECK-NEXT:       %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR_2]] : vector<4xi1>
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[IS_UNE]], %[[AND_2]] : vector<4xi1>
// CHECK-NEXT:       %[[ABSF:.+]] = math.absf %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST_3:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.sitofp %[[BITCAST_3]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[BITCAST_4:.+]] = arith.bitcast %[[CAST]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1249902592> : vector<4xi32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[BITCAST_4]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<8388608> : vector<4xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_3]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[SELECT_4:.+]] = arith.select %[[IS_SLT]], %[[SUB_2]], %[[BITCAST_3]] : vector<4xi1>, vector<4xi32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1060439283> : vector<4xi32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[SELECT_4]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[C23:.+]] = arith.constant dense<23> : vector<4xi32>
// CHECK-NEXT:       %[[SHR:.+]] = arith.shrsi %[[SUB_2]], %[[C23]] : vector<4xi32>
// CHECK-NEXT:       %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : vector<4xi32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[SELECT_4]], %[[SHL]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST_4:.+]] = arith.bitcast %[[SUB_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.sitofp %[[SHR]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subf %[[BITCAST_4]], %[[C1]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[BITCAST_4]], %[[C1]] : vector<4xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[SUB_2]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[DIV]], %[[DIV]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.43296665> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.mulf %[[CST]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.576667726> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_4]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.mulf %[[ADD]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.961799263> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_4]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.mulf %[[ADD]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<2.885390e+00> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_4]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[DIV]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.mulf %[[BITCAST]], %[[CAST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_5:.+]] = arith.mulf %[[SUB]], %[[CAST]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[BITCAST]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_6:.+]] = arith.mulf %[[ADD]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_5]], %[[MUL_6]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[MUL_4]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0x4B400000> : vector<4xf32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[ADD_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1262485504> : vector<4xi32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.sitofp %[[SUB]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subf %[[MUL_4]], %[[CAST]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[SUB_2]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1.54614478E-4> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[CST]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.00133908668> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.00961805693> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.0555035695> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.240226507> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.693147182> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[ADD_2]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[C1]] : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[SHL:.+]] = arith.shli %[[SUB]], %[[C23]] : vector<4xi32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[BITCAST]], %[[SHL]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST_3]], %[[C0_3]] : vector<4xi32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[CST_2]], %[[C0]] : vector<4xf32>
// CHECK-NEXT:       %[[XOR_2:.+]] = arith.xori %[[IS_EQ]], %[[IS_OGT]] : vector<4xi1>
// CHECK-NEXT:       %[[SELECT_4:.+]] = arith.select %[[XOR_2]], %[[INF]], %[[C0]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ABSF]], %[[INF]] : vector<4xf32>
// CHECK-NEXT:       %[[OR_2:.+]] = arith.ori %[[IS_EQ]], %[[IS_OEQ]] : vector<4xi1>
// CHECK-NEXT:       %[[SELECT_5:.+]] = arith.select %[[OR_2]], %[[SELECT_4]], %[[BITCAST]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[SELECT_5]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[BITCAST_2]], %[[SELECT_2]] : vector<4xi32>
// CHECK-NEXT:       %[[OR_2:.+]] = arith.ori %[[BITCAST]], %[[AND]] : vector<4xi32>
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[SELECT]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[OR_3:.+]] = arith.ori %[[OR]], %[[IS_UNE]] : vector<4xi1>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[OR_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[NAN:.+]] = arith.constant dense<0x7FC00000> : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[OR_3]], %[[NAN]], %[[BITCAST]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[CST_2]], %[[C0]] : vector<4xf32>
// CHECK-NEXT:       %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[SELECT]], %[[C1]] : vector<4xf32>
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[IS_OEQ_2]] : vector<4xi1>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[OR]], %[[C1]], %[[SELECT_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[SELECT_3]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[XOR]], %[[MUL_3]], %[[MUL_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       scf.yield %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:     } else {
// CHECK-NEXT:       scf.yield %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[IF]], %[[IF]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0_2]]] {in_bounds = [true]} : vector<2xf32>, tensor<2xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [2], strides = [1] : tensor<2xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, 2, 1] : tensor<2xf32> into tensor<1x2x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @cubic_norm(%x: !torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalLpPool"(%x) {torch.onnx.p = 3 : si64}
      : (!torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,2,1],f32>
  return %y : !torch.vtensor<[1,2,1],f32>
}

// Three passes over each row of 12: its mean, the mean of its squared deviations, and the result.
// CHECK-LABEL: @layer_norm(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1]] : tensor<4x12xf32> into tensor<48xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<48xf32>) -> tensor<48xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<48xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<48xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [48], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<48xf32>> -> tensor<48xf32>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i32 to index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[CAST]] : index
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<32xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<32xf32> -> index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[ALLOCA_2:.+]] = memref.alloca() : memref<20xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA_2]] : memref<20xf32> -> index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[ALLOCA_3:.+]] = memref.alloca() : memref<20xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA_3]] : memref<20xf32> -> index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[ALLOCA_4:.+]] = memref.alloca() : memref<20xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA_4]] : memref<20xf32> -> index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV_4:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[DIV_5:.+]] = arith.divui %[[ADD]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV_6:.+]] = arith.divui %[[ADD_2]], %[[COUNT]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[DIV_5]] to %[[DIV_6]] step %[[C1]] {
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:       %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.muli %[[ADD]], %[[C12]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<48xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[C4]] : index
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<48xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[READ_2]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:       %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL_3]], %[[C8]] : index
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<48xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[READ]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL_2]] : index
// CHECK-NEXT:       vector.store %[[ADD_2]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[DIV]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C4]] : index
// CHECK-NEXT:     %[[LOAD_3:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[C8]] : index
// CHECK-NEXT:     %[[LOAD_4:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[ADD_3:.+]] = arith.addi %[[DIV]], %[[C12]] : index
// CHECK-NEXT:     %[[LOAD_5:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_2]], %[[LOAD_3]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_2]], %[[LOAD_3]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_4:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_4]], %[[LOAD_5]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_4]], %[[LOAD_5]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_5:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[ADD_4]], %[[ADD_5]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD_4]], %[[ADD_5]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_4:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<1.200000e+01> : vector<4xf32>
// CHECK-NEXT:     %[[DIV_5:.+]] = arith.divf %[[ADD_4]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     vector.store %[[DIV_5]], %[[ALLOCA_2]][%[[DIV_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<20xf32>, vector<4xf32>
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[DIV_2]], %[[I]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = memref.load %[[ALLOCA_2]][%[[ADD_4]]] : memref<20xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.muli %[[ADD_4]], %[[C12]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<48xf32>, vector<4xf32>
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[LOAD_2]] : f32 to vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[READ]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.mulf %[[SUB]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[MUL_3]], %[[C4]] : index
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_4]]], %[[C0_2]] {in_bounds = [true]} : tensor<48xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[READ]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_5:.+]] = arith.mulf %[[SUB]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addf %[[MUL_5]], %[[MUL_4]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_5:.+]] = arith.addi %[[MUL_3]], %[[C8]] : index
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_5]]], %[[C0_2]] {in_bounds = [true]} : tensor<48xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[READ]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[SUB]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_5:.+]] = arith.addf %[[MUL_3]], %[[ADD_4]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[DIV]], %[[MUL_2]] : index
// CHECK-NEXT:       vector.store %[[ADD_5]], %[[ALLOCA]][%[[ADD_4]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[DIV]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[LOAD_3:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[LOAD_4:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[LOAD_5:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_2]], %[[LOAD_3]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_2]], %[[LOAD_3]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_4]], %[[LOAD_5]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_4]], %[[LOAD_5]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[DIV:.+]] = arith.divf %[[ADD]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[SQRT:.+]] = math.sqrt %[[DIV]] : vector<4xf32>
// CHECK-NEXT:     vector.store %[[DIV_5]], %[[ALLOCA_3]][%[[DIV_3]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<20xf32>, vector<4xf32>
// CHECK-NEXT:     vector.store %[[SQRT]], %[[ALLOCA_4]][%[[DIV_4]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<20xf32>, vector<4xf32>
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[I]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = memref.load %[[ALLOCA_3]][%[[ADD]]] : memref<20xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_4]], %[[I]] : index
// CHECK-NEXT:       %[[LOAD_3:.+]] = memref.load %[[ALLOCA_4]][%[[ADD]]] : memref<20xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C12]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL]]], %[[C0_2]] {in_bounds = [true]} : tensor<48xf32>, vector<4xf32>
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[LOAD_2]] : f32 to vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[READ]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[BROADCAST_2:.+]] = vector.broadcast %[[LOAD_3]] : f32 to vector<4xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[SUB]], %[[BROADCAST_2]] : vector<4xf32>
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<48xf32>>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[C4]] : index
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<48xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[READ]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[SUB]], %[[BROADCAST_2]] : vector<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<48xf32>>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[C8]] : index
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<48xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[READ]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[SUB]], %[[BROADCAST_2]] : vector<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<48xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1]] output_shape [4, 12] : tensor<48xf32> into tensor<4x12xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @layer_norm(%x: !torch.vtensor<[4,12],f32>) -> !torch.vtensor<[4,12],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %m = torch.operator "onnx.ReduceMean"(%x, %axes)
      : (!torch.vtensor<[4,12],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[4,1],f32>
  %d = torch.operator "onnx.Sub"(%x, %m)
      : (!torch.vtensor<[4,12],f32>, !torch.vtensor<[4,1],f32>) -> !torch.vtensor<[4,12],f32>
  %s = torch.operator "onnx.Pow"(%d, %two)
      : (!torch.vtensor<[4,12],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,12],f32>
  %v = torch.operator "onnx.ReduceMean"(%s, %axes)
      : (!torch.vtensor<[4,12],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[4,1],f32>
  %r = torch.operator "onnx.Sqrt"(%v)
      : (!torch.vtensor<[4,1],f32>) -> !torch.vtensor<[4,1],f32>
  %y = torch.operator "onnx.Div"(%d, %r)
      : (!torch.vtensor<[4,12],f32>, !torch.vtensor<[4,1],f32>) -> !torch.vtensor<[4,12],f32>
  return %y : !torch.vtensor<[4,12],f32>
}

// The same over 5 elements that lie 8 apart.
// CHECK-LABEL: @channel_norm(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<2x5x8xf32> into tensor<80xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<80xf32>) -> tensor<80xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<80xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<80xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [80], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<80xf32>> -> tensor<80xf32>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i32 to index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[CAST]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[DIV]] to %[[DIV_2]] step %[[C1]] {
// CHECK-NEXT:     %[[C0:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[C0_2]] to %[[C5]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (vector<8xf32>) {
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:       %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C8]] : index
// CHECK-NEXT:       %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL]]], %[[C0_3]] {in_bounds = [true]} : tensor<80xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[READ]], %[[ACC]] : vector<8xf32>
// CHECK-NEXT:       scf.yield %[[ADD]] : vector<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C5_2:.+]] = arith.constant dense<5.000000e+00> : vector<8xf32>
// CHECK-NEXT:     %[[DIV:.+]] = arith.divf %[[FOR]], %[[C5_2]] : vector<8xf32>
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[C0_2]] to %[[C5]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (vector<8xf32>) {
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:       %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C8]] : index
// CHECK-NEXT:       %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL]]], %[[C0]] {in_bounds = [true]} : tensor<80xf32>, vector<8xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[READ]], %[[DIV]] : vector<8xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[SUB]], %[[SUB]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL]], %[[ACC]] : vector<8xf32>
// CHECK-NEXT:       scf.yield %[[ADD]] : vector<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divf %[[FOR]], %[[C5_2]] : vector<8xf32>
// CHECK-NEXT:     %[[SQRT:.+]] = math.sqrt %[[DIV_2]] : vector<8xf32>
// CHECK-NEXT:     scf.for %[[I_2:.+]] = %[[C0_2]] to %[[C5]] step %[[C1]] {
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:       %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C8]] : index
// CHECK-NEXT:       %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL]]], %[[C0]] {in_bounds = [true]} : tensor<80xf32>, vector<8xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[READ]], %[[DIV]] : vector<8xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[SUB]], %[[SQRT]] : vector<8xf32>
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0_2]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<80xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [2, 5, 8] : tensor<80xf32> into tensor<2x5x8xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @channel_norm(%x: !torch.vtensor<[2,5,8],f32>) -> !torch.vtensor<[2,5,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %m = torch.operator "onnx.ReduceMean"(%x, %axes)
      : (!torch.vtensor<[2,5,8],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[2,1,8],f32>
  %d = torch.operator "onnx.Sub"(%x, %m)
      : (!torch.vtensor<[2,5,8],f32>, !torch.vtensor<[2,1,8],f32>) -> !torch.vtensor<[2,5,8],f32>
  %s = torch.operator "onnx.Pow"(%d, %two)
      : (!torch.vtensor<[2,5,8],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[2,5,8],f32>
  %v = torch.operator "onnx.ReduceMean"(%s, %axes)
      : (!torch.vtensor<[2,5,8],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[2,1,8],f32>
  %r = torch.operator "onnx.Sqrt"(%v)
      : (!torch.vtensor<[2,1,8],f32>) -> !torch.vtensor<[2,1,8],f32>
  %y = torch.operator "onnx.Div"(%d, %r)
      : (!torch.vtensor<[2,5,8],f32>, !torch.vtensor<[2,1,8],f32>) -> !torch.vtensor<[2,5,8],f32>
  return %y : !torch.vtensor<[2,5,8],f32>
}

// Four rows of 3 lie in a vector of 16, of which 12 lanes are stored. A sum takes every third lane,
// and its root is repeated three times. The gain repeats for each row. The last block goes back by 2
// rows.
// CHECK-LABEL: @short_rows(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[GAIN:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[GAIN_T:.+]] = torch_c.to_builtin_tensor %[[GAIN]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1]] : tensor<6x3xf32> into tensor<18xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]], %[[GAIN_T]]) : (tensor<18xf32>, tensor<3xf32>) -> tensor<18xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<18xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<3xf32>>, %[[ARG_3:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<18xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [18], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<18xf32>> -> tensor<18xf32>
// CHECK-NEXT:   %[[LOAD_2:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG_2]], offsets = [0], sizes = [3], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<3xf32>> -> tensor<3xf32>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i32 to index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[CAST]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[DIV]] to %[[DIV_2]] step %[[C1]] {
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MUL]], %[[C2]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[MIN]], %[[C3]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[MUL]], %[[C0]] : index
// CHECK-NEXT:     %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[C16]] : index
// CHECK-NEXT:     %[[C18:.+]] = arith.constant 18 : index
// CHECK-NEXT:     %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C18]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:     %[[IF:.+]] = scf.if %[[AND]] -> (vector<16xf32>) {
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL]]], %[[C0_2]] {in_bounds = [true]} : tensor<18xf32>, vector<16xf32>
// CHECK-NEXT:       scf.yield %[[READ]] : vector<16xf32>
// CHECK-NEXT:     } else {
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<16xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[C0]], %[[MUL]] : index
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C16]] : index
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[C18]], %[[MUL]] : index
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C16]] : index
// CHECK-NEXT:       %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<16xf32>) {
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:         %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD]]] : tensor<18xf32>
// CHECK-NEXT:         %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I]]] : f32 into vector<16xf32>
// CHECK-NEXT:         scf.yield %[[INSERT]] : vector<16xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       scf.yield %[[FOR]] : vector<16xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[IF]], %[[IF]] : vector<16xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[MUL_2]], %[[MUL_2]] [0, 3, 6, 9] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[MUL_2]], %[[MUL_2]] [1, 4, 7, 10] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:     %[[SHUFFLE_3:.+]] = vector.shuffle %[[MUL_2]], %[[MUL_2]] [2, 5, 8, 11] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_3]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:     %[[SQRT:.+]] = math.sqrt %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[SQRT]], %[[SQRT]] [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:     %[[READ:.+]] = vector.transfer_read %[[LOAD_2]][%[[C0]]], %[[C0_2]] {in_bounds = [true]} : tensor<3xf32>, vector<3xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[READ]], %[[READ]] [0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0] : vector<3xf32>, vector<3xf32>
// CHECK-NEXT:     %[[DIV:.+]] = arith.divf %[[IF]], %[[SHUFFLE]] : vector<16xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[DIV]], %[[SHUFFLE_2]] : vector<16xf32>
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<12xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[MUL_2]], %[[MUL_2]] [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<12xf32>, tensor<12xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[MUL]]], sizes = [12], strides = [1] : tensor<12xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<18xf32>>
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1]] output_shape [6, 3] : tensor<18xf32> into tensor<6x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @short_rows(%x: !torch.vtensor<[6,3],f32>, %gain: !torch.vtensor<[3],f32>) -> !torch.vtensor<[6,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[6,3],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[6,3],f32>
  %t = torch.operator "onnx.ReduceSum"(%s, %axes)
      : (!torch.vtensor<[6,3],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[6,1],f32>
  %r = torch.operator "onnx.Sqrt"(%t)
      : (!torch.vtensor<[6,1],f32>) -> !torch.vtensor<[6,1],f32>
  %d = torch.operator "onnx.Div"(%x, %r)
      : (!torch.vtensor<[6,3],f32>, !torch.vtensor<[6,1],f32>) -> !torch.vtensor<[6,3],f32>
  %y = torch.operator "onnx.Mul"(%d, %gain)
      : (!torch.vtensor<[6,3],f32>, !torch.vtensor<[3],f32>) -> !torch.vtensor<[6,3],f32>
  return %y : !torch.vtensor<[6,3],f32>
}

// The quick maximum ignores NaN, and a sum beside it tells whether there was one.
// CHECK-LABEL: @largest(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x4x8xf32> into tensor<32xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<32xf32>) -> tensor<4xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<4xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [32], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xf32>> -> tensor<32xf32>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i32 to index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[CAST]] : index
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<32xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<32xf32> -> index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[ALLOCA_2:.+]] = memref.alloca() : memref<32xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA_2]] : memref<32xf32> -> index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[ALLOCA_3:.+]] = memref.alloca() : memref<32xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA_3]] : memref<32xf32> -> index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[DIV_4:.+]] = arith.divui %[[ADD]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV_5:.+]] = arith.divui %[[ADD_2]], %[[COUNT]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[DIV_4]] to %[[DIV_5]] step %[[C1]] {
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:       %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.muli %[[ADD]], %[[C8]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[C4]] : index
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[READ_2]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[READ_2]], %[[READ]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[READ_2]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[MUL_2]] : index
// CHECK-NEXT:       vector.store %[[SELECT]], %[[ALLOCA]][%[[ADD_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[MUL_2]] : index
// CHECK-NEXT:       vector.store %[[ADD]], %[[ALLOCA_2]][%[[ADD_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[DIV]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[LOAD_3:.+]] = vector.load %[[ALLOCA_2]][%[[DIV_2]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C4]] : index
// CHECK-NEXT:     %[[LOAD_4:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C4]] : index
// CHECK-NEXT:     %[[LOAD_5:.+]] = vector.load %[[ALLOCA_2]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C8]] : index
// CHECK-NEXT:     %[[LOAD_6:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C8]] : index
// CHECK-NEXT:     %[[LOAD_7:.+]] = vector.load %[[ALLOCA_2]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C12]] : index
// CHECK-NEXT:     %[[LOAD_8:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C12]] : index
// CHECK-NEXT:     %[[LOAD_9:.+]] = vector.load %[[ALLOCA_2]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_2]], %[[LOAD_4]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD_5]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_3:.+]] = vector.shuffle %[[LOAD_2]], %[[LOAD_4]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_4:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD_5]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_4]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_6]], %[[LOAD_8]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_7]], %[[LOAD_9]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_3:.+]] = vector.shuffle %[[LOAD_6]], %[[LOAD_8]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_4:.+]] = vector.shuffle %[[LOAD_7]], %[[LOAD_9]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_4]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_3:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_4:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_4]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:     %[[IS_UNE:.+]] = arith.cmpf une, %[[ADD]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:     %[[REDUCTION:.+]] = vector.reduction <or>, %[[IS_UNE]] : vector<4xi1> into i1
// CHECK-NEXT:     %[[IF:.+]] = scf.if %[[REDUCTION]] -> (vector<4xf32>) {
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[C0]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.muli %[[ADD]], %[[C8]] : index
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[C4]] : index
// CHECK-NEXT:         %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf32>, vector<4xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[READ_2]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[READ_2]], %[[READ]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[IS_UNE_2:.+]] = arith.cmpf une, %[[READ_2]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_UNE_2]], %[[READ_2]], %[[SELECT_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[MUL_2]] : index
// CHECK-NEXT:         vector.store %[[SELECT_3]], %[[ALLOCA_3]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_3]][%[[DIV_3]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C4]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA_3]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C8]] : index
// CHECK-NEXT:       %[[LOAD_3:.+]] = vector.load %[[ALLOCA_3]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C12]] : index
// CHECK-NEXT:       %[[LOAD_4:.+]] = vector.load %[[ALLOCA_3]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_UNE_2:.+]] = arith.cmpf une, %[[SHUFFLE_2]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_3:.+]] = arith.select %[[IS_UNE_2]], %[[SHUFFLE_2]], %[[SELECT_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD_4]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD_4]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_UNE_2:.+]] = arith.cmpf une, %[[SHUFFLE_2]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_4:.+]] = arith.select %[[IS_UNE_2]], %[[SHUFFLE_2]], %[[SELECT_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT_3]], %[[SELECT_4]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[SELECT_3]], %[[SELECT_4]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_UNE_2:.+]] = arith.cmpf une, %[[SHUFFLE_2]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_3:.+]] = arith.select %[[IS_UNE_2]], %[[SHUFFLE_2]], %[[SELECT_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[SELECT_3]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       scf.yield %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:     } else {
// CHECK-NEXT:       scf.yield %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[IF]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<4xf32>>
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, 4, 1] : tensor<4xf32> into tensor<1x4x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @largest(%x: !torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalMaxPool"(%x)
      : (!torch.vtensor<[1,4,8],f32>) -> !torch.vtensor<[1,4,1],f32>
  return %y : !torch.vtensor<[1,4,1],f32>
}

// A long formula that has another reader is stored in the pass that sums it.
// CHECK-LABEL: @written_as_it_is_summed(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x2x10xf32> into tensor<20xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]]:2 = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<20xf32>) -> (tensor<20xf32>, tensor<2xf32>) =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<20xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<20xf32>>, %[[ARG_3:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [20], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<20xf32>> -> tensor<20xf32>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i32 to index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[CAST]] : index
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<32xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<32xf32> -> index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[ADD_2]], %[[COUNT]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[DIV_2]] to %[[DIV_3]] step %[[C1]] {
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C2]] step %[[C1]] {
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:       %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[C3]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:         %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MUL_3]], %[[C6]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[MIN]], %[[C0]] : index
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[MUL_3]], %[[MAX]] : index
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:         %[[C4_2:.+]] = arith.constant 4 : i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[C4_2]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:         %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C4]] : index
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<4xi1>
// CHECK-NEXT:         %[[C10:.+]] = arith.constant 10 : index
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.muli %[[ADD]], %[[C10]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[MAX]] : index
// CHECK-NEXT:         %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_3]] {in_bounds = [true]} : tensor<20xf32>, vector<4xf32>
// CHECK-NEXT:         %[[NEG:.+]] = arith.negf %[[READ]] : vector<4xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<-86.9899673> : vector<4xf32>
// CHECK-NEXT:         %[[IS_OLT:.+]] = arith.cmpf olt, %[[NEG]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[CST]], %[[NEG]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<88.7020416> : vector<4xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<1.44269502> : vector<4xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[SELECT_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0x4B40007F> : vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subf %[[ADD_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.693145751> : vector<4xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[SUB]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subf %[[SELECT_2]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<1.42860677E-6> : vector<4xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[SUB]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subf %[[SUB_2]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[ADD_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[SUB]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.00139336439> : vector<4xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[CST]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.00836317521> : vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_4]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[ADD_2]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.0416664667> : vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_4]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[ADD_2]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.166665763> : vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_4]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[ADD_2]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<5.000000e-01> : vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_4]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[MUL_3]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_4]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:         %[[C23:.+]] = arith.constant dense<23> : vector<4xi32>
// CHECK-NEXT:         %[[SHL:.+]] = arith.shli %[[BITCAST]], %[[C23]] : vector<4xi32>
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[SHL]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:         %[[C1_2:.+]] = arith.constant dense<1.000000e+00> : vector<4xf32>
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[C1_2]] : vector<4xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[BITCAST]], %[[ADD_3]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[C1_2]] : vector<4xf32>
// CHECK-NEXT:         %[[DIV_2:.+]] = arith.divf %[[C1_2]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[DIV_2]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<20xf32>>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[AND]], %[[DIV_2]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[SELECT]], %[[ACC]] : vector<4xf32>
// CHECK-NEXT:         scf.yield %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL_2]] : index
// CHECK-NEXT:       vector.store %[[FOR]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C2]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL_2]] : index
// CHECK-NEXT:       vector.store %[[C0_2]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[DIV]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C4]] : index
// CHECK-NEXT:     %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C8]] : index
// CHECK-NEXT:     %[[LOAD_3:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C12]] : index
// CHECK-NEXT:     %[[LOAD_4:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD_4]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD_4]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<1.000000e+01> : vector<4xf32>
// CHECK-NEXT:     %[[DIV:.+]] = arith.divf %[[ADD]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[DIV]], %[[DIV]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<2xf32>, tensor<2xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[MUL]]], sizes = [2], strides = [1] : tensor<2xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]]#0 {{\[\[}}0, 1, 2]] output_shape [1, 2, 10] : tensor<20xf32> into tensor<1x2x10xf32>
// CHECK-NEXT: %[[EXPAND_2:.+]] = tensor.expand_shape %[[WORKGROUPS]]#1 {{\[\[}}0, 1, 2]] output_shape [1, 2, 1] : tensor<2xf32> into tensor<1x2x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[EXPAND_2]]
// CHECK-NEXT: return %[[RESULT_2]], %[[RESULT]]
func.func @written_as_it_is_summed(%x: !torch.vtensor<[1,2,10],f32>) -> (!torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,10],f32>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.operator "onnx.Sigmoid"(%x)
      : (!torch.vtensor<[1,2,10],f32>) -> !torch.vtensor<[1,2,10],f32>
  %m = torch.operator "onnx.GlobalAveragePool"(%e)
      : (!torch.vtensor<[1,2,10],f32>) -> !torch.vtensor<[1,2,1],f32>
  return %m, %e : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,10],f32>
}

// Either input of the Add may have one row at run time, so both are stretched ahead of the kernel.
// CHECK-LABEL: @residual(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[Z:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C0]] : tensor<?x2xf32>
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SIZE]], %[[C2]] : index
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1]] : tensor<?x2xf32> into tensor<?xf32>
// CHECK-NEXT: %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[C4]] : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MUL_2]] : index
// CHECK-NEXT: %[[C131072:.+]] = arith.constant 131072 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[C131072]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[C8]] : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[MUL_2]], %[[C1]] : index
// CHECK-NEXT: %[[CST:.+]] = arith.constant 2097152 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[CST]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[C32]] : index
// CHECK-NEXT: %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[MUL_2]] : index
// CHECK-NEXT: %[[CST_2:.+]] = arith.constant 16777216 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[CST_2]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[C256:.+]] = arith.constant 256 : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[C256]] : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[MAX_2]], %[[MUL_2]] : index
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups[%[[MAX]]](%[[COLLAPSE]], %[[MUL]], %[[MUL]], %[[SIZE]]) : (tensor<?xf32>{%[[MUL]]}, index, index, index) -> tensor<?xf32>{%[[MUL]]} =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<?xf32>>, %[[ARG_2:.+]]: index, %[[ARG_3:.+]]: index, %[[ARG_4:.+]]: index, %[[ARG_5:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [%[[ARG_2]]], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<?xf32>>{%[[ARG_2]]} -> tensor<?xf32>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1_2:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1_2]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i32 to index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[CAST]] : index
// CHECK-NEXT:   %[[C2_2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ARG_4]], %[[C2_2]] : index
// CHECK-NEXT:   %[[C2048:.+]] = arith.constant 2048 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MUL]], %[[C2048]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C1_2]] : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[MAX]], %[[ADD]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MUL_2]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1_2]] : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[MAX]], %[[ADD_2]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL_2]], %[[COUNT]] : index
// CHECK-NEXT:   %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[MAX]], %[[C0_2]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[DIV]], %[[MUL_2]] : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0_2]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[MAX]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[DIV_2]], %[[MUL_2]] : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0_2]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX_2]], %[[MAX]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1_2]] {
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[I]], %[[C2_2]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD]], %[[MAX]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0_2]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C1_2]] : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[I]], %[[C2048]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C2048]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MUL]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C2048]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[MIN]], %[[SUB_2]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[MUL]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[C8_2:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C8_2]] : index
// CHECK-NEXT:     %[[IF:.+]] = scf.if %[[IS_SGE]] -> (i1) {
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[MUL_2]] to %[[ADD_2]] step %[[C8_2]] {
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[C8_2]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:         %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MIN]]], %[[C0_3]] {in_bounds = [true]} : tensor<?xf32>, vector<8xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<8xf32>
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[MUL]], %[[EMPTY]][%[[C0_2]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[MIN]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:       scf.yield %[[FALSE]] : i1
// CHECK-NEXT:     } else {
// CHECK-NEXT:       %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:       scf.yield %[[TRUE]] : i1
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.if %[[IF]] {
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[MUL_2]] to %[[ADD_2]] step %[[C8_2]] {
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[I]] : index
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[I]], %[[C0_2]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[I]], %[[C8_2]] : index
// CHECK-NEXT:         %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[ARG_2]] : index
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:         %[[IF:.+]] = scf.if %[[AND]] -> (vector<8xf32>) {
// CHECK-NEXT:           %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[I]]], %[[C0_3]] {in_bounds = [true]} : tensor<?xf32>, vector<8xf32>
// CHECK-NEXT:           scf.yield %[[READ]] : vector<8xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[C0_3:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[C0_2]], %[[I]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0_2]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8_2]] : index
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[ARG_2]], %[[I]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0_2]] : index
// CHECK-NEXT:           %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C8_2]] : index
// CHECK-NEXT:           %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1_2]] iter_args(%[[ACC:.+]] = %[[C0_3]]) -> (vector<8xf32>) {
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[I]], %[[I_2]] : index
// CHECK-NEXT:             %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD]]] : tensor<?xf32>
// CHECK-NEXT:             %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_2]]] : f32 into vector<8xf32>
// CHECK-NEXT:             scf.yield %[[INSERT]] : vector<8xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[FOR]] : vector<8xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[IF]], %[[IF]] : vector<8xf32>
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C8_2]] : index
// CHECK-NEXT:         scf.if %[[IS_SGE]] {
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[MUL]], %[[EMPTY]][%[[C0_2]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[I]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0_2]] : index
// CHECK-NEXT:           scf.if %[[IS_SGT]] {
// CHECK-NEXT:             %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:             %[[WRITE:.+]] = vector.transfer_write %[[MUL]], %[[EMPTY]][%[[C0_2]]] : vector<8xf32>, tensor<?xf32>
// CHECK-NEXT:             iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[I]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:           } else {
// CHECK-NEXT:           }
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK-NEXT:     } else {
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count(%[[ARG:.+]]: index) -> (index, index, index) {
// CHECK-NEXT:   %[[C1_2:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[ARG]], %[[C1_2]], %[[C1_2]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1]] output_shape [%[[SIZE]], 2] : tensor<?xf32> into tensor<?x2xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: %[[RESULT_T:.+]] = torch_c.to_builtin_tensor %[[RESULT]]
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[RESULT_T]], %[[C0]] : tensor<?x2xf32>
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[RESULT_T]] {{\[\[}}0, 1]] : tensor<?x2xf32> into tensor<?xf32>
// CHECK-NEXT: %[[SHAPE:.+]] = tensor.from_elements %[[SIZE]], %[[C2]] : tensor<2xindex>
// CHECK-NEXT: %[[RESHAPE:.+]] = tensor.reshape %[[COLLAPSE]](%[[SHAPE]]) : (tensor<?xf32>, tensor<2xindex>) -> tensor<?x2xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[RESHAPE]]
// CHECK-NEXT: %[[RESULT_T:.+]] = torch_c.to_builtin_tensor %[[RESULT]]
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[RESULT_T]], %[[C0]] : tensor<?x2xf32>
// CHECK-NEXT: %[[Z_T:.+]] = torch_c.to_builtin_tensor %[[Z]]
// CHECK-NEXT: %[[SIZE_2:.+]] = tensor.dim %[[Z_T]], %[[C0]] : tensor<?x2xf32>
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[SIZE_2]], %[[SIZE]] : index
// CHECK-NEXT: %[[IS_EQ_2:.+]] = arith.cmpi eq, %[[SIZE_2]], %[[C1]] : index
// CHECK-NEXT: %[[OR:.+]] = arith.ori %[[IS_EQ]], %[[IS_EQ_2]] : i1
// CHECK-NEXT: %[[IS_EQ:.+]] = arith.cmpi eq, %[[SIZE]], %[[C1]] : index
// CHECK-NEXT: %[[OR_2:.+]] = arith.ori %[[OR]], %[[IS_EQ]] : i1
// CHECK-NEXT: cf.assert %[[OR_2]], "Pow: the inputs' sizes on axis 0 can't broadcast"
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[SIZE_2]], %[[SIZE]] : index
// CHECK-NEXT: %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SIZE_2]], %[[MIN]] : index
// CHECK-NEXT: %[[SELECT_2:.+]] = arith.select %[[IS_EQ_2]], %[[SIZE]], %[[SELECT]] : index
// CHECK-NEXT: %[[IS_NE:.+]] = arith.cmpi ne, %[[SIZE]], %[[SELECT_2]] : index
// CHECK-NEXT: %[[IF:.+]] = scf.if %[[IS_NE]] -> (tensor<?x2xf32>) {
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[SELECT_2]]) : tensor<?x2xf32>
// CHECK-NEXT:   %[[MAPPED:.+]] = linalg.generic {indexing_maps = [#map],
// CHECK-SAME:       iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<?x2xf32>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: f32):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[SIZE]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[D0]], %[[SUB]] : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[RESULT_T]][%[[MIN]], %[[D1]]] : tensor<?x2xf32>
// CHECK-NEXT:     linalg.yield %[[ELEMENT]] : f32
// CHECK-NEXT:   } -> tensor<?x2xf32>
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<?x2xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[RESULT_T]] : tensor<?x2xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[IS_NE:.+]] = arith.cmpi ne, %[[SIZE_2]], %[[SELECT_2]] : index
// CHECK-NEXT: %[[IF_2:.+]] = scf.if %[[IS_NE]] -> (tensor<?x2xf32>) {
// CHECK-NEXT:   %[[EMPTY:.+]] = tensor.empty(%[[SELECT_2]]) : tensor<?x2xf32>
// CHECK-NEXT:   %[[MAPPED:.+]] = linalg.generic {indexing_maps = [#map],
// CHECK-SAME:       iterator_types = ["parallel", "parallel"]}
// CHECK-SAME:       outs(%[[EMPTY]] : tensor<?x2xf32>) {
// CHECK-NEXT:   ^bb0(%{{.+}}: f32):
// CHECK-NEXT:     %[[D0:.+]] = linalg.index 0 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[SIZE_2]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[D0]], %[[SUB]] : index
// CHECK-NEXT:     %[[D1:.+]] = linalg.index 1 : index
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[Z_T]][%[[MIN]], %[[D1]]] : tensor<?x2xf32>
// CHECK-NEXT:     linalg.yield %[[ELEMENT]] : f32
// CHECK-NEXT:   } -> tensor<?x2xf32>
// CHECK-NEXT:   scf.yield %[[MAPPED]] : tensor<?x2xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %[[Z_T]] : tensor<?x2xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[C2]] : index
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[IF]] {{\[\[}}0, 1]] : tensor<?x2xf32> into tensor<?xf32>
// CHECK-NEXT: %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[IF_2]] {{\[\[}}0, 1]] : tensor<?x2xf32> into tensor<?xf32>
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[SELECT_2]], %[[C4]] : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[MUL]], %[[MUL_2]] : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[C4]] : index
// CHECK-NEXT: %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[MUL_2]] : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[ADD_2]], %[[MUL_2]] : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[C131072]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[C8]] : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[MUL_2]], %[[C1]] : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[CST]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[C32]] : index
// CHECK-NEXT: %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[MUL_2]] : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[CST_2]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[C256]] : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[MAX_2]], %[[MUL_2]] : index
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups[%[[MAX]]](%[[COLLAPSE]], %[[COLLAPSE_2]], %[[MUL]], %[[MUL]], %[[SELECT_2]], %[[SELECT_2]]) : (tensor<?xf32>{%[[MUL]]}, tensor<?xf32>{%[[MUL]]}, index, index, index, index) -> tensor<?xf32>{%[[SELECT_2]]} =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<?xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<?xf32>>, %[[ARG_3:.+]]: index, %[[ARG_4:.+]]: index, %[[ARG_5:.+]]: index, %[[ARG_6:.+]]: index, %[[ARG_7:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [%[[ARG_3]]], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<?xf32>>{%[[ARG_3]]} -> tensor<?xf32>
// CHECK-NEXT:   %[[LOAD_2:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG_2]], offsets = [0], sizes = [%[[ARG_4]]], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<?xf32>>{%[[ARG_4]]} -> tensor<?xf32>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i32 to index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[CAST]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ARG_6]], %[[C3]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[ADD]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[ADD_2]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[DIV_2]] to %[[DIV]] step %[[C1]] {
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ARG_6]], %[[MUL]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[C2]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[MUL_2]], %[[C0]] : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C8]] : index
// CHECK-NEXT:     %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[ARG_3]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:     %[[IF:.+]] = scf.if %[[AND]] -> (vector<8xf32>) {
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<8xf32>
// CHECK-NEXT:       scf.yield %[[READ]] : vector<8xf32>
// CHECK-NEXT:     } else {
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[C0]], %[[MUL_2]] : index
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[ARG_3]], %[[MUL_2]] : index
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:       %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<8xf32>) {
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[I]] : index
// CHECK-NEXT:         %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_2]]] : tensor<?xf32>
// CHECK-NEXT:         %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I]]] : f32 into vector<8xf32>
// CHECK-NEXT:         scf.yield %[[INSERT]] : vector<8xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       scf.yield %[[FOR]] : vector<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[ARG_4]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:     %[[IF_2:.+]] = scf.if %[[AND]] -> (vector<8xf32>) {
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD_2]][%[[MUL_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<8xf32>
// CHECK-NEXT:       scf.yield %[[READ]] : vector<8xf32>
// CHECK-NEXT:     } else {
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[C0]], %[[MUL_2]] : index
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[ARG_4]], %[[MUL_2]] : index
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:       %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<8xf32>) {
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[I]] : index
// CHECK-NEXT:         %[[ELEMENT:.+]] = tensor.extract %[[LOAD_2]][%[[ADD]]] : tensor<?xf32>
// CHECK-NEXT:         %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I]]] : f32 into vector<8xf32>
// CHECK-NEXT:         scf.yield %[[INSERT]] : vector<8xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       scf.yield %[[FOR]] : vector<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[IF]], %[[IF_2]] : vector<8xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[ADD]] : vector<8xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[MUL_2]], %[[MUL_2]] [0, 2, 4, 6] : vector<8xf32>, vector<8xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[MUL_2]], %[[MUL_2]] [1, 3, 5, 7] : vector<8xf32>, vector<8xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C4]] : index
// CHECK-NEXT:     scf.if %[[IS_SGE]] {
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[ADD]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_7]], offsets = [%[[MUL]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_5]]}
// CHECK-NEXT:     } else {
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:       scf.if %[[IS_SGT]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[ADD]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_7]], offsets = [%[[MUL]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_5]]}
// CHECK-NEXT:       } else {
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count(%[[ARG:.+]]: index) -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[ARG]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1]] output_shape [%[[SELECT_2]], 1] : tensor<?xf32> into tensor<?x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @residual(%x: !torch.vtensor<[?,2],f32>, %z: !torch.vtensor<[?,2],f32>) -> !torch.vtensor<[?,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %p = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[?,2],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[?,2],f32>
  %a = torch.operator "onnx.Add"(%p, %z)
      : (!torch.vtensor<[?,2],f32>, !torch.vtensor<[?,2],f32>) -> !torch.vtensor<[?,2],f32>
  %s = torch.operator "onnx.Pow"(%a, %two)
      : (!torch.vtensor<[?,2],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[?,2],f32>
  %y = torch.operator "onnx.ReduceSum"(%s, %axes)
      : (!torch.vtensor<[?,2],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[?,1],f32>
  return %y : !torch.vtensor<[?,1],f32>
}

// A row has 2 lines of 9, which lie 27 apart. The last vector of a line goes back.
// CHECK-LABEL: @axes_apart(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<2x3x9xf32> into tensor<54xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<54xf32>) -> tensor<3xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<54xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<3xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [54], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<54xf32>> -> tensor<54xf32>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i32 to index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[CAST]] : index
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<32xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<32xf32> -> index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[ADD_2]], %[[COUNT]] : index
// CHECK-NEXT:   scf.for %{{.+}} = %[[DIV_2]] to %[[DIV_3]] step %[[C1]] {
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C3]] step %[[C1]] {
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:       %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[C0]] to %[[C2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[I_2]], %[[C3]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[I]] : index
// CHECK-NEXT:         %[[C9:.+]] = arith.constant 9 : index
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C9]] : index
// CHECK-NEXT:         %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<54xf32>, vector<4xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C4]] : index
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_3]] {in_bounds = [true]} : tensor<54xf32>, vector<4xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL_4]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<[false, false, false, true]> : vector<4xi1>
// CHECK-NEXT:         %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[C5]] : index
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<54xf32>, vector<4xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[CST]], %[[MUL_2]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[SELECT]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[ADD_2]], %[[ACC]] : vector<4xf32>
// CHECK-NEXT:         scf.yield %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[FOR]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C12]] : index
// CHECK-NEXT:     vector.store %[[C0_2]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[DIV]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[C4]] : index
// CHECK-NEXT:     %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[C8]] : index
// CHECK-NEXT:     %[[LOAD_3:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[LOAD_4:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD_4]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD_4]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0, 1, 2] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<3xf32>, tensor<3xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [0], sizes = [3], strides = [1] : tensor<3xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<3xf32>>
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[WORKGROUPS]]
// CHECK-NEXT: return %[[RESULT]]
func.func @axes_apart(%x: !torch.vtensor<[2,3,9],f32>) -> !torch.vtensor<[3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<[0, 2]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[2,3,9],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[2,3,9],f32>
  %y = torch.operator "onnx.ReduceSum"(%s, %axes) {torch.onnx.keepdims = 0 : si64}
      : (!torch.vtensor<[2,3,9],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[3],f32>
  return %y : !torch.vtensor<[3],f32>
}

// Lines of 2 lie end to end, and a loop merges the 3 of each row. The offset has one element for each
// row.
// CHECK-LABEL: @short_lines_apart(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[OFFSET:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[OFFSET_T:.+]] = torch_c.to_builtin_tensor %[[OFFSET]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<3x5x2xf32> into tensor<30xf32>
// CHECK-NEXT: %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[OFFSET_T]] {{\[\[}}0, 1]] : tensor<5x1xf32> into tensor<5xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]], %[[COLLAPSE_2]]) : (tensor<30xf32>, tensor<5xf32>) -> tensor<5xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<30xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<5xf32>>, %[[ARG_3:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<5xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [30], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<30xf32>> -> tensor<30xf32>
// CHECK-NEXT:   %[[LOAD_2:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG_2]], offsets = [0], sizes = [5], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<5xf32>> -> tensor<5xf32>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i32 to index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[CAST]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[DIV]] to %[[DIV_2]] step %[[C1]] {
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[I]], %[[C2]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[I]], %[[MUL]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[SUB]], %[[C4]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0_2]] to %[[C3]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (vector<8xf32>) {
// CHECK-NEXT:       %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C2]] : index
// CHECK-NEXT:       %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL]]], %[[C0]] {in_bounds = [true]} : tensor<30xf32>, vector<8xf32>
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD_2]][%[[MIN]]], %[[C0]] {in_bounds = [true]} : tensor<5xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[READ_2]], %[[READ_2]] [0, 0, 1, 1, 2, 2, 3, 3] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL]], %[[SHUFFLE]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[ACC]] : vector<8xf32>
// CHECK-NEXT:       scf.yield %[[ADD_2]] : vector<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[FOR]], %[[FOR]] [0, 2, 4, 6] : vector<8xf32>, vector<8xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[FOR]], %[[FOR]] [1, 3, 5, 7] : vector<8xf32>, vector<8xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[C6:.+]] = arith.constant dense<6.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[DIV:.+]] = arith.divf %[[ADD]], %[[C6]] : vector<4xf32>
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0_2]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[MIN]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<5xf32>>
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, 5, 1] : tensor<5xf32> into tensor<1x5x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @short_lines_apart(%x: !torch.vtensor<[3,5,2],f32>, %offset: !torch.vtensor<[5,1],f32>) -> !torch.vtensor<[1,5,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<[0, 2]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[3,5,2],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[3,5,2],f32>
  %a = torch.operator "onnx.Add"(%s, %offset)
      : (!torch.vtensor<[3,5,2],f32>, !torch.vtensor<[5,1],f32>) -> !torch.vtensor<[3,5,2],f32>
  %y = torch.operator "onnx.ReduceMean"(%a, %axes)
      : (!torch.vtensor<[3,5,2],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[1,5,1],f32>
  return %y : !torch.vtensor<[1,5,1],f32>
}

// All axes make one row.
// CHECK-LABEL: @whole_tensor(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1]] : tensor<2x5xf32> into tensor<10xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<10xf32>) -> tensor<1xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<10xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [10], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<10xf32>> -> tensor<10xf32>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i32 to index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[CAST]] : index
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<32xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<32xf32> -> index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[ADD_2]], %[[COUNT]] : index
// CHECK-NEXT:   scf.for %{{.+}} = %[[DIV_2]] to %[[DIV_3]] step %[[C1]] {
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:     %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[C0]]], %[[C0_2]] {in_bounds = [true]} : tensor<10xf32>, vector<4xf32>
// CHECK-NEXT:     %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:     %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[C4]]], %[[C0_2]] {in_bounds = [true]} : tensor<10xf32>, vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[MUL]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<[false, false, true, true]> : vector<4xi1>
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[C6]]], %[[C0_2]] {in_bounds = [true]} : tensor<10xf32>, vector<4xf32>
// CHECK-NEXT:     %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[CST]], %[[MUL]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addf %[[SELECT]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:     vector.store %[[ADD_2]], %[[ALLOCA]][%[[DIV]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C1]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[C0_2]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[DIV]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C4]] : index
// CHECK-NEXT:     %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C8]] : index
// CHECK-NEXT:     %[[LOAD_3:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C12]] : index
// CHECK-NEXT:     %[[LOAD_4:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD_4]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD_4]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<1xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<1xf32>, tensor<1xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [0], sizes = [1], strides = [1] : tensor<1xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1xf32>>
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1]] output_shape [1, 1] : tensor<1xf32> into tensor<1x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @whole_tensor(%x: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[1,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<[0, 1]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[2,5],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[2,5],f32>
  %y = torch.operator "onnx.ReduceSum"(%s, %axes)
      : (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[1,1],f32>
  return %y : !torch.vtensor<[1,1],f32>
}

// 37 columns take vectors of 8, since wider ones would overlap too much.
// CHECK-LABEL: @many_columns(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1]] : tensor<3x37xf32> into tensor<111xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<111xf32>) -> tensor<37xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<111xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<37xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [111], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<111xf32>> -> tensor<111xf32>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i32 to index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[CAST]] : index
// CHECK-NEXT:   %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C5]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C5]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[DIV]] to %[[DIV_2]] step %[[C1]] {
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[I]], %[[C5]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV]], %[[C5]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[I]], %[[MUL]] : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[SUB]], %[[C8]] : index
// CHECK-NEXT:     %[[C29:.+]] = arith.constant 29 : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MUL]], %[[C29]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0_2]] to %[[C3]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (vector<8xf32>) {
// CHECK-NEXT:       %[[C37:.+]] = arith.constant 37 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C37]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN]] : index
// CHECK-NEXT:       %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0]] {in_bounds = [true]} : tensor<111xf32>, vector<8xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL]], %[[ACC]] : vector<8xf32>
// CHECK-NEXT:       scf.yield %[[ADD]] : vector<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[FOR]], %[[EMPTY]][%[[C0_2]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MIN]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<37xf32>>
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1]] output_shape [1, 37] : tensor<37xf32> into tensor<1x37xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @many_columns(%x: !torch.vtensor<[3,37],f32>) -> !torch.vtensor<[1,37],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %axes = torch.vtensor.literal(dense<0> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %s = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[3,37],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[3,37],f32>
  %y = torch.operator "onnx.ReduceSum"(%s, %axes)
      : (!torch.vtensor<[3,37],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[1,37],f32>
  return %y : !torch.vtensor<[1,37],f32>
}

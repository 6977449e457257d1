// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// Small planes: each lane has its own.

// Four planes of 3 by 4 are transposed onto the stack. A tap in the padding reads a 13th element, of -inf.
// CHECK-LABEL: @small_planes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x5x3x4xf32> into tensor<60xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<60xf32>) -> tensor<10xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<60xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<10xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [60], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<60xf32>> -> tensor<60xf32>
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
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<68xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<68xf32> -> index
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
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[DIV_4:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:   %[[DIV_5:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_4]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_5]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:     %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<4xf32>
// CHECK-NEXT:     %[[C48:.+]] = arith.constant 48 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C48]] : index
// CHECK-NEXT:     vector.store %[[NEG_INF]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<68xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C12]] step %[[C4]] {
// CHECK-NEXT:       %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[I]], %[[C8]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[MIN]], %[[C12]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<60xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C12]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<60xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN]], %[[C2]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C12]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:       %[[READ_3:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<60xf32>, vector<4xf32>
// CHECK-NEXT:       %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN]], %[[C3]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C12]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:       %[[READ_4:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<60xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[READ]], %[[READ_2]] [0, 4, 1, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[READ_3]], %[[READ_4]] [0, 4, 1, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_3:.+]] = vector.shuffle %[[READ]], %[[READ_2]] [2, 6, 3, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_4:.+]] = vector.shuffle %[[READ_3]], %[[READ_4]] [2, 6, 3, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_5:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE_2]] [0, 1, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_6:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE_2]] [2, 3, 6, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[SHUFFLE_3]], %[[SHUFFLE_4]] [0, 1, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[SHUFFLE_3]], %[[SHUFFLE_4]] [2, 3, 6, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[MIN_2]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[SHUFFLE_5]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<68xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN_2]], %[[C1]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[SHUFFLE_6]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<68xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN_2]], %[[C2]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[SHUFFLE]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<68xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN_2]], %[[C3]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[SHUFFLE_2]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<68xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C2]] step %[[C1]] {
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C2]] : index
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:       %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[SUB]], %[[C3]] : index
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[C3]] : index
// CHECK-NEXT:       %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:       %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[SUB]], %[[C16]] : index
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[AND]], %[[MUL]], %[[C48]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C16]] : index
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[AND_2]], %[[MUL]], %[[C48]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[SELECT]], %[[C4]] : index
// CHECK-NEXT:       %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[SELECT]], %[[C8]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[SELECT_2]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[SELECT_2]], %[[C8]] : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[SELECT]], %[[C48]] : index
// CHECK-NEXT:       %[[MIN_3:.+]] = arith.minsi %[[ADD]], %[[C48]] : index
// CHECK-NEXT:       %[[MIN_4:.+]] = arith.minsi %[[ADD_2]], %[[C48]] : index
// CHECK-NEXT:       %[[MIN_5:.+]] = arith.minsi %[[SELECT_2]], %[[C48]] : index
// CHECK-NEXT:       %[[MIN_6:.+]] = arith.minsi %[[ADD_3]], %[[C48]] : index
// CHECK-NEXT:       %[[MIN_7:.+]] = arith.minsi %[[ADD_4]], %[[C48]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MIN_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<68xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MIN_3]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<68xf32>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[LOAD]], %[[LOAD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[LOAD]], %[[LOAD_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[LOAD]], %[[LOAD]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[LOAD]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MIN_4]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<68xf32>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[LOAD]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SELECT_2]], %[[LOAD]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[SELECT_2]], %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_3:.+]] = arith.select %[[IS_UNE]], %[[SELECT_2]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MIN_5]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<68xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MIN_6]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<68xf32>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[LOAD]], %[[LOAD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[LOAD]], %[[LOAD_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[LOAD]], %[[LOAD]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[LOAD]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MIN_7]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<68xf32>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[LOAD]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SELECT_2]], %[[LOAD]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[SELECT_2]], %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_4:.+]] = arith.select %[[IS_UNE]], %[[SELECT_2]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_3]], %[[SELECT_4]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SELECT_3]], %[[SELECT_4]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[SELECT_3]], %[[SELECT_3]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[SELECT_3]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[SELECT_2]], %[[ALLOCA_2]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[LOAD:.+]] = vector.load %[[ALLOCA_2]][%[[DIV_2]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C4]] : index
// CHECK-NEXT:     %[[LOAD_2:.+]] = vector.load %[[ALLOCA_2]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_2]] [0, 4, 1, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_2]] [2, 6, 3, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_3:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE]] [0, 1, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_4:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE]] [2, 3, 6, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[SHUFFLE_2]], %[[SHUFFLE_2]] [0, 1, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_5:.+]] = vector.shuffle %[[SHUFFLE_2]], %[[SHUFFLE_2]] [2, 3, 6, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     vector.store %[[SHUFFLE_3]], %[[ALLOCA_3]][%[[DIV_3]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C4]] : index
// CHECK-NEXT:     vector.store %[[SHUFFLE_4]], %[[ALLOCA_3]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C8]] : index
// CHECK-NEXT:     vector.store %[[SHUFFLE]], %[[ALLOCA_3]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C12]] : index
// CHECK-NEXT:     vector.store %[[SHUFFLE_5]], %[[ALLOCA_3]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN]], %[[I]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[MUL]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_3]][%[[ADD_2]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C2]] : index
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD]], %[[LOAD]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<2xf32>, tensor<2xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [2], strides = [1] : tensor<2xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<10xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 5, 2, 1] : tensor<10xf32> into tensor<1x5x2x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @small_planes(%x: !torch.vtensor<[1,5,3,4],f32>) -> !torch.vtensor<[1,5,2,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 2 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 0 : si64, 0 : si64]}
      : (!torch.vtensor<[1,5,3,4],f32>) -> !torch.vtensor<[1,5,2,1],f32>
  return %y : !torch.vtensor<[1,5,2,1],f32>
}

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

// The stack holds the elements themselves. Where a quick sum of squares is in doubt, loops add them at
// three scales.
// CHECK-LABEL: @small_norms(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x4x2x3xf32> into tensor<24xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<24xf32>) -> tensor<12xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<24xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<12xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [24], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<24xf32>> -> tensor<24xf32>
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
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<44xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<44xf32> -> index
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
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_4]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_5]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MUL]], %[[C0]] : index
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[C24:.+]] = arith.constant 24 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C24]] : index
// CHECK-NEXT:     vector.store %[[C0_2]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<44xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C6]] step %[[C4]] {
// CHECK-NEXT:       %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[I]], %[[C2]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[MIN]], %[[C6]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:       %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_3]] {in_bounds = [true]} : tensor<24xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C6]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_3]] {in_bounds = [true]} : tensor<24xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN]], %[[C2]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C6]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:       %[[READ_3:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_3]] {in_bounds = [true]} : tensor<24xf32>, vector<4xf32>
// CHECK-NEXT:       %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN]], %[[C3]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C6]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:       %[[READ_4:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_3]] {in_bounds = [true]} : tensor<24xf32>, vector<4xf32>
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
// CHECK-NEXT:       vector.store %[[SHUFFLE_5]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<44xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN_2]], %[[C1]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[SHUFFLE_6]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<44xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN_2]], %[[C2]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[SHUFFLE]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<44xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN_2]], %[[C3]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[SHUFFLE_2]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<44xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C3]] step %[[C1]] {
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[I]], %[[C0]] : index
// CHECK-NEXT:       %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[I]], %[[C2]] : index
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:       %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C12]] : index
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[AND]], %[[MUL]], %[[C24]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[SELECT]], %[[C4]] : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[SELECT]], %[[C24]] : index
// CHECK-NEXT:       %[[MIN_3:.+]] = arith.minsi %[[ADD]], %[[C24]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MIN_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<44xf32>, vector<4xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[LOAD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<8388608> : vector<4xi32>
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minui %[[BITCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[MIN_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[LOAD]], %[[LOAD]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL]], %[[BITCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[MIN_3]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<44xf32>, vector<4xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[LOAD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minui %[[BITCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[MIN_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[LOAD]], %[[LOAD]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[MUL]], %[[BITCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[SQRT:.+]] = math.sqrt %[[ADD_3]] : vector<4xf32>
// CHECK-NEXT:       %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ADD_3]], %[[C0_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<4.23516474E-22> : vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ADD_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[INF:.+]] = arith.constant dense<0x7F800000> : vector<4xf32>
// CHECK-NEXT:       %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_3]], %[[INF]] : vector<4xf32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_OGT]], %[[IS_OLT]] : vector<4xi1>
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[AND]] : vector<4xi1>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT:       %[[XOR:.+]] = arith.xori %[[OR]], %[[CST]] : vector<4xi1>
// CHECK-NEXT:       %[[REDUCTION:.+]] = vector.reduction <or>, %[[XOR]] : vector<4xi1> into i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[REDUCTION]] -> (vector<4xf32>) {
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[C0]], %[[I]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[C2]], %[[I]] : index
// CHECK-NEXT:         %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:         %[[MIN_3:.+]] = arith.minsi %[[MAX_2]], %[[C1]] : index
// CHECK-NEXT:         %[[FOR:.+]]:3 = scf.for %[[I_2:.+]] = %[[MIN_2]] to %[[MIN_3]] step %[[C1]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %{{.+}}, %[[ACC_3:.+]] = %{{.+}}) -> (vector<4xf32>, vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[I]], %[[I_2]] : index
// CHECK-NEXT:           %[[FOR_2:.+]]:3 = scf.for %[[I_2:.+]] = %[[C0]] to %[[C2]] step %[[C1]] iter_args(%[[ACC_4:.+]] = %{{.+}}, %[[ACC_5:.+]] = %{{.+}}, %[[ACC_6:.+]] = %{{.+}}) -> (vector<4xf32>, vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:             %[[MUL:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:             %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:             %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<44xf32>, vector<4xf32>
// CHECK-NEXT:             %[[CST:.+]] = arith.constant dense<1.23794004E+27> : vector<4xf32>
// CHECK-NEXT:             %[[MUL:.+]] = arith.mulf %[[LOAD]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:             %[[CST:.+]] = arith.constant dense<8.07793567E-28> : vector<4xf32>
// CHECK-NEXT:             %[[MUL_2:.+]] = arith.mulf %[[LOAD]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:             %[[MUL_3:.+]] = arith.mulf %[[LOAD]], %[[LOAD]] : vector<4xf32>
// CHECK-NEXT:             %[[MUL_4:.+]] = arith.mulf %[[MUL]], %[[MUL]] : vector<4xf32>
// CHECK-NEXT:             %[[MUL:.+]] = arith.mulf %[[MUL_2]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:             %[[ADD:.+]] = arith.addf %[[ACC_4]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addf %[[ACC_5]], %[[MUL_4]] : vector<4xf32>
// CHECK-NEXT:             %[[ADD_3:.+]] = arith.addf %[[ACC_6]], %[[MUL]] : vector<4xf32>
// CHECK-NEXT:             scf.yield %[[ADD]], %[[ADD_2]], %[[ADD_3]] : vector<4xf32>, vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[ACC]], %[[FOR_2]]#0 : vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[ACC_2]], %[[FOR_2]]#1 : vector<4xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[ACC_3]], %[[FOR_2]]#2 : vector<4xf32>
// CHECK-NEXT:           scf.yield %[[ADD]], %[[ADD_2]], %[[ADD_3]] : vector<4xf32>, vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<8.07793567E-28> : vector<4xf32>
// CHECK-NEXT:         %[[IS_OLT:.+]] = arith.cmpf olt, %[[FOR]]#0, %[[CST]] : vector<4xf32>
// CHECK-NEXT:         %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[FOR]]#0, %[[INF]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[FOR]]#2, %[[FOR]]#0 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[FOR]]#1, %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[SQRT_2:.+]] = math.sqrt %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:         %[[C1_2:.+]] = arith.constant dense<1.000000e+00> : vector<4xf32>
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<1.23794004E+27> : vector<4xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[CST_2]], %[[C1_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[CST]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[SQRT_2]], %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:         scf.yield %[[MUL]] : vector<4xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         scf.yield %[[SQRT]] : vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[IF]], %[[ALLOCA_2]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[LOAD:.+]] = vector.load %[[ALLOCA_2]][%[[DIV_2]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C4]] : index
// CHECK-NEXT:     %[[LOAD_2:.+]] = vector.load %[[ALLOCA_2]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C8]] : index
// CHECK-NEXT:     %[[LOAD_3:.+]] = vector.load %[[ALLOCA_2]][%[[ADD]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_2]] [0, 4, 1, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD]] [0, 4, 1, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_3:.+]] = vector.shuffle %[[LOAD]], %[[LOAD_2]] [2, 6, 3, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_4:.+]] = vector.shuffle %[[LOAD_3]], %[[LOAD]] [2, 6, 3, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_5:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE_2]] [0, 1, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_6:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE_2]] [2, 3, 6, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[SHUFFLE_3]], %[[SHUFFLE_4]] [0, 1, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[SHUFFLE_3]], %[[SHUFFLE_4]] [2, 3, 6, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     vector.store %[[SHUFFLE_5]], %[[ALLOCA_3]][%[[DIV_3]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C4]] : index
// CHECK-NEXT:     vector.store %[[SHUFFLE_6]], %[[ALLOCA_3]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C8]] : index
// CHECK-NEXT:     vector.store %[[SHUFFLE]], %[[ALLOCA_3]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C12]] : index
// CHECK-NEXT:     vector.store %[[SHUFFLE_2]], %[[ALLOCA_3]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN]], %[[I]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[MUL]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_3]][%[[ADD_2]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD]], %[[LOAD]] [0, 1, 2] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<3xf32>, tensor<3xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [3], strides = [1] : tensor<3xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<12xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 4, 3, 1] : tensor<12xf32> into tensor<1x4x3x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @small_norms(%x: !torch.vtensor<[1,4,2,3],f32>) -> !torch.vtensor<[1,4,3,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.LpPool"(%x) {torch.onnx.kernel_shape = [1 : si64, 2 : si64], torch.onnx.strides = [1 : si64, 2 : si64], torch.onnx.pads = [0 : si64, 0 : si64, 1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,4,2,3],f32>) -> !torch.vtensor<[1,4,3,1],f32>
  return %y : !torch.vtensor<[1,4,3,1],f32>
}

// Whether the planes are small and many enough is decided at run time. The divisor leaves out the
// padding.
// CHECK-LABEL: @dynamic_planes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C1]] : tensor<1x?x?xf32>
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE_2:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x?x?xf32>
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[SIZE_2]], %[[C1]] : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SIZE]], %[[SIZE_2]] : index
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x?x?xf32> into tensor<?xf32>
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[SIZE]], %[[DIV]] : index
// CHECK-NEXT: %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT: %[[MUL_3:.+]] = arith.muli %[[MUL_2]], %[[C4]] : index
// CHECK-NEXT: %[[MUL_4:.+]] = arith.muli %[[MUL]], %[[C4]] : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[MUL_4]] : index
// CHECK-NEXT: %[[C131072:.+]] = arith.constant 131072 : index
// CHECK-NEXT: %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[C131072]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV_2]], %[[C1]] : index
// CHECK-NEXT: %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT: %[[MUL_3:.+]] = arith.muli %[[MIN]], %[[C8]] : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[MUL_3]], %[[C1]] : index
// CHECK-NEXT: %[[CST:.+]] = arith.constant 2097152 : index
// CHECK-NEXT: %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[CST]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV_2]], %[[C1]] : index
// CHECK-NEXT: %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT: %[[MUL_3:.+]] = arith.muli %[[MIN]], %[[C32]] : index
// CHECK-NEXT: %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[MUL_3]] : index
// CHECK-NEXT: %[[CST:.+]] = arith.constant 16777216 : index
// CHECK-NEXT: %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[CST]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV_2]], %[[C1]] : index
// CHECK-NEXT: %[[C256:.+]] = arith.constant 256 : index
// CHECK-NEXT: %[[MUL_3:.+]] = arith.muli %[[MIN]], %[[C256]] : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[MAX_2]], %[[MUL_3]] : index
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups[%[[MAX]]](%[[COLLAPSE]], %[[MUL]], %[[MUL_2]], %[[SIZE]], %[[SIZE_2]]) : (tensor<?xf32>{%[[MUL]]}, index, index, index, index) -> tensor<?xf32>{%[[MUL_2]]} =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<?xf32>>, %[[ARG_2:.+]]: index, %[[ARG_3:.+]]: index, %[[ARG_4:.+]]: index, %[[ARG_5:.+]]: index, %[[ARG_6:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>) {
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
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ARG_5]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:   %[[C1050:.+]] = arith.constant 1050 : index
// CHECK-NEXT:   %[[IS_SLE:.+]] = arith.cmpi sle, %[[ARG_5]], %[[C1050]] : index
// CHECK-NEXT:   %[[C825:.+]] = arith.constant 825 : index
// CHECK-NEXT:   %[[IS_SLE_2:.+]] = arith.cmpi sle, %[[DIV_2]], %[[C825]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SLE]], %[[IS_SLE_2]] : i1
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[ARG_4]], %[[C4]] : index
// CHECK-NEXT:   %[[IS_SGE_2:.+]] = arith.cmpi sge, %[[ARG_5]], %[[C4]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[IS_SGT:.+]] = arith.cmpi sgt, %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[AND]], %[[IS_SGE]] : i1
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[AND_2]], %[[IS_SGE_2]] : i1
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<4220xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<4220xf32> -> index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : index
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[AND_2]], %[[C4]] : index
// CHECK-NEXT:   %[[ALLOCA_2:.+]] = memref.alloca() : memref<3316xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA_2]] : memref<3316xf32> -> index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV_4:.+]] = arith.divui %[[AND_2]], %[[C4]] : index
// CHECK-NEXT:   %[[ALLOCA_3:.+]] = memref.alloca() : memref<32xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA_3]] : memref<32xf32> -> index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV_5:.+]] = arith.divui %[[AND_2]], %[[C4]] : index
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[AND]], %[[IS_SGT]] : i1
// CHECK-NEXT:   scf.if %[[AND_2]] {
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ARG_4]], %[[C3]] : index
// CHECK-NEXT:     %[[DIV_6:.+]] = arith.divui %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV_6]], %[[ADD]] : index
// CHECK-NEXT:     %[[DIV_7:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV_6]], %[[ADD_2]] : index
// CHECK-NEXT:     %[[DIV_8:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV_6]], %[[C0]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[DIV_7]], %[[MUL]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MAX]], %[[DIV_6]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[DIV_8]], %[[MUL]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[DIV_6]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[ARG_4]], %[[C4]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MUL]], %[[SUB]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[C4200:.+]] = arith.constant 4200 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[C4200]] : index
// CHECK-NEXT:       vector.store %[[C0_2]], %[[ALLOCA]][%[[ADD_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<4220xf32>, vector<4xf32>
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[C0]] to %[[ARG_5]] step %[[C4]] {
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[ARG_5]], %[[C4]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[MIN]], %[[ARG_5]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[ARG_5]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:         %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MIN]], %[[C2]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[ARG_5]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:         %[[READ_3:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MIN]], %[[C3]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[ARG_5]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:         %[[READ_4:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[READ]], %[[READ_2]] [0, 4, 1, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_2:.+]] = vector.shuffle %[[READ_3]], %[[READ_4]] [0, 4, 1, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_3:.+]] = vector.shuffle %[[READ]], %[[READ_2]] [2, 6, 3, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_4:.+]] = vector.shuffle %[[READ_3]], %[[READ_4]] [2, 6, 3, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_5:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE_2]] [0, 1, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_6:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE_2]] [2, 3, 6, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[SHUFFLE_3]], %[[SHUFFLE_4]] [0, 1, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_2:.+]] = vector.shuffle %[[SHUFFLE_3]], %[[SHUFFLE_4]] [2, 3, 6, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[MIN_2]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[MUL]] : index
// CHECK-NEXT:         vector.store %[[SHUFFLE_5]], %[[ALLOCA]][%[[ADD_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<4220xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MIN_2]], %[[C1]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[MUL]] : index
// CHECK-NEXT:         vector.store %[[SHUFFLE_6]], %[[ALLOCA]][%[[ADD_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<4220xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MIN_2]], %[[C2]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[MUL]] : index
// CHECK-NEXT:         vector.store %[[SHUFFLE]], %[[ALLOCA]][%[[ADD_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<4220xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MIN_2]], %[[C3]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[MUL]] : index
// CHECK-NEXT:         vector.store %[[SHUFFLE_2]], %[[ALLOCA]][%[[ADD_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<4220xf32>, vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[C0]] to %[[DIV_2]] step %[[C1]] {
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[I]], %[[C2]] : index
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[IS_SLT:.+]] = arith.cmpi slt, %[[SUB]], %[[ARG_5]] : index
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD_2]], %[[C0]] : index
// CHECK-NEXT:         %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD_2]], %[[ARG_5]] : index
// CHECK-NEXT:         %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[SUB]], %[[C4]] : index
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[AND]], %[[MUL]], %[[C4200]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[AND_2]], %[[MUL]], %[[C4200]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[SELECT]], %[[C4200]] : index
// CHECK-NEXT:         %[[MIN_3:.+]] = arith.minsi %[[SELECT_2]], %[[C4200]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[MIN_2]] : index
// CHECK-NEXT:         %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<4220xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[MIN_3]] : index
// CHECK-NEXT:         %[[LOAD_3:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<4220xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[LOAD_2]], %[[LOAD_3]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addi %[[SUB]], %[[C2]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[ADD_3]], %[[ARG_5]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[MIN_2]], %[[MAX]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MAX_2]] : index to i64
// CHECK-NEXT:         %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : f32 to vector<4xf32>
// CHECK-NEXT:         %[[DIV_3:.+]] = arith.divf %[[ADD_2]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_4]], %[[MUL]] : index
// CHECK-NEXT:         vector.store %[[DIV_3]], %[[ALLOCA_2]][%[[ADD_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<3316xf32>, vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[C0]] to %[[DIV_2]] step %[[C4]] {
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[DIV_2]], %[[C4]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[MIN_2]], %[[C0]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[MAX]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_4]], %[[MUL]] : index
// CHECK-NEXT:         %[[LOAD_2:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_2]]] : memref<3316xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_4]], %[[MUL]] : index
// CHECK-NEXT:         %[[LOAD_3:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_2]]] : memref<3316xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_4]], %[[MUL]] : index
// CHECK-NEXT:         %[[LOAD_4:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_2]]] : memref<3316xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MAX]], %[[C3]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_4]], %[[MUL]] : index
// CHECK-NEXT:         %[[LOAD_5:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_2]]] : memref<3316xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD_2]], %[[LOAD_3]] [0, 4, 1, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD_4]], %[[LOAD_5]] [0, 4, 1, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_3:.+]] = vector.shuffle %[[LOAD_2]], %[[LOAD_3]] [2, 6, 3, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_4:.+]] = vector.shuffle %[[LOAD_4]], %[[LOAD_5]] [2, 6, 3, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_5:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE_2]] [0, 1, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_6:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE_2]] [2, 3, 6, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[SHUFFLE_3]], %[[SHUFFLE_4]] [0, 1, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_2:.+]] = vector.shuffle %[[SHUFFLE_3]], %[[SHUFFLE_4]] [2, 3, 6, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         vector.store %[[SHUFFLE_5]], %[[ALLOCA_3]][%[[DIV_5]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_5]], %[[C4]] : index
// CHECK-NEXT:         vector.store %[[SHUFFLE_6]], %[[ALLOCA_3]][%[[ADD_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:         %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_5]], %[[C8]] : index
// CHECK-NEXT:         vector.store %[[SHUFFLE]], %[[ALLOCA_3]][%[[ADD_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:         %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_5]], %[[C12]] : index
// CHECK-NEXT:         vector.store %[[SHUFFLE_2]], %[[ALLOCA_3]][%[[ADD_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:         scf.for %[[I:.+]] = %[[C0]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MIN]], %[[I]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[DIV_2]], %[[C4]] : index
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[DIV_5]], %[[MUL]] : index
// CHECK-NEXT:           %[[LOAD_2:.+]] = vector.load %[[ALLOCA_3]][%[[ADD_3]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[DIV_2]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[MAX]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[MIN]], %[[C4]] : index
// CHECK-NEXT:           scf.if %[[IS_SGE]] {
// CHECK-NEXT:             %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:             %[[WRITE:.+]] = vector.transfer_write %[[LOAD_2]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:             iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_6]], offsets = [%[[ADD_2]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[IS_SGT:.+]] = arith.cmpi sgt, %[[MIN]], %[[C0]] : index
// CHECK-NEXT:             scf.if %[[IS_SGT]] {
// CHECK-NEXT:               %[[EMPTY:.+]] = tensor.empty(%[[MIN]]) : tensor<?xf32>
// CHECK-NEXT:               %[[WRITE:.+]] = vector.transfer_write %[[LOAD_2]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:               iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_6]], offsets = [%[[ADD_2]]], sizes = [%[[MIN]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:             } else {
// CHECK-NEXT:             }
// CHECK-NEXT:           }
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   } else {
// CHECK-NEXT:     %[[C127:.+]] = arith.constant 127 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[C127]] : index
// CHECK-NEXT:     %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ARG_4]], %[[ADD]] : index
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:     %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ARG_4]], %[[ADD_3]] : index
// CHECK-NEXT:     %[[DIV_4:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ARG_4]], %[[C0]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[DIV_3]], %[[MUL]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MAX]], %[[ARG_4]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[DIV_4]], %[[MUL]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[ARG_4]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:       %[[DIV_3:.+]] = arith.divui %[[ADD_2]], %[[C128]] : index
// CHECK-NEXT:       scf.for %[[I_2:.+]] = %[[C0]] to %[[DIV_3]] step %[[C1]] {
// CHECK-NEXT:         %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[I_2]], %[[C16]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[C16]] : index
// CHECK-NEXT:         %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[C7]] : index
// CHECK-NEXT:         %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:         %[[DIV_3:.+]] = arith.divui %[[ADD_2]], %[[C8]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[ADD]], %[[DIV_3]] : index
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[C8]] : index
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.muli %[[MUL_2]], %[[C2]] : index
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[MUL_3]], %[[C1]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.muli %[[SUB_2]], %[[C8]] : index
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.muli %[[MUL_3]], %[[C2]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[MUL_4]], %[[C1]] : index
// CHECK-NEXT:         %[[SUB_3:.+]] = arith.subi %[[SUB_2]], %[[SUB]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[SUB_3]], %[[C16]] : index
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.muli %[[I]], %[[ARG_5]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MUL_4]], %[[SUB]] : index
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addi %[[ADD_2]], %[[ADD]] : index
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD_2]], %[[C0]] : index
// CHECK-NEXT:         %[[MUL_5:.+]] = arith.muli %[[ARG_4]], %[[ARG_5]] : index
// CHECK-NEXT:         %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_3]], %[[MUL_5]] : index
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:         %[[IF:.+]] = scf.if %[[AND]] -> (i1) {
// CHECK-NEXT:           %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:           %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[MUL]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:             %[[MUL:.+]] = arith.muli %[[I_2]], %[[C8]] : index
// CHECK-NEXT:             %[[MUL_5:.+]] = arith.muli %[[MUL]], %[[C2]] : index
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[MUL_5]], %[[C1]] : index
// CHECK-NEXT:             %[[SUB_2:.+]] = arith.subi %[[DIV_2]], %[[MUL]] : index
// CHECK-NEXT:             %[[SUB_3:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:             %[[SUB_4:.+]] = arith.subi %[[ARG_5]], %[[SUB]] : index
// CHECK-NEXT:             %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB_3]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C16]] : index
// CHECK-NEXT:             %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:             %[[MAX_2:.+]] = arith.maxsi %[[SUB_4]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C16]] : index
// CHECK-NEXT:             %[[CAST_2:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:             %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : i32 to vector<4xi32>
// CHECK-NEXT:             %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:             %[[BROADCAST_2:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:             %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST]], %[[BROADCAST_2]] : vector<4xi32>
// CHECK-NEXT:             %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<4xi1>
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[MUL_4]], %[[SUB]] : index
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:             %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:             %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:             %[[ADD_4:.+]] = arith.addi %[[ADD]], %[[C12]] : index
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:             %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:             %[[READ_3:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:             %[[READ_4:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_4]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:             %[[SELECT:.+]] = arith.select %[[AND]], %[[READ]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:             %[[CST:.+]] = arith.constant dense<[4, 5, 6, 7]> : vector<4xi32>
// CHECK-NEXT:             %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:             %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[READ_2]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:             %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:             %[[SHUFFLE_2:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:             %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:             %[[CST:.+]] = arith.constant dense<[0, 2, 4, 6]> : vector<4xi32>
// CHECK-NEXT:             %[[C10:.+]] = arith.constant 10 : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C10]] : index
// CHECK-NEXT:             %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C10]] : index
// CHECK-NEXT:             %[[CAST_2:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:             %[[BROADCAST_2:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[BROADCAST_2]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:             %[[C0_3:.+]] = arith.constant dense<0> : vector<4xi32>
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0_3]] : vector<4xi32>
// CHECK-NEXT:             %[[BROADCAST_2:.+]] = vector.broadcast %[[CAST_2]] : i32 to vector<4xi32>
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[BROADCAST_2]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:             %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0_3]] : vector<4xi32>
// CHECK-NEXT:             %[[C2_2:.+]] = arith.constant dense<2> : vector<4xi32>
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C2_2]] : vector<4xi32>
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[MAX_2]], %[[C2_2]] : vector<4xi32>
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[MIN_2]], %[[MIN]] : vector<4xi32>
// CHECK-NEXT:             %[[C1_2:.+]] = arith.constant dense<1> : vector<4xi32>
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C1_2]] : vector<4xi32>
// CHECK-NEXT:             %[[CAST:.+]] = arith.sitofp %[[MAX]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:             %[[DIV_3:.+]] = arith.divf %[[ADD]], %[[CAST]] : vector<4xf32>
// CHECK-NEXT:             %[[MUL_5:.+]] = arith.muli %[[I]], %[[DIV_2]] : index
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[MUL_5]], %[[MUL]] : index
// CHECK-NEXT:             %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB_2]], %[[C4]] : index
// CHECK-NEXT:             scf.if %[[IS_SGE]] {
// CHECK-NEXT:               %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:               %[[WRITE:.+]] = vector.transfer_write %[[DIV_3]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:               iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_6]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:             } else {
// CHECK-NEXT:               %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:               scf.if %[[IS_SGT]] {
// CHECK-NEXT:                 %[[EMPTY:.+]] = tensor.empty(%[[SUB_2]]) : tensor<?xf32>
// CHECK-NEXT:                 %[[WRITE:.+]] = vector.transfer_write %[[DIV_3]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:                 iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_6]], offsets = [%[[ADD]]], sizes = [%[[SUB_2]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:               } else {
// CHECK-NEXT:               }
// CHECK-NEXT:             }
// CHECK-NEXT:             %[[CST_2:.+]] = arith.constant dense<[8, 9, 10, 11]> : vector<4xi32>
// CHECK-NEXT:             %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST_2]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:             %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[READ_3]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:             %[[CST_2:.+]] = arith.constant dense<[12, 13, 14, 15]> : vector<4xi32>
// CHECK-NEXT:             %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST_2]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:             %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[READ_4]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:             %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:             %[[SHUFFLE_2:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:             %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C4]] : index
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[SUB_2]], %[[C4]] : index
// CHECK-NEXT:             %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:             %[[SUB_2:.+]] = arith.subi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:             %[[SUB_3:.+]] = arith.subi %[[C0]], %[[SUB_2]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB_3]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C10]] : index
// CHECK-NEXT:             %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:             %[[SUB_3:.+]] = arith.subi %[[ARG_5]], %[[SUB_2]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB_3]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C10]] : index
// CHECK-NEXT:             %[[CAST_2:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:             %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:             %[[SUB_2:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0_3]] : vector<4xi32>
// CHECK-NEXT:             %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : i32 to vector<4xi32>
// CHECK-NEXT:             %[[SUB_2:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:             %[[MAX_2:.+]] = arith.maxsi %[[SUB_2]], %[[C0_3]] : vector<4xi32>
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C2_2]] : vector<4xi32>
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[MAX_2]], %[[C2_2]] : vector<4xi32>
// CHECK-NEXT:             %[[SUB_2:.+]] = arith.subi %[[MIN_2]], %[[MIN]] : vector<4xi32>
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C1_2]] : vector<4xi32>
// CHECK-NEXT:             %[[CAST:.+]] = arith.sitofp %[[MAX]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:             %[[DIV_3:.+]] = arith.divf %[[ADD]], %[[CAST]] : vector<4xf32>
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[MUL_5]], %[[ADD_2]] : index
// CHECK-NEXT:             %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C4]] : index
// CHECK-NEXT:             scf.if %[[IS_SGE]] {
// CHECK-NEXT:               %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:               %[[WRITE:.+]] = vector.transfer_write %[[DIV_3]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:               iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_6]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:             } else {
// CHECK-NEXT:               %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:               scf.if %[[IS_SGT]] {
// CHECK-NEXT:                 %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:                 %[[WRITE:.+]] = vector.transfer_write %[[DIV_3]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:                 iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_6]], offsets = [%[[ADD]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:               } else {
// CHECK-NEXT:               }
// CHECK-NEXT:             }
// CHECK-NEXT:             %[[OR:.+]] = arith.ori %[[ACC]], %[[FALSE]] : i1
// CHECK-NEXT:             scf.yield %[[OR]] : i1
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[FOR]] : i1
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:           scf.yield %[[TRUE]] : i1
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.if %[[IF]] {
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[C8]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[ADD]], %[[DIV_2]] : index
// CHECK-NEXT:           scf.for %[[I_2:.+]] = %[[MUL_2]] to %[[MIN]] step %[[C4]] {
// CHECK-NEXT:             %[[MUL:.+]] = arith.muli %[[I_2]], %[[C2]] : index
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:             %[[SUB_2:.+]] = arith.subi %[[DIV_2]], %[[I_2]] : index
// CHECK-NEXT:             %[[SUB_3:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:             %[[SUB_4:.+]] = arith.subi %[[ARG_5]], %[[SUB]] : index
// CHECK-NEXT:             %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB_3]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:             %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:             %[[MAX_2:.+]] = arith.maxsi %[[SUB_4]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C8]] : index
// CHECK-NEXT:             %[[CAST_2:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:             %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : i32 to vector<4xi32>
// CHECK-NEXT:             %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:             %[[BROADCAST_2:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:             %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST]], %[[BROADCAST_2]] : vector<4xi32>
// CHECK-NEXT:             %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<4xi1>
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[MUL_4]], %[[SUB]] : index
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:             %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:             %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[ARG_2]] : index
// CHECK-NEXT:             %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:             %[[IF:.+]] = scf.if %[[AND_2]] -> (vector<4xf32>) {
// CHECK-NEXT:               %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:               %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:               scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:             } else {
// CHECK-NEXT:               %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:               %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:               %[[MAX_3:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:               %[[MIN:.+]] = arith.minsi %[[MAX_3]], %[[C4]] : index
// CHECK-NEXT:               %[[SUB:.+]] = arith.subi %[[ARG_2]], %[[ADD]] : index
// CHECK-NEXT:               %[[MAX_3:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:               %[[MIN_2:.+]] = arith.minsi %[[MAX_3]], %[[C4]] : index
// CHECK-NEXT:               %[[FOR:.+]] = scf.for %[[I_3:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:                 %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[I_3]] : index
// CHECK-NEXT:                 %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_3]]] : tensor<?xf32>
// CHECK-NEXT:                 %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_3]]] : f32 into vector<4xf32>
// CHECK-NEXT:                 scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:               }
// CHECK-NEXT:               scf.yield %[[FOR]] : vector<4xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD_2]], %[[C0]] : index
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:             %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[ARG_2]] : index
// CHECK-NEXT:             %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:             %[[IF_2:.+]] = scf.if %[[AND_2]] -> (vector<4xf32>) {
// CHECK-NEXT:               %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:               %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:               scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:             } else {
// CHECK-NEXT:               %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:               %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD_2]] : index
// CHECK-NEXT:               %[[MAX_3:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:               %[[MIN:.+]] = arith.minsi %[[MAX_3]], %[[C4]] : index
// CHECK-NEXT:               %[[SUB:.+]] = arith.subi %[[ARG_2]], %[[ADD_2]] : index
// CHECK-NEXT:               %[[MAX_3:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:               %[[MIN_2:.+]] = arith.minsi %[[MAX_3]], %[[C4]] : index
// CHECK-NEXT:               %[[FOR:.+]] = scf.for %[[I_3:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:                 %[[ADD:.+]] = arith.addi %[[ADD_2]], %[[I_3]] : index
// CHECK-NEXT:                 %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD]]] : tensor<?xf32>
// CHECK-NEXT:                 %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_3]]] : f32 into vector<4xf32>
// CHECK-NEXT:                 scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:               }
// CHECK-NEXT:               scf.yield %[[FOR]] : vector<4xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:             %[[SELECT:.+]] = arith.select %[[AND]], %[[IF]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:             %[[CST:.+]] = arith.constant dense<[4, 5, 6, 7]> : vector<4xi32>
// CHECK-NEXT:             %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:             %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[IF_2]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:             %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:             %[[SHUFFLE_2:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:             %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:             %[[CST:.+]] = arith.constant dense<[0, 2, 4, 6]> : vector<4xi32>
// CHECK-NEXT:             %[[C10:.+]] = arith.constant 10 : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C10]] : index
// CHECK-NEXT:             %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C10]] : index
// CHECK-NEXT:             %[[CAST_2:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:             %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant dense<0> : vector<4xi32>
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0_2]] : vector<4xi32>
// CHECK-NEXT:             %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : i32 to vector<4xi32>
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:             %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0_2]] : vector<4xi32>
// CHECK-NEXT:             %[[C2:.+]] = arith.constant dense<2> : vector<4xi32>
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C2]] : vector<4xi32>
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[MAX_2]], %[[C2]] : vector<4xi32>
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[MIN_2]], %[[MIN]] : vector<4xi32>
// CHECK-NEXT:             %[[C1:.+]] = arith.constant dense<1> : vector<4xi32>
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C1]] : vector<4xi32>
// CHECK-NEXT:             %[[CAST:.+]] = arith.sitofp %[[MAX]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:             %[[DIV_3:.+]] = arith.divf %[[ADD]], %[[CAST]] : vector<4xf32>
// CHECK-NEXT:             %[[MUL:.+]] = arith.muli %[[I]], %[[DIV_2]] : index
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:             %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB_2]], %[[C4]] : index
// CHECK-NEXT:             scf.if %[[IS_SGE]] {
// CHECK-NEXT:               %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:               %[[WRITE:.+]] = vector.transfer_write %[[DIV_3]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:               iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_6]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:             } else {
// CHECK-NEXT:               %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:               scf.if %[[IS_SGT]] {
// CHECK-NEXT:                 %[[EMPTY:.+]] = tensor.empty(%[[SUB_2]]) : tensor<?xf32>
// CHECK-NEXT:                 %[[WRITE:.+]] = vector.transfer_write %[[DIV_3]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:                 iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_6]], offsets = [%[[ADD]]], sizes = [%[[SUB_2]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:               } else {
// CHECK-NEXT:               }
// CHECK-NEXT:             }
// CHECK-NEXT:           }
// CHECK-NEXT:         } else {
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count(%[[ARG:.+]]: index) -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[ARG]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, %[[SIZE]], %[[DIV]]] : tensor<?xf32> into tensor<1x?x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic_planes(%x: !torch.vtensor<[1,?,?],f32>) -> !torch.vtensor<[1,?,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,?,?],f32>) -> !torch.vtensor<[1,?,?],f32>
  return %y : !torch.vtensor<[1,?,?],f32>
}

// One operand has an element for each result, and one for each plane.
// CHECK-LABEL: @with_operands(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[BIAS:[^:]+]]: {{[^%]*}}%[[GAIN:[^:]+]]: {{[^%]*}}%[[Z:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[Z_T:.+]] = torch_c.to_builtin_tensor %[[Z]]
// CHECK-NEXT: %[[GAIN_T:.+]] = torch_c.to_builtin_tensor %[[GAIN]]
// CHECK-NEXT: %[[BIAS_T:.+]] = torch_c.to_builtin_tensor %[[BIAS]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x4x5xf32> into tensor<20xf32>
// CHECK-NEXT: %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[Z_T]] {{\[\[}}0, 1, 2]] : tensor<1x4x5xf32> into tensor<20xf32>
// CHECK-NEXT: %[[COLLAPSE_3:.+]] = tensor.collapse_shape %[[GAIN_T]] {{\[\[}}0, 1]] : tensor<4x1xf32> into tensor<4xf32>
// CHECK-NEXT: %[[COLLAPSE_4:.+]] = tensor.collapse_shape %[[BIAS_T]] {{\[\[}}0, 1, 2]] : tensor<1x4x1xf32> into tensor<4xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]], %[[COLLAPSE_2]], %[[COLLAPSE_3]], %[[COLLAPSE_4]]) : (tensor<20xf32>, tensor<20xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<20xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<20xf32>>, %[[ARG_3:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<4xf32>>, %[[ARG_4:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<4xf32>>, %[[ARG_5:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<4xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [20], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<20xf32>> -> tensor<20xf32>
// CHECK-NEXT:   %[[LOAD_2:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG_2]], offsets = [0], sizes = [20], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<20xf32>> -> tensor<20xf32>
// CHECK-NEXT:   %[[LOAD_3:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG_3]], offsets = [0], sizes = [4], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<4xf32>> -> tensor<4xf32>
// CHECK-NEXT:   %[[LOAD_4:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG_4]], offsets = [0], sizes = [4], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<4xf32>> -> tensor<4xf32>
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
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<40xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<40xf32> -> index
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
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_4]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_5]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MUL]], %[[C0]] : index
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[C20:.+]] = arith.constant 20 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C20]] : index
// CHECK-NEXT:     vector.store %[[C0_2]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<40xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C5]] step %[[C4]] {
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[I]], %[[C1]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[MIN]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<20xf32>, vector<4xf32>
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD_2]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<20xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[LOAD_3]][%[[MIN]]] : tensor<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[ELEMENT]] : f32 to vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[ADD]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[MIN_2]] : index
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<20xf32>, vector<4xf32>
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD_2]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<20xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[LOAD_3]][%[[ADD]]] : tensor<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[ELEMENT]] : f32 to vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN]], %[[C2]] : index
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.muli %[[ADD]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL_3]], %[[MIN_2]] : index
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<20xf32>, vector<4xf32>
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD_2]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<20xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[LOAD_3]][%[[ADD]]] : tensor<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[ELEMENT]] : f32 to vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN]], %[[C3]] : index
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.muli %[[ADD]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL_4]], %[[MIN_2]] : index
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<20xf32>, vector<4xf32>
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD_2]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<20xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[LOAD_3]][%[[ADD]]] : tensor<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[ELEMENT]] : f32 to vector<4xf32>
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.mulf %[[ADD]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[MUL]], %[[MUL_2]] [0, 4, 1, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[MUL_3]], %[[MUL_4]] [0, 4, 1, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_3:.+]] = vector.shuffle %[[MUL]], %[[MUL_2]] [2, 6, 3, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_4:.+]] = vector.shuffle %[[MUL_3]], %[[MUL_4]] [2, 6, 3, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_5:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE_2]] [0, 1, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_6:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE_2]] [2, 3, 6, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[SHUFFLE_3]], %[[SHUFFLE_4]] [0, 1, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[SHUFFLE_3]], %[[SHUFFLE_4]] [2, 3, 6, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[MIN_2]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[SHUFFLE_5]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<40xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN_2]], %[[C1]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[SHUFFLE_6]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<40xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN_2]], %[[C2]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[SHUFFLE]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<40xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN_2]], %[[C3]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       vector.store %[[SHUFFLE_2]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<40xf32>, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[DIV]]] : memref<40xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV]], %[[C4]] : index
// CHECK-NEXT:     %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<40xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<4xf32>
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[C8]] : index
// CHECK-NEXT:     %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<40xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[C12]] : index
// CHECK-NEXT:     %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<40xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<4xf32>
// CHECK-NEXT:     %[[ADD_3:.+]] = arith.addf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:     %[[C4_2:.+]] = arith.constant dense<4.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[DIV:.+]] = arith.divf %[[ADD_3]], %[[C4_2]] : vector<4xf32>
// CHECK-NEXT:     vector.store %[[DIV]], %[[ALLOCA_2]][%[[DIV_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[LOAD:.+]] = vector.load %[[ALLOCA_2]][%[[DIV_2]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[LOAD]], %[[LOAD]] [0, 4, 1, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[LOAD]], %[[LOAD]] [2, 6, 3, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_3:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE]] [0, 1, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_4:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE]] [2, 3, 6, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[SHUFFLE_2]], %[[SHUFFLE_2]] [0, 1, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_5:.+]] = vector.shuffle %[[SHUFFLE_2]], %[[SHUFFLE_2]] [2, 3, 6, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     vector.store %[[SHUFFLE_3]], %[[ALLOCA_3]][%[[DIV_3]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C4]] : index
// CHECK-NEXT:     vector.store %[[SHUFFLE_4]], %[[ALLOCA_3]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C8]] : index
// CHECK-NEXT:     vector.store %[[SHUFFLE]], %[[ALLOCA_3]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[DIV_3]], %[[C12]] : index
// CHECK-NEXT:     vector.store %[[SHUFFLE_5]], %[[ALLOCA_3]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MIN]], %[[I]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_3]], %[[MUL]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_3]][%[[ADD_2]]] : memref<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[LOAD_4]][%[[ADD]]] : tensor<4xf32>
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[ELEMENT]] : f32 to vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[LOAD]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<1xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD_2]], %[[ADD_2]] [0] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<1xf32>, tensor<1xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[ADD]]], sizes = [1], strides = [1] : tensor<1xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<4xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, 4, 1] : tensor<4xf32> into tensor<1x4x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @with_operands(%x: !torch.vtensor<[1,4,5],f32>, %bias: !torch.vtensor<[1,4,1],f32>, %gain: !torch.vtensor<[4,1],f32>, %z: !torch.vtensor<[1,4,5],f32>) -> !torch.vtensor<[1,4,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %s = torch.operator "onnx.Add"(%x, %z)
      : (!torch.vtensor<[1,4,5],f32>, !torch.vtensor<[1,4,5],f32>) -> !torch.vtensor<[1,4,5],f32>
  %g = torch.operator "onnx.Mul"(%s, %gain)
      : (!torch.vtensor<[1,4,5],f32>, !torch.vtensor<[4,1],f32>) -> !torch.vtensor<[1,4,5],f32>
  %a = torch.operator "onnx.AveragePool"(%g) {torch.onnx.kernel_shape = [4 : si64], torch.onnx.strides = [3 : si64]}
      : (!torch.vtensor<[1,4,5],f32>) -> !torch.vtensor<[1,4,1],f32>
  %y = torch.operator "onnx.Add"(%a, %bias)
      : (!torch.vtensor<[1,4,1],f32>, !torch.vtensor<[1,4,1],f32>) -> !torch.vtensor<[1,4,1],f32>
  return %y : !torch.vtensor<[1,4,1],f32>
}

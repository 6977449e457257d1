// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// Wide windows along one axis: a line on the stack, doubled in place.

// On the last axis the lanes lie along the line. A sum of 23 taps has some left over.
// CHECK-LABEL: @last_axis(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x1x90xf32> into tensor<90xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<90xf32>) -> tensor<36xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<90xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<36xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [90], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<90xf32>> -> tensor<90xf32>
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
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<141xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<141xf32> -> index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[ALLOCA_2:.+]] = memref.alloca() : memref<141xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA_2]] : memref<141xf32> -> index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[ADD]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV_4:.+]] = arith.divui %[[ADD_2]], %[[COUNT]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_3]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_4]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[C40:.+]] = arith.constant 40 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C40]] : index
// CHECK-NEXT:     %[[C36:.+]] = arith.constant 36 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C36]], %[[MUL]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[SUB]], %[[C40]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[SUB]], %[[C2]] : index
// CHECK-NEXT:     %[[C23:.+]] = arith.constant 23 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C23]] : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MUL_2]], %[[C2]] : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[ADD]] step %[[C8]] {
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I]], %[[SUB]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD_2]], %[[C0]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[ADD_2]], %[[C8]] : index
// CHECK-NEXT:       %[[C90:.+]] = arith.constant 90 : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_3]], %[[C90]] : index
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[AND]] -> (vector<8xf32>) {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<90xf32>, vector<8xf32>
// CHECK-NEXT:         scf.yield %[[READ]] : vector<8xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD_2]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C90]], %[[ADD_2]] : index
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7]> : vector<8xi32>
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MIN_2]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<8xi32>
// CHECK-NEXT:         %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<8xi32>
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN_3:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MIN_3]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<8xi32>
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST]], %[[BROADCAST]] : vector<8xi32>
// CHECK-NEXT:         %[[AND_2:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<8xi1>
// CHECK-NEXT:         %[[IF_2:.+]] = scf.if %[[AND]] -> (vector<8xf32>) {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<90xf32>, vector<8xf32>
// CHECK-NEXT:           scf.yield %[[READ]] : vector<8xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:           %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[MIN_3]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<8xf32>) {
// CHECK-NEXT:             %[[ADD_3:.+]] = arith.addi %[[ADD_2]], %[[I_2]] : index
// CHECK-NEXT:             %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_3]]] : tensor<90xf32>
// CHECK-NEXT:             %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_2]]] : f32 into vector<8xf32>
// CHECK-NEXT:             scf.yield %[[INSERT]] : vector<8xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[FOR]] : vector<8xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[AND_2]], %[[IF_2]], %[[C0_2]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:         scf.yield %[[SELECT]] : vector<8xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[I]] : index
// CHECK-NEXT:       vector.store %[[IF]], %[[ALLOCA_2]][%[[ADD_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<141xf32>, vector<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD]], %[[C6]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[SUB]] step %[[C8]] {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[I]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_2]][%[[ADD]]] : memref<141xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I]], %[[C1]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_2]]] : memref<141xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I]], %[[C2]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[DIV_2]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_3]]] : memref<141xf32>, vector<8xf32>
// CHECK-NEXT:       %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I]], %[[C3]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[DIV_2]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_3]]] : memref<141xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addf %[[ADD]], %[[ADD_2]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_2]]] : memref<141xf32>, vector<8xf32>
// CHECK-NEXT:       %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_2]]] : memref<141xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I]], %[[C6]] : index
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[DIV_2]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_4]]] : memref<141xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[LOAD]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[ADD_3]], %[[ADD_2]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[I]] : index
// CHECK-NEXT:       vector.store %[[ADD]], %[[ALLOCA]][%[[ADD_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<141xf32>, vector<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[MIN]] step %[[C8]] {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C2]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<141xf32>, vector<16xf32>
// CHECK-NEXT:       %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C7]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[DIV]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<141xf32>, vector<16xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<16xf32>
// CHECK-NEXT:       %[[C14:.+]] = arith.constant 14 : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[MUL]], %[[C14]] : index
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[DIV]], %[[ADD_3]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD_4]]] : memref<141xf32>, vector<16xf32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[LOAD]] : vector<16xf32>
// CHECK-NEXT:       %[[C21:.+]] = arith.constant 21 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C21]] : index
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[DIV_2]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_4]]] : memref<141xf32>, vector<16xf32>
// CHECK-NEXT:       %[[C22:.+]] = arith.constant 22 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C22]] : index
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[DIV_2]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_4]]] : memref<141xf32>, vector<16xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<16xf32>
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addf %[[ADD_3]], %[[ADD_2]] : vector<16xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD_4]], %[[ADD_4]] [0, 2, 4, 6, 8, 10, 12, 14] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[C36]], %[[ADD]] : index
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<2.300000e+01> : vector<8xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[SHUFFLE]], %[[CST]] : vector<8xf32>
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C8]] : index
// CHECK-NEXT:       scf.if %[[IS_SGE]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<36xf32>>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         scf.if %[[IS_SGT]] {
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] : vector<8xf32>, tensor<?xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<36xf32>>
// CHECK-NEXT:         } else {
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, 1, 36] : tensor<36xf32> into tensor<1x1x36xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @last_axis(%x: !torch.vtensor<[1,1,90],f32>) -> !torch.vtensor<[1,1,36],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [23 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [2 : si64, 1 : si64], torch.onnx.count_include_pad = 1 : si64}
      : (!torch.vtensor<[1,1,90],f32>) -> !torch.vtensor<[1,1,36],f32>
  return %y : !torch.vtensor<[1,1,36],f32>
}

// On the axis before it, the line is a vector wide. The parts of a maximum overlap.
// CHECK-LABEL: @axis_before(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x1x42x20xi8> into tensor<840xi8>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<840xi8>) -> tensor<660xi8> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<840xi8>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<660xi8>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [840], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<840xi8>> -> tensor<840xi8>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<1504xi8>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<1504xi8> -> index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[SUB_2]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[COUNT]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[C33:.+]] = arith.constant 33 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C33]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C33]], %[[MUL]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[SUB]], %[[C33]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:     %[[C11:.+]] = arith.constant 11 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[SUB]], %[[C11]] : index
// CHECK-NEXT:     %[[MINUS_128:.+]] = arith.constant dense<-128> : vector<32xi8>
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[ADD]] step %[[C1]] {
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I]], %[[SUB]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD_2]], %[[C0]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[ADD_2]], %[[C1]] : index
// CHECK-NEXT:       %[[C42:.+]] = arith.constant 42 : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_3]], %[[C42]] : index
// CHECK-NEXT:       %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[AND_2]] -> (vector<32xi8>) {
// CHECK-NEXT:         %[[C20:.+]] = arith.constant 20 : index
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[ADD_2]], %[[C20]] : index
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[MUL_2]], %[[C0]] : index
// CHECK-NEXT:         %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[C32]] : index
// CHECK-NEXT:         %[[C840:.+]] = arith.constant 840 : index
// CHECK-NEXT:         %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[C840]] : index
// CHECK-NEXT:         %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:         %[[IF_2:.+]] = scf.if %[[AND_2]] -> (vector<32xi8>) {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0 : i8
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<840xi8>, vector<32xi8>
// CHECK-NEXT:           scf.yield %[[READ]] : vector<32xi8>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant dense<0> : vector<32xi8>
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C0]], %[[MUL_2]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C32]] : index
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C840]], %[[MUL_2]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN_3:.+]] = arith.minsi %[[MAX]], %[[C32]] : index
// CHECK-NEXT:           %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[MIN_2]] to %[[MIN_3]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<32xi8>) {
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[I_2]] : index
// CHECK-NEXT:             %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_2]]] : tensor<840xi8>
// CHECK-NEXT:             %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_2]]] : i8 into vector<32xi8>
// CHECK-NEXT:             scf.yield %[[INSERT]] : vector<32xi8>
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[FOR]] : vector<32xi8>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[IF_2]] : vector<32xi8>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         scf.yield %[[MINUS_128]] : vector<32xi8>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I]], %[[C32]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[AND]], %[[MUL_2]] : index
// CHECK-NEXT:       vector.store %[[IF]], %[[ALLOCA]][%[[ADD_2]]] : memref<1504xi8>, vector<32xi8>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD]], %[[C5]] : index
// CHECK-NEXT:     %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[SUB]], %[[C32]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[MUL_2]] step %[[C32]] {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[AND]], %[[I]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<1504xi8>, vector<32xi8>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I]], %[[C32]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[AND]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<1504xi8>, vector<32xi8>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[LOAD]], %[[LOAD_2]] : vector<32xi8>
// CHECK-NEXT:       %[[C64:.+]] = arith.constant 64 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I]], %[[C64]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[AND]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<1504xi8>, vector<32xi8>
// CHECK-NEXT:       %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[LOAD]] : vector<32xi8>
// CHECK-NEXT:       %[[C96:.+]] = arith.constant 96 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I]], %[[C96]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[AND]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<1504xi8>, vector<32xi8>
// CHECK-NEXT:       %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I]], %[[C128]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[AND]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<1504xi8>, vector<32xi8>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[LOAD]], %[[LOAD_2]] : vector<32xi8>
// CHECK-NEXT:       %[[C160:.+]] = arith.constant 160 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I]], %[[C160]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[AND]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<1504xi8>, vector<32xi8>
// CHECK-NEXT:       %[[MAX_3:.+]] = arith.maxsi %[[MAX]], %[[LOAD]] : vector<32xi8>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[MAX_2]], %[[MAX_3]] : vector<32xi8>
// CHECK-NEXT:       vector.store %[[MAX]], %[[ALLOCA]][%[[ADD]]] : memref<1504xi8>, vector<32xi8>
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[MIN]] step %[[C1]] {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C32]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[AND]], %[[MUL]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<1504xi8>, vector<32xi8>
// CHECK-NEXT:       %[[C160:.+]] = arith.constant 160 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C160]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[AND]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<1504xi8>, vector<32xi8>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[LOAD]], %[[LOAD_2]] : vector<32xi8>
// CHECK-NEXT:       %[[C20:.+]] = arith.constant 20 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C20]] : index
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<20xi8>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[MAX]], %[[MAX]] [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19] : vector<32xi8>, vector<32xi8>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<20xi8>, tensor<20xi8>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [20], strides = [1] : tensor<20xi8> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<660xi8>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 1, 33, 20] : tensor<660xi8> into tensor<1x1x33x20xi8>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @axis_before(%x: !torch.vtensor<[1,1,42,20],si8>) -> !torch.vtensor<[1,1,33,20],si8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [11 : si64, 1 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 0 : si64, 0 : si64]}
      : (!torch.vtensor<[1,1,42,20],si8>) -> !torch.vtensor<[1,1,33,20],si8>
  return %y : !torch.vtensor<[1,1,33,20],si8>
}

// With a wide axis, each axis takes a pass of its own, and only the last divides, by 2 * 10.
// CHECK-LABEL: @two_passes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x1x3x40xf32> into tensor<120xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<120xf32>) -> tensor<80xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<120xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<80xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [120], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<120xf32>> -> tensor<120xf32>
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
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[I]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:     %[[C256:.+]] = arith.constant 256 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C256]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[C256]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C2]], %[[MUL]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C256]] : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[SUB_2]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[MUL]], %[[C0]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MAX]], %[[ADD_2]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[MUL]], %[[C2]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[ADD_2]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MIN_2]], %[[MIN]] : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C1]] : index
// CHECK-NEXT:     %[[IF:.+]] = scf.if %[[IS_SGE]] -> (i1) {
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[MIN_2]], %[[C1]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[I]], %[[SUB_2]] : index
// CHECK-NEXT:         %[[C40:.+]] = arith.constant 40 : index
// CHECK-NEXT:         %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:         scf.for %[[I:.+]] = %[[C0]] to %[[C40]] step %[[C8]] {
// CHECK-NEXT:           %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:           %[[MIN_3:.+]] = arith.minsi %[[I]], %[[C32]] : index
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[MIN_2]], %[[C40]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MIN_3]] : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C40]] : index
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<120xf32>, vector<8xf32>
// CHECK-NEXT:           %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<120xf32>, vector<8xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<8xf32>
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[ADD_3]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<80xf32>>
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:       scf.yield %[[FALSE]] : i1
// CHECK-NEXT:     } else {
// CHECK-NEXT:       %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:       scf.yield %[[TRUE]] : i1
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IF]], %[[C0]], %[[SUB]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[SELECT]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MUL]] to %[[SUB]] step %[[C1]] {
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[I]], %[[MIN]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I]], %[[SELECT]] : index
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[I]], %[[ADD]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:       %[[C40:.+]] = arith.constant 40 : index
// CHECK-NEXT:       %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[C0]] to %[[C40]] step %[[C8]] {
// CHECK-NEXT:         %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[I]], %[[C32]] : index
// CHECK-NEXT:         %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[C2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<8xf32>) {
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[SELECT]], %[[I]] : index
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[ADD]], %[[C40]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN]] : index
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<120xf32>, vector<8xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[ACC]], %[[READ]] : vector<8xf32>
// CHECK-NEXT:           scf.yield %[[ADD]] : vector<8xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[SELECT]], %[[C40]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN]] : index
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[FOR]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<80xf32>>
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[WORKGROUPS_2:.+]] = flow.dispatch.workgroups(%[[WORKGROUPS]]) : (tensor<80xf32>) -> tensor<62xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<80xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<62xf32>>) {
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
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<73xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<73xf32> -> index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_3]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[C40:.+]] = arith.constant 40 : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     scf.for %[[I_2:.+]] = %[[C0]] to %[[C40]] step %[[C8]] {
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[I_2]], %[[C0]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I_2]], %[[C8]] : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C40]] : index
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[AND]] -> (vector<8xf32>) {
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[I]], %[[C40]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<80xf32>, vector<8xf32>
// CHECK-NEXT:         scf.yield %[[READ]] : vector<8xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[C0]], %[[I_2]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C40]], %[[I_2]] : index
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7]> : vector<8xi32>
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<8xi32>
// CHECK-NEXT:         %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<8xi32>
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<8xi32>
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST]], %[[BROADCAST]] : vector<8xi32>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<8xi1>
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[I]], %[[C40]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:         %[[C80:.+]] = arith.constant 80 : index
// CHECK-NEXT:         %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[C80]] : index
// CHECK-NEXT:         %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:         %[[IF_2:.+]] = scf.if %[[AND_2]] -> (vector<8xf32>) {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<80xf32>, vector<8xf32>
// CHECK-NEXT:           scf.yield %[[READ]] : vector<8xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C80]], %[[ADD]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:           %[[FOR:.+]] = scf.for %[[I_3:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<8xf32>) {
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[I_3]] : index
// CHECK-NEXT:             %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_2]]] : tensor<80xf32>
// CHECK-NEXT:             %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_3]]] : f32 into vector<8xf32>
// CHECK-NEXT:             scf.yield %[[INSERT]] : vector<8xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[FOR]] : vector<8xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[AND]], %[[IF_2]], %[[C0_2]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:         scf.yield %[[SELECT]] : vector<8xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[I_2]] : index
// CHECK-NEXT:       vector.store %[[IF]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<73xf32>, vector<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C36:.+]] = arith.constant 36 : index
// CHECK-NEXT:     scf.for %[[I_2:.+]] = %[[C0]] to %[[C36]] step %[[C8]] {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[I_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<73xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I_2]], %[[C1]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[DIV]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<73xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[I_2]], %[[C2]] : index
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[DIV]], %[[ADD_3]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD_4]]] : memref<73xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[LOAD]] : vector<8xf32>
// CHECK-NEXT:       %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I_2]], %[[C3]] : index
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[DIV]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD_4]]] : memref<73xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I_2]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[DIV]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_4]]] : memref<73xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addf %[[ADD_3]], %[[ADD_2]] : vector<8xf32>
// CHECK-NEXT:       vector.store %[[ADD_4]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<73xf32>, vector<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C31:.+]] = arith.constant 31 : index
// CHECK-NEXT:     scf.for %[[I_2:.+]] = %[[C0]] to %[[C31]] step %[[C8]] {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[I_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<73xf32>, vector<8xf32>
// CHECK-NEXT:       %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I_2]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[ADD]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<73xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<8xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[C31]], %[[I_2]] : index
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<2.000000e+01> : vector<8xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[ADD]], %[[CST]] : vector<8xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C31]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C8]] : index
// CHECK-NEXT:       scf.if %[[IS_SGE]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<62xf32>>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         scf.if %[[IS_SGT]] {
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] : vector<8xf32>, tensor<?xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<62xf32>>
// CHECK-NEXT:         } else {
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS_2]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 1, 2, 31] : tensor<62xf32> into tensor<1x1x2x31xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @two_passes(%x: !torch.vtensor<[1,1,3,40],f32>) -> !torch.vtensor<[1,1,2,31],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64, 10 : si64]}
      : (!torch.vtensor<[1,1,3,40],f32>) -> !torch.vtensor<[1,1,2,31],f32>
  return %y : !torch.vtensor<[1,1,2,31],f32>
}

// 23 taps, 2 apart, leave single ones over, which are read from a second line. The pads are 3 and 1.
// CHECK-LABEL: @dilated_with_leftovers(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x1x3x110xf32> into tensor<330xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<330xf32>) -> tensor<105xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<330xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<105xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [330], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<330xf32>> -> tensor<330xf32>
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
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<163xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<163xf32> -> index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[ALLOCA_2:.+]] = memref.alloca() : memref<163xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA_2]] : memref<163xf32> -> index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C3]] : index
// CHECK-NEXT:   %[[DIV_4:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_3]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C3]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_4]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C3]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[C113:.+]] = arith.constant 113 : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     scf.for %[[I_2:.+]] = %[[C0]] to %[[C113]] step %[[C8]] {
// CHECK-NEXT:       %[[MINUS_3:.+]] = arith.constant -3 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I_2]], %[[MINUS_3]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:       %[[C110:.+]] = arith.constant 110 : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[C110]] : index
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[AND]] -> (vector<8xf32>) {
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[I]], %[[C110]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[ADD]] : index
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<330xf32>, vector<8xf32>
// CHECK-NEXT:         scf.yield %[[READ]] : vector<8xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C110]], %[[ADD]] : index
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7]> : vector<8xi32>
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<8xi32>
// CHECK-NEXT:         %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<8xi32>
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<8xi32>
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST]], %[[BROADCAST]] : vector<8xi32>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<8xi1>
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[I]], %[[C110]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[ADD]] : index
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD_2]], %[[C0]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[ADD_2]], %[[C8]] : index
// CHECK-NEXT:         %[[C330:.+]] = arith.constant 330 : index
// CHECK-NEXT:         %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C330]] : index
// CHECK-NEXT:         %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:         %[[IF_2:.+]] = scf.if %[[AND_2]] -> (vector<8xf32>) {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<330xf32>, vector<8xf32>
// CHECK-NEXT:           scf.yield %[[READ]] : vector<8xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD_2]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C330]], %[[ADD_2]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:           %[[FOR:.+]] = scf.for %[[I_3:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<8xf32>) {
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[ADD_2]], %[[I_3]] : index
// CHECK-NEXT:             %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD]]] : tensor<330xf32>
// CHECK-NEXT:             %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_3]]] : f32 into vector<8xf32>
// CHECK-NEXT:             scf.yield %[[INSERT]] : vector<8xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[FOR]] : vector<8xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[AND]], %[[IF_2]], %[[C0_2]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:         scf.yield %[[SELECT]] : vector<8xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[I_2]] : index
// CHECK-NEXT:       vector.store %[[IF]], %[[ALLOCA_2]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<163xf32>, vector<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C101:.+]] = arith.constant 101 : index
// CHECK-NEXT:     scf.for %[[I_2:.+]] = %[[C0]] to %[[C101]] step %[[C8]] {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[I_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_2]][%[[ADD]]] : memref<163xf32>, vector<8xf32>
// CHECK-NEXT:       %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I_2]], %[[C2]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_2]]] : memref<163xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I_2]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[DIV_2]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_3]]] : memref<163xf32>, vector<8xf32>
// CHECK-NEXT:       %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I_2]], %[[C6]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[DIV_2]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_3]]] : memref<163xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addf %[[ADD]], %[[ADD_2]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I_2]], %[[C8]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_2]]] : memref<163xf32>, vector<8xf32>
// CHECK-NEXT:       %[[C10:.+]] = arith.constant 10 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I_2]], %[[C10]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_2]]] : memref<163xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<8xf32>
// CHECK-NEXT:       %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I_2]], %[[C12]] : index
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[DIV_2]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_4]]] : memref<163xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[LOAD]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[ADD_3]], %[[ADD_2]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[I_2]] : index
// CHECK-NEXT:       vector.store %[[ADD]], %[[ALLOCA]][%[[ADD_2]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<163xf32>, vector<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C35:.+]] = arith.constant 35 : index
// CHECK-NEXT:     scf.for %[[I_2:.+]] = %[[C0]] to %[[C35]] step %[[C8]] {
// CHECK-NEXT:       %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I_2]], %[[C2]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<163xf32>, vector<16xf32>
// CHECK-NEXT:       %[[C14:.+]] = arith.constant 14 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[C14]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[ADD]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<163xf32>, vector<16xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<16xf32>
// CHECK-NEXT:       %[[C28:.+]] = arith.constant 28 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C28]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[DIV]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<163xf32>, vector<16xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[LOAD]] : vector<16xf32>
// CHECK-NEXT:       %[[C42:.+]] = arith.constant 42 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[C42]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[DIV_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[LOAD:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_3]]] : memref<163xf32>, vector<16xf32>
// CHECK-NEXT:       %[[C44:.+]] = arith.constant 44 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[C44]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[DIV_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA_2]][%[[ADD_3]]] : memref<163xf32>, vector<16xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[LOAD]], %[[LOAD_2]] : vector<16xf32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[ADD]] : vector<16xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD_3]], %[[ADD_3]] [0, 2, 4, 6, 8, 10, 12, 14] : vector<16xf32>, vector<16xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[C35]], %[[I_2]] : index
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[0, 2, 4, 6, 8, 10, 12, 14]> : vector<8xi32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[MUL]], %[[C3]] : index
// CHECK-NEXT:       %[[SUB_3:.+]] = arith.subi %[[C0]], %[[SUB_2]] : index
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_3]], %[[C0]] : index
// CHECK-NEXT:       %[[C61:.+]] = arith.constant 61 : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C61]] : index
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:       %[[C110:.+]] = arith.constant 110 : index
// CHECK-NEXT:       %[[SUB_3:.+]] = arith.subi %[[C110]], %[[SUB_2]] : index
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_3]], %[[C0]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C61]] : index
// CHECK-NEXT:       %[[CAST_2:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<8xi32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<8xi32>
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0> : vector<8xi32>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:       %[[C1:.+]] = arith.constant dense<1> : vector<8xi32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MAX]], %[[C1]] : vector<8xi32>
// CHECK-NEXT:       %[[C2:.+]] = arith.constant dense<2> : vector<8xi32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divui %[[ADD]], %[[C2]] : vector<8xi32>
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : i32 to vector<8xi32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<8xi32>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MAX]], %[[C1]] : vector<8xi32>
// CHECK-NEXT:       %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[C2]] : vector<8xi32>
// CHECK-NEXT:       %[[C23:.+]] = arith.constant dense<23> : vector<8xi32>
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C23]] : vector<8xi32>
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[DIV_2]], %[[C23]] : vector<8xi32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[MIN_2]], %[[MIN]] : vector<8xi32>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C1]] : vector<8xi32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.sitofp %[[MAX]] : vector<8xi32> to vector<8xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[SHUFFLE]], %[[CAST]] : vector<8xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C35]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C8]] : index
// CHECK-NEXT:       scf.if %[[IS_SGE]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<105xf32>>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         scf.if %[[IS_SGT]] {
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] : vector<8xf32>, tensor<?xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<105xf32>>
// CHECK-NEXT:         } else {
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 1, 3, 35] : tensor<105xf32> into tensor<1x1x3x35xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dilated_with_leftovers(%x: !torch.vtensor<[1,1,3,110],f32>) -> !torch.vtensor<[1,1,3,35],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [1 : si64, 23 : si64], torch.onnx.dilations = [1 : si64, 2 : si64], torch.onnx.strides = [1 : si64, 2 : si64], torch.onnx.pads = [0 : si64, 3 : si64, 0 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,3,110],f32>) -> !torch.vtensor<[1,1,3,35],f32>
  return %y : !torch.vtensor<[1,1,3,35],f32>
}

// On the axis before the last, with as many columns as there turn out to be.
// CHECK-LABEL: @dynamic_columns(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C3]] : tensor<1x1x44x?xf32>
// CHECK-NEXT: %[[C44:.+]] = arith.constant 44 : index
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SIZE]], %[[C44]] : index
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x1x44x?xf32> into tensor<?xf32>
// CHECK-NEXT: %[[C33:.+]] = arith.constant 33 : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[SIZE]], %[[C33]] : index
// CHECK-NEXT: %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT: %[[MUL_3:.+]] = arith.muli %[[MUL_2]], %[[C4]] : index
// CHECK-NEXT: %[[MUL_4:.+]] = arith.muli %[[MUL]], %[[C4]] : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[MUL_4]] : index
// CHECK-NEXT: %[[C131072:.+]] = arith.constant 131072 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[C131072]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT: %[[MUL_3:.+]] = arith.muli %[[MIN]], %[[C8]] : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[MUL_3]], %[[C1]] : index
// CHECK-NEXT: %[[CST:.+]] = arith.constant 2097152 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[CST]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT: %[[MUL_3:.+]] = arith.muli %[[MIN]], %[[C32]] : index
// CHECK-NEXT: %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[MUL_3]] : index
// CHECK-NEXT: %[[CST:.+]] = arith.constant 16777216 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[CST]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[C256:.+]] = arith.constant 256 : index
// CHECK-NEXT: %[[MUL_3:.+]] = arith.muli %[[MIN]], %[[C256]] : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[MAX_2]], %[[MUL_3]] : index
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups[%[[MAX]]](%[[COLLAPSE]], %[[MUL]], %[[MUL_2]], %[[SIZE]]) : (tensor<?xf32>{%[[MUL]]}, index, index, index) -> tensor<?xf32>{%[[MUL_2]]} =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<?xf32>>, %[[ARG_2:.+]]: index, %[[ARG_3:.+]]: index, %[[ARG_4:.+]]: index, %[[ARG_5:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>) {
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
// CHECK-NEXT:   %[[ALLOCA:.+]] = memref.alloca() : memref<384xf32>
// CHECK-NEXT:   %[[EXTRACT_ALIGNED_POINTER_AS_INDEX:.+]] = memref.extract_aligned_pointer_as_index %[[ALLOCA]] : memref<384xf32> -> index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[C0]], %[[EXTRACT_ALIGNED_POINTER_AS_INDEX]] : index
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : index
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[SUB]], %[[C63]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[AND]], %[[C4]] : index
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ARG_4]], %[[C7]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[ADD_2]], %[[C8]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[ADD]] : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[ADD_2]] : index
// CHECK-NEXT:   %[[DIV_4:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[DIV_3]], %[[MUL]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[DIV_2]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[DIV_4]], %[[MUL]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[DIV_2]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C8]] : index
// CHECK-NEXT:     %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<8xf32>
// CHECK-NEXT:     %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:     %[[C44:.+]] = arith.constant 44 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[C44]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[I]], %[[C0]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I]], %[[C1]] : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C44]] : index
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF:.+]]:2 = scf.if %[[AND]] -> (vector<8xf32>, vector<8xf32>) {
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[I]], %[[ARG_4]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MUL]] : index
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:         %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[ARG_2]] : index
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:         %[[IF_2:.+]] = scf.if %[[AND]] -> (vector<8xf32>) {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<8xf32>
// CHECK-NEXT:           scf.yield %[[READ]] : vector<8xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[ARG_2]], %[[ADD]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:           %[[FOR_2:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_2:.+]] = %[[C0_2]]) -> (vector<8xf32>) {
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[I_2]] : index
// CHECK-NEXT:             %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_2]]] : tensor<?xf32>
// CHECK-NEXT:             %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC_2]] [%[[I_2]]] : f32 into vector<8xf32>
// CHECK-NEXT:             scf.yield %[[INSERT]] : vector<8xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[FOR_2]] : vector<8xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[IF_2]], %[[IF_2]] : vector<8xf32>, vector<8xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:         scf.yield %[[NEG_INF]], %[[C0_2]] : vector<8xf32>, vector<8xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I]], %[[C8]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL_2]] : index
// CHECK-NEXT:       vector.store %[[IF]]#0, %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[IF]]#1, %[[IF]]#1 : vector<8xf32>
// CHECK-NEXT:       %[[REDUCTION:.+]] = vector.reduction <or>, %[[IS_UNE]] : vector<8xi1> into i1
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[ACC]], %[[REDUCTION]] : i1
// CHECK-NEXT:       scf.yield %[[OR]] : i1
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C328:.+]] = arith.constant 328 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C328]] step %[[C8]] {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[I]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I]], %[[C8]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[DIV]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD_3:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[LOAD_2]], %[[LOAD_3]] : vector<8xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[LOAD_2]], %[[LOAD_3]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:       %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I]], %[[C16]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[DIV]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:       %[[C24:.+]] = arith.constant 24 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[I]], %[[C24]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[DIV]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[LOAD_3:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[LOAD_2]], %[[LOAD_3]] : vector<8xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[LOAD_2]], %[[LOAD_3]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[SELECT_2]] : vector<8xf32>
// CHECK-NEXT:       %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SELECT]], %[[SELECT_2]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:       vector.store %[[SELECT_3]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C33:.+]] = arith.constant 33 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C33]] step %[[C1]] {
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I]], %[[C8]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL_2]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:       %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C32]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[ADD]] : index
// CHECK-NEXT:       %[[LOAD_3:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[LOAD_2]], %[[LOAD_3]] : vector<8xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[LOAD_2]], %[[LOAD_3]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:       %[[C64:.+]] = arith.constant 64 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C64]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[ADD]] : index
// CHECK-NEXT:       %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[LOAD_2]] : vector<8xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SELECT]], %[[LOAD_2]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[ARG_4]], %[[MUL]] : index
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I]], %[[ARG_4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MUL]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C8]] : index
// CHECK-NEXT:       scf.if %[[IS_SGE]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[SELECT_2]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[ADD]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         scf.if %[[IS_SGT]] {
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[SELECT_2]], %[[EMPTY]][%[[C0]]] : vector<8xf32>, tensor<?xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[ADD]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:         } else {
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.if %[[FOR]] {
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[C0]] to %[[C44]] step %[[C1]] {
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[I]], %[[C0]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[I]], %[[C1]] : index
// CHECK-NEXT:         %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C44]] : index
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:         %[[IF:.+]] = scf.if %[[AND]] -> (vector<8xf32>) {
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[I]], %[[ARG_4]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MUL]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:           %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[ARG_2]] : index
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:           %[[IF_2:.+]] = scf.if %[[AND]] -> (vector<8xf32>) {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<8xf32>
// CHECK-NEXT:             scf.yield %[[READ]] : vector<8xf32>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[ARG_2]], %[[ADD]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:             %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<8xf32>) {
// CHECK-NEXT:               %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[I_2]] : index
// CHECK-NEXT:               %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_2]]] : tensor<?xf32>
// CHECK-NEXT:               %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_2]]] : f32 into vector<8xf32>
// CHECK-NEXT:               scf.yield %[[INSERT]] : vector<8xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             scf.yield %[[FOR]] : vector<8xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[IF_2]] : vector<8xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           scf.yield %[[NEG_INF]] : vector<8xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[I]], %[[C8]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL_2]] : index
// CHECK-NEXT:         vector.store %[[IF]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[C0]] to %[[C328]] step %[[C8]] {
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[DIV]], %[[I]] : index
// CHECK-NEXT:         %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[I]], %[[C8]] : index
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addi %[[DIV]], %[[ADD_2]] : index
// CHECK-NEXT:         %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[LOAD]], %[[LOAD_2]] : vector<8xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[LOAD]], %[[LOAD_2]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:         %[[IS_UNE:.+]] = arith.cmpf une, %[[LOAD]], %[[LOAD]] : vector<8xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[LOAD]], %[[SELECT]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:         %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[I]], %[[C16]] : index
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addi %[[DIV]], %[[ADD_2]] : index
// CHECK-NEXT:         %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:         %[[C24:.+]] = arith.constant 24 : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[I]], %[[C24]] : index
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addi %[[DIV]], %[[ADD_2]] : index
// CHECK-NEXT:         %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_3]]] : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[LOAD]], %[[LOAD_2]] : vector<8xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[LOAD]], %[[LOAD_2]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:         %[[IS_UNE:.+]] = arith.cmpf une, %[[LOAD]], %[[LOAD]] : vector<8xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_UNE]], %[[LOAD]], %[[SELECT]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[SELECT_3]] : vector<8xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SELECT_2]], %[[SELECT_3]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:         %[[IS_UNE:.+]] = arith.cmpf une, %[[SELECT_2]], %[[SELECT_2]] : vector<8xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_UNE]], %[[SELECT_2]], %[[SELECT]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:         vector.store %[[SELECT_3]], %[[ALLOCA]][%[[ADD]]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[C0]] to %[[C33]] step %[[C1]] {
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[I]], %[[C8]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[DIV]], %[[MUL_2]] : index
// CHECK-NEXT:         %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD]]] : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:         %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C32]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[ADD]] : index
// CHECK-NEXT:         %[[LOAD_2:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[LOAD]], %[[LOAD_2]] : vector<8xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[LOAD]], %[[LOAD_2]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:         %[[IS_UNE:.+]] = arith.cmpf une, %[[LOAD]], %[[LOAD]] : vector<8xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[LOAD]], %[[SELECT]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:         %[[C64:.+]] = arith.constant 64 : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C64]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[DIV]], %[[ADD]] : index
// CHECK-NEXT:         %[[LOAD:.+]] = vector.load %[[ALLOCA]][%[[ADD_2]]] : memref<384xf32>, vector<8xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[LOAD]] : vector<8xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SELECT_2]], %[[LOAD]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:         %[[IS_UNE:.+]] = arith.cmpf une, %[[SELECT_2]], %[[SELECT_2]] : vector<8xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_UNE]], %[[SELECT_2]], %[[SELECT]] : vector<8xi1>, vector<8xf32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[ARG_4]], %[[MUL]] : index
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[I]], %[[ARG_4]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MUL]] : index
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C8]] : index
// CHECK-NEXT:         scf.if %[[IS_SGE]] {
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[SELECT_3]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[ADD]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           scf.if %[[IS_SGT]] {
// CHECK-NEXT:             %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:             %[[WRITE:.+]] = vector.transfer_write %[[SELECT_3]], %[[EMPTY]][%[[C0]]] : vector<8xf32>, tensor<?xf32>
// CHECK-NEXT:             iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[ADD]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:           } else {
// CHECK-NEXT:           }
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK-NEXT:     } else {
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count(%[[ARG:.+]]: index) -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[ARG]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 1, 33, %[[SIZE]]] : tensor<?xf32> into tensor<1x1x33x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic_columns(%x: !torch.vtensor<[1,1,44,?],f32>) -> !torch.vtensor<[1,1,33,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [12 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,44,?],f32>) -> !torch.vtensor<[1,1,33,?],f32>
  return %y : !torch.vtensor<[1,1,33,?],f32>
}

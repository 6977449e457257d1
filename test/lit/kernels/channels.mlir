// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// An unpooled last axis: each lane has its own channel.

// Neighbouring windows share columns. The first reaches into the padding, and takes the exact code.
// CHECK-LABEL: @tiles(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x7x6xf32> into tensor<42xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<42xf32>) -> tensor<18xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<42xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<18xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [42], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<42xf32>> -> tensor<42xf32>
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
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C3]], %[[MUL]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C256]] : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[SUB_2]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MAX]], %[[ADD_2]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[MUL]], %[[C3]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[ADD_2]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MIN_2]], %[[MIN]] : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C1]] : index
// CHECK-NEXT:     %[[IF:.+]] = scf.if %[[IS_SGE]] -> (i1) {
// CHECK-NEXT:       %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:       %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[MIN_2]], %[[C1]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[I]], %[[SUB_2]] : index
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[MIN_2]], %[[C2]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[MUL_2]], %[[C1]] : index
// CHECK-NEXT:         %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:         %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:         %[[FOR_2:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[C6]] step %[[C4]] iter_args(%[[ACC_2:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:           %[[MIN_3:.+]] = arith.minsi %[[I]], %[[C2]] : index
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[SUB_2]], %[[C6]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MIN_3]] : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C6]] : index
// CHECK-NEXT:           %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addi %[[ADD]], %[[C12]] : index
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<42xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<42xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_3:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_4]]], %[[C0_2]] {in_bounds = [true]} : tensor<42xf32>, vector<4xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.mulf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[READ_3]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:           %[[IS_OGT:.+]] = arith.cmpf ogt, %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[READ]], %[[READ_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[READ_3]] : vector<4xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SELECT]], %[[READ_3]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[MIN_2]], %[[C6]] : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[MUL_2]], %[[MIN_3]] : index
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[SELECT_2]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD_3]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<18xf32>>
// CHECK-NEXT:           %[[IS_UNE:.+]] = arith.cmpf une, %[[ADD]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:           %[[REDUCTION:.+]] = vector.reduction <or>, %[[IS_UNE]] : vector<4xi1> into i1
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[ACC_2]], %[[REDUCTION]] : i1
// CHECK-NEXT:           scf.yield %[[OR]] : i1
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[OR:.+]] = arith.ori %[[ACC]], %[[FOR_2]] : i1
// CHECK-NEXT:         scf.yield %[[OR]] : i1
// CHECK-NEXT:       }
// CHECK-NEXT:       scf.yield %[[FOR]] : i1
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
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[SELECT]], %[[C2]] : index
// CHECK-NEXT:       %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<4xf32>
// CHECK-NEXT:       %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:       %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[C0]] to %[[C6]] step %[[C4]] {
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[I]], %[[C2]] : index
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C7]], %[[SUB]] : index
// CHECK-NEXT:         %[[MAX_2:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C3]] : index
// CHECK-NEXT:         %[[MIN_3:.+]] = arith.minsi %[[MAX_2]], %[[C3]] : index
// CHECK-NEXT:         %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MIN_2]] to %[[MIN_3]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[NEG_INF]]) -> (vector<4xf32>) {
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[SUB]], %[[I]] : index
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[ADD]], %[[C6]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN]] : index
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<42xf32>, vector<4xf32>
// CHECK-NEXT:           %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[ACC]], %[[READ]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC]], %[[ACC]] : vector<4xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_UNE]], %[[ACC]], %[[SELECT_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           scf.yield %[[SELECT_3]] : vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[SELECT]], %[[C6]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN]] : index
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[FOR]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<18xf32>>
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, 3, 6] : tensor<18xf32> into tensor<1x3x6xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @tiles(%x: !torch.vtensor<[1,7,6],f32>) -> !torch.vtensor<[1,3,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,7,6],f32>) -> !torch.vtensor<[1,6,7],f32>
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,6,7],f32>) -> !torch.vtensor<[1,6,3],f32>
  %y = torch.operator "onnx.Transpose"(%b) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,6,3],f32>) -> !torch.vtensor<[1,3,6],f32>
  return %y : !torch.vtensor<[1,3,6],f32>
}

// Bytes are summed in 16 bits, and divided by 3 * 2.
// CHECK-LABEL: @quantized(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C3]] : tensor<1x3x2x?xi8>
// CHECK-NEXT: %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SIZE]], %[[C6]] : index
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x3x2x?xi8> into tensor<?xi8>
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[MUL]], %[[SIZE]] : index
// CHECK-NEXT: %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[MUL]] : index
// CHECK-NEXT: %[[C131072:.+]] = arith.constant 131072 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[C131072]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[C8:.+]] = arith.constant 8 : index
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
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups[%[[MAX]]](%[[COLLAPSE]], %[[MUL]], %[[SIZE]], %[[SIZE]]) : (tensor<?xi8>{%[[MUL]]}, index, index, index) -> tensor<?xi8>{%[[SIZE]]} =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<?xi8>>, %[[ARG_2:.+]]: index, %[[ARG_3:.+]]: index, %[[ARG_4:.+]]: index, %[[ARG_5:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xi8>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [%[[ARG_2]]], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<?xi8>>{%[[ARG_2]]} -> tensor<?xi8>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[C15:.+]] = arith.constant 15 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[ARG_4]], %[[C15]] : index
// CHECK-NEXT:   %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[C16]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[SUB_2]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[DIV]], %[[ADD]] : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[DIV_2]] to %[[DIV_3]] step %[[C1]] {
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[I]], %[[MAX]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[DIV_2]], %[[DIV]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[I]], %[[MUL]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[SUB]], %[[C16]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ARG_4]], %[[MUL]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant dense<0> : vector<16xi16>
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0_2]] to %[[C6]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (vector<16xi16>) {
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I]], %[[ARG_4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MUL]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0_2]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C16]] : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[ARG_2]] : index
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[AND]] -> (vector<16xi8>) {
// CHECK-NEXT:         %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0]] {in_bounds = [true]} : tensor<?xi8>, vector<16xi8>
// CHECK-NEXT:         scf.yield %[[READ]] : vector<16xi8>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[C0:.+]] = arith.constant dense<0> : vector<16xi8>
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C0_2]], %[[ADD]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0_2]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C16]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[ARG_2]], %[[ADD]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0_2]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C16]] : index
// CHECK-NEXT:         %[[FOR_2:.+]] = scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_2:.+]] = %[[C0]]) -> (vector<16xi8>) {
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[I]] : index
// CHECK-NEXT:           %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_2]]] : tensor<?xi8>
// CHECK-NEXT:           %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC_2]] [%[[I]]] : i8 into vector<16xi8>
// CHECK-NEXT:           scf.yield %[[INSERT]] : vector<16xi8>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[FOR_2]] : vector<16xi8>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[EXT:.+]] = arith.extui %[[IF]] : vector<16xi8> to vector<16xi16>
// CHECK-NEXT:       %[[C3:.+]] = arith.constant 3 : i8
// CHECK-NEXT:       %[[EXT_2:.+]] = arith.extui %[[C3]] : i8 to i16
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[EXT_2]] : i16 to vector<16xi16>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[EXT]], %[[BROADCAST]] : vector<16xi16>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[ACC]] : vector<16xi16>
// CHECK-NEXT:       scf.yield %[[ADD]] : vector<16xi16>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[CAST:.+]] = arith.sitofp %[[FOR]] : vector<16xi16> to vector<16xf32>
// CHECK-NEXT:     %[[C6:.+]] = arith.constant dense<6.000000e+00> : vector<16xf32>
// CHECK-NEXT:     %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<16xf32>
// CHECK-NEXT:     %[[DIV:.+]] = arith.divf %[[C1]], %[[C6]] : vector<16xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[CAST]], %[[DIV]] : vector<16xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:     %[[DIV:.+]] = arith.divf %[[CST]], %[[CST]] : f32
// CHECK-NEXT:     %[[BROADCAST:.+]] = vector.broadcast %[[DIV]] : f32 to vector<16xf32>
// CHECK-NEXT:     %[[MUL_3:.+]] = arith.mulf %[[MUL_2]], %[[BROADCAST]] : vector<16xf32>
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : i8
// CHECK-NEXT:     %[[EXT:.+]] = arith.extui %[[C3]] : i8 to i32
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[C0]], %[[EXT]] : i32
// CHECK-NEXT:     %[[CAST:.+]] = arith.sitofp %[[SUB_2]] : i32 to f32
// CHECK-NEXT:     %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : f32 to vector<16xf32>
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[MUL_3]], %[[BROADCAST]] : vector<16xf32>
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[MUL_3]], %[[BROADCAST]] : vector<16xi1>, vector<16xf32>
// CHECK-NEXT:     %[[C255:.+]] = arith.constant 255 : i32
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[C255]], %[[EXT]] : i32
// CHECK-NEXT:     %[[CAST:.+]] = arith.sitofp %[[SUB_2]] : i32 to f32
// CHECK-NEXT:     %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : f32 to vector<16xf32>
// CHECK-NEXT:     %[[IS_OLT:.+]] = arith.cmpf olt, %[[SELECT]], %[[BROADCAST]] : vector<16xf32>
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[SELECT]], %[[BROADCAST]] : vector<16xi1>, vector<16xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<0x4B400000> : vector<16xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SELECT_2]], %[[CST]] : vector<16xf32>
// CHECK-NEXT:     %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<16xf32> to vector<16xi32>
// CHECK-NEXT:     %[[BITCAST_2:.+]] = arith.bitcast %[[CST]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<16xf32> to vector<16xi32>
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[BITCAST]], %[[BITCAST_2]] : vector<16xi32>
// CHECK-NEXT:     %[[BROADCAST:.+]] = vector.broadcast %[[EXT]] : i32 to vector<16xi32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[BROADCAST]] : vector<16xi32>
// CHECK-NEXT:     %[[TRUNC:.+]] = arith.trunci %[[ADD]] : vector<16xi32> to vector<16xi8>
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C16]] : index
// CHECK-NEXT:     scf.if %[[IS_SGE]] {
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<16xi8>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[TRUNC]], %[[EMPTY]][%[[C0_2]]] {in_bounds = [true]} : vector<16xi8>, tensor<16xi8>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[MUL]]], sizes = [16], strides = [1] : tensor<16xi8> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xi8>>{%[[ARG_3]]}
// CHECK-NEXT:     } else {
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0_2]] : index
// CHECK-NEXT:       scf.if %[[IS_SGT]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xi8>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[TRUNC]], %[[EMPTY]][%[[C0_2]]] : vector<16xi8>, tensor<?xi8>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[MUL]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xi8> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xi8>>{%[[ARG_3]]}
// CHECK-NEXT:       } else {
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count(%[[ARG:.+]]: index) -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[ARG]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 1, 1, %[[SIZE]]] : tensor<?xi8> into tensor<1x1x1x?xi8>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @quantized(%x: !torch.vtensor<[1,3,2,?],ui8>) -> !torch.vtensor<[1,1,1,?],ui8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %xs = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %xz = torch.vtensor.literal(dense<3> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %y = torch.operator "onnx.QLinearGlobalAveragePool"(%x, %xs, %xz, %xs, %xz) {torch.onnx.channels_last = 1 : si64}
      : (!torch.vtensor<[1,3,2,?],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,1,1,?],ui8>
  return %y : !torch.vtensor<[1,1,1,?],ui8>
}

// With nothing to fuse with, a cheap power is a kernel too. Its other operand is read along with it.
// CHECK-LABEL: @square(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1]] : tensor<5x7xf32> into tensor<35xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<35xf32>) -> tensor<35xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<35xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<35xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [35], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<35xf32>> -> tensor<35xf32>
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
// CHECK-NEXT:     %[[C2048:.+]] = arith.constant 2048 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C2048]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[C2048]] : index
// CHECK-NEXT:     %[[C35:.+]] = arith.constant 35 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C35]], %[[MUL]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C2048]] : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[SUB_2]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MUL]] to %[[ADD_2]] step %[[C8]] {
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[C8]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MIN]]], %[[C0_2]] {in_bounds = [true]} : tensor<35xf32>, vector<8xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<8xf32>
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[MUL]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MIN]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<35xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1]] output_shape [5, 7] : tensor<35xf32> into tensor<5x7xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @square(%x: !torch.vtensor<[5,7],f32>) -> !torch.vtensor<[5,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[5,7],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[5,7],f32>
  return %y : !torch.vtensor<[5,7],f32>
}

// Fewer channels than lanes are interleaved with their row: taps lie 2 * 3 apart, after 3 pads.
// CHECK-LABEL: @interleaved(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x7x3xi8> into tensor<21xi8>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<21xi8>) -> tensor<18xi8> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<21xi8>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<18xi8>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [21], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<21xi8>> -> tensor<21xi8>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[SUB_2]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[COUNT]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   scf.for %{{.+}} = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[C18:.+]] = arith.constant 18 : index
// CHECK-NEXT:     %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C18]] step %[[C16]] {
// CHECK-NEXT:       %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[I]], %[[C3]] : index
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[C18]], %[[I]] : index
// CHECK-NEXT:       %[[SUB_3:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:       %[[C21:.+]] = arith.constant 21 : index
// CHECK-NEXT:       %[[SUB_4:.+]] = arith.subi %[[C21]], %[[SUB]] : index
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]> : vector<16xi32>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_3]], %[[C0]] : index
// CHECK-NEXT:       %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C32]] : index
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:       %[[MAX_2:.+]] = arith.maxsi %[[SUB_4]], %[[C0]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C32]] : index
// CHECK-NEXT:       %[[CAST_2:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : i32 to vector<16xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<16xi32>
// CHECK-NEXT:       %[[BROADCAST_2:.+]] = vector.broadcast %[[CAST]] : i32 to vector<16xi32>
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST]], %[[BROADCAST_2]] : vector<16xi32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<16xi1>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[SUB]], %[[C16]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C21]] : index
// CHECK-NEXT:       %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[AND_2]] -> (vector<16xi8>) {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant 0 : i8
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[SUB]]], %[[C0_2]] {in_bounds = [true]} : tensor<21xi8>, vector<16xi8>
// CHECK-NEXT:         scf.yield %[[READ]] : vector<16xi8>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0> : vector<16xi8>
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C16]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[MAX_2]], %[[C16]] : index
// CHECK-NEXT:         %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<16xi8>) {
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[SUB]], %[[I_2]] : index
// CHECK-NEXT:           %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_2]]] : tensor<21xi8>
// CHECK-NEXT:           %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_2]]] : i8 into vector<16xi8>
// CHECK-NEXT:           scf.yield %[[INSERT]] : vector<16xi8>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[FOR]] : vector<16xi8>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C16]] : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[C21]] : index
// CHECK-NEXT:       %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF_2:.+]] = scf.if %[[AND_2]] -> (vector<16xi8>) {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant 0 : i8
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<21xi8>, vector<16xi8>
// CHECK-NEXT:         scf.yield %[[READ]] : vector<16xi8>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0> : vector<16xi8>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C16]] : index
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[C21]], %[[ADD]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C16]] : index
// CHECK-NEXT:         %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<16xi8>) {
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[I_2]] : index
// CHECK-NEXT:           %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_2]]] : tensor<21xi8>
// CHECK-NEXT:           %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_2]]] : i8 into vector<16xi8>
// CHECK-NEXT:           scf.yield %[[INSERT]] : vector<16xi8>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[FOR]] : vector<16xi8>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[MINUS_128:.+]] = arith.constant dense<-128> : vector<16xi8>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[AND]], %[[IF]], %[[MINUS_128]] : vector<16xi1>, vector<16xi8>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]> : vector<16xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<16xi32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[IF_2]], %[[MINUS_128]] : vector<16xi1>, vector<16xi8>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21] : vector<16xi8>, vector<16xi8>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SELECT]], %[[SHUFFLE]] : vector<16xi8>
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB_2]], %[[C16]] : index
// CHECK-NEXT:       scf.if %[[IS_SGE]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<16xi8>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[MAX]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<16xi8>, tensor<16xi8>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[I]]], sizes = [16], strides = [1] : tensor<16xi8> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<18xi8>>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         scf.if %[[IS_SGT]] {
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty(%[[SUB_2]]) : tensor<?xi8>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[MAX]], %[[EMPTY]][%[[C0]]] : vector<16xi8>, tensor<?xi8>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[I]]], sizes = [%[[SUB_2]]], strides = [1] : tensor<?xi8> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<18xi8>>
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
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, 6, 3] : tensor<18xi8> into tensor<1x6x3xi8>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @interleaved(%x: !torch.vtensor<[1,7,3],si8>) -> !torch.vtensor<[1,6,3],si8>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,7,3],si8>) -> !torch.vtensor<[1,3,7],si8>
  %b = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.dilations = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,3,7],si8>) -> !torch.vtensor<[1,3,6],si8>
  %y = torch.operator "onnx.Transpose"(%b) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,3,6],si8>) -> !torch.vtensor<[1,6,3],si8>
  return %y : !torch.vtensor<[1,6,3],si8>
}

// A neighbour's operand for each channel is read along with the taps, and one for each row is a splat.
// CHECK-LABEL: @neighbours(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[GAIN:[^:]+]]: {{[^%]*}}%[[BIAS:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[GAIN_T:.+]] = torch_c.to_builtin_tensor %[[GAIN]]
// CHECK-NEXT: %[[BIAS_T:.+]] = torch_c.to_builtin_tensor %[[BIAS]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<2x3x8xf32> into tensor<48xf32>
// CHECK-NEXT: %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[GAIN_T]] {{\[\[}}0, 1]] : tensor<8x1xf32> into tensor<8xf32>
// CHECK-NEXT: %[[COLLAPSE_3:.+]] = tensor.collapse_shape %[[BIAS_T]] {{\[\[}}0, 1, 2]] : tensor<2x1x1xf32> into tensor<2xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]], %[[COLLAPSE_2]], %[[COLLAPSE_3]]) : (tensor<48xf32>, tensor<8xf32>, tensor<2xf32>) -> tensor<16xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<48xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<8xf32>>, %[[ARG_3:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<2xf32>>, %[[ARG_4:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [48], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<48xf32>> -> tensor<48xf32>
// CHECK-NEXT:   %[[LOAD_2:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG_2]], offsets = [0], sizes = [8], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<8xf32>> -> tensor<8xf32>
// CHECK-NEXT:   %[[LOAD_3:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG_3]], offsets = [0], sizes = [2], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<2xf32>> -> tensor<2xf32>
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
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[C0_2]] to %[[C3]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0]]) -> (vector<8xf32>) {
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C3]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:       %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C8]] : index
// CHECK-NEXT:       %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL]]], %[[C0]] {in_bounds = [true]} : tensor<48xf32>, vector<8xf32>
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD_2]][%[[C0_2]]], %[[C0]] {in_bounds = [true]} : tensor<8xf32>, vector<8xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ_2]] : vector<8xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL]], %[[ACC]] : vector<8xf32>
// CHECK-NEXT:       scf.yield %[[ADD]] : vector<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C3:.+]] = arith.constant dense<3.000000e+00> : vector<8xf32>
// CHECK-NEXT:     %[[DIV:.+]] = arith.divf %[[FOR]], %[[C3]] : vector<8xf32>
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[LOAD_3]][%[[I]]] : tensor<2xf32>
// CHECK-NEXT:     %[[BROADCAST:.+]] = vector.broadcast %[[ELEMENT]] : f32 to vector<8xf32>
// CHECK-NEXT:     %[[SUB:.+]] = arith.subf %[[DIV]], %[[BROADCAST]] : vector<8xf32>
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C8]] : index
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[SUB]], %[[EMPTY]][%[[C0_2]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_4]], offsets = [%[[MUL]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [2, 8, 1] : tensor<16xf32> into tensor<2x8x1xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @neighbours(%x: !torch.vtensor<[2,3,8],f32>, %gain: !torch.vtensor<[8,1],f32>, %bias: !torch.vtensor<[2,1,1],f32>) -> !torch.vtensor<[2,8,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,3,8],f32>) -> !torch.vtensor<[2,8,3],f32>
  %b = torch.operator "onnx.Mul"(%a, %gain)
      : (!torch.vtensor<[2,8,3],f32>, !torch.vtensor<[8,1],f32>) -> !torch.vtensor<[2,8,3],f32>
  %c = torch.operator "onnx.GlobalAveragePool"(%b)
      : (!torch.vtensor<[2,8,3],f32>) -> !torch.vtensor<[2,8,1],f32>
  %y = torch.operator "onnx.Sub"(%c, %bias)
      : (!torch.vtensor<[2,8,1],f32>, !torch.vtensor<[2,1,1],f32>) -> !torch.vtensor<[2,8,1],f32>
  return %y : !torch.vtensor<[2,8,1],f32>
}

// Windows of 3 at stride 2 share a column, so a tile holds several. The rows are padded at the top
// only.
// CHECK-LABEL: @shared_columns(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x3x25x4xf32> into tensor<300xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<300xf32>) -> tensor<144xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<300xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<144xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [300], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<300xf32>> -> tensor<300xf32>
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
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C3]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C3]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C3]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[I]], %[[C1]] : index
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[I]], %[[C3]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:     %[[IF:.+]] = scf.if %[[AND]] -> (i1) {
// CHECK-NEXT:       %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:       %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:       scf.for %[[I_2:.+]] = %[[C0]] to %[[C12]] step %[[C2]] {
// CHECK-NEXT:         %[[C10:.+]] = arith.constant 10 : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[I_2]], %[[C10]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[MIN]], %[[C2]] : index
// CHECK-NEXT:         %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:         scf.for %[[I_2:.+]] = %[[C0]] to %[[C4]] step %[[C4]] {
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[I]], %[[C1]] : index
// CHECK-NEXT:           %[[MIN_2:.+]] = arith.minsi %[[I_2]], %[[C0]] : index
// CHECK-NEXT:           %[[C25:.+]] = arith.constant 25 : index
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[SUB]], %[[C25]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MUL]] : index
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MIN_2]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:           %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addi %[[ADD]], %[[C12]] : index
// CHECK-NEXT:           %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:           %[[ADD_5:.+]] = arith.addi %[[ADD]], %[[C16]] : index
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_3:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_4:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_4]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_5:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_5]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C25]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MUL]] : index
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addi %[[ADD]], %[[C12]] : index
// CHECK-NEXT:           %[[ADD_5:.+]] = arith.addi %[[ADD]], %[[C16]] : index
// CHECK-NEXT:           %[[READ_6:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_7:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_8:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_9:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_4]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_10:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_5]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[READ]], %[[READ_6]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[READ_2]], %[[READ_7]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[READ_3]], %[[READ_8]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addf %[[READ_4]], %[[READ_9]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_5:.+]] = arith.addf %[[READ_5]], %[[READ_10]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_6:.+]] = arith.addf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[ADD_6]], %[[ADD_3]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[ADD_3]], %[[ADD_4]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[ADD_5]] : vector<4xf32>
// CHECK-NEXT:           %[[C6:.+]] = arith.constant dense<6.000000e+00> : vector<4xf32>
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[ADD]], %[[C6]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[I]], %[[C12]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN]] : index
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MIN_2]] : index
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<144xf32>>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[ADD_3]], %[[C6]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[ADD]] : index
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<144xf32>>
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:       scf.yield %[[FALSE]] : i1
// CHECK-NEXT:     } else {
// CHECK-NEXT:       %{{.+}} = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:       %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:       scf.for %[[I_2:.+]] = %[[C0]] to %[[C12]] step %[[C2]] {
// CHECK-NEXT:         %[[C10:.+]] = arith.constant 10 : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[I_2]], %[[C10]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[MIN]], %[[C2]] : index
// CHECK-NEXT:         %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:         scf.for %[[I_2:.+]] = %[[C0]] to %[[C4]] step %[[C4]] {
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[I]], %[[C1]] : index
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[C3]], %[[SUB]] : index
// CHECK-NEXT:           %[[MAX_2:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:           %[[MIN_3:.+]] = arith.minsi %[[MAX_2]], %[[C2]] : index
// CHECK-NEXT:           %[[FOR:.+]]:5 = scf.for %[[I_3:.+]] = %[[MIN_2]] to %[[MIN_3]] step %[[C1]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %{{.+}}, %[[ACC_3:.+]] = %{{.+}}, %[[ACC_4:.+]] = %{{.+}}, %[[ACC_5:.+]] = %{{.+}}) -> (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[SUB]], %[[I_3]] : index
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[I_2]], %[[C0]] : index
// CHECK-NEXT:             %[[C25:.+]] = arith.constant 25 : index
// CHECK-NEXT:             %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C25]] : index
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MUL]] : index
// CHECK-NEXT:             %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:             %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:             %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:             %[[ADD_4:.+]] = arith.addi %[[ADD]], %[[C12]] : index
// CHECK-NEXT:             %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:             %[[ADD_5:.+]] = arith.addi %[[ADD]], %[[C16]] : index
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:             %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:             %[[READ_3:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:             %[[READ_4:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_4]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:             %[[READ_5:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_5]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:             %[[ADD:.+]] = arith.addf %[[ACC]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addf %[[ACC_2]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:             %[[ADD_3:.+]] = arith.addf %[[ACC_3]], %[[READ_3]] : vector<4xf32>
// CHECK-NEXT:             %[[ADD_4:.+]] = arith.addf %[[ACC_4]], %[[READ_4]] : vector<4xf32>
// CHECK-NEXT:             %[[ADD_5:.+]] = arith.addf %[[ACC_5]], %[[READ_5]] : vector<4xf32>
// CHECK-NEXT:             scf.yield %[[ADD]], %[[ADD_2]], %[[ADD_3]], %[[ADD_4]], %[[ADD_5]] : vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[FOR]]#0, %[[FOR]]#1 : vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[FOR]]#2 : vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[FOR]]#2, %[[FOR]]#3 : vector<4xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[ADD]], %[[FOR]]#4 : vector<4xf32>
// CHECK-NEXT:           %[[MIN_2:.+]] = arith.minsi %[[I_2]], %[[C0]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[SUB]], %[[C2]] : index
// CHECK-NEXT:           %[[MIN_3:.+]] = arith.minsi %[[ADD]], %[[C3]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[MIN_3]], %[[MAX]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:           %[[CAST:.+]] = arith.index_cast %[[MAX_2]] : index to i64
// CHECK-NEXT:           %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:           %[[C3_2:.+]] = arith.constant dense<3.000000e+00> : vector<4xf32>
// CHECK-NEXT:           %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : f32 to vector<4xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[C3_2]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[ADD_2]], %[[MUL]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[I]], %[[C12]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MIN]] : index
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[MIN_2]] : index
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<144xf32>>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[ADD_3]], %[[MUL]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[ADD]] : index
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN_2]] : index
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<144xf32>>
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:       scf.yield %[[FALSE]] : i1
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IF]], %[[C0]], %[[C12]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C12]], %[[SELECT]] : index
// CHECK-NEXT:     scf.for %[[I_2:.+]] = %[[C0]] to %[[SUB]] step %[[C1]] {
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[I_2]], %[[C0]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I_2]], %[[SELECT]] : index
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[I_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:       scf.for %[[I_2:.+]] = %[[C0]] to %[[C4]] step %[[C4]] {
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[I_2]], %[[C0]] : index
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[I]], %[[C1]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C3]], %[[SUB]] : index
// CHECK-NEXT:         %[[MAX_2:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:         %[[MIN_3:.+]] = arith.minsi %[[MAX_2]], %[[C2]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[SELECT]], %[[C2]] : index
// CHECK-NEXT:         %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[MIN_2]] to %[[MIN_3]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[SUB]], %[[I_2]] : index
// CHECK-NEXT:           %[[FOR_2:.+]] = scf.for %[[I_2:.+]] = %[[C0]] to %[[C3]] step %[[C1]] iter_args(%[[ACC_2:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:             %[[C25:.+]] = arith.constant 25 : index
// CHECK-NEXT:             %[[MUL:.+]] = arith.muli %[[ADD]], %[[C25]] : index
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[MUL]], %[[ADD_2]] : index
// CHECK-NEXT:             %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN]] : index
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<300xf32>, vector<4xf32>
// CHECK-NEXT:             %[[ADD:.+]] = arith.addf %[[ACC_2]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:             scf.yield %[[ADD]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[ACC]], %[[FOR_2]] : vector<4xf32>
// CHECK-NEXT:           scf.yield %[[ADD]] : vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[SUB]], %[[C2]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[ADD]], %[[C3]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[MIN_2]], %[[MAX]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MAX_2]] : index to i64
// CHECK-NEXT:         %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:         %[[C3:.+]] = arith.constant dense<3.000000e+00> : vector<4xf32>
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : f32 to vector<4xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[C3]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:         %[[DIV:.+]] = arith.divf %[[FOR]], %[[MUL]] : vector<4xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[I]], %[[C12]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[SELECT]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[MIN]] : index
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<144xf32>>
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 3, 12, 4] : tensor<144xf32> into tensor<1x3x12x4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @shared_columns(%x: !torch.vtensor<[1,3,25,4],f32>) -> !torch.vtensor<[1,3,12,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 3 : si64, 1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,3,25,4],f32>) -> !torch.vtensor<[1,4,3,25],f32>
  %a = torch.operator "onnx.AveragePool"(%t) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.strides = [1 : si64, 2 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 0 : si64, 0 : si64]}
      : (!torch.vtensor<[1,4,3,25],f32>) -> !torch.vtensor<[1,4,3,12],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 3 : si64, 1 : si64]}
      : (!torch.vtensor<[1,4,3,12],f32>) -> !torch.vtensor<[1,3,12,4],f32>
  return %y : !torch.vtensor<[1,3,12,4],f32>
}

// Whether the channels fill a vector is asked at run time.
// CHECK-LABEL: @dynamic_channels(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x4x?xf32>
// CHECK-NEXT: %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SIZE]], %[[C4]] : index
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x4x?xf32> into tensor<?xf32>
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[SIZE]], %[[C2]] : index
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
// CHECK-NEXT:   %[[C2048:.+]] = arith.constant 2048 : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ARG_4]], %[[C2048]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[MAX]], %[[ADD]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[MAX]], %[[ADD_2]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[MAX]], %[[C0]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[MAX]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[DIV_2]], %[[MUL]] : index
// CHECK-NEXT:   %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX_2]], %[[MAX]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[I]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD]], %[[MAX]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C2048]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[C2048]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ARG_4]], %[[MUL]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C2048]] : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[SUB_2]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[MUL]] : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C8]] : index
// CHECK-NEXT:     %[[IF:.+]] = scf.if %[[IS_SGE]] -> (i1) {
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[C0]] to %[[C2]] step %[[C1]] {
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[I]], %[[C1]] : index
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[C2]] : index
// CHECK-NEXT:         scf.for %[[I:.+]] = %[[MUL]] to %[[ADD_2]] step %[[C8]] {
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[C8]] : index
// CHECK-NEXT:           %[[MIN_2:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.muli %[[MUL_2]], %[[ARG_4]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[MIN_2]] : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[ARG_4]] : index
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<8xf32>
// CHECK-NEXT:           %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<8xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<8xf32>
// CHECK-NEXT:           %[[C2_2:.+]] = arith.constant dense<2.000000e+00> : vector<8xf32>
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[ADD]], %[[C2_2]] : vector<8xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[ARG_4]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MIN_2]] : index
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[ADD]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:       scf.yield %[[FALSE]] : i1
// CHECK-NEXT:     } else {
// CHECK-NEXT:       %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:       scf.yield %[[TRUE]] : i1
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IF]], %[[C0]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C2]], %[[SELECT]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[SUB]] step %[[C1]] {
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[I]], %[[C0]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I]], %[[SELECT]] : index
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[I]], %[[ADD]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<8xf32>
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[MUL]] to %[[ADD_2]] step %[[C8]] {
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[SELECT]], %[[C2]] : index
// CHECK-NEXT:         %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[C0]] to %[[C2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<8xf32>) {
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[ADD]], %[[ARG_4]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:           %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_3]], %[[ARG_2]] : index
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:           %[[IF:.+]] = scf.if %[[AND]] -> (vector<8xf32>) {
// CHECK-NEXT:             %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_3]] {in_bounds = [true]} : tensor<?xf32>, vector<8xf32>
// CHECK-NEXT:             scf.yield %[[READ]] : vector<8xf32>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[ARG_2]], %[[ADD]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:             %[[FOR_2:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_2:.+]] = %[[C0_2]]) -> (vector<8xf32>) {
// CHECK-NEXT:               %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[I_2]] : index
// CHECK-NEXT:               %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_3]]] : tensor<?xf32>
// CHECK-NEXT:               %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC_2]] [%[[I_2]]] : f32 into vector<8xf32>
// CHECK-NEXT:               scf.yield %[[INSERT]] : vector<8xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             scf.yield %[[FOR_2]] : vector<8xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[ACC]], %[[IF]] : vector<8xf32>
// CHECK-NEXT:           scf.yield %[[ADD]] : vector<8xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[I]] : index
// CHECK-NEXT:         %[[C2:.+]] = arith.constant dense<2.000000e+00> : vector<8xf32>
// CHECK-NEXT:         %[[DIV:.+]] = arith.divf %[[FOR]], %[[C2]] : vector<8xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[SELECT]], %[[ARG_4]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C8]] : index
// CHECK-NEXT:         scf.if %[[IS_SGE]] {
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[ADD]]], sizes = [8], strides = [1] : tensor<8xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           scf.if %[[IS_SGT]] {
// CHECK-NEXT:             %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:             %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] : vector<8xf32>, tensor<?xf32>
// CHECK-NEXT:             iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[ADD]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:           } else {
// CHECK-NEXT:           }
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count(%[[ARG:.+]]: index) -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[ARG]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, 2, %[[SIZE]]] : tensor<?xf32> into tensor<1x2x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @dynamic_channels(%x: !torch.vtensor<[1,4,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,4,?],f32>) -> !torch.vtensor<[1,?,4],f32>
  %a = torch.operator "onnx.AveragePool"(%t) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,?,4],f32>) -> !torch.vtensor<[1,?,2],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,?,2],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %y : !torch.vtensor<[1,2,?],f32>
}

// 3 channels are interleaved with the axis before them, and so is its margin of 2 and 1.
// CHECK-LABEL: @interleaved_margin(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x5x3xf32> into tensor<15xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<15xf32>) -> tensor<21xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<15xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<21xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [15], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<15xf32>> -> tensor<15xf32>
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
// CHECK-NEXT:   scf.for %{{.+}} = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[C21:.+]] = arith.constant 21 : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C21]] step %[[C4]] {
// CHECK-NEXT:       %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[I]], %[[C6]] : index
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[C21]], %[[I]] : index
// CHECK-NEXT:       %[[SUB_3:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:       %[[C15:.+]] = arith.constant 15 : index
// CHECK-NEXT:       %[[SUB_4:.+]] = arith.subi %[[C15]], %[[SUB]] : index
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_3]], %[[C0]] : index
// CHECK-NEXT:       %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:       %[[MAX_2:.+]] = arith.maxsi %[[SUB_4]], %[[C0]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C8]] : index
// CHECK-NEXT:       %[[CAST_2:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[BROADCAST_2:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST]], %[[BROADCAST_2]] : vector<4xi32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<4xi1>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[SUB]], %[[C4]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C15]] : index
// CHECK-NEXT:       %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[AND_2]] -> (vector<4xf32>) {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[SUB]]], %[[C0_2]] {in_bounds = [true]} : tensor<15xf32>, vector<4xf32>
// CHECK-NEXT:         scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[MAX_2]], %[[C4]] : index
// CHECK-NEXT:         %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[SUB]], %[[I_2]] : index
// CHECK-NEXT:           %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_2]]] : tensor<15xf32>
// CHECK-NEXT:           %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_2]]] : f32 into vector<4xf32>
// CHECK-NEXT:           scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[FOR]] : vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[C15]] : index
// CHECK-NEXT:       %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF_2:.+]] = scf.if %[[AND_2]] -> (vector<4xf32>) {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<15xf32>, vector<4xf32>
// CHECK-NEXT:         scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[C15]], %[[ADD]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:         %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[I_2]] : index
// CHECK-NEXT:           %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_2]]] : tensor<15xf32>
// CHECK-NEXT:           %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_2]]] : f32 into vector<4xf32>
// CHECK-NEXT:           scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[FOR]] : vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[AND]], %[[IF]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<[4, 5, 6, 7]> : vector<4xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST_2]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST_2]], %[[BROADCAST_2]] : vector<4xi32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<4xi1>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[AND]], %[[IF_2]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [3, 4, 5, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[SELECT]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant 1.500000e+00 : f32
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[BROADCAST_2]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[C0_3:.+]] = arith.constant dense<0> : vector<4xi32>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0_3]] : vector<4xi32>
// CHECK-NEXT:       %[[C2:.+]] = arith.constant dense<2> : vector<4xi32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MAX]], %[[C2]] : vector<4xi32>
// CHECK-NEXT:       %[[C3:.+]] = arith.constant dense<3> : vector<4xi32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[C3]] : vector<4xi32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0_3]] : vector<4xi32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MAX]], %[[C2]] : vector<4xi32>
// CHECK-NEXT:       %[[DIV_2:.+]] = arith.divui %[[ADD_2]], %[[C3]] : vector<4xi32>
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C2]] : vector<4xi32>
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[DIV_2]], %[[C2]] : vector<4xi32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[MIN_2]], %[[MIN]] : vector<4xi32>
// CHECK-NEXT:       %[[SUB_3:.+]] = arith.subi %[[C2]], %[[SUB]] : vector<4xi32>
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB_3]], %[[C0_3]] : vector<4xi32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.sitofp %[[SUB_3]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CST_2]] : f32 to vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[BROADCAST]], %[[CAST]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_SGT]], %[[MUL]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[C2:.+]] = arith.constant dense<2.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[ADD_2]], %[[C2]] : vector<4xf32>
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB_2]], %[[C4]] : index
// CHECK-NEXT:       scf.if %[[IS_SGE]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[I]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<21xf32>>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         scf.if %[[IS_SGT]] {
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty(%[[SUB_2]]) : tensor<?xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[I]]], sizes = [%[[SUB_2]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<21xf32>>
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
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, 7, 3] : tensor<21xf32> into tensor<1x7x3xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @interleaved_margin(%x: !torch.vtensor<[1,5,3],f32>) -> !torch.vtensor<[1,7,3],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %pads = torch.vtensor.literal(dense<[0, 0, 2, 0, 0, 1]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %fill = torch.vtensor.literal(dense<1.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %t = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,5,3],f32>) -> !torch.vtensor<[1,3,5],f32>
  %p = torch.operator "onnx.Pad"(%t, %pads, %fill)
      : (!torch.vtensor<[1,3,5],f32>, !torch.vtensor<[6],si64>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,3,8],f32>
  %a = torch.operator "onnx.AveragePool"(%p) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,3,8],f32>) -> !torch.vtensor<[1,3,7],f32>
  %y = torch.operator "onnx.Transpose"(%a) {torch.onnx.perm = [0 : si64, 2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,3,7],f32>) -> !torch.vtensor<[1,7,3],f32>
  return %y : !torch.vtensor<[1,7,3],f32>
}

// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// Long windows that barely overlap: all lanes work on one.

// A plane of 11 is two vectors and then one that goes back by 1, whose first lane is masked so that
// no element counts twice. The lanes are folded in halves, and the divisor is 11.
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
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[ADD_2]], %[[COUNT]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:     %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C3]], %[[MUL]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[SUB]], %[[C4]] : index
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[C0]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:       %[[C11:.+]] = arith.constant 11 : index
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C11]] : index
// CHECK-NEXT:       %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<33xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C4]] : index
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_3]] {in_bounds = [true]} : tensor<33xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[false, true, true, true]> : vector<4xi1>
// CHECK-NEXT:       %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[C7]] : index
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<33xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[CST]], %[[READ]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD_2]], %[[ADD_2]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD_2]], %[[ADD_2]] [2, 3] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<2xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [1] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<1xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[I]] : index to i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[IS_EQ:.+]] = arith.cmpi eq, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0, 0, 0, 0] : vector<1xf32>, vector<1xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SHUFFLE]], %[[ACC]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       scf.yield %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<1.100000e+01> : vector<4xf32>
// CHECK-NEXT:     %[[DIV:.+]] = arith.divf %[[FOR]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C4]] : index
// CHECK-NEXT:     scf.if %[[IS_SGE]] {
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<3xf32>>
// CHECK-NEXT:     } else {
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:       scf.if %[[IS_SGT]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<3xf32>>
// CHECK-NEXT:       } else {
// CHECK-NEXT:       }
// CHECK-NEXT:     }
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

// The quick code sums plain squares and tests their range. Only the exact code divides.
// CHECK-LABEL: @dynamic_norm(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x2x?xf32>
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SIZE]], %[[C2]] : index
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x2x?xf32> into tensor<?xf32>
// CHECK-NEXT: %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[C4]] : index
// CHECK-NEXT: %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C8]] : index
// CHECK-NEXT: %[[C131072:.+]] = arith.constant 131072 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[C131072]] : index
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[C8]] : index
// CHECK-NEXT: %[[MAX:.+]] = arith.maxsi %[[MUL_2]], %[[C1]] : index
// CHECK-NEXT: %[[CST:.+]] = arith.constant 2097152 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[CST]] : index
// CHECK-NEXT: %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT: %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[C32]] : index
// CHECK-NEXT: %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[MUL_2]] : index
// CHECK-NEXT: %[[CST:.+]] = arith.constant 16777216 : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[CST]] : index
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
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[ADD]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[ADD_2]], %[[COUNT]] : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C2]], %[[MUL]] : index
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[SUB]], %[[C4]] : index
// CHECK-NEXT:     %{{.+}} = arith.constant false
// CHECK-NEXT:     %[[FOR:.+]]:2 = scf.for %[[I:.+]] = %[[C0]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %[[C0_2]]) -> (i1, vector<4xf32>) {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:       %[[DIV:.+]] = arith.divui %[[ARG_3]], %[[C4]] : index
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[DIV]], %[[C4]] : index
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[ARG_3]], %[[MUL_2]] : index
// CHECK-NEXT:       %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:       %[[FOR_2:.+]] = scf.for %[[I_2:.+]] = %[[C0]] to %[[DIV]] step %[[C16384]] iter_args(%[[ACC_3:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[I_2]], %[[C16384]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[ADD_2]], %[[DIV]] : index
// CHECK-NEXT:         %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:         %[[FOR_3:.+]] = scf.for %[[I_3:.+]] = %[[I_2]] to %[[MIN_2]] step %[[C128]] iter_args(%[[ACC_4:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[I_3]], %[[C128]] : index
// CHECK-NEXT:           %[[MIN_3:.+]] = arith.minsi %[[ADD_2]], %[[MIN_2]] : index
// CHECK-NEXT:           %[[FOR_4:.+]] = scf.for %[[I_2:.+]] = %[[I_3]] to %[[MIN_3]] step %[[C1]] iter_args(%[[ACC_5:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:             %[[MUL_3:.+]] = arith.muli %[[I_2]], %[[C4]] : index
// CHECK-NEXT:             %[[MUL_4:.+]] = arith.muli %[[ADD]], %[[ARG_3]] : index
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addi %[[MUL_4]], %[[MUL_3]] : index
// CHECK-NEXT:             %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:             %[[BITCAST:.+]] = arith.bitcast %[[READ]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:             %[[CST:.+]] = arith.constant dense<8388608> : vector<4xi32>
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minui %[[BITCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:             %[[BITCAST:.+]] = arith.bitcast %[[MIN_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:             %[[MUL_3:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[BITCAST]] : vector<4xf32>
// CHECK-NEXT:             %[[ADD_3:.+]] = arith.addf %[[ACC_5]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:             scf.yield %[[ADD_3]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[ACC_4]], %[[FOR_4]] : vector<4xf32>
// CHECK-NEXT:           scf.yield %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[ACC_3]], %[[FOR_3]] : vector<4xf32>
// CHECK-NEXT:         scf.yield %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[MIN_2]] : index to i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.muli %[[ADD]], %[[ARG_3]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[MUL_2]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[ARG_2]] : index
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[AND]] -> (vector<4xf32>) {
// CHECK-NEXT:         %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_3]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:         scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[ARG_2]], %[[ADD]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN_3:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:         %[[FOR_3:.+]] = scf.for %[[I_2:.+]] = %[[MIN_2]] to %[[MIN_3]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[I_2]] : index
// CHECK-NEXT:           %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_2]]] : tensor<?xf32>
// CHECK-NEXT:           %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC_3]] [%[[I_2]]] : f32 into vector<4xf32>
// CHECK-NEXT:           scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[FOR_3]] : vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[IF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<8388608> : vector<4xi32>
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minui %[[BITCAST]], %[[CST_2]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[MIN_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[IF]], %[[IF]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[BITCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[ADD]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[FOR_2]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [2, 3] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<2xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [1] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<1xf32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[I]] : index to i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[IS_EQ:.+]] = arith.cmpi eq, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0, 0, 0, 0] : vector<1xf32>, vector<1xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SHUFFLE]], %[[ACC_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       scf.yield %[[ACC]], %[[SELECT]] : i1, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[SQRT:.+]] = math.sqrt %[[FOR]]#1 : vector<4xf32>
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C4]] : index
// CHECK-NEXT:     scf.if %[[IS_SGE]] {
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[SQRT]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_4]], offsets = [%[[MUL]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>
// CHECK-NEXT:     } else {
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:       scf.if %[[IS_SGT]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[SQRT]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_4]], offsets = [%[[MUL]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>
// CHECK-NEXT:       } else {
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[FOR]]#1, %[[C0_2]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<4.23516474E-22> : vector<4xf32>
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[FOR]]#1, %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[INF:.+]] = arith.constant dense<0x7F800000> : vector<4xf32>
// CHECK-NEXT:     %[[IS_OLT:.+]] = arith.cmpf olt, %[[FOR]]#1, %[[INF]] : vector<4xf32>
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_OGT]], %[[IS_OLT]] : vector<4xi1>
// CHECK-NEXT:     %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[AND]] : vector<4xi1>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[OR]], %[[CST]] : vector<4xi1>
// CHECK-NEXT:     %[[REDUCTION:.+]] = vector.reduction <or>, %[[XOR]] : vector<4xi1> into i1
// CHECK-NEXT:     %[[OR:.+]] = arith.ori %[[FOR]]#0, %[[REDUCTION]] : i1
// CHECK-NEXT:     scf.if %[[OR]] {
// CHECK-NEXT:       %[[FOR:.+]]:2 = scf.for %[[I:.+]] = %[[C0]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %{{.+}}) -> (vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:         %[[DIV:.+]] = arith.divui %[[ARG_3]], %[[C4]] : index
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[DIV]], %[[C4]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[ARG_3]], %[[MUL_2]] : index
// CHECK-NEXT:         %[[C16384:.+]] = arith.constant 16384 : index
// CHECK-NEXT:         %[[FOR_2:.+]]:2 = scf.for %[[I_2:.+]] = %[[C0]] to %[[DIV]] step %[[C16384]] iter_args(%[[ACC_3:.+]] = %{{.+}}, %[[ACC_4:.+]] = %{{.+}}) -> (vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[I_2]], %[[C16384]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[ADD_2]], %[[DIV]] : index
// CHECK-NEXT:           %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:           %[[FOR_3:.+]]:2 = scf.for %[[I_3:.+]] = %[[I_2]] to %[[MIN]] step %[[C128]] iter_args(%[[ACC_5:.+]] = %{{.+}}, %[[ACC_6:.+]] = %{{.+}}) -> (vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addi %[[I_3]], %[[C128]] : index
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[ADD_2]], %[[MIN]] : index
// CHECK-NEXT:             %[[FOR_4:.+]]:2 = scf.for %[[I_2:.+]] = %[[I_3]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_7:.+]] = %[[FOR_5:.+]], %[[ACC_8:.+]] = %[[FOR_5]]) -> (vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:               %[[MUL_3:.+]] = arith.muli %[[I_2]], %[[C4]] : index
// CHECK-NEXT:               %[[MUL_4:.+]] = arith.muli %[[ADD]], %[[ARG_3]] : index
// CHECK-NEXT:               %[[ADD_2:.+]] = arith.addi %[[MUL_4]], %[[MUL_3]] : index
// CHECK-NEXT:               %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:               %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:               %[[ABSF:.+]] = math.absf %[[READ]] : vector<4xf32>
// CHECK-NEXT:               %[[C1_2:.+]] = arith.constant dense<1.000000e+00> : vector<4xf32>
// CHECK-NEXT:               %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC_7]], %[[ABSF]] : vector<4xf32>
// CHECK-NEXT:               %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[ACC_7]], %[[ABSF]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:               %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[ACC_8]], %[[C1_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:               %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[ABSF]], %[[ACC_7]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:               %[[SELECT_4:.+]] = arith.select %[[IS_OGT]], %[[C1_2]], %[[ACC_8]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:               %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[SELECT_3]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:               %[[DIV:.+]] = arith.divf %[[SELECT_3]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:               %[[SELECT_3:.+]] = arith.select %[[IS_OEQ]], %[[C1_2]], %[[DIV]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:               %[[MUL_3:.+]] = arith.mulf %[[SELECT_3]], %[[SELECT_3]] : vector<4xf32>
// CHECK-NEXT:               %[[MUL_4:.+]] = arith.mulf %[[SELECT_4]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:               %[[ADD_2:.+]] = arith.addf %[[SELECT_2]], %[[MUL_4]] : vector<4xf32>
// CHECK-NEXT:               scf.yield %[[SELECT]], %[[ADD_2]] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC_5]], %[[FOR_4]]#0 : vector<4xf32>
// CHECK-NEXT:             %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[ACC_5]], %[[FOR_4]]#0 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:             %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[ACC_6]], %[[FOR_4]]#1 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:             %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[FOR_4]]#0, %[[ACC_5]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:             %[[SELECT_4:.+]] = arith.select %[[IS_OGT]], %[[FOR_4]]#1, %[[ACC_6]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:             %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[SELECT_3]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:             %[[DIV:.+]] = arith.divf %[[SELECT_3]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:             %[[C1_2:.+]] = arith.constant dense<1.000000e+00> : vector<4xf32>
// CHECK-NEXT:             %[[SELECT_3:.+]] = arith.select %[[IS_OEQ]], %[[C1_2]], %[[DIV]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:             %[[MUL_3:.+]] = arith.mulf %[[SELECT_3]], %[[SELECT_3]] : vector<4xf32>
// CHECK-NEXT:             %[[MUL_4:.+]] = arith.mulf %[[SELECT_4]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addf %[[SELECT_2]], %[[MUL_4]] : vector<4xf32>
// CHECK-NEXT:             scf.yield %[[SELECT]], %[[ADD_2]] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC_3]], %[[FOR_3]]#0 : vector<4xf32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[ACC_3]], %[[FOR_3]]#0 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[ACC_4]], %[[FOR_3]]#1 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[FOR_3]]#0, %[[ACC_3]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[IS_OGT]], %[[FOR_3]]#1, %[[ACC_4]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[SELECT_3]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[SELECT_3]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:           %[[C1_2:.+]] = arith.constant dense<1.000000e+00> : vector<4xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OEQ]], %[[C1_2]], %[[DIV]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[SELECT_3]], %[[SELECT_3]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_4:.+]] = arith.mulf %[[SELECT_4]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[SELECT_2]], %[[MUL_4]] : vector<4xf32>
// CHECK-NEXT:           scf.yield %[[SELECT]], %[[ADD_2]] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.muli %[[ADD]], %[[ARG_3]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[MUL_2]] : index
// CHECK-NEXT:         %[[IS_SGE_2:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:         %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[ARG_2]] : index
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_SGE_2]], %[[IS_SLE]] : i1
// CHECK-NEXT:         %[[IF:.+]] = scf.if %[[AND]] -> (vector<4xf32>) {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:           scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[ARG_2]], %[[ADD]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:           %[[FOR_3:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %[[FOR_5]]) -> (vector<4xf32>) {
// CHECK-NEXT:             %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[I_2]] : index
// CHECK-NEXT:             %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_2]]] : tensor<?xf32>
// CHECK-NEXT:             %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC_3]] [%[[I_2]]] : f32 into vector<4xf32>
// CHECK-NEXT:             scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[FOR_3]] : vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[ABSF:.+]] = math.absf %[[IF]] : vector<4xf32>
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<4xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[ABSF]], %[[FOR_5]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[C1]], %[[FOR_5]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[FOR_2]]#0, %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[FOR_2]]#0, %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[SELECT_4:.+]] = arith.select %[[IS_OGT]], %[[FOR_2]]#1, %[[SELECT_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[SELECT_5:.+]] = arith.select %[[IS_OGT]], %[[SELECT]], %[[FOR_2]]#0 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SELECT_2]], %[[FOR_2]]#1 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[SELECT_5]], %[[SELECT_3]] : vector<4xf32>
// CHECK-NEXT:         %[[DIV:.+]] = arith.divf %[[SELECT_5]], %[[SELECT_3]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_OEQ]], %[[C1]], %[[DIV]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[SELECT_2]], %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[SELECT]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[SELECT_4]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT_3]], %[[SELECT_3]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_3:.+]] = vector.shuffle %[[SELECT_3]], %[[SELECT_3]] [2, 3] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_4:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [2, 3] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE]], %[[SHUFFLE_3]] : vector<2xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE]], %[[SHUFFLE_3]] : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_2]], %[[SHUFFLE_4]] : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:         %[[SELECT_4:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_4]], %[[SHUFFLE_2]] : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:         %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[SELECT_3]], %[[SELECT]] : vector<2xf32>
// CHECK-NEXT:         %[[DIV:.+]] = arith.divf %[[SELECT_3]], %[[SELECT]] : vector<2xf32>
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<2xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_OEQ]], %[[C1]], %[[DIV]] : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[SELECT_3]], %[[SELECT_3]] : vector<2xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[SELECT_4]], %[[MUL_2]] : vector<2xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[SELECT_2]], %[[MUL_3]] : vector<2xf32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT]] [0] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:         %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:         %[[SHUFFLE_3:.+]] = vector.shuffle %[[SELECT]], %[[SELECT]] [1] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:         %[[SHUFFLE_4:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [1] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE]], %[[SHUFFLE_3]] : vector<1xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE]], %[[SHUFFLE_3]] : vector<1xi1>, vector<1xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_2]], %[[SHUFFLE_4]] : vector<1xi1>, vector<1xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<1xi1>, vector<1xf32>
// CHECK-NEXT:         %[[SELECT_4:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_4]], %[[SHUFFLE_2]] : vector<1xi1>, vector<1xf32>
// CHECK-NEXT:         %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[SELECT_3]], %[[SELECT]] : vector<1xf32>
// CHECK-NEXT:         %[[DIV:.+]] = arith.divf %[[SELECT_3]], %[[SELECT]] : vector<1xf32>
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<1xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_OEQ]], %[[C1]], %[[DIV]] : vector<1xi1>, vector<1xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[SELECT_3]], %[[SELECT_3]] : vector<1xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[SELECT_4]], %[[MUL_2]] : vector<1xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[SELECT_2]], %[[MUL_3]] : vector<1xf32>
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[I]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT]] [0, 0, 0, 0] : vector<1xf32>, vector<1xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SHUFFLE]], %[[ACC]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0, 0, 0, 0] : vector<1xf32>, vector<1xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SHUFFLE]], %[[ACC_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         scf.yield %[[SELECT]], %[[SELECT_2]] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[SQRT:.+]] = math.sqrt %[[FOR]]#1 : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[FOR]]#0, %[[SQRT]] : vector<4xf32>
// CHECK-NEXT:       scf.if %[[IS_SGE]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[MUL_2]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_4]], offsets = [%[[MUL]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         scf.if %[[IS_SGT]] {
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[MUL_2]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_4]], offsets = [%[[MUL]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>
// CHECK-NEXT:         } else {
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
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C2]], %[[MUL]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[SUB]], %[[C4]] : index
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %{{.+}} = arith.constant false
// CHECK-NEXT:     %[[FOR:.+]]:2 = scf.for %[[I:.+]] = %[[C0]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %[[C0_2]]) -> (i1, vector<4xf32>) {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[true, true, true, false]> : vector<4xi1>
// CHECK-NEXT:       %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[MUL_2]], %[[C0]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C4]] : index
// CHECK-NEXT:       %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C6]] : index
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[AND]] -> (vector<4xf32>) {
// CHECK-NEXT:         %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<6xf32>, vector<4xf32>
// CHECK-NEXT:         scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C0]], %[[MUL_2]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C6]], %[[MUL_2]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN_3:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:         %[[FOR_2:.+]] = scf.for %[[I_2:.+]] = %[[MIN_2]] to %[[MIN_3]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[I_2]] : index
// CHECK-NEXT:           %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD]]] : tensor<6xf32>
// CHECK-NEXT:           %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC_3]] [%[[I_2]]] : f32 into vector<4xf32>
// CHECK-NEXT:           scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[FOR_2]] : vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[IF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<8388608> : vector<4xi32>
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minui %[[BITCAST]], %[[CST_2]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[MIN_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[ABSF:.+]] = math.absf %[[IF]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ABSF]], %[[ABSF]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[MUL_2]], %[[ABSF]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[BITCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[CST]], %[[ADD]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[SELECT]], %[[SELECT]] [2, 3] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<2xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [1] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<1xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[I]] : index to i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[IS_EQ:.+]] = arith.cmpi eq, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0, 0, 0, 0] : vector<1xf32>, vector<1xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SHUFFLE]], %[[ACC_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       scf.yield %[[ACC]], %[[SELECT]] : i1, vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[BITCAST:.+]] = arith.bitcast %[[FOR]]#1 {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:     %[[CAST:.+]] = arith.sitofp %[[BITCAST]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<-0.333333343> : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[CAST]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<1.41998886E+9> : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[CAST:.+]] = arith.fptosi %[[ADD]] : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:     %[[BITCAST:.+]] = arith.bitcast %[[CAST]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[BITCAST]], %[[BITCAST]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL_3:.+]] = arith.mulf %[[FOR]]#1, %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[MUL_3]], %[[BITCAST]] : vector<4xf32>
// CHECK-NEXT:     %[[C1_2:.+]] = arith.constant dense<1.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subf %[[C1_2]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<0.433419913> : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[CST]], %[[SUB_2]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<0.462486446> : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB_2]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<0.493738592> : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB_2]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<0.555495918> : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB_2]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<0.666666865> : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB_2]] : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[C1_2]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[MUL_3]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C4]] : index
// CHECK-NEXT:     scf.if %[[IS_SGE]] {
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[MUL_2]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>
// CHECK-NEXT:     } else {
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:       scf.if %[[IS_SGT]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[MUL_2]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>
// CHECK-NEXT:       } else {
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[FOR]]#1, %[[C0_2]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<4.23516474E-22> : vector<4xf32>
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[FOR]]#1, %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[INF:.+]] = arith.constant dense<0x7F800000> : vector<4xf32>
// CHECK-NEXT:     %[[IS_OLT:.+]] = arith.cmpf olt, %[[FOR]]#1, %[[INF]] : vector<4xf32>
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_OGT]], %[[IS_OLT]] : vector<4xi1>
// CHECK-NEXT:     %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[AND]] : vector<4xi1>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT:     %[[XOR:.+]] = arith.xori %[[OR]], %[[CST]] : vector<4xi1>
// CHECK-NEXT:     %[[REDUCTION:.+]] = vector.reduction <or>, %[[XOR]] : vector<4xi1> into i1
// CHECK-NEXT:     %[[OR:.+]] = arith.ori %[[FOR]]#0, %[[REDUCTION]] : i1
// CHECK-NEXT:     scf.if %[[OR]] {
// CHECK-NEXT:       %[[FOR:.+]]:2 = scf.for %[[I:.+]] = %[[C0]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FOR_2:.+]], %[[ACC_2:.+]] = %[[FOR_2]]) -> (vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<[true, true, true, false]> : vector<4xi1>
// CHECK-NEXT:         %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:         %[[IS_SGE_2:.+]] = arith.cmpi sge, %[[MUL_2]], %[[C0]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C4]] : index
// CHECK-NEXT:         %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:         %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C6]] : index
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_SGE_2]], %[[IS_SLE]] : i1
// CHECK-NEXT:         %[[IF:.+]] = scf.if %[[AND]] -> (vector<4xf32>) {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<6xf32>, vector<4xf32>
// CHECK-NEXT:           scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[C0]], %[[MUL_2]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[C6]], %[[MUL_2]] : index
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:           %[[FOR_3:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %[[FOR_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[I_2]] : index
// CHECK-NEXT:             %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD]]] : tensor<6xf32>
// CHECK-NEXT:             %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC_3]] [%[[I_2]]] : f32 into vector<4xf32>
// CHECK-NEXT:             scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[FOR_3]] : vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[ABSF:.+]] = math.absf %[[IF]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[CST_2]], %[[ABSF]], %[[FOR_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[CST_2]], %[[C1_2]], %[[FOR_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_2:.+]] = vector.shuffle %[[SELECT_2]], %[[SELECT_2]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_3:.+]] = vector.shuffle %[[SELECT]], %[[SELECT]] [2, 3] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_4:.+]] = vector.shuffle %[[SELECT_2]], %[[SELECT_2]] [2, 3] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE]], %[[SHUFFLE_3]] : vector<2xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE]], %[[SHUFFLE_3]] : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_2]], %[[SHUFFLE_4]] : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:         %[[SELECT_4:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_4]], %[[SHUFFLE_2]] : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:         %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[SELECT_3]], %[[SELECT]] : vector<2xf32>
// CHECK-NEXT:         %[[DIV:.+]] = arith.divf %[[SELECT_3]], %[[SELECT]] : vector<2xf32>
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<2xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_OEQ]], %[[C1]], %[[DIV]] : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[SELECT_3]], %[[SELECT_3]] : vector<2xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[MUL_2]], %[[SELECT_3]] : vector<2xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[SELECT_4]], %[[MUL_3]] : vector<2xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[SELECT_2]], %[[MUL_2]] : vector<2xf32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT]] [0] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:         %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:         %[[SHUFFLE_3:.+]] = vector.shuffle %[[SELECT]], %[[SELECT]] [1] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:         %[[SHUFFLE_4:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [1] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE]], %[[SHUFFLE_3]] : vector<1xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE]], %[[SHUFFLE_3]] : vector<1xi1>, vector<1xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_2]], %[[SHUFFLE_4]] : vector<1xi1>, vector<1xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<1xi1>, vector<1xf32>
// CHECK-NEXT:         %[[SELECT_4:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE_4]], %[[SHUFFLE_2]] : vector<1xi1>, vector<1xf32>
// CHECK-NEXT:         %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[SELECT_3]], %[[SELECT]] : vector<1xf32>
// CHECK-NEXT:         %[[DIV:.+]] = arith.divf %[[SELECT_3]], %[[SELECT]] : vector<1xf32>
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<1xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_OEQ]], %[[C1]], %[[DIV]] : vector<1xi1>, vector<1xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[SELECT_3]], %[[SELECT_3]] : vector<1xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[MUL_2]], %[[SELECT_3]] : vector<1xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[SELECT_4]], %[[MUL_3]] : vector<1xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[SELECT_2]], %[[MUL_2]] : vector<1xf32>
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[I]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[CST_2]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT]] [0, 0, 0, 0] : vector<1xf32>, vector<1xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SHUFFLE]], %[[ACC]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0, 0, 0, 0] : vector<1xf32>, vector<1xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SHUFFLE]], %[[ACC_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         scf.yield %[[SELECT]], %[[SELECT_2]] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<0.333333343> : vector<4xf32>
// CHECK-NEXT:       %[[CST_3:.+]] = arith.constant dense<2.14748352E+9> : vector<4xf32>
// CHECK-NEXT:       %[[IS_OLT:.+]] = arith.cmpf olt, %[[CST_2]], %[[CST_3]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[CST_2]], %[[CST_3]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[CST_3:.+]] = arith.constant dense<-2.14748352E+9> : vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[CST_3]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SELECT]], %[[CST_3]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.fptosi %[[SELECT_2]] : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[CAST_2]], %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:       %[[C31:.+]] = arith.constant dense<31> : vector<4xi32>
// CHECK-NEXT:       %[[SHL:.+]] = arith.shli %[[CAST]], %[[C31]] : vector<4xi32>
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0> : vector<4xi32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[SHL]], %[[C0_2]] : vector<4xi1>, vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[SELECT_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[MINUS_4096:.+]] = arith.constant dense<-4096> : vector<4xi32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[BITCAST]], %[[MINUS_4096]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subf %[[SELECT_2]], %[[BITCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[CST_2]], %[[CST_2]] : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST_2:.+]] = arith.bitcast %[[FOR]]#1 {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CST_3:.+]] = arith.constant dense<-2147483648> : vector<4xi32>
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[BITCAST_2]], %[[CST_3]] : vector<4xi32>
// CHECK-NEXT:       %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST_3:.+]] = arith.bitcast %[[NEG_INF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_2]], %[[BITCAST_3]] : vector<4xi32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SGT]], %[[IS_SLT]] : vector<4xi1>
// CHECK-NEXT:       %[[XOR:.+]] = arith.xori %[[IS_OEQ]], %[[CST]] : vector<4xi1>
// CHECK-NEXT:       %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : vector<4xi1>
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[IS_UNE]], %[[AND_2]] : vector<4xi1>
// CHECK-NEXT:       %[[ABSF:.+]] = math.absf %[[FOR]]#1 : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST_3:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.sitofp %[[BITCAST_3]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[BITCAST_4:.+]] = arith.bitcast %[[CAST]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1249902592> : vector<4xi32>
// CHECK-NEXT:       %[[SUB_3:.+]] = arith.subi %[[BITCAST_4]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<8388608> : vector<4xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_3]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[SUB_3]], %[[BITCAST_3]] : vector<4xi1>, vector<4xi32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1060439283> : vector<4xi32>
// CHECK-NEXT:       %[[SUB_3:.+]] = arith.subi %[[SELECT_2]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[C23:.+]] = arith.constant dense<23> : vector<4xi32>
// CHECK-NEXT:       %[[SHR:.+]] = arith.shrsi %[[SUB_3]], %[[C23]] : vector<4xi32>
// CHECK-NEXT:       %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : vector<4xi32>
// CHECK-NEXT:       %[[SUB_3:.+]] = arith.subi %[[SELECT_2]], %[[SHL]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST_4:.+]] = arith.bitcast %[[SUB_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.sitofp %[[SHR]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[SUB_3:.+]] = arith.subf %[[BITCAST_4]], %[[C1_2]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[BITCAST_4]], %[[C1_2]] : vector<4xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[SUB_3]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[DIV]], %[[DIV]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.43296665> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[CST]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.576667726> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.961799263> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<2.885390e+00> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[DIV]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[BITCAST]], %[[CAST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.mulf %[[SUB_2]], %[[CAST]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[BITCAST]], %[[SUB_2]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_5:.+]] = arith.mulf %[[ADD]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_4]], %[[MUL_5]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0x4B400000> : vector<4xf32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[ADD_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1262485504> : vector<4xi32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[BITCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.sitofp %[[SUB_2]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[SUB_3:.+]] = arith.subf %[[MUL_3]], %[[CAST]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[SUB_3]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1.54614478E-4> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[CST]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.00133908668> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.00961805693> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.0555035695> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.240226507> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.693147182> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD_2]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[C1_2]] : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[SHL:.+]] = arith.shli %[[SUB_2]], %[[C23]] : vector<4xi32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[BITCAST]], %[[SHL]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST_3]], %[[C0_2]] : vector<4xi32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[CST_2]], %[[FOR_2]] : vector<4xf32>
// CHECK-NEXT:       %[[XOR:.+]] = arith.xori %[[IS_EQ]], %[[IS_OGT]] : vector<4xi1>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[XOR]], %[[INF]], %[[FOR_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ABSF]], %[[INF]] : vector<4xf32>
// CHECK-NEXT:       %[[OR_2:.+]] = arith.ori %[[IS_EQ]], %[[IS_OEQ]] : vector<4xi1>
// CHECK-NEXT:       %[[SELECT_3:.+]] = arith.select %[[OR_2]], %[[SELECT_2]], %[[BITCAST]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[SELECT_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[BITCAST_2]], %[[SELECT]] : vector<4xi32>
// CHECK-NEXT:       %[[OR_2:.+]] = arith.ori %[[BITCAST]], %[[AND]] : vector<4xi32>
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[FOR]]#1, %[[FOR]]#1 : vector<4xf32>
// CHECK-NEXT:       %[[OR_3:.+]] = arith.ori %[[OR]], %[[IS_UNE]] : vector<4xi1>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[OR_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[NAN:.+]] = arith.constant dense<0x7FC00000> : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[OR_3]], %[[NAN]], %[[BITCAST]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[CST_2]], %[[FOR_2]] : vector<4xf32>
// CHECK-NEXT:       %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[FOR]]#1, %[[C1_2]] : vector<4xf32>
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[IS_OEQ_2]] : vector<4xi1>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[OR]], %[[C1_2]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[FOR]]#0, %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:       scf.if %[[IS_SGE]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[MUL_2]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         scf.if %[[IS_SGT]] {
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[MUL_2]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2xf32>>
// CHECK-NEXT:         } else {
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK-NEXT:     } else {
// CHECK-NEXT:     }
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

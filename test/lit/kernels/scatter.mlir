// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// The output is cleared just ahead of the indices. An index from 12 on, or below 0, isn't written.
// CHECK-LABEL: @unpool(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[I_T:.+]] = torch_c.to_builtin_tensor %[[I]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x2x3xf32> into tensor<6xf32>
// CHECK-NEXT: %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[I_T]] {{\[\[}}0, 1, 2]] : tensor<1x2x3xi64> into tensor<6xi64>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]], %[[COLLAPSE_2]]) : (tensor<6xf32>, tensor<6xi64>) -> tensor<12xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<6xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<6xi64>>, %[[ARG_3:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<12xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [6], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<6xf32>> -> tensor<6xf32>
// CHECK-NEXT:   %[[LOAD_2:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG_2]], offsets = [0], sizes = [6], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<6xi64>> -> tensor<6xi64>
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
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C6]] : index
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[I]], %[[C12]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant dense<0.000000e+00> : vector<32xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[C6]] : index
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MUL]] to %[[ADD]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (index) {
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[LOAD_2]][%[[I]]] : tensor<6xi64>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[ELEMENT]] : i64 to index
// CHECK-NEXT:       %[[CAST_2:.+]] = arith.index_cast %[[ACC]] : index to i64
// CHECK-NEXT:       %[[IS_ULT:.+]] = arith.cmpi ult, %[[ELEMENT]], %[[CAST_2]] : i64
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[IS_ULT]] -> (index) {
// CHECK-NEXT:         %[[ELEMENT_2:.+]] = tensor.extract %[[LOAD]][%[[I]]] : tensor<6xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[CAST]] : index
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[ELEMENT_2]] : f32 to vector<1xf32>
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<1xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[BROADCAST]], %[[EMPTY]][%[[C0_2]]] {in_bounds = [true]} : vector<1xf32>, tensor<1xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [1], strides = [1] : tensor<1xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<12xf32>>
// CHECK-NEXT:         scf.yield %[[ACC]] : index
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[CAST_2:.+]] = arith.index_cast %[[C12]] : index to i64
// CHECK-NEXT:         %[[IS_ULT:.+]] = arith.cmpi ult, %[[ELEMENT]], %[[CAST_2]] : i64
// CHECK-NEXT:         %[[IF_2:.+]] = scf.if %[[IS_ULT]] -> (index) {
// CHECK-NEXT:           %[[C1024:.+]] = arith.constant 1024 : index
// CHECK-NEXT:           %[[DIV:.+]] = arith.divui %[[CAST]], %[[C1024]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[ADD]], %[[C1024]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MUL]], %[[C12]] : index
// CHECK-NEXT:           %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:           scf.for %[[I_2:.+]] = %[[ACC]] to %[[MIN]] step %[[C32]] {
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[I_2]] : index
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[C12]], %[[I_2]] : index
// CHECK-NEXT:             %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C12]] : index
// CHECK-NEXT:             scf.if %[[IS_SGE]] {
// CHECK-NEXT:               %[[EMPTY:.+]] = tensor.empty() : tensor<12xf32>
// CHECK-NEXT:               %[[SHUFFLE:.+]] = vector.shuffle %[[C0]], %[[C0]] [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] : vector<32xf32>, vector<32xf32>
// CHECK-NEXT:               %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0_2]]] {in_bounds = [true]} : vector<12xf32>, tensor<12xf32>
// CHECK-NEXT:               iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [12], strides = [1] : tensor<12xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<12xf32>>
// CHECK-NEXT:             } else {
// CHECK-NEXT:               %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0_2]] : index
// CHECK-NEXT:               scf.if %[[IS_SGT]] {
// CHECK-NEXT:                 %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:                 %[[WRITE:.+]] = vector.transfer_write %[[C0]], %[[EMPTY]][%[[C0_2]]] : vector<32xf32>, tensor<?xf32>
// CHECK-NEXT:                 iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<12xf32>>
// CHECK-NEXT:               } else {
// CHECK-NEXT:               }
// CHECK-NEXT:             }
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[I]]] : tensor<6xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[CAST]] : index
// CHECK-NEXT:           %[[BROADCAST:.+]] = vector.broadcast %[[ELEMENT]] : f32 to vector<1xf32>
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty() : tensor<1xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[BROADCAST]], %[[EMPTY]][%[[C0_2]]] {in_bounds = [true]} : vector<1xf32>, tensor<1xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [1], strides = [1] : tensor<1xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<12xf32>>
// CHECK-NEXT:           scf.yield %[[MIN]] : index
// CHECK-NEXT:         } else {
// CHECK-NEXT:           scf.yield %[[ACC]] : index
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[IF_2]] : index
// CHECK-NEXT:       }
// CHECK-NEXT:       scf.yield %[[IF]] : index
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[FOR]] to %[[C12]] step %[[C32]] {
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[I]] : index
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[C12]], %[[I]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C12]] : index
// CHECK-NEXT:       scf.if %[[IS_SGE]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<12xf32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[C0]], %[[C0]] [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] : vector<32xf32>, vector<32xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0_2]]] {in_bounds = [true]} : vector<12xf32>, tensor<12xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [12], strides = [1] : tensor<12xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<12xf32>>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0_2]] : index
// CHECK-NEXT:         scf.if %[[IS_SGT]] {
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[C0]], %[[EMPTY]][%[[C0_2]]] : vector<32xf32>, tensor<?xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<12xf32>>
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
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, 2, 6] : tensor<12xf32> into tensor<1x2x6xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @unpool(%x: !torch.vtensor<[1,2,3],f32>, %i: !torch.vtensor<[1,2,3],si64>) -> !torch.vtensor<[1,2,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxUnpool"(%x, %i) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,3],f32>, !torch.vtensor<[1,2,3],si64>) -> !torch.vtensor<[1,2,6],f32>
  return %y : !torch.vtensor<[1,2,6],f32>
}

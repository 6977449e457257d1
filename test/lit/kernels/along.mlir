// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// Long windows that barely overlap: all lanes work on one.

// Two windows of 35 lie 40 apart, in each of 3 rows. The divisor is 35.
// CHECK-LABEL: @long_windows(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x3x77xf32> into tensor<231xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<231xf32>) -> tensor<6xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<231xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<6xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [231], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<231xf32>> -> tensor<231xf32>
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
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[C0]] to %[[C2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:       %[[C40:.+]] = arith.constant 40 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I_2]], %[[C40]] : index
// CHECK-NEXT:       %[[C77:.+]] = arith.constant 77 : index
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I]], %[[C77]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MUL]] : index
// CHECK-NEXT:       %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_3]] {in_bounds = [true]} : tensor<231xf32>, vector<4xf32>
// CHECK-NEXT:       %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[C4]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<231xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:       %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C8]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[MUL_2]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_3]] {in_bounds = [true]} : tensor<231xf32>, vector<4xf32>
// CHECK-NEXT:       %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C12]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[MUL_2]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_3]] {in_bounds = [true]} : tensor<231xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[C16]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<231xf32>, vector<4xf32>
// CHECK-NEXT:       %[[C20:.+]] = arith.constant 20 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[C20]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<231xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:       %[[C24:.+]] = arith.constant 24 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C24]] : index
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[MUL_2]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_4]]], %[[C0_3]] {in_bounds = [true]} : tensor<231xf32>, vector<4xf32>
// CHECK-NEXT:       %[[C28:.+]] = arith.constant 28 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C28]] : index
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[MUL_2]], %[[ADD_2]] : index
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_4]]], %[[C0_3]] {in_bounds = [true]} : tensor<231xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[ADD_3]], %[[ADD_4]] : vector<4xf32>
// CHECK-NEXT:       %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C32]] : index
// CHECK-NEXT:       %[[MINUS_1:.+]] = arith.constant -1 : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[ADD_2]], %[[MINUS_1]] : index
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[false, true, true, true]> : vector<4xi1>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[ADD_3]] : index
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<231xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[CST]], %[[READ]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD_2]], %[[ADD_2]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD_2]], %[[ADD_2]] [2, 3] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<2xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [1] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<1xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[I_2]] : index to i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[IS_EQ:.+]] = arith.cmpi eq, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0, 0, 0, 0] : vector<1xf32>, vector<1xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SHUFFLE]], %[[ACC]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       scf.yield %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<3.500000e+01> : vector<4xf32>
// CHECK-NEXT:     %[[DIV:.+]] = arith.divf %[[FOR]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C2]] : index
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[DIV]], %[[DIV]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<2xf32>, tensor<2xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [2], strides = [1] : tensor<2xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<6xf32>>
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, 3, 2] : tensor<6xf32> into tensor<1x3x2xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @long_windows(%x: !torch.vtensor<[1,3,77],f32>) -> !torch.vtensor<[1,3,2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [35 : si64], torch.onnx.strides = [40 : si64]}
      : (!torch.vtensor<[1,3,77],f32>) -> !torch.vtensor<[1,3,2],f32>
  return %y : !torch.vtensor<[1,3,2],f32>
}

// Each of the 3 rows of a window is 8 vectors and one more element. Rows lie 2 apart, and the first is
// padding.
// CHECK-LABEL: @two_axes(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x2x6x66xf32> into tensor<792xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<792xf32>) -> tensor<8xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<792xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<8xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [792], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<792xf32>> -> tensor<792xf32>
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
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C4]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[DIV]], %[[C2]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C1]] : index
// CHECK-NEXT:   %[[DIV_4:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[DIV_3]] to %[[DIV_4]] step %[[C1]] {
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[DIV_2]], %[[MUL]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:     scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[I_2]], %[[C2]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[FOR:.+]] = scf.for %[[I_3:.+]] = %[[C0]] to %[[C2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:         %[[C33:.+]] = arith.constant 33 : index
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.muli %[[I_3]], %[[C33]] : index
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[MUL_2]], %[[C1]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:         %[[DIV:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT:         %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C6]], %[[SUB]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:         %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT:         %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C3]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[DIV_2]], %[[C3]] : index
// CHECK-NEXT:         %[[FOR_2:.+]] = scf.for %[[I_4:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_2:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:           %[[MUL_4:.+]] = arith.muli %[[I_4]], %[[C2]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[SUB]], %[[MUL_4]] : index
// CHECK-NEXT:           %[[MUL_4:.+]] = arith.muli %[[I]], %[[C6]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_4]], %[[ADD]] : index
// CHECK-NEXT:           %[[C66:.+]] = arith.constant 66 : index
// CHECK-NEXT:           %[[MUL_4:.+]] = arith.muli %[[ADD_2]], %[[C66]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_4]], %[[MUL_3]] : index
// CHECK-NEXT:           %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_3]] {in_bounds = [true]} : tensor<792xf32>, vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[C4]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_4]], %[[ADD]] : index
// CHECK-NEXT:           %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<792xf32>, vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:           %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_3]], %[[C8]] : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[MUL_4]], %[[ADD_2]] : index
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_3]] {in_bounds = [true]} : tensor<792xf32>, vector<4xf32>
// CHECK-NEXT:           %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_3]], %[[C12]] : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[MUL_4]], %[[ADD_2]] : index
// CHECK-NEXT:           %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_3]] {in_bounds = [true]} : tensor<792xf32>, vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:           %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[C16]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_4]], %[[ADD]] : index
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<792xf32>, vector<4xf32>
// CHECK-NEXT:           %[[C20:.+]] = arith.constant 20 : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[C20]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_4]], %[[ADD]] : index
// CHECK-NEXT:           %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<792xf32>, vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:           %[[C24:.+]] = arith.constant 24 : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_3]], %[[C24]] : index
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addi %[[MUL_4]], %[[ADD_2]] : index
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_4]]], %[[C0_3]] {in_bounds = [true]} : tensor<792xf32>, vector<4xf32>
// CHECK-NEXT:           %[[C28:.+]] = arith.constant 28 : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_3]], %[[C28]] : index
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addi %[[MUL_4]], %[[ADD_2]] : index
// CHECK-NEXT:           %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_4]]], %[[C0_3]] {in_bounds = [true]} : tensor<792xf32>, vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[ADD_3]], %[[ADD_4]] : vector<4xf32>
// CHECK-NEXT:           %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_3]], %[[C32]] : index
// CHECK-NEXT:           %[[MINUS_3:.+]] = arith.constant -3 : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[ADD_2]], %[[MINUS_3]] : index
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<[false, false, false, true]> : vector<4xi1>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_4]], %[[ADD_3]] : index
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<792xf32>, vector<4xf32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[CST]], %[[READ]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[ACC_2]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:           scf.yield %[[ADD]] : vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[FOR_2]], %[[FOR_2]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE_2:.+]] = vector.shuffle %[[FOR_2]], %[[FOR_2]] [2, 3] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<2xf32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:         %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [1] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<1xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[I_3]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD]] [0, 0, 0, 0] : vector<1xf32>, vector<1xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SHUFFLE]], %[[ACC]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         scf.yield %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[MUL_2]], %[[C1]] : index
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:       %[[DIV:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT:       %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[C6]], %[[SUB]] : index
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MAX]], %[[C1]] : index
// CHECK-NEXT:       %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT:       %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C3]] : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[DIV_2]], %[[C3]] : index
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[MIN_2]], %[[MIN]] : index
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i64
// CHECK-NEXT:       %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f32
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<3.300000e+01> : vector<4xf32>
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : f32 to vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[CST]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[FOR]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[ADD]], %[[C2]] : index
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[DIV]], %[[DIV]] [0, 1] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<2xf32>, tensor<2xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [2], strides = [1] : tensor<2xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<8xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 2, 2, 2] : tensor<8xf32> into tensor<1x2x2x2xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @two_axes(%x: !torch.vtensor<[1,2,6,66],f32>) -> !torch.vtensor<[1,2,2,2],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [3 : si64, 33 : si64], torch.onnx.strides = [2 : si64, 33 : si64], torch.onnx.dilations = [2 : si64, 1 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 0 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,6,66],f32>) -> !torch.vtensor<[1,2,2,2],f32>
  return %y : !torch.vtensor<[1,2,2,2],f32>
}

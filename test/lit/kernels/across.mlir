// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// Small windows on the last axis: each lane holds another output.

// A row of 9 is three vectors, of which the last is masked down to one lane. The three taps are the
// odd columns shifted by the pad, the even ones, and the odd ones. The divisors are 2 * [2, 3, 3, 3, 2].
// CHECK-LABEL: @whole_row(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x1x3x9xf32> into tensor<27xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<27xf32>) -> tensor<10xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<27xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<10xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [27], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<27xf32>> -> tensor<27xf32>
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
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[MIN]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_3:.+]] = arith.minsi %[[MAX]], %[[MIN_2]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[MIN_3]], %[[C1]] : index
// CHECK-NEXT:   %[[MIN_4:.+]] = arith.minsi %[[MAX]], %[[MIN_2]] : index
// CHECK-NEXT:   %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MIN_3]] to %[[MIN_4]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[C0_2]], %[[C0_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[C9:.+]] = arith.constant 9 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C9]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[C4]] : index
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C8]] : index
// CHECK-NEXT:     %[[C0_3:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:     %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL]]], %[[C0_3]] {in_bounds = [true]} : tensor<27xf32>, vector<4xf32>
// CHECK-NEXT:     %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_3]] {in_bounds = [true]} : tensor<27xf32>, vector<4xf32>
// CHECK-NEXT:     %[[READ_3:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<27xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[I]], %[[C1]] : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[ADD]], %[[C9]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[C4]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C8]] : index
// CHECK-NEXT:     %[[READ_4:.+]] = vector.transfer_read %[[LOAD]][%[[MUL]]], %[[C0_3]] {in_bounds = [true]} : tensor<27xf32>, vector<4xf32>
// CHECK-NEXT:     %[[READ_5:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_3]] {in_bounds = [true]} : tensor<27xf32>, vector<4xf32>
// CHECK-NEXT:     %[[READ_6:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_3]] {in_bounds = [true]} : tensor<27xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[READ]], %[[READ_4]] : vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addf %[[READ_2]], %[[READ_5]] : vector<4xf32>
// CHECK-NEXT:     %[[ADD_3:.+]] = arith.addf %[[READ_3]], %[[READ_6]] : vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_3:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE_2]] [3, 4, 5, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[ADD]], %[[ADD_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_3]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<[2, 3, 3, 3]> : vector<4xi32>
// CHECK-NEXT:     %[[C1_2:.+]] = arith.constant dense<1> : vector<4xi32>
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[CST]], %[[C1_2]] : vector<4xi32>
// CHECK-NEXT:     %[[CAST:.+]] = arith.sitofp %[[MAX]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:     %[[C2_2:.+]] = arith.constant dense<2.000000e+00> : vector<4xf32>
// CHECK-NEXT:     %[[MUL:.+]] = arith.mulf %[[C2_2]], %[[CAST]] : vector<4xf32>
// CHECK-NEXT:     %[[DIV:.+]] = arith.divf %[[ADD_2]], %[[MUL]] : vector<4xf32>
// CHECK-NEXT:     %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C5]] : index
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<10xf32>>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<[true, false, false, false]> : vector<4xi1>
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[CST]], %[[ADD_3]], %[[C0_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[C0_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_3:.+]] = vector.shuffle %[[SHUFFLE_2]], %[[SHUFFLE]] [3, 4, 5, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE_2:.+]] = vector.shuffle %[[SELECT]], %[[C0_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[SHUFFLE_3]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<[2, 0, 0, 0]> : vector<4xi32>
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[CST]], %[[C1_2]] : vector<4xi32>
// CHECK-NEXT:     %[[CAST:.+]] = arith.sitofp %[[MAX]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[C2_2]], %[[CAST]] : vector<4xf32>
// CHECK-NEXT:     %[[DIV:.+]] = arith.divf %[[ADD_2]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[C4]] : index
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<1xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[DIV]], %[[DIV]] [0] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<1xf32>, tensor<1xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [1], strides = [1] : tensor<1xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<10xf32>>
// CHECK-NEXT:     %[[OR:.+]] = arith.ori %[[ACC]], %[[FALSE]] : i1
// CHECK-NEXT:     scf.yield %[[OR]] : i1
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN_4]], %[[MIN_3]] : index
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[FOR]], %[[C0]], %[[SUB]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN_2]], %[[SELECT]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[SUB]] step %[[C1]] {
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[I]], %[[MIN_3]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[I]], %[[SELECT]] : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[I]], %[[ADD]] : index
// CHECK-NEXT:     %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[C0]] to %[[C5]] step %[[C4]] {
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I]], %[[C2]] : index
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:       %{{.+}} = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[C5]], %[[I]] : index
// CHECK-NEXT:       %[[SUB_3:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:       %[[C9:.+]] = arith.constant 9 : index
// CHECK-NEXT:       %[[SUB_4:.+]] = arith.subi %[[C9]], %[[SUB]] : index
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_3]], %[[C0]] : index
// CHECK-NEXT:       %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C12]] : index
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:       %[[MAX_2:.+]] = arith.maxsi %[[SUB_4]], %[[C0]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C12]] : index
// CHECK-NEXT:       %[[CAST_2:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[BROADCAST_2:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST]], %[[BROADCAST_2]] : vector<4xi32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<4xi1>
// CHECK-NEXT:       %[[FOR:.+]]:3 = scf.for %[[I_2:.+]] = %[[C0]] to %[[C2]] step %[[C1]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %[[FOR_2:.+]], %[[ACC_3:.+]] = %[[FOR_2]]) -> (vector<4xf32>, vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[SELECT]], %[[I_2]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD]], %[[C9]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB]] : index
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:         %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:         %[[C27:.+]] = arith.constant 27 : index
// CHECK-NEXT:         %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[C27]] : index
// CHECK-NEXT:         %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:         %[[IF:.+]] = scf.if %[[AND_2]] -> (vector<4xf32>) {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<27xf32>, vector<4xf32>
// CHECK-NEXT:           scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:           %[[MAX_3:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX_3]], %[[C4]] : index
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C27]], %[[ADD]] : index
// CHECK-NEXT:           %[[MAX_3:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN_2:.+]] = arith.minsi %[[MAX_3]], %[[C4]] : index
// CHECK-NEXT:           %[[FOR_3:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_4:.+]] = %[[FOR_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:             %[[ADD_4:.+]] = arith.addi %[[ADD]], %[[I_2]] : index
// CHECK-NEXT:             %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_4]]] : tensor<27xf32>
// CHECK-NEXT:             %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC_4]] [%[[I_2]]] : f32 into vector<4xf32>
// CHECK-NEXT:             scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[FOR_3]] : vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD_2]], %[[C0]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:         %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C27]] : index
// CHECK-NEXT:         %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:         %[[IF_2:.+]] = scf.if %[[AND_2]] -> (vector<4xf32>) {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<27xf32>, vector<4xf32>
// CHECK-NEXT:           scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD_2]] : index
// CHECK-NEXT:           %[[MAX_3:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX_3]], %[[C4]] : index
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C27]], %[[ADD_2]] : index
// CHECK-NEXT:           %[[MAX_3:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN_2:.+]] = arith.minsi %[[MAX_3]], %[[C4]] : index
// CHECK-NEXT:           %[[FOR_3:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_4:.+]] = %[[FOR_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[ADD_2]], %[[I_2]] : index
// CHECK-NEXT:             %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD]]] : tensor<27xf32>
// CHECK-NEXT:             %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC_4]] [%[[I_2]]] : f32 into vector<4xf32>
// CHECK-NEXT:             scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[FOR_3]] : vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD_3]], %[[C0]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[ADD_3]], %[[C4]] : index
// CHECK-NEXT:         %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C27]] : index
// CHECK-NEXT:         %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:         %[[IF_3:.+]] = scf.if %[[AND_2]] -> (vector<4xf32>) {
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<27xf32>, vector<4xf32>
// CHECK-NEXT:           scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD_3]] : index
// CHECK-NEXT:           %[[MAX_3:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX_3]], %[[C4]] : index
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C27]], %[[ADD_3]] : index
// CHECK-NEXT:           %[[MAX_3:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN_2:.+]] = arith.minsi %[[MAX_3]], %[[C4]] : index
// CHECK-NEXT:           %[[FOR_3:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_4:.+]] = %[[FOR_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:             %[[ADD:.+]] = arith.addi %[[ADD_3]], %[[I_2]] : index
// CHECK-NEXT:             %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD]]] : tensor<27xf32>
// CHECK-NEXT:             %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC_4]] [%[[I_2]]] : f32 into vector<4xf32>
// CHECK-NEXT:             scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[FOR_3]] : vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[ACC]], %[[IF]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[ACC_2]], %[[IF_2]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD_3:.+]] = arith.addf %[[ACC_3]], %[[IF_3]] : vector<4xf32>
// CHECK-NEXT:         scf.yield %[[ADD]], %[[ADD_2]], %[[ADD_3]] : vector<4xf32>, vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[AND]], %[[FOR]]#0, %[[FOR_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[4, 5, 6, 7]> : vector<4xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[SELECT_3:.+]] = arith.select %[[IS_SLT]], %[[FOR]]#1, %[[FOR_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT_2]], %[[SELECT_3]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[SELECT_2]], %[[SELECT_3]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[8, 9, 10, 11]> : vector<4xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[FOR]]#2, %[[FOR_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[SELECT_2]], %[[FOR_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE_3:.+]] = vector.shuffle %[[SHUFFLE]], %[[SHUFFLE_2]] [1, 2, 3, 4] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[SHUFFLE_3]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[0, 2, 4, 6]> : vector<4xi32>
// CHECK-NEXT:       %[[C11:.+]] = arith.constant 11 : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C11]] : index
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C11]] : index
// CHECK-NEXT:       %[[CAST_2:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0> : vector<4xi32>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0_2]] : vector<4xi32>
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[MAX_2:.+]] = arith.maxsi %[[SUB]], %[[C0_2]] : vector<4xi32>
// CHECK-NEXT:       %[[C3:.+]] = arith.constant dense<3> : vector<4xi32>
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C3]] : vector<4xi32>
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[MAX_2]], %[[C3]] : vector<4xi32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[MIN_2]], %[[MIN]] : vector<4xi32>
// CHECK-NEXT:       %[[C1:.+]] = arith.constant dense<1> : vector<4xi32>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C1]] : vector<4xi32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.sitofp %[[MAX]] : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[C2:.+]] = arith.constant dense<2.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[C2]], %[[CAST]] : vector<4xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[ADD_2]], %[[MUL]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[SELECT]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB_2]], %[[C4]] : index
// CHECK-NEXT:       scf.if %[[IS_SGE]] {
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<10xf32>>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         scf.if %[[IS_SGT]] {
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty(%[[SUB_2]]) : tensor<?xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[ADD]]], sizes = [%[[SUB_2]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<10xf32>>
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
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 1, 2, 5] : tensor<10xf32> into tensor<1x1x2x5xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @whole_row(%x: !torch.vtensor<[1,1,3,9],f32>) -> !torch.vtensor<[1,1,2,5],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.AveragePool"(%x) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.strides = [1 : si64, 2 : si64], torch.onnx.pads = [0 : si64, 1 : si64, 0 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,3,9],f32>) -> !torch.vtensor<[1,1,2,5],f32>
  return %y : !torch.vtensor<[1,1,2,5],f32>
}

// A row of any length is cut into strips. The quick code looks for a NaN, and leaves it to the exact.
// CHECK-LABEL: @strips(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[SIZE:.+]] = tensor.dim %[[X_T]], %[[C2]] : tensor<1x2x?xf32>
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[ADD:.+]] = arith.addi %[[SIZE]], %[[C1]] : index
// CHECK-NEXT: %[[DIV:.+]] = arith.divui %[[ADD]], %[[C2]] : index
// CHECK-NEXT: %[[MUL:.+]] = arith.muli %[[SIZE]], %[[C2]] : index
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x2x?xf32> into tensor<?xf32>
// CHECK-NEXT: %[[MUL_2:.+]] = arith.muli %[[DIV]], %[[C2]] : index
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
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[ARG_4]], %[[C1]] : index
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[ADD_2]], %[[C2]] : index
// CHECK-NEXT:   %[[C1050:.+]] = arith.constant 1050 : index
// CHECK-NEXT:   %{{.+}} = arith.cmpi sle, %[[ARG_4]], %[[C1050]] : index
// CHECK-NEXT:   %[[C825:.+]] = arith.constant 825 : index
// CHECK-NEXT:   %{{.+}} = arith.cmpi sle, %[[DIV_2]], %[[C825]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C127:.+]] = arith.constant 127 : index
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[C127]] : index
// CHECK-NEXT:   %[[C128:.+]] = arith.constant 128 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C2]] : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD_3]], %[[C2]] : index
// CHECK-NEXT:   %[[DIV_4:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_3]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_4]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     %[[DIV_3:.+]] = arith.divui %[[ADD_2]], %[[C128]] : index
// CHECK-NEXT:     scf.for %[[I_2:.+]] = %[[C0]] to %[[DIV_3]] step %[[C1]] {
// CHECK-NEXT:       %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I_2]], %[[C16]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[C16]] : index
// CHECK-NEXT:       %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[DIV_2]], %[[C7]] : index
// CHECK-NEXT:       %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:       %[[DIV_3:.+]] = arith.divui %[[ADD_2]], %[[C8]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[ADD]], %[[DIV_3]] : index
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[C8]] : index
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.muli %[[MUL_2]], %[[C2]] : index
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[MUL_3]], %[[C1]] : index
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.muli %[[SUB_2]], %[[C8]] : index
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.muli %[[MUL_3]], %[[C2]] : index
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[MUL_4]], %[[C1]] : index
// CHECK-NEXT:       %[[SUB_3:.+]] = arith.subi %[[SUB_2]], %[[SUB]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[SUB_3]], %[[C16]] : index
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.muli %[[I]], %[[ARG_4]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL_4]], %[[SUB]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[ADD_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD_2]], %[[C0]] : index
// CHECK-NEXT:       %[[MUL_5:.+]] = arith.muli %[[ARG_4]], %[[C2]] : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_3]], %[[MUL_5]] : index
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[AND]] -> (i1) {
// CHECK-NEXT:         %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:         %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[MUL]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[I_2]], %[[C8]] : index
// CHECK-NEXT:           %[[MUL_5:.+]] = arith.muli %[[MUL]], %[[C2]] : index
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[MUL_5]], %[[C1]] : index
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[DIV_2]], %[[MUL]] : index
// CHECK-NEXT:           %[[SUB_3:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:           %[[SUB_4:.+]] = arith.subi %[[ARG_4]], %[[SUB]] : index
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB_3]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C16]] : index
// CHECK-NEXT:           %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB_4]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C16]] : index
// CHECK-NEXT:           %[[CAST_2:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:           %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : i32 to vector<4xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:           %[[BROADCAST_2:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST]], %[[BROADCAST_2]] : vector<4xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<4xi1>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_4]], %[[SUB]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:           %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addi %[[ADD]], %[[C12]] : index
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_3:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_4:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_4]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:           %[[MUL_5:.+]] = arith.mulf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_6:.+]] = arith.mulf %[[READ_3]], %[[READ_4]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL_5]], %[[MUL_6]] : vector<4xf32>
// CHECK-NEXT:           %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<4xf32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[AND]], %[[READ]], %[[NEG_INF]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<[4, 5, 6, 7]> : vector<4xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[READ_2]], %[[NEG_INF]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[SHUFFLE_2:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[MUL_5:.+]] = arith.muli %[[I]], %[[DIV_2]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_5]], %[[MUL]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB_2]], %[[C4]] : index
// CHECK-NEXT:           scf.if %[[IS_SGE]] {
// CHECK-NEXT:             %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:             %[[WRITE:.+]] = vector.transfer_write %[[SELECT]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:             iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[ADD_2]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:             scf.if %[[IS_SGT]] {
// CHECK-NEXT:               %[[EMPTY:.+]] = tensor.empty(%[[SUB_2]]) : tensor<?xf32>
// CHECK-NEXT:               %[[WRITE:.+]] = vector.transfer_write %[[SELECT]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:               iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[ADD_2]]], sizes = [%[[SUB_2]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:             } else {
// CHECK-NEXT:             }
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<[8, 9, 10, 11]> : vector<4xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[READ_3]], %[[NEG_INF]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<[12, 13, 14, 15]> : vector<4xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[READ_4]], %[[NEG_INF]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[SHUFFLE_2:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C4]] : index
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[SUB_2]], %[[C4]] : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[MUL_5]], %[[ADD_2]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C4]] : index
// CHECK-NEXT:           scf.if %[[IS_SGE]] {
// CHECK-NEXT:             %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:             %[[WRITE:.+]] = vector.transfer_write %[[SELECT]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:             iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[ADD_3]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             scf.if %[[IS_SGT]] {
// CHECK-NEXT:               %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:               %[[WRITE:.+]] = vector.transfer_write %[[SELECT]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:               iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[ADD_3]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:             } else {
// CHECK-NEXT:             }
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[IS_UNE:.+]] = arith.cmpf une, %[[ADD]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:           %[[REDUCTION:.+]] = vector.reduction <or>, %[[IS_UNE]] : vector<4xi1> into i1
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[ACC]], %[[REDUCTION]] : i1
// CHECK-NEXT:           scf.yield %[[OR]] : i1
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[FOR]] : i1
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:         scf.yield %[[TRUE]] : i1
// CHECK-NEXT:       }
// CHECK-NEXT:       scf.if %[[IF]] {
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[C8]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[ADD]], %[[DIV_2]] : index
// CHECK-NEXT:         scf.for %[[I_2:.+]] = %[[MUL_2]] to %[[MIN]] step %[[C4]] {
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[I_2]], %[[C2]] : index
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[MUL]], %[[C1]] : index
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[DIV_2]], %[[I_2]] : index
// CHECK-NEXT:           %[[SUB_3:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:           %[[SUB_4:.+]] = arith.subi %[[ARG_4]], %[[SUB]] : index
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB_3]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:           %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:           %[[MAX:.+]] = arith.maxsi %[[SUB_4]], %[[C0]] : index
// CHECK-NEXT:           %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:           %[[CAST_2:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:           %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : i32 to vector<4xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:           %[[BROADCAST_2:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST]], %[[BROADCAST_2]] : vector<4xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<4xi1>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_4]], %[[SUB]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:           %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[ARG_2]] : index
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:           %[[IF:.+]] = scf.if %[[AND_2]] -> (vector<4xf32>) {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:             scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[ARG_2]], %[[ADD]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:             %[[FOR:.+]] = scf.for %[[I_3:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:               %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[I_3]] : index
// CHECK-NEXT:               %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_3]]] : tensor<?xf32>
// CHECK-NEXT:               %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_3]]] : f32 into vector<4xf32>
// CHECK-NEXT:               scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             scf.yield %[[FOR]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD_2]], %[[C0]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:           %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[ARG_2]] : index
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:           %[[IF_2:.+]] = scf.if %[[AND_2]] -> (vector<4xf32>) {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
// CHECK-NEXT:             scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD_2]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[ARG_2]], %[[ADD_2]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:             %[[FOR:.+]] = scf.for %[[I_3:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:               %[[ADD:.+]] = arith.addi %[[ADD_2]], %[[I_3]] : index
// CHECK-NEXT:               %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD]]] : tensor<?xf32>
// CHECK-NEXT:               %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_3]]] : f32 into vector<4xf32>
// CHECK-NEXT:               scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             scf.yield %[[FOR]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<4xf32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[AND]], %[[IF]], %[[NEG_INF]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<[4, 5, 6, 7]> : vector<4xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[IF_2]], %[[NEG_INF]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[SHUFFLE_2:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[IS_UNE:.+]] = arith.cmpf une, %[[SHUFFLE]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[SHUFFLE]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[I]], %[[DIV_2]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB_2]], %[[C4]] : index
// CHECK-NEXT:           scf.if %[[IS_SGE]] {
// CHECK-NEXT:             %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:             %[[WRITE:.+]] = vector.transfer_write %[[SELECT_2]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:             iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:             scf.if %[[IS_SGT]] {
// CHECK-NEXT:               %[[EMPTY:.+]] = tensor.empty(%[[SUB_2]]) : tensor<?xf32>
// CHECK-NEXT:               %[[WRITE:.+]] = vector.transfer_write %[[SELECT_2]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:               iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_5]], offsets = [%[[ADD]]], sizes = [%[[SUB_2]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<?xf32>>{%[[ARG_3]]}
// CHECK-NEXT:             } else {
// CHECK-NEXT:             }
// CHECK-NEXT:           }
// CHECK-NEXT:         }
// CHECK-NEXT:       } else {
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count(%[[ARG:.+]]: index) -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[ARG]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, 2, %[[DIV]]] : tensor<?xf32> into tensor<1x2x?xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @strips(%x: !torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> !torch.vtensor<[1,2,?],f32>
  return %y : !torch.vtensor<[1,2,?],f32>
}

// Rows in the padding get code of their own. Positions count from the strip's origin.
// CHECK-LABEL: @indices(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x2x4x5xi8> into tensor<40xi8>
// CHECK-NEXT: %[[WORKGROUPS:.+]]:2 = flow.dispatch.workgroups(%[[COLLAPSE]]) : (tensor<40xi8>) -> (tensor<24xi8>, tensor<24xi64>) =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<40xi8>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<24xi8>>, %[[ARG_3:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<24xi64>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [40], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<40xi8>> -> tensor<40xi8>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[SUB_2]], %[[C8]] : index
// CHECK-NEXT:   %[[DIV:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[SUB_2]], %[[C1]] : index
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[ADD]], %[[C8]] : index
// CHECK-NEXT:   %[[DIV_2:.+]] = arith.divui %[[MUL]], %[[COUNT]] : index
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:   %[[DIV_3:.+]] = arith.divui %[[DIV]], %[[C4]] : index
// CHECK-NEXT:   %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[DIV_2]], %[[C3]] : index
// CHECK-NEXT:   %[[DIV_4:.+]] = arith.divui %[[ADD]], %[[C4]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[DIV_3]] to %[[DIV_4]] step %[[C1]] {
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C4]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[DIV]], %[[MUL]] : index
// CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[DIV_2]], %[[MUL]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:     %[[MINUS_1:.+]] = arith.constant -1 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[MINUS_1]] : index
// CHECK-NEXT:     %[[C5:.+]] = arith.constant 5 : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C5]] : index
// CHECK-NEXT:     %[[C13:.+]] = arith.constant 13 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C13]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C0]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:     %[[DIV:.+]] = arith.divui %[[ADD_2]], %[[C5]] : index
// CHECK-NEXT:     %[[C40:.+]] = arith.constant 40 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C40]], %[[ADD]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[SUB]], %[[C5]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[ADD]], %[[C0]] : index
// CHECK-NEXT:     %[[DIV_2:.+]] = arith.divui %[[MAX]], %[[C5]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C1]] : index
// CHECK-NEXT:     %[[MIN_3:.+]] = arith.minsi %[[DIV_2]], %[[C4]] : index
// CHECK-NEXT:     %[[MAX_2:.+]] = arith.maxsi %[[MAX]], %[[MIN]] : index
// CHECK-NEXT:     %[[MIN_4:.+]] = arith.minsi %[[MAX_2]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[MIN_3]], %[[MIN_4]] : index
// CHECK-NEXT:     %[[MIN_3:.+]] = arith.minsi %[[MAX]], %[[MIN_2]] : index
// CHECK-NEXT:     %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:     %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[MIN_4]] to %[[MIN_3]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[I_2]], %[[C1]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB]] : index
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C4]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0 : i8
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<40xi8>, vector<4xi8>
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<40xi8>, vector<4xi8>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[I]], %[[I]] : index
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[SUB]] : index
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.muli %[[SUB_2]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MUL_3]] : index
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:       %[[C1_2:.+]] = arith.constant 1 : i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[C1_2]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.muli %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL_3]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[ADD_3]] : index to i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[MUL]], %[[ADD_3]] : index
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.muli %[[ADD_4]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[MUL_4]], %[[C4]] : index
// CHECK-NEXT:       %[[READ_3:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_4]]], %[[C0_2]] {in_bounds = [true]} : tensor<40xi8>, vector<4xi8>
// CHECK-NEXT:       %[[READ_4:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_4]]], %[[C0_2]] {in_bounds = [true]} : tensor<40xi8>, vector<4xi8>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[ADD_3]], %[[SUB]] : index
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.muli %[[SUB_2]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[MUL_2]], %[[MUL_4]] : index
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[ADD_3]] : index to i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[ADD_4:.+]] = arith.addi %[[MUL_3]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[ADD_5:.+]] = arith.addi %[[ADD_3]], %[[C4]] : index
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[ADD_5]] : index to i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[MUL_3]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD_2]], %[[ADD_4]] : vector<4xi32>
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[READ]], %[[READ_3]] : vector<4xi8>
// CHECK-NEXT:       %[[IS_EQ:.+]] = arith.cmpi eq, %[[READ]], %[[READ_3]] : vector<4xi8>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : vector<4xi1>
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[IS_SGT]], %[[AND]] : vector<4xi1>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[OR]], %[[READ]], %[[READ_3]] : vector<4xi1>, vector<4xi8>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[OR]], %[[ADD_2]], %[[ADD_4]] : vector<4xi1>, vector<4xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[ADD_3]] : vector<4xi32>
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[READ_2]], %[[READ_4]] : vector<4xi8>
// CHECK-NEXT:       %[[IS_EQ:.+]] = arith.cmpi eq, %[[READ_2]], %[[READ_4]] : vector<4xi8>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : vector<4xi1>
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[IS_SGT]], %[[AND]] : vector<4xi1>
// CHECK-NEXT:       %[[SELECT_3:.+]] = arith.select %[[OR]], %[[READ_2]], %[[READ_4]] : vector<4xi1>, vector<4xi8>
// CHECK-NEXT:       %[[SELECT_4:.+]] = arith.select %[[OR]], %[[ADD]], %[[ADD_3]] : vector<4xi1>, vector<4xi32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_3]] [2, 3, 4, 5] : vector<4xi8>, vector<4xi8>
// CHECK-NEXT:       %[[SHUFFLE_2:.+]] = vector.shuffle %[[SELECT_2]], %[[SELECT_4]] [2, 3, 4, 5] : vector<4xi32>, vector<4xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[SELECT_2]], %[[SHUFFLE_2]] : vector<4xi32>
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SELECT]], %[[SHUFFLE]] : vector<4xi8>
// CHECK-NEXT:       %[[IS_EQ:.+]] = arith.cmpi eq, %[[SELECT]], %[[SHUFFLE]] : vector<4xi8>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : vector<4xi1>
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[IS_SGT]], %[[AND]] : vector<4xi1>
// CHECK-NEXT:       %[[SELECT_3:.+]] = arith.select %[[OR]], %[[SELECT]], %[[SHUFFLE]] : vector<4xi1>, vector<4xi8>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[OR]], %[[SELECT_2]], %[[SHUFFLE_2]] : vector<4xi1>, vector<4xi32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<2147483647> : vector<4xi32>
// CHECK-NEXT:       %[[IS_EQ:.+]] = arith.cmpi eq, %[[SELECT]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[SUB]] : index to i32
// CHECK-NEXT:       %[[C5_2:.+]] = arith.constant 5 : i32
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[CAST]], %[[C5_2]] : i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[MUL_2]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[SELECT]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:       %[[EXT:.+]] = arith.extsi %[[ADD]] : vector<4xi32> to vector<4xi64>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[I]] : index to i64
// CHECK-NEXT:       %[[C20:.+]] = arith.constant 20 : i64
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[CAST]], %[[C20]] : i64
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[MUL_2]] : i64 to vector<4xi64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[EXT]], %[[BROADCAST]] : vector<4xi64>
// CHECK-NEXT:       %[[MINUS_1:.+]] = arith.constant dense<-1> : vector<4xi64>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[MINUS_1]], %[[ADD]] : vector<4xi1>, vector<4xi64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<3xi8>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT_3]], %[[SELECT_3]] [0, 1, 2] : vector<4xi8>, vector<4xi8>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<3xi8>, tensor<3xi8>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL_2]]], sizes = [3], strides = [1] : tensor<3xi8> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<24xi8>>
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<3xi64>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT]] [0, 1, 2] : vector<4xi64>, vector<4xi64>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<3xi64>, tensor<3xi64>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[MUL_2]]], sizes = [3], strides = [1] : tensor<3xi64> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<24xi64>>
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[ACC]], %[[FALSE]] : i1
// CHECK-NEXT:       scf.yield %[[OR]] : i1
// CHECK-NEXT:     }
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MIN_3]], %[[MIN_4]] : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[FOR]], %[[C0]], %[[SUB]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[MIN_2]], %[[SELECT]] : index
// CHECK-NEXT:     scf.for %[[I_2:.+]] = %[[MIN]] to %[[SUB]] step %[[C1]] {
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[I_2]], %[[MIN_4]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[I_2]], %[[SELECT]] : index
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[I_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[SELECT]], %[[C1]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB]] : index
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C5]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C13]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[MUL_2]], %[[C0]] : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C40]] : index
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[AND]] -> (i1) {
// CHECK-NEXT:         %{{.+}} = arith.constant dense<-128> : vector<4xi8>
// CHECK-NEXT:         %{{.+}} = arith.constant dense<2147483647> : vector<4xi32>
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C4]], %[[SUB]] : index
// CHECK-NEXT:         %[[MAX_2:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[MAX_2]], %[[C2]] : index
// CHECK-NEXT:         %[[FOR:.+]]:4 = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %[[FOR_2:.+]], %[[ACC_3:.+]] = %{{.+}}, %[[ACC_4:.+]] = %[[FOR_2]]) -> (vector<4xi8>, vector<4xi32>, vector<4xi8>, vector<4xi32>) {
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[SUB]], %[[I_2]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[ADD]] : index
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[ADD_2]], %[[C5]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[C4]] : index
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0 : i8
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<40xi8>, vector<4xi8>
// CHECK-NEXT:           %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<40xi8>, vector<4xi8>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[I]], %[[I]] : index
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[ADD]], %[[SUB]] : index
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.muli %[[SUB_2]], %[[C5]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MUL_3]] : index
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:           %[[C1_2:.+]] = arith.constant 1 : i32
// CHECK-NEXT:           %[[BROADCAST:.+]] = vector.broadcast %[[C1_2]] : i32 to vector<4xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:           %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i32
// CHECK-NEXT:           %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:           %[[CAST:.+]] = arith.index_cast %[[ADD_3]] : index to i32
// CHECK-NEXT:           %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_2]], %[[ADD_2]] : vector<4xi32>
// CHECK-NEXT:           %[[IS_SGT:.+]] = arith.cmpi sgt, %[[ACC]], %[[READ]] : vector<4xi8>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[ACC]], %[[READ]] : vector<4xi8>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : vector<4xi1>
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[IS_SGT]], %[[AND]] : vector<4xi1>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[OR]], %[[ACC]], %[[READ]] : vector<4xi1>, vector<4xi8>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[OR]], %[[ACC_2]], %[[ADD_2]] : vector<4xi1>, vector<4xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_4]], %[[ADD]] : vector<4xi32>
// CHECK-NEXT:           %[[IS_SGT:.+]] = arith.cmpi sgt, %[[ACC_3]], %[[READ_2]] : vector<4xi8>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[ACC_3]], %[[READ_2]] : vector<4xi8>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : vector<4xi1>
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[IS_SGT]], %[[AND]] : vector<4xi1>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[OR]], %[[ACC_3]], %[[READ_2]] : vector<4xi1>, vector<4xi8>
// CHECK-NEXT:           %[[SELECT_5:.+]] = arith.select %[[OR]], %[[ACC_4]], %[[ADD]] : vector<4xi1>, vector<4xi32>
// CHECK-NEXT:           scf.yield %[[SELECT_2]], %[[SELECT_3]], %[[SELECT_4]], %[[SELECT_5]] : vector<4xi8>, vector<4xi32>, vector<4xi8>, vector<4xi32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[FOR]]#0, %[[FOR]]#2 [2, 3, 4, 5] : vector<4xi8>, vector<4xi8>
// CHECK-NEXT:         %[[SHUFFLE_2:.+]] = vector.shuffle %[[FOR]]#1, %[[FOR]]#3 [2, 3, 4, 5] : vector<4xi32>, vector<4xi32>
// CHECK-NEXT:         %[[IS_SLT:.+]] = arith.cmpi slt, %[[FOR]]#1, %[[SHUFFLE_2]] : vector<4xi32>
// CHECK-NEXT:         %[[IS_SGT:.+]] = arith.cmpi sgt, %[[FOR]]#0, %[[SHUFFLE]] : vector<4xi8>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[FOR]]#0, %[[SHUFFLE]] : vector<4xi8>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : vector<4xi1>
// CHECK-NEXT:         %[[OR:.+]] = arith.ori %[[IS_SGT]], %[[AND]] : vector<4xi1>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[OR]], %[[FOR]]#0, %[[SHUFFLE]] : vector<4xi1>, vector<4xi8>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[OR]], %[[FOR]]#1, %[[SHUFFLE_2]] : vector<4xi1>, vector<4xi32>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[SELECT_3]], %[[FOR_2]] : vector<4xi32>
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[SUB]] : index to i32
// CHECK-NEXT:         %[[C5_2:.+]] = arith.constant 5 : i32
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[CAST]], %[[C5_2]] : i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[MUL_2]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[SELECT_3]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:         %[[EXT:.+]] = arith.extsi %[[ADD]] : vector<4xi32> to vector<4xi64>
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[I]] : index to i64
// CHECK-NEXT:         %[[C20:.+]] = arith.constant 20 : i64
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[CAST]], %[[C20]] : i64
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[MUL_2]] : i64 to vector<4xi64>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[EXT]], %[[BROADCAST]] : vector<4xi64>
// CHECK-NEXT:         %[[MINUS_1:.+]] = arith.constant dense<-1> : vector<4xi64>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_EQ]], %[[MINUS_1]], %[[ADD]] : vector<4xi1>, vector<4xi64>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[SELECT]] : index
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<3xi8>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT_2]], %[[SELECT_2]] [0, 1, 2] : vector<4xi8>, vector<4xi8>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<3xi8>, tensor<3xi8>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL_2]]], sizes = [3], strides = [1] : tensor<3xi8> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<24xi8>>
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<3xi64>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT_3]], %[[SELECT_3]] [0, 1, 2] : vector<4xi64>, vector<4xi64>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<3xi64>, tensor<3xi64>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[MUL_2]]], sizes = [3], strides = [1] : tensor<3xi64> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<24xi64>>
// CHECK-NEXT:         scf.yield %[[FALSE]] : i1
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:         scf.yield %[[TRUE]] : i1
// CHECK-NEXT:       }
// CHECK-NEXT:       scf.if %[[IF]] {
// CHECK-NEXT:         %{{.+}} = arith.constant dense<-128> : vector<4xi8>
// CHECK-NEXT:         %{{.+}} = arith.constant dense<2147483647> : vector<4xi32>
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C4]], %[[SUB]] : index
// CHECK-NEXT:         %[[MAX_2:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:         %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[MAX_2]], %[[C2]] : index
// CHECK-NEXT:         %[[FOR:.+]]:4 = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %[[FOR_2:.+]], %[[ACC_3:.+]] = %{{.+}}, %[[ACC_4:.+]] = %[[FOR_2]]) -> (vector<4xi8>, vector<4xi32>, vector<4xi8>, vector<4xi32>) {
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[SUB]], %[[I_2]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[ADD]] : index
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[ADD_2]], %[[C5]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[C4]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[MUL_2]], %[[C0]] : index
// CHECK-NEXT:           %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[C40]] : index
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:           %[[IF:.+]] = scf.if %[[AND]] -> (vector<4xi8>) {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant 0 : i8
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<40xi8>, vector<4xi8>
// CHECK-NEXT:             scf.yield %[[READ]] : vector<4xi8>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant dense<0> : vector<4xi8>
// CHECK-NEXT:             %[[SUB_2:.+]] = arith.subi %[[C0]], %[[MUL_2]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:             %[[SUB_2:.+]] = arith.subi %[[C40]], %[[MUL_2]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:             %[[FOR_3:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_5:.+]] = %[[C0_2]]) -> (vector<4xi8>) {
// CHECK-NEXT:               %[[ADD_3:.+]] = arith.addi %[[MUL_2]], %[[I_2]] : index
// CHECK-NEXT:               %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_3]]] : tensor<40xi8>
// CHECK-NEXT:               %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC_5]] [%[[I_2]]] : i8 into vector<4xi8>
// CHECK-NEXT:               scf.yield %[[INSERT]] : vector<4xi8>
// CHECK-NEXT:             }
// CHECK-NEXT:             scf.yield %[[FOR_3]] : vector<4xi8>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD_2]], %[[C0]] : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:           %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_3]], %[[C40]] : index
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:           %[[IF_2:.+]] = scf.if %[[AND]] -> (vector<4xi8>) {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant 0 : i8
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<40xi8>, vector<4xi8>
// CHECK-NEXT:             scf.yield %[[READ]] : vector<4xi8>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant dense<0> : vector<4xi8>
// CHECK-NEXT:             %[[SUB_2:.+]] = arith.subi %[[C0]], %[[ADD_2]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:             %[[SUB_2:.+]] = arith.subi %[[C40]], %[[ADD_2]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:             %[[FOR_3:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_5:.+]] = %[[C0_2]]) -> (vector<4xi8>) {
// CHECK-NEXT:               %[[ADD_3:.+]] = arith.addi %[[ADD_2]], %[[I_2]] : index
// CHECK-NEXT:               %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_3]]] : tensor<40xi8>
// CHECK-NEXT:               %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC_5]] [%[[I_2]]] : i8 into vector<4xi8>
// CHECK-NEXT:               scf.yield %[[INSERT]] : vector<4xi8>
// CHECK-NEXT:             }
// CHECK-NEXT:             scf.yield %[[FOR_3]] : vector<4xi8>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[I]], %[[I]] : index
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[ADD]], %[[SUB]] : index
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.muli %[[SUB_2]], %[[C5]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[MUL_3]] : index
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:           %[[C1:.+]] = arith.constant 1 : i32
// CHECK-NEXT:           %[[BROADCAST:.+]] = vector.broadcast %[[C1]] : i32 to vector<4xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:           %[[CAST:.+]] = arith.index_cast %[[ADD]] : index to i32
// CHECK-NEXT:           %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL_2]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:           %[[CAST:.+]] = arith.index_cast %[[ADD_3]] : index to i32
// CHECK-NEXT:           %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_2]], %[[ADD_2]] : vector<4xi32>
// CHECK-NEXT:           %[[IS_SGT:.+]] = arith.cmpi sgt, %[[ACC]], %[[IF]] : vector<4xi8>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[ACC]], %[[IF]] : vector<4xi8>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : vector<4xi1>
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[IS_SGT]], %[[AND]] : vector<4xi1>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[OR]], %[[ACC]], %[[IF]] : vector<4xi1>, vector<4xi8>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[OR]], %[[ACC_2]], %[[ADD_2]] : vector<4xi1>, vector<4xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[ACC_4]], %[[ADD]] : vector<4xi32>
// CHECK-NEXT:           %[[IS_SGT:.+]] = arith.cmpi sgt, %[[ACC_3]], %[[IF_2]] : vector<4xi8>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[ACC_3]], %[[IF_2]] : vector<4xi8>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : vector<4xi1>
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[IS_SGT]], %[[AND]] : vector<4xi1>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[OR]], %[[ACC_3]], %[[IF_2]] : vector<4xi1>, vector<4xi8>
// CHECK-NEXT:           %[[SELECT_5:.+]] = arith.select %[[OR]], %[[ACC_4]], %[[ADD]] : vector<4xi1>, vector<4xi32>
// CHECK-NEXT:           scf.yield %[[SELECT_2]], %[[SELECT_3]], %[[SELECT_4]], %[[SELECT_5]] : vector<4xi8>, vector<4xi32>, vector<4xi8>, vector<4xi32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[FOR]]#0, %[[FOR]]#2 [2, 3, 4, 5] : vector<4xi8>, vector<4xi8>
// CHECK-NEXT:         %[[SHUFFLE_2:.+]] = vector.shuffle %[[FOR]]#1, %[[FOR]]#3 [2, 3, 4, 5] : vector<4xi32>, vector<4xi32>
// CHECK-NEXT:         %[[IS_SLT:.+]] = arith.cmpi slt, %[[FOR]]#1, %[[SHUFFLE_2]] : vector<4xi32>
// CHECK-NEXT:         %[[IS_SGT:.+]] = arith.cmpi sgt, %[[FOR]]#0, %[[SHUFFLE]] : vector<4xi8>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[FOR]]#0, %[[SHUFFLE]] : vector<4xi8>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_SLT]] : vector<4xi1>
// CHECK-NEXT:         %[[OR:.+]] = arith.ori %[[IS_SGT]], %[[AND]] : vector<4xi1>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[OR]], %[[FOR]]#0, %[[SHUFFLE]] : vector<4xi1>, vector<4xi8>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[OR]], %[[FOR]]#1, %[[SHUFFLE_2]] : vector<4xi1>, vector<4xi32>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[SELECT_3]], %[[FOR_2]] : vector<4xi32>
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[SUB]] : index to i32
// CHECK-NEXT:         %[[C5:.+]] = arith.constant 5 : i32
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[CAST]], %[[C5]] : i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[MUL_2]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[SELECT_3]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:         %[[EXT:.+]] = arith.extsi %[[ADD]] : vector<4xi32> to vector<4xi64>
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[I]] : index to i64
// CHECK-NEXT:         %[[C20:.+]] = arith.constant 20 : i64
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[CAST]], %[[C20]] : i64
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[MUL_2]] : i64 to vector<4xi64>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[EXT]], %[[BROADCAST]] : vector<4xi64>
// CHECK-NEXT:         %[[MINUS_1:.+]] = arith.constant dense<-1> : vector<4xi64>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_EQ]], %[[MINUS_1]], %[[ADD]] : vector<4xi1>, vector<4xi64>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[SELECT]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD]], %[[C3]] : index
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<3xi8>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT_2]], %[[SELECT_2]] [0, 1, 2] : vector<4xi8>, vector<4xi8>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<3xi8>, tensor<3xi8>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MUL]]], sizes = [3], strides = [1] : tensor<3xi8> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<24xi8>>
// CHECK-NEXT:         %[[EMPTY:.+]] = tensor.empty() : tensor<3xi64>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT_3]], %[[SELECT_3]] [0, 1, 2] : vector<4xi64>, vector<4xi64>
// CHECK-NEXT:         %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<3xi64>, tensor<3xi64>
// CHECK-NEXT:         iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[MUL]]], sizes = [3], strides = [1] : tensor<3xi64> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<24xi64>>
// CHECK-NEXT:       } else {
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]]#0 {{\[\[}}0, 1, 2, 3]] output_shape [1, 2, 4, 3] : tensor<24xi8> into tensor<1x2x4x3xi8>
// CHECK-NEXT: %[[EXPAND_2:.+]] = tensor.expand_shape %[[WORKGROUPS]]#1 {{\[\[}}0, 1, 2, 3]] output_shape [1, 2, 4, 3] : tensor<24xi64> into tensor<1x2x4x3xi64>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: %[[RESULT_2:.+]] = torch_c.from_builtin_tensor %[[EXPAND_2]]
// CHECK-NEXT: return %[[RESULT]], %[[RESULT_2]]
func.func @indices(%x: !torch.vtensor<[1,2,4,5],si8>) -> (!torch.vtensor<[1,2,4,3],si8>, !torch.vtensor<[1,2,4,3],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 2 : si64], torch.onnx.dilations = [1 : si64, 2 : si64], torch.onnx.pads = [1 : si64, 0 : si64, 0 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,4,5],si8>) -> (!torch.vtensor<[1,2,4,3],si8>, !torch.vtensor<[1,2,4,3],si64>)
  return %y, %i : !torch.vtensor<[1,2,4,3],si8>, !torch.vtensor<[1,2,4,3],si64>
}

// The Pad has 1 and 0 rows, and 2 and 1 columns, of a value that is read at run time. The taps of a
// row lie 2 apart.
// CHECK-LABEL: @uneven_margin(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[FILL:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[FILL_T:.+]] = torch_c.to_builtin_tensor %[[FILL]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2, 3]] : tensor<1x1x2x6xf32> into tensor<12xf32>
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[FILL_T]] [] output_shape [1] : tensor<f32> into tensor<1xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]], %[[EXPAND]]) : (tensor<12xf32>, tensor<1xf32>) -> tensor<14xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<12xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1xf32>>, %[[ARG_3:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<14xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [12], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<12xf32>> -> tensor<12xf32>
// CHECK-NEXT:   %[[LOAD_2:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG_2]], offsets = [0], sizes = [1], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1xf32>> -> tensor<1xf32>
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
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:   %[[MIN_3:.+]] = arith.minsi %[[MAX]], %[[MIN_2]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[MIN_3]], %[[C1]] : index
// CHECK-NEXT:   %[[MIN_4:.+]] = arith.minsi %[[MAX]], %[[MIN_2]] : index
// CHECK-NEXT:   %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[I:.+]] = %[[MIN_3]] to %[[MIN_4]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:     %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<4xf32>
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[I]], %[[C1]] : index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[SUB]], %[[C6]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[C4]] : index
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:     %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL]]], %[[C0_2]] {in_bounds = [true]} : tensor<12xf32>, vector<4xf32>
// CHECK-NEXT:     %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<12xf32>, vector<4xf32>
// CHECK-NEXT:     %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[SUB]], %[[C1]] : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[ADD]], %[[C6]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL_2]], %[[C4]] : index
// CHECK-NEXT:     %[[READ_3:.+]] = vector.transfer_read %[[LOAD]][%[[MUL_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<12xf32>, vector<4xf32>
// CHECK-NEXT:     %[[READ_4:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<12xf32>, vector<4xf32>
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.mulf %[[READ_3]], %[[READ_4]] : vector<4xf32>
// CHECK-NEXT:     %[[ADD:.+]] = arith.addf %[[MUL]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[READ]], %[[READ_3]] : vector<4xf32>
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[READ]], %[[READ_3]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[READ_2]], %[[READ_4]] : vector<4xf32>
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[READ_2]], %[[READ_4]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[NEG_INF]], %[[SELECT]] [2, 3, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:     %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[ELEMENT:.+]] = tensor.extract %[[LOAD_2]][%[[C0]]] : tensor<1xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<[1, 1, 2, 2]> : vector<4xi32>
// CHECK-NEXT:     %[[C2_2:.+]] = arith.constant 2 : i32
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C2_2]], %[[C2_2]] : i32
// CHECK-NEXT:     %[[BROADCAST:.+]] = vector.broadcast %[[C2_2]] : i32 to vector<4xi32>
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:     %[[BROADCAST_2:.+]] = vector.broadcast %[[SUB]] : i32 to vector<4xi32>
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[BROADCAST_2]], %[[SUB_2]] : vector<4xi32>
// CHECK-NEXT:     %[[C0_2:.+]] = arith.constant dense<0> : vector<4xi32>
// CHECK-NEXT:     %[[IS_SGT:.+]] = arith.cmpi sgt, %[[MAX]], %[[C0_2]] : vector<4xi32>
// CHECK-NEXT:     %[[NEG_INF_2:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:     %[[BROADCAST_3:.+]] = vector.broadcast %[[ELEMENT]] : f32 to vector<4xf32>
// CHECK-NEXT:     %[[BROADCAST_4:.+]] = vector.broadcast %[[NEG_INF_2]] : f32 to vector<4xf32>
// CHECK-NEXT:     %[[SELECT_4:.+]] = arith.select %[[IS_SGT]], %[[BROADCAST_3]], %[[BROADCAST_4]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_3]], %[[SELECT_4]] : vector<4xf32>
// CHECK-NEXT:     %[[SELECT_5:.+]] = arith.select %[[IS_OGT]], %[[SELECT_3]], %[[SELECT_4]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[IS_UNE:.+]] = arith.cmpf une, %[[SELECT_3]], %[[SELECT_3]] : vector<4xf32>
// CHECK-NEXT:     %[[SELECT_4:.+]] = arith.select %[[IS_UNE]], %[[SELECT_3]], %[[SELECT_5]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[I]], %[[C7]] : index
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[SELECT_4]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[MUL]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<14xf32>>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<[true, true, false, false]> : vector<4xi1>
// CHECK-NEXT:     %[[SELECT_3:.+]] = arith.select %[[CST]], %[[SELECT_2]], %[[NEG_INF]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT]], %[[SELECT_3]] [2, 3, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE]], %[[SELECT_3]] : vector<4xf32>
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE]], %[[SELECT_3]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[CST:.+]] = arith.constant dense<[2, 2, 1, 1]> : vector<4xi32>
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:     %[[MAX:.+]] = arith.maxsi %[[BROADCAST_2]], %[[SUB]] : vector<4xi32>
// CHECK-NEXT:     %[[IS_SGT:.+]] = arith.cmpi sgt, %[[MAX]], %[[C0_2]] : vector<4xi32>
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[IS_SGT]], %[[BROADCAST_3]], %[[BROADCAST_4]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:     %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SELECT]], %[[SELECT_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[IS_UNE:.+]] = arith.cmpf une, %[[SELECT]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:     %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[SELECT]], %[[SELECT_3]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C4]] : index
// CHECK-NEXT:     %[[EMPTY:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT:     %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT_2]], %[[SELECT_2]] [0, 1, 2] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:     %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<3xf32>, tensor<3xf32>
// CHECK-NEXT:     iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD_2]]], sizes = [3], strides = [1] : tensor<3xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<14xf32>>
// CHECK-NEXT:     %[[IS_UNE:.+]] = arith.cmpf une, %[[ADD]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:     %[[REDUCTION:.+]] = vector.reduction <or>, %[[IS_UNE]] : vector<4xi1> into i1
// CHECK-NEXT:     %[[OR:.+]] = arith.ori %[[ACC]], %[[REDUCTION]] : i1
// CHECK-NEXT:     scf.yield %[[OR]] : i1
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN_4]], %[[MIN_3]] : index
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[FOR]], %[[C0]], %[[SUB]] : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MIN_2]], %[[SELECT]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[SUB]] step %[[C1]] {
// CHECK-NEXT:     %[[IS_SLT:.+]] = arith.cmpi slt, %[[I]], %[[MIN_3]] : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[I]], %[[SELECT]] : index
// CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[I]], %[[ADD]] : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[SELECT]], %[[C1]] : index
// CHECK-NEXT:     %[[C6:.+]] = arith.constant 6 : index
// CHECK-NEXT:     %[[MUL:.+]] = arith.muli %[[SUB]], %[[C6]] : index
// CHECK-NEXT:     %[[C14:.+]] = arith.constant 14 : index
// CHECK-NEXT:     %[[ADD:.+]] = arith.addi %[[MUL]], %[[C14]] : index
// CHECK-NEXT:     %[[IS_SGE:.+]] = arith.cmpi sge, %[[MUL]], %[[C0]] : index
// CHECK-NEXT:     %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:     %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C12]] : index
// CHECK-NEXT:     %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:     %[[IF:.+]] = scf.if %[[AND]] -> (i1) {
// CHECK-NEXT:       %{{.+}} = arith.constant dense<0xFF800000> : vector<4xf32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[C2]], %[[SUB]] : index
// CHECK-NEXT:       %[[MAX_2:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:       %[[MIN_2:.+]] = arith.minsi %[[MAX_2]], %[[C2]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[FOR:.+]]:3 = scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %{{.+}}, %[[ACC_2:.+]] = %[[FOR_2:.+]], %[[ACC_3:.+]] = %[[C0_2]]) -> (vector<4xf32>, vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[SUB]], %[[I]] : index
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[ADD]], %[[C6]] : index
// CHECK-NEXT:         %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[C4]] : index
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:         %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MUL]]], %[[C0_2]] {in_bounds = [true]} : tensor<12xf32>, vector<4xf32>
// CHECK-NEXT:         %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<12xf32>, vector<4xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[ACC_3]], %[[MUL]] : vector<4xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[ACC]], %[[READ]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC_2]], %[[READ_2]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[ACC_2]], %[[READ_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         scf.yield %[[SELECT_2]], %[[SELECT_3]], %[[ADD]] : vector<4xf32>, vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[FOR_2]], %[[FOR]]#0 [2, 3, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE]], %[[FOR]]#0 : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE]], %[[FOR]]#0 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[LOAD_2]][%[[C0]]] : tensor<1xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[SUB]], %[[C2]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[MIN]], %[[MAX]] : index
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[1, 1, 2, 2]> : vector<4xi32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.index_cast %[[MAX]] : index to i32
// CHECK-NEXT:       %[[C2_2:.+]] = arith.constant 2 : i32
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[C2_2]], %[[CAST]] : i32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[C2_2]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[SUB_3:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[BROADCAST_2:.+]] = vector.broadcast %[[SUB_2]] : i32 to vector<4xi32>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[BROADCAST_2]], %[[SUB_3]] : vector<4xi32>
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0> : vector<4xi32>
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[MAX]], %[[C0_2]] : vector<4xi32>
// CHECK-NEXT:       %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:       %[[BROADCAST_3:.+]] = vector.broadcast %[[ELEMENT]] : f32 to vector<4xf32>
// CHECK-NEXT:       %[[BROADCAST_4:.+]] = vector.broadcast %[[NEG_INF]] : f32 to vector<4xf32>
// CHECK-NEXT:       %[[SELECT_3:.+]] = arith.select %[[IS_SGT]], %[[BROADCAST_3]], %[[BROADCAST_4]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[SELECT_3]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_4:.+]] = arith.select %[[IS_OGT]], %[[SELECT_2]], %[[SELECT_3]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[SELECT_2]], %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_3:.+]] = arith.select %[[IS_UNE]], %[[SELECT_2]], %[[SELECT_4]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[SELECT]], %[[C7]] : index
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[SELECT_3]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[MUL]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<14xf32>>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[true, true, false, false]> : vector<4xi1>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[CST]], %[[FOR]]#1, %[[FOR_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[FOR]]#0, %[[SELECT_2]] [2, 3, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SHUFFLE]], %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SHUFFLE]], %[[SELECT_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<[2, 2, 1, 1]> : vector<4xi32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[MAX:.+]] = arith.maxsi %[[BROADCAST_2]], %[[SUB_2]] : vector<4xi32>
// CHECK-NEXT:       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[MAX]], %[[C0_2]] : vector<4xi32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_SGT]], %[[BROADCAST_3]], %[[BROADCAST_4]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_3]], %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_4:.+]] = arith.select %[[IS_OGT]], %[[SELECT_3]], %[[SELECT_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[SELECT_3]], %[[SELECT_3]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[SELECT_3]], %[[SELECT_4]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[C4]] : index
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<3xf32>
// CHECK-NEXT:       %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT_2]], %[[SELECT_2]] [0, 1, 2] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[SHUFFLE]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<3xf32>, tensor<3xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [3], strides = [1] : tensor<3xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<14xf32>>
// CHECK-NEXT:       %[[IS_UNE:.+]] = arith.cmpf une, %[[FOR]]#2, %[[FOR]]#2 : vector<4xf32>
// CHECK-NEXT:       %[[REDUCTION:.+]] = vector.reduction <or>, %[[IS_UNE]] : vector<4xi1> into i1
// CHECK-NEXT:       scf.yield %[[REDUCTION]] : i1
// CHECK-NEXT:     } else {
// CHECK-NEXT:       %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:       scf.yield %[[TRUE]] : i1
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.if %[[IF]] {
// CHECK-NEXT:       %[[C7:.+]] = arith.constant 7 : index
// CHECK-NEXT:       %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:       scf.for %[[I:.+]] = %[[C0]] to %[[C7]] step %[[C4]] {
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[I]], %[[C2]] : index
// CHECK-NEXT:         %{{.+}} = arith.constant dense<0xFF800000> : vector<4xf32>
// CHECK-NEXT:         %[[SUB_3:.+]] = arith.subi %[[C7]], %[[I]] : index
// CHECK-NEXT:         %[[SUB_4:.+]] = arith.subi %[[C0]], %[[SUB_2]] : index
// CHECK-NEXT:         %[[SUB_5:.+]] = arith.subi %[[C6]], %[[SUB_2]] : index
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB_4]], %[[C0]] : index
// CHECK-NEXT:         %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C8]] : index
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:         %[[MAX_2:.+]] = arith.maxsi %[[SUB_5]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C8]] : index
// CHECK-NEXT:         %[[CAST_2:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:         %[[BROADCAST_2:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[CST]], %[[BROADCAST_2]] : vector<4xi32>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_SLT]], %[[IS_SGE]] : vector<4xi1>
// CHECK-NEXT:         %[[SUB_4:.+]] = arith.subi %[[C0]], %[[SUB]] : index
// CHECK-NEXT:         %[[MAX_3:.+]] = arith.maxsi %[[SUB_4]], %[[C0]] : index
// CHECK-NEXT:         %[[SUB_4:.+]] = arith.subi %[[C2]], %[[SUB]] : index
// CHECK-NEXT:         %[[MAX_4:.+]] = arith.maxsi %[[SUB_4]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX_3]], %[[C2]] : index
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[MAX_4]], %[[C2]] : index
// CHECK-NEXT:         %[[FOR:.+]]:2 = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FOR_2:.+]], %[[ACC_2:.+]] = %[[FOR_2]]) -> (vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[SUB]], %[[I_2]] : index
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[ADD]], %[[C6]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL]], %[[SUB_2]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:           %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[C12]] : index
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:           %[[IF:.+]] = scf.if %[[AND_2]] -> (vector<4xf32>) {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<12xf32>, vector<4xf32>
// CHECK-NEXT:             scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:             %[[SUB_2:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:             %[[MAX_3:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX_3]], %[[C4]] : index
// CHECK-NEXT:             %[[SUB_2:.+]] = arith.subi %[[C12]], %[[ADD]] : index
// CHECK-NEXT:             %[[MAX_3:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[MAX_3]], %[[C4]] : index
// CHECK-NEXT:             %[[FOR_3:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:               %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[I_2]] : index
// CHECK-NEXT:               %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_3]]] : tensor<12xf32>
// CHECK-NEXT:               %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC_3]] [%[[I_2]]] : f32 into vector<4xf32>
// CHECK-NEXT:               scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             scf.yield %[[FOR_3]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD_2]], %[[C0]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:           %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C12]] : index
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:           %[[IF_2:.+]] = scf.if %[[AND_2]] -> (vector<4xf32>) {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<12xf32>, vector<4xf32>
// CHECK-NEXT:             scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:             %[[SUB_2:.+]] = arith.subi %[[C0]], %[[ADD_2]] : index
// CHECK-NEXT:             %[[MAX_3:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX_3]], %[[C4]] : index
// CHECK-NEXT:             %[[SUB_2:.+]] = arith.subi %[[C12]], %[[ADD_2]] : index
// CHECK-NEXT:             %[[MAX_3:.+]] = arith.maxsi %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[MAX_3]], %[[C4]] : index
// CHECK-NEXT:             %[[FOR_3:.+]] = scf.for %[[I_2:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC_3:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:               %[[ADD:.+]] = arith.addi %[[ADD_2]], %[[I_2]] : index
// CHECK-NEXT:               %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD]]] : tensor<12xf32>
// CHECK-NEXT:               %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC_3]] [%[[I_2]]] : f32 into vector<4xf32>
// CHECK-NEXT:               scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             scf.yield %[[FOR_3]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC]], %[[IF]] : vector<4xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[ACC]], %[[IF]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC]], %[[ACC]] : vector<4xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_UNE]], %[[ACC]], %[[SELECT_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ACC_2]], %[[IF_2]] : vector<4xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[ACC_2]], %[[IF_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           %[[IS_UNE:.+]] = arith.cmpf une, %[[ACC_2]], %[[ACC_2]] : vector<4xf32>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[IS_UNE]], %[[ACC_2]], %[[SELECT_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:           scf.yield %[[SELECT_3]], %[[SELECT_4]] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[AND]], %[[FOR]]#0, %[[FOR_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<[4, 5, 6, 7]> : vector<4xi32>
// CHECK-NEXT:         %[[IS_SLT:.+]] = arith.cmpi slt, %[[CST_2]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_SLT]], %[[FOR]]#1, %[[FOR_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[SHUFFLE:.+]] = vector.shuffle %[[SELECT_2]], %[[SELECT_3]] [2, 3, 4, 5] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[SHUFFLE]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SELECT_2]], %[[SHUFFLE]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[IS_UNE:.+]] = arith.cmpf une, %[[SELECT_2]], %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT_4:.+]] = arith.select %[[IS_UNE]], %[[SELECT_2]], %[[SELECT_3]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[ELEMENT:.+]] = tensor.extract %[[LOAD_2]][%[[C0]]] : tensor<1xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[SUB]], %[[C2]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C2]] : index
// CHECK-NEXT:         %[[MAX_3:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[MIN]], %[[MAX_3]] : index
// CHECK-NEXT:         %[[MAX_3:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C7]] : index
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[MAX_2]], %[[C7]] : index
// CHECK-NEXT:         %[[CAST_2:.+]] = arith.index_cast %[[MIN]] : index to i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0> : vector<4xi32>
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0_2]] : vector<4xi32>
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1> : vector<4xi32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MAX]], %[[C1]] : vector<4xi32>
// CHECK-NEXT:         %[[C2:.+]] = arith.constant dense<2> : vector<4xi32>
// CHECK-NEXT:         %[[DIV:.+]] = arith.divui %[[ADD]], %[[C2]] : vector<4xi32>
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[CAST_2]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[BROADCAST]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0_2]] : vector<4xi32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MAX]], %[[C1]] : vector<4xi32>
// CHECK-NEXT:         %[[DIV_2:.+]] = arith.divui %[[ADD]], %[[C2]] : vector<4xi32>
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[DIV]], %[[C2]] : vector<4xi32>
// CHECK-NEXT:         %[[MIN_2:.+]] = arith.minsi %[[DIV_2]], %[[C2]] : vector<4xi32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[MIN_2]], %[[MIN]] : vector<4xi32>
// CHECK-NEXT:         %[[CAST:.+]] = arith.index_cast %[[MAX_3]] : index to i32
// CHECK-NEXT:         %[[C2:.+]] = arith.constant 2 : i32
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subi %[[C2]], %[[CAST]] : i32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[C2]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[SUB_4:.+]] = arith.subi %[[BROADCAST]], %[[SUB]] : vector<4xi32>
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[SUB_2]] : i32 to vector<4xi32>
// CHECK-NEXT:         %[[MAX:.+]] = arith.maxsi %[[BROADCAST]], %[[SUB_4]] : vector<4xi32>
// CHECK-NEXT:         %[[IS_SGT:.+]] = arith.cmpi sgt, %[[MAX]], %[[C0_2]] : vector<4xi32>
// CHECK-NEXT:         %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:         %[[BROADCAST:.+]] = vector.broadcast %[[ELEMENT]] : f32 to vector<4xf32>
// CHECK-NEXT:         %[[BROADCAST_2:.+]] = vector.broadcast %[[NEG_INF]] : f32 to vector<4xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_SGT]], %[[BROADCAST]], %[[BROADCAST_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_4]], %[[SELECT_2]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SELECT_4]], %[[SELECT_2]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[IS_UNE:.+]] = arith.cmpf une, %[[SELECT_4]], %[[SELECT_4]] : vector<4xf32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_UNE]], %[[SELECT_4]], %[[SELECT_3]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[SELECT]], %[[C7]] : index
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL]], %[[I]] : index
// CHECK-NEXT:         %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB_3]], %[[C4]] : index
// CHECK-NEXT:         scf.if %[[IS_SGE]] {
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[SELECT_2]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<14xf32>>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB_3]], %[[C0]] : index
// CHECK-NEXT:           scf.if %[[IS_SGT]] {
// CHECK-NEXT:             %[[EMPTY:.+]] = tensor.empty(%[[SUB_3]]) : tensor<?xf32>
// CHECK-NEXT:             %[[WRITE:.+]] = vector.transfer_write %[[SELECT_2]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:             iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [%[[SUB_3]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<14xf32>>
// CHECK-NEXT:           } else {
// CHECK-NEXT:           }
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
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2, 3]] output_shape [1, 1, 2, 7] : tensor<14xf32> into tensor<1x1x2x7xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @uneven_margin(%x: !torch.vtensor<[1,1,2,6],f32>, %fill: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,1,2,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %pads = torch.vtensor.literal(dense<[0, 0, 1, 2, 0, 0, 0, 1]> : tensor<8xsi64>) : !torch.vtensor<[8],si64>
  %a = torch.operator "onnx.Pad"(%x, %pads, %fill)
      : (!torch.vtensor<[1,1,2,6],f32>, !torch.vtensor<[8],si64>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,1,3,9],f32>
  %y = torch.operator "onnx.MaxPool"(%a) {torch.onnx.kernel_shape = [2 : si64, 2 : si64], torch.onnx.dilations = [1 : si64, 2 : si64]}
      : (!torch.vtensor<[1,1,3,9],f32>) -> !torch.vtensor<[1,1,2,7],f32>
  return %y : !torch.vtensor<[1,1,2,7],f32>
}

// 300 windows take several strips. The gain has one element for each channel.
// CHECK-LABEL: @long_row(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[GAIN:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[GAIN_T:.+]] = torch_c.to_builtin_tensor %[[GAIN]]
// CHECK-NEXT: %[[COLLAPSE:.+]] = tensor.collapse_shape %[[X_T]] {{\[\[}}0, 1, 2]] : tensor<1x2x600xf32> into tensor<1200xf32>
// CHECK-NEXT: %[[COLLAPSE_2:.+]] = tensor.collapse_shape %[[GAIN_T]] {{\[\[}}0, 1]] : tensor<2x1xf32> into tensor<2xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[COLLAPSE]], %[[COLLAPSE_2]]) : (tensor<1200xf32>, tensor<2xf32>) -> tensor<600xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1200xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<2xf32>>, %[[ARG_3:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<600xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [1200], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1200xf32>> -> tensor<1200xf32>
// CHECK-NEXT:   %[[LOAD_2:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG_2]], offsets = [0], sizes = [2], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<2xf32>> -> tensor<2xf32>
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
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[DIV_2]], %[[C0]] : index
// CHECK-NEXT:   %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C2]] : index
// CHECK-NEXT:   scf.for %[[I:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] {
// CHECK-NEXT:     scf.for %[[I_2:.+]] = %[[C0]] to %[[C2]] step %[[C1]] {
// CHECK-NEXT:       %[[C16:.+]] = arith.constant 16 : index
// CHECK-NEXT:       %[[MUL:.+]] = arith.muli %[[I_2]], %[[C16]] : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[MUL]], %[[C16]] : index
// CHECK-NEXT:       %[[C19:.+]] = arith.constant 19 : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C19]] : index
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[C16]] : index
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.muli %[[MUL_2]], %[[C2]] : index
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[MIN]], %[[C1]] : index
// CHECK-NEXT:       %[[MUL_4:.+]] = arith.muli %[[SUB]], %[[C16]] : index
// CHECK-NEXT:       %[[MUL_5:.+]] = arith.muli %[[MUL_4]], %[[C2]] : index
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[MUL_5]], %[[MUL_3]] : index
// CHECK-NEXT:       %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[SUB]], %[[C32]] : index
// CHECK-NEXT:       %[[C600:.+]] = arith.constant 600 : index
// CHECK-NEXT:       %[[MUL_5:.+]] = arith.muli %[[I]], %[[C600]] : index
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[MUL_5]], %[[MUL_3]] : index
// CHECK-NEXT:       %[[ADD_3:.+]] = arith.addi %[[ADD_2]], %[[ADD]] : index
// CHECK-NEXT:       %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD_2]], %[[C0]] : index
// CHECK-NEXT:       %[[C1200:.+]] = arith.constant 1200 : index
// CHECK-NEXT:       %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_3]], %[[C1200]] : index
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[AND]] -> (i1) {
// CHECK-NEXT:         %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT:         %[[FOR:.+]] = scf.for %[[I_2:.+]] = %[[MUL]] to %[[MIN]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[FALSE]]) -> (i1) {
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[I_2]], %[[C16]] : index
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.muli %[[MUL]], %[[C2]] : index
// CHECK-NEXT:           %[[C300:.+]] = arith.constant 300 : index
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[C300]], %[[MUL]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_5]], %[[MUL_3]] : index
// CHECK-NEXT:           %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:           %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[C8]] : index
// CHECK-NEXT:           %[[C12:.+]] = arith.constant 12 : index
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addi %[[ADD]], %[[C12]] : index
// CHECK-NEXT:           %[[ADD_5:.+]] = arith.addi %[[ADD]], %[[C16]] : index
// CHECK-NEXT:           %[[C20:.+]] = arith.constant 20 : index
// CHECK-NEXT:           %[[ADD_6:.+]] = arith.addi %[[ADD]], %[[C20]] : index
// CHECK-NEXT:           %[[C24:.+]] = arith.constant 24 : index
// CHECK-NEXT:           %[[ADD_7:.+]] = arith.addi %[[ADD]], %[[C24]] : index
// CHECK-NEXT:           %[[C28:.+]] = arith.constant 28 : index
// CHECK-NEXT:           %[[ADD_8:.+]] = arith.addi %[[ADD]], %[[C28]] : index
// CHECK-NEXT:           %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:           %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<1200xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_2:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<1200xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_3:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_3]]], %[[C0_2]] {in_bounds = [true]} : tensor<1200xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_4:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_4]]], %[[C0_2]] {in_bounds = [true]} : tensor<1200xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_5:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_5]]], %[[C0_2]] {in_bounds = [true]} : tensor<1200xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_6:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_6]]], %[[C0_2]] {in_bounds = [true]} : tensor<1200xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_7:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_7]]], %[[C0_2]] {in_bounds = [true]} : tensor<1200xf32>, vector<4xf32>
// CHECK-NEXT:           %[[READ_8:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_8]]], %[[C0_2]] {in_bounds = [true]} : tensor<1200xf32>, vector<4xf32>
// CHECK-NEXT:           %[[ELEMENT:.+]] = tensor.extract %[[LOAD_2]][%[[I]]] : tensor<2xf32>
// CHECK-NEXT:           %[[BROADCAST:.+]] = vector.broadcast %[[ELEMENT]] : f32 to vector<4xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[READ]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_6:.+]] = arith.mulf %[[READ_2]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_7:.+]] = arith.mulf %[[READ_3]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_8:.+]] = arith.mulf %[[READ_4]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_9:.+]] = arith.mulf %[[READ_5]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_10:.+]] = arith.mulf %[[READ_6]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_11:.+]] = arith.mulf %[[READ_7]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_12:.+]] = arith.mulf %[[READ_8]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:           %[[SHUFFLE:.+]] = vector.shuffle %[[MUL_3]], %[[MUL_6]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[SHUFFLE_2:.+]] = vector.shuffle %[[MUL_3]], %[[MUL_6]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:           %[[C2_2:.+]] = arith.constant dense<2.000000e+00> : vector<4xf32>
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[ADD]], %[[C2_2]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.muli %[[I]], %[[C300]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[MUL]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB]], %[[C4]] : index
// CHECK-NEXT:           scf.if %[[IS_SGE]] {
// CHECK-NEXT:             %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:             %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:             iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<600xf32>>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             scf.if %[[IS_SGT]] {
// CHECK-NEXT:               %[[EMPTY:.+]] = tensor.empty(%[[SUB]]) : tensor<?xf32>
// CHECK-NEXT:               %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:               iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [%[[SUB]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<600xf32>>
// CHECK-NEXT:             } else {
// CHECK-NEXT:             }
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[SHUFFLE:.+]] = vector.shuffle %[[MUL_7]], %[[MUL_8]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[SHUFFLE_2:.+]] = vector.shuffle %[[MUL_7]], %[[MUL_8]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C4]] : index
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C4]] : index
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[ADD]], %[[C2_2]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[ADD_2]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB_2]], %[[C4]] : index
// CHECK-NEXT:           scf.if %[[IS_SGE]] {
// CHECK-NEXT:             %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:             %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:             iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<600xf32>>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:             scf.if %[[IS_SGT]] {
// CHECK-NEXT:               %[[EMPTY:.+]] = tensor.empty(%[[SUB_2]]) : tensor<?xf32>
// CHECK-NEXT:               %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:               iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [%[[SUB_2]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<600xf32>>
// CHECK-NEXT:             } else {
// CHECK-NEXT:             }
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[SHUFFLE:.+]] = vector.shuffle %[[MUL_9]], %[[MUL_10]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[SHUFFLE_2:.+]] = vector.shuffle %[[MUL_9]], %[[MUL_10]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C8]] : index
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C8]] : index
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[ADD]], %[[C2_2]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[ADD_2]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB_2]], %[[C4]] : index
// CHECK-NEXT:           scf.if %[[IS_SGE]] {
// CHECK-NEXT:             %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:             %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:             iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<600xf32>>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:             scf.if %[[IS_SGT]] {
// CHECK-NEXT:               %[[EMPTY:.+]] = tensor.empty(%[[SUB_2]]) : tensor<?xf32>
// CHECK-NEXT:               %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:               iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [%[[SUB_2]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<600xf32>>
// CHECK-NEXT:             } else {
// CHECK-NEXT:             }
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[SHUFFLE:.+]] = vector.shuffle %[[MUL_11]], %[[MUL_12]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[SHUFFLE_2:.+]] = vector.shuffle %[[MUL_11]], %[[MUL_12]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[MUL]], %[[C12]] : index
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C12]] : index
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[ADD]], %[[C2_2]] : vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_3]], %[[ADD_2]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[SUB_2]], %[[C4]] : index
// CHECK-NEXT:           scf.if %[[IS_SGE]] {
// CHECK-NEXT:             %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:             %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:             iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<600xf32>>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[IS_SGT:.+]] = arith.cmpi sgt, %[[SUB_2]], %[[C0]] : index
// CHECK-NEXT:             scf.if %[[IS_SGT]] {
// CHECK-NEXT:               %[[EMPTY:.+]] = tensor.empty(%[[SUB_2]]) : tensor<?xf32>
// CHECK-NEXT:               %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:               iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [%[[SUB_2]]], strides = [1] : tensor<?xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<600xf32>>
// CHECK-NEXT:             } else {
// CHECK-NEXT:             }
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[ACC]], %[[FALSE]] : i1
// CHECK-NEXT:           scf.yield %[[OR]] : i1
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[FOR]] : i1
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:         scf.yield %[[TRUE]] : i1
// CHECK-NEXT:       }
// CHECK-NEXT:       scf.if %[[IF]] {
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[MUL_4]], %[[C16]] : index
// CHECK-NEXT:         %[[C300:.+]] = arith.constant 300 : index
// CHECK-NEXT:         %[[MIN:.+]] = arith.minsi %[[ADD]], %[[C300]] : index
// CHECK-NEXT:         %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:         scf.for %[[I_2:.+]] = %[[MUL_2]] to %[[MIN]] step %[[C4]] {
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[I_2]], %[[C2]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL_5]], %[[MUL]] : index
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[C4]] : index
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD]], %[[C0]] : index
// CHECK-NEXT:           %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD_2]], %[[C1200]] : index
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:           %[[IF:.+]] = scf.if %[[AND]] -> (vector<4xf32>) {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD]]], %[[C0_2]] {in_bounds = [true]} : tensor<1200xf32>, vector<4xf32>
// CHECK-NEXT:             scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[C1200]], %[[ADD]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:             %[[FOR:.+]] = scf.for %[[I_3:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:               %[[ADD_3:.+]] = arith.addi %[[ADD]], %[[I_3]] : index
// CHECK-NEXT:               %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD_3]]] : tensor<1200xf32>
// CHECK-NEXT:               %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_3]]] : f32 into vector<4xf32>
// CHECK-NEXT:               scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             scf.yield %[[FOR]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[ADD_2]], %[[C0]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:           %[[IS_SLE:.+]] = arith.cmpi sle, %[[ADD]], %[[C1200]] : index
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[IS_SGE]], %[[IS_SLE]] : i1
// CHECK-NEXT:           %[[IF_2:.+]] = scf.if %[[AND]] -> (vector<4xf32>) {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:             %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[ADD_2]]], %[[C0_2]] {in_bounds = [true]} : tensor<1200xf32>, vector<4xf32>
// CHECK-NEXT:             scf.yield %[[READ]] : vector<4xf32>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[C0]], %[[ADD_2]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:             %[[SUB:.+]] = arith.subi %[[C1200]], %[[ADD_2]] : index
// CHECK-NEXT:             %[[MAX:.+]] = arith.maxsi %[[SUB]], %[[C0]] : index
// CHECK-NEXT:             %[[MIN_2:.+]] = arith.minsi %[[MAX]], %[[C4]] : index
// CHECK-NEXT:             %[[FOR:.+]] = scf.for %[[I_3:.+]] = %[[MIN]] to %[[MIN_2]] step %[[C1]] iter_args(%[[ACC:.+]] = %[[C0_2]]) -> (vector<4xf32>) {
// CHECK-NEXT:               %[[ADD:.+]] = arith.addi %[[ADD_2]], %[[I_3]] : index
// CHECK-NEXT:               %[[ELEMENT:.+]] = tensor.extract %[[LOAD]][%[[ADD]]] : tensor<1200xf32>
// CHECK-NEXT:               %[[INSERT:.+]] = vector.insert %[[ELEMENT]], %[[ACC]] [%[[I_3]]] : f32 into vector<4xf32>
// CHECK-NEXT:               scf.yield %[[INSERT]] : vector<4xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             scf.yield %[[FOR]] : vector<4xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           %[[ELEMENT:.+]] = tensor.extract %[[LOAD_2]][%[[I]]] : tensor<2xf32>
// CHECK-NEXT:           %[[BROADCAST:.+]] = vector.broadcast %[[ELEMENT]] : f32 to vector<4xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[IF]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.mulf %[[IF_2]], %[[BROADCAST]] : vector<4xf32>
// CHECK-NEXT:           %[[SHUFFLE:.+]] = vector.shuffle %[[MUL]], %[[MUL_2]] [0, 2, 4, 6] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[SHUFFLE_2:.+]] = vector.shuffle %[[MUL]], %[[MUL_2]] [1, 3, 5, 7] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[SHUFFLE]], %[[SHUFFLE_2]] : vector<4xf32>
// CHECK-NEXT:           %[[C2:.+]] = arith.constant dense<2.000000e+00> : vector<4xf32>
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[ADD]], %[[C2]] : vector<4xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[I]], %[[C300]] : index
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL]], %[[I_2]] : index
// CHECK-NEXT:           %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:           %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:           iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[ADD]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<600xf32>>
// CHECK-NEXT:         }
// CHECK-NEXT:       } else {
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[WORKGROUPS]] {{\[\[}}0, 1, 2]] output_shape [1, 2, 300] : tensor<600xf32> into tensor<1x2x300xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[EXPAND]]
// CHECK-NEXT: return %[[RESULT]]
func.func @long_row(%x: !torch.vtensor<[1,2,600],f32>, %gain: !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[1,2,300],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Mul"(%x, %gain)
      : (!torch.vtensor<[1,2,600],f32>, !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[1,2,600],f32>
  %y = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,600],f32>) -> !torch.vtensor<[1,2,300],f32>
  return %y : !torch.vtensor<[1,2,300],f32>
}

// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// Exp and its family, which a kernel computes with no library call.

// The power of two is two factors, so that results overflow and underflow where they should.
// CHECK-LABEL: @exp(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[X_T]]) : (tensor<32xf32>) -> tensor<32xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>) {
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
// CHECK-NEXT:     %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C32]], %[[MUL]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C2048]] : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[SUB_2]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MUL]] to %[[ADD_2]] step %[[C4]] {
// CHECK-NEXT:       %{{.+}} = arith.addi %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MIN]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<-104.041389> : vector<4xf32>
// CHECK-NEXT:       %[[IS_OLT:.+]] = arith.cmpf olt, %[[MUL]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[CST]], %[[MUL]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<8.900010e+01> : vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1.44269502> : vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[SELECT_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0x4B40007F> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[ADD]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.693145751> : vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[SUB]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subf %[[SELECT_2]], %[[MUL]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1.42860677E-6> : vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[SUB]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[SUB_2]], %[[MUL]] : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[SUB]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.00139336439> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[CST]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.00836317521> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.0416664667> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.166665763> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<5.000000e-01> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[C127:.+]] = arith.constant dense<127> : vector<4xi32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[BITCAST]], %[[C127]] : vector<4xi32>
// CHECK-NEXT:       %[[C22:.+]] = arith.constant dense<22> : vector<4xi32>
// CHECK-NEXT:       %[[SHL:.+]] = arith.shli %[[ADD_2]], %[[C22]] : vector<4xi32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<2139095040> : vector<4xi32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[SHL]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<4194304> : vector<4xi32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[SHL]], %[[CST_2]] : vector<4xi32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[ADD_2]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST_2:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[C1]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[ADD_2]], %[[BITCAST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[BITCAST_2]] : vector<4xf32>
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[MUL_2]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MIN]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[WORKGROUPS]]
// CHECK-NEXT: return %[[RESULT]]
func.func @exp(%x: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  %y = torch.operator "onnx.Exp"(%a)
      : (!torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// One factor does, since 1 is added to it.
// CHECK-LABEL: @sigmoid(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[X_T]]) : (tensor<32xf32>) -> tensor<32xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>) {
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
// CHECK-NEXT:     %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C32]], %[[MUL]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C2048]] : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[SUB_2]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MUL]] to %[[ADD_2]] step %[[C4]] {
// CHECK-NEXT:       %{{.+}} = arith.addi %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MIN]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:       %[[NEG:.+]] = arith.negf %[[MUL]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<-86.9899673> : vector<4xf32>
// CHECK-NEXT:       %[[IS_OLT:.+]] = arith.cmpf olt, %[[NEG]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[CST]], %[[NEG]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<88.7020416> : vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[SELECT]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1.44269502> : vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[SELECT_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0x4B40007F> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[ADD]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.693145751> : vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[SUB]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subf %[[SELECT_2]], %[[MUL]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1.42860677E-6> : vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[SUB]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[SUB_2]], %[[MUL]] : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[SUB]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.00139336439> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[CST]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.00836317521> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.0416664667> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.166665763> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<5.000000e-01> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[C23:.+]] = arith.constant dense<23> : vector<4xi32>
// CHECK-NEXT:       %[[SHL:.+]] = arith.shli %[[BITCAST]], %[[C23]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[SHL]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[C1]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[BITCAST]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : vector<4xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[C1]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[DIV]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MIN]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[WORKGROUPS]]
// CHECK-NEXT: return %[[RESULT]]
func.func @sigmoid(%x: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  %y = torch.operator "onnx.Sigmoid"(%a)
      : (!torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// From exp(2 |x|) - 1, which is accurate near 0, and the sign of x.
// CHECK-LABEL: @tanh(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[X_T]]) : (tensor<32xf32>) -> tensor<32xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>) {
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
// CHECK-NEXT:     %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C32]], %[[MUL]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C2048]] : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[SUB_2]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MUL]] to %[[ADD_2]] step %[[C4]] {
// CHECK-NEXT:       %{{.+}} = arith.addi %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MIN]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:       %[[ABSF:.+]] = math.absf %[[MUL]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1.000000e+01> : vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ABSF]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[ABSF]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[C2:.+]] = arith.constant dense<2.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[SELECT]], %[[C2]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1.44269502> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0x4B40007F> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[ADD]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.693145751> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[SUB]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subf %[[MUL_2]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1.42860677E-6> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[SUB]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[SUB_2]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[SUB]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.00139336439> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[CST]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.00836317521> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.0416664667> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.166665763> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<5.000000e-01> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[MUL_2]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[C23:.+]] = arith.constant dense<23> : vector<4xi32>
// CHECK-NEXT:       %[[SHL:.+]] = arith.shli %[[BITCAST]], %[[C23]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[SHL]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[BITCAST]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[BITCAST]], %[[C1]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[C2]] : vector<4xf32>
// CHECK-NEXT:       %[[DIV:.+]] = arith.divf %[[ADD]], %[[ADD_2]] : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[DIV]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[BITCAST_2:.+]] = arith.bitcast %[[MUL]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<-2147483648> : vector<4xi32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[BITCAST_2]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[BITCAST]], %[[AND]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[OR]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[BITCAST]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MIN]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[WORKGROUPS]]
// CHECK-NEXT: return %[[RESULT]]
func.func @tanh(%x: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  %y = torch.operator "onnx.Tanh"(%a)
      : (!torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// 1 - exp(a polynomial in |x|), and the sign of x.
// CHECK-LABEL: @erf(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[X_T]]) : (tensor<32xf32>) -> tensor<32xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>) {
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
// CHECK-NEXT:     %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C32]], %[[MUL]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C2048]] : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[SUB_2]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MUL]] to %[[ADD_2]] step %[[C4]] {
// CHECK-NEXT:       %{{.+}} = arith.addi %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MIN]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf32>, vector<4xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<4xf32>
// CHECK-NEXT:       %[[ABSF:.+]] = math.absf %[[MUL]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<3.950000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ABSF]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[ABSF]] : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<-4.07079824E-5> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[CST]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<3.81001068E-4> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<-0.00125174783> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<-2.05714343E-4> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.0193217155> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<-0.102814414> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<-0.636616468> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SELECT]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<-1.12837923> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[SELECT]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1.44269502> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[MUL_2]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0x4B40007F> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[ADD]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.693145751> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[SUB]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subf %[[MUL_2]], %[[MUL_3]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1.42860677E-6> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[SUB]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[SUB_2]], %[[MUL_2]] : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[SUB]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.00139336439> : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[CST]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.00836317521> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.0416664667> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.166665763> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<5.000000e-01> : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<4xf32>
// CHECK-NEXT:       %[[MUL_3:.+]] = arith.mulf %[[MUL_2]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[C23:.+]] = arith.constant dense<23> : vector<4xi32>
// CHECK-NEXT:       %[[SHL:.+]] = arith.shli %[[BITCAST]], %[[C23]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[SHL]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[BITCAST]], %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<4xf32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[BITCAST]], %[[C1]] : vector<4xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[SUB]] : vector<4xf32>
// CHECK-NEXT:       %[[ABSF:.+]] = math.absf %[[ADD]] : vector<4xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[BITCAST_2:.+]] = arith.bitcast %[[MUL]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xf32> to vector<4xi32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<-2147483648> : vector<4xi32>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[BITCAST_2]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:       %[[OR:.+]] = arith.ori %[[BITCAST]], %[[AND]] : vector<4xi32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[OR]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<4xi32> to vector<4xf32>
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[BITCAST]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MIN]]], sizes = [4], strides = [1] : tensor<4xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[WORKGROUPS]]
// CHECK-NEXT: return %[[RESULT]]
func.func @erf(%x: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  %y = torch.operator "onnx.Erf"(%a)
      : (!torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// A longer series, and a wider range.
// CHECK-LABEL: @exp_of_float64(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[X_T]]) : (tensor<32xf64>) -> tensor<32xf64> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xf64>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf64>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [32], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xf64>> -> tensor<32xf64>
// CHECK-NEXT:   %[[COUNT:.+]] = flow.dispatch.workgroup.count[0] : index
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[COUNT]], %[[C1]] : index
// CHECK-NEXT:   %[[ID:.+]] = flow.dispatch.workgroup.id[0] : index
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[ID]] : index
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SUB_2]] : index to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f64
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : f64 to i64
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : i64
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrui %[[BITCAST]], %[[C63]] : i64
// CHECK-NEXT:   %[[CAST:.+]] = arith.index_cast %[[SHR]] : i64 to index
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
// CHECK-NEXT:     %[[C32:.+]] = arith.constant 32 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[C32]], %[[MUL]] : index
// CHECK-NEXT:     %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[C2048]] : index
// CHECK-NEXT:     %[[MUL_2:.+]] = arith.muli %[[MIN]], %[[SUB_2]] : index
// CHECK-NEXT:     %[[ADD_2:.+]] = arith.addi %[[ADD]], %[[MUL_2]] : index
// CHECK-NEXT:     %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[C4]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MUL]] to %[[ADD_2]] step %[[C4]] {
// CHECK-NEXT:       %{{.+}} = arith.addi %[[I]], %[[C4]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f64
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MIN]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf64>, vector<4xf64>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<-745.20253381999714> : vector<4xf64>
// CHECK-NEXT:       %[[IS_OLT:.+]] = arith.cmpf olt, %[[MUL]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[CST]], %[[MUL]] : vector<4xi1>, vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<710.059971765608> : vector<4xf64>
// CHECK-NEXT:       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[SELECT]] : vector<4xi1>, vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1.4426950408889634> : vector<4xf64>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[SELECT_2]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0x43380000000003FF> : vector<4xf64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[ADD]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.69314718060195446> : vector<4xf64>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[SUB]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[SUB_2:.+]] = arith.subf %[[SELECT_2]], %[[MUL]] : vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<-4.2009150726810846E-11> : vector<4xf64>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[SUB]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subf %[[SUB_2]], %[[MUL]] : vector<4xf64>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : vector<4xf64> to vector<4xi64>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[SUB]], %[[SUB]] : vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<2.5105207029991692E-8> : vector<4xf64>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[CST]], %[[SUB]] : vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<2.762007691609021E-7> : vector<4xf64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<2.7557255423942276E-6> : vector<4xf64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<2.4801521319879713E-5> : vector<4xf64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1.9841269874802133E-4> : vector<4xf64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.0013888888917198588> : vector<4xf64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.008333333333326141> : vector<4xf64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.04166666666662415> : vector<4xf64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.16666666666666671> : vector<4xf64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[SUB]] : vector<4xf64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<0.50000000000000011> : vector<4xf64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : vector<4xf64>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[ADD]] : vector<4xf64>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[SUB]] : vector<4xf64>
// CHECK-NEXT:       %[[C1023:.+]] = arith.constant dense<1023> : vector<4xi64>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[BITCAST]], %[[C1023]] : vector<4xi64>
// CHECK-NEXT:       %[[C51:.+]] = arith.constant dense<51> : vector<4xi64>
// CHECK-NEXT:       %[[SHL:.+]] = arith.shli %[[ADD_2]], %[[C51]] : vector<4xi64>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<9218868437227405312> : vector<4xi64>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[SHL]], %[[CST]] : vector<4xi64>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : vector<4xi64> to vector<4xf64>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<2251799813685248> : vector<4xi64>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addi %[[SHL]], %[[CST_2]] : vector<4xi64>
// CHECK-NEXT:       %[[AND:.+]] = arith.andi %[[ADD_2]], %[[CST]] : vector<4xi64>
// CHECK-NEXT:       %[[BITCAST_2:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : vector<4xi64> to vector<4xf64>
// CHECK-NEXT:       %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<4xf64>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[C1]] : vector<4xf64>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[ADD_2]], %[[BITCAST]] : vector<4xf64>
// CHECK-NEXT:       %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[BITCAST_2]] : vector<4xf64>
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<4xf64>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[MUL_2]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<4xf64>, tensor<4xf64>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MIN]]], sizes = [4], strides = [1] : tensor<4xf64> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf64>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[WORKGROUPS]]
// CHECK-NEXT: return %[[RESULT]]
func.func @exp_of_float64(%x: !torch.vtensor<[32],f64>) -> !torch.vtensor<[32],f64>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f64>) : !torch.vtensor<[],f64>
  %a = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[32],f64>, !torch.vtensor<[],f64>) -> !torch.vtensor<[32],f64>
  %y = torch.operator "onnx.Exp"(%a)
      : (!torch.vtensor<[32],f64>) -> !torch.vtensor<[32],f64>
  return %y : !torch.vtensor<[32],f64>
}

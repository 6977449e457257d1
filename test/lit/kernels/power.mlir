// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=256 | iree-opt --cse | FileCheck %s

// With a fused multiply-add, ordinary vectors get a short formula, and others the exact one.
// CHECK-LABEL: @general(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[X_T]], %[[E_T]]) : (tensor<32xf32>, tensor<32xf32>) -> tensor<32xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xf32>>, %[[ARG_3:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [32], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xf32>> -> tensor<32xf32>
// CHECK-NEXT:   %[[LOAD_2:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG_2]], offsets = [0], sizes = [32], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xf32>> -> tensor<32xf32>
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
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[C32]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MUL]] to %[[ADD_2]] step %[[C32]] {
// CHECK-NEXT:       %{{.+}} = arith.addi %[[I]], %[[C32]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MIN]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf32>, vector<32xf32>
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD_2]][%[[MIN]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf32>, vector<32xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[READ]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<1060439283> : vector<32xi32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[CST]] : vector<32xi32>
// CHECK-NEXT:       %[[C23:.+]] = arith.constant dense<23> : vector<32xi32>
// CHECK-NEXT:       %[[SHR:.+]] = arith.shrsi %[[SUB]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:       %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:       %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:       %[[CAST:.+]] = arith.sitofp %[[SHR]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:       %[[ABSF:.+]] = math.absf %[[CAST]] : vector<32xf32>
// CHECK-NEXT:       %[[C4:.+]] = arith.constant dense<4.000000e+00> : vector<32xf32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addf %[[ABSF]], %[[C4]] : vector<32xf32>
// CHECK-NEXT:       %[[ABSF:.+]] = math.absf %[[READ_2]] : vector<32xf32>
// CHECK-NEXT:       %[[MUL:.+]] = arith.mulf %[[ABSF]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:       %[[ADD_2:.+]] = arith.addf %[[MUL]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<1.260000e+02> : vector<32xf32>
// CHECK-NEXT:       %[[IS_OLE:.+]] = arith.cmpf ole, %[[ADD_2]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<true> : vector<32xi1>
// CHECK-NEXT:       %[[XOR:.+]] = arith.xori %[[IS_OLE]], %[[CST_2]] : vector<32xi1>
// CHECK-NEXT:       %[[REDUCTION:.+]] = vector.reduction <or>, %[[XOR]] : vector<32xi1> into i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[REDUCTION]] -> (vector<32xf32>) {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0> : vector<32xi32>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST]], %[[C0_2]] : vector<32xi32>
// CHECK-NEXT:         %[[C0_3:.+]] = arith.constant dense<0.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[READ_2]], %[[C0_3]] : vector<32xf32>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_OGT]] : vector<32xi1>
// CHECK-NEXT:         %[[BITCAST_2:.+]] = arith.bitcast %[[SUB]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subf %[[BITCAST_2]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[BITCAST_2]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[DIV:.+]] = arith.divf %[[C1]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[SUB_2]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:         %[[NEG:.+]] = arith.negf %[[MUL]] : vector<32xf32>
// CHECK-NEXT:         %[[MINUS_2:.+]] = arith.constant dense<-2.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[MUL]], %[[MINUS_2]], %[[SUB_2]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA_2:.+]] = math.fma %[[NEG]], %[[SUB_2]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[FMA_2]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_3:.+]] = arith.constant dense<2.885390e+00> : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[MUL]], %[[CST_3]], %[[CAST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[MUL]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subf %[[CAST]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA_2:.+]] = math.fma %[[MUL]], %[[CST_3]], %[[SUB_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_4:.+]] = arith.constant dense<3.85192607E-8> : vector<32xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[MUL]], %[[CST_4]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[FMA_2]], %[[MUL_4]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[MUL_2]], %[[CST_3]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[MUL_4]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_4:.+]] = arith.constant dense<0.427677751> : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[CST_4]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_4:.+]] = arith.constant dense<0.576894939> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_4]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_4:.+]] = arith.constant dense<0.961796998> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_4]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[MUL_2]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[ADD_2]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[FMA]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_4:.+]] = arith.constant dense<0x4B400000> : vector<32xf32>
// CHECK-NEXT:         %[[FMA_2:.+]] = math.fma %[[READ_2]], %[[ADD_2]], %[[CST_4]] : vector<32xf32>
// CHECK-NEXT:         %[[SUB_2:.+]] = arith.subf %[[CST_4]], %[[FMA_2]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA_3:.+]] = math.fma %[[READ_2]], %[[FMA]], %[[SUB_2]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[READ_2]], %[[ADD]], %[[FMA_3]] : vector<32xf32>
// CHECK-NEXT:         %[[BITCAST_2:.+]] = arith.bitcast %[[FMA_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:         %[[CST_5:.+]] = arith.constant dense<1.54614478E-4> : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[CST_5]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_6:.+]] = arith.constant dense<0.00133908668> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_6]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_7:.+]] = arith.constant dense<0.00961805693> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_7]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_8:.+]] = arith.constant dense<0.0555035695> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_8]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_9:.+]] = arith.constant dense<0.240226507> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_9]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_10:.+]] = arith.constant dense<0.693147182> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_10]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[FMA]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[BITCAST_3:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:         %[[SHL:.+]] = arith.shli %[[BITCAST_2]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[BITCAST_3]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:         %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[AND]], %[[C0_3]], %[[BITCAST_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:         %[[XOR_2:.+]] = arith.xori %[[AND]], %[[CST_2]] : vector<32xi1>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[XOR]], %[[XOR_2]] : vector<32xi1>
// CHECK-NEXT:         %[[REDUCTION:.+]] = vector.reduction <or>, %[[AND]] : vector<32xi1> into i1
// CHECK-NEXT:         %[[IF_2:.+]] = scf.if %[[REDUCTION]] -> (vector<32xf32>) {
// CHECK-NEXT:           %[[CST_11:.+]] = arith.constant dense<2.14748352E+9> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OLT:.+]] = arith.cmpf olt, %[[READ_2]], %[[CST_11]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[READ_2]], %[[CST_11]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST_11:.+]] = arith.constant dense<-2.14748352E+9> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[CST_11]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OGT_2]], %[[SELECT_2]], %[[CST_11]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CAST_2:.+]] = arith.fptosi %[[SELECT_3]] : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[CAST_3:.+]] = arith.sitofp %[[CAST_2]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[CAST_3]], %[[SELECT_3]] : vector<32xf32>
// CHECK-NEXT:           %[[C31:.+]] = arith.constant dense<31> : vector<32xi32>
// CHECK-NEXT:           %[[SHL:.+]] = arith.shli %[[CAST_2]], %[[C31]] : vector<32xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_OEQ]], %[[SHL]], %[[C0_2]] : vector<32xi1>, vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[SELECT_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[MINUS_4096:.+]] = arith.constant dense<-4096> : vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST_2]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[AND_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subf %[[SELECT_3]], %[[BITCAST_2]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_UNE:.+]] = arith.cmpf une, %[[READ_2]], %[[READ_2]] : vector<32xf32>
// CHECK-NEXT:           %[[CST_11:.+]] = arith.constant dense<-2147483648> : vector<32xi32>
// CHECK-NEXT:           %[[IS_SGT:.+]] = arith.cmpi sgt, %[[BITCAST]], %[[CST_11]] : vector<32xi32>
// CHECK-NEXT:           %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_3:.+]] = arith.bitcast %[[NEG_INF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST]], %[[BITCAST_3]] : vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[IS_SGT]], %[[IS_SLT]] : vector<32xi1>
// CHECK-NEXT:           %[[XOR:.+]] = arith.xori %[[IS_OEQ]], %[[CST_2]] : vector<32xi1>
// CHECK-NEXT:           %[[AND_3:.+]] = arith.andi %[[AND_2]], %[[XOR]] : vector<32xi1>
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[IS_UNE]], %[[AND_3]] : vector<32xi1>
// CHECK-NEXT:           %[[ABSF:.+]] = math.absf %[[READ]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_3:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[CAST_2:.+]] = arith.sitofp %[[BITCAST_3]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<1249902592> : vector<32xi32>
// CHECK-NEXT:           %[[SUB_3:.+]] = arith.subi %[[BITCAST_4]], %[[CST_2]] : vector<32xi32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<8388608> : vector<32xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_3]], %[[CST_2]] : vector<32xi32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_SLT]], %[[SUB_3]], %[[BITCAST_3]] : vector<32xi1>, vector<32xi32>
// CHECK-NEXT:           %[[SUB_3:.+]] = arith.subi %[[SELECT_3]], %[[CST]] : vector<32xi32>
// CHECK-NEXT:           %[[SHR:.+]] = arith.shrsi %[[SUB_3]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:           %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:           %[[SUB_3:.+]] = arith.subi %[[SELECT_3]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[SUB_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[CAST_2:.+]] = arith.sitofp %[[SHR]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<0.79296875> : vector<32xf32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<-0.334716797> : vector<32xf32>
// CHECK-NEXT:           %[[CST_11:.+]] = arith.constant dense<5.27140619E-5> : vector<32xf32>
// CHECK-NEXT:           %[[CST_12:.+]] = arith.constant dense<0.890898704> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[BITCAST_4]], %[[CST_12]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OGT_2]], %[[C1]], %[[CST]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[IS_OGT_2]], %[[C0_3]], %[[CST_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[SELECT_5:.+]] = arith.select %[[IS_OGT_2]], %[[C0_3]], %[[CST_11]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<1.12246203> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[BITCAST_4]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<1.26171875> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_6:.+]] = arith.select %[[IS_OGT_2]], %[[CST]], %[[SELECT_3]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<0.335449219> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OGT_2]], %[[CST]], %[[SELECT_4]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<-5.88640578E-5> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[IS_OGT_2]], %[[CST]], %[[SELECT_5]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[SUB_3:.+]] = arith.subf %[[BITCAST_4]], %[[SELECT_6]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[BITCAST_4]], %[[SELECT_6]] : vector<32xf32>
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[C1]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[SUB_3]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_5:.+]] = arith.bitcast %[[MUL]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST_5]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_5:.+]] = arith.bitcast %[[AND_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_6:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST_6]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_6:.+]] = arith.bitcast %[[AND_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[SUB_4:.+]] = arith.subf %[[BITCAST_6]], %[[SELECT_6]] : vector<32xf32>
// CHECK-NEXT:           %[[SUB_5:.+]] = arith.subf %[[BITCAST_4]], %[[SUB_4]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_5]], %[[BITCAST_6]] : vector<32xf32>
// CHECK-NEXT:           %[[SUB_4:.+]] = arith.subf %[[SUB_3]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_5]], %[[SUB_5]] : vector<32xf32>
// CHECK-NEXT:           %[[SUB_3:.+]] = arith.subf %[[SUB_4]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[SUB_3]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[BITCAST_5]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<0.578537583> : vector<32xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[CST]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<0.961796045> : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.mulf %[[MUL_3]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[MUL]], %[[CST_3]] : vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<-3.52105708E-4> : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_5]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[CAST_2]], %[[SELECT_3]] : vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<2.88574219> : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_5]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addf %[[ADD_3]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[ADD_4]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST_4]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[AND_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[SUB_3:.+]] = arith.subf %[[ADD_2]], %[[BITCAST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[SUB_3]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_2]], %[[BITCAST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.mulf %[[SUB_2]], %[[BITCAST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[BITCAST_2]], %[[SUB_2]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[ADD_3]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[MUL]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<2.500000e+02> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[CST]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<-2.500000e+02> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[SELECT_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[IS_OGT_2]], %[[SELECT_3]], %[[CST]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[SELECT_4]], %[[CST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[ADD_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<1262485504> : vector<32xi32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[BITCAST_2]], %[[CST]] : vector<32xi32>
// CHECK-NEXT:           %[[CAST_2:.+]] = arith.sitofp %[[SUB_2]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[C1_2:.+]] = arith.constant dense<1> : vector<32xi32>
// CHECK-NEXT:           %[[SHR:.+]] = arith.shrsi %[[SUB_2]], %[[C1_2]] : vector<32xi32>
// CHECK-NEXT:           %[[SUB_3:.+]] = arith.subf %[[MUL]], %[[CAST_2]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[SUB_3]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[C1]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[MINUS_1:.+]] = arith.constant dense<-1.000000e+00> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[SELECT_3]], %[[MINUS_1]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[IS_OGT_2]], %[[SELECT_3]], %[[MINUS_1]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[CST_5]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_6]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_7]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_8]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_9]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_10]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[SELECT_4]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[BITCAST_2]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[SUB_3:.+]] = arith.subi %[[SUB_2]], %[[SHR]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[C1]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[SHL:.+]] = arith.shli %[[SUB_3]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[BITCAST_4]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_2]], %[[BITCAST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST_3]], %[[C0_2]] : vector<32xi32>
// CHECK-NEXT:           %[[XOR:.+]] = arith.xori %[[IS_EQ]], %[[IS_OGT]] : vector<32xi1>
// CHECK-NEXT:           %[[INF:.+]] = arith.constant dense<0x7F800000> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[XOR]], %[[INF]], %[[C0_3]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ABSF]], %[[INF]] : vector<32xf32>
// CHECK-NEXT:           %[[OR_2:.+]] = arith.ori %[[IS_EQ]], %[[IS_OEQ]] : vector<32xi1>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[OR_2]], %[[SELECT_3]], %[[MUL]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[SELECT_4]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST]], %[[SELECT_2]] : vector<32xi32>
// CHECK-NEXT:           %[[OR_2:.+]] = arith.ori %[[BITCAST_2]], %[[AND_2]] : vector<32xi32>
// CHECK-NEXT:           %[[IS_UNE:.+]] = arith.cmpf une, %[[READ]], %[[READ]] : vector<32xf32>
// CHECK-NEXT:           %[[OR_3:.+]] = arith.ori %[[OR]], %[[IS_UNE]] : vector<32xi1>
// CHECK-NEXT:           %[[BITCAST:.+]] = arith.bitcast %[[OR_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[NAN:.+]] = arith.constant dense<0x7FC00000> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[OR_3]], %[[NAN]], %[[BITCAST]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[READ_2]], %[[C0_3]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[READ]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[IS_OEQ_2]] : vector<32xi1>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[OR]], %[[C1]], %[[SELECT_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[AND]], %[[SELECT_3]], %[[SELECT]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           scf.yield %[[SELECT_2]] : vector<32xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           scf.yield %[[SELECT]] : vector<32xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[IF_2]] : vector<32xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[SUB]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subf %[[BITCAST]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[BITCAST]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[DIV:.+]] = arith.divf %[[C1]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[SUB]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:         %[[NEG:.+]] = arith.negf %[[MUL]] : vector<32xf32>
// CHECK-NEXT:         %[[MINUS_2:.+]] = arith.constant dense<-2.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[MUL]], %[[MINUS_2]], %[[SUB]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA_2:.+]] = math.fma %[[NEG]], %[[SUB]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[FMA_2]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<2.885390e+00> : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[MUL]], %[[CST]], %[[CAST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[MUL]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subf %[[CAST]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA_2:.+]] = math.fma %[[MUL]], %[[CST]], %[[SUB]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<3.85192607E-8> : vector<32xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[MUL]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[FMA_2]], %[[MUL_4]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[MUL_2]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[MUL_4]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.427677751> : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[CST]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.576894939> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.961796998> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[MUL_2]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[ADD_2]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[FMA]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0x4B400000> : vector<32xf32>
// CHECK-NEXT:         %[[FMA_2:.+]] = math.fma %[[READ_2]], %[[ADD_2]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subf %[[CST]], %[[FMA_2]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA_3:.+]] = math.fma %[[READ_2]], %[[FMA]], %[[SUB]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[READ_2]], %[[ADD]], %[[FMA_3]] : vector<32xf32>
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[FMA_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<1.54614478E-4> : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[CST]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.00133908668> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.00961805693> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.0555035695> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.240226507> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.693147182> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[FMA]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:         %[[SHL:.+]] = arith.shli %[[BITCAST]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[BITCAST_2]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:         scf.yield %[[BITCAST]] : vector<32xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<32xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[IF]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<32xf32>, tensor<32xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[MIN]]], sizes = [32], strides = [1] : tensor<32xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[WORKGROUPS]]
// CHECK-NEXT: return %[[RESULT]]
func.func @general(%x: !torch.vtensor<[32],f32>, %e: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// A constant exponent goes into the series' coefficients, and the test of range is one comparison.
// CHECK-LABEL: @constant(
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
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[C32]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MUL]] to %[[ADD_2]] step %[[C32]] {
// CHECK-NEXT:       %{{.+}} = arith.addi %[[I]], %[[C32]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MIN]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf32>, vector<32xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<2.500000e+00> : vector<32xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[READ]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<1350565888> : vector<32xi32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[BITCAST]], %[[CST_2]] : vector<32xi32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<-1610612736> : vector<32xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[CST_2]] : vector<32xi32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<true> : vector<32xi1>
// CHECK-NEXT:       %[[XOR:.+]] = arith.xori %[[IS_SLT]], %[[CST_2]] : vector<32xi1>
// CHECK-NEXT:       %[[REDUCTION:.+]] = vector.reduction <or>, %[[XOR]] : vector<32xi1> into i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[REDUCTION]] -> (vector<32xf32>) {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0> : vector<32xi32>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST]], %[[C0_2]] : vector<32xi32>
// CHECK-NEXT:         %[[C0_3:.+]] = arith.constant dense<0.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[CST]], %[[C0_3]] : vector<32xf32>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_OGT]] : vector<32xi1>
// CHECK-NEXT:         %[[CST_3:.+]] = arith.constant dense<1060439283> : vector<32xi32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[CST_3]] : vector<32xi32>
// CHECK-NEXT:         %[[C23:.+]] = arith.constant dense<23> : vector<32xi32>
// CHECK-NEXT:         %[[SHR:.+]] = arith.shrsi %[[SUB]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:         %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:         %[[BITCAST_2:.+]] = arith.bitcast %[[SUB]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:         %[[CAST:.+]] = arith.sitofp %[[SHR]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subf %[[BITCAST_2]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[BITCAST_2]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[DIV:.+]] = arith.divf %[[C1]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[SUB]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:         %[[NEG:.+]] = arith.negf %[[MUL]] : vector<32xf32>
// CHECK-NEXT:         %[[MINUS_2:.+]] = arith.constant dense<-2.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[MUL]], %[[MINUS_2]], %[[SUB]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA_2:.+]] = math.fma %[[NEG]], %[[SUB]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[FMA_2]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[CAST]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_4:.+]] = arith.constant dense<7.26757622> : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[MUL]], %[[CST_4]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_4:.+]] = arith.constant dense<0x4B400000> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[FMA]], %[[CST_4]] : vector<32xf32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subf %[[CST_4]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[CAST]], %[[CST]], %[[SUB]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_5:.+]] = arith.constant dense<7.21347522> : vector<32xf32>
// CHECK-NEXT:         %[[FMA_2:.+]] = math.fma %[[MUL]], %[[CST_5]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[MUL]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_6:.+]] = arith.constant dense<1.06919444> : vector<32xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[CST_6]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_6:.+]] = arith.constant dense<1.44223726> : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_4]], %[[CST_6]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[ADD_2]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_6:.+]] = arith.constant dense<2.40449262> : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_4]], %[[CST_6]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[ADD_2]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_6:.+]] = arith.constant dense<-2.29111397E-8> : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_4]], %[[CST_6]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[MUL_2]], %[[CST_5]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[MUL]], %[[ADD_2]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[FMA_2]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:         %[[CST_5:.+]] = arith.constant dense<1.54614478E-4> : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[CST_5]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_6:.+]] = arith.constant dense<0.00133908668> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_6]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_7:.+]] = arith.constant dense<0.00961805693> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_7]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_8:.+]] = arith.constant dense<0.0555035695> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_8]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_9:.+]] = arith.constant dense<0.240226507> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_9]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_10:.+]] = arith.constant dense<0.693147182> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_10]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD_2]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[BITCAST_3:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:         %[[SHL:.+]] = arith.shli %[[BITCAST_2]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[BITCAST_3]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:         %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[AND]], %[[C0_3]], %[[BITCAST_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:         %[[XOR_2:.+]] = arith.xori %[[AND]], %[[CST_2]] : vector<32xi1>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[XOR]], %[[XOR_2]] : vector<32xi1>
// CHECK-NEXT:         %[[REDUCTION:.+]] = vector.reduction <or>, %[[AND]] : vector<32xi1> into i1
// CHECK-NEXT:         %[[IF_2:.+]] = scf.if %[[REDUCTION]] -> (vector<32xf32>) {
// CHECK-NEXT:           %[[CST_11:.+]] = arith.constant dense<2.14748352E+9> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OLT:.+]] = arith.cmpf olt, %[[CST]], %[[CST_11]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[CST]], %[[CST_11]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST_11:.+]] = arith.constant dense<-2.14748352E+9> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[CST_11]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OGT_2]], %[[SELECT_2]], %[[CST_11]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CAST:.+]] = arith.fptosi %[[SELECT_3]] : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[CAST_2]], %[[SELECT_3]] : vector<32xf32>
// CHECK-NEXT:           %[[C31:.+]] = arith.constant dense<31> : vector<32xi32>
// CHECK-NEXT:           %[[SHL:.+]] = arith.shli %[[CAST]], %[[C31]] : vector<32xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_OEQ]], %[[SHL]], %[[C0_2]] : vector<32xi1>, vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[SELECT_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[MINUS_4096:.+]] = arith.constant dense<-4096> : vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST_2]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[AND_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[SUB:.+]] = arith.subf %[[SELECT_3]], %[[BITCAST_2]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_UNE:.+]] = arith.cmpf une, %[[CST]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:           %[[CST_11:.+]] = arith.constant dense<-2147483648> : vector<32xi32>
// CHECK-NEXT:           %[[IS_SGT:.+]] = arith.cmpi sgt, %[[BITCAST]], %[[CST_11]] : vector<32xi32>
// CHECK-NEXT:           %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_3:.+]] = arith.bitcast %[[NEG_INF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST]], %[[BITCAST_3]] : vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[IS_SGT]], %[[IS_SLT]] : vector<32xi1>
// CHECK-NEXT:           %[[XOR:.+]] = arith.xori %[[IS_OEQ]], %[[CST_2]] : vector<32xi1>
// CHECK-NEXT:           %[[AND_3:.+]] = arith.andi %[[AND_2]], %[[XOR]] : vector<32xi1>
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[IS_UNE]], %[[AND_3]] : vector<32xi1>
// CHECK-NEXT:           %[[ABSF:.+]] = math.absf %[[READ]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_3:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[CAST:.+]] = arith.sitofp %[[BITCAST_3]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[CAST]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<1249902592> : vector<32xi32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[BITCAST_4]], %[[CST_2]] : vector<32xi32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<8388608> : vector<32xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_3]], %[[CST_2]] : vector<32xi32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_SLT]], %[[SUB_2]], %[[BITCAST_3]] : vector<32xi1>, vector<32xi32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[SELECT_3]], %[[CST_3]] : vector<32xi32>
// CHECK-NEXT:           %[[SHR:.+]] = arith.shrsi %[[SUB_2]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:           %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[SELECT_3]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[SUB_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[CAST:.+]] = arith.sitofp %[[SHR]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<0.79296875> : vector<32xf32>
// CHECK-NEXT:           %[[CST_3:.+]] = arith.constant dense<-0.334716797> : vector<32xf32>
// CHECK-NEXT:           %[[CST_11:.+]] = arith.constant dense<5.27140619E-5> : vector<32xf32>
// CHECK-NEXT:           %[[CST_12:.+]] = arith.constant dense<0.890898704> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[BITCAST_4]], %[[CST_12]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OGT_2]], %[[C1]], %[[CST_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[IS_OGT_2]], %[[C0_3]], %[[CST_3]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[SELECT_5:.+]] = arith.select %[[IS_OGT_2]], %[[C0_3]], %[[CST_11]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<1.12246203> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[BITCAST_4]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<1.26171875> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_6:.+]] = arith.select %[[IS_OGT_2]], %[[CST_2]], %[[SELECT_3]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<0.335449219> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OGT_2]], %[[CST_2]], %[[SELECT_4]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<-5.88640578E-5> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[IS_OGT_2]], %[[CST_2]], %[[SELECT_5]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subf %[[BITCAST_4]], %[[SELECT_6]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[BITCAST_4]], %[[SELECT_6]] : vector<32xf32>
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[C1]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[SUB_2]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_5:.+]] = arith.bitcast %[[MUL]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST_5]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_5:.+]] = arith.bitcast %[[AND_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_6:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST_6]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_6:.+]] = arith.bitcast %[[AND_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[SUB_3:.+]] = arith.subf %[[BITCAST_6]], %[[SELECT_6]] : vector<32xf32>
// CHECK-NEXT:           %[[SUB_4:.+]] = arith.subf %[[BITCAST_4]], %[[SUB_3]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_5]], %[[BITCAST_6]] : vector<32xf32>
// CHECK-NEXT:           %[[SUB_3:.+]] = arith.subf %[[SUB_2]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_5]], %[[SUB_4]] : vector<32xf32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subf %[[SUB_3]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[SUB_2]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[BITCAST_5]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<0.578537583> : vector<32xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[CST_2]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<0.961796045> : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.mulf %[[MUL_3]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<2.885390e+00> : vector<32xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[MUL]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<-3.52105708E-4> : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_5]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[CAST]], %[[SELECT_3]] : vector<32xf32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<2.88574219> : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_5]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addf %[[ADD_3]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[ADD_4]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST_4]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[AND_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subf %[[ADD_2]], %[[BITCAST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[SUB_2]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_2]], %[[BITCAST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.mulf %[[SUB]], %[[BITCAST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[BITCAST_2]], %[[SUB]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[ADD_3]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[MUL]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<2.500000e+02> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[CST_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<-2.500000e+02> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[SELECT_3]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[IS_OGT_2]], %[[SELECT_3]], %[[CST_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[SELECT_4]], %[[CST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[ADD_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[CST_2:.+]] = arith.constant dense<1262485504> : vector<32xi32>
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[BITCAST_2]], %[[CST_2]] : vector<32xi32>
// CHECK-NEXT:           %[[CAST:.+]] = arith.sitofp %[[SUB]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[C1_2:.+]] = arith.constant dense<1> : vector<32xi32>
// CHECK-NEXT:           %[[SHR:.+]] = arith.shrsi %[[SUB]], %[[C1_2]] : vector<32xi32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subf %[[MUL]], %[[CAST]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[SUB_2]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[C1]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[MINUS_1:.+]] = arith.constant dense<-1.000000e+00> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[SELECT_3]], %[[MINUS_1]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[IS_OGT_2]], %[[SELECT_3]], %[[MINUS_1]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[CST_5]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_6]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_7]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_8]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_9]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_10]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[SELECT_4]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[BITCAST_2]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[SHR]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[C1]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[SHL:.+]] = arith.shli %[[SUB_2]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[BITCAST_4]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_2]], %[[BITCAST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST_3]], %[[C0_2]] : vector<32xi32>
// CHECK-NEXT:           %[[XOR:.+]] = arith.xori %[[IS_EQ]], %[[IS_OGT]] : vector<32xi1>
// CHECK-NEXT:           %[[INF:.+]] = arith.constant dense<0x7F800000> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[XOR]], %[[INF]], %[[C0_3]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ABSF]], %[[INF]] : vector<32xf32>
// CHECK-NEXT:           %[[OR_2:.+]] = arith.ori %[[IS_EQ]], %[[IS_OEQ]] : vector<32xi1>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[OR_2]], %[[SELECT_3]], %[[MUL]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[SELECT_4]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST]], %[[SELECT_2]] : vector<32xi32>
// CHECK-NEXT:           %[[OR_2:.+]] = arith.ori %[[BITCAST_2]], %[[AND_2]] : vector<32xi32>
// CHECK-NEXT:           %[[IS_UNE:.+]] = arith.cmpf une, %[[READ]], %[[READ]] : vector<32xf32>
// CHECK-NEXT:           %[[OR_3:.+]] = arith.ori %[[OR]], %[[IS_UNE]] : vector<32xi1>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[OR_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[NAN:.+]] = arith.constant dense<0x7FC00000> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[OR_3]], %[[NAN]], %[[BITCAST_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[CST]], %[[C0_3]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[READ]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[IS_OEQ_2]] : vector<32xi1>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[OR]], %[[C1]], %[[SELECT_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[AND]], %[[SELECT_3]], %[[SELECT]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           scf.yield %[[SELECT_2]] : vector<32xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           scf.yield %[[SELECT]] : vector<32xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[IF_2]] : vector<32xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<1060439283> : vector<32xi32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[CST_2]] : vector<32xi32>
// CHECK-NEXT:         %[[C23:.+]] = arith.constant dense<23> : vector<32xi32>
// CHECK-NEXT:         %[[SHR:.+]] = arith.shrsi %[[SUB]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:         %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[SUB]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:         %[[CAST:.+]] = arith.sitofp %[[SHR]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subf %[[BITCAST]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[BITCAST]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[DIV:.+]] = arith.divf %[[C1]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[SUB]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:         %[[NEG:.+]] = arith.negf %[[MUL]] : vector<32xf32>
// CHECK-NEXT:         %[[MINUS_2:.+]] = arith.constant dense<-2.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[MUL]], %[[MINUS_2]], %[[SUB]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA_2:.+]] = math.fma %[[NEG]], %[[SUB]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[FMA_2]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[CAST]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<7.26757622> : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[MUL]], %[[CST_2]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<0x4B400000> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[FMA]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subf %[[CST_2]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[CAST]], %[[CST]], %[[SUB]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<7.21347522> : vector<32xf32>
// CHECK-NEXT:         %[[FMA_2:.+]] = math.fma %[[MUL]], %[[CST]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[MUL]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<1.06919444> : vector<32xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[CST_2]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<1.44223726> : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_4]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[ADD_2]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<2.40449262> : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_4]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_4:.+]] = arith.mulf %[[ADD_2]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<-2.29111397E-8> : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_4]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[MUL_2]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[MUL]], %[[ADD_2]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[FMA_2]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<1.54614478E-4> : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[CST]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.00133908668> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.00961805693> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.0555035695> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.240226507> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.693147182> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD_2]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:         %[[SHL:.+]] = arith.shli %[[BITCAST]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[BITCAST_2]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:         scf.yield %[[BITCAST]] : vector<32xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<32xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[IF]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<32xf32>, tensor<32xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MIN]]], sizes = [32], strides = [1] : tensor<32xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[WORKGROUPS]]
// CHECK-NEXT: return %[[RESULT]]
func.func @constant(%x: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<2.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// A power of quarters needs no logarithm.
// CHECK-LABEL: @three_quarters(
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
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[C32]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MUL]] to %[[ADD_2]] step %[[C32]] {
// CHECK-NEXT:       %{{.+}} = arith.addi %[[I]], %[[C32]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MIN]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf32>, vector<32xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<7.500000e-01> : vector<32xf32>
// CHECK-NEXT:       %[[BITCAST:.+]] = arith.bitcast %[[READ]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<1652555776> : vector<32xi32>
// CHECK-NEXT:       %[[ADD:.+]] = arith.addi %[[BITCAST]], %[[CST_2]] : vector<32xi32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<-1006632960> : vector<32xi32>
// CHECK-NEXT:       %[[IS_SLT:.+]] = arith.cmpi slt, %[[ADD]], %[[CST_2]] : vector<32xi32>
// CHECK-NEXT:       %[[CST_2:.+]] = arith.constant dense<true> : vector<32xi1>
// CHECK-NEXT:       %[[XOR:.+]] = arith.xori %[[IS_SLT]], %[[CST_2]] : vector<32xi1>
// CHECK-NEXT:       %[[REDUCTION:.+]] = vector.reduction <or>, %[[XOR]] : vector<32xi1> into i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[REDUCTION]] -> (vector<32xf32>) {
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0> : vector<32xi32>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST]], %[[C0_2]] : vector<32xi32>
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[CST]], %[[C0_2]] : vector<32xf32>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_OGT]] : vector<32xi1>
// CHECK-NEXT:         %[[C2:.+]] = arith.constant dense<2> : vector<32xi32>
// CHECK-NEXT:         %[[SHR:.+]] = arith.shrsi %[[BITCAST]], %[[C2]] : vector<32xi32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<1331370656> : vector<32xi32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[CST]], %[[SHR]] : vector<32xi32>
// CHECK-NEXT:         %[[MINUS_262144:.+]] = arith.constant dense<-262144> : vector<32xi32>
// CHECK-NEXT:         %[[AND_2:.+]] = arith.andi %[[SUB]], %[[MINUS_262144]] : vector<32xi32>
// CHECK-NEXT:         %[[BITCAST_2:.+]] = arith.bitcast %[[AND_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[BITCAST_2]], %[[BITCAST_2]] : vector<32xf32>
// CHECK-NEXT:         %[[NEG:.+]] = arith.negf %[[READ]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[NEG]], %[[MUL_2]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[BITCAST_2]], %[[READ]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[FMA]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.0697299615> : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[CST]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.0806929916> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.117190294> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<2.500000e-01> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.0769768134> : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[CST]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.0950336083> : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[ADD_2]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.156251326> : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA_2:.+]] = math.fma %[[ADD_2]], %[[FMA]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[MUL_2]], %[[FMA_2]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[AND]], %[[C0_2]], %[[FMA]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:         %[[XOR_2:.+]] = arith.xori %[[AND]], %[[CST_2]] : vector<32xi1>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[XOR]], %[[XOR_2]] : vector<32xi1>
// CHECK-NEXT:         %[[REDUCTION:.+]] = vector.reduction <or>, %[[AND]] : vector<32xi1> into i1
// CHECK-NEXT:         %[[IF_2:.+]] = scf.if %[[REDUCTION]] -> (vector<32xf32>) {
// CHECK-NEXT:           %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[READ]], %[[NEG_INF]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[READ]], %[[C0_2]] : vector<32xf32>
// CHECK-NEXT:           %[[SQRT:.+]] = math.sqrt %[[READ]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_OEQ_2]], %[[C0_2]], %[[SQRT]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[INF:.+]] = arith.constant dense<0x7F800000> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OEQ]], %[[INF]], %[[SELECT_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[SQRT:.+]] = math.sqrt %[[SELECT_3]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[SQRT]], %[[C0_2]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[SQRT]], %[[INF]] : vector<32xf32>
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[IS_OEQ_2]] : vector<32xi1>
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[READ]], %[[SQRT]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[OR]], %[[SQRT]], %[[DIV]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[AND]], %[[SELECT_2]], %[[SELECT]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           scf.yield %[[SELECT_3]] : vector<32xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           scf.yield %[[SELECT]] : vector<32xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[IF_2]] : vector<32xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[C2:.+]] = arith.constant dense<2> : vector<32xi32>
// CHECK-NEXT:         %[[SHR:.+]] = arith.shrsi %[[BITCAST]], %[[C2]] : vector<32xi32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<1331370656> : vector<32xi32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subi %[[CST]], %[[SHR]] : vector<32xi32>
// CHECK-NEXT:         %[[MINUS_262144:.+]] = arith.constant dense<-262144> : vector<32xi32>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[SUB]], %[[MINUS_262144]] : vector<32xi32>
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[BITCAST]], %[[BITCAST]] : vector<32xf32>
// CHECK-NEXT:         %[[NEG:.+]] = arith.negf %[[READ]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[NEG]], %[[MUL_2]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[BITCAST]], %[[READ]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[FMA]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.0697299615> : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[CST]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.0806929916> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.117190294> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<2.500000e-01> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.0769768134> : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[CST]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.0950336083> : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_3:.+]] = arith.mulf %[[ADD_2]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.156251326> : vector<32xf32>
// CHECK-NEXT:         %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA_2:.+]] = math.fma %[[ADD_2]], %[[FMA]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[MUL_2]], %[[FMA_2]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:         scf.yield %[[FMA]] : vector<32xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<32xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[IF]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<32xf32>, tensor<32xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MIN]]], sizes = [32], strides = [1] : tensor<32xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[WORKGROUPS]]
// CHECK-NEXT: return %[[RESULT]]
func.func @three_quarters(%x: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<0.75> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// The logarithm is a constant, in two parts.
// CHECK-LABEL: @constant_base(
// CHECK-SAME: %[[E:[^:]+]]:
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[E_T]]) : (tensor<32xf32>) -> tensor<32xf32> =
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
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[C32]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MUL]] to %[[ADD_2]] step %[[C32]] {
// CHECK-NEXT:       %{{.+}} = arith.addi %[[I]], %[[C32]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MIN]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf32>, vector<32xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant 1.000000e+01 : f32
// CHECK-NEXT:       %[[BROADCAST:.+]] = vector.broadcast %[[CST]] : f32 to vector<32xf32>
// CHECK-NEXT:       %[[ABSF:.+]] = math.absf %[[READ]] : vector<32xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<37.6287498> : vector<32xf32>
// CHECK-NEXT:       %[[IS_OLT:.+]] = arith.cmpf olt, %[[ABSF]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:       %[[CST:.+]] = arith.constant dense<true> : vector<32xi1>
// CHECK-NEXT:       %[[XOR:.+]] = arith.xori %[[IS_OLT]], %[[CST]] : vector<32xi1>
// CHECK-NEXT:       %[[REDUCTION:.+]] = vector.reduction <or>, %[[XOR]] : vector<32xi1> into i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[REDUCTION]] -> (vector<32xf32>) {
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[BROADCAST]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:         %[[C0_2:.+]] = arith.constant dense<0> : vector<32xi32>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST]], %[[C0_2]] : vector<32xi32>
// CHECK-NEXT:         %[[C0_3:.+]] = arith.constant dense<0.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[IS_OGT:.+]] = arith.cmpf ogt, %[[READ]], %[[C0_3]] : vector<32xf32>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[IS_OGT]] : vector<32xi1>
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<3.32192802> : vector<32xf32>
// CHECK-NEXT:         %[[CST_3:.+]] = arith.constant dense<0x4B400000> : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[READ]], %[[CST_2]], %[[CST_3]] : vector<32xf32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subf %[[CST_3]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA_2:.+]] = math.fma %[[READ]], %[[CST_2]], %[[SUB]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<7.05953695E-8> : vector<32xf32>
// CHECK-NEXT:         %[[FMA_3:.+]] = math.fma %[[READ]], %[[CST_2]], %[[FMA_2]] : vector<32xf32>
// CHECK-NEXT:         %[[BITCAST_2:.+]] = arith.bitcast %[[FMA]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<1.54614478E-4> : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[CST_2]], %[[FMA_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_4:.+]] = arith.constant dense<0.00133908668> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_4]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_5:.+]] = arith.constant dense<0.00961805693> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_5]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_6:.+]] = arith.constant dense<0.0555035695> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_6]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_7:.+]] = arith.constant dense<0.240226507> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_7]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST_8:.+]] = arith.constant dense<0.693147182> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_8]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[FMA_3]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[BITCAST_3:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:         %[[C23:.+]] = arith.constant dense<23> : vector<32xi32>
// CHECK-NEXT:         %[[SHL:.+]] = arith.shli %[[BITCAST_2]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[BITCAST_3]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:         %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[AND]], %[[C0_3]], %[[BITCAST_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:         %[[XOR_2:.+]] = arith.xori %[[AND]], %[[CST]] : vector<32xi1>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[XOR]], %[[XOR_2]] : vector<32xi1>
// CHECK-NEXT:         %[[REDUCTION:.+]] = vector.reduction <or>, %[[AND]] : vector<32xi1> into i1
// CHECK-NEXT:         %[[IF_2:.+]] = scf.if %[[REDUCTION]] -> (vector<32xf32>) {
// CHECK-NEXT:           %[[CST_9:.+]] = arith.constant dense<2.14748352E+9> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OLT:.+]] = arith.cmpf olt, %[[READ]], %[[CST_9]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[READ]], %[[CST_9]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST_9:.+]] = arith.constant dense<-2.14748352E+9> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[CST_9]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OGT_2]], %[[SELECT_2]], %[[CST_9]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CAST:.+]] = arith.fptosi %[[SELECT_3]] : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[CAST_2]], %[[SELECT_3]] : vector<32xf32>
// CHECK-NEXT:           %[[C31:.+]] = arith.constant dense<31> : vector<32xi32>
// CHECK-NEXT:           %[[SHL:.+]] = arith.shli %[[CAST]], %[[C31]] : vector<32xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_OEQ]], %[[SHL]], %[[C0_2]] : vector<32xi1>, vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[SELECT_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[MINUS_4096:.+]] = arith.constant dense<-4096> : vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST_2]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[AND_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[SUB:.+]] = arith.subf %[[SELECT_3]], %[[BITCAST_2]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_UNE:.+]] = arith.cmpf une, %[[READ]], %[[READ]] : vector<32xf32>
// CHECK-NEXT:           %[[CST_9:.+]] = arith.constant dense<-2147483648> : vector<32xi32>
// CHECK-NEXT:           %[[IS_SGT:.+]] = arith.cmpi sgt, %[[BITCAST]], %[[CST_9]] : vector<32xi32>
// CHECK-NEXT:           %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_3:.+]] = arith.bitcast %[[NEG_INF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST]], %[[BITCAST_3]] : vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[IS_SGT]], %[[IS_SLT]] : vector<32xi1>
// CHECK-NEXT:           %[[XOR:.+]] = arith.xori %[[IS_OEQ]], %[[CST]] : vector<32xi1>
// CHECK-NEXT:           %[[AND_3:.+]] = arith.andi %[[AND_2]], %[[XOR]] : vector<32xi1>
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[IS_UNE]], %[[AND_3]] : vector<32xi1>
// CHECK-NEXT:           %[[ABSF:.+]] = math.absf %[[BROADCAST]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_3:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[CAST:.+]] = arith.sitofp %[[BITCAST_3]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[CAST]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<1249902592> : vector<32xi32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[BITCAST_4]], %[[CST]] : vector<32xi32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<8388608> : vector<32xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_3]], %[[CST]] : vector<32xi32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_SLT]], %[[SUB_2]], %[[BITCAST_3]] : vector<32xi1>, vector<32xi32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<1060439283> : vector<32xi32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[SELECT_3]], %[[CST]] : vector<32xi32>
// CHECK-NEXT:           %[[SHR:.+]] = arith.shrsi %[[SUB_2]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:           %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[SELECT_3]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[SUB_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[CAST:.+]] = arith.sitofp %[[SHR]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<0.79296875> : vector<32xf32>
// CHECK-NEXT:           %[[CST_9:.+]] = arith.constant dense<-0.334716797> : vector<32xf32>
// CHECK-NEXT:           %[[CST_10:.+]] = arith.constant dense<5.27140619E-5> : vector<32xf32>
// CHECK-NEXT:           %[[CST_11:.+]] = arith.constant dense<0.890898704> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[BITCAST_4]], %[[CST_11]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OGT_2]], %[[C1]], %[[CST]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[IS_OGT_2]], %[[C0_3]], %[[CST_9]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[SELECT_5:.+]] = arith.select %[[IS_OGT_2]], %[[C0_3]], %[[CST_10]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<1.12246203> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[BITCAST_4]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<1.26171875> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_6:.+]] = arith.select %[[IS_OGT_2]], %[[CST]], %[[SELECT_3]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<0.335449219> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OGT_2]], %[[CST]], %[[SELECT_4]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<-5.88640578E-5> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[IS_OGT_2]], %[[CST]], %[[SELECT_5]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subf %[[BITCAST_4]], %[[SELECT_6]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[BITCAST_4]], %[[SELECT_6]] : vector<32xf32>
// CHECK-NEXT:           %[[DIV:.+]] = arith.divf %[[C1]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[SUB_2]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_5:.+]] = arith.bitcast %[[MUL]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST_5]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_5:.+]] = arith.bitcast %[[AND_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_6:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST_6]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_6:.+]] = arith.bitcast %[[AND_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[SUB_3:.+]] = arith.subf %[[BITCAST_6]], %[[SELECT_6]] : vector<32xf32>
// CHECK-NEXT:           %[[SUB_4:.+]] = arith.subf %[[BITCAST_4]], %[[SUB_3]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_5]], %[[BITCAST_6]] : vector<32xf32>
// CHECK-NEXT:           %[[SUB_3:.+]] = arith.subf %[[SUB_2]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_5]], %[[SUB_4]] : vector<32xf32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subf %[[SUB_3]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[SUB_2]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[BITCAST_5]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<0.578537583> : vector<32xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[CST]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<0.961796045> : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.mulf %[[MUL_3]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<2.885390e+00> : vector<32xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<-3.52105708E-4> : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_5]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[CAST]], %[[SELECT_3]] : vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<2.88574219> : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_5]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_4:.+]] = arith.addf %[[ADD_3]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[ADD_4]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST_4]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[AND_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subf %[[ADD_2]], %[[BITCAST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[SUB_2]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_2]], %[[BITCAST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.mulf %[[SUB]], %[[BITCAST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[BITCAST_2]], %[[SUB]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[ADD_3]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[MUL]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<2.500000e+02> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[CST]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<-2.500000e+02> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[SELECT_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[IS_OGT_2]], %[[SELECT_3]], %[[CST]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[SELECT_4]], %[[CST_3]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[ADD_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<1262485504> : vector<32xi32>
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[BITCAST_2]], %[[CST]] : vector<32xi32>
// CHECK-NEXT:           %[[CAST:.+]] = arith.sitofp %[[SUB]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[C1_2:.+]] = arith.constant dense<1> : vector<32xi32>
// CHECK-NEXT:           %[[SHR:.+]] = arith.shrsi %[[SUB]], %[[C1_2]] : vector<32xi32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subf %[[MUL]], %[[CAST]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD_2:.+]] = arith.addf %[[SUB_2]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[C1]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[MINUS_1:.+]] = arith.constant dense<-1.000000e+00> : vector<32xf32>
// CHECK-NEXT:           %[[IS_OGT_2:.+]] = arith.cmpf ogt, %[[SELECT_3]], %[[MINUS_1]] : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[IS_OGT_2]], %[[SELECT_3]], %[[MINUS_1]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[CST_2]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_5]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_6]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_7]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_4]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_8]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[SELECT_4]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[BITCAST_2]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[SHR]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[C1]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[SHL:.+]] = arith.shli %[[SUB_2]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[BITCAST_4]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:           %[[BITCAST_4:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[BITCAST_2]], %[[BITCAST_4]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST_3]], %[[C0_2]] : vector<32xi32>
// CHECK-NEXT:           %[[XOR:.+]] = arith.xori %[[IS_EQ]], %[[IS_OGT]] : vector<32xi1>
// CHECK-NEXT:           %[[INF:.+]] = arith.constant dense<0x7F800000> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[XOR]], %[[INF]], %[[C0_3]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ABSF]], %[[INF]] : vector<32xf32>
// CHECK-NEXT:           %[[OR_2:.+]] = arith.ori %[[IS_EQ]], %[[IS_OEQ]] : vector<32xi1>
// CHECK-NEXT:           %[[SELECT_4:.+]] = arith.select %[[OR_2]], %[[SELECT_3]], %[[MUL]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[BITCAST_2:.+]] = arith.bitcast %[[SELECT_4]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:           %[[AND_2:.+]] = arith.andi %[[BITCAST]], %[[SELECT_2]] : vector<32xi32>
// CHECK-NEXT:           %[[OR_2:.+]] = arith.ori %[[BITCAST_2]], %[[AND_2]] : vector<32xi32>
// CHECK-NEXT:           %[[IS_UNE:.+]] = arith.cmpf une, %[[BROADCAST]], %[[BROADCAST]] : vector<32xf32>
// CHECK-NEXT:           %[[OR_3:.+]] = arith.ori %[[OR]], %[[IS_UNE]] : vector<32xi1>
// CHECK-NEXT:           %[[BITCAST:.+]] = arith.bitcast %[[OR_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:           %[[NAN:.+]] = arith.constant dense<0x7FC00000> : vector<32xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[OR_3]], %[[NAN]], %[[BITCAST]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[READ]], %[[C0_3]] : vector<32xf32>
// CHECK-NEXT:           %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[BROADCAST]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[IS_OEQ_2]] : vector<32xi1>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[OR]], %[[C1]], %[[SELECT_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[AND]], %[[SELECT_3]], %[[SELECT]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:           scf.yield %[[SELECT_2]] : vector<32xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           scf.yield %[[SELECT]] : vector<32xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[IF_2]] : vector<32xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<3.32192802> : vector<32xf32>
// CHECK-NEXT:         %[[CST_2:.+]] = arith.constant dense<0x4B400000> : vector<32xf32>
// CHECK-NEXT:         %[[FMA:.+]] = math.fma %[[READ]], %[[CST]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:         %[[SUB:.+]] = arith.subf %[[CST_2]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:         %[[FMA_2:.+]] = math.fma %[[READ]], %[[CST]], %[[SUB]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<7.05953695E-8> : vector<32xf32>
// CHECK-NEXT:         %[[FMA_3:.+]] = math.fma %[[READ]], %[[CST]], %[[FMA_2]] : vector<32xf32>
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[FMA]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<1.54614478E-4> : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[CST]], %[[FMA_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.00133908668> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.00961805693> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.0555035695> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.240226507> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA_3]] : vector<32xf32>
// CHECK-NEXT:         %[[CST:.+]] = arith.constant dense<0.693147182> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[FMA_3]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<32xf32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:         %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:         %[[C23:.+]] = arith.constant dense<23> : vector<32xi32>
// CHECK-NEXT:         %[[SHL:.+]] = arith.shli %[[BITCAST]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:         %[[ADD:.+]] = arith.addi %[[BITCAST_2]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:         %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:         scf.yield %[[BITCAST]] : vector<32xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<32xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[IF]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<32xf32>, tensor<32xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_2]], offsets = [%[[MIN]]], sizes = [32], strides = [1] : tensor<32xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[WORKGROUPS]]
// CHECK-NEXT: return %[[RESULT]]
func.func @constant_base(%e: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %base = torch.vtensor.literal(dense<10.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %y = torch.operator "onnx.Pow"(%base, %e)
      : (!torch.vtensor<[],f32>, !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// An exponent that is one number at run time is compared with the common ones first.
// CHECK-LABEL: @one_exponent(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EXPAND:.+]] = tensor.expand_shape %[[E_T]] [] output_shape [1] : tensor<f32> into tensor<1xf32>
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[X_T]], %[[EXPAND]]) : (tensor<32xf32>, tensor<1xf32>) -> tensor<32xf32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xf32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1xf32>>, %[[ARG_3:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [32], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xf32>> -> tensor<32xf32>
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
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[C32]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MUL]] to %[[ADD_2]] step %[[C32]] {
// CHECK-NEXT:       %{{.+}} = arith.addi %[[I]], %[[C32]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MIN]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xf32>, vector<32xf32>
// CHECK-NEXT:       %[[ELEMENT:.+]] = tensor.extract %[[LOAD_2]][%[[C0]]] : tensor<1xf32>
// CHECK-NEXT:       %[[C2:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:       %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ELEMENT]], %[[C2]] : f32
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[IS_OEQ]] -> (vector<32xf32>) {
// CHECK-NEXT:         %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<32xf32>
// CHECK-NEXT:         scf.yield %[[MUL]] : vector<32xf32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[C3:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:         %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ELEMENT]], %[[C3]] : f32
// CHECK-NEXT:         %[[IF_2:.+]] = scf.if %[[IS_OEQ]] -> (vector<32xf32>) {
// CHECK-NEXT:           %[[MUL:.+]] = arith.mulf %[[READ]], %[[READ]] : vector<32xf32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[READ]] : vector<32xf32>
// CHECK-NEXT:           scf.yield %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[CST:.+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:           %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ELEMENT]], %[[CST]] : f32
// CHECK-NEXT:           %[[IF_3:.+]] = scf.if %[[IS_OEQ]] -> (vector<32xf32>) {
// CHECK-NEXT:             %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<32xf32>
// CHECK-NEXT:             %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[READ]], %[[NEG_INF]] : vector<32xf32>
// CHECK-NEXT:             %[[C0_3:.+]] = arith.constant dense<0.000000e+00> : vector<32xf32>
// CHECK-NEXT:             %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[READ]], %[[C0_3]] : vector<32xf32>
// CHECK-NEXT:             %[[SQRT:.+]] = math.sqrt %[[READ]] : vector<32xf32>
// CHECK-NEXT:             %[[SELECT:.+]] = arith.select %[[IS_OEQ_2]], %[[C0_3]], %[[SQRT]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:             %[[INF:.+]] = arith.constant dense<0x7F800000> : vector<32xf32>
// CHECK-NEXT:             %[[SELECT_2:.+]] = arith.select %[[IS_OEQ]], %[[INF]], %[[SELECT]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:             scf.yield %[[SELECT_2]] : vector<32xf32>
// CHECK-NEXT:           } else {
// CHECK-NEXT:             %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:             %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ELEMENT]], %[[C1]] : f32
// CHECK-NEXT:             %[[IF_4:.+]] = scf.if %[[IS_OEQ]] -> (vector<32xf32>) {
// CHECK-NEXT:               scf.yield %[[READ]] : vector<32xf32>
// CHECK-NEXT:             } else {
// CHECK-NEXT:               %[[MINUS_1:.+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:               %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ELEMENT]], %[[MINUS_1]] : f32
// CHECK-NEXT:               %[[IF_5:.+]] = scf.if %[[IS_OEQ]] -> (vector<32xf32>) {
// CHECK-NEXT:                 %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<32xf32>
// CHECK-NEXT:                 %[[DIV:.+]] = arith.divf %[[C1]], %[[READ]] : vector<32xf32>
// CHECK-NEXT:                 scf.yield %[[DIV]] : vector<32xf32>
// CHECK-NEXT:               } else {
// CHECK-NEXT:                 %[[CST:.+]] = arith.constant -5.000000e-01 : f32
// CHECK-NEXT:                 %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ELEMENT]], %[[CST]] : f32
// CHECK-NEXT:                 %[[IF_6:.+]] = scf.if %[[IS_OEQ]] -> (vector<32xf32>) {
// CHECK-NEXT:                   %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<32xf32>
// CHECK-NEXT:                   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[READ]], %[[NEG_INF]] : vector<32xf32>
// CHECK-NEXT:                   %[[C0_3:.+]] = arith.constant dense<0.000000e+00> : vector<32xf32>
// CHECK-NEXT:                   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[READ]], %[[C0_3]] : vector<32xf32>
// CHECK-NEXT:                   %[[SQRT:.+]] = math.sqrt %[[READ]] : vector<32xf32>
// CHECK-NEXT:                   %[[SELECT:.+]] = arith.select %[[IS_OEQ_2]], %[[C0_3]], %[[SQRT]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                   %[[INF:.+]] = arith.constant dense<0x7F800000> : vector<32xf32>
// CHECK-NEXT:                   %[[SELECT_2:.+]] = arith.select %[[IS_OEQ]], %[[INF]], %[[SELECT]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                   %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<32xf32>
// CHECK-NEXT:                   %[[DIV:.+]] = arith.divf %[[C1]], %[[SELECT_2]] : vector<32xf32>
// CHECK-NEXT:                   scf.yield %[[DIV]] : vector<32xf32>
// CHECK-NEXT:                 } else {
// CHECK-NEXT:                   %[[ABSF:.+]] = math.absf %[[ELEMENT]] : f32
// CHECK-NEXT:                   %[[CST:.+]] = arith.constant 0x4B000000 : f32
// CHECK-NEXT:                   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ABSF]], %[[CST]] : f32
// CHECK-NEXT:                   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[ELEMENT]], %[[C0_2]] : f32
// CHECK-NEXT:                   %[[CAST:.+]] = arith.fptosi %[[SELECT]] : f32 to i32
// CHECK-NEXT:                   %[[BITCAST:.+]] = arith.bitcast %[[READ]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i32 to f32
// CHECK-NEXT:                   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[CAST_2]], %[[ELEMENT]] : f32
// CHECK-NEXT:                   %[[CST:.+]] = arith.constant -2147483648 : i32
// CHECK-NEXT:                   %[[C0_3:.+]] = arith.constant 0 : i32
// CHECK-NEXT:                   %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[CST]], %[[C0_3]] : i32
// CHECK-NEXT:                   %[[MINUS_1:.+]] = arith.constant -1 : i32
// CHECK-NEXT:                   %[[XOR:.+]] = arith.xori %[[SELECT]], %[[MINUS_1]] : i32
// CHECK-NEXT:                   %[[BROADCAST:.+]] = vector.broadcast %[[XOR]] : i32 to vector<32xi32>
// CHECK-NEXT:                   %[[AND:.+]] = arith.andi %[[BITCAST]], %[[BROADCAST]] : vector<32xi32>
// CHECK-NEXT:                   %[[BITCAST_2:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                   %[[SHL:.+]] = arith.shli %[[CAST]], %[[C31]] : i32
// CHECK-NEXT:                   %[[AND:.+]] = arith.andi %[[SELECT]], %[[SHL]] : i32
// CHECK-NEXT:                   %[[BROADCAST:.+]] = vector.broadcast %[[AND]] : i32 to vector<32xi32>
// CHECK-NEXT:                   %[[AND:.+]] = arith.andi %[[BITCAST]], %[[BROADCAST]] : vector<32xi32>
// CHECK-NEXT:                   %[[BITCAST_3:.+]] = arith.bitcast %[[BITCAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                   %[[CST:.+]] = arith.constant dense<1060439283> : vector<32xi32>
// CHECK-NEXT:                   %[[SUB:.+]] = arith.subi %[[BITCAST_3]], %[[CST]] : vector<32xi32>
// CHECK-NEXT:                   %[[C23:.+]] = arith.constant dense<23> : vector<32xi32>
// CHECK-NEXT:                   %[[SHR:.+]] = arith.shrsi %[[SUB]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:                   %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:                   %[[SUB:.+]] = arith.subi %[[BITCAST_3]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:                   %[[CAST:.+]] = arith.sitofp %[[SHR]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                   %[[ABSF_2:.+]] = math.absf %[[CAST]] : vector<32xf32>
// CHECK-NEXT:                   %[[C4:.+]] = arith.constant dense<4.000000e+00> : vector<32xf32>
// CHECK-NEXT:                   %[[ADD:.+]] = arith.addf %[[ABSF_2]], %[[C4]] : vector<32xf32>
// CHECK-NEXT:                   %[[BROADCAST:.+]] = vector.broadcast %[[ABSF]] : f32 to vector<32xf32>
// CHECK-NEXT:                   %[[MUL:.+]] = arith.mulf %[[BROADCAST]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                   %[[ADD_2:.+]] = arith.addf %[[MUL]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                   %[[CST_2:.+]] = arith.constant dense<1.260000e+02> : vector<32xf32>
// CHECK-NEXT:                   %[[IS_OLE:.+]] = arith.cmpf ole, %[[ADD_2]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:                   %[[CST_2:.+]] = arith.constant dense<true> : vector<32xi1>
// CHECK-NEXT:                   %[[XOR:.+]] = arith.xori %[[IS_OLE]], %[[CST_2]] : vector<32xi1>
// CHECK-NEXT:                   %[[REDUCTION:.+]] = vector.reduction <or>, %[[XOR]] : vector<32xi1> into i1
// CHECK-NEXT:                   %[[IF_7:.+]] = scf.if %[[REDUCTION]] -> (vector<32xf32>) {
// CHECK-NEXT:                     %[[C0_4:.+]] = arith.constant dense<0> : vector<32xi32>
// CHECK-NEXT:                     %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST_3]], %[[C0_4]] : vector<32xi32>
// CHECK-NEXT:                     %[[IS_OGT:.+]] = arith.cmpf ogt, %[[ELEMENT]], %[[C0_2]] : f32
// CHECK-NEXT:                     %[[BROADCAST:.+]] = vector.broadcast %[[IS_OGT]] : i1 to vector<32xi1>
// CHECK-NEXT:                     %[[AND_2:.+]] = arith.andi %[[IS_EQ]], %[[BROADCAST]] : vector<32xi1>
// CHECK-NEXT:                     %[[BITCAST_2:.+]] = arith.bitcast %[[SUB]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                     %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<32xf32>
// CHECK-NEXT:                     %[[SUB_2:.+]] = arith.subf %[[BITCAST_2]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[BITCAST_2]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:                     %[[DIV:.+]] = arith.divf %[[C1]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[SUB_2]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:                     %[[NEG:.+]] = arith.negf %[[MUL]] : vector<32xf32>
// CHECK-NEXT:                     %[[MINUS_2:.+]] = arith.constant dense<-2.000000e+00> : vector<32xf32>
// CHECK-NEXT:                     %[[FMA:.+]] = math.fma %[[MUL]], %[[MINUS_2]], %[[SUB_2]] : vector<32xf32>
// CHECK-NEXT:                     %[[FMA_2:.+]] = math.fma %[[NEG]], %[[SUB_2]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL_2:.+]] = arith.mulf %[[FMA_2]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST_3:.+]] = arith.constant dense<2.885390e+00> : vector<32xf32>
// CHECK-NEXT:                     %[[FMA:.+]] = math.fma %[[MUL]], %[[CST_3]], %[[CAST]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL_3:.+]] = arith.mulf %[[MUL]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:                     %[[SUB_2:.+]] = arith.subf %[[CAST]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:                     %[[FMA_2:.+]] = math.fma %[[MUL]], %[[CST_3]], %[[SUB_2]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST_4:.+]] = arith.constant dense<3.85192607E-8> : vector<32xf32>
// CHECK-NEXT:                     %[[MUL_4:.+]] = arith.mulf %[[MUL]], %[[CST_4]] : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[FMA_2]], %[[MUL_4]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL_4:.+]] = arith.mulf %[[MUL_2]], %[[CST_3]] : vector<32xf32>
// CHECK-NEXT:                     %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[MUL_4]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST_4:.+]] = arith.constant dense<0.427677751> : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[CST_4]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST_4:.+]] = arith.constant dense<0.576894939> : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_4]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[ADD]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST_4:.+]] = arith.constant dense<0.961796998> : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_4]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[MUL_2]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[ADD_2]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:                     %[[ADD_2:.+]] = arith.addf %[[FMA]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST_4:.+]] = arith.constant 0x4B400000 : f32
// CHECK-NEXT:                     %[[BROADCAST_2:.+]] = vector.broadcast %[[ELEMENT]] : f32 to vector<32xf32>
// CHECK-NEXT:                     %[[BROADCAST_3:.+]] = vector.broadcast %[[CST_4]] : f32 to vector<32xf32>
// CHECK-NEXT:                     %[[FMA_2:.+]] = math.fma %[[BROADCAST_2]], %[[ADD_2]], %[[BROADCAST_3]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST_4:.+]] = arith.constant dense<0x4B400000> : vector<32xf32>
// CHECK-NEXT:                     %[[SUB_2:.+]] = arith.subf %[[CST_4]], %[[FMA_2]] : vector<32xf32>
// CHECK-NEXT:                     %[[FMA_3:.+]] = math.fma %[[BROADCAST_2]], %[[FMA]], %[[SUB_2]] : vector<32xf32>
// CHECK-NEXT:                     %[[FMA:.+]] = math.fma %[[BROADCAST_2]], %[[ADD]], %[[FMA_3]] : vector<32xf32>
// CHECK-NEXT:                     %[[BITCAST_2:.+]] = arith.bitcast %[[FMA_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                     %[[CST_5:.+]] = arith.constant dense<1.54614478E-4> : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[CST_5]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST_6:.+]] = arith.constant dense<0.00133908668> : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_6]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST_7:.+]] = arith.constant dense<0.00961805693> : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_7]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST_8:.+]] = arith.constant dense<0.0555035695> : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_8]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST_9:.+]] = arith.constant dense<0.240226507> : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_9]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST_10:.+]] = arith.constant dense<0.693147182> : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_10]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[FMA]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:                     %[[BITCAST_3:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                     %[[SHL:.+]] = arith.shli %[[BITCAST_2]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addi %[[BITCAST_3]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:                     %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                     %[[C0_5:.+]] = arith.constant dense<0.000000e+00> : vector<32xf32>
// CHECK-NEXT:                     %[[SELECT:.+]] = arith.select %[[AND_2]], %[[C0_5]], %[[BITCAST_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                     %[[BITCAST_2:.+]] = arith.bitcast %[[SELECT]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                     %[[OR:.+]] = arith.ori %[[BITCAST_2]], %[[AND]] : vector<32xi32>
// CHECK-NEXT:                     %[[BITCAST_2:.+]] = arith.bitcast %[[OR]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                     %[[XOR_2:.+]] = arith.xori %[[AND_2]], %[[CST_2]] : vector<32xi1>
// CHECK-NEXT:                     %[[AND_2:.+]] = arith.andi %[[XOR]], %[[XOR_2]] : vector<32xi1>
// CHECK-NEXT:                     %[[REDUCTION:.+]] = vector.reduction <or>, %[[AND_2]] : vector<32xi1> into i1
// CHECK-NEXT:                     %[[IF_8:.+]] = scf.if %[[REDUCTION]] -> (vector<32xf32>) {
// CHECK-NEXT:                       %[[CST_2:.+]] = arith.constant 2.14748352E+9 : f32
// CHECK-NEXT:                       %[[IS_OLT:.+]] = arith.cmpf olt, %[[ELEMENT]], %[[CST_2]] : f32
// CHECK-NEXT:                       %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[ELEMENT]], %[[CST_2]] : f32
// CHECK-NEXT:                       %[[CST_2:.+]] = arith.constant -2.14748352E+9 : f32
// CHECK-NEXT:                       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[CST_2]] : f32
// CHECK-NEXT:                       %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SELECT]], %[[CST_2]] : f32
// CHECK-NEXT:                       %[[CAST_2:.+]] = arith.fptosi %[[SELECT_2]] : f32 to i32
// CHECK-NEXT:                       %[[CAST_3:.+]] = arith.sitofp %[[CAST_2]] : i32 to f32
// CHECK-NEXT:                       %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[CAST_3]], %[[SELECT_2]] : f32
// CHECK-NEXT:                       %[[SHL:.+]] = arith.shli %[[CAST_2]], %[[C31]] : i32
// CHECK-NEXT:                       %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[SHL]], %[[C0_3]] : i32
// CHECK-NEXT:                       %[[BITCAST_3:.+]] = arith.bitcast %[[SELECT_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:                       %[[MINUS_4096:.+]] = arith.constant -4096 : i32
// CHECK-NEXT:                       %[[AND_3:.+]] = arith.andi %[[BITCAST_3]], %[[MINUS_4096]] : i32
// CHECK-NEXT:                       %[[BITCAST_3:.+]] = arith.bitcast %[[AND_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:                       %[[SUB_2:.+]] = arith.subf %[[SELECT_2]], %[[BITCAST_3]] : f32
// CHECK-NEXT:                       %[[IS_UNE:.+]] = arith.cmpf une, %[[ELEMENT]], %[[ELEMENT]] : f32
// CHECK-NEXT:                       %[[CST_2:.+]] = arith.constant dense<-2147483648> : vector<32xi32>
// CHECK-NEXT:                       %[[IS_SGT:.+]] = arith.cmpi sgt, %[[BITCAST]], %[[CST_2]] : vector<32xi32>
// CHECK-NEXT:                       %[[NEG_INF:.+]] = arith.constant dense<0xFF800000> : vector<32xf32>
// CHECK-NEXT:                       %[[BITCAST_4:.+]] = arith.bitcast %[[NEG_INF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                       %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST]], %[[BITCAST_4]] : vector<32xi32>
// CHECK-NEXT:                       %[[AND_3:.+]] = arith.andi %[[IS_SGT]], %[[IS_SLT]] : vector<32xi1>
// CHECK-NEXT:                       %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:                       %[[XOR:.+]] = arith.xori %[[IS_OEQ]], %[[TRUE]] : i1
// CHECK-NEXT:                       %[[BROADCAST_2:.+]] = vector.broadcast %[[XOR]] : i1 to vector<32xi1>
// CHECK-NEXT:                       %[[AND_4:.+]] = arith.andi %[[AND_3]], %[[BROADCAST_2]] : vector<32xi1>
// CHECK-NEXT:                       %[[BROADCAST_2:.+]] = vector.broadcast %[[IS_UNE]] : i1 to vector<32xi1>
// CHECK-NEXT:                       %[[OR:.+]] = arith.ori %[[BROADCAST_2]], %[[AND_4]] : vector<32xi1>
// CHECK-NEXT:                       %[[ABSF:.+]] = math.absf %[[READ]] : vector<32xf32>
// CHECK-NEXT:                       %[[BITCAST_4:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                       %[[CAST_2:.+]] = arith.sitofp %[[BITCAST_4]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                       %[[BITCAST_5:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                       %[[CST_2:.+]] = arith.constant dense<1249902592> : vector<32xi32>
// CHECK-NEXT:                       %[[SUB_3:.+]] = arith.subi %[[BITCAST_5]], %[[CST_2]] : vector<32xi32>
// CHECK-NEXT:                       %[[CST_2:.+]] = arith.constant dense<8388608> : vector<32xi32>
// CHECK-NEXT:                       %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_4]], %[[CST_2]] : vector<32xi32>
// CHECK-NEXT:                       %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[SUB_3]], %[[BITCAST_4]] : vector<32xi1>, vector<32xi32>
// CHECK-NEXT:                       %[[SUB_3:.+]] = arith.subi %[[SELECT_2]], %[[CST]] : vector<32xi32>
// CHECK-NEXT:                       %[[SHR:.+]] = arith.shrsi %[[SUB_3]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:                       %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:                       %[[SUB_3:.+]] = arith.subi %[[SELECT_2]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:                       %[[BITCAST_5:.+]] = arith.bitcast %[[SUB_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                       %[[CAST_2:.+]] = arith.sitofp %[[SHR]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                       %[[CST:.+]] = arith.constant dense<0.79296875> : vector<32xf32>
// CHECK-NEXT:                       %[[CST_2:.+]] = arith.constant dense<-0.334716797> : vector<32xf32>
// CHECK-NEXT:                       %[[CST_11:.+]] = arith.constant dense<5.27140619E-5> : vector<32xf32>
// CHECK-NEXT:                       %[[CST_12:.+]] = arith.constant dense<0.890898704> : vector<32xf32>
// CHECK-NEXT:                       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[BITCAST_5]], %[[CST_12]] : vector<32xf32>
// CHECK-NEXT:                       %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[C1]], %[[CST]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[C0_5]], %[[CST_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       %[[SELECT_4:.+]] = arith.select %[[IS_OGT]], %[[C0_5]], %[[CST_11]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       %[[CST:.+]] = arith.constant dense<1.12246203> : vector<32xf32>
// CHECK-NEXT:                       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[BITCAST_5]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:                       %[[CST:.+]] = arith.constant dense<1.26171875> : vector<32xf32>
// CHECK-NEXT:                       %[[SELECT_5:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[SELECT_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       %[[CST:.+]] = arith.constant dense<0.335449219> : vector<32xf32>
// CHECK-NEXT:                       %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[SELECT_3]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       %[[CST:.+]] = arith.constant dense<-5.88640578E-5> : vector<32xf32>
// CHECK-NEXT:                       %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[SELECT_4]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       %[[SUB_3:.+]] = arith.subf %[[BITCAST_5]], %[[SELECT_5]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD:.+]] = arith.addf %[[BITCAST_5]], %[[SELECT_5]] : vector<32xf32>
// CHECK-NEXT:                       %[[DIV:.+]] = arith.divf %[[C1]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                       %[[MUL:.+]] = arith.mulf %[[SUB_3]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:                       %[[BITCAST_6:.+]] = arith.bitcast %[[MUL]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                       %[[MINUS_4096:.+]] = arith.constant dense<-4096> : vector<32xi32>
// CHECK-NEXT:                       %[[AND_3:.+]] = arith.andi %[[BITCAST_6]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:                       %[[BITCAST_6:.+]] = arith.bitcast %[[AND_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                       %[[BITCAST_7:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                       %[[AND_3:.+]] = arith.andi %[[BITCAST_7]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:                       %[[BITCAST_7:.+]] = arith.bitcast %[[AND_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                       %[[SUB_4:.+]] = arith.subf %[[BITCAST_7]], %[[SELECT_5]] : vector<32xf32>
// CHECK-NEXT:                       %[[SUB_5:.+]] = arith.subf %[[BITCAST_5]], %[[SUB_4]] : vector<32xf32>
// CHECK-NEXT:                       %[[MUL:.+]] = arith.mulf %[[BITCAST_6]], %[[BITCAST_7]] : vector<32xf32>
// CHECK-NEXT:                       %[[SUB_4:.+]] = arith.subf %[[SUB_3]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:                       %[[MUL:.+]] = arith.mulf %[[BITCAST_6]], %[[SUB_5]] : vector<32xf32>
// CHECK-NEXT:                       %[[SUB_3:.+]] = arith.subf %[[SUB_4]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:                       %[[MUL:.+]] = arith.mulf %[[SUB_3]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD:.+]] = arith.addf %[[BITCAST_6]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:                       %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                       %[[CST:.+]] = arith.constant dense<0.578537583> : vector<32xf32>
// CHECK-NEXT:                       %[[MUL_3:.+]] = arith.mulf %[[CST]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:                       %[[CST:.+]] = arith.constant dense<0.961796045> : vector<32xf32>
// CHECK-NEXT:                       %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:                       %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[MUL_2]] : vector<32xf32>
// CHECK-NEXT:                       %[[MUL_2:.+]] = arith.mulf %[[MUL_3]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:                       %[[MUL_3:.+]] = arith.mulf %[[MUL]], %[[CST_3]] : vector<32xf32>
// CHECK-NEXT:                       %[[CST:.+]] = arith.constant dense<-3.52105708E-4> : vector<32xf32>
// CHECK-NEXT:                       %[[MUL:.+]] = arith.mulf %[[BITCAST_6]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD:.+]] = arith.addf %[[MUL]], %[[SELECT_3]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[ADD_2]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD_2:.+]] = arith.addf %[[CAST_2]], %[[SELECT_2]] : vector<32xf32>
// CHECK-NEXT:                       %[[CST:.+]] = arith.constant dense<2.88574219> : vector<32xf32>
// CHECK-NEXT:                       %[[MUL:.+]] = arith.mulf %[[BITCAST_6]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD_4:.+]] = arith.addf %[[ADD_3]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                       %[[BITCAST_5:.+]] = arith.bitcast %[[ADD_4]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                       %[[AND_3:.+]] = arith.andi %[[BITCAST_5]], %[[MINUS_4096]] : vector<32xi32>
// CHECK-NEXT:                       %[[BITCAST_5:.+]] = arith.bitcast %[[AND_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                       %[[SUB_3:.+]] = arith.subf %[[ADD_2]], %[[BITCAST_5]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD_2:.+]] = arith.addf %[[SUB_3]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                       %[[BROADCAST_2:.+]] = vector.broadcast %[[BITCAST_3]] : f32 to vector<32xf32>
// CHECK-NEXT:                       %[[MUL:.+]] = arith.mulf %[[BROADCAST_2]], %[[BITCAST_5]] : vector<32xf32>
// CHECK-NEXT:                       %[[BROADCAST_2:.+]] = vector.broadcast %[[SUB_2]] : f32 to vector<32xf32>
// CHECK-NEXT:                       %[[MUL_2:.+]] = arith.mulf %[[BROADCAST_2]], %[[BITCAST_5]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD:.+]] = arith.addf %[[BITCAST_3]], %[[SUB_2]] : f32
// CHECK-NEXT:                       %[[BROADCAST_2:.+]] = vector.broadcast %[[ADD]] : f32 to vector<32xf32>
// CHECK-NEXT:                       %[[MUL_3:.+]] = arith.mulf %[[BROADCAST_2]], %[[ADD_3]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD_2:.+]] = arith.addf %[[MUL]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                       %[[CST:.+]] = arith.constant dense<2.500000e+02> : vector<32xf32>
// CHECK-NEXT:                       %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:                       %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[CST]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       %[[CST:.+]] = arith.constant dense<-2.500000e+02> : vector<32xf32>
// CHECK-NEXT:                       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:                       %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SELECT_2]], %[[CST]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       %[[ADD_2:.+]] = arith.addf %[[SELECT_3]], %[[CST_4]] : vector<32xf32>
// CHECK-NEXT:                       %[[BITCAST_3:.+]] = arith.bitcast %[[ADD_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                       %[[CST:.+]] = arith.constant dense<1262485504> : vector<32xi32>
// CHECK-NEXT:                       %[[SUB_2:.+]] = arith.subi %[[BITCAST_3]], %[[CST]] : vector<32xi32>
// CHECK-NEXT:                       %[[CAST_2:.+]] = arith.sitofp %[[SUB_2]] : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                       %[[C1_2:.+]] = arith.constant dense<1> : vector<32xi32>
// CHECK-NEXT:                       %[[SHR:.+]] = arith.shrsi %[[SUB_2]], %[[C1_2]] : vector<32xi32>
// CHECK-NEXT:                       %[[SUB_3:.+]] = arith.subf %[[MUL]], %[[CAST_2]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD_2:.+]] = arith.addf %[[SUB_3]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                       %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:                       %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[C1]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       %[[MINUS_1:.+]] = arith.constant dense<-1.000000e+00> : vector<32xf32>
// CHECK-NEXT:                       %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[MINUS_1]] : vector<32xf32>
// CHECK-NEXT:                       %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SELECT_2]], %[[MINUS_1]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       %[[MUL:.+]] = arith.mulf %[[CST_5]], %[[SELECT_3]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_6]] : vector<32xf32>
// CHECK-NEXT:                       %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_7]] : vector<32xf32>
// CHECK-NEXT:                       %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_8]] : vector<32xf32>
// CHECK-NEXT:                       %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_9]] : vector<32xf32>
// CHECK-NEXT:                       %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST_10]] : vector<32xf32>
// CHECK-NEXT:                       %[[MUL:.+]] = arith.mulf %[[SELECT_3]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                       %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:                       %[[BITCAST_3:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                       %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:                       %[[ADD:.+]] = arith.addi %[[BITCAST_3]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:                       %[[BITCAST_3:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                       %[[SUB_3:.+]] = arith.subi %[[SUB_2]], %[[SHR]] : vector<32xi32>
// CHECK-NEXT:                       %[[BITCAST_5:.+]] = arith.bitcast %[[C1]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                       %[[SHL:.+]] = arith.shli %[[SUB_3]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:                       %[[ADD:.+]] = arith.addi %[[BITCAST_5]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:                       %[[BITCAST_5:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                       %[[MUL:.+]] = arith.mulf %[[BITCAST_3]], %[[BITCAST_5]] : vector<32xf32>
// CHECK-NEXT:                       %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST_4]], %[[C0_4]] : vector<32xi32>
// CHECK-NEXT:                       %[[XOR:.+]] = arith.xori %[[IS_EQ]], %[[BROADCAST]] : vector<32xi1>
// CHECK-NEXT:                       %[[INF:.+]] = arith.constant dense<0x7F800000> : vector<32xf32>
// CHECK-NEXT:                       %[[SELECT_2:.+]] = arith.select %[[XOR]], %[[INF]], %[[C0_5]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ABSF]], %[[INF]] : vector<32xf32>
// CHECK-NEXT:                       %[[OR_2:.+]] = arith.ori %[[IS_EQ]], %[[IS_OEQ]] : vector<32xi1>
// CHECK-NEXT:                       %[[SELECT_3:.+]] = arith.select %[[OR_2]], %[[SELECT_2]], %[[MUL]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       %[[BITCAST_3:.+]] = arith.bitcast %[[SELECT_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                       %[[BROADCAST:.+]] = vector.broadcast %[[SELECT]] : i32 to vector<32xi32>
// CHECK-NEXT:                       %[[AND_3:.+]] = arith.andi %[[BITCAST]], %[[BROADCAST]] : vector<32xi32>
// CHECK-NEXT:                       %[[OR_2:.+]] = arith.ori %[[BITCAST_3]], %[[AND_3]] : vector<32xi32>
// CHECK-NEXT:                       %[[IS_UNE:.+]] = arith.cmpf une, %[[READ]], %[[READ]] : vector<32xf32>
// CHECK-NEXT:                       %[[OR_3:.+]] = arith.ori %[[OR]], %[[IS_UNE]] : vector<32xi1>
// CHECK-NEXT:                       %[[BITCAST:.+]] = arith.bitcast %[[OR_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                       %[[NAN:.+]] = arith.constant dense<0x7FC00000> : vector<32xf32>
// CHECK-NEXT:                       %[[SELECT:.+]] = arith.select %[[OR_3]], %[[NAN]], %[[BITCAST]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ELEMENT]], %[[C0_2]] : f32
// CHECK-NEXT:                       %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[READ]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:                       %[[BROADCAST:.+]] = vector.broadcast %[[IS_OEQ]] : i1 to vector<32xi1>
// CHECK-NEXT:                       %[[OR:.+]] = arith.ori %[[BROADCAST]], %[[IS_OEQ_2]] : vector<32xi1>
// CHECK-NEXT:                       %[[SELECT_2:.+]] = arith.select %[[OR]], %[[C1]], %[[SELECT]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       %[[SELECT:.+]] = arith.select %[[AND_2]], %[[SELECT_2]], %[[BITCAST_2]] : vector<32xi1>, vector<32xf32>
// CHECK-NEXT:                       scf.yield %[[SELECT]] : vector<32xf32>
// CHECK-NEXT:                     } else {
// CHECK-NEXT:                       scf.yield %[[BITCAST_2]] : vector<32xf32>
// CHECK-NEXT:                     }
// CHECK-NEXT:                     scf.yield %[[IF_8]] : vector<32xf32>
// CHECK-NEXT:                   } else {
// CHECK-NEXT:                     %[[BITCAST:.+]] = arith.bitcast %[[SUB]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                     %[[C1:.+]] = arith.constant dense<1.000000e+00> : vector<32xf32>
// CHECK-NEXT:                     %[[SUB:.+]] = arith.subf %[[BITCAST]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[BITCAST]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:                     %[[DIV:.+]] = arith.divf %[[C1]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[SUB]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:                     %[[NEG:.+]] = arith.negf %[[MUL]] : vector<32xf32>
// CHECK-NEXT:                     %[[MINUS_2:.+]] = arith.constant dense<-2.000000e+00> : vector<32xf32>
// CHECK-NEXT:                     %[[FMA:.+]] = math.fma %[[MUL]], %[[MINUS_2]], %[[SUB]] : vector<32xf32>
// CHECK-NEXT:                     %[[FMA_2:.+]] = math.fma %[[NEG]], %[[SUB]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL_2:.+]] = arith.mulf %[[FMA_2]], %[[DIV]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST:.+]] = arith.constant dense<2.885390e+00> : vector<32xf32>
// CHECK-NEXT:                     %[[FMA:.+]] = math.fma %[[MUL]], %[[CST]], %[[CAST]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL_3:.+]] = arith.mulf %[[MUL]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:                     %[[SUB:.+]] = arith.subf %[[CAST]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:                     %[[FMA_2:.+]] = math.fma %[[MUL]], %[[CST]], %[[SUB]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST_2:.+]] = arith.constant dense<3.85192607E-8> : vector<32xf32>
// CHECK-NEXT:                     %[[MUL_4:.+]] = arith.mulf %[[MUL]], %[[CST_2]] : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[FMA_2]], %[[MUL_4]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL_4:.+]] = arith.mulf %[[MUL_2]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:                     %[[ADD_2:.+]] = arith.addf %[[ADD]], %[[MUL_4]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL_2:.+]] = arith.mulf %[[MUL]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST:.+]] = arith.constant dense<0.427677751> : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[CST]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST:.+]] = arith.constant dense<0.576894939> : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[ADD]], %[[MUL_3]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST:.+]] = arith.constant dense<0.961796998> : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[MUL_2]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[ADD_2]], %[[MUL]] : vector<32xf32>
// CHECK-NEXT:                     %[[ADD_2:.+]] = arith.addf %[[FMA]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST:.+]] = arith.constant 0x4B400000 : f32
// CHECK-NEXT:                     %[[BROADCAST:.+]] = vector.broadcast %[[ELEMENT]] : f32 to vector<32xf32>
// CHECK-NEXT:                     %[[BROADCAST_2:.+]] = vector.broadcast %[[CST]] : f32 to vector<32xf32>
// CHECK-NEXT:                     %[[FMA_2:.+]] = math.fma %[[BROADCAST]], %[[ADD_2]], %[[BROADCAST_2]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST:.+]] = arith.constant dense<0x4B400000> : vector<32xf32>
// CHECK-NEXT:                     %[[SUB:.+]] = arith.subf %[[CST]], %[[FMA_2]] : vector<32xf32>
// CHECK-NEXT:                     %[[FMA_3:.+]] = math.fma %[[BROADCAST]], %[[FMA]], %[[SUB]] : vector<32xf32>
// CHECK-NEXT:                     %[[FMA:.+]] = math.fma %[[BROADCAST]], %[[ADD]], %[[FMA_3]] : vector<32xf32>
// CHECK-NEXT:                     %[[BITCAST:.+]] = arith.bitcast %[[FMA_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                     %[[CST:.+]] = arith.constant dense<1.54614478E-4> : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[CST]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST:.+]] = arith.constant dense<0.00133908668> : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST:.+]] = arith.constant dense<0.00961805693> : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST:.+]] = arith.constant dense<0.0555035695> : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST:.+]] = arith.constant dense<0.240226507> : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[ADD]], %[[FMA]] : vector<32xf32>
// CHECK-NEXT:                     %[[CST:.+]] = arith.constant dense<0.693147182> : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : vector<32xf32>
// CHECK-NEXT:                     %[[MUL:.+]] = arith.mulf %[[FMA]], %[[ADD]] : vector<32xf32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : vector<32xf32>
// CHECK-NEXT:                     %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                     %[[SHL:.+]] = arith.shli %[[BITCAST]], %[[C23]] : vector<32xi32>
// CHECK-NEXT:                     %[[ADD:.+]] = arith.addi %[[BITCAST_2]], %[[SHL]] : vector<32xi32>
// CHECK-NEXT:                     %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                     %[[BITCAST_2:.+]] = arith.bitcast %[[BITCAST]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xf32> to vector<32xi32>
// CHECK-NEXT:                     %[[OR:.+]] = arith.ori %[[BITCAST_2]], %[[AND]] : vector<32xi32>
// CHECK-NEXT:                     %[[BITCAST:.+]] = arith.bitcast %[[OR]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : vector<32xi32> to vector<32xf32>
// CHECK-NEXT:                     scf.yield %[[BITCAST]] : vector<32xf32>
// CHECK-NEXT:                   }
// CHECK-NEXT:                   scf.yield %[[IF_7]] : vector<32xf32>
// CHECK-NEXT:                 }
// CHECK-NEXT:                 scf.yield %[[IF_6]] : vector<32xf32>
// CHECK-NEXT:               }
// CHECK-NEXT:               scf.yield %[[IF_5]] : vector<32xf32>
// CHECK-NEXT:             }
// CHECK-NEXT:             scf.yield %[[IF_4]] : vector<32xf32>
// CHECK-NEXT:           }
// CHECK-NEXT:           scf.yield %[[IF_3]] : vector<32xf32>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[IF_2]] : vector<32xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<32xf32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[IF]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<32xf32>, tensor<32xf32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[MIN]]], sizes = [32], strides = [1] : tensor<32xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xf32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[WORKGROUPS]]
// CHECK-NEXT: return %[[RESULT]]
func.func @one_exponent(%x: !torch.vtensor<[32],f32>, %e: !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// Exponents of 3 and of 6 bits get fewer squarings.
// CHECK-LABEL: @integers(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[WORKGROUPS:.+]] = flow.dispatch.workgroups(%[[X_T]], %[[E_T]]) : (tensor<32xi32>, tensor<32xi32>) -> tensor<32xi32> =
// CHECK-NEXT:     (%[[ARG:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xi32>>, %[[ARG_2:.+]]: !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xi32>>, %[[ARG_3:.+]]: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xi32>>) {
// CHECK-NEXT:   %[[LOAD:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG]], offsets = [0], sizes = [32], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xi32>> -> tensor<32xi32>
// CHECK-NEXT:   %[[LOAD_2:.+]] = iree_tensor_ext.dispatch.tensor.load %[[ARG_2]], offsets = [0], sizes = [32], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<32xi32>> -> tensor<32xi32>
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
// CHECK-NEXT:     %[[C8:.+]] = arith.constant 8 : index
// CHECK-NEXT:     %[[SUB:.+]] = arith.subi %[[ADD_2]], %[[C8]] : index
// CHECK-NEXT:     scf.for %[[I:.+]] = %[[MUL]] to %[[ADD_2]] step %[[C8]] {
// CHECK-NEXT:       %{{.+}} = arith.addi %[[I]], %[[C8]] : index
// CHECK-NEXT:       %[[MIN:.+]] = arith.minsi %[[I]], %[[SUB]] : index
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant 0 : i32
// CHECK-NEXT:       %[[READ:.+]] = vector.transfer_read %[[LOAD]][%[[MIN]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xi32>, vector<8xi32>
// CHECK-NEXT:       %[[READ_2:.+]] = vector.transfer_read %[[LOAD_2]][%[[MIN]]], %[[C0_2]] {in_bounds = [true]} : tensor<32xi32>, vector<8xi32>
// CHECK-NEXT:       %[[C3:.+]] = arith.constant dense<3> : vector<8xi32>
// CHECK-NEXT:       %[[SHR:.+]] = arith.shrsi %[[READ_2]], %[[C3]] : vector<8xi32>
// CHECK-NEXT:       %[[C0_2:.+]] = arith.constant dense<0> : vector<8xi32>
// CHECK-NEXT:       %[[IS_NE:.+]] = arith.cmpi ne, %[[SHR]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:       %[[REDUCTION:.+]] = vector.reduction <or>, %[[IS_NE]] : vector<8xi1> into i1
// CHECK-NEXT:       %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:       %[[XOR:.+]] = arith.xori %[[REDUCTION]], %[[TRUE]] : i1
// CHECK-NEXT:       %[[IF:.+]] = scf.if %[[XOR]] -> (vector<8xi32>) {
// CHECK-NEXT:         %[[C1:.+]] = arith.constant dense<1> : vector<8xi32>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[READ_2]], %[[C1]] : vector<8xi32>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C1]] : vector<8xi32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[READ]], %[[C1]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[READ]], %[[READ]] : vector<8xi32>
// CHECK-NEXT:         %[[C2:.+]] = arith.constant dense<2> : vector<8xi32>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[READ_2]], %[[C2]] : vector<8xi32>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[SELECT]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:         %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT]], %[[MUL_2]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:         %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:         %[[C4:.+]] = arith.constant dense<4> : vector<8xi32>
// CHECK-NEXT:         %[[AND:.+]] = arith.andi %[[READ_2]], %[[C4]] : vector<8xi32>
// CHECK-NEXT:         %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:         %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:         %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[MUL]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:         scf.yield %[[SELECT]] : vector<8xi32>
// CHECK-NEXT:       } else {
// CHECK-NEXT:         %[[C6:.+]] = arith.constant dense<6> : vector<8xi32>
// CHECK-NEXT:         %[[SHR:.+]] = arith.shrsi %[[READ_2]], %[[C6]] : vector<8xi32>
// CHECK-NEXT:         %[[IS_NE:.+]] = arith.cmpi ne, %[[SHR]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:         %[[REDUCTION:.+]] = vector.reduction <or>, %[[IS_NE]] : vector<8xi1> into i1
// CHECK-NEXT:         %[[XOR:.+]] = arith.xori %[[REDUCTION]], %[[TRUE]] : i1
// CHECK-NEXT:         %[[IF_2:.+]] = scf.if %[[XOR]] -> (vector<8xi32>) {
// CHECK-NEXT:           %[[C1:.+]] = arith.constant dense<1> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C1]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C1]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[READ]], %[[C1]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[READ]], %[[READ]] : vector<8xi32>
// CHECK-NEXT:           %[[C2:.+]] = arith.constant dense<2> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C2]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[SELECT]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT]], %[[MUL_2]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[C4:.+]] = arith.constant dense<4> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C4]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[MUL]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[C8:.+]] = arith.constant dense<8> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C8]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[SELECT]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT]], %[[MUL_2]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[C16:.+]] = arith.constant dense<16> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C16]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[MUL]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[C32:.+]] = arith.constant dense<32> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C32]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[SELECT]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT]], %[[MUL_2]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           scf.yield %[[SELECT_2]] : vector<8xi32>
// CHECK-NEXT:         } else {
// CHECK-NEXT:           %[[C1:.+]] = arith.constant dense<1> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C1]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C1]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[READ]], %[[C1]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[READ]], %[[READ]] : vector<8xi32>
// CHECK-NEXT:           %[[C2:.+]] = arith.constant dense<2> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C2]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[SELECT]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT]], %[[MUL_2]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[C4:.+]] = arith.constant dense<4> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C4]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[MUL]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[C8:.+]] = arith.constant dense<8> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C8]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[SELECT_3]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT_3]], %[[MUL_2]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[C16:.+]] = arith.constant dense<16> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C16]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[MUL]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[C32:.+]] = arith.constant dense<32> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C32]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[SELECT_3]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT_3]], %[[MUL_2]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[C64:.+]] = arith.constant dense<64> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C64]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[MUL]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[C128:.+]] = arith.constant dense<128> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C128]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[SELECT_3]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT_3]], %[[MUL_2]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[C256:.+]] = arith.constant dense<256> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C256]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[MUL]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[C512:.+]] = arith.constant dense<512> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C512]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[SELECT_3]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT_3]], %[[MUL_2]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[C1024:.+]] = arith.constant dense<1024> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C1024]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[MUL]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[C2048:.+]] = arith.constant dense<2048> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C2048]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[SELECT_3]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT_3]], %[[MUL_2]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[C4096:.+]] = arith.constant dense<4096> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C4096]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[MUL]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[C8192:.+]] = arith.constant dense<8192> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C8192]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[SELECT_3]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT_3]], %[[MUL_2]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[MUL]] : vector<8xi32>
// CHECK-NEXT:           %[[C16384:.+]] = arith.constant dense<16384> : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ_2]], %[[C16384]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[MUL]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[MUL_2]] : vector<8xi32>
// CHECK-NEXT:           %[[SUB:.+]] = arith.subi %[[MUL]], %[[C1]] : vector<8xi32>
// CHECK-NEXT:           %[[C15:.+]] = arith.constant dense<15> : vector<8xi32>
// CHECK-NEXT:           %[[SHR:.+]] = arith.shrsi %[[READ_2]], %[[C15]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[SUB]], %[[SHR]] : vector<8xi32>
// CHECK-NEXT:           %[[ADD:.+]] = arith.addi %[[MUL]], %[[C1]] : vector<8xi32>
// CHECK-NEXT:           %[[MUL:.+]] = arith.muli %[[SELECT_3]], %[[ADD]] : vector<8xi32>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[READ]], %[[C1]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_SGE:.+]] = arith.cmpi sge, %[[READ_2]], %[[C32]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_SLT:.+]] = arith.cmpi slt, %[[READ_2]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[OR:.+]] = arith.ori %[[IS_SGE]], %[[IS_SLT]] : vector<8xi1>
// CHECK-NEXT:           %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[OR]] : vector<8xi1>
// CHECK-NEXT:           %[[SELECT_2:.+]] = arith.select %[[AND]], %[[C0_2]], %[[MUL]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[ABSI:.+]] = math.absi %[[READ]] : vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[ABSI]], %[[C1]] : vector<8xi32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_EQ]], %[[SELECT]], %[[C0_2]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[IS_EQ:.+]] = arith.cmpi eq, %[[READ]], %[[C0_2]] : vector<8xi32>
// CHECK-NEXT:           %[[CST:.+]] = arith.constant dense<2147483647> : vector<8xi32>
// CHECK-NEXT:           %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[CST]], %[[SELECT_3]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           %[[SELECT_3:.+]] = arith.select %[[IS_SLT]], %[[SELECT]], %[[SELECT_2]] : vector<8xi1>, vector<8xi32>
// CHECK-NEXT:           scf.yield %[[SELECT_3]] : vector<8xi32>
// CHECK-NEXT:         }
// CHECK-NEXT:         scf.yield %[[IF_2]] : vector<8xi32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %[[EMPTY:.+]] = tensor.empty() : tensor<8xi32>
// CHECK-NEXT:       %[[WRITE:.+]] = vector.transfer_write %[[IF]], %[[EMPTY]][%[[C0]]] {in_bounds = [true]} : vector<8xi32>, tensor<8xi32>
// CHECK-NEXT:       iree_tensor_ext.dispatch.tensor.store %[[WRITE]], %[[ARG_3]], offsets = [%[[MIN]]], sizes = [8], strides = [1] : tensor<8xi32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<32xi32>>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   flow.return
// CHECK-NEXT: } count() -> (index, index, index) {
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT:   flow.return %[[C1]], %[[C1]], %[[C1]] : index, index, index
// CHECK-NEXT: }
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[WORKGROUPS]]
// CHECK-NEXT: return %[[RESULT]]
func.func @integers(%x: !torch.vtensor<[32],si32>, %e: !torch.vtensor<[32],si32>) -> !torch.vtensor<[32],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[32],si32>, !torch.vtensor<[32],si32>) -> !torch.vtensor<[32],si32>
  return %y : !torch.vtensor<[32],si32>
}

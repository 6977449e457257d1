// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// The general power is one elementwise op with no branch and no library call: 2 ** (y * log2 |x|) in
// pairs of floats, and then the signs and special values of C's pow.
// CHECK-LABEL: @general(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[E_T]] : tensor<4xf32>, tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %[[IN_2:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.14748352E+9 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[IN_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.14748352E+9 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[IN_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -2.14748352E+9 : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -2.14748352E+9 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SELECT]], %[[CST]] : f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.fptosi %[[SELECT_2]] : f32 to i32
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i32 to f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[CAST_2]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHL:.+]] = arith.shli %[[CAST]], %[[C31]] : i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[SHL]], %[[C0]] : i32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[SELECT_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[MINUS_4096:.+]] = arith.constant -4096 : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST]], %[[MINUS_4096]] : i32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[SELECT_2]], %[[BITCAST]] : f32
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[IN_2]], %[[IN_2]] : f32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[IN]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -2147483648 : i32
// CHECK-NEXT:   %[[IS_SGT:.+]] = arith.cmpi sgt, %[[BITCAST_2]], %[[CST]] : i32
// CHECK-NEXT:   %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:   %[[BITCAST_3:.+]] = arith.bitcast %[[NEG_INF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_2]], %[[BITCAST_3]] : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGT]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IS_OEQ]], %[[TRUE]] : i1
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_UNE]], %[[AND_2]] : i1
// CHECK-NEXT:   %[[ABSF:.+]] = math.absf %[[IN]] : f32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[BITCAST_2]] : i32 to f32
// CHECK-NEXT:   %[[BITCAST_3:.+]] = arith.bitcast %[[CAST]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1249902592 : i32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[BITCAST_3]], %[[CST]] : i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8388608 : i32
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_2]], %[[CST]] : i32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[SUB_2]], %[[BITCAST_2]] : i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1060439283 : i32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SELECT_2]], %[[CST]] : i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrsi %[[SUB_2]], %[[C23]] : i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : i32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SELECT_2]], %[[SHL]] : i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[SUB_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[SHR]] : i32 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.79296875 : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant -0.334716797 : f32
// CHECK-NEXT:   %[[CST_3:.+]] = arith.constant 5.27140619E-5 : f32
// CHECK-NEXT:   %[[CST_4:.+]] = arith.constant 0.890898704 : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[BITCAST_2]], %[[CST_4]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[C1]], %[[CST]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[C0]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_4:.+]] = arith.select %[[IS_OGT]], %[[C0]], %[[CST_3]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.12246203 : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[BITCAST_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.26171875 : f32
// CHECK-NEXT:   %[[SELECT_5:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.335449219 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[SELECT_3]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -5.88640578E-5 : f32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[SELECT_4]] : f32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subf %[[BITCAST_2]], %[[SELECT_5]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[BITCAST_2]], %[[SELECT_5]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[C1]], %[[ADD]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SUB_2]], %[[DIV]] : f32
// CHECK-NEXT:   %[[BITCAST_3:.+]] = arith.bitcast %[[MUL]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[MINUS_4096:.+]] = arith.constant -4096 : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST_3]], %[[MINUS_4096]] : i32
// CHECK-NEXT:   %[[BITCAST_3:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[BITCAST_4:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[MINUS_4096:.+]] = arith.constant -4096 : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST_4]], %[[MINUS_4096]] : i32
// CHECK-NEXT:   %[[BITCAST_4:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[SUB_3:.+]] = arith.subf %[[BITCAST_4]], %[[SELECT_5]] : f32
// CHECK-NEXT:   %[[SUB_4:.+]] = arith.subf %[[BITCAST_2]], %[[SUB_3]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[BITCAST_3]], %[[BITCAST_4]] : f32
// CHECK-NEXT:   %[[SUB_3:.+]] = arith.subf %[[SUB_2]], %[[MUL]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[BITCAST_3]], %[[SUB_4]] : f32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subf %[[SUB_3]], %[[MUL]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SUB_2]], %[[DIV]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[BITCAST_3]], %[[MUL]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[ADD]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.578537583 : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[CST]], %[[MUL_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.961796045 : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[MUL_2]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL_3]], %[[ADD_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.885390e+00 : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -3.52105708E-4 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[BITCAST_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[SELECT_3]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[ADD]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[ADD_2]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[CAST]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.88574219 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[BITCAST_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[MUL]] : f32
// CHECK-NEXT:   %[[ADD_4:.+]] = arith.addf %[[ADD_3]], %[[ADD]] : f32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[ADD_4]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[MINUS_4096:.+]] = arith.constant -4096 : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST_2]], %[[MINUS_4096]] : i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subf %[[ADD_2]], %[[BITCAST_2]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[SUB_2]], %[[MUL]] : f32
// CHECK-NEXT:   %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[ADD]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[BITCAST]], %[[BITCAST_2]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[SUB]], %[[BITCAST_2]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[BITCAST]], %[[SUB]] : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[ADD_3]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[MUL_3]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[MUL]], %[[ADD]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.500000e+02 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.500000e+02 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -2.500000e+02 : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -2.500000e+02 : f32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SELECT_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0x4B400000 : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[SELECT_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1262485504 : i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[CST]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[SUB]] : i32 to f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrsi %[[SUB]], %[[C1]] : i32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subf %[[MUL]], %[[CAST]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[SUB_2]], %[[ADD]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[C1]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[C1]] : f32
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[MINUS_1]] : f32
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SELECT_2]], %[[MINUS_1]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.54614478E-4 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CST]], %[[SELECT_3]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.00133908668 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.00961805693 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.0555035695 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.240226507 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.693147182 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SELECT_3]], %[[ADD]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHL:.+]] = arith.shli %[[SHR]], %[[C23]] : i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[BITCAST]], %[[SHL]] : i32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[SHR]] : i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[C1]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHL:.+]] = arith.shli %[[SUB_2]], %[[C23]] : i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[BITCAST_2]], %[[SHL]] : i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[BITCAST]], %[[BITCAST_2]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST]], %[[C0]] : i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[IN_2]], %[[C0]] : f32
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IS_EQ]], %[[IS_OGT]] : i1
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[XOR]], %[[INF]], %[[C0]] : f32
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ABSF]], %[[INF]] : f32
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[IS_EQ]], %[[IS_OEQ]] : i1
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[OR_2]], %[[SELECT_2]], %[[MUL]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[SELECT_3]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[IN]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST_2]], %[[SELECT]] : i32
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[BITCAST]], %[[AND]] : i32
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[OR_3:.+]] = arith.ori %[[OR]], %[[IS_UNE]] : i1
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[OR_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[NAN:.+]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR_3]], %[[NAN]], %[[BITCAST]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN_2]], %[[C0]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[IN]], %[[C1]] : f32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[IS_OEQ_2]] : i1
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[OR]], %[[C1]], %[[SELECT]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT_2]] : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @general(%x: !torch.vtensor<[4],f32>, %e: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// The exponent is never narrowed, so this is the formula for float64.
// CHECK-LABEL: @wider_exponent(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xf16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[E_T]] : tensor<4xf16>, tensor<4xf64>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xf16>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f16, %[[IN_2:.+]]: f64, %{{.+}}: f16):
// CHECK-NEXT:   %[[EXT:.+]] = arith.extf %[[IN]] : f16 to f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 9.2233720368547748E+18 : f64
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[IN_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 9.2233720368547748E+18 : f64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[IN_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -9.2233720368547748E+18 : f64
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[CST]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -9.2233720368547748E+18 : f64
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SELECT]], %[[CST]] : f64
// CHECK-NEXT:   %[[CAST:.+]] = arith.fptosi %[[SELECT_2]] : f64 to i64
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[CAST]] : i64 to f64
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[CAST_2]], %[[SELECT_2]] : f64
// CHECK-NEXT:   %[[C63:.+]] = arith.constant 63 : i64
// CHECK-NEXT:   %[[SHL:.+]] = arith.shli %[[CAST]], %[[C63]] : i64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OEQ]], %[[SHL]], %[[C0]] : i64
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[SELECT_2]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : f64 to i64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -134217728 : i64
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST]], %[[CST]] : i64
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : i64 to f64
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[SELECT_2]], %[[BITCAST]] : f64
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[IN_2]], %[[IN_2]] : f64
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[EXT]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : f64 to i64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -9223372036854775808 : i64
// CHECK-NEXT:   %[[IS_SGT:.+]] = arith.cmpi sgt, %[[BITCAST_2]], %[[CST]] : i64
// CHECK-NEXT:   %[[NEG_INF:.+]] = arith.constant 0xFFF0000000000000 : f64
// CHECK-NEXT:   %[[BITCAST_3:.+]] = arith.bitcast %[[NEG_INF]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : f64 to i64
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_2]], %[[BITCAST_3]] : i64
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_SGT]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IS_OEQ]], %[[TRUE]] : i1
// CHECK-NEXT:   %[[AND_2:.+]] = arith.andi %[[AND]], %[[XOR]] : i1
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_UNE]], %[[AND_2]] : i1
// CHECK-NEXT:   %[[ABSF:.+]] = math.absf %[[EXT]] : f64
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : f64 to i64
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[BITCAST_2]] : i64 to f64
// CHECK-NEXT:   %[[BITCAST_3:.+]] = arith.bitcast %[[CAST]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : f64 to i64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 4836865999795912704 : i64
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[BITCAST_3]], %[[CST]] : i64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 4503599627370496 : i64
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_2]], %[[CST]] : i64
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_SLT]], %[[SUB_2]], %[[BITCAST_2]] : i64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 4604544271217802189 : i64
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SELECT_2]], %[[CST]] : i64
// CHECK-NEXT:   %[[C52:.+]] = arith.constant 52 : i64
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrsi %[[SUB_2]], %[[C52]] : i64
// CHECK-NEXT:   %[[C52:.+]] = arith.constant 52 : i64
// CHECK-NEXT:   %[[SHL:.+]] = arith.shli %[[SHR]], %[[C52]] : i64
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SELECT_2]], %[[SHL]] : i64
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[SUB_2]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : i64 to f64
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.trunci %[[SHR]] : i64 to i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[TRUNC]] : i32 to f64
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f64
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subf %[[BITCAST_2]], %[[C1]] : f64
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[BITCAST_2]], %[[C1]] : f64
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[SUB_2]], %[[ADD]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[DIV]], %[[DIV]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.17520116452543341 : f64
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[CST]], %[[MUL]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.16813699462049675 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.19241862957228137 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.22195175594754646 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.26230820759112328 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.32059889782131606 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.41219858311187452 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.57707801635558342 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.96179669392597555 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.8853900817779268 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[DIV]], %[[ADD]] : f64
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[BITCAST]], %[[CAST]] : f64
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[SUB]], %[[CAST]] : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[BITCAST]], %[[SUB]] : f64
// CHECK-NEXT:   %[[MUL_4:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[MUL_4]] : f64
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[MUL_2]], %[[ADD]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.042000e+03 : f64
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.042000e+03 : f64
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -2.042000e+03 : f64
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -2.042000e+03 : f64
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SELECT_2]], %[[CST]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0x4338000000000000 : f64
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[SELECT_3]], %[[CST]] : f64
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD_2]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : f64 to i64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 4843621399236968448 : i64
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[CST]] : i64
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.trunci %[[SUB]] : i64 to i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[TRUNC]] : i32 to f64
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : i64
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrsi %[[SUB]], %[[C1]] : i64
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subf %[[MUL_2]], %[[CAST]] : f64
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[SUB_2]], %[[ADD]] : f64
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f64
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[C1]] : f64
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f64
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[C1]] : f64
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1.000000e+00 : f64
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT_2]], %[[MINUS_1]] : f64
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1.000000e+00 : f64
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[SELECT_2]], %[[MINUS_1]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.5733568804341241E-11 : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CST]], %[[SELECT_3]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 4.4558180309095586E-10 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 7.0548943859998974E-9 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.0178057086967859E-7 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.3215486816000861E-6 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.5252733841558447E-5 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.5403530393362755E-4 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.0013333558146406469 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.0096181291076284821 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.055504108664821632 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.24022650695910072 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_3]] : f64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.69314718055994529 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SELECT_3]], %[[ADD]] : f64
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : f64
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : f64 to i64
// CHECK-NEXT:   %[[C52:.+]] = arith.constant 52 : i64
// CHECK-NEXT:   %[[SHL:.+]] = arith.shli %[[SHR]], %[[C52]] : i64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[BITCAST]], %[[SHL]] : i64
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : i64 to f64
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f64
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[SHR]] : i64
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[C1]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : f64 to i64
// CHECK-NEXT:   %[[C52:.+]] = arith.constant 52 : i64
// CHECK-NEXT:   %[[SHL:.+]] = arith.shli %[[SUB_2]], %[[C52]] : i64
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[BITCAST_2]], %[[SHL]] : i64
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : i64 to f64
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[BITCAST]], %[[BITCAST_2]] : f64
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : f64 to i64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST]], %[[C0]] : i64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f64
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[IN_2]], %[[C0]] : f64
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IS_EQ]], %[[IS_OGT]] : i1
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7FF0000000000000 : f64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f64
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[XOR]], %[[INF]], %[[C0]] : f64
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7FF0000000000000 : f64
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ABSF]], %[[INF]] : f64
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[IS_EQ]], %[[IS_OEQ]] : i1
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[OR_2]], %[[SELECT_2]], %[[MUL]] : f64
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[SELECT_3]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : f64 to i64
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[EXT]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : f64 to i64
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST_2]], %[[SELECT]] : i64
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[BITCAST]], %[[AND]] : i64
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[EXT]], %[[EXT]] : f64
// CHECK-NEXT:   %[[OR_3:.+]] = arith.ori %[[OR]], %[[IS_UNE]] : i1
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[OR_2]] {onnx_lower.needs = "--iree-input-demote-f64-to-f32=false"} : i64 to f64
// CHECK-NEXT:   %[[NAN:.+]] = arith.constant 0x7FF8000000000000 : f64
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR_3]], %[[NAN]], %[[BITCAST]] : f64
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f64
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN_2]], %[[C0]] : f64
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f64
// CHECK-NEXT:   %[[IS_OEQ_2:.+]] = arith.cmpf oeq, %[[EXT]], %[[C1]] : f64
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_OEQ]], %[[IS_OEQ_2]] : i1
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f64
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[OR]], %[[C1]], %[[SELECT]] : f64
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.truncf %[[SELECT_2]] : f64 to f16
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : f16
// CHECK-NEXT: } -> tensor<4xf16>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @wider_exponent(%x: !torch.vtensor<[4],f16>, %e: !torch.vtensor<[4],f64>) -> !torch.vtensor<[4],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f16>, !torch.vtensor<[4],f64>) -> !torch.vtensor<[4],f16>
  return %y : !torch.vtensor<[4],f16>
}

// An integer exponent keeps the bits that a float would lose. 16 bits need only a rough logarithm.
// CHECK-LABEL: @integer_exponent(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xf16>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[E_T]] : tensor<4xf16>, tensor<4xi64>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xf16>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f16, %[[IN_2:.+]]: i64, %{{.+}}: f16):
// CHECK-NEXT:   %[[EXT:.+]] = arith.extf %[[IN]] : f16 to f32
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.trunci %[[IN_2]] : i64 to i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHL:.+]] = arith.shli %[[TRUNC]], %[[C31]] : i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483520 : i64
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[IN_2]], %[[CST]] : i64
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -2147483520 : i64
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[MIN]], %[[CST]] : i64
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.trunci %[[MAX]] : i64 to i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[TRUNC]] : i32 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[MINUS_4096:.+]] = arith.constant -4096 : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST]], %[[MINUS_4096]] : i32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.fptosi %[[BITCAST]] : f32 to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[TRUNC]], %[[CAST]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[SUB]] : i32 to f32
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[EXT]], %[[EXT]] : f32
// CHECK-NEXT:   %[[ABSF:.+]] = math.absf %[[EXT]] : f32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[BITCAST_2]] : i32 to f32
// CHECK-NEXT:   %[[BITCAST_3:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1249902592 : i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[BITCAST_3]], %[[CST]] : i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8388608 : i32
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_2]], %[[CST]] : i32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[SUB]], %[[BITCAST_2]] : i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1060439283 : i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[SELECT]], %[[CST]] : i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrsi %[[SUB]], %[[C23]] : i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHL_2:.+]] = arith.shli %[[SHR]], %[[C23]] : i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[SELECT]], %[[SHL_2]] : i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[SUB]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[SHR]] : i32 to f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[BITCAST_2]], %[[C1]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[BITCAST_2]], %[[C1]] : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[SUB]], %[[ADD]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[DIV]], %[[DIV]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.43296665 : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[CST]], %[[MUL]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.576667726 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.961799263 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.885390e+00 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[DIV]], %[[ADD]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[BITCAST]], %[[CAST_2]] : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[CAST]], %[[CAST_2]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[BITCAST]], %[[CAST]] : f32
// CHECK-NEXT:   %[[MUL_4:.+]] = arith.mulf %[[ADD]], %[[MUL]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_3]], %[[MUL_4]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[MUL_2]], %[[ADD]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.500000e+02 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.500000e+02 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -2.500000e+02 : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -2.500000e+02 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SELECT]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0x4B400000 : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[SELECT_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1262485504 : i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[CST]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[SUB]] : i32 to f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrsi %[[SUB]], %[[C1]] : i32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subf %[[MUL_2]], %[[CAST]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[SUB_2]], %[[ADD]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[C1]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[C1]] : f32
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[MINUS_1]] : f32
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SELECT]], %[[MINUS_1]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.54614478E-4 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CST]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.00133908668 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.00961805693 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.0555035695 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.240226507 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.693147182 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SELECT_2]], %[[ADD]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHL_2:.+]] = arith.shli %[[SHR]], %[[C23]] : i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[BITCAST]], %[[SHL_2]] : i32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[SHR]] : i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[C1]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHL_2:.+]] = arith.shli %[[SUB_2]], %[[C23]] : i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[BITCAST_2]], %[[SHL_2]] : i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[BITCAST]], %[[BITCAST_2]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST]], %[[C0]] : i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[IS_SGT:.+]] = arith.cmpi sgt, %[[IN_2]], %[[C0]] : i64
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IS_EQ]], %[[IS_SGT]] : i1
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[XOR]], %[[INF]], %[[C0]] : f32
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ABSF]], %[[INF]] : f32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_EQ]], %[[IS_OEQ]] : i1
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[OR]], %[[SELECT]], %[[MUL]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[SELECT_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[EXT]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST_2]], %[[SHL]] : i32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[BITCAST]], %[[AND]] : i32
// CHECK-NEXT:   %[[IS_UNE_2:.+]] = arith.cmpf une, %[[EXT]], %[[EXT]] : f32
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[IS_UNE]], %[[IS_UNE_2]] : i1
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[OR]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[NAN:.+]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR_2]], %[[NAN]], %[[BITCAST]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i64
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN_2]], %[[C0]] : i64
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[EXT]], %[[C1]] : f32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_EQ]], %[[IS_OEQ]] : i1
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[OR]], %[[C1]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[TRUNC:.+]] = arith.truncf %[[SELECT_2]] : f32 to f16
// CHECK-NEXT:   linalg.yield %[[TRUNC]] : f16
// CHECK-NEXT: } -> tensor<4xf16>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @integer_exponent(%x: !torch.vtensor<[4],f16>, %e: !torch.vtensor<[4],si64>) -> !torch.vtensor<[4],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f16>, !torch.vtensor<[4],si64>) -> !torch.vtensor<[4],f16>
  return %y : !torch.vtensor<[4],f16>
}

// An integer base with a float exponent goes through float64, and saturates.
// CHECK-LABEL: @integer_base(
// CHECK: arith.sitofp {{.*}} i32 to f64
// CHECK: %[[LIMIT:.+]] = arith.constant 0x41E0000000000000 : f64
// CHECK-NEXT: %[[FITS:.+]] = arith.cmpf olt, %{{.+}}, %[[LIMIT]]
// CHECK: %[[INSIDE:.+]] = arith.select %[[FITS]]
// CHECK-NEXT: arith.fptosi %[[INSIDE]] : f64 to i32
// CHECK: arith.constant -2147483648 : i32
// CHECK: arith.constant 2147483647 : i32
func.func @integer_base(%x: !torch.vtensor<[4],si32>, %e: !torch.vtensor<[4],f16>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[4],f16>) -> !torch.vtensor<[4],si32>
  return %y : !torch.vtensor<[4],si32>
}

// Integer powers square and multiply over the exponent's 8 bits, with no loop. To a negative power
// only 1 and -1 give more than 0, and 0 gives the highest integer.
// CHECK-LABEL: @integers(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[E:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[E_T:.+]] = torch_c.to_builtin_tensor %[[E]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xi32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]], %[[E_T]] : tensor<4xi32>, tensor<4xi8>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i32, %[[IN_2:.+]]: i8, %{{.+}}: i32):
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : i8
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IN_2]], %[[C1]] : i8
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C1]] : i8
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : i32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[IN]], %[[C1]] : i32
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[IN]], %[[IN]] : i32
// CHECK-NEXT:   %[[C2:.+]] = arith.constant 2 : i8
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IN_2]], %[[C2]] : i8
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0]] : i8
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[SELECT]], %[[MUL]] : i32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT]], %[[MUL_2]] : i32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[MUL]] : i32
// CHECK-NEXT:   %[[C4:.+]] = arith.constant 4 : i8
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IN_2]], %[[C4]] : i8
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0]] : i8
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[MUL_2]] : i32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[MUL]] : i32
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[MUL_2]] : i32
// CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : i8
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IN_2]], %[[C8]] : i8
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0]] : i8
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[SELECT]], %[[MUL]] : i32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT]], %[[MUL_2]] : i32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[MUL]] : i32
// CHECK-NEXT:   %[[C16:.+]] = arith.constant 16 : i8
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IN_2]], %[[C16]] : i8
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0]] : i8
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[MUL_2]] : i32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[MUL]] : i32
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[MUL_2]] : i32
// CHECK-NEXT:   %[[C32:.+]] = arith.constant 32 : i8
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IN_2]], %[[C32]] : i8
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0]] : i8
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[SELECT]], %[[MUL]] : i32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT]], %[[MUL_2]] : i32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[MUL]], %[[MUL]] : i32
// CHECK-NEXT:   %[[C64:.+]] = arith.constant 64 : i8
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IN_2]], %[[C64]] : i8
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0]] : i8
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[SELECT_2]], %[[MUL_2]] : i32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[MUL]] : i32
// CHECK-NEXT:   %[[MUL:.+]] = arith.muli %[[MUL_2]], %[[MUL_2]] : i32
// CHECK-NEXT:   %[[MINUS_128:.+]] = arith.constant -128 : i8
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IN_2]], %[[MINUS_128]] : i8
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0]] : i8
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.muli %[[SELECT]], %[[MUL]] : i32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[SELECT]], %[[MUL_2]] : i32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IN]], %[[C1]] : i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[AND]], %[[C0]] : i32
// CHECK-NEXT:   %[[C32:.+]] = arith.constant 32 : i8
// CHECK-NEXT:   %[[IS_SGE:.+]] = arith.cmpi sge, %[[IN_2]], %[[C32]] : i8
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN_2]], %[[C0]] : i8
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_SGE]], %[[IS_SLT]] : i1
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IS_EQ]], %[[OR]] : i1
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[AND]], %[[C0]], %[[SELECT_2]] : i32
// CHECK-NEXT:   %[[ABSI:.+]] = math.absi %[[IN]] : i32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[ABSI]], %[[C1]] : i32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : i8
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[IN_2]], %[[C1]] : i8
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : i8
// CHECK-NEXT:   %[[IS_EQ_2:.+]] = arith.cmpi eq, %[[AND]], %[[C1]] : i8
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : i32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_EQ_2]], %[[IN]], %[[C1]] : i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_EQ]], %[[SELECT_2]], %[[C0]] : i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i8
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[IN_2]], %[[C0]] : i8
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[IN]], %[[C0]] : i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_EQ]], %[[CST]], %[[SELECT_3]] : i32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_SLT]], %[[SELECT_2]], %[[SELECT]] : i32
// CHECK-NEXT:   linalg.yield %[[SELECT_3]] : i32
// CHECK-NEXT: } -> tensor<4xi32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @integers(%x: !torch.vtensor<[4],si32>, %e: !torch.vtensor<[4],si8>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[4],si8>) -> !torch.vtensor<[4],si32>
  return %y : !torch.vtensor<[4],si32>
}

// A 32-bit base squares for 15 bits of a wider exponent. The higher bits take 3 more products.
// CHECK-LABEL: @wide_integer_exponent(
// CHECK-NOT: {{f32|f64|scf\.}}
// CHECK-COUNT-31: arith.muli
// CHECK-NOT: arith.muli
// CHECK: linalg.yield
func.func @wide_integer_exponent(%x: !torch.vtensor<[4],si32>, %e: !torch.vtensor<[4],ui64>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[4],ui64>) -> !torch.vtensor<[4],si32>
  return %y : !torch.vtensor<[4],si32>
}

// A constant integer exponent past the products is split into floats once.
// CHECK-LABEL: @large_constant(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<7> : tensor<si32>) : !torch.vtensor<[],si32>
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>,
// CHECK-SAME:     affine_map<(d0) -> (d0)>],
// CHECK-SAME:     iterator_types = ["parallel"]}
// CHECK-SAME:     ins(%[[X_T]] : tensor<4xf32>)
// CHECK-SAME:     outs(%[[EMPTY]] : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT:   %[[C7:.+]] = arith.constant 7 : i32
// CHECK-NEXT:   %[[C31:.+]] = arith.constant 31 : i32
// CHECK-NEXT:   %[[SHL:.+]] = arith.shli %[[C7]], %[[C31]] : i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2147483520 : i32
// CHECK-NEXT:   %[[MIN:.+]] = arith.minsi %[[C7]], %[[CST]] : i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -2147483520 : i32
// CHECK-NEXT:   %[[MAX:.+]] = arith.maxsi %[[MIN]], %[[CST]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[MAX]] : i32 to f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[CAST]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[MINUS_4096:.+]] = arith.constant -4096 : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST]], %[[MINUS_4096]] : i32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[CAST:.+]] = arith.fptosi %[[BITCAST]] : f32 to i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[MAX]], %[[CAST]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[SUB]] : i32 to f32
// CHECK-NEXT:   %[[IS_UNE:.+]] = arith.cmpf une, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[ABSF:.+]] = math.absf %[[IN]] : f32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[BITCAST_2]] : i32 to f32
// CHECK-NEXT:   %[[BITCAST_3:.+]] = arith.bitcast %[[CAST_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1249902592 : i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[BITCAST_3]], %[[CST]] : i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 8388608 : i32
// CHECK-NEXT:   %[[IS_SLT:.+]] = arith.cmpi slt, %[[BITCAST_2]], %[[CST]] : i32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_SLT]], %[[SUB]], %[[BITCAST_2]] : i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1060439283 : i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[SELECT]], %[[CST]] : i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrsi %[[SUB]], %[[C23]] : i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHL_2:.+]] = arith.shli %[[SHR]], %[[C23]] : i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[SELECT]], %[[SHL_2]] : i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[SUB]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[CAST_2:.+]] = arith.sitofp %[[SHR]] : i32 to f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.79296875 : f32
// CHECK-NEXT:   %[[CST_2:.+]] = arith.constant -0.334716797 : f32
// CHECK-NEXT:   %[[CST_3:.+]] = arith.constant 5.27140619E-5 : f32
// CHECK-NEXT:   %[[CST_4:.+]] = arith.constant 0.890898704 : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[BITCAST_2]], %[[CST_4]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[C1]], %[[CST]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[C0]], %[[CST_2]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_3:.+]] = arith.select %[[IS_OGT]], %[[C0]], %[[CST_3]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.12246203 : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[BITCAST_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.26171875 : f32
// CHECK-NEXT:   %[[SELECT_4:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.335449219 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -5.88640578E-5 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[CST]], %[[SELECT_3]] : f32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[BITCAST_2]], %[[SELECT_4]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[BITCAST_2]], %[[SELECT_4]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[DIV:.+]] = arith.divf %[[C1]], %[[ADD]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SUB]], %[[DIV]] : f32
// CHECK-NEXT:   %[[BITCAST_3:.+]] = arith.bitcast %[[MUL]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[MINUS_4096:.+]] = arith.constant -4096 : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST_3]], %[[MINUS_4096]] : i32
// CHECK-NEXT:   %[[BITCAST_3:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[BITCAST_4:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[MINUS_4096:.+]] = arith.constant -4096 : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST_4]], %[[MINUS_4096]] : i32
// CHECK-NEXT:   %[[BITCAST_4:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subf %[[BITCAST_4]], %[[SELECT_4]] : f32
// CHECK-NEXT:   %[[SUB_3:.+]] = arith.subf %[[BITCAST_2]], %[[SUB_2]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[BITCAST_3]], %[[BITCAST_4]] : f32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subf %[[SUB]], %[[MUL]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[BITCAST_3]], %[[SUB_3]] : f32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[SUB_2]], %[[MUL]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SUB]], %[[DIV]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[BITCAST_3]], %[[MUL]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[ADD]], %[[ADD]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.578537583 : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[CST]], %[[MUL_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.961796045 : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[MUL_2]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[MUL_3]], %[[ADD_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.885390e+00 : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -3.52105708E-4 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[BITCAST_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[MUL_3]], %[[ADD]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[ADD_2]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[CAST_2]], %[[SELECT]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.88574219 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[BITCAST_3]], %[[CST]] : f32
// CHECK-NEXT:   %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[MUL]] : f32
// CHECK-NEXT:   %[[ADD_4:.+]] = arith.addf %[[ADD_3]], %[[ADD]] : f32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[ADD_4]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[MINUS_4096:.+]] = arith.constant -4096 : i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST_2]], %[[MINUS_4096]] : i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[AND]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subf %[[ADD_2]], %[[BITCAST_2]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[SUB]], %[[MUL]] : f32
// CHECK-NEXT:   %[[ADD_3:.+]] = arith.addf %[[ADD_2]], %[[ADD]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[BITCAST]], %[[BITCAST_2]] : f32
// CHECK-NEXT:   %[[MUL_2:.+]] = arith.mulf %[[CAST]], %[[BITCAST_2]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[BITCAST]], %[[CAST]] : f32
// CHECK-NEXT:   %[[MUL_3:.+]] = arith.mulf %[[ADD]], %[[ADD_3]] : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL_2]], %[[MUL_3]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[MUL]], %[[ADD]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.500000e+02 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 2.500000e+02 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -2.500000e+02 : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant -2.500000e+02 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SELECT]], %[[CST]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0x4B400000 : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[SELECT_2]], %[[CST]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1262485504 : i32
// CHECK-NEXT:   %[[SUB:.+]] = arith.subi %[[BITCAST]], %[[CST]] : i32
// CHECK-NEXT:   %[[CAST:.+]] = arith.sitofp %[[SUB]] : i32 to f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : i32
// CHECK-NEXT:   %[[SHR:.+]] = arith.shrsi %[[SUB]], %[[C1]] : i32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subf %[[MUL]], %[[CAST]] : f32
// CHECK-NEXT:   %[[ADD_2:.+]] = arith.addf %[[SUB_2]], %[[ADD]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OLT:.+]] = arith.cmpf olt, %[[ADD_2]], %[[C1]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[IS_OLT]], %[[ADD_2]], %[[C1]] : f32
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OGT:.+]] = arith.cmpf ogt, %[[SELECT]], %[[MINUS_1]] : f32
// CHECK-NEXT:   %[[MINUS_1:.+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[IS_OGT]], %[[SELECT]], %[[MINUS_1]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 1.54614478E-4 : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[CST]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.00133908668 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.00961805693 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.0555035695 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.240226507 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[ADD]], %[[SELECT_2]] : f32
// CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.693147182 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[CST]] : f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[SELECT_2]], %[[ADD]] : f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addf %[[MUL]], %[[C1]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHL_2:.+]] = arith.shli %[[SHR]], %[[C23]] : i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[BITCAST]], %[[SHL_2]] : i32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SUB_2:.+]] = arith.subi %[[SUB]], %[[SHR]] : i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[C1]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C23:.+]] = arith.constant 23 : i32
// CHECK-NEXT:   %[[SHL_2:.+]] = arith.shli %[[SUB_2]], %[[C23]] : i32
// CHECK-NEXT:   %[[ADD:.+]] = arith.addi %[[BITCAST_2]], %[[SHL_2]] : i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[ADD]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[MUL:.+]] = arith.mulf %[[BITCAST]], %[[BITCAST_2]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[ABSF]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[BITCAST]], %[[C0]] : i32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[IS_SGT:.+]] = arith.cmpi sgt, %[[C7]], %[[C0]] : i32
// CHECK-NEXT:   %[[XOR:.+]] = arith.xori %[[IS_EQ]], %[[IS_SGT]] : i1
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[XOR]], %[[INF]], %[[C0]] : f32
// CHECK-NEXT:   %[[INF:.+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[ABSF]], %[[INF]] : f32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_EQ]], %[[IS_OEQ]] : i1
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[OR]], %[[SELECT]], %[[MUL]] : f32
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[SELECT_2]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[BITCAST_2:.+]] = arith.bitcast %[[IN]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : f32 to i32
// CHECK-NEXT:   %[[AND:.+]] = arith.andi %[[BITCAST_2]], %[[SHL]] : i32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[BITCAST]], %[[AND]] : i32
// CHECK-NEXT:   %[[IS_UNE_2:.+]] = arith.cmpf une, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   %[[OR_2:.+]] = arith.ori %[[IS_UNE]], %[[IS_UNE_2]] : i1
// CHECK-NEXT:   %[[BITCAST:.+]] = arith.bitcast %[[OR]] {onnx_lower.needs = "--iree-input-demote-f32-to-f16=false"} : i32 to f32
// CHECK-NEXT:   %[[NAN:.+]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[OR_2]], %[[NAN]], %[[BITCAST]] : f32
// CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[IS_EQ:.+]] = arith.cmpi eq, %[[C7]], %[[C0]] : i32
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[IS_OEQ:.+]] = arith.cmpf oeq, %[[IN]], %[[C1]] : f32
// CHECK-NEXT:   %[[OR:.+]] = arith.ori %[[IS_EQ]], %[[IS_OEQ]] : i1
// CHECK-NEXT:   %[[C1:.+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[SELECT_2:.+]] = arith.select %[[OR]], %[[C1]], %[[SELECT]] : f32
// CHECK-NEXT:   linalg.yield %[[SELECT_2]] : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[MAPPED]]
// CHECK-NEXT: return %[[RESULT]]
func.func @large_constant(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %e = torch.vtensor.literal(dense<7> : tensor<si32>) : !torch.vtensor<[],si32>
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[],si32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

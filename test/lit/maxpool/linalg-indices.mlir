// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// One reduction carries (value, position). Of equal values, and of NaNs, the lower position wins.
// A position is 7 * row + column, and a plane starts at 35 * (3 * batch + channel).
// CHECK-LABEL: @ties(
// CHECK: linalg.generic {{.*}} -> (d0, d1, d2 + d4 * 2, d3 * 2 + d5)>
// CHECK-SAME: ins({{.*}} : tensor<2x3x5x7xf32>, tensor<2x3xf32>)
// CHECK: ^bb0(%[[NEW:[^:]+]]: f32, %{{.+}}: f32, %[[BEST:[^:]+]]: f32, %[[PLACE:[^:]+]]: i32)
// CHECK: arith.muli %{{.+}}, %c7{{[_ ]}}
// CHECK: %[[POSITION:.+]] = arith.index_cast
//
// The best so far stays if it is larger, or equal and earlier.
// CHECK: %[[IS_EARLIER:.+]] = arith.cmpi slt, %[[PLACE]], %[[POSITION]]
// CHECK: %[[IS_LARGER:.+]] = arith.cmpf ogt, %[[BEST]], %[[NEW]]
// CHECK: %[[IS_EQUAL:.+]] = arith.cmpf oeq, %[[BEST]], %[[NEW]]
// CHECK: %[[WINS_TIE:.+]] = arith.andi %[[IS_EQUAL]], %[[IS_EARLIER]]
// CHECK: %[[WINS:.+]] = arith.ori %[[IS_LARGER]], %[[WINS_TIE]]
//
// A NaN stays, unless an earlier one comes.
// CHECK: %[[IS_NAN:.+]] = arith.cmpf une, %[[BEST]], %[[BEST]]
// CHECK: %[[IS_NUMBER:.+]] = arith.cmpf oeq, %[[NEW]], %[[NEW]]
// CHECK: %[[IS_FIRST:.+]] = arith.ori %[[IS_EARLIER]], %[[IS_NUMBER]]
// CHECK: %[[NAN_WINS:.+]] = arith.andi %[[IS_NAN]], %[[IS_FIRST]]
// CHECK: %[[STAYS:.+]] = arith.ori %[[WINS]], %[[NAN_WINS]]
// CHECK: arith.select %[[STAYS]], %[[BEST]], %[[NEW]]
// CHECK: arith.select %[[STAYS]], %[[PLACE]], %[[POSITION]]
//
// The plane's start is added. A window without an element gives -1.
// CHECK: %[[IS_EMPTY:.+]] = arith.cmpi eq, %{{.+}}, %c2147483647{{[_ ]}}
// CHECK: arith.muli %{{.+}}, %c3{{[_ ]}}
// CHECK: arith.muli %{{.+}}, %c35{{[_ ]}}
// CHECK: arith.select %[[IS_EMPTY]], %c-1_i64
func.func @ties(%x: !torch.vtensor<[2,3,5,7],f32>) -> (!torch.vtensor<[2,3,3,3],f32>, !torch.vtensor<[2,3,3,3],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.strides = [1 : si64, 2 : si64], torch.onnx.dilations = [2 : si64, 1 : si64]}
      : (!torch.vtensor<[2,3,5,7],f32>) -> (!torch.vtensor<[2,3,3,3],f32>, !torch.vtensor<[2,3,3,3],si64>)
  return %y, %i : !torch.vtensor<[2,3,3,3],f32>, !torch.vtensor<[2,3,3,3],si64>
}

// A tap in the padding has no position, so it loses even to the lowest element.
// CHECK-LABEL: @padding(
// CHECK: %[[PADDED:.+]] = tensor.pad %{{.+}} low[0, 0, 2] high[0, 0, 1]
// CHECK: linalg.generic {{.*}} -> (d0, d1, d2 * 2 + d3)>
// CHECK-SAME: ins(%[[PADDED]], %{{.+}} : tensor<1x2x9xi8>, tensor<3xi8>)
// CHECK: %[[COLUMN:.+]] = arith.subi %{{.+}}, %c2{{[_ ]}}
// CHECK: arith.cmpi sge, %[[COLUMN]], %c0{{[_ ]}}
// CHECK: arith.cmpi slt, %[[COLUMN]], %c6{{[_ ]}}
// CHECK: %[[IS_INSIDE:.+]] = arith.andi
// CHECK: %[[POSITION:.+]] = arith.index_cast %[[COLUMN]]
// CHECK: arith.select %[[IS_INSIDE]], %[[POSITION]], %c2147483647{{[_ ]}}
// CHECK: arith.cmpi sgt, {{.*}} : i8
//
// A plane starts at 6 * channel.
// CHECK: %[[IS_EMPTY:.+]] = arith.cmpi eq, %{{.+}}, %c2147483647{{[_ ]}}
// CHECK: arith.muli %{{.+}}, %c6{{[_ ]}}
// CHECK: arith.select %[[IS_EMPTY]], %c-1_i64
func.func @padding(%x: !torch.vtensor<[1,2,6],si8>) -> (!torch.vtensor<[1,2,4],si8>, !torch.vtensor<[1,2,4],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [2 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,6],si8>) -> (!torch.vtensor<[1,2,4],si8>, !torch.vtensor<[1,2,4],si64>)
  return %y, %i : !torch.vtensor<[1,2,4],si8>, !torch.vtensor<[1,2,4],si64>
}

// With storage_order = 1, row r and column c become 3 * c + r.
// CHECK-LABEL: @column_major(
//
// The reduction still counts in rows, so the same element wins.
// CHECK: linalg.generic {{.*}} -> (d0, d1, d2 + d4, d3 + d5)>
// CHECK-SAME: ins({{.*}} : tensor<1x1x3x5xi8>, tensor<2x2xi8>)
// CHECK: arith.muli %{{.+}}, %c5{{[_ ]}}
// CHECK: arith.cmpi ugt, {{.*}} : i8
//
// Its position is converted afterwards.
// CHECK: %[[ROW:.+]] = arith.divui %{{.+}}, %c5{{[_ ]}}
// CHECK: %[[COLUMN:.+]] = arith.subi
// CHECK: %[[COLUMN_START:.+]] = arith.muli %[[COLUMN]], %c3{{[_ ]}}
// CHECK: arith.addi %[[COLUMN_START]], %[[ROW]]
func.func @column_major(%x: !torch.vtensor<[1,1,3,5],ui8>) -> (!torch.vtensor<[1,1,2,4],ui8>, !torch.vtensor<[1,1,2,4],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64, 2 : si64], torch.onnx.storage_order = 1 : si64}
      : (!torch.vtensor<[1,1,3,5],ui8>) -> (!torch.vtensor<[1,1,2,4],ui8>, !torch.vtensor<[1,1,2,4],si64>)
  return %y, %i : !torch.vtensor<[1,1,2,4],ui8>, !torch.vtensor<[1,1,2,4],si64>
}

// The size of a plane comes from run time, so positions take 64 bits.
// CHECK-LABEL: @dynamic(
// CHECK: %[[SIZE:.+]] = tensor.dim
// CHECK: arith.divui %[[SIZE]], %c2{{[_ ]}}
// CHECK: linalg.generic {{.*}} -> (d0, d1, d2 * 2 + d3)>
// CHECK-SAME: ins({{.*}} : tensor<1x2x?xf32>, tensor<2xf32>) outs({{.*}} tensor<1x2x?xi64>)
// CHECK: arith.cmpi slt, {{.*}} : i64
//
// A plane starts at size * channel.
// CHECK: %[[PLANE:.+]] = arith.index_cast %[[SIZE]]
// CHECK: arith.muli %{{.+}}, %[[PLANE]]
func.func @dynamic(%x: !torch.vtensor<[1,2,?],f32>) -> (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,?],f32>) -> (!torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],si64>)
  return %y, %i : !torch.vtensor<[1,2,?],f32>, !torch.vtensor<[1,2,?],si64>
}

// The looped form has positions too.
// CHECK-LABEL: @huge_padding(
// CHECK-NOT: tensor.pad
// CHECK: %[[WINDOW:.+]] = linalg.index 2
// CHECK: arith.subi %[[WINDOW]], %c4998{{[_ ]}}
// CHECK: %[[FIRST:.+]] = arith.minsi %{{.+}}, %c5000{{[_ ]}}
// CHECK: %[[END:.+]] = arith.minsi %{{.+}}, %c5000{{[_ ]}}
// CHECK: scf.for %{{.+}} = %[[FIRST]] to %[[END]] {{.*}} -> (i8, i32)
// CHECK: tensor.extract %{{.+}}[%{{.+}}, %{{.+}}, %[[COLUMN:.+]]] : tensor<1x2x4xi8>
// CHECK: arith.index_cast %[[COLUMN]] : index to i32
//
// A plane starts at 4 * channel.
// CHECK: %[[IS_EMPTY:.+]] = arith.cmpi eq, %{{.+}}, %c2147483647{{[_ ]}}
// CHECK: arith.muli %{{.+}}, %c4{{[_ ]}}
func.func @huge_padding(%x: !torch.vtensor<[1,2,4],ui8>) -> (!torch.vtensor<[1,2,4],ui8>, !torch.vtensor<[1,2,4],si64>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [5000 : si64], torch.onnx.pads = [4998 : si64, 1 : si64]}
      : (!torch.vtensor<[1,2,4],ui8>) -> (!torch.vtensor<[1,2,4],ui8>, !torch.vtensor<[1,2,4],si64>)
  return %y, %i : !torch.vtensor<[1,2,4],ui8>, !torch.vtensor<[1,2,4],si64>
}

// An Indices output that the model leaves out costs nothing.
// Generated by scripts/update_lit.py.
// CHECK-LABEL: @left_out(
// CHECK-SAME: %[[X:[^:]+]]:
// CHECK-NEXT: %[[X_T:.+]] = torch_c.to_builtin_tensor %[[X]]
// CHECK-NEXT: %[[NEG_INF:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[EMPTY:.+]] = tensor.empty() : tensor<1x1x7xf32>
// CHECK-NEXT: %[[INIT:.+]] = linalg.fill ins(%[[NEG_INF]] : f32) outs(%[[EMPTY]] : tensor<1x1x7xf32>) -> tensor<1x1x7xf32>
// CHECK-NEXT: %[[WINDOW:.+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT: %[[POOLED:.+]] = linalg.pooling_ncw_max {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>}
// CHECK-SAME:     ins(%[[X_T]], %[[WINDOW]] : tensor<1x1x8xf32>, tensor<2xf32>)
// CHECK-SAME:     outs(%[[INIT]] : tensor<1x1x7xf32>) -> tensor<1x1x7xf32>
// CHECK-NEXT: %[[RESULT:.+]] = torch_c.from_builtin_tensor %[[POOLED]]
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: return %[[RESULT]], %[[NONE]]
func.func @left_out(%x: !torch.vtensor<[1,1,8],f32>) -> (!torch.vtensor<[1,1,7],f32>, !torch.none)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y, %i = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> (!torch.vtensor<[1,1,7],f32>, !torch.none)
  return %y, %i : !torch.vtensor<[1,1,7],f32>, !torch.none
}

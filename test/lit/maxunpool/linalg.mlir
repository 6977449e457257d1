// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// The size is (3 - 1) * 2 + 3 - 1 = 6. Each output looks at the 2 windows that may hold it, and the
// later wins. Indices that lie outside their own windows are then written one by one.
// CHECK-LABEL: @overlapping(
//
// With the pad, output j is at j + 1, in the windows from j / 2 to (j + 1) / 2, of which there are 3.
// CHECK: linalg.generic {{.*}} outs(%{{.+}} : tensor<1x2x6xf32>)
// CHECK: %[[COLUMN:.+]] = linalg.index 2
// CHECK: %[[AT:.+]] = arith.addi %[[COLUMN]], %c1{{[_ ]}}
// CHECK: %[[LAST:.+]] = arith.divui %[[AT]], %c2{{[_ ]}}
// CHECK: %[[AFTER:.+]] = arith.addi %[[LAST]], %c1{{[_ ]}}
// CHECK: %[[END:.+]] = arith.minsi %[[AFTER]], %c3{{[_ ]}}
// CHECK: %[[FIRST:.+]] = arith.divui %{{.+}}, %c2{{[_ ]}}
// CHECK: arith.cmpi slt, %[[FIRST]], %[[END]]
// CHECK-COUNT-2: tensor.extract {{.*}} tensor<1x2x3xf32>
// CHECK: %[[IS_LATER:.+]] = arith.select {{.*}} : i1
// CHECK: %[[LATER:.+]] = arith.select {{.*}} : f32
// CHECK: arith.select %[[IS_LATER]], %[[LATER]]
//
// A reduction asks whether an index below 12 lies outside its own window.
// CHECK: linalg.generic {{.*}} "reduction"]
// CHECK: arith.cmpi slt, %{{.+}}, %c12{{[_ ]}}
// CHECK: %[[ANY:.+]] = arith.cmpi ne
//
// Only then does a loop write those, one by one.
// CHECK-NEXT: scf.if %[[ANY]]
// CHECK: scf.for {{.*}} -> (tensor<12xf32>)
// CHECK-NOT: arith.addf
// CHECK: tensor.insert
func.func @overlapping(%x: !torch.vtensor<[1,2,3],f32>, %i: !torch.vtensor<[1,2,3],si64>) -> !torch.vtensor<[1,2,6],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxUnpool"(%x, %i) {torch.onnx.kernel_shape = [3 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [1 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,3],f32>, !torch.vtensor<[1,2,3],si64>) -> !torch.vtensor<[1,2,6],f32>
  return %y : !torch.vtensor<[1,2,6],f32>
}

// A constant output_shape gives a static result, whose rows of 7 the indices count in.
// CHECK-LABEL: @output_shape(
// CHECK: linalg.generic {{.*}} outs(%{{.+}} : tensor<1x1x5x7xf16>)
// CHECK: %[[ROW:.+]] = linalg.index 2
// CHECK: %[[COLUMN:.+]] = linalg.index 3
// CHECK: arith.muli %{{.+}}, %c5{{[_ ]}}
// CHECK: arith.muli %{{.+}}, %c7{{[_ ]}}
//
// The last row and column lie in no window.
// CHECK: arith.divui %[[ROW]], %c2{{[_ ]}}
// CHECK: arith.minsi %{{.+}}, %c2{{[_ ]}}
// CHECK: arith.divui %[[COLUMN]], %c3{{[_ ]}}
// CHECK: arith.minsi %{{.+}}, %c2{{[_ ]}}
// CHECK: tensor.extract {{.*}} tensor<1x1x2x2xi64>
//
// A reduction asks whether an index below 35 lies outside its own window.
// CHECK: linalg.generic {{.*}} "reduction"]
// CHECK: arith.cmpi slt, %{{.+}}, %c35{{[_ ]}}
// CHECK: %[[ANY:.+]] = arith.cmpi ne
//
// Only then does a loop write those, one by one.
// CHECK-NEXT: scf.if %[[ANY]]
// CHECK: scf.for {{.*}} -> (tensor<35xf32>)
// CHECK-NOT: arith.addf
// CHECK: tensor.insert
// CHECK: arith.truncf {{.*}} f32 to f16
func.func @output_shape(%x: !torch.vtensor<[1,1,2,2],f16>, %i: !torch.vtensor<[1,1,2,2],si64>) -> !torch.vtensor<[1,1,5,7],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %s = torch.vtensor.literal(dense<[1, 1, 5, 7]> : tensor<4xsi64>) : !torch.vtensor<[4],si64>
  %y = torch.operator "onnx.MaxUnpool"(%x, %i, %s) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 3 : si64]}
      : (!torch.vtensor<[1,1,2,2],f16>, !torch.vtensor<[1,1,2,2],si64>, !torch.vtensor<[4],si64>) -> !torch.vtensor<[1,1,5,7],f16>
  return %y : !torch.vtensor<[1,1,5,7],f16>
}

// Dynamic sizes are checked: the inputs' must agree, and the output's must not be negative.
// CHECK-LABEL: @dynamic(
// CHECK: cf.assert {{.*}} "MaxUnpool: the indices must have the input's shape"
//
// The size is (W - 1) * 2 + 2 - 1.
// CHECK: %[[W:.+]] = arith.minsi
// CHECK: %[[LAST:.+]] = arith.subi %[[W]], %c1{{[_ ]}}
// CHECK: %[[LAST_START:.+]] = arith.muli %[[LAST]], %c2{{[_ ]}}
// CHECK: %[[SIZE:.+]] = arith.addi %[[LAST_START]], %c1{{[_ ]}}
// CHECK: %[[IS_VALID:.+]] = arith.cmpi sge, %[[SIZE]], %c0{{[_ ]}}
// CHECK: cf.assert %[[IS_VALID]], "MaxUnpool: the output's size on axis 2 is negative"
//
// Nothing is read from an empty input.
// CHECK: %[[HAS_WINDOWS:.+]] = arith.cmpi sgt, %[[W]], %c0{{[_ ]}}
// CHECK: scf.if %[[HAS_WINDOWS]]
// CHECK: arith.divui %{{.+}}, %c2{{[_ ]}}
// CHECK: tensor.extract {{.*}} tensor<1x1x?xi64>
// CHECK: } else {
// CHECK: linalg.fill
//
// The loop for indices outside their own windows.
// CHECK: scf.if
// CHECK: tensor.insert
func.func @dynamic(%x: !torch.vtensor<[1,1,?],f32>, %i: !torch.vtensor<[1,1,?],si64>) -> !torch.vtensor<[1,1,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxUnpool"(%x, %i) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64], torch.onnx.pads = [0 : si64, 1 : si64]}
      : (!torch.vtensor<[1,1,?],f32>, !torch.vtensor<[1,1,?],si64>) -> !torch.vtensor<[1,1,?],f32>
  return %y : !torch.vtensor<[1,1,?],f32>
}

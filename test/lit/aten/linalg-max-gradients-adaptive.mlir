// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// Windows of 2 by 1 by 2, in a batch of any size.
// CHECK-LABEL: @volume(
// CHECK: cf.assert {{.*}} the indices must have the input's shape
// CHECK: cf.assert {{.*}} the number of windows on axis 0 doesn't fit the size
//
// Each element looks at its one window.
// CHECK: %[[DEPTH:.+]] = linalg.index 2
// CHECK: arith.muli %{{.+}}, %c4{{[_ ]}}
// CHECK: arith.divui %[[DEPTH]], %c2{{[_ ]}}
// CHECK: arith.divui %{{.+}}, %c2{{[_ ]}}
// CHECK: tensor.extract {{.*}} tensor<?x2x1x1x2xi64>
// CHECK-NEXT: arith.cmpi eq
// CHECK-NEXT: tensor.extract {{.*}} tensor<?x2x1x1x2xf32>
//
// A reduction asks whether an index below 8 lies outside its own window.
// CHECK: linalg.generic {{.*}} "reduction"]
// CHECK: arith.cmpi slt, %{{.+}}, %c8{{[_ ]}}
// CHECK: %[[ANY:.+]] = arith.cmpi ne
//
// Only then does a loop add those, one by one.
// CHECK-NEXT: scf.if %[[ANY]]
// CHECK: scf.for {{.*}} -> (tensor<?xf32>)
// CHECK: arith.addf
// CHECK: tensor.insert
func.func @volume(%x: !torch.vtensor<[?,2,2,1,4],f32>, %g: !torch.vtensor<[?,2,1,1,2],f32>, %i: !torch.vtensor<[?,2,1,1,2],si64>) -> !torch.vtensor<[?,2,2,1,4],f32> {
  %y = torch.operator "torch.aten.adaptive_max_pool3d_backward"(%g, %x, %i)
      : (!torch.vtensor<[?,2,1,1,2],f32>, !torch.vtensor<[?,2,2,1,4],f32>, !torch.vtensor<[?,2,1,1,2],si64>) -> !torch.vtensor<[?,2,2,1,4],f32>
  return %y : !torch.vtensor<[?,2,2,1,4],f32>
}

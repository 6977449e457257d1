// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// A column lies in up to 2 windows, and sums those whose index names it. Stray indices take the
// loop.
// CHECK-LABEL: @overlapping(
//
// Column j lies in the windows from (j - 1) / 2 to j / 2, of which there are 3.
// CHECK: %[[COLUMN:.+]] = linalg.index 3
// CHECK: %[[LAST:.+]] = arith.divui %[[COLUMN]], %c2{{[_ ]}}
// CHECK: %[[AFTER:.+]] = arith.addi %[[LAST]], %c1{{[_ ]}}
// CHECK: %[[END:.+]] = arith.minsi %[[AFTER]], %c3{{[_ ]}}
// CHECK: arith.subi %[[COLUMN]], %c1{{[_ ]}}
// CHECK: %[[FIRST:.+]] = arith.divui %{{.+}}, %c2{{[_ ]}}
// CHECK: arith.cmpi slt, %[[FIRST]], %[[END]]
// CHECK-COUNT-2: tensor.extract {{.*}} tensor<1x2x1x3xi64>
// CHECK: arith.addf
//
// A reduction asks whether an index below 7 lies outside its own window.
// CHECK: linalg.generic {{.*}} "reduction"]
// CHECK: arith.cmpi slt, %{{.+}}, %c7{{[_ ]}}
// CHECK: %[[ANY:.+]] = arith.cmpi ne
//
// Only then does a loop add those, one by one.
// CHECK-NEXT: scf.if %[[ANY]]
// CHECK: scf.for {{.*}} -> (tensor<14xf32>)
// CHECK: arith.addf
// CHECK: tensor.insert
func.func @overlapping(%x: !torch.vtensor<[1,2,1,7],f32>, %g: !torch.vtensor<[1,2,1,3],f32>, %i: !torch.vtensor<[1,2,1,3],si64>) -> !torch.vtensor<[1,2,1,7],f32> {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %list_1_3 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_1_2 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.max_pool2d_with_indices_backward %g, %x, %list_1_3, %list_1_2, %list_0, %list_1, %false, %i
      : !torch.vtensor<[1,2,1,3],f32>, !torch.vtensor<[1,2,1,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.vtensor<[1,2,1,3],si64> -> !torch.vtensor<[1,2,1,7],f32>
  return %y : !torch.vtensor<[1,2,1,7],f32>
}

// Each element lies in one window. An index counts through all 2 * 2 * 4 elements.
// CHECK-LABEL: @tiles(
// CHECK: %[[DEPTH:.+]] = linalg.index 1
// CHECK: arith.muli %[[DEPTH]], %c2{{[_ ]}}
// CHECK: arith.muli %{{.+}}, %c4{{[_ ]}}
// CHECK-COUNT-3: arith.divui %{{.+}}, %c2{{[_ ]}}
// CHECK: tensor.extract {{.*}} tensor<2x1x1x2xi64>
// CHECK-NEXT: arith.cmpi eq
// CHECK-NEXT: tensor.extract {{.*}} tensor<2x1x1x2xf32>
//
// A reduction asks whether an index below 16 lies outside its own window.
// CHECK: linalg.generic {{.*}} "reduction"]
// CHECK: arith.cmpi slt, %{{.+}}, %c16{{[_ ]}}
// CHECK: %[[ANY:.+]] = arith.cmpi ne
//
// Only then does a loop add those, one by one.
// CHECK-NEXT: scf.if %[[ANY]]
// CHECK: scf.for {{.*}} -> (tensor<32xf32>)
// CHECK: arith.addf
// CHECK: tensor.insert
func.func @tiles(%x: !torch.vtensor<[2,2,2,4],f32>, %g: !torch.vtensor<[2,1,1,2],f32>, %i: !torch.vtensor<[2,1,1,2],si64>) -> !torch.vtensor<[2,2,2,4],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %list_2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %empty = torch.prim.ListConstruct : () -> !torch.list<int>
  %list_0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %list_1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %y = torch.aten.max_pool3d_with_indices_backward %g, %x, %list_2, %empty, %list_0, %list_1, %false, %i
      : !torch.vtensor<[2,1,1,2],f32>, !torch.vtensor<[2,2,2,4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.vtensor<[2,1,1,2],si64> -> !torch.vtensor<[2,2,2,4],f32>
  return %y : !torch.vtensor<[2,2,2,4],f32>
}

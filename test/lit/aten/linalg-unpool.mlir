// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// 4 by 6 from 2 by 3: the windows are taken to be 2 by 2.
// CHECK-LABEL: @plane(
// CHECK: %[[ROW:.+]] = linalg.index 2
// CHECK: arith.muli %[[ROW]], %c6{{[_ ]}}
// CHECK: %[[H:.+]] = arith.divui %{{.+}}, %c2{{[_ ]}}
// CHECK: %[[W:.+]] = arith.divui %{{.+}}, %c2{{[_ ]}}
// CHECK: tensor.extract %{{.+}}[%{{.+}}, %{{.+}}, %[[H]], %[[W]]] : tensor<1x2x2x3xi64>
// CHECK-NEXT: arith.cmpi eq
// CHECK-NEXT: tensor.extract %{{.+}}[%{{.+}}, %{{.+}}, %[[H]], %[[W]]] : tensor<1x2x2x3xf32>
//
// A reduction asks whether an index below 24 lies outside its own window.
// CHECK: linalg.generic {{.*}} "reduction"]
// CHECK: arith.cmpi slt, %{{.+}}, %c24{{[_ ]}}
// CHECK: %[[ANY:.+]] = arith.cmpi ne
//
// Only then does a loop write those, one by one.
// CHECK-NEXT: scf.if %[[ANY]]
// CHECK: scf.for {{.*}} -> (tensor<48xf32>)
// CHECK-NOT: arith.addf
// CHECK: tensor.insert
func.func @plane(%x: !torch.vtensor<[1,2,2,3],f32>, %i: !torch.vtensor<[1,2,2,3],si64>) -> !torch.vtensor<[1,2,4,6],f32> {
  %int4 = torch.constant.int 4
  %int6 = torch.constant.int 6
  %list_4_6 = torch.prim.ListConstruct %int4, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.max_unpool2d %x, %i, %list_4_6
      : !torch.vtensor<[1,2,2,3],f32>, !torch.vtensor<[1,2,2,3],si64>, !torch.list<int> -> !torch.vtensor<[1,2,4,6],f32>
  return %y : !torch.vtensor<[1,2,4,6],f32>
}

// The stride and the padding have no say.
// CHECK-LABEL: @volume(
// CHECK: %[[DEPTH:.+]] = linalg.index 1
// CHECK: arith.muli %{{.+}}, %c4{{[_ ]}}
// CHECK: arith.divui %[[DEPTH]], %c2{{[_ ]}}
// CHECK: %[[W:.+]] = arith.divui %{{.+}}, %c2{{[_ ]}}
// CHECK: tensor.extract %{{.+}}[%{{.+}}, %{{.+}}, %{{.+}}, %[[W]]] : tensor<2x1x1x2xi64>
// CHECK-NEXT: arith.cmpi eq
// CHECK-NEXT: tensor.extract %{{.+}}[%{{.+}}, %{{.+}}, %{{.+}}, %[[W]]] : tensor<2x1x1x2xf32>
//
// A reduction asks whether an index below 8 lies outside its own window.
// CHECK: linalg.generic {{.*}} "reduction"]
// CHECK: arith.cmpi slt, %{{.+}}, %c8{{[_ ]}}
// CHECK: %[[ANY:.+]] = arith.cmpi ne
//
// Only then does a loop write those, one by one.
// CHECK-NEXT: scf.if %[[ANY]]
// CHECK: scf.for {{.*}} -> (tensor<16xf32>)
// CHECK-NOT: arith.addf
// CHECK: tensor.insert
func.func @volume(%x: !torch.vtensor<[2,1,1,2],f32>, %i: !torch.vtensor<[2,1,1,2],si64>) -> !torch.vtensor<[2,2,1,4],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %list_2_1_4 = torch.prim.ListConstruct %int2, %int1, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %list_3_3_3 = torch.prim.ListConstruct %int3, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %list_0_0_0 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %y = torch.operator "torch.aten.max_unpool3d"(%x, %i, %list_2_1_4, %list_3_3_3, %list_0_0_0)
      : (!torch.vtensor<[2,1,1,2],f32>, !torch.vtensor<[2,1,1,2],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int>) -> !torch.vtensor<[2,2,1,4],f32>
  return %y : !torch.vtensor<[2,2,1,4],f32>
}
